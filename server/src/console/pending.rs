//! Orders that the lobby or a room has yet to answer.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use dashmap::DashMap;
use parlor_shared::ids::RequestId;
use parlor_shared::protocol::Refusal;
use tokio::sync::oneshot;

use crate::mail::{Caller, ConnectionId};

/// Only a room that has failed never answers.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Pending {
    asked: AtomicU32,
    waiting: DashMap<RequestId, oneshot::Sender<Result<(), Refusal>>>,
}

impl Pending {
    pub async fn ask(&self, send: impl FnOnce(Caller)) -> Result<(), Refusal> {
        let request = RequestId(self.asked.fetch_add(1, Relaxed));
        let (answer, answered) = oneshot::channel();
        self.waiting.insert(request, answer);
        send(Caller { connection: ConnectionId::CONSOLE, request });
        let answered = tokio::time::timeout(PATIENCE, answered).await;
        self.waiting.remove(&request);
        answered.ok().and_then(Result::ok).unwrap_or(Err(Refusal::ServerError))
    }

    pub fn answer(&self, request: RequestId, result: Result<(), Refusal>) {
        if let Some((_, waiting)) = self.waiting.remove(&request) {
            let _ = waiting.send(result);
        }
    }
}
