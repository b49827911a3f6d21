//! Asking where a pod could go, with no run.

use evictsim_model::Scenario;

use super::settle::{Setup, Terminating};
use crate::placement::{NodeFit, Placer};
use crate::state::{Cluster, WorkloadId};

/// The cluster just as the scenario gives it. No controller has run.
pub struct Survey<'s> {
    cluster: Cluster<'s>,
    placer: Placer,
}

impl<'s> Survey<'s> {
    pub fn new(scenario: &'s Scenario) -> Survey<'s> {
        let Setup {
            cluster, placer, ..
        } = Setup::new(scenario, scenario.seed, Terminating::AreKept);
        Survey { cluster, placer }
    }

    pub fn cluster(&self) -> &Cluster<'s> {
        &self.cluster
    }

    /// How every node stands for one more pod of a workload.
    pub fn fit(&mut self, workload: WorkloadId) -> Vec<NodeFit> {
        let slot = self.cluster.workload(workload).slots.len() as u32;
        let pod = self.cluster.add_settled_pod(workload, slot);
        self.placer.survey(pod, &self.cluster)
    }
}
