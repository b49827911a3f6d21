//! Bytes to trees: text encodings, YAML and JSON.

mod format;
mod json;
mod logs;
pub mod number;
mod scan;
pub mod text;
mod tree;
mod yaml;

use std::io::Read;

use evictsim_model::words::grouped;
use evictsim_model::{Name, limits};

use self::text::{BadByte, Text};
pub use self::tree::{ABSENT, Key, Node, Pos, Value};

/// Something wrong with the text itself. The message never quotes it, since it may hold secrets.
#[derive(Debug)]
pub struct SyntaxError {
    pub at: Pos,
    pub message: String,
    pub help: Option<&'static str>,
}

impl SyntaxError {
    fn new(at: Pos, message: impl Into<String>) -> SyntaxError {
        SyntaxError {
            at,
            message: message.into(),
            help: None,
        }
    }

    fn help(self, help: &'static str) -> SyntaxError {
        SyntaxError {
            help: Some(help),
            ..self
        }
    }
}

/// A dump is handed over an object at a time, so that it is never in memory whole.
pub enum Piece {
    /// A member of a list, with that list's `kind` if it has been seen yet.
    Item(Node, Option<Name>),
    /// A whole document, without the members that were handed over before it.
    Document(Node),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Whole,
    /// Kubernetes objects: lists are split up, and fields that are never used may be left out.
    Objects,
}

type Sink<'a> = &'a mut dyn FnMut(Piece);

/// Whether the members of a list are handed over one by one, or kept in it.
enum Members {
    Kept,
    HandedOver { list_kind: Option<Name> },
}

impl Members {
    fn of_document(mode: Mode) -> Members {
        match mode {
            Mode::Whole => Members::Kept,
            Mode::Objects => Members::HandedOver { list_kind: None },
        }
    }

    /// For a document's `items`, which come after these entries.
    fn of_items(earlier: &[(Key, Node)]) -> Members {
        let kind = earlier.iter().find(|(key, _)| key.text == "kind");
        Members::HandedOver {
            list_kind: kind.and_then(|(_, kind)| kind.text().cloned()),
        }
    }
}

pub struct Outcome {
    pub error: Option<SyntaxError>,
    pub bad_byte: Option<BadByte>,
}

pub fn parse(input: impl Read, file: u32, mode: Mode, most_bytes: u64, sink: Sink) -> Outcome {
    let text = match mode {
        Mode::Whole => Text::open(input, most_bytes),
        Mode::Objects => Text::open_dump(input, most_bytes),
    };
    match text {
        Ok(mut text) => Outcome {
            error: parse_text(&mut text, file, mode, sink).err(),
            bad_byte: text.bad_byte(),
        },
        Err(error) => Outcome {
            error: Some(SyntaxError::new(Pos::whole(file), error.to_string())),
            bad_byte: None,
        },
    }
}

fn parse_text(text: &mut Text, file: u32, mode: Mode, sink: Sink) -> Result<(), SyntaxError> {
    let start = text.start();
    if let Some(mistaken) = format::mistaken(&start) {
        let at = Pos {
            file,
            line: 1,
            column: 1,
        };
        let message = format!("this is {}, not YAML or JSON", mistaken.what);
        Err(SyntaxError::new(at, message).help(mistaken.help))
    } else if format::is_json(&start) {
        json::parse(text, file, mode, sink)
    } else {
        yaml::parse(text, file, mode, sink)
    }
}

fn too_deep(at: Pos) -> SyntaxError {
    let limit = limits::NESTING;
    SyntaxError::new(
        at,
        format!("this is nested deeper than the limit of {limit} levels"),
    )
}

#[inline]
fn check_size(values: usize, depth: usize, at: Pos) -> Result<(), SyntaxError> {
    if depth > limits::NESTING {
        Err(too_deep(at))
    } else if values > limits::VALUES {
        let limit = grouped(limits::VALUES as u64);
        let message = format!("one object has more than the limit of {limit} values");
        Err(SyntaxError::new(at, message))
    } else {
        Ok(())
    }
}
