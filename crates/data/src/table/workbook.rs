//! An Excel workbook to a grid.

use std::io::{self, Cursor, Read};

use bayes_text::{Fault, Lang, list};
use calamine::{DataRef, Reader, Xlsx};

use super::cell::{self, Value};
use super::grid::{Grid, Row};
use super::messages::*;
use crate::limits;

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

pub struct Worksheet {
    pub grid: Grid,
    pub name: String,
    /// The names of all the sheets of the workbook.
    pub all: Vec<String>,
}

/// Judged by content, since files are often saved under the wrong extension.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// The sheet `chosen`, else the first with at least half as many rows of numbers as the fullest.
pub fn read(bytes: &[u8], chosen: Option<&str>, lang: Lang) -> Result<Worksheet, Fault> {
    check_unpacked_size(bytes)?;
    let mut book = Book::new(Cursor::new(bytes)).map_err(unreadable)?;
    let all = book.sheet_names();
    if let Some(name) = chosen.filter(|&name| !all.iter().any(|sheet| sheet == name)) {
        return Err(Fault::new("", &NO_SUCH_SHEET, &[name, &list(&all, lang)]));
    }
    let mut room = limits::BYTES;
    let mut sheets = Vec::new();
    for name in all.iter().filter(|&name| chosen.is_none_or(|chosen| chosen == name)) {
        let grid = cells(&mut book, name, room)?;
        room -= grid.bytes();
        sheets.push((grid.rows(0).filter(Row::has_number).count(), grid, name.clone()));
    }
    let most = sheets.iter().map(|sheet| sheet.0).max().unwrap_or(0);
    let (_, grid, name) = sheets.into_iter().find(|sheet| 2 * sheet.0 >= most).ok_or_else(|| unreadable(()))?;
    Ok(Worksheet { grid, name, all })
}

fn unreadable<E>(_: E) -> Fault {
    Fault::new("", &UNREADABLE_WORKBOOK, &[])
}

fn too_large() -> Fault {
    Fault::new("", &WORKBOOK_TOO_LARGE, &[])
}

/// The sizes that an archive states can be false, so its parts are also unpacked, into nothing, up to the limit.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Fault> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = limits::BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        if part.size() > room {
            return Err(too_large());
        }
        let unpacked = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?;
        room = room.checked_sub(unpacked).ok_or_else(too_large)?;
    }
    Ok(())
}

/// Streams the cells, since a sheet's rectangle can be vast however few it has. Shared strings and far columns
/// make a table larger than its XML, so the grid too must fit in `room`.
fn cells(book: &mut Book, name: &str, room: usize) -> Result<Grid, Fault> {
    let mut grid = Grid::default();
    let mut reader = match book.worksheet_cells_reader(name) {
        Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(grid),
        other => other.map_err(unreadable)?,
    };
    let mut row: Vec<String> = Vec::new();
    let mut line = 0;
    let mut size = 0;
    while let Some(cell) = reader.next_cell().map_err(unreadable)? {
        let (text, (down, across)) = (text_of(cell.get_value()), cell.get_position());
        if text.is_empty() {
            continue;
        }
        if down.saturating_add(1) != line {
            grid.push(line, row.iter().map(String::as_str))?;
            row.clear();
            line = down.saturating_add(1);
        }
        // A column past the limit is kept as the first such, for the grid to refuse.
        let column = (across as usize).min(limits::COLUMNS);
        size += text.len() + (column + 1).saturating_sub(row.len());
        if size > room {
            return Err(too_large());
        }
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
    }
    grid.push(line, row.iter().map(String::as_str))?;
    Ok(grid)
}

fn text_of(value: &DataRef) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => numeral(*number),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::Bool(value) => if *value { "TRUE" } else { "FALSE" }.into(),
        DataRef::DateTime(date) => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}")
        }
        DataRef::Error(error) => error.to_string(),
    }
}

/// A stored number has no decimal mark to doubt, so 1.234 gets a further zero and cannot be read as thousands.
fn numeral(number: f64) -> String {
    let text = number.to_string();
    if cell::read(&text, None) == Value::Ambiguous { text + "0" } else { text }
}
