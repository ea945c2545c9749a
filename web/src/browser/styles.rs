//! Adds CSS to the running page.
//!
//! The content security policy allows no `<style>` element, so the rules go at the end of the
//! app's own stylesheet.

use std::cell::Cell;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{CssStyleSheet, HtmlLinkElement};

/// Leaves out stylesheets from other origins, such as the one that a page translator adds.
const OWN_STYLESHEETS: &str = r#"link[rel="stylesheet"]:not([href*="//"])"#;

thread_local! {
    static ADDED_RULES: Cell<u32> = const { Cell::new(0) };
}

pub fn add(css: &str) {
    add_rule(css, false);
}

/// Ahead of all that has been added, so that a game's styles outrank it whichever loads first.
pub fn add_first(css: &str) {
    add_rule(css, true);
}

fn add_rule(css: &str, is_first: bool) {
    let Some(link) = last_stylesheet() else { return };
    // `insertRule` takes a single rule, and this wrapper makes any number of them one.
    let rule = format!("@media all {{ {css} }}");
    if insert(&link, &rule, is_first).is_none() {
        // The stylesheet is still loading.
        let loaded = link.clone();
        EventListener::once(&link, "load", move |_| _ = insert(&loaded, &rule, is_first)).forget();
    }
}

fn last_stylesheet() -> Option<HtmlLinkElement> {
    let links = super::document()?.query_selector_all(OWN_STYLESHEETS).ok()?;
    Some(links.item(links.length().checked_sub(1)?)?.unchecked_into())
}

fn insert(link: &HtmlLinkElement, rule: &str, is_first: bool) -> Option<()> {
    let sheet: CssStyleSheet = link.sheet()?.unchecked_into();
    let added = ADDED_RULES.get();
    let end = sheet.css_rules().ok()?.length();
    let index = if is_first { end.saturating_sub(added) } else { end };
    sheet.insert_rule_with_index(rule, index).ok()?;
    ADDED_RULES.set(added + 1);
    Some(())
}
