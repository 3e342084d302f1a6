//! One file as a table: its cells, its header and what each column holds.

pub mod cell;
mod column;
mod decode;
mod delimited;
mod grid;
mod header;
mod messages;
mod workbook;

use bayes_text::{Fault, Lang};
pub use cell::DecimalMark;
use column::Marks;
pub use column::{Column, ColumnKind};
pub use delimited::Separator;
pub use grid::Row;
use grid::{Grid, usual_width};
use header::Top;
use messages::*;

use crate::options::{File, Options};

/// A file as it was understood.
pub struct Table {
    pub file: String,
    pub(crate) source: Source,
    pub(crate) columns: Vec<Column>,
    /// `None` if no cell tells.
    pub(crate) decimal: Option<DecimalMark>,
    grid: Grid,
    top: Top,
}

pub(crate) enum Source {
    Text { encoding: &'static str, damaged: bool, separator: Separator },
    Workbook { sheet: String, sheets: Vec<String> },
}

impl Table {
    pub(crate) fn read(file: &File, options: &Options) -> Result<Self, Fault> {
        let (grid, source) = cells(&file.bytes, options)?;
        let Some(top) = header::find(&grid, options.header).filter(|top| top.first < grid.len()) else {
            return Err(Fault::new("", if grid.len() == 0 { &EMPTY_FILE } else { &NO_NUMBERS }, &[]));
        };
        let mut table = Self { file: file.name.clone(), source, columns: Vec::new(), decimal: None, grid, top };
        table.describe_columns(options)?;
        Ok(table)
    }

    fn describe_columns(&mut self, options: &Options) -> Result<(), Fault> {
        let rows: Vec<Row> = self.grid.glance(self.top.first).into_iter().filter(Row::has_number).collect();
        let (width, marks) = (usual_width(&rows), Marks::of(&rows));
        let mut names: Option<Vec<&str>> = self.top.header.map(|row| self.grid.row(row).cells().collect());
        if let Some(given) = names.as_mut().filter(|names| names.len() != width) {
            let first = Column::of(&rows, 0, Some(""));
            let has_row_names =
                first.kind == ColumnKind::RowNumbers || (first.kind == ColumnKind::Text && first.is_varied);
            let commas = self.separator() == Some(Separator::Comma);
            let is_short = given.len() < width && Column::of(&rows, given.len() - 1, None).kind != ColumnKind::Text;
            if given.len() + 1 == width && has_row_names && (!commas || marks.has_points()) {
                // R's write.table gives the row names no heading.
                given.insert(0, "");
            } else if is_short && commas && !marks.has_points() && options.separator.is_none() {
                return Err(Fault::new("", &SPLIT_DECIMALS, &[&given.len().to_string(), &width.to_string()]));
            } else if self.separator() == Some(Separator::Blanks) && options.header.is_none() {
                // These are the words of a title, or of names with spaces in them, which cannot be told apart.
                (names, self.top.header) = (None, None);
            }
        }
        let heading = |index: usize| names.as_ref().map(|names| names.get(index).copied().unwrap_or_default());
        let width = width.max(names.as_ref().map_or(0, Vec::len));
        self.columns = (0..width).map(|index| Column::of(&rows, index, heading(index))).collect();
        self.decimal = options.decimal.or(marks.mark(self.separator() == Some(Separator::Semicolon)));
        Ok(())
    }

    pub(crate) fn separator(&self) -> Option<Separator> {
        match self.source {
            Source::Text { separator, .. } => Some(separator),
            Source::Workbook { .. } => None,
        }
    }

    /// The data rows.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.grid.rows(self.top.first)
    }

    pub(crate) fn value(&self, row: Row, column: usize) -> cell::Value {
        let text = row.cell(column);
        cell::read(text.strip_suffix(&self.columns[column].unit).unwrap_or(text), self.decimal)
    }

    /// The number of data rows.
    pub fn row_count(&self) -> usize {
        self.grid.len() - self.top.first
    }

    /// The lines at the top of the file, up to the first data row, any of which may be the header.
    pub(crate) fn top_lines(&self) -> Vec<u32> {
        self.grid.rows(0).take(self.top.first + 1).map(|row| row.line).collect()
    }

