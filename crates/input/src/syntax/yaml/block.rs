//! Reads YAML in block style by its indentation.
//!
//! It knows maps, lists, and the scalars that fit on their line and need no unescaping. An entry
//! that is anything else goes to the general parser by itself, with the lines that are indented
//! under it. What nobody reads is checked in the same way, but not built.

use super::general;
use super::lines::{Line, Lines};
use crate::kube::Scope;
use crate::syntax::{Key, Node, Pos, Value};

/// Deeper than any object of Kubernetes, and well within the limit.
const DEEPEST: usize = 48;
/// YAML allows a key on its value's line to be 1024 characters long.
const LONGEST_KEY: usize = 1000;

/// Each method gives `None` for what it cannot vouch for.
pub struct Block<'a> {
    text: &'a str,
    /// The lines that are left, the present one first.
    ahead: &'a [Line],
    file: u32,
    depth: usize,
}

impl<'a> Block<'a> {
    /// The one map or list that the lines make.
    pub fn read(lines: &'a Lines, file: u32, scope: Scope) -> Option<Node> {
        let mut block = Block {
            text: &lines.text,
            ahead: &lines.filled,
            file,
            depth: 0,
        };
        let node = block.collection(block.ahead.first()?.indent, Some(scope))?;
        block.ahead.is_empty().then_some(node)
    }

    /// What the present line has from this column on.
    fn at(&self, column: usize) -> &'a str {
        let line = self.ahead[0];
        &self.text[line.start + column..line.end]
    }

    fn pos(&self, column: usize) -> Pos {
        Pos {
            file: self.file,
            line: self.ahead[0].number,
            column: column as u32 + 1,
        }
    }

    fn content(&self, line: &Line) -> &'a str {
        &self.text[line.start + line.indent..line.end]
    }

    /// Builds what `scope` keeps, and nothing if there is none.
    fn collection(&mut self, column: usize, scope: Option<Scope>) -> Option<Node> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return None;
        }
        let at = self.pos(column);
        let is_list = is_item(self.at(column));
        let (mut items, mut entries) = (Vec::new(), Vec::new());
        loop {
            if is_list {
                items.extend(Some(self.item(column, scope)?).filter(|_| scope.is_some()));
            } else {
                self.entry(column, scope, &mut entries)?;
            }
            match self.ahead.first() {
                Some(next) if next.indent > column => return None,
                Some(next) if next.indent == column && is_item(self.content(next)) == is_list => {}
                Some(_) | None => break,
            }
        }
        self.depth -= 1;
        let value = if is_list {
            Value::List(items)
        } else {
            Value::Map(entries)
        };
        Some(Node { at, value })
    }

    fn item(&mut self, column: usize, scope: Option<Scope>) -> Option<Node> {
        let text = self.at(column);
        let rest = text[1..].trim_start_matches(' ');
        let inner = column + text.len() - rest.len();
        if opens_collection(rest) {
            return self.collection(inner, scope);
        }
        if let Some(node) = self.scalar(column, inner, scope.is_some()) {
            return Some(node);
        }
        match self
            .by_general_parser(column, |line| line.indent > column)?
            .value
        {
            Value::List(mut items) if items.len() == 1 => items.pop(),
            _ => None,
        }
    }

    fn entry(
        &mut self,
        column: usize,
        scope: Option<Scope>,
        entries: &mut Vec<(Key, Node)>,
    ) -> Option<()> {
        let text = self.at(column);
        let Some((key, rest)) = split_key(text).filter(|_| self.ahead[0].is_plain) else {
            return self.unusual_entry(column, scope, entries);
        };
        let (at, scope_of_value) = (self.pos(column), scope.and_then(|own| own.of_field(key)));
        let next = self.ahead.get(1);
        let below = next.filter(|next| {
            next.indent > column || next.indent == column && is_item(self.content(next))
        });
        let node = match (rest, below) {
            ("", None) => {
                self.ahead = &self.ahead[1..];
                Some(Node::default())
            }
            ("", Some(below)) if opens_collection(self.content(below)) => {
                self.ahead = &self.ahead[1..];
                Some(self.collection(below.indent, scope_of_value)?)
            }
            ("|" | "|-" | "|+", _) if scope_of_value.is_none() => self.pass_literal(column),
            _ => {
                let inner = column + text.len() - rest.len();
                self.scalar(column, inner, scope_of_value.is_some())
            }
        };
        let Some(mut node) = node else {
            return self.unusual_entry(column, scope, entries);
        };
        if scope_of_value.is_some() {
            // An empty value has no place of its own.
            if node.is_null() {
                node.at = at;
            }
            let text = key.into();
            entries.push((Key { at, text }, node));
        }
        Some(())
    }

    /// The value at `inner`, of an entry or item at `column`. If it gives none, it has not moved.
    fn scalar(&mut self, column: usize, inner: usize, keep: bool) -> Option<Node> {
        let goes_on = self.ahead.get(1).is_some_and(|next| next.indent > column);
        if goes_on || !self.ahead[0].is_plain {
            return None;
        }
        let scalar = |text: &str, quoted| Value::Scalar {
            text: if keep {
                text.into()
            } else {
                Default::default()
            },
            quoted,
        };
        let value = match self.at(inner) {
            "{}" => Value::Map(Vec::new()),
            "[]" => Value::List(Vec::new()),
            "~" | "null" | "Null" | "NULL" => Value::Null,
            text if starts_plain(text) && plain_length(text) == text.len() => scalar(text, false),
            text => scalar(unquoted(text)?, true),
        };
        let at = self.pos(inner);
        self.ahead = &self.ahead[1..];
        Some(Node { at, value })
    }

    /// Passes over a block of text that nobody reads. If it cannot, it has not moved.
    fn pass_literal(&mut self, column: usize) -> Option<Node> {
        let body = &self.ahead[1..];
        let length = body.iter().take_while(|line| line.indent > column).count();
        let (body, after) = body.split_at(length);
        // Blank lines and comments are not in the body, and their indentation matters here.
        let numbers = self.ahead[0].number + 1..;
        let is_regular = (body.iter().zip(numbers))
            .all(|(line, number)| line.number == number && line.indent >= body[0].indent);
        (is_regular && !body.is_empty()).then(|| {
            self.ahead = after;
            Node::default()
        })
    }

    fn unusual_entry(
        &mut self,
        column: usize,
        scope: Option<Scope>,
        entries: &mut Vec<(Key, Node)>,
    ) -> Option<()> {
        let text = self.at(column);
        // A key that is too long for its value's line follows a question mark.
        let is_long_key = text.starts_with("? ") && !text.contains("<<");
        let is_key =
            text.starts_with(|first: char| first.is_alphanumeric() || "'\"".contains(first));
        if !is_key && !is_long_key && split_key(text).is_none() {
            return None;
        }
        let all = self.text;
        let map = self.by_general_parser(column, |line| {
            let text = &all[line.start + line.indent..line.end];
            let is_part = is_item(text) || is_long_key && text.starts_with(':');
            line.indent > column || line.indent == column && is_part
        })?;
        let Value::Map(mut found) = map.value else {
            return None;
        };
        found.retain(|(key, _)| scope.is_some_and(|own| own.of_field(&key.text).is_some()));
        entries.append(&mut found);
        Some(())
    }

    /// Reads the present line from `column` on, with the lines after it that `belong` to it.
    fn by_general_parser(
        &mut self,
        column: usize,
        belongs: impl Fn(&Line) -> bool,
    ) -> Option<Node> {
        let (first, later) = self.ahead.split_first()?;
        self.ahead = &later[later.iter().take_while(|line| belongs(line)).count()..];
        let end = self
            .ahead
            .first()
            .map_or(self.text.len(), |next| next.start);
        let text = " ".repeat(column) + &self.text[first.start + column..end];
        general::fragment(&text, self.file, first.number - 1).filter(|own| own.depth() < DEEPEST)
    }
}

