//! A room is always built from a [`RoomSnapshot`]. A new room makes an empty one, a resumed room
//! makes one from its match's header, and a room that is taken over has one from the store.

use std::collections::HashMap;
use std::sync::Arc;

use parlor_engine::catalogue::{CardPositions, Catalogue, Deck, GameVersion};
use parlor_shared::chat::Chat;
use parlor_shared::game::{Crash, GameId, Seat};
use parlor_shared::ids::{PlayerId, RoomCode, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{Notice, Policy, Role, RoomSettings};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::commit::Commit;
use super::content::Content;
use super::live_match::LiveMatch;
use super::publisher::Publisher;
use super::roster::{Member, Roster};
use super::series::Series;
use super::{Backlog, Room};
use crate::access::AccessControl;
use crate::activity::Activity;
use crate::effects::Effects;
use crate::journal::{MatchHeader, Occupant, Record, StoredMatch};
use crate::mail::{NewRoom, Resumption};
use crate::snapshot::{MemberSnapshot, OrphanedRoom, RoomSnapshot, StoredStage};

impl Room {
    /// `None` if the game has left the catalogue since the lobby chose it.
    pub fn open(new: NewRoom, catalogue: Catalogue) -> Option<Self> {
        let game = catalogue.get(&new.game)?;
        let mut rng = StdRng::seed_from_u64(new.seed);
        let snapshot = empty(new.code, new.game, new.settings, new.operator, &mut rng);
        let mut room = Self::restore(new.id, snapshot, game, catalogue, new.policy, rng);
        for level in new.bots {
            room.roster.add_bot(level);
        }
        // The operator's room is listed even if nobody comes in.
        room.publisher.mark();
        Some(room)
    }

    /// Brings back the room of a match that a restart interrupted. Everyone starts as away, and the
    /// lobby then sends back those who are online. It replays the match, so it can take a while.
    pub fn resume(
        resumption: Resumption,
        stored: StoredMatch,
        game: Arc<GameVersion>,
        catalogue: Catalogue,
        now: u64,
    ) -> Result<(Self, Effects), Crash> {
        let mut rng = StdRng::seed_from_u64(resumption.seed);
        let snapshot = around_match(&stored, &resumption, &mut rng);
        let Resumption { room: id, policy, players, only_to_end, .. } = resumption;
        let mut room = Self::restore(id, snapshot, game.clone(), catalogue, policy, rng);
        let StoredMatch { header, transcript, .. } = stored;
        let own_deck = header.own_deck.clone().filter(|_| header.room.has_own_deck);
        room.content.set_own_sets(Vec::from_iter(own_deck));
        let match_id = header.id();
        let live = LiveMatch::resume(header, &players, game, transcript, room.rng.random(), now)?;
        room.series.restore_match(live);
        if only_to_end {
            let _ = room.stop_match(now);
            room.roster.dismiss_operator();
            room.settle(now);
            return Ok(room.with_effects());
        }
        for player in room.roster.ids() {
            room.hold_seat(player, now);
        }
        room.update_pause(now);
        room.report_playing();
        let game = room.game.manifest().id.clone();
        if let Some(newest) = room.catalogue.get(&game) {
            room.adopt_version(newest);
        }
        room.write_later(Record::Resumed { id: match_id });
        room.log_notice(&Notice::MatchResumed { game });
        room.publish_match(now);
        Ok(room.with_effects())
    }

    /// Goes on with another node's room. Its members have no connections until the lobby has
    /// answered its member report. It replays the match, so it can take a while.
    ///
    /// `None` if its game has left the catalogue and no match has a copy.
    pub fn take_over(
        orphan: OrphanedRoom,
        played: Option<(StoredMatch, Arc<GameVersion>)>,
        catalogue: Catalogue,
        seed: u64,
        now: u64,
    ) -> Option<(Self, Effects)> {
        let OrphanedRoom { room: id, snapshot, sets } = orphan;
        let played_game = played.as_ref().map(|(_, game)| game.clone());
        let game = catalogue.get(&snapshot.game).or(played_game)?;
        let stage = snapshot.stage;
        let rng = StdRng::seed_from_u64(seed);
        let mut room = Self::restore(id, snapshot, game.clone(), catalogue, Policy::default(), rng);
        room.content.set_own_sets(sets);
        room.adopt_version(game);
        room.store_snapshots(true);
        room.log(Activity::new("The room has moved to another node."));
        if let Some((stored, game)) = played {
            let id = stored.header.id();
            let is_over = stored.is_over;
            if let Err(crash) = room.replay(stored, game.clone(), stage, now)
                && !is_over
            {
                room.write_later(Record::Abandoned { id });
                room.report_crash(&game, &crash, now);
            }
        }
        room.report_members();
        Some(room.with_effects())
    }

    /// In a cluster a room stores its snapshot whenever it changes. Nothing waits for that, so a
    /// room that is taken over may lack its last line of chat. Moves and seats are in the journal.
    pub fn store_snapshots(&mut self, is_on: bool) {
        self.stores_snapshots = is_on;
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
            results: self.series.finished(),
            just_filled: self.just_filled,
            deck: self.content.deck().clone(),
            cards: self.content.cards().clone(),
        })
    }

    /// The room without its match, which the caller replays.
    fn restore(
        id: RoomId,
        snapshot: RoomSnapshot,
        game: Arc<GameVersion>,
        catalogue: Catalogue,
        policy: Policy,
        rng: StdRng,
    ) -> Self {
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
            content: Content::new(snapshot.deck, snapshot.cards),
            series: Series::new(snapshot.matches, snapshot.results),
            commit: Commit::default(),
            publisher: Publisher::default(),
            stores_snapshots: false,
            backlog: Backlog::default(),
            rng,
            operator_here_until: None,
            out: Effects::default(),
        }
    }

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
            self.series.restore_result(live.take_display());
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

