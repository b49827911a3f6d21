//! Each method gives `None` for a null without a word: absent and empty mean the same.

use std::fmt::Display;
use std::ops::RangeInclusive;

use evictsim_model::words::suggestion;
use evictsim_model::{
    Amount, Labels, Name, Note, Severity, Span, Spelled, Taint, Time, key_problem, parse_quantity,
    value_problem,
};

use super::Reader;
use crate::syntax::{Key, Node, Pos, Value, number};

/// Far beyond any machine, and small enough that sums over a node's pods cannot overflow.
const LARGEST_QUANTITY: i64 = 1 << 56;
const HIGHEST_PRICE: f64 = 1e12;
/// No pod or node has less memory than this.
const LEAST_MEMORY: i64 = 64 << 10;
const BUILT_IN_RESOURCES: [&str; 4] = ["cpu", "memory", "pods", "ephemeral-storage"];
/// How much of a wrong value a message quotes.
const MOST_QUOTED: usize = 60;

pub fn quotable(text: &str) -> String {
    text.chars().take(MOST_QUOTED).collect()
}

impl Reader {
    fn wrong_kind(&self, node: &Node, wanted: &str, help: &str) {
        let found = match &node.value {
            Value::Null => return,
            Value::Scalar { .. } => "a single value",
            Value::List(_) => "a list",
            Value::Map(_) => "a map",
        };
        self.error(
            node,
            format!("expected {wanted}, but this is {found}"),
            help,
        );
    }

    /// A name, a label or anything else that may have to match another text.
    pub fn text(&self, node: &Node) -> Option<Name> {
        let text = self.prose(node)?;
        self.remember(&text, node.at);
        Some(text)
    }

    fn remember(&self, text: &Name, at: Pos) {
        self.vocabulary.borrow_mut().add(text, || self.location(at));
    }

    /// A text that is matched with no other.
    pub fn prose(&self, node: &Node) -> Option<Name> {
        match node.text() {
            Some(text) if text.starts_with(['“', '‘', '„', '”', '’']) => self.error(
                node,
                "this value is in curly quotes",
                "type straight ones: \" or '",
            ),
            Some(text) => return Some(text.clone()),
            None => self.wrong_kind(
                node,
                "a single value",
                "check the brackets and the indentation here",
            ),
        }
        None
    }

