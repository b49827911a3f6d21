//! What one scan orders, after `core/scaleup/orchestrator/orchestrator.go`.

use evictsim_model::{ClusterAutoscaler, Hindrance, Span, Time};

use super::census::{self, Census};
use super::estimate::{self, Class, Estimate};
use super::expander;
use super::requests::{Growth, Requests};
use super::snapshot::Snapshot;
use crate::control::watch::Clock;
use crate::kernel::chance::Purpose;
use crate::state::{Api, PodId, Waits};

/// `unschedulablePodTimeBuffer` and `unschedulablePodWithGpuTimeBuffer`, in `static_autoscaler.go`.
const NEW_FOR: Span = Span::secs(2);
const NEW_WITH_GPU_FOR: Span = Span::secs(30);
pub const GPU: &str = "nvidia.com/gpu";

const SECONDS: Purpose = Purpose::named("whole seconds of the clock");

pub struct ScaleUp<'a, 's> {
    pub census: &'a Census,
    pub requests: &'a Requests,
    pub flags: &'s ClusterAutoscaler,
    pub api: &'a Api<'s>,
}

#[derive(Default)]
pub struct Decision {
    pub orders: Vec<Growth>,
    /// The pods are so new that more may be coming, so it neither orders nor deletes.
    pub is_waiting: bool,
}

impl ScaleUp<'_, '_> {
    /// One group wins, and pods that it does not hold wait for the next scan.
    pub fn decide(
        &self,
        mut pods: Vec<PodId>,
        snapshot: &mut Snapshot,
        waits: &mut Waits,
        clock: &mut Clock,
    ) -> Decision {
        pods.retain(|pod| {
            let delay =
                (self.api.spec_of(*pod).hints.scale_up_delay).max(self.flags.up.new_pod_delay);
            clock.has_reached(self.stamp_of(*pod) + delay)
        });
        if pods.is_empty() {
            return Decision::default();
        }
        if self.are_all_new(&pods, clock) {
            return Decision {
                orders: Vec::new(),
                is_waiting: true,
            };
        }
        let classes = estimate::classes(&pods, self.api);
        let room = self.room_in_cluster();
        let groups: Vec<_> = (0..self.flags.groups.len())
            .map(|group| Prospect {
                fits: estimate::fitting(group, &classes, self.census, snapshot),
                hindrance: self.hindrance(group, &room, clock),
            })
            .collect();
        self.note_waits(&classes, &groups, waits);
        let mut options = Vec::new();
        for (group, prospect) in groups.iter().enumerate() {
            if prospect.hindrance.is_none() {
                let limit = self.limit(&self.with_similar(group, &groups), &room);
                let fitting = prospect.among(&classes).collect();
                options.push(estimate::estimate(
                    group,
                    fitting,
                    limit,
                    self.census,
                    snapshot,
                ));
            }
        }
        options.retain(|option| option.nodes > 0);
        let winner = expander::choose(options, clock.now, self.flags, self.api);
        Decision {
            orders: winner.map_or_else(Vec::new, |own| self.deal_out(&own, &groups, &room)),
            is_waiting: false,
        }
    }

    /// A pod's `creationTimestamp`, which is cut to whole seconds.
    fn stamp_of(&self, pod: PodId) -> Time {
        let second = Span::secs(1);
        let origin = self.api.chance.draw(SECONDS).phase(second);
        (self.api.pod(pod).created + Span::INSTANT).next_tick(origin, second) - second
    }

    /// `allPodsAreNew`.
    fn are_all_new(&self, pods: &[PodId], clock: &mut Clock) -> bool {
        let wants_gpu = |pod: &&PodId| self.api.spec_of(**pod).demand.requests.get(GPU) > 0;
        let oldest = pods.iter().map(|pod| self.stamp_of(*pod)).min();
        let with_gpu = pods.iter().filter(wants_gpu).map(|pod| self.stamp_of(*pod));
        [(oldest, NEW_FOR), (with_gpu.min(), NEW_WITH_GPU_FOR)]
            .into_iter()
            .any(|(stamp, new_for)| stamp.is_some_and(|at| !clock.has_reached(at + new_for)))
    }

    fn room_in_cluster(&self) -> Room {
        let up = &self.flags.up;
        let (mut cpu, mut memory, mut nodes) = (*up.total_cpu.end(), *up.total_memory.end(), 0);
        for node in self
            .api
            .nodes()
            .filter(|own| own.registered || own.membership.is_some())
        {
            cpu = cpu.saturating_sub(node.spec.allocatable.cpu);
            memory = memory.saturating_sub(node.spec.allocatable.memory);
            nodes += u32::from(census::is_ready(node) && !node.cordoned);
        }
        nodes += self
            .census
            .groups
            .iter()
            .map(|own| own.upcoming)
            .sum::<u32>();
        Room {
            nodes: up
                .most_nodes
                .map_or(u32::MAX, |most| most.saturating_sub(nodes)),
            cpu,
            memory,
        }
    }

