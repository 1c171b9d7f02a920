//! The challenges that have come, one for each puzzle, those that were sent, and the running score with
//! each friend.

use super::solves::Solves;
use crate::app::contract::{Commands, Context};
use crate::app::save::Change;
use crate::app::text::{Text, msg};
use crate::core::PuzzleId;
use crate::core::challenge::{Challenge, Score};
use crate::core::envelope::BadCode;

/// Each line is `ID open|done OWN OTHER CODE`, and the latest is last. An import can leave one
/// challenge both open and done, and then it is done.
const NOTE: &str = "challenges";
const SENT: &str = "sent";
const MOST: usize = 60;
const OPEN: &str = "open";
const DONE: &str = "done";

#[derive(Clone)]
pub struct Received {
    id: PuzzleId,
    pub challenge: Challenge,
    /// The player's own. Once this contest is done, it is counted in.
    pub score: Score,
    pub is_done: bool,
}

/// Whether a puzzle is to be played against a friend.
pub fn is_waiting(id: &PuzzleId, cx: &Context) -> bool {
    let lines = cx.store.note(NOTE);
    let codes = |state: &str| {
        let start = format!("{id} {state} ");
        lines.iter().filter_map(move |line| line.strip_prefix(&start)?.split(' ').nth(2))
    };
    cx.visit.challenge.is_some()
        || codes(OPEN).next_back().is_some_and(|open| codes(DONE).all(|done| done != open))
}

pub fn keep_sent(id: &PuzzleId, challenge: &Challenge, cx: &Context, out: &mut Commands) {
    Solves::open(SENT, cx).add(id, challenge, MOST, out);
}

impl Received {
    /// The player's own challenge, if this is the reply to it.
    pub fn answered(&self, cx: &Context) -> Option<Challenge> {
        Solves::open(SENT, cx).of(&self.id).find(|it| Some(it.totals) == self.challenge.answers)
    }

    fn read(line: &str) -> Option<Self> {
        let &[id, state, own, other, code] = &line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let score = Score { own: own.parse().ok()?, other: other.parse().ok()? };
        Some(Self {
            id: id.parse().ok()?,
            challenge: Challenge::read(code).ok()?,
            score,
            is_done: state == DONE,
        })
    }

    /// The one that the address has brought, or else the last for this puzzle. An error is a note for the player.
    pub fn find(id: &PuzzleId, cx: &Context) -> Option<Result<Self, Text>> {
        let all: Vec<_> = cx.store.note(NOTE).iter().filter_map(|line| Self::read(line)).collect();
        let known = || all.iter().filter(|it| it.id == *id);
        let same_as = |challenge: &Challenge| {
            known().filter(|it| it.challenge == *challenge).max_by_key(|it| it.is_done).cloned()
        };
        let Some(code) = &cx.visit.challenge else {
            return same_as(&known().next_back()?.challenge).map(Ok);
        };
        let challenge = match Challenge::read(code) {
            Ok(challenge) => challenge,
            Err(BadCode::Damaged) => return Some(Err(msg::CHALLENGE_CUT)),
            Err(BadCode::Newer) => return Some(Err(msg::CHALLENGE_NEWER)),
        };
        if let Some(same) = same_as(&challenge) {
            return Some(Ok(same));
        }
        // The score that has seen more contests is the later. Those with no name cannot be told apart.
        let earlier = all
            .iter()
            .filter(|it| it.challenge.name == challenge.name && !challenge.name.is_empty());
        let scores = earlier.map(|it| it.score).chain(challenge.score.map(Score::swapped));
        let score = scores.max_by_key(|it| it.contests()).unwrap_or_default();
        let received = Self { id: id.clone(), challenge, score, is_done: false };
        // A reply's score has counted this contest already.
        Some(Ok(Self { is_done: received.answered(cx).is_some(), ..received }))
    }

    /// It takes the place of any other for its puzzle.
    pub fn save(&self, cx: &Context, out: &mut Commands) {
        let (Self { id, challenge, score, is_done }, mut lines) = (self, cx.store.note(NOTE));
        let (open, code) = (format!("{id} {OPEN} "), challenge.code());
        lines.retain(|line| !line.starts_with(&open) && !line.ends_with(&code));
        lines.push(format!(
            "{id} {} {} {} {code}",
            if *is_done { DONE } else { OPEN },
            score.own,
            score.other
        ));
        lines.drain(..lines.len().saturating_sub(MOST));
        out.save(Change::Note(NOTE, lines));
    }

    pub fn name(&self) -> Text {
        if self.challenge.name.is_empty() {
            msg::FRIEND
        } else {
            Text::verbatim(&self.challenge.name)
        }
    }
}