fn empty(
    code: RoomCode,
    game: GameId,
    settings: RoomSettings,
    operator: Option<Name>,
    rng: &mut StdRng,
) -> RoomSnapshot {
    RoomSnapshot {
        code,
        game,
        settings,
        members: Vec::new(),
        bots: Vec::new(),
        access: AccessControl::new(rng),
        arrivals: 0,
        host: operator.is_some().then_some(PlayerId::OPERATOR),
        operator,
        chat: Chat::default(),
        stage: StoredStage::Waiting,
        matches: 0,
        results: 0,
        just_filled: false,
        deck: Deck::new(rng.random()),
        cards: CardPositions::default(),
    }
}

/// The room as its match's header has it.
fn around_match(stored: &StoredMatch, resumption: &Resumption, rng: &mut StdRng) -> RoomSnapshot {
    let StoredMatch { header, transcript, .. } = stored;
    let members = if resumption.only_to_end { Vec::new() } else { members(header, resumption) };
    let host = members.iter().find(|member| header.is_hosted_by(&member.owner)).or(members.first());
    let bots = transcript.setup.bots.iter();
    let bots = bots.filter_map(|bot| Some((header.shown_name(bot.seat)?.clone(), bot.level, 0)));
    let room = header.room.clone();
    let empty =
        empty(resumption.code.clone(), header.game.id.clone(), room.settings, room.operator, rng);
    RoomSnapshot {
        host: empty.host.or(host.map(|member| member.player)),
        arrivals: members.len() as u64,
        members,
        bots: bots.collect(),
        access: room.access,
        stage: StoredStage::Playing,
        matches: room.number.0,
        deck: room.deck,
        cards: room.cards,
        ..empty
    }
}

/// The presenter, and then the players in seat order.
fn members(header: &MatchHeader, resumption: &Resumption) -> Vec<MemberSnapshot> {
    let member = |player, occupant: &Occupant, role, alias| MemberSnapshot {
        role,
        alias,
        ..MemberSnapshot::new(player, occupant.name.clone(), occupant.owner.clone())
    };
    let presenter = resumption.presenter.zip(header.room.presenter.as_ref());
    let presenter = presenter.map(|(player, it)| member(player, it, Role::Presenter, None));
    let seats = Seat::all(header.seats.len()).zip(&header.seats).zip(&resumption.players);
    let players = seats.filter_map(|((seat, occupant), player)| {
        Some(member((*player)?, occupant, Role::Player, header.room.aliases.get(&seat).cloned()))
    });
    let all = presenter.into_iter().chain(players);
    all.zip(1..).map(|(member, arrival)| MemberSnapshot { arrival, ..member }).collect()
}
