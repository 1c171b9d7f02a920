//! Tells a solve as a story: the detours that cost most, and the goals as they were reached.

use askama::Template;

use super::action::LotAction;
use super::chart::{self, Verdict};
use super::{marks, words};
use crate::app::board::{LotRules, picture};
use crate::app::contract::Context;
use crate::app::draw::{AnimatedBoard, Colour, Figure, Scene};
use crate::app::geometry::Point;
use crate::app::modes::Practice;
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Buttons, Dialog, Html, Row};
use crate::core::History;
use crate::core::coach::{Detour, Goal, Landmark, Story};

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
struct Passage<'a, M> {
    from: usize,
    to: usize,
    goal: Option<&'a Goal<M>>,
}

#[derive(Template)]
#[template(path = "screens/lot/review.html")]
struct View<'a> {
    buttons: Buttons<'a, LotAction>,
    /// `None` until the coach has judged the solve.
    findings: Option<Html>,
}

#[derive(Template)]
#[template(path = "screens/lot/findings.html")]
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

pub fn dialog(found: Option<(Html, Vec<Figure>)>, buttons: Buttons<LotAction>) -> Dialog {
    let (findings, figures) = found.unzip();
    Dialog {
        figures: figures.unwrap_or_default(),
        ..Dialog::new("review", &View { buttons, findings })
    }
}

impl Review {
    fn within<M>(self, story: &Story<M>) -> Self {
        match self {
            Self::Opening if story.detours.is_empty() && story.landmarks.is_empty() => {
                Self::Move(1)
            }
            Self::Opening if story.detours.is_empty() => Self::Landmark(0),
            Self::Opening => Self::Detour(0),
            chosen => chosen,
        }
    }

    fn passage<M>(self, story: &Story<M>) -> Option<Passage<'_, M>> {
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
    pub fn moves_made<M>(self, story: &Story<M>) -> Option<usize> {
        self.passage(story).map(|passage| passage.from)
    }

    pub fn goal<M: Clone>(self, story: &Story<M>) -> Option<Goal<M>> {
        self.passage(story)?.goal.cloned()
    }

    pub fn findings<R: LotRules>(
        self,
        story: &Story<R::Move>,
        history: &History<R>,
        shown: &AnimatedBoard<R>,
        buttons: &Buttons<LotAction>,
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
        let detour = |(index, detour): (usize, &Detour<_>)| Row {
            is_current: chosen == Self::Detour(index),
            figure: msg::DetourCost { moves: detour.cost() }.into(),
            ..Row::new(
                buttons.of(LotAction::ReviewDetour(index)),
                words::detour(detour),
                words::missing(detour, positions[detour.from]),
            )
        };
        let landmark = |(index, Landmark { goal, from, to }): (usize, &Landmark<_>)| Row {
            is_current: chosen == Self::Landmark(index),
            figure: msg::ReviewReachedAt { number: *to }.into(),
            ..Row::new(
                buttons.of(LotAction::ReviewLandmark(index)),
                words::goal_name(goal, positions[*from]),
                Text::default(),
            )
        };
        let (number, par) = (passage.from + 1, story.moves_left[0]);
        let findings = Findings {
            practice: Practice::offer(cx)
                .filter(|_| !story.detours.is_empty() && story.costs.is_some()),
            scrub: buttons.of(LotAction::ReviewMove(1)),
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

impl<M: Copy> Passage<'_, M> {
    /// Its first position, in words and drawn.
    fn scene<R: LotRules<Move = M>>(
        &self,
        chosen: Review,
        colour: Colour,
        position: &R,
        moves: &[M],
        shown: &AnimatedBoard<R>,
    ) -> (Text, Scene) {
        let goal = self.goal.filter(|goal| goal.is_worth_naming(position));
        let bay = goal.map(|goal| marks::bay(goal.aim, position, shown.hero));
        let mut picture = picture(position, shown, bay.unwrap_or_default());
        let mut words = Text::from(msg::ReviewBefore { number: self.from + 1 });
        if let Some(goal) = goal {
            picture.marks.extend(marks::flag(goal.aim, position, Point::default()));
            words = words.then(words::goal(goal, position));
        }
        if let Some(played) =
            position.journey(moves[self.from]).filter(|_| !matches!(chosen, Review::Landmark(_)))
        {
            picture.marks.extend(position.suggestion(played, colour));
            words = words.then(msg::ReviewPlayed { slide: position.say(played) });
        }
        (words, picture)
    }
}
