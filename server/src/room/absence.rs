//! Holding the seat of a player whose connection has dropped.

use parlor_shared::ids::PlayerId;
use parlor_shared::limits::{DESERTED_ROOM, GRACE, GRACE_AFTER_CLOSE, PATIENCE};
use parlor_shared::protocol::{Away, Grace, Notice, Refusal, Role};

use super::{Room, Stage};
use crate::activity::Activity;
use crate::clock::millis;
use crate::holder::BrowserId;
use crate::mail::{ConnectionId, Hangup};

impl Room {
    pub(super) fn dropped(&mut self, player: PlayerId, hangup: Hangup, now: u64) {
        let Some(member) = self.members.get(&player) else { return };
        let (name, role) = (member.name().clone(), member.role);
        let is_excused = role == Role::Presenter || hangup == Hangup::Stranded;
        if self.settings.grace == Grace::None && !is_excused {
            return self.depart(player, now);
        }
        self.hold_seat(player, hangup, now);
        // Whoever is stranded is back within seconds, and the room's view shows them meanwhile.
        if hangup == Hangup::Stranded {
            self.batch.mark();
        } else if role != Role::Watcher {
            self.announce(Notice::Away { name });
        }
        self.keep_time(now);
    }

    pub(super) fn hold_seat(&mut self, player: PlayerId, hangup: Hangup, now: u64) {
        let is_playing = self.table().is_some_and(|table| table.seat_of(player).is_some());
        let wait = match hangup {
            _ if self.presenter() == Some(player) => Some(DESERTED_ROOM),
            _ if is_playing && (self.settings.grace == Grace::WholeMatch || self.is_paused()) => {
                None
            }
            Hangup::Closed => Some(GRACE_AFTER_CLOSE),
            Hangup::Broke | Hangup::Stranded => Some(GRACE),
        };
        if let Some(member) = self.members.get_mut(&player) {
            member.connection = ConnectionId::NOBODY;
            let until = wait.map(|wait| now + millis(wait));
            self.away.insert(player, Away { name: member.name().clone(), since: now, until });
        }
    }

    /// For a pause, in which phones fall asleep.
    pub(super) fn hold_seats_without_limit(&mut self) {
        let Stage::Playing(table) = &self.stage else { return };
        for (_, away) in self.away.iter_mut().filter(|(id, _)| table.seat_of(**id).is_some()) {
            away.until = None;
        }
    }

    /// The player is on a new connection, whether or not the old one was seen to drop.
    pub(super) fn returned(
        &mut self,
        player: PlayerId,
        connection: ConnectionId,
        browser: Option<BrowserId>,
        now: u64,
    ) {
        let Some(member) = self.members.get_mut(&player) else { return };
        (member.connection, member.browser) = (connection, browser);
        if let (Some(Away { name, .. }), false) = (self.away.remove(&player), member.is_watcher()) {
            self.announce(Notice::Back { name });
        }
        self.keep_time(now);
        self.show_room_to(player);
    }

    /// Those who are missed, which a watcher is not.
    pub(super) fn absent(&self) -> impl Iterator<Item = (&PlayerId, &Away)> + Clone {
        self.away.iter().filter(|(id, _)| self.members.get(*id).is_some_and(|it| !it.is_watcher()))
    }

    pub(super) fn stop_waiting(
        &mut self,
        me: PlayerId,
        player: PlayerId,
        now: u64,
    ) -> Result<(), Refusal> {
        let asker = self.members.get(&me).filter(|member| !member.is_watcher());
        let asker = asker.ok_or(Refusal::OnlyWatching)?.typed.clone();
        if !self.anyone_may_stop_waiting() || self.presenter() == Some(player) {
            self.check_host(me)?;
        }
        let Away { name, since, .. } = self.away.get(&player).ok_or(Refusal::NotAway)?;
        let left_ms = (since + millis(PATIENCE)).saturating_sub(now);
        if left_ms > 0 {
            return Err(Refusal::WaitLonger {
                name: name.clone(),
                seconds: left_ms.div_ceil(1000),
            });
        }
        self.log(Activity::by(&asker, format_args!("stopped waiting for {name}.")));
        self.depart(player, now);
        Ok(())
    }

    pub(super) fn anyone_may_stop_waiting(&self) -> bool {
        self.host.is_some_and(|host| self.away.contains_key(&host)) && self.presenter().is_none()
            || self.current_edition().manifest().equal_powers
    }

    /// A seat that was held for the whole match is held for the usual time after it.
    pub(super) fn limit_absences(&mut self, now: u64) {
        for away in self.away.values_mut() {
            away.until.get_or_insert(now + millis(GRACE));
        }
    }

    /// Whose wait ends first, and when.
    pub(super) fn next_to_expire(&self) -> Option<(u64, PlayerId)> {
        // With nobody left to stop waiting, even a seat for the whole match is given up in the end.
        let is_deserted =
            || self.members.iter().all(|(id, it)| it.is_watcher() || self.away.contains_key(id));
        let deserted = self.absent().map(|(_, away)| away.since).max().filter(|_| is_deserted());
        let fallback = deserted.map(|since| since + millis(DESERTED_ROOM));
        self.away.iter().filter_map(|(id, away)| Some((away.until.or(fallback)?, *id))).min()
    }

    pub(super) fn expire_absences(&mut self, now: u64) {
        while let Some((_, player)) = self.next_to_expire().filter(|(at, _)| *at <= now) {
            self.depart(player, now);
        }
    }
}
