//! What particular browsers and keyboards need.

use gridlock::app::browser::{Effect, Event};
use gridlock::app::input::{Key, KeyPress, Meaning, Shortcut};
use gridlock::app::sound::{AudioOrder, AudioState, Sound};
use gridlock::core::geometry::Direction;

use crate::support::{Setup, Tab};

#[test]
fn shortcuts_work_on_other_layouts() {
    let meaning = |key: &str, code: &str, command| {
        KeyPress { key: key.into(), code: code.into(), command, ..KeyPress::default() }.meaning()
    };
    let (aim, shortcut) = (|to| Some(Meaning::Key(Key::Aim(to))), |it| Some(Meaning::Shortcut(it)));
    // Russian.
    assert_eq!(meaning("р", "KeyH", false), shortcut(Shortcut::Hint));
    assert_eq!(meaning("я", "KeyZ", true), shortcut(Shortcut::Undo));
    // AZERTY.
    assert_eq!(meaning("z", "KeyW", false), aim(Direction::Up));
    assert_eq!(meaning("q", "KeyA", false), aim(Direction::Left));
    assert_eq!(meaning("z", "KeyW", true), shortcut(Shortcut::Undo));
    assert_eq!(meaning("m", "Semicolon", false), shortcut(Shortcut::Mute));
    // QWERTZ, and Colemak.
    assert_eq!(meaning("y", "KeyZ", false), shortcut(Shortcut::Redo));
    assert_eq!(meaning("r", "KeyS", false), shortcut(Shortcut::Reset));
}

#[test]
fn the_week_is_mentioned_once_and_only_where_it_applies() {
    for (is_webkit, is_on_home_screen, told_at) in [
        (true, Some(false), vec![3]),
        (true, None, vec![3]),
        (true, Some(true), vec![]),
        (false, None, vec![]),
    ] {
        let mut setup = Setup::default();
        (setup.device.is_webkit, setup.device.is_on_home_screen) = (is_webkit, is_on_home_screen);
        let mut tab = setup.open("");
        let is_told = |level: &u32| {
            tab.go(&format!("?level={level}"));
            tab.solve();
            tab.text("#win").contains("seven days")
        };
        assert_eq!((1..=5).filter(is_told).collect::<Vec<_>>(), told_at);
    }
}

#[test]
fn audio_that_runs_with_a_frozen_clock_is_replaced() {
    let mut tab = Tab::small();
    tab.send(Event::Activated);
    for (audio, order) in [
        (None, AudioOrder::Play(Sound::Select)),
        (Some(AudioState::Running(7.0)), AudioOrder::Replace),
    ] {
        tab.audio = audio;
        tab.wait(1000.0);
        tab.wait(1000.0);
        tab.effects.clear();
        tab.press("w");
        assert!(tab.effects.contains(&Effect::Audio(order)));
    }
}
