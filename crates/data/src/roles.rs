//! Which column is the label and which are the features, in the first file and in every other.

use bayes_core::limits::DIMENSIONS;
use bayes_text::{Fault, Lang, list};

use crate::messages::*;
use crate::options::{ColumnRef, Options};
use crate::table::{ColumnKind, Table};

/// Column indexes in one table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roles {
    /// `None` where the file's name is the label.
    pub label: Option<usize>,
    pub features: Vec<usize>,
}

impl Roles {
    /// The roles in the first table, which the others follow.
    pub fn choose(tables: &[Table], options: &Options) -> Result<Self, Fault> {
        let table = &tables[0];
        let find = |column| find(table, column, options.lang);
        let features = options.features.as_ref().map(|columns| columns.iter().map(find).collect::<Result<Vec<_>, _>>());
        let features = features.transpose().map_err(|fault| fault.within("features"))?;
        let label = match &options.label {
            _ if options.class_per_file => None,
            Some(column) => Some(find(column).map_err(|fault| fault.within("label"))?),
            None => default_label(table, tables.len() > 1, features.as_deref().unwrap_or_default(), options.lang)?,
        };
        Ok(Self { label, features: features.unwrap_or_else(|| measurements(table, label)) })
    }

    /// Refuses features that cannot be fitted. Kept apart from `choose` so that a preview can show them.
    pub fn check(&self, table: &Table, lang: Lang) -> Result<(), Fault> {
        if self.features.is_empty() {
            return Err(Fault::new("features", &NO_FEATURES, &[]));
        }
        if self.features.len() > DIMENSIONS {
            return Err(Fault::new(
                "features",
                &TOO_MANY_FEATURES,
                &[&self.features.len().to_string(), &DIMENSIONS.to_string()],
            ));
        }
        for (at, &column) in self.features.iter().enumerate() {
            let message = if self.label == Some(column) || self.features[..at].contains(&column) {
                &USED_TWICE
            } else if matches!(table.columns[column].kind, ColumnKind::Text | ColumnKind::Empty) {
                &NOT_NUMERIC
            } else {
                continue;
            };
            return Err(Fault::new("features", message, &[&table.column_name(column, lang)]));
        }
        Ok(())
    }

    /// The same roles in `other`: by name where both have the names, else by position among the numeric columns.
    /// `label` is the label column of `other`, if it has one.
    pub fn carry(&self, first: &Table, other: &Table, label: Option<usize>, lang: Lang) -> Result<Self, Fault> {
        let namesake = |&column: &usize| other.column_named(first.columns[column].name.as_deref()?);
        let named: Vec<Option<usize>> = self.features.iter().map(namesake).collect();
        let is_unique = |(at, column): (usize, &Option<usize>)| column.is_some() && !named[..at].contains(column);
        let features = if named.iter().enumerate().all(is_unique) {
            Some(named.iter().flatten().copied().collect())
        } else {
            // A name that both files have must not be contradicted.
            let agrees = |found: &Vec<usize>| {
                found
                    .iter()
                    .zip(&named)
                    .all(|(&at, named)| named.is_none_or(|named| other.columns[named].name == other.columns[at].name))
            };
            let is_headed = |table: &Table| table.header_line().is_some();
            let lacks_some = is_headed(first)
                && is_headed(other)
                && named.iter().any(Option::is_some)
                && measurements(other, label).len() != measurements(first, self.label).len();
            self.by_position(first, other, label).filter(|found| agrees(found) && !lacks_some)
        };
        let features = features.ok_or_else(|| {
            let theirs = names(other, &measurements(other, label), lang);
            Fault::new("", &OTHER_COLUMNS, &[&theirs, &names(first, &self.features, lang)])
        })?;
        Ok(Self { label, features })
    }

    /// `other` may have all the numeric columns of `first`, or only the chosen ones. A short column can look like
    /// row numbers by chance, so those are counted in if nothing else fits.
    fn by_position(&self, first: &Table, other: &Table, label: Option<usize>) -> Option<Vec<usize>> {
        let lists = |table, label| [measurements(table, label), numeric(table, label)];
        let (ours, theirs) = (lists(first, self.label), lists(other, label));
        let pairs = [(0, 0), (1, 1), (0, 1)].map(|(a, b)| (&ours[a], &theirs[b]));
        let by_rank =
            pairs.into_iter().filter(|(ours, theirs)| ours.len() == theirs.len()).find_map(|(ours, theirs)| {
                self.features.iter().map(|column| Some(theirs[ours.iter().position(|at| at == column)?])).collect()
            });
        by_rank.or_else(|| theirs.into_iter().find(|theirs| theirs.len() == self.features.len()))
    }

