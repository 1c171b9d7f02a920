//! The lab, where the real searches run in view. What is drawn is read from the running search.

mod map;
mod maze;
mod solvers;
mod transport;

pub use maze::MazeLab;
pub use solvers::Solvers;

use super::page::Page;

/// Marks which of a page's search buttons is chosen.
fn describe_methods(page: &mut Page, methods: usize, chosen: usize) {
    for method in 0..methods {
        page.attribute(
            &format!("[data-action=method][data-value=\"{method}\"]"),
            "aria-pressed",
            &(method == chosen),
        );
    }
}
