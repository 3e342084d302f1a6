//! What things are called: by the scenario's own names where it has them, else by the usual symbols.

use bayes_core::{Action, Class, Observation, Space};
use bayes_text::{Lang, editable, list, subscript};

use crate::{Heading, Json, Scenario, json::indexed, messages::*};

impl Json {
    /// A name in `lang`, or in the other language if it has just that. A blank name counts as none.
    pub fn text(&self, lang: Lang) -> Option<&str> {
        let [own, other] = if lang == Lang::Zh { ["zh", "en"] } else { ["en", "zh"] };
        let written = [self, self.at(own), self.at(other)];
        written.into_iter().filter_map(Self::as_str).find(|text| !text.trim().is_empty())
    }
}

impl Scenario {
    pub fn title(&self, lang: Lang) -> Option<&str> {
        self.json().at("title").text(lang)
    }

    pub fn class_name(&self, class: Class, lang: Lang) -> String {
        self.name_in("classes", class.0, lang).unwrap_or_else(|| ["ω", &subscript(class.0 + 1)].concat())
    }

    /// The action's own name, or else those of its classes ("A or B"), or else "Reject".
    pub fn action_name(&self, action: Action, lang: Lang) -> String {
        self.name_in("actions", action.0, lang).unwrap_or_else(|| {
            let names: Vec<_> =
                self.problem().names(action).iter().map(|&class| self.class_name(class, lang)).collect();
            if names.is_empty() { self.reject_name(action, lang) } else { names.join(OR.text(lang)) }
        })
    }

    /// The action as a decision: "Say Ace", but plain "Reject" or "Operate" for one that is not called after a class.
    pub fn action_phrase(&self, action: Action, lang: Lang) -> String {
        let name = self.action_name(action, lang);
        let first = self.problem().names(action).first().map(|&class| self.class_name(class, lang));
        if first.is_some_and(|first| name.starts_with(&first)) { SAY.with(lang, &[&name]) } else { name }
    }

    /// The feature's own name, or else x, or x₁, x₂, … where there are several.
    pub fn feature_name(&self, feature: usize, lang: Lang) -> String {
        self.name_in("features", feature, lang).unwrap_or_else(|| self.feature_symbol(feature))
    }

    /// The label of an outcome or a count of the first feature. Unlabelled, it is its index.
    pub fn value_name(&self, value: usize, lang: Lang) -> String {
        self.feature_value_name(0, value, lang)
    }

    /// The label of one value of a discrete feature.
    pub fn feature_value_name(&self, feature: usize, value: usize, lang: Lang) -> String {
        let label = self.json().at(&indexed("features", feature)).at(&indexed("values", value)).text(lang);
        label.map_or_else(|| value.to_string(), String::from)
    }

    /// An observation in words, such as "Score: Over 90" or "x = (1, 2.5)". Empty for unlabelled given likelihoods.
    pub fn observation_name(&self, x: &Observation, lang: Lang) -> String {
        let feature = self.feature_name(0, lang);
        let label = |index| self.json().at(&indexed("features[0].values", index)).text(lang);
        let entry = |x: &Option<f64>| x.map_or("?".into(), |x| editable(x).replace('-', "−"));
        match x {
            Observation::Given => label(0).map(|label| LABELLED.with(lang, &[&feature, label])).unwrap_or_default(),
            Observation::Index(index) => match label(*index) {
                Some(label) => LABELLED.with(lang, &[&feature, label]),
                None => [&feature, " = ", &index.to_string()].concat(),
            },
            Observation::Number(x) => [&feature, " = ", &entry(&Some(*x))].concat(),
            Observation::Vector(entries) => {
                ["x = (", &list(&entries.iter().map(entry).collect::<Vec<_>>(), Lang::En), ")"].concat()
            }
        }
    }

    /// The class whose colour an action takes: the one that it names, if it names just one.
    pub fn action_class(&self, action: Action) -> Option<Class> {
        if let [only] = self.problem().names(action) { Some(*only) } else { None }
    }

    pub(crate) fn class_headings(&self, lang: Lang) -> Vec<Heading> {
        let heading = |class| Heading { text: self.class_name(class, lang), class: Some(class.0) };
        self.model().classes().map(heading).collect()
    }

    pub(crate) fn action_heading(&self, action: Action, lang: Lang) -> Heading {
        Heading { text: self.action_phrase(action, lang), class: self.action_class(action).map(|class| class.0) }
    }

    /// x, or x₁, x₂, … where there are several features.
    pub fn feature_symbol(&self, feature: usize) -> String {
        let is_alone = self.space().width() == 1 && !matches!(self.space(), Space::Bits(_));
        if is_alone { "x".into() } else { ["x", &subscript(feature + 1)].concat() }
    }

    /// Several unnamed actions that reject are told apart by their symbols.
    fn reject_name(&self, action: Action, lang: Lang) -> String {
        let problem = self.problem();
        let is_alone = problem.loss().actions().filter(|&other| problem.names(other).is_empty()).count() == 1;
        if is_alone { REJECT.text(lang).into() } else { [REJECT.text(lang), " α", &subscript(action.0 + 1)].concat() }
    }

    fn name_in(&self, list: &str, index: usize, lang: Lang) -> Option<String> {
        self.json().get(list)?.items().get(index)?.get("name")?.text(lang).map(String::from)
    }
}
