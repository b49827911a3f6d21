//! A workload's `load`, and what has to be said once all loads and autoscalers are known.

use std::sync::Arc;

use evictsim_model::{
    Action, CpuTarget, Load, LoadCurve, MOST_DEMAND, PodTemplate, Scenario, Span, Workload, spelled,
};
use rustc_hash::FxHashSet;

use crate::draft::Draft;
use crate::dump::{Changes, PodChange, Touched, change_existing_pods};
use crate::kube::autoscalers::millicores;
use crate::kube::{Caveat, assumed, unmodelled};
use crate::profile::{Layout, Profile};
use crate::reader::Reader;
use crate::shape::Shape::{Choice, Fields, List, Text};
use crate::shape::{Field, optional};
use crate::source::Source;
use crate::syntax::Node;

const DAY: Span = Span::secs(86_400);
const MOST_FACTOR: f64 = 1e6;
const KEYS_OF_A_PROFILE: [&str; 3] = ["repeat", "column", "dateFormat"];

const NO_BOUND: Caveat = assumed(
    "a pod with no CPU limit and no `load.capacity` serves any demand, so these are never overloaded",
);
const DIVIDED_LIMIT: Caveat = unmodelled(
    "a pod is taken to serve up to the sum of its containers' CPU limits, though one of them may \
     give out long before: give its workload a `load.capacity`",
);
const ONLY_CAPACITY: Caveat = unmodelled(
    "a `load` has no demand, so nothing is measured: give it `cpu`, or add `podmetrics` to the dump",
);
const NO_DEMAND: Caveat = unmodelled(
    "an autoscaler has no demand to go by, so it holds its count: give its workload a `load`, or add \
     `hpa` or `podmetrics` to the dump",
);
const NO_METRIC: Caveat = unmodelled(
    "of an autoscaler's metrics only CPU is modelled, so one with no other holds its count; \
     its demand is known only from `podmetrics` or a `load`",
);
const ONLY_GROWS: Caveat = unmodelled(
    "of an autoscaler's metrics only CPU is modelled, so one with others too grows and never shrinks",
);
const NO_REQUEST: Caveat = unmodelled(
    "a container has no CPU request, so its autoscaler can work out no utilisation, and holds its \
     count as a real one would",
);
const NO_TOLERANCE: Caveat =
    unmodelled("before 1.35 Kubernetes ignores the `tolerance` in a `behavior`, and so do we");

spelled! {
    enum Repeat {
        Daily = "daily",
        Weekly = "weekly",
    }
}

pub const LOAD: Field = optional(
    "load",
    Fields(&[&[
        optional(
            "cpu",
            Text,
            "The demand on all its pods together. With a profile, its peak.",
        ),
        optional(
            "capacity",
            Text,
            "The most CPU that one pod can serve. Default: its limit.",
        ),
        optional("profile", Text, "A CSV file of demand over time."),
        optional(
            "column",
            List(&Text),
            "The profile's columns of demand, which are added up.",
        ),
        optional(
            "dateFormat",
            Text,
            "Of the profile's dates, such as \"%d/%m/%Y %H:%M\".",
        ),
        optional(
            "repeat",
            Choice(Repeat::NAMES),
            "Plays the profile again and again.",
        ),
        optional("growth", Text, "In a year, such as 40%."),
    ]]),
    "What it is asked for, and what one pod can serve.",
);

/// What one `load` says.
#[derive(Default)]
pub struct Given {
    load: Option<Load>,
    growth: Option<f64>,
}

impl Given {
    pub fn read(node: &Node, source: &Source, draft: &Draft) -> Given {
        let reader = draft.reader;
        let node = reader.section(node);
        if node.is_null() {
            return Given::default();
        }
        let cpu = demand(&node["cpu"], reader);
        let capacity = millicores(&node["capacity"], reader);
        if capacity == Some(0) {
            reader.error(
                &node["capacity"],
                "a pod with no capacity serves nothing",
                "raise it",
            );
        }
        let demand = if node["profile"].is_given() {
            profiled(node, cpu, source, draft)
        } else {
            for key in KEYS_OF_A_PROFILE
                .into_iter()
                .filter(|key| node[*key].is_given())
            {
                let message = format!("`{key}` is for a profile, and this load has none");
                reader.error(&node[key], message, "remove it, or give a `profile`");
            }
            cpu.map(LoadCurve::constant)
        };
        Given {
            load: Some(Load { demand, capacity }),
            growth: growth(&node["growth"], reader),
        }
    }

