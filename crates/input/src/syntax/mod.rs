//! Bytes to trees: text encodings, YAML and JSON.

mod json;
pub mod text;
mod tree;
mod yaml;

use std::io::Read;

pub use self::tree::{Key, Node, Pos, Value};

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
    Item(Node, Option<evictsim_model::Name>),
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

pub fn parse(
    input: impl Read,
    file: u32,
    mode: Mode,
    most_bytes: u64,
    sink: Sink,
) -> Result<(), SyntaxError> {
    let nowhere = Pos {
        file,
        line: 0,
        column: 0,
    };
    let (start, input) = text::as_utf8(input, most_bytes)
        .map_err(|error| SyntaxError::new(nowhere, error.to_string()))?;
    if let Some((what, help)) = mistaken_format(&start) {
        return Err(SyntaxError::new(
            Pos {
                file,
                line: 1,
                column: 1,
            },
            format!("this is {what}, not YAML or JSON"),
        )
        .help(help));
    }
    // YAML may open with a brace too, but then its first key is not in double quotes.
    let body = start.trim_start();
    let inside = body.trim_start_matches(|c: char| c == '{' || c == '[' || c.is_whitespace());
    let is_json = body.starts_with("//")
        || body.starts_with(['{', '['])
            && (inside.is_empty() || inside.starts_with(['"', '/', '}', ']']));
    if is_json {
        json::parse(input, file, mode, sink)
    } else {
        yaml::parse(input, file, mode, sink)
    }
}

fn mistaken_format(start: &str) -> Option<(&'static str, &'static str)> {
    let first = start
        .lines()
        .map(str::trim)
        .find(|line| !line.is_empty() && !line.starts_with(['#', '$']))?;
    let mut words = first.split_whitespace();
    if matches!(words.next(), Some("NAME" | "NAMESPACE")) && words.next().is_some() {
        Some((
            "the table that `kubectl get` prints",
            "add `-o json` to that command",
        ))
    } else if first.starts_with("```") {
        Some(("Markdown", "remove the lines of backticks"))
    } else if first.starts_with("Name:  ") && start.contains("\nLabels:") {
        Some((
            "the output of `kubectl describe`",
            "use `kubectl get` with `-o json`",
        ))
    } else if [
        "No resources found",
        "Error from server",
        "error: ",
        "Unable to connect",
        "The connection to the server",
    ]
    .iter()
    .any(|sign| first.starts_with(sign))
    {
        Some((
            "a message from kubectl",
            "run that command again, with `-o json`, and check that it succeeds",
        ))
    } else {
        None
    }
}
