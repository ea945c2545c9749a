//! Serves the browser app, which the build script has made part of the binary.

use std::io::Read;

use actix_web::http::header::{self, AcceptEncoding, Encoding, Header};
use actix_web::http::{Method, StatusCode};
use actix_web::{HttpRequest, HttpResponse, web};
use flate2::read::GzDecoder;

use super::proxy;
use crate::services::Services;

struct Asset {
    /// It holds a hash of the content, so the file can be cached for good.
    name: &'static str,
    content_type: &'static str,
    gzipped: &'static [u8],
    /// Smaller, but browsers ask for it over HTTPS only.
    brotli: Option<&'static [u8]>,
}

const ASSETS: &[Asset] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));
const PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/index.html"));
const CONSOLE: &str = include_str!(concat!(env!("OUT_DIR"), "/console.html"));
/// A hash of the page, and so of every asset that it names.
pub const BUILD: &str = env!("PARLOR_APP_BUILD");

pub async fn asset(
    request: HttpRequest,
    name: web::Path<String>,
) -> actix_web::Result<HttpResponse> {
    let Some(asset) = ASSETS.iter().find(|asset| asset.name == *name) else {
        return Ok(HttpResponse::NotFound().finish());
    };
    let mut response = HttpResponse::Ok();
    response
        .content_type(asset.content_type)
        .insert_header((header::CACHE_CONTROL, "public, max-age=31536000, immutable"))
        .insert_header((header::VARY, "Accept-Encoding"));
    if let Some(bytes) = asset.brotli.filter(|_| accepts(&request, Encoding::brotli())) {
        return Ok(response.insert_header((header::CONTENT_ENCODING, "br")).body(bytes));
    }
    if accepts(&request, Encoding::gzip()) {
        return Ok(response.insert_header((header::CONTENT_ENCODING, "gzip")).body(asset.gzipped));
    }
    let unpack = || {
        let mut plain = Vec::new();
        GzDecoder::new(asset.gzipped).read_to_end(&mut plain).map(|_| plain)
    };
    Ok(response.body(web::block(unpack).await??))
}

/// The app's one page, for `/`, a room's link and its big screen's. Any other address gets it too,
/// as "not found", so that a mistyped link still leads somewhere.
pub async fn page(request: HttpRequest, services: web::Data<Services>) -> HttpResponse {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return HttpResponse::MethodNotAllowed().finish();
    }
    if let Some(root) = proxy::root_meant(&request, services.settings.get().public_url.as_ref()) {
        return HttpResponse::TemporaryRedirect().insert_header((header::LOCATION, root)).finish();
    }
    let path = request.path();
    let known = path == "/" || path.starts_with("/r/") || path.starts_with("/s/");
    html(if known { StatusCode::OK } else { StatusCode::NOT_FOUND }, PAGE, path)
}

pub async fn console(request: HttpRequest) -> HttpResponse {
    html(StatusCode::OK, CONSOLE, request.path())
}

fn html(status: StatusCode, page: &str, path: &str) -> HttpResponse {
    // Relative, so that it is right under whatever path a proxy has put the server.
    let base = format!("./{}", "../".repeat(path.matches('/').count().saturating_sub(1)));
    HttpResponse::build(status)
        .content_type(header::ContentType::html())
        .body(page.replace("{{base}}", &base))
}

fn accepts(request: &HttpRequest, encoding: Encoding) -> bool {
    let offered = [encoding.clone(), Encoding::identity()];
    let accepted = AcceptEncoding::parse(request).ok();
    accepted.and_then(|accepted| accepted.negotiate(offered.iter())) == Some(encoding)
}
