//! Sets of puzzles on their way out: as a file, a link, and cards.

use gridlock::app::browser::Effect;
use gridlock::core::levels::campaign;
use gridlock::{Board, solve};

use crate::support::{SMALL, Tab, UNSOLVABLE};

const NAMES: [&str; 3] =
    ["Café <b>שלום</b> & co.", "a # b, [c] 6 6", "oooooooooBooAAoBoooooBooooooooooCCoo."];

fn level(number: u32) -> Board {
    campaign::LEVELS.level(number).unwrap().board
}

fn with_three_kept() -> Tab {
    let mut tab = Tab::open("?level=1");
    for (name, number) in NAMES.into_iter().zip(2..) {
        tab.go(&format!("?board={}", level(number)));
        tab.click("Menu > Create > Keep");
        tab.submit(name);
    }
    tab.click("Menu > Create > My puzzles");
    tab
}

fn printed(query: &str) -> Tab {
    let mut tab = Tab::open(query);
    tab.finish_frames();
    tab
}

#[test]
fn my_puzzles_shows_each_ones_picture_and_par() {
    let tab = with_three_kept();
    let pars = [4, 3, 2].map(|number| format!("Par {}", solve(&level(number)).unwrap().len()));
    assert_eq!(tab.texts("#library .row:has(.diagram) em"), pars);
}

#[test]
fn a_chosen_set_comes_back_from_a_file_with_its_names() {
    let mut tab = with_three_kept();
    tab.click("Make a pack > All of 1 to 3 > a # b > Done");
    tab.fill("#desk input", "Week 1");
    tab.click("Save");
    let Some(Effect::Download { name, text }) = tab.effects.last().cloned() else {
        panic!("no file")
    };
    assert_eq!(name, "gridlock-pack-Week-1-2026-12-25.txt");
    let mut other = Tab::open("?level=1");
    other.paste(&text);
    assert_eq!(other.text("#subtitle"), "Week 1 · 1 of 2");
    other.click(&format!("Levels > {}", NAMES[2]));
    assert_eq!((other.text("#title"), other.board()), (NAMES[2].into(), level(4)));
}

#[test]
fn a_packs_link_carries_its_names_shows_progress_and_says_when_it_is_finished() {
    let mut tab = with_three_kept();
    tab.click("Make a pack > All of 1 to 3 > Done > Link");
    let Some(Effect::Copy(link)) = tab.effects.last().cloned() else { panic!("no link") };
    let mut friend = Tab::open("?level=1");
    friend.paste(&format!("Try these: {link}."));
    for (name, progress) in NAMES.into_iter().zip([
        "1 of 3 solved.",
        "2 of 3 solved.",
        "Finished: you have solved them all.",
    ]) {
        friend = friend.reloaded();
        assert_eq!(friend.text("#title"), name);
        friend.solve();
        assert_eq!(friend.text(".standing"), progress);
        friend.click("Next");
    }
    assert!(friend.text("#collection-summary").ends_with("solved them all."));
}

#[test]
fn a_link_takes_every_board_or_says_that_it_cannot() {
    let lines = |count: u32| {
        (0..count)
            .map(|it| {
                format!("{} # Очень длинное название задачи номер {it}\n", level(it % 200 + 1))
            })
            .collect::<String>()
    };
    let mut tab = Tab::open("?level=1");
    tab.paste(&lines(200));
    let link = tab.share_as("Later > Link", "");
    assert!(link.starts_with("https://example.org/?pack=200#") && link.len() > 12_000);
    let mut friend = Tab::open("?level=1");
    friend.paste(&format!("Look: {link}"));
    assert_eq!(friend.text("#subtitle"), "Pack · 1 of 200");
    friend.click("Levels > Later > Очень длинное название задачи номер 50");
    assert_eq!(friend.board(), level(51));
    tab.click("QR code");
    assert!(tab.feedback().contains("too long for one QR code"));
    tab.click("Print");
    tab.finish_frames();
    assert_eq!(tab.texts("article").len(), 200);
    tab.paste(&lines(201));
    tab.click("Link");
    assert!(tab.feedback().contains("up to 200"));
}

#[test]
fn a_link_that_is_cut_anywhere_says_so_and_a_released_one_still_opens() {
    let mut tab = Tab::open("?make-pack=junior");
    let link = tab.share_as("Junior · 2 > Done > Link", "");
    let query = link.trim_start_matches("https://example.org/");
    for length in "?pack=".len()..query.len() {
        assert!(Tab::open(&query[..length]).text("#problem").contains("cut short"), "{length}");
    }
    let mut tab = Tab::open("?pack=MhafAoaMTaz-aQaaJLaMvaJv&names=Hard%0AEasy%0A&number=1");
    assert_eq!([tab.text("#title"), tab.text("#par")], ["Hard", "60"]);
    tab.click("Menu > Create > Keep");
    assert_eq!(tab.attribute("#keep-name", "value").unwrap(), "Hard");
    assert!(Tab::open("?pack=MhafAoaMTaz-WW").text("#problem").contains("Board 2 of this pack"));
}

