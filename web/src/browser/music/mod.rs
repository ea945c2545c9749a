//! Plays the big screen's tunes with Web Audio. Nothing in the first load uses it.

mod notation;
pub mod tunes;

use std::cell::OnceCell;

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use js_sys::Reflect;
pub use notation::Tune;
use notation::Voice;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, GainNode};

use super::preference::VOLUME;
use super::{listen, sound};

pub const MAX_VOLUME: u8 = 10;
const DEFAULT_VOLUME: u8 = 7;
/// A note that is due at once would lose the start of its envelope, and click.
const LEAD_SECONDS: f64 = 0.03;
/// Longer than the second to which a hidden page's timers are slowed.
const LOOK_AHEAD_SECONDS: f64 = 2.0;
const SCHEDULE_MS: u32 = 500;
const FADE_SECONDS: f64 = 0.12;
/// An exponential ramp cannot reach 0.
const SILENT: f32 = 0.0001;

thread_local! {
    static OUTPUT: OnceCell<Option<Output>> = const { OnceCell::new() };
}

#[derive(Clone)]
struct Output {
    context: AudioContext,
    volume: GainNode,
}

fn output() -> Option<Output> {
    let open = || {
        let context = sound::context()?;
        let volume = context.create_gain().ok()?;
        volume.gain().set_value(gain(stored_volume()));
        volume.connect_with_audio_node(&context.destination()).ok()?;
        Some(Output { context, volume })
    };
    OUTPUT.with(|output| output.get_or_init(open).clone())
}

pub fn stored_volume() -> u8 {
    VOLUME.get().and_then(|stored| stored.parse().ok()).unwrap_or(DEFAULT_VOLUME).min(MAX_VOLUME)
}

pub fn set_volume(volume: u8) {
    VOLUME.set(Some(&volume.to_string()));
    if let Some(Output { context, volume: node }) = output() {
        let _ = node.gain().set_target_at_time(gain(volume), context.current_time(), FADE_SECONDS);
    }
}

/// Squared, so that the steps sound about even.
fn gain(volume: u8) -> f32 {
    (f32::from(volume) / f32::from(MAX_VOLUME)).powi(2)
}

/// Whether the browser is waiting for a click or a key before it allows sound.
pub fn is_blocked() -> bool {
    let state = |output: Output| Reflect::get(&output.context, &"state".into()).ok();
    output().and_then(state).is_some_and(|state| state != "running")
}

/// Until the result is dropped, each click or key asks for sound, and `changed` is told when
/// [`is_blocked`] changes.
pub fn unblock_on_user_input(changed: impl Fn() + 'static) -> Option<[EventListener; 3]> {
    let window = web_sys::window()?;
    let context = output()?.context;
    let resume_on = |gesture| {
        let context = context.clone();
        listen(&window, gesture, Box::new(move |_| _ = context.resume()))
    };
    let change = listen(&context, "statechange", Box::new(move |_| changed()));
    Some([change, resume_on("click"), resume_on("keydown")])
}

/// A tune that is playing. It fades out when this is dropped.
pub struct Playing {
    track: Track,
    _scheduler: Option<Interval>,
}

impl Drop for Playing {
    fn drop(&mut self) {
        let Track { context, fader, .. } = &self.track;
        let _ = fader.gain().set_target_at_time(0.0, context.current_time(), FADE_SECONDS);
    }
}

/// Plays the tune once, after `delay` seconds.
pub fn play(tune: &'static Tune, delay: f64) -> Option<Playing> {
    let track = Track::new(tune, delay)?;
    (0..tune.length()).for_each(|step| track.schedule(step));
    Some(Playing { track, _scheduler: None })
}

/// Plays the tune over and over, after `delay` seconds.
pub fn repeat(tune: &'static Tune, delay: f64) -> Option<Playing> {
    let track = Track::new(tune, delay)?;
    let ahead = track.clone();
    let mut step = 0;
    let mut schedule = move || {
        let now = ahead.context.current_time();
        while ahead.time_of(step) < now + LOOK_AHEAD_SECONDS {
            // Steps that a stalled page has missed would all sound at once.
            if ahead.time_of(step) > now {
                ahead.schedule(step);
            }
            step += 1;
        }
    };
    schedule();
    Some(Playing { track, _scheduler: Some(Interval::new(SCHEDULE_MS, schedule)) })
}

#[derive(Clone)]
struct Track {
    context: AudioContext,
    fader: GainNode,
    tune: &'static Tune,
    start: f64,
}

impl Track {
    /// `None` while sound is blocked, or the tune would play late, once it is allowed.
    fn new(tune: &'static Tune, delay: f64) -> Option<Self> {
        let Output { context, volume } = output().filter(|_| !is_blocked())?;
        let fader = context.create_gain().ok()?;
        fader.connect_with_audio_node(&volume).ok()?;
        let start = context.current_time() + LEAD_SECONDS + delay;
        Some(Self { context, fader, tune, start })
    }

    fn time_of(&self, step: usize) -> f64 {
        self.start + step as f64 * self.tune.step_seconds
    }

    fn schedule(&self, step: usize) {
        for (voice, pitch) in self.tune.notes_at(step) {
            let _ = self.ring(voice, pitch, self.time_of(step));
        }
    }

    /// A sine wave for each of the voice's overtones. The higher ones die away sooner.
    fn ring(&self, voice: &Voice, pitch: f32, at: f64) -> Result<(), JsValue> {
        for &(multiple, level) in voice.overtones {
            let peak = at + voice.attack_seconds;
            let end = peak + voice.decay_seconds / f64::from(multiple).sqrt();
            let envelope = self.context.create_gain()?;
            let gain = envelope.gain();
            gain.set_value(0.0);
            gain.set_value_at_time(0.0, at)?;
            gain.linear_ramp_to_value_at_time(level, peak)?;
            gain.exponential_ramp_to_value_at_time(SILENT, end)?;
            let tone = self.context.create_oscillator()?;
            tone.frequency().set_value(pitch * multiple);
            tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&self.fader)?;
            tone.start_with_when(at)?;
            tone.stop_with_when(end)?;
        }
        Ok(())
    }
}
