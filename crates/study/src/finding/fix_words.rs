//! Each fix in a sentence.

use std::fmt::{self, Display, Formatter};

use evictsim_model::words::{counted, listed};
use evictsim_model::{HOSTNAME_LABEL, LEGACY_ZONE_LABEL, ZONE_LABEL, show_quantity};

use super::{Fix, Obstacle, Place, Room, Waiting};

impl Display for Fix {
    #[allow(
        clippy::too_many_lines,
        reason = "it is a table, with one arm for each fix"
    )]
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sentence: &str = match self {
            Fix::Wait { how } => &how.to_string(),
            Fix::DescribePod => "see why with `kubectl describe pod`",
            Fix::AskExplain => "`evictsim explain` gives the scheduler's reasons",

            Fix::SpreadControlPlane => "run the control plane on three nodes, in three zones",
            Fix::SurgeFirst => "use a rolling update with `maxUnavailable: 0`, or more replicas",
            Fix::ResumeRollout => "resume it with `kubectl rollout resume`",
            Fix::FreeRollout => {
                "see to the pods that it waits for, or roll back: Kubernetes does neither by itself"
            }
            Fix::WidenDaemonRollout => {
                "see to the pods that it waits for; with a `maxSurge`, or a `maxUnavailable` above \
                 the nodes that may be lost, a dead node holds nothing up"
            }
            Fix::RaiseReplicas { replicas } => {
                &format!("run {replicas} replicas, or let each pod serve more")
            }
            Fix::RaiseMaxReplicas { replicas } => &format!(
                "let its autoscaler go up to {replicas} replicas, or let each pod serve more"
            ),
            Fix::RaiseBounds { replicas } => &format!(
                "have {replicas} replicas beforehand, by raising both its autoscaler's minimum and \
                 its maximum, or let each pod serve more"
            ),
            Fix::RestorePods => "see to the pods that it lacked even before, as by adding nodes",
            Fix::KeepHeadroom { replicas } => &format!(
                "have {replicas} replicas beforehand, by a higher minimum or a lower CPU target: an \
                 autoscaler acts late, and counts a lost pod as idle"
            ),
            Fix::StartControllerManager => "start it",
            Fix::RestoreNode => "bring the node back",
            Fix::RestoreNodeOrReplicateStorage => {
                "its volume is tied to the lost node or zone, so the \
                 node.kubernetes.io/out-of-service taint alone would leave the successor Pending: \
                 bring the node back, or use replicated storage"
            }
            Fix::TaintOutOfService => {
                "once the machine is known to be off, give its node the \
                 node.kubernetes.io/out-of-service taint, or delete the node; more capacity cannot \
                 help"
            }
            Fix::FreeVolume => {
                "give a dead node the node.kubernetes.io/out-of-service taint; for several \
                 replicas, use a StatefulSet or a shared volume"
            }
            Fix::SeeToNode => "see to that node, or drain it first",
            Fix::MakeRoomOnNamedNode => "make room there, or let the scheduler choose",
            Fix::RaiseEvictionRate { or, .. } => &format!("raise node-eviction-rate, or {or}"),
            Fix::LowerUnreadyShare { .. } => {
                "add nodes so that a smaller share is lost, spread them over more zones, or raise \
                 unhealthy-zone-threshold; in an incident, delete the dead nodes or taint them \
                 out-of-service"
            }

            Fix::AddZone => "keep nodes in a second zone, so that one outage cannot take them all",
            Fix::AddRoom { rooms } => &format!("add {}, or lower its requests", listed(rooms, 6)),
            Fix::AddDomain => {
                "add nodes in another domain, raise maxSkew, lower minDomains, or use \
                 ScheduleAnyway"
            }
            Fix::AddNodesForAntiAffinity {
                nodes,
                topology_key,
            } => &format!(
                "its anti-affinity is over {topology_key}, so add {} that it may use, {}; or make \
                 the anti-affinity preferred",
                counted(*nodes, "node"),
                apart(topology_key, *nodes)
            ),
            Fix::AddNodesForHostPort { nodes } => {
                &format!("add {}, or drop the host port", counted(*nodes, "node"))
            }
            Fix::AddLabelledNodes => {
                "add nodes with the labels that it asks for, or widen its selector"
            }
            Fix::AddUntaintedNodes => {
                "add nodes that it may use, or tolerate the taints of those that are left"
            }
            Fix::AddCapacity => "add capacity",
            Fix::RaiseValue => "raise the value",

            Fix::KeepAutoscalerRunning => {
                "run it with two replicas in different zones, and with a priority that lets it preempt"
            }
            Fix::RaiseUnreadyAllowance => {
                "raise ok-total-unready-count or max-total-unready-percentage, or spread the nodes over more zones; in an incident, delete the dead nodes"
            }
            Fix::KeepSpareNodes => {
                "keep room for these pods beforehand; if they must go where no machine comes, let them go elsewhere"
            }
            Fix::OfferOtherMachines => {
                "let the pods use another zone, instance type or capacity type, and give the autoscaler such machines"
            }
            Fix::OfferFittingMachines => {
                "give it machines that are large enough and have the labels, the taints and the zone that the pods ask for, or change what they ask"
            }
            Fix::RaiseNodeLimit => "raise that limit, with room for the dead nodes too",

            Fix::LengthenDrain => {
                "give the drain more time, let the budget allow more pods at once, or have the pods start and stop sooner"
            }
            Fix::ClearDeadNode => "repair it or delete it first",
            Fix::AllowDrift => "raise that budget, or give it `reasons` without Drifted",
            Fix::AllowDisruption => {
                "remove the annotation, or give the NodePool a terminationGracePeriod"
            }
            Fix::GuardDrains {
                add_replicas: true, ..
            } => {
                "run one more replica than it needs, under a disruption budget with `maxUnavailable: 1`"
            }
            Fix::GuardDrains {
                has_budget: true, ..
            } => {
                "have its disruption budget keep as many pods as it needs, and see that no drain has to be forced"
            }
            Fix::GuardDrains { .. } => "give it a disruption budget with `maxUnavailable: 1`",

            Fix::RaisePriority => "give its pods a higher priority",
            Fix::UseController => "run it under a Deployment or a StatefulSet",
            Fix::IgnoreDisruptions => {
                "add a podFailurePolicy that ignores DisruptionTarget, or raise backoffLimit"
            }
            Fix::LiftGate => "lift the gate",
            Fix::RemoveNodeName => "remove nodeName",
            Fix::UseNodeAffinity => "use node affinity, and let the scheduler choose",
            Fix::RelaxAffinity => {
                "run the pods that it needs in more places, or make the affinity preferred"
            }
            Fix::ReplicateStorage => {
                "its volume is tied to the lost node or zone: use replicated storage, or replicas \
                 with volumes elsewhere"
            }
            Fix::LowerMinDomains {
                to,
                and_honor_taints,
            } => &format!(
                "lower minDomains to {to}{}, or use ScheduleAnyway",
                clause(*and_honor_taints, " and set `nodeTaintsPolicy: Honor`")
            ),
            Fix::HonorTaintsOrScheduleAnyway => {
                "set `nodeTaintsPolicy: Honor` on the constraint, so that dead nodes stop \
                 counting, or use ScheduleAnyway"
            }
            Fix::HonorTaints {
                and_lower_min_domains,
            } => &format!(
                "set `nodeTaintsPolicy: Honor` on the constraint{}",
                clause(
                    *and_lower_min_domains,
                    ", and keep minDomains below the number of domains"
                )
            ),
            Fix::Spread {
                topology_key,
                add_replicas,
                obstacle,
                shorten_toleration,
            } => &format!(
                "{}{}",
                spread(topology_key, *add_replicas, *obstacle),
                clause(
                    *shorten_toleration,
                    "; a shorter toleration of unreachable would shorten the gap"
                )
            ),
            Fix::KeepEnoughElsewhere {
                topology_key,
                needed,
            } => &format!(
                "spread its pods over enough values of {topology_key}, with more replicas if need \
                 be, that {needed} are left when any one is lost"
            ),
            Fix::LimitToleration => {
                "give it tolerationSeconds, or narrow it to the taints that are meant"
            }
            Fix::ShortenToleration { or } => &format!("shorten the toleration, or {or}"),
            Fix::NarrowToleration => {
                "narrow it to the taints that are meant, or drop its tolerationSeconds"
            }
            Fix::UseOperatorExists => "use the operator Exists",
            Fix::ReorderTolerations => "put the one that is meant first, or remove the other",

            Fix::CheckSelector => "check its selector, or add the pods to the dump",
            Fix::AllowOneEviction => "use `maxUnavailable: 1`, or add a replica",
            Fix::SetMaxUnavailable => "use `maxUnavailable: 1`",
            Fix::SetMinAvailable { to: 0 } => {
                "remove the budget, which cannot both keep one pod and let it go; or run a second"
            }
            Fix::SetMinAvailable { to } => {
                &format!("use a whole number for minAvailable, of at most {to}")
            }
            Fix::ChangeBudgetOwner { owner } => &format!(
                "{owner} owns this budget and would undo an edit, so make the change there; its \
                 operator may also move the pods by itself when their node is cordoned"
            ),
            Fix::BringPodsToReady => "bring its pods to Ready",
            Fix::KeepOneBudget => "keep one budget",

            Fix::SpendLess => "use fewer or cheaper nodes, or raise the cap",
            Fix::ShortenWaits => {
                "no pod waited for room: shorten the waits, add replicas, or ease the goal"
            }
        };
        f.write_str(sentence)
    }
}

