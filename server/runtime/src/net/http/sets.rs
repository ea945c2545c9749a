//! Keeping sets, and giving one to a room.

use actix_web::http::Method;
use actix_web::http::header::ContentType;
use actix_web::web::{self, Data, Path, Payload, Query};
use actix_web::{HttpRequest, HttpResponse};
use parlor_core::mail::Order;
use parlor_questions::set::Checked;
use parlor_questions::{packs, picture};
use parlor_shared::ids::ItemId;
use parlor_shared::limits::SET_BYTES;
use parlor_shared::protocol::Refusal;
use serde::Deserialize;

use super::asker::{Asker, Refused};
use super::body::streamed;
use super::store_queue::queued;
use crate::services::sets::json;
use crate::services::{Services, sets};

type Answered = Result<HttpResponse, Refused>;

#[derive(Deserialize)]
struct Params {
    offset: Option<usize>,
    count: Option<usize>,
    /// The id of a pack, in place of a set in the body.
    pack: Option<String>,
    /// A game of the line-up, in place of the room's present one.
    item: Option<ItemId>,
}

pub fn configure(config: &mut web::ServiceConfig) {
    config
        .service(web::resource("/sets").get(list).post(add))
        .service(web::resource("/sets/{id}").get(get).put(replace).delete(remove))
        .service(web::resource("/sets/{id}/shared").put(share).delete(share))
        .service(web::resource("/room/set").put(give_to_room).delete(take_from_room));
}

async fn list(request: HttpRequest, params: Query<Params>, services: Data<Services>) -> Answered {
    let Asker { account, .. } = Asker::authenticate(&request, &services).await?;
    let lists = services.sets.lists(account.as_ref(), params.offset.unwrap_or(0));
    Ok(HttpResponse::Ok().json(queued(&request, &services, lists).await?))
}

async fn get(request: HttpRequest, id: Path<i64>, services: Data<Services>) -> Answered {
    let asker = Asker::authenticate(&request, &services).await?;
    let job = services.file_jobs.begin(&asker.owner)?;
    let stored = queued(&request, &services, services.sets.get(asker.account.as_ref(), *id));
    let set = job.run(stored, |stored| json(&sets::from_store(stored)?)).await?;
    Ok(HttpResponse::Ok()
        .insert_header(ContentType::json())
        .body(streamed(job.answer(set.into())?)))
}

async fn add(request: HttpRequest, body: Payload, services: Data<Services>) -> Answered {
    let asker = Asker::authenticate(&request, &services).await?;
    let owner = asker.account()?;
    let set = checked(&asker, body, &services, sets::to_store).await?;
    Ok(HttpResponse::Ok().json(queued(&request, &services, services.sets.add(owner, &set)).await?))
}

async fn replace(
    request: HttpRequest,
    id: Path<i64>,
    body: Payload,
    services: Data<Services>,
) -> Answered {
    let asker = Asker::authenticate(&request, &services).await?;
    let owner = asker.account()?;
    let set = checked(&asker, body, &services, sets::to_store).await?;
    done(queued(&request, &services, services.sets.replace(owner, *id, &set)).await)
}

async fn remove(request: HttpRequest, id: Path<i64>, services: Data<Services>) -> Answered {
    let asker = Asker::authenticate(&request, &services).await?;
    done(queued(&request, &services, services.remove_set(asker.account()?, *id)).await)
}

async fn share(request: HttpRequest, id: Path<i64>, services: Data<Services>) -> Answered {
    let asker = Asker::authenticate(&request, &services).await?;
    let share = services.sets.share(asker.account()?, *id, request.method() == Method::PUT);
    done(queued(&request, &services, share).await)
}

async fn give_to_room(
    request: HttpRequest,
    params: Query<Params>,
    body: Payload,
    services: Data<Services>,
) -> Answered {
    let asker = Asker::authenticate(&request, &services).await?;
    let convert = |set: Checked| Ok((picture::hashes_in(set.questions())?, set.into_content()?));
    let (pictures, set) = match &params.pack {
        Some(id) => (Vec::new(), packs::content(id)?),
        None => checked(&asker, body, &services, convert).await?,
    };
    if !pictures.is_empty() {
        queued(&request, &services, services.pictures.claim(&asker.owner, &pictures)).await?;
    }
    queued(&request, &services, services.archive.admit_room_set(&asker.owner, &set)).await?;
    let Params { item, count, .. } = *params;
    let order = Order::SetContent { host: asker.owner, item, set: Some(set), count };
    done(services.switchboard.order(order).await)
}

async fn take_from_room(
    request: HttpRequest,
    params: Query<Params>,
    services: Data<Services>,
) -> Answered {
    let host = Asker::authenticate(&request, &services).await?.owner;
    let order = Order::SetContent { host, item: params.item, set: None, count: None };
    done(services.switchboard.order(order).await)
}

async fn checked<T: Send + 'static>(
    asker: &Asker,
    body: Payload,
    services: &Services,
    convert: fn(Checked) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let job = services.file_jobs.begin(&asker.owner)?;
    job.run_on_body(body, SET_BYTES, move |json| convert(Checked::of(&json)?)).await
}

fn done(result: Result<(), Refusal>) -> Answered {
    Ok(result.map(|()| HttpResponse::NoContent().finish())?)
}
