//! A fitted rule tried on rows that it has not seen: test files, and pasted points.

use bayes_core::fit::UNDECIDED;
use bayes_text::{Fault, Lang};

use crate::dataset::Dataset;
use crate::fitted::{Fitted, Training, unusable};
use crate::options::Options;
use crate::roles::{self, Roles};
use crate::table::{Table, cell, in_file};

pub struct Trial<'a> {
    /// In the first table.
    pub roles: Roles,
    /// Its classes are the labels as the tables have them.
    pub data: Dataset<'a>,
    pub decisions: Vec<u8>,
}

impl<'a> Trial<'a> {
    /// Test files. One without a label column is labelled by its name.
    pub fn labelled(
        tables: &'a [Table],
        options: &Options,
        training: &Training,
        fitted: &Fitted,
    ) -> Result<Self, Fault> {
        let label = |table: &Table| match &options.label {
            _ if options.class_per_file => Ok(None),
            Some(column) => roles::find(table, column, options.lang).map(Some),
            None => Ok(training.roles.label_in(&training.data.tables[0], table)),
        };
        let roles = carried(tables, training, &label, options.lang)?;
        Self::new(tables, roles, fitted, options.lang)
    }

    /// Points to classify. A label among their columns is passed over.
    pub fn unlabelled(tables: &'a [Table], training: &Training, fitted: &Fitted, lang: Lang) -> Result<Self, Fault> {
        let label = |table: &Table| {
            Ok(training.roles.label.and_then(|_| training.roles.label_in(&training.data.tables[0], table)))
        };
        let mut roles =
            carried(tables, training, &label, lang).or_else(|_| carried(tables, training, &|_| Ok(None), lang))?;
        roles.iter_mut().for_each(|roles| roles.label = None);
        Self::new(tables, roles, fitted, lang)
    }

    fn new(tables: &'a [Table], roles: Vec<Roles>, fitted: &Fitted, lang: Lang) -> Result<Self, Fault> {
        let data = Dataset::collect(tables, &roles, &[], lang)?;
        data.check_not_empty(lang)?;
        let decisions = fitted.policy.classify(&data.sample.points).map_err(unusable)?;
        Ok(Self { roles: roles[0].clone(), data, decisions })
    }

    /// The class that each label stands for. `chosen` pairs labels with class names, or with `None` to leave their
    /// rows out. Another label means the class of the same name, else the only one that it abbreviates or spells out.
    pub fn mapping(&self, classes: &[String], chosen: &[(String, Option<String>)]) -> Vec<Option<usize>> {
        let keys: Vec<String> = classes.iter().map(|name| cell::key(name)).collect();
        let named = |name: &str| keys.iter().position(|key| *key == cell::key(name));
        let is_present = |class: usize| self.data.classes.iter().any(|label| named(label) == Some(class));
        let guess = |label: &str| {
            let label = cell::key(label);
            let is_akin = |key: &str| (key.starts_with(&label) || label.starts_with(key)) && !cell::is_number(key);
            let mut akin = (0..keys.len()).filter(|&class| is_akin(&keys[class]));
            akin.next().filter(|&class| akin.next().is_none() && !is_present(class))
        };
        let class_of = |label: &String| match chosen.iter().find(|(from, _)| from == label) {
            Some((_, None)) => None,
            // A class that was chosen may have gone since, with its training file.
            choice => {
                choice.and_then(|(_, name)| named(name.as_ref()?)).or_else(|| named(label)).or_else(|| guess(label))
            }
        };
        self.data.classes.iter().map(class_of).collect()
    }

    /// The class of each row under `mapping`; no class index for a row to leave out.
    pub fn truth(&self, mapping: &[Option<usize>]) -> Vec<u8> {
        let class_of = |&label: &u8| mapping[usize::from(label)].map_or(UNDECIDED, |class| class as u8);
        self.data.sample.labels.iter().map(class_of).collect()
    }
}

type LabelOf<'a> = &'a dyn Fn(&Table) -> Result<Option<usize>, Fault>;

fn carried(tables: &[Table], training: &Training, label: LabelOf, lang: Lang) -> Result<Vec<Roles>, Fault> {
    let carry = |(index, table): (usize, &Table)| {
        let roles = label(table).and_then(|label| training.roles.carry(&training.data.tables[0], table, label, lang));
        roles.map_err(|fault| in_file(index, &table.file, &fault))
    };
    tables.iter().enumerate().map(carry).collect()
}
