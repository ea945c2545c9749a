//! What the operator can do to any room, and as the host of their own.

use parlor_shared::console::RoomOrder;
use parlor_shared::game::{Input, Options};
use parlor_shared::ids::PlayerId;
use parlor_shared::protocol::{Answer, Notice, Refusal};

use super::{HeldAnswer, Room};
use crate::journal::Record;
use crate::mail::Caller;

impl Room {
    pub(super) fn obey(&mut self, caller: Caller, order: RoomOrder, now: u64) {
        let rests_on_write = matches!(order, RoomOrder::Start { .. } | RoomOrder::Command { .. });
        let done = match order {
            _ if self.is_closed() => Err(Refusal::RoomClosed),
            RoomOrder::Start { options } => self.start_with(options, now),
            RoomOrder::Command { name } => self.check_host(PlayerId::OPERATOR).and_then(|()| {
                self.at_table(now, |table| table.apply(Input::Command { name }, None, now))
            }),
            RoomOrder::EndMatch => {
                self.abandon_match(now).map(|()| self.announce(Notice::MatchStopped))
            }
            RoomOrder::Close => {
                self.shut(now);
                Ok(())
            }
        };
        self.answers.push(HeldAnswer {
            caller,
            result: done.map(|()| Answer::Done),
            rests_on_write,
        });
    }

    pub(super) fn set_muted(&mut self, player: PlayerId, muted: bool) {
        if let Some(member) = self.members.get_mut(&player) {
            member.muted = muted;
        }
    }

    pub(super) fn check_unmuted(&self, player: PlayerId) -> Result<(), Refusal> {
        let is_muted = self.members.get(&player).is_some_and(|member| member.muted);
        if is_muted { Err(Refusal::Muted) } else { Ok(()) }
    }

    /// The operator's room outlasts its members, but a match that all have left does not.
    pub(super) fn drop_deserted_match(&mut self, now: u64) {
        let is_running = self.table().is_some_and(|table| table.outcome().is_none());
        if is_running && self.operator.is_some() && self.members.is_empty() {
            let _ = self.abandon_match(now);
        }
    }

    fn start_with(&mut self, options: Options, now: u64) -> Result<(), Refusal> {
        let mut settings = self.as_host(PlayerId::OPERATOR)?.settings.clone();
        settings.options.extend(options);
        self.configure(settings)?;
        self.start(now)
    }

    fn abandon_match(&mut self, now: u64) -> Result<(), Refusal> {
        let id = self.table().ok_or(Refusal::NoMatch)?.id().clone();
        self.note(Record::Abandoned { id });
        self.close_match();
        self.limit_absences(now);
        self.batch.hurry();
        Ok(())
    }

    /// Sends everyone back to the lobby, after which the room closes as any empty one does.
    fn shut(&mut self, now: u64) {
        let _ = self.abandon_match(now);
        self.announce(Notice::RoomShut);
        self.batch.hurry();
        self.publish_room(now);
        while let Some((&last, _)) = self.members.last() {
            self.unseat(last);
        }
        self.operator = None;
    }
}
