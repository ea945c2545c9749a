//! The real binary, over real sockets on loopback.

#![allow(clippy::unwrap_used)]

mod accounts;
mod admission;
mod backup;
mod bad_input;
mod bench;
mod console;
#[cfg(unix)]
mod data_folder;
mod decks;
#[cfg(unix)]
mod disk_shares;
mod evening;
mod history;
#[cfg(target_os = "linux")]
mod javascript;
mod library;
mod monitoring;
#[cfg(unix)]
mod move_log;
mod old_data;
mod packs;
mod pictures;
mod play;
mod postgres;
mod question_check;
mod report;
mod results;
mod returning;
mod sets;
mod settings;
mod starting;
mod store;
mod tls;
mod web;
