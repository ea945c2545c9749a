//! Teams, and who is in which.

use std::collections::{HashMap, HashSet};

use parlor_shared::ids::EntrantId;
use parlor_shared::limits::{MAX_TEAMS, MIN_TEAMS, TEAM_NAME_CHARS};
use parlor_shared::protocol::{EveningError, TeamDraft};

use super::{Evening, Kind};

impl Evening {
    /// Empty while teams are off.
    pub fn teams(&self) -> &[EntrantId] {
        &self.teams
    }

    pub fn team_of(&self, member: EntrantId) -> Option<EntrantId> {
        self.entrants.get(member)?.team.filter(|team| self.teams.contains(team))
    }

    /// A team that comes back under its old name has its points again.
    pub(crate) fn set_teams(&mut self, drafts: &[TeamDraft]) -> Result<(), EveningError> {
        let names = self.checked_names(drafts)?;
        for (draft, name) in drafts.iter().zip(&names) {
            if let Some(id) = draft.id {
                self.entrants.set_key(id, name.to_lowercase());
            }
        }
        let teams = Vec::from_iter(drafts.iter().zip(&names).map(|(draft, name)| {
            let by_name = || self.entrants.enter(Kind::Team, &name.to_lowercase(), name, None);
            let id = draft.id.unwrap_or_else(by_name);
            self.entrants.show_as(id, name, None);
            id
        }));
        for old in std::mem::replace(&mut self.teams, teams) {
            if !self.teams.contains(&old) {
                self.entrants.release(old);
            }
        }
        Ok(())
    }

    pub(crate) fn join_team(
        &mut self,
        member: EntrantId,
        team: EntrantId,
    ) -> Result<(), EveningError> {
        if !self.teams.contains(&team) {
            return Err(EveningError::NoSuchTeam);
        }
        self.entrants.set_team(member, team);
        Ok(())
    }

    /// Deals them round the teams in this order.
    pub(crate) fn deal_teams(&mut self, members: &[EntrantId]) {
        for (member, team) in members.iter().zip(self.teams.iter().cycle()) {
            self.entrants.set_team(*member, *team);
        }
    }

    /// Puts each of those present who has no team in the one that is smallest by then.
    pub(crate) fn fill_teams(&mut self, present: &[EntrantId]) {
        let mut sizes = self.team_sizes(present.iter().copied());
        for &member in present {
            if self.team_of(member).is_none()
                && let Some(&smallest) = self.teams.iter().min_by_key(|team| sizes.get(team))
            {
                *sizes.entry(smallest).or_default() += 1;
                self.entrants.set_team(member, smallest);
            }
        }
    }

    /// An empty team is left out.
    pub(super) fn team_sizes(
        &self,
        present: impl Iterator<Item = EntrantId>,
    ) -> HashMap<EntrantId, usize> {
        let mut sizes = HashMap::new();
        for team in present.filter_map(|member| self.team_of(member)) {
            *sizes.entry(team).or_default() += 1;
        }
        sizes
    }

    /// Each name on one line, with single spaces.
    fn checked_names(&self, drafts: &[TeamDraft]) -> Result<Vec<String>, EveningError> {
        if !drafts.is_empty() && !(MIN_TEAMS..=MAX_TEAMS).contains(&drafts.len()) {
            return Err(EveningError::TeamCount { min: MIN_TEAMS, max: MAX_TEAMS });
        }
        let mut ids = HashSet::new();
        let mut keys = HashSet::new();
        let checked = drafts.iter().map(|draft| {
            let name = super::one_line(&draft.name, TEAM_NAME_CHARS);
            let name = name.ok_or(EveningError::TeamNameLength { max: TEAM_NAME_CHARS })?;
            if draft.id.is_some_and(|id| !self.teams.contains(&id) || !ids.insert(id)) {
                Err(EveningError::NoSuchTeam)
            } else if !keys.insert(name.to_lowercase()) {
                Err(EveningError::TeamNameTwice { name })
            } else {
                Ok(name)
            }
        });
        checked.collect()
    }
}
