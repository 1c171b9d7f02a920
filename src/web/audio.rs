//! Synthesises the app's tones.

use super::js::{self, listener};
use super::queue::dispatch;
use gloo_events::EventListener;
use gridlock::app::browser::Event;
use gridlock::app::sound::{AudioOrder, AudioState, Tone};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

const SILENT: f32 = 0.0001;

#[derive(Default)]
pub struct Audio(Option<(AudioContext, EventListener)>);

impl Audio {
    pub fn state(&self) -> AudioState {
        let Some((context, _)) = &self.0 else { return AudioState::Absent };
        match context.state() {
            AudioContextState::Closed => AudioState::Absent,
            AudioContextState::Running => AudioState::Running(context.current_time() * 1000.0),
            _ => AudioState::Asleep,
        }
    }

    pub fn obey(&mut self, order: AudioOrder) -> Option<()> {
        if order == AudioOrder::Sleep && self.state() == AudioState::Absent {
            return None;
        }
        if order == AudioOrder::Replace
            && let Some((frozen, _)) = self.0.take()
        {
            js::ignore(frozen.close());
        }
        if self.state() == AudioState::Absent {
            let context = AudioContext::new().ok()?;
            let changes = listener(&context, "statechange", Box::new(|_| dispatch(Event::Tick)));
            self.0 = Some((context, changes));
        }
        let (context, _) = self.0.as_ref()?;
        match order {
            AudioOrder::Wake | AudioOrder::Replace => js::ignore(context.resume()),
            AudioOrder::Sleep => js::ignore(context.suspend()),
            AudioOrder::Play(sound) => {
                for tone in sound.tones().iter() {
                    start_tone(context, tone).ok();
                }
            }
        }
        Some(())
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
