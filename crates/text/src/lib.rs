//! Messages in English and Chinese, and numbers as people read and type them.

mod message;

pub use message::{Lang, Message};
