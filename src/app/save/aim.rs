//! The goal that the coach has on show, kept so that it outlasts a reload or a lesson.

use super::document::{Document, Lines};
use crate::core::{Aim, Board, Label};

/// With the start of its puzzle.
#[derive(Default)]
pub struct SavedAim(pub Option<(Board, Aim)>);

impl Document for SavedAim {
    fn read_line(&mut self, line: &str) -> Option<()> {
        let (board, aim) = line.split_once(' ')?;
        let &[letter, way @ (b'+' | b'-'), offset @ b'0'..=b'4'] = aim.as_bytes() else {
            return None;
        };
        let (label, is_forwards) = (Label::new(letter.into())?, way == b'+');
        let aim = Aim { label, is_forwards, offset: offset - b'0' };
        self.0 = Some((board.parse().ok()?, aim));
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        if let Some((board, Aim { label, offset, is_forwards })) = self.0 {
            let way = if is_forwards { '+' } else { '-' };
            lines.add(format_args!("{board} {}{way}{offset}", label.letter()));
        }
    }
}
