//! Fingers, pens and mice.

use crate::app::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// A finger, a pen or the mouse's main button.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub phase: Phase,
    pub id: i32,
    /// In CSS pixels from the window's top left.
    pub at: Point,
    pub is_touch: bool,
}
