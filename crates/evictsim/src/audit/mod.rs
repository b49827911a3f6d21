//! Which node or zone can I not afford to lose, does a change make that worse, and what would help?

mod options;
mod request;
mod result;

pub use self::options::{AuditOptions, FailOn};
pub(crate) use self::request::Request;
pub use self::result::{Audit, Casualty, Change, Fate, Fix, Loss};
use crate::caller::Program;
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
        let request = Request::read(&self.input, options).map_err(Error::new)?;
        let audit = request.answer(&self.input, &self.checked, &Program);
        audit.map_err(Error::new)
    }
}
