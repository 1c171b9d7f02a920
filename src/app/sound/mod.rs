//! What there is to hear, and when it may be heard.

mod speaker;
mod tones;

pub use speaker::{AudioOrder, AudioState, Speaker};
pub use tones::{Sound, Tone, Tune, tone};
