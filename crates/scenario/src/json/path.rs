//! Paths such as `classes[1].likelihood.cov[0][1]`, which name a field in edits and in faults alike.

use std::rc::Rc;

use super::Json;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

pub(crate) fn steps(path: &str) -> Vec<Step<'_>> {
    let parts = path.split(['.', '[']).filter(|part| !part.is_empty());
    parts.map(|part| part.strip_suffix(']').and_then(|n| n.parse().ok()).map_or(Step::Key(part), Step::Index)).collect()
}

/// The path of an item of the array at `path`.
pub(crate) fn indexed(path: &str, index: usize) -> String {
    [path, "[", &index.to_string(), "]"].concat()
}

impl Json {
    /// The value at a path; `null` where there is none.
    pub fn at(&self, path: &str) -> &Self {
        let found = steps(path).into_iter().try_fold(self, |json, step| match step {
            Step::Key(key) => json.get(key),
            Step::Index(index) => json.items().get(index),
        });
        found.unwrap_or(&Self::Null)
    }

    /// Writes at a path, making the objects that lead there. A `null` removes its key from an object.
    ///
    /// Returns whether the path could be followed: an array does not grow.
    pub fn set(&mut self, path: &str, value: Self) -> bool {
        let steps = steps(path);
        steps.len() <= crate::limits::DEPTH && self.set_along(&steps, value)
    }

    fn set_along(&mut self, steps: &[Step], value: Self) -> bool {
        match (steps, self) {
            ([], slot) => *slot = value,
            ([Step::Index(index), rest @ ..], Self::Array(items)) => {
                return Rc::make_mut(items).get_mut(*index).is_some_and(|item| item.set_along(rest, value));
            }
            ([Step::Key(key)], Self::Object(entries)) if value.is_null() => {
                Rc::make_mut(entries).retain(|(name, _)| **name != **key);
            }
            ([Step::Key(key), rest @ ..], Self::Object(entries)) => {
                let entries = Rc::make_mut(entries);
                let at = entries.iter().position(|(name, _)| **name == **key).unwrap_or(entries.len());
                if at == entries.len() {
                    entries.push(((*key).into(), Self::Null));
                }
                return entries[at].1.set_along(rest, value);
            }
            ([Step::Key(_), ..], slot @ Self::Null) => {
                *slot = Self::object(&[]);
                return slot.set_along(steps, value);
            }
            _ => return false,
        }
        true
    }
}
