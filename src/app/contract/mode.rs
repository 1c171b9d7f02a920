//! A mode says which puzzle this is, what follows it, and what a win means here. The session that
//! plays the puzzle knows no more of it than this.

use super::commands::Commands;
use super::context::Context;
use crate::app::browser::Shared;
use crate::app::draw::World;
use crate::app::jobs::{Asset, Job};
use crate::app::nav::{Panel, Route};
use crate::app::text::Text;
use crate::app::view::{Bar, Caption, Dialog, Heading, Html, Tabs, Tool};
use crate::core::bus::Pick;
use crate::core::coach::{Strip, Technique};
use crate::core::generator::Order;
use crate::core::search::solve;
use crate::core::{Board, Date, Entry, PuzzleId};

pub trait Mode {
    fn route(&self) -> Route;

    fn brief(&self, cx: &Context) -> Brief;

    /// The puzzle, or what it has to wait for.
    fn start(&self, cx: &Context) -> Result<Start, Need>;

    fn next(&self, is_won: bool, cx: &Context) -> Next;

    /// Where Continue and the next visit lead after a win. `None` leaves that to the game.
    fn bookmark(&self, cx: &Context) -> Option<Route> {
        Some(self.next(true, cx).puzzle()?.route())
    }

    /// What the next puzzle would have to wait for.
    fn need_ahead(&self, cx: &Context) -> Option<Need> {
        self.next(true, cx).puzzle()?.start(cx).err()
    }

    fn hear(&mut self, _event: PlayEvent, _cx: &Context, _out: &mut Commands) {}

    fn extras(&self, _state: PlayState, _cx: &Context) -> Extras {
        Extras::default()
    }

    fn celebration(&self, _win: &Win, _cx: &Context) -> Celebration {
        Celebration::default()
    }
}

pub enum PlayEvent<'a> {
    /// The player has come here. Until then, a mode is only looked at.
    Opened,
    /// An attempt is about to be recorded, won or abandoned. The mode may add to its entry.
    Ending(&'a mut Entry),
    /// The same, because the player pressed this one of the mode's exits.
    Leaving(usize, &'a mut Entry),
    /// The coach has judged a win, whose entry is about to be recorded again.
    Judged(&'a mut Entry, Strip),
    /// The dialog of a win has opened.
    Celebrated,
}

pub struct Brief {
    pub bar: Bar,
    pub world: &'static World,
    /// The route to give a friend, where that is not the player's own.
    pub link: Option<Route>,
    /// What its maker called the puzzle, if anything.
    pub name: String,
    /// The day that the puzzle is set for.
    pub date: Option<Date>,
    /// Whether it may be the first that anyone plays, so that a hand should show what to do.
    pub is_early: bool,
    /// The coach leads the player through this, unasked.
    pub technique: Option<Technique>,
    /// The player has come for help, so the first hint is given unasked.
    pub opens_with_hint: bool,
    /// Whether its player may be unable to read, so that a hand gives the hints.
    pub is_wordless: bool,
    /// A child sees large buttons and no figures, and every solve is cheered.
    pub is_for_children: bool,
}

impl Brief {
    /// `list` is what Levels opens.
    pub fn new(heading: Heading, list: Panel, world: &'static World) -> Self {
        let bar = Bar { heading, back: None, list, tool: Tool::DAILY };
        Self {
            bar,
            world,
            link: None,
            name: String::new(),
            date: None,
            is_early: false,
            technique: None,
            opens_with_hint: false,
            is_wordless: false,
            is_for_children: false,
        }
    }
}

pub struct Start {
    pub id: PuzzleId,
    pub game: Game,
}

/// A puzzle, by the rules that it is played under.
pub enum Game {
    /// With its par, unless the worker has yet to find that.
    Classic(Board, Option<u32>),
    /// By its number.
    Street(u32),
    BusJam(Pick),
}

impl Start {
    pub fn of_board(board: Board, par: Option<u32>) -> Self {
        Self { id: PuzzleId::board(&board), game: Game::Classic(board, par) }
    }

    /// One of our own, whose par is quickly found again.
    pub fn of_ours(board: Board) -> Self {
        Self::of_board(board, solve(&board).map(|moves| moves.len() as u32))
    }

    pub fn generated(order: Order, cx: &Context) -> Result<Self, Need> {
        cx.store.made().get(&order).map(Self::of_ours).ok_or(Need::job(Job::Generate(order)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    Job(Box<Job>),
    Asset(Asset),
}

impl Need {
    pub const BANK: Self = Self::Asset(Asset::Bank);

    pub fn job(job: Job) -> Self {
        Self::Job(Box::new(job))
    }
}

pub enum Next {
    Puzzle(Box<dyn Mode>),
    /// Why the player may not go on yet.
    Barred(Text),
    Panel(Panel),
    Screen(Route),
}

impl Next {
    pub fn of(mode: Option<impl Mode + 'static>, otherwise: Panel) -> Self {
        mode.map_or(Self::Panel(otherwise), |mode| Self::Puzzle(Box::new(mode)))
    }

    pub fn puzzle(self) -> Option<Box<dyn Mode>> {
        if let Self::Puzzle(mode) = self { Some(mode) } else { None }
    }
}

#[derive(Clone, Copy, Default)]
pub struct PlayState {
    pub has_begun: bool,
    pub is_on_the_day: bool,
    pub par: Option<u32>,
}

/// What a mode adds to the playing screen.
#[derive(Default)]
pub struct Extras {
    /// For when the game has nothing to say.
    pub caption: Option<Caption>,
    /// They lie where a caption would, before the first move and after the win.
    pub tabs: Option<Tabs>,
    /// The first goes among the figures, and the second over them.
    pub figure: Html,
    pub ribbon: Html,
    pub exits: Vec<ExitButton>,
}

/// A button that gives up this puzzle for another.
pub struct ExitButton {
    pub icon: &'static str,
    pub name: Text,
    pub is_allowed: bool,
}

pub struct Win<'a> {
    pub entry: &'a Entry,
    /// The car that it has opened, if any.
    pub prize: Html,
}

pub struct SharedResult {
    pub lines: Vec<Text>,
    pub link: Route,
}

impl SharedResult {
    pub fn into_text(self, cx: &Context) -> Shared {
        let lines =
            self.lines.iter().filter(|line| !line.is_empty()).map(|line| format!("{line}\n"));
        Shared::Text(lines.collect::<String>() + &cx.link(&self.link))
    }
}

/// What a mode adds to the dialog of a win.
#[derive(Default)]
pub struct Celebration {
    /// In place of the one that the stars would earn.
    pub title: Option<Text>,
    pub html: Html,
    pub lines: Vec<Text>,
    /// The puzzle's first solve, where that is the one to share.
    pub shared: Option<SharedResult>,
    /// In place of the whole dialog.
    pub dialog: Option<Dialog>,
}
