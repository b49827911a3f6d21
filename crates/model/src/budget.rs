//! Disruption budgets.

use std::fmt;
use std::str::FromStr;

use crate::{Name, Selector};

#[derive(Clone, Debug)]
pub struct DisruptionBudget {
    pub namespace: Name,
    pub name: Name,
    /// `Kind/name` of the object that makes it.
    pub owner: Option<Name>,
    /// As [`crate::Object::keeper`].
    pub keeper: Option<Name>,
    /// As [`crate::Workload::is_out_of_scope`].
    pub is_out_of_scope: bool,
    pub selector: Option<Selector>,
    pub rule: BudgetRule,
    pub always_allow_unhealthy: bool,
    pub reported_scale: Option<ReportedScale>,
    /// By how much the scale of operators' objects exceeds their pods in the input.
    pub unseen_replicas: i64,
}

/// What a budget's status shows of the owners of its pods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReportedScale {
    /// The sum of their replicas.
    Total(u32),
    /// One has no scale subresource.
    Missing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BudgetRule {
    MinAvailable(Amount),
    MaxUnavailable(Amount),
    /// Such a budget expects no pods, and so allows no disruption.
    Neither,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Count(u32),
    Percent(u32),
}

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Result<Amount, String> {
        let amount = match text.strip_suffix('%') {
            Some(percent) => percent.trim().parse().map(Amount::Percent),
            None => text.parse().map(Amount::Count),
        };
        amount
            .map_err(|_| "write a whole number such as 2, or a whole percentage such as 25%".into())
    }
}

impl Amount {
    pub fn rounded_up(self, scale: u32) -> u32 {
        self.hundredths(scale).div_ceil(100).min(u32::MAX.into()) as u32
    }

    pub fn rounded_down(self, scale: u32) -> u32 {
        (self.hundredths(scale) / 100).min(u32::MAX.into()) as u32
    }

    fn hundredths(self, scale: u32) -> u64 {
        match self {
            Amount::Count(count) => u64::from(count) * 100,
            Amount::Percent(percent) => u64::from(percent) * u64::from(scale),
        }
    }

    pub fn is_zero(self) -> bool {
        matches!(self, Amount::Count(0) | Amount::Percent(0))
    }
}

impl BudgetRule {
    /// Whether it allows no disruption however many pods there are.
    pub fn allows_nothing(self) -> bool {
        match self {
            BudgetRule::MinAvailable(amount) => amount == Amount::Percent(100),
            BudgetRule::MaxUnavailable(amount) => amount.is_zero(),
            BudgetRule::Neither => true,
        }
    }

    /// Whether the rule needs the `replicas` of the pods' owners.
    pub fn needs_scale(self) -> bool {
        match self {
            BudgetRule::MinAvailable(Amount::Percent(_)) | BudgetRule::MaxUnavailable(_) => true,
            BudgetRule::MinAvailable(Amount::Count(_)) | BudgetRule::Neither => false,
        }
    }

    /// Both kinds of percentage round up, as in `pkg/controller/disruption`.
    pub fn desired_healthy(self, scale: u32) -> u32 {
        match self {
            BudgetRule::MinAvailable(amount) => amount.rounded_up(scale),
            BudgetRule::MaxUnavailable(amount) => scale.saturating_sub(amount.rounded_up(scale)),
            BudgetRule::Neither => 0,
        }
    }
}

impl fmt::Display for BudgetRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, amount) = match self {
            BudgetRule::MinAvailable(amount) => ("minAvailable", amount),
            BudgetRule::MaxUnavailable(amount) => ("maxUnavailable", amount),
            BudgetRule::Neither => return f.write_str("neither minAvailable nor maxUnavailable"),
        };
        write!(f, "{key}: {amount}")
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Amount::Count(count) => write!(f, "{count}"),
            Amount::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_of_percentage_round_up() {
        assert_eq!(
            BudgetRule::MaxUnavailable(Amount::Percent(30)).desired_healthy(7),
            4
        );
        assert_eq!(
            BudgetRule::MinAvailable(Amount::Percent(50)).desired_healthy(7),
            4
        );
    }
}
