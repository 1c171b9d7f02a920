//! Synthesises the app's tones.

use std::cell::Cell;

use gridlock::app::sound::{Sound, Tone};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::js::when;

/// A sound that could not start within this many milliseconds is dropped, and never queued.
const STALE: f64 = 250.0;
const SILENT: f32 = 0.0001;

thread_local! {
    /// The one sound that waits for the context to wake, and when it was asked for.
    static WAITING: Cell<Option<(Sound, f64)>> = const { Cell::new(None) };
}

#[derive(Default)]
pub struct Audio(Option<AudioContext>);

impl Audio {
    pub fn play(&mut self, sound: Sound) -> Option<()> {
        self.0.take_if(|context| context.state() == AudioContextState::Closed);
        let context = self.0.clone().or_else(|| AudioContext::new().ok())?;
        self.0 = Some(context.clone());
        if context.state() == AudioContextState::Running {
            start(&context, sound);
            return Some(());
        }
        // It is new, or the system suspended it while the player was in another app.
        WAITING.set(Some((sound, js_sys::Date::now())));
        when(&context.resume().ok()?, move |_| {
            let fresh = WAITING.take().filter(|(_, asked)| js_sys::Date::now() - asked < STALE);
            if let (Some((sound, _)), AudioContextState::Running) = (fresh, context.state()) {
                start(&context, sound);
            }
        });
        Some(())
    }
}

fn start(context: &AudioContext, sound: Sound) {
    for tone in sound.tones() {
        start_tone(context, &tone).ok();
    }
}

fn start_tone(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(tone.delay) / 1000.0;
    let end = start + f64::from(tone.length) / 1000.0;
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value_at_time(tone.from.into(), start)?;
    oscillator.frequency().exponential_ramp_to_value_at_time(tone.to.into(), end)?;
    let gain = envelope.gain();
    gain.set_value_at_time(SILENT, start)?;
    gain.exponential_ramp_to_value_at_time(f32::from(tone.volume) / 100.0, start + 0.008)?;
    gain.exponential_ramp_to_value_at_time(SILENT, end)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