    /// What it leaves out stays as the workload has it.
    pub fn apply(&self, workload: &mut Workload) {
        let Some(given) = &self.load else { return };
        let load = Arc::make_mut(workload.load.get_or_insert_default());
        load.capacity = given.capacity.or(load.capacity);
        load.demand = given.demand.clone().or(load.demand.take());
        if let Some(growth) = self.growth {
            load.demand = load.demand.take().map(|curve| curve.growing(growth));
        }
    }
}

pub fn demand(node: &Node, reader: &Reader) -> Option<i64> {
    millicores(node, reader).map(|cpu| cpu.min(MOST_DEMAND))
}

/// The factor of one year.
fn growth(node: &Node, reader: &Reader) -> Option<f64> {
    reader.parsed(node, "a growth", |text| {
        let percent = text
            .strip_suffix('%')
            .and_then(|own| own.trim().parse().ok());
        let factor = percent.map(|percent: f64| 1.0 + percent / 100.0);
        (factor.filter(|factor| *factor > 0.0 && *factor <= MOST_FACTOR))
            .ok_or("write the percentage of one year, such as 40% or -10%".into())
    })
}

fn profiled(node: &Node, peak: Option<i64>, source: &Source, draft: &Draft) -> Option<LoadCurve> {
    let reader = draft.reader;
    let file = &node["profile"];
    let titles = reader.list(&node["column"]).iter();
    let layout = Layout {
        columns: titles.filter_map(|title| reader.prose(title)).collect(),
        date_format: reader.prose(&node["dateFormat"]),
    };
    let profile = source.profile(&reader.prose(file)?, layout, reader.location(file.at));
    let profile = profile
        .map_err(|problems| reader.add_problems(problems))
        .ok()?;
    reader.add_all(profile.notes.iter().cloned());
    let period = match reader.choice(&node["repeat"], "a way to repeat") {
        Some(Repeat::Daily) => Some(period_of(&profile, DAY, file, reader)),
        Some(Repeat::Weekly) => Some(period_of(&profile, DAY * 7, file, reader)),
        None => None,
    };
    let (covered, duration) = (profile.length(), draft.scenario.duration);
    if period.is_none() && covered < duration && !source.is_implied {
        let message = format!(
            "the profile covers {covered} of the run's {duration}, and its last value holds for the rest"
        );
        reader.warn(
            file,
            message,
            "give the load a `repeat`, or shorten `duration`",
        );
    }
    let scale = match (peak, profile.peak()) {
        (Some(peak), highest) if highest > 0.0 => peak as f64 / highest,
        _ => 1000.0,
    };
    if peak.is_none() {
        let highest = profile.peak();
        reader.assume(format!(
            "the values of {} are cores, and their peak is {highest}",
            profile.file
        ));
    }
    Some(LoadCurve::new(profile.points.clone(), period).times(scale))
}

/// As many whole days or weeks as the profile has.
fn period_of(profile: &Profile, unit: Span, file: &Node, reader: &Reader) -> Span {
    let covered = profile.length();
    let period = unit * (covered.as_micros() / unit.as_micros()).max(1);
    let last = profile.points.last().map_or(Span::ZERO, |(at, _)| *at);
    let message = if covered < period {
        format!(
            "the profile covers {covered} of the {period} that repeat, and its last value holds for the rest"
        )
    } else if last > period {
        format!(
            "the first {period} of the profile repeat, and the rest of its {covered} is not used"
        )
    } else {
        return period;
    };
    reader.warn(file, message, "export whole days or weeks");
    period
}

