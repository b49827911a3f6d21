//! Failures that come by chance, or from a record of real ones.

use std::sync::Arc;

use crate::{Fault, Location, Name, Note, Reclaim, Scenario, Span, Target, Time};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Distribution {
    Fixed(Span),
    Exponential { mean: Span },
    Weibull { shape: f64, scale: Span },
    LogNormal { median: Span, sigma: f64 },
    Uniform { min: Span, max: Span },
}

impl Distribution {
    /// The size of an ordinary draw: zero only if every draw is zero.
    pub fn typical(&self) -> Span {
        match *self {
            Distribution::Fixed(span)
            | Distribution::Exponential { mean: span }
            | Distribution::Weibull { scale: span, .. }
            | Distribution::LogNormal { median: span, .. } => span,
            Distribution::Uniform { min, max } => (min + max).scaled(0.5),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    /// As results show it.
    pub name: Name,
    /// Keys its draws: the name that the user gave, or else what fails and on which nodes. No two
    /// failures have the same.
    pub identity: Name,
    pub outage: Outage,
    pub target: Target,
    pub source: FailureSource,
    pub flap: Option<Flap>,
    pub location: Option<Location>,
}

impl Failure {
    pub fn is_trace(&self) -> bool {
        matches!(self.source, FailureSource::Trace(_))
    }
}

impl Scenario {
    /// For a result that takes its seeds as so many samples.
    pub fn warning_of_replays(&self, seeds: u64) -> Option<Note> {
        let trace = self.failures.iter().find(|failure| failure.is_trace());
        let location = trace.filter(|_| seeds > 1)?.location.clone();
        let note = Note::warning(
            "every seed replays the same outages of this trace, so they are one sample: shares and \
             intervals over seeds hold for this history only",
        );
        Some(
            note.help("to sample others, describe it with `between` and `for`")
                .at(location),
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Outage {
    Fault(Fault),
    Reclaim(Reclaim),
}

#[derive(Clone, Debug)]
pub enum FailureSource {
    Drawn(Drawn),
    Trace(Arc<[TracedOutage]>),
}

#[derive(Clone, Debug)]
pub struct Drawn {
    pub per: Domain,
    pub between: Distribution,
    pub lasting: Distribution,
    pub burst: Option<Burst>,
    /// Whether hosts that are in no pool fail too.
    pub spares: bool,
}

/// What fails as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Domain {
    Node,
    Zone,
    Label(Name),
}

impl Domain {
    pub fn named(text: &str) -> Domain {
        match text {
            "node" => Domain::Node,
            "zone" => Domain::Zone,
            key => Domain::Label(key.into()),
        }
    }

    /// The inverse of [`Domain::named`].
    pub fn name(&self) -> &str {
        match self {
            Domain::Node => "node",
            Domain::Zone => "zone",
            Domain::Label(key) => key,
        }
    }

    /// The name of the domain that holds this node, if one does.
    pub fn of<'a>(&self, node: &'a crate::NodeSpec) -> Option<&'a Name> {
        match self {
            Domain::Node => Some(&node.name),
            Domain::Zone => node.zone(),
            Domain::Label(key) => node.labels.get(key),
        }
    }
}

/// With some chance, an outage takes other domains with it.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub chance: f64,
    /// Domains in all, the first included.
    pub size: u32,
    pub within: Span,
}

/// During an outage, the fault comes and goes.
#[derive(Clone, Copy, Debug)]
pub struct Flap {
    pub down: Distribution,
    pub up: Distribution,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TracedOutage {
    pub node: Name,
    pub zone: Option<Name>,
    pub start: Time,
    /// `None` where the record ends before the outage does.
    pub end: Option<Time>,
}
