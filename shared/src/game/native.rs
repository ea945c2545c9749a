use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Bot, BotTurn, Crash, Event, Failure, Game, HostLook, Input, JsonText, Match, Options, Phrase,
    Progress, PublicView, Rules, Scoresheet, Seat, Setup, Sight, Standing, Step,
};

/// Makes [`Rules`] of a [`Game`] by translating its types to and from JSON.
pub struct Native<G>(PhantomData<fn() -> G>);

impl<G> Default for Native<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: Game> Rules for Native<G> {
    fn start(&self, setup: &Setup) -> Result<(Box<dyn Match>, Progress), Failure> {
        let options = serde_json::from_value(json(&setup.options)?)
            .map_err(|error| Crash(format!("the options do not fit the rules: {error}")))?;
        let (game, step) = G::start(Setup {
            seats: setup.seats,
            options,
            content: setup.content.clone(),
            seed: setup.seed,
            bots: setup.bots.clone(),
        })
        .map_err(refused)?;
        let seats = usize::from(setup.seats);
        let running = Running { game, seats, bots: setup.bots.clone() };
        let progress = running.progress(step)?;
        Ok((Box::new(running), progress))
    }

    fn default_options(&self, content: &[Value]) -> Options {
        G::default_options(content)
    }
}

struct Running<G> {
    game: G,
    seats: usize,
    bots: Vec<Bot>,
}

impl<G: Game> Running<G> {
    fn progress(&self, step: Step<G::Event>) -> Result<Progress, Crash> {
        let events = step.events.into_iter().map(|Event { audience, what }| {
            let what = Phrase(json(&what)?);
            Ok(Event { audience, what })
        });
        Ok(Progress {
            step: Step { events: events.collect::<Result<_, Crash>>()?, timer: step.timer },
            turn: self.game.turn(),
            outcome: self.game.outcome(),
        })
    }
}

impl<G: Game> Match for Running<G> {
    fn apply(&mut self, input: &Input) -> Result<Progress, Failure> {
        let step = match input {
            Input::Move { seat, action, elapsed_ms } => {
                let action = G::Move::deserialize(action).map_err(|_| Failure::Malformed)?;
                match elapsed_ms {
                    Some(ms) => self.game.play_timed(*seat, action, *ms).map_err(refused)?,
                    None => self.game.play(*seat, action).map_err(refused)?,
                }
            }
            Input::Leave { seat } => self.game.leave(*seat),
            Input::Join { seat } => {
                self.seats += 1;
                self.game.join(*seat)
            }
            Input::Presence { seat, presence } => self.game.presence(*seat, *presence),
            Input::TimeUp => self.game.time_up(),
            Input::Host { is_here } => self.game.host_presence(*is_here),
            Input::Command { name, argument: None, seat: None } => {
                self.game.command(name).map_err(refused)?
            }
            Input::Command { name, argument, seat } => {
                let argument = argument.as_ref().unwrap_or(&Value::Null);
                self.game.command_by(name, argument, *seat).map_err(refused)?
            }
        };
        Ok(self.progress(step)?)
    }

    fn public_view(&mut self) -> Result<PublicView, Crash> {
        Ok(self.public_text()?.map(|text| text.to_value()))
    }

    fn public_text(&mut self) -> Result<PublicView<JsonText>, Crash> {
        let view = JsonText::of(&self.game.view()).map_err(not_json)?;
        let standings = Seat::all(self.seats).map(|seat| {
            let standing = self.game.standing(seat);
            Ok(Standing {
                score: standing.score,
                awaited: standing.awaited,
                detail: JsonText::of(&standing.detail).map_err(not_json)?,
            })
        });
        let places = Seat::all(self.seats).filter_map(|seat| Some((seat, self.game.place(seat)?)));
        Ok(PublicView {
            view,
            standings: standings.collect::<Result<_, Crash>>()?,
            places: places.collect(),
            draw: self.game.is_draw(),
        })
    }

    fn has_private_moves(&self) -> bool {
        self.game.has_private_moves()
    }

    fn is_awaited(&mut self, seat: Seat) -> Result<bool, Crash> {
        Ok(self.game.standing(seat).awaited)
    }

    fn seat_view(&mut self, seat: Seat) -> Result<Value, Crash> {
        json(&self.game.seat_view(seat))
    }

    fn legal_moves(&mut self, seat: Seat) -> Result<Vec<Value>, Crash> {
        self.game.legal_moves(seat).iter().map(json).collect()
    }

    fn bot_move(&mut self, turn: BotTurn) -> Result<Option<Value>, Crash> {
        G::bot(Sight::of(&self.game, self.seats, &self.bots, turn)).as_ref().map(json).transpose()
    }

    fn waits_for_host(&self) -> bool {
        self.game.waits_for_host()
    }

    fn host_view(&mut self, look: &HostLook) -> Result<Value, Crash> {
        Ok(self.game.host_view(look))
    }

    fn pictures(&self) -> Vec<String> {
        self.game.pictures()
    }

    fn scoresheet(&self) -> Scoresheet {
        self.game.scoresheet()
    }
}

fn json(value: &impl Serialize) -> Result<Value, Crash> {
    serde_json::to_value(value).map_err(not_json)
}

fn not_json(error: serde_json::Error) -> Crash {
    Crash(format!("a value is not JSON: {error}"))
}

fn refused(reason: impl Serialize) -> Failure {
    json(&reason).map_or_else(Failure::Crashed, |reason| Failure::Refused(Phrase(reason)))
}
