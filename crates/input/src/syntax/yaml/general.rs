//! YAML events to trees, with anchors and merge keys resolved within limits.

use std::io::{BufRead, BufReader, Read};

use evictsim_model::limits;
use evictsim_model::words::grouped;
use granit_parser::{Event, Marker, Parser, ScalarStyle, ScanError, Span};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::syntax::number;
use crate::syntax::text::{to_str, without_bad_bytes, without_invisibles};
use crate::syntax::{
    Key, Members, Mode, Node, Piece, Pos, Sink, SyntaxError, Value, check_size, too_deep,
};

const TEMPLATE_HELP: &str = "if this is a Helm chart, render it first with `helm template`";

/// How a redactor's mask begins, as in `***HIDDEN***`. YAML would take that for an alias, so the
/// parser is shown a character for private use in place of its first star.
const MASK: &str = "***";
const DISGUISED_MASK: &str = "\u{e000}**";

pub fn parse(input: impl Read, file: u32, mode: Mode, sink: Sink) -> Result<(), SyntaxError> {
    let mut lines = Lines::of(BufReader::new(input));
    let events = Parser::new_from_iter(lines.by_ref().fuse().flatten());
    let outcome = Builder::new(events, file, mode, sink).documents();
    if let Some(failure) = lines.failure {
        return Err(SyntaxError::new(Pos::whole(file), failure));
    }
    outcome.map_err(|error| {
        if lines.has_template_braces && error.help.is_none() {
            error.help(TEMPLATE_HELP)
        } else {
            error
        }
    })
}

/// A part of a file that comes after so many lines, if it is valid by itself and has no anchor.
pub fn fragment(text: &str, file: u32, lines_before: u32) -> Option<Node> {
    let mut documents = Vec::new();
    let sink = &mut |(Piece::Document(node) | Piece::Item(node, _))| documents.push(node);
    let events = Parser::new_from_iter(Lines::of(text.as_bytes()).fuse().flatten());
    let mut builder = Builder {
        lines_before,
        ..Builder::new(events, file, Mode::Whole, sink)
    };
    let stands_alone = builder.documents().is_ok() && builder.anchors.is_empty();
    let document = documents.pop();
    document.filter(|_| stands_alone && documents.is_empty())
}

/// The parser takes characters and knows no failure to read them, so that is kept here.
struct Lines<R> {
    input: R,
    bytes: Vec<u8>,
    failure: Option<String>,
    has_template_braces: bool,
}

impl<R> Lines<R> {
    fn of(input: R) -> Lines<R> {
        Lines {
            input,
            bytes: Vec::new(),
            failure: None,
            has_template_braces: false,
        }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Vec<char>;

    fn next(&mut self) -> Option<Vec<char>> {
        self.bytes.clear();
        let mut input = self.input.by_ref().take(limits::SCALAR_BYTES as u64);
        match input.read_until(b'\n', &mut self.bytes) {
            Ok(0) => {}
            Ok(limits::SCALAR_BYTES) => {
                let limit = limits::SCALAR_BYTES >> 20;
                self.failure = Some(format!("a line is longer than the limit of {limit} MiB"));
            }
            Ok(_) => {
                let line = without_invisibles(to_str(&self.bytes));
                self.has_template_braces |= line.contains("{{");
                if line.contains(MASK) {
                    return Some(line.replace(MASK, DISGUISED_MASK).chars().collect());
                }
                return Some(line.chars().collect());
            }
            Err(error) => self.failure = Some(error.to_string()),
        }
        None
    }
}

struct Anchor {
    node: Node,
    size: usize,
    depth: usize,
}

struct Builder<'s, I> {
    events: I,
    file: u32,
    lines_before: u32,
    mode: Mode,
    sink: Sink<'s>,
    anchors: FxHashMap<usize, Anchor>,
    /// In the piece that is being built.
    values: usize,
    /// For anchors and aliases, in the whole file.
    copied: usize,
}

