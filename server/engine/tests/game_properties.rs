//! Random play in every bundled game. The seed is fixed, so a failure repeats.

#![allow(clippy::unwrap_used)]

use std::fmt::Debug;
use std::sync::LazyLock;

use parlor_engine::catalogue::GameVersion;
use parlor_engine::locales::ENGLISH;
use parlor_engine::referee::{Events, Referee, Rejection};
use parlor_engine::registry::bundled;
use parlor_shared::game::{Audience, GameId, HostLook, Input, PublicView, Seat, Setup};
use parlor_shared::protocol::{Refusal, RoomSettings};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

static GAMES: LazyLock<Vec<GameVersion>> = LazyLock::new(|| {
    bundled().unwrap().into_iter().map(|game| game.with_content(Vec::new())).collect()
});

const ALL_GAMES: &[&str] = &["quiz", "duel", "words"];
const QUESTIONS: usize = 6;
const KINDS: usize = 6;
const COMMANDS: &[&str] = &["skip", "skip", "grade", "drop", "end", "cheat"];

/// A match, and what will be tried in it.
#[derive(Clone, Debug)]
struct Plan {
    game: GameId,
    /// Of each question.
    kinds: Vec<usize>,
    setup: Setup,
    acts: Vec<Act>,
}

/// Becomes an input once it is known where the match stands.
#[derive(Clone, Debug)]
enum Act {
    Legal { seat: Index, choice: Index },
    Any(Input),
}

fn plan(games: &'static [&'static str]) -> impl Strategy<Value = Plan> {
    let acts = prop::collection::vec(act(), 0..150);
    let scoring = select(&["auto", "closest", "right", "speed"][..]);
    let kinds = prop::collection::vec(0..KINDS, QUESTIONS);
    let parts = (select(games), 2..=6u16, [0..2, 0..2], scoring, kinds, any::<u64>(), acts);
    parts.prop_map(|(game, seats, seconds, scoring, kinds, seed, acts)| {
        let game = GameId::from(game);
        let mut options = RoomSettings::defaults(game_version(&game).manifest(), 0).options;
        for (key, seconds) in ["move_seconds", "reveal_seconds"].into_iter().zip(seconds) {
            options.entry(key.into()).and_modify(|value| *value = json!(seconds));
        }
        options.entry("scoring".into()).and_modify(|value| *value = json!(scoring));
        let content = kinds.iter().map(|&kind| question(kind, false)).collect();
        Plan { game, kinds, setup: Setup { seats, options, content, seed, bots: Vec::new() }, acts }
    })
}

/// Its twin has another key, with the choices in another order, and another explanation.
fn question(kind: usize, is_twin: bool) -> Value {
    let choices = if is_twin { ["Hen", "Cat", "Dog"] } else { ["Cat", "Dog", "Hen"] };
    let mut question = match kind {
        0 => {
            json!({"answer": if is_twin { "-777.5" } else { "10" }, "tolerance": if is_twin { "1" } else { "20" }})
        }
        1 => {
            json!({"kind": "text", "answer": if is_twin { "Something longer" } else { "no" }, "exact": is_twin})
        }
        2 => json!({"kind": "choice", "choices": choices, "right": choices[..1]}),
        3 => {
            json!({"kind": "choice", "choices": choices, "right": choices[..1 + usize::from(is_twin)], "all": true})
        }
        4 => json!({"kind": "order", "choices": choices}),
        _ => json!({"kind": "poll", "choices": ["Cat", "Dog"]}),
    };
    question["text"] = json!("Which?");
    question["explanation"] = json!(if is_twin { "The twin's" } else { "Why" });
    question
}

/// One of the quiz's commands that take an argument.
fn marking() -> impl Strategy<Value = Input> {
    let typed = select(&["yes", "no", "10", "unheard"][..]);
    (0..=QUESTIONS, typed, 0..7, 0..7usize).prop_map(|(number, answer, seat, which)| {
        let (name, argument) = match which {
            0..4 => (
                ["accept", "reject", "show", "correct"][which],
                json!({"number": number, "answer": answer}),
            ),
            4 => ("correct", json!({"number": number, "right": ["Dog"]})),
            5 => ("correct", json!({"number": number, "right": ["Dog", "Hen", "Cat"]})),
            _ => ("adjust", json!({"seat": seat, "points": -1.5, "reason": "Noise"})),
        };
        Input::Command { name: name.into(), argument: Some(argument), seat: None }
    })
}

