//! The solvers page: three searches take the same steps on one board, and one of them is on show.

use super::action::{SolversAction, TransportAction};
use super::map::{self, Layers, Trace};
use super::race::{METHODS, Race};
use super::transport::Transport;
use super::{about, solvers_view};
use crate::app::contract::{Actor, Commands, Context, Input, Routed, Screen, ScreenState, Section};
use crate::app::draw::{AnimatedBoard, Mark, World, lot};
use crate::app::geometry::{Frame, Point, Rect};
use crate::app::input::{Gesture, Key, Shortcut};
use crate::app::nav::{Parameter, Route};
use crate::app::text::{Text, msg};
use crate::app::view::{Bar, BoardView, Dialog, ScreenView, Stage, Surround};
use crate::core::levels::campaign;
use crate::core::search::{Backtracker, Outcome};
use crate::core::{Board, Lot};

/// The board if none is given: small enough to follow, with dead ends to back out of.
const FIRST_LEVEL: u32 = 25;
/// Steps a second at the lowest speed.
const PACE: f64 = 2.0;
/// The margin of the map, in which a touch still counts.
const MARGIN: f32 = 30.0;

pub struct Solvers {
    start: Board,
    rules: [bool; 3],
    shows_rules: bool,
    race: Race,
    method: usize,
    /// The position chosen on the breadth-first map, by its index.
    chosen: Option<usize>,
    /// While a solution is played back: how many moves have been made, and where they led.
    playback: Option<(usize, Board)>,
    pressed_at: Point,
    shown: AnimatedBoard,
    transport: Transport,
}

fn map_area(cx: &Context) -> Rect {
    map::area(cx.browser.display.stage)
}

impl Solvers {
    fn backtracker(&self) -> Option<&(Backtracker, Trace)> {
        self.race.backtrackers.get(self.method.checked_sub(1)?)
    }

    /// The breadth-first position on show: the one chosen, or else the one last explored.
    fn index(&self) -> usize {
        self.chosen.unwrap_or(self.race.counts(0).explored.saturating_sub(1))
    }

    fn position(&self) -> Board {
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
        Layers::new(self.race.breadth_first.layers(), map_area(cx))
    }

    fn is_over(&self) -> bool {
        let length = self.race.solution(self.method).map(<[_]>::len);
        self.playback.map_or(self.race.is_over(), |(made, _)| Some(made) == length)
    }

    fn choose(&mut self, index: usize, cx: &Context, out: &mut Commands) {
        if self.method == 0 {
            (self.chosen, self.playback) = (Some(index), None);
            self.transport.pause();
            out.announce(self.caption(cx));
        }
    }

    fn point(&mut self, by: Point, cx: &Context, out: &mut Commands) {
        if map_area(cx).grown(MARGIN).contains(self.pressed_at) {
            self.choose(self.layers(cx).nearest(self.pressed_at + by), cx, out);
        }
    }

    fn restart(&mut self, cx: &Context) {
        (self.race, self.chosen, self.playback) = (Race::new(&self.start, self.rules), None, None);
        self.transport.restart(cx);
    }

    fn caption(&self, cx: &Context) -> Text {
        let last = self.race.solution(self.method).map_or(0, <[_]>::len);
        match (self.playback, &self.race.outcomes[self.method], self.backtracker()) {
            (Some((number, _)), ..) => msg::RacePlayback { number, last }.into(),
            (_, outcome, None) if outcome.is_none() || self.chosen.is_some() => {
                let moves = self.layers(cx).layer_of(self.index());
                msg::RacePosition { number: self.index() + 1, moves }.into()
            }
            (_, Some(Outcome::Solved(_)), None) => msg::RaceShortest { moves: last }.into(),
            (_, Some(Outcome::Solved(_)), _) => msg::RaceFirst { moves: last }.into(),
            (_, None, Some((search, _))) if search.has_gone_back() => {
                msg::RaceDeadEnd { moves: search.depth() }.into()
            }
            (_, None, Some((search, _))) => msg::RaceTrying { moves: search.depth() }.into(),
            _ => msg::RACE_UNSOLVABLE,
        }
    }
}

impl Routed for Solvers {
    const PARAMETER: &'static str = Route::SOLVERS;

    type Address = Option<Board>;

    fn read(parameter: &Parameter, _: &Context) -> Result<Self::Address, Text> {
        parameter.optional_board()
    }

