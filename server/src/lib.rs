//! The Parlor server.

pub mod catalogue;
pub mod cli;
pub mod english;
pub mod referee;
