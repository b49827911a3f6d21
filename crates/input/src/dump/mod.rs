//! What imported objects mean together: which pods belong to which workload, pool or volume.

mod admission;
mod families;
mod nodes;
mod volumes;
mod workloads;

pub use self::admission::admit;
pub use self::nodes::{add_nodes, pool_like};
pub use self::workloads::{add_candidates, add_workloads};
