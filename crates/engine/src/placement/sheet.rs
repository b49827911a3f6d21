//! Where one size of request fits, and how well.
//!
//! A sheet has a [`ScoreBlock`] for each 64 slots, and a block is brought up to date only when a
//! scan looks at it. For that, each block of slots counts the changes to its nodes and remembers
//! where the last few dozen were. A sheet that is no further behind scores just those nodes again,
//! and one that is scores all 64. Either way it then holds what scoring afresh gives.

use std::ops::Range;

use evictsim_model::ScoringStrategy;
use multiversion::multiversion;

use super::bits::{BLOCK, Bits, bit_of, slots_in};
use super::resources::{OtherResource, Requests, RequestsId, ResourceId, Room, charge};
use super::score_block::{Score, ScoreBlock};
use crate::kernel::table::{Id, Table};
use crate::state::NodeId;

type Recent = [u8; REMEMBERED as usize];

const REMEMBERED: u64 = 64;
/// With more changed slots than this, it is quicker to make a block anew than to mend it.
const MOST_MENDED: u32 = 32;

#[derive(Clone, Default)]
pub struct Sheet {
    pub requests: RequestsId,
    pub epoch: u32,
    pub blocks: Vec<SheetBlock>,
    /// By row. When one node goes, most blocks have to be made anew, of nodes that are as they were.
    pub remembered: Vec<Remembered>,
    pub last_scored: LastScored,
}

/// The last room that was scored, since the next is often just like it.
///
/// The default is true too: a room of nothing has no place for a pod.
#[derive(Clone, Copy, Default)]
pub struct LastScored {
    room: Room,
    score: Score,
}

/// A node's score, as of a version of its room.
#[derive(Clone, Copy, Default)]
pub struct Remembered {
    version: u32,
    score: Score,
}

#[derive(Clone, Copy, Default)]
pub struct SheetBlock {
    pub scores: ScoreBlock,
    changes_seen: u64,
}

/// The changes to the nodes of each block of slots.
#[derive(Clone, Default)]
pub struct ChangeLog {
    counts: Vec<u64>,
    /// The slots of the last few: change `n` is at `n` modulo their number.
    recent: Vec<Recent>,
    latest: LatestChanges,
}

/// Of all the blocks together.
#[derive(Clone, Copy, Default)]
pub struct LatestChanges {
    pub count: u64,
    pub last_slot: usize,
}

impl ChangeLog {
    pub fn grow_to(&mut self, blocks: usize) {
        if self.counts.len() < blocks {
            // Beyond what is remembered, so that a block which has seen none is made anew.
            self.counts.resize(blocks, REMEMBERED + 1);
            self.recent.resize(blocks, [0; _]);
        }
    }

    #[inline(always)]
    pub fn note(&mut self, slot: usize) {
        note_change_at(slot, &mut self.counts, &mut self.recent, &mut self.latest);
    }
}

#[inline(always)]
fn note_change_at(
    slot: usize,
    changes: &mut [u64],
    recent: &mut [Recent],
    latest: &mut LatestChanges,
) {
    latest.count += 1;
    latest.last_slot = slot;
    if let Some(changes) = changes.get_mut(slot / BLOCK) {
        recent[slot / BLOCK][(*changes % REMEMBERED) as usize] = (slot % BLOCK) as u8;
        *changes += 1;
    }
}

impl Sheet {
    #[inline(always)]
    pub fn open<'a>(&'a mut self, log: &'a mut ChangeLog, nodes: SizedNodes<'a>) -> OpenSheet<'a> {
        OpenSheet {
            changes: &mut log.counts[..self.blocks.len()],
            latest: &mut log.latest,
            blocks: &mut self.blocks,
            mender: Mender {
                nodes,
                recent: &mut log.recent,
                remembered: &mut self.remembered,
                last_scored: &mut self.last_scored,
            },
        }
    }
}

/// One sheet, with all that it takes to bring its blocks up to date.
pub struct OpenSheet<'a> {
    blocks: &'a mut [SheetBlock],
    changes: &'a mut [u64],
    latest: &'a mut LatestChanges,
    mender: Mender<'a>,
}

impl<'a> OpenSheet<'a> {
    #[inline(always)]
    pub fn blocks(&mut self) -> FreshBlocks<'_, 'a> {
        FreshBlocks {
            changes: &self.changes[..self.blocks.len()],
            blocks: self.blocks,
            mender: &mut self.mender,
        }
    }

    #[inline(always)]
    pub fn slot_count(&self) -> usize {
        self.mender.nodes.node_at.len()
    }

    #[inline(always)]
    pub fn latest_changes(&self) -> LatestChanges {
        *self.latest
    }

    #[inline(always)]
    pub fn node_at(&self, slot: usize) -> NodeId {
        self.mender.nodes.node_at[slot]
    }

    /// `None` if the requests do not fit there. It reads no block.
    #[inline(always)]
    pub fn score_of(&mut self, node: NodeId) -> Option<u8> {
        self.mender.nodes.score(node, self.mender.last_scored).get()
    }

