//! Keeps the English texts and the docs in step with the protocol.

use parlor_engine::locales::ENGLISH;
use parlor_shared::protocol::*;
use serde::de::DeserializeOwned;
use serde_json::json;

const PROTOCOL: &str = include_str!("../../../../docs/protocol.md");

/// The names of an enum's variants, which serde lists when it meets another.
fn variants<T: DeserializeOwned + std::fmt::Debug>() -> Vec<String> {
    let error = serde_json::from_value::<T>(json!("?")).unwrap_err().to_string();
    let names: Vec<_> = error.split('`').skip(3).step_by(2).map(str::to_owned).collect();
    assert!(!names.is_empty(), "{error}");
    names
}

#[test]
fn every_refusal_and_notice_has_its_sentence() {
    let kinds = [
        ("refusal", variants::<Refusal>()),
        ("notice", variants::<Notice>()),
        ("package", variants::<PackageError>()),
        ("evening-refusal", variants::<EveningError>()),
        ("set", variants::<SetError>()),
        ("set-skip", variants::<SkipReason>()),
        ("set-note", variants::<ReadingNote>()),
        ("set-column", variants::<ColumnRole>()),
        ("signed-out", variants::<SignOutReason>()),
    ];
    let ids = kinds
        .iter()
        .flat_map(|(kind, codes)| codes.iter().map(move |code| format!("{kind}-{code}")));
    let missing = ids.map(|id| id.replace('_', "-")).filter(|id| ENGLISH.find(id, &[]).is_none());
    let carry_a_code = [
        "set-skip-fault",
        "set-skip-picture",
        "refusal-evening",
        "refusal-game",
        "refusal-package",
        "refusal-picture",
        "refusal-set",
    ];
    assert_eq!(Vec::from_iter(missing.filter(|id| !carry_a_code.contains(&id.as_str()))), [""; 0]);
}

#[test]
fn the_protocol_page_names_every_message() {
    let all = [
        variants::<Request>(),
        variants::<LobbyRequest>(),
        variants::<RoomRequest>(),
        variants::<EveningRequest>(),
        variants::<GamesRequest>(),
        variants::<HistoryRequest>(),
        variants::<Answer>(),
        variants::<ServerMessage>(),
    ];
    let missing = all.iter().flatten().filter(|name| !PROTOCOL.contains(&format!("`{name}`")));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}

#[test]
fn the_protocol_pages_example_is_made_of_real_messages() {
    let frames = |arrow| PROTOCOL.lines().filter_map(move |line| line.strip_prefix(arrow));
    let sent = frames("→ ").map(|frame| serde_json::from_str::<ClientMessage>(frame).unwrap());
    let received = frames("← ").map(|frame| serde_json::from_str::<ServerMessage>(frame).unwrap());
    assert_eq!((sent.count(), received.count()), (6, 6));
}
