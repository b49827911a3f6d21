//! The cluster, as two truths that are kept apart.
//!
//! - [`Api`] is what the control plane believes. It is read through `&Api`, and changed only by the
//!   verbs of a [`Client`].
//! - [`Physical`] is what really is: which machines work and which containers run. It is read and
//!   changed only through [`Machines`].
//!
//! The fields of both are private to this module, and no row is ever handed out mutably. So the
//! verbs, which keep the counts true and log what they did, are the only way to change anything.

mod api;
mod client;
mod cluster;
mod event;
mod filter;
mod ids;
mod machines;
mod order;
mod physical;
mod place;
mod samples;
mod scaling;
mod time_zero;
mod verbs;

pub use self::api::{
    Api, BudgetStatus, DaemonVerdict, EvictionAnswer, HostRow, JobStatus, MatcherIndex, Membership,
    Node, NodeView, Opening, Outlook, Pod, PodMatcher, PoolState, PoolZoneState, ReplicaSet,
    Requester, Rollout, Templates, Traits, Upcoming, WorkloadState,
};
pub use self::client::{Client, Journal};
pub use self::cluster::Cluster;
pub use self::event::{
    Change, Disruption, DrainEnd, Event, MachineEvent, NodeEvent, PlaneEvent, PodEvent, PoolEvent,
    Record, Shortage, TimerDecision, WorkloadEvent, ZoneReport, ZoneState,
};
pub use self::filter::{Diagnosis, Filter, FilterSet, Reason, Rejection};
pub use self::ids::{
    FaultId, Lasts, NodeId, PodId, PodRef, PoolZone, TemplateId, Uid, VolumeId, WorkloadId, ZoneId,
};
pub use self::machines::Machines;
pub use self::order::{NodeShape, Order, ProviderOrder};
pub use self::physical::{Machine, Physical};
pub use self::place::Place;
pub use self::samples::{Evidence, Ground, SCRAPE_INTERVAL, Sample, Weighing};
pub use self::scaling::{NoNode, Release, ScalerEvent, UpgradeEvent, UpgradeFailure, Waits};
pub use self::verbs::Pools;
