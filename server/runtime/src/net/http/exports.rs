//! A set as a spreadsheet, and how any spreadsheet is sent.

use actix_web::http::header::CONTENT_DISPOSITION;
use actix_web::web::{self, Data, Path, Payload, Query};
use actix_web::{HttpRequest, HttpResponse};
use parlor_questions::DecimalMark;
use parlor_questions::set::{Checked, as_table};
use parlor_questions::spreadsheet::{Format, Table};
use parlor_shared::limits::SET_BYTES;
use parlor_shared::protocol::Refusal;
use serde::Deserialize;

use super::asker::{Asker, Refused};
use super::body::streamed;
use super::store_queue::queued;
use crate::services::sets::FileJob;
use crate::services::{Services, sets};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Extension {
    Csv,
    Xlsx,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct ExportOptions {
    pub language: String,
    pub decimal_comma: bool,
}

pub fn configure(config: &mut web::ServiceConfig) {
    config.route("/sets/{id}/{extension:csv|xlsx}", web::get().to(set));
    config.route("/sets/{extension:csv|xlsx}", web::post().to(sent_set));
}

/// For a set that the server does not keep, such as a guest's.
async fn sent_set(
    request: HttpRequest,
    extension: Path<Extension>,
    options: Query<ExportOptions>,
    body: Payload,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    let asker = Asker::authenticate(&request, &services).await?;
    let job = services.file_jobs.begin(&asker.owner)?;
    let format = extension.format(options.decimal_comma);
    let convert = move |json: Vec<u8>| write(as_table(Checked::of(&json)?.into_inner()), format);
    let file = job.run_on_body(body, SET_BYTES, convert).await?;
    Ok(download(&job, "questions", *extension, file)?)
}

async fn set(
    request: HttpRequest,
    path: Path<(i64, Extension)>,
    options: Query<ExportOptions>,
    services: Data<Services>,
) -> Result<HttpResponse, Refused> {
    let (id, extension) = *path;
    let asker = Asker::authenticate(&request, &services).await?;
    let job = services.file_jobs.begin(&asker.owner)?;
    let stored = queued(&request, &services, services.sets.get(asker.account.as_ref(), id));
    let format = extension.format(options.decimal_comma);
    let file = job.run(stored, move |stored| write(as_table(sets::from_store(stored)?), format));
    Ok(download(&job, "questions", extension, file.await?)?)
}

impl Extension {
    pub fn format(self, decimal_comma: bool) -> Format {
        match self {
            Self::Csv if decimal_comma => Format::Csv(DecimalMark::Comma),
            Self::Csv => Format::Csv(DecimalMark::Point),
            Self::Xlsx => Format::Xlsx,
        }
    }
}

fn write(table: Table, format: Format) -> Result<Vec<u8>, Refusal> {
    table.write(format).map_err(not_written)
}

pub fn not_written(error: anyhow::Error) -> Refusal {
    tracing::error!("A spreadsheet could not be written: {error}");
    Refusal::ServerError
}

pub fn download(
    job: &FileJob<'_>,
    name: &str,
    extension: Extension,
    file: Vec<u8>,
) -> Result<HttpResponse, Refusal> {
    let (extension, kind) = match extension {
        Extension::Csv => ("csv", "text/csv; charset=utf-8"),
        Extension::Xlsx => {
            ("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
        }
    };
    let disposition = format!("attachment; filename=\"{name}.{extension}\"");
    Ok(HttpResponse::Ok()
        .content_type(kind)
        .insert_header((CONTENT_DISPOSITION, disposition))
        .body(streamed(job.answer(file)?)))
}
