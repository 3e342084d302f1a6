//! The kinds of exercise, a file for each chapter.

mod error;
mod evidence;
mod gaussian;
mod learning;
mod minimax;
mod risk;
mod roc;

use bayes_text::Lang;

use super::{dice::Dice, draft::Draft};

/// Draws an exercise, or nothing if this draw is to be thrown away.
type Kind = fn(&mut Dice, Lang) -> Option<Draft>;

pub const ALL: [&[Kind]; 7] =
    [evidence::KINDS, error::KINDS, gaussian::KINDS, risk::KINDS, roc::KINDS, minimax::KINDS, learning::KINDS];

/// What every chapter's file uses.
mod prelude {
    pub use bayes_scenario::Family;
    pub use bayes_text::Lang;

    pub(super) use super::Kind;
    pub use crate::{
        practice::{dice::Dice, draft::Draft, marking::Answer, messages::*, setting::*},
        solution::sections::*,
    };
}
