//! JSON to trees, as a stream.
//!
//! serde_json would not do: it gives no position for a value, and a dump of several gigabytes must be read in
//! pieces, passing quickly over the fields that are most of its bulk. Comments and trailing commas are let through.

use std::io::{ErrorKind, Read};

use evictsim_model::words::grouped;
use evictsim_model::{Name, limits};

use super::text::decode;
use super::{Key, Mode, Node, Piece, Pos, Sink, SyntaxError, Value};
use crate::kube::Scope;

pub fn parse(input: impl Read, file: u32, mode: Mode, sink: Sink) -> Result<(), SyntaxError> {
    let (buffer, token) = (vec![0; 1 << 18], Vec::new());
    let mut parser = Parser {
        input,
        buffer,
        next: 0,
        end: 0,
        passed: 0,
        file,
        line: 1,
        line_start: 0,
        token,
        values: 0,
        sink,
    };
    let scope = if mode == Mode::Objects {
        Scope::Object
    } else {
        Scope::Everything
    };
    while parser.peek()?.is_some() {
        parser.values = 0;
        let document = parser.value(Some(scope), 0, (mode == Mode::Objects).then_some(None))?;
        (parser.sink)(Piece::Document(document));
    }
    Ok(())
}

pub(super) fn too_deep(at: Pos) -> SyntaxError {
    SyntaxError::new(
        at,
        format!(
            "this is nested deeper than the limit of {} levels",
            limits::NESTING
        ),
    )
}

pub(super) fn check_size(values: usize, depth: usize, at: Pos) -> Result<(), SyntaxError> {
    if depth > limits::NESTING {
        Err(too_deep(at))
    } else if values > limits::VALUES {
        Err(SyntaxError::new(
            at,
            format!(
                "one object has more than the limit of {} values",
                grouped(limits::VALUES as u64)
            ),
        ))
    } else {
        Ok(())
    }
}

/// The length of the run at the start of `bytes` in which `stops` marks no byte. It is given eight bytes at a time.
#[inline]
fn run_length(bytes: &[u8], stops: impl Fn(u64) -> u64, is_stop: impl Fn(&u8) -> bool) -> usize {
    let (words, rest) = bytes.as_chunks::<8>();
    for (index, word) in words.iter().enumerate() {
        if let marks @ 1.. = stops(u64::from_le_bytes(*word)) {
            return 8 * index + marks.trailing_zeros() as usize / 8;
        }
    }
    8 * words.len() + rest.iter().position(is_stop).unwrap_or(rest.len())
}

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Indentation is half of a dump.
#[inline]
fn spaces(bytes: &[u8]) -> usize {
    run_length(
        bytes,
        |word| word ^ (EACH_BYTE * u64::from(b' ')),
        |byte| *byte != b' ',
    )
}

