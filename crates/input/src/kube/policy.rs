//! Disruption budgets, priority classes and Services.

use evictsim_model::{
    Amount, BudgetRule, DisruptionBudget, Name, ReportedScale, Selector, Service,
};

use super::{Meta, meta, placement};
use crate::reader::Reader;
use crate::syntax::Node;

#[derive(Clone)]
pub struct PriorityClass {
    pub name: Name,
    pub value: i32,
    pub is_default: bool,
    pub never_preempts: bool,
}

pub fn budget_rule(spec: &Node, reader: &Reader) -> BudgetRule {
    let least = amount(&spec["minAvailable"], reader);
    let most = amount(&spec["maxUnavailable"], reader);
    if least.is_some() && most.is_some() {
        reader.error(
            spec,
            "a disruption budget cannot have both minAvailable and maxUnavailable",
            "keep one",
        );
    }
    most.map(BudgetRule::MaxUnavailable)
        .or(least.map(BudgetRule::MinAvailable))
        .unwrap_or(BudgetRule::Neither)
}

fn amount(node: &Node, reader: &Reader) -> Option<Amount> {
    reader.parsed(node, "a count or a percentage", |text| match text.parse() {
        Ok(Amount::Percent(101..)) => Err("a budget's percentage is at most 100%".into()),
        amount => amount,
    })
}

pub fn budget(meta: &Meta, object: &Node, reader: &Reader) -> DisruptionBudget {
    let spec = &object["spec"];
    // An empty selector meant no pod in the beta API, and means every pod since.
    let is_beta = object["apiVersion"].is("policy/v1beta1");
    let policy = reader.one_of(
        &spec["unhealthyPodEvictionPolicy"],
        "an eviction policy",
        &["IfHealthyBudget", "AlwaysAllow"],
    );
    let rule = budget_rule(spec, reader);
    let owner = meta.owner.as_ref();
    DisruptionBudget {
        owner: owner.map(|owner| format!("{}/{}", owner.kind, owner.name).into()),
        keeper: meta::keeper(meta, object),
        is_out_of_scope: false,
        namespace: meta.namespace.clone(),
        name: meta.name.clone(),
        selector: placement::selector(&spec["selector"], reader)
            .filter(|selector| !(is_beta && selector.is_empty())),
        rule,
        always_allow_unhealthy: policy == Some("AlwaysAllow"),
        reported_scale: reported_scale(&object["status"]).filter(|_| rule.needs_scale()),
        unseen_replicas: 0,
    }
}

/// When the controller finds no scale, `failSafe` says so and leaves the counts as they were.
fn reported_scale(status: &Node) -> Option<ReportedScale> {
    let mut conditions = status["conditions"].items().iter();
    if conditions.any(|condition| condition["reason"].is("SyncFailed")) {
        return Some(ReportedScale::Missing);
    }
    Some(match status["expectedPods"].parse()? {
        0 => ReportedScale::Missing,
        total => ReportedScale::Total(total),
    })
}

pub fn priority_class(object: &Node, reader: &Reader) -> PriorityClass {
    PriorityClass {
        name: object["metadata"]["name"]
            .text()
            .cloned()
            .unwrap_or_default(),
        value: reader
            .integer(&object["value"], i32::MIN..=i32::MAX)
            .unwrap_or(0),
        is_default: reader.boolean(&object["globalDefault"]).unwrap_or(false),
        never_preempts: placement::never_preempts(object, reader),
    }
}

/// Only a Service's selector matters: the default spread uses it.
pub fn service(meta: &Meta, spec: &Node, reader: &Reader) -> Option<Service> {
    let selector = Selector::from(&reader.labels(&spec["selector"]));
    (!selector.is_empty()).then(|| Service {
        namespace: meta.namespace.clone(),
        selector,
    })
}
