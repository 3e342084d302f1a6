//! The `live` exports.
