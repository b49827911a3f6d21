//! A run's outcome in a few sentences.

use evictsim_engine::Cluster;
use evictsim_model::words::{counted, grouped, listed};
use evictsim_model::{Controller, Metric, Ready, Span, WorkloadName};

use crate::causes::updated_pods;
use crate::meter::{Account, Meter};
use crate::verdict::{Origin, Outcome, Verdict, too_few};
use crate::{Metrics, Reading, show_seconds};

const NAMES_SHOWN: usize = 3;

/// A workload that fell short.
struct Hit<'c> {
    id: &'c WorkloadName,
    verdict: Verdict,
    account: &'c Account,
    meter: &'c Meter,
}

impl Hit<'_> {
    fn get(&self, metric: Metric) -> Reading {
        self.meter.reading_of(self.account, metric)
    }

    fn time_to_recover(&self) -> String {
        self.get(Metric::RecoverySeconds)
            .show(Metric::RecoverySeconds)
    }

    fn never_recovered(&self) -> bool {
        self.get(Metric::RecoverySeconds).is_never()
    }

    fn time_dark(&self) -> String {
        let metrics = self.meter.metrics_of(self.account);
        let later = self.verdict.dark_later.rounded_seconds();
        if later == 0.0 || self.verdict.outcome == Outcome::StaysDark {
            return metrics.show_darkness();
        }
        let all = metrics.darkness().number().unwrap_or(0.0) + later;
        let (all, later) = (show_seconds(all), show_seconds(later));
        format!("{all} ({later} of it past `duration`)")
    }

    fn has_lost_pods(&self) -> bool {
        matches!(self.verdict.origin, Origin::Loss | Origin::Rollout)
    }
}

/// What went wrong comes first. `maintenance` tells of upgrades, and of drains that did not finish.
pub fn of(meter: &Meter, metrics: &Metrics, maintenance: Vec<String>, cluster: &Cluster) -> String {
    let mut sentences = maintenance;
    sentences.extend(control_plane(cluster));
    sentences.extend(jobs(meter, cluster));
    sentences.extend(shortfall(cluster));
    sentences.extend(open_rollouts(meter, cluster));
    sentences.extend(overloaded(meter, cluster));
    sentences.extend(gangs(meter, cluster));
    let hit = services_hit(meter, cluster);
    let (mut grown, harmed): (Vec<_>, Vec<_>) =
        hit.iter().partition(|own| own.verdict.is_planned());
    grown.retain(|own| own.verdict.origin == Origin::ScaleUp);
    if hit.is_empty() {
        sentences.push(unharmed(meter, metrics, cluster));
    } else if harmed.is_empty() {
        sentences.push("No pod of a Deployment, StatefulSet or bare pod was lost.".into());
    } else {
        let services = cluster.scenario.workloads.iter();
        let all = counted(services.filter(|own| own.is_service()).count(), "workload");
        let (never, back): (Vec<_>, Vec<_>) = harmed.iter().partition(|own| own.never_recovered());
        sentences.extend(never_recovered(&never, &all));
        sentences.extend(recovered(&back, &all));
        sentences.push(darkness(&harmed));
    }
    sentences.extend(scaled_up(&grown));
    sentences.extend(rolled_out(meter, cluster));
    sentences.extend(unnoticed(cluster));
    sentences.join(" ")
}

/// Worst first.
fn services_hit<'c>(meter: &'c Meter, cluster: &'c Cluster) -> Vec<Hit<'c>> {
    let mut hit = Vec::new();
    for (id, account) in meter.accounts.iter() {
        let workload = cluster.workload_spec(id);
        if let Some(verdict) = Verdict::on(account).filter(|_| workload.is_service()) {
            hit.push(Hit {
                id: &workload.id,
                verdict,
                account,
                meter,
            });
        }
    }
    hit.sort_by_key(|own| own.verdict.outcome);
    hit
}

fn control_plane(cluster: &Cluster) -> Option<String> {
    let lost = cluster.lost_components();
    (!lost.is_empty()).then(|| {
        let lost = listed(lost, 4);
        format!("The control plane has lost {lost} at the end.")
    })
}

