//! The duel's bots. Both keep some chance in every choice: a bot that always played safe could be
//! read, and two of them would block each other for ever.

use parlor_shared::game::{Level, Seat, Sight};

use crate::{Detail, Duel, Move};

/// How often, in 100, an easy bot charges or attacks rather than blocks.
const EASY_DARING: usize = 70;

pub(crate) fn choose(mut sight: Sight<Duel>) -> Option<Move> {
    let own = sight.standings.get(sight.seat.index())?.detail;
    let fighters = Seat::all(sight.standings.len()).zip(sight.standings.iter().map(|it| it.detail));
    let mut rivals: Vec<_> =
        fighters.filter(|(seat, fighter)| *seat != sight.seat && fighter.is_active()).collect();
    sight.dice.shuffle(&mut rivals);
    let (&(target, _), daring) = match sight.level {
        Level::Easy => (rivals.first()?, EASY_DARING),
        Level::Hard => {
            // The nearest to going out; and of those, one who will want to charge, not block.
            let weakest = rivals.iter().min_by_key(|(_, rival)| (rival.hits, rival.charged))?;
            (weakest, hard_daring(own, weakest.1, &rivals))
        }
    };
    Some(match own.charged {
        _ if sight.dice.below(100) >= daring => Move::Block,
        true => Move::Attack(target),
        false => Move::Charge,
    })
}

/// How often, in 100, to let the guard down.
fn hard_daring(own: Detail, target: Detail, rivals: &[(Seat, Detail)]) -> usize {
    let (when_safe, under_threat) = match own.charged {
        false => (100, 30),
        // Holding the charge now and then catches a rival who has stopped blocking.
        true if own.hits <= target.hits => (60, 25),
        true if target.hits == 1 => (60, 90),
        true => (60, 50),
    };
    // Each charged rival has as many to aim at as this fighter has rivals.
    let armed = rivals.iter().filter(|(_, rival)| rival.charged).count();
    (under_threat * armed + when_safe * (rivals.len() - armed)) / rivals.len()
}
