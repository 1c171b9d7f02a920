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
    /// A vehicle of some length slides so many cells.
    Drive {
        length: u8,
        cells: u8,
    },
    /// One of some length runs into something.
    Knock {
        length: u8,
    },
    /// A full bus leaves, a step higher for each that has left in a row.
    Departure {
        streak: u8,
    },
    Lost,
    WayClear,
    Boss,
    /// One that is downloaded with the toy that makes it.
    Own(&'static [Tone]),
    /// A grand one is answered an octave up.
    Win {
        tune: Tune,
        is_grand: bool,
    },
}

/// Each world wins to a phrase of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Fanfare,
    Bells,
    Calypso,
    Lullaby,
    Whistle,
    Reel,
}

impl Tune {
    /// Each note's pitch, and when it comes. The last is held.
    fn notes(self) -> &'static [(u16, u16)] {
        match self {
            Self::Fanfare => &[(523, 0), (659, 90), (784, 180), (1047, 280)],
            Self::Bells => &[(1319, 0), (1175, 100), (988, 200), (1175, 300), (1568, 400)],
            Self::Calypso => &[(587, 0), (740, 150), (880, 225), (988, 375), (880, 450)],
            Self::Lullaby => &[(440, 0), (659, 160), (831, 320), (988, 480)],
            Self::Whistle => &[(587, 0), (880, 70), (784, 260), (932, 340), (880, 420)],
            Self::Reel => &[(392, 0), (494, 80), (587, 160), (494, 240), (659, 320), (784, 400)],
        }
    }

    fn tones(self, delay: u16, octave: u16) -> impl Iterator<Item = Tone> {
        self.notes().iter().enumerate().map(move |(index, &(pitch, time))| {
            let length = if index + 1 == self.notes().len() { 600 } else { 200 };
            tone(
                pitch * octave,
                pitch * octave,
                delay + time,
                length,
                if octave > 1 { 8 } else { 11 },
            )
        })
    }
}

/// Pitches are in hertz and times in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub from: u16,
    pub to: u16,
    pub delay: u16,
    pub length: u16,
    /// Percent of full scale.
    pub volume: u8,
}

pub const fn tone(from: u16, to: u16, delay: u16, length: u16, volume: u8) -> Tone {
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
            // The larger is the lower, and the further the longer.
            Self::Drive { length, cells } => {
                let (pitch, cells) = (460 / u16::from(length.max(2)), u16::from(cells));
                let (top, time) = (pitch + pitch * cells / 4, 50 + 35 * cells);
                vec![
                    tone(pitch, top, 0, time, 10 + 2 * length),
                    tone(4 * pitch, 3 * pitch, time - 30, 50, 5),
                ]
            }
            Self::Knock { length } => {
                vec![tone(380 / u16::from(length.max(2)), 60, 0, 50 * u16::from(length), 26)]
            }
            Self::Departure { streak } => {
                const SCALE: [u16; 9] = [392, 440, 523, 587, 659, 784, 880, 1047, 1175];
                let pitch = SCALE[usize::from(streak.saturating_sub(1)).min(SCALE.len() - 1)];
                vec![tone(pitch, pitch, 0, 110, 10), tone(pitch * 3 / 2, pitch * 3 / 2, 90, 240, 9)]
            }
            Self::Own(tones) => tones.into(),
            Self::Lost => vec![tone(330, 311, 0, 220, 14), tone(247, 196, 220, 480, 14)],
            Self::WayClear => vec![tone(784, 784, 130, 110, 6), tone(1175, 1175, 220, 200, 6)],
            Self::Boss => vec![
                tone(147, 147, 0, 260, 20),
                tone(139, 139, 300, 260, 20),
                tone(110, 98, 600, 700, 24),
            ],
            Self::Win { tune, is_grand } => {
                let answer = tune.tones(800, 2).filter(|_| is_grand);
                tune.tones(120, 1).chain(answer).chain([tone(90, 300, 0, 520, 14)]).collect()
            }
        }
    }

    /// The vibration that goes with the sound, in milliseconds.
    pub fn buzz(self) -> Option<u32> {
        match self {
            Self::Slide | Self::Drive { .. } => Some(8),
            Self::Bump | Self::Knock { .. } => Some(16),
            Self::Win { .. } => Some(45),
            _ => None,
        }
    }
}
