//! What Parlor's server and app have in common. There is no I/O here, and it builds for wasm32.
//!
//! - [`protocol`]: every message on the socket.
//! - [`console`]: every message of the operator's console, none of which is in the players' app.
//! - [`game`]: the contract between a room and a game's rules.
//! - [`mirror`]: a client's copy of what the server has told it.
//! - [`wording`]: turns codes into sentences.

#[cfg(feature = "protocol")]
pub mod chat;
#[cfg(feature = "protocol")]
pub mod console;
pub mod game;
#[cfg(feature = "protocol")]
pub mod ids;
#[cfg(feature = "protocol")]
pub mod limits;
pub mod look;
#[cfg(feature = "protocol")]
pub mod mirror;
#[cfg(feature = "protocol")]
pub mod name;
#[cfg(feature = "protocol")]
pub mod password;
#[cfg(feature = "protocol")]
pub mod picture;
#[cfg(feature = "protocol")]
pub mod protocol;
#[cfg(feature = "protocol")]
pub mod question;
#[cfg(feature = "protocol")]
pub mod wording;
