//! Karpenter's NodePool objects, of `v1` and `v1beta1`.

use evictsim_model::{
    ConsolidationPolicy, Labels, Location, Name, NodeBudget, NodePoolDisruption, Note, Problems,
    Requirement, Span, Taint,
};

use super::node::read_taint;
use super::placement;
use super::schedule::Schedule;
use crate::reader::Reader;
use crate::syntax::Node;

#[derive(Clone, Default)]
pub struct ImportedNodePool {
    pub labels: Labels,
    pub taints: Vec<Taint>,
    pub requirements: Vec<Requirement>,
    pub min_values: Vec<(Name, usize)>,
    pub limits: Vec<(Name, i64)>,
    pub weight: u32,
    /// Its budgets have no windows yet.
    pub disruption: NodePoolDisruption,
    /// For each of those.
    pub schedules: Vec<Option<Schedule>>,
    /// It has `replicas`, and keeps that many nodes whatever its pods need.
    pub is_static: bool,
    /// The name of its NodeClass.
    pub class: Option<Name>,
    /// Its status says so, and Karpenter then passes it over.
    pub is_unready: bool,
    pub location: Option<Location>,
    /// What is to be said of it if Karpenter is on.
    pub notes: Vec<Note>,
}

pub fn read(object: &Node, of_the_input: &Reader) -> ImportedNodePool {
    let own = Reader::new(of_the_input.files.clone());
    let reader = &own;
    let spec = reader.section(&object["spec"]);
    let template = reader.section(&spec["template"]);
    let claim = reader.section(&template["spec"]);
    let min_values = reader.sections(&claim["requirements"]).filter_map(|own| {
        Some((
            reader.text(&own["key"])?,
            reader.integer(&own["minValues"], 1..=50)?,
        ))
    });
    let mut pool = ImportedNodePool {
        labels: reader.labels(&template["metadata"]["labels"]),
        taints: (reader
            .sections(&claim["taints"])
            .filter_map(|own| read_taint(own, reader)))
        .collect(),
        requirements: placement::requirements(&claim["requirements"], reader),
        min_values: min_values.collect(),
        limits: reader.quantities(&spec["limits"]),
        weight: reader.integer(&spec["weight"], 0..=100).unwrap_or(0),
        is_static: spec["replicas"].is_given(),
        class: claim["nodeClassRef"]["name"].text().cloned(),
        is_unready: (object["status"]["conditions"].items().iter())
            .any(|own| own["type"].is("Ready") && own["status"].is("False")),
        location: reader.location(object.at),
        ..ImportedNodePool::default()
    };
    pool.read_disruption(reader.section(&spec["disruption"]), claim, reader);
    if !claim["startupTaints"].items().is_empty() {
        reader.assume("a NodePool's startupTaints are gone once its node is Ready: `kubelet.nodeStartup` is the time for both");
    }
    pool.notes = own.finish(false).unwrap_or_else(|Problems(errors)| errors);
    pool
}

impl ImportedNodePool {
    fn read_disruption(&mut self, node: &Node, claim: &Node, reader: &Reader) {
        let own = &mut self.disruption;
        let policy = &node["consolidationPolicy"];
        if policy.is("Balanced") {
            reader.warn(
                policy,
                "the policy Balanced is not modelled, so it consolidates whenever that saves anything",
                "compare with WhenEmpty, between which and this it lies",
            );
        } else if !policy.is("WhenUnderutilized") {
            let policy: Option<ConsolidationPolicy> =
                reader.choice(policy, "a consolidation policy");
            own.policy = policy.unwrap_or(own.policy);
        }
        span_or_never(
            &node["consolidateAfter"],
            &mut own.consolidate_after,
            reader,
        );
        span_or_never(&node["expireAfter"], &mut own.expire_after, reader);
        span_or_never(&claim["expireAfter"], &mut own.expire_after, reader);
        own.expire_after.take_if(|life| *life == Span::ZERO);
        own.termination_grace = reader.span(&claim["terminationGracePeriod"]);
        if node["budgets"].is_given() {
            let budgets = reader.sections(&node["budgets"]);
            (own.budgets, self.schedules) = budgets.map(|own| budget(own, reader)).unzip();
        }
    }
}

fn span_or_never(node: &Node, span: &mut Option<Span>, reader: &Reader) {
    if node.is("Never") {
        *span = None;
    } else if node.is_given() {
        *span = reader.span(node);
    }
}

fn budget(node: &Node, reader: &Reader) -> (NodeBudget, Option<Schedule>) {
    if node["schedule"].is_given() != node["duration"].is_given() {
        reader.error(
            node,
            "a budget has both `schedule` and `duration`, or neither",
            "add the missing one",
        );
    }
    let reasons = reader.list(&node["reasons"]).iter();
    let budget = NodeBudget {
        nodes: (reader.amount(&node["nodes"])).unwrap_or(NodePoolDisruption::USUAL_BUDGET),
        reasons: reasons
            .filter_map(|own| reader.choice(own, "a reason for disruption"))
            .collect(),
        windows: None,
    };
    let length = reader.span(&node["duration"]).unwrap_or_default();
    let schedule = reader.parsed(&node["schedule"], "a cron schedule", |text| {
        Schedule::parse(text, length)
    });
    (budget, schedule)
}
