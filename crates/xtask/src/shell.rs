//! Running other programs. The working directory is the repository's root throughout.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub fn root() -> PathBuf {
    let manifest = env::var_os("CARGO_MANIFEST_DIR").map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    manifest.ancestors().nth(2).expect("xtask lives in crates/xtask").to_owned()
}

/// Where Cargo builds, and where tools that are not on the machine are installed.
pub fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// A command from a line of words. No shell is involved, so words with blanks go through `Command::arg`.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let program = words.next().unwrap_or_default();
    let mut command = Command::new(if cfg!(windows) && program == "npm" { "npm.cmd" } else { program });
    command.args(words).env("CARGO_TARGET_DIR", target());
    command
}

pub fn node(line: &str) -> Command {
    command(&format!("node {line}"))
}

/// A program from the project's npm packages.
pub fn npm_tool(line: &str) -> Command {
    command(&format!("npm exec --no -- {line}"))
}

pub fn run(command: &mut Command) -> Outcome {
    let program = command.get_program().to_string_lossy().into_owned();
    let status = command.status().map_err(|error| format!("cannot start {program}: {error}. Is it installed?"))?;
    if status.success() {
        return Ok(());
    }
    let arguments: Vec<_> = command.get_args().map(|argument| argument.to_string_lossy()).collect();
    Err(format!("`{program} {}` failed ({status})", arguments.join(" ")).into())
}

/// What a command prints, if it starts and succeeds.
pub fn answer(command: &mut Command) -> Option<String> {
    let output = command.stderr(Stdio::null()).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

/// The folders on `PATH`, in order.
pub fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

pub fn program_in(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// Carries on past failed steps, so that one run shows everything that is wrong.
#[derive(Default)]
pub struct Failures(Vec<String>);

impl Failures {
    pub fn note(&mut self, step: &str, outcome: Outcome) {
        if let Err(error) = outcome {
            self.0.push(format!("{step}: {error}"));
        }
    }

    pub fn outcome(self) -> Outcome {
        if self.0.is_empty() { Ok(()) } else { Err(self.0.join("\n       ").into()) }
    }
}
