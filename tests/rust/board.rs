//! The playable board, under rules that no screen has.

use gridlock::app::board::{LotRules, stops};
use gridlock::app::browser::Event;
use gridlock::app::input::Phase;
use gridlock::core::geometry::Cell;
use gridlock::core::history::Rules;
use gridlock::{Board, Move};

use crate::support::{PLURALS_CHOSEN, Tab};

/// A vehicle may cross one cell, but not stop on it.
#[derive(Clone, PartialEq)]
struct NoStopping(Board, Cell);

impl Rules for NoStopping {
    type Move = Move;

    fn after(&self, slide: Move) -> Option<Self> {
        let board = self.0.play(slide).ok().filter(|board| board.piece_at(self.1).is_none())?;
        Some(Self(board, self.1))
    }
}

impl LotRules for NoStopping {
    fn board(&self) -> &Board {
        &self.0
    }
}

#[test]
fn a_vehicle_stops_only_where_the_rules_allow() {
    let board = Board::default();
    let (red, position) = (board.red(), NoStopping(board, Cell::new(2, 3).unwrap()));
    assert_eq!((stops(&board, red), stops(&position, red)), (vec![1, 2, 3, 4], vec![1, 4]));
}

#[test]
fn a_drag_and_its_frames_make_no_page_until_the_clock_moves_on() {
    let mut tab = Tab::small();
    tab.slide("C-1");
    tab.pointer(1, Phase::Down, 3.5, 1.5);
    let (before, scene) = (PLURALS_CHOSEN.get(), tab.app.scene());
    for step in 1..30_u8 {
        tab.pointer(1, Phase::Move, 3.5, 1.5 - f32::from(step) / 40.0);
        tab.moment.now += 16.0;
        tab.send(Event::Frame);
    }
    assert!(PLURALS_CHOSEN.get() == before && tab.app.scene() != scene);
    tab.moment.now += 600.0;
    tab.send(Event::Frame);
    assert!(PLURALS_CHOSEN.get() > before && tab.text("#time") == "0:01");
}
