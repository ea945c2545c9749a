//! Runs one game's rules off the actors' threads, and never on all cores at once. The rooms of a
//! slow game then wait for each other, and no other room waits for them.

use std::sync::{Arc, LazyLock};

use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};

static WIDTH: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, |it| it.get().max(2) - 1));

#[derive(Clone)]
pub struct Lanes(Arc<Semaphore>);

impl Default for Lanes {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(*WIDTH)))
    }
}

impl Lanes {
    /// It fails if the work panics.
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let lane = self.0.acquire_owned().await;
        spawn_blocking(move || {
            let _lane = lane;
            work()
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    #[actix_web::test]
    async fn a_game_whose_lanes_are_full_holds_up_itself_and_no_other() {
        let (slow, other) = (Lanes::default(), Lanes::default());
        let (gates, mut stuck): (Vec<_>, Vec<_>) = (0..*WIDTH)
            .map(|_| channel::<()>())
            .map(|(gate, opened)| (gate, slow.clone().run(move || opened.recv().is_err()).boxed()))
            .unzip();
        let (started, starts) = channel();
        let mut next = slow.clone().run(move || started.send(()).unwrap()).boxed();
        assert!(stuck.iter_mut().all(|work| work.now_or_never().is_none()));
        assert!((&mut next).now_or_never().is_none());

        assert_eq!(other.run(|| 7).await.unwrap(), 7);
        assert!(starts.try_recv().is_err());
        drop(gates);
        join_all(stuck).await;
        next.await.unwrap();
    }
}
