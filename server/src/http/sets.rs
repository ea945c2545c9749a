//! Reading a file of questions, keeping sets, and giving one to a room.

use actix_web::http::Method;
use actix_web::http::header::ContentType;
use actix_web::web::{self, Bytes, Data, Path, Payload, Query};
use actix_web::{HttpRequest, HttpResponse};
use parlor_shared::limits::{MIB, QUESTION_FILE_BYTES, SET_BYTES, TIME_TO_UPLOAD_SET};
use parlor_shared::protocol::{Refusal, SetError};
use serde::Deserialize;

use super::asker::{Asker, Refused};
use crate::mail::Order;
use crate::questions;
use crate::services::Services;
use crate::sets::{self, Checked, json};

type Answered = Result<HttpResponse, Refused>;

#[derive(Deserialize)]
struct Asked {
    offset: Option<usize>,
    count: Option<usize>,
}

pub fn configure(config: &mut web::ServiceConfig) {
    config
        .route("/sets/read", web::post().to(read))
        .service(web::resource("/sets").get(list).post(add))
        .service(web::resource("/sets/{id}").get(get).put(replace).delete(remove))
        .service(web::resource("/sets/{id}/shared").put(share).delete(share))
        .service(web::resource("/room/set").put(supply).delete(withdraw));
}

async fn read(request: HttpRequest, body: Payload, services: Data<Services>) -> Answered {
    let asker = Asker::of(&request, &services).await?;
    let turn = services.workshop.turn(&asker.holder)?;
    let file = received(body, QUESTION_FILE_BYTES).await?;
    let reading = turn.run(move || json(&questions::of_bytes(&file).map_err(Refusal::Set)?));
    Ok(HttpResponse::Ok().insert_header(ContentType::json()).body(reading.await?))
}

async fn list(request: HttpRequest, asked: Query<Asked>, services: Data<Services>) -> Answered {
    let Asker { account, .. } = Asker::of(&request, &services).await?;
    let lists = services.sets.lists(account.as_ref(), asked.offset.unwrap_or(0)).await?;
    Ok(HttpResponse::Ok().json(lists))
}

async fn get(request: HttpRequest, id: Path<i64>, services: Data<Services>) -> Answered {
    let asker = Asker::of(&request, &services).await?;
    let turn = services.workshop.turn(&asker.holder)?;
    let stored = services.sets.get(asker.account.as_ref(), *id).await?;
    let set = turn.run(move || json(&sets::from_store(stored)?)).await?;
    Ok(HttpResponse::Ok().insert_header(ContentType::json()).body(set))
}

async fn add(request: HttpRequest, body: Payload, services: Data<Services>) -> Answered {
    let asker = Asker::of(&request, &services).await?;
    let owner = asker.account()?;
    let set = checked(&asker, body, &services, Checked::into_stored).await?;
    Ok(HttpResponse::Ok().json(services.sets.add(owner, &set).await?))
}

async fn replace(
    request: HttpRequest,
    id: Path<i64>,
    body: Payload,
    services: Data<Services>,
) -> Answered {
    let asker = Asker::of(&request, &services).await?;
    let owner = asker.account()?;
    let set = checked(&asker, body, &services, Checked::into_stored).await?;
    done(services.sets.replace(owner, *id, &set).await)
}

async fn remove(request: HttpRequest, id: Path<i64>, services: Data<Services>) -> Answered {
    let asker = Asker::of(&request, &services).await?;
    done(services.sets.remove(asker.account()?, *id).await)
}

async fn share(request: HttpRequest, id: Path<i64>, services: Data<Services>) -> Answered {
    let asker = Asker::of(&request, &services).await?;
    done(services.sets.share(asker.account()?, *id, request.method() == Method::PUT).await)
}

async fn supply(
    request: HttpRequest,
    asked: Query<Asked>,
    body: Payload,
    services: Data<Services>,
) -> Answered {
    let asker = Asker::of(&request, &services).await?;
    let set = Some(checked(&asker, body, &services, Checked::into_content).await?);
    let order = Order::Supply { host: asker.holder, set, count: asked.count };
    done(services.switchboard.order(order).await)
}

async fn withdraw(request: HttpRequest, services: Data<Services>) -> Answered {
    let host = Asker::of(&request, &services).await?.holder;
    done(services.switchboard.order(Order::Supply { host, set: None, count: None }).await)
}

async fn checked<T: Send + 'static>(
    asker: &Asker,
    body: Payload,
    services: &Services,
    convert: fn(Checked) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let turn = services.workshop.turn(&asker.holder)?;
    let json = received(body, SET_BYTES).await?;
    turn.run(move || convert(Checked::of(&json)?)).await
}

async fn received(body: Payload, max: usize) -> Result<Bytes, Refusal> {
    match tokio::time::timeout(TIME_TO_UPLOAD_SET, body.to_bytes_limited(max)).await {
        Ok(Ok(Ok(bytes))) => Ok(bytes),
        Ok(Err(_)) => Err(Refusal::Set(SetError::TooLarge { max_mib: max / MIB })),
        Ok(Ok(Err(_))) | Err(_) => Err(Refusal::Set(SetError::CutOff)),
    }
}

fn done(result: Result<(), Refusal>) -> Answered {
    Ok(result.map(|()| HttpResponse::NoContent().finish())?)
}
