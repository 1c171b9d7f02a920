//! Tells a solve as a story: the detours that cost most, and the goals as they were reached.

use std::cell::Cell;

use askama::Template;

use super::action::ClassicAction;
use super::chart::{self, Verdict};
use super::{marks, words};
use crate::app::contract::Context;
use crate::app::draw::{AnimatedBoard, Colour, Figure, Scene, lot};
use crate::app::geometry::Point;
use crate::app::modes::Practice;
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Buttons, Dialog, Html, Row};
use crate::core::coach::{Detour, Goal, Landmark, Story};
use crate::core::{Board, History, Move};

/// The part of the story on show.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Review {
    /// The costliest detour, or else the first goal.
    #[default]
    Opening,
    Detour(usize),
    Landmark(usize),
    /// A move, counted from 1.
    Move(usize),
}

/// Some moves of the solve, and the goal that lay ahead when they began.
struct Passage<'a> {
    from: usize,
    to: usize,
    goal: Option<&'a Goal>,
}

#[derive(Template)]
#[template(path = "screens/classic/review.html")]
struct View<'a> {
    buttons: Buttons<'a, ClassicAction>,
    /// `None` until the worker has judged the solve.
    findings: Option<Html>,
}

#[derive(Template)]
#[template(path = "screens/classic/findings.html")]
struct Findings {
    practice: Option<Row>,
    scrub: Button,
    summary: Text,
    /// What the board shows.
    scene: Text,
    detours: Vec<Row>,
    landmarks: Vec<Row>,
    moves: usize,
    number: usize,
    verdict: Text,
}

type Find = fn(
    Review,
    &Story,
    &History<Board>,
    &AnimatedBoard,
    &Buttons<ClassicAction>,
    &Context,
) -> Option<(Html, Vec<Figure>)>;

thread_local! {
static FINDINGS: Cell<Option<Find>> = const { Cell::new(None) };
}

/// There is no story to tell until the workers' part has come, so the telling comes with that.
pub fn link_review() {
    FINDINGS.set(Some(Review::findings));
}

impl Review {
    fn within(self, story: &Story) -> Self {
        match self {
            Self::Opening if story.detours.is_empty() && story.landmarks.is_empty() => {
                Self::Move(1)
            }
            Self::Opening if story.detours.is_empty() => Self::Landmark(0),
            Self::Opening => Self::Detour(0),
            chosen => chosen,
        }
    }

    fn passage(self, story: &Story) -> Option<Passage<'_>> {
        let (from, to, goal) = match self.within(story) {
            Self::Detour(index) => {
                story.detours.get(index).map(|it| (it.from, it.to, Some(&it.better)))?
            }
            Self::Landmark(index) => {
                story.landmarks.get(index).map(|it| (it.from, it.to, Some(&it.goal)))?
            }
            Self::Move(to) if (1..story.moves_left.len()).contains(&to) => (to - 1, to, None),
            Self::Move(_) | Self::Opening => return None,
        };
        Some(Passage { from, to, goal })
    }

    /// How many moves had been made in the position on show, if this is a part of the story.
    pub fn moves_made(self, story: &Story) -> Option<usize> {
        self.passage(story).map(|passage| passage.from)
    }

    pub fn goal(self, story: &Story) -> Option<Goal> {
        self.passage(story)?.goal.cloned()
    }

    pub fn dialog(
        self,
        story: Option<&Story>,
        history: &History<Board>,
        shown: &AnimatedBoard,
        buttons: Buttons<ClassicAction>,
        cx: &Context,
    ) -> Dialog {
        let found = story
            .zip(FINDINGS.get())
            .and_then(|(story, find)| find(self, story, history, shown, &buttons, cx));
        let (findings, figures) = found.unzip();
        Dialog {
            figures: figures.unwrap_or_default(),
            ..Dialog::new("review", &View { buttons, findings })
        }
    }

    fn findings(
        self,
        story: &Story,
        history: &History<Board>,
        shown: &AnimatedBoard,
        buttons: &Buttons<ClassicAction>,
        cx: &Context,
    ) -> Option<(Html, Vec<Figure>)> {
        let (passage, chosen) = (self.passage(story)?, self.within(story));
        let (positions, moves): (Vec<_>, _) = (history.positions().collect(), history.moves());
        let verdict = Verdict::of_each(&story.moves_left).nth(passage.from)?;
        // Gold is the goal's colour, so here any move that gained nothing is drawn as a step back.
        let colour =
            if verdict == Verdict::Progress { verdict } else { Verdict::StepBack }.colour();
        let (scene, picture) =
            passage.scene(chosen, colour, positions[passage.from], &moves, shown);
        let detour = |(index, detour): (usize, &Detour)| Row {
            is_current: chosen == Self::Detour(index),
            figure: msg::DetourCost { moves: detour.cost() }.into(),
            ..Row::new(
                buttons.of(ClassicAction::ReviewDetour(index)),
                words::detour(detour),
                words::missing(detour, positions[detour.from]),
            )
        };
        let landmark = |(index, Landmark { goal, from, to }): (usize, &Landmark)| Row {
            is_current: chosen == Self::Landmark(index),
            figure: msg::ReviewReachedAt { number: *to }.into(),
            ..Row::new(
                buttons.of(ClassicAction::ReviewLandmark(index)),
                words::goal_name(goal.aim, positions[*from]),
                Text::default(),
            )
        };
        let (number, par) = (passage.from + 1, story.moves_left[0]);
        let findings = Findings {
            practice: Practice::offer(cx).filter(|_| !story.detours.is_empty()),
            scrub: buttons.of(ClassicAction::ReviewMove(1)),
            summary: if story.detours.is_empty() {
                msg::REVIEW_PERFECT
            } else {
                msg::ReviewSummary { moves: moves.len(), par }.into()
            },
            scene,
            detours: story.detours.iter().enumerate().map(detour).collect(),
            landmarks: story.landmarks.iter().enumerate().map(landmark).collect(),
            moves: moves.len(),
            number,
            verdict: msg::ReviewVerdict { number, verdict, moves: story.moves_left[number] }.into(),
        };
        let chart = chart::draw(&story.moves_left, passage.from..passage.to);
        let figures = [("review-board", picture), ("review-chart", chart)];
        Some((Html::of(&findings), figures.map(|(id, scene)| Figure { id, scene }).into()))
    }
}

impl Passage<'_> {
    /// Its first position, in words and drawn.
    fn scene(
        &self,
        chosen: Review,
        colour: Colour,
        board: &Board,
        moves: &[Move],
        shown: &AnimatedBoard,
    ) -> (Text, Scene) {
        let (mut picture, played, number) = (shown.picture(board), moves[self.from], self.from + 1);
        let mut words = Text::from(msg::ReviewBefore { number });
        if let Some(goal) = self.goal.filter(|goal| goal.is_worth_naming(board)) {
            // After the ground and the barrier.
            picture.marks.splice(2..2, marks::bay(goal.aim, board, shown.hero));
            picture.marks.extend(marks::flag(goal.aim, board, Point::default()));
            words = words.then(words::goal(goal, board));
        }
        if !matches!(chosen, Review::Landmark(_)) {
            picture.marks.extend(lot::suggestion(board, played, colour));
            words = words.then(msg::ReviewPlayed { slide: shown.say(played) });
        }
        (words, picture)
    }
}
