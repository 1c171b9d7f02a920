//! Gathers the cards, finds their pars, and offers the two choices.

use askama::Template;

use super::request::{Card, FRESH_CARDS, Request};
use super::sheets::{self, Printed};
use crate::app::browser::Effect;
use crate::app::contract::{Actor, Command, Commands, Context, Input, Routed, Screen, Section};
use crate::app::geometry::Frame;
use crate::app::input::actions;
use crate::app::jobs::{Job, Reply, Solutions};
use crate::app::modes::last_game;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::text::{Text, msg};
use crate::app::view::{Bar, BoardView, Busy, Button, Heading, Html, ScreenView, Switch, parts};
use crate::core::likeness::Likeness;

/// A fresh set makes do with what it has after this many searches.
const MOST_SEARCHES: u32 = 60;

actions! {
    pub enum PrintAction {
        ToggleKey,
        ToggleTabletop,
        Print,
    }
}

pub struct Print {
    request: Request,
    /// Those whose pars have yet to be found.
    waiting: Vec<Card>,
    ready: Vec<Printed>,
    solutions: Solutions,
    searches: u32,
    is_searching: bool,
}

#[derive(Template)]
#[template(path = "screens/print/page.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page {
    summary: Text,
    switches: [Switch; 2],
    print: Button,
    sheets: Html,
}

/// Back leads to the pack that is being made, if that is where the player came from.
pub fn bar(heading: Heading, cx: &Context) -> Bar {
    let mut bar = Bar::aside(heading, last_game(cx));
    if let Some(maker) = cx.visit.aside(Route::MAKE_PACK) {
        bar.back = Some((maker.clone(), msg::BACK));
    }
    bar
}

impl Routed for Print {
    const PARAMETER: &'static str = Route::PRINT;

    type Address = Request;

    fn read(parameter: &Parameter, _: &Context) -> Result<Request, Text> {
        Request::read(parameter)
    }

    fn open(request: Request, _: &Context, _: &mut Commands) -> Self {
        Self {
            waiting: request.cards(),
            request,
            ready: Vec::new(),
            solutions: Solutions::default(),
            searches: 0,
            is_searching: false,
        }
    }
}

impl Print {
    fn chosen(&self) -> Vec<&Printed> {
        let most = if self.request.is_fresh() { FRESH_CARDS } else { usize::MAX };
        self.ready.iter().filter(|it| self.request.takes(&it.card.board)).take(most).collect()
    }

    fn is_ready(&self) -> bool {
        self.waiting.is_empty() && !self.is_searching
    }

    fn summary(&self, count: usize) -> Text {
        let left_out = self.ready.iter().filter(|it| !self.request.takes(&it.card.board)).count();
        let left_out: Option<Text> = (left_out > 0 && !self.request.is_fresh())
            .then(|| msg::PrintLeftOut { count: left_out }.into());
        Text::from(msg::PrintSummary { count }).then(left_out.unwrap_or_default())
    }
}

impl Actor for Print {
    type Action = PrintAction;

    fn allows(&self, action: &PrintAction, _: &Context) -> bool {
        *action != PrintAction::Print || self.is_ready() && !self.chosen().is_empty()
    }

    fn act(&mut self, action: PrintAction, _: &Context, out: &mut Commands) {
        match action {
            PrintAction::ToggleKey => self.request.has_key ^= true,
            PrintAction::ToggleTabletop => self.request.is_for_tabletop ^= true,
            PrintAction::Print => out.push(Command::Effect(Effect::Print)),
        }
    }
}

impl Screen for Print {
    fn route(&self) -> Route {
        self.request.route()
    }

    fn update(&mut self, input: Input, _: &Context, _: &mut Commands) {
        if let Input::Reply(_, Reply::Generated(puzzle)) = input {
            let likeness = Likeness::of(&puzzle.board);
            if !self.ready.iter().any(|it| Likeness::of(&it.card.board).is_near_copy(&likeness)) {
                self.waiting.push(Card::new(puzzle.board, Text::default()));
            }
            self.is_searching = false;
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        self.solutions.advance(&mut self.waiting.iter().take(6).map(|card| card.board));
        while let Some(outcome) =
            self.waiting.first().and_then(|card| self.solutions.of(&card.board))
        {
            let card = self.waiting.remove(0);
            let link = cx.link(&card.route);
            self.ready.push(Printed::new(card, outcome, &link));
        }
        out.wake_at((!self.waiting.is_empty()).then_some(cx.now()));
        let is_short =
            self.is_ready() && self.chosen().len() < FRESH_CARDS && self.searches < MOST_SEARCHES;
        if let Some(order) = self.request.order(self.searches).filter(|_| is_short) {
            (self.searches, self.is_searching) = (self.searches + 1, true);
            out.ask(Job::Generate(order));
        }
    }

    fn bar(&self, cx: &Context) -> Bar {
        bar(Heading::new(msg::PRINT, msg::PRINT_SUBTITLE, Panel::Print), cx)
    }

    fn view(&self, _: Frame, cx: &Context) -> ScreenView {
        let (buttons, chosen) = (self.buttons(cx), self.chosen());
        let switch = |action, name, is_on| Switch { button: buttons.of(action), name, is_on };
        let parts = parts!(Page {
            summary: if self.is_ready() { self.summary(chosen.len()) } else { Text::default() },
            switches: [
                switch(PrintAction::ToggleKey, msg::ANSWER_KEY, self.request.has_key),
                switch(
                    PrintAction::ToggleTabletop,
                    msg::TABLETOP_ONLY,
                    self.request.is_for_tabletop
                ),
            ],
            print: buttons.of(PrintAction::Print),
            sheets: if self.is_ready() {
                sheets::sheets(&chosen, self.request.has_key)
            } else {
                Html::default()
            },
        });
        let wanted = if self.request.is_fresh() {
            FRESH_CARDS
        } else {
            self.ready.len() + self.waiting.len()
        };
        let busy = (!self.is_ready()).then(|| Busy {
            text: msg::PRINT_MAKING,
            percent: Some((100 * chosen.len() / wanted.max(1)) as u32),
            cancel: None,
        });
        ScreenView {
            busy,
            ..ScreenView::new("print", BoardView::labelled(msg::PRINT_CARDS), parts)
        }
    }

    fn help(&self, _: &Context) -> Section {
        Section::saying(msg::PRINT_HELP)
    }
}
