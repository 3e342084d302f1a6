//! A JSON value that is cheap to copy and to compare, so an edit costs nothing for the samples that it leaves alone.

mod path;
mod serde;

use std::rc::Rc;

pub(crate) use path::{Step, indexed, steps};

/// A JSON value. Keys keep their order, and copies share whatever neither has changed.
///
/// A number may be NaN or infinite, as it may be in JavaScript, so that checking can name the field that holds it.
#[derive(Clone, Debug, Default)]
pub enum Json {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    Text(Rc<str>),
    Array(Rc<Vec<Json>>),
    Object(Rc<Vec<(Rc<str>, Json)>>),
}

impl Json {
    pub fn object(entries: &[(&str, Json)]) -> Self {
        Self::Object(Rc::new(entries.iter().map(|(key, value)| ((*key).into(), value.clone())).collect()))
    }

    /// A matrix, as an array of its rows.
    pub fn rows(rows: &[Vec<f64>]) -> Self {
        rows.iter().map(|row| Self::from(&row[..])).collect()
    }

    /// The value under `key`. A `null` counts as absent.
    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|(name, _)| **name == *key).map(|(_, value)| value).filter(|value| !value.is_null())
    }

    /// The items of an array; none for anything else.
    pub fn items(&self) -> &[Self] {
        if let Self::Array(items) = self { items } else { &[] }
    }

    /// The entries of an object; none for anything else.
    pub fn entries(&self) -> &[(Rc<str>, Self)] {
        if let Self::Object(entries) = self { entries } else { &[] }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The number, if this is a finite one.
    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Self::Number(x) if x.is_finite() => Some(x),
            _ => None,
        }
    }

    /// The number, if it is whole and not negative. One too large for `usize` saturates.
    pub fn as_usize(&self) -> Option<usize> {
        self.as_f64().filter(|x| *x >= 0.0 && x.fract() == 0.0).map(|x| x as usize)
    }

    /// The numbers, if this is an array of finite ones.
    pub fn as_numbers(&self) -> Option<Vec<f64>> {
        let Self::Array(items) = self else { return None };
        items.iter().map(Self::as_f64).collect()
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Number(a), Self::Number(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::Array(a), Self::Array(b)) => Rc::ptr_eq(a, b) || a == b,
            (Self::Object(a), Self::Object(b)) => Rc::ptr_eq(a, b) || a == b,
            _ => false,
        }
    }
}

impl From<f64> for Json {
    fn from(x: f64) -> Self {
        Self::Number(x)
    }
}

impl From<usize> for Json {
    fn from(n: usize) -> Self {
        Self::Number(n as f64)
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&[f64]> for Json {
    fn from(numbers: &[f64]) -> Self {
        numbers.iter().map(|&x| Self::Number(x)).collect()
    }
}

impl From<Vec<Json>> for Json {
    fn from(items: Vec<Self>) -> Self {
        Self::Array(Rc::new(items))
    }
}

/// A name in both languages.
impl From<&bayes_text::Message> for Json {
    fn from(message: &bayes_text::Message) -> Self {
        Self::object(&[("en", message.en.into()), ("zh", message.zh.into())])
    }
}

impl FromIterator<Json> for Json {
    fn from_iter<I: IntoIterator<Item = Self>>(items: I) -> Self {
        items.into_iter().collect::<Vec<_>>().into()
    }
}
