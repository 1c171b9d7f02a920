//! What the player can do on either page of the lab.

use crate::app::input::actions;

actions! {
    pub enum TransportAction {
        /// Plays or pauses.
        Play,
        Step,
        Speed,
        Skip,
    }
}

actions! {
    pub enum MazeAction with Transport(TransportAction) {
        BreadthFirst,
        AStar,
        /// Runs the search again or, while the maze is being carved, the carving.
        Replay,
        Recarve,
        NewMaze,
    }
}

actions! {
    pub enum SolversAction with Transport(TransportAction) {
        /// Shows one of the three searches.
        Method(usize),
        Rules,
        /// Switches one of the heuristic's rules.
        Rule(usize),
        Replay,
        /// Plays back the solution that was found, or stops doing so.
        Route,
    }
}
