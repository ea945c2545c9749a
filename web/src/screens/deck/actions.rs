//! Has the server read a file of cards, and gives them to the room.

use std::rc::Rc;

use parlor_shared::game::GameId;
use parlor_shared::limits::{MIB, QUESTION_FILE_BYTES};
use parlor_shared::protocol::{DeckReading, Refusal, SetError};
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;
use yew::prelude::*;

use crate::client::{Client, Failure, bytes_of};
use crate::{browser, json, t};

#[derive(Default, PartialEq)]
pub enum Step {
    #[default]
    Choosing,
    Reading,
    Previewing(Rc<ReadFile>),
}

#[derive(PartialEq)]
pub struct ReadFile {
    pub file: Blob,
    pub reading: DeckReading,
}

#[derive(Clone, PartialEq)]
pub struct Actions {
    pub client: Client,
    pub game: GameId,
    /// Names a game of the line-up, if the cards are for one.
    pub item_query: String,
    pub step: UseStateHandle<Step>,
    pub alert: UseStateHandle<Option<String>>,
    /// `None` while the box for it is closed.
    pub pasted: UseStateHandle<Option<String>>,
}

impl Actions {
    pub fn on(&self, act: impl Fn(&Self) + 'static) -> Callback<MouseEvent> {
        let actions = self.clone();
        Callback::from(move |_| act(&actions))
    }

    /// With a `header` the host is correcting a preview, which stays on show meanwhile.
    pub fn read(&self, file: Blob, header: Option<bool>) {
        if header.is_none() {
            self.step.set(Step::Reading);
        }
        self.run(async move |actions| match actions.reading_of(&file, header).await {
            Ok(reading) => {
                actions.step.set(Step::Previewing(Rc::new(ReadFile { file, reading })));
                Ok(())
            }
            Err(failure) => {
                actions.step.set(Step::Choosing);
                Err(t!("sets-unread", cause = failure.message()))
            }
        });
    }

    pub fn give(&self, read: Rc<ReadFile>) {
        self.run(async move |actions| {
            let path =
                actions.path("room/deck", Some(read.reading.has_header)) + &actions.item_query;
            actions.client.http("PUT", &path, Some(&read.file)).await.map_err(|it| it.message())?;
            actions.pasted.set(None);
            actions.close_preview();
            Ok(())
        });
    }

    pub fn close_preview(&self) {
        self.alert.set(None);
        self.step.set(Step::Choosing);
        // Its buttons are about to go, and the keyboard would start again at the top of the page.
        browser::focus(browser::find(".own-deck > .hint"));
    }

    pub fn withdraw(&self) {
        self.run(async |actions| {
            let path = format!("room/set?{}", actions.item_query);
            let answer = actions.client.http("DELETE", &path, None).await;
            answer.map(drop).map_err(|failure| failure.message())
        });
    }

    async fn reading_of(&self, file: &Blob, header: Option<bool>) -> Result<DeckReading, Failure> {
        // The server would break off the upload, and the browser would not see its reason.
        if file.size() > QUESTION_FILE_BYTES as f64 {
            let error = SetError::TooLarge { max_mib: QUESTION_FILE_BYTES / MIB };
            return Err(Failure::Refused(Refusal::Set(error)));
        }
        let answer = self.client.http("POST", &self.path("decks/read", header), Some(file)).await?;
        json::from_bytes(&bytes_of(&answer).await?).ok_or(Failure::NoAnswer)
    }

    fn path(&self, route: &str, header: Option<bool>) -> String {
        let header = header.map(|header| format!("&header={header}")).unwrap_or_default();
        format!("{route}?game={}{header}", self.game)
    }

    /// Shows the error of the work, if it has one.
    fn run(&self, work: impl AsyncFnOnce(&Self) -> Result<(), String> + 'static) {
        let actions = self.clone();
        actions.alert.set(None);
        spawn_local(async move { actions.alert.set(work(&actions).await.err()) });
    }
}
