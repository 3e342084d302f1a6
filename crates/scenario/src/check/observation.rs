//! An observation `x`, to and from JSON.

use bayes_core::{Observation, Space, limits::COUNT};
use bayes_text::Fault;

use super::{Field, invalid::wrong_observation, messages::LIMIT_COUNT};
use crate::Json;

/// Reads an observation of the form that `space` takes. On the line, a list of one entry serves as well as a number.
pub fn observation(field: &Field, space: Space) -> Result<Observation, Fault> {
    let entries = field.json.items();
    let vector = |length: usize, allowed: fn(f64) -> bool| {
        let fits = |entry: &Json| entry.is_null() || entry.as_f64().is_some_and(allowed);
        let is_valid = entries.len() == length && entries.iter().all(fits);
        is_valid.then(|| Observation::Vector(entries.iter().map(Json::as_f64).collect()))
    };
    let read = match space {
        Space::Given => field.json.is_null().then_some(Observation::Given),
        Space::Outcomes(count) => field.json.as_usize().filter(|index| *index < count).map(Observation::Index),
        Space::Counts if field.json.as_usize() > Some(COUNT) => {
            return Err(field.fault(&LIMIT_COUNT, &[&COUNT.to_string()]));
        }
        Space::Counts => field.json.as_usize().map(Observation::Index),
        Space::Bits(length) => vector(length, |bit| bit == 0.0 || bit == 1.0),
        Space::Line => match entries {
            [only] => only.as_f64().map(Observation::Number).or_else(|| vector(1, |_| true)),
            _ => field.json.as_f64().map(Observation::Number),
        },
        Space::Vectors(length) => vector(length, |_| true),
    };
    read.ok_or_else(|| field.locate(wrong_observation("", space)))
}

/// An observation as the format writes it.
pub fn observation_json(x: &Observation) -> Json {
    match x {
        Observation::Given => Json::Null,
        Observation::Index(index) => (*index).into(),
        Observation::Number(x) => (*x).into(),
        Observation::Vector(entries) => entries.iter().map(|entry| entry.map_or(Json::Null, Json::Number)).collect(),
    }
}
