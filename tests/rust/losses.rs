//! Ways in which work could be lost, and is not.

use gridlock::Board;
use gridlock::app::browser::Event;
use gridlock::app::save::{Storage, transfer};
use gridlock::core::puzzle_id::PuzzleId;

use crate::saves::{notify, store};
use crate::support::{Disk, ImportFile, SMALL, Tab, board};

/// A tab in the editor, with one planter drawn.
fn drafting() -> (Tab, Board) {
    let mut tab = Tab::open("?edit=");
    tab.tap(0.5, 0.5);
    let draft = tab.board();
    (tab, draft)
}

fn keep(tab: &mut Tab, line: &str, name: &str) {
    tab.go(&format!("?edit={line}"));
    tab.click("Keep");
    tab.submit(name);
}

#[test]
fn playing_a_kept_puzzle_leaves_the_draft_alone() {
    let (mut tab, draft) = drafting();
    keep(&mut tab, SMALL, "Mine");
    tab.go("?edit=");
    tab.click("Editor > Mine");
    assert!(!tab.shows("#back"));
    tab.back();
    assert_eq!((tab.text("#title"), tab.board()), ("Editor".into(), draft));
}

#[test]
fn a_replaced_draft_stays_in_my_puzzles_across_restarts() {
    let (mut tab, draft) = drafting();
    tab.go(&format!("?edit={SMALL}"));
    tab.tap(5.5, 5.5);
    let mut tab = tab.reloaded();
    tab.press("u u");
    assert_eq!(tab.board(), draft);
    tab.press("y y");
    tab.click("Editor > Earlier draft");
    assert_eq!(tab.board(), draft);
}

#[test]
fn one_tabs_draft_outlasts_anothers() {
    let mut other = Tab::open("?edit=");
    let mut tab = Tab::on(&other.disk, "?edit=");
    tab.tap(0.5, 0.5);
    other.tap(1.5, 0.5);
    assert_eq!(store(&tab.disk).drafts(), [tab.board(), other.board()]);
}

#[test]
fn drafts_travel_with_an_export_and_replace_none() {
    let (tab, draft) = drafting();
    let (mut empty, mut busy) = (Tab::open(""), Tab::open("?edit="));
    busy.tap(5.5, 5.5);
    let own = busy.board();
    for other in [&mut empty, &mut busy] {
        other.import(&store(&tab.disk).export());
        assert!(other.feedback().ends_with("1 draft is in My puzzles."));
    }
    assert_eq!(Tab::on(&empty.disk, "?edit=").board(), draft);
    assert_eq!(store(&busy.disk).drafts(), [draft, own]);
}

#[test]
fn erasing_says_what_goes_and_leaves_nothing_for_another_tab_to_restore() {
    let (mut other, _) = drafting();
    other.disk.set("gridlock.damaged.1.results", "garbage");
    let mut tab = Tab::on(&other.disk, "?level=9");
    tab.click("Menu > Settings > Erase progress");
    assert!(tab.text("#erase-warning").contains("drafts"));
    tab.click("Erase");
    notify(&mut other);
    other.send(Event::Visible(false));
    assert_eq!(
        tab.disk.keys(),
        ["epoch", "player.1.erased", "player.1.game", "player.1.place"]
            .map(|key| format!("gridlock.{key}"))
    );
    assert_eq!(tab.reloaded().text("#title"), "Level 1");
}

#[test]
fn a_removed_puzzle_comes_back_in_its_place() {
    let mut tab = Tab::open("");
    for (planter, name) in ["One", "Two", "Three"].into_iter().enumerate() {
        keep(&mut tab, &format!("{}x{}", &SMALL[..planter], &SMALL[planter + 1..]), name);
    }
    let before = tab.disk.get("gridlock.player.1.library");
    tab.click("Editor > Remove Two > Remove One");
    assert_eq!(store(&tab.disk).library().puzzles().len(), 1);
    tab.click("Undo: bring back Two > Undo: bring back One");
    assert_eq!(tab.disk.get("gridlock.player.1.library"), before);
}

#[test]
fn every_unfinished_game_can_be_continued() {
    let mut there = Tab::open("?bus=4");
    there.press("p");
    let routes = ["?level=90", "?endless=1", "?daily=2026-12-21", "?quick=1-5"];
    let positions = routes.map(|route| {
        there.go(route);
        there.slide(&there.board().moves().next().unwrap().to_string());
        there.board().lettered()
    });
    let mut tab = Tab::open("");
    tab.import(&store(&there.disk).export());
    tab.click("Close > Levels");
    assert!(tab.buttons().contains(&"Level 90, boss".into()), "a half-played level is open");
    tab.click("Close");
    for (name, position) in ["Level 90 · Courier", "Level 1 · Endless", "Daily", "Quick play"]
        .into_iter()
        .zip(positions)
    {
        tab.click(&format!("Menu > More > Unfinished games > {name}"));
        assert_eq!(tab.board().lettered(), position);
    }
    tab.click("Menu > More > Unfinished games > Level 4 · Bus Jam");
    assert!(!tab.is_enabled("#spare"));
}

