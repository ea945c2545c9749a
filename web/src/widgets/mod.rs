//! The parts that screens are made of, the games' screens too. Each has a stylesheet of its name.

mod avatar;
mod bot;
mod button;
mod card;
mod chat;
mod confirm;
mod countdown;
mod dialog;
mod field;
mod icon;
mod long_list;
mod on_request;
mod pager;
mod paging;
mod picture;
mod qr;
mod select;

pub use avatar::{
    COLOURS, EMBLEMS, avatar, avatar_with, default_look, player, player_colour, show_looks,
};
pub use bot::bot_tag;
pub use button::Button;
pub use card::{card, empty, facts, tag};
pub use chat::ChatBox;
pub use confirm::Confirm;
pub use countdown::Clock;
pub use dialog::Dialog;
pub use field::{bind, checkbox, field, insecure_note, on_submit, on_text, text_area};
pub use icon::Icon;
pub use long_list::LongList;
pub use on_request::OnRequest;
pub use pager::{Pager, Query};
pub use paging::use_paging;
pub use picture::PictureView;
pub use qr::qr_code;
pub use select::{Select, select};
