//! What a controller makes of one workload's pods, kept from one sync to the next.
//!
//! Upstream goes through every pod in every sync, and a rollout has a few syncs for each pod. Here
//! a sync reads again only the pods that an event has put in doubt, or whose reading has expired.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use evictsim_model::Time;
use rustc_hash::FxHashMap;

use crate::state::{Api, Client, PodEvent, PodId, WorkloadId};

/// A sum of one reading for each pod. It must not depend on the order in which they came and went.
pub trait Summary: Default + PartialEq + Debug {
    type Reading: Copy + PartialEq;

    /// Also tells when the mere passing of time may change it. For any other change that
    /// [`casts_doubt`] does not cover, the digest's owner must doubt the pod or drop the digest.
    fn read(pod: PodId, api: &Client) -> (Self::Reading, Time);

    fn add(&mut self, reading: Self::Reading);

    fn remove(&mut self, reading: Self::Reading);

    /// Follows the last of some additions and removals.
    fn settle(&mut self) {}
}

/// A digest for each workload whose summary has been asked for, until it is forgotten.
#[derive(Clone, Default)]
pub struct Digests<S: Summary>(FxHashMap<WorkloadId, Digest<S>>);

#[derive(Clone)]
struct Digest<S: Summary> {
    workload: WorkloadId,
    summary: S,
    /// Each with its expiry.
    readings: FxHashMap<PodId, (S::Reading, Time)>,
    expiries: BTreeSet<(Time, PodId)>,
    doubted: BTreeSet<PodId>,
}

/// Whether a reading of the pod may be out of date after this.
#[inline(always)]
pub fn casts_doubt(event: &PodEvent) -> bool {
    use PodEvent::{Bound, Created, Deleting, Ready, Removed, Terminal};
    matches!(
        event,
        Created { .. } | Bound | Ready(_) | Deleting(_) | Terminal | Removed
    )
}

impl<S: Summary> Digests<S> {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Of the workload's pods as they are now.
    pub fn summary(&mut self, workload: WorkloadId, api: &Client) -> &S {
        let digest = self.0.entry(workload);
        let digest = digest.or_insert_with(|| Digest::new(workload, api));
        digest.summary(api)
    }

    /// As it was when last asked for.
    pub fn last_summary(&self, workload: WorkloadId) -> Option<&S> {
        self.0.get(&workload).map(|digest| &digest.summary)
    }

    #[inline(never)]
    pub fn doubt(&mut self, pod: PodId, api: &Api) {
        if let Some(digest) = self.0.get_mut(&api.pod(pod).workload) {
            digest.doubted.insert(pod);
        }
    }

    pub fn forget(&mut self, workload: WorkloadId) {
        self.0.remove(&workload);
    }
}

impl<S: Summary> Digest<S> {
    fn new(workload: WorkloadId, api: &Client) -> Self {
        Digest {
            workload,
            summary: S::default(),
            readings: FxHashMap::default(),
            expiries: BTreeSet::new(),
            doubted: api.workload(workload).pods.iter().copied().collect(),
        }
    }

    fn summary(&mut self, api: &Client) -> &S {
        let expired = self.expiries.iter().take_while(|(at, _)| *at <= api.now());
        self.doubted.extend(expired.map(|(_, pod)| *pod));
        while let Some(pod) = self.doubted.pop_first() {
            self.read_again(pod, api);
        }
        self.summary.settle();
        debug_assert_eq!(self.summary, self.summary_afresh(api));
        &self.summary
    }

    fn read_again(&mut self, id: PodId, api: &Client) {
        // By now its row may be another workload's.
        let pod = api.pod(id);
        let after = (pod.workload == self.workload && !pod.gone).then(|| S::read(id, api));
        let before = match after {
            Some(after) => self.readings.insert(id, after),
            None => self.readings.remove(&id),
        };
        if before == after {
            return;
        }
        if let Some((reading, expiry)) = before {
            self.summary.remove(reading);
            self.expiries.remove(&(expiry, id));
        }
        if let Some((reading, expiry)) = after {
            self.summary.add(reading);
            if expiry != Time::NEVER {
                self.expiries.insert((expiry, id));
            }
        }
    }

    fn summary_afresh(&self, api: &Client) -> S {
        let mut summary = S::default();
        for pod in &api.workload(self.workload).pods {
            summary.add(S::read(*pod, api).0);
        }
        summary.settle();
        summary
    }
}

/// A reading of which only the [`Tally`] is wanted.
pub trait Tallied: Ord + Copy + Debug {
    /// As [`Summary::read`].
    fn read(pod: PodId, api: &Client) -> (Self, Time);
}

impl<T: Tallied> Summary for Tally<T> {
    type Reading = T;

    fn read(pod: PodId, api: &Client) -> (T, Time) {
        T::read(pod, api)
    }

    fn add(&mut self, reading: T) {
        Tally::add(self, reading);
    }

    fn remove(&mut self, reading: T) {
        Tally::remove(self, reading);
    }
}

/// How many there are of each value.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally<T>(BTreeMap<T, u32>);

impl<T> Default for Tally<T> {
    fn default() -> Self {
        Tally(BTreeMap::new())
    }
}

impl<T: Ord + Copy> Tally<T> {
    pub fn add(&mut self, value: T) {
        *self.0.entry(value).or_default() += 1;
    }

    pub fn remove(&mut self, value: T) {
        if let Entry::Occupied(mut count) = self.0.entry(value) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }

    pub fn count(&self, value: T) -> u32 {
        self.0.get(&value).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (T, u32)> {
        self.0.iter().map(|(value, count)| (*value, *count))
    }
}
