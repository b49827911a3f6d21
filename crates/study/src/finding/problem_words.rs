//! Each problem in a sentence.

use std::fmt::{self, Display, Formatter};

use evictsim_engine::UNMOUNT_WAIT;
use evictsim_model::words::{counted, grouped, listed, percent, trimmed};
use evictsim_model::{NOT_READY, Span, show_quantity};

use super::{
    DriftHold, ExamplePod, Fate, NotEvicted, Problem, RolloutWait, Rule, Tainting, Unscheduled,
};
use crate::show_seconds;

impl Display for RolloutWait {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            RolloutWait::Paused => "it is paused",
            RolloutWait::OldPods => "under Recreate no new pod is made until every old one is gone",
            RolloutWait::NewPods => "it waits for its new pods to be available",
            RolloutWait::Turn => {
                "a StatefulSet replaces one pod at a time, and waits for any that is not available"
            }
            RolloutWait::Limits {
                max_surge,
                max_unavailable,
            } => {
                return write!(
                    f,
                    "maxSurge {max_surge} and maxUnavailable {max_unavailable} allow no further \
                     step until more pods are available"
                );
            }
        })
    }
}

impl Display for Problem {
    #[allow(
        clippy::too_many_lines,
        reason = "it is a table, with one arm for each kind"
    )]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sentence: &str = match self {
            Problem::ControlPlaneLost { components } => &format!(
                "the control plane has lost {}, so nothing is evicted or placed again",
                listed(components, 4)
            ),
            Problem::ControllerManagerStopped => "the controller manager is not running",
            Problem::BarePod => "it is a bare pod: it has no controller, so nothing replaces it",
            Problem::JobFailed {
                failures,
                backoff_limit,
            } => &format!(
                "the Job has failed for good, with {} against a backoffLimit of {backoff_limit}",
                counted(*failures, "failure")
            ),
            Problem::Overloaded { peak } => &format!(
                "at the worst, {} cpu is asked of {} that can serve {} each",
                show_quantity("cpu", peak.demand_millis),
                counted(peak.serving, "pod"),
                show_quantity("cpu", peak.capacity_millis.unwrap_or(0))
            ),
            Problem::RolloutUnfinished {
                updated,
                desired,
                is_past_deadline,
                waits,
            } => &format!(
                "its rollout has made {updated} of {} new{}: {waits}",
                counted(*desired, "pod"),
                if *is_past_deadline {
                    ", and is past its progress deadline"
                } else {
                    ""
                }
            ),
            Problem::DarkInRollout => "its rollout takes old pods before new ones serve",
            Problem::JobBackoff => "the Job is waiting out its backoff when the run ends",
            Problem::PodsNotCreated => {
                "its controller has yet to make the missing pods when the run ends"
            }
            Problem::Pending { pods, why } => &format!("{} {why}", pods_are(*pods)),
            Problem::NoNodeComes(hindered) => &format!("no node comes: {hindered}"),
            Problem::StuckTerminating { pods } => &format!(
                "{} stuck Terminating, since a dead node cannot confirm it, and no successor is \
                 made before that",
                pods_are(*pods)
            ),
            Problem::OnLostNode { pods, why } => {
                &format!("{} still bound to a lost node: {why}", pods_are(*pods))
            }
            Problem::AwaitsVolume { pods } => &format!(
                "{} waiting for a volume that is attached to another node; it is forced off \
                 {UNMOUNT_WAIT} after no pod there wants it",
                pods_are(*pods)
            ),
            Problem::UnreadyInDump { pods } => &format!(
                "{} not Ready in the dump, on a healthy node",
                pods_are(*pods)
            ),
            Problem::NotAdmitted { pods } => &format!(
                "{} tied to one node by nodeName, and not running there",
                pods_are(*pods)
            ),
            Problem::StillStopping { pods } => {
                &format!("{} still stopping when the run ends", pods_are(*pods))
            }
            Problem::StillStarting { pods } => {
                &format!("{} still starting when the run ends", pods_are(*pods))
            }

            Problem::NodeUntainted { why } => &why.to_string(),

            Problem::OnlyPodLost => "its only serving pod is there",
            Problem::AllPodsLost => "all its serving pods are there",
            Problem::TooFewPodsLeft { left, needed } => {
                &format!("it needs {needed} serving pods, and has {left} elsewhere")
            }

            Problem::HarmedWithoutLoss { fate, cause } => {
                &format!("with no loss at all it {fate}: {cause}")
            }
            Problem::EvictedFromItsNode => "a pod is evicted from where it runs now",
            Problem::BudgetSelectsNothing => {
                "it selects no pod in the input, so it protects nothing here"
            }
            Problem::BudgetBlocksDrains {
                rule,
                desired_healthy,
                pods,
            } => &format!(
                "`{rule}` wants {desired_healthy} of its {pods} pods healthy, so it blocks every \
                 drain"
            ),
            Problem::BudgetExhausted { rule } => {
                &format!("`{rule}` allows no eviction as things stand, so a drain would block")
            }
            Problem::BudgetWithoutRule => {
                "it has neither minAvailable nor maxUnavailable, so it allows no eviction and \
                 blocks every drain"
            }
            Problem::BudgetWithoutScale { rule } => &format!(
                "`{rule}` needs the scale of its pods' owners, and they have none, so it blocks \
                 every drain"
            ),
            Problem::SeveralBudgets => {
                "more than one disruption budget selects its pods, and the Eviction API refuses \
                 such pods"
            }
            Problem::SpreadCountsDeadNodes => {
                "its hard topology spread counts dead nodes, so replacements can stay Pending for \
                 as long as those are down"
            }
            Problem::TiedToNode { node } => {
                &format!("nodeName ties its pods to {node}, dead or alive")
            }
            Problem::EvictionLoop {
                toleration,
                taint,
                seconds,
            } => &format!(
                "the toleration {toleration} lets its pods onto nodes with {taint} for only {}, so \
                 they can be placed and evicted there without end",
                Span::from_seconds(*seconds)
            ),
            Problem::TolerationMismatch { key } => &format!(
                "a toleration names {key} and does not match its taint, yet keeps the default \
                 away: its pods are evicted at once"
            ),
            Problem::TolerationShadowed { toleration, by } => &format!(
                "the toleration {toleration} is shadowed by {by}, since only the first match counts"
            ),
            Problem::ToleratesForEver { toleration, key } if key == NOT_READY => &format!(
                "the toleration {toleration} bears {key} for ever, so its pods stay on a node that \
                 reports Ready=False; they do leave one that falls silent"
            ),
            Problem::ToleratesForEver { toleration, key } => &format!(
                "the toleration {toleration} bears {key} for ever, so its pods never leave a dead \
                 node"
            ),

            Problem::BudgetWaitsForPods {
                rule,
                healthy,
                desired_healthy,
            } => &format!(
                "`{rule}` needs more than {desired_healthy} healthy pods to allow an eviction, and has {healthy} while the others do not come"
            ),
            Problem::BudgetsOverlap { budgets } => &format!(
                "{} all select its pods, and the Eviction API refuses such pods",
                listed(budgets, 4)
            ),
            Problem::DrainTooSlow { seconds } => &format!(
                "its pods take longer to leave a node than the {} that a drain is given",
                show_seconds(*seconds)
            ),
            Problem::DeadNode => "it is down, so it never confirms that its pods are gone",
            Problem::DoNotDisrupt => {
                "it has the annotation karpenter.sh/do-not-disrupt, so Karpenter never replaces that node for drift"
            }
            Problem::DriftHeld { by } => match by {
                DriftHold::NotRunning => "Karpenter has no Ready pod, so it replaces no node",
                DriftHold::Budget => "one of its budgets never lets a node that has drifted go",
                DriftHold::Limits => "its nodes are past its limits, so no other is launched",
                DriftHold::NothingToLaunch => "it is not Ready, or has no machine to launch",
            },
            Problem::ToleratesCordon => {
                "its pods tolerate a cordon, so they can come back to the node that is being drained, which fails an update on EKS"
            }
            Problem::NoReplacement => "no machine comes to replace it",
            Problem::DarkInDrain { replicas: 1 } => {
                "a drain evicts its only pod before another serves"
            }
            Problem::DarkInDrain { replicas } => {
                &format!("drains take too many of its {replicas} pods before others serve")
            }

            Problem::GoalMissed {
                seed,
                expectation,
                got,
                cause,
            } => {
                let cause = cause.as_ref().map(|cause| format!(". {cause}"));
                let cause = cause.unwrap_or_default();
                &format!("on seed {seed}, wanted {expectation} and got {got}{cause}")
            }
            Problem::CannotRun { error } => error,
        };
        f.write_str(sentence)
    }
}

