//! A solve as a few coloured squares, which tell how it went and nothing of the moves.

use std::fmt;
use std::str::FromStr;

const MOST_SQUARES: usize = 8;
/// A stretch in which every move gained ground, in which some did, and in which none was gained.
const LETTERS: [u8; 3] = *b"gyr";
const SQUARES: [char; 3] = ['🟩', '🟨', '🟥'];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strip([Option<u8>; MOST_SQUARES]);

impl Strip {
    /// From the moves left at the start, and after each move.
    pub fn of(moves_left: &[u32]) -> Self {
        let moves = moves_left.len().saturating_sub(1);
        let count = moves.min(MOST_SQUARES);
        let stretch = |index: usize| {
            let [from, to] = [index, index + 1].map(|edge| edge * moves / count);
            let gained = moves_left[from].saturating_sub(moves_left[to]) as usize;
            u8::from(gained < to - from) + u8::from(gained == 0)
        };
        Self(std::array::from_fn(|index| (index < count).then(|| stretch(index))))
    }

    pub fn squares(self) -> String {
        self.0.into_iter().flatten().map(|colour| SQUARES[usize::from(colour)]).collect()
    }
}

impl fmt::Display for Strip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .into_iter()
            .flatten()
            .try_for_each(|colour| char::from(LETTERS[usize::from(colour)]).fmt(f))
    }
}

impl FromStr for Strip {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut strip = Self::default();
        for (index, letter) in text.bytes().enumerate() {
            let colour = LETTERS.iter().position(|&known| known == letter).ok_or(())?;
            *strip.0.get_mut(index).ok_or(())? = Some(colour as u8);
        }
        Ok(strip)
    }
}
