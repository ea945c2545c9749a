//! The lobby and its rooms together, as state machines: no runtime, no sockets, no clock.

#![allow(clippy::unwrap_used)]

mod crowds;
mod entering;
mod invitations;
mod lists;
mod matches;
mod rooms;
mod secrets;
mod world;
