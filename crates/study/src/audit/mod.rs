//! Loses each node, zone or label value in turn, and ranks the losses.

mod anyway;
mod dark;
mod hazards;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use evictsim_engine::{Cluster, NodeId, Simulation, WorkloadId};
use evictsim_model::words::{counted, listed};
use evictsim_model::{Domain, Metric, Note, Scenario, Span, Time};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use self::anyway::Anyway;
use self::dark::why_dark;
pub use self::hazards::Hazard;
use crate::advice::{Advice, causes};
use crate::meter::Meter;
use crate::{FORMAT_VERSION, Metrics};

/// The scheduler's reasons are worked out for at most so many workloads of one loss.
const MOST_DIAGNOSES: usize = 200;
const SHORTEST_SPAN: Span = Span::secs(600);
const NEVER_SETTLES: &str = "see the hazards for what keeps the cluster from settling";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AuditResult {
    pub version: u32,
    pub seed: u64,
    pub nodes: usize,
    pub finding: String,
    /// The common span over which shares are taken.
    pub span_seconds: f64,
    /// Worst first.
    pub losses: Vec<Loss>,
    /// These are held only to the pods that they had.
    pub already_short: Vec<Short>,
    pub hazards: Vec<Hazard>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Loss {
    /// `node/NAME`, `zone/NAME` or `KEY=VALUE`.
    pub lose: String,
    pub nodes: usize,
    /// The outcome in a few words.
    pub finding: String,
    /// The components that it leaves without an instance or a quorum.
    pub control_plane_lost: Vec<String>,
    /// The cluster was still changing when the run was cut off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unsettled: bool,
    pub metrics: Metrics,
    /// Those that it touches, worst first.
    pub workloads: Vec<Casualty>,
}

/// Worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    StaysDark,
    /// It has no serving pod for a while.
    GoesDark,
    /// It serves throughout, and never gets all its pods back.
    StaysShort,
    Recovers,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Casualty {
    pub workload: String,
    pub outcome: Outcome,
    pub metrics: Metrics,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Advice>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Short {
    pub workload: String,
    pub serving: u32,
    pub desired: u32,
    pub causes: Vec<Advice>,
}

impl Loss {
    pub fn count(&self, outcome: Outcome) -> usize {
        self.workloads
            .iter()
            .filter(|casualty| casualty.outcome == outcome)
            .count()
    }

    /// Workloads that never get all their pods back.
    pub fn unrecovered(&self) -> usize {
        self.workloads
            .iter()
            .filter(|casualty| casualty.metrics.get(Metric::RecoverySeconds).is_none())
            .count()
    }
}

/// The losses to try, and the cluster to try them on.
pub struct Audit<'s> {
    simulation: Simulation<'s>,
    losses: Vec<(String, Vec<NodeId>)>,
    seed: u64,
}

/// A loss that has been played, before the common span is known.
struct Played {
    end: Time,
    settled: bool,
    meter: Meter,
    lost: Vec<String>,
    /// For each of the meter's accounts.
    touched: Vec<(WorkloadId, Vec<Advice>)>,
}

impl<'s> Audit<'s> {
    /// With no domains given: each node, and each zone if there are several.
    pub fn new(scenario: &'s Scenario, domains: &[Domain], seed: u64) -> Result<Audit<'s>, Note> {
        let simulation = Simulation::new(scenario, seed);
        let cluster = simulation.cluster();
        if cluster.registered_nodes().next().is_none() {
            return Err(Note::error("there are no nodes to lose")
                .help("add the output of `kubectl get nodes -o json`"));
        }
        let mut losses = Vec::new();
        for domain in if domains.is_empty() {
            &[Domain::Zone, Domain::Node]
        } else {
            domains
        } {
            let mut groups: BTreeMap<&str, Vec<NodeId>> = BTreeMap::new();
            cluster.registered_nodes().for_each(|(id, node)| {
                domain
                    .of(&node.spec)
                    .into_iter()
                    .for_each(|name| groups.entry(name).or_default().push(id))
            });
            let prefix = match domain {
                Domain::Node => "node/".into(),
                Domain::Zone if domains.is_empty() && groups.len() < 2 => continue,
                Domain::Zone => "zone/".into(),
                Domain::Label(key) => format!("{key}="),
            };
            if groups.is_empty() {
                let keys: std::collections::BTreeSet<_> = cluster
                    .nodes
                    .rows()
                    .iter()
                    .flat_map(|node| node.spec.labels.iter())
                    .map(|(key, _)| key.as_str())
                    .collect();
                let key = prefix.trim_end_matches(['/', '=']);
                return Err(
                    Note::error(format!("no node has a `{key}` label to lose it by")).help(
                        evictsim_model::words::suggestion(
                            key,
                            keys.iter().copied().chain(["node"]),
                        ),
                    ),
                );
            }
            losses.extend(
                groups
                    .into_iter()
                    .map(|(name, nodes)| (format!("{prefix}{name}"), nodes)),
            );
        }
        Ok(Audit {
            simulation,
            losses,
            seed,
        })
    }

    pub fn losses(&self) -> usize {
        self.losses.len()
    }

    /// Calls `progress` after each loss.
    pub fn run(mut self, progress: &(dyn Fn() + Sync)) -> Result<AuditResult, Note> {
        let anyway = Anyway::play(&self.simulation)?;
        let played: Vec<_> = self
            .losses
            .par_iter()
            .map(|(_, nodes)| self.play(nodes, &anyway).inspect(|_| progress()))
            .collect();
        let played = played.into_iter().collect::<Result<Vec<_>, _>>()?;
        let span = played
            .iter()
            .map(|played| played.end.since_zero())
            .fold(SHORTEST_SPAN, Span::max);
        let already_short = self.already_short();
        let cluster = self.simulation.cluster();
        let mut losses: Vec<_> = played
            .into_iter()
            .zip(&self.losses)
            .map(|(played, (name, nodes))| played.close(name, nodes, span, cluster))
            .collect();
        losses.sort_by_cached_key(|loss| {
            let (stays, availability) = (
                loss.count(Outcome::StaysDark),
                loss.metrics.or_infinity(Metric::Availability),
            );
            (
                Reverse((
                    !loss.control_plane_lost.is_empty(),
                    stays,
                    stays + loss.count(Outcome::GoesDark),
                )),
                availability.to_bits(),
            )
        });
        let (mut warnings, mut assumptions) = crate::notes_of(cluster.scenario);
        assumptions.extend(crate::inspect::gaps(cluster));
        if cluster.scenario.workloads.is_empty() {
            warnings.push(
                "the input has no workloads, so no loss can hurt; add pods and their controllers to the dump".into(),
            );
        }
        let unsettled = listed(
            losses
                .iter()
                .filter(|loss| loss.unsettled)
                .map(|loss| &loss.lose),
            3,
        );
        if !unsettled.is_empty() {
            warnings.push(format!(
                "the cluster never settles after the loss of {unsettled}, so outcomes are as they stood at {}; {NEVER_SETTLES}",
                crate::show_seconds(span.rounded_seconds())
            ));
        }
        Ok(AuditResult {
            version: FORMAT_VERSION,
            seed: self.seed,
            nodes: cluster.registered_nodes().count(),
            finding: finding(&losses, anyway.harmed),
            span_seconds: span.rounded_seconds(),
            hazards: anyway
                .hazards
                .into_iter()
                .chain(hazards::find(cluster))
                .collect(),
            losses,
            already_short,
            warnings,
            assumptions,
        })
    }

    fn play(&self, nodes: &[NodeId], anyway: &Anyway) -> Result<Played, Note> {
        let (mut simulation, mut meter) = (self.simulation.clone(), anyway.meter.clone());
        let ending = simulation.run_losing(nodes, &mut meter)?;
        anyway.excuse(nodes, &mut meter, self.simulation.cluster());
        meter.count_shortfall(simulation.cluster());
        let (kept, mut diagnoses) = (meter.keep_touched(), 0);
        let advise = |(id, account): (WorkloadId, &crate::meter::Account)| {
            let is_stuck =
                account.is_short() && simulation.cluster().workload_spec(id).is_service();
            diagnoses += usize::from(is_stuck);
            let causes = if is_stuck {
                causes(id, diagnoses <= MOST_DIAGNOSES, &mut simulation)
            } else {
                Vec::new()
            };
            (
                id,
                causes
                    .into_iter()
                    .map(|cause| cause.without_duration(NEVER_SETTLES))
                    .collect(),
            )
        };
        let touched = kept
            .into_iter()
            .zip(meter.accounts.rows())
            .map(advise)
            .collect();
        Ok(Played {
            end: ending.at,
            settled: ending.settled,
            meter,
            lost: simulation
                .cluster()
                .lost_components
                .iter()
                .map(|lost| lost.to_string())
                .collect(),
            touched,
        })
    }

    fn already_short(&mut self) -> Vec<Short> {
        let cluster = self.simulation.cluster();
        let short = cluster.workloads.iter().filter(|(id, state)| {
            state.ready < state.desired && cluster.workload_spec(*id).is_service()
        });
        let short: Vec<_> = short
            .map(|(id, state)| {
                (
                    id,
                    cluster.workload_spec(id).id.to_string(),
                    state.ready,
                    state.desired,
                )
            })
            .collect();
        let describe = |(place, (id, workload, serving, desired))| Short {
            workload,
            serving,
            desired,
            causes: causes(id, place < MOST_DIAGNOSES, &mut self.simulation)
                .into_iter()
                .map(|cause| cause.without_duration("wait for it"))
                .collect(),
        };
        short.into_iter().enumerate().map(describe).collect()
    }
}

impl Played {
    fn close(mut self, name: &str, nodes: &[NodeId], span: Span, at_zero: &Cluster) -> Loss {
        self.meter.close(Time::ZERO + span);
        let mut workloads = Vec::new();
        for ((id, mut causes), account) in self.touched.into_iter().zip(self.meter.accounts.rows())
        {
            if !at_zero.workload_spec(id).is_service() || !account.was_touched() {
                continue;
            }
            let metrics = account.metrics(span);
            let outcome = match (
                account.is_short(),
                metrics.or_infinity(Metric::DowntimeSeconds) > 0.0,
            ) {
                (true, _) if account.now.serving == 0 => Outcome::StaysDark,
                (_, true) => Outcome::GoesDark,
                (true, false) => Outcome::StaysShort,
                (false, false) => Outcome::Recovers,
            };
            if outcome <= Outcome::GoesDark {
                causes.extend(why_dark(id, name, nodes, outcome, at_zero));
            }
            workloads.push(Casualty {
                workload: at_zero.workload_spec(id).id.to_string(),
                outcome,
                metrics,
                causes,
            });
        }
        workloads.sort_by_cached_key(|casualty| {
            (
                casualty.outcome,
                Reverse(
                    [Metric::DowntimeSeconds, Metric::RecoverySeconds]
                        .map(|metric| casualty.metrics.or_infinity(metric).to_bits()),
                ),
            )
        });
        let mut loss = Loss {
            lose: name.into(),
            nodes: nodes.len(),
            unsettled: !self.settled,
            finding: String::new(),
            control_plane_lost: self.lost,
            metrics: self.meter.metrics(),
            workloads,
        };
        loss.finding = loss_finding(&loss);
        loss
    }
}

/// The node of each serving pod.
fn serving_nodes<'c>(
    workload: WorkloadId,
    cluster: &'c Cluster,
) -> impl Iterator<Item = NodeId> + 'c {
    let pods = cluster.workloads[workload]
        .pods
        .iter()
        .map(|pod| &cluster.pods[*pod]);
    pods.filter(|pod| pod.is_serving())
        .filter_map(|pod| pod.node)
}

