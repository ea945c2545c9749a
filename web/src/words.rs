//! The page's words, all from `locales/en`.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use parlor_shared::game::{Choice, GameId, Manifest, OptionSpec};
use parlor_shared::wording::Wording;

pub use parlor_shared::wording::Arg;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../locales/en");

pub static WORDS: LazyLock<Wording> =
    LazyLock::new(|| Wording::new("en", FILES.files().filter_map(|file| file.contents_utf8())));

/// A message by its id, with arguments that are strings or numbers.
///
/// ```
/// # use parlor_web::t;
/// assert_eq!(t!("invite-one", name = "Ada"), "Invite Ada");
/// ```
#[macro_export]
macro_rules! t {
    ($id:literal $(, $key:ident = $value:expr)* $(,)?) => {
        $crate::words::text($id, &[$((stringify!($key), $crate::words::Arg::from($value))),*])
    };
}

/// What [`t!`] calls. Use the macro, so that a test can find the id.
pub fn text(id: &str, args: &[(&str, Arg<'_>)]) -> String {
    WORDS.text(id, args)
}

/// A bundled game's words can be translated. Any other game's come from its manifest.
pub fn translated(id: &str, fallback: &str) -> String {
    WORDS.find(&id.replace('_', "-"), &[]).unwrap_or_else(|| fallback.to_owned())
}

pub fn game_name(id: &GameId, own_name: &str) -> String {
    translated(&format!("game-name-{id}"), own_name)
}

pub fn game_description(game: &Manifest) -> String {
    translated(&format!("game-description-{}", game.id), &game.description)
}

pub fn player_range(game: &Manifest) -> String {
    match (game.fewest_seats(), game.max_players) {
        (min, max) if min == max => t!("player-count", count = max),
        (min, max) => t!("player-range", min = min, max = max),
    }
}

pub fn option_label(game: &GameId, option: &OptionSpec) -> String {
    translated(&format!("{game}-option-{}", option.key), &option.label)
}

pub fn choice_label(game: &GameId, option: &OptionSpec, choice: &Choice) -> String {
    translated(&format!("{game}-option-{}-{}", option.key, choice.value), &choice.label)
}

#[cfg(test)]
mod tests {
    use super::*;

    static SOURCE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

    fn ids_used_in(dir: &Dir<'static>) -> Vec<String> {
        let mut ids: Vec<_> = dir.dirs().flat_map(ids_used_in).collect();
        for source in dir.files().filter_map(|file| file.contents_utf8()) {
            for (at, call) in source.match_indices(concat!("t!", "(")) {
                let ends_another_name = source[..at].ends_with(char::is_alphanumeric);
                let literal = source[at + call.len()..].trim_start().strip_prefix('"');
                if let Some(literal) = literal.filter(|_| !ends_another_name) {
                    ids.extend(literal.split('"').next().map(str::to_owned));
                }
            }
        }
        ids
    }

    #[test]
    fn every_id_that_the_source_uses_has_words() {
        let mut ids = ids_used_in(&SOURCE);
        assert!(ids.iter().any(|id| id == "play-as-guest"));
        ids.retain(|id| WORDS.find(id, &[]).is_none());
        assert_eq!(ids, Vec::<String>::new());
    }

    #[test]
    fn a_game_without_entries_keeps_its_own_words() {
        assert_eq!(game_name(&"home-made".into(), "Home made"), "Home made");
    }
}
