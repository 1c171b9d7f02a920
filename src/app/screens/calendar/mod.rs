//! The Dailies' calendar and their streak.

use askama::Template;

use crate::app::contract::{Actor, Commands, Context, PanelScreen, Screen};
use crate::app::input::actions;
use crate::app::modes::daily;
use crate::app::text::{DateStyle, Locale, Text, msg};
use crate::app::view::{Buttons, Dialog, Feedback, Header, Tab, Tabs, Tile};
use crate::core::daily::{Daily, Tier};
use crate::core::record::Streaks;
use crate::core::{Date, Summary};

/// The Daily's par reaches 28, which is twice that of level 20, so a beginner is shown Mini.
const WINS_BEFORE_FULL_DAILY: usize = 20;

actions! {
    pub enum CalendarAction {
        /// An index into `Tier::ALL`.
        Show(usize),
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
    /// The one that a day leads to.
    tier: Tier,
}

#[derive(Template)]
#[template(path = "screens/calendar/calendar.html")]
struct View<'a> {
    tiers: Tabs,
    streaks: Streaks,
    month: Text,
    weekdays: Vec<Text>,
    days: Vec<Tile>,
    /// What Share is called, if there is a result to share.
    share: Option<Text>,
    /// What the main button is called, and whether it leads on to another kind.
    play: (Text, bool),
    buttons: Buttons<'a, CalendarAction>,
    feedback: &'a Feedback,
}

/// The one being played, or else the one last solved, or else one that suits the player.
fn usual_tier(under: &dyn Screen, cx: &Context) -> Tier {
    let solved = daily::solved(cx.record()).map(|(daily, _)| daily);
    let latest = || solved.max_by_key(|daily| (daily.date, daily.tier == Tier::Classic));
    let is_a_beginner = cx.record().solved_count() < WINS_BEFORE_FULL_DAILY;
    let first = if is_a_beginner { Tier::Mini } else { Tier::Classic };
    daily::at(&under.route()).or_else(latest).map_or(first, |daily| daily.tier)
}

/// Its place in the week, as the player's locale has it.
fn column(day: Date) -> usize {
    (day.weekday() + 7 - Locale::first_weekday()) % 7
}

fn record(daily: Daily, cx: &Context) -> Option<Summary> {
    cx.record().result(&daily.id())
}

impl Calendar {
    pub fn at(day: Date, under: &dyn Screen, cx: &Context) -> Self {
        Self { month: day.month_start(0).unwrap_or(day), day, tier: usual_tier(under, cx) }
    }

    /// Goes to today's puzzle instead, unless the player is there or has done one.
    pub fn or_today(under: &dyn Screen, cx: &Context, out: &mut Commands) -> Option<Self> {
        let (calendar, playing) = (Self::at(cx.today(), under, cx), daily::at(&under.route()));
        if playing.is_some_and(|daily| daily.date == cx.today())
            || cx.record().is_in_streak(cx.today())
        {
            return Some(calendar);
        }
        out.go(daily::route(calendar.tier.on(cx.today())));
        None
    }

    /// The result to share: the day in hand's, or else today's.
    fn solved(&self, cx: &Context) -> Option<Daily> {
        [self.day, cx.today()]
            .map(|day| self.tier.on(day))
            .into_iter()
            .find(|&it| record(it, cx).is_some())
    }

    /// Today's puzzle of the kind on show, or if that is solved, the next that is not.
    fn onward(&self, cx: &Context) -> Daily {
        let kinds = Tier::ALL.into_iter().cycle().skip(self.tier as usize).take(Tier::ALL.len());
        let unsolved = kinds.map(|tier| tier.on(cx.today())).find(|&it| record(it, cx).is_none());
        unsolved.unwrap_or(self.tier.on(cx.today()))
    }

    fn turned(&self, months: i32, cx: &Context) -> Option<Date> {
        self.month.month_start(months).filter(|&month| months < 0 || month <= cx.today())
    }

