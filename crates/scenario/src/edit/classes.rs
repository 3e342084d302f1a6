//! Adding and removing classes.

use bayes_core::Class;
use bayes_text::{Fault, Lang, subscript};

use super::{
    draft::{CLASS_LISTS, Draft, removable, renumber},
    families,
    messages::{LETTERED, STEMS},
    shares::{priors, push_share, remove_share, set_priors},
};
use crate::{Json, json::indexed};

impl Draft {
    pub(super) fn add_class(&mut self) -> Result<(), Fault> {
        let count = self.base.class_count();
        let last = indexed("classes", count - 1) + ".likelihood";
        let likelihood = families::neighbour(self.json.at(&last), count)?;
        let class = Json::object(&[("name", self.unused_name()), ("likelihood", likelihood)]);
        for list in CLASS_LISTS {
            self.change_list(list, &|classes| {
                let mut shares = priors(classes);
                push_share(&mut shares);
                classes.push(class.clone());
                keep_priors(classes, &shares);
            });
        }
        self.add_class_action();
        Ok(())
    }

    pub(super) fn remove_class(&mut self, class: usize) -> Result<(), Fault> {
        removable("classes", class, self.base.class_count())?;
        for list in CLASS_LISTS {
            self.change_list(list, &|classes| {
                let mut shares = priors(classes);
                remove_share(&mut shares, class);
                classes.remove(class);
                keep_priors(classes, &shares);
            });
        }
        self.remove_class_actions(class);
        self.change_samples(&|_, label| renumber(label, class));
        Ok(())
    }

    /// The next name in the style of the last: a letter, in both languages if that has both, or else ω with an index.
    fn unused_name(&self) -> Json {
        let count = self.base.class_count();
        let names: Vec<_> = (0..count).map(|class| self.base.class_name(Class(class), Lang::En)).collect();
        let is_bilingual = self.json.at(&indexed("classes", count - 1)).at("name").get("zh").is_some();
        let letter = |index: usize, lang| {
            let stem = STEMS.text(lang).chars().nth(index).filter(|_| !names[0].starts_with('ω'));
            stem.map_or_else(|| ["ω", &subscript(index + 1)].concat(), |stem| LETTERED.with(lang, &[&stem.to_string()]))
        };
        let index = (count..=2 * count).find(|&index| !names.contains(&letter(index, Lang::En))).unwrap_or(count);
        let [en, zh] = [Lang::En, Lang::Zh].map(|lang| Json::from(&*letter(index, lang)));
        if is_bilingual { Json::object(&[("en", en), ("zh", zh)]) } else { en }
    }
}

/// Priors that were left out stay left out.
fn keep_priors(classes: &mut [Json], shares: &[f64]) {
    if classes[0].get("prior").is_some() {
        set_priors(classes, shares);
    }
}