fn act() -> impl Strategy<Value = Act> {
    let seat = || (0..7u16).prop_map(Seat);
    prop_oneof![
        60 => any::<(Index, Index)>().prop_map(|(seat, choice)| Act::Legal { seat, choice }),
        30 => (seat(), any_move()).prop_map(|(seat, action)| Act::Any(Input::play(seat, action))),
        6 => Just(Act::Any(Input::TimeUp)),
        4 => select(COMMANDS).prop_map(|name| Act::Any(Input::command(name))),
        10 => marking().prop_map(Act::Any),
        3 => any::<bool>().prop_map(|is_here| Act::Any(Input::Host { is_here })),
        4 => seat().prop_map(|seat| Act::Any(Input::Join { seat })),
        2 => seat().prop_map(|seat| Act::Any(Input::Leave { seat })),
    ]
}

/// A move of any of the games, legal or not, or no move at all.
fn any_move() -> impl Strategy<Value = Value> {
    let number = || prop_oneof![8 => 0..4i64, 2 => -1..22i64, 1 => any::<i64>()];
    let way = || select(&["across", "down"][..]);
    let placement = (number(), number(), "[a-cé7]{0,2}", prop::collection::vec(way(), 0..3));
    prop_oneof![
        select(&["pass", "block", "charge", "dance"][..]).prop_map(Value::from),
        "-?[0-9]{0,32}[.,]?[0-9]{0,3}|\\PC{0,5}".prop_map(|text| json!({"answer": text})),
        (
            select(&["pick", "order"][..]),
            prop::collection::vec(select(&["Cat", "Dog", "Hen", "Cow"][..]), 0..4)
        )
            .prop_map(|(kind, choices)| json!({kind: choices})),
        number().prop_map(|seat| json!({"attack": seat})),
        (way(), any::<bool>())
            .prop_map(|(word, accept)| json!({"vote": {"word": word, "accept": accept}})),
        placement.prop_map(|(row, col, letter, claim)| {
            json!({"place": {"row": row, "col": col, "letter": letter, "claim": claim}})
        }),
        select(vec![json!(null), json!([]), json!({"answer": 1}), json!({"place": {}})]),
    ]
}

fn game_version(game: &GameId) -> &'static GameVersion {
    GAMES.iter().find(|game_version| game_version.manifest().id == *game).unwrap()
}

struct Table {
    referee: Referee,
}

impl Table {
    fn start(plan: &Plan) -> (Self, Events) {
        let (referee, events) = Referee::start(game_version(&plan.game), &plan.setup, 0).unwrap();
        (Self { referee }, events)
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.referee.seats())
    }

    fn public(&mut self) -> PublicView {
        self.referee.public_view().unwrap()
    }

    fn awaited(&mut self) -> Vec<Seat> {
        let standings = self.public().standings;
        self.seats().filter(|seat| standings[seat.index()].awaited).collect()
    }

    fn input(&mut self, act: &Act) -> Input {
        match (act, &self.awaited()[..]) {
            (Act::Any(input), _) => input.clone(),
            (Act::Legal { .. }, []) => Input::TimeUp,
            (Act::Legal { seat, choice }, awaited) => {
                let seat = *seat.get(awaited);
                let action = choice.get(&self.referee.legal_moves(seat).unwrap()).clone();
                self.referee.timed(seat, action, 700)
            }
        }
    }

    /// A crash, which includes a panic, fails whichever test meets it.
    fn apply(&mut self, input: &Input) -> Result<Events, Refusal> {
        self.referee.apply(input, 0).map_err(|rejection| match rejection {
            Rejection::Refused(refusal) => refusal,
            Rejection::Crashed(crash) => panic!("{input:?} crashed the game: {crash}"),
        })
    }

    /// All that a room does not rebuild after a private move.
    fn skipped_for(&mut self, mover: Seat) -> impl PartialEq + Debug + use<> {
        let mut public = self.public();
        public.standings.get_mut(mover.index()).into_iter().for_each(|own| own.awaited = false);
        let others = self.seats().filter(|&seat| seat != mover);
        let views = Vec::from_iter(others.map(|seat| self.referee.seat_view(seat)));
        (public, views, self.referee.pictures())
    }

    /// Everything that a player can see of the match, except one seat's private view.
    fn seen_without(&mut self, hidden: Option<Seat>) -> impl PartialEq + Debug + use<> {
        let seats = self.seats().filter(|&seat| Some(seat) != hidden);
        let private: Vec<_> = seats
            .map(|seat| (self.referee.seat_view(seat), self.referee.legal_moves(seat)))
            .collect();
        (
            self.public(),
            private,
            self.referee.turn(),
            self.referee.countdown(),
            self.referee.outcome().cloned(),
            self.referee.host_view(&HostLook { query: Value::Null, is_presenter: false }),
            self.referee.pictures(),
        )
    }
}

