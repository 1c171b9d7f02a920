//! What the app shows: the page, the stage's scene, and the scenery behind both.

use super::App;
use crate::app::draw::Mark;
use crate::app::draw::world::Backdrop;
use crate::app::event::Screen;
use crate::app::geometry::{Affine, Frame};
use crate::app::page::Page;
use crate::app::{dialogs, heading, words};

impl App {
    pub fn frame(&self) -> Frame {
        Frame::fit(self.mode.stage(&self.cx).extent, self.cx.screen.stage, self.cx.screen.density)
    }

    pub fn screen(&self) -> &Screen {
        &self.cx.screen
    }

    pub fn scene(&self) -> Vec<Mark> {
        self.mode.draw(&self.cx)
    }

    pub fn backdrop(&self) -> Backdrop {
        let (stage, screen) = (self.mode.stage(&self.cx), &self.cx.screen);
        let to_window = Affine::at(screen.stage.origin()).around(self.frame().transform());
        let mut clearings = screen.panels.clone();
        clearings.push(to_window.bounds(stage.extent));
        let road = stage.road.map(|road| to_window.bounds(road));
        let density = self.figure_density();
        Backdrop { world: stage.world, window: screen.window, clearings, road, density }
    }

    /// Scenery and a dialog's pictures are painted whole, which at more than twice the density
    /// would make a noticeable pause.
    pub fn figure_density(&self) -> f32 {
        self.cx.screen.density.min(2.0)
    }

    /// The id of the `<dialog>` that should be open.
    pub fn dialog(&self) -> Option<&'static str> {
        self.cx.dialog().map(dialogs::Dialog::id)
    }

    pub fn page(&self) -> Page {
        let (cx, mode, mut page) = (&self.cx, self.mode.name(), Page::default());
        let world = self.mode.stage(cx).world;
        let colours = format!("--neon:{};--ground:{}", world.neon.css(), world.ground.css());
        page.show(&format!("[data-on]:not([data-on~={mode}])"), false)
            .show(&format!("[data-on~={mode}]"), true)
            .attribute("body", "data-mode", &mode)
            .attribute("body", "data-world", &world.name)
            .attribute("body", "style", &colours)
            .attribute("meta[name=theme-color]", "content", &world.ground.css())
            .show("#time-stat", cx.store.setting(crate::app::save::settings::TIMER))
            .show("#alert", !self.alerts.is_empty())
            .text("#alert p", &self.alerts)
            .text("#announcer", &cx.announcement);
        blank(&mut page);
        heading::describe(&mut page, self.route, cx);
        self.trail.describe(&mut page, self.route, cx);
        self.mode.describe(&mut page, self.frame(), cx);
        dialogs::describe(&mut page, self.route, cx);
        page
    }
}

/// The shared parts of the page as they are until a mode says otherwise.
fn blank(page: &mut Page) {
    for figure in ["#moves", "#par", "#best", "#time"] {
        page.text(figure, &words::NONE);
    }
    for button in ["#undo", "#redo", "#reset", "#hint"] {
        page.enable(button, false);
    }
    for part in ["#busy", "#debug", "#result", "#left-stat"] {
        page.show(part, false);
    }
    page.show("#hint", true)
        .text("#par-name", &"Par")
        .text("#caption-title", &"")
        .text("#caption-text", &"")
        .flag("#board", "data-board", false)
        .label("#board", "An empty lot")
        .show("#busy button", false)
        .items("#buses", std::iter::empty())
        .items("#line", std::iter::empty())
        .items("#cells", std::iter::empty())
        .items("#vehicles", std::iter::empty());
}
