//! Which language the page speaks, and changing it.

use std::cell::RefCell;
use std::ops::Deref;

use gloo_timers::callback::Timeout;
use include_dir::{Dir, include_dir};
use parlor_shared::wording::Wording;
use yew::Callback;

use super::{choice, source};
use crate::browser::locale;
use crate::browser::preference::LANGUAGE;

const RETRY_MS: u32 = 2_000;

/// A folder of `locales`.
#[derive(Clone)]
pub struct Language {
    pub tag: String,
    /// What it calls itself.
    pub name: String,
    /// Where its words are.
    pub(super) address: String,
}

thread_local! {
    /// Each language that has been spoken, the present one last.
    static SPOKEN: RefCell<Vec<(&'static str, &'static Wording)>> = RefCell::default();
}

pub struct Words;

pub static WORDS: Words = Words;

impl Deref for Words {
    type Target = Wording;

    fn deref(&self) -> &Wording {
        spoken().1
    }
}

/// The tag of the language that the page speaks, such as `zh-Hant`.
pub fn language() -> &'static str {
    spoken().0
}

pub fn languages() -> Vec<Language> {
    source::languages()
}

/// Gets the language that the player chose or else the browser asks for, and then runs `ready`.
/// Nothing can be drawn without words, so it keeps trying.
pub fn start(ready: fn()) {
    let (offered, mut wanted) = (languages(), locale::wanted());
    wanted.splice(..0, LANGUAGE.get());
    let wanted: Vec<_> = wanted.iter().filter_map(|tag| locale::in_full(tag)).collect();
    let tags: Vec<_> = offered.iter().map(|language| language.tag.as_str()).collect();
    let done = move |spoken| match spoken {
        true => ready(),
        false => drop(Timeout::new(RETRY_MS, move || start(ready)).forget()),
    };
    speak(choice::language(&wanted, &tags), done.into());
}

/// Changes the language for good. `done` hears whether its words could be had.
pub fn switch(tag: String, done: Callback<bool>) {
    let chosen = tag.clone();
    let remember = move |spoken| {
        if spoken {
            LANGUAGE.set(Some(&chosen));
        }
        done.emit(spoken);
    };
    speak(&tag, remember.into());
}

/// For a program that has no other language, and so carries this one in itself.
pub fn speak_english() {
    static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../locales/en");
    keep("en", Wording::new("en", FILES.files().filter_map(|file| file.contents_utf8())));
}

fn speak(tag: &str, done: Callback<bool>) {
    let Some(language) = languages().into_iter().find(|language| language.tag == tag) else {
        return done.emit(false);
    };
    let tag = language.tag;
    let arrived = move |text: String| {
        let wording = Wording::new(&tag, [text.as_str()]).with_numbers::<locale::Numbers>();
        // A failed request gives no text, and a proxy's error page no Fluent.
        let is_whole = wording.find("language-name", &[]).is_some();
        if is_whole {
            locale::adopt(&tag, choice::region(&locale::wanted(), &tag));
            keep(&tag, wording);
        }
        done.emit(is_whole);
    };
    source::fetch(&language.address, arrived.into());
}

/// Words are lent for the page's life, so a language is kept once and never freed.
fn keep(tag: &str, wording: Wording) {
    SPOKEN.with_borrow_mut(|spoken| {
        let language = match spoken.iter().position(|(known, _)| *known == tag) {
            Some(index) => spoken.remove(index),
            None => (&*tag.to_owned().leak(), &*Box::leak(Box::new(wording))),
        };
        spoken.push(language);
    });
}

fn spoken() -> (&'static str, &'static Wording) {
    // Tests start no page.
    #[cfg(not(target_arch = "wasm32"))]
    if SPOKEN.with_borrow(Vec::is_empty) {
        speak_english();
    }
    SPOKEN.with_borrow(|spoken| *spoken.last().expect("the page starts with a language"))
}