    fn tile(&self, day: Date, cx: &Context) -> Tile {
        let solved = Tier::ALL.map(|tier| record(tier.on(day), cx).is_some());
        let others =
            Tier::ALL.into_iter().filter(|&tier| tier != self.tier && solved[tier as usize]);
        let unfinished = daily::unfinished(day, cx);
        let notes = others.map(|tier| msg::TierSolved { tier }.into());
        Tile {
            number: day.day().into(),
            name: Text::date(day, DateStyle::Full),
            note: Text::sentences(notes.chain(unfinished.map(|_| msg::PAUSED))),
            is_paused: unfinished.is_some(),
            pips: if solved.contains(&true) { solved.into() } else { Vec::new() },
            route: daily::route(
                unfinished.filter(|_| day < cx.today()).unwrap_or(self.tier.on(day)),
            ),
            summary: cx.record().summary(&self.tier.on(day).id()),
            is_locked: day > cx.today(),
            is_current: day == cx.today(),
            is_in_streak: cx.record().is_in_streak(day),
            style: format!("grid-column:{}", column(day) + 1),
            ..Tile::default()
        }
    }
}

impl Actor for Calendar {
    type Action = CalendarAction;

    fn allows(&self, action: &CalendarAction, cx: &Context) -> bool {
        match action {
            CalendarAction::Show(index) => *index < Tier::ALL.len(),
            CalendarAction::Earlier => self.turned(-1, cx).is_some(),
            CalendarAction::Later => self.turned(1, cx).is_some(),
            CalendarAction::Share => self.solved(cx).is_some(),
            CalendarAction::PlayToday => true,
        }
    }

    fn act(&mut self, action: CalendarAction, cx: &Context, out: &mut Commands) {
        let today = self.tier.on(cx.today());
        match action {
            CalendarAction::Show(index) => self.tier = Tier::ALL[index],
            CalendarAction::Earlier => self.month = self.turned(-1, cx).unwrap_or(self.month),
            CalendarAction::Later => self.month = self.turned(1, cx).unwrap_or(self.month),
            CalendarAction::Share => {
                out.share(daily::shared_result(self.solved(cx).unwrap_or(today), cx).into_text(cx))
            }
            CalendarAction::PlayToday => out.go(daily::route(self.onward(cx))),
        }
    }
}

impl PanelScreen for Calendar {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let (days, buttons) =
            ((0..31).filter_map(|day| self.month.plus_days(day)), self.buttons(cx));
        let tab = |tier: Tier| Tab {
            button: buttons.of(CalendarAction::Show(tier as usize)),
            name: daily::name(tier),
            is_shown: tier == self.tier,
            is_done: record(tier.on(cx.today()), cx).is_some(),
        };
        let share = |Daily { date, .. }| match date == cx.today() {
            true => msg::SHARE_RESULT,
            false => msg::ShareDay { date: Text::date(date, DateStyle::DayAndMonth) }.into(),
        };
        let view = View {
            tiers: Tabs { label: msg::TIERS, tabs: Tier::ALL.map(tab).into() },
            streaks: cx.record().streaks(cx.today(), cx.moment.stamp),
            month: Text::date(self.month, DateStyle::MonthAndYear),
            weekdays: (0..14)
                .filter_map(|day| self.month.plus_days(day))
                .skip_while(|&day| column(day) > 0)
                .take(7)
                .map(|day| Text::date(day, DateStyle::Weekday))
                .collect(),
            days: days
                .filter(|day| day.month() == self.month.month())
                .map(|day| self.tile(day, cx))
                .collect(),
            share: self.solved(cx).map(share),
            play: match self.onward(cx) {
                Daily { tier, .. } if tier != self.tier => (daily::name(tier), true),
                solved if record(solved, cx).is_some() => (msg::RETRY, false),
                _ => (msg::PLAY_TODAY, false),
            },
            buttons,
            feedback: cx.feedback,
        };
        Dialog::new("calendar", &view)
    }
}
