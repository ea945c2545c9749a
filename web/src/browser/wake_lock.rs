//! Keeps the screen awake. Browsers offer that only on a secure origin, and may refuse.

use futures::StreamExt;
use futures::channel::mpsc;
use gloo_events::EventListener;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

// web-sys has these only among its unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Holds the lock until the result is dropped.
pub fn hold() -> Option<[EventListener; 2]> {
    let (sender, mut reasons_to_ask) = mpsc::unbounded();
    sender.unbounded_send(()).ok()?;
    spawn_local(async move {
        let mut held = None;
        while reasons_to_ask.next().await.is_some() {
            let earlier = std::mem::replace(&mut held, acquire().await);
            earlier.inspect(Sentinel::release);
        }
        held.inspect(Sentinel::release);
    });
    let document = super::document()?;
    let ask_again_on = |event| {
        let sender = sender.clone();
        super::listen(&document, event, Box::new(move |_| _ = sender.unbounded_send(())))
    };
    // A hidden page loses the lock, and Safari gives the first one only just after a click.
    Some(["visibilitychange", "click"].map(ask_again_on))
}

async fn acquire() -> Option<Sentinel> {
    Some(JsFuture::from(request("screen").ok()?).await.ok()?.unchecked_into())
}
