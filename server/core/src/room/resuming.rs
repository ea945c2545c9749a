//! Brings a stored room back, after a restart or from a node that has gone. Either replays its
//! match, so it can take a while.

use std::collections::HashMap;
use std::sync::Arc;

use parlor_engine::catalogue::{Catalogue, GameVersion};
use parlor_shared::game::Crash;
use parlor_shared::ids::{MatchId, PlayerId};
use parlor_shared::protocol::{Notice, Policy};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::Room;
use super::live_match::LiveMatch;
use crate::activity::Activity;
use crate::effects::Effects;
use crate::interrupted::members_to_resume;
use crate::journal::{Occupant, Record, StoredMatch};
use crate::mail::Resumption;
use crate::snapshot::{MemberSnapshot, RoomSnapshot, SetSlot, StoredRoom, StoredStage};

/// A stored match, and the version of its game that it was played with.
pub type Played = (StoredMatch, Arc<GameVersion>);

impl Room {
    /// It needs the room or its match. Everyone starts as away, and the lobby then sends back those
    /// who are online.
    pub fn resume(
        resumption: Resumption,
        stored: Option<StoredRoom>,
        played: Option<Played>,
        catalogue: Catalogue,
        now: u64,
    ) -> Result<(Self, Effects), Crash> {
        let mut rng = StdRng::seed_from_u64(resumption.seed);
        let was_stored = stored.is_some();
        let (snapshot, sets) = stored.map(|it| (it.snapshot, it.sets)).unzip();
        let running = played.as_ref().map(|(it, _)| it).filter(|it| !it.is_over);
        let own_deck = running.and_then(|it| it.header.own_deck.clone());
        let is_running = running.is_some();
        let snapshot = match running {
            Some(running) => Some(around_match(running, snapshot, &mut rng)),
            None => snapshot,
        };
        let snapshot = snapshot.ok_or_else(|| Crash("nothing of it is stored".into()))?;
        let snapshot = with_new_ids(snapshot, &resumption);
        let stage = snapshot.stage;
        let game = next_game(&snapshot, played.as_ref(), &catalogue);
        let game = game.ok_or_else(|| Crash("there is no game".into()))?;

        let Resumption { id: match_id, room: id, policy, only_to_end, .. } = resumption;
        let stored = StoredRoom { room: id, snapshot, sets: sets.unwrap_or_default() };
        let mut room = Self::restore(stored, game.clone(), catalogue, policy, rng);
        room.adopt_version(game);
        if was_stored {
            room.storage.note_stored();
        } else if let Some(deck) = own_deck.filter(|_| !only_to_end) {
            room.content.own_sets.replace(SetSlot::for_kind_of(&deck), Some(deck));
        }
        match played.filter(|_| stage != StoredStage::Waiting) {
            Some((stored, game)) if !was_stored => room.replay(stored, game, stage, now)?,
            played => room.replay_or_give_up(&match_id, played, stage, now),
        }
        if only_to_end {
            let _ = room.stop_match(now);
            room.roster.dismiss_operator();
            room.settle(now);
            return Ok(room.with_effects());
        }
        for player in room.roster.ids() {
            room.hold_seat(player, now);
        }
        if is_running && room.series.is_playing() {
            room.update_pause(now);
            room.report_playing();
            room.write_later(Record::Resumed { id: match_id });
            room.log_notice(&Notice::MatchResumed { game: room.game.manifest().id.clone() });
            room.publish_match(now);
        } else {
            room.log(Activity::new("The room was resumed."));
            room.update_heats();
        }
        Ok(room.with_effects())
    }

    /// Goes on with another node's room. Its members have no connections until the lobby has
    /// answered its member report.
    pub fn take_over(
        orphan: StoredRoom,
        played: Option<Played>,
        catalogue: Catalogue,
        seed: u64,
        now: u64,
    ) -> Option<(Self, Effects)> {
        let game = next_game(&orphan.snapshot, played.as_ref(), &catalogue)?;
        let stage = orphan.snapshot.stage;
        let match_id = orphan.match_id();
        let rng = StdRng::seed_from_u64(seed);
        let mut room = Self::restore(orphan, game.clone(), catalogue, Policy::default(), rng);
        room.adopt_version(game);
        room.set_in_cluster(true);
        room.log(Activity::new("The room has moved to another node."));
        if let Some(id) = match_id.filter(|_| played.is_some()) {
            room.replay_or_give_up(&id, played, stage, now);
        }
        room.report_members();
        Some(room.with_effects())
    }

