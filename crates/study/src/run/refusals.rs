//! The pods whose eviction a disruption budget is holding back.

use evictsim_engine::{Cluster, NodeId, PodEvent, PodId};
use rustc_hash::FxHashMap;

/// With the budget's position in the scenario.
#[derive(Default)]
pub struct Refusals(FxHashMap<PodId, u32>);

impl Refusals {
    #[inline(always)]
    pub fn follow_pod(&mut self, pod: PodId, event: &PodEvent) {
        match *event {
            PodEvent::EvictionRefused { budget, .. } => {
                self.0.insert(pod, budget);
            }
            PodEvent::Deleting(_) | PodEvent::Removed if !self.0.is_empty() => {
                self.0.remove(&pod);
            }
            _ => {}
        }
    }

    /// What keeps a pod on this node, if a budget does.
    pub fn on(&self, node: NodeId, cluster: &Cluster) -> Option<String> {
        let pods = cluster.node(node).pods.iter();
        let budget = pods.filter_map(|pod| self.0.get(pod)).min()?;
        let name = &cluster.scenario.budgets[*budget as usize].name;
        Some(format!("the disruption budget {name} refused an eviction"))
    }
}
