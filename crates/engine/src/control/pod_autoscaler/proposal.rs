//! The replicas that the metrics ask for, after `replica_calculator.go`.

use evictsim_model::{ControlPlane, CpuTarget, PodAutoscaler, Time};

use crate::state::{Api, Evidence, Ground, PodId, Sample, WorkloadId};

#[derive(Clone, Copy)]
pub struct Proposal {
    pub replicas: Option<u32>,
    pub ground: Ground,
    pub evidence: Evidence,
    /// A pod is set aside only for being young, so a later pass may differ from this one.
    pub is_passing: bool,
}

/// The pods as `groupPods` sorts them. Those that it ignores are in no group.
#[derive(Default)]
struct Groups {
    measured: Group,
    missing: Group,
    unready: Group,
    lacks_requests: bool,
    has_young: bool,
}

#[derive(Clone, Copy, Default)]
struct Group {
    pods: u32,
    /// For missing pods, what stands for it on the way down.
    usage: i64,
    requests: i64,
}

impl Group {
    fn add(&mut self, other: Group) {
        self.pods += other.pods;
        self.usage = self.usage.saturating_add(other.usage);
        self.requests = self.requests.saturating_add(other.requests);
    }

    fn idle(self) -> Group {
        Group { usage: 0, ..self }
    }

    /// Each division is of whole numbers, as upstream's is.
    fn ratio(self, target: CpuTarget) -> f64 {
        match target {
            CpuTarget::Utilization { percent, .. } => {
                (self.usage.saturating_mul(100) / self.requests) as f64 / f64::from(percent)
            }
            CpuTarget::AverageValue(each) => {
                (self.usage / i64::from(self.pods)) as f64 / each as f64
            }
        }
    }
}

impl Proposal {
    pub fn none(ground: Ground) -> Proposal {
        Proposal {
            replicas: None,
            ground,
            evidence: Evidence::default(),
            is_passing: false,
        }
    }

    /// The largest of the metrics' proposals. If one fails, the rest may not shrink the workload:
    /// `computeReplicasForMetrics`, in `horizontal.go`.
    pub fn of(workload: WorkloadId, spec: &PodAutoscaler, now: Time, api: &Api) -> Proposal {
        let current = api.workload(workload).desired;
        let mut best = Proposal::none(Ground::NoMetric);
        let mut has_failed = spec.has_other_metrics;
        let mut is_passing = false;
        for &target in &spec.targets {
            let groups = Groups::of(workload, target, now, api);
            let own = groups.propose(current, target, spec, &api.scenario.control_plane);
            has_failed |= own.replicas.is_none();
            is_passing |= groups.has_young;
            if own.replicas >= best.replicas {
                best = own;
            }
        }
        if has_failed && best.replicas.is_some_and(|replicas| replicas < current) {
            best.replicas = None;
            best.ground = Ground::OtherMetric;
        }
        Proposal { is_passing, ..best }
    }
}

impl Groups {
    fn of(workload: WorkloadId, target: CpuTarget, now: Time, api: &Api) -> Groups {
        let mut groups = Groups::default();
        for &id in &api.workload(workload).pods {
            let (requests, stand_in) = match target {
                CpuTarget::Utilization { percent, request } => {
                    let request = request.or(api.spec_of(id).cpu.request);
                    groups.lacks_requests |= request.is_none();
                    let request = request.unwrap_or(0);
                    let share = i64::from(percent.max(100));
                    (request, request.saturating_mul(share) / 100)
                }
                CpuTarget::AverageValue(each) => (1, each),
            };
            let one = |usage| Group {
                pods: 1,
                usage,
                requests,
            };
            let pod = api.pod(id);
            match api.sample_of(id) {
                _ if !pod.is_active() => {}
                _ if !pod.started => groups.unready.add(one(0)),
                None => groups.missing.add(one(stand_in)),
                Some(sample) if groups.sets_aside(id, sample, now, api) => {
                    groups.unready.add(one(0));
                }
                Some(sample) => groups.measured.add(one(sample.millicores)),
            }
        }
        groups
    }

    /// A pod's first burst of CPU is not to count. An older pod that turns unready stays measured.
    fn sets_aside(&mut self, id: PodId, sample: Sample, now: Time, api: &Api) -> bool {
        let flags = api.scenario.control_plane.autoscaler;
        let pod = api.pod(id);
        if now < sample.started + flags.cpu_initialization {
            let is_too_soon = !pod.ready || Sample::window_start(now) < pod.changed;
            self.has_young |= is_too_soon;
            is_too_soon
        } else {
            !pod.ready && pod.changed < sample.started + flags.initial_readiness_delay
        }
    }

    /// `GetResourceReplicas`.
    fn propose(
        &self,
        current: u32,
        target: CpuTarget,
        spec: &PodAutoscaler,
        plane: &ControlPlane,
    ) -> Proposal {
        if self.measured.pods == 0 {
            return Proposal::none(Ground::NoSamples);
        }
        if self.lacks_requests || self.measured.requests == 0 {
            return Proposal::none(Ground::NoRequests);
        }
        let ratio = self.measured.ratio(target);
        let mut filled = self.measured;
        if ratio > 1.0 {
            filled.add(self.missing.idle());
            filled.add(self.unready);
        } else if ratio < 1.0 {
            filled.add(self.missing);
        }
        let has_gaps = self.missing.pods > 0 || filled.pods > self.measured.pods;
        let new_ratio = filled.ratio(target);
        let wanted = (new_ratio * f64::from(filled.pods)).ceil() as u32;
        let turns_round = ratio < 1.0 && new_ratio > 1.0
            || ratio > 1.0 && new_ratio < 1.0
            || new_ratio < 1.0 && wanted > current
            || new_ratio > 1.0 && wanted < current;
        let holds = is_tolerated(new_ratio, spec, plane) || has_gaps && turns_round;
        let (replicas, ground) = if !holds {
            (wanted, Ground::Followed)
        } else if is_tolerated(ratio, spec, plane) {
            (current, Ground::Tolerated)
        } else {
            (current, Ground::GapsCancel)
        };
        Proposal {
            replicas: Some(replicas),
            ground,
            evidence: Evidence {
                ratio,
                measured: self.measured.pods,
                unmeasured: self.missing.pods + self.unready.pods,
            },
            is_passing: false,
        }
    }
}

/// `isWithin`.
fn is_tolerated(ratio: f64, spec: &PodAutoscaler, plane: &ControlPlane) -> bool {
    let flag = plane.autoscaler.tolerance;
    if !plane.version.tolerance_has_exact_edges() {
        return (1.0 - ratio).abs() <= flag;
    }
    let behavior = (spec.behavior.as_ref()).filter(|_| plane.version.has_tolerance_in_behavior());
    let up = behavior.and_then(|own| own.up.tolerance).unwrap_or(flag);
    let down = behavior.and_then(|own| own.down.tolerance).unwrap_or(flag);
    (1.0 - down..=1.0 + up).contains(&ratio)
}
