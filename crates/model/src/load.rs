//! What a workload is asked for, and the autoscaler that answers it. CPU is in millicores.

use std::sync::Arc;

use crate::{Amount, Span, Time, spelled};

const DAY: Span = Span::secs(86_400);
const YEAR: Span = Span::secs(365 * 86_400);
/// Growth stops here, which is far beyond any cluster and leaves room to sum.
pub const MOST_DEMAND: i64 = 1_000_000_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Load {
    /// `None` until a step of the timeline gives one.
    pub demand: Option<LoadCurve>,
    /// The most that one pod can serve. `None` is no bound.
    pub capacity: Option<i64>,
}

impl Load {
    /// How much of `demand` so many pods serve.
    pub fn served(&self, demand: i64, pods: u32) -> i64 {
        match self.capacity {
            _ if pods == 0 => 0,
            Some(capacity) => demand.min(capacity.saturating_mul(pods.into())),
            None => demand,
        }
    }
}

/// Demand over time. Each value holds until the next.
#[derive(Clone, Debug, PartialEq)]
pub struct LoadCurve {
    /// In order, and the first at zero.
    points: Arc<[(Span, f64)]>,
    /// What a point's value is multiplied by.
    scale: f64,
    period: Option<Span>,
    /// The factor of one year.
    growth: f64,
}

impl LoadCurve {
    pub fn constant(cpu: i64) -> LoadCurve {
        LoadCurve::new([(Span::ZERO, cpu as f64)].into(), None)
    }

    /// Points from `period` on are never reached.
    pub fn new(points: Arc<[(Span, f64)]>, period: Option<Span>) -> LoadCurve {
        LoadCurve {
            points,
            scale: 1.0,
            period,
            growth: 1.0,
        }
    }

    pub fn times(mut self, factor: f64) -> LoadCurve {
        self.scale *= factor;
        self
    }

    /// By this factor in a year. What is otherwise constant grows once a day.
    pub fn growing(mut self, factor: f64) -> LoadCurve {
        self.growth = factor;
        if self.points.len() == 1 {
            self.period = Some(DAY);
        }
        self
    }

    pub fn is_constant(&self) -> bool {
        self.points.len() == 1 && self.growth == 1.0
    }

    /// The start of the round that holds this moment, and the position of the point in force.
    fn place_of(&self, moment: Time) -> (Span, usize) {
        let since = moment.since_zero().max(Span::ZERO);
        let within = match self.period {
            Some(period) => Span::micros(since.as_micros() % period.as_micros()),
            None => since,
        };
        let later = self.points.partition_point(|(at, _)| *at <= within);
        (since - within, later - 1)
    }

    pub fn at(&self, moment: Time) -> i64 {
        let (round, point) = self.place_of(moment);
        let (offset, value) = self.points[point];
        let years = (round + offset).seconds() / YEAR.seconds();
        let cpu = value * self.scale * libm::pow(self.growth, years);
        (cpu.round() as i64).min(MOST_DEMAND)
    }

    /// When the next point comes into force.
    pub fn next_point(&self, moment: Time) -> Option<Time> {
        if self.is_constant() {
            return None;
        }
        let (round, point) = self.place_of(moment);
        let next = self.points.get(point + 1).map(|(at, _)| *at);
        let offset = next.into_iter().chain(self.period).min()?;
        Some(Time::ZERO + round + offset)
    }

    /// The highest value from time zero until `end`, or in the first round if that is longer.
    pub fn peak(&self, end: Time) -> i64 {
        let last = self.points.last().map_or(Span::ZERO, |(at, _)| *at);
        let round = self.period.unwrap_or(last);
        let end = end.max(Time::ZERO + round);
        // Growth is steady, so the peak is in the first round or in the last.
        let starts = [Time::ZERO, end - round];
        let moments = starts.into_iter().flat_map(|start| {
            let points = std::iter::successors(Some(start), |at| self.next_point(*at));
            points.take_while(move |at| *at <= start + round)
        });
        moments.map(|at| self.at(at)).max().unwrap_or(0)
    }
}

