//! What imported objects mean together: which pods belong to which workload, pool or volume.

mod admission;
mod budgets;
mod families;
mod inference;
mod labels;
mod nodes;
mod templates;
mod volumes;
mod workloads;

pub use self::admission::admit;
pub use self::nodes::{add_nodes, pool_like, zone_of};
pub use self::workloads::{add_candidates, add_workloads};
