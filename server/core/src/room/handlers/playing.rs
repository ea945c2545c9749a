//! A running match's inputs, and its end.

use parlor_engine::catalogue::GameVersion;
use parlor_engine::referee::Rejection;
use parlor_shared::game::{Crash, HostLook, Input};
use parlor_shared::ids::PlayerId;
use parlor_shared::limits::MOVE_BYTES;
use parlor_shared::protocol::{Answer, CrashReport, Notice, Refusal, ServerMessage};
use serde_json::Value;

use crate::activity::Activity;
use crate::evening::Heats;
use crate::journal::Record;
use crate::room::Room;
use crate::room::live_match::{LiveMatch, Moment};

impl Room {
    pub(super) fn make_move(
        &mut self,
        me: PlayerId,
        at: Moment,
        action: Value,
        key: Option<u64>,
        now: u64,
    ) -> Result<(), Refusal> {
        check_size(&action)?;
        let (number, _) = at;
        self.in_match(now, |live| {
            let seat = live.seat_of(me).ok_or(Refusal::NotPlaying)?;
            if key.is_some_and(|key| live.is_duplicate(number, seat, key)) {
                return Ok(());
            }
            live.catch_up(now)?;
            live.check_turn(at)?;
            if live.is_paused() {
                return Err(Refusal::Paused.into());
            }
            live.apply(live.timed(seat, action, now), key, now)
        })
    }

    /// Without `at`, it is for whichever turn is current.
    pub(super) fn command(
        &mut self,
        me: PlayerId,
        at: Option<Moment>,
        name: String,
        argument: Option<Value>,
        now: u64,
    ) -> Result<(), Refusal> {
        self.roster.check_host(me)?;
        argument.as_ref().map_or(Ok(()), check_size)?;
        self.in_match(now, |live| {
            live.catch_up(now)?;
            at.map_or(Ok(()), |at| live.check_turn(at))?;
            let tells_seat = live.manifest().command(&name).is_some_and(|spec| spec.argument);
            let seat = live.seat_of(me).filter(|_| tells_seat);
            live.apply(Input::Command { name, argument, seat }, None, now)
        })
    }

    pub(super) fn host_view(
        &mut self,
        me: PlayerId,
        query: Value,
        now: u64,
    ) -> Result<Answer, Refusal> {
        self.roster.check_host(me)?;
        let is_presenter = self.roster.is_presenter(me);
        let view =
            self.in_match(now, |live| Ok(live.host_view(&HostLook { query, is_presenter })?));
        view.map(Answer::HostView)
    }

    pub(super) fn start_over(&mut self, me: PlayerId, now: u64) -> Result<(), Refusal> {
        self.roster.check_host(me)?;
        let live = self.series.live();
        if !live.map_or(self.game.manifest(), LiveMatch::manifest).run_by_host {
            return Err(Refusal::UnknownCommand);
        }
        if let Some(live) = live {
            // Only an outcome says how many cards were used. It is neither stored nor shown.
            if live.manifest().deck.is_some() {
                self.end_early(now);
            }
            self.abandon_match(now);
        } else {
            // A heat that is over has decided who plays next.
            let is_heat = self.evening.heats.as_ref().is_some_and(Heats::has_begun);
            self.series.display().filter(|_| !is_heat).ok_or(Refusal::NoMatch)?;
            self.content.rewind(self.game.manifest());
            self.take_back_last_match();
            self.close_match();
            self.publisher.hurry();
        }
        self.just_filled = false;
        self.announce(Notice::StartedOver);
        Ok(())
    }

    /// Gives the match all that is due: latecomers, absences, leaves, the timer and the bots'
    /// moves.
    pub(in crate::room) fn catch_up(&mut self, now: u64) {
        self.operator_here_until.take_if(|until| *until <= now);
        let is_host_here = match self.roster.host() {
            Some(PlayerId::OPERATOR) => self.operator_here_until.is_some(),
            host => host.is_some_and(|host| !self.roster.is_away(host)),
        };
        let Some(live) = self.series.live_mut() else { return };
        live.update_absences(self.roster.away(), now);
        live.set_host_here(is_host_here);
        if live.due_at().is_some_and(|at| at <= now) {
            // The rules cannot refuse these, and `in_match` deals with a crash.
            let _ =
                self.in_match(now, |live| live.catch_up(now).and_then(|()| live.move_bots(now)));
        }
    }

    /// Does something that runs the rules. If they crash, the match is over.
    pub(super) fn in_match<T>(
        &mut self,
        now: u64,
        act: impl FnOnce(&mut LiveMatch) -> Result<T, Rejection>,
    ) -> Result<T, Refusal> {
        let live = self.series.live_mut().ok_or(Refusal::NoMatch)?;
        let result = act(live);
        self.report_exception(now);
        result.map_err(|rejection| match rejection {
            Rejection::Refused(refusal) => refusal,
            Rejection::Crashed(crash) => {
                self.match_crashed(&crash, now);
                Refusal::GameCrashed
            }
        })
    }

