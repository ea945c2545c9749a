//! Who plays the next match, and for which team.

use parlor_shared::game::{Level, Seat};
use parlor_shared::ids::{EntrantId, PlayerId};
use parlor_shared::name::Name;
use parlor_shared::protocol::Turns;

use crate::room::Room;

/// The people sit in the order in which they came, and then the bots.
pub struct Seating {
    pub people: Vec<PlayerId>,
    pub bots: Vec<(Name, Level)>,
    /// Each seat's, or none while teams are off.
    pub teams: Vec<EntrantId>,
    pub heat_of: Option<Turns>,
    pub stand_ins: Vec<Seat>,
}

impl Room {
    /// Everyone, or the next heat. After the last heat, all take turns anew. `None` if the heats
    /// have just ended, since those who were left to play have gone.
    pub(super) fn next_seating(&mut self) -> Option<Seating> {
        self.evening.heats.take_if(|heats| heats.current().is_none());
        self.update_heats();
        let present = Vec::from_iter(self.entrants_present());
        if let Some(heats) = &mut self.evening.heats {
            heats.skip_absent(&present);
            let next = heats.current();
            self.count_byes();
            next?;
        }
        if !self.evening.teams().is_empty() {
            let present = self.enter_everyone();
            self.evening.fill_teams(&present);
        }

        let heats = self.evening.heats.as_ref();
        let heat = heats.map(|heats| heats.current_players());
        let plays =
            |id: Option<EntrantId>| heat.is_none_or(|heat| id.is_some_and(|id| heat.contains(&id)));
        let people = self.roster.players().filter(|member| plays(self.entrant_of(member)));
        let bots = self.roster.bots().iter().filter(|bot| plays(self.entrant_of_bot(bot)));
        let entrants = Vec::from_iter(self.entrants_present().filter(|id| plays(Some(*id))));
        let had_turn = |id| heats.is_some_and(|heats| heats.has_had_turn(id));
        let seated = Seat::all(entrants.len()).zip(entrants.iter().copied());
        Some(Seating {
            stand_ins: seated.filter(|(_, id)| had_turn(*id)).map(|(seat, _)| seat).collect(),
            people: people.map(|member| member.id).collect(),
            bots: bots.map(|bot| (bot.name.clone(), bot.level)).collect(),
            teams: entrants.iter().filter_map(|id| self.evening.team_of(*id)).collect(),
            heat_of: heats.map(|heats| heats.format().turns),
        })
    }

    /// From now on the draw stands, so it keeps the names of those who leave.
    pub(super) fn begin_heats(&mut self) {
        let Some(heats) = &mut self.evening.heats else { return };
        heats.begin();
        for entrant in self.enter_everyone() {
            self.evening.entrants.keep(entrant);
        }
    }
}
