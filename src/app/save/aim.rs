//! The goal that the coach has on show, kept so that it outlasts a reload or a lesson.

use super::document::{Document, Lines};
use crate::core::{Aim, Axis, Label};

/// With the start of its puzzle, in line notation.
#[derive(Default)]
pub struct SavedAim(pub Option<(String, Aim)>);

impl Document for SavedAim {
    fn read_line(&mut self, line: &str) -> Option<()> {
        let (start, aim) = line.rsplit_once(' ')?;
        let &[letter, way @ (b'+' | b'-'), offset @ b'0'..=b'5', ref lane @ ..] = aim.as_bytes()
        else {
            return None;
        };
        let lane = match *lane {
            [] => None,
            [b'r', row @ b'0'..=b'5'] => Some((Axis::Horizontal, row - b'0')),
            [b'c', column @ b'0'..=b'5'] => Some((Axis::Vertical, column - b'0')),
            _ => return None,
        };
        let (label, is_forwards) = (Label::new(letter.into())?, way == b'+');
        self.0 = Some((start.into(), Aim { label, is_forwards, offset: offset - b'0', lane }));
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        if let Some((start, Aim { label, offset, is_forwards, lane })) = &self.0 {
            let way = if *is_forwards { '+' } else { '-' };
            let lane = match lane {
                None => String::new(),
                Some((Axis::Horizontal, row)) => format!("r{row}"),
                Some((Axis::Vertical, column)) => format!("c{column}"),
            };
            lines.add(format_args!("{start} {}{way}{offset}{lane}", label.letter()));
        }
    }
}
