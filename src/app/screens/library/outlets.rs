//! The ways out for a set of puzzles: a file, a link, cards, and a code for the wall.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::browser::{Shared, file_name};
use crate::app::contract::{Commands, Context};
use crate::app::input::{Action, actions};
use crate::app::modes::Pack;
use crate::app::nav::Route;
use crate::app::save::Shelf;
use crate::app::text::msg;
use crate::app::view::{Button, Buttons};
use crate::core::class::MOST_BOARDS;

actions! {
    pub enum Outlet {
        File,
        Link,
        Print,
        Wall,
    }
}

#[derive(Template)]
#[template(path = "screens/library/outlets.html")]
pub struct Outlets([Button; 4]);

impl Outlets {
    pub fn new<A: Action + From<Outlet>>(buttons: &Buttons<A>) -> Self {
        Self(
            [Outlet::File, Outlet::Link, Outlet::Print, Outlet::Wall]
                .map(|outlet| buttons.of(outlet)),
        )
    }
}

impl HtmlSafe for Outlets {}

impl Outlet {
    pub fn send(self, shelf: &Shelf, cx: &Context, out: &mut Commands) {
        match self {
            Self::File => {
                let name = file_name("pack", &shelf.title, cx.today(), "txt");
                out.share(Shared::File { name, text: shelf.file() });
            }
            _ if shelf.puzzles.len() > MOST_BOARDS => {
                out.warn(msg::PackTooLong { most: MOST_BOARDS })
            }
            Self::Link => out.share(Shared::Link(cx.link(&Pack::link(shelf)))),
            Self::Print => out.go(Pack::cards(shelf)),
            Self::Wall => out.go(Pack::written(Route::new(Route::WALL, 1), shelf)),
        }
    }
}
