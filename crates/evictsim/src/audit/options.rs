//! What an audit is asked.

use std::path::{Path, PathBuf};
use std::time::Duration;

use evictsim_model::{self as model, Domain, Span};

/// The options of `evictsim audit`. By default each node is lost, and each zone if there are
/// several, and nothing fails the audit.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AuditOptions {
    pub(crate) lose: Vec<Domain>,
    pub(crate) seed: Option<u64>,
    pub(crate) fail_on: Vec<model::FailOn>,
    pub(crate) max_downtime: Option<Span>,
    pub(crate) apply: Vec<PathBuf>,
    pub(crate) patch: Vec<PathBuf>,
    pub(crate) baseline: Option<PathBuf>,
    pub(crate) namespaces: Vec<String>,
    pub(crate) selectors: Vec<String>,
    pub(crate) waivers: Vec<PathBuf>,
    pub(crate) fix: Option<PathBuf>,
    pub(crate) out: Option<PathBuf>,
}

/// What fails an audit. A lost control plane fails all but `Hazard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FailOn {
    /// A workload that ends with fewer serving pods than it needs, or a Job that fails.
    StaysDark,
    /// A workload that is dark, even for a while.
    GoesDark,
    /// A workload that never gets all its pods back.
    StaysShort,
    /// Any hazard.
    Hazard,
    /// A workload whose serving pods cannot carry its load, even for a while.
    Overloaded,
    /// A workload that is dark, or that only the places of its pods keep from being so.
    Luck,
}

impl AuditOptions {
    /// Loses each `node`, each `zone`, or each value of the label with this key. Repeatable.
    pub fn lose(mut self, domain: &str) -> AuditOptions {
        self.lose.push(Domain::named(domain));
        self
    }

    /// Overrides the scenario's seed.
    pub fn seed(mut self, seed: u64) -> AuditOptions {
        self.seed = Some(seed);
        self
    }

    /// Fails the audit if this is found. Repeatable.
    pub fn fail_on(mut self, finding: FailOn) -> AuditOptions {
        self.fail_on.push(match finding {
            FailOn::StaysDark => model::FailOn::StaysDark,
            FailOn::GoesDark => model::FailOn::GoesDark,
            FailOn::StaysShort => model::FailOn::StaysShort,
            FailOn::Hazard => model::FailOn::Hazard,
            FailOn::Overloaded => model::FailOn::Overloaded,
            FailOn::Luck => model::FailOn::Luck,
        });
        self
    }

    /// Fails the audit if a loss leaves a workload dark for longer than this.
    pub fn max_downtime(mut self, most: Duration) -> AuditOptions {
        self.max_downtime = Some(Span::from_seconds(most.as_secs_f64()));
        self
    }

    /// Judges the cluster as it would be with the manifests in this file or folder applied. The
    /// gate then fails only on what is worse or new. Repeatable.
    pub fn apply(mut self, manifests: impl AsRef<Path>) -> AuditOptions {
        self.apply.push(manifests.as_ref().into());
        self
    }

    /// The same for strategic-merge patches, which are made after the manifests. Repeatable.
    pub fn patch(mut self, patches: impl AsRef<Path>) -> AuditOptions {
        self.patch.push(patches.as_ref().into());
        self
    }

    /// Compares with the audit that is stored in this folder.
    pub fn baseline(mut self, folder: impl AsRef<Path>) -> AuditOptions {
        self.baseline = Some(folder.as_ref().into());
        self
    }

    /// Reports and gates on the workloads of this namespace alone. Repeatable.
    pub fn namespace(mut self, name: &str) -> AuditOptions {
        self.namespaces.push(name.into());
        self
    }

    /// Reports and gates on the workloads with these labels alone, given as to `kubectl -l`.
    pub fn selector(mut self, labels: &str) -> AuditOptions {
        self.selectors.push(labels.into());
        self
    }

    /// Lets the findings that this file lists pass the gate. Repeatable.
    pub fn waivers(mut self, file: impl AsRef<Path>) -> AuditOptions {
        self.waivers.push(file.as_ref().into());
        self
    }

    /// Writes the fixes that help to this folder, as patches.
    pub fn fix(mut self, folder: impl AsRef<Path>) -> AuditOptions {
        self.fix = Some(folder.as_ref().into());
        self
    }

    /// Stores the results in this folder.
    pub fn out(mut self, folder: impl AsRef<Path>) -> AuditOptions {
        self.out = Some(folder.as_ref().into());
        self
    }
}
