//! Entering, signing out, and entering again after a reload or a lost connection.

use gloo_timers::callback::Timeout;
use parlor_shared::password::Secret;
use parlor_shared::protocol::{Answer, Credentials, Refusal, Request};

use super::Client;
use crate::browser::memory::{self, Note, Remembered};
use crate::state::{Action, Door};

/// A page that returns may get there before the server has seen its old socket close.
const RETURN_RETRIES: u8 = 2;
const RETURN_RETRY_MS: u32 = 400;

impl Client {
    pub fn enter(&self, credentials: Credentials) {
        self.knock(credentials, false);
    }

    /// It goes with every entry from now on, also after a reload.
    pub fn set_server_password(&self, typed: &str) {
        let password = Some(typed).filter(|typed| !typed.is_empty());
        memory::write(Note::ServerPassword, password);
        self.0.server_password.replace(password.map(Secret::new));
    }

    /// Enters after all, signing the account out wherever else it is.
    pub fn continue_here(&self) {
        if let Some(credentials) = self.0.turned_away.take() {
            self.knock(credentials, true);
        }
    }

    pub fn sign_out(&self) {
        self.remember(None);
        self.act_then(Request::SignOut, |client| client.dispatch(Action::SignedOut));
    }

    /// What a new connection does first.
    pub(super) fn resume(&self) {
        if self.0.remembered.borrow().is_some() {
            self.dispatch(Action::Door(Door::Returning));
            self.come_back(RETURN_RETRIES);
        } else {
            self.peek_at_link();
        }
    }

    pub(super) fn remember(&self, player: Option<Remembered>) {
        memory::keep(player.as_ref());
        self.0.remembered.replace(player);
    }

    fn knock(&self, credentials: Credentials, take_over: bool) {
        if self.state().door == Door::Knocking {
            return;
        }
        self.dispatch(Action::ClearAlert);
        self.dispatch(Action::Door(Door::Knocking));
        let request = self.entry(&credentials, take_over);
        self.ask(request, |client, result| client.let_in(credentials, result));
    }

    fn entry(&self, credentials: &Credentials, take_over: bool) -> Request {
        let server_password = self.0.server_password.borrow().clone();
        Request::Enter { credentials: credentials.clone(), take_over, server_password }
    }

    fn come_back(&self, retries: u8) {
        let credentials = self.0.remembered.borrow().as_ref().map(Remembered::credentials);
        let Some(credentials) = credentials else { return };
        let request = self.entry(&credentials, false);
        self.ask(request, move |client, result| match result {
            Err(Refusal::NameOnline { .. } | Refusal::SignedInElsewhere { .. }) if retries > 0 => {
                let client = client.clone();
                Timeout::new(RETURN_RETRY_MS, move || client.come_back(retries - 1)).forget();
            }
            // A retry from an earlier connection was overtaken.
            Err(Refusal::AlreadyEntered) => {}
            Err(_) => {
                client.let_in(credentials, result);
                client.peek_at_link();
            }
            Ok(_) => client.let_in(credentials, result),
        });
    }

    fn let_in(&self, credentials: Credentials, result: Result<Answer, Refusal>) {
        match result {
            Ok(Answer::Entered(me)) => {
                let token = match credentials {
                    Credentials::Token { token } => me.token.or(Some(token)),
                    _ => me.token,
                };
                self.remember(Some(Remembered { name: me.name.to_string(), token, key: me.key }));
                self.0.turned_away.take();
                self.follow_link();
            }
            Ok(_) => {}
            Err(refusal) => {
                let occupied = matches!(refusal, Refusal::SignedInElsewhere { .. });
                self.remember(None);
                self.0.turned_away.replace(occupied.then_some(credentials));
                self.dispatch(Action::Door(if occupied { Door::Occupied } else { Door::Open }));
                self.refuse(refusal);
            }
        }
    }
}
