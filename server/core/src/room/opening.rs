//! A room is always built from a [`RoomSnapshot`]. A new room makes an empty one, and one that is
//! [resumed or taken over](super::resuming) has it from the store.

use std::sync::Arc;

use parlor_engine::catalogue::{Catalogue, GameVersion};
use parlor_shared::protocol::Policy;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::commit::Commit;
use super::content::Content;
use super::own_sets::OwnSets;
use super::publisher::Publisher;
use super::roster::{Member, Roster};
use super::series::Series;
use super::storage::Storage;
use super::{Backlog, Room};
use crate::effects::Effects;
use crate::mail::NewRoom;
use crate::snapshot::{RoomSnapshot, StoredRoom, StoredStage};

impl Room {
    /// `None` if the game has left the catalogue since the lobby chose it.
    pub fn open(new: NewRoom, catalogue: Catalogue) -> Option<Self> {
        let game = catalogue.get(&new.game)?;
        let mut rng = StdRng::seed_from_u64(new.seed);
        let snapshot =
            RoomSnapshot::empty(new.code, new.game, new.settings, new.operator, &mut rng);
        let stored = StoredRoom { room: new.id, snapshot, sets: Vec::new() };
        let mut room = Self::restore(stored, game, catalogue, new.policy, rng);
        for level in new.bots {
            room.roster.add_bot(level);
        }
        // The operator's room is listed even if nobody comes in.
        room.publisher.mark();
        Some(room)
    }

    pub fn set_in_cluster(&mut self, is_in_cluster: bool) {
        self.storage.set_in_cluster(is_in_cluster);
    }

    /// `None` once the room has closed.
    pub(super) fn snapshot(&self) -> Option<RoomSnapshot> {
        let stage = self.series.stored_stage()?;
        let is_starting = self.commit.is_starting();
        let bots = self.roster.bots().iter().map(|bot| (bot.name.clone(), bot.level, 0));
        Some(RoomSnapshot {
            code: self.code.clone(),
            game: self.game.manifest().id.clone(),
            settings: self.settings.clone(),
            members: self.roster.members().map(Member::snapshot).collect(),
            bots: bots.collect(),
            access: self.access.clone(),
            arrivals: self.roster.arrivals(),
            host: self.roster.host(),
            operator: self.roster.operator().cloned(),
            chat: self.chat.clone(),
            stage: if is_starting { StoredStage::Playing } else { stage },
            matches: self.series.started() + u32::from(is_starting),
            just_filled: self.just_filled,
            deck: self.content.deck().clone(),
            cards: self.content.cards().clone(),
            has_own_sets: !self.content.own_sets.is_empty(),
            evening: self.evening.clone(),
        })
    }

    /// The room without its match, which the caller replays.
    pub(super) fn restore(
        stored: StoredRoom,
        game: Arc<GameVersion>,
        catalogue: Catalogue,
        policy: Policy,
        rng: StdRng,
    ) -> Self {
        let StoredRoom { room: id, snapshot, sets } = stored;
        Self {
            id,
            roster: Roster::restore(&snapshot),
            code: snapshot.code,
            catalogue,
            game,
            settings: snapshot.settings,
            policy,
            just_filled: snapshot.just_filled,
            access: snapshot.access,
            chat: snapshot.chat,
            content: Content::new(snapshot.deck, snapshot.cards, OwnSets::restore(sets)),
            series: Series::new(snapshot.matches),
            standings: snapshot.evening.standings(),
            evening: snapshot.evening,
            commit: Commit::default(),
            publisher: Publisher::default(),
            storage: Storage::default(),
            backlog: Backlog::default(),
            rng,
            operator_here_until: None,
            out: Effects::default(),
        }
    }
}
