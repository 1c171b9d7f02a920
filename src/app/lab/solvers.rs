//! The solvers page: three searches take the same steps on one board, and one of them is on show.

use super::describe_methods;
use super::map::{self, Layers, Trace};
use super::transport::Transport;
use crate::app::context::Context;
use crate::app::draw::motion::Millis;
use crate::app::draw::world::World;
use crate::app::draw::{Mark, lot};
use crate::app::geometry::{Frame, Point, Rect};
use crate::app::input::gesture::Gesture;
use crate::app::input::keys::Key;
use crate::app::mode::{Mode, Stage};
use crate::app::page::Page;
use crate::app::traffic::Traffic;
use crate::app::words::{self, count};
use crate::core::board::Board;
use crate::core::search::{Backtracker, Counts, Heuristics, Outcome, Solver};
use crate::core::vehicle::Move;

const METHODS: [&str; 3] = ["Breadth-first", "Backtrack", "Heuristic"];

struct Race {
    breadth_first: Solver,
    backtrackers: [(Backtracker, Trace); 2],
    outcomes: [Option<Outcome>; 3],
}

pub struct Solvers {
    start: Board,
    rules: [bool; 3],
    race: Race,
    method: usize,
    /// The position chosen on the breadth-first map, by its index.
    chosen: Option<usize>,
    /// While a solution is played back: how many moves have been made, and where they led.
    playback: Option<(usize, Board)>,
    pressed_at: Point,
    traffic: Traffic,
    transport: Transport,
}

impl Race {
    fn new(board: &Board, [red_right, others_left, clear_exit_row]: [bool; 3]) -> Self {
        let rules = [Heuristics::default(), Heuristics { red_right, others_left, clear_exit_row }];
        let backtrackers = rules.map(|rules| (Backtracker::new(board, rules), Trace::default()));
        Self { breadth_first: Solver::new(board), backtrackers, outcomes: [None, None, None] }
    }

    fn advance(&mut self, steps: usize) {
        let [first, others @ ..] = &mut self.outcomes;
        if first.is_none() {
            *first = self.breadth_first.advance(steps);
        }
        for (outcome, (search, trace)) in others.iter_mut().zip(&mut self.backtrackers) {
            for _ in 0..steps {
                if outcome.is_none() {
                    *outcome = search.advance(1);
                    trace.record(search.depth());
                }
            }
        }
    }

    fn counts(&self, method: usize) -> Counts {
        method
            .checked_sub(1)
            .map_or(self.breadth_first.counts(), |other| self.backtrackers[other].0.counts())
    }

    fn solution(&self, method: usize) -> Option<&[Move]> {
        if let Some(Outcome::Solved(moves)) = &self.outcomes[method] { Some(moves) } else { None }
    }

    fn is_over(&self) -> bool {
        self.outcomes.iter().all(Option::is_some)
    }
}

impl Solvers {
    pub fn open(start: Board, cx: &Context) -> Self {
        Self {
            start,
            rules: [true; 3],
            race: Race::new(&start, [true; 3]),
            method: 0,
            chosen: None,
            playback: None,
            pressed_at: Point::default(),
            traffic: Traffic::new(&start, start, World::nth(0)),
            transport: Transport::new(2.0, cx),
        }
    }

    fn backtracker(&self) -> Option<&(Backtracker, Trace)> {
        self.race.backtrackers.get(self.method.checked_sub(1)?)
    }

    /// The breadth-first position on show: the one chosen, or else the one last explored.
    fn index(&self) -> usize {
        self.chosen.unwrap_or(self.race.counts(0).explored.saturating_sub(1))
    }

    fn shown(&self) -> Board {
        let explored = self.race.breadth_first.board_at(self.index()).unwrap_or(self.start);
        let last_move =
            self.race.solution(0).and_then(<[_]>::last).filter(|_| self.chosen.is_none());
        match (self.playback, self.backtracker()) {
            (Some((_, board)), _) => board,
            (_, Some((search, _))) => search.board(),
            // The search stops one move short, as soon as it sees that the way is clear.
            _ => last_move.and_then(|&slide| explored.play(slide).ok()).unwrap_or(explored),
        }
    }

    fn layers(&self, cx: &Context) -> Layers {
        Layers::new(self.race.breadth_first.layers(), map::area(cx.screen.stage))
    }

    fn is_over(&self) -> bool {
        let length = self.race.solution(self.method).map(<[_]>::len);
        self.playback.map_or(self.race.is_over(), |(made, _)| Some(made) == length)
    }

    fn choose(&mut self, index: usize, cx: &mut Context) {
        if self.method == 0 {
            (self.chosen, self.playback) = (Some(index), None);
            self.transport.pause();
            cx.announce(self.caption(cx));
        }
    }

    fn caption(&self, cx: &Context) -> String {
        let solution = self.race.solution(self.method);
        match (self.playback, &self.race.outcomes[self.method], self.backtracker()) {
            (Some((made, _)), ..) => {
                format!("Playing back move {made} of {}.", solution.map_or(0, <[_]>::len))
            }
            (_, outcome, None) if outcome.is_none() || self.chosen.is_some() => {
                let away = count(self.layers(cx).layer_of(self.index()), "move");
                format!("Position {} lies {away} from the start.", self.index() + 1)
            }
            (_, Some(Outcome::Solved(moves)), other) => {
                let remark = if other.is_none() {
                    "Nothing shorter exists"
                } else {
                    "It is the first that it met"
                };
                format!("Found a way out in {}. {remark}.", count(moves.len(), "move"))
            }
            (_, None, Some((search, _))) => {
                let doing = if search.has_gone_back() {
                    "Dead end: taking a move back"
                } else {
                    "Trying a move"
                };
                format!("{doing}, {} deep.", count(search.depth(), "move"))
            }
            _ => "Every position has been tried: this board is unsolvable.".into(),
        }
    }
}

