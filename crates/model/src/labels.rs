//! Labels and the selectors that match them.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::{Name, spelled};

pub const HOSTNAME_LABEL: &str = "kubernetes.io/hostname";
/// Tells the ReplicaSets of one Deployment apart.
pub const HASH_LABEL: &str = "pod-template-hash";
/// The API server gives a Job's template both of these.
pub const JOB_NAME_LABELS: [&str; 2] = ["job-name", "batch.kubernetes.io/job-name"];
pub const ZONE_LABEL: &str = "topology.kubernetes.io/zone";
/// What an Argo Rollout has in place of [`HASH_LABEL`].
pub const ARGO_HASH_LABEL: &str = "rollouts-pod-template-hash";
/// The same for a StatefulSet or a DaemonSet.
pub const REVISION_LABEL: &str = "controller-revision-hash";
pub const REGION_LABEL: &str = "topology.kubernetes.io/region";
pub const LEGACY_ZONE_LABEL: &str = "failure-domain.beta.kubernetes.io/zone";
pub const LEGACY_REGION_LABEL: &str = "failure-domain.beta.kubernetes.io/region";

const LONGEST_VALUE: usize = 63;
const LONGEST_DNS_NAME: usize = 253;

/// Pairs sorted by key, each key once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Labels(Arc<[(Name, Name)]>);

impl Labels {
    pub fn get(&self, key: &str) -> Option<&Name> {
        self.0
            .iter()
            .find(|(known, _)| known == key)
            .map(|(_, value)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Name, Name)> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether every one of `wanted` is here with the same value.
    pub fn contains_all(&self, wanted: &Labels) -> bool {
        wanted
            .iter()
            .all(|(key, value)| self.get(key) == Some(value))
    }

    pub fn with(&self, key: &str, value: &str) -> Labels {
        self.iter()
            .cloned()
            .chain([(key.into(), value.into())])
            .collect()
    }

    pub fn overlaid(&self, winning: &Labels) -> Labels {
        self.iter().chain(winning.iter()).cloned().collect()
    }

    pub fn without(&self, keys: &[&str]) -> Labels {
        self.iter()
            .filter(|(key, _)| !keys.contains(&key.as_str()))
            .cloned()
            .collect()
    }
}

/// Where a key comes twice, the later value wins.
impl FromIterator<(Name, Name)> for Labels {
    fn from_iter<I: IntoIterator<Item = (Name, Name)>>(pairs: I) -> Labels {
        let mut pairs: Vec<_> = pairs.into_iter().collect();
        if !pairs.is_sorted_by(|a, b| a.0 < b.0) {
            pairs.reverse();
            pairs.sort_by(|a, b| a.0.cmp(&b.0));
            pairs.dedup_by(|a, b| a.0 == b.0);
        }
        Labels(pairs.into())
    }
}

impl fmt::Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<_> = self
            .iter()
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        f.write_str(&pairs.join(", "))
    }
}

