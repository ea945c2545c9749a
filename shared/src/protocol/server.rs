use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    CatalogueView, CrashReport, GameEntry, GameList, GameRef, History, InterruptedMatch,
    Invitation, LobbyView, MatchView, MemberRow, Membership, Notice, Page, PlayerRow, Policy,
    Refusal, ReplayStep, Reviews, RoomRow, RoomView, SeatPart, SeatRow, StandingRow, Tally, Update,
};
use crate::game::{GameId, JsonText, Phrase};
use crate::ids::{PlayerId, RequestId, RoomCode, RoomId};
use crate::name::Name;
use crate::password::Secret;

/// All that the server says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ServerMessage {
    Reply {
        /// `None` if the message was too broken to tell.
        id: Option<RequestId>,
        result: Reply,
    },
    /// Shows that the server is alive, and sets the client's idea of its clock.
    Pulse {
        now: u64,
    },
    /// The welcome again, because the operator has changed something in it.
    Welcome(Welcome),
    /// The last message before the server closes the socket and stops.
    ShuttingDown,
    /// Whether an outage or a failover is holding requests up. The time is given back afterwards.
    Stalled(bool),
    /// The server has signed this player out. The socket stays open.
    SignedOut(SignOutReason),
    /// The catalogue's first page. Unlike the lobby's feed, it goes on during a match.
    Catalogue(Update<CatalogueView>),
    /// All of this player's invitations, whenever they change.
    Invitations(Vec<Invitation>),
    /// The interrupted matches in which this player has a seat, whenever they change.
    Interrupted(Vec<InterruptedMatch>),
    Notices(Vec<Notice>),
    /// The lobby's lists and chat. It pauses during a match, and goes on with a new snapshot.
    Lobby(Update<LobbyView>),
    /// A snapshot means that the player is now in that room.
    Room(Update<RoomView>),
    /// This player's own place in the room, after its snapshot and whenever it changes.
    Membership(Membership),
    /// The player is back in the lobby.
    LeftRoom,
    /// The public side of the room's match, and what led to it.
    Match {
        update: Update<MatchView>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        events: Vec<Phrase>,
    },
    /// This player's own side of the match. It comes first, and takes effect when the public
    /// side's number reaches `seq`, so that the two are never seen to disagree.
    Seat {
        seq: u64,
        part: SeatPart,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        events: Vec<Phrase>,
    },
    /// What the rules show a presenter. Like `Seat`, it comes first and takes effect at `seq`.
    Presenter {
        seq: u64,
        view: Value,
    },
    /// There is no match to show any more: it crashed, a new one follows, or the game was switched.
    MatchClosed,
}

impl ServerMessage {
    pub fn reply(id: impl Into<Option<RequestId>>, result: Result<Answer, Refusal>) -> Self {
        Self::Reply { id: id.into(), result: result.into() }
    }

    pub fn encode(&self) -> String {
        match self {
            // Each move makes one, and serde would read its whole patch again to check it.
            Self::Match { update: Update::Change { seq, patch }, events } if !events.is_empty() => {
                [
                    r#"{"match":{"update":{"change":{"seq":"#,
                    &seq.to_string(),
                    r#","patch":"#,
                    patch.operations.as_str(),
                    r#"}},"events":"#,
                    &to_json(events),
                    "}}",
                ]
                .concat()
            }
            _ => to_json(self),
        }
    }
}

fn to_json(value: &impl Serialize) -> String {
    JsonText::of(value).expect("the protocol's types have only JSON's kinds of key").into_string()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Ok(Answer),
    Refused(Refusal),
}

impl From<Result<Answer, Refusal>> for Reply {
    fn from(result: Result<Answer, Refusal>) -> Self {
        result.map_or_else(Self::Refused, Self::Ok)
    }
}

impl From<Reply> for Result<Answer, Refusal> {
    fn from(reply: Reply) -> Self {
        match reply {
            Reply::Ok(answer) => Ok(answer),
            Reply::Refused(refusal) => Err(refusal),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Done,
    Welcome(Welcome),
    Entered(Identity),
    RoomPeek {
        host: Name,
        game: GameRef,
        /// Those of the game's manifest, since the asker may not have the catalogue yet.
        #[serde(default, skip_serializing_if = "Value::is_null")]
        translations: Value,
    },
    Players(Page<PlayerId, PlayerRow>),
    Rooms(Page<RoomId, RoomRow>),
    Members(Vec<(PlayerId, MemberRow)>),
    Seats(Vec<SeatRow>),
    Standings(Vec<StandingRow>),
    HostView(Value),
    Games(GameList),
    /// Each id that was asked for, with its game if the catalogue has one.
    Found(Vec<(GameId, Option<GameEntry>)>),
    Reviews(Reviews),
    Crashes(Vec<CrashReport>),
    History(History),
    Leaderboard(Vec<(Name, Tally)>),
    Replay(Box<ReplayStep>),
    /// To an upload.
    Uploaded(GameRef),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    pub protocol: u32,
    /// The server's clock, in milliseconds. Countdowns are given by it.
    pub now: u64,
    /// Where room links lead, if the operator has set it. It ends in a slash.
    pub public_url: Option<String>,
    /// The server's address on its network, to put in a link in place of a loopback address.
    pub lan_host: Option<String>,
    /// The port that it listens on, which the operator can move while sockets are open.
    pub port: u16,
    /// Names the build of the app that it serves. A page that is another build reloads.
    pub app: String,
    pub policy: Policy,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub id: PlayerId,
    pub name: Name,
    /// An account's token. A guest has none.
    pub token: Option<Secret>,
    #[serde(default)]
    pub is_operator: bool,
    /// A guest's key, with which they get their seat back.
    pub key: Option<Secret>,
    /// The room that has held their seat. Its snapshot follows, or else `LeftRoom`.
    pub room: Option<RoomCode>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SignOutReason {
    /// The account chose *Continue here* somewhere else.
    ContinuedElsewhere,
    /// Someone registered this guest's name at the very moment that the guest took it.
    NameRegistered,
    /// By the operator, like the next two.
    Removed,
    Banned,
    PasswordReset,
    AccountDeleted,
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::protocol::Patch;

    #[test]
    fn a_patch_travels_as_a_list_within_its_message() {
        let operations =
            json!([{"op": "add", "path": "/a", "value": "\""}, {"op": "remove", "path": "/b"}]);
        let patch = Patch { operations: operations.clone().into() };
        let message = ServerMessage::Room(Update::Change { seq: 7, patch });
        let text = message.encode();
        let sent: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(sent, json!({"room": {"change": {"seq": 7, "patch": operations}}}));
        assert_eq!(serde_json::from_str::<ServerMessage>(&text).unwrap(), message);
        assert_eq!(ServerMessage::deserialize(&sent).unwrap(), message);
    }
}
