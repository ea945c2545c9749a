//! Compiles a crate of the workspace to WebAssembly with a second cargo.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, ensure};

use crate::Folders;

const TARGET: &str = "wasm32-unknown-unknown";

/// Builds the package in a profile other than `dev`, and returns the path of `STEM.wasm`.
pub fn compile(
    folders: &Folders,
    package: &str,
    profile: &str,
    stem: &str,
) -> anyhow::Result<PathBuf> {
    ensure_target()?;
    let target_dir = target_dir(folders);
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .current_dir(&folders.workspace)
        .args(["build", "--locked", "--package", package, "--target", TARGET, "--profile", profile])
        .arg("--target-dir")
        .arg(&target_dir);
    // These are meant for the outer build: the host's flags, and clippy in place of rustc.
    for inherited in ["CARGO_ENCODED_RUSTFLAGS", "RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER"] {
        cargo.env_remove(inherited);
    }
    ensure!(cargo.status().context("cannot run cargo")?.success(), "{package} did not compile");
    Ok(target_dir.join(TARGET).join(profile).join(format!("{stem}.wasm")))
}

/// A folder of its own, since the outer cargo holds the lock on its. It lies beside the profiles'
/// folders, so that builds, checks and tests share one.
fn target_dir(folders: &Folders) -> PathBuf {
    let build = folders.out.ancestors().find(|folder| folder.ends_with("build"));
    build.and_then(|build| build.parent()?.parent()).unwrap_or(&folders.out).join("app")
}

fn ensure_target() -> anyhow::Result<()> {
    let rustc = env::var("RUSTC")?;
    let installed = || {
        let asked =
            Command::new(&rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
        asked.is_ok_and(|out| PathBuf::from(String::from_utf8_lossy(&out.stdout).trim()).is_dir())
    };
    if !installed() {
        // Whether it worked is checked below, whatever the reason that it did not.
        let _ = Command::new("rustup").args(["target", "add", TARGET]).status();
    }
    ensure!(installed(), "Parlor needs Rust's WebAssembly target. Run: rustup target add {TARGET}");
    Ok(())
}
