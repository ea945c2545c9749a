#![allow(clippy::unwrap_used)]

use parlor_shared::game::{Game, Seat, Setup, Step, Timer};
use parlor_words::Direction::{Across, Down};
use parlor_words::{
    Claim, Direction, Event, Move, Options, Phase, Placement, Refusal, Tile, Verdict, Words,
};

type Played = Result<Step<Event>, Refusal>;

fn words(seats: u16) -> Words {
    let options = Options { move_seconds: 30 };
    Words::start(Setup { seats, options, content: Vec::new(), seed: 0, bots: Vec::new() })
        .unwrap()
        .0
}

/// Whoever's turn it is places a letter.
fn place(
    game: &mut Words,
    (row, col): (usize, usize),
    letter: &str,
    claim: &[Direction],
) -> Played {
    let placement = Placement { row, col, letter: letter.into(), claim: claim.to_vec() };
    game.play(game.view().mover, Move::Place(placement))
}

fn pass(game: &mut Words) {
    game.play(game.view().mover, Move::Pass).unwrap();
}

fn vote(game: &mut Words, seat: u16, word: Direction, accept: bool) -> Played {
    game.play(Seat(seat), Move::Vote { word, accept })
}

/// Three players, of whom the first has just claimed CAT across and MA down.
fn double_claim() -> Words {
    let mut game = words(3);
    for (tile, letter) in [((5, 4), "c"), ((5, 6), "t"), ((4, 5), "m")] {
        place(&mut game, tile, letter, &[]).unwrap();
    }
    let step = place(&mut game, (5, 5), "a", &[Down, Across, Down]).unwrap();
    assert_eq!(step.timer, Timer::Set(30_000));
    game
}

fn claims(game: &Words) -> Vec<Claim> {
    game.view().latest.unwrap().claims
}

fn verdicts(game: &Words) -> Vec<Option<Verdict>> {
    claims(game).iter().map(|claim| claim.verdict).collect()
}

fn score(game: &Words, seat: u16) -> f64 {
    game.standing(Seat(seat)).score
}

#[test]
fn players_take_turns_in_seat_order() {
    let mut game = words(3);
    assert_eq!(game.view().grid.empty_tiles().count(), 400);
    assert_eq!(game.play(Seat(1), Move::Pass), Err(Refusal::NotYourTurn { seat: Seat(0) }));
    for (col, next) in [(0, 1), (1, 2), (2, 0)] {
        place(&mut game, (0, col), "x", &[]).unwrap();
        assert_eq!(game.view().mover, Seat(next));
    }
}

#[test]
fn a_turn_is_one_letter_on_an_empty_tile() {
    let mut game = words(2);
    place(&mut game, (19, 19), "z", &[]).unwrap();
    assert_eq!(game.view().grid.letter(Tile { row: 19, col: 19 }).unwrap().as_char(), 'Z');
    assert_eq!(place(&mut game, (19, 19), "A", &[]), Err(Refusal::TileTaken));
    assert_eq!(place(&mut game, (0, 20), "A", &[]), Err(Refusal::OffTheGrid));
    for letter in ["", "AB", "7", "é", "."] {
        assert_eq!(place(&mut game, (0, 0), letter, &[]), Err(Refusal::NotALetter));
    }
}

#[test]
fn a_word_is_the_whole_run_through_the_new_letter() {
    let claims = claims(&double_claim());
    assert_eq!(claims.iter().map(|claim| &claim.run.word).collect::<Vec<_>>(), ["CAT", "MA"]);
    let covered: Vec<_> = Tile::all().filter(|&tile| claims[1].run.covers(tile)).collect();
    assert_eq!(covered, [Tile { row: 4, col: 5 }, Tile { row: 5, col: 5 }]);
}

#[test]
fn claiming_a_run_of_one_refuses_the_whole_move() {
    let mut game = words(2);
    place(&mut game, (0, 0), "A", &[]).unwrap();
    let before = game.view();
    let refused = place(&mut game, (0, 1), "T", &[Across, Down]);
    assert_eq!((refused, game.view()), (Err(Refusal::RunTooShort { direction: Down }), before));
}

