//! The NodeClaims: one for each machine of a NodePool, from its launch until it is gone.

use std::collections::BTreeMap;

use evictsim_model::{
    CapacityType, Controller, Effect, NOT_READY, Resources, Span, Time, instance_type_of,
};

use super::menu::Market;
use super::task::settings;
use crate::state::{Api, Client, NodeId, PodId};

/// `dedupeTimeout`, in `nodeclaim/podevents/controller.go`.
const POD_EVENTS_APART: Span = Span::secs(10);

#[derive(Clone, Default)]
pub struct Claims(BTreeMap<NodeId, Claim>);

#[derive(Clone)]
pub struct Claim {
    pub node_pool: usize,
    pub market: Market,
    pub price: f64,
    pub capacity: Resources,
    pub created: Time,
    /// The age at which it expires, if it does.
    pub life: Option<Span>,
    /// Its node has been Ready, without the taint of a new one.
    pub is_initialised: bool,
    /// When that came, or a pod last came or went.
    pub last_pod_event: Time,
    pub nomination: Nomination,
    pub drifted: Option<Time>,
    /// A command has chosen it, and waits for its replacements.
    pub is_commanded: bool,
    pub is_deleted: bool,
}

/// Whether it has been chosen for a pod that has no node yet, which keeps it from disruption.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nomination {
    /// The last batch chose it, as would those that are left out.
    Standing,
    Until(Time),
}

impl Claim {
    fn new(
        node_pool: usize,
        market: Market,
        price: f64,
        capacity: Resources,
        created: Time,
    ) -> Claim {
        Claim {
            node_pool,
            market,
            price,
            capacity,
            created,
            life: None,
            is_initialised: false,
            last_pod_event: created,
            nomination: Nomination::Until(created),
            drifted: None,
            is_commanded: false,
            is_deleted: false,
        }
    }

    pub fn is_leaving(&self) -> bool {
        self.is_commanded || self.is_deleted
    }
}

impl Claims {
    /// No pod is known to have come or gone before time zero, so the clocks for that start then.
    pub fn at_time_zero(api: &Api) -> Claims {
        let settings = settings(api);
        let mut claims = Claims::default();
        let start = api.scenario.start();
        for given in &settings.claims {
            let node = api.node(NodeId::at(given.node));
            let pool = node.membership.map(|member| member.place.pool);
            let Some(node_pool) = pool.and_then(|pool| settings.node_pool_of(pool)) else {
                continue;
            };
            let market = Market::of(given.instance_type.clone(), &node.spec.labels);
            let claim = Claim {
                life: given.life,
                is_initialised: true,
                last_pod_event: start,
                drifted: given.is_drifted.then_some(start),
                ..Claim::new(
                    node_pool,
                    market,
                    given.price,
                    given.capacity.clone(),
                    start - given.age,
                )
            };
            claims.0.insert(node.id, claim);
        }
        claims
    }

    /// For a machine that has been ordered, by whomever. Tells whether it is one of a NodePool.
    pub fn add(&mut self, id: NodeId, replaces: Option<NodeId>, api: &Client) -> bool {
        let (settings, node) = (settings(api), api.node(id));
        let pool = node.membership.map(|member| member.place.pool);
        let Some(node_pool) = pool.and_then(|pool| settings.node_pool_of(pool)) else {
            return false;
        };
        let labels = &node.spec.labels;
        let mut offerings = settings.node_pools[node_pool].offerings.iter();
        let offering = offerings.find(|own| {
            Some(&own.instance_type) == instance_type_of(labels)
                && own.capacity_type == CapacityType::of(labels)
        });
        let (name, price, capacity) = match (offering, replaces.and_then(|old| self.get(old))) {
            (Some(own), _) => (own.instance_type.clone(), own.price, &own.capacity),
            (None, Some(old)) => (old.market.instance_type.clone(), old.price, &old.capacity),
            (None, None) => (node.name().clone(), 0.0, &node.spec.allocatable),
        };
        let mut claim = Claim::new(
            node_pool,
            Market::of(name, labels),
            price,
            capacity.clone(),
            api.now(),
        );
        claim.life = settings.node_pools[node_pool].disruption.expire_after;
        self.0.insert(id, claim);
        true
    }

