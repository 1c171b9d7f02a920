//! Solve my board: copy a puzzle from a real set, in its own colours, and go straight to the hints.

use askama::Template;

use super::action::PenAction;
use super::draft::Draft;
use super::pen::{self, Pen};
use super::tray::{self, Tray};
use super::{scene, view};
use crate::app::contract::{
    Actor, Commands, Context, Input, Mode, Routed, Screen, ScreenState, Section,
};
use crate::app::draw::look::{self, PAINTS};
use crate::app::draw::{AnimatedBoard, Mark, World};
use crate::app::geometry::Frame;
use crate::app::input::{Gesture, Key, Shortcut, actions};
use crate::app::jobs::Solutions;
use crate::app::modes::{Custom, last_game};
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::Change;
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::view::{
    Bar, BoardView, Buttons, Caption, Heading, Nudges, ScreenView, Stage, Surround, Target, parts,
};
use crate::core::search::Outcome;
use crate::core::{Board, Cell, History, Piece, PuzzleId, Vehicle};

actions! {
    pub enum TabletopAction with Pen(PenAction) {
        Undo,
        Remove,
        Clear,
        Solve,
        PutDown,
        /// An index into the tray's shapes.
        Add(usize),
        /// An index into `PAINTS`, for the vehicle that is chosen.
        Paint(usize),
    }
}

pub struct Tabletop {
    history: History<Draft>,
    shown: AnimatedBoard,
    pen: Pen,
    tray: Tray,
    solutions: Solutions,
}

#[derive(Template)]
#[template(path = "screens/editor/tabletop.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page<'a> {
    vehicles: Vec<Target>,
    cells: Vec<Target>,
    caption: Caption,
    /// Each one's key, what the chosen vehicle would be called in it, and whether it has it.
    paints: Vec<(&'static str, Text, bool)>,
    /// In the order of the tray's.
    shapes: [Text; 4],
    nudges: Nudges,
    buttons: Buttons<'a, TabletopAction>,
}

/// Colour follows from the letter, so this reletters the vehicle. If both letters of that colour are
/// taken, it swaps with one of their holders.
fn repainted(board: &Board, vehicle: Vehicle, paint: usize) -> Option<Board> {
    let rest = board.without(Piece::Vehicle(vehicle));
    let label = look::labels_in(paint).min_by_key(|&label| rest.vehicle(label).is_some())?;
    let rest = match rest.vehicle(label) {
        Some(other) => {
            rest.with_moved(Piece::Vehicle(other), Piece::Vehicle(other.labelled(vehicle.label())))?
        }
        None => rest,
    };
    rest.with(Piece::Vehicle(vehicle.labelled(label)))
}

impl Routed for Tabletop {
    const PARAMETER: &'static str = Route::SOLVE;

    type Address = Board;

    fn read(parameter: &Parameter, _: &Context) -> Result<Board, Text> {
        Ok(parameter.optional_board()?.unwrap_or_default())
    }

    fn open(board: Board, cx: &Context, _: &mut Commands) -> Self {
        let (pen, tray, solutions) = Default::default();
        let shown = AnimatedBoard::new(board, World::nth(0), cx.hero());
        Self { history: History::new(Draft(board)), shown, pen, tray, solutions }
    }
}

impl Tabletop {
    fn board(&self) -> Board {
        self.history.position().0
    }

    /// The vehicle that a colour would go to.
    fn chosen(&self) -> Option<Vehicle> {
        let Piece::Vehicle(vehicle) = self.pen.removable(&self.board())? else { return None };
        Some(vehicle)
    }

    /// A vehicle that has just been placed becomes the chosen one, ready for its colour.
    fn edit(&mut self, board: Option<Board>, out: &mut Commands) {
        let before = self.board();
        let Some(board) = board.filter(|&board| self.history.play(board)) else { return };
        let placed = board.vehicles().iter().find(|it| !before.vehicles().contains(it));
        if self.pen.cursor().is_none() {
            self.pen.select(placed.map(|it| it.first()));
        }
        out.play(Sound::Slide);
    }

    fn add(&mut self, vehicle: Option<Vehicle>, out: &mut Commands) {
        if let Some(vehicle) = vehicle {
            self.pen.select(None);
            self.edit(pen::add(vehicle, &self.board(), out), out);
        }
    }

    /// Gives up any saved attempt, so that the hints start from the position just copied.
    fn solve(&self, cx: &Context, out: &mut Commands) {
        let id = PuzzleId::board(&self.board());
        if cx.store.has_attempt(&id) {
            out.save(Change::End(cx.store.attempt(&id).abandoned(id, cx.after_the_record())));
        }
        out.go(Custom::tabletop(self.board()).route());
    }

    fn caption(&self) -> Text {
        match (self.solutions.of(&self.board()), self.chosen()) {
            _ if self.board().is_solved() => msg::DRAFT_SOLVED,
            (Some(Outcome::Unsolvable), _) => msg::TABLETOP_STUCK,
            (_, Some(vehicle)) => msg::TabletopPaint { vehicle: look::name(vehicle) }.into(),
            _ => msg::TABLETOP_DRAG,
        }
    }
}

impl Actor for Tabletop {
    type Action = TabletopAction;

