//! The 200 fixed levels.

use super::series::{Level, Rank, Series};
use crate::app::contract::{Context, Need, Start};
use crate::app::nav::Route;
use crate::app::text::{Text, msg};
use crate::app::view::Caption;
use crate::core::levels::lessons::{Lesson, lesson_at};
use crate::core::levels::{Numbering, campaign, is_boss};
use crate::core::puzzle::Puzzle;
use crate::core::puzzle_id::PuzzleId;
use crate::core::record::Record;

pub struct Campaign;

/// Where a player goes who has nowhere else to.
pub fn home(cx: &Context) -> Route {
    Level::next_up(&Campaign, cx.record()).route()
}

/// The last puzzle played that was neither a lesson nor a draft.
pub fn last_game(cx: &Context) -> Route {
    match cx.store.game() {
        query if query.is_empty() => home(cx),
        query => Route::of_link(&query),
    }
}

impl Series for Campaign {
    fn parameter(&self) -> &'static str {
        "level"
    }

    fn name(&self) -> Text {
        msg::CAMPAIGN
    }

    fn numbering(&self) -> Numbering {
        campaign::NUMBERING
    }

    fn range(&self) -> Text {
        msg::CampaignRange { last: campaign::NUMBERING.last }.into()
    }

    fn start(&self, level: u32, _: &Context) -> Result<Start, Need> {
        let Puzzle { board, par, .. } = campaign::level(level).unwrap_or_else(Puzzle::open_road);
        Ok(Start::of_board(board, Some(par)))
    }

    fn id(&self, level: u32) -> PuzzleId {
        campaign::id(level).unwrap_or_else(|| PuzzleId::board(&Puzzle::open_road().board))
    }

    fn ranks(&self) -> Vec<Rank> {
        let names = [msg::RANK_1, msg::RANK_2, msg::RANK_3, msg::RANK_4, msg::RANK_5];
        let rank = |(index, name)| Rank { name, levels: campaign::levels_in(index) };
        names.into_iter().enumerate().map(rank).collect()
    }

    fn early_levels(&self) -> u32 {
        3
    }

    fn rule(&self) -> Option<Text> {
        Some(msg::LEVELS_RULE)
    }

    fn lock(&self, level: u32, record: &Record) -> Option<Text> {
        let is_open = campaign::is_open(level, |other| record.is_solved(&self.id(other)));
        (!is_open).then(|| msg::CampaignLocked { level }.into())
    }

    fn caption(&self, level: u32) -> Option<Caption> {
        match lesson_at(level) {
            Some(&Lesson { technique, .. }) => Some(Caption::new(
                msg::TechniqueName { technique }.into(),
                msg::TechniqueSummary { technique },
            )),
            None if level == campaign::FIRST_WITH_PLANTERS => {
                Some(Caption::new(msg::PLANTERS, msg::PLANTERS_CAPTION))
            }
            None => is_boss(level).then(|| Caption::new(msg::BOSS, msg::BOSS_CAPTION)),
        }
    }

    fn is_proving_hard(&self, level: u32, record: &Record) -> bool {
        let needed_help = |level| self.result(level, record).is_some_and(|it| !it.is_unaided());
        level >= 3 && (level - 2..=level).all(needed_help)
    }

    fn accolade(&self) -> Option<Text> {
        Some(msg::WIN_LEGEND)
    }
}
