//! Work for the two background workers.

mod protocol;
mod queue;
mod service;

pub use protocol::{Advice, Inspection, Job, Reply, Worker};
pub use queue::{Dispatch, Jobs};
pub use service::Service;
