//! Reading a host's file of cards, and giving it to their room.

use actix_web::http::header::ContentType;
use actix_web::web::{self, Data, Payload, Query};
use actix_web::{HttpRequest, HttpResponse};
use parlor_core::mail::Order;
use parlor_questions::deck;
use parlor_shared::game::{GameId, Manifest};
use parlor_shared::ids::ItemId;
use parlor_shared::limits::QUESTION_FILE_BYTES;
use parlor_shared::protocol::{DeckReading, Refusal};
use serde::Deserialize;

use super::asker::{Asker, Refused};
use super::body::streamed;
use super::store_queue::queued;
use crate::services::Services;
use crate::services::sets::{FileJob, json};

#[derive(Deserialize)]
struct Params {
    game: GameId,
    /// Whether a row names the columns. If it is left out, the reader guesses.
    header: Option<bool>,
    /// A game of the line-up, in place of the room's present one.
    item: Option<ItemId>,
}

pub fn configure(config: &mut web::ServiceConfig) {
    config
        .route("/decks/read", web::post().to(read))
        .route("/room/deck", web::put().to(give_to_room));
}

async fn read(
    request: HttpRequest,
    params: Query<Params>,
    body: Payload,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    let asker = Asker::authenticate(&request, &services).await?;
    let (job, reading) = read_body(&asker, &params, body, &services, |it, _| json(&it)).await?;
    let answer = job.answer(reading.into())?;
    Ok(HttpResponse::Ok().insert_header(ContentType::json()).body(streamed(answer)))
}

/// The body is the file again, so cards get into a room only through the one reader.
async fn give_to_room(
    request: HttpRequest,
    params: Query<Params>,
    body: Payload,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    let asker = Asker::authenticate(&request, &services).await?;
    let content = |reading, game: &Manifest| deck::content(reading, game).map_err(Refusal::Set);
    let (_job, set) = read_body(&asker, &params, body, &services, content).await?;
    queued(&request, &services, services.archive.admit_room_set(&asker.owner, &set)).await?;
    let order =
        Order::SetContent { host: asker.owner, item: params.item, set: Some(set), count: None };
    services.switchboard.order(order).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Reads the body as a deck, and runs `convert` on the same thread. The job is the asker's until
/// it is dropped.
async fn read_body<'a, T: Send + 'static>(
    asker: &Asker,
    params: &Params,
    body: Payload,
    services: &'a Services,
    convert: fn(DeckReading, &Manifest) -> Result<T, Refusal>,
) -> Result<(FileJob<'a>, T), Refusal> {
    let game = services.library.catalogue().get(&params.game).ok_or(Refusal::NoSuchGame)?;
    let header = params.header;
    let job = services.file_jobs.begin(&asker.owner)?;
    let converted = job.run_on_body(body, QUESTION_FILE_BYTES, move |file| {
        convert(deck::read(&file, game.manifest(), header).map_err(Refusal::Set)?, game.manifest())
    });
    let converted = converted.await?;
    Ok((job, converted))
}