    /// Tells whether it had one.
    pub fn remove(&mut self, node: NodeId) -> bool {
        self.0.remove(&node).is_some()
    }

    pub fn get(&self, node: NodeId) -> Option<&Claim> {
        self.0.get(&node)
    }

    pub fn get_mut(&mut self, node: NodeId) -> Option<&mut Claim> {
        self.0.get_mut(&node)
    }

    pub fn iter(&self) -> impl Iterator<Item = (NodeId, &Claim)> + Clone {
        self.0.iter().map(|(node, claim)| (*node, claim))
    }

    /// Tells whether the node has just become fit for use.
    pub fn initialise(&mut self, id: NodeId, api: &Client) -> bool {
        let node = api.node(id);
        let is_fit = node.is_ready() && !node.has_taint(NOT_READY, Effect::NoSchedule);
        let Some(claim) = self.get_mut(id).filter(|own| is_fit && !own.is_initialised) else {
            return false;
        };
        claim.is_initialised = true;
        claim.last_pod_event = api.now();
        true
    }

    pub fn note_pod_event(&mut self, pod: PodId, api: &Client) {
        if *api.controller_of(pod) != Controller::DaemonSet
            && let Some(claim) = api.pod(pod).node.and_then(|node| self.get_mut(node))
            && api.now() >= claim.last_pod_event + POD_EVENTS_APART
        {
            claim.last_pod_event = api.now();
        }
    }

    pub fn note_drift(&mut self, node: NodeId, now: Time) {
        if let Some(claim) = self.get_mut(node) {
            claim.drifted.get_or_insert(now);
        }
    }

    pub fn end_nominations_at(&mut self, moment: Time) {
        let claims = self.0.values_mut();
        for claim in claims.filter(|own| own.nomination == Nomination::Standing) {
            claim.nomination = Nomination::Until(moment);
        }
    }

    pub fn nominate(&mut self, node: NodeId) {
        if let Some(claim) = self.get_mut(node) {
            claim.nomination = Nomination::Standing;
        }
    }

    /// The pods of the nodes that are leaving, for which room has to be found. Those that will
    /// never be evicted are left out.
    pub fn pods_leaving(&self, api: &Client) -> Vec<PodId> {
        let leaving = self.iter().filter(|(_, claim)| claim.is_leaving());
        let pods = leaving.flat_map(|(node, _)| &api.node(node).pods).copied();
        let is_stuck = |pod: PodId| {
            let mut budgets = api.budgets_of(pod).iter();
            is_protected(pod, api, api.now())
                || budgets.any(|own| api.scenario.budgets[*own as usize].rule.allows_nothing())
        };
        pods.filter(|pod| is_reschedulable(*pod, api) && !is_stuck(*pod))
            .collect()
    }
}

/// Whether a pod would need a place if its node went. A StatefulSet makes no new one until the old
/// one is gone.
pub fn is_reschedulable(id: PodId, api: &Api) -> bool {
    let pod = api.pod(id);
    match api.controller_of(id) {
        Controller::DaemonSet | Controller::Mirror => false,
        Controller::StatefulSet(_) => !pod.terminal,
        Controller::ReplicaSet | Controller::Job(_) | Controller::Bare => pod.is_active(),
    }
}

/// Until when `karpenter.sh/do-not-disrupt` keeps an active pod on its node, if it has that.
pub fn protected_until(id: PodId, api: &Api) -> Option<Time> {
    let (pod, span) = (api.pod(id), api.spec_of(id).hints.do_not_disrupt);
    (span > Span::ZERO && pod.is_active()).then(|| pod.created + span)
}

fn is_protected(pod: PodId, api: &Api, now: Time) -> bool {
    protected_until(pod, api).is_some_and(|until| now < until)
}