    /// `filterValidScaleUpNodeGroups`. Dead nodes count towards the maximum.
    fn hindrance(&self, group: usize, room: &Room, clock: &mut Clock) -> Option<Hindrance> {
        if let Some(hindrance) =
            unsafe_to_grow(group, self.census, self.requests, self.flags, clock)
        {
            Some(hindrance)
        } else if self.headroom(group) == 0 {
            Some(Hindrance::AtMaximum)
        } else {
            (self.most_for_room(group, room) == 0).then_some(Hindrance::ClusterLimit)
        }
    }

    fn headroom(&self, group: usize) -> u32 {
        (self.flags.groups[group].max).saturating_sub(self.census.groups[group].target)
    }

    /// How many of a group's nodes the limits on the whole cluster leave room for.
    fn most_for_room(&self, group: usize, room: &Room) -> u32 {
        let pool = &self.api.scenario.pools[self.flags.groups[group].pool];
        let size = pool.allocatable.clone().unwrap_or_default();
        let times = |left: i64, each: i64| {
            let times = left.max(0).checked_div(each).unwrap_or(i64::MAX);
            u32::try_from(times).unwrap_or(u32::MAX)
        };
        (room.nodes)
            .min(times(room.cpu, size.cpu))
            .min(times(room.memory, size.memory))
    }

    /// The group, and then those that would share its order.
    fn with_similar(&self, group: usize, groups: &[Prospect]) -> Vec<usize> {
        let candidates = self.flags.groups[group].similar.iter().copied();
        let similar = candidates.filter(|other| {
            let mut fits = groups[group].fits.iter().zip(&groups[*other].fits);
            self.flags.up.balances
                && groups[*other].hindrance.is_none()
                && fits.all(|(own, others)| *others || !*own)
        });
        [group].into_iter().chain(similar).collect()
    }

    fn limit(&self, sharing: &[usize], room: &Room) -> u32 {
        let headroom = sharing.iter().map(|group| self.headroom(*group));
        let headroom = headroom.fold(0, u32::saturating_add);
        headroom.min(self.flags.up.most_at_once).min(room.nodes)
    }

    /// `BalanceScaleUpBetweenGroups`: each node goes to the group with the smallest target, and of
    /// those to the one that began smallest.
    fn deal_out(&self, winner: &Estimate, groups: &[Prospect], room: &Room) -> Vec<Growth> {
        let pods = winner.pods;
        let sharing = self.with_similar(winner.group, groups).into_iter();
        let mut orders: Vec<_> = sharing.map(|group| Growth { group, by: 0, pods }).collect();
        for _ in 0..winner.nodes.min(self.most_for_room(winner.group, room)) {
            let open = orders
                .iter_mut()
                .filter(|own| own.by < self.headroom(own.group));
            let size = |own: &&mut Growth| {
                let target = self.census.groups[own.group].target;
                (target + own.by, target)
            };
            if let Some(smallest) = open.min_by_key(size) {
                smallest.by += 1;
            }
        }
        orders.retain(|order| order.by > 0);
        orders
    }

    /// For the pods that no group can be grown for.
    fn note_waits(&self, classes: &[Class], groups: &[Prospect], waits: &mut Waits) {
        for (index, class) in classes.iter().enumerate() {
            let named = groups.iter().zip(&self.flags.groups);
            let suitable = named.filter(|(prospect, _)| prospect.fits[index]);
            if suitable.clone().any(|(own, _)| own.hindrance.is_none()) {
                continue;
            }
            let workload = self.api.pod(class[0]).workload;
            waits.note(workload, Hindrance::NoFit, None);
            for (prospect, group) in suitable {
                let why = prospect.hindrance.unwrap_or(Hindrance::NoFit);
                waits.note(workload, why, Some(&group.name));
            }
        }
    }
}

/// What the limits on the whole cluster leave.
struct Room {
    nodes: u32,
    cpu: i64,
    memory: i64,
}

/// How one group stands in one scan.
struct Prospect {
    /// By class.
    fits: Vec<bool>,
    hindrance: Option<Hindrance>,
}

impl Prospect {
    fn among<'c>(&self, classes: &'c [Class]) -> impl Iterator<Item = &'c Class> {
        let fitting = classes.iter().zip(&self.fits).filter(|(_, fits)| **fits);
        fitting.map(|(class, _)| class)
    }
}

/// `NodeGroupScaleUpSafety`.
fn unsafe_to_grow(
    group: usize,
    census: &Census,
    requests: &Requests,
    flags: &ClusterAutoscaler,
    clock: &mut Clock,
) -> Option<Hindrance> {
    if census.groups[group].is_healthy(requests.size_of(group), &flags.health) {
        (requests.is_backing_off(group, clock)).then_some(Hindrance::BackOff)
    } else {
        Some(Hindrance::GroupUnhealthy)
    }
}

/// `ScaleUpToNodeGroupMinSize`.
pub fn up_to_minimum(
    census: &Census,
    requests: &Requests,
    flags: &ClusterAutoscaler,
    clock: &mut Clock,
) -> Vec<Growth> {
    let mut orders = Vec::new();
    for (group, (own, counted)) in flags.groups.iter().zip(&census.groups).enumerate() {
        let by = own.min.saturating_sub(counted.target);
        if by > 0 && unsafe_to_grow(group, census, requests, flags, clock).is_none() {
            orders.push(Growth { group, by, pods: 0 });
        }
    }
    orders
}
