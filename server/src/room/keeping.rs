//! In a cluster the room itself is stored, so that another node can go on with it.
//!
//! Nothing waits for this, so a room that is taken over may have forgotten its last line of chat.
//! It cannot have forgotten a move or a seat: those come from the journal.

use std::collections::HashMap;
use std::sync::Arc;

use parlor_shared::chat::Chat;
use parlor_shared::game::{Crash, GameId, Level};
use parlor_shared::ids::{MatchId, MatchNumber, PlayerId, RoomCode, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{PackageHash, Policy, Role, RoomSettings};
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Door, Member, Room, RoomBot, Saving, Stage, Table};
use crate::activity::Activity;
use crate::catalogue::{Catalogue, ContentSet, Deck, Edition};
use crate::effects::Effects;
use crate::holder::{BrowserId, Holder};
use crate::journal::{Alias, Record, StoredMatch};
use crate::mail::{Charter, ConnectionId, Newcomer};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Keeping {
    State(Box<Keepsake>),
    /// Apart from the rest, since it is large and seldom changes.
    Set(Option<ContentSet>),
    Closed,
}

/// The next release's nodes read it too, so a new field needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keepsake {
    code: RoomCode,
    game: GameId,
    settings: RoomSettings,
    members: Vec<KeptMember>,
    /// Each with its wins.
    bots: Vec<(Name, Level, u32)>,
    door: Door,
    arrivals: u64,
    host: Option<PlayerId>,
    operator: Option<Name>,
    chat: Chat,
    stage: KeptStage,
    matches: u32,
    results: u32,
    just_filled: bool,
    deck: Deck,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum KeptStage {
    Waiting,
    Playing,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct KeptMember {
    player: PlayerId,
    role: Role,
    name: Name,
    alias: Option<Alias>,
    holder: Holder,
    browser: Option<BrowserId>,
    arrival: u64,
    muted: bool,
    package: Option<PackageHash>,
    wins: u32,
    wants_another: bool,
}

/// A room whose node is gone, as the store has it.
#[derive(Clone, Debug)]
pub struct Bequest {
    pub room: RoomId,
    pub keepsake: Keepsake,
    pub set: Option<ContentSet>,
}

impl Bequest {
    /// The match that was running, or whose result was on show.
    pub fn match_id(&self) -> Option<MatchId> {
        let Keepsake { stage, matches, .. } = self.keepsake;
        (stage != KeptStage::Waiting).then(|| MatchId::new(self.room, MatchNumber(matches)))
    }
}

impl Room {
    /// Whether from now on the room has itself stored whenever it changes.
    pub fn keep(&mut self, is_kept: bool) {
        self.is_kept = is_kept;
    }

    /// Goes on with another node's room. Its members have no connections until the lobby has
    /// answered its roll. It replays the match, so it can take a while.
    ///
    /// `None` if its game has left the catalogue and no match holds on to it.
    pub fn inherit(
        Bequest { room: id, keepsake, set }: Bequest,
        played: Option<(StoredMatch, Arc<Edition>)>,
        catalogue: Catalogue,
        (seed, now): (u64, u64),
    ) -> Option<(Self, Effects)> {
        let (code, game) = (keepsake.code.clone(), keepsake.game.clone());
        let (settings, operator) = (keepsake.settings.clone(), keepsake.operator.clone());
        let edition = catalogue.get(&game).or_else(|| Some(played.as_ref()?.1.clone()))?;
        let (bots, policy) = (Vec::new(), Policy::default());
        let charter = Charter { id, code, game, settings, operator, bots, seed, policy };
        let mut room = Self::new(charter, edition.clone(), catalogue);
        let stage = room.furnish(keepsake);
        (room.set_bytes, room.set) = (set.as_ref().map_or(0, ContentSet::bytes), set);
        room.adopt(edition);
        room.keep(true);
        room.log(Activity::new("The room has moved to another node."));
        if let Some((stored, edition)) = played {
            let (id, is_over) = (stored.heading.id(), stored.is_over);
            if let Err(crash) = room.replay(stored, edition.clone(), stage, now)
                && !is_over
            {
                room.note(Record::Abandoned { id });
                room.report_crash(&edition, &crash, now);
            }
        }
        room.send_roll();
        let effects = std::mem::take(&mut room.out);
        Some((room, effects))
    }

    fn furnish(&mut self, kept: Keepsake) -> KeptStage {
        self.members = kept.members.into_iter().map(KeptMember::into_member).collect();
        let bot = |(name, level, wins)| RoomBot { wins, ..RoomBot::new(name, level) };
        self.bots = kept.bots.into_iter().map(bot).collect();
        (self.door, self.chat, self.deck) = (kept.door, kept.chat, kept.deck);
        (self.host, self.arrivals, self.just_filled) = (kept.host, kept.arrivals, kept.just_filled);
        (self.matches, self.results) = (kept.matches, kept.results);
        kept.stage
    }

    fn replay(
        &mut self,
        StoredMatch { heading, transcript, .. }: StoredMatch,
        edition: Arc<Edition>,
        stage: KeptStage,
        now: u64,
    ) -> Result<(), Crash> {
        let players: HashMap<_, _> = self.players().map(|(id, it)| (&it.holder, *id)).collect();
        let roster = heading.seats.iter().map(|it| players.get(&it.holder).filter(|_| !it.left));
        let roster: Vec<_> = roster.map(Option::<&_>::copied).collect();
        let mut table =
            Table::resume(heading, &roster, edition, transcript, self.rng.random(), now)?;
        if stage == KeptStage::Finished {
            // Its result has been counted.
            table.publish(self.readers(), now, &mut Effects::default())?;
            self.stage = Stage::Finished(Box::new(table.take_display()));
        } else {
            self.stage = Stage::Playing(Box::new(table));
            self.publish_match(now);
        }
        Ok(())
    }

    /// `None` outside a cluster.
    pub(super) fn keepsake(&self) -> Option<Record> {
        let (stage, matches) = match (&self.saving, &self.stage) {
            _ if !self.is_kept => return None,
            (_, Stage::Closed) => return None,
            (Some(Saving::Start(_)), _) => (KeptStage::Playing, self.matches + 1),
            (_, Stage::Playing(_)) => (KeptStage::Playing, self.matches),
            (_, Stage::Finished(_)) => (KeptStage::Finished, self.matches),
            (_, Stage::Waiting) => (KeptStage::Waiting, self.matches),
        };
        let keepsake = Keepsake {
            code: self.code.clone(),
            game: self.edition.manifest().id.clone(),
            settings: self.settings.clone(),
            members: self.members.iter().map(KeptMember::of).collect(),
            bots: self.bots.iter().map(|bot| (bot.name.clone(), bot.level, bot.wins)).collect(),
            door: self.door.clone(),
            arrivals: self.arrivals,
            host: self.host,
            operator: self.operator.clone(),
            chat: self.chat.clone(),
            stage,
            matches,
            results: self.results,
            just_filled: self.just_filled,
            deck: self.deck.clone(),
        };
        Some(Record::Room(self.id, Keeping::State(Box::new(keepsake))))
    }

    pub(super) fn keep_set(&mut self) {
        if self.is_kept {
            self.note(Record::Room(self.id, Keeping::Set(self.set.clone())));
        }
    }
}

impl KeptMember {
    fn of((player, member): (&PlayerId, &Member)) -> Self {
        Self {
            player: *player,
            role: member.role,
            name: member.typed.clone(),
            alias: member.alias().cloned(),
            holder: member.holder.clone(),
            browser: member.browser,
            arrival: member.arrival,
            muted: member.muted,
            package: member.package.clone(),
            wins: member.wins,
            wants_another: member.wants_another,
        }
    }

    fn into_member(self) -> (PlayerId, Member) {
        let Self { player, name, holder, browser, .. } = self;
        let connection = ConnectionId::NOBODY;
        let mut member = Member::new(Newcomer {
            player,
            name,
            holder,
            browser,
            connection,
            only_watches: false,
        });
        member.go_by(self.alias);
        (member.role, member.arrival, member.muted) = (self.role, self.arrival, self.muted);
        (member.package, member.wins) = (self.package, self.wins);
        member.wants_another = self.wants_another;
        (player, member)
    }
}
