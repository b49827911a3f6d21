//! What the node autoscalers leave on record.

use evictsim_model::{PodTemplate, Scaler};

use crate::state::client::Client;
use crate::state::event::WorkloadEvent;
use crate::state::ids::{TemplateId, WorkloadId};
use crate::state::scaling::Waits;

impl Client<'_, '_> {
    /// Replaces all that one autoscaler has said of why Pending pods get no node, as its Kubernetes
    /// Events on those pods would.
    pub fn report_waits(&mut self, scaler: Scaler, Waits(waits): Waits) {
        let known = &mut self.api.without_node;
        known.retain(|(workload, own), _| *own != scaler || waits.contains_key(workload));
        for (workload, wait) in waits {
            if self.api.without_node.get(&(workload, scaler)) != Some(&wait) {
                self.api
                    .without_node
                    .insert((workload, scaler), wait.clone());
                if self
                    .why_no_node(workload)
                    .is_some_and(|(own, _)| own == scaler)
                {
                    self.log_workload(workload, WorkloadEvent::NoNode(scaler, Box::new(wait)));
                }
            }
        }
    }

    /// A template from which no pod is made, for asking where such a pod would fit.
    pub fn suppose_template(&mut self, workload: WorkloadId, template: PodTemplate) -> TemplateId {
        self.api.add_template(workload, template)
    }
}
