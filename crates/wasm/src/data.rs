//! The `data` exports.
