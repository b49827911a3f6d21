//! What was read, what room there is, and what was left out.

use evictsim_study::{cluster_alone, inspect as study};

use crate::scenario::Checked;
use crate::{Scenario, json};

impl Scenario {
    /// Describes the cluster at time zero, as `evictsim inspect` does.
    pub fn inspect(&self) -> Inspection {
        inspect(&self.checked)
    }
}

/// What [`Scenario::inspect`] found.
#[derive(Debug)]
pub struct Inspection(pub(crate) study::Inspection);

impl Inspection {
    /// Node objects.
    pub fn nodes(&self) -> usize {
        self.0.nodes
    }

    /// The `Kind/namespace/name` of each.
    pub fn workloads(&self) -> impl Iterator<Item = &str> {
        self.0.workloads.iter().map(|own| own.workload.as_str())
    }

    /// What was not modelled, or looks wrong.
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    /// All of it, with the room in each zone and pool, as `evictsim inspect --format json` prints
    /// it.
    pub fn to_json(&self) -> String {
        json::pretty(&self.0)
    }
}

pub(crate) fn inspect(checked: &Checked) -> Inspection {
    Inspection(study::inspect(&cluster_alone(&checked.scenario)))
}
