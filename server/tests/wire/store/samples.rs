//! Things to store.

use parlor_core::access::AccessControl;
use parlor_core::journal::{MatchHeader, Occupant, Record, RoomAtMatch};
use parlor_core::owner::SeatOwner;
use parlor_engine::catalogue::{Deck, PackageId};
use parlor_shared::game::{Seat, Setup};
use parlor_shared::ids::{MatchNumber, RoomId};
use parlor_shared::name::Name;
use parlor_shared::protocol::{GameRef, Package, PackageHash, Placing, RoomSettings};
use parlor_store::{Account, NodeMode, Store, StoredGame, StoredPackage, StoredSet};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::json;

/// What PostgreSQL cannot hold as it is, and what could be mistaken for its escape.
pub const AWKWARD: &str = "a\0b\u{1}\u{1}\u{2}\0\u{2}'\"\\u0000 😀";

pub fn name(text: &str) -> Name {
    Name::parse(text).unwrap()
}

pub async fn account(store: &Store, text: &str) -> Account {
    store.add_account(&name(text), "hash", 1).await.unwrap().unwrap()
}

pub fn game(id: &str, author: &Account) -> StoredGame {
    let mut manifest = parlor::example::manifest();
    manifest.id = id.into();
    let hash = format!("{id} by {}", author.name);
    let download = Package { hash: PackageHash(hash.clone()), size: 3, included: false };
    StoredGame {
        package: StoredPackage { id: PackageId(hash), manifest, download },
        author: Some((author.id, author.name.clone())),
        description: AWKWARD.into(),
    }
}

pub fn set() -> StoredSet {
    StoredSet {
        title: AWKWARD.into(),
        count: 1,
        questions: json!([AWKWARD]).to_string(),
        pictures: Vec::new(),
    }
}

pub fn guest(text: &str) -> Occupant {
    Occupant { name: name(text), owner: SeatOwner::Guest(text.into()), left: false }
}

pub fn member(account: &Account) -> Occupant {
    Occupant { name: account.name.clone(), owner: SeatOwner::Account(account.id.0), left: false }
}

/// The header of a quiz.
pub fn header(room: u64, seats: &[Occupant]) -> MatchHeader {
    let settings = json!({"seats": 9, "public": true, "start_rule": "when_full"});
    let room = RoomAtMatch {
        id: RoomId(room),
        number: MatchNumber(1),
        code: "BCDFGH".to_owned().into(),
        settings: serde_json::from_value::<RoomSettings>(settings).unwrap(),
        first_host: Seat(0),
        operator: None,
        presenter: None,
        deck: Deck::new(u64::MAX),
        cards: Default::default(),
        has_own_set: false,
        has_own_deck: false,
        access: AccessControl::new(&mut StdRng::seed_from_u64(1)),
        looks: Default::default(),
        teams: Vec::new(),
        heat_of: None,
        stand_ins: Vec::new(),
        aliases: Default::default(),
        paused_by_host: false,
        ranks_by_place: true,
    };
    let game =
        GameRef { id: "quiz".into(), name: AWKWARD.into(), version: "1".into(), package: None };
    MatchHeader { game, package: None, room, seats: seats.to_vec(), own_deck: None }
}

pub fn setup() -> Setup {
    let setup = json!({"seats": 2, "options": {}, "content": [AWKWARD], "seed": u64::MAX});
    serde_json::from_value(setup).unwrap()
}

pub fn opened(header: &MatchHeader) -> Record {
    Record::Opened(Box::new(header.clone()), setup())
}

pub fn opened_with_picture(header: &MatchHeader, hash: &str) -> Record {
    let content = vec![json!({"picture": {"hash": hash}})];
    Record::Opened(Box::new(header.clone()), Setup { content, ..setup() })
}

pub fn played(header: &MatchHeader, first: usize, lines: &str) -> Record {
    Record::Played { id: header.id(), first, lines: lines.into(), left: Vec::new() }
}

/// The first seat wins.
pub fn ended(header: &MatchHeader) -> Record {
    let placings = header.seats.iter().zip(1..).map(|(seat, rank)| {
        (seat.owner.clone(), Placing { rank, score: 0.1, won: rank == 1, left: seat.left })
    });
    Record::Ended { id: header.id(), game: header.game.id.clone(), placings: placings.collect() }
}

/// The records of a match from its start to its end.
pub fn whole(header: &MatchHeader) -> [Record; 3] {
    let seats = Seat::all(header.seats.len()).zip(&header.seats);
    let left = seats.filter(|(_, occupant)| occupant.left).map(|(seat, _)| seat).collect();
    let played = Record::Played { id: header.id(), first: 0, lines: "{}\n".into(), left };
    [opened(header), played, ended(header)]
}

pub async fn commit(store: &Store, records: &[Record], now: u64) {
    let records = Vec::from_iter(records);
    let Some(registry) = store.cluster_registry() else {
        return store.journal(false).await.unwrap().commit(&records, now).await.unwrap();
    };
    let me = registry.next_node_id().await.unwrap();
    let address = ([127, 0, 0, 1], 0).into();
    assert_eq!(registry.join(me, address, NodeMode::Alone).await.unwrap(), None);
    registry.journal(me).commit(&records, now).await.unwrap();
    registry.leave(me).await.unwrap();
}

/// One match for each way in which Ada can be its host, or not be.
pub fn matches_with_hosts() -> Vec<MatchHeader> {
    let (ada, ben) = (guest("Ada"), guest("Ben"));
    let gone = |who: &Occupant| Occupant { left: true, ..who.clone() };
    let bot = Occupant { owner: SeatOwner::Bot, ..guest("Bot") };
    let mut all = Vec::new();
    for seats in
        [[&ada, &ben], [&ben, &ada], [&gone(&ben), &ada], [&gone(&ada), &ben], [&bot, &ada]]
    {
        for variant in 0..5 {
            let mut header = header(10 + all.len() as u64, &seats.map(Occupant::clone));
            match variant {
                0 => {}
                1 => header.room.first_host = Seat(1),
                2 => header.room.presenter = Some(guest("Cy")),
                3 => header.room.operator = Some(name("Teacher")),
                _ => header.game.id = "duel".into(),
            }
            all.push(header);
        }
    }
    all
}

/// The snapshot of a waiting room that `Ada` hosts, in the form of release 0.1.0.
pub fn old_snapshot() -> serde_json::Value {
    let ada = guest("Ada");
    let room = header(1, std::slice::from_ref(&ada)).room;
    serde_json::json!({
        "code": room.code, "game": "quiz", "settings": room.settings, "door": room.access,
        "members": [{
            "player": 1, "role": "player", "name": ada.name, "alias": null, "holder": ada.owner,
            "browser": null, "arrival": 1, "muted": false, "package": null, "wins": 2,
            "wants_another": false,
        }],
        "bots": [["Pawn", "easy", 1]], "arrivals": 1, "host": 1, "operator": null,
        "chat": parlor_shared::chat::Chat::default(), "stage": "Waiting", "matches": 3, "results": 3,
        "just_filled": false, "deck": room.deck,
    })
}
