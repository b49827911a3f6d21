//! Reads typed values from a tree. A mistake is noted with its place and reading goes on, so all are reported at once.
//!
//! Every method gives `None` for a null without a word: absent and empty mean the same.

use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use evictsim_model::words::suggestion;
use evictsim_model::{
    Labels, Location, Name, Note, Problems, Severity, Span, Spelled, Taint, Time, key_problem,
    parse_quantity, value_problem,
};

use crate::syntax::{Key, Node, Pos, SyntaxError, Value};

const MOST_NOTES: usize = 200;
/// A dump may repeat one mistake in every pod.
const MOST_REPEATS: usize = 5;
/// Far beyond any machine, and small enough that sums over a node's pods cannot overflow.
const LARGEST_QUANTITY: i64 = 1 << 56;

#[derive(Clone, Debug)]
pub struct File {
    pub name: Arc<str>,
    /// Kept only where lines of it may be shown.
    pub text: Option<Arc<str>>,
}

#[derive(Default)]
pub struct Reader {
    pub files: Vec<File>,
    notes: RefCell<Vec<Note>>,
    /// Notes past the most that are kept.
    left_out: Cell<usize>,
}

impl Reader {
    pub fn new(files: Vec<File>) -> Reader {
        Reader {
            files,
            ..Reader::default()
        }
    }

    pub fn location(&self, at: Pos) -> Option<Location> {
        self.files.get(at.file as usize).map(|file| Location {
            file: file.name.clone(),
            line: at.line,
            column: at.column,
        })
    }

    pub fn add(&self, note: Note) {
        let mut notes = self.notes.borrow_mut();
        let is_first_error = || {
            note.severity <= Severity::Refused
                && notes.iter().all(|other| other.severity != note.severity)
        };
        let repeats = notes
            .iter()
            .filter(|other| other.message == note.message)
            .count();
        match (notes.len() < MOST_NOTES || is_first_error()) && repeats < MOST_REPEATS {
            _ if notes.contains(&note) => {}
            true => notes.push(note),
            false => self.left_out.set(self.left_out.get() + 1),
        }
    }

    pub fn add_at(&self, at: Pos, note: Note) {
        let text = self
            .files
            .get(at.file as usize)
            .and_then(|file| file.text.as_deref())
            .filter(|_| self.notes.borrow().len() < MOST_NOTES);
        let excerpt = text
            .zip(at.line.checked_sub(1))
            .and_then(|(text, index)| text.lines().nth(index as usize));
        self.add(Note {
            excerpt: excerpt.map(str::to_string),
            ..note.at(self.location(at))
        });
    }

    pub fn error(&self, node: &Node, message: impl Into<String>, help: impl Into<String>) {
        self.add_at(node.at, Note::error(message).help(help));
    }

    pub fn warn(&self, node: &Node, message: impl Into<String>, help: impl Into<String>) {
        self.add_at(node.at, Note::warning(message).help(help));
    }

    /// For what a real cluster would refuse, and we run all the same.
    pub fn refused(&self, node: &Node, message: impl Into<String>, help: impl Into<String>) {
        self.add_at(node.at, Note::new(Severity::Refused, message).help(help));
    }

    pub fn assume(&self, message: impl Into<String>) {
        self.add(Note::assumption(message));
    }

    pub fn syntax_error(&self, error: SyntaxError) {
        self.add_at(
            error.at,
            Note {
                help: error.help.map(str::to_string),
                ..Note::error(error.message)
            },
        );
    }

    pub fn has_errors(&self) -> bool {
        self.notes
            .borrow()
            .iter()
            .any(|note| note.severity == Severity::Error)
    }

    /// The warnings and assumptions, or else the errors.
    pub fn finish(self, strict: bool) -> Result<Vec<Note>, Problems> {
        let worst = if strict {
            Severity::Refused
        } else {
            Severity::Error
        };
        let (mut errors, mut notes): (Vec<_>, Vec<_>) = self
            .notes
            .into_inner()
            .into_iter()
            .partition(|note| note.severity <= worst);
        errors
            .iter_mut()
            .for_each(|note| note.severity = Severity::Error);
        errors.sort_by_key(|note| {
            note.location
                .as_ref()
                .map(|at| (at.file.clone(), at.line, at.column))
        });
        if let more @ 1.. = self.left_out.get() {
            if errors.is_empty() {
                &mut notes
            } else {
                &mut errors
            }
            .push(Note::warning(format!(
                "{more} more notes like these are left out"
            )));
        }
        if errors.is_empty() {
            Ok(notes)
        } else {
            Err(Problems(errors))
        }
    }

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

    pub fn text(&self, node: &Node) -> Option<Name> {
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
            _ => {}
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
        let text = self.text(node)?;
        let shown: String = text.chars().take(60).collect();
        parse(text.trim())
            .map_err(|help| self.error(node, format!("`{shown}` is not {what}"), help))
            .ok()
    }

    pub fn integer<T: FromStr + PartialOrd + Display>(
        &self,
        node: &Node,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        self.parsed(node, "a whole number in range", |text| {
            let number = text
                .replace('_', "")
                .trim_end_matches(".0")
                .parse()
                .ok()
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

    pub fn boolean(&self, node: &Node) -> Option<bool> {
        self.parsed(node, "true or false", |text| {
            match text.to_ascii_lowercase().as_str() {
                "true" | "yes" | "on" => Ok(true),
                "false" | "no" | "off" => Ok(false),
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
        let amount = |(key, node): &(Key, Node)| {
            let amount = self.parsed(node, "a valid quantity", |text| {
                parse_quantity(&key.text, text)
            })?;
            Some((key.text.clone(), amount.min(LARGEST_QUANTITY)))
        };
        self.map(node).iter().filter_map(amount).collect()
    }

    /// A value is text exactly as written, and an empty one is the empty text.
    pub fn labels(&self, node: &Node) -> Labels {
        self.map(node)
            .iter()
            .map(|(key, value)| (key.text.clone(), self.text(value).unwrap_or_default()))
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
