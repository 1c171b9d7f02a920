//! The keyboard's map, shared by every mode.

use crate::app::event::KeyPress;
use crate::core::geometry::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow.
    Move(Direction),
    /// Shift with an arrow, or W, A, S or D.
    Aim(Direction),
    /// Enter or Space.
    Confirm,
    /// The same as a button with this `data-action` and value.
    Action(&'static str, &'static str),
}

impl Key {
    /// `None` leaves the key to the browser.
    pub fn of(press: &KeyPress) -> Option<Self> {
        let action = |name| Some(Self::Action(name, ""));
        let arrow = |to| Some(if press.shift { Self::Aim(to) } else { Self::Move(to) });
        match press.key.to_ascii_lowercase().as_str() {
            _ if press.alt || press.in_field => None,
            "z" if press.shift => action("redo"),
            "z" => action("undo"),
            "y" if !(press.command && press.shift) => action("redo"),
            _ if press.command => None,
            "arrowleft" => arrow(Direction::Left),
            "arrowright" => arrow(Direction::Right),
            "arrowup" => arrow(Direction::Up),
            "arrowdown" => arrow(Direction::Down),
            "a" => Some(Self::Aim(Direction::Left)),
            "d" => Some(Self::Aim(Direction::Right)),
            "w" => Some(Self::Aim(Direction::Up)),
            "s" => Some(Self::Aim(Direction::Down)),
            "enter" | " " if !press.on_control => Some(Self::Confirm),
            "delete" | "backspace" => action("remove"),
            "escape" => action("leave"),
            "u" => action("undo"),
            "r" => action("reset"),
            "h" => action("hint"),
            "c" => action("crane"),
            "p" => action("spare"),
            "i" => action("inspect"),
            "n" => action("next"),
            "l" => action("levels"),
            "m" => Some(Self::Action("toggle", "sound")),
            "?" => Some(Self::Action("open", "help")),
            _ => None,
        }
    }
}

pub use super::keyboard::next_towards;
