//! The editor, My puzzles and opening collections, driven through the app's events.

use gridlock::app::event::{Event, Phase};

use crate::support::{SMALL, Tab, UNSOLVABLE, board};

fn tap(tab: &mut Tab, x: f32, y: f32) {
    tab.pointer(1, Phase::Down, x, y);
    tab.pointer(1, Phase::Up, x, y);
}

fn read(tab: &mut Tab, text: &str) {
    tab.send(Event::File("read".into(), text.into()));
    while tab.app.wake_at() == Some(tab.moment.now) {
        tab.send(Event::Tick);
    }
}

#[test]
fn drawing_moving_and_removing_by_pointer() {
    let mut tab = Tab::open("?edit=");
    tab.drag((3.5, 3.5), (3.5, -4.0));
    tab.drag((0.5, 0.5), (1.4, 0.6));
    tab.drag((0.5, 0.5), (2.5, 5.5));
    assert_eq!(
        (tab.board(), tab.text("#draft-par"), tab.text("#draft-positions")),
        (board(SMALL), "3".into(), "60".into())
    );
    tab.drag((2.5, 5.5), (2.5, 2.5));
    assert_eq!(tab.board(), board(SMALL), "no room there");
    tap(&mut tab, 0.5, 0.5);
    assert_eq!(
        tab.text("#caption-text"),
        "Solvable in 3 moves. The outlined planter does not matter."
    );
    tap(&mut tab, 5.5, 2.5);
    assert!(tab.text("#caption-text").starts_with("Unsolvable"));
    tab.drag((3.5, 1.5), (9.0, 1.5));
    tab.drag((0.5, 2.5), (2.5, -9.0));
    assert_eq!(tab.board(), board("xoooooooooooooAAoxooooooooooooooCCoo"));
    tab.press("u u u u");
    assert_eq!(Tab::on(&tab.disk, "?edit=").board(), board(SMALL));
}

#[test]
fn drawing_by_keyboard() {
    let mut tab = Tab::open("?edit=");
    tab.press("ArrowRight ArrowRight ArrowRight ArrowRight ArrowDown ^ArrowDown ^ArrowDown");
    tab.press("ArrowDown ^ArrowLeft Enter ArrowDown Enter");
    assert_eq!(tab.board(), board(SMALL));
    tab.press("Delete Enter");
    assert_eq!(tab.board(), board(&SMALL.replace("CC", "xo")));
}

#[test]
fn opening_another_board_keeps_the_draft_one_undo_away() {
    let mut tab = Tab::open("?edit=");
    tap(&mut tab, 0.5, 0.5);
    let draft = tab.board();
    tab.act("go", &format!("?edit={SMALL}"));
    tab.act("play", "");
    tab.act("go", &format!("?edit={SMALL}"));
    tab.press("u");
    assert_eq!(tab.board(), draft);
}

#[test]
fn undo_outlasts_trying_a_draft() {
    let mut tab = Tab::open(&format!("?edit={SMALL}"));
    tap(&mut tab, 0.5, 0.5);
    tab.act("play", "");
    tab.act("go", &tab.attribute("#back", "data-value").unwrap());
    tab.press("u");
    assert_eq!(tab.board(), board(SMALL));
}

#[test]
fn a_collection_keeps_the_players_place() {
    let mut tab = Tab::open("");
    read(&mut tab, &format!("{SMALL}\n{UNSOLVABLE}\n{}", SMALL.replace("CC", "oo")));
    tab.act("go", &format!("?board={SMALL}"));
    assert_eq!([tab.text("#title"), tab.text("#subtitle")], ["Board 1", "of 3"]);
    tab.solve();
    tab.act("next", "");
    tab.act("go", &tab.attribute("#problem-onward", "data-value").unwrap());
    assert_eq!(tab.text("#title"), "Board 3");
    tab.act("levels", "");
    assert_eq!(tab.app.dialog(), Some("collection"));
}

#[test]
fn hardest_start_keeps_the_letters_and_harder_raises_par() {
    let mut tab = Tab::open(
        "?edit=ooooooooooooAAooooooooooooooooQQoooo"
            .replace("ooooooooooooAA", "oooZoooooZooAA")
            .as_str(),
    );
    assert_eq!(tab.text("#draft-par"), "1");
    tab.act("hardest", "");
    assert_eq!(tab.text("#draft-par"), "2");
    assert!(tab.board().to_string().contains("QQ"));
    tab.act("harder", "");
    let par = gridlock::solve(&tab.board()).unwrap().len();
    assert!(par > 2 && tab.text("#draft-par") == par.to_string());
}

#[test]
fn a_kept_puzzle_has_its_name_as_text() {
    let mut tab = Tab::small();
    tab.act("keep", "");
    tab.act("keep-as", " <b>Jam</b>\nend ");
    assert_eq!(tab.reloaded().text("#title"), "<b>Jam</b> end");
}

#[test]
fn a_paste_opens_a_link_a_board_or_a_list() {
    let mut tab = Tab::open("");
    tab.act("paste", "Try https://elsewhere.example/gridlock/?level=7");
    assert_eq!(tab.text("#title"), "Level 7");
    tab.act("paste", &format!("99 {SMALL}"));
    assert_eq!(tab.text("#par"), "3");
    read(&mut tab, &format!("{}oops\n", format!("{SMALL}\n").repeat(20_000)));
    assert_eq!(tab.text("#collection-summary"), "20,000 boards, and 1 that could not be read.");
    tab.act("close", "");
    read(&mut tab, &"o".repeat(4_000_001));
    assert!(tab.text("#toast .feedback [role=alert]").contains("4 MB"));
    read(&mut tab, &format!("{SMALL}\n").repeat(50_001));
    assert!(tab.text("#toast .feedback [role=alert]").contains("50,000"));
    tab.act("paste", "a shopping list");
    tab.act("open", "collection");
    assert!(tab.text("#collection-summary").starts_with("20,000 boards"));
}

#[test]
fn a_pasted_link_gives_way_to_boards_beside_it() {
    let mut tab = Tab::open("");
    tab.act(
        "paste",
        "Gridlock Daily 2026-12-21\n★★★ 8 moves\nhttps://example.org/?daily=2026-12-21",
    );
    assert_eq!(tab.text("#title"), "Daily");
    tab.act("paste", &format!("# from https://example.org/?level=7\n{SMALL}\n{SMALL}"));
    assert_eq!(tab.text("#collection-summary"), "2 boards.");
    tab.act("read", include_str!("../fixtures/export-v1.txt"));
    assert!(tab.text("#collection .feedback [role=alert]").contains("Import it"));
}

#[test]
fn harder_works_from_a_loose_board_with_a_large_cluster() {
    let mut tab = Tab::open("?edit=BBoCoooDoCEEoDAAFoHoIIFoHoJKKoLLJooo");
    let par = |tab: &Tab| tab.text("#draft-par").parse::<u32>().unwrap();
    let hardest: u32 = tab.text("#draft-hardest").parse().unwrap();
    assert!(tab.text("#draft-positions").len() >= "100,000".len());
    tab.act("harder", "");
    assert!(par(&tab) > hardest);
}
