//! What the control plane believes: the objects of the API server, and of the nodes' provider.

mod budget_scopes;
mod daemons;
mod disruption;
mod names;
mod node;
mod nodes;
mod objects;
mod outlook;
mod pod;
mod pool;
mod pools;
mod rate_limiter;
mod read_ahead;
mod rollout;
mod selection;
mod templates;
mod traits;
mod volumes;
mod workload;

pub use self::daemons::DaemonVerdict;
pub use self::disruption::{BudgetStatus, EvictionAnswer};
pub use self::node::{Node, NodeView};
pub(in crate::state) use self::nodes::Nodes;
pub use self::objects::Api;
pub use self::outlook::{Outlook, Upcoming};
pub use self::pod::Pod;
pub use self::pool::{HostRow, Membership, Opening, PoolState, PoolZoneState};
pub use self::rate_limiter::Requester;
pub use self::selection::{MatcherIndex, PodMatcher};
pub use self::templates::Templates;
pub use self::traits::Traits;
pub(super) use self::workload::Vacancy;
pub use self::workload::{JobStatus, ReplicaSet, Rollout, WorkloadState};
