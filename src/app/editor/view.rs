//! The editor on the canvas and on the page.

use super::Editor;
use super::pen::{Preview, describe_cell};
use crate::app::context::Context;
use crate::app::draw::{Colour, Mark, lot};
use crate::app::geometry::{Frame, Point, Rect};
use crate::app::page::Page;
use crate::app::words;
use crate::core::board::{Board, Piece};
use crate::core::geometry::Cell;

fn needless(editor: &Editor) -> Vec<Piece> {
    let flags = editor.inspection().map_or(&[][..], |inspection| &inspection.needless);
    editor
        .board()
        .obstacles()
        .zip(flags)
        .filter(|(_, flag)| **flag)
        .map(|(piece, _)| piece)
        .collect()
}

pub fn draw(editor: &Editor, cx: &Context) -> Vec<Mark> {
    let Editor { traffic, pen, .. } = editor;
    let (board, preview) = (traffic.board(), pen.preview(traffic.board()));
    let lifted = match preview {
        Some(Preview::Carry(piece, ..) | Preview::Discard(piece, _)) => Some(piece),
        _ => None,
    };
    let piece_mark = |piece: Piece, by: Point| match piece {
        Piece::Vehicle(vehicle) => {
            traffic.vehicle(vehicle, by + traffic.offset(vehicle.label(), cx))
        }
        Piece::Planter(cell) => traffic.world().planter(Rect::of_square(cell).centre() + by),
    };
    let mut marks = vec![traffic.ground().swap_remove(0), lot::barrier(0.0)];
    let needless = needless(editor);
    for piece in board.pieces().filter(|&piece| Some(piece) != lifted) {
        if needless.contains(&piece) {
            marks.push(piece_mark(piece, Point::default()).faded(0.6));
            marks.extend(lot::outline(lot::piece_area(piece), Colour::WHITE.opacity(55)).pop());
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

pub fn describe(editor: &Editor, page: &mut Page, frame: Frame) {
    let Editor { traffic, pen, history, .. } = editor;
    let (board, inspection) = (editor.board(), editor.inspection());
    let cell = |cell: Cell| {
        let is_stop = cell.index() == pen.cursor().map_or(0, Cell::index);
        Page::item(|item| {
            item.attribute("", "data-value", &cell.index())
                .attribute("", "tabindex", &if is_stop { 0 } else { -1 })
                .label("", &describe_cell(cell, traffic))
                .place(Rect::of_square(cell), frame)
        })
    };
    traffic.describe(page, frame);
    let is_solvable = inspection.is_some_and(|inspection| inspection.par.is_some());
    page.items("#cells", Cell::all().map(cell))
        .show("#hint", false)
        .enable("#undo", history.can_undo())
        .enable("#redo", history.undone() > 0)
        .enable("#remove", pen.removable(&board).is_some())
        .enable("#clear", board != Board::default())
        .enable("#hardest", editor.harder_start().is_some())
        .enable("#harder", is_solvable)
        .text("#caption-text", &caption(editor))
        .text("#draft-par", &words::or_none(inspection.and_then(|inspection| inspection.par)))
        .text("#draft-hardest", &words::or_none(inspection.and_then(|i| Some(i.hardest?.par))))
        .text(
            "#draft-positions",
            &inspection.map_or(words::NONE.into(), |i| words::grouped(i.positions)),
        );
    if let Some(search) = &editor.search {
        page.show("#busy", true)
            .show("#busy button", true)
            .text("#busy-text", &format_args!("Searching… par {} so far", search.best_par))
            .attribute("#busy progress", "value", &search.percent);
    }
}

fn caption(editor: &Editor) -> String {
    if editor.board().obstacles().next().is_none() {
        return "Drag across empty cells to draw a car or a truck. Tap one for a planter.".into();
    }
    verdict(editor)
}

/// Whether the draft can be solved, and which of its pieces do not matter.
pub fn verdict(editor: &Editor) -> String {
    let par = match editor.inspection().map(|inspection| inspection.par) {
        None => return "Checking…".into(),
        Some(None) => return "Unsolvable: the red car can never get out.".into(),
        Some(Some(0)) => return "Already solved: move the red car away from the exit.".into(),
        Some(Some(par)) => words::count(par, "move"),
    };
    let remark = match needless(editor)[..] {
        [] => "Every piece matters".into(),
        [Piece::Planter(_)] => "The outlined planter does not matter".into(),
        [Piece::Vehicle(vehicle)] => {
            let name = editor.traffic.paintwork().name(vehicle).to_ascii_lowercase();
            format!("The outlined {name} does not matter")
        }
        ref many => format!("The {} outlined pieces do not matter", many.len()),
    };
    format!("Solvable in {par}. {remark}.")
}
