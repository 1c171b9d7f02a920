//! The ladder of hints, and the lessons.

use gridlock::app::browser::Effect;
use gridlock::app::draw::{Colour, Form, Ink, Mark, Shape, Theme, lot};
use gridlock::app::geometry::{Point, Rect};
use gridlock::app::sound::{AudioOrder, Sound};
use gridlock::core::coach::Technique;
use gridlock::{Move, solve};
use rand::SeedableRng;
use rand::seq::IteratorRandom;

use crate::support::{SMALL, Tab, board};

fn caption(tab: &Tab) -> String {
    tab.text("#caption-text")
}

#[test]
fn hint_gives_the_goal_then_the_reason_then_the_move() {
    let mut tab = Tab::small();
    let plain = tab.app.scene().len();
    tab.press("h");
    assert!(
        caption(&tab).starts_with(
            "The blue truck must go all the way down. That makes room for the red car."
        )
    );
    assert!(tab.text("#announcer").contains("is to be at column 4, rows 4 to 6"));
    let with_goal = tab.app.scene().len();
    tab.press("h");
    assert_eq!(
        caption(&tab),
        "Move the orange hatchback left 2. That makes room for the blue truck. \
         Then: Blue truck down 2. That makes room for the red car."
    );
    assert_eq!(tab.texts("#hint-rows li"), ["1left 2frees", "2down 2frees"]);
    assert!(plain < with_goal && tab.board() == board(SMALL));
    tab.press("h");
    assert_eq!(tab.text("#moves"), "1");
    assert!(
        caption(&tab).starts_with("The blue truck must go all the way down."),
        "the goal stays"
    );
    tab.slide("B+2");
    assert_eq!(tab.text("#caption"), "Goal reached The blue truck is in place.");
    assert!(tab.effects.contains(&Effect::Audio(AudioOrder::Play(Sound::Goal))));
}

#[test]
fn hints_win_in_the_fewest_moves_left_from_anywhere() {
    let mut rng = rand_pcg::Pcg32::seed_from_u64(13);
    for level in (5..=200).step_by(15) {
        let mut tab = Tab::open(&format!("?level={level}"));
        tab.press("h");
        let mut last = None;
        for _ in 0..level % 7 + 1 {
            let is_fresh = |slide: &Move| last.is_none_or(|last: Move| last.label != slide.label);
            let Some(slide) = tab.board().moves().filter(is_fresh).choose(&mut rng) else { break };
            tab.slide(&slide.to_string());
            last = Some(slide);
        }
        // Going on with the vehicle last moved costs nothing.
        let free = tab
            .board()
            .moves()
            .filter(|slide| slide.label == last.unwrap().label)
            .map(|slide| tab.board().play(slide).unwrap())
            .collect::<Vec<_>>();
        let fewest =
            free.iter().chain([&tab.board()]).map(|from| solve(from).unwrap().len()).min().unwrap();
        let made: usize = tab.text("#moves").parse().unwrap();
        while !tab.board().is_solved() {
            tab.press("h");
        }
        // It is fewer still where hints take back the last moves, which cancels them.
        assert!(tab.text("#moves").parse::<usize>().unwrap() <= made + fewest, "level {level}");
    }
}

#[test]
fn quick_presses_are_all_answered_in_turn() {
    let mut tab = Tab::small();
    tab.workers_are_stalled = true;
    tab.press("h h h h h h h h");
    while tab.answer_one() {}
    assert_eq!((tab.board().is_solved(), tab.text("#moves")), (true, "3".into()));
}

#[test]
fn a_goal_stays_while_the_player_tries_things_and_says_when_it_is_dropped() {
    let mut tab = Tab::open("?level=200");
    (0..60).for_each(|_| tab.press("h"));
    while tab.text("#caption-title") != "Goal reached" {
        tab.press("h");
    }
    tab.press("h");
    let subject = |tab: &Tab| caption(tab).split(" must ").next().unwrap().to_owned();
    let (goal, mut undone) = (subject(&tab), 0);
    while subject(&tab) == goal {
        tab.press("u");
        undone += 1;
    }
    assert!(
        undone >= 3 && caption(&tab).starts_with("That goal is no longer close"),
        "{undone}: {}",
        caption(&tab)
    );
    tab.press("h");
    assert!(caption(&tab).contains(" must "));
}

#[test]
fn a_goal_that_is_not_forced_is_not_called_a_must() {
    let mut tab = Tab::open("?board=ooooooooooooAABoooooBooooooooooooooo");
    tab.press("h");
    assert!(caption(&tab).starts_with("A good plan is for the blue van to"));
}

#[test]
fn each_lesson_needs_its_technique_and_the_player_makes_the_moves() {
    for (number, technique) in (1..).zip(Technique::ALL) {
        assert!(technique.is_taught_by(&technique.exercise()), "{technique:?}");
        let mut tab = Tab::open(&format!("?lesson={number}"));
        let mut is_used = false;
        while !tab.board().is_solved() {
            let before = tab.board();
            tab.press("h h h");
            assert_eq!(tab.board(), before);

            // The marked vehicle is chosen already, so the words alone say what to press.
            let words: Vec<_> = caption(&tab)
                .rsplit("Move ")
                .next()
                .unwrap()
                .split([' ', '.', ','])
                .map(String::from)
                .collect();
            let at = words.iter().position(|word| word.parse::<u8>().is_ok()).unwrap();
            (0..words[at].parse().unwrap())
                .for_each(|_: u8| tab.press(&format!("arrow{}", words[at - 1])));
            let slide =
                before.moves().find(|&slide| before.play(slide) == Ok(tab.board())).unwrap();
            is_used |= Technique::of(&before, slide) == Some(technique);
        }
        tab.wait(1000.0);
        assert_eq!(tab.text("#moves"), solve(&technique.exercise()).unwrap().len().to_string());
        assert_eq!(tab.dialog(), Some("learnt"));
        assert!(is_used, "{technique:?} was never used");
    }
}

