//! The lobby and its rooms together, as state machines: no runtime, no sockets, no clock.

#![allow(clippy::unwrap_used)]

mod absence;
mod acting;
mod crowds;
mod disk;
mod documents;
mod entering;
mod invitations;
mod lists;
mod matches;
mod operating;
mod policy;
mod resuming;
mod rooms;
mod saving;
mod secrets;
mod uploaded;
mod world;
