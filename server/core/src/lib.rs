//! The [`lobby`] and the [`room`]s, as state machines with `handle(input, now) -> effects`.
//!
//! They do no I/O and read no clock, so tests run them with no runtime. [`mail`] lists their
//! inputs, and [`effects`] their outputs.

pub mod access;
pub mod activity;
pub mod connection;
pub mod effects;
pub mod evening;
pub mod feed;
pub mod interrupted;
pub mod journal;
pub mod lobby;
pub mod mail;
pub mod owner;
pub mod room;
pub mod snapshot;
pub mod time;
pub mod views;