#[test]
fn a_pack_of_levels_keeps_its_title_names_and_order_through_printing_and_a_restart() {
    let mut tab = Tab::open("?level=1");
    tab.click("Menu > Create > Make a pack > Add puzzles > All of 11 to 20 > Done");
    tab.fill("#desk input", "Week <b>2");
    tab.click("Move up: Level 12 > Remove: Level 13 > Clear > Undo > Print");
    tab.finish_frames();
    let names = [12, 11, 14, 15, 16, 17, 18, 19, 20].map(|it| format!("Level {it}"));
    assert_eq!(tab.texts("article h2"), names);
    tab.click("Back > QR code");
    assert!(tab.text("#wall h2") == "Week <b>2" && tab.shows("#wall .code"));
    tab.click("Back");
    let mut tab = tab.reloaded();
    assert_eq!(tab.texts("#order b"), names);
    tab.click("Play");
    assert_eq!((tab.text("#subtitle"), tab.board()), ("Week <b>2 · 1 of 9".into(), level(12)));
}

#[test]
fn a_pack_by_count_and_par_rises_evenly() {
    let mut tab = Tab::open("?make-pack=fresh");
    for (slider, value) in [(1, "7"), (2, "2"), (3, "20")] {
        tab.fill(&format!("#picker label:nth-of-type({slider}) input"), value);
    }
    tab.click("Add");
    tab.finish_frames();
    assert_eq!(
        tab.texts("#order small"),
        [2, 5, 8, 11, 14, 17, 20].map(|par| format!("Par {par}"))
    );
}

#[test]
fn a_fresh_tabletop_set_skips_no_number() {
    let names: Vec<_> = (1..=12).map(|number| format!("Board {number}")).collect();
    assert_eq!(printed("?print=fresh-2-5&set=tabletop").texts("article h2"), names);
}

#[test]
fn cards_come_six_to_a_page_with_a_key_that_can_be_left_out() {
    let mut tab = printed("?print=1-13");
    assert_eq!(
        [".cards-page", "article", "#answers dd"].map(|it| tab.texts(it).len()),
        [3, 13, 13]
    );
    assert_eq!([tab.text("article h2"), tab.text("article p")], ["Campaign · Level 1", "Par 3"]);
    assert_eq!(tab.text("#answers dd").replace('\u{2060}', "").split(' ').next_back(), Some("A→4"));
    tab.click("Answer key > Print");
    assert!(
        !tab.shows("#answers")
            && tab.route() == "?print=1-13&key=off"
            && tab.effects.contains(&Effect::Print)
    );
    assert_eq!(printed("?print=junior").texts("article").len(), 40);
    for bad in ["0-3", "9-2", "1-201", "", "fresh-9-1", "<b>"] {
        assert!(Tab::open(&format!("?print={bad}")).text("#problem").contains("to print"), "{bad}");
    }
}

#[test]
fn the_tabletop_choice_leaves_out_what_the_set_cannot_make() {
    let fits = |board: Board| {
        let trucks = board.vehicles().iter().filter(|it| it.length() == 3).count();
        !board.to_string().contains('x') && trucks <= 4 && board.vehicles().len() - trucks <= 12
    };
    let (tab, count) =
        (printed("?print=121-200&set=tabletop"), (121..=200).filter(|&it| fits(level(it))).count());
    assert!(count < 80 && tab.texts("article").len() == count);
    assert!(tab.text("#caption").ends_with(&format!("tabletop set: {}.", 80 - count)));
}

#[test]
fn a_fresh_set_has_twelve_different_cards_and_its_link_keeps_them() {
    let mut tab = Tab::open("?level=15");
    tab.click("Menu > Create > Print cards > A fresh set: Easy");
    tab.finish_frames();
    assert_eq!(tab.texts("article p"), ["Par 10"; 12]);
    assert_eq!(printed(&tab.route()).texts("#answers dd"), tab.texts("#answers dd"));
}

#[test]
fn any_puzzle_prints_even_one_with_no_way_out() {
    for (board, par) in [(SMALL, "Par 3"), (UNSOLVABLE, "No way out")] {
        let mut tab = Tab::open(&format!("?board={board}"));
        if tab.dialog().is_some() {
            tab.click("Close");
        }
        tab.click("Menu > Create > Print cards > This puzzle");
        tab.finish_frames();
        assert_eq!(tab.texts("article p"), [par]);
    }
}

#[test]
fn a_short_collection_lists_names_and_pars_and_owns_up_to_an_unsolvable_board() {
    let mut tab = Tab::open("?level=1");
    tab.paste(&format!("{SMALL} Easy\n{}\n", crate::support::UNSOLVABLE));
    assert_eq!(tab.texts("#collection .row b"), ["Easy", "Board 2"]);
    assert_eq!(tab.texts("#collection .row em"), ["Par 3", "No way out"]);
}
