//! A short guided puzzle for each technique.

use std::rc::Rc;

use super::identity::Source;
use super::supply::Supply;
use crate::app::draw::world::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::Store;
use crate::app::text::{Choice, Text, msg};
use crate::app::view::{Back, Heading};
use crate::core::coach::Technique;
use crate::core::puzzle_id::PuzzleId;
use crate::core::record::Record;

const PARAMETER: &str = "lesson";

#[derive(Clone, Copy)]
pub struct Lesson(pub Technique);

impl Choice for Lesson {
    fn key(self) -> &'static str {
        ["clear", "work-back", "truck", "creep", "reverse", "block"][self.0 as usize]
    }
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        Technique::ALL.into_iter().map(Self)
    }

    pub(super) fn read(parameter: &Parameter) -> Option<Result<Self, Text>> {
        let found = Self::all().find(|lesson| parameter.value.parse() == Ok(lesson.number()));
        let refusal =
            || msg::LinkNoLesson { text: parameter.quoted(), last: Technique::ALL.len() }.into();
        (parameter.name == PARAMETER).then(|| found.ok_or_else(refusal))
    }

    pub(super) fn of_id(id: &PuzzleId) -> Option<Self> {
        Self::all().find(|lesson| lesson.saved_as() == *id)
    }

    pub fn number(self) -> usize {
        self.0 as usize + 1
    }

    pub fn name(self) -> Text {
        msg::TechniqueName { technique: self }.into()
    }

    pub fn summary(self) -> Text {
        msg::TechniqueSummary { technique: self }.into()
    }

    pub fn is_done(self, record: &Record) -> bool {
        record.is_solved(&self.saved_as())
    }

    fn saved_as(self) -> PuzzleId {
        PuzzleId::board(&self.0.exercise())
    }
}

impl Source for Lesson {
    fn route(&self) -> Route {
        Route::new(PARAMETER, self.number())
    }

    fn supply(&self) -> Supply {
        Supply::Board(self.0.exercise())
    }

    fn heading(&self, _: &Store) -> Heading {
        Heading::new(
            msg::LessonNumber { number: self.number() },
            msg::LessonTotal { last: Technique::ALL.len() },
            Panel::Help,
        )
    }

    fn world(&self) -> &'static World {
        World::nth(0)
    }

    fn next(&self, _: &Store) -> Option<Rc<dyn Source>> {
        Some(Rc::new(Self::all().nth(self.number())?))
    }

    fn back(&self) -> Option<Back> {
        Some(Back { route: None, label: msg::BACK_TO_GAME })
    }

    fn lesson(&self) -> Option<Technique> {
        Some(self.0)
    }
}
