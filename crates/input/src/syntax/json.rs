//! JSON to trees, as a stream.
//!
//! serde_json would not do: it gives no position for a value, and a dump of several gigabytes must
//! be read in pieces, passing quickly over the fields that are most of its bulk. Comments and
//! trailing commas are let through.

use std::io::{ErrorKind, Read};

use evictsim_model::{Name, limits};

use super::scan;
use super::text::to_str;
use super::{Key, Members, Mode, Node, Piece, Pos, Sink, SyntaxError, Value, check_size};
use crate::kube::Scope;

const BUFFER_BYTES: usize = 256 << 10;
/// Longer than any number that means something.
const LONGEST_LITERAL: usize = 400;

pub fn parse(input: impl Read, file: u32, mode: Mode, sink: Sink) -> Result<(), SyntaxError> {
    let mut parser = Parser {
        input,
        buffer: vec![0; BUFFER_BYTES],
        next: 0,
        end: 0,
        passed: 0,
        file,
        line: 1,
        line_start: 0,
        token: Vec::new(),
        values: 0,
        sink,
    };
    let scope = match mode {
        Mode::Whole => Scope::Everything,
        Mode::Objects => Scope::Object,
    };
    while parser.peek()?.is_some() {
        parser.values = 0;
        let document = parser.value(Some(scope), 0, Members::of_document(mode))?;
        (parser.sink)(Piece::Document(document));
    }
    Ok(())
}

struct Parser<'s, R> {
    input: R,
    buffer: Vec<u8>,
    next: usize,
    end: usize,
    /// Bytes that came before the buffer.
    passed: u64,
    file: u32,
    line: u32,
    line_start: u64,
    token: Vec<u8>,
    values: usize,
    sink: Sink<'s>,
}

type Parsed<T> = Result<T, SyntaxError>;

