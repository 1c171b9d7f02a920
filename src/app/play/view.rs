//! The parts of the page that both games have.

use askama::Template;
use askama::filters::HtmlSafe;

use super::action::PlayAction;
use super::playable::Playable;
use super::session::Session;
use super::victory::{Victory, WinPhase};
use crate::app::contract::{Celebration, Context, ExitButton, Extras, Next};
use crate::app::draw::Hero;
use crate::app::input::Action;
use crate::app::nav::{Nav, Panel};
use crate::app::save::settings;
use crate::app::text::{Text, figures, msg};
use crate::app::view::{Button, Buttons, Dialog, Feedback, Html, Row};
use crate::core::Help;

/// The figures under the bar.
#[derive(Template)]
#[template(path = "play/tally.html")]
pub struct Tally {
    pub moves: Option<u32>,
    pub goal_name: Text,
    pub goal: Option<u32>,
    /// Moves left, where they are shown.
    pub left: Option<Text>,
    pub figure: Html,
    pub best: Option<u32>,
    pub time: Option<Text>,
    /// A new player's clock is not shown until it runs.
    pub has_timed: bool,
    pub ribbon: Html,
    pub is_hidden: bool,
}

impl Tally {
    /// Dashes, for a puzzle that is not there yet.
    pub fn blank(cx: &Context) -> Self {
        let time = cx.store.setting(settings::TIMER).then_some(msg::UNKNOWN);
        Self {
            moves: None,
            goal_name: msg::PAR,
            goal: None,
            left: None,
            figure: Html::default(),
            best: None,
            time,
            has_timed: !cx.is_new_player(),
            ribbon: Html::default(),
            is_hidden: false,
        }
    }

    pub fn of<P: Playable>(
        session: &Session<P>,
        goal: Option<u32>,
        extras: &Extras,
        cx: &Context,
    ) -> Self {
        let (attempt, blank) = (&session.attempt, Self::blank(cx));
        let best = cx.record().summary(&attempt.id).best_moves;
        let time = blank.time.map(|_| figures::clock(attempt.clock.ms(cx.now()).unwrap_or(0)));
        let has_timed = blank.has_timed || session.has_begun();
        Self {
            ribbon: extras.ribbon.clone(),
            is_hidden: session.brief.is_for_children,
            moves: Some(attempt.moves()),
            goal,
            figure: extras.figure.clone(),
            best,
            time,
            has_timed,
            ..blank
        }
    }
}

impl HtmlSafe for Tally {}

#[derive(Template)]
#[template(path = "play/controls.html")]
pub struct Controls {
    undo: Button,
    redo: Button,
    /// A new player's Redo is hidden until there has been something to redo.
    has_met_redo: bool,
    is_for_children: bool,
    reset: Button,
    hint: Button,
    /// How many of Hint's three rungs are on show, in a game that has them.
    pub rungs: Option<u8>,
    /// It takes the place of Hint once the win dialog has been closed.
    result: Option<Button>,
    /// Buttons and keys of the game's own.
    pub helpers: Html,
    pub keys: Html,
}

impl Controls {
    pub fn new<A: Action + From<PlayAction>>(buttons: &Buttons<A>, cx: &Context) -> Self {
        Self {
            undo: buttons.of(PlayAction::Undo),
            redo: buttons.of(PlayAction::Redo),
            reset: buttons.of(PlayAction::Reset),
            hint: buttons.of(PlayAction::Hint),
            has_met_redo: !cx.is_new_player(),
            is_for_children: false,
            result: None,
            rungs: None,
            helpers: Html::default(),
            keys: Html::default(),
        }
    }

    pub fn of<P: Playable, A: Action + From<PlayAction>>(
        session: &Session<P>,
        buttons: &Buttons<A>,
        cx: &Context,
    ) -> Self {
        let is_closed =
            session.victory.as_ref().is_some_and(|won| won.phase == WinPhase::DialogClosed);
        let result = (is_closed && !cx.is_dialog_open).then(|| buttons.of(PlayAction::Result));
        let controls = Self::new(buttons, cx);
        let is_for_children = session.brief.is_for_children;
        let has_met_redo = !is_for_children && (controls.has_met_redo || session.has_undone);
        Self { result, has_met_redo, is_for_children, ..controls }
    }
}

