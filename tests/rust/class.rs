//! Pupils hand in a pack, and the teacher reads the table.

use gridlock::app::browser::Effect;
use gridlock::core::class::{HandIn, codes_in};
use gridlock::solve;

use crate::support::Tab;

fn pack() -> String {
    let mut teacher = Tab::open("?make-pack=campaign");
    teacher.click("Level 1 > Level 2 > Level 3 > Done");
    teacher.fill("#desk input", "Week 1");
    teacher.share_as("Link", "").trim_start_matches("https://example.org/").into()
}

fn hand_in(pupil: &mut Tab, name: &str) -> String {
    if pupil.dialog() != Some("collection") {
        pupil.click("Levels");
    }
    pupil.click("Hand in");
    pupil.submit(name);
    let Some(Effect::Copy(text)) = pupil.effects.last().cloned() else { panic!("no link") };
    pupil.click("Close");
    text
}

fn having_solved(count: usize) -> Tab {
    let mut pupil = Tab::open(&pack());
    for _ in 0..count {
        pupil.solve();
        pupil.click("Next");
    }
    pupil
}

fn rows(teacher: &Tab) -> Vec<String> {
    teacher.texts("tbody th")
}

#[test]
fn the_table_has_each_pupils_moves_time_and_help_and_marks_the_hardest() {
    let ann = hand_in(&mut having_solved(3), "Ann");
    let mut ben = Tab::open(&pack());
    ben.slide("B+1");
    ben.wait(5000.0);
    ben.click("Undo");
    ben.solve();
    ben.click("Next");
    ben.press("h h h");
    let ben = hand_in(&mut ben, "Ben");
    let mut teacher = Tab::open("?level=1");
    teacher.paste(&format!("Hi Miss! {ben}.\nwhat? (and {ann})"));
    assert_eq!(teacher.feedback(), "Links read: 2.");
    let mut teacher = teacher.reloaded();
    assert_eq!(
        (teacher.text("#desk h2"), rows(&teacher)),
        ("Week 1".into(), vec!["Ann".into(), "Ben".into()])
    );
    assert_eq!(teacher.text("thead [data-hardest] b"), "Level 2");
    assert_eq!(teacher.texts("tfoot td").concat(), "2/21/21/2");
    assert!(
        teacher.text("[data-unsolved] .unseen")
            == "Not solved. Moves in all: 1. Time: 0:00. With help."
    );
    teacher.click("Solved. Moves in all: 4. Time: 0:05. Unaided.");
    assert_eq!(teacher.text("#replay dd"), "0");
    teacher.wait(30_000.0);
    assert_eq!(teacher.text("#replay dd"), "4");
}

#[test]
fn links_are_found_in_wrapped_quoted_and_redirected_mail_and_a_cut_one_is_counted() {
    let [ann, ben, cy, dee] =
        ["Ann", "Ben", "Cy", "Dee"].map(|name| hand_in(&mut having_solved(2), name));
    let link = ann.lines().last().unwrap();
    let wrapped: Vec<_> = link
        .as_bytes()
        .chunks(60)
        .map(|it| format!("> {}\r\n", str::from_utf8(it).unwrap()))
        .collect();
    let redirected = format!(
        "https://safe.example/?url={}&data=1",
        ben.lines().last().unwrap().replace('=', "%3D").replace('#', "%23")
    );
    let mut teacher = Tab::open("?class=");
    teacher.click("Add links");
    teacher.submit("See you on Monday");
    assert_eq!(teacher.feedback(), "There is no link from Hand in here.");
    teacher.submit(&format!(
        "{}> Thanks\r\n{redirected}\n{}\n{dee}\nRegards",
        wrapped.concat(),
        &cy[..cy.len() - 9]
    ));
    assert_eq!(teacher.feedback(), "Links read: 3. Cut short or damaged, and left out: 1.");
    assert_eq!(rows(&teacher), ["Ann", "Ben", "Dee"]);
    assert!(Tab::open("?class=handin").text("#problem").contains("cut short"));
}

