//! The words of a spreadsheet, and the widths of its columns.

use parlor_engine::locales::LOCALES;
use parlor_questions::spreadsheet::{Column, Sheet, Table, Value};
use parlor_shared::wording::Wording;

// In characters.
pub const NARROW: u8 = 11;
pub const WIDE: u8 = 24;
pub const SENTENCE: u8 = 50;

pub struct Headings {
    pub words: Wording,
}

impl Headings {
    /// In `language`, or else in English.
    pub fn new(language: &str) -> Self {
        let folders = ["en", language].into_iter().filter_map(|tag| LOCALES.get_dir(tag));
        let files = folders.flat_map(|folder| folder.files()).filter_map(|it| it.contents_utf8());
        Self { words: Wording::new(language, files) }
    }

    pub fn sheet(
        &self,
        name_id: &str,
        columns: &[(&str, u8)],
        rows: impl Iterator<Item = Vec<Value>>,
    ) -> Sheet {
        let table = Table { columns: self.columns(columns), rows: rows.collect() };
        Sheet { name: self.words.text(name_id, &[]), table }
    }

    /// From the id of each heading, and the column's width.
    pub fn columns(&self, columns: &[(&str, u8)]) -> Vec<Column> {
        let column = |&(id, width)| Column { heading: self.words.text(id, &[]), width };
        columns.iter().map(column).collect()
    }

    pub fn word(&self, id: &str) -> Value {
        Value::Text(self.words.text(id, &[]))
    }
}

pub fn count(count: usize) -> Value {
    Value::Number(count as f64)
}