#[test]
fn an_import_takes_the_later_attempt() {
    let (mut first, mut second) = (Tab::small(), Tab::small());
    first.slide("B-1 C+1");
    second.import(&store(&first.disk).export());
    second.click("Close");
    // Its first slide joins the last one made on the other device.
    second.slide("C+1 A+1 B+1 A-1 B-1 A+1");
    first.wait(5000.0);
    first.import(&store(&second.disk).export());
    assert_eq!((first.text("#moves"), first.board()), ("7".into(), second.board()));
}

#[test]
fn a_code_is_found_in_a_sentence_in_quotes_or_before_a_full_stop() {
    let mut solver = Tab::small();
    solver.solve();
    let code = transfer::code(&store(&solver.disk).export());
    for text in [
        format!("Here is {code} for you"),
        format!("“{code}”"),
        format!("> {}\n> {}.", &code[..41], &code[41..]),
    ] {
        assert_eq!(
            store(&Disk::default()).import_file(text.as_bytes()).map(|imported| imported.results),
            Ok(1),
            "{text}"
        );
    }
}

#[test]
fn everything_that_full_storage_refused_is_written_at_the_next_chance() {
    let mut there = Tab::open("?level=2");
    there.solve();
    let (mut tab, draft) = drafting();
    tab.disk.fill_up(true);
    keep(&mut tab, SMALL, "Mine");
    assert!(tab.feedback().contains("not saved yet"));
    tab.import(&store(&there.disk).export());
    assert!(tab.feedback().contains("not saved yet"));
    tab.disk.fill_up(false);
    tab.send(Event::Visible(false));
    let saved = store(&tab.disk);
    assert_eq!(
        (saved.library().name_of(&board(SMALL)), saved.record().solved_count(), saved.draft()),
        (Some("Mine"), 1, Some(draft))
    );
    assert_eq!(tab.alerts(), "");
}

#[test]
fn a_puzzle_kept_in_full_storage_outlasts_another_tabs_keeping() {
    let mut tab = Tab::open("");
    let mut other = tab.reloaded();
    tab.disk.fill_up(true);
    keep(&mut tab, SMALL, "Mine");
    tab.disk.fill_up(false);
    keep(&mut other, &SMALL.replace("CC", "oo"), "Theirs");
    notify(&mut tab);
    assert_eq!(store(&tab.disk).library().puzzles().len(), 2);
}

#[test]
fn a_reload_keeps_a_win_until_the_player_moves_on() {
    let mut tab = Tab::small();
    tab.slide("B-1");
    tab.wait(61_000.0);
    tab.solve();
    let mut tab = tab.refreshed();
    assert_eq!([tab.text("#win-moves"), tab.text("#win-time")], ["4", "1:01"]);
    assert_eq!(Tab::on(&tab.disk, &format!("?board={SMALL}")).dialog(), None);
    tab.click("Retry");
    assert_eq!((tab.refreshed().dialog(), tab.refreshed().board()), (None, board(SMALL)));
}

#[test]
fn an_unfinished_game_is_taken_up_as_it_was_left() {
    let mut tab = Tab::open("?training=");
    tab.click("Skip > Progress > Skipped");
    let pack = [SMALL.into(), SMALL.replace("CC", "oo")]
        .map(|it| PuzzleId::board(&board(&it)).to_string())
        .join("-");
    let routes = [
        tab.route(),
        format!("?pack={pack}&number=1"),
        "?quick=1-5".into(),
        "?daily=2026-12-25&tier=mini&beat=9".into(),
    ];
    for route in &routes {
        tab.go(route);
        tab.slide(&tab.board().moves().next().unwrap().to_string());
    }
    for route in ["?bus=320", "?bus=320&pick=6"] {
        tab.go(route);
        tab.press("p");
    }
    let mut tab = Tab::on(&tab.disk, "?level=1");
    tab.click("Menu > More > Unfinished games");
    let names = tab.texts("#unfinished b");
    assert_eq!(names[..2], ["Level 320 · Bus Jam · Board 2", "Level 320 · Bus Jam · Board 1"]);
    assert_eq!(tab.texts("#unfinished small")[..3], ["0 moves", "0 moves", "1 move"]);
    for (name, route) in names.iter().rev().zip(routes) {
        tab.click(name);
        assert_eq!((tab.route(), tab.text("#moves")), (route, "1".into()));
        tab.click("Menu > More > Unfinished games");
    }
}

