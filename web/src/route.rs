//! Where in the app a player is, as the address bar tells it.

use parlor_shared::game::GameId;
use parlor_shared::ids::{ItemId, MatchId, RoomCode};

/// Something opened from a screen, which Back closes again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The form for a new room, perhaps with its game already picked.
    Create(Option<GameId>),
    /// The games that can be played against bots.
    PlayNow,
    SwitchGame,
    Settings,
    /// The host's controls.
    HostControls,
    Invitations,
    Online,
    HowToPlay,
    Log,
    Account,
    /// The player's colour and emblem.
    Look,
    /// A game's details and reviews.
    Game(GameId),
    MyGames,
    Downloads,
    /// Question sets, and the one that is being edited.
    Questions,
    /// The player's finished matches, and this game's leaderboard.
    History(GameId),
    Replay(MatchId),
    /// The report on a match that the player hosted.
    Report(MatchId),
    /// The player's own answers in a match.
    Answers(MatchId),
    Evening(Plan),
}

/// One of the host's screens for the evening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    LineUp,
    Teams,
    Standings,
    /// The form for a game of the line-up, like the next.
    NewItem,
    Item(ItemId),
    /// Its questions or cards.
    ItemContent(ItemId),
}

impl Panel {
    /// The finished match that it shows.
    pub fn past_match(&self) -> Option<&MatchId> {
        match self {
            Self::Replay(id) | Self::Report(id) | Self::Answers(id) => Some(id),
            _ => None,
        }
    }

    pub fn is_past_match(&self) -> bool {
        self.past_match().is_some()
    }

    pub fn is_form(&self) -> bool {
        matches!(
            self,
            Self::Create(_)
                | Self::SwitchGame
                | Self::Settings
                | Self::Questions
                | Self::Evening(_)
        )
    }

    /// Whether it may hold the question editor.
    pub fn has_editor(&self) -> bool {
        matches!(self, Self::Questions | Self::Evening(Plan::ItemContent(_)))
    }
}

const FRAGMENTS: &[(&str, Panel)] = &[
    ("create", Panel::Create(None)),
    ("play", Panel::PlayNow),
    ("switch", Panel::SwitchGame),
    ("settings", Panel::Settings),
    ("host", Panel::HostControls),
    ("invitations", Panel::Invitations),
    ("online", Panel::Online),
    ("how-to-play", Panel::HowToPlay),
    ("log", Panel::Log),
    ("account", Panel::Account),
    ("look", Panel::Look),
    ("my-games", Panel::MyGames),
    ("downloads", Panel::Downloads),
    ("questions", Panel::Questions),
    ("line-up", Panel::Evening(Plan::LineUp)),
    ("teams", Panel::Evening(Plan::Teams)),
    ("standings", Panel::Evening(Plan::Standings)),
    ("add-game", Panel::Evening(Plan::NewItem)),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub room: Option<RoomCode>,
    pub panel: Option<Panel>,
}

impl Route {
    /// Reads what follows the app's base. Whatever is unknown leads to the lobby.
    pub fn parse(address: &str) -> Self {
        let (path, fragment) = address.split_once('#').unwrap_or((address, ""));
        let path = path.split_once('?').map_or(path, |(path, _)| path);
        let room = path.strip_prefix("r/").map(|code| RoomCode::from(code.to_owned()));
        let of_item = |id: &str, plan: fn(ItemId) -> Plan| {
            Some(Panel::Evening(plan(ItemId(id.parse().ok()?))))
        };
        let panel = match fragment.split_once('/') {
            Some(("create", game)) => Some(Panel::Create(Some(game.into()))),
            Some(("history", game)) => Some(Panel::History(game.into())),
            Some(("replay", id)) => Some(Panel::Replay(id.to_owned().into())),
            Some(("report", id)) => Some(Panel::Report(id.to_owned().into())),
            Some(("answers", id)) => Some(Panel::Answers(id.to_owned().into())),
            Some(("game", game)) => Some(Panel::Game(game.into())),
            Some(("item", id)) => of_item(id, Plan::Item),
            Some(("content", id)) => of_item(id, Plan::ItemContent),
            _ => FRAGMENTS.iter().find(|(name, _)| *name == fragment).map(|found| found.1.clone()),
        };
        Self { room: room.filter(|code| !code.as_str().is_empty()), panel }
    }

    pub fn path(&self) -> String {
        let room = self.room.as_ref().map(|code| format!("r/{code}")).unwrap_or_default();
        match &self.panel {
            Some(Panel::Create(Some(game))) => return format!("{room}#create/{game}"),
            Some(Panel::History(game)) => return format!("{room}#history/{game}"),
            Some(Panel::Replay(id)) => return format!("{room}#replay/{id}"),
            Some(Panel::Report(id)) => return format!("{room}#report/{id}"),
            Some(Panel::Answers(id)) => return format!("{room}#answers/{id}"),
            Some(Panel::Game(game)) => return format!("{room}#game/{game}"),
            Some(Panel::Evening(Plan::Item(id))) => return format!("{room}#item/{id}"),
            Some(Panel::Evening(Plan::ItemContent(id))) => return format!("{room}#content/{id}"),
            _ => {}
        }
        match FRAGMENTS.iter().find(|(_, panel)| Some(panel) == self.panel.as_ref()) {
            Some((name, _)) => format!("{room}#{name}"),
            None => room,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_is_read_back_from_its_path() {
        for path in [
            "",
            "#create",
            "#create/duel",
            "#game/duel",
            "#history/duel",
            "#replay/7-1",
            "#report/7-1",
            "r/BCDFGH#answers/7-1",
            "r/BCDFGH",
            "r/BCDFGH#settings",
            "r/BCDFGH#teams",
            "r/BCDFGH#item/3",
            "r/BCDFGH#content/3",
            "#log",
        ] {
            assert_eq!(Route::parse(path).path(), path);
        }
    }

    #[test]
    fn a_link_survives_what_chat_apps_do_to_it() {
        assert_eq!(Route::parse("r/bcdfgh/?from=chat#top").path(), "r/BCDFGH");
        assert_eq!(Route::parse("r/"), Route::default());
    }
}
