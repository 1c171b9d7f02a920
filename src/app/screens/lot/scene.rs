//! The game on the canvas.

use super::game::{Coached, LotGame};
use crate::app::board::DrawOptions;
use crate::app::contract::Context;
use crate::app::draw::{Mark, confetti, progress};
use crate::app::geometry::Point;
use crate::app::play::CELEBRATION;

pub fn draw<R: Coached>(game: &LotGame<R>, cx: &Context) -> Vec<Mark> {
    let age = game.session.celebration(cx).filter(|_| game.solution.is_none()).unwrap_or(0.0);
    let mut options = DrawOptions {
        since_win: age,
        is_boss: game.session.brief.bar.heading.is_boss,
        takes_moves: game.takes_moves(),
        ..DrawOptions::default()
    };
    let pointed = R::voice().map(|voice| voice.draw(game, &mut options, cx));
    let mut marks = game.board.draw(&options, cx);
    marks.extend(pointed.unwrap_or_default());
    let burst = |delay| progress(age, delay, CELEBRATION - delay);
    let (gate, drift) = (Point::new(590.0, 250.0), Point::new(-150.0, -20.0));
    marks.extend(confetti::burst(gate, drift, burst(140.0)));
    if options.is_boss {
        marks.extend(confetti::burst(Point::new(130.0, 110.0), Point::default(), burst(300.0)));
        marks.extend(confetti::burst(Point::new(240.0, 470.0), Point::default(), burst(460.0)));
    }
    marks
}
