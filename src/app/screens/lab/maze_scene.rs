//! The maze on the canvas. `www/styles/lab.css` has its key.

use crate::app::draw::{Colour, Form, Mark};
use crate::app::geometry::{Point, Rect};
use crate::core::Direction;
use crate::core::maze::{COLUMNS, GOAL, Maze, ROOMS, ROWS, START, Walk};

const ROOM: f32 = 40.0;
pub const FLOOR: Rect = Rect::new(0.0, 0.0, COLUMNS as f32 * ROOM, ROWS as f32 * ROOM);

fn area(room: usize) -> Rect {
    Rect::new((room % COLUMNS) as f32 * ROOM, (room / COLUMNS) as f32 * ROOM, ROOM, ROOM)
}

fn centres(rooms: &[usize]) -> Vec<Point> {
    rooms.iter().map(|&room| area(room).centre()).collect()
}

pub fn draw(maze: &Maze, walk: &Walk) -> Vec<Mark> {
    let mut walls = Vec::new();
    for room in 0..ROOMS {
        let corners = area(room).corners();
        for way in [Direction::Right, Direction::Down]
            .into_iter()
            .filter(|&way| maze.through(room, way).is_none())
        {
            walls.push(corners[way as usize + 1..][..2].to_vec());
        }
    }
    let trail = maze.carved().map(|(room, from)| centres(&[from, room]));
    let searched = walk.explored().iter().map(|&room| centres(&[room, room]));
    let mut marks = vec![
        Form::Box(FLOOR, 0.0).fill(Colour::WELL),
        Form::Lines(trail.collect()).stroke(Colour::TRAIL, 27.0),
        Form::Lines(walls).stroke(Colour::WALL, 3.5),
        Form::Box(FLOOR, 0.0).stroke(Colour::WALL, 5.0),
        Form::Lines(searched.collect()).stroke(Colour::EXPLORED, 15.0),
        Form::line(centres(&walk.path())).stroke(Colour::STAR, 16.0),
        Form::disc(area(START).centre(), 14.0).fill(Colour::WELL),
        Form::disc(area(START).centre(), 13.0).stroke(Colour::GO, 8.0),
        Form::Box(area(GOAL).grown(-5.0), 2.0).fill(Colour::RED),
    ];
    marks.extend(
        maze.cursor().map(|room| Form::Box(area(room).grown(-6.0), 9.0).fill(Colour::POINTER)),
    );
    marks
}
