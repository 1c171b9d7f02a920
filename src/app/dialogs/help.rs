//! The pictures in How to play, and its guide to the six techniques.

use crate::app::draw::paintwork::Paintwork;
use crate::app::draw::world::WORLDS;
use crate::app::draw::{Colour, Mark, Scene, Sprite, lot};
use crate::app::geometry::{Affine, Point, Rect};
use crate::app::page::Page;
use crate::app::route::Route;
use crate::core::board::Board;
use crate::core::levels::lessons::{LESSONS, Lesson};

const PICTURES: [(&str, &str); 2] = [
    ("oCCoooooooBoAAooBoooooBoDDoooooooooo", "B+2"),
    ("oCCoooooooooAAooooooooBoDDooBoooooBo", "A+4"),
];

thread_local! {
    static GROUND: Sprite = lot::ground(&WORLDS[0]);
}

pub fn describe(page: &mut Page) {
    // Side by side on one canvas, so that the two share their sprites.
    let mut pair =
        Scene { extent: Rect { width: 2.0 * lot::EXTENT.width, ..lot::EXTENT }, marks: Vec::new() };
    for ((board, slide), x) in PICTURES.into_iter().zip([0.0, lot::EXTENT.width]) {
        let (Ok(board), Ok(slide)) = (board.parse::<Board>(), slide.parse()) else { continue };
        let paintwork = Paintwork::by_letter();
        let mut scene = GROUND.with(|ground| lot::picture(&board, &paintwork, &WORLDS[0], ground));
        scene.marks.extend(lot::suggestion(&board, slide, Colour::WHITE));
        pair.marks.push(Mark::group(Affine::at(Point::new(x, 0.0)), scene.marks));
    }
    page.figure("#help-picture", pair);
    let lesson = |lesson: &Lesson| {
        Page::item(|row| {
            row.attribute("button", "data-value", &Route::Level(lesson.level))
                .text("b", &lesson.title)
                .text("small", &lesson.caption)
                .text("em", &format_args!("Level {}", lesson.level))
        })
    };
    page.items("#lessons", LESSONS.iter().map(lesson));
}
