//! Short tunes, synthesised with Web Audio.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, Event};

use super::listen;
use super::preference::MUTED;

const VOLUME: f32 = 0.07;
const BEAT_SECONDS: f64 = 0.11;
const RING_SECONDS: f64 = 0.45;

thread_local! {
    /// Not made while the sounds are off, since it keeps the device's audio awake.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub fn is_muted() -> bool {
    MUTED.get().is_some()
}

pub fn set_muted(muted: bool) {
    MUTED.set(muted.then_some("yes"));
}

/// iOS allows sound only after the audio context is resumed in a click or key handler, and needs
/// that again after a call or a locked screen. Tunes are triggered by server messages, so this
/// resumes it on every click and key.
pub fn unlock_on_user_input() {
    let Some(window) = web_sys::window() else { return };
    let wake = |_: &Event| {
        if !is_muted() {
            let _ = context().map(|context| context.resume());
        }
    };
    for gesture in ["click", "keydown"] {
        listen(&window, gesture, Box::new(wake)).forget();
    }
}

/// Plays the pitches, in hertz, one after another.
pub fn play(tune: &[f32]) {
    let Some(context) = context() else { return };
    for (beat, &pitch) in tune.iter().enumerate() {
        let _ = ring(&context, pitch, context.current_time() + beat as f64 * BEAT_SECONDS);
    }
}

pub(super) fn context() -> Option<AudioContext> {
    CONTEXT.with(|context| context.get_or_init(|| AudioContext::new().ok()).clone())
}

fn ring(context: &AudioContext, pitch: f32, at: f64) -> Result<(), JsValue> {
    let tone = context.create_oscillator()?;
    let envelope = context.create_gain()?;
    tone.frequency().set_value(pitch);
    // A tone that starts or stops at full volume clicks.
    let volume = envelope.gain().set_value_at_time(0.0, at)?;
    volume.linear_ramp_to_value_at_time(VOLUME, at + 0.01)?;
    volume.exponential_ramp_to_value_at_time(0.0001, at + RING_SECONDS)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(at)?;
    tone.stop_with_when(at + RING_SECONDS)
}
