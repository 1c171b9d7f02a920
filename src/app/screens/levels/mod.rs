//! The level list of each series, and the jump to a level by number.

mod action;
mod road;

use std::ops::RangeInclusive;

use action::LevelsAction;
use askama::Template;
use road::Chapter;

use crate::app::contract::{Actor, Commands, Context, PanelScreen, Screen};
use crate::app::modes::{CAMPAIGN, Level, Progress, SERIES, Series, level_at};
use crate::app::nav::{Nav, Panel};
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::app::view::{Button, Buttons, Dialog, Feedback, Focus, Header};

/// A series that never ends shows this many levels at a time.
const PAGE: u32 = 40;

/// The chapters on each side of the present one that are shown, step by step. All at once would stall the page.
const REACHES: [usize; 5] = [0, 1, 3, 8, usize::MAX];
const STEP: Millis = 60.0;

pub struct Levels {
    playing: Option<Level>,
    /// A level of the page on show.
    around: Level,
    asks_number: bool,
    /// An index into `REACHES`, and when it was come to.
    step: (usize, Millis),
}

#[derive(Template)]
#[template(path = "screens/levels/levels.html")]
struct List<'a> {
    around: Level,
    key: Text,
    progress: Progress,
    feedback: &'a Feedback,
    chapters: Vec<Chapter>,
    is_paged: bool,
    /// The indices of those that are filled in.
    shown: RangeInclusive<usize>,
    buttons: Buttons<'a, LevelsAction>,
}

#[derive(Template)]
#[template(path = "screens/levels/jump.html")]
struct Jump<'a> {
    range: Text,
    jump: Button,
    feedback: &'a Feedback,
}

impl Levels {
    pub fn list(under: &dyn Screen, cx: &Context, out: &mut Commands) -> Self {
        let levels = Self { asks_number: false, ..Self::jump(under, cx) };
        out.focus(Focus::control(&Nav::Go(levels.around.route())));
        levels
    }

    pub fn jump(under: &dyn Screen, cx: &Context) -> Self {
        let playing = level_at(&under.route());
        let around = playing.unwrap_or_else(|| CAMPAIGN.next_up(cx.record()));
        Self { playing, around, asks_number: true, step: (0, cx.now()) }
    }

    /// The level being played, or else the one to carry on with.
    fn current(&self, series: &'static Series, cx: &Context) -> Level {
        let playing = self.playing.filter(|level| level.is_in(series));
        playing.unwrap_or_else(|| series.next_up(cx.record()))
    }

    /// The first and last levels of the page.
    fn page(&self) -> (u32, u32) {
        let first = (self.around.number - 1) / PAGE * PAGE + 1;
        (first, (first + PAGE - 1).min(self.around.series.numbering.last))
    }
}

impl Actor for Levels {
    type Action = LevelsAction;

    fn allows(&self, action: &LevelsAction, _: &Context) -> bool {
        match *action {
            LevelsAction::Show(index) => index < SERIES.len(),
            LevelsAction::Earlier => self.page().0 > 1,
            LevelsAction::Later => self.page().1 < self.around.series.numbering.last,
            LevelsAction::Explain(number) => {
                (1..=self.around.series.numbering.last).contains(&number)
            }
            LevelsAction::AskNumber | LevelsAction::Jump(_) => true,
        }
    }

    fn act(&mut self, action: LevelsAction, cx: &Context, out: &mut Commands) {
        match action {
            LevelsAction::Show(index) => {
                (self.around, self.step) = (self.current(SERIES[index], cx), (0, cx.now()));
                out.focus(Focus::control(&Nav::Go(self.around.route())));
            }
            LevelsAction::Earlier => self.around.number = self.page().0 - 1,
            LevelsAction::Later => self.around.number = self.page().1 + 1,
            LevelsAction::AskNumber => self.asks_number = true,
            LevelsAction::Explain(number) => {
                out.tell(self.around.series.level(number).lock(cx).unwrap_or_default())
            }
            LevelsAction::Jump(number) => match self.around.series.read(&number) {
                Ok(level) => out.go(level.route()),
                Err(range) => out.warn(range),
            },
        }
    }
}

impl PanelScreen for Levels {
    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        let (step, since) = self.step;
        if step + 1 < REACHES.len() {
            self.step = if cx.now() >= since + STEP { (step + 1, cx.now()) } else { self.step };
            out.wake_at(Some(self.step.1 + STEP));
        }
    }

    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let (series, buttons) = (self.around.series, self.buttons(cx));
        if self.asks_number {
            let range = msg::JumpRange { total: series.numbering.last }.into();
            let jump = buttons.of(LevelsAction::Jump(String::new()));
            return Dialog::new("jump", &Jump { range, jump, feedback: cx.feedback });
        }
        let (is_paged, current) = (series.ranks().is_empty(), self.current(series, cx));
        let (first, last) = if is_paged { self.page() } else { (1, series.numbering.last) };
        let chapters = road::chapters(first..=last, current, &buttons, cx);
        let figures =
            chapters.iter().filter(|it| it.is_current()).map(|_| cx.hero().portrait()).collect();

        let (here, reach) =
            (chapters.iter().position(Chapter::is_current).unwrap_or(0), REACHES[self.step.0]);
        let list = List {
            shown: if is_paged {
                0..=usize::MAX
            } else {
                here.saturating_sub(reach)..=here.saturating_add(reach)
            },
            progress: current.progress(first..=last, cx.record()),
            feedback: cx.feedback,
            around: self.around,
            key: if series.is_for_children { Text::default() } else { msg::LEVELS_KEY },
            chapters,
            is_paged,
            buttons,
        };
        Dialog { figures, ..Dialog::new("levels", &list) }
    }
}
