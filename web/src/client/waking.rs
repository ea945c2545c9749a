//! A device that wakes or is back online does not wait: not for its next try, and not for the
//! long silence that would show its socket to be dead.

use futures::channel::oneshot;
use gloo_timers::callback::Timeout;
use parlor_shared::protocol::Request;

use super::Client;
use crate::browser::listen;

const SIGN_OF_LIFE_MS: u32 = 3_000;

impl Client {
    pub(super) fn follow_waking(&self) {
        let Some(window) = web_sys::window() else { return };
        for event in ["online", "pageshow", "visibilitychange"] {
            let (client, document) = (self.clone(), window.document());
            let on_event = move |_: &_| {
                if document.as_ref().is_some_and(|document| !document.hidden()) {
                    client.wake();
                }
            };
            listen(&window, event, Box::new(on_event)).forget();
        }
    }

    /// Waits this long, unless waking cuts it short.
    pub(super) async fn nap(&self, ms: u32) {
        // The timer owns the sender, so cancelling it ends the wait just as its running out does.
        let (sender, ended) = oneshot::channel::<()>();
        self.0.nap.set(Some(Timeout::new(ms, move || drop(sender))));
        let _ = ended.await;
    }

    fn wake(&self) {
        if self.state().disconnected {
            // This also gives up a try that hangs because it began on the old network.
            self.0.nap.take();
        } else {
            let client = self.clone();
            let deadline = Timeout::new(SIGN_OF_LIFE_MS, move || drop(client.0.nap.take()));
            self.ask(Request::Ping, |_, _| drop(deadline));
        }
    }
}
