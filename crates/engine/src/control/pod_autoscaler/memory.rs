//! An autoscaler's earlier proposals and changes, and how they hold back the next, after
//! `horizontal.go`. A pass takes some milliseconds, so what is exactly a window old is outside it.

use std::collections::VecDeque;

use evictsim_model::{
    Amount, AutoscalerFlags, PodAutoscaler, ScalingPolicy, ScalingRules, SelectPolicy, Span, Time,
};

use crate::state::Ground;

/// With no `behavior`, one step goes up to twice the replicas, or to 4: `calculateScaleUpLimit`.
const GROWTH_FACTOR: u32 = 2;
const GROWTH_MINIMUM: u32 = 4;

#[derive(Clone)]
pub struct Memory {
    /// Oldest first. Of a run of like proposals, only the last is kept.
    proposals: VecDeque<(u32, Time)>,
    /// By how many replicas.
    changes: VecDeque<(i64, Time)>,
}

/// Upward, and downward.
fn windows(spec: &PodAutoscaler, flags: AutoscalerFlags) -> [Span; 2] {
    let behavior = spec.behavior.as_ref();
    [
        behavior.and_then(|own| own.up.window).unwrap_or_default(),
        (behavior.and_then(|own| own.down.window)).unwrap_or(flags.downscale_window),
    ]
}

fn periods(spec: &PodAutoscaler) -> impl Iterator<Item = Span> + Clone {
    let directions = spec.behavior.iter().flat_map(|own| [&own.up, &own.down]);
    let policies = directions.flat_map(|rules| &rules.policies);
    policies.map(|policy| policy.period)
}

impl Memory {
    pub fn of(proposal: u32, at: Time) -> Memory {
        Memory {
            proposals: [(proposal, at)].into(),
            changes: VecDeque::new(),
        }
    }

    pub fn note(&mut self, proposal: u32, at: Time, spec: &PodAutoscaler, flags: AutoscalerFlags) {
        let [up, down] = windows(spec, flags);
        if self
            .proposals
            .back()
            .is_some_and(|(last, _)| *last == proposal)
        {
            self.proposals.pop_back();
        }
        forget_until(at - up.max(down), &mut self.proposals);
        self.proposals.push_back((proposal, at));
    }

    pub fn note_change(&mut self, from: u32, to: u32, now: Time, spec: &PodAutoscaler) {
        if let Some(longest) = periods(spec).max().filter(|_| to != from) {
            forget_until(now - longest, &mut self.changes);
            (self.changes).push_back((i64::from(to) - i64::from(from), now));
        }
    }

    /// The replicas that come of a proposal, and what kept them from being the same.
    pub fn allow(
        &self,
        current: u32,
        proposal: u32,
        now: Time,
        spec: &PodAutoscaler,
        flags: AutoscalerFlags,
    ) -> (u32, Option<Ground>) {
        let within = |window: Span| {
            let recent = (self.proposals.iter()).filter(move |(_, at)| now - *at < window);
            recent.map(|(proposal, _)| *proposal)
        };
        let [up, down] = windows(spec, flags);
        let high = within(down).fold(proposal, u32::max);
        let (aim, limited) = match &spec.behavior {
            None => {
                let most = current.saturating_mul(GROWTH_FACTOR).max(GROWTH_MINIMUM);
                (high, high.min(most))
            }
            Some(behavior) => {
                let aim = current.max(within(up).fold(proposal, u32::min)).min(high);
                if aim > current {
                    (aim, aim.min(self.limit(current, &behavior.up, 1, now)))
                } else {
                    (aim, aim.max(self.limit(current, &behavior.down, -1, now)))
                }
            }
        };
        let allowed = limited.clamp(spec.min, spec.max);
        let restraint = match allowed {
            _ if allowed == proposal => None,
            _ if allowed == spec.max && proposal > allowed => Some(Ground::AtMax),
            _ if allowed == spec.min && proposal < allowed => Some(Ground::AtMin),
            _ if limited != aim => Some(Ground::Limited),
            _ => Some(Ground::Stabilized),
        };
        (allowed, restraint)
    }

    /// The furthest that the policies let it go: upward if `direction` is 1, downward if -1.
    fn limit(&self, current: u32, rules: &ScalingRules, direction: i64, now: Time) -> u32 {
        let current = i64::from(current);
        let move_by = |policy: &ScalingPolicy| {
            let recent = (self.changes.iter()).filter(|(_, at)| now - *at < policy.period);
            let start = current - recent.map(|(change, _)| change).sum::<i64>();
            let limit = match policy.step {
                Amount::Count(pods) => start + direction * i64::from(pods),
                Amount::Percent(percent) if direction > 0 => {
                    (start as f64 * (1.0 + f64::from(percent) / 100.0)).ceil() as i64
                }
                Amount::Percent(percent) => {
                    (start as f64 * (1.0 - f64::from(percent) / 100.0)) as i64
                }
            };
            (limit - current) * direction
        };
        let moves = rules.policies.iter().map(move_by);
        let chosen = match rules.select {
            SelectPolicy::Max => moves.max(),
            SelectPolicy::Min => moves.min(),
            SelectPolicy::Disabled => None,
        };
        let limit = current + direction * chosen.unwrap_or(0).max(0);
        limit.clamp(0, u32::MAX.into()) as u32
    }

    /// When something that may be holding back this proposal is next forgotten.
    pub fn next_expiry(
        &self,
        proposal: u32,
        now: Time,
        spec: &PodAutoscaler,
        flags: AutoscalerFlags,
    ) -> Option<Time> {
        let others = self.proposals.iter().filter(|(own, _)| *own != proposal);
        let of_proposals = others.flat_map(|(_, at)| windows(spec, flags).map(|own| *at + own));
        let changes = self.changes.iter();
        let of_changes = changes.flat_map(|(_, at)| periods(spec).map(move |own| *at + own));
        let expiries = of_proposals.chain(of_changes);
        expiries.filter(|at| *at > now).min()
    }
}

fn forget_until<T>(moment: Time, entries: &mut VecDeque<(T, Time)>) {
    while entries.front().is_some_and(|(_, at)| *at <= moment) {
        entries.pop_front();
    }
}
