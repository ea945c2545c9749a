//! The Parlor server.

pub mod catalogue;
pub mod cli;
pub mod english;
pub mod package;
pub mod printable;
pub mod questions;
pub mod referee;
pub mod sandbox;
pub mod script;
