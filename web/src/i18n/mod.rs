//! Translated text, in the page's current language.

mod active;
mod choice;
#[cfg_attr(feature = "embedded-languages", path = "embedded.rs")]
#[cfg_attr(not(feature = "embedded-languages"), path = "served.rs")]
mod source;

pub use active::{
    Language, WORDS, language, languages, load_all_words, start, switch, use_english,
};
use parlor_shared::game::{Choice, GameId, Manifest, OptionSpec};
pub use parlor_shared::wording::Arg;
use parlor_shared::wording::rounded;
use serde_json::Value;

/// A message by its id, with arguments that are strings or numbers.
///
/// ```
/// # use parlor_web::t;
/// assert_eq!(t!("invite-one", name = "Ada"), "Invite Ada");
/// ```
#[macro_export]
macro_rules! t {
    ($id:literal $(, $key:ident = $value:expr)* $(,)?) => {
        $crate::i18n::text($id, &[$((stringify!($key), $crate::i18n::Arg::from($value))),*])
    };
}

/// What [`t!`] calls. Use the macro, so that a test can find the id.
pub fn text(id: &str, args: &[(&str, Arg<'_>)]) -> String {
    WORDS.text(id, args)
}

/// A score, a count or the like, as the player writes numbers.
pub fn number(number: f64) -> String {
    WORDS.number(rounded(number))
}

/// How the player writes numbers, for those that are too exact for [`number`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub decimal: char,
    pub group: char,
}

pub fn marks() -> Marks {
    let sample = number(12_345.5);
    let mut marks = sample.chars().filter(|mark| !mark.is_ascii_digit());
    Marks { decimal: marks.next_back().unwrap_or('.'), group: marks.next().unwrap_or(',') }
}

/// A bundled game's words can be translated. Any other game's come from its manifest.
pub fn translated(id: &str, fallback: &str) -> String {
    WORDS.find(&id.replace('_', "-"), &[]).unwrap_or_else(|| fallback.to_owned())
}

/// `words` are an uploaded game's translations: by language, and then by the text as it wrote it.
pub fn look_up<'a>(words: &'a Value, text: &str) -> Option<&'a str> {
    words.get(language())?.get(text)?.as_str().filter(|found| !found.is_empty())
}

/// A text of the game's manifest, in the player's language if the game brings a translation.
pub fn own_text<'a>(game: &'a Manifest, text: &'a str) -> &'a str {
    look_up(&game.translations, text).unwrap_or(text)
}

pub fn game_name(id: &GameId, own_name: &str) -> String {
    translated(&format!("game-name-{id}"), own_name)
}

pub fn game_description(game: &Manifest) -> String {
    translated(&format!("game-description-{}", game.id), own_text(game, &game.description))
}

pub fn player_range(game: &Manifest) -> String {
    match (game.fewest_seats(), game.max_players) {
        (min, max) if min == max => t!("player-count", count = max),
        (min, max) => t!("player-range", min = min, max = max),
    }
}

pub fn option_label(game: &Manifest, option: &OptionSpec) -> String {
    translated(&format!("{}-option-{}", game.id, option.key), own_text(game, &option.label))
}

pub fn choice_label(game: &Manifest, option: &OptionSpec, choice: &Choice) -> String {
    let id = format!("{}-option-{}-{}", game.id, option.key, choice.value);
    translated(&id, own_text(game, &choice.label))
}

#[cfg(test)]
mod tests {
    use include_dir::{Dir, File, include_dir};
    use parlor_shared::wording::Wording;

    use super::*;

    static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

    fn ids_used_in(dir: &Dir<'static>) -> Vec<String> {
        dir.dirs().flat_map(ids_used_in).chain(dir.files().flat_map(ids_used_by)).collect()
    }

    fn ids_used_by(file: &File<'static>) -> Vec<String> {
        let source = file.contents_utf8().unwrap_or_default();
        let mut ids = Vec::new();
        for (at, call) in source.match_indices(concat!("t!", "(")) {
            let ends_another_name = source[..at].ends_with(char::is_alphanumeric);
            let literal = source[at + call.len()..].trim_start().strip_prefix('"');
            if let Some(literal) = literal.filter(|_| !ends_another_name) {
                ids.extend(literal.split('"').next().map(str::to_owned));
            }
        }
        ids
    }

    #[test]
    fn every_id_that_the_source_uses_has_words() {
        let mut ids = ids_used_in(&SOURCE);
        assert!(ids.iter().any(|id| id == "entry-host"));
        ids.retain(|id| WORDS.find(id, &[]).is_none());
        assert_eq!(ids, Vec::<String>::new());
    }

    #[test]
    fn the_first_screen_and_the_lobby_use_none_of_the_later_words() {
        static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/../locales/en");
        let later = include_str!("../../later-words.txt").lines();
        let texts = later.map(|file| ENGLISH.get_file(file).unwrap().contents_utf8().unwrap());
        let later = Wording::new("en", texts);
        let folders = ["browser", "parts", "screens/entry", "screens/lobby", "state"];
        let mut ids: Vec<_> =
            folders.iter().flat_map(|name| ids_used_in(SOURCE.get_dir(name).unwrap())).collect();
        ids.extend(SOURCE.get_dir("screens").unwrap().files().flat_map(ids_used_by));
        let files =
            ["screens/catalogue/mod.rs", "widgets/chat.rs", "widgets/field.rs", "widgets/pager.rs"];
        ids.extend(files.iter().flat_map(|name| ids_used_by(SOURCE.get_file(name).unwrap())));
        ids.retain(|id| later.find(id, &[]).is_some());
        assert_eq!(ids, Vec::<String>::new());
    }

    #[test]
    fn a_game_without_entries_keeps_its_own_words() {
        assert_eq!(game_name(&"home-made".into(), "Home made"), "Home made");
    }
}
