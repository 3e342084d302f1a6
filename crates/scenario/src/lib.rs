//! The scenario format: checking, edits, links and results.

mod check;
mod display;
mod edit;
mod family;
mod form;
mod json;
pub mod limits;
pub mod messages;
mod names;
mod readout;
mod samples;
mod scenario;
mod study;
mod typical;

pub use check::{fault_of, observation_json};
pub use display::{Display, Lock};
pub use edit::Edit;
pub use family::{Family, Spread};
pub use form::{Block, Choice, Control, Form, Group, Heading, Row, Slider, Widget};
pub use json::Json;
pub use readout::{BoundaryText, ConfusionCell, ConfusionTable, Readout, Stat};
pub use samples::Samples;
pub use scenario::{Scenario, dimension};
pub use study::{Depends, Evaluation, Study};
