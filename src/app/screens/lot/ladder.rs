//! Hint as a ladder: the goal, then the reason for the next move, then that move. The goal stays
//! until it is reached, whatever the player tries on the way.

use crate::core::coach::{Goal, Question};
use crate::core::{Aim, History, Label, Lot, Move};

/// A position, and the vehicle last moved, which can go on for nothing.
pub type Situation<R> = (R, Option<Label>);

pub fn situation<R: Lot>(history: &History<R>) -> Situation<R> {
    (*history.position(), history.moves().pop().and_then(R::slide_of).map(|slide| slide.label))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GoalChange {
    Reached(Aim),
    /// No shortest solution meets the goal soon any more.
    Dropped,
}

pub enum Rung<M> {
    Goal,
    Reason,
    Play(M),
}

pub struct Ladder<R: Lot> {
    situation: Situation<R>,
    /// The way on from here, once the coach has said. Within, `None` if there is none.
    plan: Option<Option<Goal<R::Move>>>,
    /// The goal on show, as it was last worked out.
    goal: Option<Goal<R::Move>>,
    /// An aim to take up again, once the coach has found the way to it.
    resumed: Option<Aim>,
    shows_reason: bool,
    /// It stands until the next move or hint.
    change: Option<GoalChange>,
    /// The situation before this one.
    before: Option<Situation<R>>,
}

impl<R: Lot> Ladder<R> {
    pub fn new(situation: Situation<R>, resumed: Option<Aim>) -> Self {
        Self {
            situation,
            plan: None,
            goal: None,
            resumed,
            shows_reason: false,
            change: None,
            before: None,
        }
    }

    pub fn goal(&self) -> Option<&Goal<R::Move>> {
        self.goal.as_ref()
    }

    pub fn aim(&self) -> Option<Aim> {
        self.goal().map(|goal| goal.aim).or(self.resumed)
    }

    /// The goal, if the reason for its first move is on show.
    pub fn reason(&self) -> Option<&Goal<R::Move>> {
        self.goal().filter(|_| self.shows_reason)
    }

    pub fn change(&self) -> Option<GoalChange> {
        self.change
    }

    /// How many rungs are on show.
    pub fn height(&self) -> u8 {
        u8::from(self.goal.is_some()) + u8::from(self.shows_reason)
    }

    /// A best move, whether or not a hint has been asked for.
    pub fn best_move(&self) -> Option<R::Move> {
        Some(self.plan.as_ref()?.as_ref()?.steps.first()?.play)
    }

    pub fn has_no_way(&self) -> bool {
        self.plan == Some(None)
    }

    /// What the coach has yet to be told: where the player is, and what they are aiming for.
    pub fn question(&self) -> Option<Question<R, R::Move>> {
        let (position, last_moved) = self.situation;
        self.plan.is_none().then(|| Question::Advise { position, last_moved, aim: self.aim() })
    }

    /// Keeps up with the board, and tells of a goal that has just been reached.
    pub fn follow(&mut self, situation: Situation<R>) -> Option<Aim> {
        if situation == self.situation {
            return None;
        }
        let before = std::mem::replace(&mut self.situation, situation);
        if let (Some(GoalChange::Reached(aim)), true) =
            (self.change, self.before.replace(before) == Some(situation))
        {
            // The move that reached it has been taken back.
            self.resumed = Some(aim);
        }
        let reached =
            self.goal.take_if(|goal| goal.aim.is_met(situation.0.traffic())).map(|goal| goal.aim);
        let showed_reason = std::mem::take(&mut self.shows_reason);
        self.change = reached.map(GoalChange::Reached);

        // A player who follows the plan keeps it, so that one thought is finished before the next.
        let was_known = self.plan.take().is_some() || showed_reason;
        if let Some(mut plan) = self.goal.clone().filter(|_| was_known)
            && let Some(left) = still_to_make(plan.steps[0].play, &before.0, situation)
        {
            match left {
                Some(rest) => plan.steps[0].play = rest.into(),
                None => drop(plan.steps.remove(0)),
            }
            self.shows_reason = showed_reason && left.is_some();
            self.learn(Some(plan));
            // Part of a slide may have done all that it was for, which only the coach can tell.
            self.plan.take_if(|_| left.is_some());
        }
        reached
    }

    /// Takes the coach's plan, and tells whether the goal on show has had to go.
    pub fn learn(&mut self, plan: Option<Goal<R::Move>>) -> bool {
        let (aim, was_shown) = (self.aim(), self.goal.is_some());
        let mover = |goal: Option<&Goal<R::Move>>| {
            Some(R::slide_of(goal?.steps.first()?.play).map(|it| it.label))
        };
        let before = mover(self.goal());
        self.goal = plan.clone().filter(|plan| Some(plan.aim) == aim);
        self.shows_reason &= before.is_some() && mover(self.goal()) == before;
        (self.plan, self.resumed) = (Some(plan), None);
        let is_dropped = was_shown && self.goal.is_none();
        self.change = if is_dropped { Some(GoalChange::Dropped) } else { self.change };
        is_dropped
    }

    /// Goes up one rung, if the plan is there.
    pub fn climb(&mut self) -> Option<Rung<R::Move>> {
        let plan = self.plan.as_ref()?.as_ref()?;
        self.change = None;
        Some(match (&self.goal, self.shows_reason) {
            (None, _) => {
                self.goal = Some(plan.clone());
                Rung::Goal
            }
            (Some(_), false) => {
                self.shows_reason = true;
                Rung::Reason
            }
            (Some(_), true) => Rung::Play(plan.steps[0].play),
        })
    }
}

/// What is left of a move, if the player has just made some or all of it. The keys make a slide a
/// cell at a time.
fn still_to_make<R: Lot>(
    step: R::Move,
    before: &R,
    (position, last_moved): Situation<R>,
) -> Option<Option<Move>> {
    let leads_here = |step| before.after(step) == Some(position);
    let Some(slide) = R::slide_of(step) else { return leads_here(step).then_some(None) };
    let mut parts = (1..=slide.steps.abs()).map(|cells| cells * slide.steps.signum());
    let made = parts.find(|&steps| {
        leads_here(Move { steps, ..slide }.into()) && last_moved == Some(slide.label)
    })?;
    Some((made != slide.steps).then_some(Move { steps: slide.steps - made, ..slide }))
}
