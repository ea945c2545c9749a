#![allow(clippy::unwrap_used)]

use parlor_four_in_a_row::{FourInARow, Move, Options};
use parlor_sdk::bout::hard_wins;
use parlor_sdk::{BotTurn, Game, Level, Seat, Setup, Sight};

/// The first seat starts.
fn options() -> Options {
    Options { move_seconds: 0, draw_lots: false }
}

/// The column that a bot picks once the players have dropped discs into these.
fn reply(level: Level, drops: &[usize]) -> usize {
    let setup = Setup { seats: 2, options: options(), content: vec![], seed: 0, bots: vec![] };
    let (mut game, _) = FourInARow::start(setup).unwrap();
    let mut seats = Seat::all(2).cycle();
    for (column, seat) in drops.iter().zip(&mut seats) {
        game.play(seat, Move::Drop(*column)).unwrap();
    }
    let turn = BotTurn { seat: seats.next().unwrap(), level, seed: 0 };
    let Move::Drop(column) = FourInARow::bot(Sight::of(&game, 2, &[], turn)).unwrap();
    column
}

#[test]
fn a_hard_bot_beats_an_easy_one_at_least_seven_times_in_ten() {
    let won = hard_wins::<FourInARow>(options, 1000);
    println!("The hard bot won {won} of 1,000 matches.");
    assert!(won >= 700, "{won}");
}

#[test]
fn both_bots_take_a_win_in_any_direction() {
    for level in [Level::Easy, Level::Hard] {
        assert_eq!(reply(level, &[6, 0, 6, 0, 6, 0]), 6);
        assert_eq!(reply(level, &[0, 0, 1, 1, 3, 3]), 2);
        assert_eq!(reply(level, &[0, 1, 1, 2, 3, 2, 2, 3, 6, 3]), 3);
        assert_eq!(reply(level, &[6, 5, 5, 4, 3, 4, 4, 3, 0, 3]), 3);
    }
}

#[test]
fn the_hard_bot_blocks_a_line_and_sees_a_fork_coming() {
    assert_eq!(reply(Level::Hard, &[0, 3, 0, 3, 0]), 0);
    assert!([1, 4].contains(&reply(Level::Hard, &[2, 2, 3])));
}
