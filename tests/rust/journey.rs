//! The places, the road through them, its occasions and the garage.

use std::collections::HashSet;

use gridlock::app::draw::world::WORLDS;
use gridlock::app::draw::{Colour, Hero, Theme, art};
use gridlock::app::sound::Sound;
use gridlock::core::levels::junior;

use crate::saves::restored;
use gridlock::app::save::{Change, Store};
use gridlock::core::levels::campaign;
use gridlock::core::{Entry, PuzzleId};

use crate::support::{Disk, Tab};

#[test]
fn every_chapter_has_a_name_and_a_picture_of_its_own_with_one_landmark() {
    let mut names = HashSet::new();
    for world in &WORLDS {
        let picture =
            std::fs::read_to_string(format!("art/{}", world.picture(Theme::Night))).unwrap();
        let kit = std::fs::read_to_string(format!("art/places/{}.svg", world.name)).unwrap();
        assert!(names.insert(world.title().to_string()));
        assert!(picture.contains(&format!("<title>{}</title>", world.title())));
        assert!(picture.contains(r#"viewBox="-800 -500 2200 1600""#));
        assert_eq!(picture.matches(r#"id="landmark""#).count(), 1);
        for reference in picture.split(".svg#").skip(1) {
            let id = reference.split(['"', ')']).next().unwrap();
            assert!(kit.contains(&format!(r#"id="{id}""#)), "{} lacks {id}", world.name);
        }
    }
}

#[test]
fn each_world_wins_to_its_own_phrase() {
    let pitches =
        |tune| Sound::Win { tune, is_grand: false }.tones().iter().map(|it| it.from).collect();
    assert_eq!(
        WORLDS.iter().map(|world| pitches(world.tune)).collect::<HashSet<Vec<_>>>().len(),
        6
    );
}

#[test]
fn levels_is_a_road_with_the_car_where_the_player_stands() {
    let mut tab = Tab::open("?level=1");
    tab.solve();
    tab.click("Next > Levels");
    assert_eq!(tab.text("#journey .muted"), "1 of 200 solved · 3 stars");
    assert_eq!(tab.texts(".postcard h3")[1], "Chapter 2 Skaters' Pond");
    assert_eq!([".postcard", "[data-ahead]", ".rank"].map(|it| tab.texts(it).len()), [20, 15, 5]);
    assert_eq!(tab.texts(".tile:has(canvas)"), ["2"]);
}

#[test]
fn a_boss_has_an_entrance_and_reveals_the_next_place() {
    let mut tab = Tab::open("?level=9");
    assert!(!tab.shows(".entrance"));
    tab.go("?level=10");
    assert!(tab.shows(".entrance[data-boss]") && tab.take_sounds().contains(&Sound::Boss));
    tab.solve();
    assert_eq!(
        [tab.text("#win h2"), tab.text("#win h3")],
        ["Boss beaten", "Next stop Skaters' Pond"]
    );
    tab.click("Next");
    assert_eq!(tab.text(".entrance"), "Chapter 2 Skaters' Pond");
    assert!(tab.app.page().scenery.as_str().contains("places/snow-1.svg"));
}

#[test]
fn the_end_of_a_rank_and_of_the_campaign_are_occasions() {
    for (level, title, medal) in [
        (40, "Boss beaten", "Your new rank: Commuter"),
        (200, "Boss beaten", "The end of the road, with 3 of 600 stars"),
    ] {
        let mut tab = Tab::open(&format!("?level={level}"));
        tab.solve();
        assert_eq!([tab.text("#win h2"), tab.text("#win-medal")], [title, medal]);
    }
}

#[test]
fn stars_from_any_mode_open_a_car_which_stays_chosen_until_they_are_erased() {
    let (disk, mut news) = (Disk::default(), Vec::new());
    for query in
        ["?level=1", "?junior=3", "?endless=1", "?daily=2026-12-21", "?training=", "?level=2"]
    {
        let mut tab = Tab::on(&disk, query);
        tab.solve();
        news.push(tab.texts("#win-hero").concat());
    }
    assert_eq!(news, ["", "", "", "", "New in your garage Ladybird", ""]);
    let mut tab = Tab::on(&disk, "?level=3");
    tab.wait(600.0);
    let before = tab.app.scene();
    tab.click("Menu > More > Garage > Ladybird > Squad car");
    assert!(tab.text("#garage [aria-pressed=true]") == "Ladybird" && tab.app.scene() != before);
    let mut tab = tab.reloaded();
    tab.click("Levels");
    assert!(tab.shows("canvas#ladybird"));
    tab.erase();
    tab.click("Levels");
    assert!(tab.shows("canvas#coupe"));
}

#[test]
fn a_player_of_the_first_release_has_their_cars_at_once() {
    let mut tab = Tab::on(&restored(include_str!("../fixtures/save-v1-full.json")), "?level=5");
    tab.click("Menu > More > Garage");
    assert_eq!(tab.texts(".bays button:not([data-locked])"), ["Coupé", "Ladybird"]);
}

#[test]
fn every_hero_is_another_drawing_with_white_in_it() {
    let drawings: HashSet<_> =
        Hero::ALL.iter().map(|hero| format!("{:?}", art(hero.key, Colour::RED))).collect();
    assert!(drawings.len() == 8 && drawings.iter().all(|it| it.contains("Colour([[255, 255, 255")));
}

#[test]
fn a_rank_is_complete_only_when_all_of_it_is_solved() {
    let mut tab = Tab::open("?junior=40");
    tab.solve();
    assert_eq!(tab.text("#cheer h2"), "Hooray!");
    let solved: String =
        (2..40).map(|level| format!("{} 33\n", junior::LEVELS.id(level).unwrap())).collect();
    tab.import(&format!("gridlock-progress 2\n[record]\n{solved}end"));
    tab.go("?junior=1");
    tab.solve();
    assert_eq!(tab.text("#cheer h2"), "Junior complete");
}

#[test]
fn a_lesson_shows_its_stars_is_marked_in_help_and_leads_back_after_a_restart() {
    let mut tab = Tab::open("?junior=7");
    tab.go("?lesson=1");
    let mut tab = tab.reloaded();
    for slide in gridlock::solve(&tab.board()).unwrap() {
        tab.slide(&slide.to_string());
    }
    tab.wait(1000.0);
    assert_eq!(tab.attribute("#learnt #win-stars", "aria-label").unwrap(), "3 of 3 stars");
    tab.click("Back to the game > Help");
    assert!(tab.route() == "?junior=7" && !tab.shows("#help .row"));
    tab.go("?level=1");
    tab.click("Help");
    assert_eq!(tab.texts("#help .row em")[..2], ["✓ 3 stars", "Lesson 2"]);
}

#[test]
fn a_legend_has_solved_every_level() {
    let disk = Disk::default();
    let mut store = Store::open(disk.storages());
    for number in 1..200 {
        let id = PuzzleId::board(&campaign::LEVELS.level(number).unwrap().board);
        let entry = Entry::new(number.into(), "2026-12-01".parse().unwrap(), id, "level");
        store.apply(Change::End(Entry { stars: 1, moves: 99, ..entry }));
    }
    let mut tab = Tab::on(&disk, "?level=200");
    tab.solve();
    assert_eq!(tab.text("#win h2"), "You are a legend");
}

#[test]
fn figures_for_a_stretch_of_a_series_name_its_levels() {
    let mut tab = Tab::open("?endless=205");
    tab.solve();
    tab.click("Retry > Levels");
    assert!(tab.text("#journey .muted").starts_with("201–240: 1 of 40 solved"));
    tab.click("Close > Menu > Statistics");
    assert_eq!(tab.texts("#roads button"), ["Endless 11–210: 1 of 200 solved · 3 stars"]);
}
