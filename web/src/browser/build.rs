//! Which build of the app this page is, and getting another.

use super::memory::{self, Note};

/// `None` under a development server, which names no build.
pub fn own() -> Option<String> {
    super::meta("parlor-build")
}

/// Reloads, unless that has been tried from this build and has brought the same one, as a stale
/// cache would make it do for ever. Returns whether it does.
pub fn reload_once() -> bool {
    let own = own().unwrap_or_default();
    let is_first = memory::read(Note::ReloadedFrom).as_ref() != Some(&own);
    is_first && memory::write(Note::ReloadedFrom, Some(&own)) && reload()
}

/// The page and the server agree, so the next upgrade gets its reload too.
pub fn settle() {
    memory::write(Note::ReloadedFrom, None);
}

pub fn reload() -> bool {
    web_sys::window().is_some_and(|window| window.location().reload().is_ok())
}
