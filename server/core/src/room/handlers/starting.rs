//! Starting a match.

use parlor_engine::referee::Rejection;
use parlor_shared::game::{Bot, Seat, Setup, StartRule, TEAMS_OPTION};
use parlor_shared::protocol::{Notice, Refusal};
use rand::RngExt;

use super::seating::Seating;
use crate::evening::Heats;
use crate::journal::{MatchHeader, Occupant, RoomAtMatch};
use crate::mail::RoomNews;
use crate::owner::SeatOwner;
use crate::room::Room;
use crate::room::commit::PendingWrite;
use crate::room::live_match::LiveMatch;
use crate::room::roster::Member;

/// Seeds stay within the whole numbers that any language's JSON reader keeps exact.
const SEEDS: u64 = 1 << 53;

impl Room {
    pub(super) fn start_if_due(&mut self, now: u64) {
        let is_automatic = self.settings.start_rule == StartRule::Automatic;
        if self.just_filled && is_automatic && self.roster.missed().next().is_none() {
            // This is tried again when all have the game. The host learns of any other refusal by
            // pressing the button.
            let _ = self.start(now);
        }
    }

    /// The match [`begin`](Self::begin)s once its start is stored.
    pub(super) fn start(&mut self, now: u64) -> Result<(), Refusal> {
        self.check_startable()?;
        self.just_filled = false;
        let Some(seating) = self.next_seating() else {
            self.storage.require();
            return Ok(());
        };
        let game = self.game.clone();
        let dealt = self.content.deal(&game, &self.settings.options, &mut self.rng);
        let content = dealt.map_err(|crash| {
            self.report_crash(&game, &crash, now);
            Refusal::GameCrashed
        })?;
        let header = self.next_header(&seating);
        let mut players = Vec::from_iter(seating.people.iter().copied().map(Some));
        let bots = Seat::all(header.seats.len()).skip(players.len()).zip(&seating.bots);
        let mut options = self.content.suit_options(&game, self.settings.options.clone());
        if game.manifest().teams && !seating.teams.is_empty() {
            let number = |team| self.evening.teams().iter().position(|it| it == team);
            options.insert(TEAMS_OPTION.to_owned(), seating.teams.iter().map(number).collect());
        }
        let setup = Setup {
            seats: header.seats.len() as u16,
            options,
            content,
            bots: bots.map(|(seat, (_, level))| Bot { seat, level: *level }).collect(),
            seed: self.rng.random_range(..SEEDS),
        };
        players.resize(header.seats.len(), None);
        let started =
            LiveMatch::start(header, &players, game.clone(), setup, self.rng.random(), now);
        match started.and_then(|mut live| Ok((live.start_records()?, live))) {
            Ok((records, live)) => {
                self.evening.is_over = false;
                self.begin_heats();
                self.write_and_wait(PendingWrite::Start(Box::new(live)), records);
                Ok(())
            }
            Err(Rejection::Refused(refusal)) => Err(refusal),
            Err(Rejection::Crashed(crash)) => {
                self.report_crash(&game, &crash, now);
                Err(Refusal::GameCrashed)
            }
        }
    }

    pub(super) fn begin(&mut self, live: Box<LiveMatch>, now: u64) {
        let game = live.manifest().id.clone();
        let players = live.header().seats.len();
        self.close_match();
        self.series.start(live);
        self.roster.forget_who_wants_another();
        self.report_playing();
        self.announce(Notice::MatchStarted { game, players });
        self.publisher.hurry();
        // Sent now, so that the match is announced before its first event.
        self.publish_room(now);
    }

    pub(in crate::room) fn report_playing(&mut self) {
        let members = self.roster.players().map(|member| member.id);
        let players = members.filter(|id| self.series.played_by(*id).is_some()).collect();
        self.tell_lobby(RoomNews::Playing { players });
    }

    fn check_startable(&self) -> Result<(), Refusal> {
        let manifest = self.game.manifest();
        self.catalogue.get(&manifest.id).ok_or(Refusal::GameRemoved)?;
        let taken = self.roster.taken();
        // Those who take turns need only fill the game.
        let seats = self.settings.seats.min(manifest.max_players);
        let min = manifest.fewest_seats();
        let is_under_way = |heats: &Heats| heats.has_begun() && heats.current().is_some();
        let goes_on = self.evening.heats.as_ref().is_some_and(is_under_way);
        match if goes_on { StartRule::AnyTime } else { self.settings.start_rule } {
            StartRule::AnyTime if taken < min => return Err(Refusal::TooFewPlayers { min }),
            StartRule::WhenFull | StartRule::Automatic if taken < seats => {
                return Err(Refusal::SeatsEmpty { taken, seats });
            }
            _ => {}
        }
        self.settings.clone().checked(manifest, taken)?;
        match self.roster.players().find(|member| !member.has_package(self.game.download())) {
            Some(member) => Err(Refusal::NotAllReady { name: member.name().clone() }),
            None => Ok(()),
        }
    }

    fn next_header(&self, seating: &Seating) -> MatchHeader {
        let people = seating.people.iter().filter_map(|player| self.roster.member(*player));
        let host = people.clone().position(|member| self.roster.is_host(member.id));
        let unseated_host = self.roster.host().filter(|_| host.is_none());
        let seated = || Seat::all(seating.people.len()).zip(people.clone());
        let aliases = seated().filter_map(|(seat, member)| Some((seat, member.alias()?.clone())));
        let looks = seated().filter_map(|(seat, member)| Some((seat, member.look?)));
        let bots = seating.bots.iter().map(|(name, _)| Occupant {
            name: name.clone(),
            owner: SeatOwner::Bot,
            left: false,
        });
        let own_set = self.content.own_set_for(self.game.manifest());
        let own_deck = own_set.filter(|_| self.game.manifest().deck.is_some()).cloned();
        MatchHeader {
            game: self.game.entry.reference(),
            package: self.game.stored_as.clone(),
            room: RoomAtMatch {
                id: self.id,
                number: self.series.next_number(),
                code: self.code.clone(),
                settings: self.settings.clone(),
                first_host: Seat(host.unwrap_or(0) as u16),
                operator: self.roster.operator().cloned(),
                presenter: unseated_host
                    .and_then(|it| self.roster.member(it))
                    .map(Member::as_occupant),
                deck: self.content.deck().clone(),
                cards: self.content.cards().clone(),
                has_own_set: own_set.is_some(),
                has_own_deck: own_deck.is_some(),
                looks: looks.collect(),
                teams: seating.teams.clone(),
                heat_of: seating.heat_of,
                stand_ins: seating.stand_ins.clone(),
                access: self.access.clone(),
                aliases: aliases.collect(),
                paused_by_host: false,
                ranks_by_place: true,
            },
            seats: people.map(Member::as_occupant).chain(bots).collect(),
            own_deck,
        }
    }
}
