//! Playing with a screen reader.

use gridlock::app::browser::Event;
use gridlock::app::input::KeyPress;

use gridlock::app::browser::Effect;

use crate::support::Tab;

const TRUCK: &str = "Blue truck, column 4, rows 2 to 4.";
const HATCHBACK: &str = "Orange hatchback, row 6, columns 3 to 4.";

#[test]
fn keys_and_buttons_read_the_same_lines_and_ways() {
    let mut tab = Tab::small();
    tab.focus("[data-vehicle=B]");
    for (key, button, said) in [
        (
            "3",
            "Read row 3",
            format!(
                "Row 3, from the left: Red car, row 3, columns 1 to 2. 1 empty. {TRUCK} 2 empty."
            ),
        ),
        (
            "^4",
            "Read column 4",
            format!("Column 4, from the top: 1 empty. {TRUCK} 1 empty. {HATCHBACK}"),
        ),
        ("e", "Read the way", format!("From the red car to the exit: 1 empty. {TRUCK} 2 empty.")),
        (
            "i",
            "Read how far",
            format!(
                "{TRUCK} Up, 1 cell free. Then: the kerb. Down, 1 cell free. Then: {HATCHBACK}"
            ),
        ),
    ] {
        tab.press(key);
        assert_eq!(tab.text("#announcer"), said);
        tab.press("1");
        tab.click(button);
        assert_eq!(tab.text("#announcer"), said);
    }
    // On AZERTY that key types a quotation mark.
    tab.send(Event::Key(KeyPress {
        key: "\"".into(),
        code: "Digit3".into(),
        ..KeyPress::default()
    }));
    assert!(tab.text("#announcer").starts_with("Row 3"));
}

#[test]
fn undo_and_redo_say_what_moved_and_where_to() {
    let mut tab = Tab::small();
    tab.slide("B-1");
    tab.press("u");
    assert!(tab.text("#announcer").contains("Blue truck down 1, now at column 4, rows 2 to 4."));
    tab.press("y");
    assert!(tab.text("#announcer").contains("Blue truck up 1, now at column 4, rows 1 to 3."));
    tab.go("?bus=1");
    tab.press("h h u");
    assert!(tab.text("#announcer").contains(" bus ") && tab.text("#announcer").contains("column"));
}

#[test]
fn a_street_says_its_rule_and_the_focus_passes_on_when_the_ambulance_leaves() {
    let mut tab = Tab::open("?street=1");
    assert!(tab.text("#announcer").ends_with(&tab.text("#caption-text")));
    let ambulance = tab.attribute("[aria-label^=Ambulance][data-vehicle]", "data-vehicle").unwrap();
    while tab.shows(&format!("[data-vehicle={ambulance}]")) {
        tab.focus(&format!("[data-vehicle={ambulance}]"));
        tab.effects.clear();
        tab.press("h");
    }
    let is_on_red =
        |it: &Effect| matches!(it, Effect::Focus(on) if on.ends_with(r#"[data-value="A"]"#));
    assert!(tab.effects.iter().any(is_on_red));
}

#[test]
fn help_unfolds_the_keys_for_someone_who_uses_them() {
    let mut tab = Tab::small();
    tab.click("Help");
    assert!(tab.shows("details .keys") && !tab.shows("details[open]"));
    tab.click("Close");
    tab.press("?");
    assert!(tab.shows("details[open] .keys"));
}

#[test]
fn the_keys_that_read_the_lot_are_named_only_where_they_work() {
    for (query, works) in
        [("?level=1", true), ("?sprint=5", true), ("?class=", false), ("?edit=", false)]
    {
        assert_eq!(Tab::open(query).text("#stage-help").contains("E reads"), works, "{query}");
    }
}

#[test]
fn the_ambulances_column_ends_at_its_gate() {
    let mut tab = Tab::open("?street=1");
    let mut has_gate = |column| {
        tab.send(Event::Action("BoardAction.ReadColumn".into(), format!("{column}").into()));
        tab.text("#announcer").contains("gate")
    };
    assert_eq!((1..=6).filter(|&column| has_gate(column)).count(), 1);
}
