//! Changes to a scenario. The page and the figures send edits; they never rewrite the document themselves.

use serde::Serialize;

use crate::Json;

/// One change. A path names a field as a fault does: `classes[1].likelihood.mean[0]`.
///
/// A path may lead into a default that the document leaves out (`loss[1][0]`, `classes[0].prior`, `x[1]`,
/// `features[0].name`), which is then written out first.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Edit {
    /// Writes a value and nothing else. `null` removes a key, and the empty path is the whole document.
    Set {
        path: String,
        #[cfg_attr(feature = "types", ts(type = "unknown"))]
        value: Json,
    },
    /// What the reader typed into a field: a name, or a number as `parse_number` reads it.
    ///
    /// Priors, `categorical` probabilities and mixture weights keep their sum by changing the entries after this one
    /// first, so a row typed from left to right comes out as typed. Other numbers behave as in `Slide`.
    Typed { path: String, text: String },
    /// A number from a slider or a handle.
    ///
    /// Priors, `categorical` probabilities and mixture weights keep their sum by scaling all the other entries. An
    /// entry of a covariance is mirrored, and honours `display.lock`.
    Slide { path: String, value: f64 },
    /// A whole covariance for the Gaussian at `path` (`classes[0].likelihood`), honouring `display.lock`. Under the
    /// `spherical` lock, σ² is the mean of the diagonal.
    Covariance { path: String, cov: Vec<Vec<f64>> },
    /// The cost of the first action that rejects, whatever the class. One is added if there is none.
    RejectCost { value: f64 },
    /// Adds to `classes`, `actions`, `features`, `features[0].values`, `rule.cuts`, a mixture's `components` or the
    /// `classes` of an action (`actions[2].classes[0]` adds class 0), or switches on `truth` or `samples`.
    Add { path: String },
    /// Removes what `Add` adds, such as `classes[1]`. Whatever referred to it follows along.
    Remove { path: String },
    /// Picks the kind of observation (`space`), a family (the path of a likelihood), `sd` or `variance` (that path and
    /// `.spread`), the `rule` or the `display.lock`.
    Choose { path: String, option: String },
}
