//! Lists whose unchanged items cross to JavaScript only once.
//!
//! A drag changes one or two of a hundred fields and handles. The others come back as the very objects that they were
//! the last time, which also tells the page that it need not render them.

use std::cell::RefCell;

use bayes_scenario::{Block, Form};
use js_sys::{Array, Reflect};
use serde::Serialize;
use wasm_bindgen::JsValue;

use crate::convert::to_js;

/// The items that crossed last, each with its JavaScript value.
pub struct Recent<T>(Vec<(T, JsValue)>);

impl<T: PartialEq + Serialize> Recent<T> {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Sets `owner[key]` to the items. They are compared with those that were last at `first` and after.
    pub fn attach(&mut self, owner: &JsValue, key: &str, items: Vec<T>, first: usize) {
        let list = Array::new();
        for (item, at) in items.into_iter().zip(first..) {
            if self.0.get(at).is_none_or(|known| known.0 != item) {
                let value = to_js(&item);
                match self.0.get_mut(at) {
                    Some(known) => *known = (item, value),
                    None => self.0.push((item, value)),
                }
            }
            list.push(&self.0[at].1);
        }
        // Setting a property of a new object cannot fail.
        let _ = Reflect::set(owner, &key.into(), &list);
    }
}

thread_local! {
    /// Only one element is dragged at a time, so all share this.
    static BLOCKS: RefCell<Recent<Block>> = const { RefCell::new(Recent::new()) };
}

/// The groups of a form.
pub fn groups(form: Form) -> Array {
    let (groups, mut first) = (Array::new(), 0);
    for mut group in form.groups {
        let blocks = std::mem::take(&mut group.blocks);
        let (value, count) = (to_js(&group), blocks.len());
        BLOCKS.with_borrow_mut(|recent| recent.attach(&value, "blocks", blocks, first));
        groups.push(&value);
        first += count;
    }
    groups
}
