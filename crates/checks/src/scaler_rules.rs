//! What the real node autoscalers must keep to in every run. A breach is a panic.

use std::collections::BTreeMap;

use evictsim_engine::{
    Cluster, Event, Node, NodeEvent, NodeId, Observer, Record, Release, ScalerEvent,
};
use evictsim_model::{
    DISRUPTED, DisruptionReason, Effect, NodeGroup, NodePool, Offering, Time, ZONE_LABEL,
    instance_type_of,
};

#[derive(Default)]
pub struct ScalerRules {
    now: Time,
    is_halted: bool,
    backed_off_until: BTreeMap<usize, Time>,
    /// Launches that Karpenter has asked for, by pool.
    claimed: BTreeMap<usize, u32>,
    /// How often each rule had something to bite on.
    pub coverage: BTreeMap<&'static str, u64>,
}

impl Observer for ScalerRules {
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        if record.at > self.now {
            self.claimed.clear();
        }
        self.now = record.at;
        match record.event {
            Event::Scaler(ref event) => self.check_decision(**event, cluster),
            Event::Node(node, NodeEvent::Provisioning { replaces: None, .. }) => {
                self.check_launch(cluster.node(node), cluster);
            }
            Event::Node(node, NodeEvent::Condemned(why)) => self.check_going(node, why, cluster),
            _ => {}
        }
    }
}

impl ScalerRules {
    fn ensure(&mut self, holds: bool, rule: &'static str, cluster: &Cluster) {
        *self.coverage.entry(rule).or_default() += 1;
        let name = &cluster.scenario.name;
        assert!(holds, "not so at {} in {name}: {rule}", self.now);
    }

    fn check_decision(&mut self, event: ScalerEvent, cluster: &Cluster) {
        match event {
            ScalerEvent::Halted { .. } => self.is_halted = true,
            ScalerEvent::Resumed => self.is_halted = false,
            ScalerEvent::BackedOff { group, until, .. } => {
                self.backed_off_until.insert(group, until);
            }
            ScalerEvent::Grew { group, by, .. } => {
                self.ensure(!self.is_halted, "a halt stops orders", cluster);
                if let Some(&until) = self.backed_off_until.get(&group) {
                    self.ensure(until <= self.now, "a back-off is waited out", cluster);
                }
                let group = groups(cluster).nth(group).expect("it is one of them");
                let fits = target_of(group, cluster) + by <= group.max;
                self.ensure(fits, "an order keeps to the maximum", cluster);
            }
            ScalerEvent::Claimed { pool, .. } => *self.claimed.entry(pool).or_default() += 1,
            ScalerEvent::Commanded {
                reason,
                replacements,
                ..
            } => {
                let most = match reason {
                    DisruptionReason::Empty => 0,
                    DisruptionReason::Underutilized => 1,
                    DisruptionReason::Drifted => u32::MAX,
                };
                let rule = "consolidation launches one machine at most";
                self.ensure(replacements <= most, rule, cluster);
            }
        }
    }

    fn check_launch(&mut self, node: &Node, cluster: &Cluster) {
        let Some(pool) = node_pool_of(node, cluster) else {
            return;
        };
        if self.claimed.get(&pool.pool).is_none_or(|count| *count == 0) {
            return;
        }
        let is_offered = offering_of(node, pool).is_some();
        self.ensure(is_offered, "a launch is of an offering", cluster);
        let staying = members(pool, cluster).filter(|own| !is_leaving(own));
        let cpu: i64 = staying.map(|own| own.spec.allocatable.cpu).sum();
        for (_, limit) in pool.limits.iter().filter(|(name, _)| name == "cpu") {
            self.ensure(cpu <= *limit, "a launch keeps to the limits", cluster);
        }
    }

    fn check_going(&mut self, id: NodeId, why: Release, cluster: &Cluster) {
        let node = cluster.node(id);
        match (why, node_pool_of(node, cluster)) {
            (Release::Unneeded, _) => {
                self.ensure(!self.is_halted, "a halt stops removals", cluster);
                let place = node.membership.expect("it is in a group").place;
                let is_its =
                    |own: &&NodeGroup| own.pool == place.pool && own.zones.contains(&place.zone);
                let group = groups(cluster).find(is_its).expect("it is in a group");
                let has_spare = target_of(group, cluster) > group.min;
                self.ensure(has_spare, "a removal keeps to the minimum", cluster);
            }
            (Release::Empty, Some(pool)) => {
                let mut pods = node.pods.iter();
                let is_empty =
                    pods.all(|pod| cluster.is_fixture(*pod) || !cluster.pod(*pod).is_active());
                self.ensure(is_empty, "what goes as empty is so", cluster);
                let size = members(pool, cluster).filter(|own| own.registered).count();
                let leaving = members(pool, cluster).filter(|own| is_leaving(own)).count();
                let mut budgets = pool.disruption.budgets.iter();
                let is_within =
                    budgets.all(|own| leaving as u32 <= own.nodes.rounded_up(size as u32));
                self.ensure(is_within, "emptiness keeps to the budgets", cluster);
            }
            (Release::Underused, Some(pool)) => {
                let is_on = pool.disruption.consolidate_after.is_some();
                self.ensure(is_on, "consolidation can be turned off", cluster);
            }
            _ => {}
        }
    }
}

fn groups<'c>(cluster: &'c Cluster) -> impl Iterator<Item = &'c NodeGroup> {
    let autoscaler = cluster.scenario.cluster_autoscaler.iter();
    autoscaler.flat_map(|own| &own.groups)
}

fn target_of(group: &NodeGroup, cluster: &Cluster) -> u32 {
    let places = cluster.zones_of(group.pool);
    let own = places.filter(|place| group.zones.contains(&place.zone));
    own.map(|place| cluster.pool_zone(place).wanted).sum()
}

fn node_pool_of<'c>(node: &Node, cluster: &'c Cluster) -> Option<&'c NodePool> {
    let karpenter = cluster.scenario.karpenter.as_ref()?;
    Some(&karpenter.node_pools[karpenter.node_pool_of(node.spec.pool?)?])
}

fn members<'c>(pool: &NodePool, cluster: &'c Cluster) -> impl Iterator<Item = &'c Node<'c>> {
    let is_member = |node: &&Node| {
        node.membership
            .is_some_and(|own| own.place.pool == pool.pool)
    };
    cluster.nodes().filter(is_member)
}

fn offering_of<'p>(node: &Node, pool: &'p NodePool) -> Option<&'p Offering> {
    let labels = &node.spec.labels;
    pool.offerings.iter().find(|own| {
        Some(&own.instance_type) == instance_type_of(labels)
            && own.labels.get(ZONE_LABEL) == labels.get(ZONE_LABEL)
            && own.allocatable == node.spec.allocatable
    })
}

fn is_leaving(node: &Node) -> bool {
    node.has_taint(DISRUPTED, Effect::NoSchedule)
}