    /// A single value stands for a list of one.
    pub fn list<'a>(&self, node: &'a Node) -> &'a [Node] {
        match node.value {
            Value::Scalar { .. } => return std::slice::from_ref(node),
            Value::Map(ref entries) if !entries.is_empty() => {
                self.wrong_kind(node, "a list", "begin each item with `- `")
            }
            Value::Null | Value::List(_) | Value::Map(_) => {}
        }
        node.items()
    }

    pub fn map<'a>(&self, node: &'a Node) -> &'a [(Key, Node)] {
        self.section(node).entries()
    }

    /// The node itself, checked to be a map.
    pub fn section<'a>(&self, node: &'a Node) -> &'a Node {
        if !node.is_map() && !matches!(&node.value, Value::List(items) if items.is_empty()) {
            self.wrong_kind(
                node,
                "a map",
                "write `key: value`, with a space after the colon",
            );
        }
        node
    }

    /// The items of a list of maps.
    pub fn sections<'a>(&self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        self.list(node)
            .iter()
            .filter(|item| self.section(item).is_map())
    }

    pub fn texts(&self, node: &Node) -> Vec<Name> {
        self.list(node)
            .iter()
            .filter_map(|item| self.text(item))
            .collect()
    }

    /// Reads with `parse`, whose error says what is expected.
    pub fn parsed<T>(
        &self,
        node: &Node,
        what: &str,
        parse: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let text = self.prose(node)?;
        parse(text.trim())
            .map_err(|help| {
                let quoted = quotable(&text);
                let help = number::advice_on_comma(&quoted).unwrap_or(help);
                self.error(node, format!("`{quoted}` is not {what}"), help)
            })
            .ok()
    }

    pub fn integer<T: TryFrom<i128> + PartialOrd + Display>(
        &self,
        node: &Node,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        self.parsed(node, "a whole number in range", |text| {
            let number = number::whole(text)
                .and_then(|number| T::try_from(number).ok())
                .filter(|number| range.contains(number));
            number.ok_or_else(|| {
                format!(
                    "give a whole number from {} to the limit of {}",
                    range.start(),
                    range.end()
                )
            })
        })
    }

    pub fn number(&self, node: &Node, range: RangeInclusive<f64>) -> Option<f64> {
        self.parsed(node, "a number in range", |text| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| {
                format!(
                    "give a number from {} to {}, with a point for decimals",
                    range.start(),
                    range.end()
                )
            })
        })
    }

    pub fn amount(&self, node: &Node) -> Option<Amount> {
        self.parsed(node, "a count or a percentage", str::parse)
    }

    pub fn price(&self, node: &Node) -> Option<f64> {
        self.number(node, 0.0..=HIGHEST_PRICE)
    }

    pub fn boolean(&self, node: &Node) -> Option<bool> {
        self.parsed(node, "true or false", |text| {
            match text.to_ascii_lowercase().as_str() {
                "true" | "yes" | "y" | "on" => Ok(true),
                "false" | "no" | "n" | "off" => Ok(false),
                _ => Err("write true or false".into()),
            }
        })
    }

    pub fn span(&self, node: &Node) -> Option<Span> {
        self.parsed(node, "a valid duration", str::parse)
    }

    pub fn positive_span(&self, node: &Node) -> Option<Span> {
        let span = self.span(node)?;
        if span < Span::millis(1) {
            self.error(
                node,
                "this duration must be more than zero",
                "give at least 1ms",
            );
        }
        Some(span.max(Span::millis(1)))
    }

    pub fn time(&self, node: &Node) -> Option<Time> {
        self.span(node).map(|span| Time::ZERO + span)
    }

    pub fn taint(&self, node: &Node) -> Option<Taint> {
        self.parsed(node, "a valid taint", str::parse)
    }

    /// Leaves out those that are not valid, each with an error.
    pub fn taints(&self, node: &Node) -> Vec<Taint> {
        let taints = self.list(node).iter();
        taints.filter_map(|taint| self.taint(taint)).collect()
    }

    pub fn choice<T: Spelled>(&self, node: &Node, what: &str) -> Option<T> {
        self.parsed(node, what, |text| {
            T::named(text).ok_or_else(|| suggestion(text, T::SPELLINGS.iter().copied()))
        })
    }

    pub fn one_of(&self, node: &Node, what: &str, words: &[&'static str]) -> Option<&'static str> {
        self.parsed(node, what, |text| {
            words
                .iter()
                .copied()
                .find(|word| *word == text)
                .ok_or_else(|| suggestion(text, words.iter().copied()))
        })
    }

    pub fn quantities(&self, node: &Node) -> Vec<(Name, i64)> {
        let entries = self.map(node).iter();
        entries
            .filter_map(|(key, node)| {
                if node.is_null() && key.text.starts_with(|c: char| c.is_ascii_digit()) {
                    let message = format!("`{}` is not a resource", quotable(&key.text));
                    let help = "a comma ends a value: write decimals with a point, as in `0.5`";
                    self.add_at(key.at, Note::error(message).help(help));
                }
                let amount = self.parsed(node, "a valid quantity", |text| {
                    parse_quantity(&key.text, text)
                })?;
                Some((key.text.clone(), amount.min(LARGEST_QUANTITY)))
            })
            .collect()
    }

    /// For quantities that a person typed. Kubernetes takes `memory: 32` as bytes and `512m` as
    /// half a byte, which is never what was meant.
    pub fn check_units(&self, amounts: &Node) {
        for (key, value) in amounts.entries() {
            let resource = key.text.as_str();
            let amount = value
                .text()
                .and_then(|text| parse_quantity(resource, text).ok());
            let exists = BUILT_IN_RESOURCES.contains(&resource)
                || resource.contains('/')
                || resource.starts_with("hugepages-");
            if resource == "memory"
                && amount.is_some_and(|bytes| (1..LEAST_MEMORY).contains(&bytes))
            {
                self.warn(
                    value,
                    format!("`memory: {value}` is only a few bytes"),
                    "write Mi or Gi after the number",
                );
            } else if exists && value.is_null() {
                self.warn(
                    value,
                    format!("`{resource}` has no amount, so it is taken as left out"),
                    "give it one, or remove it",
                );
            } else if !exists {
                self.refused(
                    value,
                    format!(
                        "Kubernetes has no resource `{resource}`; here it counts as an extended one"
                    ),
                    suggestion(resource, BUILT_IN_RESOURCES),
                );
            }
        }
    }

    /// A value is text exactly as written, and an empty one is the empty text.
    pub fn labels(&self, node: &Node) -> Labels {
        self.map(node)
            .iter()
            .map(|(key, value)| {
                self.remember(&key.text, key.at);
                (key.text.clone(), self.text(value).unwrap_or_default())
            })
            .collect()
    }

    /// For labels that a person typed.
    pub fn checked_labels(&self, node: &Node) -> Labels {
        for (key, value) in self.map(node) {
            if let Some(problem) = key_problem(&key.text).or_else(|| value_problem(value.text()?)) {
                let message = format!("Kubernetes would refuse the label `{}`", key.text);
                self.add_at(key.at, Note::new(Severity::Refused, message).help(problem));
            }
        }
        self.labels(node)
    }
}
