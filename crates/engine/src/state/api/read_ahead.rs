//! Which of the API's rows are fetched ahead of need. It bears on speed alone.

use super::objects::Api;
use crate::kernel::read_ahead::{self, fetch, fetch_item};
use crate::state::ids::PodId;

impl Api<'_> {
    /// Reads ahead what the verbs will of some pods that are about to be lost.
    pub fn read_ahead(&self, pods: &[PodId]) {
        if !read_ahead::is_worthwhile(self.pod_rows()) {
            return;
        }
        for pod in pods {
            self.pods.fetch(*pod);
        }
        let pods = pods.iter().map(|pod| &self.pods[*pod]);
        for pod in pods.clone() {
            let (state, spec) = (
                self.workload(pod.workload),
                self.workload_spec(pod.workload),
            );
            fetch(state);
            fetch(&spec.members);
            fetch(&spec.startup);
            fetch(&spec.shutdown);
            fetch(&spec.claim_templates);
            fetch(&spec.controller);
            let spec = &self.template(pod.template).spec;
            fetch(&spec.node_name);
            fetch(&spec.pre_stop_seconds);
        }
        for pod in pods {
            let siblings = &self.workload(pod.workload).pods;
            fetch_item(siblings, pod.place_in_workload as usize);
            fetch_item(siblings, siblings.len().wrapping_sub(1));
            if let Some(node) = pod.node {
                fetch_item(&self.node(node).pods, pod.place_on_node as usize);
            }
        }
    }
}
