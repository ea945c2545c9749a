//! Uploading a package, and downloading its page. Files do not travel on the socket.

use actix_web::http::{StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, web};
use parlor_shared::limits::{MIB, TIME_TO_UPLOAD};
use parlor_shared::protocol::{Answer, GameRef, PackageError, PackageHash, Refusal, Reply};

use crate::activity::Activity;
use crate::english::ENGLISH;
use crate::services::Services;
use crate::store::Account;

pub fn configure(config: &mut web::ServiceConfig) {
    config
        .route("/games", web::post().to(upload))
        .route("/downloads/{hash}", web::get().to(download));
}

/// The body is the zip. The answer is a [`Reply`], as on the socket.
async fn upload(
    request: HttpRequest,
    body: web::Payload,
    services: web::Data<Services>,
) -> HttpResponse {
    let uploaded = async {
        let account = signed_in(&request, &services).await?;
        let result = take_in(&account, body, &services).await;
        result.inspect_err(|refusal| {
            let reason = ENGLISH.refusal(refusal, &());
            Activity::by(&account.name, format_args!("had an upload refused: {reason}")).record();
        })
    };
    uploaded
        .await
        .map_or_else(refused, |game| HttpResponse::Ok().json(Reply::Ok(Answer::Uploaded(game))))
}

async fn signed_in(request: &HttpRequest, services: &Services) -> Result<Account, Refusal> {
    services.accounts.holder_of(&super::bearer(request).ok_or(Refusal::AccountNeeded)?).await
}

async fn take_in(
    account: &Account,
    body: web::Payload,
    services: &Services,
) -> Result<GameRef, Refusal> {
    let _in_progress = services.may_upload(account.is_operator)?;
    let _the_accounts_one = services.library.begin_upload(account)?;
    let settings = services.settings.get();
    let zip = read(body, settings.max_package_mib).await?;
    services.library.upload(account, zip, settings.max_games_per_account).await
}

async fn read(body: web::Payload, max_mib: usize) -> Result<web::Bytes, Refusal> {
    match tokio::time::timeout(TIME_TO_UPLOAD, body.to_bytes_limited(max_mib * MIB)).await {
        Ok(Ok(Ok(zip))) => Ok(zip),
        Ok(Err(_)) => Err(Refusal::Package(PackageError::TooLarge { max_mib })),
        Ok(Ok(Err(_))) | Err(_) => Err(Refusal::Package(PackageError::CutOff)),
    }
}

async fn download(hash: web::Path<String>, services: web::Data<Services>) -> HttpResponse {
    match services.library.download(&PackageHash(hash.into_inner())).await {
        // A stranger's bytes, which no browser may take for a page of this site. Pages keep their
        // own copy, and one that finds it damaged must get a fresh one.
        Ok(bytes) => HttpResponse::Ok()
            .content_type("application/octet-stream")
            .insert_header((header::CONTENT_DISPOSITION, "attachment"))
            .insert_header((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
            .insert_header((header::CACHE_CONTROL, "no-store"))
            .body(bytes),
        Err(refusal) => refused(refusal),
    }
}

fn refused(refusal: Refusal) -> HttpResponse {
    let status = match refusal {
        Refusal::AccountNeeded | Refusal::TokenExpired => StatusCode::UNAUTHORIZED,
        Refusal::NoSuchGame => StatusCode::NOT_FOUND,
        Refusal::Package(PackageError::TooLarge { .. }) => StatusCode::PAYLOAD_TOO_LARGE,
        Refusal::Package(_) => StatusCode::BAD_REQUEST,
        Refusal::UploadInProgress => StatusCode::CONFLICT,
        Refusal::TooManyUploads { .. } | Refusal::TooManyDownloads => {
            StatusCode::SERVICE_UNAVAILABLE
        }
        Refusal::ServerError => StatusCode::INTERNAL_SERVER_ERROR,
        Refusal::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::FORBIDDEN,
    };
    HttpResponse::build(status).json(Reply::Refused(refusal))
}
