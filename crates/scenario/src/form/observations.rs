//! The groups about observations: their kind, their features, and the one on show.

use bayes_core::{Observation, Space};

use super::{
    Block, Builder, Choice, Control, Row, Slider, Widget,
    builder::{MOST_FIELDS, untitled},
    messages::*,
};
use crate::{
    Edit, Json,
    edit::{SPACES, is_gaussian, space_word},
    json::indexed,
};

/// Beyond this many outcomes, the observation is typed as an index rather than picked from a list.
const MOST_OPTIONS: usize = 64;

impl Builder<'_> {
    pub fn space(&self) -> Vec<Block> {
        let space = self.scenario.space();
        let labels = [&SPACE_GIVEN, &SPACE_OUTCOMES, &SPACE_BITS, &SPACE_COUNTS, &SPACE_LINE, &SPACE_VECTORS];
        let options: Vec<_> = SPACES.into_iter().zip(labels).collect();
        let mut controls = vec![self.choose("space", &SPACE_KIND, space_word(space), &options)];
        if space != Space::Given {
            let symbol = |feature| self.scenario.feature_symbol(feature);
            controls.push(self.labels("features", ".name", &FEATURE_NAMES, space.width(), &symbol));
        }
        match space {
            Space::Outcomes(count) if count > MOST_FIELDS => controls.push(self.note("features[0].values", &TOO_MANY)),
            Space::Outcomes(count) => {
                controls.push(self.labels("features[0].values", "", &OUTCOME_NAMES, count, &|value| value.to_string()));
                controls.push(self.add_button("features[0].values", &ADD_OUTCOME));
            }
            Space::Line if !is_gaussian(self.scenario) => {}
            Space::Bits(_) | Space::Line | Space::Vectors(_) => {
                controls.push(self.add_button("features", &ADD_FEATURE))
            }
            Space::Given | Space::Counts => {}
        }
        untitled(controls)
    }

    /// A row for each of the `count` items of `list`: a field for its name, which is under `key`, and a way to remove it.
    fn labels(
        &self,
        list: &str,
        key: &str,
        title: &bayes_text::Message,
        count: usize,
        symbol: &dyn Fn(usize) -> String,
    ) -> Control {
        let row = |index| {
            let (path, symbol) = (indexed(list, index), symbol(index));
            let label = NAME_OF.with(self.lang, &[&symbol]);
            let mut cells = vec![self.name_field(&[&path, key].concat(), &label, symbol.clone())];
            if count > 1 {
                cells.push(self.remove_button(&path, &symbol));
            }
            Row::new(symbol, cells)
        };
        Control::grid(list, self.say(title), "", Vec::new(), (0..count).map(row).collect())
    }

    pub fn x(&self) -> Vec<Block> {
        let (scenario, name) = (self.scenario, self.scenario.feature_name(0, self.lang));
        untitled(match (scenario.x(), scenario.space()) {
            (Observation::Given, _) => Vec::new(),
            (Observation::Index(outcome), Space::Outcomes(count @ ..=MOST_OPTIONS)) => {
                vec![Control::index("x", &name, outcome, count, &|value| scenario.value_name(value, self.lang))]
            }
            (Observation::Index(index), space) => {
                let value = index as f64;
                let reach = self.position(0, value).map_or(value, |slider| slider.max.ceil());
                let max = if let Space::Outcomes(count) = space { count as f64 - 1.0 } else { reach };
                vec![Control::number("x", &name, Some(value)).sliding(Some(Slider { value, min: 0.0, max, step: 1.0 }))]
            }
            (Observation::Number(x), _) => vec![Control::number("x", &name, Some(x)).sliding(self.position(0, x))],
            (Observation::Vector(bits), Space::Bits(_)) => {
                bits.iter().enumerate().map(|(feature, &bit)| self.bit(feature, bit)).collect()
            }
            (Observation::Vector(entries), _) => {
                let mut controls: Vec<_> =
                    entries.iter().enumerate().map(|(feature, &x)| self.entry(feature, x)).collect();
                controls.push(self.note("x", &LEAVE_EMPTY));
                controls
            }
        })
    }

    fn entry(&self, feature: usize, x: Option<f64>) -> Control {
        let slider = self.position(feature, x.unwrap_or_else(|| self.scenario.middle(feature).centre));
        Control::number(&indexed("x", feature), &self.scenario.feature_name(feature, self.lang), x).sliding(slider)
    }

    fn bit(&self, feature: usize, bit: Option<f64>) -> Control {
        let path = indexed("x", feature);
        let option = |label, value| Choice { label, edit: Edit::Set { path: path.clone(), value } };
        let known = |value: usize| option(self.scenario.feature_value_name(feature, value, self.lang), value.into());
        let options = vec![known(0), known(1), option(self.say(&MISSING).into(), Json::Null)];
        let widget = Widget::Choice { selected: bit.map_or(2, |bit| bit as usize), options };
        Control::new(&path, &self.scenario.feature_name(feature, self.lang), widget)
    }

    /// Picking the feature that the other axis shows swaps the two.
    pub fn shown_features(&self) -> Vec<Block> {
        let Space::Vectors(count @ 3..) = self.scenario.space() else { return Vec::new() };
        let shown = self.scenario.display().features();
        let axis = |axis: usize, label| {
            let option = |feature: usize| {
                let mut pair = shown;
                pair[axis] = feature;
                let pair = if pair[0] == pair[1] { [shown[1], shown[0]] } else { pair };
                let mut value = self.at("display").clone();
                value.set("features", pair.map(Json::from).to_vec().into());
                value.set("viewport", Json::Null);
                Choice {
                    label: self.scenario.feature_name(feature, self.lang),
                    edit: Edit::Set { path: "display".into(), value },
                }
            };
            let widget = Widget::Choice { selected: shown[axis], options: (0..count).map(option).collect() };
            Control::new(&indexed("display.features", axis), self.say(label), widget)
        };
        untitled(vec![axis(0, &ACROSS), axis(1, &UP)])
    }
}
