//! What a pod requests and what a node has left: NodeResourcesFit and BalancedAllocation.

use evictsim_model::{Name, Resources, ScoringStrategy};

use crate::kernel::table::{Table, ids};
use crate::state::NodeId;

ids! {
    pub RequestsId,
    /// A resource other than CPU, memory and the pod count.
    pub ResourceId,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Requests {
    pub cpu: i64,
    pub memory: i64,
    /// These two count a default for each container that requests nothing.
    pub scored_cpu: i64,
    pub scored_memory: i64,
    pub other: Box<[(ResourceId, i64)]>,
    /// Whether BalancedAllocation scores such a pod.
    pub is_scored_for_balance: bool,
}

impl Requests {
    pub fn amount_of(&self, resource: ResourceId) -> i64 {
        let found = self.other.iter().find(|(own, _)| *own == resource);
        found.map_or(0, |(_, amount)| *amount)
    }
}

/// A node's CPU, memory and pod count. It fills one cache line, with what a pod changes first.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct Room {
    pub free_cpu: i64,
    pub free_memory: i64,
    pub free_pods: i64,
    scored_cpu: i64,
    scored_memory: i64,
    pub cpu: i64,
    pub memory: i64,
    /// Changes whenever the node's pods do.
    pub version: u32,
}

impl Room {
    pub fn empty(allocatable: &Resources) -> Room {
        Room {
            cpu: allocatable.cpu,
            memory: allocatable.memory,
            free_cpu: allocatable.cpu,
            free_memory: allocatable.memory,
            free_pods: allocatable.pods,
            ..Room::default()
        }
    }

    /// Whether any pod fits and scores the same on both.
    #[inline(always)]
    pub fn is_like(&self, other: &Room) -> bool {
        // With no branch, this is a few vector instructions.
        let differences = (self.free_cpu ^ other.free_cpu)
            | (self.free_memory ^ other.free_memory)
            | (self.free_pods ^ other.free_pods)
            | (self.scored_cpu ^ other.scored_cpu)
            | (self.scored_memory ^ other.scored_memory)
            | (self.cpu ^ other.cpu)
            | (self.memory ^ other.memory);
        differences == 0
    }

    /// Takes a pod in, or with a `change` of -1 lets it go.
    ///
    /// The sums wrap, so that letting go always undoes taking in, however absurd the requests.
    #[inline]
    pub fn adjust(&mut self, pod: &Requests, change: i64) {
        self.free_cpu = self.free_cpu.wrapping_sub(change * pod.cpu);
        self.free_memory = self.free_memory.wrapping_sub(change * pod.memory);
        self.scored_cpu = self.scored_cpu.wrapping_add(change * pod.scored_cpu);
        self.scored_memory = self.scored_memory.wrapping_add(change * pod.scored_memory);
        self.free_pods -= change;
        self.version = self.version.wrapping_add(1);
    }

    /// A resource that is not requested is not checked, even where the node is over its capacity.
    #[inline]
    pub fn fits(&self, pod: &Requests) -> bool {
        // `&` and not `&&`, since branches here would be mispredicted.
        (self.free_pods > 0)
            & (pod.cpu <= self.free_cpu.max(0))
            & (pod.memory <= self.free_memory.max(0))
    }

    /// The two plugins' scores together, with the pod on the node. It is at most 200.
    #[inline(always)]
    pub fn score(&self, pod: &Requests, strategy: ScoringStrategy) -> u8 {
        let cpu = Usage {
            capacity: self.cpu,
            scored: self.scored_cpu.wrapping_add(pod.scored_cpu),
            free: self.free_cpu.wrapping_sub(pod.cpu),
        };
        let memory = Usage {
            capacity: self.memory,
            scored: self.scored_memory.wrapping_add(pod.scored_memory),
            free: self.free_memory.wrapping_sub(pod.memory),
        };
        // A resource of which the node has none is left out.
        let (allocation, deviation) = match (self.cpu > 0, self.memory > 0) {
            (true, true) => (
                (cpu.score(strategy) + memory.score(strategy)) / 2,
                (cpu.share() - memory.share()).abs() / 2.0,
            ),
            (true, false) => (cpu.score(strategy), 0.0),
            (false, true) => (memory.score(strategy), 0.0),
            (false, false) => (0, 0.0),
        };
        let balance = ((1.0 - deviation) * 100.0) as i32;
        (allocation + balance * i32::from(pod.is_scored_for_balance)) as u8
    }
}

#[derive(Clone)]
pub struct OtherResource {
    pub name: Name,
    pub free: Table<NodeId, i64>,
}

/// Takes a pod in, or with a `change` of -1 lets it go.
#[inline(always)]
pub fn charge(
    rooms: &mut Table<NodeId, Room>,
    other: &mut Table<ResourceId, OtherResource>,
    node: NodeId,
    requests: &Requests,
    change: i64,
) {
    rooms[node].adjust(requests, change);
    for (resource, amount) in &requests.other {
        let free = &mut other[*resource].free[node];
        *free = free.wrapping_sub(change * amount);
    }
}

/// One resource of one node.
struct Usage {
    capacity: i64,
    scored: i64,
    free: i64,
}

impl Usage {
    /// Upstream divides integers. Floats give the same quotient below 90 TB, and sooner.
    #[inline]
    fn score(&self, strategy: ScoringStrategy) -> i32 {
        let used = self.scored.min(self.capacity);
        let counted = match strategy {
            ScoringStrategy::LeastAllocated => self.capacity - used,
            ScoringStrategy::MostAllocated => used,
        };
        (counted as f64 * 100.0 / self.capacity as f64) as i32
    }

    #[inline]
    fn share(&self) -> f64 {
        let capacity = self.capacity as f64;
        ((capacity - self.free as f64) / capacity).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::{Requests, Resources, Room, ScoringStrategy};

    fn requests(cpu: i64, mebibytes: i64, is_scored_for_balance: bool) -> Requests {
        Requests {
            cpu,
            memory: mebibytes << 20,
            scored_cpu: cpu,
            scored_memory: mebibytes << 20,
            other: Box::default(),
            is_scored_for_balance,
        }
    }

    #[test]
    fn scores_match_a_case_worked_by_hand() {
        use ScoringStrategy::{LeastAllocated, MostAllocated};
        let size = Resources::of_node(&[("cpu".into(), 4000), ("memory".into(), 8 << 30)]);
        let mut room = Room::empty(&size);
        room.adjust(&requests(1000, 1024, true), 1);
        assert_eq!(room.score(&requests(500, 512, false), LeastAllocated), 71);
        assert_eq!(room.score(&requests(500, 512, false), MostAllocated), 27);
        let with_balance = room.score(&requests(500, 512, true), LeastAllocated);
        assert_eq!(with_balance, 71 + 90);
    }
}
