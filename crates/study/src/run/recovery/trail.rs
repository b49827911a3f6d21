//! The way from a lost pod to its successor, and the ways that are not yet at their end.

use evictsim_engine::{Cluster, Disruption, NodeId, Outlook, PodId, Table, TemplateId, Uid};
use evictsim_model::{Name, Time};
use rustc_hash::FxHashMap;

use super::Phase;

#[derive(Clone, Default)]
pub struct Trail {
    /// When each phase ended; zero for one that there was not.
    ends: [Time; Phase::ALL.len()],
    lost_on: Option<NodeId>,
    /// Of a node that may be forgotten before the trail is read.
    name_of_node: Option<Box<Name>>,
    pub toleration: Option<ExpiredToleration>,
    pub disruption: Option<Disruption>,
    pub was_unschedulable: bool,
}

#[derive(Clone, Copy)]
pub struct ExpiredToleration {
    pub template: TemplateId,
    /// Its place among the template's.
    pub index: u32,
}

impl Trail {
    #[inline(always)]
    pub fn set_out_from(&mut self, node: Option<NodeId>, cluster: &Cluster) {
        self.lost_on = node;
        if let Some(node) = node
            && !cluster.is_given(node)
        {
            self.name_of_node = Some(Box::new(cluster.node(node).name().clone()));
        }
    }

    /// As assigning the default, without making one and copying it.
    #[inline(always)]
    fn wipe(&mut self) {
        let Trail {
            ends,
            lost_on,
            name_of_node,
            toleration,
            disruption,
            was_unschedulable,
        } = self;
        *name_of_node = None;
        ends.fill(Time::ZERO);
        (*lost_on, *toleration, *disruption, *was_unschedulable) = (None, None, None, false);
    }

    pub fn lost_on<'a>(&'a self, cluster: &'a Cluster) -> Option<&'a str> {
        Some(match &self.name_of_node {
            Some(name) => name,
            None => cluster.node(self.lost_on?).name(),
        })
    }

    pub fn end_of(&self, phase: Phase) -> Time {
        self.ends[phase as usize]
    }

    pub fn end(&mut self, phase: Phase, at: Time) {
        self.ends[phase as usize] = at;
    }

    /// Only the first time counts.
    pub fn evict(&mut self, at: Time, disruption: Option<Disruption>) {
        if self.end_of(Phase::Eviction) == Time::ZERO {
            self.end(Phase::Eviction, at);
            self.disruption = disruption;
        }
    }
}

/// Few pods have a trail at one time, so the trails lie together and a pod has only the place of
/// its own.
#[derive(Default)]
pub struct OpenTrails {
    trails: Vec<Trail>,
    free: Vec<u32>,
    /// Of the pods that are on their way out, and of those that have no successor yet.
    of_lost: FxHashMap<Uid, u32>,
    /// Of the pods that have yet to be Ready.
    of_new: Table<PodId, Option<u32>>,
}

impl OpenTrails {
    pub fn read_ahead(&self, outlook: &Outlook) {
        self.of_new.fetch_each(&outlook.pods);
    }

    /// The place of a trail with nothing on it.
    #[inline(always)]
    fn add(&mut self) -> u32 {
        if let Some(place) = self.free.pop() {
            self.trails[place as usize].wipe();
            return place;
        }
        self.trails.push(Trail::default());
        self.trails.len() as u32 - 1
    }

    #[inline(always)]
    pub fn of_lost(&mut self, pod: Uid) -> Option<&mut Trail> {
        let place = *self.of_lost.get(&pod)?;
        Some(&mut self.trails[place as usize])
    }

    /// Replaces any trail that the pod has by one with nothing on it.
    #[inline(always)]
    pub fn open_lost(&mut self, pod: Uid) -> &mut Trail {
        let place = self.add();
        if let Some(replaced) = self.of_lost.insert(pod, place) {
            self.free.push(replaced);
        }
        &mut self.trails[place as usize]
    }

    pub fn close_lost(&mut self, pod: Uid) {
        self.free.extend(self.of_lost.remove(&pod));
    }

    #[inline(always)]
    pub fn of_new(&mut self, pod: PodId) -> Option<&mut Trail> {
        let place = (*self.of_new.get(pod)?)?;
        Some(&mut self.trails[place as usize])
    }

    /// A new pod takes over the trail of the one that it replaces.
    #[inline(always)]
    pub fn open_new(&mut self, pod: PodId, replaces: Option<Uid>) -> &mut Trail {
        let inherited = replaces.and_then(|old| self.of_lost.remove(&old));
        let place = inherited.unwrap_or_else(|| self.add());
        *self.of_new.entry(pod) = Some(place);
        &mut self.trails[place as usize]
    }

    #[inline(always)]
    pub fn close_new(&mut self, pod: PodId) -> Option<&Trail> {
        let place = self.of_new.entry(pod).take()?;
        self.free.push(place);
        Some(&self.trails[place as usize])
    }
}
