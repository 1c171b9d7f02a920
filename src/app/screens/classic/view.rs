//! The classic game on the page.

use super::action::ClassicAction;
use super::game::Classic;
use super::ladder::GoalChange;
use super::solution::Solution;
use super::{rows, words};
use crate::app::board::{BoardAction, readings};
use crate::app::contract::{Context, Extras, Mode};
use crate::app::draw::look;
use crate::app::geometry::Frame;
use crate::app::modes::Lesson;
use crate::app::play::PlayAction;
use crate::app::play::view::{self, Controls, Retrospect, Tally};
use crate::app::save::settings;
use crate::app::text::{Text, figures, msg};
use crate::app::view::{
    BoardView, Button, Buttons, Caption, Dialog, Html, Nudges, PlayButton, Row, ScreenView, Tabs,
    Target, parts,
};
use crate::core::coach::{Chain, Technique};
use askama::Template;

#[derive(Template)]
#[template(path = "screens/classic/page.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page<'a> {
    tally: Tally,
    vehicles: Vec<Target>,
    caption: Caption,
    tabs: Option<Tabs>,
    exits: Html,
    controls: Controls,
    /// The solution's controls take the place of the game's.
    solution: Option<PlayButton>,
    nudges: Nudges,
    readings: Vec<(Button, Text)>,
    buttons: Buttons<'a, ClassicAction>,
}

#[derive(Template)]
#[template(source = r#"<span aria-hidden="true">{{ summary }}</span>{{ rows }}"#, ext = "html")]
struct Taught<'a> {
    summary: &'a Text,
    rows: &'a Html,
}

pub fn page(
    game: &Classic,
    buttons: Buttons<ClassicAction>,
    frame: Frame,
    cx: &Context,
) -> ScreenView {
    let Classic { session, board, analysis, solution, .. } = game;
    let left = solution.as_ref().map_or(analysis.moves_left, Solution::moves_left);
    let left = cx.store.setting(settings::MOVES_LEFT).then(|| figures::or_unknown(left));
    let mut controls = Controls::of(session, &buttons, cx);
    controls.rungs = (!session.brief.is_wordless).then(|| game.ladder.height());
    let extras = session.extras(cx);
    let chain =
        if solution.is_none() && !session.is_won() { game.chain() } else { Chain::default() };
    let (rows, figures) = rows::of(&chain, cx.hero(), session.brief.is_wordless);
    let caption = match rows.as_str() {
        "" => caption(game, &extras, &buttons, cx),
        _ => reason(game, &chain, rows, &buttons, cx),
    };
    let has_room = caption.text.is_empty() && (session.is_won() || !session.has_begun());
    let parts = parts!(Page {
        tally: Tally { left, ..Tally::of(session, analysis.par, &extras, cx) },
        vehicles: board.targets(frame),
        caption,
        exits: view::exits(&extras, &buttons),
        tabs: extras.tabs.filter(|_| has_room),
        controls,
        solution: solution.as_ref().map(|solution| PlayButton {
            button: buttons.of(ClassicAction::SolutionPlay),
            is_playing: solution.is_playing(),
        }),
        nudges: Nudges::new(&buttons, BoardAction::Nudge),
        readings: readings().map(|(action, name)| (buttons.of(action), name)).collect(),
        buttons,
    });
    let mode = if solution.is_some() { "solution" } else { "classic" };
    let debug = cx.visit.is_debug.then(|| statistics(game)).flatten().unwrap_or_default();
    ScreenView {
        debug,
        figures,
        ..ScreenView::new(mode, BoardView::of(board.shown.board()), parts)
    }
}

