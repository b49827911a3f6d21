//! What the runs of one scenario have in common, whatever their seeds.

use evictsim_model::Scenario;

use super::settle::{Setup, Terminating};

/// A scenario's nodes, its existing pods and its compiled templates. Nothing has been drawn yet.
///
/// Its runs share what seldom changes, and count their references to that. So a thread is quicker
/// with a blueprint of its own.
pub struct Blueprint<'s>(Setup<'s>);

impl<'s> Blueprint<'s> {
    pub fn of(scenario: &'s Scenario) -> Blueprint<'s> {
        Blueprint(Setup::new(
            scenario,
            scenario.seed,
            Terminating::HaveFinished,
        ))
    }

    pub fn scenario(&self) -> &'s Scenario {
        self.0.cluster.scenario
    }

    pub(super) fn setup(&self, seed: u64) -> Setup<'s> {
        let mut setup = self.0.clone();
        setup.cluster.reseed(seed);
        setup.cluster.expect_pods();
        setup
    }
}
