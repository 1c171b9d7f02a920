//! The pack on the page, and what can be done with it.

use std::collections::BTreeSet;

use askama::Template;

use super::picker::{Picker, PickerAction, place_in};
use super::source::Source;
use crate::app::contract::{Actor, Commands, Context, Input, Routed, Screen, ScreenState, Section};
use crate::app::geometry::Frame;
use crate::app::input::{Argument, Shortcut, actions};
use crate::app::jobs::Solutions;
use crate::app::modes::{Pack, last_game};
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::{Change, Shelf, tidy_title};
use crate::app::screens::library::outlets::{Outlet, Outlets};
use crate::app::text::{Text, msg};
use crate::app::view::diagram::{self, Diagram};
use crate::app::view::{Bar, BoardView, Buttons, Dialog, Focus, Heading, ScreenView, parts};
use crate::core::Board;
use crate::core::PuzzleId;
use crate::core::class::{LONGEST_TITLE, MOST_BOARDS};
use crate::core::levels::short;

/// The title, and then a line for each puzzle.
const NOTE: &str = "pack";
/// It begins the title's line.
const TITLE: &str = "#";
/// A new puzzle that is in the pack already is made again, up to this many times in all.
const MOST_REMAKES: u32 = 100;

actions! {
    pub enum MakerAction with Send(Outlet), Pick(PickerAction) {
        Title(String),
        Add,
        /// Swaps the puzzle at this index with the one before.
        Raise(usize),
        Remove(usize),
        Clear,
        Undo,
        Play,
    }
}

pub struct Maker {
    pack: Shelf,
    /// A number for the title's field, and the text that it began with. The page leaves typed text
    /// alone, so to change that takes a new field.
    field: (u32, String),
    earlier: Vec<Shelf>,
    picker: Option<Picker>,
    /// The pars of the new puzzles that have yet to be made, the next last.
    to_make: Vec<u32>,
    remakes: u32,
    solutions: Solutions,
}

#[derive(Template)]
#[template(path = "screens/library/maker/page.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page<'a> {
    field: &'a (u32, String),
    /// Each one's picture, name and par.
    puzzles: Vec<(Diagram, Text, Text)>,
    outlets: Outlets,
    buttons: Buttons<'a, MakerAction>,
}

fn saved(cx: &Context) -> Shelf {
    let mut pack = Shelf::default();
    // After an import there are two packs here, with this device's last.
    for line in cx.store.note(NOTE) {
        if pack.add_line(&line).is_none() && line != TITLE {
            pack.title = tidy_title(line.strip_prefix(TITLE).unwrap_or(&line));
        }
    }
    let mut seen = BTreeSet::new();
    pack.puzzles.retain(|(board, _)| seen.insert(PuzzleId::board(board)));
    pack.puzzles.drain(..pack.puzzles.len().saturating_sub(MOST_BOARDS));
    pack
}

impl Routed for Maker {
    const PARAMETER: &'static str = Route::MAKE_PACK;

    /// The list to begin by picking from.
    type Address = Option<Source>;

    fn read(parameter: &Parameter, cx: &Context) -> Result<Self::Address, Text> {
        Ok(Source::read(parameter.value.as_bytes()).filter(|source| source.is_offered(cx)))
    }

    fn open(source: Self::Address, cx: &Context, _: &mut Commands) -> Self {
        let pack = saved(cx);
        Self {
            field: (0, pack.title.clone()),
            pack,
            earlier: Vec::new(),
            picker: source.map(|source| Picker::of(source, cx)),
            to_make: Vec::new(),
            remakes: 0,
            solutions: Solutions::default(),
        }
    }
}

impl Maker {
    fn save(&self, out: &mut Commands) {
        let lines = [format!("{TITLE}{}", self.pack.title)].into_iter().chain(self.pack.lines());
        out.save(Change::Note(NOTE, lines.collect()));
    }

    fn show_title(&mut self, title: &str) {
        self.field = (self.field.0 + 1, title.into());
    }

    fn edit(&mut self, pack: Shelf, out: &mut Commands) {
        if pack.puzzles.len() + self.to_make.len() > MOST_BOARDS {
            self.to_make.clear();
            out.warn(msg::PackFull { most: MOST_BOARDS });
        } else if pack != self.pack {
            self.earlier.push(std::mem::replace(&mut self.pack, pack));
            self.save(out);
        }
    }

    fn make_one(&mut self, par: u32, cx: &Context, out: &mut Commands) {
        let is_new = |board: &Board| place_in(&self.pack, board).is_none();
        match short::of_par(cx.seed, par).filter(is_new) {
            Some(board) => {
                self.pack.add(board, "");
                self.save(out);
            }
            None if self.remakes < MOST_REMAKES => {
                self.remakes += 1;
                self.to_make.push(par);
            }
            None => out.warn(msg::FRESH_RAN_OUT),
        }
    }
}

