//! What is free on each node, and for each shape of request a cache of where it fits and how well.
//!
//! The cache is kept in blocks of 64 slots and refreshed only where a scan looks. A block holds its scores as eight
//! bit planes, so the best of any subset of its nodes is found in eight steps, 64 nodes at a time.

use evictsim_model::{Name, Resources, ScoringStrategy};
use smallvec::SmallVec;

use super::layout::Layout;
use crate::ids::{Id, NodeId, Table, ids};

ids! {
    pub ShapeId,
}

/// What all the caches together may take.
const CACHE_BYTES: usize = 24 << 20;

/// A pod's requests, with resources other than CPU and memory as positions in a shared list.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub cpu: i64,
    pub memory: i64,
    pub scored_cpu: i64,
    pub scored_memory: i64,
    pub other: SmallVec<[(u32, i64); 1]>,
    pub scores_balance: bool,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Room {
    pub cpu: i64,
    pub memory: i64,
    pub free_cpu: i64,
    pub free_memory: i64,
    scored_cpu: i64,
    scored_memory: i64,
    pub free_pods: i64,
    /// Changes whenever the node's pods do.
    pub version: u32,
}

impl Room {
    /// Takes a pod in, or with a `sign` of -1 lets it go.
    #[inline]
    pub fn admit(&mut self, shape: &Shape, sign: i64) {
        self.free_cpu = self.free_cpu.wrapping_sub(sign * shape.cpu);
        self.free_memory = self.free_memory.wrapping_sub(sign * shape.memory);
        self.scored_cpu = self.scored_cpu.wrapping_add(sign * shape.scored_cpu);
        self.scored_memory = self.scored_memory.wrapping_add(sign * shape.scored_memory);
        self.free_pods -= sign;
        self.version = self.version.wrapping_add(1);
    }

    /// A resource that is not requested is not checked, even where the node is over its capacity.
    #[inline]
    pub fn fits(&self, shape: &Shape) -> bool {
        (self.free_pods > 0)
            & (shape.cpu <= self.free_cpu.max(0))
            & (shape.memory <= self.free_memory.max(0))
    }

    /// NodeResourcesFit plus NodeResourcesBalancedAllocation, with the pod on the node.
    ///
    /// Upstream divides integers for the first. Floats give the same quotient below 90 TB, and sooner.
    #[inline]
    fn score(&self, shape: &Shape, strategy: ScoringStrategy) -> u8 {
        let part = |capacity: i64, scored: i64, free: i64| {
            let used = scored.min(capacity);
            let counted = if strategy == ScoringStrategy::LeastAllocated {
                capacity - used
            } else {
                used
            };
            let capacity = capacity as f64;
            (
                (counted as f64 * 100.0 / capacity) as i32,
                ((capacity - free as f64) / capacity).min(1.0),
            )
        };
        let cpu = part(
            self.cpu,
            self.scored_cpu.wrapping_add(shape.scored_cpu),
            self.free_cpu.wrapping_sub(shape.cpu),
        );
        let memory = part(
            self.memory,
            self.scored_memory.wrapping_add(shape.scored_memory),
            self.free_memory.wrapping_sub(shape.memory),
        );
        let (allocated, deviation) = match (self.cpu > 0, self.memory > 0) {
            (true, true) => ((cpu.0 + memory.0) / 2, (cpu.1 - memory.1).abs() / 2.0),
            (true, false) => (cpu.0, 0.0),
            (false, true) => (memory.0, 0.0),
            (false, false) => (0, 0.0),
        };
        (allocated
            + if shape.scores_balance {
                ((1.0 - deviation) * 100.0) as i32
            } else {
                0
            }) as u8
    }
}

#[derive(Clone, Copy, Default)]
pub struct Block {
    pub fits: u64,
    /// The best of the slots on which it fits, and their score.
    pub top_slots: u64,
    pub top_score: u8,
    /// Bit `n` of every slot's score.
    planes: [u64; 8],
    /// The block's count of changes when it was last refreshed.
    seen: u64,
}

impl Block {
    /// The highest score among some slots, and the slots that have it.
    #[inline]
    pub fn best(&self, mut among: u64) -> (u8, u64) {
        let mut score = 0;
        for plane in self.planes.iter().rev() {
            let higher = among & plane;
            among = if higher != 0 { higher } else { among };
            score = score << 1 | u8::from(higher != 0);
        }
        (score, among)
    }

    #[inline]
    pub fn score(&self, bit: usize) -> u8 {
        self.planes
            .iter()
            .zip(0..)
            .fold(0, |score, (plane, place)| {
                score | ((plane >> bit & 1) as u8) << place
            })
    }