/// Comes after the timeline, whose steps may be all the load that a workload has.
pub fn finish(factor: &Node, draft: &mut Draft) {
    let mut stepped = FxHashSet::default();
    for step in &draft.scenario.timeline {
        if let Action::Load { workload, .. } = step.action {
            stepped.insert(workload);
        }
    }
    for (index, origin) in draft.origins.iter().enumerate() {
        let scenario = &mut draft.scenario;
        let workload = &mut scenario.workloads[index];
        let templates = &scenario.templates[origin.templates.clone()];
        let of_load = complete(workload, stepped.contains(&index), templates);
        let workload = &scenario.workloads[index];
        for caveat in of_load.into_iter().chain(of_autoscaler(workload, scenario)) {
            (draft.caveats).add(caveat, || workload.id.to_string(), &origin.location);
        }
    }
    if let Some(number) = draft.reader.number(factor, 0.0..=MOST_FACTOR)
        && !multiply(number, draft)
    {
        let help = "give workloads a `load`, or add `hpa` or `podmetrics` to the dump";
        (draft.reader).error(factor, "no workload has a load to multiply", help);
    }
    settle_autoscalers(draft);
}

/// Leaves a workload a load only if that has a demand, and gives it its pods' limit as a capacity.
fn complete(workload: &mut Workload, is_stepped: bool, own: &[PodTemplate]) -> Option<Caveat> {
    if is_stepped {
        workload.load.get_or_insert_default();
    } else if workload.load.as_ref()?.demand.is_none() {
        workload.load = None;
        return Some(ONLY_CAPACITY);
    }
    let load = (workload.load.as_mut()).filter(|load| load.capacity.is_none())?;
    // In a rollout, the revision that serves may be the one with the lower limit.
    let bounds = own.iter().map(|template| template.spec.cpu);
    let bounded = bounds.filter(|cpu| cpu.limit > Some(0));
    let Some(lowest) = bounded.min_by_key(|cpu| cpu.limit) else {
        return Some(NO_BOUND);
    };
    Arc::make_mut(load).capacity = lowest.limit;
    lowest.is_divided.then_some(DIVIDED_LIMIT)
}

/// Tells whether there was any load.
fn multiply(factor: f64, draft: &mut Draft) -> bool {
    for step in &mut draft.scenario.timeline {
        if let Action::Load { cpu, .. } = &mut step.action {
            *cpu = ((*cpu as f64 * factor).round() as i64).min(MOST_DEMAND);
        }
    }
    let mut has_load = false;
    for (index, workload) in draft.scenario.workloads.iter_mut().enumerate() {
        if let Some(load) = &mut workload.load {
            let load = Arc::make_mut(load);
            load.demand = load.demand.take().map(|curve| curve.times(factor));
            draft.retuned.insert(index);
            has_load = true;
        }
    }
    has_load
}

fn settle_autoscalers(draft: &mut Draft) {
    let mut changes = Changes::default();
    for index in 0..draft.scenario.workloads.len() {
        if !draft.retuned.contains(&index) {
            continue;
        }
        let after = draft.scenario.settled_replicas(index);
        let before = std::mem::replace(&mut draft.scenario.workloads[index].replicas, after);
        let location = draft.origins[index].location.clone();
        draft.count_pods(after.saturating_sub(before).into(), &location);
        if after < before {
            let change = PodChange {
                is_scaled: true,
                ..PodChange::default()
            };
            changes.insert(index, change);
        }
    }
    if !changes.is_empty() {
        let mut touched = Touched::nothing_of(&draft.scenario);
        change_existing_pods(&changes, &mut touched, &mut draft.scenario);
    }
}

fn of_autoscaler(workload: &Workload, scenario: &Scenario) -> Vec<Caveat> {
    let mut caveats = Vec::new();
    let Some(spec) = workload
        .autoscaler
        .as_deref()
        .filter(|_| workload.replicas > 0)
    else {
        return caveats;
    };
    let needs_request = |target| matches!(target, &CpuTarget::Utilization { request: None, .. });
    let has_request = scenario.templates[workload.template]
        .spec
        .cpu
        .request
        .is_some();
    if spec.targets.is_empty() {
        caveats.extend(spec.has_other_metrics.then_some(NO_METRIC));
    } else if !has_request && spec.targets.iter().all(needs_request) {
        caveats.push(NO_REQUEST);
    } else if workload.load.is_none() {
        caveats.push(NO_DEMAND);
    } else if spec.has_other_metrics {
        caveats.push(ONLY_GROWS);
    }
    let has_tolerance =
        (spec.behavior.iter()).any(|own| own.up.tolerance.or(own.down.tolerance).is_some());
    if has_tolerance && !scenario.control_plane.version.has_tolerance_in_behavior() {
        caveats.push(NO_TOLERANCE);
    }
    caveats
}
