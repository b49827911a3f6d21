//! How a run is watched.

use evictsim_model::Time;

use crate::state::{Cluster, Outlook, Record};

/// Watches a run, and sees both truths. The cluster is as the step that made an event left it, so
/// it may be a little ahead of the event.
///
/// Rows are reused. What has to be said later of a pod or a node that may be gone by then, such as
/// its name, is to be noted when the event is seen.
pub trait Observer {
    /// An event of the warm-up, before `start`. It is for what the cluster itself will not show.
    fn overhear(&mut self, _record: &Record) {}

    /// Time zero. It is settled, unless there was a warm-up.
    fn start(&mut self, _cluster: &Cluster) {}

    fn observe(&mut self, record: &Record, cluster: &Cluster);

    /// The scenario's duration is over. Outages that are still open may play out after this.
    fn deadline(&mut self, _at: Time, _cluster: &Cluster) {}

    /// Whether to work out why each unschedulable pod is, which takes a look at every node.
    fn wants_reasons(&self) -> bool {
        false
    }

    /// Whether it is to be shown `PodEvent::Assigned`, and each `PodEvent::Timer` but an expiry.
    /// It is asked as a run begins.
    fn wants_details(&self) -> bool {
        true
    }

    /// Has its own rows fetched for what is soon to happen. It bears on speed alone.
    fn read_ahead(&self, _outlook: &Outlook) {}
}

/// Has an observer only overhear.
pub struct WarmingUp<'a>(pub &'a mut dyn Observer);

impl Observer for WarmingUp<'_> {
    fn observe(&mut self, record: &Record, _: &Cluster) {
        self.0.overhear(record);
    }
}

impl Observer for () {
    fn observe(&mut self, _: &Record, _: &Cluster) {}
}

impl<A: Observer, B: Observer> Observer for (A, B) {
    fn overhear(&mut self, record: &Record) {
        self.0.overhear(record);
        self.1.overhear(record);
    }

    fn start(&mut self, cluster: &Cluster) {
        self.0.start(cluster);
        self.1.start(cluster);
    }

    #[inline(always)]
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        self.0.observe(record, cluster);
        self.1.observe(record, cluster);
    }

    fn deadline(&mut self, at: Time, cluster: &Cluster) {
        self.0.deadline(at, cluster);
        self.1.deadline(at, cluster);
    }

    fn wants_reasons(&self) -> bool {
        self.0.wants_reasons() || self.1.wants_reasons()
    }

    fn wants_details(&self) -> bool {
        self.0.wants_details() || self.1.wants_details()
    }

    fn read_ahead(&self, outlook: &Outlook) {
        self.0.read_ahead(outlook);
        self.1.read_ahead(outlook);
    }
}

impl<O: Observer + ?Sized> Observer for Option<&mut O> {
    fn overhear(&mut self, record: &Record) {
        if let Some(observer) = self {
            observer.overhear(record);
        }
    }

    fn start(&mut self, cluster: &Cluster) {
        if let Some(observer) = self {
            observer.start(cluster);
        }
    }

    #[inline(always)]
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        if let Some(observer) = self {
            observer.observe(record, cluster);
        }
    }

    fn deadline(&mut self, at: Time, cluster: &Cluster) {
        if let Some(observer) = self {
            observer.deadline(at, cluster);
        }
    }

    fn wants_reasons(&self) -> bool {
        self.as_ref()
            .is_some_and(|observer| observer.wants_reasons())
    }

    fn wants_details(&self) -> bool {
        self.as_ref()
            .is_some_and(|observer| observer.wants_details())
    }

    fn read_ahead(&self, outlook: &Outlook) {
        if let Some(observer) = self {
            observer.read_ahead(outlook);
        }
    }
}
