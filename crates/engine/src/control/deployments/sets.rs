//! What one sync makes of a Deployment's ReplicaSets.

use std::cmp::Reverse;

use evictsim_model::{Revision, Strategy, Time, Updates};

use super::standings::{Standing, Standings};
use crate::state::{Client, ReplicaSet, WorkloadId};

#[derive(Clone, Copy)]
struct Counted {
    set: ReplicaSet,
    active: u32,
    ready: u32,
    available: u32,
}

pub struct Sets {
    /// Oldest first, so the new one is last if it exists.
    all: Vec<Counted>,
    /// The new set as it would be created.
    blank: ReplicaSet,
    replicas: u32,
    updates: Updates,
    /// Terminating ones included.
    has_old_pods: bool,
    /// When the next of the Ready pods becomes available.
    pub next_available: Option<Time>,
}

/// The counts that `DeploymentProgressing` compares.
#[derive(Clone, Copy)]
pub struct Progress {
    new: u32,
    old: u32,
    ready: u32,
    available: u32,
}

impl Progress {
    pub fn is_ahead_of(self, before: Progress) -> bool {
        self.new > before.new
            || self.old < before.old
            || self.ready > before.ready
            || self.available > before.available
    }
}

impl Counted {
    fn empty(set: ReplicaSet) -> Counted {
        Counted {
            set,
            active: 0,
            ready: 0,
            available: 0,
        }
    }

    /// A set that has just shrunk may not yet have deleted its pods.
    fn staying_available(&self) -> u32 {
        self.available.min(self.set.size)
    }
}

impl Sets {
    pub fn of(workload: WorkloadId, standings: &Standings, api: &Client) -> Sets {
        let state = api.workload(workload);
        let all = state.rollout.iter().flat_map(|rollout| &rollout.sets);
        let mut sets = Sets {
            all: all.copied().map(Counted::empty).collect(),
            blank: ReplicaSet {
                revision: api.newest_revision(workload),
                template: state.template,
                size: 0,
                sized_for: state.desired,
            },
            replicas: state.desired,
            updates: api.workload_spec(workload).updates,
            has_old_pods: false,
            next_available: None,
        };
        for ((revision, standing), pods) in standings.iter() {
            sets.count(revision, standing, pods);
        }
        sets
    }

    fn count(&mut self, revision: Revision, standing: Standing, pods: u32) {
        self.has_old_pods |= revision != self.blank.revision && standing != Standing::Terminal;
        let Some(own) = self.all.iter_mut().find(|own| own.set.revision == revision) else {
            return;
        };
        match standing {
            Standing::Terminal | Standing::Terminating => {}
            Standing::Unready => own.active += pods,
            Standing::AvailableFrom(from) => {
                own.active += pods;
                own.ready += pods;
                self.next_available = Some(self.next_available.map_or(from, |next| next.min(from)));
            }
            Standing::Available => {
                own.active += pods;
                own.ready += pods;
                own.available += pods;
            }
        }
    }

    fn new_set(&self) -> Option<Counted> {
        let last = self.all.last().copied();
        last.filter(|own| own.set.revision == self.blank.revision)
    }

    fn old_sets(&mut self) -> &mut [Counted] {
        let old = self.all.len() - usize::from(self.new_set().is_some());
        &mut self.all[..old]
    }

    fn sum(&self, of: fn(&Counted) -> u32) -> u32 {
        self.all.iter().map(of).fold(0, u32::saturating_add)
    }

    fn total(&self) -> u32 {
        self.sum(|own| own.set.size)
    }

    /// The most pods that it may have, were it of this size.
    fn most_at(&self, replicas: u32) -> u32 {
        let (surge, _) = self.updates.strategy.surge_and_slack(replicas);
        replicas.saturating_add(surge)
    }

    pub fn progress(&self) -> Progress {
        let new = self.new_set().map_or(0, |new| new.active);
        Progress {
            new,
            old: self.sum(|own| own.active) - new,
            ready: self.sum(|own| own.ready),
            available: self.sum(|own| own.available),
        }
    }

    fn is_saturated(&self) -> bool {
        let new = self.new_set();
        new.is_some_and(|new| new.set.size == self.replicas && new.available == self.replicas)
    }

    pub fn is_complete(&self) -> bool {
        self.is_saturated()
            && self.total() == self.replicas
            && self.sum(|own| own.active) == self.replicas
    }

