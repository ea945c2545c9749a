//! The parts of the app that hold screens, each with the functions that the app calls in it.

use yew::Html;

use super::{
    Page, account, big_screen, catalogue, confirmation, deck, evening, forms, history,
    host_controls, lobby, report, room, sets,
};
use crate::games;
use crate::parts::Lazy;

/// Defines a [`Lazy`] for each function, a function of the part's name that fills them in, and
/// `for_each_screen_part!` for `main.rs`.
macro_rules! parts {
    ($($part:ident { $($name:ident = $function:expr;)+ })+) => {
        $(
            $(pub static $name: Lazy<fn(&Page) -> Html> = Lazy::new(stringify!($part));)+

            pub fn $part() {
                $($name.set($function);)+
            }
        )+

        /// Calls `$apply!` with the name of each part and the expression that installs it.
        #[macro_export]
        macro_rules! for_each_screen_part {
            ($apply:ident) => {
                $($apply!($part, $crate::screens::lazy::$part());)+
            };
        }
    };
}

parts! {
    lobby {
        LOBBY = lobby::draw;
        ONLINE = lobby::player_list;
        INVITATIONS = lobby::invitation_list;
        INVITATION = lobby::invitation_dialog;
        CONFIRMATION = confirmation::draw;
    }
    room {
        ROOM = room::draw;
        FORM = forms::draw;
        HOW_TO_PLAY = |page| games::how_to_play::dialog(&page.state, &page.client);
    }
    hosting {
        HOST_CONTROLS = host_controls::draw;
        PROJECTOR = big_screen::draw;
    }
    evening {
        OVERVIEW = |page| evening::in_room(page, evening::overview);
        STANDINGS = |page| evening::in_room(page, evening::standings::draw);
        LINE_UP = |page| evening::in_room(page, evening::line_up::draw);
        CHAMPION = |page| evening::in_room(page, evening::champion::draw);
    }
    planning {
        PLANNING = |page| evening::in_room(page, evening::planning::draw);
    }
    sets {
        QUESTIONS = sets::draw;
        SET_CARDS = sets::cards;
        EXPORT = sets::export;
    }
    deck {
        OWN_DECK = deck::draw;
    }
    report {
        REPORT = report::draw;
        LATEST_RESULTS = report::latest;
        HOSTED = report::hosted;
    }
    catalogue {
        DETAILS = catalogue::details;
        MY_GAMES = catalogue::my_games;
        DOWNLOADS = catalogue::download_list;
    }
    history {
        HISTORY = history::draw;
        REPLAY = history::replay;
        ACCOUNT = account::draw;
    }
}
