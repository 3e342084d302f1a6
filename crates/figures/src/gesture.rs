//! What passes between a view and the page: gestures in, and a summary of the picture out.

use bayes_scenario::Json;
use serde::{Serialize, Serializer};

use crate::scene::{Handle, Scene, Symbol, Travel};

/// Something the reader does to a view. Positions and distances are in its CSS pixels, with y running down.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Gesture {
    /// Brings a handle's centre to a point. The axes stay still from then until `release`.
    Drag {
        handle: String,
        x: f64,
        y: f64,
    },
    /// Moves a handle by a key press: this far, or as much further as it takes to change something.
    Nudge {
        handle: String,
        dx: f64,
        dy: f64,
    },
    /// Moves the picture.
    Pan {
        dx: f64,
        dy: f64,
    },
    /// Magnifies the picture about a point.
    Zoom {
        factor: f64,
        x: f64,
        y: f64,
    },
    /// Goes back to axes that fit the classes.
    Fit,
    Release,
}

impl Gesture {
    /// The gesture, if `json` is one and its numbers are finite.
    pub fn from_json(json: &Json) -> Option<Self> {
        let number = |key| json.get(key)?.as_f64();
        let handle = || json.get("handle")?.as_str().map(String::from);
        Some(match json.get("type")?.as_str()? {
            "drag" => Self::Drag { handle: handle()?, x: number("x")?, y: number("y")? },
            "nudge" => Self::Nudge { handle: handle()?, dx: number("dx")?, dy: number("dy")? },
            "pan" => Self::Pan { dx: number("dx")?, dy: number("dy")? },
            "zoom" => Self::Zoom { factor: number("factor")?, x: number("x")?, y: number("y")? },
            "fit" => Self::Fit,
            "release" => Self::Release,
            _ => return None,
        })
    }
}

/// The parts of a scene that the page shows as DOM.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Drawn {
    pub title: String,
    /// What the picture shows, with its numbers, for those who cannot see it.
    pub description: String,
    /// A key to the marks.
    pub caption: String,
    /// Whether a result is missing from the picture because it is still being worked out.
    pub pending: bool,
    /// Whether the view takes `pan`, `zoom` and `fit`.
    pub pannable: bool,
    pub handles: Vec<DrawnHandle>,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct DrawnHandle {
    pub id: String,
    pub label: String,
    pub value: String,
    pub x: f64,
    pub y: f64,
    pub axis: Travel,
    /// SVG path data for the view box `-10 -10 20 20`.
    #[cfg_attr(feature = "types", ts(type = "string"))]
    shape: Icon,
    pub colour: String,
}

/// Its path is written only for a handle that has changed.
#[derive(PartialEq)]
struct Icon(Symbol);

impl Serialize for Icon {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.shape.icon(self.0.radius))
    }
}

impl From<Scene> for Drawn {
    fn from(Scene { title, description, caption, pending, pannable, handles, .. }: Scene) -> Self {
        let drawn = |Handle { id, label, value, at: [x, y], travel: axis, symbol, .. }| DrawnHandle {
            id,
            label,
            value,
            x,
            y,
            axis,
            shape: Icon(symbol),
            colour: symbol.colour.css(),
        };
        Self { title, description, caption, pending, pannable, handles: handles.into_iter().map(drawn).collect() }
    }
}
