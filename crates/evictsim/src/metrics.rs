//! Metrics by name.

use evictsim_model::words::suggestion;
use evictsim_model::{Metric, Note, Spelled};

use crate::Error;

/// The metrics of the cluster, or of one workload.
///
/// A time until something that never happened is [`f64::INFINITY`]. So it is under no limit, and no
/// mean or maximum passes over it. A metric that was not measured is an error, and never zero.
///
/// ```
/// // The pod has nowhere else to go.
/// let outcome = evictsim::Scenario::parse(
///     "
///     duration: 1h
///     nodePools: [{name: w, perZone: 2, allocatable: {cpu: 4, memory: 8Gi}}]
///     workloads: [{name: web, nodeSelector: {kubernetes.io/hostname: w-0}}]
///     timeline: [{at: 1m, action: crash, nodes: [w-0]}]
///     ",
/// )?
/// .run(1)?;
/// assert_eq!(outcome.metrics().get("recoverySeconds")?, f64::INFINITY);
/// # Ok::<(), evictsim::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Metrics<'a>(pub(crate) &'a evictsim_study::Metrics);

impl Metrics<'_> {
    /// The one with this name, such as `uptime`.
    pub fn get(self, name: &str) -> Result<f64, Error> {
        let value = Metric::named(name).and_then(|metric| self.0.get(metric).extended());
        value.ok_or_else(|| {
            let help = suggestion(name, Vec::from_iter(self.iter().map(|(name, _)| name)));
            Error::new(Note::error(format!("there is no metric `{name}` here")).help(help))
        })
    }

    /// Each name with its value. Later releases may add metrics.
    pub fn iter(self) -> impl Iterator<Item = (&'static str, f64)> {
        let readings = self.0.iter();
        readings.filter_map(|(metric, reading)| Some((metric.name(), reading.extended()?)))
    }

    /// With `None` for never.
    pub(crate) fn finite(self, name: &str) -> Result<Option<f64>, Error> {
        Ok(Some(self.get(name)?).filter(|value| value.is_finite()))
    }
}

/// The error says what to write.
pub(crate) fn metric_named(name: &str) -> Result<Metric, String> {
    Metric::named(name).ok_or_else(|| suggestion(name, Metric::NAMES.iter().copied()))
}

pub(crate) fn known_metric(name: &str) -> Result<Metric, Note> {
    metric_named(name)
        .map_err(|help| Note::error(format!("there is no metric `{name}`")).help(help))
}
