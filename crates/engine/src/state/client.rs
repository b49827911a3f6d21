//! A component's connection to the API.

use std::ops::Deref;

use evictsim_model::{Note, Time};

use super::api::{Api, Requester, Upcoming};
use super::event::{Event, NodeEvent, PodEvent, PoolEvent, WorkloadEvent};
use super::ids::{NodeId, PodId, WorkloadId};
use super::order::{Order, ProviderOrder};
use super::scaling::{ScalerEvent, UpgradeEvent};
use crate::kernel::journal::{self, EventId};

pub type Journal = journal::Journal<Event>;

/// Reads the API as `&Api` does, and changes it by verbs.
///
/// A client acts for one cause, which every event that it logs carries. To act for another, take a
/// second client from it with [`Client::because`].
pub struct Client<'a, 's> {
    pub(super) api: &'a mut Api<'s>,
    pub(super) journal: &'a mut Journal,
    pub(super) cause: EventId,
}

impl<'s> Deref for Client<'_, 's> {
    type Target = Api<'s>;

    #[inline]
    fn deref(&self) -> &Api<'s> {
        self.api
    }
}

impl<'s> Client<'_, 's> {
    #[inline]
    pub fn now(&self) -> Time {
        self.journal.now()
    }

    #[inline]
    pub fn cause(&self) -> EventId {
        self.cause
    }

    #[inline]
    pub fn because(&mut self, cause: EventId) -> Client<'_, 's> {
        Client {
            api: self.api,
            journal: self.journal,
            cause,
        }
    }

    /// Takes a token from a request budget, and tells when that request is answered.
    #[inline(always)]
    pub fn request(&mut self, requester: Requester) -> Time {
        self.request_at(requester, self.now())
    }

    /// The same for a request that is sent when an earlier one has been answered.
    #[inline(always)]
    pub fn request_at(&mut self, requester: Requester, sent: Time) -> Time {
        let granted = self.api.rate_limiters.of(requester).request(sent);
        granted + self.api.scenario.control_plane.delays.request
    }

    /// Sends a Kubernetes Event, which does nothing but use up the sender's budget.
    #[inline]
    pub fn record_event(&mut self, requester: Requester) {
        let now = self.now();
        self.api.rate_limiters.of(requester).record_event(now);
    }

    /// Says what is soon to happen, so that its rows are at hand. It bears on speed alone.
    #[inline]
    pub fn foresee(&mut self, steps: impl IntoIterator<Item = Upcoming>) {
        self.api.foresee(steps);
    }

    pub fn order(&mut self, order: Order) {
        self.log(Event::Order(Box::new(order)));
    }

    /// For an order that is nobody's to blame if it comes too late.
    pub fn ask_provider(&mut self, order: ProviderOrder) {
        self.order(Order::Provider(order, None));
    }

    /// Ends the run, because the scenario asks for something impossible.
    pub fn refuse(&mut self, note: Note) {
        self.journal.refuse(note);
    }

    /// Logs a decision or a finding, which changes nothing by itself.
    #[inline]
    pub fn log_node(&mut self, node: NodeId, event: NodeEvent) -> EventId {
        debug_assert!(self.knows(node), "hold a node for as long as it has news");
        self.log(Event::Node(node, event))
    }

    #[inline(always)]
    pub fn log_pod(&mut self, pod: PodId, event: PodEvent) -> EventId {
        self.log(Event::Pod(pod, event))
    }

    /// For what only an observer that wants the details is shown.
    #[inline(always)]
    pub fn log_pod_detail(&mut self, pod: PodId, event: impl FnOnce() -> PodEvent) -> EventId {
        self.journal
            .log_detail(|| Event::Pod(pod, event()), self.cause)
    }

    pub fn log_workload(&mut self, workload: WorkloadId, event: WorkloadEvent) -> EventId {
        self.log(Event::Workload(workload, event))
    }

    pub fn log_pool(&mut self, pool: usize, event: PoolEvent) -> EventId {
        self.log(Event::Pool(pool as u32, event))
    }

    pub fn log_scaler(&mut self, event: ScalerEvent) -> EventId {
        self.log(Event::Scaler(Box::new(event)))
    }

    pub fn log_upgrade(&mut self, number: u32, event: UpgradeEvent) -> EventId {
        self.log(Event::Upgrade(number, event))
    }

    #[inline(always)]
    pub(super) fn log(&mut self, event: Event) -> EventId {
        self.journal.log(event, self.cause)
    }
}
