//! One run: its metrics, its expectations, and an account of what happened.

mod costs;
mod drains;
mod expect;
mod headline;
mod loads;
mod milestones;
mod mishaps;
mod pools;
mod recovery;
mod refusals;
mod result;
mod series;
mod upgrades;

use std::cmp::Reverse;

use evictsim_engine::{
    Blueprint, Cluster, Ending, Event, Observer, Outlook, Record, Simulation, WorkloadId,
};
use evictsim_model::words::listed;
use evictsim_model::{Metric, Note, Over, Scenario, Time};

pub use self::costs::CostLine;
use self::costs::Costs;
use self::drains::Drains;
pub use self::expect::Outcome;
use self::expect::Watches;
pub(crate) use self::expect::{is_about_machines, wanted};
pub use self::loads::{LoadSample, LoadSeries};
pub use self::milestones::Milestone;
use self::milestones::Milestones;
use self::mishaps::Mishaps;
pub use self::pools::{PoolSample, PoolSeries};
pub use self::recovery::{Phase, Wait};
use self::recovery::{Quotes, Trails};
pub use self::result::{RunResult, Verdict, WorkloadResult};
use self::series::Sampler;
pub use self::series::{Lane, MOST_MARKS, Mark, Sample, Series};
use self::upgrades::Upgrades;
use crate::causes::Inquiry;
use crate::finding::Waiting;
use crate::meter::Meter;
use crate::{FORMAT_VERSION, Metrics, Reading};

/// What every run watches. The others read the meter.
#[derive(Default)]
struct Instruments {
    meter: Meter,
    watches: Watches,
    narrative: Option<Narrative>,
    sampler: Option<Sampler>,
}

/// What a run watches if it is to be told to a person.
#[derive(Default)]
struct Narrative {
    trails: Trails,
    milestones: Milestones,
    drains: Drains,
    mishaps: Mishaps,
    upgrades: Upgrades,
    costs: Costs,
}

impl Narrative {
    /// The meter must have seen the record.
    #[inline(always)]
    fn observe(&mut self, record: &Record, meter: &Meter, cluster: &Cluster) {
        // Nearly all events are of pods, and are spared the instruments that want none.
        match &record.event {
            Event::Pod(pod, event) => {
                self.trails
                    .follow_pod(*pod, event, record.at, meter, cluster);
                self.milestones.follow_pod(*pod, event, record.at, cluster);
                self.drains.refusals.follow_pod(*pod, event);
            }
            Event::Containers { .. } => {}
            _ => self.observe_rare(record, cluster),
        }
    }

    #[inline(never)]
    fn observe_rare(&mut self, record: &Record, cluster: &Cluster) {
        self.trails.observe(record, cluster);
        self.milestones.observe(record, cluster);
        self.drains.observe(record, cluster);
        self.mishaps.observe(record, cluster);
        self.upgrades
            .observe(record, &self.drains.refusals, cluster);
        self.costs.observe(record, cluster);
    }
}

impl Observer for Instruments {
    fn overhear(&mut self, record: &Record) {
        self.meter.overhear(record);
    }

    fn start(&mut self, cluster: &Cluster) {
        self.meter.start(cluster);
        if let Some(narrative) = &mut self.narrative {
            narrative.costs.start(cluster);
        }
        if let Some(sampler) = &mut self.sampler {
            sampler.start(&self.meter, cluster);
        }
    }

    #[inline(always)]
    fn observe(&mut self, record: &Record, cluster: &Cluster) {
        self.watches.observe(record, &self.meter, cluster);
        self.meter.observe(record, cluster);
        if let Some(narrative) = &mut self.narrative {
            narrative.observe(record, &self.meter, cluster);
        }
        if let Some(sampler) = &mut self.sampler {
            sampler.observe(record, &self.meter, cluster);
        }
    }

    fn deadline(&mut self, at: Time, cluster: &Cluster) {
        self.watches.deadline(at, &self.meter, cluster.scenario);
        self.meter.deadline(at, cluster);
    }