fn is_item(text: &str) -> bool {
    matches!(text.as_bytes(), [b'-'] | [b'-', b' ', ..])
}

fn opens_collection(text: &str) -> bool {
    is_item(text) || split_key(text).is_some()
}

/// A plain key, and what follows it on its line.
fn split_key(text: &str) -> Option<(&str, &str)> {
    let (key, rest) = text.split_at(plain_length(text));
    let rest = rest.strip_prefix(':')?;
    let is_ordinary = starts_plain(key)
        && !key.ends_with(' ')
        && key.len() <= LONGEST_KEY
        && !matches!(key, "Null" | "NULL");
    is_ordinary.then(|| (key, rest.trim_start_matches(' ')))
}

/// Whether it begins with nothing that has a meaning in YAML.
fn starts_plain(text: &str) -> bool {
    match text.as_bytes() {
        [b'-', b'-', b'-', ..] | [b'.', b'.', b'.', ..] => false,
        [b'-', second, ..] => second.is_ascii_graphic(),
        [first, ..] => first.is_ascii_alphanumeric() || b"./_$(^+".contains(first),
        [] => false,
    }
}

/// How much comes before a key's colon or a comment.
fn plain_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let is_end = |at: &usize| match bytes[*at] {
        b':' => matches!(bytes.get(at + 1), None | Some(b' ' | b'\t')),
        _ => bytes[..*at].ends_with(b" ") || bytes[..*at].ends_with(b"\t"),
    };
    let mut marks = memchr::memchr2_iter(b':', b'#', bytes);
    marks.find(is_end).unwrap_or(bytes.len())
}

/// What is between the quotes, if it has no escape.
fn unquoted(text: &str) -> Option<&str> {
    let quote = text
        .chars()
        .next()
        .filter(|own| matches!(own, '"' | '\''))?;
    let inside = text[1..].strip_suffix(quote)?;
    (!inside.contains([quote, '\\'])).then_some(inside)
}