    fn open(board: Self::Address, cx: &Context, _: &mut Commands) -> Self {
        let start =
            board.or_else(|| Some(campaign::LEVELS.level(FIRST_LEVEL)?.board)).unwrap_or_default();
        Self {
            start,
            rules: [true; 3],
            shows_rules: false,
            race: Race::new(&start, [true; 3]),
            method: 0,
            chosen: None,
            playback: None,
            pressed_at: Point::default(),
            shown: AnimatedBoard::new(start, World::nth(0), cx.hero()),
            transport: Transport::new(PACE, cx),
        }
    }
}

impl Actor for Solvers {
    type Action = SolversAction;

    fn allows(&self, action: &SolversAction, _: &Context) -> bool {
        match *action {
            SolversAction::Transport(ref action) => action.is_allowed(self.is_over()),
            SolversAction::Method(method) => method < METHODS,
            SolversAction::Rule(rule) => rule < self.rules.len(),
            SolversAction::Route => self.race.solution(self.method).is_some(),
            SolversAction::Rules | SolversAction::Replay => true,
        }
    }

    fn act(&mut self, action: SolversAction, cx: &Context, _: &mut Commands) {
        match action {
            SolversAction::Transport(action) => self.transport.act(action),
            SolversAction::Method(method) => {
                (self.method, self.chosen, self.playback) = (method, None, None)
            }
            SolversAction::Rules => self.shows_rules = true,
            SolversAction::Rule(rule) => {
                (self.rules[rule], self.method) = (!self.rules[rule], METHODS - 1);
                self.restart(cx);
            }
            SolversAction::Replay => self.restart(cx),
            SolversAction::Route if self.playback.is_some() => self.playback = None,
            SolversAction::Route => {
                self.playback = Some((0, self.start));
                self.transport = Transport::slowest(PACE, cx);
            }
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<SolversAction> {
        (shortcut == Shortcut::Reset && !self.shows_rules).then_some(SolversAction::Replay)
    }
}

impl Screen for Solvers {
    fn route(&self) -> Route {
        Route::solvers(Some(self.start))
    }

    fn update(&mut self, input: Input, cx: &Context, out: &mut Commands) {
        match input {
            Input::Key(Key::Confirm) => self.try_act(TransportAction::Play.into(), cx, out),
            Input::Key(Key::Move(direction) | Key::Aim(direction)) => {
                self.choose(self.layers(cx).beside(self.index(), direction), cx, out);
            }
            Input::Gesture(Gesture::Press { at, .. }) => {
                self.pressed_at = at;
                self.point(Point::default(), cx, out);
            }
            Input::Gesture(Gesture::Drag { by }) => self.point(by, cx, out),
            Input::Dismissed => self.shows_rules = false,
            _ => {}
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        self.transport.reclaim_focus(cx, out);
        let (steps, was_over) = (self.transport.take_steps(cx), self.is_over());
        if steps > 0 {
            self.chosen = None;
        }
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
                out.announce(self.caption(cx));
            }
        }
        let is_gliding = self.shown.show(self.position(), cx.now(), cx.wants_motion());
        out.wake_at(is_gliding.then_some(cx.now()).or(self.transport.wake(cx)));
    }

    fn bar(&self, cx: &Context) -> Bar {
        about::bar(msg::SOLVERS, cx)
    }

    fn stage(&self, cx: &Context) -> Stage {
        let extent = Rect::union([lot::EXTENT, map_area(cx).grown(MARGIN)]);
        Stage { world: self.shown.world(), extent, surround: Surround::Nothing }
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        let (board, mut marks) = (self.shown.board(), self.shown.ground());
        marks.extend(
            board.vehicles().iter().map(|&v| self.shown.vehicle(v, Point::default(), cx.now())),
        );
        marks.push(lot::barrier(f32::from(board.is_solved())));
        marks.extend(match self.backtracker() {
            Some((_, trace)) => trace.draw(map_area(cx)),
            None => {
                let path = self.race.breadth_first.path();
                self.layers(cx).draw(self.race.counts(0).explored, &path, self.index())
            }
        });
        marks
    }

    fn view(&self, _: Frame, cx: &Context) -> ScreenView {
        let is_playing_back = self.playback.is_some();
        let parts = solvers_view::page(
            &self.race,
            self.method,
            is_playing_back,
            self.caption(cx),
            &self.transport,
            self.buttons(cx),
        );
        let board =
            BoardView { label: msg::SOLVERS_LABEL, position: Some(*self.shown.board().traffic()) };
        ScreenView::new("lab", board, parts)
    }

    fn help(&self, _: &Context) -> Section {
        about::help(msg::SOLVERS_HELP)
    }

    fn state(&self) -> ScreenState {
        ScreenState { has_dialog: self.shows_rules, ..ScreenState::default() }
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog> {
        self.shows_rules.then(|| solvers_view::rules(self.rules, &self.buttons(cx)))
    }
}