    pub(crate) fn header_line(&self) -> Option<u32> {
        self.top.header.map(|row| self.grid.row(row).line)
    }

    pub(crate) fn column_name(&self, index: usize, lang: Lang) -> String {
        self.columns[index].name.clone().unwrap_or_else(|| COLUMN.with(lang, &[&(index + 1).to_string()]))
    }

    /// The column with this name; failing that, with it in another letter case.
    pub(crate) fn column_named(&self, name: &str) -> Option<usize> {
        let names = || self.columns.iter().map(|column| column.name.as_deref());
        let key = cell::key(name);
        names()
            .position(|other| other == Some(name))
            .or_else(|| names().position(|other| other.map(cell::key).as_ref() == Some(&key)))
    }

    pub(crate) fn columns_of(&self, kind: ColumnKind) -> Vec<usize> {
        (0..self.columns.len()).filter(|&index| self.columns[index].kind == kind).collect()
    }

    /// The file's name without folders or extension.
    pub(crate) fn stem(&self) -> &str {
        let name = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
    }

    /// Each choice made in reading the file.
    pub(crate) fn notes(&self, lang: Lang) -> Vec<String> {
        let mut notes = vec![match &self.source {
            Source::Text { encoding, separator, .. } => READ_TEXT.with(lang, &[encoding, separator.name().text(lang)]),
            Source::Workbook { sheet, .. } => READ_SHEET.with(lang, &[sheet]),
        }];
        if let Source::Text { encoding, damaged: true, .. } = self.source {
            notes.push(DAMAGED.with(lang, &[encoding]));
        }
        if let Some(mark) = self.decimal {
            notes.push(if mark == DecimalMark::Point { DECIMAL_POINT } else { DECIMAL_COMMA }.with(lang, &[]));
        }
        notes.push(match self.header_line() {
            Some(line) => HEADER.with(lang, &[&line.to_string()]),
            None => NO_HEADER.with(lang, &[]),
        });
        if self.top.first > usize::from(self.top.header.is_some()) {
            notes.push(TITLES.with(lang, &[&self.grid.row(self.top.first).line.to_string()]));
        }
        notes.iter().map(|note| IN_FILE.with(lang, &[&self.file, note])).collect()
    }
}

fn cells(bytes: &[u8], options: &Options) -> Result<(Grid, Source), Fault> {
    if workbook::is_workbook(bytes) {
        let sheet = workbook::read(bytes, options.sheet.as_deref(), options.lang)?;
        return Ok((sheet.grid, Source::Workbook { sheet: sheet.name, sheets: sheet.all }));
    }
    let decoded = decode::decode(bytes, options.encoding, &options.locale)?;
    let (grid, separator) = delimited::read(&decoded.text, options.separator)?;
    Ok((grid, Source::Text { encoding: decoded.encoding.name(), damaged: decoded.damaged, separator }))
}

/// Reads the layout of every file, within the limits on their total size.
pub fn read(files: &[File], options: &Options) -> Result<Vec<Table>, Fault> {
    if files.is_empty() {
        return Err(Fault::new("files", &NO_FILES, &[]));
    }
    let whole = |fault: Fault| fault.within("files");
    crate::limits::check_bytes(files.iter().map(|file| file.bytes.len() as u64).sum()).map_err(whole)?;
    let (mut tables, mut rows, mut unpacked) = (Vec::new(), 0, 0);
    for (index, file) in files.iter().enumerate() {
        let table = Table::read(file, options).map_err(|fault| in_file(index, &file.name, &fault))?;
        rows += table.row_count();
        crate::limits::check_rows(rows).map_err(whole)?;
        unpacked += if table.separator().is_none() { table.grid.bytes() as u64 } else { 0 };
        crate::limits::check_bytes(unpacked).map_err(whole)?;
        tables.push(table);
    }
    Ok(tables)
}

/// `fault` as one of the file `index`, with the file's name in front.
pub(crate) fn in_file(index: usize, name: &str, fault: &Fault) -> Fault {
    Fault::localised(&format!("files[{index}]"), &IN_FILE, &|lang| vec![name.into(), fault.text(lang).into()])
}
