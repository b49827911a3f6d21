//! What pods are called. Names are made only when someone asks.

use evictsim_model::Controller;

use super::objects::Api;
use super::pod::Pod;
use crate::state::ids::{PodId, WorkloadId};

/// The letters of generated names, from `k8s.io/apimachinery/pkg/util/rand`.
const LETTERS: &[u8; 27] = b"bcdfghjklmnpqrstvwxz2456789";
const SUFFIX_LENGTH: u32 = 5;
/// It shares no factor with 27, so a workload goes through every suffix before it repeats one.
const STRIDE: u64 = 8_868_113;

impl Api<'_> {
    /// `namespace/name`.
    pub fn pod_name(&self, id: PodId) -> String {
        let pod = self.pod(id);
        let namespace = &self.workload_spec(pod.workload).id.namespace;
        match self.imported.get(pod.uid) {
            Some(index) => format!("{namespace}/{}", self.scenario.pods[*index as usize].name),
            None => format!("{namespace}/{}", self.generated_name(pod)),
        }
    }

    /// The name of a StatefulSet's pod, whether or not it exists.
    pub fn member_name(&self, workload: WorkloadId, slot: u32) -> String {
        let workload = self.workload_spec(workload);
        let member = workload.members.get(slot as usize);
        if let Some(name) = member.and_then(|member| member.name.as_ref()) {
            return name.to_string();
        }
        let mut ordinal = u64::from(slot);
        if let Controller::StatefulSet(set) = workload.controller {
            ordinal += u64::from(set.first_ordinal);
        }
        format!("{}-{ordinal}", workload.id.name)
    }

    fn generated_name(&self, pod: &Pod) -> String {
        let workload = self.workload_spec(pod.workload);
        match workload.controller {
            Controller::Bare | Controller::Mirror => workload.id.name.to_string(),
            Controller::StatefulSet(_) => self.member_name(pod.workload, pod.slot),
            Controller::ReplicaSet | Controller::DaemonSet | Controller::Job(_) => {
                format!("{}-{}", workload.id.name, self.suffix(pod))
            }
        }
    }

    fn suffix(&self, pod: &Pod) -> String {
        let base = LETTERS.len() as u64;
        let start = u64::from(self.workload(pod.workload).key) % base.pow(SUFFIX_LENGTH);
        let number = start + u64::from(pod.serial) * STRIDE;
        let digits = (0..SUFFIX_LENGTH).map(|place| number / base.pow(place) % base);
        digits
            .map(|digit| char::from(LETTERS[digit as usize]))
            .collect()
    }
}
