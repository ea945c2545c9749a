//! Plays every match a second time, using only what reaches the disk. A client may see only what
//! is found here, and nothing that belongs to another seat.

use std::collections::{BTreeMap, HashSet};

use parlor_core::journal::{Entry, MatchHeader, Record};
use parlor_core::owner::SeatOwner;
use parlor_core::views;
use parlor_core::views::PublicPart;
use parlor_engine::catalogue::Catalogue;
use parlor_engine::referee::{Events, Referee};
use parlor_shared::game::{JsonText, Phrase, Seat};
use parlor_shared::ids::MatchId;
use parlor_shared::mirror::Mirror;
use parlor_shared::name::Name;
use parlor_shared::protocol::{MatchView, SeatPart, SeatRow};
use parlor_testing::machine::answer_to;

#[derive(Default)]
pub struct Replicas {
    matches: BTreeMap<MatchId, Replica>,
    /// The keys of the stored moves.
    keys: HashSet<u64>,
}

pub struct Replica {
    pub header: MatchHeader,
    pub referee: Referee,
    /// The views after each write.
    states: Vec<(MatchView, Vec<SeatPart>)>,
    rows: Vec<SeatRow<JsonText>>,
    events: Events,
    keys: HashSet<u64>,
}

impl Replicas {
    pub fn note(&mut self, record: Record, catalogue: &Catalogue) {
        match record {
            Record::Opened(header, setup) => {
                let game_version = catalogue.get(&header.game.id).unwrap();
                let (referee, events) = Referee::start(&game_version, &setup, 0).unwrap();
                let header = *header;
                let states = Vec::new();
                let keys = HashSet::new();
                let mut replica =
                    Replica { header, referee, states, rows: Vec::new(), events, keys };
                replica.keep_state();
                let before = self.matches.insert(replica.header.id(), replica);
                assert!(before.is_none(), "two matches have one id");
            }
            Record::Played { id, lines, .. } => {
                let replica = self.matches.get_mut(&id).unwrap();
                for line in lines.lines() {
                    let Entry { input, key, .. } = serde_json::from_str(line).unwrap();
                    assert!(key.is_none_or(|key| replica.keys.insert(key)), "a move counted twice");
                    self.keys.extend(key);
                    let events = replica.referee.apply(&input, 0);
                    replica.events.extend(events.expect("the journal does not replay"));
                }
                replica.keep_state();
            }
            Record::Seated { id, occupant, .. } => {
                self.matches.get_mut(&id).unwrap().header.seats.push(occupant);
            }
            _ => {}
        }
    }

    pub fn get(&self, id: &MatchId) -> &Replica {
        &self.matches[id]
    }

    pub fn has_move(&self, key: u64) -> bool {
        self.keys.contains(&key)
    }

    /// The match that a client has on its page.
    pub fn shown_in(&mut self, mirror: &Mirror) -> Option<&mut Replica> {
        let id = MatchId::new(mirror.room()?.id, mirror.current_match()?.number);
        Some(self.matches.get_mut(&id).expect("a client sees a match that is not stored"))
    }
}

impl Replica {
    /// `events` are those that came with the client's last message.
    pub fn check_seen(&self, mirror: &Mirror, owner: &SeatOwner, events: &[Phrase]) {
        let mut states = self.states.iter().rev();
        assert!(states.any(|state| shows(mirror, state)), "a client sees what is not stored");
        let seat = mirror.seat().map(|part| part.seat);
        let owner_of = |seat: Seat| &self.header.seats[seat.index()].owner;
        assert!(seat.is_none_or(|seat| owner_of(seat) == owner), "a client sees another's seat");
        for what in events {
            let mut theirs = self.events.iter().rev().filter(|event| {
                event.audience.sole_reader().is_none_or(|reader| Some(reader) == seat)
            });
            assert!(theirs.any(|event| event.what == *what), "{what:?} is secret or not stored");
        }
    }

    pub fn result(&self) -> &MatchView {
        &self.states.last().unwrap().0
    }

    /// Every seat's, also where the table shows only the best.
    pub fn final_rows(&self) -> &[SeatRow<JsonText>] {
        &self.rows
    }

    pub fn is_shown_as_it_stands(&self, mirror: &Mirror) -> bool {
        shows(mirror, self.states.last().unwrap())
    }

    fn keep_state(&mut self) {
        let public = PublicPart::of(&mut self.referee, &self.header).unwrap();
        let view = public.whole();
        self.rows = public.scoreboard.rows().to_vec();
        let parts = views::seat_parts(&mut self.referee, &public.scoreboard).unwrap();
        if let (Some(question), true) =
            (view.view["prompt"]["text"].as_str(), view.view["phase"] == "open")
        {
            let shown = serde_json::to_string(&(&view, &parts)).unwrap();
            assert!(!shown.contains(&answer_to(question)), "an open question's answer is shown");
        }
        let is_stuck = view.winners.is_none() && view.awaited == 0 && view.countdown.is_none();
        assert!(!is_stuck, "a match has no timer and awaits nobody");
        self.states.push((nameless(view), parts.into_iter().map(nameless_part).collect()));
    }
}

/// The countdown is left out, since an outage moves it.
fn shows(mirror: &Mirror, (stored, parts): &(MatchView, Vec<SeatPart>)) -> bool {
    let seen = nameless(MatchView::clone(mirror.current_match().unwrap()));
    (seen.turn, seen.awaited, seen.winners, &seen.table, &seen.view)
        == (stored.turn, stored.awaited, stored.winners, &stored.table, &stored.view)
        && mirror.seat().is_none_or(|part| parts.contains(&nameless_part(SeatPart::clone(part))))
}

/// Names are left out, because a rename is shown without waiting for the disk.
fn nameless(mut view: MatchView) -> MatchView {
    view.table.rows.values_mut().for_each(|row| row.name = Name::stored(String::new()));
    view
}

fn nameless_part(mut part: SeatPart) -> SeatPart {
    part.row.iter_mut().for_each(|row| row.name = Name::stored(String::new()));
    part
}
