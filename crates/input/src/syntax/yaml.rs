//! YAML events to trees, with anchors and merge keys resolved within limits.

use std::cell::Cell;
use std::io::{BufRead, BufReader, Read};

use evictsim_model::limits;
use evictsim_model::words::grouped;
use granit_parser::{Event, Parser, ScalarStyle, ScanError, Span};
use rustc_hash::{FxHashMap, FxHashSet};

use super::text::{decode, without_invisibles};
use super::{Key, Mode, Node, Piece, Pos, Sink, SyntaxError, Value};

const TEMPLATE_HELP: &str = "if this is a Helm chart, render it first with `helm template`";

pub fn parse(input: impl Read, file: u32, mode: Mode, sink: Sink) -> Result<(), SyntaxError> {
    let (failure, has_braces) = (Cell::new(None), Cell::new(false));
    let (mut input, mut bytes) = (BufReader::new(input), Vec::new());
    let lines = std::iter::from_fn(|| {
        bytes.clear();
        match input
            .by_ref()
            .take(limits::SCALAR_BYTES as u64)
            .read_until(b'\n', &mut bytes)
        {
            Ok(0) => None,
            Ok(limits::SCALAR_BYTES) => {
                failure.set(Some(format!(
                    "a line is longer than the limit of {} MiB",
                    limits::SCALAR_BYTES >> 20
                )));
                None
            }
            Ok(_) => {
                let line = without_invisibles(decode(&bytes));
                has_braces.set(has_braces.get() || line.contains("{{"));
                Some(line.chars().collect::<Vec<_>>())
            }
            Err(error) => {
                failure.set(Some(error.to_string()));
                None
            }
        }
    });
    let events = Parser::new_from_iter(lines.fuse().flatten());
    let outcome = Builder {
        events,
        file,
        mode,
        sink,
        anchors: FxHashMap::default(),
        values: 0,
        copied: 0,
    }
    .documents();
    match failure.take() {
        Some(message) => Err(SyntaxError::new(
            Pos {
                file,
                line: 0,
                column: 0,
            },
            message,
        )),
        None => outcome.map_err(|error| {
            if has_braces.get() && error.help.is_none() {
                error.help(TEMPLATE_HELP)
            } else {
                error
            }
        }),
    }
}

struct Builder<'s, I> {
    events: I,
    file: u32,
    mode: Mode,
    sink: Sink<'s>,
    /// Each with its size and depth.
    anchors: FxHashMap<usize, (Node, usize, usize)>,
    /// In the piece that is being built.
    values: usize,
    /// For anchors and aliases, in the whole file.
    copied: usize,
}

