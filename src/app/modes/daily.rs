//! Three puzzles for each date, their streak, and the result to share.

use askama::Template;

use crate::app::contract::{
    Brief, Celebration, Commands, Context, Extras, Mode, Need, Next, PlayEvent, PlayState,
    SharedResult, Start, Win,
};
use crate::app::draw::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::play::solve;
use crate::app::text::{Choice, Text, figures, msg};
use crate::app::view::{Caption, Heading, Html, Tab, Tabs, Tool};
use crate::core::challenge::Totals;
use crate::core::daily::{Daily, Tier};
use crate::core::generator::Order;
use crate::core::levels::{bank, on_demand};
use crate::core::record::FirstSolve;
use crate::core::{Date, Help, Record, Summary};

pub const PARAMETER: &str = "daily";
const TIER: &str = "tier";
const BEAT: &str = "beat";
const MOST_TO_BEAT: u32 = 999;

#[derive(Clone, Copy)]
struct DailyMode {
    daily: Daily,
    /// A friend's moves, from their link. It is only ever shown.
    to_beat: Option<u32>,
}

impl Choice for Tier {
    fn key(self) -> &'static str {
        self.name()
    }
}

pub fn read(parameter: &Parameter, _: &Context) -> Result<Box<dyn Mode>, Text> {
    let to_beat = parameter.route.get(BEAT).and_then(|moves| moves.parse().ok());
    Ok(Box::new(DailyMode {
        daily: of_parameter(parameter)?,
        to_beat: to_beat.filter(|moves| (1..=MOST_TO_BEAT).contains(moves)),
    }))
}

fn of_parameter(parameter: &Parameter) -> Result<Daily, Text> {
    let date = parameter.value.parse().or(Err(msg::LinkNoDaily { text: parameter.quoted() }))?;
    let tier = match parameter.route.parameters().find(|it| it.name == TIER && !it.value.is_empty())
    {
        Some(tier) => tier.value.parse().or(Err(msg::LinkNoTier { text: tier.quoted() }))?,
        None => Tier::Classic,
    };
    Ok(tier.on(date))
}

pub fn at(route: &Route) -> Option<Daily> {
    of_parameter(&route.parameters().find(|it| it.name == PARAMETER)?).ok()
}

pub fn route(Daily { date, tier }: Daily) -> Route {
    let route = Route::new(PARAMETER, date);
    if tier == Tier::Classic { route } else { route.with(TIER, tier.name()) }
}

/// `None` for one that comes from the bank.
fn order(Daily { date, tier }: Daily) -> Option<Order> {
    match tier {
        Tier::Mini => Some(on_demand::mini(date)),
        Tier::Classic => Some(on_demand::daily(date)),
        Tier::Expert => None,
    }
}

pub fn least_par(daily: Daily) -> u32 {
    order(daily).map_or(bank::least_par(bank::expert_line(daily.date)), |order| *order.par.start())
}

pub fn start(daily: Daily, cx: &Context) -> Result<Start, Need> {
    let banked = || cx.assets.bank()?.puzzles().get(bank::expert_line(daily.date));
    let start = match order(daily) {
        Some(order) => Start::generated(order, cx)?,
        None => Start::of_ours(banked().ok_or(Need::BANK)?.board),
    };
    Ok(Start { id: daily.id(), ..start })
}

pub fn solved(record: &Record) -> impl Iterator<Item = (Daily, Summary)> {
    record.solved().filter_map(|(id, summary)| Some((Daily::of_id(id)?, summary)))
}

/// One of a day's puzzles that was begun on that day, and would add it to the streak if finished.
pub fn unfinished(date: Date, cx: &Context) -> Option<Daily> {
    let mut dailies = Tier::ALL.into_iter().map(|tier| tier.on(date));
    dailies
        .find(|it| cx.store.attempt(&it.id()).is_on_the_day)
        .filter(|_| !cx.record().is_in_streak(date))
}

pub fn name(tier: Tier) -> Text {
    msg::TierName { tier }.into()
}

/// "Streak: 3 days. Best: 7."
pub fn streak(cx: &Context) -> Text {
    let streaks = cx.record().streaks(cx.today(), cx.moment.stamp);
    msg::Streak { days: streaks.current, best: streaks.best }.into()
}

