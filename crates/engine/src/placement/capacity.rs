//! What is free on each node, and for each size of request a [`Sheet`] of where it fits and how well.

use evictsim_model::{Name, Resources, ScoringStrategy};

use super::node_order::NodeOrder;
use super::resources::{OtherResource, Requests, RequestsId, ResourceId, Room, charge};
use super::sheet::{ChangeLog, OpenSheet, Sheet, SheetBlock, SizedNodes};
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
    changes: ChangeLog,
    sheets: Table<SheetId, Sheet>,
    /// The sheet that each size last had.
    sheet_of: Table<RequestsId, SheetId>,
    sheets_reused: usize,
}

impl Capacity {
    pub fn new(strategy: ScoringStrategy) -> Capacity {
        Capacity {
            rooms: Table::default(),
            other: Table::default(),
            least_cpu: i64::MAX,
            least_memory: i64::MAX,
            strategy,
            changes: ChangeLog::default(),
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
            whole: [least_cpu, least_memory, strategy, changes, sheets_reused]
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
        self.changes.note(slot);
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
        let nodes = SizedNodes {
            rooms: &mut self.rooms,
            other: &mut self.other,
            strategy: self.strategy,
            requests,
            node_at: &order.node_at,
        };
        self.sheets[sheet].open(&mut self.changes, nodes)
    }

    /// Only the blocks that an [`OpenSheet`] has given since the last change are true.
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
        self.changes.grow_to(blocks);
        let sheet = &mut self.sheets[id];
        if sheet.requests != requests || sheet.blocks.is_empty() {
            sheet.remembered.clear();
            sheet.last_scored = Default::default();
        } else if id.index() < SHEETS_THAT_REMEMBER {
            (sheet.remembered).resize(self.rooms.len(), Default::default());
        }
        sheet.requests = requests;
        sheet.epoch = order.epoch;
        sheet.blocks.truncate(first);
        sheet.blocks.resize(blocks, SheetBlock::default());
        *self.sheet_of.entry(requests) = id;
        id
    }
}
