//! Will an upgrade of the nodes finish, how long will it take, and what goes dark meanwhile?
//!
//! A real upgrade shows only its first blocker. So this one is played to the end with every drain
//! that runs out of time forced, and each is looked at just before that.

mod blockers;
mod course;
mod headline;
mod node_pools;
mod result;

use std::cmp::Reverse;

use evictsim_engine::{Cluster, Node, NodeId, Order, Simulation, WorkloadId};
use evictsim_model::words::{counted, suggestion};
use evictsim_model::{Controller, NODE_POOL_LABEL, Note, OnTimeout, Scenario, Span, Time, Upgrade};

use self::blockers::Blockers;
use self::course::Course;
pub use self::result::{Blocker, Stop, UpgradeResult};
use crate::audit::{Casualty, is_judged, prepared};
use crate::causes::{Inquiry, overload};
use crate::finding::{Cause, Fix, Problem, Severity, Waiting};
use crate::inspect::CONTROL_PLANE_ROLES;
use crate::last_change::LastChange;
use crate::meter::Meter;
use crate::verdict::Outcome;
use crate::{Advice, FORMAT_VERSION};

/// An upgrade that gets no further for so long is stuck. It is also how long the cluster is given
/// to settle afterwards.
const PATIENCE: Span = Span::secs(86_400);

/// With no `pools`, every node that is not of the control plane is upgraded. `autoscaled` is the
/// scenario with the autoscalers that its input shows turned on, or else the scenario itself.
pub fn upgrade(
    scenario: &Scenario,
    autoscaled: &Scenario,
    options: Upgrade,
    pools: &[String],
    seed: u64,
) -> Result<UpgradeResult, Note> {
    let scenario = &*prepared(scenario);
    let mut simulation = Simulation::new(scenario, seed);
    let nodes = choose(pools, simulation.cluster())?;
    let mut assumptions = assumptions(&nodes, simulation.cluster());
    let mut blockers =
        Blockers::known_beforehand(&nodes, options, autoscaled, simulation.cluster());
    let already_dark = already_dark(simulation.cluster());
    let mut meter = Meter::against_time_zero(simulation.cluster());
    let (mut course, mut last_change) = (Course::new(options.drain_timeout), LastChange::default());
    let order = Order::Upgrade {
        nodes: nodes.as_slice().into(),
        options: Upgrade {
            on_timeout: OnTimeout::Force,
            ..options
        },
    };
    simulation.client().order(order);
    let mut now = Time::ZERO;
    while course.finished.is_none() && now < course.last_step + options.drain_timeout + PATIENCE {
        now = course.next_stop(now);
        simulation.run_until(
            now,
            &mut (
                Some(&mut meter),
                (Some(&mut course), Some(&mut last_change)),
            ),
        )?;
        for node in course.running_out_after(now) {
            blockers.look_at(node, options, &mut simulation);
        }
    }
    simulation.run_until(
        now + PATIENCE,
        &mut (Some(&mut meter), Some(&mut last_change)),
    )?;
    if course.finished.is_none() {
        blockers.note_stall(&nodes, simulation.cluster());
    }
    // A stretch that ends with the last change is booked only once time moves on.
    meter.close(last_change.0 + Span::INSTANT);
    assumptions.extend(crate::inspect::gaps(simulation.cluster()));
    let blockers = blockers.finish();
    let seconds = course
        .finished
        .map(|end| end.since_zero().rounded_seconds());
    let stop = course
        .first_forced
        .filter(|_| options.on_timeout == OnTimeout::Fail);
    let is_forced = course.forced > 0;
    let mut result = UpgradeResult {
        version: FORMAT_VERSION,
        seed,
        nodes: nodes.len(),
        finding: String::new(),
        finished: blockers.is_empty() && !is_forced && seconds.is_some(),
        upgrade_seconds: seconds.filter(|_| stop.is_none()),
        forced_seconds: seconds.filter(|_| is_forced),
        forced_drains: course.forced,
        drain_timeout_seconds: options.drain_timeout.seconds(),
        stop,
        blockers,
        already_dark,
        workloads: casualties(&meter, &mut simulation),
        metrics: meter.metrics(),
        warnings: warnings(scenario),
        assumptions,
    };
    result.finding = headline::of(&result);
    Ok(result)
}

fn already_dark(cluster: &Cluster) -> Vec<String> {
    let dark = cluster.workloads().iter().filter(|(id, state)| {
        let spec = cluster.workload_spec(*id);
        spec.is_service() && state.ready < spec.needed.min(state.desired)
    });
    dark.map(|(id, _)| cluster.workload_spec(id).id.to_string())
        .collect()
}

