//! The two conversions between `f64` and decimal digits that everything else builds on.
//!
//! In WebAssembly they are JavaScript's, which give the same results and spare the download the standard library's
//! tables of powers.

pub use platform::{read, shortest};

#[cfg(target_arch = "wasm32")]
mod platform {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = parseFloat)]
        pub fn read(numeral: &str) -> f64;

        #[wasm_bindgen(js_namespace = ["Number", "prototype", "toExponential"], js_name = call)]
        pub fn shortest(x: f64) -> String;
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    /// The number nearest to a well-formed numeral such as `1.5e-3`.
    pub fn read(numeral: &str) -> f64 {
        numeral.parse().unwrap_or(f64::NAN)
    }

    /// The shortest numeral in exponent form that reads back as `x`.
    pub fn shortest(x: f64) -> String {
        format!("{x:e}")
    }
}
