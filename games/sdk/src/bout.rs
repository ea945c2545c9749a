//! Matches among bots, for a game's own tests.

use crate::{Bot, BotTurn, Dice, Game, Level, Seat, Setup, Sight};

/// A match that takes more moves than this is taken never to end.
const MOST_MOVES: usize = 10_000;

/// Plays a match with a bot of each level, and gives its winners.
///
/// # Panics
///
/// If a bot gives no move or a refused one, or the match does not end.
pub fn winners<G: Game>(options: G::Options, levels: &[Level], seed: u64) -> Vec<Seat> {
    let seats = Seat::all(levels.len());
    let bots: Vec<_> = seats.zip(levels).map(|(seat, &level)| Bot { seat, level }).collect();
    let setup =
        Setup { seats: bots.len() as u16, options, content: Vec::new(), seed, bots: bots.clone() };
    let Ok((mut game, _)) = G::start(setup) else { panic!("the rules refused the setup") };
    let mut dice = Dice::new(!seed);
    for _ in 0..MOST_MOVES {
        if let Some(outcome) = game.outcome() {
            return outcome.winners;
        }
        let Some(&Bot { seat, level }) = bots.iter().find(|bot| game.standing(bot.seat).awaited)
        else {
            game.time_up();
            continue;
        };
        let turn = BotTurn { seat, level, seed: dice.roll() };
        let action = G::bot(Sight::of(&game, bots.len(), &bots, turn));
        let accepted = action.is_some_and(|action| game.play(seat, action).is_ok());
        assert!(accepted, "the bot in seat {} had no legal move, with the seed {seed}", seat.0);
    }
    panic!("the match with the seed {seed} did not end");
}

/// How many matches a hard bot wins outright against an easy one, changing seats after each.
pub fn hard_wins<G: Game>(options: impl Fn() -> G::Options, matches: u64) -> usize {
    let is_won = |&seed: &u64| {
        let hard = Seat((seed % 2) as u16);
        let mut levels = [Level::Easy; 2];
        levels[hard.index()] = Level::Hard;
        winners::<G>(options(), &levels, seed) == [hard]
    };
    (0..matches).filter(is_won).count()
}
