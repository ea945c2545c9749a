//! Times each of the bot's turns in a match that fills the grid.

use std::time::Instant;

use parlor_shared::game::{BotTurn, Game, Level, Seat, Setup, Sight};
use parlor_words::{Move, Options, Words};

fn main() {
    let options = Options { move_seconds: 0 };
    let setup = Setup { seats: 2, options, content: vec![], seed: 0, bots: vec![] };
    let (mut game, _) = Words::start(setup).expect("any setup will do");
    let mut times = Vec::new();
    while let Some(seat) = Seat::all(2).find(|seat| game.standing(*seat).awaited) {
        let turn = BotTurn { seat, level: Level::Easy, seed: game.turn().into() };
        let started = Instant::now();
        let action = Words::bot(Sight::of(&game, 2, &[], turn)).expect("it is awaited");
        times.extend(matches!(action, Move::Place(_)).then(|| started.elapsed()));
        game.play(seat, action).expect("its moves are legal");
    }
    times.sort();
    let [median, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!("{} letters: {median:?} at the median, {p99:?} at the 99th percentile", times.len());
}