#[test]
fn a_collections_board_that_is_also_kept_stays_in_its_collection() {
    let mut tab = Tab::open("");
    keep(&mut tab, SMALL, "Mine");
    tab.paste(&format!("{SMALL}\n{}", SMALL.replace("CC", "oo")));
    tab.click("Board 1");
    assert_eq!(tab.text("#heading"), "Board 1 of 2");
}

#[test]
fn an_import_revives_no_won_game_takes_an_undo_and_moves_continue_on() {
    let mut here = Tab::open("?level=2");
    here.press("h h h");
    let backup = store(&here.disk).export();
    let mut there = Tab::open("?level=1");
    there.import(&backup);
    there.go("?level=2");
    there.press("u");
    here.import(&store(&there.disk).export());
    assert!(here.text("#moves") == "0" && here.is_enabled("#redo"));

    here.click("Close");
    here.solve();
    here.import(&backup);
    there.import(&store(&here.disk).export());
    assert_eq!([&here, &there].map(|tab| store(&tab.disk).count_attempts()), [0, 0]);
    there.click("Close > Menu");
    assert_eq!(
        [there.text("#continue small"), there.reloaded().text("#title")],
        ["Level 3 · Learner", "Level 3"]
    );
}

#[test]
fn an_import_drops_none_of_this_browsers_drafts() {
    let [mut here, there] = [0, 18].map(|first| {
        let mut tab = Tab::open("");
        for cell in (first..first + 18).filter(|&cell| &SMALL[cell..=cell] == "o") {
            tab.go(&format!("?edit={}x{}", &SMALL[..cell], &SMALL[cell + 1..]));
            tab.tap(5.5, 5.5);
        }
        tab
    });
    let [own, theirs] = [&here, &there].map(|tab| store(&tab.disk).drafts());
    here.import(&store(&there.disk).export());
    assert!(own.len() + theirs.len() > 25);
    assert_eq!(store(&here.disk).drafts(), [theirs, own].concat());
}

#[test]
fn a_dismissed_warning_returns_when_saving_fails_again() {
    let mut tab = Tab::small();
    for slide in ["B-1", "C-1"] {
        tab.disk.fill_up(true);
        tab.slide(slide);
        tab.click("Dismiss");
        assert_eq!(tab.alerts(), "");
        tab.disk.fill_up(false);
        tab.send(Event::Visible(true));
    }
}

#[test]
fn drafts_and_settings_that_wait_for_room_outlast_another_tabs() {
    let (mut tab, saved) = drafting();
    let mut other = Tab::on(&tab.disk, &format!("?edit={SMALL}"));
    tab.disk.leave_room(0);
    tab.go(&format!("?edit={}", SMALL.replace("CC", "oo")));
    tab.tap(5.5, 0.5);
    tab.toggle("Sound");
    assert_eq!(store(&tab.disk).drafts(), [saved]);
    tab.disk.leave_room(9000);
    other.tap(4.5, 0.5);
    other.toggle("Show the timer");
    notify(&mut tab);
    assert_eq!(store(&tab.disk).drafts(), [saved, other.board(), tab.board()]);
    assert!(tab.disk.get("gridlock.device.settings").unwrap().contains("timer off\nsound off"));
}

#[test]
fn no_tab_writes_back_what_another_has_erased() {
    let mut tab = Tab::open("?level=1");
    tab.solve();
    let mut other = Tab::on(&tab.disk, "?level=2");
    other.disk.fill_up(true);
    other.solve();
    other.disk.fill_up(false);
    tab.erase();
    other.send(Event::Visible(false));
    notify(&mut other);
    assert_eq!((store(&tab.disk).record().stars(), other.dialog()), (0, None));
}

#[test]
fn looking_at_things_writes_nothing_even_when_they_are_damaged() {
    let mut tab = Tab::open("?level=1");
    tab.disk.set(&format!("gridlock.player.1.attempt.{}", PuzzleId::board(&board(SMALL))), "junk");
    tab.disk.set("gridlock.player.1.drafts", "junk");
    let before = tab.disk.dump();
    tab.click("Menu > More > Unfinished games > Close > Menu > Create > My puzzles");
    assert_eq!(tab.app.permits("Nav.Go", b"?training="), Some(true));
    assert_eq!(tab.disk.dump(), before);
    assert!(tab.reloaded().alerts().contains("damaged"));
}
