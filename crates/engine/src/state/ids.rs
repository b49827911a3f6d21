//! How the things of a cluster are referred to.

use std::num::NonZeroU32;

use crate::kernel::table::{Id, ids};

ids! {
    /// A row that a later pod may reuse. Hold a [`PodRef`] across time.
    pub PodId,
    /// Numbers the pods of a run in the order of their creation.
    pub Uid,
    pub WorkloadId,
    pub TemplateId,
    pub VolumeId,
    /// A pair of region and zone.
    pub ZoneId,
}

/// Shared by the faults that begin and end together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FaultId {
    pub(super) number: u32,
    pub(super) lasts: Lasts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lasts {
    /// The scenario says how long the machine is broken, so no reload cures it.
    AsStated,
    UntilCured,
}

impl Lasts {
    pub fn given<T>(end: Option<T>) -> Lasts {
        end.map_or(Lasts::UntilCured, |_| Lasts::AsStated)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PodRef {
    pub id: PodId,
    pub uid: Uid,
}

/// Names one node for the whole run: a row, and which of that row's occupants it is.
///
/// The rows are the scenario's nodes in order, then one for each host, then those of machines
/// ordered during the run. The last kind are reused, so a table indexed by this id has to be set
/// anew when a node is added, and must not be indexed by an id that the API no longer knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    const ROW_BITS: u32 = 21;
    pub const MOST_ROWS: usize = 1 << Self::ROW_BITS;
    /// What the id gains with each occupant of its row.
    const OCCUPANT: NonZeroU32 = NonZeroU32::new(1 << Self::ROW_BITS).unwrap();

    /// The first occupant of a row. The scenario's nodes and hosts are their rows' only ones.
    pub fn at(row: usize) -> NodeId {
        assert!(row < Self::MOST_ROWS, "the limits keep the rows fewer");
        NodeId(Self::OCCUPANT | row as u32)
    }

    /// The next occupant of the same row, unless the row has had all that an id can tell apart.
    pub(super) fn successor(self) -> Option<NodeId> {
        self.0.checked_add(Self::OCCUPANT.get()).map(NodeId)
    }
}

impl Id for NodeId {
    #[inline]
    fn index(self) -> usize {
        self.0.get() as usize % Self::MOST_ROWS
    }
}

/// One zone of one pool, by their positions in the scenario.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PoolZone {
    pub pool: usize,
    pub zone: usize,
}
