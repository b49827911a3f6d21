//! Failures that come by chance, or from a record of real ones.

use std::sync::Arc;

use crate::{Fault, Location, Name, Note, Reclaim, Scenario, Span, Target, Time, spelled};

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

    /// In seconds.
    pub fn mean(&self) -> f64 {
        let factor = match *self {
            Distribution::Weibull { shape, .. } => libm::tgamma(1.0 + 1.0 / shape),
            Distribution::LogNormal { sigma, .. } => libm::exp(sigma * sigma / 2.0),
            Distribution::Fixed(_)
            | Distribution::Exponential { .. }
            | Distribution::Uniform { .. } => 1.0,
        };
        self.typical().seconds() * factor
    }

    /// The variance over the square of the mean: 0 if it is fixed, and 1 if it is exponential.
    pub fn dispersion(&self) -> f64 {
        match *self {
            Distribution::Fixed(_) => 0.0,
            Distribution::Exponential { .. } => 1.0,
            Distribution::Weibull { shape, .. } => {
                libm::tgamma(1.0 + 2.0 / shape) / libm::tgamma(1.0 + 1.0 / shape).powi(2) - 1.0
            }
            Distribution::LogNormal { sigma, .. } => libm::expm1(sigma * sigma),
            Distribution::Uniform { min, max } if min == max => 0.0,
            Distribution::Uniform { min, max } => {
                ((max - min).seconds() / self.mean()).powi(2) / 12.0
            }
        }
    }

    /// The mean of what is left of the draw that a random moment falls in, in seconds.
    pub fn mean_rest(&self) -> f64 {
        self.mean() * (1.0 + self.dispersion()) / 2.0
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
    /// Whether its outages depend on the seed.
    pub fn is_by_chance(&self) -> bool {
        match &self.source {
            FailureSource::Drawn(_) => true,
            FailureSource::Trace(trace) => trace.replay == Replay::Resample,
        }
    }
}

impl Scenario {
    /// For a result that takes its seeds as so many samples.
    pub fn warning_of_replays(&self, seeds: u64) -> Option<Note> {
        let trace = self.failures.iter().find(|own| !own.is_by_chance());
        let location = trace.filter(|_| seeds > 1)?.location.clone();
        let note = Note::warning(
            "every seed replays the same outages of this trace, so they are one sample: shares and \
             intervals over seeds hold for this history only",
        );
        Some(
            note.help("to sample others, give it `replay: resample`")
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
    Trace(Traced),
}

#[derive(Clone, Debug)]
pub struct Drawn {
    pub per: Domain,
    /// How many of those it is known to have at the start.
    pub domains: u32,
    pub between: Distribution,
    pub lasting: Distribution,
    pub burst: Option<Burst>,
    /// Whether hosts that are in no pool fail too.
    pub spares: bool,
    /// Each domain begins at a random point of its cycle, and not new.
    pub is_steady: bool,
}

impl Drawn {
    /// From the start of one outage to the start of the next, in seconds.
    pub fn mean_cycle(&self) -> f64 {
        self.between.mean() + self.lasting.mean()
    }
}

spelled! {
    pub enum Replay {
        Once = "once",
        Loop = "loop",
        Resample = "resample",
    }
}

/// A record of real outages, and how it is to be played.
#[derive(Clone, Debug)]
pub struct Traced {
    pub outages: Arc<[TracedOutage]>,
    pub replay: Replay,
    /// How long it was kept for.
    pub covers: Span,
    /// The machines that it was kept of, those that never failed included.
    pub fleet: u32,
    /// Its names are places in a fleet, and its starts are when machines went. So a notice comes
    /// before the start.
    pub is_of_places: bool,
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

impl TracedOutage {
    /// As far as a record of this length shows it.
    pub fn length_within(&self, covers: Span) -> Span {
        (self.end.unwrap_or(Time::ZERO + covers) - self.start).max(Span::ZERO)
    }
}
