//! Worked solutions and practice exercises.
