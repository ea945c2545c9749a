#![allow(clippy::unwrap_used)]

use parlor_shared::game::{Bot, BotTurn, Game, Level, Seat, Setup, Sight};
use parlor_words::Direction::Across;
use parlor_words::{Move, Options, Phase, Placement, Verdict, Words};

struct Table {
    game: Words,
    seats: usize,
    bots: Vec<Bot>,
}

impl Table {
    /// A `p` for each person and a `b` for each bot.
    fn of(plan: &str) -> Self {
        let seats = plan.len();
        let bots = Seat::all(seats).zip(plan.chars()).filter(|(_, kind)| *kind == 'b');
        let bots: Vec<_> = bots.map(|(seat, _)| Bot { seat, level: Level::Easy }).collect();
        let options = Options { move_seconds: 0 };
        let setup =
            Setup { seats: seats as u16, options, content: vec![], seed: 0, bots: bots.clone() };
        Self { game: Words::start(setup).unwrap().0, seats, bots }
    }

    /// What a bot would do in this seat.
    fn advice(&self, seat: Seat) -> Move {
        let turn = BotTurn { seat, level: Level::Easy, seed: self.game.turn().into() };
        Words::bot(Sight::of(&self.game, self.seats, &self.bots, turn)).unwrap()
    }

    fn play(&mut self, action: Move) {
        self.game.play(self.game.view().mover, action).unwrap();
    }

    /// Spells it along the top, while the other seats pass. Seat 0 places the last letter.
    fn spell(&mut self, word: &str, claimed: bool) {
        for (col, letter) in word.char_indices() {
            while self.game.view().mover != Seat(0) {
                self.play(Move::Pass);
            }
            let claim = if claimed && col + 1 == word.len() { vec![Across] } else { vec![] };
            self.play(Move::Place(Placement { row: 0, col, letter: letter.into(), claim }));
        }
    }
}

fn vote_on(word: &str, plan: &str) -> bool {
    let mut table = Table::of(plan);
    table.spell(word, true);
    table.advice(Seat(1)) == Move::Vote { word: Across, accept: true }
}

#[test]
fn it_goes_by_the_list_only_when_no_person_votes() {
    for plan in ["pb", "pbb"] {
        assert!(vote_on("zephyr", plan));
        assert!(!vote_on("zephyx", plan));
    }
    assert!(vote_on("zephyx", "pbp"));
}

#[test]
fn it_finishes_the_best_word_in_sight() {
    let mut table = Table::of("pb");
    table.spell("questio", false);
    let placement = Placement { row: 0, col: 7, letter: "N".into(), claim: vec![Across] };
    assert_eq!(table.advice(Seat(1)), Move::Place(placement));
}

#[test]
fn it_passes_once_every_person_has_even_with_bots_seated_between_them() {
    let mut table = Table::of("pbpb");
    let mut bots_passed = Vec::new();
    while table.game.outcome().is_none() {
        table.play(Move::Pass);
        let action = table.advice(table.game.view().mover);
        bots_passed.push(action == Move::Pass);
        table.play(action);
    }
    assert_eq!(bots_passed, [false, true, true]);
}

#[test]
fn it_plays_on_once_a_person_does() {
    let mut table = Table::of("bp");
    table.play(Move::Pass);
    table.play(Move::Place(Placement { row: 5, col: 5, letter: "T".into(), claim: vec![] }));
    assert_ne!(table.advice(Seat(0)), Move::Pass);
}

/// The person does what a bot would, so the match goes on until no tile is left.
#[test]
fn it_has_a_legal_move_all_the_way_to_a_full_grid_and_its_words_stand() {
    let mut table = Table::of("pb");
    while let Some(seat) = Seat::all(2).find(|seat| table.game.standing(*seat).awaited) {
        table.game.play(seat, table.advice(seat)).unwrap();
        let mut claims = table.game.view().latest.into_iter().flat_map(|placed| placed.claims);
        assert!(claims.all(|claim| claim.verdict != Some(Verdict::Rejected)));
    }
    assert_eq!(table.game.view().phase, Phase::GridFull);
    assert!(table.game.standing(Seat(1)).score > 200.0);
}

#[test]
fn it_does_not_finish_a_rude_word_for_a_person() {
    for (start, rude) in [("cra", "P"), ("bollock", "S"), ("xxshi", "T")] {
        let mut table = Table::of("pb");
        table.spell(start, false);
        for seed in 0..100 {
            let turn = BotTurn { seat: Seat(1), level: Level::Easy, seed };
            let action = Words::bot(Sight::of(&table.game, 2, &table.bots, turn));
            let Some(Move::Place(it)) = action else { panic!("{action:?}") };
            assert_ne!((it.row, it.col, &*it.letter), (0, start.len(), rude));
        }
    }
}
