//! The ways out for a set of puzzles: a file, a link, and paper.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::browser::Shared;
use crate::app::contract::{Commands, Context};
use crate::app::input::{Action, actions};
use crate::app::modes::Pack;
use crate::app::nav::Route;
use crate::app::save::Shelf;
use crate::app::text::msg;
use crate::app::view::{Button, Buttons};

actions! {
    pub enum Outlet {
        File,
        Link,
        Print,
    }
}

#[derive(Template)]
#[template(path = "screens/library/outlets.html")]
pub struct Outlets([Button; 3]);

impl Outlets {
    pub fn new<A: Action + From<Outlet>>(buttons: &Buttons<A>) -> Self {
        Self([Outlet::File, Outlet::Link, Outlet::Print].map(|outlet| buttons.of(outlet)))
    }
}

impl HtmlSafe for Outlets {}

impl Outlet {
    pub fn send(self, shelf: &Shelf, cx: &Context, out: &mut Commands) {
        match self {
            Self::File => {
                let name = format!("gridlock-pack-{}.txt", cx.today());
                out.share(Shared::File { name, text: shelf.file() });
            }
            _ if shelf.puzzles.len() > Pack::MOST_BOARDS => {
                out.warn(msg::PackTooLong { most: Pack::MOST_BOARDS })
            }
            Self::Link => out.share(Shared::Link(cx.link(&Pack::written(Route::default(), shelf)))),
            Self::Print => out.go(Pack::cards(shelf)),
        }
    }
}