fn loss_finding(loss: &Loss) -> String {
    let darkest = loss
        .workloads
        .iter()
        .find(|casualty| casualty.outcome == Outcome::GoesDark)
        .map(|casualty| casualty.metrics.show(Metric::DowntimeSeconds));
    let parts = [
        (Outcome::StaysDark, "dark for good".to_string()),
        (
            Outcome::GoesDark,
            format!("dark for up to {}", darkest.unwrap_or_default()),
        ),
        (Outcome::StaysShort, "short for good".into()),
    ];
    let parts = parts
        .into_iter()
        .map(|(outcome, words)| (loss.count(outcome), words))
        .filter(|(count, _)| *count > 0);
    let harm = listed(
        parts.map(|(count, words)| format!("{} {words}", counted(count, "workload"))),
        3,
    );
    match loss.control_plane_lost.len() {
        0 if loss.workloads.is_empty() => "no workload is touched".into(),
        0 if loss.unsettled && harm.is_empty() => "it never settles".into(),
        0 if loss.unsettled => format!("it never settles; when cut off, {harm}"),
        0 if harm.is_empty() => {
            format!(
                "nothing goes dark, and all is whole again in {}",
                loss.metrics.show(Metric::RecoverySeconds)
            )
        }
        0 => harm,
        _ => {
            let holds = if loss.control_plane_lost == ["etcd"] {
                "etcd's quorum".into()
            } else {
                format!(
                    "the only control plane ({})",
                    loss.control_plane_lost.join(", ")
                )
            };
            format!(
                "it holds {holds}, so nothing would be moved{}{harm}",
                if harm.is_empty() { "" } else { ": " }
            )
        }
    }
}

fn finding(losses: &[Loss], harmed_anyway: usize) -> String {
    let is_harmful = |loss: &&Loss| {
        !loss.control_plane_lost.is_empty()
            || loss.unsettled && !loss.workloads.is_empty()
            || loss
                .workloads
                .iter()
                .any(|casualty| casualty.outcome < Outcome::Recovers)
    };
    let anyway = match harmed_anyway {
        0 => String::new(),
        count => format!(
            "With no loss at all, harm comes to {}: see the hazards. ",
            counted(count, "workload")
        ),
    };
    match losses.iter().find(is_harmful) {
        None if harmed_anyway > 0 => {
            format!(
                "{anyway}None of the {} losses adds darkness or a lasting shortage.",
                losses.len()
            )
        }
        None => {
            format!(
                "Any one of the {} losses can be borne: nothing goes dark, and everything recovers.",
                losses.len()
            )
        }
        Some(worst) => {
            let harmful = losses.iter().filter(is_harmful).count();
            format!(
                "{anyway}The worst loss is {}: {}. {harmful} of {} losses leave something dark, short or unmanaged.",
                worst.lose,
                worst.finding,
                losses.len()
            )
        }
    }
}
