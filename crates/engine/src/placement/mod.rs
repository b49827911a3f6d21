//! Where a pod can go, and where it goes best: the default scheduler's filters and scores.
//!
//! This is a library over the API, not a component. The scheduler keeps its [`Placer`] up to date
//! and asks it for decisions. Autoscalers ask it [`WhatIf`].
//!
//! A plain scheduler compares labels for every pod and node. This one does that once, and keeps the
//! answers in forms that serve 64 nodes at a time:
//!
//! | Module | Keeps |
//! |---|---|
//! | `catalog` | each template's constraints, as integers |
//! | `node_order`, `topology`, `zones` | the order of the scan, and each node's domains in that order |
//! | `node_queries` | whatever depends on a node alone, such as selectors and taints, as bit sets |
//! | `pod_counts`, `holders` | running counts of the pods that each selector matches |
//! | `capacity`, `sheet`, `score_block` | where each size of request fits, and how well, as bit planes |
//!
//! None of this may change a decision. The tests hold it to a plain scheduler on random clusters.

mod bits;
mod cache;
mod capacity;
mod catalog;
mod cycle;
mod diagnosis;
mod feasible;
mod holders;
mod node_info;
mod node_order;
mod node_queries;
mod node_tree;
mod nominations;
mod placer;
mod pod_counts;
mod preemption;
mod read_ahead;
mod resources;
mod rules;
mod score;
mod score_block;
mod sheet;
mod streak;
mod topology;
mod view;
mod what_if;
mod window;
mod zones;

pub use self::catalog::{ClassId, Constraints, Footprint};
pub use self::cycle::Cycle;
pub use self::diagnosis::NodeFit;
pub use self::feasible::Rejected;
pub use self::placer::{Choice, Placer};
pub use self::pod_counts::CounterId;
pub use self::preemption::Victims;
pub use self::rules::RuleKind;
pub use self::what_if::{Question, Spot, WhatIf};