    /// If the match has an outcome, counts it and leaves its result on show.
    pub(super) fn finish_if_over(&mut self, now: u64) {
        let Some(live) = self.series.live_mut() else { return };
        let Some(outcome) = live.outcome() else { return };
        self.content.advance(live.manifest(), outcome.content_used);
        let result = live.take_display();
        self.announce(result.scoreboard().result(result.is_draw()));
        self.count_match(&result);
        self.series.finish(result);
        self.roster.limit_absences(now);
        self.publisher.hurry();
    }

    /// Cuts the match short. It keeps its results so far if its game can end early.
    pub(in crate::room) fn stop_match(&mut self, now: u64) -> Result<(), Refusal> {
        self.series.live().ok_or(Refusal::NoMatch)?;
        self.end_early(now);
        if self.series.live().is_some_and(|live| live.outcome().is_none()) {
            self.abandon_match(now);
        }
        Ok(())
    }

    pub(super) fn end_early(&mut self, now: u64) {
        // If the rules refuse, the match has no result.
        let _ = self.in_match(now, |live| live.end_early(now));
    }

    /// So that someone who leaves once they are out still gets their result.
    pub(super) fn let_bots_finish(&mut self, now: u64) {
        if self.is_left_to_bots() {
            // `in_match` deals with a crash.
            let _ = self.in_match(now, |live| live.play_out(now));
        }
    }

    /// A match ends when its last person has left, unless it is a heat or a presenter is showing its bots.
    pub(super) fn drop_deserted_match(&mut self, now: u64) {
        let is_deserted = self.series.live().is_some_and(LiveMatch::is_deserted);
        if self.is_left_to_bots() {
            self.abandon_match(now);
            self.announce(Notice::OnlyBotsLeft);
        } else if is_deserted && self.roster.operator().is_some() {
            self.abandon_match(now);
        }
    }

    fn is_left_to_bots(&self) -> bool {
        let Some(live) = self.series.live() else { return false };
        let is_watched_heat = live.header().room.heat_of.is_some() && !self.roster.is_empty();
        let is_shown = is_watched_heat || self.roster.presenter().is_some();
        live.is_deserted() && live.has_bots() && !is_shown
    }

    /// Ends the match with no result.
    fn abandon_match(&mut self, now: u64) {
        let Some(live) = self.series.live() else { return };
        self.content.use_cards(live.manifest(), live.outcome().map(|it| it.content_used));
        self.write_later(Record::Abandoned { id: live.id().clone() });
        self.close_match();
        self.roster.limit_absences(now);
        self.publisher.hurry();
    }

    /// Takes the running match, or the last one's result, off every page.
    pub(super) fn close_match(&mut self) {
        if self.series.clear() {
            self.tell_all(ServerMessage::MatchClosed);
        }
    }

    pub(super) fn match_crashed(&mut self, crash: &Crash, now: u64) {
        let Some(game) = self.series.live().map(|live| live.game_version().clone()) else { return };
        self.commit.refuse_unwritten(&Refusal::GameCrashed);
        self.abandon_match(now);
        self.report_crash(&game, crash, now);
    }

    /// Tells the game's author of an exception that the match has survived.
    fn report_exception(&mut self, now: u64) {
        let Some(live) = self.series.live_mut() else { return };
        let Some(exception) = live.take_new_exception() else { return };
        let message = exception + CrashReport::SURVIVED;
        let game = live.manifest().id.clone();
        let report = CrashReport { version: live.manifest().version.clone(), message, at: now };
        self.write_later(Record::Crashed { game, report });
    }

    /// Tells the players, the log and the game's author.
    pub(in crate::room) fn report_crash(&mut self, crashed: &GameVersion, crash: &Crash, now: u64) {
        let game = crashed.manifest().id.clone();
        let version = crashed.manifest().version.clone();
        self.announce(Notice::MatchCrashed { game: game.clone() });
        self.log(Activity::new(format!("{game} {version} failed: {crash}")));
        let report = CrashReport { version, message: crash.to_string(), at: now };
        self.write_later(Record::Crashed { game, report });
        self.publisher.hurry();
    }
}

fn check_size(value: &Value) -> Result<(), Refusal> {
    if serde_json::to_vec(value).is_ok_and(|json| json.len() > MOVE_BYTES) {
        return Err(Refusal::MoveTooLarge { max_kib: MOVE_BYTES >> 10 });
    }
    Ok(())
}
