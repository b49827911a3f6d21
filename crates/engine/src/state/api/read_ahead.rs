//! Which of the API's rows are fetched ahead of need. It bears on speed alone.

use super::objects::Api;
use super::outlook::{Outlook, Upcoming};
use super::pod::Pod;
use crate::kernel::read_ahead::{self, fetch, fetch_item};
use crate::kernel::table::Id;
use crate::state::ids::{PodId, WorkloadId};

impl Api<'_> {
    #[inline(always)]
    pub fn outlook(&self) -> &Outlook {
        &self.outlook
    }

    /// Whether the cluster is so large that it pays to read ahead.
    #[inline(always)]
    pub fn reads_ahead(&self) -> bool {
        read_ahead::is_worthwhile(self.pod_rows())
    }

    #[inline]
    pub(in crate::state) fn foresee(&mut self, steps: impl IntoIterator<Item = Upcoming>) {
        if self.reads_ahead() {
            for step in steps {
                self.add_to_outlook(step);
            }
        }
    }

    #[inline(always)]
    fn add_to_outlook(&mut self, step: Upcoming) {
        let outlook = &mut self.outlook;
        let pod = match step {
            Upcoming::Look(pod) => return self.pods.fetch(pod),
            Upcoming::Status(pod) => pod,
            Upcoming::Binding(pod, node) => {
                self.nodes.fetch(node);
                outlook.receiving.push(node);
                pod
            }
            Upcoming::Loss(pod) => {
                outlook.leaving.push(pod);
                pod
            }
            Upcoming::Sync(workload) => {
                self.workloads.fetch_whole(workload);
                outlook.workloads.push(workload);
                outlook.growing.push(workload);
                return;
            }
        };
        self.pods.fetch(pod);
        outlook.pods.push(pod);
    }

    /// Adds the pods' workloads and successors, and fetches the rows that lead to others.
    pub(in crate::state) fn widen_outlook(&mut self) {
        let (pods, workloads, nodes) = (self.pods.rows(), &self.workloads, &self.nodes);
        let owners = self.outlook.pods.iter().map(|pod| {
            let pod = &pods[pod.index()];
            workloads.fetch_whole(pod.workload);
            if let Some(node) = pod.node {
                nodes.fetch(node);
            }
            pod.workload
        });
        self.outlook.workloads.extend(owners);
        // The new pods will have the rows that were freed last.
        let coming = self.outlook.leaving.len() + self.outlook.growing.len();
        let free = &self.free_pod_rows[self.free_pod_rows.len().saturating_sub(2 * coming)..];
        self.pods.fetch_each(free);
        self.outlook.pods.extend(free);
    }

    /// For a pod that is on its way out. One with a slot is replaced only when it is gone.
    #[inline(always)]
    pub fn is_soon_replaced(&self, pod: &Pod) -> bool {
        pod.is_active() != self.traits(pod.workload).has_slots
    }

    /// Fetches what is found through those rows.
    pub(in crate::state) fn read_ahead(&self) {
        for workload in &self.outlook.growing {
            self.fetch_for_new_pod(*workload);
        }
        for pod in self.outlook.leaving.iter().map(|pod| &self.pods[*pod]) {
            if self.is_soon_replaced(pod) {
                self.fetch_for_new_pod(pod.workload);
            }
            let siblings = &self.workload(pod.workload).pods;
            fetch_item(siblings, pod.place_in_workload as usize);
            fetch_item(siblings, siblings.len().wrapping_sub(1));
            if let Some(node) = pod.node {
                let neighbours = &self.node(node).pods;
                fetch_item(neighbours, pod.place_on_node as usize);
                fetch_item(neighbours, neighbours.len().wrapping_sub(1));
            }
        }
        for node in &self.outlook.receiving {
            let residents = &self.node(*node).pods;
            fetch_item(residents, residents.len());
        }
    }

    /// For one who is about to go through these pods at once, and read their keys or specs.
    pub(super) fn fetch_pods(&self, pods: &[PodId]) {
        if self.reads_ahead() {
            self.pods.fetch_each(pods);
            for pod in pods.iter().map(|pod| &self.pods[*pod]) {
                self.workloads.fetch_whole(pod.workload);
                fetch(&self.template(pod.template).spec);
            }
        }
    }

    #[inline(always)]
    fn fetch_for_new_pod(&self, workload: WorkloadId) {
        let state = self.workload(workload);
        fetch(&self.template(state.template).spec);
        fetch_item(&state.pods, state.pods.len());
        state.vacancies.front().inspect(|first| fetch(*first));
    }
}
