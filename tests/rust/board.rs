//! The playable board.

use gridlock::app::browser::Event;
use gridlock::app::input::Phase;

use crate::support::{PLURALS_CHOSEN, Tab};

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