impl<'a, 's, I: Iterator<Item = Result<(Event<'a>, Span), ScanError>>> Builder<'s, I> {
    fn new(events: I, file: u32, mode: Mode, sink: Sink<'s>) -> Self {
        Builder {
            events,
            file,
            lines_before: 0,
            mode,
            sink,
            anchors: FxHashMap::default(),
            values: 0,
            copied: 0,
        }
    }

    fn pos(&self, marker: &Marker) -> Pos {
        Pos {
            file: self.file,
            line: self.lines_before.saturating_add(marker.line() as u32),
            column: marker.col() as u32 + 1,
        }
    }

    fn next(&mut self) -> Result<(Event<'a>, Pos), SyntaxError> {
        match self.events.next() {
            Some(Ok((event, span))) => Ok((event, self.pos(&span.start))),
            // The parser looks ahead, so it can meet its own limit on depth before we meet ours.
            Some(Err(error)) if error.info().contains("recursion limit") => {
                Err(too_deep(self.pos(error.marker())))
            }
            Some(Err(error)) => {
                let problem = SyntaxError::new(
                    self.pos(error.marker()),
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
                    let document = self.node(event, at, 0, Members::of_document(self.mode))?;
                    (self.sink)(Piece::Document(document));
                }
                _ => {}
            }
        }
    }

    fn node(
        &mut self,
        event: Event,
        at: Pos,
        depth: usize,
        members: Members,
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
                } else if !value.is_ascii() {
                    let text = value.replace(DISGUISED_MASK, MASK).into();
                    Value::Scalar { text, quoted }
                } else {
                    Value::Scalar {
                        text: value.into(),
                        quoted,
                    }
                }
            }
            // An alias needs the whole list.
            Event::SequenceStart { .. } if anchor.is_some() => self.list(depth, Members::Kept)?,
            Event::SequenceStart { .. } => self.list(depth, members)?,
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
            let size = node.size();
            self.copy(size, at)?;
            let anchored = Anchor {
                node: node.clone(),
                size,
                depth: node.depth(),
            };
            self.anchors.insert(anchor, anchored);
        }
        Ok(node)
    }

    fn alias(&mut self, anchor: usize, at: Pos, depth: usize) -> Result<Node, SyntaxError> {
        let &Anchor {
            size, depth: below, ..
        } = self
            .anchors
            .get(&anchor)
            .ok_or_else(|| SyntaxError::new(at, "this alias refers to a value that holds it"))?;
        self.copy(size, at)?;
        self.grow(size, depth + below, at)?;
        Ok(self.anchors[&anchor].node.clone())
    }

    fn copy(&mut self, values: usize, at: Pos) -> Result<(), SyntaxError> {
        self.copied += values;
        if self.copied > limits::VALUES {
            let limit = grouped(limits::VALUES as u64);
            let message = format!("aliases expand past the limit of {limit} values");
            return Err(SyntaxError::new(at, message));
        }
        Ok(())
    }

    fn grow(&mut self, values: usize, depth: usize, at: Pos) -> Result<(), SyntaxError> {
        self.values += values;
        check_size(self.values, depth, at)
    }

    fn list(&mut self, depth: usize, members: Members) -> Result<Value, SyntaxError> {
        let mut items = Vec::new();
        loop {
            let (event, at) = self.next()?;
            if matches!(event, Event::SequenceEnd { .. }) {
                return Ok(Value::List(items));
            }
            let item = self.node(event, at, depth + 1, Members::Kept)?;
            match &members {
                Members::Kept => items.push(item),
                Members::HandedOver { list_kind } => {
                    self.values = 0;
                    (self.sink)(Piece::Item(item, list_kind.clone()));
                }
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Value, SyntaxError> {
        let mut entries = Vec::new();
        let mut merged = Vec::new();
        loop {
            let (event, at) = self.next()?;
            if matches!(event, Event::MappingEnd { .. }) {
                break;
            }
            let written = self.node(event, at, depth + 1, Members::Kept)?.value;
            let is_merge =
                matches!(&written, Value::Scalar { text, quoted: false } if text == "<<");
            let key = key(written, at)?;
            let members = if depth == 0 && self.mode == Mode::Objects && key.text == "items" {
                Members::of_items(&entries)
            } else {
                Members::Kept
            };
            let (event, value_at) = self.next()?;
            let mut node = self.node(event, value_at, depth + 1, members)?;
            if is_merge {
                merged.extend(entries_to_merge(node, at)?);
                continue;
            }
            // An empty value has no place of its own.
            if node.is_null() {
                if rejoin_number(&mut entries, &key) {
                    continue;
                }
                node.at = at;
            }
            entries.push((key, node));
        }
        if !merged.is_empty() {
            let mut taken: FxHashSet<_> = entries.iter().map(|(key, _)| key.text.clone()).collect();
            merged.retain(|(key, _)| taken.insert(key.text.clone()));
            entries.extend(merged);
        }
        Ok(Value::Map(entries))
    }
}

fn key(written: Value, at: Pos) -> Result<Key, SyntaxError> {
    let text = match written {
        Value::Scalar { text, .. } => text,
        Value::Null => "null".into(),
        Value::List(_) | Value::Map(_) => {
            return Err(SyntaxError::new(at, "a key must be plain text").help(TEMPLATE_HELP));
        }
    };
    // A no-break space before `replicas` would make it a key that nobody reads.
    if without_bad_bytes(&text).is_some() {
        let message = "this key has bytes that are not valid UTF-8, which may be letters or spaces";
        return Err(SyntaxError::new(at, message).help("save the file as UTF-8"));
    }
    Ok(Key { at, text })
}

/// To YAML, `{cpu: 0,5}` is no CPU and a key `5`. This puts the number together again, for its
/// reader to refuse, and tells whether `key` was such a part.
fn rejoin_number(entries: &mut [(Key, Node)], key: &Key) -> bool {
    let Some((_, last)) = entries.last_mut() else {
        return false;
    };
    let Value::Scalar {
        text,
        quoted: false,
    } = &mut last.value
    else {
        return false;
    };
    let joined = format!("{text},{}", key.text);
    let after_comma = (last.at.line, last.at.column as usize + text.len() + 1);
    let is_part = after_comma == (key.at.line, key.at.column as usize)
        && number::advice_on_comma(&joined).is_some();
    if is_part {
        *text = joined.into();
    }
    is_part
}

fn entries_to_merge(node: Node, at: Pos) -> Result<Vec<(Key, Node)>, SyntaxError> {
    match node.value {
        Value::Map(entries) => Ok(entries),
        Value::List(maps) if maps.iter().all(Node::is_map) => {
            Ok(maps.iter().flat_map(Node::entries).cloned().collect())
        }
        Value::Null | Value::Scalar { .. } | Value::List(_) => {
            Err(SyntaxError::new(at, "`<<` merges a map, or a list of maps"))
        }
    }
}
