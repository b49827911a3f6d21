//! A scenario that a real control plane can play. What it cannot is refused before anything starts.

use std::path::Path;

use evictsim_checks::Recording;
use evictsim_input::Source;
use evictsim_model::{Action, Fault, NodeAction, Scenario, Time, Version};
use serde_json::{Value, json};

use crate::api::{entries, items, spelling};
use crate::volumes::TIME_TO_NOTICE;
use crate::{Result, manifests};

/// These make the cluster. The dump takes their place in a recording.
const CLUSTER_KEYS: [&str; 3] = ["nodePools", "workloads", "objects"];
const OTHER_KEYS: [&str; 9] = [
    "$schema",
    "version",
    "name",
    "description",
    "duration",
    "seed",
    "controlPlane",
    "kubelet",
    "timeline",
];
/// These judge simulated runs, and change nothing that happens.
const IGNORED_KEYS: [&str; 2] = ["expect", "sweep"];
const POOL_KEYS: [&str; 6] = [
    "name",
    "zones",
    "perZone",
    "allocatable",
    "labels",
    "taints",
];

pub struct Experiment {
    pub(crate) scenario: Scenario,
    pub(crate) text: String,
    written: Value,
}

impl Experiment {
    pub fn read(path: &Path) -> Result<Experiment> {
        let text = evictsim_input::read_text(path)?;
        Experiment::from_text(text, &path.display().to_string())
    }

    pub fn from_text(text: String, name: &str) -> Result<Experiment> {
        let source = Source::from_text(&text, name)?;
        let written = source.as_written();
        refuse(name, &unplayable_keys(&written))?;
        let scenario = source.scenario(&[])?;
        refuse(name, &unplayable_steps(&scenario, &written))?;
        Ok(Experiment {
            scenario,
            text,
            written,
        })
    }

    /// By their real names, with their values as written.
    pub(crate) fn flags(&self) -> Vec<(String, String)> {
        let flags = entries(&self.written["controlPlane"]["flags"]);
        flags
            .map(|(name, value)| (name.clone(), spelling(value)))
            .collect()
    }

    /// Everything to create once the nodes are up. Priority classes must come before their pods.
    pub(crate) fn objects(&self) -> Vec<Value> {
        let workloads = items(&self.written["workloads"])
            .iter()
            .flat_map(manifests::workloads);
        items(&self.written["objects"])
            .iter()
            .cloned()
            .chain(workloads)
            .collect()
    }

    /// A dump holds no load.
    fn loads(&self) -> Value {
        let loads = self.scenario.workloads.iter().filter_map(|workload| {
            let load = workload.load.as_ref()?;
            let cpu = load.demand.as_ref().map(|curve| curve.at(Time::ZERO));
            let given: Value = [("cpu", cpu), ("capacity", load.capacity)]
                .into_iter()
                .filter_map(|(key, amount)| Some((key, manifests::quantity("cpu", amount?))))
                .collect();
            (given != json!({})).then(|| (workload.id.to_string(), json!({"load": given})))
        });
        loads.collect()
    }

    /// The scenario for the simulator: the same timeline on the dump, under the rules of the
    /// version that ran.
    pub(crate) fn replay(&self, release: &str) -> Result<String> {
        let version = Version::parse(release)
            .ok_or_else(|| format!("`{release}` is not a version of Kubernetes"))?;
        let mut replay = self.written.clone();
        replay["controlPlane"]["kubernetesVersion"] = json!(version.to_string());
        // Left out, they would be read from the dump.
        let kubelet = &self.scenario.kubelet;
        replay["kubelet"] = json!({
            "podStartup": kubelet.pod_startup.to_string(),
            "podShutdown": kubelet.pod_shutdown.to_string(),
        });
        let mut lines = vec![format!("# Recorded on Kubernetes {release}.")];
        for (key, value) in entries(&replay) {
            if key == "$schema" || !OTHER_KEYS.contains(&key.as_str()) {
                continue;
            }
            if items(value).is_empty() {
                lines.push(format!("{key}: {value}"));
            } else {
                lines.push(format!("{key}:"));
                lines.extend(items(value).iter().map(|step| format!("  - {step}")));
            }
        }
        if !self.scenario.volumes.is_empty() {
            let times = json!({"attach": TIME_TO_NOTICE, "detach": TIME_TO_NOTICE});
            lines.push(format!("volumes: {times}"));
        }
        let loads = self.loads();
        if loads != json!({}) {
            lines.push(format!("edits: {}", json!({"workloads": loads})));
        }
        lines.push(format!("import: [{}]\n", Recording::CLUSTER));
        Ok(lines.join("\n"))
    }
}

