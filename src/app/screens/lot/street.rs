//! Side streets' part in the screen. A street's map is small, so the page makes it, a slice a frame.

use askama::Template;

use super::adviser::Adviser;
use super::game::{Coached, Voice};
use super::voice::CoachVoice;
use crate::app::board::LotRules;
use crate::app::contract::{Commands, Context, Section};
use crate::app::draw::look;
use crate::app::modes::STREETS;
use crate::app::play::Playable;
use crate::app::sound::Sound;
use crate::app::text::{Choice, ListStyle, Text, figures, msg};
use crate::app::time::Millis;
use crate::app::view::Caption;
use crate::core::coach::{Answer, Question};
use crate::core::street::STREET_RULES;
use crate::core::street::rules::RuleKind;
use crate::core::street::{Map, Street, StreetMove, Survey};
use crate::core::{Board, Journey, Lot};

/// Positions.
const SLICE: usize = 500;

impl Choice for RuleKind {
    fn key(self) -> &'static str {
        self.name()
    }
}

#[derive(Template)]
#[template(path = "screens/lot/street_help.html")]
struct Help {
    /// The name of each, and all that there is to say of it.
    rules: Vec<(Text, Text)>,
}

fn name(rule: RuleKind) -> Text {
    let street = STREET_RULES.iter().position(|&it| it == Some(rule));
    street.and_then(|it| STREETS.ranks.get(it)).cloned().unwrap_or_default()
}

impl Coached for Street {
    type Adviser = MapAdviser;

    fn as_classic(&self) -> Option<Board> {
        None
    }

    fn voice() -> Option<&'static dyn Voice<Self>> {
        Some(&CoachVoice)
    }

    fn introduction(&self) -> Option<Caption> {
        Some(match self.kinds()[..] {
            [rule] => Caption::new(name(rule), msg::RuleLine { rule }),
            ref both => Caption::new(
                msg::TWO_RULES,
                Text::list(both.iter().map(|&it| name(it)), ListStyle::And),
            ),
        })
    }

    fn help(&self) -> Section {
        let words =
            |rule| (name(rule), Text::from(msg::RuleLine { rule }).then(msg::RuleHelp { rule }));
        Section {
            leads_guide: true,
            ..Section::of(&Help { rules: self.kinds().into_iter().map(words).collect() })
        }
    }
}

impl Playable for Street {
    fn is_won(&self) -> bool {
        self.is_solved()
    }

    /// The toys add their own.
    fn sound(&self, step: StreetMove) -> Sound {
        let Some(slide) = Self::slide_of(step) else { return Sound::Select };
        let length = self.traffic().vehicle(slide.label).map_or(0, |vehicle| vehicle.length());
        Sound::Drive { length, cells: slide.steps.unsigned_abs() }
    }

    fn change_from(&self, before: &Self) -> Text {
        let mut news = Vec::new();
        for &to in
            self.traffic().vehicles().iter().filter(|it| !before.traffic().vehicles().contains(it))
        {
            let from =
                before.traffic().vehicle(to.label()).filter(|from| from.shares_lane_with(to));
            let straight =
                from.and_then(|from| Journey::between(from, to)).filter(|_| !self.joins_ends(to));
            news.push(match straight {
                Some(journey) => {
                    msg::SaidSlid { slide: self.say(journey), place: figures::whereabouts(to) }
                        .into()
                }
                None => msg::SaidItem { name: look::label(to) }.into(),
            });
        }
        for toy in self.toys() {
            news.extend(Some(toy.summary(self)).filter(|summary| *summary != toy.summary(before)));
        }
        Text::sentences(news)
    }

    fn traced(&self, step: StreetMove) -> Option<StreetMove> {
        Some(step)
    }

    fn untraced(&self, step: StreetMove) -> Option<StreetMove> {
        Some(step)
    }

    fn write_move(&self, step: StreetMove) -> String {
        step.to_string()
    }

    fn read_move(&self, text: &str) -> Option<StreetMove> {
        text.parse().ok()
    }
}

pub struct MapAdviser {
    start: Street,
    /// The one becomes the other.
    survey: Option<Survey>,
    map: Option<Map>,
    sliced_at: Option<Millis>,
}

impl Adviser<Street> for MapAdviser {
    fn new(start: Street) -> Self {
        Self { start, survey: Some(Survey::new(start)), map: None, sliced_at: None }
    }

    fn ask(
        &mut self,
        question: Option<Question<Street, StreetMove>>,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<Answer<StreetMove>> {
        let is_new_frame = self.sliced_at.replace(cx.now()) != Some(cx.now());
        if let Some(survey) = self.survey.take_if(|survey| is_new_frame && survey.advance(SLICE)) {
            self.map = Some(survey.finish());
        }
        out.wake_at(self.survey.as_ref().map(|_| cx.now()));
        let map = self.map.as_ref()?;
        Some(question?.answer(&self.start, map, map.count_positions() as u32, || {}))
    }

    fn is_dead_end(&self, position: &Street) -> bool {
        self.map.as_ref().is_some_and(|map| map.moves_left(position).is_none())
    }
}
