//! Bringing back the room of a match that a restart interrupted.

use std::sync::Arc;

use parlor_shared::game::Crash;
use parlor_shared::protocol::Notice;

use super::{Room, Stage, Table};
use crate::activity::Activity;
use crate::catalogue::{Catalogue, Edition};
use crate::effects::Effects;
use crate::english::ENGLISH;
use crate::journal::{Record, StoredMatch};
use crate::mail::{Charter, ConnectionId, Hangup, Resumption};

impl Room {
    /// Everyone starts as away; the lobby then sends back those who are online. It replays the
    /// match, so it can take a while.
    pub fn resume(
        resumption: Resumption,
        stored: StoredMatch,
        edition: Arc<Edition>,
        catalogue: Catalogue,
        now: u64,
    ) -> Result<(Self, Effects), Crash> {
        let Resumption { room: id, code, roster, seed, policy, .. } = resumption;
        let StoredMatch { heading, transcript, .. } = stored;
        let (game, settings) = (heading.game.id.clone(), heading.room.settings.clone());
        let operator = heading.room.operator.clone();
        let charter = Charter { id, code, game: game.clone(), settings, operator, seed, policy };
        let mut room = Self::new(charter, edition.clone(), catalogue);
        (room.matches, room.deck) = (heading.room.number.0, heading.room.deck.clone());

        let table = Table::resume(&heading, &roster, edition, transcript, now)?;
        room.stage = Stage::Playing(Box::new(table));
        for (player, occupant) in roster.iter().zip(&heading.seats) {
            let Some(player) = *player else { continue };
            room.add_member(
                player,
                occupant.name.clone(),
                occupant.holder.clone(),
                ConnectionId::NOBODY,
            );
            room.hold_seat(player, Hangup::Broke, now);
        }
        let host = heading.host().and_then(|(seat, _)| *roster.get(seat.index())?);
        room.host = room.host.or(host).or(room.members.keys().next().copied());
        if let Some(newest) = room.catalogue.get(&game) {
            room.adopt(newest);
        }
        room.note(Record::Resumed { id: heading.id() });
        room.log(Activity::new(ENGLISH.notice(&Notice::MatchResumed { game }, &room)));
        room.publish_match(now);
        let effects = std::mem::take(&mut room.out);
        Ok((room, effects))
    }
}