fn refuse(name: &str, unplayable: &[String]) -> Result<()> {
    if unplayable.is_empty() {
        Ok(())
    } else {
        Err(format!("{name}: the lab cannot play {}", unplayable.join(", ")).into())
    }
}

fn unknown_keys(section: &Value, path: &str, known: &[&str]) -> Vec<String> {
    let unknown = entries(section).filter(|(key, _)| !known.contains(&key.as_str()));
    unknown.map(|(key, _)| format!("`{path}{key}`")).collect()
}

fn unplayable_keys(written: &Value) -> Vec<String> {
    let top_keys = [&CLUSTER_KEYS[..], &OTHER_KEYS, &IGNORED_KEYS].concat();
    let mut found = unknown_keys(written, "", &top_keys);
    found.extend(unknown_keys(
        &written["controlPlane"],
        "controlPlane.",
        &["kubernetesVersion", "flags"],
    ));
    found.extend(unknown_keys(
        &written["kubelet"],
        "kubelet.",
        &["podStartup", "podShutdown"],
    ));
    for (index, pool) in items(&written["nodePools"]).iter().enumerate() {
        found.extend(unknown_keys(
            pool,
            &format!("nodePools.{index}."),
            &POOL_KEYS,
        ));
    }
    for (index, workload) in items(&written["workloads"]).iter().enumerate() {
        let path = format!("workloads.{index}.");
        found.extend(unknown_keys(
            workload,
            &path,
            &manifests::WORKLOAD_KEYS.concat(),
        ));
        found.extend(unknown_keys(
            &workload["load"],
            &format!("{path}load."),
            &["cpu", "capacity"],
        ));
        // Only the simulator could say which count the autoscaler has chosen.
        if workload["autoscale"].is_object() && workload["replicas"].is_null() {
            found.push(format!("`{path}autoscale` without `replicas`"));
        }
    }
    for (index, step) in items(&written["timeline"]).iter().enumerate() {
        // The simulator could not know which nodes a random choice took, and a dump knows no pools.
        for key in ["count", "percent", "pool"] {
            if !step[key].is_null() {
                found.push(format!(
                    "`timeline.{index}.{key}` (use `nodes`, `zone` or `selector`)"
                ));
            }
        }
    }
    found
}

fn unplayable_steps(scenario: &Scenario, written: &Value) -> Vec<String> {
    let steps = scenario
        .timeline
        .iter()
        .zip(items(&written["timeline"]))
        .enumerate();
    let refused = steps.filter(|(_, (step, _))| {
        !is_playable(&step.action) || resizes_several_containers(&step.action, scenario, written)
    });
    refused
        .map(|(index, (_, step))| format!("`timeline.{index}` ({})", spelling(&step["action"])))
        .collect()
}

/// `requests` are those of a whole pod, and do not say how its containers share them.
fn resizes_several_containers(action: &Action, scenario: &Scenario, written: &Value) -> bool {
    let Action::Rollout { workload, requests } = action else {
        return false;
    };
    let id = &scenario.workloads[*workload].id;
    let mut objects = items(&written["objects"]).iter();
    !requests.is_empty()
        && objects.any(|object| {
            let pod = &object["spec"]["template"]["spec"];
            object["kind"] == id.kind.as_str()
                && object["metadata"]["name"] == id.name.as_str()
                && items(&pod["containers"]).len() + items(&pod["initContainers"]).len() > 1
        })
}