fn pods_are(count: u32) -> String {
    let verb = if count == 1 { "is" } else { "are" };
    format!("{} {verb}", counted(count, "pod"))
}

/// It follows "3 pods are".
impl Display for Unscheduled {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Unscheduled::Gated => "Pending behind a scheduling gate",
            Unscheduled::NamedNodeMissing => "tied by nodeName to a node that is not there",
            Unscheduled::NotAsked => "Pending",
            Unscheduled::InQueue => "Pending in the scheduler's queue when the run ends",
            Unscheduled::Rejected { rule, message } => {
                // Our sentence goes on, so the scheduler's full stop is left out.
                return write!(f, "Pending on {rule}: {}", message.trim_end_matches('.'));
            }
        })
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Rule::Taints => "taints",
            Rule::NodeSelector => "its node selector",
            Rule::HostPort => "a host port",
            Rule::Resources => "resources",
            Rule::Volume => "its volume",
            Rule::TopologySpread => "topology spread",
            Rule::PodAffinity => "pod affinity",
            Rule::AntiAffinity => "anti-affinity",
        })
    }
}

impl Display for NotEvicted {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sentence: &str = match self {
            NotEvicted::StaticPod => "it is a static pod, which never moves",
            NotEvicted::AwaitsGarbageCollection => {
                "the node is deleted, and the pod garbage collector has yet to remove its pods"
            }
            NotEvicted::ToleratedForEver { toleration, taint } => {
                &format!("the toleration {toleration} bears {taint} for ever")
            }
            NotEvicted::TolerationRunning {
                toleration,
                seconds,
            } => &format!(
                "its {} toleration {toleration} is still running",
                Span::from_seconds(*seconds)
            ),
            NotEvicted::UnderWay => "its eviction is under way",
            NotEvicted::Unnoticed => "the control plane has not noticed that the node is down",
            NotEvicted::TaintingStopped { tainting } => &tainting.to_string(),
            NotEvicted::AwaitsTaint => "the node is waiting its turn for the NoExecute taint",
        };
        f.write_str(sentence)
    }
}