spelled! {
    pub enum SelectorOperator {
        In = "In",
        NotIn = "NotIn",
        Exists = "Exists",
        DoesNotExist = "DoesNotExist",
        Gt = "Gt",
        Lt = "Lt",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Requirement {
    pub key: Name,
    pub operator: SelectorOperator,
    pub values: Vec<Name>,
}

impl Requirement {
    pub fn equals(key: &str, value: &str) -> Requirement {
        Requirement {
            key: key.into(),
            operator: SelectorOperator::In,
            values: vec![value.into()],
        }
    }

    /// Whether a label with this value, or its absence, passes.
    pub fn accepts(&self, value: Option<&Name>) -> bool {
        match self.operator {
            SelectorOperator::In => value.is_some_and(|value| self.values.contains(value)),
            SelectorOperator::NotIn => !value.is_some_and(|value| self.values.contains(value)),
            SelectorOperator::Exists => value.is_some(),
            SelectorOperator::DoesNotExist => value.is_none(),
            SelectorOperator::Gt => self.compare(value).is_some_and(Ordering::is_gt),
            SelectorOperator::Lt => self.compare(value).is_some_and(Ordering::is_lt),
        }
    }

    /// How a label's value stands to this one, if both are integers.
    fn compare(&self, value: Option<&Name>) -> Option<Ordering> {
        let value: i64 = value?.parse().ok()?;
        Some(value.cmp(&self.values.first()?.parse().ok()?))
    }
}

/// Requirements that must all hold. With none, it matches everything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Selector(Arc<[Requirement]>);

impl Selector {
    pub fn requirements(&self) -> &[Requirement] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.0
            .iter()
            .all(|requirement| requirement.accepts(labels.get(&requirement.key)))
    }

    pub fn and(&self, other: &Selector) -> Selector {
        self.0.iter().chain(&*other.0).cloned().collect()
    }

    /// Narrows to pods that share (`In`) or do not share (`NotIn`) the values which `own` has for
    /// `keys`.
    pub fn with_own_values(
        &self,
        keys: &[Name],
        operator: SelectorOperator,
        own: &Labels,
    ) -> Selector {
        let folded = keys.iter().filter_map(|key| {
            Some(Requirement {
                operator,
                ..Requirement::equals(key, own.get(key)?)
            })
        });
        self.0.iter().cloned().chain(folded).collect()
    }
}

impl FromIterator<Requirement> for Selector {
    fn from_iter<I: IntoIterator<Item = Requirement>>(requirements: I) -> Selector {
        let mut requirements: Vec<_> = requirements.into_iter().collect();
        requirements.sort();
        requirements.dedup();
        Selector(requirements.into())
    }
}

/// As `kubectl -l` takes it: `a=b,c!=d,e in (f,g),h notin (i),j,!k`.
impl FromStr for Selector {
    type Err = String;

    fn from_str(text: &str) -> Result<Selector, String> {
        let mut is_in_brackets = false;
        let parts = text.split(|letter| {
            is_in_brackets = letter == '(' || is_in_brackets && letter != ')';
            letter == ',' && !is_in_brackets
        });
        parts.map(str::parse::<Requirement>).collect()
    }
}

impl FromStr for Requirement {
    type Err = String;

    fn from_str(text: &str) -> Result<Requirement, String> {
        use SelectorOperator::{DoesNotExist, Exists, In, NotIn};
        let text = text.trim();
        let of_set = |word: &str| {
            let (key, values) = text.split_once(word)?;
            Some((key, values.trim().strip_prefix('(')?.strip_suffix(')')?))
        };
        let compared = [
            (of_set(" notin"), NotIn),
            (of_set(" in"), In),
            (text.split_once("!="), NotIn),
            (text.split_once("=="), In),
            (text.split_once('='), In),
        ];
        let mut compared = compared.into_iter();
        let (key, operator, values) = match compared.find_map(|(parts, how)| Some((parts?, how))) {
            Some(((key, values), how)) => (key, how, values.split(',').collect()),
            None if text.starts_with('!') => (&text[1..], DoesNotExist, Vec::new()),
            None => (text, Exists, Vec::new()),
        };
        let values: Vec<Name> = values.iter().map(|own| own.trim().into()).collect();
        let problem = key_problem(key.trim()).or(values.iter().find_map(|own| value_problem(own)));
        if let Some(problem) = problem {
            return Err(format!(
                "`{text}` is no selector such as team=shop: {problem}"
            ));
        }
        Ok(Requirement {
            key: key.trim().into(),
            operator,
            values,
        })
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, values) = (&self.key, self.values.join(","));
        let is_single = self.values.len() == 1;
        match self.operator {
            SelectorOperator::In if is_single => write!(f, "{key}={values}"),
            SelectorOperator::In => write!(f, "{key} in ({values})"),
            SelectorOperator::NotIn if is_single => write!(f, "{key}!={values}"),
            SelectorOperator::NotIn => write!(f, "{key} notin ({values})"),
            SelectorOperator::Exists => write!(f, "{key}"),
            SelectorOperator::DoesNotExist => write!(f, "!{key}"),
            SelectorOperator::Gt => write!(f, "{key}>{values}"),
            SelectorOperator::Lt => write!(f, "{key}<{values}"),
        }
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<_> = self.0.iter().map(Requirement::to_string).collect();
        f.write_str(&parts.join(","))
    }
}

