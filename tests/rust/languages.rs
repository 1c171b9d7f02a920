//! The choice of language, and what the catalogues make of the game's sentences.

use std::collections::HashSet;

use gridlock::app::browser::{Effect, Event};
use gridlock::app::jobs::Asset;
use gridlock::app::text::Language;

use crate::support::{Disk, SMALL, Setup, Tab};

fn preferring(tags: &str) -> Setup {
    let mut setup = Setup::default();
    setup.device.languages = tags.split(' ').map(String::from).collect();
    setup
}

fn spoken(tab: &Tab) -> &'static str {
    tab.app.page().language.unwrap().tag
}

fn catalogues_fetched(tab: &Tab) -> Vec<&'static str> {
    let tag = |effect: &Effect| {
        if let Effect::Fetch(Asset::Catalogue(language)) = effect {
            Some(language.tag)
        } else {
            None
        }
    };
    tab.effects.iter().filter_map(tag).collect()
}

#[test]
fn the_browsers_first_known_preference_chooses_and_only_its_catalogue_is_fetched() {
    for (tags, tag) in [
        ("es-MX en", "es"),
        ("nl pt-PT de", "pt-BR"),
        ("zh-CN", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-TW", "zh-Hant"),
        ("zh-HK", "zh-Hant"),
        ("zh-Hant", "zh-Hant"),
        ("AR", "ar"),
    ] {
        let tab = preferring(tags).open("?level=2");
        assert_eq!((spoken(&tab), catalogues_fetched(&tab)), (tag, vec![tag]));
        assert!(!tab.app.page().title.contains("Learner"));
    }
    for tags in ["nl", "en-US fr", ""] {
        let tab = preferring(tags).open("?level=2");
        assert_eq!((spoken(&tab), catalogues_fetched(&tab)), ("en", vec![]));
    }
    assert_eq!(Language::ALL.len(), 10);
}

#[test]
fn the_address_overrides_for_one_visit_and_settings_for_good() {
    let mut tab = preferring("fr").open("?level=2&lang=en");
    tab.solve();
    tab.click("Next");
    assert_eq!((spoken(&tab), tab.route()), ("en", "?level=3&lang=en".into()));
    assert_eq!(spoken(&Setup { disk: tab.disk.clone(), ..preferring("fr") }.open("")), "fr");
    tab.click("Menu > Settings > Language > Deutsch");
    assert_eq!(
        (spoken(&tab), tab.route(), tab.dialog()),
        ("de", "?level=3".into(), Some("languages"))
    );
    assert_eq!(
        spoken(&Setup { disk: tab.disk.clone(), ..preferring("fr") }.open("?level=1&lang=xx")),
        "de"
    );
}

#[test]
fn a_catalogue_that_fails_falls_back_to_english_until_the_network_returns() {
    let mut tab = Setup { is_offline: true, ..preferring("ja") }.open("?level=2");
    assert_eq!((spoken(&tab), tab.text("#title")), ("en", "Level 2".into()));
    assert!(tab.feedback().starts_with("That language could not be fetched"));
    tab.is_offline = false;
    tab.send(Event::Online);
    assert_eq!(spoken(&tab), "ja");
}

#[test]
fn choosing_a_language_that_cannot_be_had_keeps_the_one_that_works() {
    let mut tab = Tab::open("?level=2");
    tab.click("Menu > Settings > Language > Deutsch");
    tab.is_offline = true;
    tab.click("Español");
    assert!(tab.feedback().starts_with("Diese Sprache"));
    assert_eq!([spoken(&tab), spoken(&tab.reloaded())], ["de", "de"]);
}

#[test]
fn a_links_language_does_not_return_over_a_later_choice() {
    let mut tab = Tab::open("?level=2&lang=es");
    tab.go("?level=3");
    tab.click("Menú > Ajustes > Idioma > Deutsch");
    for _ in 0..2 {
        tab.back();
    }
    assert_eq!((spoken(&tab.refreshed()), tab.route()), ("de", "?level=2".into()));
}

#[test]
fn arabic_alone_runs_right_to_left() {
    for language in Language::ALL {
        let tab = Tab::open(&format!("?level=1&lang={}", language.tag));
        assert_eq!(
            tab.app.page().root_attributes().contains(&("dir", "rtl")),
            language.tag == "ar"
        );
    }
}

#[test]
fn the_week_starts_where_the_locale_says() {
    for (tags, first, column) in [("en-GB", "Mon", 2), ("en-US", "Sun", 3)] {
        let mut tab = preferring(tags).open("?daily=2026-12-25");
        tab.send(Event::Action("Panel.Calendar".into(), "2026-12-25".into()));
        assert_eq!(tab.text(".week span"), first);
        assert_eq!(tab.attribute("#days .tile", "style"), Some(format!("grid-column:{column}")));
    }
}

#[test]
fn in_every_language_each_vehicle_has_a_name_of_its_own_and_no_hint_shows_a_key() {
    for language in Language::ALL {
        let mut tab = Tab::open(&format!("?level=131&lang={}", language.tag));
        let name = |vehicle: &gridlock::core::vehicle::Vehicle| {
            let label = tab
                .attribute(&format!("[data-vehicle={}]", vehicle.label().letter()), "aria-label")
                .unwrap();
            label.split([',', '،', '、', '，']).next().unwrap().to_owned()
        };
        let names: HashSet<_> = tab.board().vehicles().iter().map(name).collect();
        assert_eq!(names.len(), tab.board().vehicles().len(), "{names:?}");
        for _ in 0..40 {
            tab.press("h");
            let said = tab.text("#caption") + &tab.text("#announcer");
            assert!(
                !said.contains("  ")
                    && !said.split([' ', '.']).any(|word| ["m", "f", "n"].contains(&word)),
                "{said}"
            );
        }
    }
}

#[test]
fn a_vehicles_name_takes_the_case_that_its_sentence_needs() {
    let mut tab = Tab::on(&Disk::default(), &format!("?board={SMALL}&lang=de"));
    tab.press("h h");
    let (label, hint) =
        (tab.attribute("[data-vehicle=B]", "aria-label").unwrap(), tab.text("#caption-text"));
    assert!(
        label.starts_with("Blauer ")
            && hint.contains("für den blauen ")
            && hint.contains("Dann: Blauer "),
        "{label}: {hint}"
    );
}
