//! What members ask of the evening: its standings and its teams.

use parlor_shared::ids::{EntrantId, PlayerId};
use parlor_shared::limits::{ADJUSTED_POINTS, ADJUSTMENT_REASON_CHARS, ROOM_PAGE, TOP_ROWS};
use parlor_shared::protocol::{Answer, EveningError, EveningRequest, Refusal, StandingRow};
use rand::seq::SliceRandom;

use crate::activity::Activity;
use crate::evening::{Line, Points, one_line};
use crate::room::Room;

impl Room {
    pub(super) fn serve_evening(
        &mut self,
        me: PlayerId,
        request: EveningRequest,
    ) -> Result<Answer, Refusal> {
        match request {
            EveningRequest::ListStandings { offset } => return self.list_standings(me, offset),
            EveningRequest::PickTeam { team } => self.pick_team(me, team)?,
            request => {
                self.as_host(me)?.change_evening(request)?;
                self.standings = self.evening.standings();
                self.storage.require();
            }
        }
        Ok(Answer::Done)
    }

    fn change_evening(&mut self, request: EveningRequest) -> Result<(), Refusal> {
        match request {
            EveningRequest::SetTeams { teams } => self.evening.set_teams(&teams)?,
            EveningRequest::DealTeams => self.deal_teams()?,
            EveningRequest::MoveToTeam { player, team } => self.move_to_team(player, team)?,
            EveningRequest::Strike { number, struck } => {
                self.evening.ledger.strike(number, struck)?;
                let done = if struck { "struck from" } else { "put back in" };
                self.log(Activity::new(format!("Match {number} was {done} the standings.")));
            }
            EveningRequest::Adjust { leg, entrant, points, reason } => {
                self.adjust(leg, entrant, points, &reason)?
            }
            EveningRequest::StartAfresh => {
                let present = self.enter_everyone();
                self.evening.start_afresh(&present);
                self.log(Activity::new("The standings start afresh."));
            }
            EveningRequest::LineUp { item, game, options, turns } => {
                self.line_up(item, &game, options, turns)?
            }
            EveningRequest::MoveItem { item, to } => self.evening.line_up.move_to(item, to)?,
            EveningRequest::RemoveItem { item } => self.remove_item(item)?,
            EveningRequest::PlayItem { item } => self.play_item(item)?,
            EveningRequest::End => self.end_evening()?,
            EveningRequest::ListStandings { .. } | EveningRequest::PickTeam { .. } => {}
        }
        Ok(())
    }

    /// How many rows of the standings everyone is sent.
    pub(super) fn standings_shown(&self) -> usize {
        let top_five = self.settings.staging.top_five || self.evening.top_five;
        if top_five && self.evening.teams().is_empty() { TOP_ROWS } else { ROOM_PAGE }
    }

    pub(super) fn standings_from(&self, offset: usize) -> impl Iterator<Item = StandingRow> {
        let positions = offset..self.standings.rows.len();
        positions.filter_map(|position| self.evening.standing(&self.standings, position))
    }

    fn list_standings(&self, me: PlayerId, offset: usize) -> Result<Answer, Refusal> {
        if self.standings_shown() == TOP_ROWS && !self.roster.is_host(me) {
            return Err(Refusal::OnlyTopFive);
        }
        Ok(Answer::Standings(self.standings_from(offset).take(ROOM_PAGE).collect()))
    }

    fn pick_team(&mut self, me: PlayerId, team: EntrantId) -> Result<(), Refusal> {
        if self.series.is_playing() {
            return Err(Refusal::MatchRunning);
        }
        let member = self.enter_player(me).ok_or(Refusal::OnlyWatching)?;
        self.evening.join_team(member, team)?;
        self.publisher.mark();
        Ok(())
    }

    fn move_to_team(&mut self, player: PlayerId, team: EntrantId) -> Result<(), Refusal> {
        let member = self.enter_player(player).ok_or(Refusal::NoSuchMember)?;
        Ok(self.evening.join_team(member, team)?)
    }

    fn deal_teams(&mut self) -> Result<(), EveningError> {
        self.evening.teams().first().ok_or(EveningError::NoSuchTeam)?;
        let mut present = self.enter_everyone();
        present.shuffle(&mut self.rng);
        self.evening.deal_teams(&present);
        Ok(())
    }

    fn adjust(
        &mut self,
        leg: usize,
        entrant: EntrantId,
        points: f64,
        reason: &str,
    ) -> Result<(), EveningError> {
        let leg = self.standings.legs.get(leg).filter(|leg| leg.totals.contains_key(&entrant));
        let leg = leg.ok_or(EveningError::NotInLeg)?;
        if points == 0.0 || points.abs() > f64::from(ADJUSTED_POINTS) {
            return Err(EveningError::PointsOutOfRange { max: ADJUSTED_POINTS });
        }
        let reason = one_line(reason, ADJUSTMENT_REASON_CHARS);
        let reason = reason.ok_or(EveningError::ReasonLength { max: ADJUSTMENT_REASON_CHARS })?;
        let name = self.evening.entrants.name(entrant);
        let logged = Activity::new(format!("The host gave {name} {points:+}: {reason}"));
        let last = *leg.lines.last().ok_or(EveningError::NotInLeg)?;
        let points = Points::Adjustment { entrant, points, reason };
        self.evening.ledger.insert_after(last, Line { scoring: leg.scoring.clone(), points })?;
        self.log(logged);
        Ok(())
    }

    fn end_evening(&mut self) -> Result<(), EveningError> {
        let best = self.standings.rows.first().ok_or(EveningError::NoStandings)?;
        let name = self.evening.entrants.name(best.id);
        let level = self.standings.rows.iter().skip(1).take_while(|row| row.rank == 1).count();
        self.log(Activity::new(match level {
            0 => format!("The evening is over. {name} is its champion."),
            _ => format!("The evening is over. {name} and {level} more share first place."),
        }));
        self.evening.is_over = true;
        self.just_filled = false;
        self.close_match();
        Ok(())
    }
}
