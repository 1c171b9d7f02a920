//! The friend whose challenge is being played: their ghost on its track, and then the verdict.

use std::cmp::Ordering;

use askama::Template;

use super::inbox::Received;
use crate::app::board::LotRules;
use crate::app::contract::{Command, Commands, Context, Dare};
use crate::app::draw::{Figure, World};
use crate::app::input::{Action, actions};
use crate::app::play::films::Films;
use crate::app::play::solve::{self, Still};
use crate::app::save::Change;
use crate::app::save::settings::{Owner, Setting};
use crate::app::text::{Choice, Text, figures, msg};
use crate::app::view::{Button, Buttons, Dialog, Feedback, Html};
use crate::core::challenge::{Ground, Score, Totals};
use crate::core::trace::Trace;

const GHOST: Setting<bool> = Setting::of(Owner::Player, "ghost", true);

actions! {
    pub enum RivalAction {
        ToggleGhost,
        ShowVerdict,
        LeaveVerdict,
        Watch,
        SendBack,
        /// To another puzzle, which is for the game to choose.
        GoOn,
    }
}

/// What replaying a challenge through the rules has shown.
pub struct Proof<R> {
    pub film: Vec<Still<R>>,
    pub totals: Totals,
    /// When the ghost moves, and to how many hundredths of its track.
    pub progress: Vec<(u32, u32)>,
}

struct Verdict<R> {
    own: Totals,
    /// The result to send back. `None` on opening a reply, which is judged against what was sent.
    dare: Option<Dare>,
    films: Option<Films<R>>,
    is_shown: bool,
}

pub struct Rival<R> {
    received: Received,
    /// `None` if the link has only its totals.
    proof: Option<Proof<R>>,
    verdict: Option<Verdict<R>>,
}

#[derive(Template)]
#[template(path = "play/challenge/track.html")]
struct Track {
    name: Text,
    result: Text,
    score: Text,
    /// `None` if there is no ghost to show.
    percent: Option<u32>,
    toggle: Option<Button>,
    verdict: Option<Button>,
}

#[derive(Template)]
#[template(path = "play/challenge/verdict.html")]
struct View<'a> {
    outcome: Ordering,
    reason: Text,
    name: Text,
    /// The player's, and the friend's.
    totals: [Totals; 2],
    /// As far as each lot has got.
    counts: Option<Vec<u32>>,
    score: Text,
    is_proved: bool,
    leave: Button,
    go_on: Button,
    watch: Button,
    send_back: Option<Button>,
    feedback: &'a Feedback,
}

impl Track {
    fn ghost(&self) -> Text {
        msg::GhostAt { name: self.name.clone(), percent: self.percent.unwrap_or(0) }.into()
    }
}

impl View<'_> {
    fn has_boards(&self) -> bool {
        self.totals.iter().any(|it| it.boards != 1)
    }

    fn title(&self) -> Text {
        msg::VerdictTitle { contest: self.outcome, name: self.name.clone() }.into()
    }
}

impl Choice for Ground {
    fn key(self) -> &'static str {
        ["help", "boards", "moves", "time"][self as usize]
    }
}

impl<R: LotRules> Rival<R> {
    /// `prove` replays its trace. If there is nothing to play against, the player is told why.
    /// `unbegun` is the game's world, if the player has yet to move in it.
    pub fn meet(
        found: Result<Received, Text>,
        mut prove: impl FnMut(&Trace) -> Option<Proof<R>>,
        unbegun: Option<&'static World>,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<Self> {
        let received = found.map_err(|why| out.warn(why)).ok()?;
        let proof = prove(&received.challenge.trace);
        if proof.is_none() && !received.challenge.trace.0.is_empty() {
            out.warn(msg::CHALLENGE_UNSOUND);
            return None;
        }
        received.save(cx, out);
        let mut rival = Self { received, proof, verdict: None };
        if let Some((world, sent)) = unbegun.zip(rival.received.answered(cx)) {
            let film = prove(&sent.trace).map(|proof| proof.film).unwrap_or_default();
            rival.verdict = Some(rival.judge(sent.totals, film, world, cx));
        }
        let said = msg::SaidChallenge { name: rival.received.name(), text: rival.result() };
        if cx.visit.challenge.is_some() && !rival.received.is_done {
            out.tell(Text::from(said).then(msg::CHALLENGE_RULE));
        } else {
            out.push(Command::AnnounceMore(said.into()));
        }
        Some(rival)
    }

    /// What the replay proves takes the place of what the link claims.
    fn totals(&self) -> Totals {
        let claimed = self.received.challenge.totals;
        self.proof.as_ref().map_or(claimed, |proof| Totals {
            help: claimed.help,
            is_repeat: claimed.is_repeat,
            ..proof.totals
        })
    }

    fn result(&self) -> Text {
        match self.totals() {
            Totals { boards: 1, moves, .. } => msg::MoveCount { moves }.into(),
            Totals { boards, .. } => msg::BoardCount { count: boards }.into(),
        }
    }

    fn score(&self) -> Text {
        let Score { own, other } = self.received.score;
        let score =
            || msg::RunningScore { count: own, total: other, name: self.received.name() }.into();
        if self.received.score.contests() > 0 { score() } else { Text::default() }
    }

    pub fn has_verdict(&self) -> bool {
        self.verdict.is_some()
    }

    /// Its own result's verdict takes the place of the game's dialog. A reply's needs none.
    pub fn shows_verdict(&self, has_dialog: bool) -> bool {
        self.verdict.as_ref().is_some_and(|it| it.is_shown && (has_dialog || it.dare.is_none()))
    }