    /// Gives the sets that are to be written.
    pub fn step(&mut self) -> Vec<ReplicaSet> {
        let before: Vec<_> = self.all.iter().map(|own| own.set).collect();
        let mut in_use = before.iter().filter(|set| set.size > 0);
        let was_scaled = in_use.any(|set| set.sized_for != self.replicas);
        match self.updates.strategy {
            _ if was_scaled || self.updates.is_paused => self.scale(),
            Strategy::Recreate => self.recreate(),
            Strategy::Rolling { .. } | Strategy::ByOrdinal { .. } | Strategy::OnDelete => {
                if !self.grow_new() {
                    self.shrink_old();
                }
            }
        }
        let sized_for = self.replicas;
        let after = self.all.iter().map(|own| own.set).enumerate();
        let changed = after.filter(|(place, set)| {
            before.get(*place) != Some(set) || set.size > 0 && set.sized_for != sized_for
        });
        Vec::from_iter(changed.map(|(_, set)| ReplicaSet { sized_for, ..set }))
    }

    /// Tells whether that is a change. The set is created if it is absent.
    fn resize_new(&mut self, size: u32) -> bool {
        let is_absent = self.new_set().is_none();
        if is_absent {
            self.all.push(Counted::empty(self.blank));
        }
        let last = self.all.len() - 1;
        std::mem::replace(&mut self.all[last].set.size, size) != size || is_absent
    }

    /// `NewRSNewReplicas`, in `util/deployment_util.go`. Tells whether the size changed.
    fn grow_new(&mut self) -> bool {
        let size = self.new_set().map_or(0, |new| new.set.size);
        let room = self.most_at(self.replicas).saturating_sub(self.total());
        self.resize_new(size.saturating_add(room).min(self.replicas))
    }

    /// `reconcileOldReplicaSets`, in `rolling.go`.
    fn shrink_old(&mut self) {
        let (_, slack) = self.updates.strategy.surge_and_slack(self.replicas);
        let floor = self.replicas - slack;
        let new = self.new_set();
        let awaited = new.map_or(0, |new| new.set.size - new.staying_available());
        let mut room = self.total().saturating_sub(floor + awaited);
        if room == 0 {
            return;
        }
        let mut spare = self.sum(Counted::staying_available).saturating_sub(floor);
        for old in self.old_sets() {
            let unhealthy = room.min(old.set.size - old.staying_available());
            room -= unhealthy;
            let healthy = spare.min(old.set.size - unhealthy);
            spare -= healthy;
            old.set.size -= unhealthy + healthy;
        }
    }

    /// `rolloutRecreate`, in `recreate.go`.
    fn recreate(&mut self) {
        let mut has_shrunk = false;
        for old in self.old_sets() {
            has_shrunk |= std::mem::take(&mut old.set.size) > 0;
        }
        if !has_shrunk && !self.has_old_pods {
            self.resize_new(self.replicas);
        }
    }

    /// `scale`, in `sync.go`.
    fn scale(&mut self) {
        let places = 0..self.all.len();
        let in_use: Vec<_> = places.filter(|at| self.all[*at].set.size > 0).collect();
        match in_use[..] {
            [] => match self.all.last_mut() {
                Some(latest) => latest.set.size = self.replicas,
                None => self.recreate(),
            },
            [only] => self.all[only].set.size = self.replicas,
            _ if self.is_saturated() => {
                for old in self.old_sets() {
                    old.set.size = 0;
                }
            }
            _ if self.updates.strategy == Strategy::Recreate => {}
            _ => self.scale_in_proportion(in_use),
        }
    }

    /// `GetReplicaSetProportion`, in `util/deployment_util.go`.
    fn scale_in_proportion(&mut self, mut places: Vec<usize>) {
        let most = match self.replicas {
            0 => 0,
            replicas => self.most_at(replicas),
        };
        let change = i64::from(most) - i64::from(self.total());
        if change > 0 {
            places.reverse();
        }
        places.sort_by_key(|at| Reverse(self.all[*at].set.size));
        let mut left = change;
        for &at in &places {
            let ReplicaSet {
                size, sized_for, ..
            } = self.all[at].set;
            let growth = f64::from(most) / f64::from(self.most_at(sized_for).max(1));
            let offered = (f64::from(size) * growth).round() as i64 - i64::from(size);
            let taken = match left {
                0 => 0,
                _ if change > 0 => offered.min(left),
                _ => offered.max(left),
            };
            left -= taken;
            self.all[at].set.size = (i64::from(size) + taken) as u32;
        }
        let largest = &mut self.all[places[0]].set.size;
        *largest = (i64::from(*largest) + left).max(0) as u32;
    }
}
