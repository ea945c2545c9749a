//! Reads an uploaded `manifest.json`. Errors name the key at fault and the rule that it breaks.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use parlor_sdk::wire::INTERFACE;
use parlor_shared::game::{CommandSpec, Manifest, OptionKind, OptionSpec, TEAMS_OPTION};
use parlor_shared::limits::{
    GAME_DESCRIPTION_CHARS, GAME_ID_CHARS, GAME_LABEL_CHARS, GAME_LIST_ITEMS, GAME_NAME_CHARS,
    GAME_PLAYERS, GAME_VERSION_CHARS, MANIFEST_BYTES,
};
use parlor_shared::protocol::PackageError;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::printable::excerpt;
use crate::utf8;

/// The version of the package format; a manifest names it as `format`.
const FORMAT: u32 = 1;

/// Beyond this, a number would not survive a browser's arithmetic or fit a game's `i32`.
const OPTION_NUMBERS: RangeInclusive<i64> = -1_000_000_000..=1_000_000_000;

/// Only a bundled game may declare these. In a package they are unknown keys, whatever their value.
const BUNDLED_ONLY: [&str; 3] = ["scoresheet", "translations", "command_arguments"];

type Checked = Result<(), PackageError>;

#[derive(Deserialize)]
struct Versions {
    format: u32,
    interface: u32,
}

pub fn read(bytes: &[u8]) -> Result<Manifest, PackageError> {
    if bytes.len() > MANIFEST_BYTES {
        return Err(PackageError::ManifestTooLarge { max_kib: MANIFEST_BYTES >> 10 });
    }
    let text = utf8::text(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or(PackageError::ManifestNotUtf8)?;

    // Checked first, since the rest of a later format may look quite different.
    let Versions { format, interface } = serde_json::from_str(text).map_err(unreadable)?;
    if format != FORMAT {
        return Err(PackageError::FormatUnknown { found: format, supported: FORMAT });
    }
    if interface != INTERFACE {
        return Err(PackageError::InterfaceUnknown { found: interface, supported: INTERFACE });
    }
    let manifest = parse(text)?;
    check(&manifest)?;
    Ok(manifest)
}

/// Whether the author has written this key, and not left it to its default.
pub(super) fn has_key(bytes: &[u8], key: &str) -> bool {
    utf8::text(bytes).is_ok_and(|text| keys(text).contains_key(key))
}

fn keys(text: &str) -> BTreeMap<String, IgnoredAny> {
    serde_json::from_str(text).unwrap_or_default()
}

fn parse(text: &str) -> Result<Manifest, PackageError> {
    let mut unknown = Vec::new();
    // The library writes `.?` for a key that is optional.
    let mut record = |key: serde_ignored::Path| unknown.push(key.to_string().replace(".?", ""));
    let mut json = serde_json::Deserializer::from_str(text);
    let parsed =
        serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&mut json, &mut record));
    unknown.extend(keys(text).into_keys().filter(|key| BUNDLED_ONLY.contains(&key.as_str())));
    // A misspelt key is also a missing one, and its spelling is the better clue.
    match unknown.iter().find(|key| !matches!(key.as_str(), "format" | "interface")) {
        Some(key) => Err(PackageError::KeyUnknown { key: excerpt(key) }),
        None => parsed.map_err(unreadable),
    }
}

fn unreadable(error: impl std::fmt::Display) -> PackageError {
    PackageError::ManifestUnreadable { detail: excerpt(error) }
}