fn is_of_control_plane(node: &Node, cluster: &Cluster) -> bool {
    let mut hosts = cluster.scenario.control_plane.components.iter();
    CONTROL_PLANE_ROLES
        .iter()
        .any(|key| node.spec.labels.get(key).is_some())
        || hosts.any(|(_, position)| NodeId::at(*position) == node.id)
}

fn choose(pools: &[String], cluster: &Cluster) -> Result<Vec<NodeId>, Note> {
    let known = cluster.scenario.pools.iter().map(|pool| pool.name.as_str());
    let position = |name: &String| {
        let unknown = || {
            Note::error(format!("there is no pool `{name}`")).help(suggestion(name, known.clone()))
        };
        known
            .clone()
            .position(|own| own == name)
            .ok_or_else(unknown)
    };
    let pools = pools.iter().map(position).collect::<Result<Vec<_>, _>>()?;
    let is_chosen = |node: &&Node| {
        !is_of_control_plane(node, cluster)
            && (pools.is_empty() || node.spec.pool.is_some_and(|own| pools.contains(&own)))
    };
    let nodes: Vec<_> = cluster
        .registered_nodes()
        .filter(is_chosen)
        .map(|node| node.id)
        .collect();
    if nodes.is_empty() {
        let help = "add the output of `kubectl get nodes -o json`; nodes of the control plane are left out";
        return Err(Note::error("there is no worker node to upgrade").help(help));
    }
    Ok(nodes)
}

fn assumptions(nodes: &[NodeId], cluster: &Cluster) -> Vec<String> {
    let scenario = cluster.scenario;
    let mut all = crate::assumptions_of(scenario);
    let boot = scenario.assumption_of_boot(nodes.iter().map(|node| &*cluster.node(*node).spec));
    all.extend(
        boot.map(|note| note.to_string())
            .filter(|own| !all.contains(own)),
    );
    all.push(
        "each node is replaced by a new one like it, with even the labels that were put on by hand \
         but under another name, so what is tied to a node by its name or a local volume does not \
         come back; the cloud has machines and quota for that"
            .into(),
    );
    let is_of_karpenter =
        |id: &NodeId| cluster.node(*id).spec.labels.get(NODE_POOL_LABEL).is_some();
    if nodes.iter().any(is_of_karpenter) {
        all.push(
            "Karpenter's nodes are replaced like the others; for its own pace, which its budgets \
             and their schedules set, run a scenario with the action `drift`"
                .into(),
        );
    }
    let spared = cluster
        .registered_nodes()
        .filter(|own| is_of_control_plane(own, cluster));
    if let count @ 1.. = spared.count() {
        all.push(format!(
            "the control plane is not upgraded ({})",
            counted(count, "node")
        ));
    }
    all
}

fn warnings(scenario: &Scenario) -> Vec<String> {
    let mut warnings = crate::warnings_of(scenario);
    if scenario.workloads.is_empty() {
        warnings.push("the input has no workloads, so nothing can block a drain; add pods and their controllers to the dump".into());
    } else if scenario.budgets.is_empty() {
        warnings.push("the input has no PodDisruptionBudget, and those are what most often block an upgrade; if the cluster has any, add `pdb` to the dump".into());
    }
    warnings
}

/// Those that go dark, stay short or are overloaded, worst first.
fn casualties(meter: &Meter, simulation: &mut Simulation) -> Vec<Casualty> {
    let mut inquiry = Inquiry::new(Waiting::SeeHazards);
    let mut casualties = Vec::new();
    for (id, account) in meter.accounts.iter() {
        let spec = simulation.cluster().workload_spec(id);
        if !is_judged(spec) || !account.was_touched() {
            continue;
        }
        let mut casualty = Casualty::of(account, spec, meter);
        if account.is_short() {
            casualty.causes = inquiry.advice(id, simulation);
        } else if casualty.outcome == Outcome::GoesDark {
            casualty.causes.push(why_dark(id, simulation.cluster()));
        }
        casualty
            .causes
            .extend(overload(account, spec).map(Advice::from));
        casualties.push(casualty);
    }
    casualties.retain(Casualty::is_harmed);
    casualties.sort_by_key(|own| (own.outcome, Reverse(own.metrics.darkness())));
    casualties
}

fn why_dark(id: WorkloadId, cluster: &Cluster) -> Advice {
    let (spec, state) = (cluster.workload_spec(id), cluster.workload(id));
    let has_budget = state
        .pods
        .iter()
        .any(|pod| !cluster.budgets_of(*pod).is_empty());
    let fix = Fix::GuardDrains {
        add_replicas: state.desired <= spec.needed && spec.controller != Controller::Bare,
        has_budget,
    };
    let cause = Cause::new(
        Problem::DarkInDrain {
            replicas: state.desired,
        },
        fix,
    );
    cause.of(&spec.id, Severity::Critical).into()
}