/// The rest need a real machine or a provider, so a recording of them would show only our own
/// stand-ins.
fn is_playable(action: &Action) -> bool {
    match action {
        Action::OnNodes(_, action) => is_playable_on_nodes(action),
        Action::Scale { .. }
        | Action::Load { .. }
        | Action::Rollout { .. }
        | Action::Tolerate { .. }
        | Action::ForceDelete { .. }
        | Action::StopControllerManager
        | Action::StartControllerManager => true,
        Action::Untolerate { .. }
        | Action::Resize { .. }
        | Action::Rebalance { .. }
        | Action::AssignHost { .. }
        | Action::LabelHost { .. }
        | Action::AttachHost { .. }
        | Action::ReloadHost { .. }
        | Action::Stock(..) => false,
    }
}

fn is_playable_on_nodes(action: &NodeAction) -> bool {
    match action {
        NodeAction::Drain(drain) => drain.rolling.is_none(),
        NodeAction::Fault(Fault::Disconnect | Fault::NotReady | Fault::Pressure(_))
        | NodeAction::Recover
        | NodeAction::Taint(_)
        | NodeAction::Untaint(_)
        | NodeAction::Cordon
        | NodeAction::Uncordon
        | NodeAction::DeleteNode => true,
        NodeAction::Fault(Fault::Crash)
        | NodeAction::Reclaim(_)
        | NodeAction::Shutdown
        | NodeAction::RemoveWorker
        | NodeAction::ReplaceWorker
        | NodeAction::Upgrade(_)
        | NodeAction::Drift => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn experiment(more: &str) -> Result<Experiment> {
        let pool = "nodePools: [{name: w, perZone: 2, allocatable: {cpu: 4, memory: 8Gi}}]";
        Experiment::from_text(format!("duration: 1m\n{pool}\n{more}"), "test.yaml")
    }

    fn refusal(more: &str) -> String {
        experiment(more).err().unwrap().to_string()
    }

    #[test]
    fn what_needs_a_real_machine_is_refused_by_name() {
        assert_eq!(
            refusal("workloads: [{name: db, volume: zonal}]"),
            "test.yaml: the lab cannot play `workloads.0.volume`"
        );
        assert!(refusal("timeline: [{at: 1s, action: crash}]").ends_with("`timeline.0` (crash)"));
        assert!(
            refusal("timeline: [{at: 1s, action: cordon, count: 1}]")
                .contains("`timeline.0.count`")
        );
    }

    #[test]
    fn load_that_only_the_simulator_can_work_out_is_refused() {
        assert!(
            refusal("workloads: [{name: web, load: {cpu: 1, growth: 40%}}]")
                .ends_with("`workloads.0.load.growth`")
        );
        assert!(
            refusal("workloads: [{name: web, autoscale: {max: 3}}]")
                .ends_with("`workloads.0.autoscale` without `replicas`")
        );
    }

    #[test]
    fn the_replay_gives_each_load_as_an_edit() {
        let more = "workloads: [{name: web, load: {cpu: 1.5, capacity: 500m}}, {name: idle}]";
        let replay = experiment(more).unwrap().replay("v1.34.3").unwrap();
        let load = json!({"cpu": "1500m", "capacity": "500m"});
        assert_eq!(
            Source::from_text(&replay, "").unwrap().as_written()["edits"],
            json!({"workloads": {"Deployment/default/web": {"load": load}}})
        );
    }

    #[test]
    fn every_random_scenario_can_be_played() {
        for seed in (0..400).chain(1001..1100) {
            assert!(
                !Experiment::from_text(evictsim_checks::random_scenario(seed), "")
                    .unwrap()
                    .objects()
                    .is_empty()
            );
        }
    }

    #[test]
    fn the_replay_keeps_the_timeline_and_takes_the_version_that_ran() {
        let more = "controlPlane: {flags: {node-eviction-rate: 0.5}}\ntimeline: [{at: 1s, action: \
             cordon}]";
        let replay = experiment(more).unwrap().replay("v1.30.2").unwrap();
        let expected = json!({
            "duration": "1m",
            "controlPlane": {"flags": {"node-eviction-rate": 0.5}, "kubernetesVersion": "1.30"},
            "timeline": [{"at": "1s", "action": "cordon"}],
            "kubelet": {"podStartup": "10s", "podShutdown": "2s"},
            "import": ["cluster.yaml"],
        });
        assert_eq!(
            Source::from_text(&replay, "").unwrap().as_written(),
            expected
        );
    }
}
