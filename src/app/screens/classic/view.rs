//! The classic game on the page.

use askama::Template;

use super::action::ClassicAction;
use super::game::Classic;
use crate::app::geometry::Frame;
use crate::app::nav::{Panel, Route};
use crate::app::play::PlayAction;
use crate::app::play::view::{Controls, Tally};
use crate::app::save::settings;
use crate::app::screen::Context;
use crate::app::text::{Text, figures, msg};
use crate::app::view::{
    BoardView, Button, Buttons, Caption, Html, Nudges, PlayButton, ScreenView, Target, parts,
};

#[derive(Template)]
#[template(path = "screens/classic/page.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page<'a> {
    tally: Tally,
    vehicles: Vec<Target>,
    caption: Caption,
    controls: Controls,
    /// The solution's controls take the place of the game's.
    solution: Option<PlayButton>,
    nudges: Nudges,
    buttons: Buttons<'a, ClassicAction>,
}

pub fn page(
    game: &Classic,
    buttons: Buttons<ClassicAction>,
    frame: Frame,
    cx: &Context,
) -> ScreenView {
    let Classic { session, shown, analysis, solution, .. } = game;
    let left = solution
        .as_ref()
        .map_or(analysis.moves_left, |solution| Some(solution.moves_left() as u32));
    let left = cx.store.setting(settings::MOVES_LEFT).then(|| figures::or_unknown(left));
    let parts = parts!(Page {
        tally: Tally { left, ..Tally::of(session, analysis.par, cx) },
        vehicles: Target::vehicles(shown, ClassicAction::Select, frame),
        caption: caption(game, &buttons),
        controls: Controls::of(session, &buttons, cx),
        solution: solution.as_ref().map(|solution| PlayButton {
            button: buttons.of(ClassicAction::SolutionPlay),
            is_playing: solution.is_playing(),
        }),
        nudges: Nudges::new(&buttons, ClassicAction::Nudge),
        buttons,
    });
    let mode = if solution.is_some() { "solution" } else { "classic" };
    let debug = statistics(game).filter(|_| cx.visit.is_debug).unwrap_or_default();
    ScreenView { debug, ..ScreenView::new(mode, BoardView::of(shown.board()), parts) }
}

fn caption(
    Classic { session, shown, analysis, solution, .. }: &Classic,
    buttons: &Buttons<ClassicAction>,
) -> Caption {
    match (solution, session.coach.shown()) {
        (Some(solution), _) => Caption::new(msg::SOLUTION, solution.caption(shown)),
        _ if let Some(waiting) = session.waiting() => waiting,
        (_, Some(slide)) => Caption::new(msg::HINT, msg::HintSlide { slide: shown.say(slide) }),
        _ if analysis.is_unsolvable() => Caption::new(msg::NO_WAY_OUT, msg::UNSOLVABLE_CAPTION),
        _ if let Some(helped) = session.helped_caption(buttons.of(PlayAction::Retry)) => helped,
        _ if session.is_practice() => Caption::new(msg::PRACTICE, msg::PRACTICE_CAPTION),
        _ => session.source().caption().unwrap_or_default(),
    }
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

#[derive(Template)]
#[template(path = "screens/classic/tools.html")]
struct Tools<'a> {
    buttons: Buttons<'a, ClassicAction>,
    keep: Button,
    edit: Button,
}

pub fn tools(game: &Classic, buttons: Buttons<ClassicAction>) -> Html {
    let (keep, edit) =
        (Panel::Keep(game.start()).button(), Route::editor(Some(game.start())).button());
    if game.solution.is_some() { Html::default() } else { Html::of(&Tools { buttons, keep, edit }) }
}
