//! What particular browsers and keyboards need.

use gridlock::app::browser::{Device, Effect, Event, Outcome};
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

#[test]
fn audio_sleeps_when_it_is_muted_hidden_or_unused() {
    let causes: [fn(&mut Tab); 3] =
        [|tab| tab.press("m"), |tab| tab.send(Event::Visible(false)), |tab| tab.wait(30_000.0)];
    for cause in causes {
        let mut tab = Tab::small();
        let sleeps = |tab: &Tab| {
            tab.effects.iter().filter(|it| **it == Effect::Audio(AudioOrder::Sleep)).count()
        };
        tab.send(Event::Activated);
        tab.slide("C-1");
        assert_eq!(sleeps(&tab), 0);
        cause(&mut tab);
        tab.wait(100.0);
        assert_eq!(sleeps(&tab), 1);
    }
}

#[test]
fn settings_offers_haptics_and_names_the_silent_switch_only_where_they_exist() {
    for (is_handheld, is_webkit, is_firefox, has_haptics) in [
        (true, false, false, true),
        (false, false, false, false),
        (true, false, true, false),
        (true, true, false, false),
    ] {
        let has_vibration = !is_webkit;
        let device = Device {
            has_touch: true,
            is_handheld,
            is_webkit,
            is_firefox,
            has_vibration,
            ..Device::default()
        };
        let mut tab = Setup { device, ..Setup::default() }.open("");
        tab.settings();
        let said = tab.text("#settings");
        assert_eq!(
            (said.contains("Haptics"), said.contains("silent switch")),
            (has_haptics, is_webkit)
        );
    }
}

#[test]
fn an_export_claims_only_what_happened() {
    const NAME: &str = "gridlock-progress-2026-12-25.txt";
    let sent = format!("Sent {NAME} to your downloads.");
    let refused = "A file cannot be saved here. Use a code or a link instead.";
    for (is_installed, sheet, said) in [
        (true, Some(Outcome::Done), &*format!("Shared {NAME}.")),
        (true, Some(Outcome::Cancelled), ""),
        (true, Some(Outcome::Failed), refused),
        (true, None, refused),
        (false, Some(Outcome::Failed), &sent),
        (false, None, &sent),
    ] {
        let (is_on_home_screen, can_share_files) = (Some(is_installed), sheet.is_some());
        let device =
            Device { has_touch: true, is_on_home_screen, can_share_files, ..Device::default() };
        let mut tab = Setup { device, ..Setup::default() }.open("");
        tab.settings();
        tab.click("Export or import > Export a file");
        if let Some(outcome) = sheet {
            let Some(Effect::Share(file)) = tab.effects.last().cloned() else { panic!("no sheet") };
            assert_eq!(tab.feedback(), "");
            tab.send(Event::Shared(file, outcome));
        }
        let downloads = tab.effects.iter().any(|it| matches!(it, Effect::Download { .. }));
        assert_eq!((tab.feedback().as_str(), downloads), (said, said == sent));
    }
}

#[test]
fn in_a_frame_safari_warns_and_links_name_the_public_address() {
    for is_webkit in [true, false] {
        let mut setup = Setup::default();
        (setup.device.is_framed, setup.device.is_webkit) = (true, is_webkit);
        setup.device.public_address = Some("https://example.com/play/".into());
        let mut tab = setup.open("?level=4");
        assert_eq!(tab.alerts().contains("Safari forgets"), is_webkit);
        if is_webkit {
            assert_eq!(tab.attribute("#alert a", "href").unwrap(), "https://example.org/?level=4");
        }
        tab.click("Menu > Share");
        assert_eq!(
            tab.effects.last(),
            Some(&Effect::Copy("https://example.com/play/?level=4".into()))
        );
    }
}