impl<'a, I: Iterator<Item = Result<(Event<'a>, Span), ScanError>>> Builder<'_, I> {
    fn next(&mut self) -> Result<(Event<'a>, Pos), SyntaxError> {
        let at = |marker: &granit_parser::Marker| Pos {
            file: self.file,
            line: marker.line() as u32,
            column: marker.col() as u32 + 1,
        };
        match self.events.next() {
            Some(Ok((event, span))) => Ok((event, at(&span.start))),
            // The parser looks ahead, so it can meet its own limit on depth before we meet ours.
            Some(Err(error)) if error.info().contains("recursion limit") => {
                Err(super::json::too_deep(at(error.marker())))
            }
            Some(Err(error)) => {
                let problem = SyntaxError::new(
                    at(error.marker()),
                    format!("this is not valid YAML: {}", error.info()),
                );
                Err(if error.info().contains("tab") {
                    problem.help("indent with spaces, not tabs")
                } else {
                    problem
                })
            }
            None => Ok((Event::stream_end(), Pos::default())),
        }
    }

    fn documents(&mut self) -> Result<(), SyntaxError> {
        loop {
            match self.next()? {
                (Event::StreamEnd { .. }, _) => return Ok(()),
                (event, at) if event.is_node() => {
                    self.values = 0;
                    let document =
                        self.node(event, at, 0, (self.mode == Mode::Objects).then_some(None))?;
                    (self.sink)(Piece::Document(document));
                }
                _ => {}
            }
        }
    }

    /// A list is handed over item by item if `split` is set, and that holds the list's kind.
    fn node(
        &mut self,
        event: Event,
        at: Pos,
        depth: usize,
        split: Option<Option<evictsim_model::Name>>,
    ) -> Result<Node, SyntaxError> {
        self.grow(1, depth, at)?;
        let anchor = event.anchor_id();
        let value = match event {
            Event::Alias { anchor_id, .. } => return self.alias(anchor_id, at, depth),
            Event::Scalar {
                value, style, tag, ..
            } => {
                let quoted = !matches!(style, ScalarStyle::Plain { .. })
                    || tag.is_some_and(|tag| tag.is_yaml_core_schema_tag("str"));
                let is_null = !quoted && matches!(&*value, "" | "~" | "null" | "Null" | "NULL");
                if is_null {
                    Value::Null
                } else {
                    Value::Scalar {
                        text: value.into(),
                        quoted,
                    }
                }
            }
            Event::SequenceStart { .. } => self.list(depth, split.filter(|_| anchor.is_none()))?,
            Event::MappingStart { .. } => self.map(depth)?,
            _ => {
                return Err(SyntaxError::new(
                    at,
                    "this is not valid YAML: a value is missing",
                ));
            }
        };
        let node = Node { at, value };
        if let Some(anchor) = anchor {
            self.copy(node.size(), at)?;
            self.anchors
                .insert(anchor, (node.clone(), node.size(), node.depth()));
        }
        Ok(node)
    }

    fn alias(&mut self, anchor: usize, at: Pos, depth: usize) -> Result<Node, SyntaxError> {
        let &(_, size, below) = self
            .anchors
            .get(&anchor)
            .ok_or_else(|| SyntaxError::new(at, "this alias refers to a value that holds it"))?;
        self.copy(size, at)?;
        self.grow(size, depth + below, at)?;
        Ok(self.anchors[&anchor].0.clone())
    }

    fn copy(&mut self, values: usize, at: Pos) -> Result<(), SyntaxError> {
        self.copied += values;
        match self.copied > limits::VALUES {
            true => Err(SyntaxError::new(
                at,
                format!(
                    "aliases expand past the limit of {} values",
                    grouped(limits::VALUES as u64)
                ),
            )),
            false => Ok(()),
        }
    }

    fn grow(&mut self, values: usize, depth: usize, at: Pos) -> Result<(), SyntaxError> {
        self.values += values;
        super::json::check_size(self.values, depth, at)
    }

    fn list(
        &mut self,
        depth: usize,
        split: Option<Option<evictsim_model::Name>>,
    ) -> Result<Value, SyntaxError> {
        let mut items = Vec::new();
        loop {
            let (event, at) = self.next()?;
            if matches!(event, Event::SequenceEnd { .. }) {
                return Ok(Value::List(items));
            }
            let item = self.node(event, at, depth + 1, None)?;
            match &split {
                Some(kind) => {
                    self.values = 0;
                    (self.sink)(Piece::Item(item, kind.clone()));
                }
                None => items.push(item),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Value, SyntaxError> {
        let (mut entries, mut merged) = (Vec::<(Key, Node)>::new(), Vec::new());
        loop {
            let (event, at) = self.next()?;
            if matches!(event, Event::MappingEnd { .. }) {
                break;
            }
            let (text, quoted) = match self.node(event, at, depth + 1, None)?.value {
                Value::Scalar { text, quoted } => (text, quoted),
                Value::Null => ("null".into(), false),
                _ => {
                    return Err(
                        SyntaxError::new(at, "a key must be plain text").help(TEMPLATE_HELP)
                    );
                }
            };
            let kind = || {
                entries
                    .iter()
                    .find(|(key, _)| key.text == "kind")
                    .and_then(|(_, kind)| kind.text().cloned())
            };
            let split = (depth == 0 && self.mode == Mode::Objects && text == "items").then(kind);
            let (event, value_at) = self.next()?;
            let node = self.node(event, value_at, depth + 1, split)?;
            match node.value {
                Value::Map(more) if text == "<<" && !quoted => merged.extend(more),
                Value::List(maps) if text == "<<" && !quoted && maps.iter().all(Node::is_map) => {
                    merged.extend(maps.iter().flat_map(|map| map.entries().iter().cloned()));
                }
                _ if text == "<<" && !quoted => {
                    return Err(SyntaxError::new(at, "`<<` merges a map, or a list of maps"));
                }
                // An empty value has no place of its own.
                Value::Null => entries.push((
                    Key { at, text },
                    Node {
                        at,
                        value: Value::Null,
                    },
                )),
                _ => entries.push((Key { at, text }, node)),
            }
        }
        if !merged.is_empty() {
            let mut taken: FxHashSet<_> = entries.iter().map(|(key, _)| key.text.clone()).collect();
            entries.extend(
                merged
                    .into_iter()
                    .filter(|(key, _)| taken.insert(key.text.clone())),
            );
        }
        Ok(Value::Map(entries))
    }
}
