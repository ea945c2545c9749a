//! What the page is to its room: a player, a presenter, a watcher or its big screen.

use parlor_shared::game::Manifest;
use parlor_shared::ids::ScreenKey;
use parlor_shared::protocol::{HostControls, LineUpRow, Refusal, Role, SetSummary};

use super::{Panel, Plan, State};

/// A page that was opened as a big screen.
#[derive(Clone, Debug)]
pub struct Projector {
    pub key: ScreenKey,
    /// Why it shows no room, once the server has said.
    pub refusal: Option<Refusal>,
}

impl State {
    /// `None` outside a room, and on a big screen.
    pub fn role(&self) -> Option<Role> {
        self.mirror.me.as_ref().and(self.mirror.room())?;
        Some(self.mirror.membership().map_or(Role::Player, |own| own.role))
    }

    pub fn host_controls(&self) -> Option<&HostControls> {
        self.mirror.membership()?.host_controls.as_ref()
    }

    /// The game of the room's next match, unless it has been removed.
    pub fn room_game(&self) -> Option<&Manifest> {
        Some(&self.mirror.game(&self.mirror.room()?.game.id)?.manifest)
    }

    /// The game of the line-up whose form, questions or cards are open.
    pub fn open_item(&self) -> Option<&LineUpRow> {
        let Some(Panel::Evening(Plan::Item(id) | Plan::ItemContent(id))) = self.panel else {
            return None;
        };
        self.mirror.room()?.evening.line_up.iter().find(|item| item.id == id)
    }

    /// Where closing the open panel leads.
    pub fn panel_behind(&self) -> Option<Panel> {
        self.open_item().map(|_| Panel::Evening(Plan::LineUp))
    }

    /// The game that the host's questions or cards are for: the open item's, or else the room's.
    pub fn content_game(&self) -> Option<&Manifest> {
        match self.open_item() {
            Some(item) => Some(&self.mirror.game(&item.game)?.manifest),
            None => self.room_game(),
        }
    }

    /// Those that it has.
    pub fn own_content(&self) -> Option<&SetSummary> {
        match self.open_item() {
            Some(item) => item.set.as_ref(),
            None => self.mirror.room()?.set.as_ref(),
        }
    }

    /// The end of a query that sends them there.
    pub fn item_query(&self) -> String {
        self.open_item().map(|item| format!("&item={}", item.id)).unwrap_or_default()
    }

    pub fn may_bring_questions(&self) -> bool {
        let takes_a_set = self.content_game().is_some_and(|game| game.content.is_some());
        takes_a_set && self.is_host() && !self.is_match_running()
    }

    pub fn may_bring_deck(&self) -> bool {
        let takes_a_deck = self.room_game().is_some_and(|game| game.deck.is_some());
        takes_a_deck && self.is_host() && !self.is_match_running()
    }

    /// Whether the player is the host and may use the host's powers now. Some games suspend them
    /// during a match.
    pub fn has_host_powers(&self) -> bool {
        let are_equal = self.mirror.room().is_some_and(|room| room.anyone_may_stop_waiting);
        self.is_host() && !(are_equal && self.is_match_running())
    }

    /// Whether the host runs the match for the others, as a quizmaster does, and is not just one
    /// of its players.
    pub fn is_game_master(&self) -> bool {
        let takes_commands = self.room_game().is_some_and(|game| !game.commands.is_empty());
        self.has_host_powers() && (takes_commands || self.role() == Some(Role::Presenter))
    }

    /// The time at which the match's clock stands, if it is paused.
    pub fn paused_at(&self) -> Option<u64> {
        self.mirror.current_match()?.paused_at
    }
}
