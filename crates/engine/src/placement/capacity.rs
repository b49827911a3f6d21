//! What is free on each node, and for each size of request a sheet of where it fits and how well.
//!
//! A sheet has a [`ScoreBlock`] for each 64 slots, and a block is brought up to date only when a
//! scan looks at it. For that, each block of slots counts the changes to its nodes and remembers
//! where the last few dozen were. A sheet that is no further behind scores just those nodes again,
//! and one that is scores all 64. Either way it then holds what scoring afresh gives.

use std::ops::Range;

use evictsim_model::{Name, Resources, ScoringStrategy};
use multiversion::multiversion;

use super::bits::{BLOCK, Bits, bit_of, slots_in};
use super::node_order::NodeOrder;
use super::resources::{Requests, RequestsId, ResourceId, Room};
use super::score_block::ScoreBlock;
use crate::kernel::rewind::rewind;
use crate::kernel::table::{Table, ids};
use crate::state::{Api, NodeId};

ids! {
    pub SheetId,
}

/// What all the sheets together may take. Beyond it they are reused in turn, which costs time.
const MOST_SHEET_BYTES: usize = 24 << 20;
/// A sheet is reckoned as no smaller than this many blocks, to allow for the cluster's growth.
const FEWEST_RECKONED_BLOCKS: usize = 16;

#[derive(Clone)]
pub struct Capacity {
    pub rooms: Table<NodeId, Room>,
    pub other: Table<ResourceId, OtherResource>,
    /// No node has had less.
    pub least_cpu: i64,
    pub least_memory: i64,
    strategy: ScoringStrategy,
    /// For each block of slots, how many changes it has had.
    changes: Vec<u64>,
    /// For each block, the slots of the last of those: change `n` is at `n` modulo their number.
    recent: Vec<Recent>,
    sheets: Table<SheetId, Sheet>,
    /// The sheet that each size last had.
    sheet_of: Table<RequestsId, SheetId>,
    sheets_reused: usize,
}

#[derive(Clone)]
pub struct OtherResource {
    pub name: Name,
    pub free: Table<NodeId, i64>,
}

type Recent = [u8; REMEMBERED as usize];

const REMEMBERED: u64 = 64;
/// With more changed slots than this, it is quicker to make a block anew than to mend it.
const MOST_MENDED: u32 = 32;

#[derive(Clone, Default)]
struct Sheet {
    requests: RequestsId,
    epoch: u32,
    blocks: Vec<SheetBlock>,
}

#[derive(Clone, Copy, Default)]
pub struct SheetBlock {
    pub scores: ScoreBlock,
    changes_seen: u64,
}

impl Capacity {
    pub fn new(strategy: ScoringStrategy) -> Capacity {
        Capacity {
            rooms: Table::default(),
            other: Table::default(),
            least_cpu: i64::MAX,
            least_memory: i64::MAX,
            strategy,
            changes: Vec::new(),
            recent: Vec::new(),
            sheets: Table::default(),
            sheet_of: Table::default(),
            sheets_reused: 0,
        }
    }

    pub fn rewind_to(&mut self, origin: &Self) {
        rewind!(
            self,
            origin,
            in_parts: [rooms, other, sheets, sheet_of],
            whole: [least_cpu, least_memory, strategy, changes, recent, sheets_reused]
        );
    }

    /// The id of a resource, which is kept track of from now on. No pod has requested a new one.
    pub fn resource_id(&mut self, name: &Name, order: &NodeOrder, api: &Api) -> ResourceId {
        if let Some(id) = self.other.ids().find(|id| self.other[*id].name == *name) {
            return id;
        }
        let mut free = Table::default();
        for node in order.nodes() {
            *free.entry(node) = api.node(node).spec.allocatable.get(name);
        }
        let name = name.clone();
        self.other.push(OtherResource { name, free })
    }

    pub fn add_node(&mut self, node: NodeId, allocatable: &Resources) {
        self.least_cpu = self.least_cpu.min(allocatable.cpu);
        self.least_memory = self.least_memory.min(allocatable.memory);
        let room = self.rooms.entry(node);
        // The version goes on from that of the row's last node, whose costs may be remembered.
        let version = room.version.wrapping_add(1);
        *room = Room::empty(allocatable);
        room.version = version;
        for resource in self.other.rows_mut() {
            *resource.free.entry(node) = allocatable.get(&resource.name);
        }
    }

    /// Something other than its pods has changed what fits on a node.
    pub fn note_change(&mut self, node: NodeId) {
        let room = &mut self.rooms[node];
        room.version = room.version.wrapping_add(1);
    }

    /// Takes a pod in, or with a `change` of -1 lets it go.
    #[inline(always)]
    pub fn adjust(&mut self, node: NodeId, slot: usize, requests: &Requests, change: i64) {
        self.rooms[node].adjust(requests, change);
        for (resource, amount) in &requests.other {
            let free = &mut self.other[*resource].free[node];
            *free = free.wrapping_sub(change * amount);
        }
        if let Some(changes) = self.changes.get_mut(slot / BLOCK) {
            self.recent[slot / BLOCK][(*changes % REMEMBERED) as usize] = (slot % BLOCK) as u8;
            *changes += 1;
        }
    }

