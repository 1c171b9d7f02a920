//! What Share sends of a session: a challenge, a mode's own result, or just the puzzle's link.

use super::playable::Playable;
use super::session::Session;
use super::solve;
use crate::app::browser::Shared;
use crate::app::contract::{Command, Commands, Context, Dare};
use crate::app::nav::Route;
use crate::app::text::msg;
use crate::core::Help;
use crate::core::challenge::{Challenge, Totals};

impl<P: Playable> Session<P> {
    fn link(&self) -> Route {
        self.brief.link.clone().unwrap_or_else(|| self.mode.route())
    }

    pub(super) fn share(&self, cx: &Context, out: &mut Commands) {
        let victory = self.victory.as_ref();
        let own = victory.and_then(|it| self.mode.celebration(&it.win(cx), cx).shared);
        match (own, self.dare()) {
            // Only its totals are kept of a first solve that has been played over.
            (Some(own), _) if victory.is_some_and(|it| it.entry.is_replay) => {
                out.share(own.into_text(cx))
            }
            (Some(own), Some(dare)) => out.push(Command::Dare(Dare { lines: own.lines, ..dare })),
            (None, Some(dare)) => out.push(Command::Dare(dare)),
            (_, None) => out.share(Shared::Link(cx.link(&self.link()))),
        }
    }

    /// The win on show, as a challenge, in a game that has them.
    pub fn dare(&self) -> Option<Dare> {
        let (entry, start) = (&self.victory.as_ref()?.entry, self.history().start());
        self.history().moves().pop().and_then(|last| start.traced(last))?;
        let (moves, resets, ms) = (
            self.attempt.moves_in_all.max(entry.moves),
            self.attempt.resets,
            entry.ms.unwrap_or(0),
        );
        let totals =
            Totals { boards: 1, moves, resets, ms, help: entry.help, is_repeat: entry.is_replay };
        let trace = Some(self.attempt.trace.clone())
            .filter(|it| solve::replay(start, it).is_some())
            .unwrap_or_default();
        let title = msg::ShareTitle { name: self.brief.bar.heading.name() }.into();
        Some(Dare {
            puzzle: self.id().clone(),
            link: self.link(),
            lines: [vec![title], solve::lines(entry.stars, entry.moves, totals)].concat(),
            can_be_beaten: Some(moves) != self.par || entry.help != Help::None,
            challenge: Challenge { totals, trace, ..Challenge::default() },
        })
    }
}