fn is_sentence(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_lowercase())
        && text.contains(' ')
        && !text.contains(['{', '$'])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The twin is given the accepted inputs only, as a journal would hold them.
    #[test]
    fn a_refusal_changes_nothing_and_the_same_inputs_give_the_same_match(plan in plan(ALL_GAMES)) {
        let [(mut table, opening), (mut twin, twins_opening)] = [&plan; 2].map(Table::start);
        prop_assert_eq!(opening, twins_opening);
        for act in &plan.acts {
            let input = table.input(act);
            if let Ok(events) = table.apply(&input) {
                prop_assert_eq!(twin.apply(&input), Ok(events));
            }
            prop_assert_eq!(table.seen_without(None), twin.seen_without(None));
        }
    }

    #[test]
    fn a_match_can_always_go_on_and_never_waits_for_a_leaver(plan in plan(ALL_GAMES)) {
        let (mut table, _) = Table::start(&plan);
        for act in &plan.acts {
            let input = table.input(act);
            let accepted = table.apply(&input).is_ok();
            if let (Act::Legal { .. }, Input::Move { .. }) = (act, &input) {
                prop_assert!(accepted, "the legal move {:?} was refused", input);
            }
            let awaited = table.awaited();
            for &seat in &awaited {
                prop_assert!(table.referee.is_playing(seat) && !table.referee.legal_moves(seat).unwrap().is_empty());
            }
            if let Some(outcome) = table.referee.outcome() {
                prop_assert!(awaited.is_empty() && !outcome.winners.is_empty());
                prop_assert!(outcome.winners.iter().all(|&seat| table.referee.is_playing(seat)));
                break;
            }
            let waits_for_host = table.public().view["waits_for_marking"] == true;
            prop_assert!(!awaited.is_empty() || table.referee.countdown().is_some() || waits_for_host);
        }
    }

    #[test]
    fn all_that_a_game_says_reads_as_a_sentence(plan in plan(ALL_GAMES)) {
        let (mut table, mut events) = Table::start(&plan);
        let mut said = Vec::new();
        for act in &plan.acts {
            let input = table.input(act);
            match table.apply(&input) {
                Ok(more) => events.extend(more),
                Err(refusal) => said.push(ENGLISH.refusal(&refusal, &())),
            }
        }
        for event in &events {
            let sentence = ENGLISH.event(&plan.game, &event.what, &());
            prop_assert_eq!(&ENGLISH.logged_event(&plan.game, &event.what, &()), &sentence);
            said.push(sentence);
        }
        prop_assert_eq!(said.into_iter().find(|text| !is_sentence(text)), None);
    }

    /// After such a move a room rebuilds only that seat, and here all the rest is rebuilt too.
    #[test]
    fn a_private_move_changes_nothing_of_the_other_seats(plan in plan(&["quiz"])) {
        let (mut table, _) = Table::start(&plan);
        for act in &plan.acts {
            let input = table.input(act);
            let Input::Move { seat, .. } = input else {
                let _ = table.apply(&input);
                continue;
            };
            let before = table.skipped_for(seat);
            table.referee.take_private_movers();
            let _ = table.apply(&input);
            if table.referee.take_private_movers().is_some() {
                prop_assert_eq!(before, table.skipped_for(seat));
            }
        }
    }

    /// Two matches differ in one seat's move. Until its round ends, nobody else can tell which
    /// of them they are in.
    #[test]
    fn a_move_is_secret_until_its_round_ends(plan in plan(&["quiz", "duel"]), fork in 0..30usize) {
        let [mut table, mut twin] = [&plan; 2].map(|plan| Table::start(plan).0);
        let (before, after) = plan.acts.split_at(fork.min(plan.acts.len()));
        for act in before {
            let input = table.input(act);
            prop_assert_eq!(table.apply(&input), twin.apply(&input));
        }
        let Some(&seat) = table.awaited().first() else { return Ok(()) };
        let turn = table.referee.turn();
        let moves = table.referee.legal_moves(seat).unwrap();
        let mut inputs = [moves.first(), moves.last()].map(|action| Input::play(seat, action.unwrap().clone()));
        prop_assert_ne!(&inputs[0], &inputs[1]);
        // By the rules, whoever aimed at a leaver openly picks again, which reveals their move.
        for act in after.iter().filter(|act| !matches!(act, Act::Any(Input::Leave { .. }))) {
            let told = [table.apply(&inputs[0]), twin.apply(&inputs[1])].map(|result| {
                result.map(|mut events| {
                    events.retain(|event| event.audience != Audience::Only(seat));
                    events
                })
            });
            if table.referee.turn() != turn || table.referee.outcome().is_some() {
                break;
            }
            prop_assert_eq!(&told[0], &told[1]);
            prop_assert_eq!(table.seen_without(Some(seat)), twin.seen_without(Some(seat)));
            let input = table.input(act);
            inputs = [input.clone(), input];
        }
    }

    /// Two quizzes differ in one question's key, and look alike to everyone until it is revealed.
    #[test]
    fn a_right_answer_is_secret_until_its_reveal(plan in plan(&["quiz"]), secret in 0..QUESTIONS) {
        let mut other = plan.clone();
        other.setup.content[secret] = question(plan.kinds[secret], true);
        let [(mut table, opening), (mut twin, twins_opening)] = [&plan, &other].map(Table::start);
        let mut told = [Ok(opening), Ok(twins_opening)];
        for act in &plan.acts {
            if table.public().view["reveal"]["prompt"]["number"] == secret + 1 {
                prop_assert_eq!(&twin.public().view["reveal"]["explanation"], "The twin's");
                break;
            }
            prop_assert_eq!(&told[0], &told[1]);
            prop_assert_eq!(table.seen_without(None), twin.seen_without(None));
            let input = table.input(act);
            told = [table.apply(&input), twin.apply(&input)];
        }
    }
}

