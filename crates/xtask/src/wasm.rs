//! One WebAssembly module: `bayes-wasm` with one feature, its JavaScript glue, and for a release Binaryen.

use crate::setup::WASM_TARGET;
use crate::shell::{Outcome, command, node, program_in, root, run, target};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The features of `bayes-wasm`, each of which is built alone into `www/generated/NAME/`.
pub const MODULES: [&str; 4] = ["live", "links", "api", "data"];

/// Whether an embedded figure waits for the module, so that its size matters more than its speed.
fn is_small(module: &str) -> bool {
    matches!(module, "live" | "links")
}

const OPTIMISER: &str = "www/build/optimise.mjs";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Quick,
    Release,
}

pub fn build(module: &str, profile: Profile, tools: &Path) -> Outcome {
    let compiled = compile(module, profile)?;
    let folder = Path::new("www/generated").join(module);
    // Binding and optimising take far longer than a Cargo run with nothing to do, so their input is remembered.
    let bound = folder.join("input.hash");
    let hash = hash_of(&[&compiled, &env::current_exe()?, Path::new(OPTIMISER)])?;
    if fs::read_to_string(&bound).is_ok_and(|last| last == hash) {
        return Ok(());
    }
    fs::create_dir_all(&folder)?;
    fs::write(&bound, "")?;
    bind(&compiled, &folder, tools)?;
    if profile == Profile::Release {
        let goal = if is_small(module) { "small" } else { "fast" };
        run(node(OPTIMISER).arg(goal).arg(folder.join("bayes_bg.wasm")))?;
    }
    Ok(fs::write(bound, hash)?)
}

fn compile(module: &str, profile: Profile) -> Outcome<PathBuf> {
    // With the cdylib alone, and no rlib beside it, Cargo can optimise across crates.
    let mut cargo = command("cargo rustc --package bayes-wasm --lib --crate-type cdylib --no-default-features");
    // Either variable would replace the flags in .cargo/config.toml, and with them simd128.
    cargo.args(["--target", WASM_TARGET, "--features", module]).env_remove("RUSTFLAGS");
    cargo.env_remove("CARGO_ENCODED_RUSTFLAGS");
    let (name, folder) = match profile {
        Profile::Quick => ("dev", "debug"),
        Profile::Release if is_small(module) => ("wasm-small", "wasm-small"),
        Profile::Release => ("wasm", "wasm"),
    };
    if profile == Profile::Release {
        cargo.args(["--config", &without_machine_paths()]);
    }
    run(cargo.args(["--profile", name]))?;
    Ok(target().join(WASM_TARGET).join(folder).join("bayes_wasm.wasm"))
}

/// Panic messages name source files. This setting cuts off the folders that belong to the building machine.
fn without_machine_paths() -> String {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.iter().flat_map(|home| fs::read_dir(home.join("registry/src"))).flatten().flatten();
    // The last prefix that matches is the one removed, so the longer ones come later.
    let prefixes = [root()].into_iter().chain(cargo_home.clone()).chain(registries.map(|entry| entry.path()));
    let flags: Vec<String> = prefixes.map(|prefix| format!("--remap-path-prefix={}=", prefix.display())).collect();
    format!("target.{WASM_TARGET}.rustflags={flags:?}")
}

fn bind(compiled: &Path, folder: &Path, tools: &Path) -> Outcome {
    let mut bindgen = Command::new(program_in(tools, "wasm-bindgen"));
    bindgen.args(["--target", "web", "--out-name", "bayes", "--omit-default-module-path"]);
    // A trap leaves an instance unusable; `__wbg_reset_state` lets the page start a new one.
    bindgen.arg("--experimental-reset-state-function");
    run(bindgen.arg("--out-dir").arg(folder).arg(compiled))?;
    // It declares the raw exports, and would hide what www/imports.d.ts says an imported wasm file is.
    Ok(fs::remove_file(folder.join("bayes_bg.wasm.d.ts"))?)
}

fn hash_of(files: &[&Path]) -> Outcome<String> {
    use std::hash::{DefaultHasher, Hasher};
    let mut hasher = DefaultHasher::new();
    for file in files {
        hasher.write(&fs::read(file)?);
    }
    Ok(format!("{:016x}", hasher.finish()))
}
