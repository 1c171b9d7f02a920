//! Every sound, as a few swept tones for the browser to synthesise.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Select,
    Slide,
    Bump,
    Undo,
    Reset,
    Hint,
    Goal,
    Win,
}

/// Pitches are in hertz and times in milliseconds.
pub struct Tone {
    pub from: u16,
    pub to: u16,
    pub delay: u16,
    pub length: u16,
    /// Percent of full scale.
    pub volume: u8,
}

const fn tone(from: u16, to: u16, delay: u16, length: u16, volume: u8) -> Tone {
    Tone { from, to, delay, length, volume }
}

impl Sound {
    pub fn tones(self) -> Vec<Tone> {
        match self {
            Self::Select => vec![tone(620, 700, 0, 45, 6)],
            Self::Slide => vec![tone(230, 340, 0, 90, 14), tone(880, 660, 50, 50, 5)],
            Self::Bump => vec![tone(170, 70, 0, 110, 26)],
            Self::Undo => vec![tone(440, 290, 0, 110, 12)],
            Self::Reset => vec![tone(520, 390, 0, 90, 11), tone(390, 200, 80, 170, 11)],
            Self::Hint => vec![tone(880, 880, 0, 120, 8), tone(1319, 1319, 80, 220, 7)],
            Self::Goal => vec![
                tone(659, 659, 60, 130, 10),
                tone(784, 784, 150, 130, 10),
                tone(988, 988, 240, 300, 9),
            ],
            Self::Win => vec![
                tone(90, 300, 0, 420, 14),
                tone(523, 523, 120, 200, 11),
                tone(659, 659, 210, 200, 11),
                tone(784, 784, 300, 240, 11),
                tone(1047, 1047, 400, 600, 12),
            ],
        }
    }

    /// The vibration that goes with the sound, in milliseconds.
    pub fn buzz(self) -> Option<u32> {
        match self {
            Self::Slide => Some(8),
            Self::Bump => Some(16),
            Self::Win => Some(45),
            _ => None,
        }
    }
}
