//! The clusters that one search has met. The generator tries the same few changes again and again,
//! and looking a position up costs a fiftieth of exploring from it.

use std::collections::VecDeque;

use super::cluster::{first_in_line, list_reachable, order_by_distance};
use super::space::{Position, Space, Traffic};
use crate::core::board::Board;

/// The oldest clusters are forgotten beyond either of these, which is about 4 MB.
const MOST_CLUSTERS: usize = 1500;
const MOST_POSITIONS: usize = 1_000_000;

/// One cluster, or as much of it as was explored.
struct CachedCluster {
    ranks: Vec<u32>,
    is_whole: bool,
    /// The hardest par and the positions that have it, unless there is no solution.
    hardest: Option<(u32, Vec<Position>)>,
}

#[derive(Default)]
pub struct ClusterCache {
    /// Kept apart from the clusters, so that a look-up reads little memory.
    traffic: VecDeque<Traffic>,
    clusters: VecDeque<CachedCluster>,
    positions: usize,
}

/// What is known of a board's cluster.
pub struct Survey<'a> {
    space: Space,
    cluster: &'a CachedCluster,
}

impl ClusterCache {
    /// The board's cluster, or `None` if it has more than `limit` positions.
    pub fn survey(&mut self, board: &Board, limit: usize) -> Option<Survey<'_>> {
        let space = Space::new(board);
        let index = self.find(&space, limit).unwrap_or_else(|| self.add(&space, limit));
        let cluster = &self.clusters[index];
        (cluster.ranks.len() <= limit).then_some(Survey { space, cluster })
    }

    /// A part of a cluster will do, if that is over the limit already.
    fn find(&self, space: &Space, limit: usize) -> Option<usize> {
        let (traffic, start) = (space.traffic(), space.start().rank);
        let alike = self.traffic.iter().enumerate().filter(|(_, other)| **other == traffic);
        alike.map(|(index, _)| index).find(|&index| {
            let CachedCluster { ranks, is_whole, .. } = &self.clusters[index];
            (*is_whole || ranks.len() > limit) && ranks.contains(&start)
        })
    }

    fn add(&mut self, space: &Space, limit: usize) -> usize {
        while self.clusters.len() >= MOST_CLUSTERS || self.positions > MOST_POSITIONS {
            self.traffic.pop_front();
            self.positions -= self.clusters.pop_front().map_or(0, |cluster| cluster.ranks.len());
        }
        let cluster = CachedCluster::of(space, limit);
        self.positions += cluster.ranks.len();
        self.traffic.push_back(space.traffic());
        self.clusters.push_back(cluster);
        self.clusters.len() - 1
    }
}

impl CachedCluster {
    fn of(space: &Space, limit: usize) -> Self {
        let (reached, visited) = list_reachable(space, limit);
        let ranks: Vec<_> = reached.all().iter().map(|position| position.rank).collect();
        let is_whole = ranks.len() <= limit;
        let furthest = || {
            let (by_distance, ends) = order_by_distance(space, reached.all(), visited);
            let par = ends.len().checked_sub(1)?;
            let first = par.checked_sub(1).map_or(0, |before| ends[before]);
            Some((par as u32, by_distance.all()[first..].to_vec()))
        };
        Self { ranks, is_whole, hardest: is_whole.then(furthest).flatten() }
    }
}

impl Survey<'_> {
    pub fn positions(&self) -> usize {
        self.cluster.ranks.len()
    }

    pub fn hardest_par(&self) -> Option<u32> {
        self.cluster.hardest.as_ref().map(|&(par, _)| par)
    }

    pub fn hardest_start(&self) -> Option<Board> {
        first_in_line(&self.space, &self.cluster.hardest.as_ref()?.1)
    }
}
