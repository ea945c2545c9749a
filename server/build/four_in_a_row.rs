//! Compiles the rules of Four in a Row, the way `parlor game pack` compiles any game's.

use std::fs;

use crate::{Folders, compile, wasm};

pub fn build(folders: &Folders) -> anyhow::Result<()> {
    folders.watch(&["Cargo.lock", "games/four-in-a-row", "games/sdk", "shared/src/game"]);
    // The server embeds these for `parlor game new`.
    folders.watch(&["games/starter"]);
    let dir = folders.workspace.join("games/four-in-a-row");
    let rules = compile::rules(wasm::cargo(folders)?, &dir)?;
    Ok(fs::write(folders.out.join("four-in-a-row.wasm"), rules)?)
}
