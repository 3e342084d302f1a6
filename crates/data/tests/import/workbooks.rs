//! Workbooks made here, part by part.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::write::SimpleFileOptions;

use super::*;

/// `sheets` are the contents of each `sheetData`, and `shared` is the only shared string.
fn workbook(sheets: &[&str], shared: &str) -> [File; 1] {
    const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let each = |entry: &dyn Fn(usize) -> String| (0..sheets.len()).map(entry).collect::<String>();
    let names = each(&|n| format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="r{n}"/>"#));
    let links =
        each(&|n| format!(r#"<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/s{n}.xml"/>"#));
    let root = format!(r#"<Relationship Id="r" Type="{RELATIONS}/officeDocument" Target="xl/workbook.xml"/>"#);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: String| {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    add("_rels/.rels", format!("<Relationships>{root}</Relationships>"));
    add("xl/workbook.xml", format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{names}</sheets></workbook>"#));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    add("xl/sharedStrings.xml", format!("<sst><si><t>{shared}</t></si></sst>"));
    for (n, rows) in sheets.iter().enumerate() {
        add(&format!("xl/worksheets/s{n}.xml"), format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"));
    }
    [File { name: "a.xlsx".into(), bytes: zip.finish().unwrap().into_inner() }]
}

fn number(value: &str) -> String {
    format!("<c><v>{value}</v></c>")
}

fn text(value: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{value}</t></is></c>"#)
}

#[test]
fn the_sheet_with_the_data_is_found_and_can_be_chosen() {
    let row =
        |[height, weight, group]: &[String; 3]| format!("<row>{}{}{}</row>", number(height), text(weight), text(group));
    let data: Vec<String> = clean_rows().iter().map(row).collect();
    let notes = format!("<row>{}{}</row>", text("Year"), number("2026"));
    let far = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    let book = workbook(&[&notes, &(data.concat() + far), &data[4..].concat()], "");
    assert_eq!(assert_clean("later sheet", &book).skipped[0].line, 1_048_576);
    assert_eq!(fit(&book, json!({ "sheet": "S2" })).unwrap().rows, 22);
    assert!(refusal(&book, json!({ "sheet": "S9" })).contains("Choose one of: S0, S1, S2"));
}

#[test]
fn a_stored_number_is_never_taken_for_thousands() {
    let rows = [number("1.125"), text("2,5"), text("2,375")].map(|cell| format!("<row>{cell}{}</row>", text("a")));
    let result = fit(&workbook(&[&rows.concat()], ""), json!({ "decimal": "comma" })).unwrap();
    assert_eq!(result.scenario["samples"]["points"], json!([[1.125], [2.5], [2.375]]));
}

#[test]
fn a_workbook_that_unpacks_to_a_great_size_is_refused() {
    let [honest] = workbook(&[&" ".repeat(101 << 20)], "");
    // The last entry of the central directory is the sheet's; its unpacked size is 24 bytes in.
    let mut lying = honest.clone();
    let entry = lying.bytes.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    lying.bytes[entry + 24..entry + 28].copy_from_slice(&100u32.to_le_bytes());
    let [repeating] = workbook(&[&r#"<row><c t="s"><v>0</v></c></row>"#.repeat(200)], &"x".repeat(1 << 20));
    for file in [honest, repeating] {
        assert!(file.bytes.len() < 2 << 20);
        assert!(refusal(&[file], Value::Null).contains("unpacks to more than the limit of 100 MB"));
    }
    assert!(refusal(&[lying], Value::Null).contains("workbook"));
}