    /// The sampler takes a sample at each moment that has any event.
    fn wants_details(&self) -> bool {
        self.sampler.is_some()
    }

    fn read_ahead(&self, outlook: &Outlook) {
        self.meter.read_ahead(outlook);
        if let Some(narrative) = &self.narrative {
            narrative.trails.read_ahead(outlook);
        }
    }
}

impl Instruments {
    fn play(
        &mut self,
        simulation: &mut Simulation,
        also: Option<&mut dyn Observer>,
    ) -> Result<Ending, Note> {
        self.watches = Watches::new(simulation.cluster().scenario);
        let is_meter_alone =
            self.watches.is_empty() && self.narrative.is_none() && self.sampler.is_none();
        // Each layer costs a little on every event.
        let ending = match also {
            None if is_meter_alone => simulation.run(&mut self.meter)?,
            None => simulation.run(self)?,
            also => simulation.run(&mut (Some(&mut *self), also))?,
        };
        self.meter.close(ending.at);
        self.meter.count_shortfall(simulation.cluster());
        Ok(ending)
    }
}

/// The figures of a run, without the words.
pub(crate) struct Measurement {
    pub seed: u64,
    pub metrics: Metrics,
    /// Of the workloads that were asked for.
    pub workloads: Vec<Metrics>,
    /// For each expectation.
    pub outcomes: Vec<Outcome>,
}

impl Measurement {
    /// Whether it met every expectation that holds of each run.
    pub fn passed(&self, scenario: &Scenario) -> bool {
        crate::goal::passes(&self.outcomes, scenario)
    }
}