impl<R: Read> Parser<'_, R> {
    fn here(&self) -> Pos {
        Pos {
            file: self.file,
            line: self.line,
            column: (self.passed + self.next as u64 - self.line_start + 1) as u32,
        }
    }

    fn expected(&self, what: &str) -> SyntaxError {
        if self.next < self.end {
            SyntaxError::new(
                self.here(),
                format!("this is not valid JSON: expected {what}"),
            )
        } else {
            SyntaxError::new(self.here(), "the JSON ends too soon")
                .help("the file may have been cut short; save it again")
        }
    }

    #[cold]
    fn refill(&mut self) -> Parsed<bool> {
        self.passed += self.end as u64;
        self.next = 0;
        self.end = 0;
        loop {
            match self.input.read(&mut self.buffer) {
                Ok(read) => self.end = read,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(SyntaxError::new(self.here(), error.to_string())),
            }
            return Ok(self.end > 0);
        }
    }

    #[inline]
    fn byte(&mut self) -> Parsed<Option<u8>> {
        Ok((self.next < self.end || self.refill()?).then(|| self.buffer[self.next]))
    }

    /// The next byte that is not white space or in a comment.
    #[inline]
    fn peek(&mut self) -> Parsed<Option<u8>> {
        match self.buffer[..self.end].get(self.next..self.next + 2) {
            Some(&[byte @ (b'"' | b':' | b',' | b'{' | b'}' | b'[' | b']'), _]) => Ok(Some(byte)),
            Some(&[b' ', byte @ (b'"' | b'{' | b'[')]) => {
                self.next += 1;
                Ok(Some(byte))
            }
            _ => self.peek_past_space(),
        }
    }

    fn peek_past_space(&mut self) -> Parsed<Option<u8>> {
        loop {
            match self.byte()? {
                Some(b' ') => self.next += scan::spaces(&self.buffer[self.next..self.end]),
                Some(b'\n') => {
                    self.next += 1;
                    self.line = self.line.saturating_add(1);
                    self.line_start = self.passed + self.next as u64;
                }
                // The bytes beyond ASCII are those of a no-break space and of a byte-order mark.
                Some(b'\t' | b'\r' | 0x1a | 0xc2 | 0xa0 | 0xef | 0xbb | 0xbf) => self.next += 1,
                Some(b'/' | b'#') => {
                    while self.byte()?.is_some_and(|byte| byte != b'\n') {
                        self.next += 1;
                    }
                }
                other => return Ok(other),
            }
        }
    }

    /// Builds what `scope` keeps, and nothing if there is none.
    fn value(&mut self, scope: Option<Scope>, depth: usize, members: Members) -> Parsed<Node> {
        let first = self.peek()?;
        let at = self.here();
        self.values += usize::from(scope.is_some());
        check_size(self.values, depth, at)?;
        let value = match first {
            Some(b'{' | b'[') if scope.is_none() && self.pass_over() => Value::Null,
            Some(b'{') => self.map(scope, depth)?,
            Some(b'[') => self.list(scope, depth, members)?,
            Some(b'"') => Value::Scalar {
                text: self.string(scope.is_some())?,
                quoted: true,
            },
            _ => self.literal()?,
        };
        Ok(Node { at, value })
    }

    /// Passes quickly over a collection that nobody reads. If it cannot, it has moved nothing.
    fn pass_over(&mut self) -> bool {
        let Some(extent) = scan::collection(&self.buffer[self.next..self.end]) else {
            return false;
        };
        if extent.line_ends > 0 {
            self.line = self.line.saturating_add(extent.line_ends);
            self.line_start = self.passed + (self.next + extent.last_line) as u64;
        }
        self.next += extent.length;
        true
    }

    /// Tells whether the collection goes on, after its opening or after a member.
    #[inline]
    fn has_more(&mut self, close: u8, is_first: bool) -> Parsed<bool> {
        match self.peek()? {
            _ if is_first => self.next += 1,
            Some(b',') => self.next += 1,
            Some(byte) if byte == close => {}
            _ => return Err(self.expected(&format!("`,` or `{}`", char::from(close)))),
        }
        let is_closed = self.peek()? == Some(close);
        self.next += usize::from(is_closed);
        Ok(!is_closed)
    }

    fn list(&mut self, scope: Option<Scope>, depth: usize, members: Members) -> Parsed<Value> {
        let mut items = Vec::new();
        let mut is_first = true;
        while self.has_more(b']', std::mem::take(&mut is_first))? {
            let item = self.value(scope, depth + 1, Members::Kept)?;
            if let Members::HandedOver { list_kind } = &members {
                self.values = 0;
                (self.sink)(Piece::Item(item, list_kind.clone()));
            } else if scope.is_some() {
                items.push(item);
            }
        }
        Ok(Value::List(items))
    }

    fn map(&mut self, scope: Option<Scope>, depth: usize) -> Parsed<Value> {
        let mut entries = Vec::new();
        let mut is_first = true;
        while self.has_more(b'}', std::mem::take(&mut is_first))? {
            if self.peek()? != Some(b'"') {
                return Err(self.expected("a key in straight double quotes"));
            }
            let key = Key {
                at: self.here(),
                text: self.string(scope.is_some())?,
            };
            if self.peek()? != Some(b':') {
                return Err(self.expected("`:`"));
            }
            self.next += 1;
            let members = if depth == 0 && scope == Some(Scope::Object) && key.text == "items" {
                Members::of_items(&entries)
            } else {
                Members::Kept
            };
            let inner = scope.and_then(|scope| scope.of_field(&key.text));
            let node = self.value(inner, depth + 1, members)?;
            if inner.is_some() {
                entries.push((key, node));
            }
        }
        Ok(Value::Map(entries))
    }

    /// Gives an empty text unless told to `keep` it.
    #[inline]
    fn string(&mut self, keep: bool) -> Parsed<Name> {
        let rest = &self.buffer[self.next + 1..self.end];
        let length = scan::plain_text(rest);
        if rest.get(length) != Some(&b'"') {
            return self.string_in_parts(keep);
        }
        let text = if keep {
            Name::new(to_str(&rest[..length]))
        } else {
            Name::default()
        };
        // With both quotes.
        self.next += length + 2;
        Ok(text)
    }

    /// A string that has escapes, or runs past the end of the buffer.
    fn string_in_parts(&mut self, keep: bool) -> Parsed<Name> {
        let at = self.here();
        let mut has_escapes = false;
        self.next += 1;
        self.token.clear();
        loop {
            let rest = &self.buffer[self.next..self.end];
            let length = scan::plain_text(rest);
            let stop = rest.get(length).copied();
            if keep {
                self.token.extend_from_slice(&rest[..length]);
            }
            self.next += length + usize::from(stop.is_some());
            match stop {
                Some(b'"') if has_escapes && keep => return unescape(&to_str(&self.token), at),
                Some(b'"') => return Ok(to_str(&self.token).into()),
                Some(b'\n') => {
                    let message = "this is not valid JSON: the string does not end on its line";
                    return Err(SyntaxError::new(at, message));
                }
                Some(backslash) => {
                    let escaped = self.byte()?.ok_or_else(|| self.expected("an escape"))?;
                    if keep {
                        self.token.extend([backslash, escaped]);
                    }
                    self.next += 1;
                    has_escapes = true;
                }
                None if self.token.len() > limits::SCALAR_BYTES => {
                    let limit = limits::SCALAR_BYTES >> 20;
                    let message = format!("a string is longer than the limit of {limit} MiB");
                    return Err(SyntaxError::new(at, message));
                }
                None if self.refill()? => {}
                None => return Err(self.expected("`\"`")),
            }
        }
    }

    fn literal(&mut self) -> Parsed<Value> {
        self.token.clear();
        while let Some(byte) = self.byte()?
            && (byte.is_ascii_alphanumeric() || b"+-.".contains(&byte))
            && self.token.len() < LONGEST_LITERAL
        {
            self.token.push(byte);
            self.next += 1;
        }
        match &self.token[..] {
            b"null" => Ok(Value::Null),
            b"true" | b"false" | [b'0'..=b'9' | b'-', ..] => Ok(Value::Scalar {
                text: to_str(&self.token).into(),
                quoted: false,
            }),
            _ => Err(self.expected("a value")),
        }
    }
}

fn unescape(text: &str, at: Pos) -> Parsed<Name> {
    let unescaped = serde_json::from_str::<String>(&format!("\"{text}\""));
    unescaped.map(Name::from).map_err(|_| {
        SyntaxError::new(at, "this is not valid JSON: the string has a bad escape")
            .help("write a backslash as `\\\\`")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Node, SyntaxError> {
        let mut last = Node::default();
        parse(text.as_bytes(), 0, Mode::Objects, &mut |piece| {
            if let Piece::Document(document) = piece {
                last = document;
            }
        })?;
        Ok(last)
    }

    #[test]
    fn a_field_that_is_passed_over_keeps_the_places_after_it_true() {
        let object =
            read("{\"stringData\": {\"a\": [\"}\\\"]\", 1],\n  \"b\": {} }, \"kind\": \"Secret\"}")
                .unwrap();
        assert_eq!(
            (object.entries().len(), object["kind"].at),
            (
                1,
                Pos {
                    file: 0,
                    line: 2,
                    column: 22
                }
            )
        );
    }

    #[test]
    fn brackets_must_match_there_too() {
        assert!(read("{\"data\": {\"a\": [1}]}").is_err());
    }
}
