//! A stretch of YAML, with the indentation of each line.

use crate::syntax::text::{to_str, without_invisibles};

#[derive(Default)]
pub struct Lines {
    pub text: String,
    /// Without those that are blank or only a comment.
    pub filled: Vec<Line>,
    /// How many lines of the file come before the first.
    pub before: u32,
    count: u32,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub number: u32,
    pub start: usize,
    /// Before any trailing spaces.
    pub end: usize,
    pub indent: usize,
    /// It is all printable ASCII, so a column is a byte.
    pub is_plain: bool,
}

impl Lines {
    /// Empties it, for the text that comes after so many lines.
    pub fn begin_after(&mut self, lines: u32) {
        self.text.clear();
        self.filled.clear();
        (self.before, self.count) = (lines, 0);
    }

    /// How many lines of the file there are up to its end.
    pub fn reach(&self) -> u32 {
        self.before.saturating_add(self.count)
    }

    /// Takes a line, with its end.
    pub fn push(&mut self, bytes: &[u8]) {
        let is_plain = is_printable(without_end(bytes));
        let start = self.text.len();
        if is_plain {
            self.text += &to_str(bytes);
        } else {
            self.text += &without_invisibles(to_str(bytes));
        }
        self.count += 1;
        let line = without_end(&self.text.as_bytes()[start..]);
        let indent = indent_of(line);
        if line.get(indent).is_some_and(|first| *first != b'#') {
            let trailing = line.iter().rev().take_while(|byte| **byte == b' ').count();
            self.filled.push(Line {
                number: self.reach(),
                start,
                end: start + line.len() - trailing,
                indent,
                is_plain,
            });
        }
    }
}

pub fn without_end(line: &[u8]) -> &[u8] {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    line.strip_suffix(b"\r").unwrap_or(line)
}

pub fn indent_of(line: &[u8]) -> usize {
    crate::syntax::scan::spaces(line)
}

fn is_printable(bytes: &[u8]) -> bool {
    // With no early exit, so that it vectorises.
    let is_printable = |byte: &u8| (b' '..=b'~').contains(byte);
    bytes.iter().fold(true, |all, own| all & is_printable(own))
}
