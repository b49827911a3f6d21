//! What the machines cost, by instance type and capacity type.

use std::collections::BTreeMap;

use evictsim_engine::{Cluster, Event, NodeEvent, NodeId, Record};
use evictsim_model::{CapacityType, Name, Scenario, Time, instance_type_of};
use serde::{Deserialize, Serialize};

use crate::meter::{SECONDS_IN_AN_HOUR, is_priced_host};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CostLine {
    pub pool: Option<String>,
    pub instance_type: Option<String>,
    /// `on-demand` or `spot`; or `host`, for those that are paid for whether they work or not.
    pub capacity_type: String,
    pub node_hours: f64,
    /// For one hour. Both are `None` for machines that have no price.
    pub price: Option<f64>,
    pub cost: Option<f64>,
}

/// Machines that are alike in these have one price.
type Kind = (Option<usize>, Option<Name>, CapacityType);

#[derive(Default)]
pub struct Costs {
    /// Nothing is kept where nothing has a price.
    is_wanted: bool,
    bills: BTreeMap<Kind, Bill>,
}

struct Bill {
    price: Option<f64>,
    /// Each node is counted to the end when it comes, and what it does not stay is taken off.
    seconds: f64,
}

impl Costs {
    pub fn start(&mut self, cluster: &Cluster) {
        self.is_wanted = cluster.scenario.has_prices();
        for node in cluster.registered_nodes() {
            self.count(node.id, 1.0, Time::ZERO, cluster);
        }
    }

    #[inline]
    pub fn observe(&mut self, record: &Record, cluster: &Cluster) {
        match record.event {
            Event::Node(node, NodeEvent::Added) => self.count(node, 1.0, record.at, cluster),
            Event::Node(node, NodeEvent::Removed) => self.count(node, -1.0, record.at, cluster),
            _ => {}
        }
    }

    fn count(&mut self, node: NodeId, change: f64, now: Time, cluster: &Cluster) {
        let scenario = cluster.scenario;
        if !self.is_wanted || now > scenario.end() || is_priced_host(node, cluster) {
            return;
        }
        let spec = &cluster.node(node).spec;
        let kind = (
            spec.pool,
            instance_type_of(&spec.labels).cloned(),
            CapacityType::of(&spec.labels),
        );
        let bill = self.bills.entry(kind).or_insert_with(|| Bill {
            price: scenario.price_of(spec),
            seconds: 0.0,
        });
        bill.seconds += change * (scenario.end() - now).seconds();
    }

    /// The dearest first, and those with no price last.
    pub fn finish(self, scenario: &Scenario) -> Vec<CostLine> {
        let mut lines = Vec::new();
        for ((pool, instance_type, capacity_type), bill) in self.bills {
            lines.push(CostLine {
                pool: pool.map(|own| scenario.pools[own].name.to_string()),
                instance_type: instance_type.map(String::from),
                ..CostLine::new(capacity_type.name(), bill.seconds, bill.price)
            });
        }
        let mut prices: Vec<_> = scenario
            .hosts
            .iter()
            .filter_map(|host| host.price)
            .collect();
        prices.sort_by(f64::total_cmp);
        for alike in prices.chunk_by(f64::eq) {
            let seconds = scenario.duration.seconds() * alike.len() as f64;
            lines.push(CostLine::new("host", seconds, Some(alike[0])));
        }
        lines.sort_by(|a, b| b.cost.unwrap_or(-1.0).total_cmp(&a.cost.unwrap_or(-1.0)));
        lines
    }
}

impl CostLine {
    fn new(capacity_type: &str, seconds: f64, price: Option<f64>) -> CostLine {
        let rounded = |value: f64| (value * 1e6).round() / 1e6;
        let hours = seconds.max(0.0) / SECONDS_IN_AN_HOUR;
        CostLine {
            pool: None,
            instance_type: None,
            capacity_type: capacity_type.into(),
            node_hours: rounded(hours),
            price,
            cost: price.map(|price| rounded(price * hours)),
        }
    }
}
