//! The editor, My puzzles and opening collections, driven through the app's events.

use crate::support::{SMALL, Tab, UNSOLVABLE, board};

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
    tab.tap(0.5, 0.5);
    assert_eq!(
        tab.text("#caption-text"),
        "Solvable in 3 moves. The outlined planter does not matter."
    );
    tab.tap(5.5, 2.5);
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
    tab.tap(0.5, 0.5);
    let draft = tab.board();
    tab.go(&format!("?edit={SMALL}"));
    tab.click("Play");
    tab.go(&format!("?edit={SMALL}"));
    tab.press("u");
    assert_eq!(tab.board(), draft);
}

#[test]
fn undo_outlasts_trying_a_draft() {
    let mut tab = Tab::open(&format!("?edit={SMALL}"));
    tab.tap(0.5, 0.5);
    tab.click("Play > Back");
    tab.press("u");
    assert_eq!(tab.board(), board(SMALL));
}

#[test]
fn a_collection_keeps_the_players_place() {
    let mut tab = Tab::open("");
    tab.paste(&format!("{SMALL}\n{UNSOLVABLE}\n{}", SMALL.replace("CC", "oo")));
    tab.click("Board 1");
    assert_eq!([tab.text("#title"), tab.text("#subtitle")], ["Board 1", "of 3"]);
    tab.solve();
    tab.click("Next");
    tab.click("Play");
    assert_eq!(tab.text("#title"), "Board 3");
    tab.click("Levels");
    assert_eq!(tab.dialog(), Some("collection"));
}

#[test]
fn hardest_start_keeps_the_letters_and_harder_raises_par() {
    let mut tab = Tab::open(
        "?edit=ooooooooooooAAooooooooooooooooQQoooo"
            .replace("ooooooooooooAA", "oooZoooooZooAA")
            .as_str(),
    );
    assert_eq!(tab.text("#draft-par"), "1");
    tab.click("Hardest start");
    assert_eq!(tab.text("#draft-par"), "2");
    assert!(tab.board().to_string().contains("QQ"));
    tab.click("Make it harder");
    let par = gridlock::solve(&tab.board()).unwrap().len();
    assert!(par > 2 && tab.text("#draft-par") == par.to_string());
}

#[test]
fn a_kept_puzzle_has_its_name_as_text() {
    let mut tab = Tab::small();
    tab.click("Menu > Create > Keep");
    tab.submit(" <b>Jam</b>\nend ");
    assert_eq!(tab.reloaded().text("#title"), "<b>Jam</b> end");
}

#[test]
fn a_paste_opens_a_link_a_board_or_a_list() {
    let mut tab = Tab::open("");
    tab.paste("Try https://elsewhere.example/gridlock/?level=7");
    assert_eq!(tab.text("#title"), "Level 7");
    tab.paste(&format!("99 {SMALL}"));
    assert_eq!(tab.text("#par"), "3");
    tab.paste(&format!("{}oops\n", format!("{SMALL}\n").repeat(20_000)));
    assert_eq!(tab.text("#collection-summary"), "20,000 boards, and 1 that could not be read.");
    tab.click("Close");
    tab.paste(&"o".repeat(4_000_001));
    assert!(tab.feedback().contains("4 MB"));
    tab.paste(&format!("{SMALL}\n").repeat(50_001));
    assert!(tab.feedback().contains("50,000"));
    tab.paste("a shopping list");
    tab.click("Menu > Create > Open a puzzle > Back to");
    assert!(tab.text("#collection-summary").starts_with("20,000 boards"));
}

#[test]
fn a_pasted_link_gives_way_to_boards_beside_it() {
    let mut tab = Tab::open("");
    tab.paste("Gridlock Daily 2026-12-21\n★★★ 8 moves\nhttps://example.org/?daily=2026-12-21");
    assert_eq!(tab.text("#title"), "Daily");
    tab.paste(&format!("# from https://example.org/?level=7\n{SMALL}\n{SMALL}"));
    assert_eq!(tab.text("#collection-summary"), "2 boards. 0 of 2 solved.");
    tab.click("Close > Menu > Create > Open a puzzle");
    tab.submit(include_str!("../fixtures/export-v1.txt"));
    assert!(tab.feedback().contains("Import it"));
}

#[test]
fn harder_works_from_a_loose_board_with_a_large_cluster() {
    let mut tab = Tab::open("?edit=BBoCoooDoCEEoDAAFoHoIIFoHoJKKoLLJooo");
    let par = |tab: &Tab| tab.text("#draft-par").parse::<u32>().unwrap();
    let hardest: u32 = tab.text("#draft-hardest").parse().unwrap();
    assert!(tab.text("#draft-positions").len() >= "100,000".len());
    tab.click("Make it harder");
    assert!(par(&tab) > hardest);
}

