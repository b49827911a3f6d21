//! The fewest more nodes that do all that more nodes can.

use std::collections::BTreeMap;

use evictsim_engine::Simulation;
use evictsim_model::words::{counted, listed};
use evictsim_model::{Name, NodeSpec, Problems};

use super::result::{Patch, Price};
use super::trials::{State, Trials};
use crate::audit::luck::usable_nodes;

/// Each kind of node costs some trials.
const MOST_KINDS: usize = 6;

/// So many more of each of some nodes.
pub struct Spares(Vec<(NodeSpec, u32)>);

impl Spares {
    /// For each of these workloads, the largest node that it may use in each zone.
    fn kinds_for(workloads: &[&str], state: &State) -> Spares {
        let simulation = Simulation::new(&state.scenario, 1);
        let mut kinds = BTreeMap::new();
        let is_wanting =
            |own: &&evictsim_model::Workload| workloads.contains(&&*own.id.to_string());
        for workload in state.scenario.workloads.iter().filter(is_wanting) {
            let spec = &state.scenario.templates[workload.template].spec;
            let usable = usable_nodes(&spec.node_selector, &spec.tolerations, simulation.cluster());
            let mut largest = BTreeMap::<Option<&Name>, &NodeSpec>::new();
            for node in usable.filter(|own| simulation.cluster().host_of_node(own.id).is_none()) {
                let known = largest.entry(node.spec.zone()).or_insert(&node.spec);
                if node.spec.allocatable.cpu > known.allocatable.cpu {
                    *known = &node.spec;
                }
            }
            kinds.extend(
                largest
                    .into_values()
                    .map(|own| (own.name.clone(), own.clone())),
            );
        }
        Spares(
            kinds
                .into_values()
                .take(MOST_KINDS)
                .map(|own| (own, 0))
                .collect(),
        )
    }

    fn wanted(&self) -> impl Iterator<Item = &(NodeSpec, u32)> {
        self.0.iter().filter(|(_, count)| *count > 0)
    }

    /// Each is a path and a value for `--set`.
    pub fn settings(&self) -> Vec<(String, String)> {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let pools = self.wanted().zip(1..).map(|((like, count), number)| {
            let pool = like.labels.get("pool");
            let labels = pool.map(|own| format!(", labels: {{pool: {}}}", quoted(own)));
            let (like, labels) = (quoted(&like.name), labels.unwrap_or_default());
            let name = format!("spare-{number}");
            let value = format!("{{name: {name}, like: {like}, perZone: {count}{labels}}}");
            (format!("nodePools.{name}"), value)
        });
        pools.collect()
    }

    pub fn title(&self) -> String {
        let parts = self.wanted().map(|(like, count)| {
            let zone = like.zone().map(|zone| format!(" in zone {zone}"));
            let nodes = counted(*count, "node");
            format!("{nodes} like {}{}", like.name, zone.unwrap_or_default())
        });
        format!("Add {}", listed(parts, MOST_KINDS))
    }

    pub fn price(&self, state: &State) -> Price {
        let mut price = Price {
            hourly: Some(0.0),
            ..Price::default()
        };
        for (like, count) in self.wanted() {
            price.nodes += count;
            price.cpu_millis += like.allocatable.cpu * i64::from(*count);
            price.memory_bytes += like.allocatable.memory * i64::from(*count);
            let both = price.hourly.zip(state.scenario.price_of(like));
            price.hourly = both.map(|(sum, own)| sum + own * f64::from(*count));
        }
        price
    }
}

/// For workloads that want room in `state`, with `patches` made. `None` if no nodes would help.
pub fn search(
    workloads: &[&str],
    patches: &[Patch],
    state: &State,
    trials: &Trials,
) -> Result<Option<(Spares, State)>, Problems> {
    let mut spares = Spares::kinds_for(workloads, state);
    let largest_loss = state.result.losses.iter().map(|own| own.nodes).max();
    let plenty = largest_loss.unwrap_or(1) as u32 + state.result.nodes.div_ceil(2) as u32;
    let everyone = 0..spares.0.len();
    let with = |spares: &mut Spares, which: std::ops::Range<usize>, count: u32| {
        spares.0[which].iter_mut().for_each(|(_, own)| *own = count);
        trials.run(patches, &spares.settings())
    };
    let mut best = with(&mut spares, everyone.clone(), plenty)?;
    let helped: Vec<_> = workloads
        .iter()
        .filter(|own| best.helps(own, state))
        .collect();
    if helped.is_empty() {
        return Ok(None);
    }
    let goal: Vec<_> = helped
        .iter()
        .filter_map(|own| best.standing(own).cloned())
        .collect();
    let is_enough = |tried: &State| {
        let is_met = |wanted| tried.standing_is_as_good_as(wanted);
        goal.iter().all(is_met) && tried.worse_than(state).is_empty()
    };
    if !is_enough(&best) {
        return Ok(None);
    }
    // All together first, which keeps the zones even, and then each on its own.
    let each = everyone.clone().rev().map(|index| index..index + 1);
    for which in [everyone.clone()]
        .into_iter()
        .chain(each.filter(|_| everyone.len() > 1))
    {
        let (mut fewest, mut enough) = (0, spares.0[which.start].1);
        while fewest < enough {
            let count = fewest.midpoint(enough);
            let tried = with(&mut spares, which.clone(), count)?;
            if is_enough(&tried) {
                (best, enough) = (tried, count);
            } else {
                fewest = count + 1;
            }
        }
        spares.0[which]
            .iter_mut()
            .for_each(|(_, own)| *own = enough);
    }
    let is_any = spares.wanted().next().is_some();
    Ok(is_any.then_some((spares, best)))
}
