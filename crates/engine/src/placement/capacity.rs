//! What is free on each node, and for each size of request a sheet of where it fits and how well.
//!
//! A sheet has a [`ScoreBlock`] for each 64 slots, and a block is brought up to date only when a
//! scan looks at it. For that, each block of slots counts the changes to its nodes and remembers
//! where the last few were. A sheet that is a few changes behind scores just those nodes again,
//! and one that is further behind scores all 64. Either way it then holds what scoring afresh
//! gives.

use std::ops::ControlFlow;

use evictsim_model::{Name, Resources, ScoringStrategy};

use super::bits::{BLOCK, Bits};
use super::node_order::NodeOrder;
use super::resources::{Requests, RequestsId, ResourceId, Room};
use super::score_block::ScoreBlock;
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
    /// For each block of slots.
    changes: Vec<Changes>,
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

#[derive(Clone, Copy)]
struct Changes {
    count: u64,
    /// The slots of the last few, a byte for each, with the newest lowest.
    recent: u128,
}

impl Changes {
    const REMEMBERED: u64 = size_of::<u128>() as u64;

    /// It starts beyond what is remembered, so a block that has seen none is worked out in full.
    const INITIAL: Changes = Changes {
        count: Changes::REMEMBERED + 1,
        recent: 0,
    };
}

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
            sheets: Table::default(),
            sheet_of: Table::default(),
            sheets_reused: 0,
        }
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
    #[inline]
    pub fn adjust(&mut self, node: NodeId, slot: usize, requests: &Requests, change: i64) {
        self.rooms[node].adjust(requests, change);
        for (resource, amount) in &requests.other {
            let free = &mut self.other[*resource].free[node];
            *free = free.wrapping_sub(change * amount);
        }
        if let Some(changes) = self.changes.get_mut(slot / BLOCK) {
            changes.count += 1;
            changes.recent = changes.recent << u8::BITS | (slot % BLOCK) as u128;
        }
    }

    /// The sheet to use for a size of request. It may be another size's, wiped.
    #[inline]
    pub fn sheet_for(&mut self, requests: RequestsId, order: &NodeOrder) -> SheetId {
        let last = self.sheet_of.get(requests).copied().unwrap_or_default();
        match self.sheets.get(last) {
            Some(sheet) if sheet.requests == requests && sheet.epoch == order.epoch => last,
            Some(sheet) if sheet.requests == requests => self.wipe(last, requests, order),
            _ => {
                let spare = self.spare_sheet(order);
                self.wipe(spare, requests, order)
            }
        }
    }

    #[inline]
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
                strategy: self.strategy,
                requests,
                node_at: &order.node_at,
            },
        }
    }

    /// Only the blocks that [`OpenSheet::visit`] has given since the last change are true.
    #[inline]
    pub fn blocks(&self, sheet: SheetId) -> &[SheetBlock] {
        &self.sheets[sheet].blocks
    }

    fn spare_sheet(&mut self, order: &NodeOrder) -> SheetId {
        let blocks = order.all.words().len().max(FEWEST_RECKONED_BLOCKS);
        let most_sheets = MOST_SHEET_BYTES / (blocks * size_of::<SheetBlock>());
        if self.sheets.len() < most_sheets.max(1) {
            return self.sheets.push(Sheet::default());
        }
        self.sheets_reused += 1;
        SheetId::at(self.sheets_reused % self.sheets.len())
    }

    fn wipe(&mut self, id: SheetId, requests: RequestsId, order: &NodeOrder) -> SheetId {
        let blocks = order.all.words().len();
        if self.changes.len() < blocks {
            self.changes.resize(blocks, Changes::INITIAL);
        }
        let sheet = &mut self.sheets[id];
        sheet.requests = requests;
        sheet.epoch = order.epoch;
        sheet.blocks.resize(blocks, SheetBlock::default());
        for block in &mut sheet.blocks {
            block.changes_seen = 0;
        }
        *self.sheet_of.entry(requests) = id;
        id
    }
}

/// One sheet, with all that it takes to bring its blocks up to date.
pub struct OpenSheet<'a> {
    blocks: &'a mut [SheetBlock],
    changes: &'a [Changes],
    scorer: NodeScorer<'a>,
}

impl OpenSheet<'_> {
    /// Shows `visit` each block in which `among` has any slot: its index, its scores up to date,
    /// and those slots. `among` has a word for each block from `first` on.
    #[inline(always)]
    pub fn visit<B>(
        &mut self,
        first: usize,
        among: &[u64],
        mut visit: impl FnMut(usize, &ScoreBlock, u64) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let blocks = &mut self.blocks[first..][..among.len()];
        let changes = &self.changes[first..][..among.len()];
        for (offset, &slots) in among.iter().enumerate() {
            if slots != 0 {
                let index = first + offset;
                let scores = self
                    .scorer
                    .fresh(&mut blocks[offset], index, &changes[offset]);
                visit(index, scores, slots)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Takes from `slots` those on which the requests do not fit.
    pub fn narrow(&mut self, slots: &mut Bits) {
        let blocks = self.blocks.iter_mut().zip(self.changes).enumerate();
        for ((index, (block, changes)), word) in blocks.zip(slots.words_mut()) {
            if *word != 0 {
                *word &= self.scorer.fresh(block, index, changes).fits;
            }
        }
    }
}

/// Works out how nodes stand for one size of request.
struct NodeScorer<'a> {
    rooms: &'a Table<NodeId, Room>,
    other: &'a Table<ResourceId, OtherResource>,
    strategy: ScoringStrategy,
    requests: &'a Requests,
    node_at: &'a [NodeId],
}

impl NodeScorer<'_> {
    #[inline(always)]
    fn fresh<'b>(
        &self,
        block: &'b mut SheetBlock,
        index: usize,
        changes: &Changes,
    ) -> &'b ScoreBlock {
        if block.changes_seen != changes.count {
            self.catch_up(block, index, changes);
        }
        &block.scores
    }

    #[inline(never)]
    fn catch_up(&self, block: &mut SheetBlock, index: usize, changes: &Changes) {
        let nodes = &self.node_at[index * BLOCK..];
        let missed = changes.count - block.changes_seen;
        block.changes_seen = changes.count;
        if missed > Changes::REMEMBERED {
            let scores = nodes.iter().take(BLOCK).map(|node| self.score(*node));
            block.scores = ScoreBlock::of(scores);
            return;
        }
        for slot in &changes.recent.to_le_bytes()[..missed as usize] {
            let slot = usize::from(*slot);
            block.scores.set(slot, self.score(nodes[slot]));
        }
        block.scores.mend_top();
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
