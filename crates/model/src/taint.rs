//! Taints and tolerations, after `k8s.io/api/core/v1/toleration.go`.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::{Name, Span, Spelled, key_problem, spelled, value_problem};

pub const NOT_READY: &str = "node.kubernetes.io/not-ready";
pub const UNREACHABLE: &str = "node.kubernetes.io/unreachable";
pub const UNSCHEDULABLE: &str = "node.kubernetes.io/unschedulable";
pub const NETWORK_UNAVAILABLE: &str = "node.kubernetes.io/network-unavailable";
pub const OUT_OF_SERVICE: &str = "node.kubernetes.io/out-of-service";

spelled! {
    pub enum Effect {
        NoSchedule = "NoSchedule",
        PreferNoSchedule = "PreferNoSchedule",
        NoExecute = "NoExecute",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Taint {
    pub key: Name,
    pub value: Name,
    pub effect: Effect,
}

impl Taint {
    /// Whether it is one of the two with which the node controller empties an unready node.
    pub fn evicts_for_unreadiness(&self) -> bool {
        self.effect == Effect::NoExecute && [NOT_READY, UNREACHABLE].contains(&self.key.as_str())
    }

    pub const fn bare(key: &'static str, effect: Effect) -> Taint {
        Taint {
            key: Name::new_static(key),
            value: Name::new_static(""),
            effect,
        }
    }

    /// A node holds one taint for each key and effect.
    pub fn same_slot(&self, other: &Taint) -> bool {
        self.effect == other.effect && self.key == other.key
    }
}

impl FromStr for Taint {
    type Err = String;

    fn from_str(text: &str) -> Result<Taint, String> {
        let (rest, effect) = text
            .trim()
            .rsplit_once(':')
            .ok_or("a taint is written key[=value]:Effect")?;
        let effect = Effect::named(effect)
            .ok_or("the effect must be NoSchedule, PreferNoSchedule or NoExecute")?;
        let (key, value) = rest.split_once('=').unwrap_or((rest, ""));
        match (key_problem(key), value_problem(value)) {
            (Some(problem), _) => Err(format!("its key is not valid: {problem}")),
            (_, Some(problem)) => Err(format!("its value is not valid: {problem}")),
            _ => Ok(Taint {
                key: key.into(),
                value: value.into(),
                effect,
            }),
        }
    }
}

impl fmt::Display for Taint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let equals = if self.value.is_empty() { "" } else { "=" };
        write!(f, "{}{equals}{}:{}", self.key, self.value, self.effect)
    }
}

spelled! {
    pub enum TolerationOperator {
        Equal = "Equal",
        Exists = "Exists",
        Gt = "Gt",
        Lt = "Lt",
        /// Taught by tutorials and refused by Kubernetes: `Equal`, whatever the letter case.
        DoubleEqual = "DoubleEqual",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Toleration {
    /// Empty for any key.
    pub key: Name,
    pub operator: TolerationOperator,
    pub value: Name,
    /// `None` for any effect.
    pub effect: Option<Effect>,
    pub seconds: Option<i64>,
    /// Added by the API server because the pod had none for this key.
    pub is_default: bool,
}

impl Toleration {
    pub fn exists(key: &str, effect: Effect, seconds: Option<i64>) -> Toleration {
        Toleration {
            key: key.into(),
            operator: TolerationOperator::Exists,
            value: Name::default(),
            effect: Some(effect),
            seconds,
            is_default: false,
        }
    }

    /// Whether key and effect fit, which is all that the API server checks before it adds a
    /// default.
    #[inline]
    pub fn addresses(&self, key: &str, effect: Effect) -> bool {
        let own_key = self.key.as_str();
        self.effect.is_none_or(|own| own == effect) && (own_key.is_empty() || own_key == key)
    }

    #[inline]
    pub fn matches(&self, taint: &Taint) -> bool {
        self.addresses(&taint.key, taint.effect)
            && (self.operator == TolerationOperator::Exists || self.accepts_value_of(taint))
    }

    #[inline(never)]
    fn accepts_value_of(&self, taint: &Taint) -> bool {
        match self.operator {
            TolerationOperator::Exists => true,
            TolerationOperator::Equal => self.value == taint.value,
            TolerationOperator::DoubleEqual => self.value.eq_ignore_ascii_case(&taint.value),
            TolerationOperator::Gt => self.compare(taint).is_some_and(Ordering::is_gt),
            TolerationOperator::Lt => self.compare(taint).is_some_and(Ordering::is_lt),
        }
    }

    /// How the taint's value stands to this one, if both are integers.
    fn compare(&self, taint: &Taint) -> Option<Ordering> {
        Some(canonical_integer(&taint.value)?.cmp(&canonical_integer(&self.value)?))
    }

    pub fn same_but_for_seconds(&self, other: &Toleration) -> bool {
        self.key == other.key
            && self.operator == other.operator
            && self.value == other.value
            && self.effect == other.effect
    }
}

impl fmt::Display for Toleration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = if self.key.is_empty() {
            "any key"
        } else {
            &self.key
        };
        write!(f, "{{{key} {}", self.operator)?;
        if self.operator != TolerationOperator::Exists {
            write!(f, " \"{}\"", self.value)?;
        }
        write!(f, ", {}", self.effect.map_or("any effect", Effect::name))?;
        match self.seconds {
            Some(seconds) => write!(f, ", {seconds}s}}"),
            None => write!(f, "}}"),
        }
    }
}

