//! One run: its metrics, its expectations, and an account of what happened.

mod expect;
mod finding;
mod milestones;
mod recovery;
mod series;

use evictsim_engine::{Cluster, Ending, Id, Observer, Record, Simulation, WorkloadId};
use evictsim_model::words::listed;
use evictsim_model::{Metric, Note, Scenario, Time};
use serde::{Deserialize, Serialize};

pub use self::expect::Verdict;
use self::expect::Watches;
pub(crate) use self::expect::wanted;
use self::finding::finding;
pub use self::milestones::Milestone;
use self::milestones::Milestones;
pub(crate) use self::recovery::Trails;
pub use self::recovery::{Phase, Wait};
use self::series::Sampler;
pub use self::series::{Lane, MOST_MARKS, Mark, Sample, Series};
use crate::advice::{Advice, causes};
use crate::meter::Meter;
use crate::{FORMAT_VERSION, Metrics};

/// The scheduler's reasons are worked out for at most so many workloads of a run.
const MOST_DIAGNOSES: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RunResult {
    pub version: u32,
    pub scenario: String,
    pub description: String,
    pub seed: u64,
    pub duration_seconds: f64,
    pub kubernetes_version: String,
    /// At time zero.
    pub nodes: usize,
    /// At time zero.
    pub pods: usize,
    /// The outcome in a sentence or two.
    pub finding: String,
    pub metrics: Metrics,
    /// Worst first.
    pub workloads: Vec<WorkloadResult>,
    pub milestones: Vec<Milestone>,
    pub expectations: Vec<Verdict>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WorkloadResult {
    pub workload: String,
    /// False for the kinds that are left out of the cluster's service metrics.
    pub service: bool,
    /// At the end.
    pub desired: u32,
    /// At the end.
    pub serving: u32,
    pub metrics: Metrics,
    /// Where the time of its longest finished recovery went.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waits: Vec<Wait>,
    /// Why it is short at the end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Advice>,
}

impl RunResult {
    pub fn passed(&self) -> bool {
        self.expectations.iter().all(|verdict| verdict.passed)
    }
}

impl WorkloadResult {
    pub fn is_affected(&self) -> bool {
        self.metrics.get(Metric::RecoverySeconds) != Some(0.0)
            || self.metrics.get(Metric::Evictions) != Some(0.0)
    }

    /// Why it is short, or else where its time went.
    pub(crate) fn account(&self) -> Option<String> {
        let waits = self
            .waits
            .iter()
            .filter(|wait| wait.seconds() >= 1.0)
            .map(|wait| format!("{} {}", crate::show_seconds(wait.seconds()), wait.reason));
        match self.causes.first() {
            Some(cause) => Some(format!("{}: {}", self.workload, cause.why())),
            None => (!self.waits.is_empty()).then(|| {
                format!(
                    "{} waited {}",
                    self.workload,
                    waits.collect::<Vec<_>>().join("; ")
                )
            }),
        }
    }
}

/// What every run watches. The others read the meter, so it goes first.
#[derive(Default)]
struct Instruments {
    meter: Meter,
    watches: Watches,
    story: Option<(Trails, Milestones)>,
    sampler: Option<Sampler>,
}

impl Observer for Instruments {
    fn start(&mut self, cluster: &Cluster) {
        self.meter.start(cluster);
        self.watches = Watches::new(cluster.scenario);
        self.sampler
            .iter_mut()
            .for_each(|sampler| sampler.start(&self.meter, cluster));
    }

    #[inline]
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        self.watches.observe(record, &self.meter, cluster);
        self.meter.observe(record, cluster);
        if let Some((trails, milestones)) = &mut self.story {
            trails.observe(record, &self.meter, cluster);
            milestones.observe(record, cluster);
        }
        if let Some(sampler) = &mut self.sampler {
            sampler.observe(record, &self.meter, cluster);
        }
    }

    fn deadline(&mut self, at: Time, cluster: &Cluster) {
        self.watches.deadline(at, &self.meter, cluster.scenario);
        self.meter.deadline(at, cluster);
    }
}

impl Instruments {
    fn play(
        &mut self,
        simulation: &mut Simulation,
        also: Option<&mut dyn Observer>,
    ) -> Result<Ending, Note> {
        let ending = simulation.run(&mut (Some(&mut *self), also))?;
        self.meter.close(ending.at);
        self.meter.count_shortfall(simulation.cluster());
        Ok(ending)
    }
}

/// The figures of a run, without the words.
pub(crate) struct Measurement {
    pub metrics: Metrics,
    /// Of the workloads that were asked for.
    pub workloads: Vec<Metrics>,
    /// For each expectation, what was got and whether that meets it.
    pub outcomes: Vec<(Option<f64>, bool)>,
}

impl Measurement {
    pub fn passed(&self) -> bool {
        self.outcomes.iter().all(|(_, passed)| *passed)
    }
}

