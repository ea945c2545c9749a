//! The rooms that this device's players are in. The list outlives a tab, so that a guest who
//! closed theirs can be offered their seat.
//!
//! A line holds the server, a name, a guest's key and a room's code, with spaces between them.

use parlor_shared::ids::RoomCode;
use parlor_shared::password::Secret;
use parlor_shared::protocol::Identity;

use super::address;
use super::preference::SEATS;

/// A tab that is closed for good leaves its line behind, so only the latest are kept.
const KEPT: usize = 16;

/// Notes the player's room, or that they have none. Returns the room that was noted before.
pub fn note(me: &Identity, room: Option<&RoomCode>) -> Option<RoomCode> {
    let key = me.key.as_ref().map_or("", Secret::reveal);
    let owner = format!("{} {} {key} ", address::base(), me.name);
    let stored = SEATS.get().unwrap_or_default();
    let mut lines = room.map(|code| format!("{owner}{code}\n")).unwrap_or_default();
    let mut before = None;
    for line in stored.split_inclusive('\n').take(KEPT) {
        match line.strip_prefix(&owner) {
            Some(code) => before = Some(RoomCode::from(code.to_owned())),
            None => lines += line,
        }
    }
    SEATS.set((!lines.is_empty()).then_some(&lines));
    before
}

/// The name and key of each guest who was last in this room.
pub fn guests_in(room: &RoomCode) -> Vec<(String, Secret)> {
    let (server, room) = (address::base() + " ", format!(" {room}\n"));
    let guest = |line: &str| {
        let (name, key) = line.strip_prefix(&server)?.strip_suffix(&room)?.split_once(' ')?;
        (!key.is_empty()).then(|| (name.to_owned(), Secret::new(key)))
    };
    SEATS.get().unwrap_or_default().split_inclusive('\n').filter_map(guest).collect()
}
