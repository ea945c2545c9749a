//! A room: its members, its host, its settings, and one match at a time. It knows no game by name.

mod absence;
mod actor;
mod backlog;
mod display;
mod game_in_play;
mod hosting;
mod matches;
mod membership;
mod operating;
mod resuming;
mod saving;
mod scoreboard;
pub mod sides;
mod starting;
mod table;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use parlor_shared::chat::Chat;
use parlor_shared::ids::{PlayerId, RoomCode, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{
    Answer, Away, Notice, PackageHash, Policy, Refusal, RoomRequest, RoomSettings, RoomView,
};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

pub use actor::RoomActor;

use self::backlog::Backlog;
use self::display::Display;
use self::saving::{HeldAnswer, Saving};
use self::scoreboard::Scoreboard;
use self::table::Table;
use crate::activity::Activity;
use crate::catalogue::{Catalogue, Deck, Edition};
use crate::effects::{Effect, Effects};
use crate::feed::{Batch, Feed};
use crate::holder::Holder;
use crate::mail::{Caller, Charter, ConnectionId, Listing, RoomNews, ToLobby, ToRoom};

/// Longest present first.
type Members = IndexMap<PlayerId, Member>;

pub struct Room {
    id: RoomId,
    code: RoomCode,
    catalogue: Catalogue,
    /// The game of the next match.
    edition: Arc<Edition>,
    settings: RoomSettings,
    policy: Policy,
    members: Members,
    away: BTreeMap<PlayerId, Away>,
    arrivals: u64,
    /// `None` before the first member and after the last.
    host: Option<PlayerId>,
    /// With one, the host is [`PlayerId::OPERATOR`], and the room stays open while empty.
    operator: Option<Name>,
    chat: Chat,
    stage: Stage,
    matches: u32,
    /// The last seat has filled between matches, and nothing has changed since.
    just_filled: bool,
    deck: Deck,
    rng: StdRng,

    backlog: Backlog,
    saving: Option<Saving>,
    answers: Vec<HeldAnswer>,

    /// `None` until there is a host to show.
    feed: Option<Feed<RoomView>>,
    batch: Batch,
    /// Notices that wait for the next batch.
    news: Vec<Notice>,
    /// What the lobby was last told.
    listed: Option<Listing>,
    /// The effects of the input at hand.
    out: Effects,
}

struct Member {
    name: Name,
    holder: Holder,
    connection: ConnectionId,
    arrival: u64,
    muted: bool,
    /// The download that they last said they hold.
    package: Option<PackageHash>,
}

enum Stage {
    Waiting,
    Playing(Box<Table>),
    /// Waiting, with the last match's result on show.
    Finished(Box<Display>),
    Closed,
}

impl Room {
    /// `None` if the game has left the catalogue since the charter was drawn up.
    pub fn open(charter: Charter, catalogue: Catalogue) -> Option<Self> {
        let edition = catalogue.get(&charter.game)?;
        let mut room = Self::new(charter, edition, catalogue);
        // The operator's room is listed even if nobody comes in.
        room.batch.mark();
        Some(room)
    }

    fn new(charter: Charter, edition: Arc<Edition>, catalogue: Catalogue) -> Self {
        let mut rng = StdRng::seed_from_u64(charter.seed);
        Self {
            id: charter.id,
            code: charter.code,
            edition,
            catalogue,
            settings: charter.settings,
            policy: charter.policy,
            members: Members::new(),
            away: BTreeMap::new(),
            arrivals: 0,
            host: charter.operator.is_some().then_some(PlayerId::OPERATOR),
            operator: charter.operator,
            chat: Chat::default(),
            stage: Stage::Waiting,
            matches: 0,
            just_filled: false,
            deck: Deck::new(rng.random()),
            rng,
            backlog: Backlog::default(),
            saving: None,
            answers: Vec::new(),
            feed: None,
            batch: Batch::default(),
            news: Vec::new(),
            listed: None,
            out: Effects::default(),
        }
    }

    pub fn handle(&mut self, input: ToRoom, now: u64) -> Effects {
        match input {
            ToRoom::Written { saved } => self.written(saved, now),
            mail => self.backlog.push(mail, &mut self.out),
        }
        while self.saving.is_none() {
            // First, so that a move cannot beat a deadline just because the tick is late.
            if self.due_at().is_some_and(|at| at <= now) {
                self.expire_absences(now);
                self.catch_up(now);
            } else if let Some(mail) = self.backlog.pop_move() {
                // Moves that have waited together are stored together.
                self.take(mail, now);
                while let Some(mail) = self.backlog.pop_move() {
                    self.take(mail, now);
                }
            } else if let Some(mail) = self.backlog.pop() {
                self.take(mail, now);
            } else {
                break;
            }
            self.settle(now);
        }
        std::mem::take(&mut self.out).lobby_first()
    }

    /// When it wants a [`ToRoom::Tick`].
    pub fn wake_at(&self) -> Option<u64> {
        let batches = [self.batch.due_at(), self.table().and_then(Table::batch_due_at)];
        batches.into_iter().flatten().chain(self.due_at()).min().filter(|_| self.saving.is_none())
    }

    /// Whether the next input may run an uploaded game, and so take a while.
    pub fn runs_uploaded_rules(&self) -> bool {
        // Mail in the backlog could switch to any game, and start it.
        self.backlog.may_switch_game()
            || [self.current_edition(), &self.edition]
                .iter()
                .any(|edition| edition.entry.package.is_some())
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Closed)
    }

    /// When something next happens by itself.
    fn due_at(&self) -> Option<u64> {
        let expiry = self.next_to_expire().map(|(at, _)| at);
        expiry.into_iter().chain(self.table().and_then(Table::due_at)).min()
    }

    fn take(&mut self, mail: ToRoom, now: u64) {
        match mail {
            ToRoom::Admit { player, name, holder, connection } => {
                self.admit(player, name, holder, connection)
            }
            ToRoom::Confirm { caller } => {
                self.answers.push(HeldAnswer {
                    caller,
                    result: Ok(Answer::Done),
                    rests_on_write: false,
                });
            }
            ToRoom::Dropped { player, hangup } => self.dropped(player, hangup, now),
            ToRoom::Returned { player, connection } => self.returned(player, connection),
            ToRoom::Depart { player } => self.depart(player),
            ToRoom::Request { caller, player, request } => {
                let rests_on_write = matches!(
                    request,
                    RoomRequest::Move { .. } | RoomRequest::Command { .. } | RoomRequest::Start
                );
                let result = self.serve(caller, player, request, now);
                self.answers.push(HeldAnswer { caller, result, rests_on_write });
            }
            ToRoom::Order { caller, order } => self.obey(caller, order, now),
            ToRoom::Muted { player, muted } => self.set_muted(player, muted),
            ToRoom::GameChanged { game } => self.game_changed(&game),
            ToRoom::Policy(policy) => self.policy = policy,
            ToRoom::Written { .. } | ToRoom::Tick => {}
        }
    }

    fn serve(
        &mut self,
        caller: Caller,
        me: PlayerId,
        request: RoomRequest,
        now: u64,
    ) -> Result<Answer, Refusal> {
        let member = self.members.get(&me).filter(|member| member.connection == caller.connection);
        let name = member.ok_or(Refusal::NotInRoom)?.name.clone();
        match request {
            RoomRequest::Move { number, turn, action, key } => {
                self.make_move(me, (number, turn), action, key, now)?
            }
            RoomRequest::Command { number, turn, name } => {
                self.command(me, (number, turn), name, now)?
            }
            RoomRequest::StopWaiting { player } => self.stop_waiting(me, player, now)?,
            RoomRequest::Say { text } => {
                self.policy.may_chat()?;
                self.check_unmuted(me)?;
                self.chat.say(&name, &text)?;
                self.log(Activity::by(&name, format_args!("said: {}", text.trim())));
                self.batch.mark();
            }
            RoomRequest::Ready { package } => self.set_ready(me, package)?,
            RoomRequest::Leave => self.depart(me),
            RoomRequest::ListMembers { offset } => {
                return Ok(Answer::Members(self.member_page(offset).collect()));
            }
            RoomRequest::ListSeats { offset } => {
                return Ok(Answer::Seats(self.scoreboard()?.page(offset).cloned().collect()));
            }
            RoomRequest::Start => self.as_host(me)?.start(now)?,
            RoomRequest::Configure(settings) => self.as_host(me)?.configure(settings)?,
            RoomRequest::SwitchGame { game, options } => {
                self.as_host(me)?.switch_game(&game, options)?;
            }
            RoomRequest::HandOver { player } => self.as_host(me)?.hand_over(name, player)?,
            RoomRequest::Remove { player } => self.as_host(me)?.remove(name, player)?,
        }
        Ok(Answer::Done)
    }

    fn table(&self) -> Option<&Table> {
        match &self.stage {
            Stage::Playing(table) => Some(table),
            _ => None,
        }
    }

    /// The game of the running match, or else of the next.
    fn current_edition(&self) -> &Arc<Edition> {
        self.table().map_or(&self.edition, Table::edition)
    }

    fn scoreboard(&self) -> Result<&Scoreboard, Refusal> {
        match &self.stage {
            Stage::Playing(table) => Ok(table.display().scoreboard()),
            Stage::Finished(display) => Ok(display.scoreboard()),
            Stage::Waiting | Stage::Closed => Err(Refusal::NoMatch),
        }
    }

    /// Never more than the seats, which are a `u16`.
    fn present(&self) -> u16 {
        self.members.len() as u16
    }

    fn tell_lobby(&mut self, news: RoomNews) {
        self.out.push(Effect::Lobby(ToLobby::FromRoom { room: self.id, news }));
    }

    fn log(&mut self, activity: Activity) {
        self.out.log(activity.in_room(&self.code));
    }
}

fn connections(members: &Members) -> impl Iterator<Item = ConnectionId> {
    members.values().map(|member| member.connection)
}