/// An enum's codes, which serde lists when it is given one that it does not know.
fn codes<T: DeserializeOwned + Debug>() -> Vec<String> {
    let error = serde_json::from_value::<T>(json!("?")).unwrap_err().to_string();
    error.split('`').skip(3).step_by(2).map(str::to_owned).collect()
}

#[test]
fn every_event_refusal_and_option_has_an_english_text() {
    let mut ids = Vec::new();
    for (kind, codes) in [
        ("quiz-event", codes::<parlor_quiz::Event>()),
        ("quiz-refusal", codes::<parlor_quiz::Refusal>()),
        ("duel-event", codes::<parlor_duel::Event>()),
        ("duel-refusal", codes::<parlor_duel::Refusal>()),
        ("words-event", codes::<parlor_words::Event>()),
        ("words-refusal", codes::<parlor_words::Refusal>()),
    ] {
        assert!(codes.len() > 5, "{kind}");
        ids.extend(codes.iter().map(|code| format!("{kind}-{code}")));
    }
    for manifest in GAMES.iter().map(GameVersion::manifest) {
        let game = &manifest.id;
        ids.extend([format!("game-name-{game}"), format!("game-description-{game}")]);
        ids.extend(manifest.options.iter().map(|option| format!("{game}-option-{}", option.key)));
    }
    ids.retain(|id| ENGLISH.find(&id.replace('_', "-"), &[]).is_none());
    assert_eq!(ids, [""; 0]);
}
