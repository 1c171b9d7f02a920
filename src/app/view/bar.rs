//! The bar across the top of every screen.

use crate::app::nav::{Panel, Route};
use crate::app::text::{Text, msg};
use crate::core::Date;

#[derive(Clone, Debug)]
pub struct Heading {
    pub title: Text,
    pub subtitle: Text,
    pub is_boss: bool,
    /// What tapping it opens.
    pub opens: Panel,
}

impl Heading {
    pub fn new(title: impl Into<Text>, subtitle: impl Into<Text>, opens: Panel) -> Self {
        Self { title: title.into(), subtitle: subtitle.into(), is_boss: false, opens }
    }

    /// "Level 5 · Learner".
    pub fn name(&self) -> Text {
        msg::ScreenName { title: self.title.clone(), subtitle: self.subtitle.clone() }.into()
    }

    /// A narrow screen sets a long title smaller.
    pub fn letters(&self) -> usize {
        self.title.to_string().chars().count()
    }
}

pub struct Bar {
    pub heading: Heading,
    /// Where Back leads, and its label. It takes the place of Levels.
    pub back: Option<(Route, Text)>,
    /// What Levels opens.
    pub list: Panel,
    /// The button beside Help, unless there is a Back.
    pub tool: Tool,
}

pub struct Tool {
    pub opens: Panel,
    pub icon: &'static str,
    pub name: Text,
}

impl Tool {
    pub const DAILY: Self = Self { opens: Panel::Today, icon: "calendar", name: msg::DAILY_BUTTON };
    pub const GARAGE: Self = Self { opens: Panel::Garage, icon: "garage", name: msg::CARS };
    pub const TRAINING: Self =
        Self { opens: Panel::Training, icon: "chart", name: msg::TRAINING_BUTTON };

    pub fn calendar(day: Date) -> Self {
        Self { opens: Panel::Calendar(day), ..Self::DAILY }
    }
}

impl Bar {
    /// For a screen that is a step aside from the game.
    pub fn aside(heading: Heading, game: Route) -> Self {
        let back = Some((game, msg::BACK_TO_GAME));
        Self { heading, back, list: Panel::Levels, tool: Tool::DAILY }
    }
}
