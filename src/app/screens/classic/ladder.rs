//! Hint as a ladder: the goal, then the reason for the next move, then that move. The goal stays
//! until it is reached, whatever the player tries on the way.

use crate::core::aim::Aim;
use crate::core::board::Board;
use crate::core::coach::Goal;
use crate::core::history::History;
use crate::core::vehicle::{Label, Move};

/// A position, and the vehicle last moved, which can go on for nothing.
pub type Situation = (Board, Option<Label>);

pub fn situation(history: &History<Board>) -> Situation {
    (*history.position(), history.moves().last().map(|slide| slide.label))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    Reached(Aim),
    /// No shortest solution meets the goal soon any more.
    Dropped,
}

pub enum Rung {
    Goal,
    Reason,
    Play(Move),
}

pub struct Ladder {
    situation: Situation,
    /// The way on from here, once the worker has said. Within, `None` if there is none.
    plan: Option<Option<Goal>>,
    /// The goal on show, as it was last worked out.
    goal: Option<Goal>,
    shows_reason: bool,
    /// It stands until the next move or hint.
    news: Option<News>,
}

impl Ladder {
    pub fn new(situation: Situation) -> Self {
        Self::aiming(situation, None)
    }

    pub fn aiming(situation: Situation, goal: Option<Goal>) -> Self {
        Self { situation, plan: None, goal, shows_reason: false, news: None }
    }

    pub fn goal(&self) -> Option<&Goal> {
        self.goal.as_ref()
    }

    /// The goal, if the reason for its first move is on show.
    pub fn reason(&self) -> Option<&Goal> {
        self.goal().filter(|_| self.shows_reason)
    }

    pub fn news(&self) -> Option<News> {
        self.news
    }

    /// How many rungs are on show.
    pub fn height(&self) -> u8 {
        u8::from(self.goal.is_some()) + u8::from(self.shows_reason)
    }

    pub fn has_no_way(&self) -> bool {
        self.plan == Some(None)
    }

    /// What the worker has yet to be told: where the player is, and what they are aiming for.
    pub fn question(&self) -> Option<(Situation, Option<Aim>)> {
        self.plan.is_none().then(|| (self.situation, self.goal().map(|goal| goal.aim)))
    }

    /// Keeps up with the board, and tells of a goal that has just been reached.
    pub fn follow(&mut self, situation: Situation) -> Option<Aim> {
        if situation == self.situation {
            return None;
        }
        let (before, _) = std::mem::replace(&mut self.situation, situation);
        let reached = self.goal.take_if(|goal| goal.aim.is_met(&situation.0)).map(|goal| goal.aim);
        (self.shows_reason, self.news) = (false, reached.map(News::Reached));
        // A player who follows the plan keeps it, so that one thought is finished before the next.
        let is_next = |plan: &Goal| {
            let slide = plan.steps[0].slide;
            plan.steps.len() > 1
                && (before.play(slide).ok(), Some(slide.label)) == (Some(situation.0), situation.1)
        };
        let kept = self.plan.take().flatten().filter(|plan| self.goal.is_some() && is_next(plan));
        if let Some(mut plan) = kept {
            plan.steps.remove(0);
            self.learn(Some(plan));
        }
        reached
    }

    /// Takes the worker's plan, and tells whether the goal on show has had to go.
    pub fn learn(&mut self, plan: Option<Goal>) -> bool {
        let was_shown = self.goal.take();
        self.goal = plan
            .clone()
            .filter(|plan| was_shown.as_ref().is_some_and(|shown| shown.aim == plan.aim));
        self.plan = Some(plan);
        let is_dropped = was_shown.is_some() && self.goal.is_none();
        self.news = if is_dropped { Some(News::Dropped) } else { self.news };
        is_dropped
    }

    /// Goes up one rung, if the plan is there.
    pub fn climb(&mut self) -> Option<Rung> {
        let plan = self.plan.as_ref()?.as_ref()?;
        self.news = None;
        Some(match (&self.goal, self.shows_reason) {
            (None, _) => {
                self.goal = Some(plan.clone());
                Rung::Goal
            }
            (Some(_), false) => {
                self.shows_reason = true;
                Rung::Reason
            }
            (Some(_), true) => Rung::Play(plan.steps[0].slide),
        })
    }
}
