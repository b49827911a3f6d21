//! The story of a node or a host.

use evictsim_engine::{Cluster, Node, Simulation};
use evictsim_model::words::{counted, suggestion};
use evictsim_model::{Effect, Name, Note, Scenario};

use super::history::{Focus, History, Sighting, Topic};
use super::{MOST_SUGGESTIONS, Story, Told};
use crate::Advice;
use crate::causes::untainted;
use crate::finding::{Cause, Problem, Severity, Waiting};

pub fn tell(scenario: &Scenario, seed: u64, name: &str) -> Result<Told, Note> {
    let mut simulation = Simulation::new(scenario, seed);
    let mut history = History::new(Focus::Node(name.into()));
    simulation.run(&mut history)?;
    let cluster = simulation.cluster();
    let Sighting { id, zone, pool } = find(name, &history, cluster)?;
    let node = cluster.node(id);
    let is_touched = history.has(Topic::Node(id));
    let steps = history.tell(|entry| match entry.topic {
        Topic::Node(own) => own == id,
        Topic::Zone(own) => own == zone && is_touched,
        Topic::Pool(own) => (pool == Some(own) && is_touched) || cluster.is_spare(id),
        Topic::ControlPlane => is_touched,
        Topic::Line(_)
        | Topic::Workload
        | Topic::Autoscaler
        | Topic::Rollout
        | Topic::Scaler
        | Topic::Decision
        | Topic::Other => false,
    });
    let story = (!steps.is_empty()).then(|| Story {
        title: name.into(),
        steps,
    });
    Ok(Told {
        subject: name.into(),
        headline: headline(name, node, is_touched, cluster),
        stories: Vec::from_iter(story),
        causes: Vec::from_iter(why_spared(node, cluster)),
    })
}

fn find(name: &str, history: &History, cluster: &Cluster) -> Result<Sighting, Note> {
    let at_the_end = cluster.node_called(name).map(|id| cluster.node(id));
    at_the_end
        .map(Sighting::of)
        .or(history.sought)
        .ok_or_else(|| {
            let names = cluster.nodes().map(Node::name).chain(&history.departed);
            let names = names.map(Name::as_str);
            Note::error(format!("there is no node `{name}` in this run"))
                .help(suggestion(name, names.take(MOST_SUGGESTIONS)))
        })
}

fn headline(name: &str, node: &Node, is_touched: bool, cluster: &Cluster) -> String {
    if !node.registered {
        format!("{name} is no node of the cluster at the end.")
    } else if cluster.is_down(node.id) {
        format!(
            "{name} is still down at the end, with Ready={} and {} bound to it.",
            node.ready,
            counted(node.pods.len(), "pod")
        )
    } else if !is_touched {
        format!("Nothing happened to {name}.")
    } else if node.cordoned {
        format!("{name} is up at the end, and cordoned.")
    } else {
        format!("{name} is up at the end.")
    }
}

/// Why a node that is down has no NoExecute taint, if that is so.
fn why_spared(node: &Node, cluster: &Cluster) -> Option<Advice> {
    if !cluster.is_down(node.id)
        || node
            .taints
            .iter()
            .any(|taint| taint.effect == Effect::NoExecute)
    {
        return None;
    }
    let (why, fix) = untainted(node, Waiting::LengthenDuration, cluster);
    let cause = Cause::new(Problem::NodeUntainted { why }, fix);
    Some(
        cause
            .of(format!("Node/{}", node.name()), Severity::Major)
            .into(),
    )
}
