//! The maze, and the three searches.

use gridlock::core::geometry::Direction;
use gridlock::core::maze::{GOAL, Maze, ROOMS, START, Walk};
use gridlock::core::search::{Backtracker, Heuristics, Outcome};
use gridlock::{Cluster, solve};
use proptest::prelude::*;

use crate::command::run;
use crate::support::{SMALL, Tab, UNSOLVABLE, board, boards, seeded};

fn passages(maze: &Maze, room: usize) -> Vec<usize> {
    Direction::ALL.into_iter().filter_map(|direction| maze.through(room, direction)).collect()
}

#[test]
fn every_maze_is_a_spanning_tree_that_both_searches_solve() {
    for seed in 0..200 {
        let mut maze = Maze::new(seed);
        assert!((0..ROOMS).all(|room| passages(&maze, room).is_empty()));
        while let Some(cursor) = maze.cursor() {
            let carved = maze.carved().count();
            maze.carve();
            assert!(maze.carved().count() <= carved + 1);
            assert!(maze.cursor().is_none_or(|next| passages(&maze, cursor).contains(&next)));
        }
        let mut reached = vec![START];
        for index in 0..ROOMS {
            let fresh: Vec<_> = passages(&maze, reached[index])
                .into_iter()
                .filter(|room| !reached.contains(room))
                .collect();
            reached.extend(fresh);
        }
        assert_eq!(
            (reached.len(), (0..ROOMS).map(|room| passages(&maze, room).len()).sum::<usize>()),
            (375, 2 * 374)
        );

        let [even, guided] = [false, true].map(|is_a_star| {
            let mut walk = Walk::new(is_a_star);
            (0..ROOMS).for_each(|_| walk.step(&maze));
            walk
        });
        let path = even.path();
        assert_eq!((path[0], path[path.len() - 1], &guided.path()), (GOAL, START, &path));
        assert!(path.windows(2).all(|pair| passages(&maze, pair[0]).contains(&pair[1])));
        assert!(guided.explored().len() <= even.explored().len());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn backtracking_agrees_with_breadth_first_and_replays(start in boards(), rules: [bool; 3]) {
        let [red_right, others_left, clear_exit_row] = rules;
        let mut search = Backtracker::new(&start, Heuristics { red_right, others_left, clear_exit_row });
        match std::iter::repeat_with(|| search.advance(97)).flatten().next().unwrap() {
            Outcome::Solved(moves) => {
                prop_assert!(moves.iter().try_fold(start, |board, &slide| board.play(slide)).unwrap().is_solved());
                prop_assert!((solve(&start).unwrap().len()..=search.counts().deepest).contains(&moves.len()));
            }
            Outcome::Unsolvable => {
                prop_assert_eq!((solve(&start), search.counts().explored), (None, Cluster::of(&start).positions()));
            }
        }
    }
}

#[test]
fn each_heuristic_picks_its_move() {
    let start = board("ooooooooooBoAAooBoooooBooooooooCCooo");
    let first = |red_right, others_left, clear_exit_row| {
        let mut search =
            Backtracker::new(&start, Heuristics { red_right, others_left, clear_exit_row });
        search.advance(1);
        start.moves().find(|&slide| start.play(slide) == Ok(search.board())).unwrap().to_string()
    };
    assert_eq!(
        [
            first(true, true, true),
            first(false, true, true),
            first(false, false, true),
            first(false, false, false)
        ],
        ["A+2", "C-1", "B+2", "A+1"]
    );
}

#[test]
fn the_page_and_the_command_run_the_same_searches() {
    for line in [SMALL, UNSOLVABLE, "BBoCoooDoCEEoDAAFGHoIIFGHoJKKoLLJooo"] {
        let mut tab = Tab::open(&format!("?lab={line}"));
        tab.click("Skip");
        while tab.is_enabled("#lab-end") {
            tab.wait(16.0);
        }
        assert_eq!(tab.texts("#race-rows td").len(), 9);
        for (method, row) in
            ["bfs", "backtrack", "heuristic"].iter().zip(tab.texts("#race-rows td").chunks(3))
        {
            let json: serde_json::Value =
                serde_json::from_str(&run(&format!("solve - --json --method {method}"), line).1)
                    .unwrap();
            let expected = ["explored", "deepest", "length"]
                .map(|name| json[name].to_string().replace("null", "none"));
            assert_eq!(row.iter().map(|cell| cell.replace(',', "")).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn the_carving_can_be_watched_again() {
    let mut tab = Tab::open("?maze=7");
    tab.click("Step > Step > Step > Replay");
    assert_eq!(tab.text("#maze-carved"), "1");
    tab.click("Skip");
    tab.finish_frames();
    assert_eq!(tab.text("#maze-carved"), "375");
    tab.click("Carve again");
    assert_eq!(tab.text("#maze-carved"), "1");
}

#[test]
fn the_lab_keeps_its_board_and_its_way_back_to_a_draft() {
    let mut tab = Tab::open(&format!("?edit={SMALL}"));
    tab.click("Play > Help > How it works > Solvers on > Solvers > Watch the solvers");
    assert_eq!((tab.dialog(), tab.board()), (None, board(SMALL)));
    tab.click("Solvers > Watch a maze > Maze > Watch the solvers");
    assert_eq!(tab.board(), board(SMALL));
    tab.click("Back > Back to the editor");
    assert_eq!((tab.text("#title"), tab.board()), ("Editor".into(), board(SMALL)));
}
