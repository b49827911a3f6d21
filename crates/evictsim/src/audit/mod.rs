//! Which node or zone can I not afford to lose?

mod result;

use std::path::{Path, PathBuf};
use std::time::Duration;

use evictsim_model::{Domain, Note, Problems, Span};
use evictsim_report::store::{Kind, Origin, Results, ResultsFolder};
use evictsim_study::audit as study;

pub use self::result::{Audit, Casualty, Fate, Loss};
use crate::caller::{Caller, Program};
use crate::scenario::Checked;
use crate::{Error, Scenario};

impl Scenario {
    /// Loses each node and zone in turn, as `evictsim audit` does. The scenario gives the cluster
    /// only: its timeline and failures are left out.
    ///
    /// ```
    /// use evictsim::{AuditOptions, FailOn, Fate, Scenario};
    ///
    /// let scenario = Scenario::parse(
    ///     "
    ///     duration: 1h
    ///     nodePools: [{name: w, perZone: 3, allocatable: {cpu: 4, memory: 8Gi}}]
    ///     workloads: [{name: till, nodeSelector: {kubernetes.io/hostname: w-1}}]
    ///     ",
    /// )?;
    /// let audit = scenario.audit(&AuditOptions::default().fail_on(FailOn::StaysDark))?;
    /// assert_eq!(audit.offenders(), ["node/w-1"]);
    ///
    /// let worst = audit.losses().next().unwrap();
    /// assert!(worst.casualties().any(|casualty| casualty.fate() == Fate::StaysDark));
    /// # Ok::<(), evictsim::Error>(())
    /// ```
    pub fn audit(&self, options: &AuditOptions) -> Result<Audit, Error> {
        let autoscaled = self.input.autoscaled(&self.checked);
        audit(&self.checked, autoscaled, options, &Program).map_err(Error::new)
    }
}

/// The options of `evictsim audit`. By default each node is lost, and each zone if there are
/// several, and nothing fails the audit.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct AuditOptions {
    pub(crate) lose: Vec<Domain>,
    pub(crate) seed: Option<u64>,
    pub(crate) gate: study::Gate,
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
        self.gate.fail_on.push(match finding {
            FailOn::StaysDark => study::FailOn::StaysDark,
            FailOn::GoesDark => study::FailOn::GoesDark,
            FailOn::StaysShort => study::FailOn::StaysShort,
            FailOn::Hazard => study::FailOn::Hazard,
            FailOn::Overloaded => study::FailOn::Overloaded,
        });
        self
    }

    /// Fails the audit if a loss leaves a workload dark for longer than this.
    pub fn max_downtime(mut self, most: Duration) -> AuditOptions {
        self.gate.max_downtime = Some(Span::from_seconds(most.as_secs_f64()));
        self
    }

    /// Stores the results in this folder.
    pub fn out(mut self, folder: impl AsRef<Path>) -> AuditOptions {
        self.out = Some(folder.as_ref().into());
        self
    }
}

/// `autoscaled` is what [`crate::Input::autoscaled`] gives.
pub(crate) fn audit(
    checked: &Checked,
    autoscaled: Option<Result<evictsim_model::Scenario, Problems>>,
    options: &AuditOptions,
    caller: &dyn Caller,
) -> Result<Audit, Note> {
    let readable = autoscaled.as_ref().and_then(|own| own.as_ref().ok());
    let clusters = study::Clusters::new(&checked.scenario, readable);
    let cluster = &*clusters.given;
    caller.warn_of(cluster);
    let seed = options.seed.unwrap_or(cluster.seed);
    let audit_of = |cluster| study::Audit::new(cluster, &options.lose, seed);
    let (audit, other) = (
        audit_of(cluster)?,
        clusters.other.as_deref().map(audit_of).transpose()?,
    );
    let origin = Origin {
        kind: Kind::Audit,
        scenario: &cluster.name,
        inputs: &checked.files,
        command: &caller.command_line(),
    };
    let out = options.out.as_deref();
    let folder = out
        .map(|path| ResultsFolder::create(path, &origin, checked.guard()))
        .transpose()?;
    let losses = audit.losses() + other.as_ref().map_or(0, study::Audit::losses);
    let progress = caller.progress(Some(losses as u64), "losses");
    let mut result = audit.run(&|| progress.advance())?;
    if let Some(other) = other {
        result = clusters.join(result, other.run(&|| progress.advance())?);
    }
    if let Some(Err(Problems(errors))) = &autoscaled {
        let told = errors
            .iter()
            .map(|error| format!("there is no answer with the autoscaler: {error}"));
        result.warnings.extend(told);
    }
    if let Some(folder) = folder {
        folder.finish(&Results::Audit(result.clone()), Vec::new())?;
    }
    Ok(Audit {
        result,
        gate: options.gate.clone(),
    })
}
