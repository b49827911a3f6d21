//! From a scenario's file to its one YAML or JSON document.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use evictsim_model::{Note, Problems, limits};

use crate::reader::Reader;
use crate::syntax::text::{self, Decoded};
use crate::syntax::{self, Mode, Node, Piece};

/// `-` is standard input.
pub fn decode(path: &Path) -> Result<Decoded, Note> {
    let decoded = if path == Path::new("-") {
        text::read_all(io::stdin(), limits::SCENARIO_BYTES)
    } else {
        fs::File::open(path).and_then(|file| text::read_all(file, limits::SCENARIO_BYTES))
    };
    let help = if path.is_dir() {
        "give one scenario file; `evictsim test` takes folders"
    } else {
        "check the path"
    };
    decoded.map_err(|error| unreadable(path, &error, help))
}

pub fn unreadable(path: &Path, error: &io::Error, help_with_path: &str) -> Note {
    let note = Note::error(format!("cannot read {}: {error}", path.display()));
    // The file was found, and the error says what to do with it.
    if error.kind() == ErrorKind::InvalidData {
        note
    } else {
        note.help(help_with_path)
    }
}

/// A scenario's text, for keeping a copy. A byte that is not valid is an error here.
pub fn read_text(path: &Path) -> Result<String, Problems> {
    let decoded = decode(path)?;
    match decoded.bad_byte {
        Some(bad_byte) => Err(bad_byte.warning_in(&path.display().to_string()).into()),
        None => Ok(decoded.text),
    }
}

/// The first two that are not empty. `None` if there is a mistake, which goes to the reader, whose
/// first file this must be.
pub fn documents(text: &str, reader: &Reader) -> Option<Vec<Node>> {
    let mut documents = Vec::new();
    let outcome = syntax::parse(
        text.as_bytes(),
        0,
        Mode::Whole,
        limits::SCENARIO_BYTES,
        &mut |piece| {
            // A second is a mistake, and a third tells no more.
            if let Piece::Document(document) = piece
                && document.is_given()
                && documents.len() < 2
            {
                documents.push(document);
            }
        },
    );
    if let Some(error) = outcome.error {
        reader.syntax_error(error);
        return None;
    }
    Some(documents)
}

/// Mistakes go to the reader, whose first file this must be.
pub fn parse(text: &str, name: &str, reader: &Reader) -> Node {
    let Some(documents) = documents(text, reader) else {
        return Node::default();
    };
    match &documents[..] {
        [] => reader.add(
            Note::error(format!("{name} is empty"))
                .help("`evictsim new` writes a scenario to start from"),
        ),
        [first, ..] if is_kubernetes_object(first) => reader.error(
            first,
            "this holds Kubernetes objects, not a scenario",
            "try `evictsim audit -f` on it, or name it under `import` in a scenario",
        ),
        [_, second, ..] => reader.error(
            second,
            "a scenario is one document, but a second begins here",
            "put Kubernetes objects under `objects`, or import them",
        ),
        [only] => {
            reader.section(only);
        }
    }
    documents.into_iter().next().unwrap_or_default()
}

fn is_kubernetes_object(document: &Node) -> bool {
    ["apiVersion", "kind", "items"]
        .iter()
        .any(|key| document[*key].is_given())
}
