//! Three real nodes on a real PostgreSQL and NATS, on loopback.
//!
//! The trials have one round each. With `PARLOR_TRIALS=full` they have the 20 that
//! `docs/cluster.md` gives figures for. They print times, and assert none.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

#[path = "../wire/client.rs"]
#[expect(dead_code, reason = "the wire tests use the rest")]
mod client;
mod console;
mod crowd;
mod database;
mod doctored;
mod ledger;
mod line;
mod lobby;
mod nats;
mod outages;
mod player;
#[path = "../wire/process.rs"]
#[expect(dead_code, reason = "the wire tests use the rest")]
mod process;
mod rig;
#[path = "../packages/sample.rs"]
#[expect(dead_code, reason = "the package tests use the rest")]
mod sample;
mod transport;
mod trials;
mod waiting;
