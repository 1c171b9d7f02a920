//! The way back: from the editor or the lab to the game, and from trying a draft to the editor.

use super::context::Context;
use super::page::Page;
use super::route::Route;
use super::series::Series;

#[derive(Default)]
pub struct Trail {
    /// The last puzzle played in this visit, not counting drafts.
    game: Option<Route>,
}

impl Trail {
    pub fn follow(&mut self, from: Option<Route>, to: Route) {
        match (from, to) {
            (_, Route::Edit(_) | Route::Lab(_) | Route::Maze(_)) => {}
            (Some(Route::Edit(_)), Route::Board(_)) => {}
            _ if from == Some(to) => {}
            _ => self.game = Some(to),
        }
    }

    /// Back takes the place of Levels wherever there is somewhere to go back to.
    pub fn describe(&self, page: &mut Page, route: Route, cx: &Context) {
        let is_away = self.game != Some(route);
        page.show("#to-levels", !is_away).show("#back", is_away);
        if is_away {
            let campaign = || Series::Campaign.carry_on(cx.store.results());
            let (way, name) = match route {
                Route::Board(board) => (Route::Edit(Some(board)), "Back to the editor"),
                _ => (self.game.unwrap_or_else(campaign), "Back to the game"),
            };
            page.attribute("#back", "data-value", &way).label("#back", name);
        }
    }
}
