//! The routes.

mod app;
mod games;
mod origin;

use actix_web::{HttpRequest, HttpResponse, web};

use crate::activity::Activity;
use crate::services::Services;
use crate::{frame, player};

pub fn routes(config: &mut web::ServiceConfig) {
    config
        .route("/ws", web::get().to(socket))
        .route("/healthz", web::get().to(async || "ok\n"))
        .route("/assets/{name}", web::get().to(app::asset))
        .configure(games::configure)
        .configure(frame::configure)
        .default_service(web::to(app::page));
}

async fn socket(
    request: HttpRequest,
    payload: web::Payload,
    services: web::Data<Services>,
) -> actix_web::Result<HttpResponse> {
    if let Err(origin) = origin::check(&request, services.public_url.as_ref()) {
        Activity::new(format!("Refused a socket from a page at {origin}.")).record();
        return Ok(
            HttpResponse::Forbidden().body("This server takes sockets from its own pages only.")
        );
    }
    player::accept(&request, payload, services.into_inner())
}
