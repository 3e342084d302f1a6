//! The `lesson` exports.
