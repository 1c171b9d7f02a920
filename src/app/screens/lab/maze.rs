//! The maze page: carving, then a search along the passages.

use askama::Template;

use super::action::{MazeAction, TransportAction};
use super::transport::{Controls, Transport};
use super::{about, maze_scene};
use crate::app::contract::{Actor, Commands, Context, Input, Routed, Screen, Section};
use crate::app::draw::{Mark, World};
use crate::app::geometry::Frame;
use crate::app::input::{Key, Shortcut};
use crate::app::nav::{Parameter, Route};
use crate::app::text::{Text, figures, msg};
use crate::app::view::{Bar, BoardView, Buttons, Caption, ScreenView, Stage, Surround, parts};
use crate::core::Direction;
use crate::core::maze::{Maze, Walk};

/// A seed on which the two searches plainly differ.
const FIRST_SEED: u64 = 23;

pub struct MazeLab {
    seed: u64,
    maze: Maze,
    is_a_star: bool,
    walk: Walk,
    /// How many cells each search explored, once it has finished on these walls.
    totals: [Option<usize>; 2],
    transport: Transport,
}

#[derive(Template)]
#[template(path = "screens/lab/maze.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page<'a> {
    phase: Text,
    carved: usize,
    explored: usize,
    path: Text,
    caption: Caption,
    is_a_star: bool,
    transport: Controls,
    buttons: Buttons<'a, MazeAction>,
}

impl MazeLab {
    fn search(&mut self, is_a_star: bool, cx: &Context) {
        (self.is_a_star, self.walk) = (is_a_star, Walk::new(is_a_star));
        self.transport.restart(cx);
    }

    fn caption(&self) -> Text {
        let total = |(name, total): (Text, Option<usize>)| {
            Some(msg::MazeTotal { name, cells: total? }.into())
        };
        let totals =
            [msg::BREADTH_FIRST, msg::A_STAR].into_iter().zip(self.totals).filter_map(total);
        match self.maze.cursor() {
            Some(_) => msg::MAZE_CARVING_CAPTION,
            None if self.walk.has_arrived() => Text::sentences(totals),
            None if self.is_a_star => msg::MAZE_GUIDED_CAPTION,
            None => msg::MAZE_EVEN_CAPTION,
        }
    }
}

impl Routed for MazeLab {
    const PARAMETER: &'static str = Route::MAZE;

    type Address = u64;

    fn read(parameter: &Parameter, _: &Context) -> Result<u64, Text> {
        match parameter.value {
            "" => Ok(FIRST_SEED),
            seed => seed.parse().map_err(|_| msg::LinkNoMaze { text: parameter.quoted() }.into()),
        }
    }

    fn open(seed: u64, cx: &Context, _: &mut Commands) -> Self {
        let (maze, transport) = (Maze::new(seed), Transport::new(24.0, cx));
        Self { seed, maze, is_a_star: false, walk: Walk::new(false), totals: [None; 2], transport }
    }
}

impl Actor for MazeLab {
    type Action = MazeAction;

    fn allows(&self, action: &MazeAction, _: &Context) -> bool {
        match action {
            MazeAction::Transport(action) => action.is_allowed(self.walk.has_arrived()),
            _ => true,
        }
    }

    fn act(&mut self, action: MazeAction, cx: &Context, out: &mut Commands) {
        match action {
            MazeAction::Transport(action) => self.transport.act(action),
            MazeAction::BreadthFirst => self.search(false, cx),
            MazeAction::AStar => self.search(true, cx),
            MazeAction::Replay if self.maze.cursor().is_none() => self.search(self.is_a_star, cx),
            MazeAction::Replay | MazeAction::Recarve => {
                self.maze = Maze::new(self.seed);
                self.search(self.is_a_star, cx);
            }
            MazeAction::NewMaze => out.go(Route::maze(Some(cx.seed.into()))),
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<MazeAction> {
        match shortcut {
            Shortcut::Reset => Some(MazeAction::Replay),
            Shortcut::Next => Some(MazeAction::NewMaze),
            _ => None,
        }
    }
}

impl Screen for MazeLab {
    fn route(&self) -> Route {
        Route::maze(Some(self.seed))
    }

    fn update(&mut self, input: Input, cx: &Context, out: &mut Commands) {
        match input {
            Input::Key(Key::Confirm) => self.try_act(TransportAction::Play.into(), cx, out),
            Input::Key(Key::Move(Direction::Right)) => {
                self.try_act(TransportAction::Step.into(), cx, out)
            }
            _ => {}
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        self.transport.reclaim_focus(cx, out);
        for _ in 0..self.transport.take_steps(cx) {
            if self.maze.cursor().is_some() {
                self.maze.carve()
            } else {
                self.walk.step(&self.maze)
            }
        }
        if self.walk.has_arrived() {
            self.transport.pause();
            if self.totals[usize::from(self.is_a_star)]
                .replace(self.walk.explored().len())
                .is_none()
            {
                out.announce(self.caption());
            }
        }
        out.wake_at(self.transport.wake(cx));
    }

    fn bar(&self, cx: &Context) -> Bar {
        about::bar(msg::MAZE, cx)
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage {
            world: World::nth(3),
            extent: maze_scene::FLOOR.grown(22.0),
            surround: Surround::Nothing,
        }
    }

    fn draw(&self, _: &Context) -> Vec<Mark> {
        maze_scene::draw(&self.maze, &self.walk)
    }

    fn view(&self, _: Frame, cx: &Context) -> ScreenView {
        let buttons = self.buttons(cx);
        let parts = parts!(Page {
            phase: match self.maze.cursor() {
                Some(_) => msg::MAZE_CARVING,
                None if self.walk.has_arrived() => msg::MAZE_SOLVED,
                None => msg::MAZE_SEARCHING,
            },
            carved: self.maze.carved().count(),
            explored: self.walk.explored().len(),
            path: figures::or_unknown(self.walk.path().len().checked_sub(1)),
            caption: Caption::untitled(self.caption()),
            is_a_star: self.is_a_star,
            transport: self.transport.controls(&buttons, MazeAction::Replay),
            buttons,
        });
        ScreenView::new("maze", BoardView::labelled(msg::MAZE_LABEL), parts)
    }

    fn help(&self, _: &Context) -> Section {
        about::help(msg::MAZE_HELP)
    }
}
