//! Plain HTTP requests.

use ureq::http::Response;
use ureq::{Agent, Body};

use crate::process::Parlor;

fn agent() -> Agent {
    Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
}

pub fn get(parlor: &Parlor, path: &str, headers: &[(&str, &str)]) -> Response<Body> {
    let request = agent().get(parlor.url(path));
    headers.iter().fold(request, |all, (name, value)| all.header(*name, *value)).call().unwrap()
}

pub fn text(response: Response<Body>) -> String {
    response.into_body().read_to_string().unwrap()
}
