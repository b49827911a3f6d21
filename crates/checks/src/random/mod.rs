//! Random scenarios, each kind numbered by a seed.

mod clouds;
mod clusters;
mod dice;
mod fleets;
mod pods;
mod recordable;

pub use clouds::random_cloud;
pub use clusters::random_cluster;
pub use fleets::random_fleet;
pub use recordable::random_scenario;
