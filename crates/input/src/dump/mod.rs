//! What imported objects mean together: which pods belong to which workload, pool or volume.

mod admission;
mod adoption;
mod argo;
mod blueprint;
mod budgets;
mod difference;
mod families;
mod gaps;
mod inference;
mod labels;
mod load;
mod manifests;
mod nodes;
mod rollout;
mod templates;
mod volumes;
mod workloads;

pub use self::admission::admit;
pub use self::gaps::note_gaps;
pub use self::load::{attach_autoscalers, can_be_autoscaled};
pub use self::nodes::{POOL_LABELS, add_nodes, pool_like, zone_of};
pub use self::rollout::{
    Changes, PodChange, Touched, change_existing_pods, count_owed_pods, unbind_overflow,
};
pub use self::workloads::{add_candidates, add_workloads};
