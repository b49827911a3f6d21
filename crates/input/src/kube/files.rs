//! Files, folders and standard input, into an inventory.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use evictsim_model::{Location, Note, Problems, limits};

use super::{Inventory, kind_by_shape};
use crate::reader::{File, Reader};
use crate::syntax::{self, Mode, Piece, text};

const DEEPEST_FOLDER: usize = 32;

/// A file, a folder, or `-`; and the place that named it.
#[derive(Clone, Debug)]
pub struct Import {
    pub path: PathBuf,
    pub location: Option<Location>,
}

/// `scenario` is left out if an imported folder holds it.
pub fn read_imports(imports: &[Import], scenario: Option<&Path>) -> Result<Inventory, Problems> {
    let (mut inventory, mut reader) = (Inventory::default(), Reader::default());
    let scenario = scenario.and_then(|path| path.canonicalize().ok());
    for import in imports {
        let mut files = Vec::new();
        let outcome = list_files(&import.path, 0, &mut files).and_then(|()| {
            files.retain(|file| {
                scenario.is_none() || !import.path.is_dir() || file.canonicalize().ok() != scenario
            });
            if files.is_empty() {
                return Err(io::Error::other(
                    "the folder has no .yaml, .yml or .json file",
                ));
            }
            files
                .iter()
                .try_for_each(|file| read_file(file, &mut inventory, &mut reader))
        });
        if let Err(error) = outcome {
            let help = "a path in a scenario is relative to that scenario, and one on the command line to the present folder";
            reader.add(
                Note::error(format!("cannot read {}: {error}", import.path.display()))
                    .help(help)
                    .at(import.location.clone()),
            );
        }
    }
    inventory.notes = reader.finish(false)?;
    Ok(inventory)
}

fn list_files(path: &Path, depth: usize, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if !path.is_dir() {
        files.push(path.to_path_buf());
    } else if depth < DEEPEST_FOLDER {
        let mut entries: Vec<_> = fs::read_dir(path)?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<_>>()?;
        entries.sort();
        for entry in entries.iter().filter(|entry| {
            !entry
                .file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        }) {
            if crate::has_data_extension(entry) || entry.is_dir() && !entry.is_symlink() {
                list_files(entry, depth + 1, files)?;
            }
        }
    }
    Ok(())
}

fn read_file(path: &Path, inventory: &mut Inventory, reader: &mut Reader) -> io::Result<()> {
    let (name, input): (_, Box<dyn Read>) = match path.to_str() {
        Some("-") => ("standard input".to_string(), Box::new(io::stdin().lock())),
        _ => {
            let file = fs::File::open(path)?;
            if file.metadata()?.len() > limits::DUMP_BYTES {
                return Err(text::too_large(limits::DUMP_BYTES));
            }
            inventory.files.push(path.to_path_buf());
            (path.display().to_string(), Box::new(file))
        }
    };
    reader.files.push(File {
        name: name.as_str().into(),
        text: None,
    });
    // kubectl's YAML gives a list's kind after its items, so those that do not tell their own must wait.
    let (mut waiting, mut is_empty) = (Vec::new(), true);
    let mut take = |piece| match piece {
        Piece::Item(item, None)
            if item["kind"].is_null() && !matches!(kind_by_shape(&item), Some("Pod" | "Node")) =>
        {
            waiting.push(item)
        }
        Piece::Item(item, kind) => inventory.add(&item, kind.as_deref(), reader),
        Piece::Document(document) => {
            is_empty &= document.is_null();
            let items = waiting.drain(..).chain(document.items().iter().cloned());
            items.for_each(|item| {
                inventory.add(
                    &item,
                    document["kind"].text().map(|kind| kind.as_str()),
                    reader,
                )
            });
            if !matches!(document.value, syntax::Value::List(_)) {
                inventory.add(&document, None, reader);
            }
        }
    };
    match syntax::parse(
        input,
        reader.files.len() as u32 - 1,
        Mode::Objects,
        limits::DUMP_BYTES,
        &mut take,
    ) {
        Err(error) => reader.syntax_error(error),
        Ok(()) if is_empty => reader.add(
            Note::warning(format!("{name} is empty"))
                .help("check that the command which wrote it succeeded"),
        ),
        Ok(()) => {}
    }
    Ok(())
}