/// The first solve, in stars, squares and counts. It gives away nothing of the board or the moves.
pub fn shared_result(daily: Daily, cx: &Context) -> SharedResult {
    let Summary { first, stars, moves, best_moves, .. } = cx.record().summary(&daily.id());
    let result = match (first, moves) {
        (Some(FirstSolve { stars, moves, ms, help, wasted, resets, .. }), _) => solve::lines(
            stars,
            moves,
            Totals { moves: moves.saturating_add(wasted), resets, ms, help, ..Totals::default() },
        ),
        // The first release kept only bests, which may be from different solves.
        (None, Some(moves)) => {
            let help = if best_moves == Some(moves) { Help::None } else { Help::Hints };
            vec![msg::DailyShareBest { text: solve::stars(stars, help), moves }.into()]
        }
        (None, None) => Vec::new(),
    };
    let title = msg::DailyShareTitle { tier: daily.tier, date: Text::verbatim(daily.date) };
    let strip = first.and_then(|solve| solve.strip).map(|strip| Text::verbatim(strip.squares()));
    let lines = [vec![title.into()], result, vec![strip.unwrap_or_default(), streak(cx)]].concat();
    let score = first.map(|solve| solve.moves).or(moves);
    SharedResult { lines, link: DailyMode { daily, to_beat: score }.route() }
}

#[derive(Template)]
#[template(
    source = r#"<div id="to-beat"><dt>{{ msg::FRIEND }}</dt><dd>{{ self.0 }}</dd></div>"#,
    ext = "html"
)]
struct Friend(Text);

impl Mode for DailyMode {
    fn route(&self) -> Route {
        match self.to_beat {
            Some(moves) => route(self.daily).with(BEAT, moves),
            None => route(self.daily),
        }
    }

    fn brief(&self, _: &Context) -> Brief {
        let Daily { date, tier } = self.daily;
        let heading = Heading::new(name(tier), figures::date(date), Panel::Calendar(date));
        let mut brief = Brief::new(heading, Panel::Levels, World::nth(date.number() as u32));
        brief.bar.tool = Tool::calendar(date);
        Brief { link: Some(route(self.daily)), date: Some(date), ..brief }
    }

    fn start(&self, cx: &Context) -> Result<Start, Need> {
        start(self.daily, cx)
    }

    fn next(&self, _: bool, _: &Context) -> Next {
        Next::Panel(Panel::Calendar(self.daily.date))
    }

    fn hear(&mut self, event: PlayEvent, _: &Context, _: &mut Commands) {
        if let PlayEvent::Judged(entry, strip) = event {
            entry.strip = Some(strip);
        }
    }

    fn extras(&self, state: PlayState, cx: &Context) -> Extras {
        let tab = |daily: Daily| Tab {
            button: route(daily).button(),
            name: name(daily.tier),
            is_shown: daily == self.daily,
            is_done: cx.record().is_solved(&daily.id()),
        };
        let summary = cx.record().summary(&self.daily.id());
        let counts = state.is_on_the_day || summary.is_on_the_day && summary.stars == 0;
        let friend = self.to_beat.map(|count| match state.par {
            Some(par) if count <= par => Html::of(&Friend(msg::ToMatch { count }.into())),
            _ => Html::of(&Friend(msg::ToBeat { count }.into())),
        });
        let caption = match counts {
            true if self.daily.date == cx.today() => None,
            true => Some(Caption::new(msg::EARLIER_DAILY, msg::EARLIER_DAILY_CAPTION)),
            false => Some(Caption::new(msg::PRACTICE, msg::PRACTICE_CAPTION)),
        };
        let today = route(self.daily.tier.on(cx.today())).button();
        Extras {
            caption: caption.map(|it| it.beside(today, msg::TODAY)),
            tabs: Some(Tabs {
                label: msg::TIERS,
                tabs: Tier::ALL.map(|it| tab(it.on(self.daily.date))).into(),
            }),
            figure: friend.unwrap_or_default(),
            ..Extras::default()
        }
    }

    fn celebration(&self, win: &Win, cx: &Context) -> Celebration {
        let against = self
            .to_beat
            .map(|moves| msg::WinAgainst { contest: win.entry.moves.cmp(&moves), moves }.into());
        Celebration {
            lines: against.into_iter().chain([streak(cx)]).collect(),
            shared: Some(shared_result(self.daily, cx)),
            ..Celebration::default()
        }
    }
}
