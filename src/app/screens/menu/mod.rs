//! The menu, with where the player stands in each mode; and the ways to make a puzzle.

use askama::Template;

use crate::app::contract::{Context, Mode, Screen};
use crate::app::draw::Theme;
use crate::app::draw::look::{self, PAINTS};
use crate::app::modes::{
    BUS_JAM, CAMPAIGN, JUNIOR, Quick, STREETS, Series, Training, last_game, mode_at,
};
use crate::app::nav::{Nav, Panel, Route};
use crate::app::save::{Player, PlayerId};
use crate::app::text::msg;
use crate::app::view::{Button, Card, Choices, Dialog, Feedback, Html, Row};

#[derive(Template)]
#[template(path = "screens/menu/menu.html")]
struct Main<'a> {
    players: Vec<Player>,
    playing: PlayerId,
    lead: Card,
    cards: Vec<Card>,
    tools: Html,
    has_unfinished: bool,
    is_day: bool,
    switch_theme: Button,
    offers_installing: bool,
    feedback: &'a Feedback,
}

/// The game under the menu or, once that is won or has been left, the one to carry on with.
fn carry_on(under: &dyn Screen, cx: &Context) -> Card {
    let playing = under.mode().filter(|_| under.bar(cx).back.is_none());
    let is_in_play = playing.is_some() && !under.state().is_won;
    let route = if is_in_play { under.route() } else { last_game(cx) };
    let heading = if is_in_play {
        Some(under.bar(cx).heading)
    } else {
        mode_at(&route, cx).map(|mode| mode.brief(cx).bar.heading)
    };
    Card {
        button: if is_in_play { Nav::Close.button() } else { route.button() },
        icon: "play",
        name: msg::CONTINUE,
        standing: heading.map(|heading| heading.name()).unwrap_or_default(),
    }
}

fn cards(others: Vec<Card>, cx: &Context) -> Vec<Card> {
    let (button, standing) = (Training::address().button(), Training::standing(cx.store));
    let mut cards = vec![series(CAMPAIGN, "car", cx), series(STREETS, "street", cx), daily(cx)];
    cards.extend(others);
    cards.extend([
        Card { button, icon: "training", name: msg::TRAINING, standing },
        series(JUNIOR, "junior", cx),
        series(BUS_JAM, "bus", cx),
    ]);
    cards
}

fn series(series: &'static Series, icon: &'static str, cx: &Context) -> Card {
    let next = series.next_up(cx.record());
    let (level, count) = (next.number, series.solved(cx.record()).len());
    let standing = match series.ranks().last() {
        Some(rank) => msg::StandingOfAll { level, count, total: *rank.levels.end() }.into(),
        None => msg::Standing { level, count }.into(),
    };
    Card { button: next.route().button(), icon, name: series.name.clone(), standing }
}

fn daily(cx: &Context) -> Card {
    let is_done = cx.record().is_in_streak(cx.today());
    let standing = match cx.record().streaks(cx.today(), cx.moment.stamp).current {
        0 => msg::DailyStanding { is_done }.into(),
        days => msg::DailyStandingStreak { is_done, days }.into(),
    };
    Card { button: Panel::Today.button(), icon: "calendar", name: msg::DAILY, standing }
}

/// `others` are the cards of screens that are no mode's.
pub fn dialog(under: &dyn Screen, others: Vec<Card>, cx: &Context) -> Dialog {
    let is_one_under_way = under.state().is_under_way && !under.state().is_won;
    let is_day = cx.theme() == Theme::Day;
    let view = Main {
        players: cx.store.players().present(),
        playing: cx.store.player().id,
        lead: carry_on(under, cx),
        cards: cards(others, cx),
        tools: under.section(&Panel::Menu, cx).html,
        has_unfinished: cx.store.count_attempts() > usize::from(is_one_under_way),
        is_day,
        switch_theme: Nav::ChooseTheme(Some(if is_day { Theme::Night } else { Theme::Day }))
            .button(),
        offers_installing: cx.offers_installing(),
        feedback: cx.feedback,
    };
    let shown = view.players.iter().filter(|_| view.players.len() > 1);
    let figures = shown.map(|player| look::car_in(player.paint).1).collect();
    Dialog { figures, ..Dialog::new("menu", &view) }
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
