//! Files, folders and standard input, into an inventory.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use evictsim_model::words::listed;
use evictsim_model::{Location, Note, Problems, limits};

use super::{Inventory, kind_by_shape};
use crate::reader::{File, Reader};
use crate::syntax::{self, Mode, Node, Piece, Value, text};

const DEEPEST_FOLDER: usize = 32;

/// A file, a folder, or `-`; and the place that named it.
#[derive(Clone, Debug)]
pub struct Import {
    pub path: PathBuf,
    pub location: Option<Location>,
}

/// `scenario` is left out if an imported folder holds it.
pub fn read_imports(imports: &[Import], scenario: Option<&Path>) -> Result<Inventory, Problems> {
    let mut inventory = Inventory::default();
    let mut reader = Reader::default();
    let mut take = |object: &Node, list_kind: Option<&str>, reader: &Reader| {
        inventory.add(object, list_kind, reader);
    };
    let files = read_objects(imports, scenario, &mut take, &mut reader);
    inventory.files = files;
    inventory.vocabulary = reader.take_vocabulary();
    inventory.notes = reader.finish(false)?;
    Ok(inventory)
}

/// Is handed each object, with the kind of the list that holds it.
type Taker<'a> = &'a mut dyn FnMut(&Node, Option<&str>, &Reader);

/// Gives the files that it opened.
pub fn read_objects(
    imports: &[Import],
    scenario: Option<&Path>,
    take: Taker,
    reader: &mut Reader,
) -> Vec<PathBuf> {
    let mut opened = Vec::new();
    let scenario = scenario.and_then(|path| path.canonicalize().ok());
    for import in imports {
        if let Err(error) = read_path(&import.path, scenario.as_deref(), take, &mut opened, reader)
        {
            let help = "a path in a scenario is relative to that scenario, and one on the \
                        command line to the present folder";
            reader.add(
                Note::error(format!("cannot read {}: {error}", import.path.display()))
                    .help(help)
                    .at(import.location.clone()),
            );
        }
    }
    opened
}

fn read_path(
    path: &Path,
    scenario: Option<&Path>,
    take: Taker,
    opened: &mut Vec<PathBuf>,
    reader: &mut Reader,
) -> io::Result<()> {
    let mut files = Vec::new();
    list_files(path, 0, &mut files)?;
    if scenario.is_some() && path.is_dir() {
        files.retain(|file| file.canonicalize().ok().as_deref() != scenario);
    }
    if files.is_empty() {
        return Err(io::Error::other(
            "the folder has no .yaml, .yml or .json file",
        ));
    }
    let mut contents = Vec::new();
    for file in &files {
        contents.push(read_file(file, path.is_dir(), take, reader)?);
        opened.extend((file != Path::new("-")).then(|| file.clone()));
    }
    // A dump that is a folder has a typed list for each kind and namespace, and many are empty.
    let has_any = contents.contains(&Content::Objects);
    let hollow = files.iter().zip(contents).filter(|(_, content)| {
        *content == Content::EmptyList || *content == Content::EmptyTypedList && !has_any
    });
    let names: Vec<_> = hollow.map(|(file, _)| name_of(file)).collect();
    if !names.is_empty() {
        let verb = if names.len() == 1 { "holds" } else { "hold" };
        reader.add(
            Note::warning(format!("{} {verb} no objects", listed(names, 3)))
                .help("check the namespace and the kinds in the command that wrote it"),
        );
    }
    Ok(())
}

fn list_files(path: &Path, depth: usize, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if !path.is_dir() {
        files.push(path.to_path_buf());
    } else if depth < DEEPEST_FOLDER {
        let mut entries: Vec<_> = fs::read_dir(path)?
            .map(|entry| Ok(entry?.path()))
            .collect::<io::Result<_>>()?;
        entries.sort();
        for entry in entries.iter().filter(|entry| !is_hidden(entry)) {
            if crate::has_data_extension(entry) || entry.is_dir() && !entry.is_symlink() {
                list_files(entry, depth + 1, files)?;
            }
        }
    }
    Ok(())
}

fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// The most that was found in a file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    Nothing,
    /// Such as a `PodList`.
    EmptyTypedList,
    EmptyList,
    Objects,
}

impl Content {
    /// Of a document whose members, if it had any, were handed over before it.
    fn of(document: &Node) -> Content {
        let kind = document["kind"].text().map_or("List", |kind| kind);
        let is_list = matches!(document.value, Value::List(_))
            || kind.ends_with("List") && document.has_key("items");
        let has_members = !document.items().is_empty() || !document["items"].items().is_empty();
        if document.is_null() {
            Content::Nothing
        } else if !is_list || has_members {
            Content::Objects
        } else if kind == "List" {
            Content::EmptyList
        } else {
            Content::EmptyTypedList
        }
    }
}

fn name_of(path: &Path) -> String {
    match path.to_str() {
        Some("-") => "standard input".into(),
        _ => path.display().to_string(),
    }
}

fn read_file(
    path: &Path,
    is_in_folder: bool,
    take: Taker,
    reader: &mut Reader,
) -> io::Result<Content> {
    let name = name_of(path);
    let input: Box<dyn Read> = match path.to_str() {
        Some("-") => Box::new(io::stdin().lock()),
        _ => {
            let file = fs::File::open(path)?;
            if file.metadata()?.len() > limits::DUMP_BYTES {
                return Err(text::too_large(limits::DUMP_BYTES));
            }
            Box::new(file)
        }
    };
    let file = reader.files.len() as u32;
    reader.files.push(File {
        name: name.as_str().into(),
        text: None,
    });
    let mut objects = Objects {
        taker: take,
        reader,
        waiting: Vec::new(),
        is_in_folder,
        content: Content::Nothing,
    };
    let outcome = syntax::parse(
        input,
        file,
        Mode::Objects,
        limits::DUMP_BYTES,
        &mut |piece| objects.take(piece),
    );
    reader.warn_of_bad_byte(file, outcome.bad_byte);
    if let Some(error) = outcome.error {
        reader.syntax_error(error);
    } else if objects.content == Content::Nothing {
        reader.add(
            Note::warning(format!("{name} is empty"))
                .help("check that the command which wrote it succeeded"),
        );
    }
    Ok(objects.content)
}

/// Takes the objects of one file as they are parsed.
struct Objects<'a> {
    taker: Taker<'a>,
    reader: &'a Reader,
    /// kubectl's YAML gives a list's kind after its items, so those that do not tell their own must
    /// wait.
    waiting: Vec<Node>,
    is_in_folder: bool,
    content: Content,
}

impl Objects<'_> {
    fn take(&mut self, piece: Piece) {
        self.content = self.content.max(match &piece {
            Piece::Item(item, _) if item.is_null() => Content::Nothing,
            Piece::Item(..) => Content::Objects,
            Piece::Document(document) => Content::of(document),
        });
        match piece {
            // A support bundle keeps lists of error messages among its objects.
            Piece::Item(item, None) if self.is_in_folder && item.text().is_some() => {
                self.reader.warn(
                    &item,
                    "skipped a text that is not a Kubernetes object",
                    "if it tells of an error, the dump may lack something",
                );
            }
            Piece::Item(item, None) if !tells_its_kind(&item) => self.waiting.push(item),
            Piece::Item(item, kind) => (self.taker)(&item, kind.as_deref(), self.reader),
            Piece::Document(document) => {
                let kind = document["kind"].text().map(|kind| kind.as_str());
                for item in std::mem::take(&mut self.waiting)
                    .iter()
                    .chain(document.items())
                {
                    (self.taker)(item, kind, self.reader);
                }
                if !matches!(document.value, Value::List(_)) {
                    (self.taker)(&document, None, self.reader);
                }
            }
        }
    }
}

fn tells_its_kind(object: &Node) -> bool {
    object["kind"].is_given() || matches!(kind_by_shape(object), Some("Pod" | "Node"))
}
