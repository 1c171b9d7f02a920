//! Fingers, pens and mice.

use crate::app::geometry::Point;

/// A pointer that never strays further than this, in CSS pixels, has tapped.
pub(super) const TAP_SLOP: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

/// What lies under a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Over {
    Stage,
    /// The dimmed page around a dialog.
    Backdrop,
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub phase: Phase,
    pub id: i32,
    /// In CSS pixels from the window's top left.
    pub at: Point,
    pub over: Over,
    pub is_touch: bool,
    /// A mouse has other buttons, which do nothing.
    pub is_main_held: bool,
}