    /// The sheet to use for a size of request. It may be another size's, wiped.
    #[inline(always)]
    pub fn sheet_for(&mut self, requests: RequestsId, order: &NodeOrder) -> SheetId {
        let last = self.sheet_of.get(requests).copied().unwrap_or_default();
        match self.sheets.get(last) {
            Some(sheet) if sheet.requests == requests && sheet.epoch == order.epoch => last,
            Some(sheet) if sheet.requests == requests => {
                let first = order.first_block_moved_since(sheet.epoch);
                self.wipe(last, first, requests, order)
            }
            _ => {
                let spare = self.spare_sheet(order);
                self.wipe(spare, 0, requests, order)
            }
        }
    }

    #[inline(always)]
    pub fn open<'a>(
        &'a mut self,
        sheet: SheetId,
        requests: &'a Requests,
        order: &'a NodeOrder,
    ) -> OpenSheet<'a> {
        let blocks = &mut self.sheets[sheet].blocks[..];
        OpenSheet {
            changes: &self.changes[..blocks.len()],
            blocks,
            scorer: NodeScorer {
                rooms: &self.rooms,
                other: &self.other,
                recent: &self.recent,
                strategy: self.strategy,
                requests,
                node_at: &order.node_at,
            },
        }
    }

    /// Only the blocks that [`OpenSheet::fresh`] has given since the last change are true.
    #[inline]
    pub fn blocks(&self, sheet: SheetId) -> &[SheetBlock] {
        &self.sheets[sheet].blocks
    }

    #[cold]
    fn spare_sheet(&mut self, order: &NodeOrder) -> SheetId {
        let blocks = order.all.words().len().max(FEWEST_RECKONED_BLOCKS);
        let most_sheets = MOST_SHEET_BYTES / (blocks * size_of::<SheetBlock>());
        if self.sheets.len() < most_sheets.max(1) {
            return self.sheets.push(Sheet::default());
        }
        self.sheets_reused += 1;
        SheetId::at(self.sheets_reused % self.sheets.len())
    }

    /// From the block `first` on.
    #[inline(never)]
    fn wipe(
        &mut self,
        id: SheetId,
        first: usize,
        requests: RequestsId,
        order: &NodeOrder,
    ) -> SheetId {
        let blocks = order.all.words().len();
        if self.changes.len() < blocks {
            // Beyond what is remembered, so that a block which has seen none is made anew.
            self.changes.resize(blocks, REMEMBERED + 1);
            self.recent.resize(blocks, [0; _]);
        }
        let sheet = &mut self.sheets[id];
        sheet.requests = requests;
        sheet.epoch = order.epoch;
        sheet.blocks.truncate(first);
        sheet.blocks.resize(blocks, SheetBlock::default());
        *self.sheet_of.entry(requests) = id;
        id
    }
}

/// One sheet, with all that it takes to bring its blocks up to date.
pub struct OpenSheet<'a> {
    blocks: &'a mut [SheetBlock],
    changes: &'a [u64],
    scorer: NodeScorer<'a>,
}

impl OpenSheet<'_> {
    /// A block's scores, up to date.
    #[inline(always)]
    pub fn fresh(&mut self, index: usize) -> &ScoreBlock {
        let (block, changes) = (&mut self.blocks[index], self.changes[index]);
        if block.changes_seen != changes {
            catch_up(&self.scorer, block, index, changes);
        }
        &block.scores
    }

    /// Each block's scores, where they are up to date already.
    #[inline(always)]
    pub fn if_fresh(&self, blocks: Range<usize>) -> impl Iterator<Item = Option<&ScoreBlock>> {
        let both = self.blocks[blocks.clone()]
            .iter()
            .zip(&self.changes[blocks]);
        both.map(|(block, changes)| (block.changes_seen == *changes).then_some(&block.scores))
    }

    /// Takes from `slots` those on which the requests do not fit.
    pub fn narrow(&mut self, slots: &mut Bits) {
        for (index, word) in slots.words_mut().iter_mut().enumerate() {
            if *word != 0 {
                *word &= self.fresh(index).fits;
            }
        }
    }
}

/// Works out how nodes stand for one size of request.
struct NodeScorer<'a> {
    rooms: &'a Table<NodeId, Room>,
    other: &'a Table<ResourceId, OtherResource>,
    recent: &'a [Recent],
    strategy: ScoringStrategy,
    requests: &'a Requests,
    node_at: &'a [NodeId],
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn catch_up(scorer: &NodeScorer, block: &mut SheetBlock, index: usize, changes: u64) {
    let nodes = &scorer.node_at[index * BLOCK..];
    let missed = std::mem::replace(&mut block.changes_seen, changes)..changes;
    let changed = scorer.slots_of(missed, index);
    if changed.count_ones() > MOST_MENDED {
        return score_anew(scorer, &nodes[..nodes.len().min(BLOCK)], &mut block.scores);
    }
    for slot in slots_in(0, changed) {
        block.scores.set(slot, scorer.score(nodes[slot]));
    }
    block.scores.mend_top();
}

#[inline(never)]
fn score_anew(scorer: &NodeScorer, nodes: &[NodeId], scores: &mut ScoreBlock) {
    *scores = ScoreBlock::of(nodes.iter().map(|node| scorer.score(*node)));
}

impl NodeScorer<'_> {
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

    /// `None` where the requests do not fit.
    #[inline(always)]
    fn score(&self, node: NodeId) -> Option<u8> {
        let room = &self.rooms[node];
        let mut other = self.requests.other.iter();
        let fits = room.fits(self.requests)
            && other.all(|(resource, amount)| *amount <= self.other[*resource].free[node]);
        fits.then(|| room.score(self.requests, self.strategy))
    }
}