impl HtmlSafe for Controls {}

#[derive(Template)]
#[template(path = "play/exits.html")]
struct Exits<'a> {
    exits: Vec<(Button, &'a ExitButton)>,
}

/// Nothing, in a mode that has none.
pub fn exits<A: Action + From<PlayAction>>(extras: &Extras, buttons: &Buttons<A>) -> Html {
    let exits: Vec<_> =
        (0..).map(|index| buttons.of(PlayAction::Exit(index))).zip(&extras.exits).collect();
    if exits.is_empty() { Html::default() } else { Html::of(&Exits { exits }) }
}

/// What a game that can look back over a solve adds to the win.
pub struct Retrospect {
    pub review: Button,
    /// The one thing that would have saved most.
    pub saving: Option<Row>,
}

#[derive(Template)]
#[template(path = "play/win.html")]
struct WinDialog<'a> {
    victory: &'a Victory,
    title: Text,
    celebration: Celebration,
    prize: Html,
    stars: Text,
    advice: Text,
    share: Text,
    has_next: bool,
    /// What Next is called, where it leads back to a screen.
    back: Option<Text>,
    suggests_installing: bool,
    review: Option<Retrospect>,
    buttons: Buttons<'a, PlayAction>,
    feedback: &'a Feedback,
}

/// A child's win: the stars earned, their car, and one great button.
#[derive(Template)]
#[template(path = "play/cheer.html")]
struct Cheer<'a> {
    victory: &'a Victory,
    celebration: Celebration,
    stars: Text,
    /// The player's, unless a new one has just been won.
    car: Option<Hero>,
    prize: Html,
    buttons: Buttons<'a, PlayAction>,
}

/// The win dialog, while it is open.
pub fn result<P: Playable>(
    session: &Session<P>,
    review: Option<Retrospect>,
    cx: &Context,
) -> Option<Dialog> {
    let victory = session.victory.as_ref().filter(|_| session.shows_result())?;
    let (win, new_car) = (victory.win(cx), victory.hero(cx));
    let figures = new_car.into_iter().map(Hero::portrait).collect();
    let buttons = Buttons::new(|action| session.allows(action, cx));
    let celebration = session.mode.celebration(&win, cx);
    if let Some(dialog) = celebration.dialog {
        return Some(Dialog { figures, ..dialog });
    }
    if session.brief.is_for_children {
        let car = new_car.is_none().then(|| cx.hero());
        let stars = msg::WinStars { stars: victory.entry.stars, is_helped: false }.into();
        let view = Cheer { victory, stars, celebration, car, prize: win.prize, buttons };
        let figures = vec![new_car.unwrap_or(cx.hero()).portrait()];
        return Some(Dialog { figures, ..Dialog::new("cheer", &view) });
    }
    let view = WinDialog {
        victory,
        advice: if review.as_ref().is_some_and(|review| review.saving.is_some())
            && victory.entry.stars == 1
        {
            Text::default()
        } else {
            victory.advice()
        },
        title: match celebration.title.clone() {
            _ if victory.is_helped() => msg::WIN_TITLE_HELPED,
            Some(title) => title,
            None => msg::WinTitle { stars: victory.entry.stars }.into(),
        },
        stars: msg::WinStars { stars: victory.entry.stars, is_helped: victory.is_helped() }.into(),
        prize: win.prize,
        share: if celebration.shared.is_some() && victory.entry.is_replay {
            msg::SHARE_FIRST
        } else {
            msg::SHARE
        },
        has_next: session.mode.next(true, cx).puzzle().is_some(),
        back: match (session.mode.next(true, cx), &session.brief.bar.back) {
            (Next::Screen(_), Some((_, label))) => Some(label.clone()),
            _ => None,
        },
        celebration,
        suggests_installing: cx.suggests_installing(),
        review,
        buttons,
        feedback: cx.feedback,
    };
    Some(Dialog { figures, ..Dialog::new("win", &view) })
}
