//! The decisions of the real node autoscalers and of upgrades, in words.

use evictsim_engine::{Cluster, NodeId, ScalerEvent, UpgradeEvent, UpgradeFailure};
use evictsim_model::words::counted;
use evictsim_model::{DisruptionReason, RemedyAction, Scenario};

use super::moment;

pub fn of_scaler(event: ScalerEvent, scenario: &Scenario) -> Option<String> {
    let flags = scenario.cluster_autoscaler.as_ref();
    Some(match event {
        ScalerEvent::Halted { unready, nodes } => {
            let health = flags?.health;
            format!(
                "the Cluster Autoscaler halts, with {unready} of {} unready \
                 (ok-total-unready-count {}, max-total-unready-percentage {})",
                counted(nodes, "node"),
                health.ok_unready,
                health.most_unready_percent
            )
        }
        ScalerEvent::Resumed => "the Cluster Autoscaler goes on".into(),
        ScalerEvent::Grew { group, by, pods } => {
            let sake = match pods {
                0 => "to reach its minimum".into(),
                _ => format!("for {}", counted(pods, "Pending pod")),
            };
            let (nodes, name) = (counted(by, "node"), &flags?.groups[group].name);
            format!("the Cluster Autoscaler adds {nodes} to group {name}, {sake}")
        }
        ScalerEvent::BackedOff {
            group,
            until,
            was_refused,
        } => {
            let why = if was_refused {
                "the cloud has no machines for it".into()
            } else {
                format!(
                    "what was ordered did not come in {} (max-node-provision-time)",
                    flags?.health.provision_time
                )
            };
            let (name, until) = (&flags?.groups[group].name, moment(until));
            format!("the Cluster Autoscaler backs off from group {name} until {until}: {why}")
        }
        ScalerEvent::Claimed { pool, pods } => {
            let (name, pods) = (&scenario.pools[pool].name, counted(pods, "pod"));
            format!("Karpenter makes a NodeClaim of {name} for {pods}")
        }
        ScalerEvent::Commanded {
            reason,
            nodes,
            replacements,
        } => {
            let adjective = match reason {
                DisruptionReason::Empty => "empty node",
                DisruptionReason::Drifted => "drifted node",
                DisruptionReason::Underutilized => "underused node",
            };
            let nodes = counted(nodes, adjective);
            match replacements {
                0 => format!("Karpenter sets about removing {nodes}"),
                _ => format!("Karpenter sets about replacing {nodes} with {replacements}"),
            }
        }
    })
}

pub fn of_upgrade(event: UpgradeEvent, cluster: &Cluster) -> Option<String> {
    let name = |node: NodeId| cluster.node(node).name();
    Some(match event {
        // The step, and the node's leaving its pool, say these.
        UpgradeEvent::Began { .. } | UpgradeEvent::Retired(_) => return None,
        UpgradeEvent::Forced(node) => {
            format!(
                "the upgrade deletes the pods that are left on {}, whatever their budgets say",
                name(node)
            )
        }
        UpgradeEvent::Stopped(node, why) => format!(
            "the upgrade stops at {}: {}",
            name(node),
            upgrade_failure(why)
        ),
        UpgradeEvent::Finished => "the upgrade is finished".into(),
    })
}

pub fn upgrade_failure(why: UpgradeFailure) -> &'static str {
    match why {
        UpgradeFailure::Drain => "its drain failed",
        UpgradeFailure::NoCapacity => "the cloud has no machine to replace it with",
    }
}

pub fn of_remedy(name: &str, position: u32, scenario: &Scenario) -> String {
    let remedy = &scenario.remedies[position as usize];
    let deed = match &remedy.action {
        RemedyAction::OutOfService => "marks it out of service",
        RemedyAction::ForceDelete(terms) if terms.releases_volumes => {
            "force-deletes its pods and frees their volumes"
        }
        RemedyAction::ForceDelete(_) => "force-deletes its pods",
    };
    format!(
        "{name} has been not ready for {} or more, so a remedy {deed}",
        remedy.after
    )
}
