//! The scenario format: checking, edits, links and results.
