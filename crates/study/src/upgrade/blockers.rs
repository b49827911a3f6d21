//! What keeps an upgrade from finishing by itself.

use evictsim_engine::{Cluster, EvictionAnswer, NodeId, PodId, Simulation, WorkloadId};
use evictsim_model::{
    Controller, DisruptionBudget, Effect, NODE_POOL_LABEL, Provider, Scenario, Taint,
    UNSCHEDULABLE, Upgrade, tolerates,
};

use super::node_pools;
use super::result::Blocker;
use crate::Advice;
use crate::audit::lasting_hazard_of_budget;
use crate::causes::Inquiry;
use crate::finding::{Cause, Fix, Problem, Severity, Waiting};

const CORDON: Taint = Taint::bare(UNSCHEDULABLE, Effect::NoSchedule);

/// Each object is one blocker of each kind, on however many nodes.
#[derive(Default)]
pub struct Blockers(Vec<Blocker>);

/// A blocker as one pod shows it.
struct Found {
    object: String,
    cause: Cause,
    /// Those whose pods it waits for.
    awaited: Vec<WorkloadId>,
}

impl Found {
    fn new(object: impl ToString, problem: Problem, fix: Fix) -> Found {
        Found {
            object: object.to_string(),
            cause: Cause::new(problem, fix),
            awaited: Vec::new(),
        }
    }
}

impl Blockers {
    /// Those that no drain here runs into, and a real upgrade would.
    pub fn known_beforehand(
        nodes: &[NodeId],
        options: Upgrade,
        autoscaled: &Scenario,
        cluster: &Cluster,
    ) -> Blockers {
        let mut blockers = Blockers::default();
        for node in nodes.iter().map(|id| cluster.node(*id)) {
            let is_of_karpenter = node.spec.labels.get(NODE_POOL_LABEL).is_some();
            let pool = node_pools::of(node, autoscaled);
            if let Some(pool) = pool
                && let Some(Cause { problem, fix }) = node_pools::hold_on(pool, autoscaled, cluster)
            {
                let object = format!("NodePool/{}", autoscaled.pools[pool.pool].name);
                blockers.add(Found::new(object, problem, fix), node.name());
            }
            let has_deadline = pool.is_some_and(|own| own.disruption.termination_grace.is_some());
            if is_of_karpenter && node.spec.do_not_disrupt {
                let found = Found::new(
                    format!("Node/{}", node.name()),
                    Problem::DoNotDisrupt,
                    Fix::AllowDisruption,
                );
                blockers.add(found, node.name());
            }
            for &pod in &node.pods {
                let (spec, workload) = (
                    cluster.spec_of(pod),
                    cluster.workload_spec(cluster.pod(pod).workload),
                );
                let is_protected = spec.hints.do_not_disrupt > options.drain_timeout;
                if is_of_karpenter && is_protected && !has_deadline {
                    blockers.add(
                        Found::new(&workload.id, Problem::DoNotDisrupt, Fix::AllowDisruption),
                        node.name(),
                    );
                }
                let comes_back = workload.controller == Controller::ReplicaSet
                    && tolerates(&spec.tolerations, &CORDON);
                if options.provider == Provider::Eks && comes_back {
                    blockers.add(
                        Found::new(
                            &workload.id,
                            Problem::ToleratesCordon,
                            Fix::NarrowToleration,
                        ),
                        node.name(),
                    );
                }
            }
        }
        blockers
    }

    /// For a node whose drain is about to run out of time.
    pub fn look_at(&mut self, node: NodeId, options: Upgrade, simulation: &mut Simulation) {
        let name = simulation.cluster().node(node).name().clone();
        for pod in simulation.cluster().node(node).pods.clone() {
            let Some(mut found) = why_it_stays(pod, node, options, simulation.cluster()) else {
                continue;
            };
            let awaited = std::mem::take(&mut found.awaited);
            if let Some(new) = self.add(found, &name) {
                let mut inquiry = Inquiry::new(Waiting::SeeHazards);
                new.causes = awaited
                    .into_iter()
                    .flat_map(|own| inquiry.advice(own, simulation))
                    .collect();
            }
        }
    }

