//! Which host went to which pool, and why not the others?

use evictsim_model::Note;
use evictsim_study::hosts::{self as study, HostsResult};

use crate::scenario::Checked;
use crate::{Error, Scenario, json};

impl Scenario {
    /// Runs it, and tells which host is in which pool at the end, as `evictsim hosts` does.
    pub fn hosts(&self, seed: u64) -> Result<Hosts, Error> {
        hosts(&self.checked, seed).map_err(Error::new)
    }
}

/// What [`Scenario::hosts`] found.
#[derive(Debug)]
pub struct Hosts(pub(crate) HostsResult);

impl Hosts {
    /// The hosts of the pool with this name, over all its zones.
    pub fn assigned_to(&self, pool: &str) -> Vec<&str> {
        let zones = self.0.pools.iter().filter(|zone| zone.pool == pool);
        let hosts = zones.flat_map(|zone| &zone.assigned);
        hosts.map(String::as_str).collect()
    }

    /// The workers that pools want and no host supplies.
    pub fn shortfall(&self) -> u32 {
        self.0.host_shortfall
    }

    /// What was not modelled, or looks wrong.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// All of it, with why each host was refused, as `evictsim hosts --format json` prints it.
    pub fn to_json(&self) -> String {
        json::pretty(&self.0)
    }
}

pub(crate) fn hosts(checked: &Checked, seed: u64) -> Result<Hosts, Note> {
    study::hosts(&checked.scenario, seed).map(Hosts)
}
