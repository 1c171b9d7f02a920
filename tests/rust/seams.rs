//! Plays across modes, retries, reloads, imports and dates, and holds every screen to a plain model.

use std::collections::{BTreeMap, BTreeSet};

use gridlock::core::date::Date;
use gridlock::core::levels::campaign;
use gridlock::core::puzzle_id::PuzzleId;
use proptest::prelude::*;

use crate::saves::store;
use crate::support::{Disk, SMALL, Setup, Tab, board, seeded};

#[derive(Clone, Copy, Debug)]
enum Step {
    /// An index into `doors`.
    Open(usize),
    Wander,
    Hint,
    Solve,
    /// Retry, or Start clean.
    Again,
    Skip,
    Reload,
    Restart,
    NextDay,
    Backup,
    ImportBackup,
    /// Another device solves what is behind a door, with a hint or without.
    Import(usize, bool),
}

fn steps() -> impl Strategy<Value = Step> {
    use Step::*;
    prop_oneof![
        4 => (0..9usize).prop_map(Open),
        4 => Just(Solve),
        10 => prop::sample::select(&[Wander, Wander, Hint, Hint, Again, Again, Skip, Reload, Restart, NextDay, Backup, ImportBackup]),
        1 => (0..8usize, any::<bool>()).prop_map(|(door, hint)| Import(door, hint)),
    ]
}

fn level(number: u32) -> PuzzleId {
    campaign::LEVELS.id(number).unwrap()
}

/// Several lead to one puzzle. Training's is the last.
fn doors(today: Date) -> [String; 9] {
    let (pack, yesterday) = (
        format!("?pack={}-{}", level(2), PuzzleId::board(&board(SMALL))),
        today.plus_days(-1).unwrap(),
    );
    [
        "?level=1".into(),
        "?level=2".into(),
        format!("{pack}&number=1"),
        format!("{pack}&number=2"),
        format!("?board={SMALL}"),
        "?endless=1".into(),
        format!("?daily={today}&tier=mini"),
        format!("?daily={yesterday}&tier=mini"),
        "?training=".into(),
    ]
}

#[derive(Clone, Copy, Default)]
struct Best {
    stars: u8,
    solid: u8,
    moves: Option<u32>,
}

#[derive(Default)]
struct Model {
    solved: BTreeMap<PuzzleId, Best>,
    /// Each with whether it has had help. That is not modelled for one that an old backup brought.
    unfinished: BTreeMap<PuzzleId, Option<bool>>,
    days: BTreeSet<Date>,
    /// An export, and the games in it that have not ended since.
    backup: (String, BTreeSet<PuzzleId>),
}

impl Model {
    fn end(&mut self, id: &PuzzleId) {
        self.unfinished.remove(id);
        self.backup.1.remove(id);
    }

    fn win(&mut self, tab: &mut Tab, id: &PuzzleId, is_helped: Option<bool>) {
        tab.solve();
        let [moves, par] = ["#moves", "#par"].map(|it| tab.text(it).parse::<u32>().unwrap());
        let stars = 1 + u8::from(10 * moves < 13 * par + 10) + u8::from(moves == par);
        let is_helped = is_helped.unwrap_or(tab.shows("#win-helped"));
        assert_eq!((tab.stars(), tab.shows("#win-helped")), (stars, is_helped));
        let best = self.solved.entry(id.clone()).or_default();
        best.stars = best.stars.max(stars);
        if !is_helped {
            (best.solid, best.moves) =
                (best.solid.max(stars), Some(best.moves.map_or(moves, |it| it.min(moves))));
        }
        self.end(id);
    }

    fn streak(&self, today: Date) -> usize {
        let last = if self.days.contains(&today) { 0 } else { 1 };
        (last..).take_while(|&ago| self.days.contains(&today.plus_days(-ago).unwrap())).count()
    }
}

/// Which puzzle has just been opened, going by the address alone.
fn puzzle(tab: &Tab) -> PuzzleId {
    let route = tab.route();
    match route[1..].split(['=', '&']).collect::<Vec<_>>()[..] {
        ["level", number] => level(number.parse().unwrap()),
        ["pack", boards, _, number] => {
            boards.split('-').nth(number.parse::<usize>().unwrap() - 1).unwrap().parse().unwrap()
        }
        ["board", line] => line.parse().unwrap(),
        ["daily", date, ..] => PuzzleId::named("mini", date),
        ["training", _] => PuzzleId::board(&store(&tab.disk).open_deal().unwrap().board),
        [kind, name] => PuzzleId::named(kind, name),
        _ => panic!("{route}"),
    }
}

