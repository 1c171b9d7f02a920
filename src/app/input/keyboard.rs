//! The keyboard's map, shared by every screen.

use crate::app::geometry::{Point, Rect};
use crate::core::Direction;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyPress {
    /// As `KeyboardEvent.key` names it.
    pub key: String,
    /// Its place on the keyboard, as `KeyboardEvent.code` names it.
    pub code: String,
    /// Whether it is being held.
    pub is_repeat: bool,
    pub shift: bool,
    /// Ctrl or Cmd.
    pub command: bool,
    pub alt: bool,
    /// Whether the focus is in a field, or on a control off the stage, which have keys of their own.
    pub in_field: bool,
    pub on_control: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow.
    Move(Direction),
    /// Shift with an arrow, or W, A, S or D.
    Aim(Direction),
    /// Enter or Space.
    Confirm,
}

/// A key that stands for a button. Each screen says which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
    Reset,
    Hint,
    Next,
    Remove,
    Leave,
    Levels,
    Mute,
    Help,
    /// A letter that means something on one screen alone.
    Letter(char),
    /// From 1 to 6, by the key's place, since some keyboards need Shift to type a digit.
    Number(usize),
    ShiftedNumber(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Key(Key),
    Shortcut(Shortcut),
}

impl KeyPress {
    /// `None` leaves the key to the browser.
    pub fn meaning(&self) -> Option<Meaning> {
        let shortcut = |shortcut| Some(Meaning::Shortcut(shortcut));
        let aim = |to| Some(Meaning::Key(Key::Aim(to)));
        let arrow = |to| if self.shift { aim(to) } else { Some(Meaning::Key(Key::Move(to))) };
        match self.name().as_str() {
            _ if self.alt || self.in_field => None,
            "z" if self.shift => shortcut(Shortcut::Redo),
            "z" => shortcut(Shortcut::Undo),
            "y" if !(self.command && self.shift) => shortcut(Shortcut::Redo),
            _ if self.command => None,
            "arrowleft" => arrow(Direction::Left),
            "arrowright" => arrow(Direction::Right),
            "arrowup" => arrow(Direction::Up),
            "arrowdown" => arrow(Direction::Down),
            "a" => aim(Direction::Left),
            "d" => aim(Direction::Right),
            "w" => aim(Direction::Up),
            "s" => aim(Direction::Down),
            "enter" | " " if !self.on_control => Some(Meaning::Key(Key::Confirm)),
            "delete" | "backspace" => shortcut(Shortcut::Remove),
            "escape" => shortcut(Shortcut::Leave),
            "u" => shortcut(Shortcut::Undo),
            "r" => shortcut(Shortcut::Reset),
            "h" => shortcut(Shortcut::Hint),

            "n" => shortcut(Shortcut::Next),
            "l" => shortcut(Shortcut::Levels),
            "m" => shortcut(Shortcut::Mute),
            "?" => shortcut(Shortcut::Help),
            typed => {
                let digit = self.code.strip_prefix("Digit").unwrap_or(typed);
                let number = digit.parse().ok().filter(|it| (1..=6).contains(it))?;
                shortcut(if self.shift {
                    Shortcut::ShiftedNumber(number)
                } else {
                    Shortcut::Number(number)
                })
            }
        }
    }

    /// The letter that it types or, on a keyboard without Latin letters, would type on a US one.
    pub fn letter(&self) -> Option<char> {
        let name = if self.key.is_ascii() { &self.key } else { self.code.strip_prefix("Key")? };
        let letter = name.parse::<char>().ok().filter(char::is_ascii_alphabetic)?;
        (!self.command && !self.alt && !self.in_field).then_some(letter.to_ascii_lowercase())
    }

    /// Whether it presses the control that has the focus.
    pub(super) fn activates(&self) -> bool {
        self.key == "Enter" || self.key == " " && !self.in_field
    }

    /// Whether holding it should do it again and again.
    pub(super) fn may_repeat(&self) -> bool {
        match self.meaning() {
            Some(Meaning::Key(key)) => key != Key::Confirm,
            Some(Meaning::Shortcut(shortcut)) => {
                matches!(shortcut, Shortcut::Undo | Shortcut::Redo)
            }
            None => !self.activates() && self.key != "Escape" && self.letter().is_none(),
        }
    }

    /// The key in lower case, as a US keyboard would have it wherever that is what the player means.
    fn name(&self) -> String {
        let typed = self.key.to_ascii_lowercase();
        let Some(place) = self.code.strip_prefix("Key").map(str::to_ascii_lowercase) else {
            return typed;
        };
        // W, A, S and D are chosen for their places. They give way only to a shortcut's sole letter.
        let aims = !self.command && "wasd".contains(&place) && !"uyrhnlm?".contains(&typed);
        if aims || !typed.is_ascii() { place } else { typed }
    }
}

/// The piece that lies next from `from` in a direction, preferring one straight ahead.
pub fn next_towards<T>(
    from: Rect,
    direction: Direction,
    pieces: impl Iterator<Item = (T, Rect)>,
) -> Option<T> {
    let (ahead, across) = (Point::unit(direction), Point::unit(direction.turned()));
    let scored = pieces.filter_map(|(piece, area)| {
        let apart = area.centre() - from.centre();
        let gap = area.nearest_to(from.centre()) - from.centre();
        let score = apart.dot(ahead) + apart.dot(across).abs() / 2.0 + gap.dot(across).abs() * 2.0;
        (apart.dot(ahead) > 1.0).then_some((piece, score as u32))
    });
    scored.min_by_key(|&(_, score)| score).map(|(piece, _)| piece)
}