#[test]
fn the_coach_names_a_technique_and_offers_its_lesson_until_it_is_done() {
    let mut tab = Tab::small();
    tab.slide("C-1");
    tab.press("h h");
    assert_eq!(tab.text("#caption-title"), "A truck must go down");
    tab.click("Lesson");
    tab.slide("C-2 B+3 A+4");
    tab.wait(1000.0);
    tab.click("Back to the game");
    tab.press("h");
    assert_eq!([tab.text("#moves"), tab.text("#caption-title")], ["1", "A truck must go down"]);
    assert!(!tab.buttons().contains(&"Lesson".into()));
}

#[test]
fn the_reason_stays_until_a_slide_by_keys_has_done_its_work() {
    let mut tab = Tab::open(&format!("?board={}", Technique::TruckDown.exercise()));
    tab.press("h h ArrowLeft");
    assert!(caption(&tab).starts_with("Move the orange hatchback left 3."), "{}", caption(&tab));
    tab.press("ArrowLeft");
    assert!(caption(&tab).ends_with("Press Hint again for how."));
}

#[test]
fn a_goal_outlasts_a_reload_and_comes_back_with_undo() {
    let mut tab = Tab::small();
    tab.press("h");
    let (goal, mut tab) = (caption(&tab), tab.refreshed());
    assert_eq!(caption(&tab), goal);
    tab.slide("C-1 B+2");
    tab.press("u");
    assert_eq!(caption(&tab), goal);
    tab.press("y");
    assert_eq!(tab.text("#caption-title"), "Goal reached");
}

#[test]
fn a_lesson_leads_back_to_the_game_after_a_reload() {
    let mut tab = Tab::open("?level=16");
    tab.click("Help > Back up first");
    let mut tab = tab.refreshed();
    tab.click("Back to the game");
    assert_eq!(tab.text("#title"), "Level 16");
}

/// The forms on the stage that are outlined in a colour.
fn outlined(tab: &Tab, wanted: Colour) -> Vec<Form> {
    let (mut marks, mut forms) = (tab.app.scene(), Vec::new());
    while let Some(mark) = marks.pop() {
        match mark {
            Mark::Shape(Shape { form, ink: Ink::Line { .. }, colour, .. })
                if colour.css(Theme::Night) == wanted.css(Theme::Night) =>
            {
                forms.push(form)
            }
            Mark::Group { marks: inner, .. } => marks.extend(inner),
            _ => {}
        }
    }
    forms
}

#[test]
fn what_a_hint_draws_is_what_the_hints_then_play() {
    for level in (4..200).step_by(13) {
        let mut tab = Tab::open(&format!("?level={level}"));
        let start = tab.board();
        tab.press("h h");
        let (white, gold) = (outlined(&tab, Colour::WHITE), outlined(&tab, Colour::YELLOW));
        let (mut travels, mut places) = (Vec::new(), Vec::new());
        while travels.len() < 12 && !tab.board().is_solved() {
            let before = tab.board();
            tab.press("h");
            let pairs = before.vehicles().iter().zip(tab.board().vehicles().to_vec());
            for (&from, to) in pairs.filter(|(from, to)| *from != to) {
                travels.push((lot::area(from).centre(), lot::area(to).centre()));
                places.push(lot::area(to));
            }
        }
        let follows = |arrow: &Form, &(from, to): &(Point, Point)| match arrow {
            Form::Lines(runs) => {
                let (drawn, made) = (runs[0][1] - runs[0][0], to - from);
                runs[0][0] == from && drawn.dot(made) > 0.999 * drawn.length() * made.length()
            }
            _ => false,
        };
        let surrounds = |form: &Form, place: &Rect| matches!(form, Form::Box(it, _) if it.centre() == place.centre() && (it.width - place.width).abs() < 20.0);
        assert!(white.iter().any(|it| follows(it, &travels[0])), "{start}");
        assert!(white.iter().any(|it| surrounds(it, &places[0])), "{start}");
        assert!(!gold.is_empty());
        for form in &gold {
            let is_true = travels.iter().any(|it| follows(form, it))
                || places.iter().any(|it| surrounds(form, it));
            assert!(is_true, "{start}: {form:?}");
        }
    }
}

#[test]
fn on_bus_jams_first_level_the_hand_never_shows_a_drag() {
    let mut tab = Tab::open("?bus=1");
    while tab.dialog().is_none() {
        tab.wait(8500.0);
        assert_eq!(outlined(&tab, Colour::YELLOW), []);
        tab.press("h h");
    }
    // A drag's arrow is gold, and so unlike any bus's own.
    tab.go("?bus=3");
    while !caption(&tab).contains("Drag") {
        tab.press("h");
    }
    assert!(outlined(&tab, Colour::YELLOW).iter().any(|it| matches!(it, Form::Lines(_))));
}
