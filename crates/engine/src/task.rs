//! Everything that can be on the agenda, by the component that owns it.

use crate::{
    drain, faults, kubelet, manager, node_lifecycle, pod_gc, scheduler, supply, taint_eviction,
    volumes, workloads,
};

macro_rules! tasks {
    ($($variant:ident($task:ty)),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Task {
            $($variant($task)),+
        }

        $(impl From<$task> for Task {
            #[inline]
            fn from(task: $task) -> Task {
                Task::$variant(task)
            }
        })+
    };
}

tasks! {
    Timeline(faults::timeline::Task),
    Failures(faults::failures::Task),
    Reclaim(faults::reclaim::Task),
    Kubelet(kubelet::Task),
    Manager(manager::Task),
    NodeLifecycle(node_lifecycle::Task),
    TaintEviction(taint_eviction::Task),
    PodGc(pod_gc::Task),
    Workloads(workloads::Task),
    Volumes(volumes::Task),
    Scheduler(scheduler::Task),
    Drain(drain::Task),
    Supply(supply::Task),
}

impl Task {
    /// Whether it lives in the controller manager's memory, and dies with the process.
    pub fn belongs_to_manager(&self) -> bool {
        matches!(
            self,
            Task::Manager(_)
                | Task::NodeLifecycle(_)
                | Task::TaintEviction(_)
                | Task::PodGc(_)
                | Task::Workloads(_)
        )
    }
}