pub(crate) fn measure(
    blueprint: &Blueprint,
    seed: u64,
    workloads: &[usize],
) -> Result<Measurement, Note> {
    let scenario = blueprint.scenario();
    let mut instruments = Instruments::default();
    instruments.play(&mut Simulation::from_blueprint(blueprint, seed), None)?;
    let Instruments { meter, watches, .. } = instruments;
    let accounts = workloads
        .iter()
        .map(|index| &meter.accounts[WorkloadId::at(*index)]);
    let metrics = meter.metrics();
    Ok(Measurement {
        seed,
        workloads: accounts.map(|account| meter.metrics_of(account)).collect(),
        outcomes: watches.outcomes(&meter, &metrics, scenario),
        metrics,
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
    let at_zero = simulation.cluster();
    let nodes = at_zero.registered_nodes().count();
    let pods = at_zero
        .workloads()
        .rows()
        .iter()
        .map(|state| state.pods.len())
        .sum();
    let mut warnings = crate::warnings_of(scenario);
    warnings.extend(already_short(at_zero));
    warnings.extend(means_of_one_run(scenario));

    let mut instruments = Instruments {
        narrative: Some(Narrative::default()),
        sampler,
        ..Instruments::default()
    };
    let ending = instruments.play(&mut simulation, also)?;
    let Instruments {
        meter,
        watches,
        narrative,
        sampler,
    } = instruments;
    let mut narrative = narrative.unwrap_or_default();
    narrative.trails.drop_unfinished();

    if !ending.settled {
        warnings.push(format!(
            "the cluster had not settled when the run was cut off, so the figures for the end are as \
             of its last change, at {}",
            ending.at
        ));
    }
    warnings.extend(narrative.drains.warnings(simulation.cluster()));
    warnings.extend(narrative.mishaps.warning());
    let metrics = meter.metrics();
    let unfinished = narrative.drains.unfinished(simulation.cluster());
    let sentences = [narrative.upgrades.sentences(), unfinished].concat();
    let finding = headline::of(&meter, &metrics, sentences, simulation.cluster());
    let described = describe_workloads(&meter, &mut simulation);
    // The words for a large cluster's waits take the room that the simulation leaves.
    let cluster = &simulation.into_cluster();
    let workloads = with_waits(described, &meter, &narrative.trails, cluster);
    let result = RunResult {
        version: FORMAT_VERSION,
        scenario: scenario.name.clone(),
        description: scenario.description.clone(),
        seed,
        duration_seconds: scenario.duration.seconds(),
        kubernetes_version: scenario.control_plane.version.to_string(),
        nodes,
        pods,
        finding,
        expectations: watches.verdicts(&meter, &metrics, &workloads, scenario),
        milestones: narrative.milestones.finish(scenario),
        metrics,
        costs: narrative.costs.finish(scenario),
        workloads,
        warnings,
        assumptions: crate::assumptions_of(scenario),
    };
    let series = sampler.map(|sampler| sampler.finish(ending.at, &meter, cluster));
    Ok((result, series.unwrap_or_default()))
}

fn means_of_one_run(scenario: &Scenario) -> Option<String> {
    let has_means = scenario
        .expectations
        .iter()
        .any(|own| own.over == Over::Mean);
    has_means.then(|| {
        "an expectation holds of a mean, and is judged here on one run alone; `test --seeds` \
         judges it on many"
            .into()
    })
}

fn already_short(at_zero: &Cluster) -> Option<String> {
    let short: Vec<_> = at_zero
        .workloads()
        .iter()
        .filter(|(_, state)| state.ready < state.desired)
        .map(|(id, _)| &at_zero.workload_spec(id).id)
        .collect();
    (!short.is_empty()).then(|| format!("already short of pods at time zero: {}", listed(short, 3)))
}

/// How badly a workload fared. The fields count in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Harm {
    is_service_that_fell_short: bool,
    never_recovered: bool,
    darkness: Reading,
    is_overloaded_or_rolling: bool,
    recovery: Reading,
    evictions: Reading,
}

impl Harm {
    fn of(workload: &WorkloadResult) -> Harm {
        Harm {
            is_service_that_fell_short: workload.service && workload.fell_short(),
            never_recovered: workload.never_recovered(),
            darkness: workload.metrics.darkness(),
            is_overloaded_or_rolling: [Metric::OverloadSeconds, Metric::OpenRollouts]
                .iter()
                .any(|metric| workload.metrics.get(*metric).is_positive()),
            recovery: workload.metrics.get(Metric::RecoverySeconds),
            evictions: workload.metrics.get(Metric::Evictions),
        }
    }
}

/// Worst first, and with no waits yet.
fn describe_workloads(
    meter: &Meter,
    simulation: &mut Simulation,
) -> Vec<(WorkloadId, WorkloadResult)> {
    let cluster = simulation.cluster();
    let mut described = Vec::with_capacity(meter.accounts.len());
    for (id, account) in meter.accounts.iter() {
        let spec = cluster.workload_spec(id);
        let result = WorkloadResult {
            workload: spec.id.to_string(),
            service: spec.is_service(),
            desired: account.desired,
            serving: account.pods.serving(),
            metrics: meter.metrics_of(account),
            peak: account.peak(),
            gang: account.gang.as_ref().map(|gang| gang.time()),
            waits: Vec::new(),
            causes: Vec::new(),
        };
        described.push((id, result));
    }
    described.sort_by_cached_key(|(_, result)| Reverse(Harm::of(result)));
    let mut inquiry = Inquiry::new(Waiting::LengthenDuration);
    for (id, result) in &mut described {
        result.causes = inquiry.advice_on(*id, &meter.accounts[*id], simulation);
    }
    described
}

fn with_waits(
    described: Vec<(WorkloadId, WorkloadResult)>,
    meter: &Meter,
    trails: &Trails,
    cluster: &Cluster,
) -> Vec<WorkloadResult> {
    let quotes = Quotes::of(cluster.scenario);
    let results = described.into_iter().map(|(id, result)| WorkloadResult {
        waits: trails.waits(id, &meter.accounts[id], &quotes, cluster),
        ..result
    });
    results.collect()
}
