//! The real binary, over real sockets on loopback.

#![allow(clippy::unwrap_used)]

mod accounts;
mod bad_input;
mod client;
mod play;
mod process;
mod starting;
