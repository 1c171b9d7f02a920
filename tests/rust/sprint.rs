//! Sprint, as a player meets it.

use gridlock::app::browser::Event;
use gridlock::app::sound::Sound;

use crate::challenges::link_in;
use crate::command::run;
use crate::support::{Disk, Tab};

impl Tab {
    /// Solves the board in hand at par, a second after the last.
    fn clear(&mut self) {
        self.wait(1000.0);
        for slide in gridlock::solve(&self.board()).unwrap() {
            self.slide(&slide.to_string());
        }
    }

    /// Spends so many moves, and ends where it began.
    fn dither(&mut self, moves: usize) {
        self.wait(1000.0);
        for _ in 0..moves {
            let slide = self.board().moves().find(|it| it.vehicle() != 'A').unwrap();
            self.slide(&slide.to_string());
            self.press("u");
        }
    }

    fn run_out(&mut self) {
        self.wait(900_000.0);
        self.wait(1000.0);
    }
}

#[test]
fn a_seed_gives_the_boards_that_the_command_prints_and_they_rise_from_par_2() {
    let (status, text, _) = run("show sprint 2026-12-25", "");
    let lines: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
    let pars: Vec<usize> = lines.iter().map(|line| line[0].parse().unwrap()).collect();
    assert!(status == 0 && pars.len() == 40 && pars[0] == 2 && pars.is_sorted());
    assert_eq!(
        lines[0][1], "BBCCDoEEooDFoooAAFGGoHIIJJJHoKoooHoK",
        "a published seed keeps its boards"
    );
    let mut tab = Tab::open("?sprint=");
    assert_eq!(tab.route(), "?sprint=20261225");
    for (line, par) in lines.iter().zip(pars) {
        assert_eq!(
            (tab.board().to_string(), gridlock::solve(&tab.board()).unwrap().len()),
            (line[1].into(), par)
        );
        tab.clear();
    }
    assert_eq!(run("show sprint soon", "").0, 2);
    assert!(Tab::open("?sprint=soon").text("dialog").contains("There is no Sprint “soon”"));
}

#[test]
fn the_clock_waits_for_a_move_and_a_run_at_par_wins_seconds_back_while_skip_costs_ten() {
    let mut tab = Tab::open("?sprint=5");
    tab.wait(60_000.0);
    assert!(
        tab.text("#time") == "3:00" && !tab.buttons().iter().any(|name| name.starts_with("Hint"))
    );
    let mut times = Vec::new();
    for _ in 0..5 {
        tab.clear();
        times.push(tab.text("#time"));
    }
    assert_eq!(times, ["3:03", "3:08", "3:16", "3:27", "3:38"]);
    tab.dither(1);
    tab.clear();
    assert_eq!(
        (tab.text("#time"), tab.dialog()),
        ("3:36".into(), None),
        "an undone move breaks the run"
    );
    tab.wait(1000.0);
    tab.click("Skip");
    tab.clear();
    assert_eq!((tab.text("#time"), tab.text("#cleared")), ("3:27".into(), "7".into()));
}

#[test]
fn what_was_meant_for_one_board_does_not_move_the_next() {
    let mut tab = Tab::open("?sprint=5");
    tab.slide(&gridlock::solve(&tab.board()).unwrap()[0].to_string());
    tab.focus("[data-vehicle=A]");
    tab.hold("ArrowRight", 60);
    assert_eq!((tab.text("#cleared"), tab.text("#moves")), ("1".into(), "0".into()));
    tab.clear();
    let slide = gridlock::solve(&tab.board()).unwrap()[0].to_string();
    tab.slide(&slide);
    assert_eq!(tab.text("#moves"), "0");
    tab.wait(200.0);
    tab.slide(&slide);
    assert_eq!(tab.text("#moves"), "1");
}

#[test]
fn pausing_or_leaving_hides_the_board_and_stops_the_clock_and_a_reload_resumes() {
    let mut tab = Tab::open("?sprint=5");
    tab.clear();
    tab.wait(1000.0);
    tab.slide(&tab.board().moves().next().unwrap().to_string());
    let (board, time) = (tab.board(), tab.text("#time"));
    let ways: [fn(Tab) -> Tab; 4] = [
        |mut tab| (tab.click("Pause"), tab).1,
        |mut tab| (tab.click("Menu > Close"), tab).1,
        |mut tab| (tab.send(Event::Visible(false)), tab.reloaded()).1,
        |mut tab| (tab.go("?level=3"), tab.click("Menu > Sprint"), tab).2,
    ];
    for leave in ways {
        tab = leave(tab);
        tab.wait(400_000.0);
        assert!(!tab.shows("[data-vehicle], [data-board]") && tab.app.scene().len() == 2);
        tab.click("Continue");
        assert_eq!((tab.board(), tab.text("#time")), (board, time.clone()));
    }
}

