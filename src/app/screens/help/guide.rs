//! How to play the classic game: two pictures, and a guide to the six techniques.

use askama::Template;

use crate::app::contract::{Context, Mode, Section};
use crate::app::draw::{Colour, Figure, Hero, Sprite, WORLDS, lot};
use crate::app::modes::Lesson;
use crate::app::text::{Text, figures, msg};
use crate::app::view::Row;
use crate::core::{Board, Journey, Lot};

/// Each has its canvas, a board and a move.
const PICTURES: [(&str, &str, &str); 2] = [
    ("help-drag", "oCCoooooooBoAAooBoooooBoDDoooooooooo", "B+2"),
    ("help-exit", "oCCoooooooooAAooooooooBoDDooBoooooBo", "A+4"),
];

thread_local! {
    static GROUND: Sprite = lot::ground(&WORLDS[0]);
}

#[derive(Template)]
#[template(path = "screens/help/guide.html")]
struct View {
    lessons: Vec<Row>,
    /// A child gets the pictures, and nothing about par or techniques.
    is_for_children: bool,
    has_used_keys: bool,
}

pub fn section(is_for_children: bool, cx: &Context) -> Section {
    let lesson = |lesson: Lesson| {
        let row = Row::new(lesson.route().button(), lesson.name(), lesson.summary());
        match cx.record().result(&lesson.id()) {
            Some(done) => row.with(Text::verbatim(format_args!("✓ {}", figures::stars(done)))),
            None => row.with(msg::LessonNumber { number: lesson.number() }),
        }
    };
    let figures = PICTURES.into_iter().filter_map(picture).collect();
    Section {
        figures,
        ..Section::of(&View {
            lessons: Lesson::all().map(lesson).collect(),
            is_for_children,
            has_used_keys: cx.visit.has_used_keys,
        })
    }
}

fn picture((id, board, slide): (&'static str, &str, &str)) -> Option<Figure> {
    let board: Board = board.parse().ok()?;
    let Journey { from, steps, .. } = board.journey(slide.parse().ok()?)?;
    let mut scene = GROUND.with(|ground| lot::picture(&board, &WORLDS[0], Hero::FIRST, ground));
    scene.marks.extend(lot::suggestion(from, steps, Colour::WHITE));
    Some(Figure { id, scene })
}
