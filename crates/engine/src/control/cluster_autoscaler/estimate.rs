//! How many nodes of one group the Pending pods would fill, after
//! `estimator/binpacking_estimator.go`.

use evictsim_model::{HOSTNAME_LABEL, Resources};
use rustc_hash::FxHashMap;

use super::census::Census;
use super::snapshot::Snapshot;
use crate::placement::Spot;
use crate::state::{Api, PodId, Reason};

/// Pods that fit in the same places.
pub type Class = Vec<PodId>;

/// What growing one group would do.
pub struct Estimate {
    pub group: usize,
    pub nodes: u32,
    pub pods: u32,
    /// Of those pods together.
    pub requests: Resources,
}

pub fn classes(pods: &[PodId], api: &Api) -> Vec<Class> {
    let mut places = FxHashMap::default();
    let mut classes: Vec<Class> = Vec::new();
    for &pod in pods {
        let key = (api.pod(pod).template, api.volumes_of(pod));
        let place = *places.entry(key).or_insert(classes.len());
        classes.resize_with(classes.len().max(place + 1), Vec::new);
        classes[place].push(pod);
    }
    classes
}

/// For each class, whether one of its pods fits one more node of the group.
pub fn fitting(
    group: usize,
    classes: &[Class],
    census: &Census,
    snapshot: &mut Snapshot,
) -> Vec<bool> {
    let mark = snapshot.what_if.mark();
    let node = snapshot.add_template(group, census);
    let what_if = &mut snapshot.what_if;
    let fits = |class: &Class| {
        let question = what_if.ask(class[0]);
        what_if.refusal_by(node, &question).is_none()
    };
    let fitting = classes.iter().map(fits).collect();
    snapshot.what_if.undo_to(mark);
    fitting
}

/// It adds no more than `limit` nodes, and leaves the snapshot as it was.
pub fn estimate(
    group: usize,
    mut classes: Vec<&Class>,
    limit: u32,
    census: &Census,
    snapshot: &mut Snapshot,
) -> Estimate {
    let api = snapshot.api;
    let pool = &api.scenario.pools[snapshot.flags.groups[group].pool];
    let size = pool.allocatable.clone().unwrap_or_default();
    let bulk = |class: &Class| {
        let requests = &api.spec_of(class[0]).demand.requests;
        share(requests.cpu, size.cpu) + share(requests.memory, size.memory)
    };
    classes.sort_by(|a, b| bulk(b).total_cmp(&bulk(a)));
    let mark = snapshot.what_if.mark();
    let mut packing = Packing {
        estimate: Estimate {
            group,
            nodes: 0,
            pods: 0,
            requests: Resources::default(),
        },
        added: Vec::new(),
        is_newest_empty: false,
        limit,
    };
    for class in classes {
        let placed = packing.fill_gaps(class, snapshot);
        for pod in &class[placed..] {
            if !packing.place_on_newest(*pod, census, snapshot) {
                break;
            }
        }
    }
    snapshot.what_if.undo_to(mark);
    packing.estimate.nodes = packing.added.len() as u32 - u32::from(packing.is_newest_empty);
    packing.estimate
}

/// Zero of nothing.
pub fn share(part: i64, whole: i64) -> f64 {
    if whole > 0 {
        part as f64 / whole as f64
    } else {
        0.0
    }
}

struct Packing {
    estimate: Estimate,
    added: Vec<Spot>,
    is_newest_empty: bool,
    limit: u32,
}

impl Packing {
    /// Puts pods on the nodes that it has added until one fails, and tells how many did not.
    fn fill_gaps(&mut self, class: &Class, snapshot: &mut Snapshot) -> usize {
        let mut next = 0;
        for (placed, &pod) in class.iter().enumerate() {
            let question = snapshot.what_if.ask(pod);
            let mut turns = (next..self.added.len()).chain(0..next);
            let takes = |index: &usize| {
                snapshot
                    .what_if
                    .refusal_by(self.added[*index], &question)
                    .is_none()
            };
            let Some(index) = turns.find(takes) else {
                return placed;
            };
            self.put(pod, self.added[index], snapshot);
            next = index + 1;
        }
        class.len()
    }

    /// On the newest node, or else on a fresh one. Tells whether the rest of its class may follow.
    fn place_on_newest(&mut self, pod: PodId, census: &Census, snapshot: &mut Snapshot) -> bool {
        if let Some(spot) = self.room_without_a_fresh_node(pod, snapshot) {
            self.put(pod, spot, snapshot);
            return true;
        }
        if self.is_newest_empty || self.added.len() as u32 >= self.limit {
            return false;
        }
        let fresh = snapshot.add_template(self.estimate.group, census);
        self.added.push(fresh);
        self.is_newest_empty = true;
        let question = snapshot.what_if.ask(pod);
        let fits = snapshot.what_if.refusal_by(fresh, &question).is_none();
        if fits {
            self.put(pod, fresh, snapshot);
        }
        fits
    }

    fn room_without_a_fresh_node(&self, pod: PodId, snapshot: &mut Snapshot) -> Option<Spot> {
        let newest = *self.added.last()?;
        let api = snapshot.api;
        let question = snapshot.what_if.ask(pod);
        match snapshot.what_if.refusal_by(newest, &question) {
            None => Some(newest),
            Some(Reason::Spread) if snapshot.flags.version.tries_other_nodes_for_spread() => {
                let mut rules = api.spec_of(pod).spread.iter();
                rules.find(|rule| rule.topology_key == HOSTNAME_LABEL)?;
                snapshot
                    .what_if
                    .find(&question, |node| !api.node(node).cordoned)
            }
            Some(_) => None,
        }
    }

    fn put(&mut self, pod: PodId, spot: Spot, snapshot: &mut Snapshot) {
        snapshot.what_if.put(pod, spot);
        self.is_newest_empty &= self.added.last() != Some(&spot);
        self.estimate.pods += 1;
        (self.estimate.requests).add(&snapshot.api.spec_of(pod).demand.requests);
    }
}
