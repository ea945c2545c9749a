//! The colour and emblem of each player whom the server has listed.

use std::rc::Rc;

use parlor_shared::look::Look;
use parlor_shared::protocol::{Answer, Reply, ServerMessage};

use super::State;

/// A page that has seen more players than this starts its list again.
const KEPT: usize = 5000;

/// By name, since a chat line, a report and a game's view have only that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Looks {
    sorted: Vec<(String, Look)>,
}

impl Looks {
    pub fn of(&self, name: &str) -> Option<Look> {
        self.position(name).ok().map(|index| self.sorted[index].1)
    }

    fn position(&self, name: &str) -> Result<usize, usize> {
        self.sorted.binary_search_by(|(known, _)| known.as_str().cmp(name))
    }

    fn set(self: &mut Rc<Self>, name: &str, look: Option<Look>) {
        if self.of(name) == look {
            return;
        }
        let looks = Rc::make_mut(self);
        if looks.sorted.len() > KEPT {
            looks.sorted.clear();
        }
        match (looks.position(name), look) {
            (Ok(index), Some(look)) => looks.sorted[index].1 = look,
            (Ok(index), None) => _ = looks.sorted.remove(index),
            (Err(index), Some(look)) => looks.sorted.insert(index, (name.to_owned(), look)),
            (Err(_), None) => {}
        }
    }
}

impl State {
    /// Runs after the mirror has applied `message`.
    pub(super) fn learn_looks(&mut self, message: &ServerMessage) {
        let Self { mirror, looks, .. } = self;
        match message {
            ServerMessage::Reply { result: Reply::Ok(answer), .. } => learn_page(looks, answer),
            ServerMessage::Lobby(_) => {
                for row in mirror.lobby().iter().flat_map(|lobby| lobby.players.rows.values()) {
                    looks.set(row.name.as_str(), row.look);
                }
            }
            ServerMessage::Room(_) | ServerMessage::Match { .. } => {
                let Some(room) = mirror.room() else { return };
                for row in room.standings.rows.values().filter(|row| row.look.is_some()) {
                    looks.set(&row.name, row.look);
                }
                for row in mirror.current_match().iter().flat_map(|it| it.table.rows.values()) {
                    looks.set(row.name.as_str(), row.look);
                }
                // Last, since a seat keeps the look with which its match began.
                for row in room.members.rows.values() {
                    looks.set(row.name.as_str(), row.look);
                }
            }
            _ => {}
        }
        self.show_own_look();
    }

    /// The player sees their own choice at once, and whichever page of a list they are on.
    pub(super) fn show_own_look(&mut self) {
        if let Some(me) = &self.mirror.me {
            self.looks.set(me.name.as_str(), self.own_look);
        }
        if let Some(own) = self.mirror.membership() {
            self.looks.set(own.name.as_str(), self.own_look);
        }
    }
}

fn learn_page(looks: &mut Rc<Looks>, answer: &Answer) {
    match answer {
        Answer::Players(page) => {
            page.rows.values().for_each(|row| looks.set(row.name.as_str(), row.look));
        }
        Answer::Members(rows) => {
            rows.iter().for_each(|(_, row)| looks.set(row.name.as_str(), row.look));
        }
        Answer::Seats(rows) => rows.iter().for_each(|row| looks.set(row.name.as_str(), row.look)),
        Answer::Standings(rows) => rows.iter().for_each(|row| looks.set(&row.name, row.look)),
        _ => {}
    }
}