    /// Takes in a pod of the sheet's size.
    #[inline(always)]
    pub fn take(&mut self, slot: usize) -> NodeId {
        let nodes = &mut self.mender.nodes;
        let node = nodes.node_at[slot];
        charge(nodes.rooms, nodes.other, node, nodes.requests, 1);
        note_change_at(slot, self.changes, self.mender.recent, self.latest);
        node
    }

    /// For a block that was up to date until this slot took a pod. It is quicker than catching up.
    #[inline(always)]
    pub fn score_again(&mut self, slot: usize, node: NodeId) {
        let score = self.score_of(node);
        let block = &mut self.blocks[slot / BLOCK];
        block.changes_seen += 1;
        block.scores.set(slot, score.into());
        block.scores.mend_top();
    }

    /// Takes from `slots` those on which the requests do not fit.
    pub fn narrow(&mut self, slots: &mut Bits) {
        let mut blocks = self.blocks();
        for (index, word) in slots.words_mut().iter_mut().enumerate() {
            if *word != 0 {
                *word &= blocks.get(index).fits;
            }
        }
    }
}

/// A sheet's blocks, each of which is brought up to date as it is read.
pub struct FreshBlocks<'b, 'a> {
    blocks: &'b mut [SheetBlock],
    changes: &'b [u64],
    mender: &'b mut Mender<'a>,
}

impl FreshBlocks<'_, '_> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.blocks.len()
    }

    #[inline(always)]
    pub fn get(&mut self, index: usize) -> &mut ScoreBlock {
        let (block, changes) = (&mut self.blocks[index], self.changes[index]);
        if block.changes_seen != changes {
            catch_up(self.mender, block, index, changes);
        }
        &mut block.scores
    }
}

/// The nodes, as one size of request sees them.
pub struct SizedNodes<'a> {
    pub rooms: &'a mut Table<NodeId, Room>,
    pub other: &'a mut Table<ResourceId, OtherResource>,
    pub strategy: ScoringStrategy,
    pub requests: &'a Requests,
    pub node_at: &'a [NodeId],
}

/// What a block that is behind needs.
struct Mender<'a> {
    nodes: SizedNodes<'a>,
    recent: &'a mut [Recent],
    remembered: &'a mut [Remembered],
    last_scored: &'a mut LastScored,
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
#[cold]
fn catch_up(mender: &mut Mender, block: &mut SheetBlock, index: usize, changes: u64) {
    let nodes = &mender.nodes.node_at[index * BLOCK..];
    let missed = std::mem::replace(&mut block.changes_seen, changes)..changes;
    let changed = mender.slots_of(missed, index);
    if changed.count_ones() > MOST_MENDED {
        return score_anew(mender, &nodes[..nodes.len().min(BLOCK)], &mut block.scores);
    }
    for slot in slots_in(0, changed) {
        block
            .scores
            .set(slot, mender.nodes.score(nodes[slot], mender.last_scored));
    }
    block.scores.mend_top();
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt", "x86_64+popcnt"))]
fn score_anew(mender: &mut Mender, in_block: &[NodeId], block: &mut ScoreBlock) {
    let (nodes, remembered) = (&mender.nodes, &mut *mender.remembered);
    let rooms = &nodes.rooms.rows()[..remembered.len().min(nodes.rooms.len())];
    let remembered = &mut remembered[..rooms.len()];
    let mut scores = [Score::UNFIT; BLOCK];
    for (node, score) in in_block.iter().zip(&mut scores) {
        let row = node.index();
        if row >= rooms.len() {
            *score = nodes.score(*node, mender.last_scored);
            continue;
        }
        let (own, version) = (&mut remembered[row], rooms[row].version);
        if own.version != version {
            (own.version, own.score) = (version, nodes.score(*node, mender.last_scored));
        }
        *score = own.score;
    }
    *block = ScoreBlock::of(&scores);
}

impl Mender<'_> {
    /// The slots at which some of a block's changes were, or all if that is forgotten.
    #[inline(always)]
    fn slots_of(&self, changes: Range<u64>, block: usize) -> u64 {
        let recent = &self.recent[block];
        let bit = |change: u64| bit_of(recent[(change % REMEMBERED) as usize].into());
        match changes.end - changes.start {
            1 => bit(changes.start),
            ..=REMEMBERED => changes.fold(0, |slots, change| slots | bit(change)),
            _ => u64::MAX,
        }
    }
}

impl SizedNodes<'_> {
    #[inline(always)]
    fn score(&self, node: NodeId, last: &mut LastScored) -> Score {
        let (room, requests) = (&self.rooms[node], self.requests);
        for (resource, amount) in &requests.other {
            if *amount > self.other[*resource].free[node] {
                return Score::UNFIT;
            }
        }
        if !room.is_like(&last.room) {
            let score = room
                .fits(requests)
                .then(|| room.score(requests, self.strategy));
            (last.room, last.score) = (*room, score.into());
        }
        last.score
    }
}
