//! Links a release for Linux so that less of its file is resident.

use std::env;
use std::process::Command;

use crate::Folders;

const SCRIPT: &str = "server/build/seldom.ld";
/// The first to read packed relocations.
const GLIBC: (u32, u32) = (2, 36);

pub fn save_memory(folders: &Folders) {
    let is = |name, value| env::var(name).is_ok_and(|it| it == value);
    // Flags could name a linker that cannot read the script.
    let has_no_flags = is("CARGO_ENCODED_RUSTFLAGS", "");
    if !(is("CARGO_CFG_TARGET_OS", "linux") && is("PROFILE", "release") && has_no_flags) {
        return;
    }
    folders.watch(&[SCRIPT]);
    println!("cargo::rustc-link-arg-bins=-T{}", folders.workspace.join(SCRIPT).display());
    // The loader reads all relocations, which unpacked are over a megabyte.
    if env::var("HOST") == env::var("TARGET") && own_glibc().is_some_and(|it| it >= GLIBC) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn own_glibc() -> Option<(u32, u32)> {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout;
    let version = str::from_utf8(&answer).ok()?.trim().strip_prefix("glibc ")?;
    let mut numbers = version.split('.').map(str::parse);
    Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
}
