//! How the classic game answers a touch.

use gridlock::app::draw::Timeline;
use gridlock::app::input::Phase;
use gridlock::app::sound::Sound;
use gridlock::core::slide_event::SlideEvent;
use gridlock::core::traffic::Piece;

use crate::support::{SMALL, SMALL_SOLUTION, Tab, board};

#[test]
fn the_rules_say_what_a_slide_meets_and_when_the_way_clears() {
    let (start, slide) = (board(SMALL), |text: &str| text.parse().unwrap());
    let truck = Piece::Vehicle(start.vehicles()[1]);
    assert_eq!(SlideEvent::all_of(&start, slide("A+1")), [SlideEvent::Met(truck)]);
    assert_eq!(SlideEvent::all_of(&start, slide("C-2")), []);
    assert_eq!(
        SlideEvent::all_of(&start.play(slide("C-2")).unwrap(), slide("B+2")),
        [SlideEvent::WayCleared]
    );
}

#[test]
fn hurrying_a_timeline_brings_its_end_nearer_and_makes_nothing_jump() {
    let mut timeline = Timeline::default();
    timeline.add('a', 0.0, 400.0);
    timeline.hurry(100.0, 0.5);
    assert_eq!((timeline.progress(&'a', 100.0), timeline.end_of(|_| true, 0.0)), (0.25, 250.0));
    assert_eq!(
        (timeline.take_finished(200.0, true), timeline.take_finished(200.0, false)),
        (vec![], vec!['a'])
    );
}

#[test]
fn vehicles_arrive_without_delaying_a_move() {
    let mut tab = Tab::open("?level=9");
    tab.go(&format!("?board={SMALL}"));
    let arriving = tab.app.scene();
    tab.wait(600.0);
    assert_ne!(tab.app.scene(), arriving);
    tab.go("?level=9");
    tab.go(&format!("?board={SMALL}"));
    tab.slide("C-1");
    assert_eq!(tab.text("#moves"), "1");
}

#[test]
fn reduced_motion_never_asks_for_a_frame() {
    let mut tab = Tab::small();
    tab.resize(724.0, 900.0, true);
    tab.pointer(1, Phase::Down, 0.5, 2.5);
    tab.pointer(1, Phase::Move, 0.9, 2.5);
    assert_ne!(tab.app.wake_at(), Some(0.0));
    tab.pointer(1, Phase::Cancel, 0.9, 2.5);
    for slide in SMALL_SOLUTION.split(' ') {
        tab.slide(slide);
        assert_ne!(tab.app.wake_at(), Some(0.0), "{slide}");
    }
}

#[test]
fn a_larger_vehicle_sounds_lower_and_a_longer_slide_longer() {
    let mut tab = Tab::small();
    tab.slide("C-2 B+2");
    let sounds = tab.take_sounds();
    assert!(
        sounds.contains(&Sound::Drive { length: 3, cells: 2 }) && sounds.contains(&Sound::WayClear)
    );
    let tone = |length, cells| Sound::Drive { length, cells }.tones().remove(0);
    assert!(tone(3, 1).from < tone(2, 1).from && tone(2, 4).length > tone(2, 1).length);
}

#[test]
fn the_result_waits_until_the_red_car_has_left_the_screen() {
    let mut tab = Tab::small();
    tab.slide(SMALL_SOLUTION);
    tab.wait(850.0);
    let edge = 724.0 / tab.app.frame().scale;
    assert!(tab.dialog().is_none() && tab.app.scene().iter().any(|mark| mark.bounds().x > edge));
    tab.wait(150.0);
    assert_eq!(tab.dialog(), Some("win"));
}
