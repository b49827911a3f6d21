//! Which machines each failure can strike, as they come and go.

use evictsim_model::{Failure, FailureSource, Replay, Thinning};
use rustc_hash::FxHashMap;

use crate::kernel::chance::{Key, Purpose};
use crate::outside::targets;
use crate::state::{Api, NodeId};

const LATECOMER: Purpose = Purpose::named("choice of a later node");

/// In the order of the scenario's failures.
#[derive(Clone, Default)]
pub struct Reaches(Vec<Reach>);

#[derive(Clone)]
struct Reach {
    with_spares: bool,
    /// Where the failure names or thins its nodes: whether it has each that it has met.
    choices: Option<FxHashMap<NodeId, bool>>,
}

impl Reaches {
    /// Takes on the next failure, and gives the machines that it can strike at the start.
    pub fn add(&mut self, failure: &Failure, api: &Api) -> Vec<NodeId> {
        let target = &failure.target;
        let with_spares = match &failure.source {
            FailureSource::Drawn(drawn) => drawn.spares,
            FailureSource::Trace(trace) => {
                target.nodes.is_some() || trace.replay == Replay::Resample
            }
        };
        let mut nodes = targets::candidates(target, with_spares, api);
        let mut choices = None;
        if target.nodes.is_some() || target.thinning.is_some() {
            let mut met: FxHashMap<_, _> = nodes.iter().map(|node| (*node, false)).collect();
            if let Some(thinning) = target.thinning {
                targets::thin(&mut nodes, thinning, &failure.identity, api);
            }
            met.extend(nodes.iter().map(|node| (*node, true)));
            choices = Some(met);
        }
        self.0.push(Reach {
            with_spares,
            choices,
        });
        nodes
    }

    pub fn pass_on(&mut self, from: NodeId, to: NodeId) {
        for choices in self.0.iter_mut().filter_map(|own| own.choices.as_mut()) {
            if let Some(is_chosen) = choices.remove(&from) {
                choices.insert(to, is_chosen);
            }
        }
    }

    /// Whether a failure can strike a machine now.
    pub fn holds(&self, failure: u32, node: NodeId, api: &Api) -> bool {
        let choices = &self.0[failure as usize].choices;
        self.fits(failure, node, api)
            && (choices.as_ref()).is_none_or(|own| own.get(&node) == Some(&true))
    }

    /// As [`Reaches::holds`], for a machine that may be new.
    pub fn admits(&mut self, position: u32, node: NodeId, api: &Api) -> bool {
        if !self.fits(position, node, api) {
            return false;
        }
        let Some(choices) = &mut self.0[position as usize].choices else {
            return true;
        };
        if !choices.contains_key(&node) {
            let failure = &api.scenario.failures[position as usize];
            choices.insert(node, takes_latecomer(failure, node, choices, api));
        }
        choices[&node]
    }

    fn fits(&self, failure: u32, id: NodeId, api: &Api) -> bool {
        let (node, position) = (api.node(id), failure as usize);
        (node.registered || self.0[position].with_spares && api.is_spare(id))
            && targets::matches(&api.scenario.failures[position].target, node)
    }
}

/// A `percent` takes each with that chance, and a `count` as many as it lacks.
fn takes_latecomer(
    failure: &Failure,
    node: NodeId,
    choices: &FxHashMap<NodeId, bool>,
    api: &Api,
) -> bool {
    let node = api.node(node);
    let is_named = (failure.target.nodes.as_ref()).is_none_or(|own| own.contains(node.name()));
    is_named
        && match failure.target.thinning {
            None => true,
            Some(Thinning::Percent(percent)) => {
                let subject = Key::of(&failure.identity).and(node.key);
                api.chance.draw_for(LATECOMER, subject).share() * 100.0 < percent
            }
            Some(Thinning::Count(count)) => {
                let chosen = choices.iter().filter(|(_, is_chosen)| **is_chosen);
                chosen.filter(|(own, _)| !api.is_retired(**own)).count() < count as usize
            }
        }
}
