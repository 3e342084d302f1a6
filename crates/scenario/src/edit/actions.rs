//! Actions and their rows of the loss table.

use bayes_text::{Decimal, Fault};

use super::{
    draft::{Draft, change_list, removable, remove_item, renumber},
    no_such_field,
};
use crate::Json;

/// A new reject action costs this far from a right answer towards the cheapest mistake.
const REJECT_SHARE: f64 = 0.25;

fn action(classes: &[usize]) -> Json {
    Json::object(&[("classes", classes.iter().map(|&class| class.into()).collect())])
}

fn extremes(row: &[f64]) -> (f64, f64) {
    row.iter().fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), &loss| (low.min(loss), high.max(loss)))
}

impl Draft {
    /// The actions of the last checked state, written out.
    pub(super) fn actions(&self) -> Vec<Json> {
        let problem = self.base.problem();
        let default = |index| action(&problem.names(index).iter().map(|class| class.0).collect::<Vec<_>>());
        let written = self.base.json().get("actions").map(|actions| actions.items().to_vec());
        written.unwrap_or_else(|| problem.loss().actions().map(default).collect())
    }

    fn write_out_actions(&mut self) {
        self.write_defaults("loss[0]");
        self.write_defaults("actions[0]");
    }

    /// Leaves out `actions` and `loss` where they only state the defaults.
    fn shorten_actions(&mut self) {
        let count = self.list("classes").len();
        let default = |index: usize| action(&[index][..usize::from(index < count)]);
        if self.list("actions").iter().enumerate().all(|(index, written)| *written == default(index)) {
            self.forget("actions");
            if *self.json.at("loss") == Json::rows(&bayes_core::Table::zero_one(count).to_rows()) {
                self.forget("loss");
            }
        }
    }

    fn insert_action(&mut self, index: usize, classes: &[usize], losses: &[f64]) {
        self.change_list("actions", &|actions| actions.insert(index, action(classes)));
        self.change_list("loss", &|rows| rows.insert(index, losses.into()));
        self.change_list("rule.actions", &|used| {
            for entry in used {
                *entry = entry.as_usize().map_or(0, |old| old + usize::from(old >= index)).into();
            }
        });
    }

    /// Where a rule made by hand used the action, it uses the first instead.
    fn drop_action(&mut self, index: usize) {
        remove_item(&mut self.json, "actions", index);
        remove_item(&mut self.json, "loss", index);
        self.change_list("rule.actions", &|used| {
            for entry in used {
                if !renumber(entry, index) {
                    *entry = 0.0.into();
                }
            }
        });
    }

    /// The least loss in the table, and the cost of the cheapest mistake.
    fn right_and_wrong(&self) -> (f64, f64) {
        let problem = self.base.problem();
        let (mut right, mut wrong) = (f64::INFINITY, f64::INFINITY);
        for action in problem.loss().actions() {
            let (low, high) = extremes(problem.loss().row(action));
            right = right.min(low);
            wrong = if high > low { wrong.min(high) } else { wrong };
        }
        (right, if wrong.is_finite() { wrong } else { right + 1.0 })
    }

    pub(super) fn add_reject(&mut self) -> Result<(), Fault> {
        let (right, wrong) = self.right_and_wrong();
        self.append_reject(Decimal::new(right * (1.0 - REJECT_SHARE) + wrong * REJECT_SHARE).significant(6).value());
        Ok(())
    }

    fn append_reject(&mut self, cost: f64) {
        self.write_out_actions();
        self.insert_action(self.list("loss").len(), &[], &vec![cost; self.base.class_count()]);
        self.shorten_actions();
    }

    pub(super) fn set_reject_cost(&mut self, cost: f64) -> Result<(), Fault> {
        let Some(reject) = self.actions().iter().position(|action| action.at("classes").items().is_empty()) else {
            self.append_reject(cost);
            return Ok(());
        };
        self.write(&crate::json::indexed("loss", reject), vec![cost; self.base.class_count()][..].into())
    }

    pub(super) fn remove_action(&mut self, index: usize) -> Result<(), Fault> {
        removable("actions", index, self.base.problem().loss().action_count())?;
        self.write_out_actions();
        self.drop_action(index);
        self.shorten_actions();
        Ok(())
    }

    /// Makes an action correct for a class, or not. Its losses stay as they are.
    pub(super) fn name_class(&mut self, action: usize, class: usize, is_named: bool) -> Result<(), Fault> {
        self.write_out_actions();
        let path = crate::json::indexed("actions", action) + ".classes";
        let old = self.list(&path);
        if class >= self.base.class_count() {
            return Err(no_such_field(&path));
        }
        let named = |other: &usize| if *other == class { is_named } else { old.contains(&(*other).into()) };
        self.write(&path, (0..self.base.class_count()).filter(named).map(Json::from).collect())?;
        self.shorten_actions();
        Ok(())
    }

    /// Gives a class that has just been appended its column of losses, and an action ahead of any that reject.
    pub(super) fn add_class_action(&mut self) {
        let (class, (right, wrong)) = (self.base.class_count(), self.right_and_wrong());
        self.write_out_actions();
        let (problem, mut rows) = (self.base.problem(), Vec::new());
        for action in problem.loss().actions() {
            let row = problem.loss().row(action);
            let loss = if problem.names(action).is_empty() { extremes(row).1 } else { extremes(row).1.max(wrong) };
            rows.push([row, &[loss]].concat());
        }
        let singles = problem.loss().actions().take_while(|&action| problem.names(action).len() == 1).count();
        self.json.set("loss", Json::rows(&rows));
        self.insert_action(singles, &[class], &[vec![wrong; class], vec![right]].concat());
        self.shorten_actions();
    }

    /// Takes out the column of a class that has just been removed, and the actions that named it alone.
    pub(super) fn remove_class_actions(&mut self, class: usize) {
        self.write_out_actions();
        for (index, action) in self.actions().iter().enumerate().rev() {
            if action.at("classes").items() == [class.into()] && self.list("actions").len() > 1 {
                self.drop_action(index);
            }
        }
        self.change_list("loss", &|rows| rows.iter_mut().for_each(|row| remove_item(row, "", class)));
        self.change_list("actions", &|actions| {
            for action in actions {
                change_list(action, "classes", &|named| named.retain_mut(|entry| renumber(entry, class)));
            }
        });
        self.shorten_actions();
    }
}