    fn allows(&self, action: &TabletopAction, _: &Context) -> bool {
        let board = self.board();
        match action {
            TabletopAction::Add(shape) => tray::first_fit(*shape, &board).is_some(),
            TabletopAction::Paint(paint) => *paint < PAINTS.len() && self.chosen().is_some(),
            TabletopAction::Undo => self.history.can_undo(),
            TabletopAction::Remove => self.pen.removable(&board).is_some(),
            TabletopAction::Clear => board != Board::default(),
            TabletopAction::Solve => {
                let is_stuck = matches!(self.solutions.of(&board), Some(Outcome::Unsolvable));
                board.obstacles().next().is_some() && !board.is_solved() && !is_stuck
            }
            TabletopAction::Pen(_) | TabletopAction::PutDown => true,
        }
    }

    fn act(&mut self, action: TabletopAction, cx: &Context, out: &mut Commands) {
        let board = self.board();
        match action {
            TabletopAction::Add(shape) => self.add(tray::first_fit(shape, &board), out),
            TabletopAction::Paint(paint) => {
                self.edit(self.chosen().and_then(|it| repainted(&board, it, paint)), out)
            }
            TabletopAction::Undo => _ = self.history.undo(),
            TabletopAction::Remove => {
                let removed = self.pen.remove(&board, out);
                self.edit(removed, out);
            }
            TabletopAction::Clear => self.edit(Some(Board::default()), out),
            TabletopAction::Solve => self.solve(cx, out),
            TabletopAction::PutDown => self.pen.put_down(),
            TabletopAction::Pen(action) => {
                if let Some(key) = self.pen.act(action, &board) {
                    self.update(Input::Key(key), cx, out);
                }
            }
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<TabletopAction> {
        Some(match shortcut {
            Shortcut::Undo => TabletopAction::Undo,
            Shortcut::Remove => TabletopAction::Remove,
            Shortcut::Hint => TabletopAction::Solve,
            Shortcut::Leave => TabletopAction::PutDown,
            _ => return None,
        })
    }
}

impl Screen for Tabletop {
    fn route(&self) -> Route {
        Route::new(Route::SOLVE, self.board())
    }

    /// A real set has no planters, so what would plant one only chooses a cell.
    fn update(&mut self, input: Input, cx: &Context, out: &mut Commands) {
        let board = self.board();
        let edited = match input {
            Input::Gesture(Gesture::Press { at, .. }) if self.tray.press(at) => {
                return out.play(Sound::Select);
            }
            Input::Gesture(gesture) if self.tray.is_holding() => {
                let dropped = self.tray.gesture(gesture, &board);
                if dropped.is_none() && matches!(gesture, Gesture::Release { .. } | Gesture::Tap) {
                    out.tell(msg::SAID_NO_ROOM);
                }
                return self.add(dropped, out);
            }
            Input::Gesture(Gesture::Tap) => {
                self.pen.gesture(Gesture::Cancel, &mut self.shown, cx.now(), out)
            }
            Input::Gesture(gesture) => self.pen.gesture(gesture, &mut self.shown, cx.now(), out),
            Input::Key(Key::Confirm) if self.pen.selected(&board).is_none() => None,
            Input::Key(key) => self.pen.key(key, &self.shown, out),
            _ => None,
        };
        self.edit(edited, out);
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        let board = self.board();
        self.tray.is_beside = cx.browser.display.window.is_wide();
        out.wake_at(self.solutions.advance(&mut [board].into_iter()).then_some(cx.now()));
        out.redraw_at(self.shown.show(board, cx.now(), cx.wants_motion()).then_some(cx.now()));
    }

    fn bar(&self, cx: &Context) -> Bar {
        Bar::aside(Heading::new(msg::MY_BOARD, msg::SOLVE_MINE, Panel::Create), last_game(cx))
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage { world: self.shown.world(), extent: self.tray.extent(), surround: Surround::Nothing }
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        [scene::draw(&self.shown, &self.pen, &[], cx.now()), self.tray.draw(&self.shown)].concat()
    }

    fn view(&self, frame: Frame, cx: &Context) -> ScreenView {
        let (board, buttons) = (self.shown.board(), self.buttons(cx));
        let paint = |(paint, &(key, _)): (usize, &(&'static str, _))| {
            let has_it = |it: Vehicle| look::labels_in(paint).any(|label| label == it.label());
            let named = self
                .chosen()
                .zip(look::labels_in(paint).next())
                .map(|(it, label)| look::name(it.labelled(label)));
            (key, named.unwrap_or_else(|| look::car_in(paint).0), self.chosen().is_some_and(has_it))
        };
        let parts = parts!(Page {
            vehicles: Target::vehicles(board, PenAction::SelectVehicle, frame),
            cells: Cell::all()
                .map(|cell| view::target(cell, &self.shown, &self.pen, frame))
                .collect(),
            caption: Caption::untitled(self.caption()),
            paints: PAINTS.iter().enumerate().map(paint).collect(),
            shapes: [
                msg::ADD_CAR_ACROSS,
                msg::ADD_TRUCK_ACROSS,
                msg::ADD_CAR_DOWN,
                msg::ADD_TRUCK_DOWN
            ],
            nudges: Nudges::new(&buttons, PenAction::Nudge),
            buttons,
        });
        ScreenView::new("editor", BoardView::of(board), parts)
    }

    fn help(&self, _: &Context) -> Section {
        Section::saying(msg::TABLETOP_HELP)
    }

    fn state(&self) -> ScreenState {
        let is_holding = self.pen.is_down() || self.tray.is_holding();
        ScreenState { is_under_way: true, is_holding, ..ScreenState::default() }
    }
}