    /// For an upgrade that has stood still with no drain under way.
    pub fn note_stall(&mut self, nodes: &[NodeId], cluster: &Cluster) {
        if let Some(node) = nodes
            .iter()
            .map(|id| cluster.node(*id))
            .find(|own| own.registered)
        {
            let found = Found::new(
                format!("Node/{}", node.name()),
                Problem::NoReplacement,
                Fix::AddCapacity,
            );
            self.add(found, node.name());
        }
    }

    /// Gives the blocker, if it is new.
    fn add(&mut self, found: Found, node: &str) -> Option<&mut Blocker> {
        let kind = std::mem::discriminant(&found.cause.problem);
        let is_known = |own: &&mut Blocker| {
            own.object == found.object
                && own
                    .advice
                    .finding()
                    .is_some_and(|own| std::mem::discriminant(&own.problem) == kind)
        };
        if let Some(known) = self.0.iter_mut().find(is_known) {
            if known.nodes.last().is_none_or(|last| last != node) {
                known.nodes.push(node.into());
            }
            return None;
        }
        self.0.push(Blocker {
            advice: Advice::from(found.cause.of(&found.object, Severity::Major)),
            object: found.object,
            nodes: vec![node.into()],
            causes: Vec::new(),
        });
        self.0.last_mut()
    }

    /// In the order in which they are met.
    pub fn finish(self) -> Vec<Blocker> {
        self.0
    }
}

fn why_it_stays(id: PodId, node: NodeId, options: Upgrade, cluster: &Cluster) -> Option<Found> {
    let pod = cluster.pod(id);
    let workload = &cluster.workload_spec(pod.workload).id;
    let seconds = options.drain_timeout.seconds();
    let too_slow = || {
        Found::new(
            workload,
            Problem::DrainTooSlow { seconds },
            Fix::LengthenDrain,
        )
    };
    if cluster.is_fixture(id) {
        return None;
    }
    if pod.terminating && cluster.is_down(node) {
        let object = format!("Node/{}", cluster.node(node).name());
        return Some(Found::new(object, Problem::DeadNode, Fix::ClearDeadNode));
    }
    Some(match cluster.eviction_answer(id) {
        EvictionAnswer::Granted => too_slow(),
        EvictionAnswer::ServerError => {
            let budgets = cluster.budgets_of(id).iter();
            let budgets = budgets
                .map(|own| name_of(&cluster.scenario.budgets[*own as usize]))
                .collect();
            Found::new(
                workload,
                Problem::BudgetsOverlap { budgets },
                Fix::KeepOneBudget,
            )
        }
        EvictionAnswer::TooManyRequests { budget } => {
            refusal_by(budget, cluster).unwrap_or_else(too_slow)
        }
    })
}

/// `None` if the budget only waits for pods that are on their way.
fn refusal_by(position: u32, cluster: &Cluster) -> Option<Found> {
    let budget = &cluster.scenario.budgets[position as usize];
    let object = name_of(budget);
    if let Some(Cause { problem, fix }) = lasting_hazard_of_budget(position, cluster) {
        return Some(Found::new(object, problem, fix));
    }
    let is_held = |id: &PodId| {
        let pod = cluster.pod(*id);
        let is_on_dead_node = pod.node.is_some_and(|node| cluster.is_down(node));
        pod.is_pending() || pod.awaits_volume || is_on_dead_node || cluster.is_broken(*id)
    };
    let lacks_pods = |id: &WorkloadId| {
        let state = cluster.workload(*id);
        state.ready < state.desired
            && (state.pods.iter().any(is_held) || state.pods.len() < state.desired as usize)
    };
    let workloads = cluster.workloads_under(position).map(|(id, _)| id);
    let awaited: Vec<_> = workloads.clone().filter(lacks_pods).collect();
    let is_moving = workloads
        .into_iter()
        .any(|id| cluster.workload(id).ready < cluster.workload(id).desired);
    if awaited.is_empty() && is_moving {
        return None;
    }
    let status = cluster.budget_status(position);
    let problem = Problem::BudgetWaitsForPods {
        rule: budget.rule.to_string(),
        healthy: status.healthy,
        desired_healthy: status.desired_healthy,
    };
    Some(Found {
        awaited,
        ..Found::new(object, problem, Fix::BringPodsToReady)
    })
}

fn name_of(budget: &DisruptionBudget) -> String {
    format!("PodDisruptionBudget/{}/{}", budget.namespace, budget.name)
}
