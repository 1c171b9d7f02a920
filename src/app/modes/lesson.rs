//! A short guided puzzle for each technique.

use askama::Template;

use super::campaign::last_game;
use crate::app::contract::{Brief, Celebration, Context, Mode, Need, Next, Start, Win};
use crate::app::draw::World;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::text::{Choice, Text, msg};
use crate::app::view::{Button, Dialog, Header, Heading};
use crate::core::PuzzleId;
use crate::core::coach::Technique;

pub const PARAMETER: &str = "lesson";

#[derive(Clone, Copy)]
pub struct Lesson(pub Technique);

impl Choice for Technique {
    fn key(self) -> &'static str {
        ["clear", "work-back", "truck", "creep", "reverse", "block"][self as usize]
    }
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        Technique::ALL.into_iter().map(Self)
    }

    pub fn number(self) -> usize {
        self.0 as usize + 1
    }

    pub fn name(self) -> Text {
        msg::TechniqueName { technique: self.0 }.into()
    }

    pub fn summary(self) -> Text {
        msg::TechniqueSummary { technique: self.0 }.into()
    }

    pub fn id(self) -> PuzzleId {
        PuzzleId::board(&self.0.exercise())
    }
}

pub fn read(parameter: &Parameter, _: &Context) -> Result<Box<dyn Mode>, Text> {
    let lesson = Lesson::all().find(|lesson| parameter.value.parse() == Ok(lesson.number()));
    Ok(Box::new(
        lesson.ok_or(msg::LinkNoLesson { text: parameter.quoted(), last: Technique::ALL.len() })?,
    ))
}

#[derive(Template)]
#[template(path = "modes/learnt.html")]
struct Learnt<'a> {
    lesson: Lesson,
    win: &'a Win<'a>,
    stars: Text,
    moral: Text,
    next: Option<Button>,
    game: Button,
}

impl Mode for Lesson {
    fn route(&self) -> Route {
        Route::new(PARAMETER, self.number())
    }

    fn brief(&self, cx: &Context) -> Brief {
        let total = msg::LessonTotal { last: Technique::ALL.len() };
        let heading = Heading::new(msg::LessonNumber { number: self.number() }, total, Panel::Help);
        let mut brief = Brief::new(heading, Panel::Levels, World::nth(0));
        brief.bar.back = Some((last_game(cx), msg::BACK_TO_GAME));
        Brief { technique: Some(self.0), is_wordless: true, ..brief }
    }

    fn start(&self, _: &Context) -> Result<Start, Need> {
        Ok(Start::of_board(self.0.exercise(), None))
    }

    fn next(&self, _: bool, _: &Context) -> Next {
        Next::of(Self::all().nth(self.number()), Panel::Menu)
    }

    fn celebration(&self, win: &Win, cx: &Context) -> Celebration {
        let (stars, is_helped) = (win.entry.stars, !win.entry.help.is_unaided());
        let view = Learnt {
            lesson: *self,
            win,
            stars: msg::WinStars { stars, is_helped }.into(),
            moral: msg::LessonMoral { technique: self.0 }.into(),
            next: self.next(true, cx).puzzle().map(|next| next.route().button()),
            game: last_game(cx).button(),
        };
        Celebration { dialog: Some(Dialog::new("learnt", &view)), ..Celebration::default() }
    }
}
