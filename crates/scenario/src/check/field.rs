//! Reading one field of a document, with a fault that names it.

use bayes_text::{Fault, Message};

use super::messages::*;
use crate::{Json, json::indexed};

/// How much of a wrong key or word a message repeats.
const QUOTED_CHARACTERS: usize = 40;

/// A value together with the way to it. The path is only spelt out when there is a fault to report.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub json: &'a Json,
    parent: Option<&'a Field<'a>>,
    key: &'a str,
    index: Option<usize>,
}

impl<'a> Field<'a> {
    /// The top of a value whose own path is `path`.
    pub fn root(json: &'a Json, path: &'a str) -> Self {
        Self { json, parent: None, key: path, index: None }
    }

    pub fn key(&'a self, key: &'a str) -> Self {
        Self { json: self.json.get(key).unwrap_or(&Json::Null), parent: Some(self), key, index: None }
    }

    /// The field, unless it is absent or `null`.
    pub fn present(self) -> Option<Self> {
        (!self.json.is_null()).then_some(self)
    }

    /// A fault whose path is relative to this field, with its whole path.
    pub fn locate(&self, fault: Fault) -> Fault {
        let fault = match self.index {
            Some(index) => fault.within(&indexed("", index)),
            None => fault.within(self.key),
        };
        match self.parent {
            Some(parent) => parent.locate(fault),
            None => fault,
        }
    }

    pub fn fault(&self, message: &'static Message, arguments: &[&str]) -> Fault {
        self.locate(Fault::new("", message, arguments))
    }

    /// The fault for a value of the wrong type, or for none at all.
    fn mistyped(&self, message: &'static Message) -> Fault {
        let is_missing = self.json.is_null() && self.index.is_none() && !self.key.is_empty();
        if is_missing { self.fault(&MISSING, &[self.key]) } else { self.fault(message, &[]) }
    }

    /// Requires an object with no key but these.
    pub fn only_keys(&self, keys: &[&str]) -> Result<(), Fault> {
        self.object()?;
        match self.json.entries().iter().find(|(key, _)| !keys.contains(&&**key)) {
            Some((key, _)) => Err(self.locate(Fault::new(quoted(key), &UNKNOWN_KEY, &[quoted(key), &keys.join(", ")]))),
            None => Ok(()),
        }
    }

    pub fn object(&self) -> Result<(), Fault> {
        if matches!(self.json, Json::Object(_)) { Ok(()) } else { Err(self.mistyped(&NOT_OBJECT)) }
    }

    /// The `type` of an object that holds just the keys which `table` lists for that type.
    pub fn tag(&self, table: &[(&'static str, &[&str])]) -> Result<&'static str, Fault> {
        self.object()?;
        let tag = self.key("type");
        let Some((name, keys)) = table.iter().find(|(name, _)| tag.json.as_str() == Some(name)) else {
            let names: Vec<&str> = table.iter().map(|(name, _)| *name).collect();
            return Err(tag.fault(&UNKNOWN_TYPE, &[&names.join(", ")]));
        };
        self.only_keys(&[&["type"], *keys].concat())?;
        Ok(name)
    }

    pub fn items(&'a self) -> Result<impl ExactSizeIterator<Item = Field<'a>>, Fault> {
        let Json::Array(items) = self.json else { return Err(self.mistyped(&NOT_LIST)) };
        Ok(items.iter().enumerate().map(|(index, json)| Self { json, parent: Some(self), key: "", index: Some(index) }))
    }

    /// Requires a list of `expected` items.
    pub fn length(&self, expected: usize) -> Result<(), Fault> {
        let found = self.items()?.len();
        if found == expected { Ok(()) } else { Err(self.fault(&LENGTH, &[&expected.to_string(), &found.to_string()])) }
    }

    pub fn number(&self) -> Result<f64, Fault> {
        self.json.as_f64().ok_or_else(|| self.mistyped(&NOT_FINITE))
    }

    pub fn whole(&self) -> Result<usize, Fault> {
        self.json.as_usize().ok_or_else(|| self.mistyped(&NOT_WHOLE))
    }

    /// A whole number below `count`.
    pub fn index(&self, count: usize) -> Result<usize, Fault> {
        let index = self.whole()?;
        if index < count { Ok(index) } else { Err(self.fault(&INDEX, &[&count.saturating_sub(1).to_string()])) }
    }

    pub fn text(&self) -> Result<&'a str, Fault> {
        self.json.as_str().ok_or_else(|| self.mistyped(&NOT_TEXT))
    }

    pub fn word(&self, words: &[&str]) -> Result<&'a str, Fault> {
        self.json.as_str().filter(|word| words.contains(word)).ok_or_else(|| self.fault(&ONE_OF, &[&words.join(", ")]))
    }

    pub fn flag(&self) -> Result<bool, Fault> {
        if let Json::Bool(flag) = self.json { Ok(*flag) } else { Err(self.fault(&ONE_OF, &["true, false"])) }
    }

    pub fn numbers(&self) -> Result<Vec<f64>, Fault> {
        let mut numbers = Vec::with_capacity(self.json.items().len());
        for item in self.items()? {
            numbers.push(item.number()?);
        }
        Ok(numbers)
    }

    pub fn rows(&self) -> Result<Vec<Vec<f64>>, Fault> {
        self.items()?.map(|row| row.numbers()).collect()
    }

    /// Requires a string, or an object with a string for `en`, `zh` or both.
    pub fn name(&self) -> Result<(), Fault> {
        match self.json {
            Json::Text(_) => Ok(()),
            Json::Object(entries) if !entries.is_empty() => {
                self.only_keys(&["en", "zh"])?;
                entries.iter().try_for_each(|(lang, _)| self.key(lang).text().map(drop))
            }
            _ => Err(self.mistyped(&NOT_NAME)),
        }
    }

    pub fn optional_name(&self) -> Result<(), Fault> {
        self.present().map_or(Ok(()), |name| name.name())
    }
}

fn quoted(text: &str) -> &str {
    text.char_indices().nth(QUOTED_CHARACTERS).map_or(text, |(end, _)| &text[..end])
}
