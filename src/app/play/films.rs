//! Solves played back side by side, at one pace.

use crate::app::board::{DrawOptions, LotRules, PlayableBoard};
use crate::app::contract::{Command, Commands, Context};
use crate::app::draw::{Mark, Scene, World, lot};
use crate::app::geometry::{Affine, Point, Rect};
use crate::app::play::solve::Still;
use crate::app::time::Millis;

/// The time to take in the start, and for the last car to leave.
const PAUSE: Millis = 800.0;
/// Long solves are sped up to about this much for each act, within these bounds for the whole.
const ACT: Millis = 380.0;
const SHORTEST: Millis = 4000.0;
const LONGEST: Millis = 24_000.0;

pub struct Films<R> {
    lots: Vec<(Vec<Still<R>>, PlayableBoard<R>)>,
    /// `None` while it stands at the end.
    began: Option<Millis>,
    /// It plays by itself when it is first seen, unless the player wants no motion.
    is_unseen: bool,
    speed: f64,
    last: Millis,
}

impl<R: LotRules> Films<R> {
    /// `None` unless all have their moves.
    pub fn new(films: Vec<Vec<Still<R>>>, world: &'static World, cx: &Context) -> Option<Self> {
        let last = Millis::from(films.iter().flatten().map(|it| it.ms).max()?);
        let length = (ACT * films.iter().map(Vec::len).max()? as f64).clamp(SHORTEST, LONGEST);
        let lot = |film: Vec<Still<R>>| {
            let board = PlayableBoard::new(film.first()?.position, world, cx.hero());
            Some((film, board))
        };
        let lots = films.into_iter().map(lot).collect::<Option<_>>()?;
        Some(Self { lots, began: None, is_unseen: true, speed: (last / length).max(1.0), last })
    }

    pub fn play(&mut self, now: Millis) {
        self.began = Some(now);
    }

    /// The time on both players' clocks, which is below zero before they start.
    fn clock(&self, now: Millis) -> Millis {
        self.began.map_or(Millis::MAX, |began| (now - began - PAUSE) * self.speed)
    }

    fn still<'a>(&self, film: &'a [Still<R>], now: Millis) -> &'a Still<R> {
        film.iter().rfind(|it| Millis::from(it.ms) <= self.clock(now)).unwrap_or(&film[0])
    }

    pub fn counts(&self, now: Millis) -> Vec<u32> {
        self.lots.iter().map(|(film, _)| self.still(film, now).count).collect()
    }

    pub fn settle(&mut self, cx: &Context, out: &mut Commands) {
        if std::mem::take(&mut self.is_unseen) && cx.wants_motion() {
            self.play(cx.now());
        }
        if self.clock(cx.now()) > self.last + PAUSE * self.speed {
            self.began = None;
        }
        let positions: Vec<_> =
            self.lots.iter().map(|(film, _)| self.still(film, cx.now()).position).collect();
        for ((_, board), position) in self.lots.iter_mut().zip(positions) {
            // Several lots at once would be a din, so only their wish to be drawn is heard.
            let asked = Commands::of(|asked| board.show(position, cx.hero(), cx, asked));
            out.wake_at(
                asked.into_iter().any(|it| matches!(it, Command::RedrawAt(_))).then_some(cx.now()),
            );
        }
        out.wake_at(self.began.map(|_| cx.now() + 30.0));
    }

    pub fn draw(&self, cx: &Context) -> Scene {
        let lot = |(index, (_, board)): (usize, &(_, PlayableBoard<R>))| {
            let marks = vec![Mark::Clipped(lot::EXTENT, board.draw(&DrawOptions::default(), cx))];
            Mark::group(Affine::at(Point::new(index as f32 * lot::EXTENT.width, 0.0)), marks)
        };
        let marks = self.lots.iter().enumerate().map(lot).collect();
        Scene {
            extent: Rect { width: self.lots.len() as f32 * lot::EXTENT.width, ..lot::EXTENT },
            marks,
        }
    }
}
