//! The one voice that the coach has, in every game on the lot.

use super::action::LotAction;
use super::game::{Coached, LotGame, Voice};
use super::solution::Solution;
use super::{hint, pointing, words};
use crate::app::board::DrawOptions;
use crate::app::contract::Context;
use crate::app::draw::{Figure, Mark};
use crate::app::text::{Text, msg};
use crate::app::view::{Buttons, Caption, Html, Row};

pub struct CoachVoice;

impl<R: Coached> Voice<R> for CoachVoice {
    fn caption(
        &self,
        game: &LotGame<R>,
        buttons: &Buttons<LotAction>,
        cx: &Context,
    ) -> Option<(Caption, Vec<Figure>)> {
        match &game.solution {
            Some(solution) => Some((solution.caption(solution.made()), Vec::new())),
            None if game.session.is_won() => None,
            None => hint::caption(game, buttons, cx),
        }
    }

    fn rung(&self, game: &LotGame<R>) -> Text {
        let (Some(goal), position) = (game.ladder.goal(), game.session.position()) else {
            return Text::default();
        };
        let text = match game.ladder.reason().map(|_| words::reason(&game.chain(), goal, position))
        {
            Some(reason) if game.session.brief.technique.is_some() => return reason,
            Some(reason) => reason.then(msg::HINT_AGAIN_PLAY),
            None => words::goal(goal, position)
                .then(words::goal_in_full(goal.aim, position))
                .then(words::goal_purpose(goal, position))
                .then(msg::HINT_AGAIN_WHY),
        };
        msg::SaidHint { text }.into()
    }

    fn step(&self, solution: &Solution<R>, made: usize) -> Text {
        solution.caption(made).text
    }

    fn draw(&self, game: &LotGame<R>, options: &mut DrawOptions, cx: &Context) -> Vec<Mark> {
        pointing::draw(game, options, cx)
    }

    fn saving(&self, game: &LotGame<R>, buttons: &Buttons<LotAction>) -> Option<Row> {
        let detour = game.story.as_ref()?.detours.first()?;
        let position = game.session.history().positions().nth(detour.from)?;
        let detail = words::detour(detour).then(words::missing(detour, position));
        Some(Row::new(
            buttons.of(LotAction::Review),
            msg::DetourSaving { moves: detour.cost() },
            detail,
        ))
    }

    fn findings(
        &self,
        game: &LotGame<R>,
        buttons: &Buttons<LotAction>,
        cx: &Context,
    ) -> Option<(Html, Vec<Figure>)> {
        game.review?.findings(
            game.story.as_ref()?,
            game.session.history(),
            &game.board.shown,
            buttons,
            cx,
        )
    }
}
