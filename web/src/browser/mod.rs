//! Wrappers for the browser's APIs. Only the wake lock needs a secure context.

pub mod address;
pub mod big_screen;
pub mod build;
pub mod database;
pub mod game_cache;
pub mod guests;
pub mod history;
pub mod locale;
pub mod music;
mod mutations;
pub mod object_url;
pub mod preference;
pub mod scaling;
pub mod seats;
pub mod sound;
pub mod styles;
pub mod tab_storage;
mod tap_guard;
pub mod theme;
pub mod transfer;
mod translation;
pub mod wake_lock;

use gloo_events::EventListener;
use js_sys::{Date, JsString};
pub use locale::{date, day_and_time, list};
use parlor_shared::name::id_of;
use wasm_bindgen::JsCast;
use web_sys::{Document, Element, Event, EventTarget, HtmlDocument, HtmlElement, HtmlInputElement};

fn document() -> Option<Document> {
    web_sys::window()?.document()
}

fn root() -> Option<Element> {
    document()?.document_element()
}

/// Guards the whole page against a stray second tap, and against text that a translator freezes.
pub fn guard_page() {
    tap_guard::start();
    translation::keep_text_live();
}

/// Whether the page came by HTTPS or from this device, so that nobody on the way can read it.
pub fn is_secure() -> bool {
    web_sys::window().is_some_and(|window| window.is_secure_context())
}

/// Where the app is drawn.
pub fn page() -> Option<Element> {
    document()?.get_element_by_id("page")
}

/// The content of the page's `<meta>` tag of this name, which the build writes.
pub fn meta(name: &str) -> Option<String> {
    document()?.query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

/// Listens until the result is dropped. The handler is boxed, so that this is compiled only once.
pub fn listen(
    target: &EventTarget,
    event: &'static str,
    handler: Box<dyn FnMut(&Event)>,
) -> EventListener {
    EventListener::new(target, event, handler)
}

/// This device's clock, in milliseconds since 1970.
pub fn now() -> f64 {
    Date::now()
}

/// A moment as local hours, minutes and seconds.
pub fn time_of_day(moment: f64) -> String {
    let date = Date::new(&moment.into());
    format!("{:02}:{:02}:{:02}", date.get_hours(), date.get_minutes(), date.get_seconds())
}

/// Trimmed and in normal form C. The browser has the tables, so the app need not carry them.
pub fn composed(typed: &str) -> String {
    JsString::from(typed.trim()).normalize("NFC").into()
}

/// The same for two names that count as one. As in [`composed`], the tables are the browser's.
pub fn name_key(name: &str) -> String {
    JsString::from(id_of(name)).normalize("NFKC").to_upper_case().to_lower_case().into()
}

/// Selects a field's text and copies it, the old way: plain HTTP has no clipboard API.
pub fn copy(field: &HtmlInputElement) -> bool {
    field.select();
    let document = document().map(JsCast::unchecked_into::<HtmlDocument>);
    document.is_some_and(|document| document.exec_command("copy").unwrap_or(false))
}

/// Whether the focus is in a field that already has text.
pub fn is_typing() -> bool {
    let focused = document().and_then(|document| document.active_element());
    let field = focused.and_then(|element| element.dyn_into::<HtmlInputElement>().ok());
    field.is_some_and(|field| !field.value().is_empty())
}

pub fn set_title(title: &str) {
    if let Some(document) = document() {
        document.set_title(title);
    }
}

pub fn scroll_to_top() {
    if let Some(window) = web_sys::window() {
        window.scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// The first element that a CSS selector finds.
pub fn find(selector: &str) -> Option<HtmlElement> {
    document()?.query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focused() -> Option<HtmlElement> {
    document()?.active_element()?.dyn_into().ok()
}

pub fn focus(element: Option<HtmlElement>) {
    if let Some(element) = element {
        let _ = element.focus();
    }
}

/// If the focus went with the last screen, gives it to this one's heading, which a screen reader
/// then says.
pub fn focus_heading() {
    let is_lost = focused().is_none_or(|element| element.tag_name() == "BODY");
    let heading =
        document().and_then(|document| document.query_selector("main > :not([hidden]) h1").ok()?);
    if let Some(heading) = heading.filter(|_| is_lost) {
        let _ = heading.set_attribute("tabindex", "-1");
        focus(heading.dyn_into().ok());
    }
}
