//! Judges a level: whether it may stand where it does, and how it compares with others that may.

use super::demands::Demands;
use super::level::Level;
use super::map::{Map, par_within};
use super::plan::{MOST_POSITIONS, Plan, Role, STREET_LENGTH};
use super::position::Street;
use crate::core::coach::line;
use crate::core::geometry::Axis;
use crate::core::journey::Journey;
use crate::core::levels::check::broken;
use crate::core::likeness::Likeness;
use crate::core::lot::Lot;

/// A rule that changes par by this much matters as much as one that the level cannot do without.
const MOST_GAIN: u32 = 6;

/// A move as a player would remember it, whatever its lane and its vehicle's letter.
#[derive(Clone, PartialEq)]
struct Motif {
    is_red: bool,
    axis: Axis,
    length: u8,
    offset: u8,
    steps: i8,
}

#[derive(Clone)]
pub struct Study {
    pub level: Level,
    pub demands: Demands,
    pub positions: usize,
    /// Of a shortest solution.
    motifs: Vec<Motif>,
}

/// Those of the levels before one that are in its own street.
fn same_street(earlier: &[Study]) -> &[Study] {
    &earlier[earlier.len() - earlier.len() % STREET_LENGTH as usize..]
}

impl Study {
    /// `None` if it cannot be won.
    pub fn of(start: Street) -> Option<Self> {
        let map = Map::of(start);
        let level = Level { start, par: map.moves_left(&start)? };
        let motif = |Journey { from, steps, .. }| Motif {
            is_red: from.is_red(),
            axis: from.axis(),
            length: from.length(),
            offset: from.offset(),
            steps,
        };
        let played = line::replay(&start, &map.solution(&start, None));
        let motifs = played.iter().map(|it| motif(it.journey)).collect();
        Some(Self {
            level,
            demands: Demands::of(&map, 0),
            positions: map.count_positions(),
            motifs,
        })
    }

    /// Why it cannot be the level that follows all of `earlier`.
    pub fn misfits(&self, earlier: &[Self]) -> Vec<&'static str> {
        let (Level { start, par }, plan) = (self.level, Plan::of(earlier.len() as u32 + 1));
        let likeness = |it: &Self| it.level.start.traffic().pieces().collect::<Likeness>();
        let is_near_copy = |other: &Self| likeness(other).is_near_copy(&likeness(self));
        broken([
            (start.kinds() == plan.kinds, "it has another street's rule"),
            (plan.pars.contains(&par), "its par is not the one planned"),
            (start.traffic().pieces().count() <= plan.most_pieces, "it has too many pieces"),
            (self.positions <= MOST_POSITIONS, "it has too many positions"),
            (plan.shortfall(self.demands) == 0, "its tricks are not those planned"),
            (start.needs_its_rules(par), "it does not need its rule"),
            (start.without_a_needless_piece(par).is_none(), "it has a needless piece"),
            (
                !earlier.last().is_some_and(|it| self.has_tricks_of(it)),
                "it has its neighbour's tricks",
            ),
            (
                !same_street(earlier).iter().any(is_near_copy),
                "it is nearly another level of its street",
            ),
        ])
    }

    fn has_tricks_of(&self, other: &Self) -> bool {
        self.level.start.kinds() == other.level.start.kinds()
            && self.demands.tricks == other.demands.tricks
    }

    /// How much of its solution another level's has too, in hundredths.
    fn echo_of(&self, other: &Self) -> u32 {
        100 * self.motifs.iter().filter(|it| other.motifs.contains(it)).count() as u32
            / self.level.par
    }

    /// How good it would be after `earlier`. A level that shows a new trick should be bare and
    /// brief. Any other should be mostly about its rule, and leave room to go wrong.
    pub fn interest(&self, earlier: &[Self]) -> i32 {
        let (Level { start, par }, Demands { tricks, uses }) = (self.level, self.demands);
        let change =
            |other| par_within(other, par + MOST_GAIN).map_or(MOST_GAIN, |it| it.abs_diff(par));
        let gain =
            start.without_each_rule().into_iter().map(change).min().unwrap_or(0).min(MOST_GAIN);
        let of_rules: usize = start.rules().iter().map(|it| it.get().obstacles().count()).sum();
        let clutter = (start.traffic().pieces().count()
            + 2 * start.traffic().planters().count()
            + of_rules) as u32;
        let (good, bad) = match Plan::of(earlier.len() as u32 + 1).role {
            Role::Meet => (2 * uses + gain, 4 * clutter + 2 * par),
            _ => (
                60 * uses / par
                    + 4 * tricks.count_ones()
                    + 2 * gain
                    + 2 * self.positions.ilog2().min(9),
                2 * clutter,
            ),
        };
        let sameness = |other: &Self| {
            3 * u32::from(self.has_tricks_of(other))
                + 2 * u32::from(other.level.start.rules() == start.rules())
        };
        let street = same_street(earlier);
        let repetition =
            street.iter().map(sameness).sum::<u32>() + 2 * street.last().map_or(0, sameness);
        let echo = earlier
            .iter()
            .filter(|it| it.level.start.kinds().iter().any(|kind| start.kinds().contains(kind)));
        let echo = echo.map(|other| self.echo_of(other)).max().unwrap_or(0);
        let turns_in_a_row =
            self.motifs.windows(2).filter(|pair| pair.iter().all(|it| it.steps == 0)).count()
                as u32;
        good as i32 - (bad + repetition + echo * 2 / 3 + 7 * turns_in_a_row) as i32
    }
}