#[test]
fn the_last_ten_seconds_tick_and_the_end_leads_to_each_board_and_back() {
    let mut tab = Tab::open("?sprint=5");
    let first = tab.board();
    tab.clear();
    tab.wait(172_500.0);
    tab.take_sounds();
    for _ in 0..23 {
        tab.wait(500.0);
    }
    assert_eq!(tab.take_sounds().iter().filter(|it| matches!(it, Sound::Own(_))).count(), 10);
    assert_eq!((tab.text("#score"), tab.text(".badges")), ("1 board".into(), "New best".into()));
    tab.click("Board 1, cleared: 2 moves, par 2");
    assert_eq!(tab.board(), first);
    tab.solve();
    tab.click("Back");
    assert_eq!(tab.text("#score"), "1 board");
    tab.click("Again");
    assert!(tab.board() != first && tab.text("#time") == "3:00");
}

#[test]
fn with_the_clock_off_each_move_over_par_spends_one_until_the_purse_is_empty() {
    let mut tab = Tab::open("?sprint=5&clock=off");
    tab.dither(3);
    tab.clear();
    tab.wait(900_000.0);
    assert_eq!(tab.text("#purse"), "17");
    tab.click("Skip");
    tab.dither(4 + 11);
    assert_eq!((tab.text("#purse"), tab.dialog()), ("1".into(), None));
    tab.dither(1);
    tab.wait(1000.0);
    assert_eq!(tab.text("#sprint-end h2"), "No spare moves left!");
}

#[test]
fn todays_first_try_is_the_one_shared_and_the_best_travels_with_an_export() {
    let mut tab = Tab::open("?sprint=");
    for boards in [2, 3] {
        tab.go("?sprint=");
        (0..boards).for_each(|_| tab.clear());
        tab.run_out();
    }
    let text = tab.share_as("Share first try", "Ann");
    assert!(text.contains("2 boards, 5 moves, against the clock\n🟩🟩\n"), "{text}");
    tab.click("Menu");
    assert_eq!(tab.text("[data-card=bolt] small"), "Today 2 · best 3");
    tab.click("Settings > Export or import");
    let code = tab.share_as("Copy", "");
    let mut other = Tab::on(&Disk::default(), "?level=1");
    other.import(&code);
    let mut other = Tab::on(&other.disk, "?sprint=9");
    other.clear();
    other.run_out();
    assert_eq!(other.text(".badges"), "Best 3");
}

#[test]
fn a_strong_run_fits_in_a_link_and_is_raced() {
    let mut ann = Tab::open("?sprint=5");
    for _ in 0..25 {
        ann.dither(2);
        ann.clear();
    }
    ann.run_out();
    let text = ann.share_as("Share", "Ann");
    assert!(text.lines().last().unwrap().len() < 1000 && !text.contains("only the totals"));
    let mut bo = Tab::open(link_in(&text));
    assert_eq!(bo.text("#rival p"), "Ann 25 boards");
    bo.clear();
    bo.wait(8000.0);
    assert_eq!(bo.attribute("#track", "style").unwrap(), "--at:16");
    bo.run_out();
    assert_eq!(bo.text("#verdict-reason"), "By more boards. You 0 – 1 Ann");
    assert_eq!(bo.refreshed().text("#verdict-reason b"), "You 0 – 1 Ann");
}

#[test]
fn importing_a_run_that_has_since_been_finished_does_not_reopen_it() {
    let mut tab = Tab::open("?sprint=5&clock=off");
    tab.click("Skip");
    let paused = crate::saves::store(&tab.disk).export();
    let mut elsewhere = Tab::open("?level=1");
    tab.wait(1000.0);
    tab.press("n n n");
    tab.go("?level=1");
    for (tab, is_resumed) in [(&mut elsewhere, true), (&mut tab, false)] {
        tab.import(&paused);
        tab.go("?sprint=5&clock=off");
        assert_eq!(tab.shows("#resume"), is_resumed);
    }
}