fn check(manifest: &Manifest) -> Checked {
    if manifest.content.is_some() {
        return Err(PackageError::KeyUnknown { key: "content".into() });
    }
    identifier("id", &manifest.id.0)?;
    line("name", &manifest.name, GAME_NAME_CHARS)?;
    line("description", &manifest.description, GAME_DESCRIPTION_CHARS)?;
    line("version", &manifest.version, GAME_VERSION_CHARS)?;
    let min = manifest.min_players.into();
    let max = manifest.max_players.into();
    within("min_players", min, 2..=GAME_PLAYERS.into())?;
    within("max_players", max, min..=GAME_PLAYERS.into())?;
    if let Some(seats) = manifest.default_seats {
        within("default_seats", seats.into(), min..=max)?;
    }
    distinct("commands", manifest.commands.iter().map(|command| &command.id))?;
    for (index, spec) in manifest.commands.iter().enumerate() {
        command(&format!("commands[{index}]"), spec)?;
    }
    if let Some(name) = manifest.end_command.as_ref().filter(|it| manifest.command(it).is_none()) {
        return Err(unreadable(format_args!("end_command: “{name}” is not among the commands")));
    }
    distinct("bot_levels", manifest.bot_levels.iter().map(|it| format!("{it:?}").to_lowercase()))?;
    let keys = manifest.options.iter().map(|option| option.key.as_str());
    distinct("options", keys.clone())?;
    if manifest.teams && keys.clone().any(|key| key == TEAMS_OPTION) {
        return Err(unreadable(format_args!(
            "options: with `teams`, “{TEAMS_OPTION}” is not a free key"
        )));
    }
    if let Some(key) = manifest.scoring_options.iter().find(|it| keys.clone().all(|key| key != *it))
    {
        return Err(unreadable(format_args!("scoring_options: “{key}” is not among the options")));
    }
    let mut options = manifest.options.iter().enumerate();
    options.try_for_each(|(index, spec)| option(&format!("options[{index}]"), spec))
}

fn command(at: &str, spec: &CommandSpec) -> Checked {
    identifier("commands", &spec.id)?;
    if let Some(label) = &spec.label {
        line(&format!("{at}.label"), label, GAME_LABEL_CHARS)?;
    }
    if spec.ask && !spec.has_button() {
        let rule = "`ask` is for a command with a `label` and no `argument`";
        return Err(unreadable(format_args!("{at}: {rule}")));
    }
    Ok(())
}

fn option(at: &str, spec: &OptionSpec) -> Checked {
    identifier(&format!("{at}.key"), &spec.key)?;
    line(&format!("{at}.label"), &spec.label, GAME_LABEL_CHARS)?;
    if let Some((min, max)) = spec.kind.range() {
        within(&format!("{at}.kind: min"), min, OPTION_NUMBERS)?;
        within(&format!("{at}.kind: max"), max, min..=*OPTION_NUMBERS.end())?;
    }
    if let OptionKind::Choice { choices, .. } = &spec.kind {
        let at = format!("{at}.kind.choice.choices");
        distinct(&at, choices.iter().map(|choice| &choice.value))?;
        for (index, choice) in choices.iter().enumerate() {
            line(&format!("{at}[{index}].value"), &choice.value, GAME_LABEL_CHARS)?;
            line(&format!("{at}[{index}].label"), &choice.label, GAME_LABEL_CHARS)?;
        }
    }
    if !spec.kind.allows(&spec.kind.default_value()) {
        return Err(PackageError::DefaultNotAllowed { key: spec.key.clone() });
    }
    Ok(())
}

/// Checks that an id is safe in a URL, a file name and a message id.
pub(super) fn identifier(key: &str, id: &str) -> Checked {
    let allowed = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_');
    let well_formed = id.starts_with(|c: char| c.is_ascii_lowercase()) && id.chars().all(allowed);
    if !well_formed || id.len() > GAME_ID_CHARS {
        return Err(PackageError::NotAnId { key: key.into(), max: GAME_ID_CHARS });
    }
    Ok(())
}

/// Checks a text that players will read. `key` names it in the error.
pub fn line(key: &str, text: &str, max: usize) -> Checked {
    if text.trim().is_empty() || text.chars().count() > max || text.contains(char::is_control) {
        return Err(PackageError::NotALine { key: key.into(), max });
    }
    Ok(())
}

pub(super) fn within(key: &str, number: i64, range: RangeInclusive<i64>) -> Checked {
    if !range.contains(&number) {
        let (min, max) = range.into_inner();
        return Err(PackageError::OutOfRange { key: key.into(), min, max });
    }
    Ok(())
}

pub(super) fn distinct(key: &str, items: impl ExactSizeIterator<Item: ToString>) -> Checked {
    if items.len() > GAME_LIST_ITEMS {
        return Err(PackageError::ListTooLong { key: key.into(), max: GAME_LIST_ITEMS });
    }
    let mut seen = HashSet::new();
    match items.map(|item| item.to_string()).find(|item| !seen.insert(item.clone())) {
        Some(item) => Err(PackageError::ListedTwice { key: key.into(), item: excerpt(item) }),
        None => Ok(()),
    }
}