/// Up to a quote, a backslash or the end of a line. Strings are too short for a vector search to pay.
#[inline]
fn plain_text(bytes: &[u8]) -> usize {
    const STOPS: [u8; 3] = *b"\"\\\n";
    let zero_bytes = |word: u64| word.wrapping_sub(EACH_BYTE) & !word & EACH_BYTE << 7;
    let stops = |word| {
        STOPS.iter().fold(0, |marks, stop| {
            marks | zero_bytes(word ^ (EACH_BYTE * u64::from(*stop)))
        })
    };
    run_length(bytes, stops, |byte| STOPS.contains(byte))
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
        match self.next < self.end {
            true => SyntaxError::new(
                self.here(),
                format!("this is not valid JSON: expected {what}"),
            ),
            false => SyntaxError::new(self.here(), "the JSON ends too soon")
                .help("the file may have been cut short; save it again"),
        }
    }

    #[cold]
    fn refill(&mut self) -> Parsed<bool> {
        (self.passed, self.next, self.end) = (self.passed + self.end as u64, 0, 0);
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
                Some(b' ') => self.next += spaces(&self.buffer[self.next..self.end]),
                Some(b'\n') => {
                    self.next += 1;
                    (self.line, self.line_start) =
                        (self.line.saturating_add(1), self.passed + self.next as u64);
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

    /// Builds what `scope` keeps, and nothing if there is none. A list is handed over item by item if `split` is set.
    fn value(
        &mut self,
        scope: Option<Scope>,
        depth: usize,
        split: Option<Option<Name>>,
    ) -> Parsed<Node> {
        let (first, at) = (self.peek()?, self.here());
        self.values += usize::from(scope.is_some());
        check_size(self.values, depth, at)?;
        let value = match first {
            Some(b'{' | b'[') if scope.is_none() && self.pass_over() => Value::Null,
            Some(b'{') => self.map(scope, depth)?,
            Some(b'[') => self.list(scope, depth, split)?,
            Some(b'"') => Value::Scalar {
                text: self.string(scope.is_some())?,
                quoted: true,
            },
            _ => self.literal()?,
        };
        Ok(Node { at, value })
    }

    /// Passes over a collection that nobody reads, looking only at its brackets and strings. Where that does not do, as
    /// at the end of the buffer or at a comment, it tells so and has moved nothing.
    fn pass_over(&mut self) -> bool {
        let bytes = &self.buffer[..self.end];
        // A bit for each open bracket, set for a brace, under a leading one.
        let (mut at, mut open, mut lines, mut line_start) = (self.next, 1u64, 0, 0);
        while let Some(&byte) = bytes.get(at) {
            at += 1;
            match byte {
                b'\n' => (lines, line_start, at) = (lines + 1, at, at + spaces(&bytes[at..])),
                b'"' => loop {
                    at += plain_text(bytes.get(at..).unwrap_or_default()) + 1;
                    match bytes.get(at - 1) {
                        Some(b'"') => break,
                        Some(b'\\') => at += 1,
                        _ => return false,
                    }
                },
                b'{' | b'[' if open >> 63 == 0 => open = open << 1 | u64::from(byte == b'{'),
                b'}' | b']' if open & 1 == u64::from(byte == b'}') => {
                    open >>= 1;
                    if open == 1 {
                        self.line_start = if lines > 0 {
                            self.passed + line_start as u64
                        } else {
                            self.line_start
                        };
                        (self.next, self.line) = (at, self.line.saturating_add(lines));
                        return true;
                    }
                }
                b'{' | b'[' | b'}' | b']' | b'/' | b'#' => return false,
                _ => {}
            }
        }
        false
    }

    /// Tells whether the collection goes on, after its opening or after a member.
    #[inline]
    fn has_more(&mut self, close: u8, is_first: bool) -> Parsed<bool> {
        match self.peek()? {
            _ if is_first => self.next += 1,
            Some(b',') => self.next += 1,
            Some(byte) if byte == close => {}
            _ => {
                return Err(self.expected(if close == b'}' {
                    "`,` or `}`"
                } else {
                    "`,` or `]`"
                }));
            }
        }
        let is_closed = self.peek()? == Some(close);
        self.next += usize::from(is_closed);
        Ok(!is_closed)
    }

    fn list(
        &mut self,
        scope: Option<Scope>,
        depth: usize,
        split: Option<Option<Name>>,
    ) -> Parsed<Value> {
        let (mut items, mut is_first) = (Vec::new(), true);
        while self.has_more(b']', std::mem::take(&mut is_first))? {
            let item = self.value(scope, depth + 1, None)?;
            if let Some(kind) = &split {
                self.values = 0;
                (self.sink)(Piece::Item(item, kind.clone()));
            } else if scope.is_some() {
                items.push(item);
            }
        }
        Ok(Value::List(items))
    }

    fn map(&mut self, scope: Option<Scope>, depth: usize) -> Parsed<Value> {
        let (mut entries, mut is_first) = (Vec::<(Key, Node)>::new(), true);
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
            let kind = || {
                entries
                    .iter()
                    .find(|(key, _)| key.text == "kind")
                    .and_then(|(_, kind)| kind.text().cloned())
            };
            let split =
                (depth == 0 && scope == Some(Scope::Object) && key.text == "items").then(kind);
            let inner = scope.and_then(|scope| scope.of_field(&key.text));
            let node = self.value(inner, depth + 1, split)?;
            if inner.is_some() {
                entries.push((key, node));
            }
        }
        Ok(Value::Map(entries))
    }

    fn string(&mut self, keep: bool) -> Parsed<Name> {
        let (at, mut is_escaped) = (self.here(), false);
        self.next += 1;
        self.token.clear();
        loop {
            let rest = &self.buffer[self.next..self.end];
            let stop = Some(plain_text(rest)).filter(|stop| *stop < rest.len());
            let (run, ends_with) = (
                &rest[..stop.unwrap_or(rest.len())],
                stop.map(|stop| rest[stop]),
            );
            self.next += run.len() + usize::from(stop.is_some());
            if ends_with == Some(b'"') && self.token.is_empty() {
                return Ok(if keep {
                    str::from_utf8(run).map_or_else(|_| decode(run).into(), Name::new)
                } else {
                    Name::default()
                });
            }
            if keep {
                self.token.extend_from_slice(run);
            }
            match ends_with {
                Some(b'"') => break,
                Some(b'\n') => {
                    return Err(SyntaxError::new(
                        at,
                        "this is not valid JSON: the string does not end on its line",
                    ));
                }
                Some(_) => {
                    let escaped = self.byte()?.ok_or_else(|| self.expected("an escape"))?;
                    self.token.extend([b'\\', escaped].iter().filter(|_| keep));
                    (self.next, is_escaped) = (self.next + 1, true);
                }
                None if self.token.len() > limits::SCALAR_BYTES => {
                    return Err(SyntaxError::new(
                        at,
                        format!(
                            "a string is longer than the limit of {} MiB",
                            limits::SCALAR_BYTES >> 20
                        ),
                    ));
                }
                None if self.refill()? => {}
                None => return Err(self.expected("`\"`")),
            }
        }
        let text = decode(&self.token);
        if !is_escaped {
            return Ok(text.into());
        }
        let unescaped = serde_json::from_str::<String>(&format!("\"{text}\""));
        unescaped.map(Name::from).map_err(|_| {
            SyntaxError::new(at, "this is not valid JSON: the string has a bad escape")
                .help("write a backslash as `\\\\`")
        })
    }

    fn literal(&mut self) -> Parsed<Value> {
        self.token.clear();
        while let Some(byte) = self.byte()?.filter(|byte| {
            (byte.is_ascii_alphanumeric() || b"+-.".contains(byte)) && self.token.len() < 400
        }) {
            self.token.push(byte);
            self.next += 1;
        }
        let text = decode(&self.token);
        match &*text {
            "null" => Ok(Value::Null),
            "true" | "false" => Ok(Value::Scalar {
                text: text.into(),
                quoted: false,
            }),
            _ if text.starts_with(|c: char| c.is_ascii_digit() || c == '-') => Ok(Value::Scalar {
                text: text.into(),
                quoted: false,
            }),
            _ => Err(self.expected("a value")),
        }
    }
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
            read("{\"data\": {\"a\": [\"}\\\"]\", 1],\n  \"b\": {} }, \"kind\": \"Secret\"}")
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
