//! Packs pods on the nodes that there are, and then on NodeClaims that it plans. After
//! `provisioning/scheduling/{scheduler, nodeclaim, topology}.go`.
//!
//! A planned NodeClaim is the list of offerings that would still do for all its pods, and each pod
//! narrows it. For the rules about other pods it is supposed as a node of one of those offerings.
//! Every place in which a NodePool could launch has an empty node supposed in it too, a *post*. So
//! a spread counts places that have no nodes, and a pod can ask of any place whether it may go
//! there.

use std::cmp::Reverse;

use evictsim_model::{
    CapacityType, Effect, Hindrance, Name, NodePool, NodeSpec, Offering, Resources, Time, tolerates,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::claims::Claims;
use super::menu::Menu;
use super::task::settings;
use crate::kernel::chance::{Draw, Key, Purpose};
use crate::placement::{Question, Spot, WhatIf};
use crate::state::{Api, NodeId, NodeShape, PodId, PoolZone, TemplateId};

/// Among offerings that cost the same. How the cloud settles that is not published.
const TIES: Purpose = Purpose::named("karpenter zone");

#[derive(Default)]
pub struct Solution {
    pub plans: Vec<Plan>,
    /// The pods that go on a node which is there or has been launched.
    pub housed: Vec<(PodId, NodeId)>,
    pub homeless: Vec<PodId>,
}

pub struct Plan {
    pub node_pool: usize,
    /// The cheapest first.
    pub offerings: Vec<u32>,
    pub pods: Vec<PodId>,
    requests: Resources,
    /// The most CPU that any of its offerings has room for.
    most_cpu: i64,
    spot: Spot,
    /// The offering as which it is supposed.
    supposed_as: u32,
}

pub struct Solver<'a, 's> {
    what_if: WhatIf<'a, 's>,
    api: &'a Api<'s>,
    pools: &'s [NodePool],
    menu: &'a Menu,
    ties: Draw,
    /// Claims that are not initialised. They are the first nodes that were added.
    launched: Vec<NodeId>,
    /// Empty until a pod has rules.
    posts: FxHashMap<Place, Spot>,
    /// By NodePool, what is left of each of its limits.
    allowances: Vec<Vec<i64>>,
    solution: Solution,
}

/// A NodePool, one of its zones, and a capacity type.
type Place = (usize, usize, CapacityType);

/// One pod, as one of its variants.
struct Seeker {
    pod: PodId,
    template: TemplateId,
    question: Question,
    footprint: Resources,
}

impl<'a, 's> Solver<'a, 's> {
    /// The nodes that are leaving are taken to be gone, and so are those in `without`.
    pub fn new(
        mut what_if: WhatIf<'a, 's>,
        api: &'a Api<'s>,
        claims: &Claims,
        without: &[NodeId],
        menu: &'a Menu,
        now: Time,
    ) -> Solver<'a, 's> {
        let pools = &settings(api).node_pools;
        let limits = |pool: &NodePool| pool.limits.iter().map(|(_, most)| *most).collect();
        let mut allowances: Vec<Vec<_>> = pools.iter().map(limits).collect();
        let mut launched = Vec::new();
        for (node, claim) in claims.iter() {
            let is_gone = claim.is_leaving() || without.contains(&node);
            if is_gone || !claim.is_initialised {
                what_if.remove_node(Spot::Real(node));
            }
            if is_gone {
                continue;
            }
            charge(
                &mut allowances[claim.node_pool],
                &pools[claim.node_pool],
                &claim.capacity,
            );
            if !claim.is_initialised {
                what_if.add_coming_node(node);
                launched.push(node);
            }
        }
        Solver {
            what_if,
            api,
            pools,
            menu,
            ties: api
                .chance
                .draw_for(TIES, Key::default().after(api.scenario.age_at(now))),
            launched,
            posts: FxHashMap::default(),
            allowances,
            solution: Solution::default(),
        }
    }

    /// The largest pods go first. One that fails goes to the back, until a whole pass places none.
    /// It stops as soon as it has planned more than `most_plans`.
    pub fn solve(&mut self, mut pods: Vec<PodId>, most_plans: usize) -> Solution {
        let api = self.api;
        pods.sort_by_key(|pod| {
            let requests = &api.spec_of(*pod).demand.requests;
            (Reverse((requests.cpu, requests.memory)), api.pod(*pod).uid)
        });
        loop {
            let before = pods.len();
            let mut hopeless = FxHashSet::default();
            pods.retain(|&pod| {
                let class = (api.pod(pod).template, api.volumes_of(pod));
                let is_wanted =
                    self.solution.plans.len() <= most_plans && !hopeless.contains(&class);
                let variants = self.menu.variants_of(class.0);
                let is_placed = is_wanted && variants.iter().any(|own| self.place(pod, *own));
                if !is_placed {
                    hopeless.insert(class);
                }
                !is_placed
            });
            if pods.is_empty() || pods.len() == before {
                break;
            }
        }
        self.solution.homeless = pods;
        std::mem::take(&mut self.solution)
    }

    /// Why each NodePool has no node for a pod that is left without one.
    pub fn hindrances(&mut self, pod: PodId) -> Vec<(usize, Hindrance)> {
        let seeker = self.seeker(pod, self.api.pod(pod).template);
        let pools = 0..self.pools.len();
        let hindrance = |pool: usize| {
            let all: Vec<_> = (0..self.pools[pool].offerings.len() as u32).collect();
            let mut available = all.clone();
            available.retain(|own| self.menu.is_available(self.offering(pool, *own)));
            let why = if self.narrow_for_new(pool, &all, &seeker).is_empty() {
                Hindrance::NoFit
            } else if self.narrow_for_new(pool, &available, &seeker).is_empty() {
                Hindrance::NoCapacity
            } else {
                Hindrance::PoolLimit
            };
            (self.pools[pool].pool, why)
        };
        pools.map(hindrance).collect()
    }

    /// The order in which the cloud tries a plan's offerings: of the most preferred capacity type
    /// alone, and the cheapest first.
    pub fn in_order_of_launch(&self, plan: &Plan, number: usize) -> Box<[u32]> {
        let offering = |index: u32| self.offering(plan.node_pool, index);
        let preferred = plan
            .offerings
            .iter()
            .map(|own| offering(*own).capacity_type)
            .min();
        let mut offerings = plan.offerings.clone();
        offerings.retain(|own| Some(offering(*own).capacity_type) == preferred);
        offerings.sort_by(|a, b| {
            let (a, b) = (offering(*a), offering(*b));
            let by_zone = || self.luck(a, number).cmp(&self.luck(b, number));
            a.price.total_cmp(&b.price).then_with(by_zone)
        });
        offerings.into()
    }

    fn luck(&self, offering: &Offering, plan: usize) -> u64 {
        self.ties
            .rank(Key::default().and(plan as u64).and(offering.zone as u64))
    }

    fn offering(&self, pool: usize, index: u32) -> &'s Offering {
        &self.pools[pool].offerings[index as usize]
    }

    fn seeker(&mut self, pod: PodId, template: TemplateId) -> Seeker {
        let mut question = self.what_if.ask_as(pod, template);
        if question.has_rules() && self.posts.is_empty() {
            self.set_up_posts();
            question = self.what_if.ask_as(pod, template);
        }
        Seeker {
            pod,
            template,
            question,
            footprint: self.api.spec_of(pod).demand.footprint(),
        }
    }

    fn set_up_posts(&mut self) {
        for (pool, own) in self.pools.iter().enumerate() {
            for (offering, index) in own.offerings.iter().zip(0..) {
                let place = (pool, offering.zone, offering.capacity_type);
                if !self.posts.contains_key(&place) {
                    let post = self.what_if.add_node(self.node_of(pool, index));
                    self.posts.insert(place, post);
                }
            }
        }
    }

    fn post_of(&self, pool: usize, offering: u32) -> Spot {
        let offering = self.offering(pool, offering);
        self.posts[&(pool, offering.zone, offering.capacity_type)]
    }

    fn node_of(&self, pool: usize, offering: u32) -> NodeSpec {
        let (pool, offering) = (&self.pools[pool], self.offering(pool, offering));
        let place = PoolZone {
            pool: pool.pool,
            zone: offering.zone,
        };
        let number = self.api.pool_zone(place).next_number + self.what_if.nodes_added() as u32;
        self.api
            .cloud_node(place, number, &NodeShape::offered(pool, offering))
    }

    fn place(&mut self, pod: PodId, template: TemplateId) -> bool {
        let seeker = self.seeker(pod, template);
        self.place_on_node(&seeker) || self.join_plan(&seeker) || self.make_plan(&seeker)
    }

    fn place_on_node(&mut self, seeker: &Seeker) -> bool {
        let real = self.what_if.find_real(&seeker.question, |_| true);
        let found = real.or_else(|| {
            self.what_if
                .find_added(&seeker.question, self.launched.len())
        });
        let Some(spot) = found else { return false };
        self.what_if.put(seeker.pod, spot);
        let node = match spot {
            Spot::Real(node) => node,
            Spot::Added(index) => self.launched[index],
        };
        self.solution.housed.push((seeker.pod, node));
        true
    }

    /// The plan with the fewest pods is tried first.
    fn join_plan(&mut self, seeker: &Seeker) -> bool {
        let mut plans = std::mem::take(&mut self.solution.plans);
        let has_room = |plan: &&mut Plan| plan.requests.cpu + seeker.footprint.cpu <= plan.most_cpu;
        let mut open: Vec<_> = plans.iter_mut().filter(has_room).collect();
        open.sort_by_key(|plan| plan.pods.len());
        let has_joined = open.into_iter().any(|plan| self.join(plan, seeker));
        self.solution.plans = plans;
        has_joined
    }

    fn join(&mut self, plan: &mut Plan, seeker: &Seeker) -> bool {
        if !self.what_if.node_allows(plan.spot, &seeker.question) {
            return false;
        }
        let mut requests = plan.requests.clone();
        requests.add(&seeker.footprint);
        let offerings = self.narrow(plan.node_pool, &plan.offerings, seeker, &requests);
        let Some(&first) = offerings.first() else {
            return false;
        };
        let zone_of = |index: u32| self.offering(plan.node_pool, index).zone;
        let is_stale = if seeker.question.has_rules() {
            !offerings.contains(&plan.supposed_as)
        } else {
            offerings
                .iter()
                .all(|own| zone_of(*own) != zone_of(plan.supposed_as))
        };
        if is_stale {
            self.what_if.remove_node(plan.spot);
            plan.spot = self.what_if.add_node(self.node_of(plan.node_pool, first));
            plan.supposed_as = first;
            for pod in &plan.pods {
                self.what_if.put(*pod, plan.spot);
            }
        }
        self.what_if.put(seeker.pod, plan.spot);
        plan.pods.push(seeker.pod);
        plan.most_cpu = self.most_cpu(plan.node_pool, &offerings);
        (plan.requests, plan.offerings) = (requests, offerings);
        true
    }

    /// From the first NodePool that can hold the pod. One with a soft taint that the pod does not
    /// tolerate comes last.
    fn make_plan(&mut self, seeker: &Seeker) -> bool {
        let tolerations = &self.api.spec_of(seeker.pod).tolerations;
        let mut pools: Vec<_> = (0..self.pools.len()).collect();
        pools.sort_by_key(|pool| {
            let mut taints = self.pools[*pool].taints.iter();
            taints.any(|own| own.effect == Effect::PreferNoSchedule && !tolerates(tolerations, own))
        });
        pools
            .into_iter()
            .any(|pool| self.make_plan_in(pool, seeker))
    }

    fn make_plan_in(&mut self, pool: usize, seeker: &Seeker) -> bool {
        let own = &self.pools[pool];
        let is_allowed = |offering: &Offering| {
            let mut limits = own.limits.iter().zip(&self.allowances[pool]);
            self.menu.is_available(offering)
                && limits
                    .all(|((resource, _), left)| amount_of(resource, &offering.capacity) <= *left)
        };
        let allowed = own
            .offerings
            .iter()
            .zip(0..)
            .filter(|(offering, _)| is_allowed(offering));
        let allowed: Vec<_> = allowed.map(|(_, index)| index).collect();
        let offerings = self.narrow_for_new(pool, &allowed, seeker);
        let Some(&first) = offerings.first() else {
            return false;
        };
        // It is charged the most that any of its offerings has of each resource.
        let mut largest = Resources::default();
        for index in offerings.iter().filter(|_| !own.limits.is_empty()) {
            largest.raise_to(&self.offering(pool, *index).capacity);
        }
        charge(&mut self.allowances[pool], own, &largest);
        let spot = self.what_if.add_node(self.node_of(pool, first));
        self.what_if.put(seeker.pod, spot);
        self.solution.plans.push(Plan {
            node_pool: pool,
            most_cpu: self.most_cpu(pool, &offerings),
            offerings,
            pods: vec![seeker.pod],
            requests: seeker.footprint.clone(),
            spot,
            supposed_as: first,
        });
        true
    }

    fn most_cpu(&self, pool: usize, offerings: &[u32]) -> i64 {
        let rooms = offerings.iter().map(|own| self.menu.room(pool, *own).cpu);
        rooms.fold(0, i64::max)
    }

    fn narrow_for_new(&mut self, pool: usize, among: &[u32], seeker: &Seeker) -> Vec<u32> {
        let mut offerings = self.narrow(pool, among, seeker, &seeker.footprint);
        if let Some(first) = offerings.first().filter(|_| seeker.question.has_rules())
            && !self
                .what_if
                .node_allows(self.post_of(pool, *first), &seeker.question)
        {
            offerings.clear();
        }
        offerings
    }

    /// The offerings that would do with the pod, if there are enough for `minValues`.
    fn narrow(
        &mut self,
        pool: usize,
        among: &[u32],
        seeker: &Seeker,
        requests: &Resources,
    ) -> Vec<u32> {
        let who = (seeker.pod, seeker.template);
        let mut offerings = self.menu.holding(pool, among, who, requests, self.api);
        let keys = self.what_if.keys_of_places(&seeker.question);
        if !keys.is_empty() {
            self.fix_place(pool, &mut offerings, &keys, seeker);
        }
        if !has_min_values(&self.pools[pool], &offerings) {
            offerings.clear();
        }
        offerings
    }

    /// A pod whose rules go by place fixes its node to the emptiest place that they allow.
    fn fix_place(&mut self, pool: usize, offerings: &mut Vec<u32>, keys: &[Name], seeker: &Seeker) {
        let mut crowds = FxHashMap::default();
        for &index in offerings.iter() {
            let post = self.post_of(pool, index);
            (crowds.entry(post))
                .or_insert_with(|| self.what_if.crowd_around(post, &seeker.question));
        }
        let crowd = |index: &u32| crowds[&self.post_of(pool, *index)];
        offerings.retain(|index| crowd(index).is_some());
        let number = self.what_if.nodes_added();
        let best = offerings.iter().min_by_key(|index| {
            (
                crowd(index),
                self.luck(self.offering(pool, **index), number),
            )
        });
        if let Some(best) = best.map(|index| &self.offering(pool, *index).labels) {
            offerings.retain(|index| {
                let labels = &self.offering(pool, *index).labels;
                keys.iter().all(|key| labels.get(key) == best.get(key))
            });
        }
    }
}

pub fn has_min_values(pool: &NodePool, offerings: &[u32]) -> bool {
    pool.min_values.iter().all(|(key, least)| {
        let values = offerings
            .iter()
            .filter_map(|own| pool.offerings[*own as usize].labels.get(key));
        values.collect::<FxHashSet<_>>().len() >= *least
    })
}

fn amount_of(resource: &str, capacity: &Resources) -> i64 {
    match resource {
        "nodes" => 1,
        _ => capacity.get(resource),
    }
}

fn charge(allowances: &mut [i64], pool: &NodePool, capacity: &Resources) {
    for (left, (resource, _)) in allowances.iter_mut().zip(&pool.limits) {
        *left = left.saturating_sub(amount_of(resource, capacity));
    }
}
