//! The score plugins' weights, and the arithmetic of PodTopologySpread, which the scorers share.

/// `MaxNodeScore`. Each plugin's scores are brought to a scale from 0 to this.
pub const MOST: u32 = 100;

/// From `pkg/scheduler/apis/config/v1/default_plugins.go`. The other plugins weigh 1.
pub const TAINT_WEIGHT: u32 = 3;
pub const NODE_AFFINITY_WEIGHT: u32 = 2;
pub const SPREAD_WEIGHT: u32 = 2;
pub const POD_AFFINITY_WEIGHT: u32 = 2;

/// What each sibling in a node's domain costs it under one constraint, as in `scoreForCount`.
#[derive(Clone, Copy, Default)]
pub struct SpreadCost {
    per_pod: f64,
    base: f64,
}

impl SpreadCost {
    #[inline(always)]
    pub fn of(&self, pods: u32) -> f64 {
        f64::from(pods) * self.per_pod + self.base
    }
}

/// Upstream rounds the sum of a node's costs.
#[inline(always)]
pub fn rounded(cost: f64) -> u32 {
    (cost + 0.5) as u32
}

/// The least and the greatest cost among the scored nodes.
#[derive(Clone, Copy)]
pub struct CostRange {
    pub least: u32,
    most: u32,
}

impl CostRange {
    pub const EMPTY: CostRange = CostRange {
        least: u32::MAX,
        most: 0,
    };

    #[inline(always)]
    pub fn include(&mut self, cost: u32) {
        self.least = self.least.min(cost);
        self.most = self.most.max(cost);
    }

    /// The weighted score for a cost within the range.
    #[inline(always)]
    pub fn score(self, cost: u32) -> u32 {
        if cost == self.least {
            return SPREAD_WEIGHT * MOST;
        }
        let mirrored = f64::from(self.most - cost + self.least);
        SPREAD_WEIGHT * (f64::from(MOST) * mirrored / f64::from(self.most)) as u32
    }
}

/// By how much at least the cheapest nodes lead all others in weighted score, if no cost is above
/// `dearest`. A sibling costs more than 1, so rounding never hides one.
#[inline(always)]
pub fn least_lead(dearest: u32) -> u32 {
    SPREAD_WEIGHT * MOST.div_ceil(dearest.max(1))
}

/// `ln(n + 2)` for each number of domains that has come up.
#[derive(Clone, Default)]
pub struct Logarithms(Vec<f64>);

impl Logarithms {
    /// For a constraint whose key has so many values among the scored nodes.
    #[inline(always)]
    pub fn spread_cost(&mut self, domains: u32, max_skew: u32) -> SpreadCost {
        if self.0.len() <= domains as usize {
            self.extend_to(domains);
        }
        SpreadCost {
            per_pod: self.0[domains as usize],
            base: f64::from(max_skew - 1),
        }
    }

    #[cold]
    fn extend_to(&mut self, domains: u32) {
        for size in self.0.len() as u32..=domains {
            self.0.push(libm::log(f64::from(size) + 2.0));
        }
    }
}
