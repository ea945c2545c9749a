//! Compiles a crate of the workspace to WebAssembly with a second cargo.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, ensure};

use crate::Folders;
use crate::compile::{TARGET, ensure_target};

/// Builds the package's binary in a profile other than `dev`, and returns its path. `flags` are for
/// rustc, and for that binary alone.
pub fn compile(
    folders: &Folders,
    package: &str,
    profile: &str,
    flags: &[&str],
) -> anyhow::Result<PathBuf> {
    let mut cargo = cargo(folders)?;
    cargo.args(["rustc", "--locked", "--package", package, "--bin", package]);
    cargo.args(["--target", TARGET, "--profile", profile, "--"]).args(flags);
    ensure!(cargo.status().context("cannot run cargo")?.success(), "{package} did not compile");
    Ok(target_dir(folders).join(TARGET).join(profile).join(format!("{package}.wasm")))
}

/// A cargo that can build for WebAssembly while the outer one is running.
pub fn cargo(folders: &Folders) -> anyhow::Result<Command> {
    ensure_target(&folders.workspace)?;
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.current_dir(&folders.workspace).env("CARGO_TARGET_DIR", target_dir(folders));
    // These are meant for the outer build: the host's flags, and clippy in place of rustc.
    for inherited in ["CARGO_ENCODED_RUSTFLAGS", "RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER"] {
        cargo.env_remove(inherited);
    }
    Ok(cargo)
}

/// A folder of its own, since the outer cargo holds the lock on its. It lies beside the profiles'
/// folders, so that builds, checks and tests share one.
fn target_dir(folders: &Folders) -> PathBuf {
    let build = folders.out.ancestors().find(|folder| folder.ends_with("build"));
    build.and_then(|build| build.parent()?.parent()).unwrap_or(&folders.out).join("app")
}
