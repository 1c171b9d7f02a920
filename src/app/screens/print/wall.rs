//! A pack as one large QR code, to project or to pin up.

use askama::Template;

use super::qr::{self, Code};
use super::screen::bar;
use crate::app::browser::{Effect, Shared};
use crate::app::contract::{Actor, Command, Commands, Context, Input, Routed, Screen, Section};
use crate::app::geometry::Frame;
use crate::app::input::actions;
use crate::app::modes::Pack;
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::Shelf;
use crate::app::text::{Text, msg};
use crate::app::view::{Bar, BoardView, Buttons, Heading, ScreenView, parts};

actions! {
    pub enum WallAction {
        Link,
        Print,
    }
}

pub struct Wall {
    pack: Shelf,
    code: Code,
}

#[derive(Template)]
#[template(path = "screens/print/wall.html", blocks = ["figures", "pieces", "controls", "extras"])]
struct Page<'a> {
    wall: &'a Wall,
    buttons: Buttons<'a, WallAction>,
}

impl Routed for Wall {
    const PARAMETER: &'static str = Route::WALL;

    type Address = Self;

    fn read(parameter: &Parameter, cx: &Context) -> Result<Self, Text> {
        let pack = Pack::shelf_in(parameter.route)?;
        let code =
            qr::code(&cx.link(&Pack::link(&pack)), msg::QR_CODE).ok_or(msg::WALL_TOO_LONG)?;
        Ok(Self { pack, code })
    }

    fn open(wall: Self, _: &Context, _: &mut Commands) -> Self {
        wall
    }
}

impl Actor for Wall {
    type Action = WallAction;

    fn act(&mut self, action: WallAction, cx: &Context, out: &mut Commands) {
        match action {
            WallAction::Link => out.share(Shared::Link(cx.link(&Pack::link(&self.pack)))),
            WallAction::Print => out.push(Command::Effect(Effect::Print)),
        }
    }
}

impl Screen for Wall {
    fn route(&self) -> Route {
        Pack::written(Route::new(Route::WALL, 1), &self.pack)
    }

    fn update(&mut self, _: Input, _: &Context, _: &mut Commands) {}

    fn bar(&self, cx: &Context) -> Bar {
        bar(Heading::new(msg::QR_CODE, self.pack.heading(), Panel::Create), cx)
    }

    fn view(&self, _: Frame, cx: &Context) -> ScreenView {
        let parts = parts!(Page { wall: self, buttons: self.buttons(cx) });
        ScreenView::new("print", BoardView::labelled(msg::QR_CODE), parts)
    }

    fn help(&self, _: &Context) -> Section {
        Section::saying(msg::CLASS_HOW)
    }
}
