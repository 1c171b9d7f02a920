//! The Daily's calendar and its streaks.

use askama::Template;

use crate::app::browser::Shared;
use crate::app::input::actions;
use crate::app::screen::{Actor, Commands, Context, PanelScreen, Screen};
use crate::app::source::{Daily, Source};
use crate::app::text::{Text, figures, msg};
use crate::app::view::{Buttons, Dialog, Feedback, Header, Tile};
use crate::core::date::Date;
use crate::core::progress::Streaks;

actions! {
    pub enum CalendarAction {
        Earlier,
        Later,
        Share,
        PlayToday,
    }
}

pub struct Calendar {
    /// The first of the month on show.
    month: Date,
    /// The day that it was opened for.
    day: Date,
}

#[derive(Template)]
#[template(path = "screens/calendar/calendar.html")]
struct View<'a> {
    streaks: Streaks,
    month: Text,
    weekdays: Vec<Text>,
    days: Vec<Tile>,
    /// What Share is called, if there is a result to share.
    share: Option<Text>,
    buttons: Buttons<'a, CalendarAction>,
    feedback: &'a Feedback,
}

impl Calendar {
    pub fn at(day: Date) -> Self {
        Self { month: day.month_start(0).unwrap_or(day), day }
    }

    /// Goes to today's puzzle instead, unless the player is there or has done it.
    pub fn or_today(under: &dyn Screen, cx: &Context, out: &mut Commands) -> Option<Self> {
        let today = Daily(cx.today());
        if under.route() == today.route() || today.is_in_streak(cx.results()) {
            return Some(Self::at(cx.today()));
        }
        out.go(today.route());
        None
    }

    /// The result to share: the day in hand's, or else today's.
    fn solved_day(&self, cx: &Context) -> Option<Daily> {
        [self.day, cx.today()].map(Daily).into_iter().find(|day| day.record(cx.results()).is_some())
    }

    fn turned(&self, months: i32, cx: &Context) -> Option<Date> {
        self.month.month_start(months).filter(|&month| months < 0 || month <= cx.today())
    }
}

fn tile(day: Date, cx: &Context) -> Tile {
    Tile {
        number: day.day().into(),
        name: msg::DayLabel { weekday: day.weekday(), date: figures::date(day) }.into(),
        route: Daily(day).route(),
        record: Daily(day).record(cx.results()),
        is_locked: day > cx.today(),
        is_current: day == cx.today(),
        is_in_streak: Daily(day).is_in_streak(cx.results()),
        style: format!("grid-column:{}", day.weekday() + 1),
        ..Tile::default()
    }
}

impl Actor for Calendar {
    type Action = CalendarAction;

    fn allows(&self, action: &CalendarAction, cx: &Context) -> bool {
        match action {
            CalendarAction::Earlier => self.turned(-1, cx).is_some(),
            CalendarAction::Later => self.turned(1, cx).is_some(),
            CalendarAction::Share => self.solved_day(cx).is_some(),
            CalendarAction::PlayToday => true,
        }
    }

    fn act(&mut self, action: CalendarAction, cx: &Context, out: &mut Commands) {
        let today = Daily(cx.today());
        match action {
            CalendarAction::Earlier => self.month = self.turned(-1, cx).unwrap_or(self.month),
            CalendarAction::Later => self.month = self.turned(1, cx).unwrap_or(self.month),
            CalendarAction::Share => {
                let day = self.solved_day(cx).unwrap_or(today);
                out.share(Shared::Text(day.shared_result(
                    cx.store,
                    cx.today(),
                    &cx.link(&day.link()),
                )));
            }
            CalendarAction::PlayToday => out.go(today.route()),
        }
    }
}

impl PanelScreen for Calendar {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let days = (0..31).filter_map(|day| self.month.plus_days(day));
        let view = View {
            streaks: cx.results().streaks(cx.today()),
            month: msg::MonthOfYear { month: self.month.month(), year: self.month.year() }.into(),
            weekdays: (0..7).map(|weekday| msg::WeekdayShort { weekday }.into()).collect(),
            days: days
                .filter(|day| day.month() == self.month.month())
                .map(|day| tile(day, cx))
                .collect(),
            share: self.solved_day(cx).map(|Daily(day)| {
                if day == cx.today() {
                    msg::SHARE_RESULT
                } else {
                    msg::ShareDay { day: day.day(), month: day.month() }.into()
                }
            }),
            buttons: self.buttons(cx),
            feedback: cx.feedback,
        };
        Dialog::new("calendar", &view)
    }
}