#[test]
fn handing_in_again_replaces_a_row_in_either_order_but_a_namesake_does_not() {
    let mut sam = having_solved(1);
    let early = hand_in(&mut sam, "Sam");
    sam.solve();
    sam.click("Close");
    let late = hand_in(&mut sam, "sam");
    let mut namesake = Tab::open(&pack());
    namesake.slide("B+1");
    namesake.click("Undo");
    namesake.solve();
    namesake.click("Next");
    let namesake = hand_in(&mut namesake, "Sam");
    for order in [[&early, &late, &late], [&late, &early, &early]] {
        let mut teacher = Tab::open("?class=");
        for text in order {
            teacher.paste(text);
        }
        assert_eq!(teacher.texts("tbody th + td"), ["2"]);
        teacher.paste(&namesake);
        teacher.click("Remove: Sam > Clear");
        assert!(!teacher.shows("table"));
        teacher.click("Undo > Undo");
        assert_eq!(rows(&teacher).len(), 2);
    }
}

#[test]
fn the_first_solve_is_the_one_handed_in_and_its_moves_cannot_be_misstated() {
    let mut pupil = Tab::open(&pack());
    let par = solve(&pupil.board()).unwrap().len() as u32;
    pupil.slide("B+1");
    pupil.click("Reset");
    pupil.solve();
    pupil.click("Retry");
    pupil.solve();
    pupil.click("Next");
    let mut work = HandIn::read(&codes_in(&hand_in(&mut pupil, "Eve"), "handin")[0]).unwrap();
    work.puzzles[0].1.totals.moves = 1;
    assert_eq!(HandIn::read(&work.code()).unwrap().puzzles[0].1.totals.moves, par + 1);
    work.puzzles[0].1.trace.0.pop();
    let mut teacher = Tab::open(&format!("?class=handin#handin={}", work.code()));
    assert_eq!(teacher.text("tbody button b"), "1*");
    teacher.click("Solved");
    assert!(teacher.dialog().is_none() && teacher.feedback().ends_with("and not the moves."));
}

#[test]
fn a_name_is_text_on_the_page_and_in_the_spreadsheet() {
    let mut teacher = Tab::open("?class=");
    for name in ["=1+1", " @x", "<i>\"a\",b", "\t-2"] {
        teacher.paste(&hand_in(&mut having_solved(1), name));
    }
    assert!(!teacher.shows("tbody i"));
    teacher.click("CSV");
    let Some(Effect::Download { name, text }) = teacher.effects.last().cloned() else {
        panic!("no file")
    };
    assert_eq!(name, "gridlock-class-Week-1-2026-12-25.csv");
    assert!(text.starts_with("\u{FEFF}\"Name\",\"Solved\",\"Level 1 · Solved\""));
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(
        rows.iter().map(|row| &row[0]).collect::<Vec<_>>(),
        ["'-2", "<i>\"a\",b", "'=1+1", "'@x"]
    );
    assert_eq!(
        rows[0].iter().skip(1).take(7).collect::<Vec<_>>(),
        ["1", "1", "3", "0", "Unaided", "1", ""]
    );
}

#[test]
fn a_hand_in_needs_a_name_and_a_class_comes_back_when_erasing_is_undone() {
    let mut pupil = having_solved(1);
    pupil.click("Levels > Hand in");
    pupil.submit("  ");
    assert!(pupil.feedback().starts_with("Type your name"));
    let mut teacher = Tab::open("?class=");
    teacher.paste(&hand_in(&mut having_solved(1), "Ann"));
    teacher.settings();
    teacher.click("Erase progress");
    assert!(teacher.text("#erase-warning").ends_with("My class goes too."));
    teacher.click("Erase");
    teacher.click("Undo erasing");
    assert_eq!(rows(&teacher), ["Ann"]);
}

#[test]
fn removing_a_pupil_stays_on_their_pack_and_a_reload_does_not_bring_them_back() {
    let mut other = Tab::open("?pack=aQaaJLaMvaJv");
    let [ann, cy] = ["Ann", "Cy"].map(|name| hand_in(&mut having_solved(1), name));
    let link = ann.lines().last().unwrap().trim_start_matches("https://example.org/");
    let mut teacher = Tab::open(link);
    assert_eq!(teacher.route(), "?class=1");
    teacher.paste(&(hand_in(&mut other, "Bob") + "\n" + &cy));
    teacher.click("Remove: Ann");
    assert_eq!(rows(&teacher.refreshed()), ["Cy"]);
}