fn play(steps: Vec<Step>) -> (Tab, Model) {
    let (mut tab, mut model) = (Tab::open("?level=1"), Model::default());
    let (mut id, mut seen_on_its_day, mut begun_on_its_day) =
        (puzzle(&tab), false, BTreeSet::new());
    for step in steps {
        let (today, is_won) = (tab.moment.today, tab.dialog() == Some("win"));
        let mut has_left = false;
        seen_on_its_day |= mini_date(&id) == Some(today);
        match step {
            Step::Open(door) => (has_left, _) = (true, tab.go(&doors(today)[door])),
            Step::Wander | Step::Hint if !is_won => {
                let is_hint = matches!(step, Step::Hint);
                let slide = tab
                    .board()
                    .moves()
                    .find(|&it| !tab.board().play(it).unwrap().is_solved())
                    .unwrap();
                let before = tab.board();
                if is_hint {
                    tab.press("h")
                } else {
                    tab.slide(&slide.to_string())
                }
                if tab.board().is_solved() && before != tab.board() {
                    tab.press("u");
                }
                let help = model.unfinished.entry(id.clone()).or_insert(Some(false));
                *help = if is_hint { Some(true) } else { *help };
            }
            Step::Solve if !is_won => {
                let help = model.unfinished.get(&id).copied();
                model.win(&mut tab, &id, help.unwrap_or(Some(false)));
            }
            Step::Again if is_won => tab.click("Retry"),
            Step::Again if tab.buttons().contains(&"Start clean".into()) => {
                tab.click("Start clean");
                model.unfinished.remove(&id);
            }
            Step::Skip if !is_won && tab.route() == "?training=" => {
                tab.click("Skip");
                model.end(&id);
                has_left = true;
            }
            Step::Reload
                if tab.route() != "?training="
                    || tab.board()
                        == store(&tab.disk).open_deal().map_or(board(SMALL), |it| it.board) =>
            {
                tab = tab.refreshed();
                seen_on_its_day = false;
                assert_eq!(tab.dialog() == Some("win"), is_won);
            }
            Step::Restart => {
                (has_left, tab) =
                    (true, Setup { disk: tab.disk, today, ..Setup::default() }.open(""))
            }
            Step::NextDay => tab.moment.today = today.plus_days(1).unwrap(),
            Step::Backup => {
                model.backup =
                    (store(&tab.disk).export(), model.unfinished.keys().cloned().collect())
            }
            Step::ImportBackup if !model.backup.0.is_empty() => {
                tab.import(&model.backup.0);
                model.unfinished.extend(model.backup.1.iter().map(|id| (id.clone(), None)));
                (has_left, _) = (true, tab.go(&tab.route()));
            }
            Step::Import(door, hint) => {
                let mut other = Setup { disk: Disk::default(), today, ..Setup::default() }
                    .open(&doors(today)[door]);
                let won = puzzle(&other);
                if hint {
                    other.press("h");
                }
                model.win(&mut other, &won, Some(hint));
                begun_on_its_day.extend(mini_date(&won).filter(|&date| date == today));
                tab.import(&store(&other.disk).export());
                has_left = true;
                tab.click("Close");
            }
            _ => {}
        }
        let was_played = matches!(step, Step::Wander | Step::Hint | Step::Solve) && !is_won;
        if seen_on_its_day && was_played {
            begun_on_its_day.extend(mini_date(&id));
        }
        if has_left {
            (id, seen_on_its_day) = (puzzle(&tab), false);
        }
        model.days.extend(
            begun_on_its_day
                .iter()
                .filter(|&date| model.solved.contains_key(&PuzzleId::named("mini", date))),
        );
    }
    (tab, model)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_screen_agrees_with_what_was_played(steps in prop::collection::vec(steps(), 1..45)) {
        let (mut tab, model) = play(steps);
        let (today, best) = (tab.moment.today, |id: &PuzzleId| model.solved.get(id).copied().unwrap_or_default());
        let restarted = Setup { disk: tab.disk.clone(), today, ..Setup::default() }.open("");
        tab.go("?level=200");
        for mut tab in [tab, restarted] {
            for door in &doors(today)[..8] {
                tab.go(door);
                prop_assert_eq!(tab.text("#best").parse().ok(), best(&puzzle(&tab)).moves, "{}", door);
            }
            tab.go("?level=200");
            tab.click("Levels");
            for number in 1..=3 {
                let tile = format!("section:first-child .tile:nth-of-type({number})");
                let drawn = ["data-earned", "data-solid"].map(|name| tab.attribute(&tile, name).unwrap().parse::<u8>().unwrap());
                prop_assert_eq!(drawn, [best(&level(number)).stars, best(&level(number)).solid]);
            }
            tab.click("Garage");
            let stars = format!("You have {} star", model.solved.values().map(|it| u32::from(it.stars)).sum::<u32>());
            prop_assert!(tab.text("#garage .muted").starts_with(&stars), "{}", stars);
            tab.click("Close > Menu > Statistics");
            let total = |column: u8| -> usize {
                tab.texts(&format!("tbody td:nth-of-type({column})")).iter().map(|cell| cell.split([' ', '/']).next().unwrap().parse::<usize>().unwrap()).sum()
            };
            prop_assert_eq!([total(1), total(2)], [model.solved.len(), model.solved.values().filter(|it| it.solid == 3).count()]);
            let streak = format!("Streak: {} day", model.streak(today));
            prop_assert!(tab.texts("#streak").first().map_or(model.streak(today) == 0, |it| it.contains(&streak)), "{}", streak);
            tab.click("Close > Menu > More");
            if tab.buttons().iter().any(|it| it.starts_with("Unfinished games")) { tab.click("Unfinished games"); }
            prop_assert_eq!(tab.texts("#unfinished .row").len(), model.unfinished.len());
        }
    }
}

#[test]
fn playing_an_old_level_again_leaves_continue_at_the_first_new_one() {
    let mut tab = Tab::open("?level=1");
    for level in [1, 2, 3, 1] {
        tab.go(&format!("?level={level}"));
        tab.solve();
    }
    assert_eq!(Tab::on(&tab.disk, "").text("#title"), "Level 4");
    tab.click("Close > Menu");
    assert!(tab.text("#continue small").starts_with("Level 4"));
    tab.click("Close > Result > Next");
    assert_eq!(tab.text("#title"), "Level 2");
}

fn mini_date(id: &PuzzleId) -> Option<Date> {
    id.name_in("mini")?.parse().ok()
}
