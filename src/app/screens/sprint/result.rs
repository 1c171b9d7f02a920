//! The end of a run: its dialog, and what is shared of it.

use askama::Template;

use super::action::SprintAction;
use super::game::Sprint;
use super::saved::SavedRun;
use crate::app::contract::{Context, Dare, Mode};
use crate::app::modes::Custom;
use crate::app::nav::Nav;
use crate::app::text::{Text, figures, msg};
use crate::app::view::diagram::Diagram;
use crate::app::view::{Button, Buttons, Dialog, Feedback};
use crate::core::challenge::{Challenge, Totals};
use crate::core::sprint::{BOARDS, Course, Round, Run};

struct Tile {
    round: Round,
    label: Text,
    /// It plays the board again, with the coach.
    button: Button,
}

#[derive(Template)]
#[template(path = "screens/sprint/result.html")]
struct View<'a> {
    title: Text,
    score: Text,
    is_new_best: bool,
    /// As it was before this run.
    best: u32,
    tiles: Vec<Tile>,
    share: Text,
    buttons: Buttons<'a, SprintAction>,
    feedback: &'a Feedback,
}

/// Today's first try, where this run is a later one.
pub fn first_try(sprint: &Sprint, cx: &Context) -> Option<SavedRun> {
    SavedRun::first_of_today(cx)
        .filter(|_| sprint.address.is_today(cx) && sprint.is_repeat && sprint.rival.is_none())
}

pub fn dialog(sprint: &Sprint, buttons: Buttons<SprintAction>, cx: &Context) -> Dialog {
    let run = &sprint.run;
    // The board in hand at the end is the one that the player most wants to see solved.
    let unfinished = Some(run.round(sprint.ms(cx))).filter(|_| run.rounds.len() < BOARDS);
    let tile = |(number, round): (usize, Round)| {
        let (Round { moves, par, is_cleared, .. }, time) =
            (round, figures::clock(round.ended - round.began));
        let label = msg::SprintRound { number, is_done: is_cleared, moves, par, time }.into();
        Tile {
            round,
            label,
            button: Custom::aside(round.board, sprint.address.route()).route().button(),
        }
    };
    let view = View {
        title: sprint.ending(),
        score: msg::BoardCount { count: run.totals().boards }.into(),
        is_new_best: sprint.is_new_best(),
        best: sprint.best.unwrap_or(0),
        tiles: (1..).zip(run.rounds.iter().copied().chain(unfinished)).map(tile).collect(),
        share: if first_try(sprint, cx).is_some() { msg::SHARE_FIRST_TRY } else { msg::SHARE },
        buttons,
        feedback: cx.feedback,
    };
    Dialog::new("sprint-end", &view)
}

pub fn dare(saved: &SavedRun, course: &mut Course) -> Option<Dare> {
    let SavedRun { address, is_repeat, ref trace, .. } = *saved;
    let run = Run::replay(address.is_timed, trace, course, |_, _| {})?;
    let totals = Totals { is_repeat, ..run.totals() };
    let square = |round: &Round| match round.is_cleared {
        true if round.is_at_par() => '🟩',
        true => '🟨',
        false => '⬛',
    };
    let lines = vec![
        msg::ShareTitle { name: msg::ScreenName { title: msg::SPRINT, subtitle: address.name() } }
            .into(),
        msg::SprintShared { count: totals.boards, moves: totals.moves, is_timed: address.is_timed }
            .into(),
        Text::verbatim(run.rounds.iter().map(square).collect::<String>()),
    ];
    let challenge = Challenge { totals, trace: trace.clone(), ..Challenge::default() };
    Some(Dare {
        puzzle: address.id(),
        link: address.route(),
        lines,
        can_be_beaten: true,
        challenge,
    })
}