impl Display for Tainting {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Tainting::AllZonesDown => f.write_str(
                "no NoExecute taint: every node of every zone is unready, so the controller \
                 suspects its own network",
            ),
            Tainting::StoppedInSmallZone {
                unready,
                nodes,
                threshold,
                large_cluster_size,
            } => write!(
                f,
                "no NoExecute taint: {} in a zone of at most {large_cluster_size} \
                 (large-cluster-size-threshold), and from {} (unhealthy-zone-threshold) tainting \
                 stops",
                unready_of(unready, nodes),
                percent(threshold.into())
            ),
            Tainting::RateIsZero { unready, nodes } => write!(
                f,
                "no NoExecute taint: {}, and the zone's eviction rate is zero",
                unready_of(unready, nodes)
            ),
            Tainting::Slowed {
                unready,
                nodes,
                threshold,
                rate,
            } => write!(
                f,
                "{}, at least {} (unhealthy-zone-threshold), so only {} \
                 (secondary-node-eviction-rate)",
                unready_of(unready, nodes),
                percent(threshold.into()),
                pace(rate)
            ),
            Tainting::Normal {
                unready,
                nodes,
                rate,
            } => write!(
                f,
                "{}; {} (node-eviction-rate)",
                unready_of(unready, nodes),
                pace(rate)
            ),
        }
    }
}

fn unready_of(unready: u32, nodes: u32) -> String {
    format!(
        "{} of {} unready",
        grouped(unready.into()),
        counted(nodes, "node")
    )
}

fn pace(rate: f32) -> String {
    format!(
        "one node is tainted every {}s",
        trimmed(1.0 / f64::from(rate), 1)
    )
}

/// It follows "it".
impl Display for Fate {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Fate::StaysDark => f.write_str("goes dark for good"),
            Fate::GoesDark { seconds } => write!(f, "goes dark for {}", show_seconds(*seconds)),
            Fate::StaysShort => f.write_str("loses a pod for good"),
            Fate::GoesShort => f.write_str("is short for a while"),
        }
    }
}

impl Display for ExamplePod {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.is_one_of_many {
            f.write_str("such as ")?;
        }
        f.write_str(&self.name)?;
        match &self.node {
            Some(node) => write!(f, " on {node}"),
            None => Ok(()),
        }
    }
}
