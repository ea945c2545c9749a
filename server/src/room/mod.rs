//! A room: its members, its host, its settings, and one match at a time. It knows no game by name.

mod actor;
mod hosting;
mod matches;
mod membership;
mod scoreboard;
pub mod sides;
mod table;
mod view;

use std::sync::Arc;

use indexmap::IndexMap;
use parlor_shared::chat::Chat;
use parlor_shared::game::Input;
use parlor_shared::ids::{MatchNumber, PlayerId, RoomCode, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{
    Answer, Notice, PackageHash, Policy, Refusal, RoomRequest, RoomSettings, RoomView,
};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

pub use actor::RoomActor;

use self::scoreboard::Scoreboard;
use self::table::Table;
use crate::activity::Activity;
use crate::catalogue::{Catalogue, Deck, Edition};
use crate::effects::{Effect, Effects};
use crate::feed::{Batch, Feed};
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
    arrivals: u64,
    /// `None` before the first member and after the last.
    host: Option<PlayerId>,
    chat: Chat,
    stage: Stage,
    matches: u32,
    /// The last seat has filled between matches, and nothing has changed since.
    just_filled: bool,
    deck: Deck,
    rng: StdRng,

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
    connection: ConnectionId,
    arrival: u64,
    /// The download that they last said they hold.
    package: Option<PackageHash>,
}

enum Stage {
    Waiting,
    Playing(Box<Table>),
    /// Waiting, with the last match's result on show.
    Finished(Scoreboard),
    Closed,
}

impl Room {
    /// `None` if the game has left the catalogue since the charter was drawn up.
    pub fn open(charter: Charter, catalogue: Catalogue) -> Option<Self> {
        let mut rng = StdRng::seed_from_u64(charter.seed);
        Some(Self {
            id: charter.id,
            code: charter.code,
            edition: catalogue.get(&charter.game)?,
            catalogue,
            settings: charter.settings,
            policy: charter.policy,
            members: Members::new(),
            arrivals: 0,
            host: None,
            chat: Chat::default(),
            stage: Stage::Waiting,
            matches: 0,
            just_filled: false,
            deck: Deck::new(rng.random()),
            rng,
            feed: None,
            batch: Batch::default(),
            news: Vec::new(),
            listed: None,
            out: Effects::default(),
        })
    }

    pub fn handle(&mut self, input: ToRoom, now: u64) -> Effects {
        // First, so that a move cannot beat a deadline just because the tick is late.
        self.run_timer(now);
        let mut reply = None;
        match input {
            ToRoom::Admit { player, name, connection } => self.admit(player, name, connection),
            ToRoom::Confirm { caller } => reply = Some((caller, Ok(Answer::Done))),
            ToRoom::Depart { player } => self.depart(player, now),
            ToRoom::Request { caller, player, request } => {
                reply = Some((caller, self.serve(caller, player, request, now)));
            }
            ToRoom::GameChanged { game } => self.game_changed(&game),
            ToRoom::Policy(policy) => self.policy = policy,
            ToRoom::Tick => {}
        }
        self.start_if_due(now);
        self.publish(now);
        // Last, so that a client which has its answer has the changes too.
        if let Some((caller, result)) = reply {
            self.out.reply(caller, result);
        }
        std::mem::take(&mut self.out).lobby_first()
    }

    /// When it wants a [`ToRoom::Tick`].
    pub fn wake_at(&self) -> Option<u64> {
        [self.batch.due_at(), self.table().and_then(Table::wake_at)].into_iter().flatten().min()
    }

    /// Whether the next input may run an uploaded game, and so take a while.
    pub fn runs_uploaded_rules(&self) -> bool {
        let running = self.table().map(Table::edition);
        running.unwrap_or(&self.edition).entry.package.is_some()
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
            RoomRequest::Move { number, turn, action } => {
                let seat = self.running(number, turn)?.seat_of(me).ok_or(Refusal::NotPlaying)?;
                self.play(&Input::Move { seat, action }, now)?;
            }
            RoomRequest::Command { number, turn, name } => {
                self.check_host(me)?;
                self.running(number, turn)?;
                self.play(&Input::Command { name }, now)?;
            }
            RoomRequest::Say { text } => {
                self.policy.may_chat()?;
                self.chat.say(&name, &text)?;
                self.log(Activity::by(&name, format_args!("said: {}", text.trim())));
                self.batch.mark();
            }
            RoomRequest::Ready { package } => self.set_ready(me, package)?,
            RoomRequest::Leave => self.depart(me, now),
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

    /// The running match, if it is still at the turn that a request was meant for.
    fn running(&self, number: MatchNumber, turn: u32) -> Result<&Table, Refusal> {
        let table = self.table().ok_or(Refusal::NoMatch)?;
        if table.is_at(number, turn) { Ok(table) } else { Err(Refusal::TooLate) }
    }

    fn scoreboard(&self) -> Result<&Scoreboard, Refusal> {
        match &self.stage {
            Stage::Playing(table) => Ok(table.scoreboard()),
            Stage::Finished(scoreboard) => Ok(scoreboard),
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
