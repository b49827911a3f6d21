//! Workloads, the pods that they already have, and the objects that refer to pods.

use std::fmt;
use std::sync::Arc;

use crate::{
    ARGO_HASH_LABEL, Distribution, HASH_LABEL, Labels, Load, Name, NodeSelector, PodAutoscaler,
    REVISION_LABEL, Selector, Span, Updates,
};

/// `Kind/namespace/name`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WorkloadName {
    pub kind: Name,
    pub namespace: Name,
    pub name: Name,
}

impl WorkloadName {
    /// Whether `text` is the full ID, or a shorter form of it: `name`, `namespace/name` or
    /// `Kind/name`.
    pub fn goes_by(&self, text: &str) -> bool {
        let Some(rest) = text.strip_suffix(self.name.as_str()) else {
            return false;
        };
        let Some(rest) = rest.strip_suffix('/') else {
            return rest.is_empty();
        };
        let before_namespace = rest.strip_suffix(self.namespace.as_str());
        let kind = before_namespace.and_then(|own| own.strip_suffix('/'));
        let is_kind = |text: &str| text.eq_ignore_ascii_case(&self.kind);
        rest == self.namespace || is_kind(rest) || kind.is_some_and(is_kind)
    }

    /// The label that tells its revisions apart, if its kind has revisions.
    pub fn revision_label(&self) -> Option<&'static str> {
        match self.kind.as_str() {
            "Deployment" => Some(HASH_LABEL),
            "Rollout" => Some(ARGO_HASH_LABEL),
            "StatefulSet" | "DaemonSet" => Some(REVISION_LABEL),
            _ => None,
        }
    }
}

impl fmt::Display for WorkloadName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.kind, self.namespace, self.name)
    }
}

#[derive(Clone, Debug)]
pub struct Workload {
    pub id: WorkloadName,
    pub controller: Controller,
    /// For a Job, the pods that it wants active. A DaemonSet does not use it.
    pub replicas: u32,
    /// Pods that must serve for the workload to count as up.
    pub needed: u32,
    /// With fewer serving at time zero, a manifest or an edit has harmed it. They are the pods that
    /// served in the dump, or all those of a workload that a manifest adds. 0 if nothing changed.
    pub owed_pods: u32,
    /// A position in [`crate::Scenario::templates`].
    pub template: usize,
    pub startup: Option<Distribution>,
    /// From deleted to gone, hooks included.
    pub shutdown: Option<Span>,
    pub updates: Updates,
    pub load: Option<Arc<Load>>,
    pub autoscaler: Option<Arc<PodAutoscaler>>,
    pub gang: Option<Gang>,
    /// Volumes that every pod uses, as positions in [`crate::Scenario::volumes`].
    pub volumes: Vec<usize>,
    /// Volumes of which each ordinal gets its own, unless its [`Member`] names them.
    pub claim_templates: Vec<Volume>,
    /// What is known of each ordinal, where pods have a lasting identity.
    pub members: Vec<Member>,
    pub provenance: Provenance,
    /// Its autoscaler's object, if that was imported.
    pub autoscaler_object: Option<Arc<Object>>,
    /// It is simulated, and an audit neither reports it nor gates on it.
    pub is_out_of_scope: bool,
}

/// Work that goes on only while all of a workload's pods serve, and is saved now and then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gang {
    /// Of work. With none it never saves.
    pub checkpoint_every: Option<Span>,
    pub checkpoint_takes: Span,
    /// From when all pods serve again until work resumes.
    pub restart: Span,
}

/// Where a workload is written down, and so where it can be changed.
#[derive(Clone, Debug)]
pub enum Provenance {
    /// In the scenario's own short form.
    Scenario,
    Object(Arc<Object>),
    /// It is known only by what it owns.
    Inferred,
}

/// What an imported object's metadata tells of it.
#[derive(Clone, Debug)]
pub struct Object {
    pub name: Name,
    pub labels: Labels,
    /// What writes it, and so would undo a change made by hand: `Helm`, or an owner's `Kind/name`.
    pub keeper: Option<Name>,
}

impl Workload {
    pub fn new(
        id: WorkloadName,
        controller: Controller,
        replicas: u32,
        template: usize,
    ) -> Workload {
        Workload {
            updates: Updates::defaults(&id.kind, controller),
            id,
            controller,
            replicas,
            needed: 1,
            owed_pods: 0,
            template,
            startup: None,
            shutdown: None,
            load: None,
            autoscaler: None,
            gang: None,
            volumes: Vec::new(),
            claim_templates: Vec::new(),
            members: Vec::new(),
            provenance: Provenance::Scenario,
            autoscaler_object: None,
            is_out_of_scope: false,
        }
    }

    /// Whether its pods belong to an operator's own kind, which stands in as a StatefulSet.
    pub fn is_operated(&self) -> bool {
        matches!(self.controller, Controller::StatefulSet(_)) && self.id.kind != "StatefulSet"
    }

