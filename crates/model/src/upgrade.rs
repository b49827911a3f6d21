//! Replacing nodes with new ones, a few at a time.

use crate::{Amount, Provider, Span, spelled};

#[derive(Clone, Copy, Debug)]
pub struct Upgrade {
    /// New nodes that may be there before the old ones have gone. `None` leaves it to the
    /// provider: two for each zone on EKS, and otherwise one.
    pub surge: Option<Amount>,
    /// Old nodes that may go before the new ones are there.
    pub unavailable: Amount,
    pub drain_timeout: Span,
    pub on_timeout: OnTimeout,
    /// Whose order of steps it takes.
    pub provider: Provider,
}

spelled! {
    pub enum OnTimeout {
        Fail = "fail",
        Force = "force",
    }
}

impl Upgrade {
    /// The vendors' own defaults; `docs/upgrades.md` gives the sources. With no provider it goes as
    /// GKE does, but forces nothing.
    pub fn defaults(provider: Option<Provider>) -> Upgrade {
        let (minutes, on_timeout) = match provider {
            None => (60, OnTimeout::Fail),
            Some(Provider::Gke) => (60, OnTimeout::Force),
            Some(Provider::Eks) => (15, OnTimeout::Fail),
            Some(Provider::Aks) => (30, OnTimeout::Fail),
        };
        Upgrade {
            surge: None,
            unavailable: Amount::Count(0),
            drain_timeout: Span::secs(60 * minutes),
            on_timeout,
            provider: provider.unwrap_or(Provider::Gke),
        }
    }
}
