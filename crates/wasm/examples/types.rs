//! Writes `types.ts` and `scenario.schema.json` into the folder that is the first argument.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or_else(|| io::Error::other("name the folder to write to"))?);
    let types = [
        "// Generated from the Rust types by `cargo xtask build`.\n\n".into(),
        bayes_scenario::types::declarations(),
        bayes_figures::declarations(),
        bayes_data::declarations(),
        bayes_lesson::declarations(),
    ];
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("types.ts"), types.concat())?;
    fs::write(folder.join("scenario.schema.json"), bayes_scenario::types::schema())
}
