//! Who may ask a room for what.

use parlor_shared::ids::PlayerId;
use parlor_shared::protocol::{Answer, Refusal, RoomRequest};

use crate::activity::Activity;
use crate::connection::Caller;
use crate::room::Room;

impl Room {
    pub(super) fn request(&mut self, caller: Caller, me: PlayerId, request: RoomRequest, now: u64) {
        let needs_write = matches!(
            request,
            RoomRequest::Move { .. } | RoomRequest::Command { .. } | RoomRequest::Start
        );
        let result = match self.roster.member(me) {
            Some(member) if member.connection == caller.connection => self.serve(me, request, now),
            _ => Err(Refusal::NotInRoom),
        };
        if needs_write {
            self.commit.answer_if_written(caller, result);
        } else {
            self.commit.answer(caller, result);
        }
    }

    fn serve(&mut self, me: PlayerId, request: RoomRequest, now: u64) -> Result<Answer, Refusal> {
        match request {
            RoomRequest::Move { number, turn, action, key } => {
                self.make_move(me, (number, turn), action, key, now)?
            }
            RoomRequest::StopWaiting { player } => self.stop_waiting(me, player, now)?,
            RoomRequest::Say { text } => self.say(me, &text)?,
            RoomRequest::Ready { package } => self.set_ready(me, package)?,
            RoomRequest::Leave => self.depart(me, now),
            RoomRequest::TakeSeat => self.take_seat(me)?,
            RoomRequest::PlayAgain => self.ask_for_another(me)?,
            RoomRequest::ListMembers { search, offset } => {
                return Ok(Answer::Members(self.member_page(&search, offset).collect()));
            }
            RoomRequest::ListSeats { offset } => {
                let scoreboard = self.series.scoreboard().ok_or(Refusal::NoMatch)?;
                if scoreboard.is_top_five() && !self.roster.is_host(me) {
                    return Err(Refusal::OnlyTopFive);
                }
                return Ok(Answer::Seats(scoreboard.page(offset).collect()));
            }

            RoomRequest::Evening(request) => return self.serve_evening(me, request),
            RoomRequest::Command { number, turn, name, argument } => {
                self.command(me, Some((number, turn)), name, argument, now)?
            }
            RoomRequest::HostView { query } => return self.host_view(me, query, now),
            RoomRequest::FindSeats { search } => return self.find_seats(me, &search),
            RoomRequest::StartOver => self.start_over(me, now)?,
            RoomRequest::Pause => self.as_moderator(me)?.pause()?,
            RoomRequest::GoOn => self.as_moderator(me)?.go_on()?,
            RoomRequest::MoreTime { seconds } => self.as_moderator(me)?.add_time(seconds)?,
            RoomRequest::Moderate(moderation) => self.as_moderator(me)?.moderate(moderation),
            RoomRequest::Rename { player, name } => self.as_moderator(me)?.rename(player, &name)?,
            RoomRequest::Approve { players } => self.as_moderator(me)?.approve(&players),
            RoomRequest::Remove { player } => self.as_moderator(me)?.kick(player)?,
            RoomRequest::KeepOut { player } => self.as_moderator(me)?.keep_out(player)?,
            RoomRequest::LetIn { player } => self.as_moderator(me)?.let_in(player),

            RoomRequest::Start => self.as_host(me)?.start(now)?,
            RoomRequest::Configure(settings) => self.as_host(me)?.configure(settings)?,
            RoomRequest::SwitchGame { game, options, seats, turns } => {
                self.as_host(me)?.switch_game(&game, options, seats, turns)?;
            }
            RoomRequest::HandOver { player } => self.as_host(me)?.hand_over(me, player, now)?,
            RoomRequest::AddBot { level } => self.as_host(me)?.add_bot(level)?,
            RoomRequest::RemoveBot { name } => self.as_host(me)?.remove_bot(name)?,
        }
        Ok(Answer::Done)
    }

    /// The room, if `me` is its host and no match is running.
    pub(super) fn as_host(&mut self, me: PlayerId) -> Result<&mut Self, Refusal> {
        self.roster.check_host(me)?;
        if self.series.is_playing() {
            return Err(Refusal::MatchRunning);
        }
        self.publisher.hurry();
        Ok(self)
    }

    /// The room, if `me` is its host and no running match takes the host's powers away.
    fn as_moderator(&mut self, me: PlayerId) -> Result<&mut Self, Refusal> {
        self.roster.check_host(me)?;
        if self.series.live().is_some_and(|live| live.manifest().equal_powers) {
            return Err(Refusal::EqualPowers);
        }
        self.publisher.hurry();
        Ok(self)
    }

    pub(super) fn find_seats(&self, me: PlayerId, search: &str) -> Result<Answer, Refusal> {
        self.roster.check_host(me)?;
        Ok(Answer::Seats(self.series.scoreboard().ok_or(Refusal::NoMatch)?.find(search)))
    }

    fn ask_for_another(&mut self, me: PlayerId) -> Result<(), Refusal> {
        if self.series.is_playing() {
            return Err(Refusal::MatchRunning);
        }
        self.roster.ask_for_another(me)?;
        self.publisher.mark();
        Ok(())
    }

    fn say(&mut self, me: PlayerId, text: &str) -> Result<(), Refusal> {
        self.policy.may_chat()?;
        let member = self.roster.member(me).ok_or(Refusal::NotInRoom)?;
        if member.is_watcher() {
            return Err(Refusal::OnlyWatching);
        } else if member.muted {
            return Err(Refusal::Muted);
        } else if self.access.moderation().chat_off {
            return Err(Refusal::RoomChatOff);
        }
        self.chat.say(member.name(), text)?;
        self.log(Activity::by(&member.typed, format_args!("said: {}", text.trim())));
        self.publisher.mark();
        Ok(())
    }
}
