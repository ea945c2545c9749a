//! One quiz for all. Each question's answers are spread over the same time, whatever the crowd.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Context;
use futures_util::future::{try_join, try_join_all};
use parlor_quiz::{Command, Move};
use parlor_shared::game::StartRule;
use parlor_shared::ids::MatchNumber;
use parlor_shared::mirror::Mirror;
use parlor_shared::protocol::{LobbyRequest, RoomRequest};
use rand::seq::SliceRandom;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};

use super::guest::{Guest, private_room};
use super::load::Scenario;
use super::pictures::{self, CHOICES};
use super::report::Report;
use super::target::TIMEOUT;
use super::trial::Trial;

const MAX_PLAYERS: u32 = 5000;
const SECONDS_A_QUESTION: u32 = 4;
const TIME_TO_ANSWER: Duration = Duration::from_secs(3);
const MATCH: MatchNumber = MatchNumber(1);

pub async fn play(mut trial: Trial<'_>) -> anyhow::Result<Report> {
    let seats = trial.load.players.min(MAX_PLAYERS);
    let questions = trial.load.seconds.div_ceil(SECONDS_A_QUESTION);
    trial.load.players = seats;
    let guests = fill_room(&trial, questions).await?;
    let target = trial.target;
    let has_choices = trial.scenario == Scenario::Choices;
    let mut hashes = Vec::new();
    if has_choices {
        hashes = pictures::give_set(target, &guests[0], questions as usize).await?;
    }
    let mut slowest_picture = Duration::ZERO;

    let (tell, mut revealed) = mpsc::unbounded_channel();
    let mirror = Rc::new(RefCell::new(Mirror::default()));
    for (seat, guest) in guests.iter().enumerate() {
        let tell = tell.clone();
        let mirror = Some(mirror.clone()).filter(|_| seat == 0);
        guest.on_match(move |text| {
            if text.contains(r#"{"revealed":"#) {
                let _ = tell.send(Instant::now());
            }
            if let Some((mirror, Ok(message))) =
                mirror.as_ref().map(|it| (it, serde_json::from_str(text)))
            {
                let _ = mirror.borrow_mut().apply(&message);
            }
        });
    }
    let turn = || mirror.borrow().current_match().map_or(0, |game| game.turn);
    let received = || guests.iter().map(Guest::bytes_received).sum::<u64>();

    let run = trial.run("Reveals", questions * seats, &guests)?;
    let bytes_before = received();
    guests[0].ask(RoomRequest::Start).await?;
    for question in 1..=questions {
        let next_at = Instant::now() + Duration::from_secs(SECONDS_A_QUESTION.into());
        // As on a page: the next question's picture, and at the start the first one's too.
        let wanted = if question == 1 { 0..2 } else { question as usize..question as usize + 1 };
        let wanted = Vec::from_iter(wanted.filter_map(|index| hashes.get(index).cloned()));
        let fetched = pictures::all_fetch(target, &guests, &wanted);
        let (last_answer, took) =
            try_join(all_answer(&guests, turn(), has_choices), fetched).await?;
        slowest_picture = slowest_picture.max(took);
        for _ in 0..seats {
            let seen = timeout(TIMEOUT, revealed.recv()).await.ok().flatten();
            run.record(Ok(seen.context("a player saw no reveal")? - last_answer));
        }
        sleep_until(next_at).await;
        if question < questions {
            let name = Command::Skip.name().to_owned();
            guests[0]
                .ask(RoomRequest::Command { number: MATCH, turn: turn(), name, argument: None })
                .await?;
        }
    }
    let each = (received() - bytes_before) as f64 / f64::from(questions * seats);
    Ok(Report {
        bytes_per_player_per_question: Some(each),
        slowest_picture_ms: has_choices.then_some(slowest_picture.as_millis()),
        ..run.report(&guests)
    })
}

/// The first guest is the host.
async fn fill_room(trial: &Trial<'_>, questions: u32) -> anyhow::Result<Vec<Guest>> {
    let mut settings = private_room(trial.load.players as u16, StartRule::WhenFull);
    settings.options.insert("rounds".into(), questions.into());
    settings.options.insert("by_hand".into(), true.into());
    let host = trial.guest(0).await?;
    let code = host.open_room("quiz", settings).await?;
    let join = async |number| {
        let guest = trial.guest(number + 1).await?;
        guest.ask(LobbyRequest::JoinRoom { code: code.clone() }).await?;
        Ok(guest)
    };
    let mut guests = trial.gather("Players", trial.load.players - 1, join).await?;
    guests.insert(0, host);
    Ok(guests)
}

/// Returns when the last answer was sent, once all have counted.
async fn all_answer(guests: &[Guest], turn: u32, has_choices: bool) -> anyhow::Result<Instant> {
    let began = Instant::now();
    let mut replies = Vec::new();
    // Shuffled, since the first seats cost the server more: everybody is sent their rows.
    let mut order: Vec<_> = guests.iter().collect();
    order.shuffle(&mut rand::rng());
    for (nth, guest) in (1..).zip(order) {
        sleep_until(began + TIME_TO_ANSWER * nth / guests.len() as u32).await;
        let action = serde_json::to_value(if has_choices {
            Move::Pick(vec![CHOICES[rand::random_range(..CHOICES.len())].into()])
        } else {
            Move::Answer(rand::random_range(0..3000).to_string())
        })?;
        replies.push(guest.ask(RoomRequest::Move { number: MATCH, turn, action, key: None }));
    }
    let last_sent = Instant::now();
    try_join_all(replies).await?;
    Ok(last_sent)
}
