//! The menu: Continue, a few ways to play, and the way to everything else.

mod cards;

use askama::Template;

use crate::app::contract::{Context, Mode, Screen};
use crate::app::draw::Theme;
use crate::app::draw::look::{self, PAINTS};
use crate::app::modes::{Pack, Quick, last_game, mode_at};
use crate::app::nav::{Nav, Panel, Route};
use crate::app::save::{Player, PlayerId, Shelf};
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Card, Choices, Dialog, Feedback, Header, Html, Row};

#[derive(Template)]
#[template(path = "screens/menu/menu.html")]
struct Main<'a> {
    players: Vec<Player>,
    playing: PlayerId,
    /// Continue, and the name of its game.
    lead: (Button, Text),
    cards: Vec<Card>,
    tools: Html,
    is_day: bool,
    switch_theme: Button,
    feedback: &'a Feedback,
}

#[derive(Template)]
#[template(path = "screens/menu/more.html")]
struct More {
    cards: Vec<Card>,
    last_pack: Option<Shelf>,
    /// The one under way is counted only if there are others.
    unfinished: Option<usize>,
    offers_installing: bool,
}

/// The game under the menu or, once that is won or has been left, the one to carry on with.
fn carry_on(under: &dyn Screen, cx: &Context) -> (Button, Text) {
    let bar = under.bar(cx);
    let is_a_game = under.mode().is_some() || under.state().is_under_way;
    if is_a_game && bar.back.is_none() && !under.state().is_won {
        return (Nav::Close.button(), bar.heading.name());
    }
    let route = last_game(cx);
    let name = mode_at(&route, cx).map(|mode| mode.brief(cx).bar.heading.name());
    (route.button(), name.unwrap_or_default())
}

/// `others` are the cards of screens that are no mode's.
pub fn dialog(under: &dyn Screen, others: Vec<Card>, cx: &Context) -> Dialog {
    let is_day = cx.theme() == Theme::Day;
    let view = Main {
        players: cx.store.players().present(),
        playing: cx.store.player().id,
        lead: carry_on(under, cx),
        cards: cards::first_and_rest(others, cx).0,
        tools: under.section(&Panel::Menu, cx).html,
        is_day,
        switch_theme: Nav::ChooseTheme(Some(if is_day { Theme::Night } else { Theme::Day }))
            .button(),
        feedback: cx.feedback,
    };
    let shown = view.players.iter().filter(|_| view.players.len() > 1);
    let figures = shown.map(|player| look::car_in(player.paint).1).collect();
    Dialog { figures, ..Dialog::new("menu", &view) }
}

pub fn more(under: &dyn Screen, others: Vec<Card>, cx: &Context) -> Dialog {
    let is_one_under_way =
        under.state().is_under_way && !under.state().is_won && under.mode().is_some();
    let count = cx.store.count_attempts() + others.iter().filter(|it| it.is_paused).count();
    let view = More {
        cards: cards::first_and_rest(others, cx).1,
        last_pack: Pack::last_played(cx),
        unfinished: Some(count).filter(|&it| it > is_one_under_way.into()),
        offers_installing: cx.offers_installing(),
    };
    Dialog::new("more", &view)
}

pub fn create(under: &dyn Screen, cx: &Context) -> Dialog {
    let ways = [
        Row::new(Route::editor(None).button(), msg::EDITOR, msg::EDITOR_NOTE),
        Row::new(Route::new(Route::SOLVE, "").button(), msg::SOLVE_MINE, msg::SOLVE_MINE_NOTE),
        Row::new(Panel::Library.button(), msg::MY_PUZZLES, msg::MY_PUZZLES_NOTE),
        Row::new(Panel::Open.button(), msg::OPEN_A_PUZZLE, msg::OPEN_NOTE),
        Row::new(Route::new(Route::MAKE_PACK, "").button(), msg::MAKE_PACK, msg::MAKE_PACK_NOTE),
        Row::new(Route::new(Route::CLASS, "").button(), msg::CLASS, msg::CLASS_NOTE),
        Row::new(Panel::Print.button(), msg::PRINT_CARDS, msg::PRINT_NOTE),
    ];
    Choices::dialog("create", msg::CREATE, under.section(&Panel::Create, cx).html, &ways)
}

pub fn quick_play(seed: u32) -> Dialog {
    let row =
        |it: Quick| Row::new(it.route().button(), it.name(), msg::AboutMoves { moves: it.par() });
    let rows: Vec<_> = Quick::all(seed).map(row).collect();
    Choices::dialog("quick", msg::QUICK_PLAY, Html::default(), &rows)
}