    /// The label column of `other`: the one of the same name, else its text column, else a numeric column to spare.
    pub fn label_in(&self, first: &Table, other: &Table) -> Option<usize> {
        let alike = self.label.filter(|&column| {
            first.columns.len() == other.columns.len() && first.columns[column].kind == other.columns[column].kind
        });
        let spare = || {
            let columns = measurements(other, None);
            let is_first = self.label.is_some() && self.label == measurements(first, None).first().copied();
            let column = if is_first { columns.first() } else { columns.last() }.copied();
            column.filter(|_| columns.len() == measurements(first, self.label).len() + 1)
        };
        let namesake = self.label.and_then(|column| other.column_named(first.columns[column].name.as_deref()?));
        namesake
            .or(alike)
            .or_else(|| text_label(other))
            .or_else(spare)
            .or_else(|| other.columns_of(ColumnKind::Text).pop().filter(|_| self.label.is_some()))
    }

    /// Each choice made, for the first table.
    pub fn notes(&self, table: &Table, lang: Lang) -> Vec<String> {
        let mut notes = vec![
            match self.label {
                Some(column) => LABEL_COLUMN.with(lang, &[&table.column_name(column, lang)]),
                None => LABEL_FILES.with(lang, &[]),
            },
            FEATURES.with(lang, &[&names(table, &self.features, lang)]),
        ];
        let kinds = [
            (ColumnKind::RowNumbers, LEFT_ROW_NUMBERS),
            (ColumnKind::Text, LEFT_TEXT),
            (ColumnKind::Empty, LEFT_EMPTY),
        ];
        for (kind, message) in kinds {
            let mut unused = table.columns_of(kind);
            unused.retain(|column| self.label != Some(*column) && !self.features.contains(column));
            if !unused.is_empty() {
                notes.push(message.with(lang, &[&names(table, &unused, lang)]));
            }
        }
        notes
    }
}

pub fn find(table: &Table, column: &ColumnRef, lang: Lang) -> Result<usize, Fault> {
    let (found, asked) = match column {
        ColumnRef::Index(index) => ((*index < table.columns.len()).then_some(*index), index.to_string()),
        ColumnRef::Name(name) => (table.column_named(name), format!("“{name}”")),
    };
    let all: Vec<usize> = (0..table.columns.len()).collect();
    found.ok_or_else(|| Fault::new("", &NO_SUCH_COLUMN, &[&asked, &names(table, &all, lang)]))
}

/// The one text column; failing that the file names, or in a single file the last column. If that holds
/// measurements and the first does not, it is the first.
fn default_label(table: &Table, several_files: bool, features: &[usize], lang: Lang) -> Result<Option<usize>, Fault> {
    let text = text_label(table);
    if text.is_some() || several_files {
        return Ok(text);
    }
    let is_free = |column: &usize| !features.contains(column);
    let has_content = |&column: &usize| {
        let column = &table.columns[column];
        column.kind == ColumnKind::Numbers || (column.kind == ColumnKind::Text && !column.is_sparse)
    };
    let last = (0..table.columns.len()).filter(is_free).rfind(has_content);
    let is_measured =
        |&column: &usize| table.columns[column].kind == ColumnKind::Numbers && table.columns[column].is_varied;
    let first = (0..table.columns.len()).find(has_content);
    let first = first.filter(|column| is_free(column) && !is_measured(column) && !table.columns[*column].is_constant);
    match (last, table.columns_of(ColumnKind::Text).as_slice()) {
        (Some(last), _) if !is_measured(&last) => Ok(Some(last)),
        (_, &[only]) => Ok(Some(only)),
        (_, []) if first.is_some() => Ok(first),
        (_, []) => {
            let last = last.unwrap_or(table.columns.len().saturating_sub(1));
            Err(Fault::new("label", &NO_LABEL, &[&table.column_name(last, lang)]))
        }
        (_, several) => Err(Fault::new("label", &WHICH_LABEL, &[&names(table, several, lang)])),
    }
}

/// The one text column that can be a label: not people's names, not a few remarks, and not the same word in every
/// row if another column does vary.
fn text_label(table: &Table) -> Option<usize> {
    let mut columns = table.columns_of(ColumnKind::Text);
    columns.retain(|&column| !table.columns[column].is_varied && !table.columns[column].is_sparse);
    if columns.len() > 1 {
        columns.retain(|&column| !table.columns[column].is_constant);
    }
    (columns.len() == 1).then(|| columns[0])
}

/// The numeric columns but the label and row numbers. A column that counts up is a feature if there is no other.
fn measurements(table: &Table, label: Option<usize>) -> Vec<usize> {
    let mut columns = numeric(table, label);
    let last = columns.last().copied();
    columns.retain(|&column| table.columns[column].kind == ColumnKind::Numbers);
    if columns.is_empty() { last.into_iter().collect() } else { columns }
}

fn numeric(table: &Table, label: Option<usize>) -> Vec<usize> {
    let is_numeric = |column: usize| matches!(table.columns[column].kind, ColumnKind::Numbers | ColumnKind::RowNumbers);
    (0..table.columns.len()).filter(|&column| is_numeric(column) && label != Some(column)).collect()
}

/// The names of `columns` as a list of at most 64.
pub fn names(table: &Table, columns: &[usize], lang: Lang) -> String {
    let mut names: Vec<String> =
        columns.iter().take(DIMENSIONS).map(|&column| table.column_name(column, lang)).collect();
    if columns.len() > DIMENSIONS {
        names.push("…".into());
    }
    list(&names, lang)
}
