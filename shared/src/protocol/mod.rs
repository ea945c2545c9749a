//! Every message on the socket at `/ws`. `docs/protocol.md` tells how they fit together.
//!
//! A client sends [`ClientMessage`]s and gets [`ServerMessage`]s, one to a JSON text frame. Every
//! enum is written serde's usual way: `"leave_room"`, or `{"join_room": {"code": "BCDFGH"}}`.

mod catalogue;
mod client;
mod decks;
mod evening;
mod feed;
mod games;
mod history;
mod hosting;
mod lobby;
mod notice;
mod package_error;
mod play;
mod policy;
mod reading;
mod redact;
mod refusal;
mod report;
mod room;
mod server;
mod set_error;
mod sets;
mod settings;

pub use catalogue::*;
pub use client::*;
pub use decks::*;
pub use evening::*;
pub use feed::*;
pub use games::*;
pub use history::*;
pub use hosting::*;
pub use lobby::*;
pub use notice::*;
pub use package_error::*;
pub use play::*;
pub use policy::*;
pub use reading::*;
pub use redact::*;
pub use refusal::*;
pub use report::*;
pub use room::*;
pub use server::*;
pub use set_error::*;
pub use sets::*;
pub use settings::*;

/// The version that [`Request::Hello`] carries.
pub const VERSION: u32 = 1;