    #[inline]
    fn set(&mut self, bit: usize, score: Option<u8>) {
        let mask = 1 << bit;
        let put = |word: &mut u64, on: u64| *word = *word & !mask | on.wrapping_neg() & mask;
        put(&mut self.fits, score.is_some().into());
        self.top_slots &= !(1 << bit);
        // With no top slots the top is not known, and is found again after the last change.
        if let Some(score) = score.filter(|score| *score >= self.top_score && self.top_slots != 0) {
            (self.top_slots, self.top_score) = (
                if score > self.top_score {
                    1 << bit
                } else {
                    self.top_slots | 1 << bit
                },
                score,
            );
        }
        let score = u64::from(score.unwrap_or(0));
        self.planes
            .iter_mut()
            .zip(0..)
            .for_each(|(plane, place)| put(plane, score >> place & 1));
    }

    fn set_all(&mut self, fits: u64, scores: &[u8; 64]) {
        self.top_slots = 0;
        (self.fits, self.planes) = (fits, [0; 8]);
        for (eight, shift) in scores.as_chunks::<8>().0.iter().zip((0..64).step_by(8)) {
            // The multiplication gathers one bit of each of eight bytes into the top byte.
            let gather = |place: u32| {
                (u64::from_le_bytes(*eight) >> place & 0x0101_0101_0101_0101)
                    .wrapping_mul(0x0102_0408_1020_4080)
                    >> 56
            };
            self.planes
                .iter_mut()
                .zip(0..)
                .for_each(|(plane, place)| *plane |= gather(place) << shift);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Changes {
    count: u64,
    /// The slots of the last sixteen changes, the newest in the lowest byte.
    recent: u128,
}

impl Changes {
    const REMEMBERED: u64 = 16;
}

#[derive(Clone)]
struct Cache {
    shape: ShapeId,
    epoch: u32,
    blocks: Vec<Block>,
}

#[derive(Clone)]
pub struct Capacity {
    pub rooms: Table<NodeId, Room>,
    /// What is free of each other resource, by node.
    pub other: Vec<Table<NodeId, i64>>,
    /// No node has had less CPU, or less memory.
    pub smallest: (i64, i64),
    strategy: ScoringStrategy,
    changes: Vec<Changes>,
    caches: Vec<Cache>,
    cache_of: Table<ShapeId, usize>,
    next_to_reuse: usize,
}

impl Capacity {
    pub fn new(other_resources: usize, strategy: ScoringStrategy) -> Capacity {
        let (rooms, changes, caches, cache_of) = Default::default();
        Capacity {
            rooms,
            other: vec![Table::default(); other_resources],
            smallest: (i64::MAX, i64::MAX),
            strategy,
            changes,
            caches,
            cache_of,
            next_to_reuse: 0,
        }
    }

    pub fn add_node(&mut self, node: NodeId, allocatable: &Resources, other_names: &[Name]) {
        let (room, (cpu, memory)) = (
            self.rooms.entry(node),
            (allocatable.cpu, allocatable.memory),
        );
        self.smallest = (self.smallest.0.min(cpu), self.smallest.1.min(memory));
        let version = room.version.wrapping_add(1);
        *room = Room {
            cpu,
            memory,
            free_cpu: cpu,
            free_memory: memory,
            free_pods: allocatable.pods,
            version,
            ..Room::default()
        };
        self.other
            .iter_mut()
            .zip(other_names)
            .for_each(|(free, name)| *free.entry(node) = allocatable.get(name));
    }

    #[inline]
    pub fn admit(&mut self, node: NodeId, slot: u32, shape: &Shape, sign: i64) {
        self.rooms[node].admit(shape, sign);
        for (resource, amount) in &shape.other {
            let free = &mut self.other[*resource as usize][node];
            *free = free.wrapping_sub(sign * amount);
        }
        if let Some(changes) = self.changes.get_mut(slot as usize / 64) {
            *changes = Changes {
                count: changes.count + 1,
                recent: changes.recent << 8 | u128::from(slot % 64),
            };
        }
    }

    /// The cache to use for a shape. It may be another shape's, emptied.
    #[inline]
    pub fn cache_for(&mut self, shape: ShapeId, layout: &Layout) -> usize {
        let known = self.cache_of.get(shape).copied().unwrap_or(0);
        match self.caches.get(known) {
            Some(cache) if cache.shape == shape && cache.epoch == layout.epoch => known,
            Some(cache) if cache.shape == shape => self.reset(known, shape, layout),
            _ if (self.caches.len() + 1) * layout.all.0.len().max(16) * size_of::<Block>()
                <= CACHE_BYTES
                || self.caches.is_empty() =>
            {
                self.caches.push(Cache {
                    shape,
                    epoch: 0,
                    blocks: Vec::new(),
                });
                self.reset(self.caches.len() - 1, shape, layout)
            }
            _ => {
                self.next_to_reuse = (self.next_to_reuse + 1) % self.caches.len();
                self.reset(self.next_to_reuse, shape, layout)
            }
        }
    }

    fn reset(&mut self, index: usize, shape: ShapeId, layout: &Layout) -> usize {
        let (blocks, cache) = (layout.all.0.len(), &mut self.caches[index]);
        // Counts start beyond what is remembered, so a block that has seen none is worked out in full.
        self.changes.resize(
            self.changes.len().max(blocks),
            Changes {
                count: Changes::REMEMBERED + 1,
                recent: 0,
            },
        );
        (cache.shape, cache.epoch) = (shape, layout.epoch);
        cache.blocks.resize(blocks, Block::default());
        cache.blocks.iter_mut().for_each(|block| block.seen = 0);
        *self.cache_of.entry(shape) = index;
        index
    }

    #[inline]
    pub fn open<'a>(
        &'a mut self,
        cache: usize,
        shape: &'a Shape,
        layout: &'a Layout,
    ) -> OpenCache<'a> {
        let Capacity {
            caches,
            changes,
            rooms,
            other,
            strategy,
            ..
        } = self;
        let judge = Judge {
            rooms: rooms.rows(),
            other,
            strategy: *strategy,
            shape,
            node_at: &layout.node_at,
        };
        OpenCache {
            blocks: &mut caches[cache].blocks,
            changes,
            judge,
        }
    }

    /// Only the blocks that [`OpenCache::fits`] has been asked about since the last change are true.
    #[inline]
    pub fn blocks(&self, cache: usize) -> &[Block] {
        &self.caches[cache].blocks
    }
}

/// One shape's cache, with all that it takes to refresh it.
pub struct OpenCache<'a> {
    pub blocks: &'a mut [Block],
    pub changes: &'a [Changes],
    pub judge: Judge<'a>,
}