pub(crate) fn measure(
    scenario: &Scenario,
    seed: u64,
    workloads: &[usize],
) -> Result<Measurement, Note> {
    let mut instruments = Instruments::default();
    instruments.play(&mut Simulation::new(scenario, seed), None)?;
    let Instruments { meter, watches, .. } = instruments;
    let workloads = workloads
        .iter()
        .map(|index| meter.accounts[WorkloadId::at(*index)].metrics(meter.span()))
        .collect();
    Ok(Measurement {
        metrics: meter.metrics(),
        workloads,
        outcomes: watches.outcomes(&meter, scenario),
    })
}

/// `also` watches the run too.
pub fn run(
    scenario: &Scenario,
    seed: u64,
    also: Option<&mut dyn Observer>,
) -> Result<RunResult, Note> {
    run_with(None, scenario, seed, also).map(|(result, _)| result)
}

/// As [`run`], with what the charts need.
pub fn run_with_series(
    scenario: &Scenario,
    seed: u64,
    also: Option<&mut dyn Observer>,
) -> Result<(RunResult, Series), Note> {
    run_with(Some(Sampler::default()), scenario, seed, also)
}

fn run_with(
    sampler: Option<Sampler>,
    scenario: &Scenario,
    seed: u64,
    also: Option<&mut dyn Observer>,
) -> Result<(RunResult, Series), Note> {
    let mut simulation = Simulation::new(scenario, seed);
    let cluster = simulation.cluster();
    let (nodes, pods) = (
        cluster.registered_nodes().count(),
        cluster
            .workloads
            .rows()
            .iter()
            .map(|state| state.pods.len())
            .sum(),
    );
    let (mut warnings, assumptions) = crate::notes_of(scenario);
    let short_at_zero: Vec<_> = cluster
        .workloads
        .iter()
        .filter(|(_, state)| state.ready < state.desired)
        .map(|(id, _)| &cluster.workload_spec(id).id)
        .collect();
    if !short_at_zero.is_empty() {
        warnings.push(format!(
            "already short of pods at time zero: {}",
            listed(short_at_zero, 3)
        ));
    }
    let mut instruments = Instruments {
        story: Some(Default::default()),
        sampler,
        ..Instruments::default()
    };
    let ending = instruments.play(&mut simulation, also)?;
    if !ending.settled {
        warnings.push(format!(
            "the cluster was still changing at {}, the cap on settling, so the figures for the end are of that moment",
            ending.at
        ));
    }
    let Instruments {
        meter,
        watches,
        story,
        sampler,
    } = instruments;
    let (trails, milestones) = story.unwrap_or_default();
    warnings.extend(milestones.warnings(simulation.cluster()));
    let (workloads, metrics) = (
        describe_workloads(&meter, &trails, &mut simulation),
        meter.metrics(),
    );
    let result = RunResult {
        version: FORMAT_VERSION,
        scenario: scenario.name.clone(),
        description: scenario.description.clone(),
        seed,
        duration_seconds: scenario.duration.seconds(),
        kubernetes_version: scenario.control_plane.version.to_string(),
        nodes,
        pods,
        finding: finding(&workloads, &metrics),
        expectations: watches.verdicts(&meter, &workloads, scenario),
        milestones: milestones.finish(scenario),
        metrics,
        workloads,
        warnings,
        assumptions,
    };
    Ok((
        result,
        sampler
            .map(|sampler| sampler.finish(ending.at))
            .unwrap_or_default(),
    ))
}

fn describe_workloads(
    meter: &Meter,
    trails: &Trails,
    simulation: &mut Simulation,
) -> Vec<WorkloadResult> {
    let mut measured: Vec<_> = meter
        .accounts
        .iter()
        .map(|(id, account)| (id, account.metrics(meter.span())))
        .collect();
    let rank = |(id, metrics): &(WorkloadId, Metrics)| {
        let is_service = f64::from(u8::from(
            simulation.cluster().workload_spec(*id).is_service(),
        ));
        let [recovery, dark, evictions] = [
            Metric::RecoverySeconds,
            Metric::DowntimeSeconds,
            Metric::Evictions,
        ]
        .map(|metric| metrics.or_infinity(metric));
        // The bits of a float that is not negative sort as it does.
        std::cmp::Reverse(
            [
                is_service * recovery.min(1e-9),
                recovery.max(f64::MAX),
                dark,
                recovery,
                evictions,
            ]
            .map(f64::to_bits),
        )
    };
    measured.sort_by_cached_key(rank);
    let describe = |(place, (id, metrics)): (usize, (WorkloadId, Metrics))| {
        let (account, spec) = (&meter.accounts[id], simulation.cluster().workload_spec(id));
        WorkloadResult {
            workload: spec.id.to_string(),
            service: spec.is_service(),
            desired: account.desired,
            serving: account.now.serving,
            metrics,
            waits: trails.waits(id, account, simulation.cluster()),
            causes: if account.is_short() {
                causes(id, place < MOST_DIAGNOSES, simulation)
            } else {
                Vec::new()
            },
        }
    };
    measured.into_iter().enumerate().map(describe).collect()
}
