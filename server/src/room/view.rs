//! The room as its members and the lobby see it.

use std::time::Duration;

use parlor_shared::game::{GameId, Seat};
use parlor_shared::ids::PlayerId;
use parlor_shared::limits::{BATCH_INTERVAL, ROOM_PAGE, UNBATCHED_READERS};
use parlor_shared::name::Name;
use parlor_shared::protocol::{MemberRow, Notice, Page, RoomView, ServerMessage};
use parlor_shared::wording::Names;

use super::{Members, Room, Stage, connections};
use crate::activity::Activity;
use crate::effects::Effect;
use crate::english::ENGLISH;
use crate::feed::Feed;
use crate::mail::{ConnectionId, Listing, RoomNews, ToPlayer};

impl Room {
    /// Tells the log at once, and every member with the next batch.
    pub(super) fn announce(&mut self, notice: Notice) {
        self.log(Activity::new(ENGLISH.notice(&notice, self)));
        self.news.push(notice);
        self.batch.mark();
    }

    /// Gives a newcomer what the others last saw. The next batch brings all up to date together.
    pub(super) fn show_room_to(&mut self, player: PlayerId, connection: ConnectionId) {
        self.out.push(Effect::Player(connection, ToPlayer::Seated { player, room: self.id }));
        if self.feed.is_none() {
            self.feed = self.view().map(Feed::new);
        }
        if let Some(feed) = &self.feed {
            self.out.send([connection], ServerMessage::Room(feed.snapshot()));
        }
        let shown = match &self.stage {
            Stage::Playing(table) => table.display().shown_to(player),
            Stage::Finished(display) if display.has_seated(player) => display.shown_to(player),
            _ => Vec::new(),
        };
        for message in shown {
            self.out.send([connection], message);
        }
        self.batch.mark();
    }

    pub(super) fn publish(&mut self, now: u64) {
        self.publish_match(now);
        self.publish_room(now);
    }

    pub(super) fn publish_room(&mut self, now: u64) {
        // The lobby is never kept waiting: it answers the members' requests from the listing.
        if self.batch.due_at().is_some() {
            self.relist();
        }
        if !self.batch.take(now, batch_interval(&self.members)) {
            return;
        }
        let view = self.view();
        if let Some(change) = self.feed.as_mut().zip(view).and_then(|(feed, v)| feed.change_to(v)) {
            self.out.send(connections(&self.members), ServerMessage::Room(change));
        }
        let news = std::mem::take(&mut self.news);
        let news = if self.members.len() > ROOM_PAGE { summed_up(news) } else { news };
        if !news.is_empty() {
            self.out.send(connections(&self.members), ServerMessage::Notices(news));
        }
    }

    pub(super) fn member_page(&self, offset: usize) -> impl Iterator<Item = (PlayerId, MemberRow)> {
        self.members.iter().skip(offset).take(ROOM_PAGE).map(|(id, member)| {
            let (name, ready) = (member.name.clone(), self.is_ready(member));
            (*id, MemberRow { name, arrival: member.arrival, ready })
        })
    }

    fn view(&self) -> Option<RoomView> {
        let (host, host_name) = self.hosted_by()?;
        Some(RoomView {
            id: self.id,
            code: self.code.clone(),
            host,
            host_name,
            game: self.edition.entry.reference(),
            settings: self.settings.clone(),
            members: Page { total: self.members.len(), rows: self.member_page(0).collect() },
            ready: self.members.values().filter(|member| self.is_ready(member)).count(),
            away: Page {
                total: self.away.len(),
                rows: self
                    .away
                    .iter()
                    .take(ROOM_PAGE)
                    .map(|(id, away)| (*id, away.clone()))
                    .collect(),
            },
            anyone_may_stop_waiting: self.anyone_may_stop_waiting(),
            playing: self.table().is_some(),
            chat: self.chat.clone(),
        })
    }

    fn relist(&mut self) {
        let Some((host, host_name)) = self.hosted_by() else { return };
        let listing = Listing {
            host,
            host_name,
            game: self.edition.entry.reference(),
            taken: self.present(),
            seats: self.settings.seats,
            public: self.settings.public,
            playing: self.table().is_some(),
        };
        if self.listed.as_ref() != Some(&listing) {
            self.listed = Some(listing.clone());
            self.tell_lobby(RoomNews::Listed(listing));
        }
    }

    fn hosted_by(&self) -> Option<(PlayerId, Name)> {
        let host = self.host?;
        let name = self.operator.as_ref().or_else(|| Some(&self.members.get(&host)?.name))?;
        Some((host, name.clone()))
    }
}

impl Names for Room {
    fn seat(&self, _: Seat) -> Option<&str> {
        None
    }

    fn game(&self, id: &GameId) -> Option<&str> {
        let manifest = self.edition.manifest();
        (manifest.id == *id).then_some(&manifest.name)
    }
}

/// A few readers get each change at once. For many, that would cost the square of their number.
pub(super) fn batch_interval(members: &Members) -> Duration {
    if members.len() > UNBATCHED_READERS { BATCH_INTERVAL } else { Duration::ZERO }
}

fn summed_up(mut news: Vec<Notice>) -> Vec<Notice> {
    let joined = news.extract_if(.., |notice| matches!(notice, Notice::JoinedRoom { .. })).count();
    let left = news.extract_if(.., |notice| matches!(notice, Notice::LeftRoom { .. })).count();
    news.retain(|notice| !matches!(notice, Notice::Away { .. } | Notice::Back { .. }));
    if joined + left > 0 {
        news.insert(0, Notice::RoomCrowd { joined, left });
    }
    news
}
