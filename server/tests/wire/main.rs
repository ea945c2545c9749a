//! The real binary, over real sockets on loopback.

#![allow(clippy::unwrap_used)]

mod accounts;
mod bad_input;
mod client;
mod history;
mod library;
mod play;
mod process;
mod returning;
#[path = "../packages/sample.rs"]
#[expect(dead_code, reason = "the package tests use the rest")]
mod sample;
mod starting;
