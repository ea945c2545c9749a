//! The room as its members and the lobby see it.

use parlor_engine::catalogue::ContentSet;
use parlor_shared::console::{Hosting, Progress};
use parlor_shared::game::{GameId, Seat};
use parlor_shared::ids::PlayerId;
use parlor_shared::limits::{LOBBY_PAGE, NEWEST_MEMBERS, ROOM_PAGE};
use parlor_shared::name::NameKey;
use parlor_shared::protocol::{
    BotRow, HostControls, MemberRow, Membership, Page, RoomView, SetSummary, StandingRow,
};
use parlor_shared::wording::Names;

use crate::mail::Listing;
use crate::room::Room;
use crate::room::roster::Member;

impl Room {
    /// `None` while the room has no host.
    pub(super) fn view(&self) -> Option<RoomView> {
        let players = self.roster.players();
        let total = players.clone().count();
        let past_first_page = total.saturating_sub(ROOM_PAGE);
        let newest = players.clone().rev().take(past_first_page.min(NEWEST_MEMBERS));
        let bots = self.roster.bots().iter();
        let bots = bots.map(|bot| BotRow {
            name: bot.name.clone(),
            level: bot.level,
            team: self.entrant_of_bot(bot).and_then(|it| self.evening.team_of(it)),
        });
        let standings = self.standings_from(0).take(self.standings_shown()).enumerate();
        let set_for = |item| self.content.item_set(item).map(|set| summary(set));
        Some(RoomView {
            id: self.id,
            code: self.code.clone(),
            host: self.roster.host()?,
            host_name: self.roster.host_name()?.clone(),
            game: self.game.entry.reference(),
            settings: self.settings.clone(),
            moderation: self.access.moderation(),
            set: self.content.own_set_for(self.game.manifest()).map(|set| summary(set)),
            members: Page { total, rows: self.member_page("", 0).collect() },
            newest: newest.map(|member| (member.arrival, member.name().clone())).collect(),
            bots: bots.collect(),
            watchers: self.roster.watchers().count(),
            standings: Page { total: self.standings.rows.len(), rows: standings.collect() },
            evening: self.evening.view(&self.standings, self.entrants_present(), set_for),
            again: players.clone().filter(|member| member.wants_another).count(),
            ready: players.filter(|member| member.has_package(self.game.download())).count(),
            away: first_page(self.roster.missed()),
            anyone_may_stop_waiting: self.anyone_may_stop_waiting(),
            playing: self.series.is_playing(),
            chat: self.chat.clone(),
        })
    }

    pub(super) fn member_page(
        &self,
        search: &str,
        offset: usize,
    ) -> impl Iterator<Item = (PlayerId, MemberRow)> {
        let search = NameKey::of_search(search);
        let found = self.roster.players().filter(move |member| member.key().holds(&search));
        found.skip(offset).take(ROOM_PAGE).map(|member| {
            let ready = member.has_package(self.game.download());
            (
                member.id,
                MemberRow {
                    name: member.name().clone(),
                    arrival: member.arrival,
                    ready,
                    look: member.look,
                    team: self.team_of(member),
                },
            )
        })
    }

    /// What one member alone is told.
    pub(super) fn membership(&self, member: &Member) -> Membership {
        Membership {
            role: member.role,
            name: member.name().clone(),
            approved: member.is_approved(),
            again: member.wants_another,
            team: self.team_of(member),
            standing: self.own_standing(member),
            host_controls: self.roster.is_host(member.id).then(|| self.host_controls()),
        }
    }

    /// Their row or their team's, if the first page lacks it.
    fn own_standing(&self, member: &Member) -> Option<StandingRow> {
        let entrant = self.team_of(member).or_else(|| self.entrant_of(member))?;
        let position = self.standings.position_of(entrant);
        let position = position.filter(|position| *position >= self.standings_shown())?;
        self.evening.standing(&self.standings, position)
    }

    fn host_controls(&self) -> HostControls {
        let unapproved = self.roster.members().filter(|member| !member.is_approved());
        let kept_out = self.access.kept_out();
        let invited = self.roster.invited();
        // One lobby page, since the host invites from a list of that length.
        let invited_rows = invited.iter().take(LOBBY_PAGE).map(|(id, name)| (*id, name.clone()));
        HostControls {
            screen_key: self.access.screen_key(&self.code),
            unapproved: first_page(unapproved.map(|member| (member.id, &member.typed))),
            kept_out: first_page(kept_out.map(|out| (out.player, &out.name))),
            watchers: first_page(self.roster.watchers().map(|member| (member.id, &member.typed))),
            invited: Page { total: invited.len(), rows: invited_rows.collect() },
        }
    }

    /// `None` while the room has no host.
    pub(super) fn listing(&self) -> Option<Listing> {
        let host = self.roster.host()?;
        let is_operators = self.roster.operator().is_some();
        Some(Listing {
            host,
            host_name: self.roster.host_name()?.clone(),
            game: self.game.entry.reference(),
            taken: self.roster.taken(),
            seats: self.settings.seats,
            public: self.settings.public,
            playing: self.series.is_playing(),
            locked: self.access.moderation().locked,
            is_host_away: self.roster.is_away(host),
            deserted_since: self.roster.deserted_since().filter(|_| !is_operators),
            set_bytes: self.content.own_sets.bytes(),
            set_pictures: self.content.own_sets.pictures(),
            hosting: is_operators.then(|| Box::new(self.for_console())),
        })
    }

    fn for_console(&self) -> Hosting {
        let shown = self.series.live().and_then(|live| live.display().public());
        let progress = shown.map(|shown| Progress {
            number: shown.number,
            turn: shown.turn,
            awaited: shown.awaited,
            remaining: shown.remaining,
            view: shown.view,
        });
        Hosting { options: self.settings.options.clone(), progress }
    }
}

impl Names for Room {
    fn seat(&self, _: Seat) -> Option<&str> {
        None
    }

    fn game(&self, id: &GameId) -> Option<&str> {
        let manifest = self.game.manifest();
        (manifest.id == *id).then_some(&manifest.name)
    }
}

fn summary(set: &ContentSet) -> SetSummary {
    SetSummary { title: set.title.clone(), items: set.items.len() }
}

fn first_page<'a, T: Clone + 'a>(
    all: impl Iterator<Item = (PlayerId, &'a T)> + Clone,
) -> Page<PlayerId, T> {
    let rows = all.clone().take(ROOM_PAGE).map(|(id, row)| (id, row.clone())).collect();
    Page { total: all.count(), rows }
}
