//! Which group to grow, after `expander/factory/chain.go` and the expanders beside it.

use evictsim_model::{ClusterAutoscaler, Expander, Time};

use super::estimate::{Estimate, share};
use crate::kernel::chance::{Key, Purpose};
use crate::state::Api;

const LAST_CHOICE: Purpose = Purpose::named("expander");

/// Each expander keeps those that are best by its measure, and a draw settles what is left.
pub fn choose(
    mut options: Vec<Estimate>,
    now: Time,
    flags: &ClusterAutoscaler,
    api: &Api,
) -> Option<Estimate> {
    for expander in &flags.up.expanders {
        let badness = |option: &Estimate| badness(*expander, option, flags, api);
        let least = options.iter().map(badness).fold(f64::INFINITY, f64::min);
        options.retain(|option| badness(option) <= least);
    }
    let draw = api
        .chance
        .draw_for(LAST_CHOICE, Key::default().after(api.scenario.age_at(now)));
    let rank = |option: &Estimate| draw.rank(Key::of(&flags.groups[option.group].name));
    options.into_iter().min_by_key(rank)
}

fn badness(expander: Expander, option: &Estimate, flags: &ClusterAutoscaler, api: &Api) -> f64 {
    let group = &flags.groups[option.group];
    match expander {
        Expander::Random => 0.0,
        Expander::MostPods => -f64::from(option.pods),
        Expander::LeastNodes => option.nodes.into(),
        Expander::LeastWaste => {
            let size = api.scenario.pools[group.pool].allocatable.clone();
            let size = size.unwrap_or_default();
            let wasted = |asked: i64, each: i64| {
                1.0 - share(asked, each.saturating_mul(option.nodes.into()))
            };
            wasted(option.requests.cpu, size.cpu) + wasted(option.requests.memory, size.memory)
        }
        Expander::Priority => group.priority.map_or(f64::INFINITY, |own| -(own as f64)),
    }
}