fn jobs(meter: &Meter, cluster: &Cluster) -> Vec<String> {
    let (mut failed, mut short) = (Vec::new(), Vec::new());
    for (id, account) in meter.accounts.iter() {
        let workload = cluster.workload_spec(id);
        if account.has_failed {
            failed.push(&workload.id);
        } else if account.is_short() && matches!(workload.controller, Controller::Job(_)) {
            short.push(&workload.id);
        }
    }
    let fates = [
        (failed, "failed for good"),
        (short, "lacked pods at the end"),
    ];
    let met = fates.into_iter().filter(|(jobs, _)| !jobs.is_empty());
    met.map(|(jobs, fate)| format!("{} {fate}.", listed(jobs, NAMES_SHOWN)))
        .collect()
}

fn open_rollouts(meter: &Meter, cluster: &Cluster) -> Option<String> {
    let open = meter
        .accounts
        .iter()
        .filter(|(_, own)| own.rolling_since.is_some());
    let told: Vec<_> = open
        .map(|(id, account)| {
            let (name, updated) = (&cluster.workload_spec(id).id, updated_pods(id, cluster));
            format!(
                "{name} ({updated} of {} new)",
                counted(account.desired, "pod")
            )
        })
        .collect();
    (!told.is_empty()).then(|| {
        format!(
            "The rollout of {} did not finish.",
            listed(told, NAMES_SHOWN)
        )
    })
}

fn rolled_out(meter: &Meter, cluster: &Cluster) -> Option<String> {
    let accounts = meter.accounts.iter();
    let finished: Vec<_> = accounts
        .filter_map(|(id, own)| Some((own.longest_rollout?, id)))
        .collect();
    let (took, slowest) = finished.iter().max()?;
    let (name, took) = (
        &cluster.workload_spec(*slowest).id,
        show_seconds(took.seconds()),
    );
    Some(match finished.len() {
        1 => format!("{name} was rolled out in {took}."),
        all => format!("{all} workloads were rolled out; the slowest, {name}, took {took}."),
    })
}

fn overloaded(meter: &Meter, cluster: &Cluster) -> Option<String> {
    let accounts = meter.accounts.iter();
    let all: Vec<_> = accounts
        .filter(|(_, own)| own.time_overloaded() > Span::ZERO)
        .collect();
    let (id, worst) = all.iter().min_by_key(|(_, own)| {
        let served = meter.reading_of(own, Metric::ServedShare);
        (!own.is_overloaded(), served)
    })?;
    let metrics = meter.metrics_of(worst);
    let told = format!(
        "{} was overloaded for {}{}, and {} of its demand was served",
        cluster.workload_spec(*id).id,
        metrics.show(Metric::OverloadSeconds),
        if worst.is_overloaded() {
            " and still is"
        } else {
            ""
        },
        metrics.show(Metric::ServedShare)
    );
    Some(match all.len() {
        1 => format!("{told}."),
        count => format!("{count} workloads were overloaded; {told}."),
    })
}

fn gangs(meter: &Meter, cluster: &Cluster) -> Option<String> {
    let accounts = meter.accounts.iter();
    let gangs = accounts.filter_map(|(id, own)| {
        own.gang
            .as_ref()
            .map(|gang| (meter.metrics_of(own), id, gang))
    });
    let (metrics, id, worst) = gangs.min_by_key(|(metrics, ..)| metrics.get(Metric::Goodput))?;
    Some(format!(
        "{} had {}, and spent {} of the time on work that it kept.",
        cluster.workload_spec(id).id,
        counted(worst.time().stops, "stop"),
        metrics.show(Metric::Goodput)
    ))
}

/// Their harm is yet to come.
fn unnoticed(cluster: &Cluster) -> Option<String> {
    let seeming_healthy = (cluster.registered_nodes()).filter(|node| node.ready == Ready::True);
    let lost = seeming_healthy.filter(|node| cluster.is_down(node.id));
    let names: Vec<_> = lost.map(|node| &node.spec.name).collect();
    (!names.is_empty()).then(|| {
        let names = listed(names, NAMES_SHOWN);
        format!("The run ends before the control plane has noticed the loss of {names}.")
    })
}