#[test]
fn all_the_others_vote_once_and_in_the_open() {
    let mut game = double_claim();
    assert_eq!(vote(&mut game, 0, Across, true), Err(Refusal::OwnWord));
    vote(&mut game, 1, Across, true).unwrap();
    assert_eq!(claims(&game)[0].vote_of(Seat(1)), Some(true));
    assert_eq!(vote(&mut game, 1, Across, false), Err(Refusal::AlreadyVoted));
}

#[test]
fn one_rejection_decides_that_word() {
    let mut game = double_claim();
    vote(&mut game, 1, Across, false).unwrap();
    assert_eq!(verdicts(&game), [Some(Verdict::Rejected), None]);
    assert_eq!(vote(&mut game, 2, Across, true), Err(Refusal::AlreadyDecided));
}

#[test]
fn an_accepted_word_scores_its_length_and_the_turn_moves_on_when_all_are_decided() {
    let mut game = double_claim();
    let turn = game.turn();
    vote(&mut game, 1, Across, true).unwrap();
    vote(&mut game, 2, Across, true).unwrap();
    assert_eq!((score(&game, 0), game.turn()), (3.0, turn));
    assert_eq!(game.play(Seat(1), Move::Pass), Err(Refusal::VoteFirst));
    vote(&mut game, 2, Down, false).unwrap();
    assert_eq!((score(&game, 0), game.view().mover), (3.0, Seat(1)));
    assert_eq!(game.view().grid.empty_tiles().count(), 396);
}

#[test]
fn the_match_ends_when_every_player_has_passed_in_a_row() {
    let mut game = words(2);
    pass(&mut game);
    place(&mut game, (0, 0), "A", &[]).unwrap();
    pass(&mut game);
    assert_eq!((game.view().passes, game.outcome()), (1, None));
    pass(&mut game);
    assert_eq!(game.outcome().unwrap().winners, [Seat(0), Seat(1)]);
}

#[test]
fn a_full_grid_ends_the_match_after_its_last_vote() {
    let mut game = words(2);
    for Tile { row, col } in Tile::all().take(399) {
        place(&mut game, (row, col), "A", &[]).unwrap();
    }
    place(&mut game, (19, 19), "A", &[Down]).unwrap();
    assert_eq!(game.outcome(), None);
    vote(&mut game, 0, Down, true).unwrap();
    assert_eq!((game.view().phase, score(&game, 1)), (Phase::GridFull, 20.0));
    assert_eq!(game.outcome().unwrap().winners, [Seat(1)]);
}

#[test]
fn a_leaver_ends_the_match_keeps_their_score_and_cannot_win() {
    let mut game = double_claim();
    for (seat, word) in [(1, Across), (2, Across), (1, Down)] {
        vote(&mut game, seat, word, true).unwrap();
    }
    game.leave(Seat(0));
    assert_eq!(score(&game, 0), 3.0);
    assert_eq!(game.outcome().unwrap().winners, [Seat(1), Seat(2)]);
    assert!(!game.standing(Seat(2)).awaited);
}

#[test]
fn nobody_has_a_secret_or_a_power_of_their_own() {
    assert_eq!(size_of::<parlor_words::SeatView>(), 0);
    assert!(!parlor_words::MANIFEST.contains("\"commands\""));
}

#[test]
fn when_time_is_up_the_turn_is_a_pass() {
    let mut game = words(2);
    assert_eq!(game.time_up().timer, Timer::Set(30_000));
    assert_eq!((game.view().passes, game.view().mover), (1, Seat(1)));
}

#[test]
fn a_word_that_lacks_a_vote_when_time_is_up_is_rejected() {
    let mut game = double_claim();
    for (seat, word) in [(1, Down), (2, Down), (1, Across)] {
        assert_eq!(vote(&mut game, seat, word, true).unwrap().timer, Timer::Keep);
    }
    game.time_up();
    assert_eq!(verdicts(&game), [Some(Verdict::Expired), Some(Verdict::Accepted)]);
    assert_eq!((score(&game, 0), game.view().passes, game.view().mover), (2.0, 0, Seat(1)));
}
