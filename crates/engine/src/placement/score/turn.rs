//! Where scans start and end, and how their ties are broken.

use super::winners::TieBreak;
use crate::kernel::chance::{Key, Purpose};
use crate::placement::node_order::NodeOrder;
use crate::placement::window::Scan;
use crate::state::Api;

const TIE: Purpose = Purpose::named("placement tie");

#[derive(Clone, Copy, Default)]
pub struct Turn {
    /// The slot at which the next scan starts: upstream's `nextStartNodeIndex`.
    pub start: usize,
}

impl Turn {
    #[inline(always)]
    pub fn scan(self, order: &NodeOrder, api: &Api) -> Scan {
        Scan {
            start: self.start,
            wanted: api.scenario.control_plane.nodes_to_find(order.len()) as u32,
        }
    }

    /// Goes on to the slot after this one.
    #[inline(always)]
    pub fn pass(&mut self, slot: usize, order: &NodeOrder) {
        self.start = if slot + 1 == order.len() { 0 } else { slot + 1 };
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
        if !api.scenario.control_plane.version.breaks_ties_at_random() {
            return TieBreak::FirstFrom(scan.start);
        }
        let draw = api.chance.draw_for(TIE, pod);
        if last.is_none() || scan.wanted as usize == order.len() {
            TieBreak::ByName(draw)
        } else {
            TieBreak::ByNumber(draw)
        }
    }
}
