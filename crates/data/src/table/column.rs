//! What a column holds, judged from a glance at its rows.

use std::collections::HashSet;

use bayes_core::limits::CLASSES;
use serde::Serialize;

use super::cell::{self, DecimalMark};
use super::grid::Row;
use super::header::census;

/// Names, in lower case, under which whole numbers identify rows.
const ID_NAMES: [&str; 17] = [
    "id",
    "no",
    "no.",
    "nr",
    "nr.",
    "#",
    "index",
    "idx",
    "row",
    "rowid",
    "rownames",
    "obs",
    "unnamed: 0",
    "序号",
    "编号",
    "学号",
    "行号",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ColumnKind {
    Empty,
    /// At least as many numbers as texts, so a mistyped cell costs its row and not the column.
    Numbers,
    RowNumbers,
    Text,
}

pub struct Column {
    /// From the header.
    pub name: Option<String>,
    pub kind: ColumnKind,
    /// What follows the number in nearly every cell, as in `170 cm`. Usually empty.
    pub unit: String,
    /// Whether most values are different, as names and measurements are and labels are not.
    pub is_varied: bool,
    pub is_constant: bool,
    /// Whether most cells are empty.
    pub is_sparse: bool,
}

impl Column {
    /// `heading` is the header's cell, if there is a header.
    pub fn of(rows: &[Row], index: usize, heading: Option<&str>) -> Self {
        let cells: Vec<&str> = rows.iter().map(|row| row.cell(index)).filter(|text| !cell::is_missing(text)).collect();
        let distinct = cells.iter().map(|text| cell::key(text)).collect::<HashSet<_>>().len();
        let is_varied = distinct > 2 && 2 * distinct > cells.len();
        // Few different values, such as 5 mg and 10 mg, are as likely labels.
        let unit = common_unit(&cells).filter(|_| is_varied || distinct > CLASSES).unwrap_or_default();
        let kind = match census(rows, index) {
            _ if cells.is_empty() => ColumnKind::Empty,
            _ if !unit.is_empty() => ColumnKind::Numbers,
            (numbers, texts) if numbers == 0 || numbers < texts => ColumnKind::Text,
            _ if numbers_rows(&cells, distinct, index, heading) => ColumnKind::RowNumbers,
            _ => ColumnKind::Numbers,
        };
        Self {
            name: heading.map(cell::name).filter(|name| !name.is_empty()),
            kind,
            unit: unit.into(),
            is_varied,
            is_constant: distinct == 1,
            is_sparse: 2 * cells.len() < rows.len(),
        }
    }
}

fn common_unit<'a>(cells: &[&'a str]) -> Option<&'a str> {
    let unit_of = |text: &'a str| {
        let number = text.trim_end_matches(char::is_alphabetic);
        Some(&text[number.len()..]).filter(|unit| !unit.is_empty() && cell::is_number(number))
    };
    let unit = cells.iter().find_map(|text| unit_of(text))?;
    let matching = cells.iter().filter(|text| unit_of(text) == Some(unit)).count();
    (10 * matching >= 9 * cells.len()).then_some(unit)
}

/// Row numbers count up from 0 or 1, with a few gaps or restarts, or without a break from anywhere in the first
/// column. Shuffled or filtered ones are known by their name, or by pandas' and R's empty one.
fn numbers_rows(cells: &[&str], distinct: usize, index: usize, heading: Option<&str>) -> bool {
    let numbers: Vec<f64> = cells.iter().filter_map(|text| cell::number(text)).collect();
    if numbers.len() < 2 || numbers.iter().any(|number| number.fract() != 0.0) {
        return false;
    }
    let steps = numbers.len() - 1;
    let breaks = numbers.windows(2).filter(|pair| pair[1] != pair[0] + 1.0).count();
    let counts_up = steps >= 2 && 5 * breaks <= steps;
    let (is_unique, seldom_repeats) = (distinct == cells.len(), 3 * distinct >= cells.len());
    if heading.map(cell::key).is_some_and(|name| is_id(&name) || (name.is_empty() && index == 0)) {
        counts_up || seldom_repeats
    } else if numbers.iter().all(|&number| number >= 0.0) && numbers.iter().any(|&number| number <= 1.0) {
        counts_up && (is_unique || (index == 0 && seldom_repeats))
    } else {
        index == 0 && is_unique && steps >= 4 && 50 * breaks <= steps
    }
}

fn is_id(name: &str) -> bool {
    ID_NAMES.contains(&name) || name.ends_with("_id") || name.ends_with(" id")
}

/// The evidence for each decimal mark in the cells of a table.
#[derive(Default)]
pub struct Marks {
    /// Numbers that can be read in one way only.
    points: usize,
    commas: usize,
    /// Numbers such as `1.234` and `1,234`.
    doubtful_points: usize,
    doubtful_commas: usize,
}

impl Marks {
    pub fn of(rows: &[Row]) -> Self {
        let mut marks = Self::default();
        for text in rows.iter().flat_map(|row| row.cells()) {
            match (cell::parse(text, DecimalMark::Point), cell::parse(text, DecimalMark::Comma)) {
                (Some(_), None) => marks.points += 1,
                (None, Some(_)) => marks.commas += 1,
                (Some(point), Some(comma)) if point.abs() < comma.abs() => marks.doubtful_points += 1,
                (Some(point), Some(comma)) if point.abs() > comma.abs() => marks.doubtful_commas += 1,
                _ => {}
            }
        }
        marks
    }

    pub fn has_points(&self) -> bool {
        self.points + self.doubtful_points > 0
    }

    /// `None` if the table does not tell. Semicolons between cells are themselves a sign of decimal commas.
    pub fn mark(&self, semicolons: bool) -> Option<DecimalMark> {
        match (self.points > 0, self.commas > 0) {
            (true, false) => Some(DecimalMark::Point),
            (true, true) if self.doubtful_commas > 0 || self.commas > self.points => None,
            (true, true) => Some(DecimalMark::Point),
            (false, true) => (self.doubtful_points <= self.commas).then_some(DecimalMark::Comma),
            (false, false) if self.doubtful_commas == 0 => Some(DecimalMark::Point).filter(|_| self.has_points()),
            (false, false) => (semicolons && self.doubtful_points == 0).then_some(DecimalMark::Comma),
        }
    }
}
