//! What a player of the first release had, as they saw it there.

use crate::saves::restored;
use crate::support::{Disk, SMALL, Tab, board};

const SAVE: &str = include_str!("../fixtures/save-v1-full.json");
const EXPORT: &str = include_str!("../fixtures/export-v1-full.txt");

fn assert_progress(disk: &Disk) {
    let mut tab = Tab::on(disk, "?level=5");
    assert_eq!([tab.text("#moves"), tab.alerts()], ["2", ""]);
    assert_eq!(tab.board(), board("ooooBoooooBCAAooBCDDooooEEoooooooFFo"));
    tab.press("y y y");
    assert_eq!(tab.board(), board("oooooooooooCAAoooCDDooBoEEooBoFFooBo"));

    tab.click("Menu");
    assert_eq!(
        ["car", "calendar", "bus"].map(|card| tab.text(&format!("[data-card={card}] small"))),
        ["4 of 200 solved", "Solved · 2-day streak", "Level 2"]
    );
    assert_eq!(Tab::on(disk, "?endless=1").attribute("div:has(> #best)", "hidden"), None);
    tab.click("Statistics");
    assert_eq!(
        tab.texts("tbody tr:first-child > *"),
        ["Learner", "4/40", "1 +1 with help", "0:03"]
    );
    assert_eq!(tab.text("#statistics .rows .row"), "Level 4 11 moves, par 5 6 over");
    tab.click("Close > Levels");
    let tiles = tab.buttons();
    for tile in
        ["Level 1, 3 stars, unaided", "Level 2, 3 stars", "Level 4, 1 star, unaided", "Level 7"]
    {
        assert!(tiles.contains(&tile.to_owned()), "{tile}");
    }
    assert!(tab.shows("[aria-label='Level 8, locked']"));
    tab.click("Close > Menu > Create > My puzzles > Café <b>שלום</b> 🚗");
    assert_eq!(tab.board(), board(SMALL));

    tab.go("?bus=13");
    assert_eq!((tab.text("#moves"), tab.texts("[data-bus]").len()), ("5".into(), 8));
    tab.press("y y y");
    assert_eq!((tab.text("#moves"), tab.texts("[data-bus]").len()), ("7".into(), 7));
}

#[test]
fn its_save_opens_whole() {
    let disk = restored(SAVE);
    let mut tab = Tab::on(&disk, "");
    assert_eq!(["#title", "#left", "#time"].map(|id| tab.text(id)), ["Level 5", "4", "0:02"]);

    tab.settings();
    assert_eq!(tab.texts("[aria-checked=false]")[0], "Sound");
    tab.go("?edit=");
    assert_eq!(tab.board(), board("DDoooooooBooAAoBoooooBooooooooxoCCoo"));
    assert_progress(&disk);
}

#[test]
fn its_export_imports_whole() {
    let mut tab = Tab::open("");
    tab.import(EXPORT);
    assert_progress(&tab.disk);
}
