//! `Json` to and from text, and to and from any other serde format.

use std::{fmt, rc::Rc};

use bayes_text::Fault;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Json;
use crate::{limits, messages::NOT_JSON};

impl Json {
    /// Reads JSON text of at most [`limits::TEXT_BYTES`], with or without a byte order mark.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        limits::check_text_size(text.len())?;
        serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| Fault::new("", &NOT_JSON, &[&error.to_string()]))
    }
}

/// Compact JSON text.
impl fmt::Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => out.serialize_unit(),
            Self::Bool(flag) => out.serialize_bool(*flag),
            Self::Number(x) if f64::from(*x as i32) == *x => out.serialize_i32(*x as i32),
            Self::Number(x) => out.serialize_f64(*x),
            Self::Text(text) => out.serialize_str(text),
            Self::Array(items) => out.collect_seq(items.iter()),
            Self::Object(entries) => out.collect_map(entries.iter().map(|(key, value)| (&**key, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Visitor)
    }
}

struct Visitor;

impl<'de> de::Visitor<'de> for Visitor {
    type Value = Json;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Bool(flag))
    }

    fn visit_i64<E>(self, n: i64) -> Result<Json, E> {
        Ok(Json::Number(n as f64))
    }

    fn visit_u64<E>(self, n: u64) -> Result<Json, E> {
        Ok(Json::Number(n as f64))
    }

    fn visit_f64<E>(self, x: f64) -> Result<Json, E> {
        Ok(Json::Number(x))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(text.into())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        std::iter::from_fn(|| items.next_element::<Json>().transpose()).collect()
    }

    /// A repeated key is refused, since readers of JSON disagree on which one counts.
    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Json, A::Error> {
        let mut entries = Vec::new();
        let mut seen = std::collections::HashSet::new();
        while let Some((key, value)) = map.next_entry::<String, Json>()? {
            let key: Rc<str> = key.into();
            if !seen.insert(key.clone()) {
                return Err(de::Error::custom(format_args!("repeated key \"{key}\"")));
            }
            entries.push((key, value));
        }
        Ok(Json::Object(Rc::new(entries)))
    }
}
