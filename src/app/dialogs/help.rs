//! The pictures in How to play, and its guide to the six techniques.

use crate::app::art::paintwork::Paintwork;
use crate::app::art::world::WORLDS;
use crate::app::art::{Colour, Sprite, lot};
use crate::app::page::Page;
use crate::app::route::Route;
use crate::core::board::Board;
use crate::core::levels::lessons::{LESSONS, Lesson};

const PICTURES: [(&str, &str, &str); 2] = [
    ("#help-slide", "oCCoooooooBoAAooBoooooBoDDoooooooooo", "B+2"),
    ("#help-exit", "oCCoooooooooAAooooooooBoDDooBoooooBo", "A+4"),
];

thread_local! {
    static GROUND: Sprite = lot::ground(&WORLDS[0]);
}

pub fn describe(page: &mut Page) {
    for (canvas, board, slide) in PICTURES {
        let (Ok(board), Ok(slide)) = (board.parse::<Board>(), slide.parse()) else { continue };
        let paintwork = Paintwork::by_letter();
        let mut scene = GROUND.with(|ground| lot::picture(&board, &paintwork, &WORLDS[0], ground));
        scene.marks.extend(lot::suggestion(&board, slide, Colour::WHITE));
        page.figure(canvas, scene);
    }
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
