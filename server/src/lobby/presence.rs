//! Entering and leaving the server.

use std::collections::BTreeMap;

use parlor_shared::ids::PlayerId;
use parlor_shared::protocol::{Notice, Refusal, ServerMessage, SignOutReason};

use super::{Lobby, Place, Player};
use crate::activity::Activity;
use crate::effects::Effect;
use crate::mail::{Caller, ConnectionId, Entrant, ToPlayer, ToRoom};

impl Lobby {
    pub(super) fn enter(&mut self, caller: Caller, entrant: Entrant, take_over: bool) {
        let Caller { connection, request } = caller;
        let result = self
            .make_way(connection, &entrant, take_over)
            .map(|()| (self.add_player(connection, &entrant), entrant.name));
        self.out.push(Effect::Player(connection, ToPlayer::Entry { request, result }));
    }

    /// Frees the entrant's name, if they have the better right to it.
    fn make_way(
        &mut self,
        connection: ConnectionId,
        entrant: &Entrant,
        take_over: bool,
    ) -> Result<(), Refusal> {
        if self.by_connection.contains_key(&connection) {
            return Err(Refusal::AlreadyEntered);
        }
        let Some(holder) = self.by_name.get(&entrant.name.key()) else { return Ok(()) };
        let holder = self.player(*holder)?;
        let (name, old) = (holder.name.clone(), holder.connection);
        let reason = match (entrant.has_account, holder.has_account) {
            (false, _) => return Err(Refusal::NameOnline { name }),
            (true, true) if !take_over => return Err(Refusal::SignedInElsewhere { name }),
            (true, true) => SignOutReason::ContinuedElsewhere,
            (true, false) => SignOutReason::NameRegistered,
        };
        self.leave(old, "was signed out by another connection.");
        self.out.push(Effect::Player(old, ToPlayer::Evicted));
        self.out.send([old], ServerMessage::SignedOut(reason));
        Ok(())
    }

    fn add_player(&mut self, connection: ConnectionId, entrant: &Entrant) -> PlayerId {
        let Entrant { name, has_account, is_operator } = entrant.clone();
        let (id, key) = (PlayerId(self.next_id()), name.key());
        let how = if has_account { "signed in" } else { "entered as a guest" };
        self.out.log(Activity::by(&name, format_args!("{how}, on connection {}.", connection.0)));
        self.announce(Notice::Entered { name: name.clone() });
        self.by_connection.insert(connection, id);
        self.by_name.insert(key.clone(), id);
        let (place, invitations) = (Place::Lobby, BTreeMap::new());
        self.players.insert(
            id,
            Player { name, key, has_account, is_operator, connection, place, invitations },
        );

        self.out.send([connection], ServerMessage::Catalogue(self.catalogue.entries()));
        self.out.send([connection], ServerMessage::Lobby(self.feed.snapshot()));
        id
    }

    /// `how` ends the log's sentence.
    pub(super) fn leave(&mut self, connection: ConnectionId, how: &str) {
        let Some(id) = self.by_connection.remove(&connection) else { return };
        let Some(player) = self.players.remove(&id) else { return };
        self.by_name.remove(&player.key);
        for room in player.invitations.keys().copied().chain(player.place.room()) {
            if let Some(known) = self.rooms.get_mut(&room) {
                known.invited.remove(&id);
                known.placed.remove(&id);
            }
        }
        if let Some(room) = player.place.room() {
            self.out.push(Effect::Room(room, ToRoom::Depart { player: id }));
        }
        if let Place::Joining { caller, .. } = player.place {
            self.out.reply(caller, Err(Refusal::NotEntered));
        }
        self.out.log(Activity::by(&player.name, how));
        self.announce(Notice::Left { name: player.name });
    }
}
