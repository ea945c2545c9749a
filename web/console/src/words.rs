//! The console's own words, which are in English only. Games and refusals are worded by the app's.

use std::sync::LazyLock;

use parlor_shared::console::Denial;
use parlor_shared::wording::Wording;
use parlor_web::words::WORDS as APP_WORDS;

pub static WORDS: LazyLock<Wording> =
    LazyLock::new(|| Wording::new("en", [include_str!("../words.ftl")]));

/// A message by its id, with arguments that are strings or numbers.
macro_rules! say {
    ($id:literal $(, $key:ident = $value:expr)* $(,)?) => {
        $crate::words::WORDS.text($id, &[$((stringify!($key), $value.into())),*])
    };
}
pub(crate) use say;

pub fn denial(denial: &Denial) -> String {
    match denial {
        Denial::Refused(refusal) => APP_WORDS.refusal(refusal, &()),
        other => WORDS.coded("denial", other, &()),
    }
}
