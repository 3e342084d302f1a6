//! Figures as scenes, drawn to a canvas or to SVG.
