//! The maze page: carving, then a search along the passages.

use super::describe_methods;
use super::transport::Transport;
use crate::app::context::Context;
use crate::app::draw::motion::Millis;
use crate::app::draw::world::World;
use crate::app::draw::{Colour, Form, Mark};
use crate::app::geometry::{Frame, Point, Rect};
use crate::app::input::keys::Key;
use crate::app::mode::{Mode, Stage};
use crate::app::page::Page;
use crate::app::route::Route;
use crate::app::words;
use crate::core::geometry::Direction;
use crate::core::maze::{COLUMNS, GOAL, Maze, ROOMS, ROWS, START, Walk};

const ROOM: f32 = 40.0;
const FLOOR: Rect = Rect::new(0.0, 0.0, COLUMNS as f32 * ROOM, ROWS as f32 * ROOM);
const METHODS: [&str; 2] = ["Breadth-first", "A*"];

pub struct MazeLab {
    maze: Maze,
    method: usize,
    walk: Walk,
    /// How many cells each method explored, once it has finished on these walls.
    totals: [Option<usize>; 2],
    transport: Transport,
}

fn area(room: usize) -> Rect {
    Rect::new((room % COLUMNS) as f32 * ROOM, (room / COLUMNS) as f32 * ROOM, ROOM, ROOM)
}

fn centres(rooms: &[usize]) -> Vec<Point> {
    rooms.iter().map(|&room| area(room).centre()).collect()
}

impl MazeLab {
    pub fn open(seed: u64, cx: &Context) -> Self {
        let transport = Transport::new(24.0, cx);
        Self {
            maze: Maze::new(seed),
            method: 0,
            walk: Walk::new(false),
            totals: [None; 2],
            transport,
        }
    }

    fn caption(&self) -> String {
        let totals = METHODS
            .iter()
            .zip(self.totals)
            .filter_map(|(name, total)| Some(format!("{name} explored {} cells. ", total?)));
        match (self.maze.cursor(), self.walk.has_arrived()) {
            (Some(_), _) => "The cursor opens a wall at random, and backs up at dead ends.".into(),
            (_, true) => totals.collect(),
            _ if self.method == 0 => {
                "The search spreads evenly, so the first route found is the shortest.".into()
            }
            _ => "A* looks first where the goal seems nearest.".into(),
        }
    }
}

impl Mode for MazeLab {
    fn name(&self) -> &'static str {
        "maze"
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage { world: World::nth(3), extent: FLOOR.grown(22.0), road: None }
    }

    fn draw(&self, _: &Context) -> Vec<Mark> {
        let mut walls = Vec::new();
        for room in 0..ROOMS {
            let corners = area(room).corners();
            for way in [Direction::Right, Direction::Down]
                .into_iter()
                .filter(|&way| self.maze.through(room, way).is_none())
            {
                walls.push(corners[way as usize + 1..][..2].to_vec());
            }
        }
        let trail = self.maze.carved().map(|(room, from)| centres(&[from, room]));
        let searched = self.walk.explored().iter().map(|&room| centres(&[room, room]));
        let wall = Colour::hex(0xc9d4f2);
        let mut marks = vec![
            Form::Box(FLOOR, 0.0).fill(Colour::NIGHT),
            Form::Lines(trail.collect()).stroke(Colour::hex(0x4a3a94), 27.0),
            Form::Lines(walls).stroke(wall, 3.5),
            Form::Box(FLOOR, 0.0).stroke(wall, 5.0),
            Form::Lines(searched.collect()).stroke(Colour::hex(0x38bdf8), 15.0),
            Form::line(centres(&self.walk.path())).stroke(Colour::GOLD, 16.0),
            Form::disc(area(START).centre(), 14.0).fill(Colour::NIGHT),
            Form::disc(area(START).centre(), 13.0).stroke(Colour::GO, 8.0),
            Form::Box(area(GOAL).grown(-5.0), 2.0).fill(Colour::RED),
        ];
        marks.extend(
            self.maze
                .cursor()
                .map(|room| Form::Box(area(room).grown(-6.0), 9.0).fill(Colour::WHITE)),
        );
        marks
    }

    fn describe(&self, page: &mut Page, _: Frame, _: &Context) {
        let phase = match self.maze.cursor() {
            Some(_) => "Carving",
            None if self.walk.has_arrived() => "Solved",
            None => "Searching",
        };
        let steps = self.walk.path().len().checked_sub(1);
        page.text("#maze-phase", &phase)
            .text("#maze-carved", &self.maze.carved().count())
            .text("#maze-explored", &self.walk.explored().len())
            .text("#maze-path", &words::or_none(steps.map(|steps| steps as u32)))
            .text("#caption-text", &self.caption())
            .label("#board", "A maze of 25 columns by 15 rows, run from top left to bottom right");
        describe_methods(page, METHODS.len(), self.method);
        self.transport.describe(page, self.walk.has_arrived());
    }

    fn settle(&mut self, cx: &mut Context) -> Option<Millis> {
        for _ in 0..self.transport.take_steps(cx) {
            if self.maze.cursor().is_some() {
                self.maze.carve()
            } else {
                self.walk.step(&self.maze)
            }
        }
        if self.walk.has_arrived() {
            self.transport.pause();
            if self.totals[self.method].replace(self.walk.explored().len()).is_none() {
                cx.announce(self.caption());
            }
        }
        self.transport.wake(cx)
    }

    fn act(&mut self, action: &str, value: &str, cx: &mut Context) {
        match action {
            "next" => cx.destination = Some(Route::Maze(cx.fresh_seed().into())),
            "method" | "reset" => {
                self.method = value.parse().unwrap_or(self.method) % METHODS.len();
                self.walk = Walk::new(self.method == 1);
                self.transport.restart(cx);
            }
            _ => self.transport.act(action),
        }
    }

    fn key(&mut self, key: Key, _: &mut Context) {
        match key {
            Key::Confirm => self.transport.act("play"),
            Key::Move(Direction::Right) => self.transport.act("step"),
            _ => {}
        }
    }
}
