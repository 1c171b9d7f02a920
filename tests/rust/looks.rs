//! Night and daylight: who chooses, and that both can be read.

use std::collections::HashMap;

use gridlock::app::browser::{Display, Event};
use gridlock::app::draw::world::WORLDS;

use crate::support::Tab;

fn look(tab: &Tab) -> &'static str {
    let attributes = tab.app.page().root_attributes();
    attributes.into_iter().find(|(name, _)| *name == "data-theme").unwrap().1
}

#[test]
fn the_sun_switches_at_once_and_is_remembered() {
    let mut tab = Tab::open("?level=2");
    assert_eq!(look(&tab), "night", "though the device is light");
    tab.click("Menu > Daylight");
    assert_eq!((look(&tab), tab.dialog()), ("day", Some("menu")));
    assert_eq!(look(&tab.reloaded()), "day");
    tab.click("Daylight");
    assert_eq!(look(&tab.reloaded()), "night");
}

#[test]
fn an_address_chooses_for_one_visit_until_the_player_does() {
    let mut tab = Tab::open("?level=1&theme=day");
    tab.solve();
    tab.click("Next");
    assert_eq!((look(&tab), tab.route().as_str()), ("day", "?level=2&theme=day"));
    assert_eq!(look(&Tab::on(&tab.disk, "?level=2")), "night");
    tab.click("Menu > Daylight");
    assert_eq!((look(&tab), tab.route().as_str()), ("night", "?level=2"));
    assert_eq!(look(&Tab::open("?level=1&theme=noon")), "night");
}

#[test]
fn the_device_is_followed_as_it_changes() {
    let mut tab = Tab::open("?level=2");
    tab.settings();
    tab.click("Follow the device");
    assert_eq!(look(&tab), "day");
    let window = gridlock::app::geometry::Rect::new(0.0, 0.0, 400.0, 800.0);
    tab.send(Event::Display(Display {
        window,
        stage: window,
        density: 1.0,
        reduced_motion: false,
        is_dark: true,
    }));
    assert_eq!(look(&tab), "night");
}

/// WCAG's relative luminance.
fn luminance(hex: &str) -> f64 {
    let channel = |at: usize| {
        let value = f64::from(u8::from_str_radix(&hex[at..at + 2], 16).unwrap()) / 255.0;
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    };
    0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5)
}

#[test]
fn text_has_a_contrast_of_4_5_and_marks_of_3_in_both_looks() {
    let lines = include_str!("../../art/colours.txt").lines().filter(|it| it.starts_with(' '));
    let colours: HashMap<_, _> = lines
        .map(|it| it.split_whitespace().collect::<Vec<_>>())
        .map(|it| (it[0], [it[1], it[2]]))
        .collect();
    let mut faults = Vec::new();
    let mut check = |ink: &str, ground: &str, least: f64| {
        for (ink_hex, ground_hex) in colours[ink].into_iter().zip(colours[ground]) {
            let (a, b) = (luminance(ink_hex) + 0.05, luminance(ground_hex) + 0.05);
            if a.max(b) / a.min(b) < least {
                faults.push(format!("{ink} {ink_hex} on {ground} {ground_hex}"));
            }
        }
    };
    for world in &WORLDS {
        let [neon, ground, tarmac] =
            ["neon", "ground", "tarmac"].map(|it| format!("{}-{it}", world.name));
        for ink in ["ink", "muted", "go", "gold", "bad", &neon] {
            for ground in ["sheet", "raised", "well", &ground] {
                check(ink, ground, 4.5);
            }
        }
        for mark in ["pointer", "gold", "go", "bad"] {
            check(mark, &tarmac, 3.0);
        }
    }
    check("on-go", "go", 4.5);
    assert_eq!(faults, [""; 0]);
}

#[test]
fn no_style_sheet_for_the_screen_names_a_colour_of_its_own() {
    for entry in std::fs::read_dir("www/styles")
        .unwrap()
        .map(Result::unwrap)
        .filter(|it| it.file_name() != "paper.css")
    {
        let styles = std::fs::read_to_string(entry.path()).unwrap();
        for word in styles.split([' ', ',', ';', '(', ')']) {
            let is_colour = word
                .strip_prefix('#')
                .is_some_and(|it| it.len() > 2 && it.chars().all(|c| c.is_ascii_hexdigit()));
            // Those two are a mask's opaque and clear.
            assert!(!is_colour || ["#000", "#0000"].contains(&word), "{word} in {entry:?}");
        }
    }
}
