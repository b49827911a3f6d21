//! Will an upgrade of the nodes finish?

use std::time::Duration;

use evictsim_input::Overlay;
use evictsim_model::{Amount, Note, Span};
use evictsim_study::upgrade::{self as study, UpgradeResult};

use crate::scenario::Checked;
use crate::{Casualty, Error, Finding, Input, Scenario, json};

/// The shortest that a drain can be given.
const SHORTEST_TIMEOUT: Span = Span::secs(1);

impl Scenario {
    /// Replaces every worker node with a new one, as `evictsim upgrade` does. The scenario gives
    /// the cluster only: its timeline and failures are left out.
    ///
    /// ```
    /// use evictsim::{Scenario, UpgradeOptions};
    ///
    /// let scenario = Scenario::parse(
    ///     "
    ///     duration: 1h
    ///     nodePools: [{name: w, perZone: 3, allocatable: {cpu: 4, memory: 8Gi}}]
    ///     workloads: [{name: till, replicas: 2, disruptionBudget: {minAvailable: 2}}]
    ///     ",
    /// )?;
    /// let upgrade = scenario.upgrade(&UpgradeOptions::default().surge(2))?;
    /// assert!(!upgrade.finished());
    /// let blocker = upgrade.blockers().next().unwrap();
    /// assert_eq!(blocker.subject(), "PodDisruptionBudget/default/till");
    /// # Ok::<(), evictsim::Error>(())
    /// ```
    pub fn upgrade(&self, options: &UpgradeOptions) -> Result<Upgrade, Error> {
        upgrade(&self.input, &self.checked, options).map_err(Error::new)
    }
}

/// The options of `evictsim upgrade`. By default one new node comes ahead of each old one, and the
/// upgrade fails if a drain takes an hour.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct UpgradeOptions {
    pub(crate) provider: Option<evictsim_model::Provider>,
    pub(crate) surge: Option<Amount>,
    pub(crate) unavailable: Option<Amount>,
    pub(crate) drain_timeout: Option<Span>,
    pub(crate) pools: Vec<String>,
    pub(crate) seed: Option<u64>,
}

/// A managed service whose steps and defaults an upgrade takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Provider {
    /// Google Kubernetes Engine.
    Gke,
    /// Amazon's Elastic Kubernetes Service, with managed node groups.
    Eks,
    /// Azure Kubernetes Service.
    Aks,
}

impl UpgradeOptions {
    /// Takes that provider's steps and defaults.
    pub fn provider(mut self, provider: Provider) -> UpgradeOptions {
        self.provider = Some(match provider {
            Provider::Gke => evictsim_model::Provider::Gke,
            Provider::Eks => evictsim_model::Provider::Eks,
            Provider::Aks => evictsim_model::Provider::Aks,
        });
        self
    }

    /// How many new nodes may be there before the old ones have gone.
    pub fn surge(mut self, nodes: u32) -> UpgradeOptions {
        self.surge = Some(Amount::Count(nodes));
        self
    }

    /// How many old nodes may go before the new ones are there.
    pub fn unavailable(mut self, nodes: u32) -> UpgradeOptions {
        self.unavailable = Some(Amount::Count(nodes));
        self
    }

    /// How long the drain of one node may take.
    pub fn drain_timeout(mut self, most: Duration) -> UpgradeOptions {
        self.drain_timeout = Some(Span::from_seconds(most.as_secs_f64()));
        self
    }

    /// Upgrades only this pool. Repeatable.
    pub fn pool(mut self, name: &str) -> UpgradeOptions {
        self.pools.push(name.into());
        self
    }

    /// Overrides the scenario's seed.
    pub fn seed(mut self, seed: u64) -> UpgradeOptions {
        self.seed = Some(seed);
        self
    }
}

pub(crate) fn upgrade(
    input: &Input,
    checked: &Checked,
    options: &UpgradeOptions,
) -> Result<Upgrade, Note> {
    let scenario = &checked.scenario;
    let usual = evictsim_model::Upgrade::defaults(options.provider);
    let terms = evictsim_model::Upgrade {
        surge: options.surge,
        unavailable: options.unavailable.unwrap_or(usual.unavailable),
        drain_timeout: options.drain_timeout.unwrap_or(usual.drain_timeout),
        ..usual
    };
    if [options.surge, options.unavailable]
        .iter()
        .all(|own| own.is_some_and(Amount::is_zero))
    {
        let note = Note::error("with no surge and no node unavailable, an upgrade cannot begin");
        return Err(note.help("raise one of them"));
    }
    if terms.drain_timeout < SHORTEST_TIMEOUT {
        return Err(
            Note::error(format!("a drain needs at least {SHORTEST_TIMEOUT}"))
                .help("raise its timeout"),
        );
    }
    let seed = options.seed.unwrap_or(scenario.seed);
    let autoscaled = input.autoscaled(scenario, &Overlay::default());
    let autoscaled = autoscaled.and_then(Result::ok);
    let autoscaled = autoscaled.as_ref().unwrap_or(scenario);
    study::upgrade(scenario, autoscaled, terms, &options.pools, seed).map(Upgrade)
}

/// What [`Scenario::upgrade`] found.
#[derive(Clone, Debug)]
pub struct Upgrade(pub(crate) UpgradeResult);

impl Upgrade {
    /// The outcome in a few sentences, for people.
    pub fn headline(&self) -> &str {
        &self.0.finding
    }

    /// Whether it finishes by itself, with no drain forced.
    pub fn finished(&self) -> bool {
        self.0.finished
    }

    /// Until the last old node is gone, or infinity if that never happens.
    pub fn seconds(&self) -> f64 {
        self.0.upgrade_seconds.unwrap_or(f64::INFINITY)
    }

    /// Every one, in the order in which they are met.
    pub fn blockers(&self) -> impl Iterator<Item = Finding<'_>> {
        let advice = self
            .0
            .blockers
            .iter()
            .map(|own| std::slice::from_ref(&own.advice));
        advice.flat_map(Finding::all)
    }

    /// The workloads that go dark, stay short or are overloaded, worst first.
    pub fn casualties(&self) -> impl Iterator<Item = Casualty<'_>> {
        self.0.workloads.iter().map(Casualty)
    }

    /// What was not modelled, or looks wrong.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// All of it, as `evictsim upgrade --format json` prints it.
    pub fn to_json(&self) -> String {
        json::pretty(&self.0)
    }
}
