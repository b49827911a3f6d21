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
use crate::kernel::table::{Id, Table, ids};
use crate::state::{Api, NodeId};

ids! {
    pub SheetId,
}

/// What all the sheets together may take. Beyond it they are reused in turn, which costs time.
const MOST_SHEET_BYTES: usize = 24 << 20;
/// A sheet is reckoned as no smaller than this many blocks, to allow for the cluster's growth.
const FEWEST_RECKONED_BLOCKS: usize = 16;
/// So many sheets remember each node's score, once nodes have moved.
const SHEETS_THAT_REMEMBER: usize = 32;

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
    /// By row. When one node goes, most blocks have to be made anew, of nodes that are as they were.
    remembered: Vec<Remembered>,
}

/// A node's score, as of a version of its room.
#[derive(Clone, Copy, Default)]
struct Remembered {
    version: u32,
    score: Option<u8>,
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
        charge(&mut self.rooms, &mut self.other, node, requests, change);
        note_change_at(slot, &mut self.changes, &mut self.recent);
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
        let Sheet {
            blocks, remembered, ..
        } = &mut self.sheets[sheet];
        OpenSheet {
            changes: &mut self.changes[..blocks.len()],
            blocks,
            scorer: NodeScorer {
                rooms: &mut self.rooms,
                other: &mut self.other,
                recent: &mut self.recent,
                remembered,
                strategy: self.strategy,
                requests,
                node_at: &order.node_at,
            },
        }
    }

    /// Only the blocks that [`FreshBlocks`] has given since the last change are true.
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
        if sheet.requests != requests || sheet.blocks.is_empty() {
            sheet.remembered.clear();
        } else if id.index() < SHEETS_THAT_REMEMBER {
            (sheet.remembered).resize(self.rooms.len(), Remembered::default());
        }
        sheet.requests = requests;
        sheet.epoch = order.epoch;
        sheet.blocks.truncate(first);
        sheet.blocks.resize(blocks, SheetBlock::default());
        *self.sheet_of.entry(requests) = id;
        id
    }
}

#[inline(always)]
fn charge(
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

#[inline(always)]
fn note_change_at(slot: usize, changes: &mut [u64], recent: &mut [Recent]) {
    if let Some(changes) = changes.get_mut(slot / BLOCK) {
        recent[slot / BLOCK][(*changes % REMEMBERED) as usize] = (slot % BLOCK) as u8;
        *changes += 1;
    }
}

/// One sheet, with all that it takes to bring its blocks up to date.
pub struct OpenSheet<'a> {
    blocks: &'a mut [SheetBlock],
    changes: &'a mut [u64],
    scorer: NodeScorer<'a>,
}

impl<'a> OpenSheet<'a> {
    /// In blocks.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.blocks.len().min(self.changes.len())
    }

    #[inline(always)]
    pub fn blocks(&mut self) -> FreshBlocks<'_, 'a> {
        let length = self.len();
        FreshBlocks {
            blocks: &mut self.blocks[..length],
            changes: &self.changes[..length],
            scorer: &mut self.scorer,
        }
    }

    /// Takes in a pod of the sheet's size, at a slot whose block is up to date and stays so.
    #[inline(always)]
    pub fn take(&mut self, slot: usize) -> NodeId {
        let scorer = &mut self.scorer;
        let node = scorer.node_at[slot];
        charge(scorer.rooms, scorer.other, node, scorer.requests, 1);
        note_change_at(slot, self.changes, scorer.recent);
        let block = &mut self.blocks[slot / BLOCK];
        block.changes_seen += 1;
        block.scores.set(slot, scorer.score(node));
        block.scores.mend_top();
        node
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
    scorer: &'b mut NodeScorer<'a>,
}

impl FreshBlocks<'_, '_> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.blocks.len()
    }

    #[inline(always)]
    pub fn get(&mut self, index: usize) -> &ScoreBlock {
        let (block, changes) = (&mut self.blocks[index], self.changes[index]);
        if block.changes_seen != changes {
            catch_up(self.scorer, block, index, changes);
        }
        &block.scores
    }
}

/// Works out how nodes stand for one size of request.
struct NodeScorer<'a> {
    rooms: &'a mut Table<NodeId, Room>,
    other: &'a mut Table<ResourceId, OtherResource>,
    recent: &'a mut [Recent],
    remembered: &'a mut [Remembered],
    strategy: ScoringStrategy,
    requests: &'a Requests,
    node_at: &'a [NodeId],
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
#[cold]
fn catch_up(scorer: &mut NodeScorer, block: &mut SheetBlock, index: usize, changes: u64) {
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

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn score_anew(scorer: &mut NodeScorer, nodes: &[NodeId], block: &mut ScoreBlock) {
    let remembered = std::mem::take(&mut scorer.remembered);
    let mut scores = [None; BLOCK];
    for (node, score) in nodes.iter().zip(&mut scores) {
        let version = scorer.rooms[*node].version;
        match remembered.get_mut(node.index()) {
            Some(own) if own.version == version => *score = own.score,
            own => {
                *score = scorer.score(*node);
                if let Some(own) = own {
                    (own.version, own.score) = (version, *score);
                }
            }
        }
    }
    scorer.remembered = remembered;
    *block = ScoreBlock::of(&scores);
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
