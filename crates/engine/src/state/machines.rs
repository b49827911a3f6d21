//! The verbs that touch what really is. Controllers cannot get hold of them.

use evictsim_model::{Exit, Fault, Name};

use super::client::Client;
use super::event::{Disruption, Event, MachineEvent};
use super::ids::{FaultId, Lasts, NodeId, PodId, WorkloadId};
use super::physical::{Demand, Physical};
use super::place::Place;
use super::verbs::Pools;
use crate::kernel::journal::EventId;

pub struct Machines<'a, 's> {
    physical: &'a mut Physical,
    api: Client<'a, 's>,
}

impl<'a, 's> Machines<'a, 's> {
    #[inline]
    pub fn new(physical: &'a mut Physical, api: Client<'a, 's>) -> Machines<'a, 's> {
        Machines { physical, api }
    }

    pub fn into_pools(self) -> Pools<'a, 's> {
        Pools(self.api)
    }

    pub fn new_fault_id(&mut self, lasts: Lasts) -> FaultId {
        self.physical.new_fault_id(lasts)
    }

    pub fn begin_fault(&mut self, node: NodeId, id: FaultId, fault: Fault) {
        if self.api.knows(node) {
            let was_down = self.is_down(node);
            self.physical.add_fault(node, id, fault);
            self.log(node, MachineEvent::FaultBegan(fault));
            self.log_if_down_or_up(node, was_down);
        }
    }

    /// Ends the faults with this id, or with `None` all of them.
    pub fn end_faults(&mut self, node: NodeId, id: Option<FaultId>) {
        if id.is_none() {
            self.physical.vanished.remove(&node);
        }
        self.end_faults_that(node, |own| id.is_none_or(|id| id == own));
    }

    /// Ends the faults that have no stated end.
    pub fn cure(&mut self, node: NodeId) {
        self.end_faults_that(node, |own| own.lasts == Lasts::UntilCured);
    }

    /// No machine starts there until the place is brought back.
    pub fn take_down(&mut self, place: Place, id: FaultId) {
        self.physical.places_down.push((id, place));
        self.api.log(Event::PlacesChanged);
    }

    pub fn bring_back(&mut self, is_back: impl Fn(FaultId, &Place) -> bool) {
        let down = &mut self.physical.places_down;
        let before = down.len();
        down.retain(|(id, place)| !is_back(*id, place));
        if down.len() < before {
            self.api.log(Event::PlacesChanged);
        }
    }

    fn end_faults_that(&mut self, node: NodeId, are_over: impl Fn(FaultId) -> bool) {
        let was_down = self.is_down(node);
        if self.physical.remove_faults(node, are_over) {
            self.log(node, MachineEvent::FaultEnded);
            self.log_if_down_or_up(node, was_down);
        }
    }

    pub fn set_usual_demand(&mut self, workload: WorkloadId, cpu: i64) {
        self.change_demand(workload, |demand| demand.usual = Some(cpu));
    }

    /// `None` goes back to the usual demand.
    pub fn step_demand(&mut self, workload: WorkloadId, cpu: Option<i64>) {
        self.change_demand(workload, |demand| demand.stepped = cpu);
    }

    fn change_demand(&mut self, workload: WorkloadId, change: impl FnOnce(&mut Demand)) {
        let before = self.physical.demand(workload);
        change(self.physical.demands.entry(workload).or_default());
        let after = self.physical.demand(workload);
        if after != before {
            let cpu = after.unwrap_or(0);
            self.api.log(Event::Load { workload, cpu });
        }
    }

    /// The kubelet starts, and creates its Node object.
    pub fn register(&mut self, node: NodeId) {
        self.api.create_node(node);
        self.log_if_down_or_up(node, false);
    }

    /// The machine stops, and its Node object is deleted.
    pub fn delete_node(&mut self, node: NodeId) {
        let was_down = self.is_down(node);
        self.api.delete_node(node);
        self.log_if_down_or_up(node, was_down);
        // What takes its place is another machine.
        if self.physical.vanished.remove(&node) {
            self.end_faults(node, None);
        }
    }

    /// The machine ceases to exist, and nobody tells the API.
    pub fn vanish(&mut self, node: NodeId) {
        let fault = self.new_fault_id(Lasts::AsStated);
        self.begin_fault(node, fault, Fault::Crash);
        self.physical.vanished.insert(node);
        self.log(node, MachineEvent::Vanished);
    }

    /// A pod's containers have started, and its kubelet says so.
    #[inline(always)]
    pub fn report_started(&mut self, pod: PodId) {
        let containers = self.physical.containers_mut(pod);
        containers.running = true;
        containers.broken |= self.api.template(self.api.pod(pod).template).is_broken;
        if containers.broken {
            // It gets no further than it had, so it keeps its phase.
            self.api.log(Event::Containers { pod, running: true });
        } else {
            self.api.api.pods[pod].started = true;
            self.api.set_pod_ready(pod, true);
        }
    }

    /// A terminating pod's containers have stopped, and its kubelet removes it.
    pub fn report_stopped(&mut self, pod: PodId) {
        self.physical.containers_mut(pod).running = false;
        self.api.api.pods[pod].changed = self.api.now();
        self.api.remove_pod(pod);
    }

    /// A kubelet has ended a pod of its own accord, and says so.
    pub fn report_terminated(&mut self, pod: PodId) {
        self.physical.containers_mut(pod).running = false;
        self.api.set_pod_ready(pod, false);
        self.api.fail_pod(pod, Some(Disruption::Kubelet));
    }

    /// A kubelet has found dead the containers of a pod that may not restart them, and says so.
    pub fn report_dead(&mut self, pod: PodId) {
        self.api.api.pods[pod].exit = Exit::PowerLost;
        // One that is being deleted ends when that is done.
        if !self.api.pod(pod).terminating {
            self.api.fail_pod(pod, None);
        }
    }

    /// A pod's containers stop with their machine, and nobody is told.
    #[inline(always)]
    pub fn kill_containers(&mut self, pod: PodId) {
        let containers = self.physical.containers_mut(pod);
        if containers.running {
            containers.running = false;
            let running = false;
            self.api.log(Event::Containers { pod, running });
        }
    }

    /// Does nothing if the node has been forgotten.
    pub fn log(&mut self, node: NodeId, event: MachineEvent) {
        if self.api.knows(node) {
            self.api.log(Event::Machine(node, event));
        }
    }

    pub fn log_step(&mut self, step: u32, undo: bool, nodes: &[NodeId]) -> EventId {
        let nodes = nodes.into();
        self.api.log(Event::Step { step, undo, nodes })
    }

    pub fn log_outage(&mut self, failure: u32, domain: &Name) -> EventId {
        let domain = Box::new(domain.clone());
        self.api.log(Event::Outage { failure, domain })
    }

    fn is_down(&self, node: NodeId) -> bool {
        self.physical.is_down(self.api.node(node))
    }

    fn log_if_down_or_up(&mut self, node: NodeId, was_down: bool) {
        match (was_down, self.is_down(node)) {
            (false, true) => self.log(node, MachineEvent::Down),
            (true, false) => self.log(node, MachineEvent::Up),
            (false, false) | (true, true) => {}
        }
    }
}