fn shortfall(cluster: &Cluster) -> Option<String> {
    // What a real autoscaler has ordered in vain, it does not need for its own sake.
    let pools = &cluster.scenario.pools;
    let sized = (0..pools.len()).filter(|pool| pools[*pool].scaler.is_none());
    let places = sized.flat_map(|pool| cluster.zones_of(pool));
    let workers: u64 = places.map(|own| u64::from(cluster.shortfall(own))).sum();
    (workers > 0).then(|| {
        let workers = counted(workers, "worker");
        format!("The pools are {workers} short at the end.")
    })
}

fn unharmed(meter: &Meter, metrics: &Metrics, cluster: &Cluster) -> String {
    let outages = metrics.get(Metric::NodeOutages).number().unwrap_or(0.0);
    let outages = counted(outages as u64, "node outage");
    let workloads = &cluster.scenario.workloads;
    let mut accounts = meter.accounts.rows().iter().zip(workloads);
    let is_overloaded = metrics.get(Metric::OverloadSeconds).is_positive();
    let of_pods = if is_overloaded {
        " of its replicas"
    } else {
        ""
    };
    if workloads.is_empty() {
        format!("There is no workload to judge. The run had {outages}.")
    } else if accounts.any(|(account, workload)| !workload.is_service() && account.was_touched()) {
        "No Deployment, StatefulSet or bare pod fell short; the other kinds are listed.".into()
    } else {
        format!("No workload fell short{of_pods}, with {outages}.")
    }
}

fn never_recovered(never: &[&Hit], all: &str) -> Option<String> {
    let is_for_want_of_new_pods = never.iter().all(|own| !own.has_lost_pods());
    let fate = if is_for_want_of_new_pods {
        "never had all their pods"
    } else {
        "never recovered"
    };
    (!never.is_empty()).then(|| {
        format!(
            "{} of {all} {fate}: {}.",
            grouped(never.len() as u64),
            listed(never.iter().map(|own| own.id), NAMES_SHOWN)
        )
    })
}

fn recovered(back: &[&Hit], all: &str) -> Option<String> {
    let slowest = highest(Metric::RecoverySeconds, back)?;
    let name = slowest.id;
    let time = slowest.time_to_recover();
    let have_lost_pods = back.iter().all(|own| own.has_lost_pods());
    let count = grouped(back.len() as u64);
    Some(match (back.len(), have_lost_pods) {
        (1, true) => format!("{name} was whole again after {time}."),
        (1, false) => format!("{name} began short, and was whole after {time}."),
        (_, true) => {
            format!("{count} of {all} lost pods and recovered; the slowest, {name}, took {time}.")
        }
        (_, false) => {
            format!("{count} of {all} were short for a while; the slowest, {name}, took {time}.")
        }
    })
}

fn scaled_up(grown: &[&Hit]) -> Option<String> {
    let slowest = highest(Metric::RecoverySeconds, grown)?;
    Some(format!(
        "The scale-up of {} had its new pods Ready in {}.",
        listed(grown.iter().map(|own| own.id), NAMES_SHOWN),
        slowest.time_to_recover()
    ))
}

fn darkness(harmed: &[&Hit]) -> String {
    let mut dark = harmed.to_vec();
    dark.retain(|own| own.verdict.outcome <= Outcome::GoesDark);
    let Some(darkest) = highest(Metric::DarkSeconds, &dark) else {
        return "Nothing went dark.".into();
    };
    let name = darkest.id;
    let too_few = too_few(darkest.verdict.needed);
    let time = darkest.time_dark();
    let still_dark = dark
        .iter()
        .filter(|own| own.verdict.outcome == Outcome::StaysDark);
    match (dark.len(), still_dark.count()) {
        (1, 1) => format!("{name} has {too_few} at the end, and was dark for {time}."),
        (1, _) => format!("{name} had {too_few} for {time}."),
        (dark, 0) => format!(
            "{} went dark; {name} had {too_few} for {time}.",
            grouped(dark as u64)
        ),
        (dark, still_dark) => format!(
            "{} went dark, and {} stayed so.",
            counted(dark, "workload"),
            grouped(still_dark as u64)
        ),
    }
}

/// Of equals, the first.
fn highest<'a, 'c>(metric: Metric, among: &[&'a Hit<'c>]) -> Option<&'a Hit<'c>> {
    let from_the_last = among.iter().rev().copied();
    from_the_last.max_by_key(|own| own.get(metric))
}
