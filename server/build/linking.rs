//! Links a release for Linux so that less of its file is resident.
//!
//! Linux maps a program 64 KiB at a time, so one function that runs makes all its neighbours
//! resident. Keeping those that run together also spares a move many misses in the processor's caches.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use crate::Folders;

const SCRIPT: &str = "server/build/order.ld";
/// The first to read packed relocations.
const GLIBC: (u32, u32) = (2, 36);

pub fn save_memory(folders: &Folders) {
    let is = |name, value| env::var(name).is_ok_and(|it| it == value);
    if !(is("CARGO_CFG_TARGET_OS", "linux") && is("PROFILE", "release")) {
        return;
    }
    folders.watch(&[SCRIPT]);
    let mut args = vec![format!("-T{}", folders.workspace.join(SCRIPT).display())];
    // The loader reads all relocations, which unpacked are over a megabyte.
    if env::var("HOST") == env::var("TARGET") && own_glibc().is_some_and(|it| it >= GLIBC) {
        args.push("-Wl,-z,pack-relative-relocs".into());
    }
    for arg in args.iter().filter(|arg| linker_takes(arg).unwrap_or(false)) {
        println!("cargo::rustc-link-arg-bins={arg}");
    }
}

/// Neither gold nor mold reads such a script, and there is no telling which linker is in use.
fn linker_takes(arg: &str) -> anyhow::Result<bool> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("empty.rs"), "fn main() {}")?;
    let mut rustc = Command::new(env::var("RUSTC")?);
    rustc.current_dir(out).args(["empty.rs", "--target", &env::var("TARGET")?]);
    rustc.args(env::var("CARGO_ENCODED_RUSTFLAGS")?.split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    Ok(rustc.arg(format!("-Clink-arg={arg}")).output()?.status.success())
}

fn own_glibc() -> Option<(u32, u32)> {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    let version = str::from_utf8(&answer).ok()?.trim().strip_prefix("glibc ")?;
    let mut numbers = version.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}
