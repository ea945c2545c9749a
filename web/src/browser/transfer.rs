//! Files to and from the server. `XMLHttpRequest`, since `fetch` tells nothing of an upload's progress.

use gloo_events::EventListener;
use js_sys::Uint8Array;
use parlor_shared::password::Secret;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{EventTarget, File, ProgressEvent, XmlHttpRequest, XmlHttpRequestResponseType};
use yew::Callback;

use super::{address, listen};

pub enum News {
    /// How many bytes of the file have travelled.
    Progress(f64),
    /// The answer's body, whatever its status. It is empty if the connection failed.
    Ended(Vec<u8>),
}

/// A request on its way. Dropping it gives it up.
pub struct Transfer {
    request: XmlHttpRequest,
    listeners: Vec<EventListener>,
}

impl Transfer {
    /// Gets `path`, or posts `upload` to it as the holder of the token.
    pub fn start(
        path: &str,
        upload: Option<(&File, &Secret)>,
        tell: Callback<News>,
    ) -> Result<Self, JsValue> {
        let request = XmlHttpRequest::new()?;
        request.open(if upload.is_some() { "POST" } else { "GET" }, &(address::base() + path))?;
        request.set_response_type(XmlHttpRequestResponseType::Arraybuffer);
        let mut travelling: EventTarget = request.clone().into();
        if let Some((_, token)) = upload {
            request.set_request_header("Authorization", &format!("Bearer {}", token.reveal()))?;
            travelling = request.upload()?.into();
        }
        let (answered, tell_end) = (request.clone(), tell.clone());
        let listeners = vec![
            listen(
                &travelling,
                "progress",
                Box::new(move |event| {
                    tell.emit(News::Progress(event.unchecked_ref::<ProgressEvent>().loaded()));
                }),
            ),
            listen(
                &request,
                "loadend",
                Box::new(move |_| {
                    let body = answered.response().unwrap_or(JsValue::NULL);
                    tell_end.emit(News::Ended(Uint8Array::new(&body).to_vec()));
                }),
            ),
        ];
        request.send_with_opt_blob(upload.map(|(file, _)| &**file))?;
        Ok(Self { request, listeners })
    }
}

impl Drop for Transfer {
    fn drop(&mut self) {
        // First, or they would hear of the end.
        self.listeners.clear();
        let _ = self.request.abort();
    }
}
