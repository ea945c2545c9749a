//! Random players, delays and faults against the real lobby, rooms and sessions.
//!
//! Each seed gives one run. `PARLOR_SIM_STEPS` says how many steps to run in all, and
//! `PARLOR_SIM_SEED` which seed to begin with. `PARLOR_SIM_TRACE` prints every message.

#![allow(clippy::unwrap_used)]

mod controls;
mod counts;
mod evenings;
mod faults;
mod idle;
mod locations;
mod person;
mod replicas;
mod requests;
mod simulation;

use std::collections::BTreeMap;
use std::panic::catch_unwind;
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use simulation::Simulation;

const DEFAULT_STEPS: u64 = 200_000;

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|text| text.parse().unwrap())
}

#[test]
fn no_check_fails_for_any_seed() {
    let wanted = setting("PARLOR_SIM_STEPS").unwrap_or(DEFAULT_STEPS);
    let first = setting("PARLOR_SIM_SEED").unwrap_or(0);
    let next = AtomicU64::new(first);
    let steps = AtomicU64::new(0);
    let began = Instant::now();
    let total = Mutex::new(BTreeMap::new());
    let broken = Mutex::new(Vec::new());
    let run = || {
        while steps.load(Relaxed) < wanted && broken.lock().unwrap().is_empty() {
            let seed = next.fetch_add(1, Relaxed);
            let Ok(counts) = catch_unwind(|| Simulation::new(seed).run()) else {
                return broken.lock().unwrap().push(seed);
            };
            steps.fetch_add(counts.by_name["steps"], Relaxed);
            for (what, count) in counts.by_name {
                *total.lock().unwrap().entry(what).or_default() += count;
            }
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for _ in 0..if wanted > Simulation::STEPS { cores } else { 1 } {
            scope.spawn(run);
        }
    });
    if let Some(seed) = broken.into_inner().unwrap().into_iter().min() {
        panic!(
            "seed {seed} broke a check. To see it again:\nPARLOR_SIM_SEED={seed} \
             PARLOR_SIM_STEPS=1 PARLOR_SIM_TRACE=1 \
             cargo test -p parlor-runtime --test simulation no_check"
        );
    }
    let total: BTreeMap<_, u64> = total.into_inner().unwrap();
    println!("Seeds {first}..{next:?} in {:.1?}: {total:#?}", began.elapsed());
    if wanted >= DEFAULT_STEPS {
        for what in [
            "quiz moves",
            "duel moves",
            "words moves",
            "resumes",
            "not saved",
            "resent",
            "orders",
            "with bots",
            "latecomers",
            "big screens",
            "heats",
            "team standings",
            "standings of several legs",
        ] {
            assert!(total.contains_key(what), "the runs had no {what}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_run_every_time() {
    assert_eq!(Simulation::new(1).run(), Simulation::new(1).run());
}