/// An integer written with no sign but `-` and no leading zero.
pub fn canonical_integer(text: &str) -> Option<i64> {
    text.parse()
        .ok()
        .filter(|number: &i64| number.to_string() == text)
}

pub fn tolerates(tolerations: &[Toleration], taint: &Taint) -> bool {
    tolerations
        .iter()
        .any(|toleration| toleration.matches(taint))
}

/// Whether no taint keeps a new pod with these tolerations off a node.
pub fn may_schedule(tolerations: &[Toleration], taints: &[Taint]) -> bool {
    taints
        .iter()
        .all(|taint| taint.effect == Effect::PreferNoSchedule || tolerates(tolerations, taint))
}

/// How long a pod may stay on a node. The numbers are positions in the lists given to [`Stay::of`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stay {
    Untainted,
    Untolerated {
        taint: usize,
    },
    ForEver {
        taint: usize,
        toleration: usize,
    },
    For {
        span: Span,
        taint: usize,
        toleration: usize,
    },
}

impl Stay {
    /// Each NoExecute taint uses the first toleration that matches it, and the shortest of those
    /// counts.
    pub fn of(tolerations: &[Toleration], taints: &[Taint]) -> Stay {
        let mut stay = Stay::Untainted;
        for (taint, found) in taints
            .iter()
            .enumerate()
            .filter(|(_, taint)| taint.effect == Effect::NoExecute)
        {
            let Some(toleration) = tolerations
                .iter()
                .position(|toleration| toleration.matches(found))
            else {
                return Stay::Untolerated { taint };
            };
            let span = tolerations[toleration]
                .seconds
                .map(|seconds| (Span::secs(1) * seconds).clamp(Span::ZERO, Span::AGES));
            stay = match (stay, span) {
                (Stay::For { span: shortest, .. }, Some(span)) if shortest <= span => stay,
                (_, Some(span)) => Stay::For {
                    span,
                    taint,
                    toleration,
                },
                (Stay::Untainted, None) => Stay::ForEver { taint, toleration },
                (_, None) => stay,
            };
        }
        stay
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taint(text: &str) -> Taint {
        text.parse().unwrap()
    }

    fn timed(key: &str, seconds: i64) -> Toleration {
        Toleration::exists(key, Effect::NoExecute, Some(seconds))
    }

    fn valued(operator: TolerationOperator, value: &str) -> Toleration {
        Toleration {
            operator,
            value: value.into(),
            ..Toleration::exists("k", Effect::NoExecute, None)
        }
    }

    #[test]
    fn only_double_equal_ignores_letter_case() {
        assert!(!valued(TolerationOperator::Equal, "YES").matches(&taint("k=yes:NoExecute")));
        assert!(valued(TolerationOperator::DoubleEqual, "YES").matches(&taint("k=yes:NoExecute")));
    }

    #[test]
    fn comparisons_need_canonical_integers() {
        let above_five = valued(TolerationOperator::Gt, "5");
        let matched = ["6", "5", "06", "x"]
            .map(|value| above_five.matches(&taint(&format!("k={value}:NoExecute"))));
        assert_eq!(matched, [true, false, false, false]);
    }

    #[test]
    fn the_first_match_counts_for_each_taint_and_the_shortest_across_taints() {
        let tolerations = [timed("x", 40), timed("x", 10), timed("y", 20)];
        let taints = [
            taint("x:NoExecute"),
            taint("y:NoExecute"),
            taint("z:NoExecute"),
        ];
        assert_eq!(
            Stay::of(&tolerations, &taints[..1]),
            Stay::For {
                span: Span::secs(40),
                taint: 0,
                toleration: 0
            }
        );
        assert_eq!(
            Stay::of(&tolerations, &taints[..2]),
            Stay::For {
                span: Span::secs(20),
                taint: 1,
                toleration: 2
            }
        );
        assert_eq!(
            Stay::of(&tolerations, &taints),
            Stay::Untolerated { taint: 2 }
        );
    }
}