#[test]
fn next_follows_a_collection_that_repeats_a_board() {
    let levels = gridlock::core::levels::campaign::LEVELS.all();
    let mut boards: Vec<_> = levels[..80].iter().map(|level| level.board.to_string()).collect();
    boards[79] = boards[2].clone();
    let mut tab = Tab::open("");
    tab.paste(&boards.join("\n"));
    tab.click("Board 2");
    for title in ["Board 3", "Board 4"] {
        tab.press("n");
        assert_eq!(tab.text("#title"), title);
    }
}

#[test]
fn only_the_board_that_the_editor_plays_is_its_draft() {
    let mut tab = Tab::open(&format!("?edit={SMALL}"));
    tab.paste(&SMALL.replace("CC", "oo"));
    assert_eq!((tab.text("#par"), tab.shows("#back")), ("2".into(), false));
    tab.go(&format!("?edit={SMALL}"));
    tab.click("Play");
    assert_eq!(tab.reloaded().attribute("#back", "aria-label").unwrap(), "Back to the editor");
}

#[test]
fn keep_stops_a_search_so_that_the_board_on_show_is_the_one_kept() {
    let mut tab = Tab::open(&format!("?edit={SMALL}"));
    tab.workers_are_stalled = true;
    tab.click("Make it harder > Keep");
    while tab.answer_one() {}
    tab.submit("Mine");
    assert_eq!(crate::saves::store(&tab.disk).library().name_of(&tab.board()), Some("Mine"));
}

#[test]
fn play_begins_at_the_start_and_spares_a_game_played_elsewhere() {
    let mut tab = Tab::small();
    tab.slide("B-1");
    tab.click("Menu > Create > Edit this > Play");
    assert_eq!(tab.board(), board(SMALL));
    tab.press("u");
    assert_eq!(tab.text("#moves"), "1");

    tab.click("Back");
    tab.tap(0.5, 0.5);
    tab.click("Play");
    tab.slide("B-1");
    tab.wait(9000.0);
    tab.click("Back > Play");
    assert_eq!([tab.text("#moves"), tab.text("#time")], ["0", "0:00"]);
}

#[test]
fn keeping_an_edited_puzzle_offers_to_replace_it() {
    let mut tab = Tab::open(&format!("?edit={SMALL}"));
    tab.click("Keep");
    tab.submit("Mine");
    tab.tap(0.5, 0.5);
    tab.click("Keep > Replace “Mine”");
    assert_eq!(crate::saves::store(&tab.disk).library().puzzles(), [(tab.board(), "Mine".into())]);
    tab.click("Clear > Keep");
    assert_eq!(tab.buttons(), ["Close"]);
}

#[test]
fn a_link_is_found_in_a_sentence_in_quotes_or_before_a_full_stop() {
    let (mut tab, dotted) = (Tab::open(""), SMALL.replace('o', "."));
    for (text, par) in [
        ("Can you beat this? See https://example.org/?level=2.".into(), "4"),
        ("“https://example.org/?level=4”, she said".into(), "5"),
        ("(https://example.org/?level=5)!".into(), "6"),
        (format!("Try https://example.org/?board={dotted}."), "3"),
    ] {
        tab.paste(&text);
        assert_eq!(tab.text("#par"), par, "{text}");
    }
}

#[test]
fn vehicles_keep_their_names_between_play_and_the_editor() {
    let mut tab = Tab::open("?level=60");
    let names = |tab: &Tab| {
        tab.board()
            .vehicles()
            .iter()
            .map(|it| {
                tab.attribute(&format!("[data-vehicle={}]", it.label().letter()), "aria-label")
            })
            .collect::<Vec<_>>()
    };
    let played = names(&tab);
    tab.click("Menu > Create > Edit this");
    assert_eq!(names(&tab), played);
}

#[test]
fn replace_takes_the_name_just_typed_and_a_won_draft_leads_back() {
    let mut tab = Tab::small();
    tab.click("Menu > Create > Keep");
    tab.submit("Old");
    tab.click("Menu > Create > Edit this puzzle");
    tab.tap(5.5, 0.5);
    tab.click("Keep");
    tab.fill("#keep-name", "New");
    tab.click("Replace > Play");
    tab.solve();
    tab.click("Back to the editor > Editor");
    assert_eq!(tab.texts("#library .row b"), ["New"]);
}