#[test]
fn an_older_link_quoted_last_in_a_saved_mail_changes_nothing() {
    let mut pupil = Tab::open("?level=1");
    pupil.solve();
    pupil.go(&pack());
    let first = hand_in(&mut pupil, "Di");
    pupil.click("Levels > Level 1");
    pupil.solve();
    pupil.click("Next");
    let second = hand_in(&mut pupil, "Di");
    pupil.press("h h h");
    let mail = [hand_in(&mut pupil, "Di"), second, first]
        .join("\n")
        .replace('=', "=3D")
        .replace("AAAA", "AA=\r\nAA");
    let mut teacher = Tab::open("?class=");
    teacher.click("Add links");
    teacher.submit(&mail);
    assert_eq!(
        (teacher.feedback(), teacher.texts("tbody button b")),
        ("Links read: 3.".into(), vec!["3".into(), "1".into()])
    );
}

#[test]
fn a_pupil_finds_the_pack_again_after_the_daily_and_hands_in_from_a_win() {
    let mut pupil = having_solved(1);
    pupil.click("Daily");
    let mut pupil = pupil.reloaded();
    pupil.click("Menu > More > Week 1");
    assert_eq!(pupil.text("#title"), "Level 2");
    pupil.solve();
    pupil.click("Hand in");
    pupil.submit("Ann");
    assert!(pupil.text("#hand-in").contains("Now paste it"));
}

#[test]
fn an_unsolved_puzzle_is_harder_than_one_solved_slowly_with_help() {
    let mut pupil = Tab::open(&pack());
    pupil.press("h h h");
    pupil.wait(9000.0);
    pupil.solve();
    pupil.click("Next");
    pupil.press("h h h");
    let mut teacher = Tab::open("?class=");
    teacher.paste(&hand_in(&mut pupil, "Ann"));
    assert_eq!(teacher.text("thead [data-hardest] b"), "Level 2");
}

#[test]
fn an_export_carries_the_class_and_the_pack_being_made_and_replaces_nothing() {
    let export = |tab: &Tab| crate::saves::store(&tab.disk).export();
    let teacher = |picks: &str, title: &str, links: &[String]| {
        let mut tab = Tab::open("?make-pack=campaign");
        tab.click(picks);
        tab.fill("#desk input", title);
        tab.paste(&links.join(" "));
        tab
    };
    let mut ann = having_solved(1);
    let (early, ben) = (hand_in(&mut ann, "Ann"), hand_in(&mut having_solved(2), "Ben"));
    ann.solve();
    ann.click("Next");
    let school = teacher("Level 5 > Level 6 > Done", "end", &[early, ben]);
    let mut home = teacher("Level 6 > Level 7 > Done", "[record]", &[hand_in(&mut ann, "Ann")]);
    home.import(&export(&school));
    assert!(home.feedback().contains("class"), "{}", home.feedback());
    home.import(&export(&school));
    assert_eq!(home.feedback(), "Imported. Everything in it was here already.");
    home.go("?class=");
    assert_eq!(
        (rows(&home).concat(), home.texts("tfoot td").concat()),
        ("AnnBen".into(), "2/22/20/2".into())
    );
    home.click("Remove: Ann");
    assert_eq!(rows(&home), ["Ben"]);
    let mut fresh = Tab::open("?level=1");
    fresh.import(&export(&home));
    fresh.go("?make-pack=");
    assert_eq!(fresh.attribute("#desk input", "value").unwrap(), "[record]");
    assert_eq!(fresh.texts("#order b"), ["Level 5", "Level 6", "Level 7"]);
}

#[test]
fn a_challenge_among_the_hand_ins_is_reported() {
    let mut ben = Tab::open(&pack());
    ben.solve();
    let text =
        format!("{} {}", hand_in(&mut having_solved(1), "Ann"), ben.share_as("Share", "Ben"));
    let mut teacher = Tab::open("?level=1");
    teacher.paste(&text);
    assert_eq!(
        teacher.feedback(),
        "Links read: 1. Left out, since they came from Share and not from Hand in: Ben."
    );
}

#[test]
fn a_pack_begins_with_a_level_that_was_solved_in_the_campaign_and_hands_in_its_moves() {
    let mut pupil = Tab::open("?level=1");
    pupil.solve();
    pupil.go(&pack());
    assert_eq!(pupil.text("#title"), "Level 1");
    pupil.solve();
    pupil.go(&pack());
    assert_eq!(pupil.text("#title"), "Level 2");
    let mut teacher = Tab::open("?level=1");
    teacher.paste(&hand_in(&mut pupil, "Ann"));
    assert!(!teacher.text("#desk .stack").contains('*'));
}
