//! When a simulated event log counts as the same as a real one.
//!
//! Names and order are chance, so events are pooled: a pod's by its workload, a node's by its zone.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use evictsim_study::Event;

use crate::calibration::{Kind, Milestone};

/// How far apart, in seconds, the same event may be in the two logs.
pub(crate) const TOLERANCE: f64 = 1.5;
/// One monitor pass. Which pass notices each of several silent nodes varies between real runs too.
const DETECTION_TOLERANCE: f64 = 5.0;
/// One in this many of a workload's placements may go to another zone.
const PLACEMENTS_PER_STRAY: usize = 6;

/// What the API server shows. The simulator logs more than this.
const OBSERVABLE: [&str; 13] = [
    "node-condition",
    "node-removed",
    "taint-added",
    "taint-removed",
    "pod-created",
    "pod-scheduled",
    "pod-unschedulable",
    "pod-ready",
    "pod-not-ready",
    "pod-evicted",
    "pod-deleted",
    "pod-removed",
    "workload-scaled",
];

/// Events that are interchangeable.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Series {
    event: &'static str,
    workload_or_zone: Option<String>,
    detail: Option<String>,
}

impl Series {
    fn of(event: &Event) -> Option<Series> {
        let name = OBSERVABLE.into_iter().find(|name| *name == event.event)?;
        let detail = match name {
            "pod-evicted" => event.reason.clone(),
            "workload-scaled" => event.replicas.map(|replicas| format!("to {replicas}")),
            _ => event.taint.clone().or_else(|| event.ready.clone()),
        };
        Some(Series {
            event: name,
            workload_or_zone: event.workload.clone().or_else(|| event.zone.clone()),
            detail,
        })
    }

    /// Whether the time of the event at `index` depends on the pass that noticed one silent node of
    /// several.
    fn follows_detection(&self, index: usize) -> bool {
        match (self.event, self.detail.as_deref()) {
            ("pod-not-ready", _) => true,
            ("node-condition", Some("Unknown")) => index > 0,
            ("taint-added", Some(taint)) => index > 0 && taint.ends_with("unreachable:NoSchedule"),
            _ => false,
        }
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.event)?;
        for part in [&self.workload_or_zone, &self.detail].into_iter().flatten() {
            write!(f, " {part}")?;
        }
        Ok(())
    }
}

/// One way in which two logs disagree.
#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    Count {
        series: Series,
        real: usize,
        simulated: usize,
    },
    Moment {
        series: Series,
        real: f64,
        simulated: f64,
    },
    Placement {
        workload: String,
        zone: Option<String>,
        real: usize,
        simulated: usize,
    },
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Difference::Count {
                series,
                real,
                simulated,
            } => write!(f, "{series}: {real} real, {simulated} simulated"),
            Difference::Moment {
                series,
                real,
                simulated,
            } => {
                write!(
                    f,
                    "{series}: at {real:.1}s, but simulated at {simulated:.1}s"
                )
            }
            Difference::Placement {
                workload,
                zone,
                real,
                simulated,
            } => {
                let zone = zone.as_deref().unwrap_or("(none)");
                write!(
                    f,
                    "pods of {workload} bound in zone {zone}: {real} real, {simulated} simulated"
                )
            }
        }
    }
}

/// What is compared of an event log.
#[derive(Clone, Debug, Default)]
pub struct Digest {
    moments: BTreeMap<Series, Vec<f64>>,
    /// By workload and zone.
    placements: BTreeMap<(String, Option<String>), usize>,
    silent_nodes: BTreeSet<String>,
}

impl Digest {
    /// Takes the next event, in time order.
    pub fn add(&mut self, event: &Event) {
        let Some(series) = Series::of(event) else {
            return;
        };
        match (series.event, &event.workload) {
            ("pod-scheduled", Some(workload)) => {
                *self
                    .placements
                    .entry((workload.clone(), event.zone.clone()))
                    .or_default() += 1;
            }
            _ if event.ready.as_deref() == Some("Unknown") => {
                self.silent_nodes.extend(event.node.clone())
            }
            _ => {}
        }
        self.moments.entry(series).or_default().push(event.t);
    }

    /// Each workload's first eviction and last Ready, if it has one.
    pub(crate) fn milestones(&self) -> BTreeMap<Milestone, f64> {
        let mut milestones = BTreeMap::new();
        for (series, moments) in &self.moments {
            let workload = series.workload_or_zone.clone().unwrap_or_default();
            let of = |kind| Milestone { workload, kind };
            if series.event == "pod-ready" {
                milestones.insert(of(Kind::LastReady), moments[moments.len() - 1]);
            } else if series.event == "pod-evicted" {
                // Evictions have a series for each reason.
                let first = milestones.entry(of(Kind::FirstEviction));
                (first.and_modify(|own| *own = moments[0].min(*own))).or_insert(moments[0]);
            }
        }
        milestones
    }

    pub fn events(&self) -> usize {
        self.moments.values().map(Vec::len).sum()
    }

    /// How a simulated log departs from this real one. `slack` is added to the tolerance, in
    /// seconds.
    pub fn differences(&self, simulated: &Digest, slack: f64) -> Vec<Difference> {
        let all_series: BTreeSet<_> = self
            .moments
            .keys()
            .chain(simulated.moments.keys())
            .collect();
        let all_places: BTreeSet<_> = self
            .placements
            .keys()
            .chain(simulated.placements.keys())
            .collect();
        let mut differences = Vec::new();
        for series in all_series {
            differences.extend(self.compare_series(simulated, series, slack));
        }
        for place in all_places {
            differences.extend(self.compare_placements(simulated, place));
        }
        differences
    }

