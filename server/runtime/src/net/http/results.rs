//! The results of finished matches, and of evenings.

use actix_web::web::{self, Data, Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use parlor_shared::game::Seat;
use parlor_shared::ids::{MatchId, RoomId};
use parlor_shared::protocol::Refusal;
use serde::Serialize;

use super::asker::{Asker, Refused};
use super::exports::{ExportOptions, Extension, download, not_written};
use super::store_queue::{in_order, queued};
use crate::services::Services;
use crate::services::results::{NO_RESULTS, Results, evening_spreadsheet};

pub fn configure(config: &mut web::ServiceConfig) {
    config
        .route("/results", web::get().to(hosted))
        .route("/results/{id}", web::get().to(report))
        .route("/results/{id}/questions/{number}", web::get().to(question))
        .route("/results/{id}/players/{seat}", web::get().to(player))
        .route("/results/{id}/mine", web::get().to(own_answers))
        .route("/results/{id}/{extension:csv|xlsx}", web::get().to(spreadsheet))
        .route("/evenings/{room}/{extension:csv|xlsx}", web::get().to(evening));
}

async fn hosted(request: HttpRequest, services: Data<Services>) -> Result<HttpResponse, Refused> {
    let asker = Asker::authenticate(&request, &services).await?;
    let hosts = asker.identities(&request);
    Ok(HttpResponse::Ok().json(queued(&request, &services, services.archive.hosted(&hosts)).await?))
}

async fn report(
    request: HttpRequest,
    id: Path<MatchId>,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    for_host(&request, &services, &id, |results| Some(results.report())).await
}

async fn question(
    request: HttpRequest,
    path: Path<(MatchId, usize)>,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    let (id, number) = path.into_inner();
    for_host(&request, &services, &id, move |results| results.question_answers(number)).await
}

async fn player(
    request: HttpRequest,
    path: Path<(MatchId, u16)>,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    let (id, seat) = path.into_inner();
    for_host(&request, &services, &id, move |results| results.player_answers(Seat(seat))).await
}

async fn own_answers(
    request: HttpRequest,
    id: Path<MatchId>,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    let asker = Asker::authenticate(&request, &services).await?;
    let answers = in_order(&request, &services, services.own_answers(&id, &asker.owner));
    Ok(HttpResponse::Ok().json(answers.await?))
}

async fn spreadsheet(
    request: HttpRequest,
    path: Path<(MatchId, Extension)>,
    Query(ExportOptions { language, decimal_comma }): Query<ExportOptions>,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    let (id, extension) = path.into_inner();
    let asker = Asker::authenticate(&request, &services).await?;
    let job = services.file_jobs.begin(&asker.owner)?;
    let results = services.hosted_results(&id, &asker.identities(&request)).await;
    let file = job.run(async { results }, move |results| {
        results.spreadsheet(&language, extension.format(decimal_comma)).map_err(not_written)
    });
    Ok(download(&job, "results", extension, file.await?)?)
}

async fn evening(
    request: HttpRequest,
    path: Path<(RoomId, Extension)>,
    Query(ExportOptions { language, decimal_comma }): Query<ExportOptions>,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    let (room, extension) = path.into_inner();
    let asker = Asker::authenticate(&request, &services).await?;
    let job = services.file_jobs.begin(&asker.owner)?;
    let hosts = asker.identities(&request);
    let stored = queued(&request, &services, services.archive.evening(room, &hosts));
    let file = job.run(stored, move |evening| {
        evening_spreadsheet(&evening, &language, extension.format(decimal_comma))
            .map_err(not_written)
    });
    Ok(download(&job, "evening", extension, file.await?)?)
}

/// Answers the match's host with what `read` finds in its results.
async fn for_host<T: Serialize + Send + 'static>(
    request: &HttpRequest,
    services: &Services,
    id: &MatchId,
    read: impl FnOnce(Results) -> Option<T> + Send + 'static,
) -> Result<HttpResponse, Refused> {
    let asker = Asker::authenticate(request, services).await?;
    let found = in_order(request, services, async {
        let results = services.hosted_results(id, &asker.identities(request)).await?;
        web::block(move || read(results)).await.map_err(|_| Refusal::ServerError)
    });
    Ok(HttpResponse::Ok().json(found.await?.ok_or(NO_RESULTS)?))
}
