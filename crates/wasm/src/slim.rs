//! Smaller stand-ins for parts of the standard library, in the module that every embedded figure waits for.

use std::fmt;

use bayes_text::Decimal;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// plotters-canvas writes opacities and font sizes with `{}`, which would link 6 kB of float formatting.
/// `www/build/optimise.mjs` makes `f64`'s `Display` call this instead.
#[unsafe(no_mangle)]
fn display_f64(x: &f64, formatter: &mut fmt::Formatter) -> fmt::Result {
    formatter.write_str(&Decimal::new(*x).ascii())
}

/// The linker prefers these to the toolchain's own, which take 5 kB. `exp` and `log` stay, as the time is spent in them.
macro_rules! from_the_browser {
    ($($name:ident($($argument:ident),+)),+) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: f64),+) -> f64 {
            js_sys::Math::$name($($argument),+)
        }
    )+};
}

from_the_browser!(sin(x), cos(x), atan(x), atan2(y, x), expm1(x), log1p(x), log10(x), pow(x, y));
