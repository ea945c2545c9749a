//! Everyone plays a card face down, and the highest takes the trick. The most tricks win.

use parlor_sdk::{Dice, Game, Outcome, Seat, Setup, Sight, Standing, Step};
use serde::{Deserialize, Serialize};

parlor_sdk::export!(HighCard);

type Card = u8;

/// Enough for the most players with the largest hands that the manifest allows.
const HIGHEST_CARD: Card = 48;

/// One match. It stays on the server: players get only the views and the events.
pub struct HighCard {
    players: Vec<Player>,
    round: u32,
    last_trick: Vec<Played>,
    move_seconds: u32,
}

#[derive(Default)]
struct Player {
    hand: Vec<Card>,
    face_down: Option<Card>,
    tricks: u32,
    left: bool,
}

/// A field for each option in `manifest.json`.
#[derive(Deserialize)]
pub struct Options {
    cards: usize,
    move_seconds: u32,
}

/// In JSON: `{"play": 17}`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Play(Card),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    TookTheTrick { seat: Seat, card: Card },
}

#[derive(Clone, Serialize)]
pub struct Played {
    seat: Seat,
    card: Card,
}

/// What everyone sees, watchers too.
#[derive(Serialize)]
pub struct View {
    /// The winning card first.
    last_trick: Vec<Played>,
}

/// What one player alone sees.
#[derive(Serialize)]
pub struct Secret {
    hand: Vec<Card>,
    face_down: Option<Card>,
}

impl Game for HighCard {
    type Options = Options;
    type Move = Move;
    type Event = Event;
    type Refusal = &'static str;
    type View = View;
    type SeatView = Secret;
    type Detail = ();

    fn start(setup: Setup<Options>) -> Result<(Self, Step<Event>), Self::Refusal> {
        let mut deck: Vec<Card> = (1..=HIGHEST_CARD).collect();
        Dice::new(setup.seed).shuffle(&mut deck);
        let hands = deck.chunks_mut(setup.options.cards).take(setup.seats.into());
        let players = hands.map(|hand| {
            hand.sort();
            Player { hand: hand.to_vec(), ..Player::default() }
        });
        let move_seconds = setup.options.move_seconds;
        let game =
            Self { players: players.collect(), round: 0, last_trick: Vec::new(), move_seconds };
        let mut step = Step::new();
        step.countdown(move_seconds);
        Ok((game, step))
    }

    fn play(&mut self, seat: Seat, Move::Play(card): Move) -> Result<Step<Event>, Self::Refusal> {
        // Refuse first, and only then change anything.
        let player = &mut self.players[seat.index()];
        if player.face_down.is_some() {
            return Err("You have already played a card.");
        }
        let place = player.hand.iter().position(|held| *held == card);
        let place = place.ok_or("You do not hold that card.")?;
        player.face_down = Some(player.hand.remove(place));
        Ok(self.reveal_if_ready())
    }

    fn leave(&mut self, seat: Seat) -> Step<Event> {
        self.players[seat.index()] = Player { left: true, ..Player::default() };
        self.reveal_if_ready()
    }

    /// Whoever has not played, plays their lowest card.
    fn time_up(&mut self) -> Step<Event> {
        for player in self.players.iter_mut().filter(|player| player.is_awaited()) {
            player.face_down = Some(player.hand.remove(0));
        }
        self.reveal_if_ready()
    }

    fn turn(&self) -> u32 {
        self.round
    }

    fn view(&self) -> View {
        View { last_trick: self.last_trick.clone() }
    }

    fn seat_view(&self, seat: Seat) -> Secret {
        let player = &self.players[seat.index()];
        Secret { hand: player.hand.clone(), face_down: player.face_down }
    }

    fn standing(&self, seat: Seat) -> Standing<()> {
        let player = &self.players[seat.index()];
        Standing { score: player.tricks.into(), awaited: player.is_awaited(), detail: () }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let player = &self.players[seat.index()];
        player.hand.iter().filter(|_| player.is_awaited()).map(|card| Move::Play(*card)).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        let staying = self.seated().filter(|(_, player)| !player.left);
        if staying.clone().count() > 1 && self.players.iter().any(Player::is_awaited) {
            return None;
        }
        let most = staying.clone().map(|(_, player)| player.tricks).max();
        let winners = staying.filter(|(_, player)| Some(player.tricks) == most);
        Some(Outcome::won_by(winners.map(|(seat, _)| seat)))
    }

    /// A bot sees what a person in its seat would. This one plays any of its cards.
    fn bot(mut sight: Sight<Self>) -> Option<Move> {
        let hand = sight.own.hand;
        hand.get(sight.dice.below(hand.len())).map(|card| Move::Play(*card))
    }
}

impl HighCard {
    fn seated(&self) -> impl Iterator<Item = (Seat, &Player)> + Clone {
        Seat::all(self.players.len()).zip(&self.players)
    }

    fn reveal_if_ready(&mut self) -> Step<Event> {
        let mut step = Step::new();
        if self.players.iter().any(Player::is_awaited) {
            return step;
        }
        self.last_trick = Seat::all(self.players.len())
            .zip(&mut self.players)
            .filter_map(|(seat, player)| Some(Played { seat, card: player.face_down.take()? }))
            .collect();
        self.last_trick.sort_by_key(|played| HIGHEST_CARD - played.card);
        if let Some(&Played { seat, card }) = self.last_trick.first() {
            self.players[seat.index()].tricks += 1;
            step.announce(Event::TookTheTrick { seat, card });
        }
        self.round += 1;
        step.countdown(self.move_seconds);
        step
    }
}

impl Player {
    fn is_awaited(&self) -> bool {
        self.face_down.is_none() && !self.hand.is_empty()
    }
}