/// Where nodes have to be if an anti-affinity over this key is to let pods onto them.
fn apart(key: &str, nodes: u32) -> String {
    let each = clause(nodes > 1, "each ");
    match key {
        HOSTNAME_LABEL => "for one pod each".into(),
        ZONE_LABEL | LEGACY_ZONE_LABEL => format!("{each}in a zone that has no such pod yet"),
        _ => format!("{each}with a value of that label that has no such pod yet"),
    }
}

fn clause(applies: bool, words: &str) -> &str {
    if applies { words } else { "" }
}

fn spread(key: &str, add_replicas: bool, obstacle: Option<Obstacle>) -> String {
    let spread = if add_replicas {
        format!("run 2 replicas or more, spread over {key}")
    } else {
        format!("add a topologySpreadConstraint on {key} with nodeTaintsPolicy: Honor")
    };
    match obstacle {
        Some(Obstacle::SharedVolume) => format!(
            "more replicas would share its volume, which keeps them together: give each its own, \
             as a StatefulSet does, or use storage that any node can mount; then spread them over \
             {key}"
        ),
        Some(Obstacle::NoOtherNodes) => {
            format!("add nodes elsewhere that it may use; then {spread}")
        }
        None => spread,
    }
}

impl Display for Waiting {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Waiting::LengthenDuration => "lengthen `duration` to see it through",
            Waiting::SeeHazards => "see the hazards for what keeps the cluster from settling",
            Waiting::InRealTime => "wait for it",
        })
    }
}

impl Display for Room {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let amounts = self.amounts.iter().map(|amount| {
            let quantity = show_quantity(&amount.resource, amount.quantity);
            format!("{quantity} {}", amount.resource)
        });
        let amounts = listed(amounts, 4);
        match &self.place {
            Place::Zone(zone) => write!(f, "{amounts} in zone {zone}"),
            Place::Node(node) => write!(f, "{amounts} on {node}"),
            Place::Anywhere => write!(f, "{amounts} on nodes that it may use"),
        }
    }
}
