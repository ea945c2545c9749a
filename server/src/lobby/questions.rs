//! What the routes want to know of the lobby. Asking changes nothing.

use parlor_shared::console::{LogFilter, LogPage, Overview, Paging};
use parlor_shared::name::Name;
use serde::{Deserialize, Serialize};

use super::Lobby;
use crate::activity::RECENT;
use crate::holder::Holder;
use crate::metrics::Census;

#[derive(Debug, Serialize, Deserialize)]
pub enum Question {
    /// Asked before a name is registered, so that it is not taken from under a guest.
    IsOnline(Name),
    IsPresent(Holder),
    Census,
    Overview(Paging),
    /// A cluster gathers its log where its lobby is.
    Log {
        filter: LogFilter,
        from: Option<u64>,
        most: usize,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Finding {
    Whether(bool),
    Census(Census),
    Overview(Box<Overview>),
    Log(LogPage),
}

impl Lobby {
    pub fn look_up(&self, question: &Question) -> Finding {
        match question {
            Question::IsOnline(name) => Finding::Whether(self.is_online(name)),
            Question::IsPresent(holder) => Finding::Whether(self.held_by(holder).is_some()),
            Question::Census => Finding::Census(self.census()),
            Question::Overview(paging) => Finding::Overview(Box::new(self.overview(paging))),
            Question::Log { filter, from, most } => Finding::Log(RECENT.read(filter, *from, *most)),
        }
    }
}