fn caption(
    game: &Classic,
    extras: &Extras,
    buttons: &Buttons<ClassicAction>,
    cx: &Context,
) -> Caption {
    let Classic { session, board, analysis, solution, .. } = game;
    let helped = session.helped_caption(buttons.of(PlayAction::Retry));
    match solution {
        Some(solution) => solution.caption(&board.shown),
        _ if let Some(waiting) = session.waiting() => waiting,
        _ if let Some(hint) = goal(game).filter(|_| !session.is_won()) => {
            Caption { dismiss: Some(buttons.of(ClassicAction::PutHintAway)), ..hint }
        }
        _ if analysis.is_unsolvable() => Caption::new(msg::NO_WAY_OUT, msg::UNSOLVABLE_CAPTION),
        _ if helped.is_some() && cx.store.setting(settings::MOVES_LEFT) => {
            Caption::new(msg::WIN_HELPED, msg::MOVES_LEFT_HELPS)
        }
        _ if let Some(helped) = helped => helped,
        _ if let Some(own) = extras.caption.clone() => own,
        _ if cx.is_new_player() && !session.has_begun() && extras.tabs.is_none() => {
            Caption::untitled(msg::FIRST_CAPTION)
        }
        _ => Caption::default(),
    }
}

/// The first rung, or what has become of it.
fn goal(Classic { session, ladder, .. }: &Classic) -> Option<Caption> {
    let board = session.position();
    Some(match ladder.change() {
        _ if session.brief.is_wordless => return None,
        Some(GoalChange::Reached(aim)) => Caption::new(
            msg::GOAL_REACHED_TITLE,
            msg::GoalReached { vehicle: look::name(board.vehicle(aim.label)?) },
        ),
        Some(GoalChange::Dropped) => Caption::new(msg::HINT, msg::GOAL_DROPPED),
        None => {
            let goal = ladder.goal()?;
            Caption::new(
                msg::HINT,
                words::goal(goal, board)
                    .then(words::goal_purpose(goal, board))
                    .then(msg::HINT_AGAIN_WHY),
            )
        }
    })
}

/// The second rung.
fn reason(
    game: &Classic,
    chain: &Chain,
    rows: Html,
    buttons: &Buttons<ClassicAction>,
    cx: &Context,
) -> Caption {
    let (brief, board) = (&game.session.brief, game.session.position());
    let Some(goal) = game.ladder.goal() else { return Caption::default() };
    let plain = Caption { picture: rows, ..Caption::new(msg::HINT, words::reason(chain, goal)) };
    if let Some(lesson) = brief.technique.map(Lesson) {
        // The technique is spelt out at the move that uses it.
        let is_its_move = Technique::of(board, goal.steps[0].slide) == Some(lesson.0);
        let summary = if is_its_move { lesson.summary() } else { Text::default() };
        let picture = Html::of(&Taught { summary: &summary, rows: &plain.picture });
        return Caption { picture, ..Caption::new(lesson.name(), summary.then(plain.text)) };
    }
    let plain = Caption { dismiss: Some(buttons.of(ClassicAction::PutHintAway)), ..plain };
    match Technique::shown_by(board, &goal.steps).filter(|_| !brief.is_wordless).map(Lesson) {
        Some(lesson) if cx.record().is_solved(&lesson.id()) => {
            Caption { title: lesson.name(), ..plain }
        }
        Some(lesson) => {
            Caption { title: lesson.name(), ..plain }.beside(lesson.route().button(), msg::LESSON)
        }
        None => plain,
    }
}

/// The dialog over a game that has been won.
pub fn dialog(game: &Classic, buttons: Buttons<ClassicAction>, cx: &Context) -> Option<Dialog> {
    let Classic { session, board, story, .. } = game;
    if let Some(review) = game.review {
        return Some(review.dialog(story.as_ref(), session.history(), &board.shown, buttons, cx));
    }

    let review = buttons.of(ClassicAction::Review);
    let costliest = story.as_ref().and_then(|story| story.detours.first());
    let saving = costliest.and_then(|detour| {
        let detail = words::detour(detour)
            .then(words::missing(detour, session.history().positions().nth(detour.from)?));
        Some(Row::new(review.clone(), msg::DetourSaving { moves: detour.cost() }, detail))
    });
    view::result(session, Some(Retrospect { review, saving }), cx)
}

fn statistics(game: &Classic) -> Option<Text> {
    let start = game.start();
    let figures = Text::from(msg::ClassicDebug {
        positions: game.analysis.positions?,
        vehicles: start.vehicles().len(),
        planters: start.planters().count(),
        text: figures::or_unknown(game.analysis.moves_left),
    });
    Some(Text::verbatim(format_args!("{figures}\n{start}")))
}
