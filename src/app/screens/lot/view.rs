//! The game on the page.

use super::action::LotAction;
use super::coached::Coached;
use super::game::LotGame;
use super::ladder::GoalChange;
use super::review::{self, Find};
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
#[template(path = "screens/lot/page.html", blocks = ["figures", "pieces", "controls", "extras"])]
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
    /// What working the handle does, in a game that has one.
    handle: Option<Text>,
    readings: Vec<(Button, Text)>,
    buttons: Buttons<'a, LotAction>,
}

#[derive(Template)]
#[template(source = r#"<span aria-hidden="true">{{ summary }}</span>{{ rows }}"#, ext = "html")]
struct Taught<'a> {
    summary: &'a Text,
    rows: &'a Html,
}

#[derive(Template)]
#[template(source = "<dt><kbd>T</kbd></dt><dd>{{ msg::HINT_TURN }}</dd>", ext = "html")]
struct HandleKey;

pub fn page<R: Coached>(
    game: &LotGame<R>,
    buttons: Buttons<LotAction>,
    frame: Frame,
    cx: &Context,
) -> ScreenView {
    let LotGame { session, board, analysis, solution, .. } = game;
    let left = solution.as_ref().map_or(analysis.moves_left, Solution::moves_left);
    let left = cx.store.setting(settings::MOVES_LEFT).then(|| figures::or_unknown(left));
    let mut controls = Controls::of(session, &buttons, cx);
    controls.rungs = (!session.brief.is_wordless).then(|| game.ladder.height());
    let handle = board.position().handle().map(|it| it.order);
    controls.keys = handle.as_ref().map(|_| Html::of(&HandleKey)).unwrap_or_default();
    let extras = session.extras(cx);
    let chain =
        if solution.is_none() && !session.is_won() { game.chain() } else { Chain::default() };
    let (rows, figures) = rows::of::<R>(&chain, cx.hero(), session.brief.is_wordless);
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
            button: buttons.of(LotAction::SolutionPlay),
            is_playing: solution.is_playing(),
        }),
        handle,
        nudges: Nudges::new(&buttons, BoardAction::Nudge),
        readings: readings().map(|(action, name)| (buttons.of(action), name)).collect(),
        buttons,
    });
    let mode = if solution.is_some() { "solution" } else { "classic" };
    let debug = cx.visit.is_debug.then(|| statistics(game)).flatten().unwrap_or_default();
    let mut view = BoardView::of(board.position().traffic());
    view.label = view.label.then(board.position().summary());
    ScreenView { debug, figures, ..ScreenView::new(mode, view, parts) }
}

fn caption<R: Coached>(
    game: &LotGame<R>,
    extras: &Extras,
    buttons: &Buttons<LotAction>,
    cx: &Context,
) -> Caption {
    let LotGame { session, analysis, solution, .. } = game;
    let helped = session.helped_caption(buttons.of(PlayAction::Retry));
    match solution {
        Some(solution) => solution.caption(),
        _ if game.is_at_dead_end() => Caption::new(msg::DEAD_END_TITLE, msg::DEAD_END)
            .beside(buttons.of(LotAction::GoBack), msg::GO_BACK),
        _ if let Some(waiting) = session.waiting() => waiting,
        _ if let Some(hint) = goal(game).filter(|_| !session.is_won()) => {
            Caption { dismiss: Some(buttons.of(LotAction::PutHintAway)), ..hint }
        }
        _ if analysis.is_unsolvable() => Caption::new(msg::NO_WAY_OUT, msg::UNSOLVABLE_CAPTION),
        _ if helped.is_some() && cx.store.setting(settings::MOVES_LEFT) => {
            Caption::new(msg::WIN_HELPED, msg::MOVES_LEFT_HELPS)
        }
        _ if let Some(helped) = helped => helped,
        _ if let Some(own) = extras.caption.clone() => own,
        _ if let Some(rules) = game
            .start()
            .introduction()
            .filter(|_| session.brief.is_early || !session.has_begun()) =>
        {
            rules
        }
        _ if cx.is_new_player() && !session.has_begun() && extras.tabs.is_none() => {
            Caption::untitled(msg::FIRST_CAPTION)
        }
        _ => Caption::default(),
    }
}

/// The first rung, or what has become of it.
fn goal<R: Coached>(game @ LotGame { session, ladder, .. }: &LotGame<R>) -> Option<Caption> {
    let board = session.position();
    Some(match ladder.change() {
        _ if session.brief.is_wordless => return None,
        Some(GoalChange::Reached(aim)) => Caption::new(
            msg::GOAL_REACHED_TITLE,
            msg::GoalReached { vehicle: look::name(game.start().traffic().vehicle(aim.label)?) },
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
fn reason<R: Coached>(
    game: &LotGame<R>,
    chain: &Chain,
    rows: Html,
    buttons: &Buttons<LotAction>,
    cx: &Context,
) -> Caption {
    let (brief, board) = (&game.session.brief, game.session.position());
    let Some(goal) = game.ladder.goal() else { return Caption::default() };
    let plain =
        Caption { picture: rows, ..Caption::new(msg::HINT, words::reason(chain, goal, board)) };
    let classic = board.as_classic();
    if let Some(lesson) = brief.technique.map(Lesson) {
        // The technique is spelt out at the move that uses it.
        let used = classic
            .zip(R::slide_of(goal.steps[0].play))
            .and_then(|(board, slide)| Technique::of(&board, slide));
        let is_its_move = used == Some(lesson.0);
        let summary = if is_its_move { lesson.summary() } else { Text::default() };
        let picture = Html::of(&Taught { summary: &summary, rows: &plain.picture });
        return Caption { picture, ..Caption::new(lesson.name(), summary.then(plain.text)) };
    }
    let plain = Caption { dismiss: Some(buttons.of(LotAction::PutHintAway)), ..plain };
    match classic
        .and_then(|board| Technique::shown_by(&board, chain))
        .filter(|_| !brief.is_wordless)
        .map(Lesson)
    {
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
pub fn dialog<R: Coached>(
    game: &LotGame<R>,
    buttons: Buttons<LotAction>,
    cx: &Context,
) -> Option<Dialog> {
    let LotGame { session, board, story, .. } = game;
    if let Some(review) = game.review {
        let find = |(story, find): (_, Find<R>)| {
            find(review, story, session.history(), &board.shown, &buttons, cx)
        };
        let found = story.as_ref().zip(R::findings()).and_then(find);
        return Some(review::dialog(found, buttons));
    }

    let review = buttons.of(LotAction::Review);
    let costliest = story.as_ref().and_then(|story| story.detours.first());
    let saving = costliest.and_then(|detour| {
        let detail = words::detour(detour)
            .then(words::missing(detour, session.history().positions().nth(detour.from)?));
        Some(Row::new(review.clone(), msg::DetourSaving { moves: detour.cost() }, detail))
    });
    view::result(session, Some(Retrospect { review, saving }), cx)
}

fn statistics<R: Coached>(game: &LotGame<R>) -> Option<Text> {
    let start = game.start();
    let figures = Text::from(msg::ClassicDebug {
        positions: game.analysis.positions?,
        vehicles: start.traffic().vehicles().len(),
        planters: start.traffic().planters().count(),
        text: figures::or_unknown(game.analysis.moves_left),
    });
    Some(Text::verbatim(format_args!("{figures}\n{start}")))
}
