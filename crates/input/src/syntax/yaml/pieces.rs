//! Cuts a dump into documents, and their `items` into objects, and has `block` read each.
//!
//! A cut is only a guess until the piece before it has been read, since a line that looks like the
//! start of an object may lie inside a quotation. So nothing is handed over before that, and what
//! has not been handed over is kept for the general parser.

use std::io::{self, BufRead, Cursor, Read};

use evictsim_model::Name;

use super::block::Block;
use super::lines::{Lines, indent_of, without_end};
use crate::kube::Scope;
use crate::syntax::{Members, Node, Piece, Sink, Value};

/// A larger piece is left to the general parser, which checks the limits. This one cannot reach them.
const MOST_BYTES: usize = 4 << 20;

/// Gives back what it has read but not handed over, if it stops before the end. Empty lines stand
/// for the rest, so that every place is still true.
pub fn read(
    input: &mut impl BufRead,
    file: u32,
    sink: Sink,
) -> io::Result<Option<impl Read + 'static>> {
    let mut cutter = Cutter {
        file,
        sink,
        part: Part::Head,
        head: Lines::default(),
        later: Lines::default(),
        list_kind: None,
    };
    let mut line = Vec::new();
    loop {
        line.clear();
        let mut input = input.by_ref().take(MOST_BYTES as u64);
        let is_over = input.read_until(b'\n', &mut line)? == 0;
        let outcome = if is_over {
            cutter.end_document()
        } else {
            cutter.take(&line)
        };
        match outcome {
            None => return Ok(Some(cutter.unread(line))),
            Some(()) if is_over => return Ok(None),
            Some(()) => {}
        }
    }
}

/// Where in a document the cutter is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// Up to and with the line `items:`.
    Head,
    BeforeItems,
    Items {
        indent: usize,
    },
    Tail,
}

/// Each step gives `None` to leave the rest of the file to the general parser.
struct Cutter<'s> {
    file: u32,
    sink: Sink<'s>,
    part: Part,
    head: Lines,
    /// The present item, or the tail.
    later: Lines,
    list_kind: Option<Name>,
}

impl Cutter<'_> {
    fn take(&mut self, line: &[u8]) -> Option<()> {
        let text = without_end(line);
        let size = self.head.text.len() + self.later.text.len() + line.len();
        if size >= MOST_BYTES || text.contains(&b'\r') {
            return None;
        }
        if text == b"---" {
            self.end_document()?;
            self.head.push(line);
            self.head.filled.clear();
            return Some(());
        }
        let indent = indent_of(text);
        let is_item = text[indent..].starts_with(b"- ");
        let is_key = text.first().is_some_and(u8::is_ascii_alphabetic);
        match self.part {
            Part::Head if self.head_is_whole() => {
                self.begin_items()?;
                return self.take(line);
            }
            Part::Head => {
                self.head.push(line);
                return Some(());
            }
            Part::BeforeItems if is_item => self.part = Part::Items { indent },
            Part::BeforeItems => return None,
            Part::Items { indent: own } if is_item && indent == own => self.end_item()?,
            Part::Items { .. } if is_key => {
                self.end_item()?;
                self.part = Part::Tail;
            }
            Part::Items { .. } | Part::Tail => {}
        }
        self.later.push(line);
        Some(())
    }

    fn head_is_whole(&self) -> bool {
        let last = self.head.filled.last();
        last.is_some_and(|line| &self.head.text[line.start..line.end] == "items:")
    }

    fn begin_items(&mut self) -> Option<()> {
        let head = self.map_in(&self.head)?;
        if let Members::HandedOver { list_kind } = Members::of_items(head.entries()) {
            self.list_kind = list_kind;
        }
        self.later.begin_after(self.head.reach());
        self.part = Part::BeforeItems;
        Some(())
    }

    fn end_item(&mut self) -> Option<()> {
        let list = Block::read(&self.later, self.file, Scope::Object)?;
        let Value::List(items) = list.value else {
            return None;
        };
        for item in items {
            (self.sink)(Piece::Item(item, self.list_kind.clone()));
        }
        self.later.begin_after(self.later.reach());
        Some(())
    }

    fn end_document(&mut self) -> Option<()> {
        if let Part::Items { .. } = self.part {
            self.end_item()?;
        }
        if !self.head.filled.is_empty() {
            let document = self.document()?;
            (self.sink)(Piece::Document(document));
        }
        let lines = self.head.reach().max(self.later.reach());
        self.head.begin_after(lines);
        self.later.begin_after(lines);
        self.part = Part::Head;
        Some(())
    }

    /// Without the items that have been handed over.
    fn document(&self) -> Option<Node> {
        let mut document = self.map_in(&self.head)?;
        if self.part != Part::Head {
            document.get_mut("items")?.value = Value::List(Vec::new());
        }
        if self.part == Part::Tail
            && let Value::Map(entries) = &mut document.value
        {
            entries.extend_from_slice(self.map_in(&self.later)?.entries());
        }
        Some(document)
    }

    /// A document's own keys are all kept, since it may be a manifest that somebody typed.
    fn map_in(&self, lines: &Lines) -> Option<Node> {
        let map = Block::read(lines, self.file, Scope::Everything).filter(Node::is_map)?;
        let mut entries = map.entries().iter();
        let has_items = entries.any(|(key, own)| key.text == "items" && !own.items().is_empty());
        (!has_items && lines.filled[0].indent == 0).then_some(map)
    }

    fn unread(self, line: Vec<u8>) -> impl Read + use<> {
        let empty = |lines: u32| io::repeat(b'\n').take(lines.into());
        let handed_over = self.later.before.saturating_sub(self.head.reach());
        empty(self.head.before)
            .chain(Cursor::new(self.head.text))
            .chain(empty(handed_over))
            .chain(Cursor::new(self.later.text))
            .chain(Cursor::new(line))
    }
}
