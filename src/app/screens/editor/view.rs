//! The editor on the page.

use askama::Template;

use super::action::{EditorAction, PenAction};
use super::pen::Pen;
use super::state::Editor;
use crate::app::draw::{AnimatedBoard, look};
use crate::app::geometry::{Frame, Rect};
use crate::app::text::{Text, figures, msg};
use crate::app::view::{BoardView, Busy, Buttons, Caption, Nudges, ScreenView, Target, parts};
use crate::core::{Cell, Direction, Piece};

#[derive(Template)]
#[template(path = "screens/editor/page.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page<'a> {
    par: Text,
    positions: Text,
    hardest: Text,
    vehicles: Vec<Target>,
    cells: Vec<Target>,
    caption: Caption,
    nudges: Nudges,
    buttons: Buttons<'a, EditorAction>,
}

#[derive(Template)]
#[template(path = "screens/editor/help.html")]
pub struct HowToPlay;

pub fn page(editor: &Editor, buttons: Buttons<EditorAction>, frame: Frame) -> ScreenView {
    let inspection = editor.inspection();
    let is_empty = editor.board().obstacles().next().is_none();
    let busy = editor.search.as_ref().map(|search| Busy {
        text: msg::HarderSearching { par: search.best_par }.into(),
        percent: Some(search.percent),
        cancel: Some(buttons.of(EditorAction::Cancel)),
    });
    let parts = parts!(Page {
        par: figures::or_unknown(inspection.and_then(|inspection| inspection.par)),
        positions: figures::or_unknown(inspection.map(|inspection| inspection.positions)),
        hardest: figures::or_unknown(
            inspection.and_then(|inspection| Some(inspection.hardest?.par))
        ),
        vehicles: Target::vehicles(editor.shown.board(), PenAction::SelectVehicle, frame),
        cells: Cell::all().map(|cell| target(cell, &editor.shown, &editor.pen, frame)).collect(),
        caption: Caption::untitled(if is_empty { msg::DRAFT_EMPTY } else { editor.verdict() }),
        nudges: Nudges::new(&buttons, PenAction::Nudge),
        buttons,
    });
    ScreenView { busy, ..ScreenView::new("editor", BoardView::of(editor.shown.board()), parts) }
}

pub fn target(cell: Cell, shown: &AnimatedBoard, pen: &Pen, frame: Frame) -> Target {
    let place = figures::square(cell);
    let label: Text = match shown.board().piece_at(cell) {
        Some(Piece::Vehicle(vehicle)) => {
            msg::CellVehicle { vehicle: look::name(vehicle), place }.into()
        }
        Some(Piece::Planter(_)) => msg::CellPlanter { place }.into(),
        None => msg::CellEmpty { place }.into(),
    };
    Target::new(&PenAction::SelectCell(cell), label, Rect::of_square(cell), frame)
        .tab_stop(cell.index() == pen.cursor().map_or(0, Cell::index))
}
