//! Finds a pod by its name. One that is made during the run is known only by running it.

use evictsim_engine::{Cluster, Event, Observer, PodEvent, Record, Simulation, WorkloadId};
use evictsim_model::words::suggestion;
use evictsim_model::{Note, Scenario};
use rustc_hash::FxHashMap;

use super::MOST_SUGGESTIONS;

pub struct Found {
    /// With its namespace.
    pub name: String,
    pub workload: WorkloadId,
}

#[derive(Default)]
struct Register {
    workloads: FxHashMap<String, WorkloadId>,
}

impl Observer for Register {
    fn start(&mut self, cluster: &Cluster) {
        for (id, pod) in cluster.live_pods() {
            self.workloads.insert(cluster.pod_name(id), pod.workload);
        }
    }

    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        if let Event::Pod(id, PodEvent::Created { .. }) = record.event {
            self.workloads
                .insert(cluster.pod_name(id), cluster.pod(id).workload);
        }
    }
}

/// `wanted` may be without its namespace.
pub fn find(scenario: &Scenario, seed: u64, wanted: &str) -> Result<Found, Note> {
    let mut register = Register::default();
    Simulation::new(scenario, seed).run(&mut register)?;
    let mut known: Vec<_> = register.workloads.keys().map(String::as_str).collect();
    known.sort_unstable();
    let mut matching = known.clone();
    matching.retain(|name| *name == wanted || name.rsplit('/').next() == Some(wanted));
    match matching[..] {
        [name] => Ok(Found {
            name: name.into(),
            workload: register.workloads[name],
        }),
        [] => Err(
            Note::error(format!("there is no pod `{wanted}` in this run"))
                .help(suggestion(wanted, known.into_iter().take(MOST_SUGGESTIONS))),
        ),
        _ => Err(
            Note::error(format!("more than one pod is called `{wanted}`"))
                .help("write it as namespace/name"),
        ),
    }
}