    /// DaemonSets, Jobs and mirror pods are left out of the cluster's service metrics.
    pub fn is_service(&self) -> bool {
        match self.controller {
            Controller::ReplicaSet | Controller::StatefulSet(_) | Controller::Bare => true,
            Controller::DaemonSet | Controller::Job(_) | Controller::Mirror => false,
        }
    }
}

/// What replaces a workload's lost pods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    ReplicaSet,
    StatefulSet(StatefulSetSpec),
    DaemonSet,
    Job(JobSpec),
    /// A pod without an owner.
    Bare,
    /// The API's view of a static pod, which its kubelet runs from a file.
    Mirror,
}

impl Controller {
    /// Whether it can be scaled.
    pub fn has_replicas(self) -> bool {
        match self {
            Controller::ReplicaSet | Controller::StatefulSet(_) | Controller::Job(_) => true,
            Controller::DaemonSet | Controller::Bare | Controller::Mirror => false,
        }
    }

    /// Whether the scheduler's default spread takes its selector.
    pub fn spreads_by_default(self) -> bool {
        match self {
            Controller::ReplicaSet | Controller::StatefulSet(_) => true,
            Controller::DaemonSet | Controller::Job(_) | Controller::Bare | Controller::Mirror => {
                false
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatefulSetSpec {
    pub parallel: bool,
    pub first_ordinal: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JobSpec {
    pub backoff_limit: u32,
    pub failed: u32,
    /// `podReplacementPolicy: Failed`, which a failure policy implies.
    pub waits_for_terminal: bool,
    pub failure_policy: Option<FailurePolicy>,
}

impl Default for JobSpec {
    fn default() -> JobSpec {
        JobSpec {
            backoff_limit: 6,
            failed: 0,
            waits_for_terminal: false,
            failure_policy: None,
        }
    }
}

crate::spelled! {
    pub enum FailureAction {
        Count = "Count",
        Ignore = "Ignore",
        FailJob = "FailJob",
        FailIndex = "FailIndex",
    }
}

/// How a pod's containers ended, as its status tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exit {
    #[default]
    Signalled,
    /// They were found dead after their machine had lost power.
    PowerLost,
    /// They never started, or no kubelet was there to report their end.
    Unreported,
}

impl Exit {
    /// That of a process which SIGTERM ends, and the one that containerd gives for an unknown end.
    pub fn code(self) -> Option<i32> {
        match self {
            Exit::Signalled => Some(143),
            Exit::PowerLost => Some(255),
            Exit::Unreported => None,
        }
    }
}

/// What a `podFailurePolicy` does with each way in which a pod can end here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FailurePolicy([[FailureAction; 3]; 2]);

impl FailurePolicy {
    /// `decide` is told whether the pod has the DisruptionTarget condition.
    pub fn new(decide: impl Fn(bool, Exit) -> FailureAction) -> FailurePolicy {
        let exits = [Exit::Signalled, Exit::PowerLost, Exit::Unreported];
        FailurePolicy(
            [false, true].map(|is_disrupted| exits.map(|exit| decide(is_disrupted, exit))),
        )
    }

    pub fn action(&self, is_disrupted: bool, exit: Exit) -> FailureAction {
        self.0[usize::from(is_disrupted)][exit as usize]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Member {
    pub name: Option<Name>,
    pub template: Option<usize>,
    pub volumes: Vec<usize>,
}

/// A pod that is there before time zero.
#[derive(Clone, Debug)]
pub struct ExistingPod {
    pub name: Name,
    pub workload: usize,
    pub template: usize,
    pub node: Option<usize>,
    /// The node that a daemon pod is meant for.
    pub target: Option<usize>,
    pub ordinal: u32,
    pub state: PodState,
    /// How long before time zero it was created.
    pub age: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PodState {
    Ready,
    /// Running with its Ready condition false.
    Unready,
    /// Its phase stays Pending, as when its image cannot be pulled.
    Stuck,
    /// Not started yet.
    Pending,
    Terminating,
}

/// A persistent volume, as far as it decides recovery.
#[derive(Clone, Debug, PartialEq)]
pub struct Volume {
    pub name: Name,
    /// It must be detached from one node before another can use it.
    pub single_attach: bool,
    pub pin: VolumePin,
}

#[derive(Clone, Debug, PartialEq)]
pub enum VolumePin {
    Anywhere,
    To(NodeSelector),
    /// To the value that this label has on the node which first uses it.
    OnFirstUse(Name),
}

#[derive(Clone, Debug)]
pub struct Service {
    pub namespace: Name,
    pub selector: Selector,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_workload_goes_by_its_shorter_names() {
        let id = WorkloadName {
            kind: "Deployment".into(),
            namespace: "shop".into(),
            name: "web".into(),
        };
        assert!(
            ["web", "shop/web", "deployment/web", "Deployment/shop/web"]
                .iter()
                .all(|text| id.goes_by(text))
        );
        assert!(
            !["cobweb", "default/web", "Job/shop/web", "/web"]
                .iter()
                .any(|text| id.goes_by(text))
        );
        let kind = "example.com/Operator".into();
        let odd = WorkloadName { kind, ..id };
        assert!(odd.goes_by(&odd.to_string()));
    }
}