/// A HorizontalPodAutoscaler.
#[derive(Clone, Debug, PartialEq)]
pub struct PodAutoscaler {
    pub min: u32,
    pub max: u32,
    pub targets: Vec<CpuTarget>,
    /// It has a metric with no load behind it, which always fails.
    pub has_other_metrics: bool,
    /// `None` follows other rules than one with every field left out.
    pub behavior: Option<Behavior>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CpuTarget {
    /// A percentage of the pods' requests; or of one container's, where that is given.
    Utilization {
        percent: u32,
        request: Option<i64>,
    },
    AverageValue(i64),
}

impl PodAutoscaler {
    /// Where it comes to rest from `replicas`, at a steady demand on pods with this request.
    pub fn settled(&self, replicas: u32, demand: i64, request: Option<i64>, tolerance: f64) -> u32 {
        let replicas = replicas.clamp(self.min, self.max);
        let Some(need) = self.need(demand, request) else {
            return replicas;
        };
        let rules = self.behavior.as_ref();
        let may_grow = rules.is_none_or(|own| own.up.select != SelectPolicy::Disabled);
        let may_shrink = rules.is_none_or(|own| own.down.select != SelectPolicy::Disabled)
            && !self.has_other_metrics;
        let ratio = need / f64::from(replicas);
        if may_grow && ratio > 1.0 + tolerance || may_shrink && ratio < 1.0 - tolerance {
            (need.ceil() as u32).clamp(self.min, self.max)
        } else {
            replicas
        }
    }

    /// The pods that would be just at its target, if it can work one out.
    fn need(&self, demand: i64, pod_request: Option<i64>) -> Option<f64> {
        let needs = self.targets.iter().filter_map(|target| {
            let each = match *target {
                CpuTarget::Utilization { percent, request } => {
                    request.or(pod_request)? as f64 * f64::from(percent) / 100.0
                }
                CpuTarget::AverageValue(each) => each as f64,
            };
            (each > 0.0).then(|| demand as f64 / each)
        });
        needs.reduce(f64::max)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Behavior {
    pub up: ScalingRules,
    pub down: ScalingRules,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScalingRules {
    /// `None` for the default: no window upward, and the controller's flag downward.
    pub window: Option<Span>,
    pub policies: Vec<ScalingPolicy>,
    pub select: SelectPolicy,
    pub tolerance: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScalingPolicy {
    pub step: Amount,
    pub period: Span,
}

spelled! {
    pub enum SelectPolicy {
        Max = "Max",
        Min = "Min",
        Disabled = "Disabled",
    }
}

/// As in `pkg/apis/autoscaling/v2/defaults.go`.
impl Default for Behavior {
    fn default() -> Behavior {
        let rules = |steps: &[Amount]| ScalingRules {
            window: None,
            policies: Vec::from_iter(steps.iter().map(|&step| ScalingPolicy {
                step,
                period: Span::secs(15),
            })),
            select: SelectPolicy::Max,
            tolerance: None,
        };
        Behavior {
            up: rules(&[Amount::Count(4), Amount::Percent(100)]),
            down: rules(&[Amount::Percent(100)]),
        }
    }
}

/// The controller manager's `horizontal-pod-autoscaler-` flags.
#[derive(Clone, Copy, Debug)]
pub struct AutoscalerFlags {
    pub period: Span,
    pub tolerance: f64,
    pub downscale_window: Span,
    pub cpu_initialization: Span,
    pub initial_readiness_delay: Span,
}

/// As in `pkg/controller/podautoscaler/config/v1alpha1/defaults.go`.
impl Default for AutoscalerFlags {
    fn default() -> AutoscalerFlags {
        AutoscalerFlags {
            period: Span::secs(15),
            tolerance: 0.1,
            downscale_window: Span::secs(300),
            cpu_initialization: Span::secs(300),
            initial_readiness_delay: Span::secs(30),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(seconds: i64) -> Time {
        Time::ZERO + Span::secs(seconds)
    }

    fn two_steps(period: Option<Span>, growth: f64) -> LoadCurve {
        let points = [(Span::ZERO, 100.0), (Span::secs(60), 400.0)];
        LoadCurve::new(points.into(), period).growing(growth)
    }

    #[test]
    fn a_value_holds_until_the_next_and_the_last_for_ever() {
        let curve = two_steps(None, 1.0);
        assert_eq!([59, 60, 999].map(|own| curve.at(at(own))), [100, 400, 400]);
        assert_eq!(curve.next_point(at(0)), Some(at(60)));
        assert_eq!(curve.next_point(at(60)), None);
    }

    #[test]
    fn a_curve_repeats_and_grows() {
        let curve = two_steps(Some(Span::secs(100)), 2.0);
        assert_eq!(curve.next_point(at(170)), Some(at(200)));
        assert_eq!(curve.at(Time::ZERO + YEAR), 200);
        assert_eq!(curve.peak(Time::ZERO), 400);
        assert_eq!(curve.peak(Time::ZERO + YEAR), 800);
    }
}
