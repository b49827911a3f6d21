//! The score plugins, which find the best of a window's nodes.
//!
//! There are three scorers with the same results. Each is quicker than the next, and serves fewer
//! pods: `ideal`, `node_and_zone` and `general`. The first has a short cut of its own, the `plateau`.

mod general;
mod grouping;
mod ideal;
mod in_window;
mod node_and_zone;
mod plateau;
mod plugins;
mod turn;
mod winners;

use self::general::{Candidate, Scoring};
use self::grouping::Grouping;
pub use self::ideal::{Clear, Pass, Siblings};
use self::node_and_zone::{Crowded, NodeAndZone};
pub use self::plateau::{Plateau, Terms};
use self::plugins::Logarithms;
pub use self::turn::Turn;
pub use self::winners::Winners;
use crate::placement::bits::BLOCK;
use crate::placement::cache::Cache;
use crate::placement::catalog::{Constraints, UsualSpread};
use crate::placement::cycle::Cycle;
use crate::placement::sheet::FreshBlocks;
use crate::placement::view::View;
use crate::placement::window::Window;
use crate::state::{Api, NodeId};

/// It keeps nothing from one pod to the next but space and logarithms.
#[derive(Clone, Default)]
pub struct Scorer {
    winners: Winners,
    candidates: Vec<Candidate>,
    crowded: Crowded,
    logarithms: Logarithms,
}

impl Scorer {
    /// The winners of a window in one pass, if they are clear.
    #[inline(always)]
    pub fn clear_winners<'p>(
        &mut self,
        pass: &Pass<'p>,
        candidates: impl Fn(usize) -> u64,
        sheet: FreshBlocks,
    ) -> Option<(&Winners, Clear<'p>)> {
        let clear = pass.run(candidates, sheet, &mut self.winners, &mut self.logarithms)?;
        Some((&self.winners, clear))
    }

    /// The slots with the best total, of a window that is not empty. `usual` is the pod's usual
    /// spread if it has one that is in force, and is prepared.
    #[inline(always)]
    pub fn best(
        &mut self,
        window: &mut Window,
        usual: Option<&UsualSpread>,
        cycle: &Cycle,
        cache: &mut Cache,
        api: &Api,
    ) -> &Winners {
        self.winners.clear();
        if let Some(spread) = usual.and_then(|usual| NodeAndZone::of(usual, &cache.view)) {
            let blocks = cache.capacity.blocks(cycle.sheet);
            let (crowded, logarithms) = (&mut self.crowded, &mut self.logarithms);
            spread.find_winners(window, blocks, crowded, logarithms, &mut self.winners);
        } else {
            self.score_in_general(window, cycle, cache, api);
        }
        &self.winners
    }

    #[inline(never)]
    fn score_in_general(
        &mut self,
        window: &mut Window,
        cycle: &Cycle,
        cache: &mut Cache,
        api: &Api,
    ) {
        let constraints = &*cycle.constraints;
        prepare(constraints, &mut cache.view, api);
        let mut scoring = Scoring {
            candidates: &mut self.candidates,
            grouping: Grouping::of(constraints, window.words_mut(), &cache.view),
            window,
            view: &cache.view,
        };
        scoring.run(constraints, &mut self.logarithms);
        scoring.find_winners(cache.capacity.blocks(cycle.sheet), &mut self.winners);
    }

    /// The weighted total of every node in the window.
    pub fn totals(
        &mut self,
        window: &mut Window,
        cycle: &Cycle,
        cache: &mut Cache,
        api: &Api,
    ) -> Vec<(NodeId, u32)> {
        prepare(&cycle.constraints, &mut cache.view, api);
        for word in window.words_mut() {
            word.special = word.feasible;
        }
        let mut scoring = Scoring {
            candidates: &mut self.candidates,
            window,
            grouping: Grouping::default(),
            view: &cache.view,
        };
        scoring.run(&cycle.constraints, &mut self.logarithms);
        let blocks = cache.capacity.blocks(cycle.sheet);
        let totals = self.candidates.iter().map(|Candidate { slot, total, .. }| {
            let resources = blocks[slot / BLOCK].scores.score(*slot);
            (
                cache.view.order.node_at[*slot],
                total + u32::from(resources),
            )
        });
        totals.collect()
    }
}

/// Brings up to date all that the plugins will read about a pod.
fn prepare(constraints: &Constraints, view: &mut View, api: &Api) {
    if constraints.node.has_scores() {
        for query in constraints.node.scores() {
            view.queries.refresh(query, &view.order, api);
        }
    }
    for soft in &constraints.soft_spread {
        view.prepare(soft.count, api);
    }
    for affinity in &constraints.affinities {
        view.prepare(affinity.count, api);
    }
}
