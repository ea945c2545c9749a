//! Entering, and entering again after a reload or a lost connection.

use parlor_shared::password::Secret;
use parlor_shared::protocol::{Answer, Credentials, Refusal, Request};

use super::Client;
use super::seats::with_known_key;
use crate::browser::preference::BROWSER_ID;
use crate::browser::tab_storage::SavedLogin;
use crate::state::{Action, EntryStatus, Panel};

impl Client {
    pub fn enter(&self, credentials: Credentials) {
        self.enter_and_show(credentials, None);
    }

    /// Opens `panel` once the player is in, unless a seat or a stored room is waiting for them.
    pub fn enter_and_show(&self, credentials: Credentials, panel: Option<Panel>) {
        self.request_entry(with_known_key(credentials), false, panel);
    }

    /// The password is sent with every later request to enter, also after a reload.
    pub fn set_server_password(&self, typed: &str) {
        self.inner.session.set_server_password(Some(typed).filter(|typed| !typed.is_empty()));
    }

    /// Enters, and signs the account out wherever else it is online.
    pub fn continue_here(&self) {
        if let Some(credentials) = self.inner.session.accept_take_over() {
            self.request_entry(credentials, true, None);
        }
    }

    /// What a new connection does first.
    pub(super) fn resume(&self) {
        let credentials = self.inner.session.login().as_ref().map(SavedLogin::credentials);
        match credentials {
            Some(credentials) => self.reenter(credentials),
            None if self.state().projector.is_some() => self.project(),
            None => self.peek_at_link(),
        }
    }

    pub(super) fn set_login(&self, player: Option<SavedLogin>) {
        if player.is_none() {
            self.inner.unanswered_moves.clear();
            self.inner.drafts.clear();
        }
        self.inner.session.set_login(player);
    }

    fn request_entry(&self, credentials: Credentials, take_over: bool, panel: Option<Panel>) {
        if self.state().entry_status == EntryStatus::Entering {
            return;
        }
        self.dispatch(Action::ClearAlert);
        self.dispatch(Action::EntryStatus(EntryStatus::Entering));
        let request = self.enter_request(&credentials, take_over);
        self.ask(request, |client, result| {
            client.finish_entry(credentials, result);
            let state = client.state();
            let is_free = state.mirror.me.as_ref().is_some_and(|me| me.room.is_none());
            if panel.is_some() && is_free && state.mirror.interrupted.is_empty() {
                client.dispatch(Action::Show(panel));
            }
        });
    }

    fn enter_request(&self, credentials: &Credentials, take_over: bool) -> Request {
        let server_password = self.inner.session.server_password();
        let browser = Some(browser_id());
        Request::Enter { credentials: credentials.clone(), take_over, server_password, browser }
    }

    /// Enters with `take_over`, since the server may not have noticed that the old socket died. If
    /// that socket belongs to a duplicated tab, that tab is signed out and forgets its login, so
    /// the two do not keep replacing each other.
    fn reenter(&self, credentials: Credentials) {
        self.dispatch(Action::EntryStatus(EntryStatus::Reentering));
        self.ask(self.enter_request(&credentials, true), |client, result| {
            // The credentials may still be good, so the next connection tries them again.
            if let Err(Refusal::Unavailable | Refusal::ServerError) = result {
                return client.close_connection();
            }
            let is_refused = result.is_err();
            client.finish_entry(credentials, result);
            if is_refused {
                client.peek_at_link();
            }
        });
    }

    fn finish_entry(&self, credentials: Credentials, result: Result<Answer, Refusal>) {
        match result {
            Ok(Answer::Entered(me)) => {
                let (is_return, token) = match credentials {
                    Credentials::Token { token } => (true, me.token.clone().or(Some(token))),
                    Credentials::Guest { key, .. } => (key.is_some(), None),
                    _ => (false, me.token.clone()),
                };
                let name = me.name.to_string();
                let key = me.key.clone();
                self.set_login(Some(SavedLogin { name, token, key }));
                self.inner.session.offer_take_over(None);
                self.send_look();
                self.go_to_room_after_entry(&me, is_return);
            }
            Ok(_) => {}
            Err(refusal) => {
                let is_online_elsewhere = matches!(refusal, Refusal::SignedInElsewhere { .. });
                let refusal = match (refusal, &credentials) {
                    // Another tab of this browser has the name, which is not an account's.
                    (Refusal::SignedInElsewhere { name }, Credentials::Guest { .. }) => {
                        Refusal::NameOnline { name }
                    }
                    (refusal, _) => refusal,
                };
                self.set_login(None);
                self.inner.session.offer_take_over(is_online_elsewhere.then_some(credentials));
                self.dispatch(Action::EntryStatus(if is_online_elsewhere {
                    EntryStatus::OnlineElsewhere
                } else {
                    EntryStatus::Idle
                }));
                self.refuse(refusal);
            }
        }
    }
}

/// Identifies this browser, so that a host can keep it out. It is not authentication.
fn browser_id() -> Secret {
    Secret::new(BROWSER_ID.get().unwrap_or_else(|| {
        let half = || (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        let id = format!("{:08x}{:08x}", half(), half());
        BROWSER_ID.set(Some(&id));
        id
    }))
}
