//! Turns pointer events into gestures. One pointer owns a drag from its press to its end, and all
//! others are ignored meanwhile.

use super::pointer::{Over, Phase, Pointer, TAP_SLOP};
use crate::app::geometry::{Frame, Point};

/// Places are in the drawing's units, and `by` is measured from the press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press { at: Point, is_touch: bool },
    Drag { by: Point },
    Release { by: Point },
    Tap,
    Cancel,
}

struct Drag {
    pointer: i32,
    pressed_at: Point,
    has_strayed: bool,
}

#[derive(Default)]
pub struct DragTracker(Option<Drag>);

impl DragTracker {
    pub fn track(&mut self, pointer: Pointer, frame: Frame) -> Option<Gesture> {
        let Some(drag) = &mut self.0 else {
            let is_press = pointer.phase == Phase::Down && pointer.is_main_held;
            return (is_press && pointer.over == Over::Stage).then(|| {
                self.0 =
                    Some(Drag { pointer: pointer.id, pressed_at: pointer.at, has_strayed: false });
                Gesture::Press { at: frame.to_units(pointer.at), is_touch: pointer.is_touch }
            });
        };
        if pointer.id != drag.pointer {
            return None;
        }
        let pixels = pointer.at - drag.pressed_at;
        drag.has_strayed |= pixels.length() > TAP_SLOP;
        let by = pixels * (1.0 / frame.scale);
        let ending = match pointer.phase {
            Phase::Move if pointer.is_touch || pointer.is_main_held => {
                return Some(Gesture::Drag { by });
            }
            // While another button is held, the main one's release comes as a move.
            Phase::Up | Phase::Move if drag.has_strayed => Gesture::Release { by },
            Phase::Up | Phase::Move => Gesture::Tap,
            // A second press by the owner means that its release was lost.
            Phase::Cancel | Phase::Down => Gesture::Cancel,
        };
        self.0 = None;
        Some(ending)
    }

    /// Whether this is another finger, coming down on the stage during a drag.
    pub fn is_rival(&self, pointer: Pointer) -> bool {
        let is_press = pointer.phase == Phase::Down && pointer.over == Over::Stage;
        is_press && self.0.as_ref().is_some_and(|drag| drag.pointer != pointer.id)
    }

    pub fn is_active(&self) -> bool {
        self.0.is_some()
    }

    pub fn cancel(&mut self) -> Option<Gesture> {
        self.0.take().map(|_| Gesture::Cancel)
    }
}

/// Of some pieces and their distances from a press, the nearest within a fingertip's reach.
pub fn nearest<T>(pieces: impl Iterator<Item = (T, f32)>) -> Option<T> {
    const REACH: f32 = 22.0;
    let in_reach = pieces.filter(|&(_, distance)| distance <= REACH);
    in_reach.min_by_key(|&(_, distance)| (distance * 100.0) as u32).map(|(piece, _)| piece)
}