impl OpenCache<'_> {
    /// The slots of a block on which the shape fits.
    pub fn fits(&mut self, block: usize) -> u64 {
        self.judge
            .fits(block, &mut self.blocks[block], &self.changes[block])
    }
}

/// Works out how nodes stand for one shape.
pub struct Judge<'a> {
    rooms: &'a [Room],
    other: &'a [Table<NodeId, i64>],
    strategy: ScoringStrategy,
    shape: &'a Shape,
    node_at: &'a [NodeId],
}

impl Judge<'_> {
    #[inline]
    pub fn fits(&self, index: usize, block: &mut Block, changes: &Changes) -> u64 {
        if block.seen != changes.count {
            self.refresh(index, block, *changes);
        }
        block.fits
    }

    #[inline(always)]
    fn judge(&self, node: NodeId) -> Option<u8> {
        let (room, shape) = (&self.rooms[node.index()], self.shape);
        let has_other = || {
            shape
                .other
                .iter()
                .all(|(resource, amount)| *amount <= self.other[*resource as usize][node])
        };
        (room.fits(shape) && has_other()).then(|| room.score(shape, self.strategy))
    }

    #[inline(never)]
    fn refresh(&self, index: usize, block: &mut Block, Changes { count, mut recent }: Changes) {
        let nodes = &self.node_at[index * 64..];
        let missed = count - std::mem::replace(&mut block.seen, count);
        if missed <= Changes::REMEMBERED {
            for _ in 0..missed {
                let bit = recent as usize % 64;
                let score = self.judge(nodes[bit]);
                block.set(bit, score);
                recent >>= 8;
            }
        } else {
            let (mut fits, mut scores) = (0, [0; 64]);
            for (bit, (node, place)) in nodes.iter().zip(&mut scores).enumerate() {
                let score = self.judge(*node);
                (fits, *place) = (fits | u64::from(score.is_some()) << bit, score.unwrap_or(0));
            }
            block.set_all(fits, &scores);
        }
        if block.top_slots == 0 {
            (block.top_score, block.top_slots) = block.best(block.fits);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_match_a_case_worked_by_hand() {
        let shape = |cpu, mebibytes: i64, scores_balance| {
            let memory = mebibytes << 20;
            Shape {
                cpu,
                memory,
                scored_cpu: cpu,
                scored_memory: memory,
                other: SmallVec::new(),
                scores_balance,
            }
        };
        let mut room = Room {
            cpu: 4000,
            free_cpu: 4000,
            memory: 8 << 30,
            free_memory: 8 << 30,
            ..Room::default()
        };
        room.admit(&shape(1000, 1024, true), 1);
        assert_eq!(
            room.score(&shape(500, 512, false), ScoringStrategy::LeastAllocated),
            71
        );
        assert_eq!(
            room.score(&shape(500, 512, false), ScoringStrategy::MostAllocated),
            27
        );
        assert_eq!(
            room.score(&shape(500, 512, true), ScoringStrategy::LeastAllocated),
            71 + 90
        );
    }
}
