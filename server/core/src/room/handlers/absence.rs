//! Holding the seat of a player whose connection has dropped.

use parlor_shared::ids::PlayerId;
use parlor_shared::limits::{DESERTED_ROOM, GRACE, STOP_WAITING_DELAY};
use parlor_shared::protocol::{Away, Grace, Notice, Refusal, Role};

use crate::activity::Activity;
use crate::connection::{ConnectionId, Hangup};
use crate::owner::BrowserId;
use crate::room::Room;
use crate::room::live_match::{LiveMatch, Pause};
use crate::time::millis;

impl Room {
    pub(super) fn dropped(&mut self, player: PlayerId, hangup: Hangup, now: u64) {
        let Some(member) = self.roster.member(player) else { return };
        let name = member.name().clone();
        let role = member.role;
        let is_excused = role == Role::Presenter || hangup == Hangup::NodeLost;
        if self.settings.grace == Some(Grace::None) && !is_excused {
            return self.depart(player, now);
        }
        self.hold_seat(player, now);
        // After a node's failure its players are back within seconds, so that is not announced.
        if hangup == Hangup::NodeLost {
            self.publisher.mark();
        } else if role != Role::Watcher {
            self.announce(Notice::Away { name });
        }
    }

    pub(in crate::room) fn hold_seat(&mut self, player: PlayerId, now: u64) {
        let wait = match self.series.played_by(player).map(LiveMatch::pause) {
            _ if self.roster.is_presenter(player) => Some(DESERTED_ROOM),
            Some(Some(Pause::Host | Pause::Presenter)) => None,
            Some(None) if self.settings.grace == Some(Grace::WholeMatch) => None,
            _ => Some(GRACE),
        };
        self.roster.disconnect(player, now, wait.map(|wait| now + millis(wait)));
    }

    /// The player is on a new connection, whether or not the old one was seen to drop.
    pub(super) fn returned(
        &mut self,
        player: PlayerId,
        connection: ConnectionId,
        browser: Option<BrowserId>,
    ) {
        let was_away = self.roster.connect(player, connection, browser);
        if let Some(member) = self.roster.member(player).filter(|it| was_away && !it.is_watcher()) {
            self.announce(Notice::Back { name: member.name().clone() });
        }
        self.show_room_to(player);
    }

    pub(super) fn stop_waiting(
        &mut self,
        me: PlayerId,
        player: PlayerId,
        now: u64,
    ) -> Result<(), Refusal> {
        let asker = self.roster.member(me).filter(|member| !member.is_watcher());
        let asker = asker.ok_or(Refusal::OnlyWatching)?;
        if !self.anyone_may_stop_waiting() || self.roster.is_presenter(player) {
            self.roster.check_host(me)?;
        }
        let Away { name, since, .. } = self.roster.absence_of(player).ok_or(Refusal::NotAway)?;
        // Such a game goes on without them anyway, so this would only cost them their score.
        if self.series.played_by(player).is_some_and(|live| live.manifest().skips_away) {
            return Err(Refusal::MatchRunning);
        }
        let seconds = (since + millis(STOP_WAITING_DELAY)).saturating_sub(now).div_ceil(1000);
        if seconds > 0 {
            return Err(Refusal::WaitLonger { name: name.clone(), seconds });
        }
        self.log(Activity::by(&asker.typed, format_args!("stopped waiting for {name}.")));
        self.depart(player, now);
        Ok(())
    }

    pub(super) fn anyone_may_stop_waiting(&self) -> bool {
        let is_host_away = self.roster.host().is_some_and(|host| self.roster.is_away(host));
        (is_host_away && self.roster.presenter().is_none())
            || self.current_game().manifest().equal_powers
    }

    pub(in crate::room) fn expire_absences(&mut self, now: u64) {
        while let Some((_, player)) = self.roster.next_to_expire().filter(|(at, _)| *at <= now) {
            // Otherwise all would leave in turn, and the last of them would win.
            let are_all_away = |live: &LiveMatch| live.players().all(|id| self.roster.is_away(id));
            if self.series.played_by(player).is_some_and(are_all_away) {
                self.end_early(now);
            }
            match self.end_of_hosts_hour(player).filter(|end| *end > now) {
                Some(end) => self.keep_room_for_host(player, end),
                None => self.depart(player, now),
            }
        }
    }

    /// While nobody else is connected either, the room and its code wait an hour for the host.
    fn end_of_hosts_hour(&self, player: PlayerId) -> Option<u64> {
        let is_awaited = self.roster.is_host(player) && self.roster.deserted_since().is_some();
        let away = self.roster.absence_of(player).filter(|_| is_awaited)?;
        Some(away.since + millis(DESERTED_ROOM))
    }

    /// They still lose their seat in a running match, like anyone else.
    fn keep_room_for_host(&mut self, host: PlayerId, end: u64) {
        if let Some(live) = self.series.live_mut() {
            live.vacate(host);
        }
        self.roster.hold_until(host, end);
        self.publisher.mark();
    }
}
