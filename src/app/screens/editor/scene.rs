//! The editor on the canvas.

use super::pen::{Pen, Preview};
use crate::app::draw::{AnimatedBoard, Colour, Mark, lot};
use crate::app::geometry::{Point, Rect};
use crate::app::time::Millis;
use crate::core::Piece;

/// The pieces in `needless` are faded and outlined.
pub fn draw(shown: &AnimatedBoard, pen: &Pen, needless: &[Piece], now: Millis) -> Vec<Mark> {
    let (board, preview) = (shown.board(), pen.preview(shown.board()));
    let lifted = match preview {
        Some(Preview::Carry(piece, ..) | Preview::Discard(piece, _)) => Some(piece),
        _ => None,
    };
    let piece_mark = |piece: Piece, by: Point| match piece {
        Piece::Vehicle(vehicle) => shown.vehicle(vehicle, by, now),
        Piece::Planter(cell) => shown.world().planter(Rect::of_square(cell).centre() + by),
    };
    let mut marks = vec![shown.tarmac(), lot::barrier(0.0)];
    for piece in board.pieces().filter(|&piece| Some(piece) != lifted) {
        if needless.contains(&piece) {
            marks.push(piece_mark(piece, Point::default()).faded(0.6));
            marks.extend(lot::outline(lot::piece_area(piece), Colour::POINTER.opacity(55)).pop());
        } else {
            marks.push(piece_mark(piece, Point::default()));
        }
    }
    match preview {
        Some(Preview::Draw(vehicle)) => {
            marks.push(piece_mark(Piece::Vehicle(vehicle), Point::default()))
        }
        Some(Preview::Discard(piece, by)) => marks.push(piece_mark(piece, by).faded(0.35)),
        Some(Preview::Carry(piece, by, landing)) => {
            marks.extend(
                landing.iter().flat_map(|&to| lot::outline(lot::piece_area(to), Colour::GO)),
            );
            marks.push(piece_mark(piece, by));
        }
        None => {
            let piece = pen.selected(board).map(lot::piece_area);
            marks.extend(
                piece
                    .iter()
                    .filter(|_| pen.is_carrying())
                    .flat_map(|&a| lot::outline(a, Colour::GO)),
            );
            marks.extend(
                piece.or(pen.cursor().map(Rect::of_square)).into_iter().flat_map(lot::selection),
            );
        }
    }
    marks
}
