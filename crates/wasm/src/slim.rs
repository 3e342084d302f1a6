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
