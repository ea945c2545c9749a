//! A set or a match's results, as a spreadsheet.

use actix_web::http::header::CONTENT_DISPOSITION;
use actix_web::web::{self, Data, Path, Query};
use actix_web::{HttpRequest, HttpResponse};
use parlor_quiz::DecimalMark;
use parlor_shared::ids::MatchId;
use parlor_shared::protocol::Refusal;
use serde::Deserialize;

use super::asker::{Asker, Refused};
use crate::results::{self, NO_RESULTS};
use crate::services::Services;
use crate::sets::{self, Turn};
use crate::spreadsheet::{Format, Table};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Extension {
    Csv,
    Xlsx,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Manner {
    language: String,
    decimal_comma: bool,
}

pub fn configure(config: &mut web::ServiceConfig) {
    config
        .route("/sets/{id}/{extension:csv|xlsx}", web::get().to(set))
        .route("/results", web::get().to(hosted))
        .route("/results/{id}/{extension:csv|xlsx}", web::get().to(results));
}

async fn set(
    request: HttpRequest,
    path: Path<(i64, Extension)>,
    manner: Query<Manner>,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    let ((id, extension), asker) = (*path, Asker::of(&request, &services).await?);
    let turn = services.workshop.turn(&asker.holder)?;
    let stored = services.sets.get(asker.account.as_ref(), id).await?;
    let table = move || sets::from_store(stored).map(sets::as_table);
    Ok(download(&turn, "questions", (extension, manner.decimal_comma), table).await?)
}

async fn hosted(request: HttpRequest, services: Data<Services>) -> Result<HttpResponse, Refused> {
    let asker = Asker::of(&request, &services).await?;
    Ok(HttpResponse::Ok().json(services.archive.hosted(&asker.holder, &"quiz".into()).await?))
}

async fn results(
    request: HttpRequest,
    path: Path<(MatchId, Extension)>,
    Query(Manner { language, decimal_comma }): Query<Manner>,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    let ((id, extension), asker) = (path.into_inner(), Asker::of(&request, &services).await?);
    let turn = services.workshop.turn(&asker.holder)?;
    let (stored, edition) = services.archive.load(&id).await.map_err(|refusal| match refusal {
        Refusal::NoSuchMatch => NO_RESULTS,
        other => other,
    })?;
    let table = move || results::table(&stored, &edition, &asker.holder, &language);
    Ok(download(&turn, "results", (extension, decimal_comma), table).await?)
}

async fn download(
    turn: &Turn<'_>,
    name: &str,
    (extension, decimal_comma): (Extension, bool),
    table: impl FnOnce() -> Result<Table, Refusal> + Send + 'static,
) -> Result<HttpResponse, Refusal> {
    let mark = if decimal_comma { DecimalMark::Comma } else { DecimalMark::Point };
    let (format, extension, kind) = match extension {
        Extension::Csv => (Format::Csv(mark), "csv", "text/csv; charset=utf-8"),
        Extension::Xlsx => (
            Format::Xlsx,
            "xlsx",
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        ),
    };
    let file = turn.run(move || {
        table()?.write(format).map_err(|error| {
            tracing::error!("A spreadsheet could not be written: {error}");
            Refusal::ServerError
        })
    });
    let disposition = format!("attachment; filename=\"{name}.{extension}\"");
    let mut response = HttpResponse::Ok();
    Ok(response
        .content_type(kind)
        .insert_header((CONTENT_DISPOSITION, disposition))
        .body(file.await?))
}
