//! Where scans start and end, and how their ties are broken.

use super::winners::TieBreak;
use crate::kernel::chance::{Draw, Key, Purpose};
use crate::placement::node_order::NodeOrder;
use crate::placement::window::Scan;
use crate::state::Api;

const TIE: Purpose = Purpose::named("placement tie");

#[derive(Clone, Copy, Default)]
pub struct Turn {
    /// The slot at which the next scan starts: upstream's `nextStartNodeIndex`.
    pub start: usize,
    /// The size of the cluster at the last scan, and how many of its nodes are enough.
    nodes: usize,
    wanted: u32,
}

impl Turn {
    #[inline(always)]
    pub fn scan(&mut self, order: &NodeOrder, api: &Api) -> Scan {
        if self.nodes != order.len() {
            self.nodes = order.len();
            self.wanted = api.scenario.control_plane.nodes_to_find(self.nodes) as u32;
        }
        Scan {
            start: self.start,
            wanted: self.wanted,
        }
    }

    /// Goes on to the slot after this one.
    #[inline(always)]
    pub fn pass(&mut self, slot: usize, order: &NodeOrder) {
        self.start = if slot + 1 == order.len() { 0 } else { slot + 1 };
    }

    /// The draw by which the pod with this key breaks a tie, unless it takes the first that it meets.
    #[inline(always)]
    pub fn draw(pod: Key, api: &Api) -> Option<Draw> {
        let is_at_random = api.scenario.control_plane.version.breaks_ties_at_random();
        is_at_random.then(|| api.chance.draw_for(TIE, pod))
    }

    /// Moves past a window, whose `last` slot is known if it was full. Tells how the pod with this
    /// key chooses among equals in it.
    #[inline(always)]
    pub fn end(
        &mut self,
        scan: Scan,
        last: Option<usize>,
        pod: Key,
        order: &NodeOrder,
        api: &Api,
    ) -> TieBreak {
        if let Some(last) = last {
            self.pass(last, order);
        }
        let Some(draw) = Turn::draw(pod, api) else {
            return TieBreak::FirstFrom(scan.start);
        };
        if last.is_none() || scan.wanted as usize == order.len() {
            TieBreak::ByName(draw)
        } else {
            TieBreak::ByNumber(draw)
        }
    }
}
