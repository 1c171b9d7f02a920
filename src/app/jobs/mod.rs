//! Work done off the page: by the two background workers, and by the network.

mod assets;
mod protocol;
mod queue;
mod service;
mod solutions;

pub use assets::{Asset, Assets, Part, Status};
pub use protocol::{Inspection, Job, Reply, Worker};
pub use queue::{Dispatch, Jobs};
pub use service::{Serve, Service};
pub use solutions::Solutions;
