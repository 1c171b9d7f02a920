//! A hint's first two rungs, under the board.

use askama::Template;

use super::action::LotAction;
use super::game::{Coached, LotGame};
use super::ladder::GoalChange;
use super::{rows, words};
use crate::app::contract::{Context, Mode};
use crate::app::draw::{Figure, look};
use crate::app::modes::Lesson;
use crate::app::text::{Text, msg};
use crate::app::view::{Buttons, Caption, Html};
use crate::core::coach::{Chain, Technique};

#[derive(Template)]
#[template(source = r#"<span aria-hidden="true">{{ summary }}</span>{{ rows }}"#, ext = "html")]
struct Taught<'a> {
    summary: &'a Text,
    rows: &'a Html,
}

impl<R: Coached> LotGame<R> {
    /// The moves that a hint shows.
    pub(super) fn chain(&self) -> Chain {
        let steps = self.ladder.reason().map_or(&[][..], |goal| &goal.steps);
        let Chain(mut links) = Chain::of(self.session.position(), steps);
        if self.session.brief.is_wordless {
            links.truncate(1);
        }
        Chain(links)
    }
}

pub fn caption<R: Coached>(
    game: &LotGame<R>,
    buttons: &Buttons<LotAction>,
    cx: &Context,
) -> Option<(Caption, Vec<Figure>)> {
    let chain = game.chain();
    let (rows, figures) = rows::of::<R>(&chain, cx.hero(), game.session.brief.is_wordless);
    let caption = match rows.as_str() {
        "" => Caption { dismiss: Some(buttons.of(LotAction::PutHintAway)), ..goal(game)? },
        _ => reason(game, &chain, rows, buttons, cx),
    };
    Some((caption, figures))
}

/// The first rung, or what has become of it.
fn goal<R: Coached>(game @ LotGame { session, ladder, .. }: &LotGame<R>) -> Option<Caption> {
    let board = session.position();
    Some(match ladder.change() {
        _ if session.brief.is_wordless => return None,
        Some(GoalChange::Reached(aim)) => Caption::new(
            msg::GOAL_REACHED_TITLE,
            msg::GoalReached { vehicle: look::name(game.start().traffic().vehicle(aim.label)?) },
        ),
        Some(GoalChange::Dropped) => Caption::new(msg::HINT, msg::GOAL_DROPPED),
        None => {
            let goal = ladder.goal()?;
            Caption::new(
                msg::HINT,
                words::goal(goal, board)
                    .then(words::goal_purpose(goal, board))
                    .then(msg::HINT_AGAIN_WHY),
            )
        }
    })
}

/// The second rung.
fn reason<R: Coached>(
    game: &LotGame<R>,
    chain: &Chain,
    rows: Html,
    buttons: &Buttons<LotAction>,
    cx: &Context,
) -> Caption {
    let (brief, board) = (&game.session.brief, game.session.position());
    let Some(goal) = game.ladder.goal() else { return Caption::default() };
    let plain =
        Caption { picture: rows, ..Caption::new(msg::HINT, words::reason(chain, goal, board)) };
    let classic = board.as_classic();
    if let Some(lesson) = brief.technique.map(Lesson) {
        // The technique is spelt out at the move that uses it.
        let used = classic
            .zip(R::slide_of(goal.steps[0].play))
            .and_then(|(board, slide)| Technique::of(&board, slide));
        let is_its_move = used == Some(lesson.0);
        let summary = if is_its_move { lesson.summary() } else { Text::default() };
        let picture = Html::of(&Taught { summary: &summary, rows: &plain.picture });
        return Caption { picture, ..Caption::new(lesson.name(), summary.then(plain.text)) };
    }
    let plain = Caption { dismiss: Some(buttons.of(LotAction::PutHintAway)), ..plain };
    match classic
        .and_then(|board| Technique::shown_by(&board, chain))
        .filter(|_| !brief.is_wordless)
        .map(Lesson)
    {
        Some(lesson) if cx.record().is_solved(&lesson.id()) => {
            Caption { title: lesson.name(), ..plain }
        }
        Some(lesson) => {
            Caption { title: lesson.name(), ..plain }.beside(lesson.route().button(), msg::LESSON)
        }
        None => plain,
    }
}
