//! The host's hold on a match's clock. The rules never learn of it.

use parlor_shared::protocol::{Grace, Notice, Refusal};

use super::{Room, Saving, Stage, Table};

impl Room {
    pub(super) fn pause(&mut self, now: u64) -> Result<(), Refusal> {
        self.table_mut().ok_or(Refusal::NoMatch)?.rearrange().paused_by_host = true;
        self.keep_time(now);
        Ok(())
    }

    pub(super) fn go_on(&mut self, now: u64) -> Result<(), Refusal> {
        self.table_mut().ok_or(Refusal::NoMatch)?.rearrange().paused_by_host = false;
        self.keep_time(now);
        Ok(())
    }

    pub(super) fn add_time(&mut self, seconds: u16, now: u64) -> Result<(), Refusal> {
        self.at_table(now, |table| Ok(table.add_time(u64::from(seconds) * 1000)?))?;
        self.announce(Notice::MoreTime { seconds });
        Ok(())
    }

    pub(super) fn allow_for_outage(&mut self, ms: u64) {
        match (&mut self.saving, &mut self.stage) {
            (Some(Saving::Start(table)), _) | (_, Stage::Playing(table)) => {
                table.allow_for_outage(ms)
            }
            _ => {}
        }
        for away in self.away.values_mut() {
            (away.since, away.until) = (away.since + ms, away.until.map(|until| until + ms));
        }
    }

    pub(super) fn show_deadlines(&mut self) {
        if let Some(table) = self.table_mut() {
            table.show_countdown();
        }
        if !self.away.is_empty() {
            self.batch.mark();
        }
    }

    /// Stops the clock while the host has paused or a presenter is away, and else lets it run.
    pub(super) fn keep_time(&mut self, now: u64) {
        let lacks_presenter = self.presenter().is_some_and(|host| self.away.contains_key(&host));
        let Some(table) = self.table_mut() else { return };
        let by_host = table.heading().room.paused_by_host;
        match (table.is_paused(), by_host || lacks_presenter) {
            (false, true) => {
                table.stop_clock(now);
                self.hold_seats_without_limit();
                self.announce(if by_host { Notice::Paused } else { Notice::PausedForPresenter });
            }
            (true, false) => {
                table.start_clock(now);
                if self.settings.grace != Grace::WholeMatch {
                    self.limit_absences(now);
                }
                self.announce(Notice::WentOn);
            }
            _ => {}
        }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.table().is_some_and(Table::is_paused)
    }
}
