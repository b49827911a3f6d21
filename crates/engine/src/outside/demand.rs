//! Demand that follows a profile. It stays as it is once the scenario's duration is over.

use crate::component::{Component, Everything, World};
use crate::state::{Event, WorkloadId};

/// The next point of this workload's profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task(WorkloadId);

#[derive(Clone)]
pub struct Demand;

impl Component for Demand {
    type Sight = Everything;
    type Task = Task;

    fn start(cx: &mut World<Task>) -> Demand {
        for workload in cx.api.workloads().ids() {
            follow_profile(workload, cx);
        }
        Demand
    }

    #[inline(always)]
    fn react(&mut self, _: &Event, _: &mut World<Task>) {}

    fn run(&mut self, Task(workload): Task, cx: &mut World<Task>) {
        follow_profile(workload, cx);
    }
}

fn follow_profile(workload: WorkloadId, cx: &mut World<Task>) {
    let load = cx.api.workload_spec(workload).load.as_deref();
    let Some(curve) = load.and_then(|load| load.demand.as_ref()) else {
        return;
    };
    let now = cx.now();
    cx.machines().set_usual_demand(workload, curve.at(now));
    if let Some(next) = curve.next_point(now).filter(|at| *at < cx.scenario().end()) {
        cx.at(next, Task(workload));
    }
}
