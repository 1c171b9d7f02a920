//! How to play the classic game: two pictures, and a guide to the six techniques.

use askama::Template;

use crate::app::contract::{Context, Mode, Section};
use crate::app::draw::{Colour, Figure, Hero, Mark, Scene, Sprite, WORLDS, lot};
use crate::app::geometry::{Affine, Point, Rect};
use crate::app::modes::Lesson;
use crate::app::text::{Text, figures, msg};
use crate::app::view::Row;
use crate::core::{Board, Journey, Lot};

const PICTURES: [(&str, &str); 2] = [
    ("oCCoooooooBoAAooBoooooBoDDoooooooooo", "B+2"),
    ("oCCoooooooooAAooooooooBoDDooBoooooBo", "A+4"),
];

thread_local! {
    static GROUND: Sprite = lot::ground(&WORLDS[0]);
}

#[derive(Template)]
#[template(path = "screens/help/guide.html")]
struct View {
    lessons: Vec<Row>,
}

pub fn section(cx: &Context) -> Section {
    let lesson = |lesson: Lesson| {
        let row = Row::new(lesson.route().button(), lesson.name(), lesson.summary());
        match cx.record().result(&lesson.id()) {
            Some(done) => row.with(Text::verbatim(format_args!("✓ {}", figures::stars(done)))),
            None => row.with(msg::LessonNumber { number: lesson.number() }),
        }
    };
    let figures = vec![Figure { id: "help-picture", scene: pictures() }];
    Section { figures, ..Section::of(&View { lessons: Lesson::all().map(lesson).collect() }) }
}

/// Side by side on one canvas, so that the two share their sprites.
fn pictures() -> Scene {
    let extent = Rect { width: 2.0 * lot::EXTENT.width, ..lot::EXTENT };
    let mut pair = Scene { extent, marks: Vec::new() };
    for ((board, slide), x) in PICTURES.into_iter().zip([0.0, lot::EXTENT.width]) {
        let (Ok(board), Ok(slide)) = (board.parse::<Board>(), slide.parse()) else { continue };

        let mut scene = GROUND.with(|ground| lot::picture(&board, &WORLDS[0], Hero::FIRST, ground));
        if let Some(Journey { from, steps, .. }) = board.journey(slide) {
            scene.marks.extend(lot::suggestion(from, steps, Colour::WHITE));
        }
        pair.marks.push(Mark::group(Affine::at(Point::new(x, 0.0)), scene.marks));
    }
    pair
}
