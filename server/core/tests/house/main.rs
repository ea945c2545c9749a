//! The lobby and its rooms together, as state machines: no runtime, no sockets, no clock.

#![allow(clippy::unwrap_used)]

mod absence;
mod acting;
mod bots;
mod crowds;
mod decks;
mod documents;
mod entering;
mod halls;
mod invitations;
mod latecomers;
mod lists;
mod marking;
mod matches;
mod moderating;
mod operating;
mod own_sets;
mod pausing;
mod policy;
mod presenter_view;
mod presenting;
mod quick_match;
mod reclaiming;
mod results;
mod resuming;
mod rooms;
mod saving;
mod secrets;
mod skipping;
mod standings;
mod stored_rooms;
mod takeover;
mod turns;
mod uploaded;
mod watching;
mod world;
