//! What an operator sets and watches, and the limits that keep a server running.

pub(crate) mod clock;
pub(crate) mod health;
pub mod lan;
pub mod log;
pub(crate) mod metrics;
pub(crate) mod port;
pub(crate) mod quota;
pub(crate) mod rate;
pub mod settings;
pub(crate) mod threads;