impl Mode for Solvers {
    fn name(&self) -> &'static str {
        "lab"
    }

    fn stage(&self, cx: &Context) -> Stage {
        let corners = lot::EXTENT
            .corners()
            .into_iter()
            .chain(map::area(cx.screen.stage).grown(30.0).corners());
        Stage { world: self.traffic.world(), extent: Rect::around(corners), road: None }
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        let mut marks = self.traffic.ground();
        let vehicles = self.traffic.board().vehicles().iter();
        marks.extend(vehicles.map(|&vehicle| {
            self.traffic.vehicle(vehicle, self.traffic.offset(vehicle.label(), cx))
        }));
        marks.push(lot::barrier(f32::from(self.traffic.board().is_solved())));
        marks.extend(match self.backtracker() {
            Some((_, trace)) => trace.draw(map::area(cx.screen.stage)),
            None => self.layers(cx).draw(
                self.race.counts(0).explored,
                &self.race.breadth_first.path(),
                self.index(),
            ),
        });
        marks
    }

    fn describe(&self, page: &mut Page, _: Frame, cx: &Context) {
        let row = |(method, name): (usize, &&str)| {
            let Counts { explored, deepest } = self.race.counts(method);
            let length = match &self.race.outcomes[method] {
                Some(Outcome::Solved(moves)) => words::grouped(moves.len() as u32),
                Some(Outcome::Unsolvable) => "none".into(),
                None => "…".into(),
            };
            Page::item(|row| {
                row.flag("", "aria-current", method == self.method)
                    .text("th", name)
                    .text(":nth-child(2)", &words::grouped(explored as u32))
                    .text(":nth-child(3)", &words::grouped(deepest as u32))
                    .text(":nth-child(4)", &length)
            })
        };
        let par = self.race.solution(0).map(|moves| moves.len() as u32);
        page.items("#race-rows", METHODS.iter().enumerate().map(row))
            .text("#race-par", &format_args!("Par {}", words::or_none(par)))
            .text("#caption-text", &self.caption(cx))
            .attribute("#board", "data-board", self.traffic.board())
            .label("#board", "The board as the search sees it, and a map of the search")
            .enable("#playback", self.race.solution(self.method).is_some())
            .attribute("#playback", "aria-pressed", &self.playback.is_some());
        for (rule, is_on) in self.rules.iter().enumerate() {
            page.attribute(
                &format!("[data-action=rule][data-value=\"{rule}\"]"),
                "aria-checked",
                is_on,
            );
        }
        describe_methods(page, METHODS.len(), self.method);
        self.transport.describe(page, self.is_over());
    }

    fn settle(&mut self, cx: &mut Context) -> Option<Millis> {
        let (steps, was_over) = (self.transport.take_steps(cx), self.is_over());
        self.chosen.take_if(|_| steps > 0);
        if let (Some((made, board)), Some(moves)) =
            (&mut self.playback, self.race.solution(self.method))
        {
            for &slide in moves.iter().skip(*made).take(steps) {
                (*made, *board) = (*made + 1, board.play(slide).unwrap_or(*board));
            }
        } else if steps > 0 {
            self.race.advance(steps);
        }
        if self.is_over() {
            self.transport.pause();
            if !was_over {
                cx.announce(self.caption(cx));
            }
        }
        self.traffic.show(self.shown(), cx).or(self.transport.wake(cx))
    }

    fn act(&mut self, action: &str, value: &str, cx: &mut Context) {
        match (action, value.parse::<usize>()) {
            ("method", Ok(method @ ..3)) => {
                (self.method, self.chosen, self.playback) = (method, None, None)
            }
            ("rule" | "reset", rule) => {
                if let Ok(rule @ ..3) = rule {
                    (self.rules[rule], self.method) = (!self.rules[rule], 2);
                }
                (self.race, self.chosen, self.playback) =
                    (Race::new(&self.start, self.rules), None, None);
                self.transport.restart(cx);
            }
            ("solution", _)
                if self.playback.take().is_none() && self.race.solution(self.method).is_some() =>
            {
                self.playback = Some((0, self.start));
                self.transport = Transport::slowest(2.0, cx);
            }
            _ => self.transport.act(action),
        }
    }

    fn key(&mut self, key: Key, cx: &mut Context) {
        match key {
            Key::Confirm => self.transport.act("play"),
            Key::Move(direction) | Key::Aim(direction) => {
                self.choose(self.layers(cx).beside(self.index(), direction), cx)
            }
            Key::Action(..) => {}
        }
    }

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context) {
        let by = match gesture {
            Gesture::Press { at, .. } => {
                self.pressed_at = at;
                Point::default()
            }
            Gesture::Drag { by } => by,
            _ => return,
        };
        if map::area(cx.screen.stage).grown(30.0).contains(self.pressed_at) {
            self.choose(self.layers(cx).nearest(self.pressed_at + by), cx);
        }
    }
}