impl Actor for Maker {
    type Action = MakerAction;

    fn allows(&self, action: &MakerAction, _: &Context) -> bool {
        let count = self.pack.puzzles.len();
        match action {
            MakerAction::Pick(action) => self.picker.as_ref().is_some_and(|it| it.allows(action)),
            MakerAction::Send(_) | MakerAction::Play => count > 0 && self.to_make.is_empty(),
            MakerAction::Raise(index) => (1..count).contains(index),
            MakerAction::Remove(index) => *index < count,
            MakerAction::Clear => self.pack != Shelf::default(),
            MakerAction::Undo => !self.earlier.is_empty(),
            MakerAction::Title(_) | MakerAction::Add => true,
        }
    }

    fn act(&mut self, action: MakerAction, cx: &Context, out: &mut Commands) {
        let mut pack = self.pack.clone();
        match action {
            MakerAction::Send(outlet) => outlet.send(&pack, cx, out),
            MakerAction::Play => out.go(Pack::route_to(&pack, 1)),
            MakerAction::Add => self.picker = Some(Picker::of(Source::Campaign, cx)),
            MakerAction::Title(title) => {
                self.pack.title = tidy_title(&title);
                return self.save(out);
            }
            MakerAction::Pick(PickerAction::AddFresh) => {
                self.to_make = self.picker.take().iter().flat_map(|it| it.pars().rev()).collect();
                self.remakes = 0;
                self.earlier.push(pack.clone());
            }
            MakerAction::Pick(action) => {
                if let Some(picker) = &mut self.picker {
                    picker.act(action, &mut pack, cx);
                }
            }
            MakerAction::Raise(index) => {
                pack.puzzles.swap(index - 1, index);
                out.focus(Focus::control(&MakerAction::Raise(index - 1)));
            }
            MakerAction::Remove(index) => _ = pack.puzzles.remove(index),
            MakerAction::Clear => {
                self.show_title("");
                pack = Shelf::default();
                self.to_make.clear();
            }
            MakerAction::Undo => {
                let earlier = self.earlier.pop().unwrap_or_default();
                if self.pack.title.is_empty() {
                    self.show_title(&earlier.title);
                    self.pack.title = earlier.title;
                }
                self.pack.puzzles = earlier.puzzles;
                self.to_make.clear();
                return self.save(out);
            }
        }
        self.edit(pack, out);
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<MakerAction> {
        (shortcut == Shortcut::Undo).then_some(MakerAction::Undo)
    }
}

impl Screen for Maker {
    fn route(&self) -> Route {
        Route::new(Route::MAKE_PACK, "")
    }

    fn update(&mut self, input: Input, _: &Context, _: &mut Commands) {
        if let Input::Dismissed = input {
            self.picker = None;
        }
    }

    /// One new puzzle is made in each frame, so that the list is seen to fill.
    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        // Another tab may have changed it.
        let stored = saved(cx);
        if stored.title != self.pack.title {
            self.show_title(&stored.title);
        }
        self.pack = stored;
        if let Some(par) = self.to_make.pop() {
            self.make_one(par, cx, out);
        }
        let is_solving = self.solutions.advance(&mut self.pack.puzzles.iter().map(|it| it.0));
        out.wake_at((is_solving || !self.to_make.is_empty()).then_some(cx.now()));
    }

    fn bar(&self, cx: &Context) -> Bar {
        let count = msg::ChosenCount { count: self.pack.puzzles.len() };
        Bar::aside(Heading::new(msg::PACK, count, Panel::Create), last_game(cx))
    }

    fn view(&self, _: Frame, cx: &Context) -> ScreenView {
        let buttons = self.buttons(cx);
        let puzzle = |(index, (board, _)): (usize, &(Board, String))| {
            (
                Diagram::thumbnail(board),
                self.pack.name(index),
                diagram::par(self.solutions.of(board)),
            )
        };
        let parts = parts!(Page {
            field: &self.field,
            puzzles: self.pack.puzzles.iter().enumerate().map(puzzle).collect(),
            outlets: Outlets::new(&buttons),
            buttons,
        });
        ScreenView::new("desk", BoardView::labelled(msg::MAKE_PACK), parts)
    }

    fn help(&self, _: &Context) -> Section {
        Section::saying(msg::CLASS_HOW)
    }

    fn state(&self) -> ScreenState {
        ScreenState { has_dialog: self.picker.is_some(), ..ScreenState::default() }
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog> {
        self.picker.as_ref().map(|picker| picker.dialog(&self.pack, cx))
    }
}