    fn moments_of(&self, series: &Series) -> &[f64] {
        self.moments.get(series).map_or(&[], Vec::as_slice)
    }

    fn tolerance(&self, series: &Series, index: usize) -> f64 {
        if self.silent_nodes.len() > 1 && series.follows_detection(index) {
            TOLERANCE + DETECTION_TOLERANCE
        } else {
            TOLERANCE
        }
    }

    fn compare_series(&self, other: &Digest, series: &Series, slack: f64) -> Option<Difference> {
        let (real, simulated) = (self.moments_of(series), other.moments_of(series));
        if real.len() != simulated.len() {
            return Some(Difference::Count {
                series: series.clone(),
                real: real.len(),
                simulated: simulated.len(),
            });
        }
        let index = (0..real.len()).find(|&index| {
            (real[index] - simulated[index]).abs() > self.tolerance(series, index) + slack
        })?;
        Some(Difference::Moment {
            series: series.clone(),
            real: real[index],
            simulated: simulated[index],
        })
    }

    fn compare_placements(
        &self,
        other: &Digest,
        place: &(String, Option<String>),
    ) -> Option<Difference> {
        let [real, simulated] =
            [self, other].map(|digest| digest.placements.get(place).copied().unwrap_or(0));
        let (workload, zone) = place.clone();
        let bound: usize = self
            .placements
            .iter()
            .filter(|(own, _)| own.0 == workload)
            .map(|(_, pods)| pods)
            .sum();
        (real.abs_diff(simulated) > bound / PLACEMENTS_PER_STRAY).then_some(Difference::Placement {
            workload,
            zone,
            real,
            simulated,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digest(events: impl IntoIterator<Item = Event>) -> Digest {
        let mut digest = Digest::default();
        for event in events {
            digest.add(&event);
        }
        digest
    }

    fn silences(moments: &[f64]) -> Digest {
        digest(moments.iter().enumerate().map(|(index, t)| Event {
            t: *t,
            event: "node-condition".into(),
            node: Some(format!("node-{index}")),
            ready: Some("Unknown".into()),
            ..Event::default()
        }))
    }

    fn bindings(zones: &str) -> Digest {
        digest(zones.chars().map(|zone| Event {
            event: "pod-scheduled".into(),
            workload: Some("web".into()),
            zone: Some(zone.into()),
            ..Event::default()
        }))
    }

    #[test]
    fn a_moment_may_be_off_by_the_tolerance_and_the_slack() {
        let agrees = |simulated, slack| {
            silences(&[50.0])
                .differences(&silences(&[simulated]), slack)
                .is_empty()
        };
        assert_eq!(
            [
                agrees(51.5, 0.0),
                agrees(48.4, 0.0),
                agrees(54.5, 3.0),
                agrees(54.6, 3.0)
            ],
            [true, false, true, false]
        );
    }

    #[test]
    fn only_later_detections_may_be_a_pass_apart() {
        let agrees = |simulated: &[f64]| {
            silences(&[50.0, 55.0])
                .differences(&silences(simulated), 0.0)
                .is_empty()
        };
        assert_eq!(
            [
                agrees(&[50.0, 60.0]),
                agrees(&[55.0, 55.0]),
                agrees(&[50.0, 62.0])
            ],
            [true, false, false]
        );
    }

    #[test]
    fn an_event_too_many_or_too_few_is_a_difference() {
        let found = |real: &[f64], simulated: &[f64]| {
            silences(real).differences(&silences(simulated), 9.0)[0].to_string()
        };
        assert_eq!(
            found(&[], &[1.0]),
            "node-condition Unknown: 0 real, 1 simulated"
        );
        assert_eq!(
            found(&[1.0], &[]),
            "node-condition Unknown: 1 real, 0 simulated"
        );
    }

    #[test]
    fn an_autoscaler_must_choose_the_same_count_at_the_same_moment() {
        let scaling = |t, replicas| {
            digest([Event {
                t,
                event: "workload-scaled".into(),
                workload: Some("web".into()),
                replicas: Some(replicas),
                ..Event::default()
            }])
        };
        let found = |t, replicas| -> Vec<_> {
            let differences = scaling(20.0, 4).differences(&scaling(t, replicas), 0.0);
            differences.iter().map(Difference::to_string).collect()
        };
        assert!(found(21.5, 4).is_empty());
        assert_eq!(
            found(21.6, 4),
            ["workload-scaled web to 4: at 20.0s, but simulated at 21.6s"]
        );
        assert_eq!(
            found(20.0, 5)[0],
            "workload-scaled web to 4: 1 real, 0 simulated"
        );
    }

    #[test]
    fn one_placement_in_six_may_stray() {
        let agrees = |real, simulated| {
            bindings(real)
                .differences(&bindings(simulated), 0.0)
                .is_empty()
        };
        assert_eq!(
            [
                agrees("aaabbb", "aabbbb"),
                agrees("aaabbb", "abbbbb"),
                agrees("aaabb", "aabbb")
            ],
            [true, false, false]
        );
    }
}
