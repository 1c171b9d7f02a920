//! The game on the page.

use super::action::LotAction;
use super::game::{Coached, LotGame};
use super::review;
use super::solution::Solution;
use crate::app::board::{BoardAction, readings};
use crate::app::contract::{Context, Extras};
use crate::app::geometry::Frame;
use crate::app::play::PlayAction;
use crate::app::play::view::{self, Controls, Retrospect, Tally};
use crate::app::save::settings;
use crate::app::text::{Text, figures, msg};
use crate::app::view::{
    BoardView, Button, Buttons, Caption, Dialog, Html, Nudges, PlayButton, ScreenView, Tabs,
    Target, parts,
};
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
    let coached = R::voice().and_then(|voice| voice.caption(game, &buttons, cx));
    let (coached, figures) =
        coached.map_or((None, Vec::new()), |(caption, figures)| (Some(caption), figures));
    let caption = caption(game, coached, &extras, &buttons, cx);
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
    coached: Option<Caption>,
    extras: &Extras,
    buttons: &Buttons<LotAction>,
    cx: &Context,
) -> Caption {
    let LotGame { session, analysis, solution, .. } = game;
    let helped = session.helped_caption(buttons.of(PlayAction::Retry));
    match coached {
        _ if solution.is_some() => coached.unwrap_or(Caption::new(msg::SOLUTION, msg::WORKING)),
        _ if game.is_at_dead_end() => Caption::new(msg::DEAD_END_TITLE, msg::DEAD_END)
            .beside(buttons.of(LotAction::GoBack), msg::GO_BACK),
        _ if let Some(waiting) = session.waiting() => waiting,
        Some(hint) => hint,
        _ if analysis.is_unsolvable() => Caption::new(msg::NO_WAY_OUT, msg::UNSOLVABLE_CAPTION),
        _ if helped.is_some() && cx.store.setting(settings::MOVES_LEFT) => {
            Caption::new(msg::WIN_HELPED, msg::MOVES_LEFT_HELPS)
        }
        _ if let Some(helped) = helped => helped,
        _ if session.is_won() => Caption::default(),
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

/// The dialog over a game that has been won.
pub fn dialog<R: Coached>(
    game: &LotGame<R>,
    buttons: Buttons<LotAction>,
    cx: &Context,
) -> Option<Dialog> {
    if game.review.is_some() {
        return Some(review::dialog(
            R::voice().and_then(|voice| voice.findings(game, &buttons, cx)),
            buttons,
        ));
    }
    let (review, saving) =
        (buttons.of(LotAction::Review), R::voice().and_then(|voice| voice.saving(game, &buttons)));
    view::result(&game.session, Some(Retrospect { review, saving }), cx)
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