    /// The room goes on without a match that cannot be replayed.
    fn replay_or_give_up(
        &mut self,
        id: &MatchId,
        played: Option<Played>,
        stage: StoredStage,
        now: u64,
    ) {
        if let Some((stored, game)) = played {
            let is_over = stored.is_over;
            match self.replay(stored, game.clone(), stage, now) {
                Err(crash) if !is_over => self.report_crash(&game, &crash, now),
                _ => return,
            }
        }
        self.write_later(Record::Abandoned { id: id.clone() });
    }

    /// A match that ended just before the room was lost is counted now, as it is shown.
    fn replay(
        &mut self,
        stored: StoredMatch,
        game: Arc<GameVersion>,
        stage: StoredStage,
        now: u64,
    ) -> Result<(), Crash> {
        let StoredMatch { header, transcript, .. } = stored;
        let ids: HashMap<_, _> = self.roster.players().map(|it| (&it.owner, it.id)).collect();
        let player_in = |seat: &Occupant| ids.get(&seat.owner).copied().filter(|_| !seat.left);
        let players: Vec<_> = header.seats.iter().map(player_in).collect();
        let bot_seed = self.rng.random();
        let mut live = LiveMatch::resume(header, &players, game, transcript, bot_seed, now)?;
        if stage == StoredStage::Finished {
            live.publish(self.publisher.readers(&self.roster), now, &mut Effects::default())?;
            self.series.finish(live.take_display());
        } else {
            self.series.restore_match(live);
            self.publish_match(now);
        }
        Ok(())
    }

    fn with_effects(mut self) -> (Self, Effects) {
        let effects = std::mem::take(&mut self.out);
        (self, effects)
    }
}

/// If the room's game has been removed, any game will do, so that its evening is not lost with it.
fn next_game(
    snapshot: &RoomSnapshot,
    played: Option<&Played>,
    catalogue: &Catalogue,
) -> Option<Arc<GameVersion>> {
    let played = played.map(|(_, game)| game.clone());
    catalogue.get(&snapshot.game).or(played).or_else(|| catalogue.first())
}

/// The room as its running match's header has it, which is newer than any stored snapshot.
fn around_match(
    running: &StoredMatch,
    stored: Option<RoomSnapshot>,
    rng: &mut StdRng,
) -> RoomSnapshot {
    let StoredMatch { header, transcript, .. } = running;
    let room = header.room.clone();
    let members = members_to_resume(Some(header), stored.as_ref());
    let host = members.iter().find(|member| header.is_hosted_by(&member.owner));
    let stored = stored.unwrap_or_else(|| {
        let bots = transcript.setup.bots.iter();
        let bots =
            bots.filter_map(|bot| Some((header.shown_name(bot.seat)?.clone(), bot.level, 0)));
        let empty = RoomSnapshot::empty(
            room.code,
            header.game.id.clone(),
            room.settings,
            room.operator,
            rng,
        );
        RoomSnapshot { bots: bots.collect(), ..empty }
    });
    RoomSnapshot {
        host: host.map(|member| member.player),
        members,
        access: room.access,
        stage: StoredStage::Playing,
        matches: room.number.0,
        deck: room.deck,
        cards: room.cards,
        ..stored
    }
}

/// Keeps the members whom the lobby has brought back, under the ids that it has given them.
fn with_new_ids(stored: RoomSnapshot, resumption: &Resumption) -> RoomSnapshot {
    let ids: HashMap<_, _> = resumption.members.iter().map(|(owner, id)| (owner, *id)).collect();
    let host = stored.host().and_then(|host| ids.get(&host.owner).copied());
    let members = members_to_resume(None, Some(&stored)).into_iter().filter_map(|member| {
        Some(MemberSnapshot { player: *ids.get(&member.owner)?, muted: false, ..member })
    });
    let members = Vec::from_iter(members);
    let operator = stored.operator.as_ref().map(|_| PlayerId::OPERATOR);
    RoomSnapshot {
        code: resumption.code.clone(),
        host: operator.or(host).or(members.first().map(|member| member.player)),
        arrivals: members.len() as u64,
        members,
        just_filled: false,
        ..stored
    }
}