impl From<&Labels> for Selector {
    fn from(labels: &Labels) -> Selector {
        labels
            .iter()
            .map(|(key, value)| Requirement::equals(key, value))
            .collect()
    }
}

/// One alternative of a node affinity. An empty term matches nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeTerm {
    pub labels: Selector,
    /// Requirements on `metadata.name`.
    pub name: Vec<Requirement>,
}

impl NodeTerm {
    pub fn is_empty(&self) -> bool {
        self.labels.is_empty() && self.name.is_empty()
    }

    pub fn matches(&self, name: &Name, labels: &Labels) -> bool {
        !self.is_empty()
            && self.labels.matches(labels)
            && self.name.iter().all(|rule| rule.accepts(Some(name)))
    }
}

/// `nodeSelector` and required node affinity together.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeSelector {
    pub labels: Labels,
    pub any_of: Option<Vec<NodeTerm>>,
}

impl NodeSelector {
    pub fn matches(&self, name: &Name, labels: &Labels) -> bool {
        labels.contains_all(&self.labels)
            && self
                .any_of
                .as_ref()
                .is_none_or(|terms| terms.iter().any(|term| term.matches(name, labels)))
    }
}

/// Why the API server would refuse this as the key of a label or taint.
pub fn key_problem(key: &str) -> Option<&'static str> {
    let (prefix, name) = key
        .split_once('/')
        .map_or((None, key), |(prefix, name)| (Some(prefix), name));
    if prefix.is_some_and(|prefix| !is_dns_name(prefix)) {
        return Some("the part before the slash must be a lower-case DNS name");
    }
    if name.is_empty() {
        Some("a key cannot be empty")
    } else {
        value_problem(name)
    }
}

/// Why the API server would refuse this as the value of a label or taint.
pub fn value_problem(value: &str) -> Option<&'static str> {
    let valid = value.is_empty()
        || value.len() <= LONGEST_VALUE && is_word(value, |c| c.is_ascii_alphanumeric(), "-_.");
    (!valid).then_some(
        "it must be at most 63 letters, digits, '-', '_' or '.', and begin and end with a \
             letter or digit",
    )
}

/// Whether the API server takes this as the name of an object of most kinds.
pub fn is_dns_name(text: &str) -> bool {
    let mut parts = text.split('.');
    text.len() <= LONGEST_DNS_NAME
        && parts.all(|part| is_word(part, |c| c.is_ascii_lowercase() || c.is_ascii_digit(), "-"))
}

fn is_word(text: &str, letter: fn(char) -> bool, inside: &str) -> bool {
    text.starts_with(letter)
        && text.ends_with(letter)
        && text.chars().all(|c| letter(c) || inside.contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_later_of_two_values_wins() {
        let labels = Labels::default()
            .with("b", "1")
            .with("a", "2")
            .with("b", "3");
        assert_eq!(labels.to_string(), "a=2, b=3");
    }

    #[test]
    fn absent_labels_pass_only_the_negative_operators() {
        let passing: Vec<_> = (SelectorOperator::ALL.iter())
            .filter(|&&operator| {
                Requirement {
                    operator,
                    ..Requirement::equals("k", "1")
                }
                .accepts(None)
            })
            .collect();
        assert_eq!(
            passing,
            [&SelectorOperator::NotIn, &SelectorOperator::DoesNotExist]
        );
    }

    #[test]
    fn keys_follow_the_api_servers_syntax() {
        assert!(
            ["a", "node.kubernetes.io/not-ready", "A_b.c"]
                .iter()
                .all(|key| key_problem(key).is_none())
        );
        assert!(
            ["", "a/", "/a", "UP.io/a", "a b", "-a", "a/b/c"]
                .iter()
                .all(|key| key_problem(key).is_some())
        );
    }
}
