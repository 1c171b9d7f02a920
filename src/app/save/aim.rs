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
        let aim = Aim {
            label: Label::new(letter.into())?,
            is_forwards: way == b'+',
            offset: offset - b'0',
        };
        self.0 = Some((board.parse().ok()?, aim));
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        if let Some((board, Aim { label, offset, is_forwards })) = self.0 {
            lines.add(format_args!(
                "{board} {}{}{offset}",
                label.letter(),
                if is_forwards { '+' } else { '-' }
            ));
        }
    }
}
