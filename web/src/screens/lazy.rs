//! The parts of the app that hold screens, each with the functions that the app calls in it.

use yew::Html;

use super::{
    Page, account, big_screen, catalogue, confirmation, deck, evening, forms, history,
    host_controls, later_styles, lobby, look, play_now, report, room, sets,
};
use crate::parts::Lazy;
use crate::{client, games};

/// Defines a [`Lazy`] for each function, a function of the part's name that fills them in, and
/// `for_each_screen_part!` for `main.rs`. A part `with` a function runs that too when it loads.
macro_rules! parts {
    ($($part:ident $(with $also:ident)? { $($name:ident = $function:expr;)+ })+) => {
        $(
            $(pub static $name: Lazy<fn(&Page) -> Html> = Lazy::new(stringify!($part));)+

            pub fn $part() {
                $($also();)?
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

/// What every screen beyond the lobby needs.
fn common() {
    later_styles::add();
    client::enable_downloads();
}

parts! {
    lobby {
        LOBBY = lobby::draw;
        ONLINE = lobby::player_list;
    }
    room with common {
        INVITATIONS = lobby::invitation_list;
        INVITATION = lobby::invitation_dialog;
        CONFIRMATION = confirmation::draw;
        PLAY_NOW = play_now::draw;
        LOOK = look::draw;
        ROOM = room::draw;
        FORM = forms::draw;
        HOW_TO_PLAY = |page| games::how_to_play::dialog(&page.state, &page.client);
    }
    hosting with common {
        HOST_CONTROLS = host_controls::draw;
        PROJECTOR = big_screen::draw;
    }
    evening {
        OVERVIEW = |page| evening::in_room(page, evening::overview);
        STANDINGS = |page| evening::in_room(page, evening::standings::draw);
        LINE_UP = |page| evening::in_room(page, evening::line_up::draw);
        CHAMPION = |page| evening::in_room(page, evening::champion::draw);
    }
    planning with common {
        PLANNING = |page| evening::in_room(page, evening::planning::draw);
    }
    sets with common {
        QUESTIONS = sets::draw;
        SET_CARDS = sets::cards;
        EXPORT = sets::export;
    }
    deck {
        OWN_DECK = deck::draw;
    }
    report with common {
        REPORT = report::draw;
        LATEST_RESULTS = report::latest;
        HOSTED = report::hosted;
    }
    catalogue with common {
        DETAILS = catalogue::details;
        MY_GAMES = catalogue::my_games;
        DOWNLOADS = catalogue::download_list;
    }
    history with common {
        HISTORY = history::draw;
        REPLAY = history::replay;
        ACCOUNT = account::draw;
    }
}