    /// The player has finished too. Only their first result since the challenge came counts for the score.
    pub fn finish(
        &mut self,
        dare: Dare,
        film: Vec<Still<R>>,
        is_new: bool,
        world: &'static World,
        cx: &Context,
        out: &mut Commands,
    ) {
        let outcome = dare.challenge.totals.against(self.totals()).map(|(order, _)| order);
        if is_new && !std::mem::replace(&mut self.received.is_done, true) {
            let Score { own, other } = &mut self.received.score;
            *own = own.saturating_add((outcome == Some(Ordering::Less)).into());
            *other = other.saturating_add((outcome == Some(Ordering::Greater)).into());
            self.received.save(cx, out);
        }
        let verdict = self.judge(dare.challenge.totals, film, world, cx);
        self.verdict = Some(Verdict { dare: Some(dare), ..verdict });
    }

    fn judge(
        &self,
        own: Totals,
        film: Vec<Still<R>>,
        world: &'static World,
        cx: &Context,
    ) -> Verdict<R> {
        let theirs = self.proof.as_ref().map(|proof| proof.film.clone()).unwrap_or_default();
        Verdict {
            own,
            dare: None,
            films: Films::new(vec![film, theirs], world, cx),
            is_shown: true,
        }
    }

    /// The player has undone their win, or begun again.
    pub fn resume(&mut self) {
        self.verdict.take_if(|verdict| verdict.dare.is_some());
    }

    /// `ms` is on the player's clock, and `None` until that starts. The solves play once they are in view.
    pub fn settle(&mut self, ms: Option<u32>, has_dialog: bool, cx: &Context, out: &mut Commands) {
        let is_in_view = self.shows_verdict(has_dialog);
        match (&mut self.verdict, ms.zip(self.proof.as_ref())) {
            (Some(Verdict { films: Some(films), .. }), _) if is_in_view => films.settle(cx, out),
            (None, Some((ms, proof))) if cx.is_attended() && cx.store.setting(GHOST) => {
                let next = proof.progress.iter().find(|&&(at, _)| at > ms);
                out.wake_at(next.map(|(at, _)| cx.now() + f64::from(at - ms)));
            }
            _ => {}
        }
    }

    pub fn allows(&self, action: &RivalAction) -> bool {
        *action == RivalAction::ToggleGhost || self.has_verdict()
    }

    pub fn act(&mut self, action: RivalAction, cx: &Context, out: &mut Commands) {
        let (score, name) = (self.received.score, self.received.name());
        match (action, &mut self.verdict) {
            (RivalAction::ToggleGhost, _) => {
                out.save(Change::Setting(GHOST.to(!cx.store.setting(GHOST))))
            }
            (RivalAction::ShowVerdict, Some(verdict)) => verdict.is_shown = true,
            (RivalAction::LeaveVerdict | RivalAction::GoOn, Some(Verdict { dare: None, .. })) => {
                self.verdict = None
            }
            (RivalAction::LeaveVerdict, Some(verdict)) => verdict.is_shown = false,
            (RivalAction::Watch, Some(Verdict { films: Some(films), .. })) => films.play(cx.now()),
            (RivalAction::SendBack, Some(Verdict { dare: Some(dare), .. })) => {
                let mut dare = dare.clone();
                dare.challenge.score = Some(score);
                dare.challenge.answers = Some(self.received.challenge.totals);
                dare.lines
                    .push(msg::ShareScore { count: score.own, total: score.other, name }.into());
                out.push(Command::Dare(dare));
            }
            _ => {}
        }
    }

    /// It shows only how near the friend was to the end, which gives away no move.
    pub fn track<A: Action + From<RivalAction>>(
        &self,
        ms: Option<u32>,
        buttons: &Buttons<A>,
        cx: &Context,
    ) -> Html {
        let at = |proof: &Proof<R>| {
            proof.progress.iter().rfind(|&&(at, _)| Some(at) <= ms).map_or(0, |it| it.1)
        };
        let can_race = self.proof.is_some() && !self.has_verdict();
        Html::of(&Track {
            name: self.received.name(),
            result: self.result(),
            score: self.score(),
            percent: self.proof.as_ref().filter(|_| can_race && cx.store.setting(GHOST)).map(at),
            toggle: can_race.then(|| buttons.of(RivalAction::ToggleGhost)),
            verdict: self.has_verdict().then(|| buttons.of(RivalAction::ShowVerdict)),
        })
    }

    pub fn dialog<A: Action + From<RivalAction>>(
        &self,
        buttons: &Buttons<A>,
        cx: &Context,
    ) -> Option<Dialog> {
        let Verdict { own, dare, films, .. } = self.verdict.as_ref().filter(|it| it.is_shown)?;
        let totals = [*own, self.totals()];
        let decided = totals[0].against(totals[1]);
        let view = View {
            outcome: decided.map_or(Ordering::Equal, |(order, _)| order),
            reason: decided
                .map(|(_, ground)| msg::VerdictGround { ground }.into())
                .unwrap_or_default(),
            name: self.received.name(),
            totals,
            counts: films.as_ref().map(|films| films.counts(cx.now())),
            score: self.score(),
            is_proved: self.proof.is_some(),
            leave: buttons.of(RivalAction::LeaveVerdict),
            go_on: buttons.of(RivalAction::GoOn),
            watch: buttons.of(RivalAction::Watch),
            send_back: dare.is_some().then(|| buttons.of(RivalAction::SendBack)),
            feedback: cx.feedback,
        };
        let figures =
            films.iter().map(|films| Figure { id: "both-solves", scene: films.draw(cx) }).collect();
        Some(Dialog { figures, ..Dialog::new("verdict", &view) })
    }
}
