//! A solve as it is told to a friend: in lines of text, and as a trace that replays.

use super::playable::Playable;
use crate::app::text::{Text, figures, msg};
use crate::core::Help;
use crate::core::challenge::Totals;
use crate::core::coach::Strip;
use crate::core::trace::{Act, Replay, Trace};

/// A position, and what had been done by then.
#[derive(Clone)]
pub struct Still<P> {
    pub ms: u32,
    pub position: P,
    /// What the game counts: moves, or boards.
    pub count: u32,
}

/// The start and the position after each act, and the totals. `None` unless the trace keeps to the
/// rules, and ends in a win.
pub fn replay<P: Playable>(start: &P, trace: &Trace) -> Option<(Vec<Still<P>>, Totals)> {
    let (mut replay, mut film) =
        (Replay::new(start.clone()), vec![Still { ms: 0, position: start.clone(), count: 0 }]);
    for &(ms, act) in &trace.0 {
        let is_too_late = matches!(act, Act::Play(_)) && replay.history.position().is_won();
        if is_too_late || !replay.apply(act, |step| start.untraced(step)) {
            return None;
        }
        film.push(Still { ms, position: replay.history.position().clone(), count: replay.moves });
    }
    let totals = Totals {
        boards: 1,
        moves: replay.moves,
        resets: replay.resets,
        ms: trace.0.last()?.0,
        ..Totals::default()
    };
    replay.history.position().is_won().then_some((film, totals))
}

/// Over every move that was made. `line` has the positions that count, and `moves_left` how far each
/// is from the exit. A move to any other position gained nothing.
pub fn strip<P: Playable>(film: &[Still<P>], line: &[&P], moves_left: &[u32]) -> Strip {
    let mut left: Vec<u32> = Vec::new();
    for Still { position, count, .. } in film {
        let known =
            line.iter().position(|it| *it == position).and_then(|index| moves_left.get(index));
        let (index, before) = (*count as usize, left.last().copied().unwrap_or(0));
        match known {
            _ if index == left.len() => left.push(known.copied().unwrap_or(before)),
            // A later slide of the same move.
            Some(&known) if index > 0 => left[index] = known.min(before),
            _ => {}
        }
    }
    Strip::of(&left)
}

/// Hollow, if they were won with help.
pub fn stars(count: u8, help: Help) -> Text {
    Text::verbatim(if help.is_unaided() { "★" } else { "☆" }.repeat(count.into()))
}

/// "★★★ 7 moves, unaided, 0:32", and then what else it took, if anything.
pub fn lines(
    stars_won: u8,
    moves: u32,
    Totals { moves: in_all, resets, ms, help, .. }: Totals,
) -> Vec<Text> {
    let (text, time) = (stars(stars_won, help), figures::clock(ms));
    let waste = (in_all > moves || resets > 0)
        .then(|| msg::ShareInAll { moves: in_all, count: resets }.into());
    [msg::DailyShareResult { text, moves, help, time }.into()].into_iter().chain(waste).collect()
}

pub fn help(help: Help) -> Text {
    match help {
        Help::None => msg::WIN_UNAIDED,
        Help::Earlier => msg::WIN_AFTER_HELP,
        _ => msg::WIN_HELPED,
    }
}
