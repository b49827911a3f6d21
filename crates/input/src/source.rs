//! A scenario as it was written. It can be made into a checked one many times over, with other values each time.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use evictsim_model::{Location, Note, Problems, Scenario, limits};

use crate::kube::{Import, Inventory, read_imports};
use crate::overrides::{Axis, Override};
use crate::reader::{File, Reader};
use crate::scenario;
use crate::syntax::{self, Mode, Node, Piece, Pos, Value, text};
use crate::trace::{self, Trace};

pub struct Source {
    pub(crate) root: Node,
    file: File,
    path: Option<PathBuf>,
    /// Files from the command line, on top of the scenario's own imports.
    manifests: Vec<PathBuf>,
    overrides: Vec<Override>,
    strict: bool,
    pub(crate) is_implied: bool,
    inventories: Cache<Vec<PathBuf>, Inventory>,
    traces: Cache<PathBuf, Trace>,
}

/// What a scenario's `sweep` key says.
#[derive(Default)]
pub struct SweepDefaults {
    pub axes: Vec<Axis>,
    pub seeds: Option<u64>,
}

/// Files are parsed once, however many runs use them.
struct Cache<K, V>(Mutex<Vec<(K, Arc<V>)>>);

impl<K: PartialEq, V> Cache<K, V> {
    fn get(&self, key: K, read: impl FnOnce() -> Result<V, Problems>) -> Result<Arc<V>, Problems> {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, value)) = entries.iter().find(|(known, _)| *known == key) {
            return Ok(value.clone());
        }
        let value = Arc::new(read()?);
        entries.push((key, value.clone()));
        Ok(value)
    }
}

impl Source {
    /// `-` is standard input.
    pub fn from_file(path: &Path) -> Result<Source, Problems> {
        let is_piped = path == Path::new("-");
        let unreadable = |error: io::Error| {
            let help = if path.is_dir() {
                "give one scenario file; `evictsim test` takes folders"
            } else {
                "check the path"
            };
            Note::error(format!("cannot read {}: {error}", path.display())).help(help)
        };
        let input: Box<dyn Read> = if is_piped {
            Box::new(io::stdin())
        } else {
            Box::new(fs::File::open(path).map_err(unreadable)?)
        };
        let text = text::read_all(input, limits::SCENARIO_BYTES).map_err(unreadable)?;
        let name = if is_piped {
            "standard input".into()
        } else {
            path.display().to_string()
        };
        Ok(Source {
            path: (!is_piped).then(|| path.to_path_buf()),
            ..Source::from_text(&text, &name)?
        })
    }

    /// File names in it are relative to the present folder.
    pub fn from_text(text: &str, name: &str) -> Result<Source, Problems> {
        let may_hold_secrets = ["Secret", "ConfigMap", "containers"]
            .iter()
            .any(|sign| text.contains(sign));
        let file = File {
            name: name.into(),
            text: (!may_hold_secrets).then(|| text.into()),
        };
        let (reader, mut documents) = (Reader::new(vec![file.clone()]), Vec::new());
        let mut keep = |piece| match piece {
            Piece::Document(document) if document.is_given() && documents.len() < 2 => {
                documents.push(document)
            }
            _ => {}
        };
        match (
            syntax::parse(
                text.as_bytes(),
                0,
                Mode::Whole,
                limits::SCENARIO_BYTES,
                &mut keep,
            ),
            &documents[..],
        ) {
            (Err(error), _) => reader.syntax_error(error),
            (_, []) => reader.add(
                Note::error(format!("{name} is empty"))
                    .help("`evictsim new` writes a scenario to start from"),
            ),
            (_, [first, ..])
                if first["apiVersion"].is_given()
                    || first["kind"].is_given()
                    || first["items"].is_given() =>
            {
                reader.error(
                    first,
                    "this holds Kubernetes objects, not a scenario",
                    "try `evictsim audit -f` on it, or name it under `import` in a scenario",
                );
            }
            (_, [_, second]) => reader.error(
                second,
                "a scenario is one document, but a second begins here",
                "put Kubernetes objects under `objects`, or import them",
            ),
            (_, [only, ..]) => drop(reader.section(only)),
        }
        reader.finish(false)?;
        Ok(Source::new(documents.swap_remove(0), file))
    }

    /// A scenario that only imports these files, and in which nothing happens.
    pub fn from_manifests(paths: &[PathBuf]) -> Source {
        let root = Node {
            at: Pos::default(),
            value: Value::Map(Vec::new()),
        };
        Source {
            is_implied: true,
            ..Source::new(
                root,
                File {
                    name: "cluster".into(),
                    text: None,
                },
            )
        }
        .importing(paths)
    }

    fn new(root: Node, file: File) -> Source {
        let (inventories, traces) = (Cache(Mutex::default()), Cache(Mutex::default()));
        Source {
            root,
            file,
            path: None,
            manifests: Vec::new(),
            overrides: Vec::new(),
            strict: false,
            is_implied: false,
            inventories,
            traces,
        }
    }

    pub fn importing(mut self, paths: &[PathBuf]) -> Source {
        self.manifests.extend_from_slice(paths);
        self
    }

    pub fn with(mut self, overrides: &[Override]) -> Source {
        self.overrides.extend_from_slice(overrides);
        self
    }

    /// Makes an error of whatever a real cluster would refuse.
    pub fn strict(self, strict: bool) -> Source {
        Source { strict, ..self }
    }

    pub fn scenario(&self, overrides: &[Override]) -> Result<Scenario, Problems> {
        self.build(overrides, None).map(|(scenario, _)| scenario)
    }

    /// As `scenario`, with each override as a path and a value.
    pub fn variant(&self, settings: &[(&str, &str)]) -> Result<Scenario, Problems> {
        let change = |(path, value): &(&str, &str)| Override {
            path: path.to_string(),
            value: value.to_string(),
        };
        self.scenario(&settings.iter().map(change).collect::<Vec<_>>())
    }

    /// The scenario, with a workload of no replicas for each pod or workload in `path`; and how many those are.
    pub fn scenario_with_candidates(&self, path: &Path) -> Result<(Scenario, usize), Problems> {
        self.build(
            &[],
            Some(&read_imports(
                &[Import {
                    path: path.into(),
                    location: None,
                }],
                None,
            )?),
        )
    }

    fn build(
        &self,
        overrides: &[Override],
        candidates: Option<&Inventory>,
    ) -> Result<(Scenario, usize), Problems> {
        let (root, reader) = self.overridden(overrides);
        let (mut scenario, added) = scenario::read(&root, self, candidates, &reader);
        scenario.notes = reader.finish(self.strict)?;
        Ok((scenario, added))
    }

    fn overridden(&self, more: &[Override]) -> (Node, Reader) {
        let (mut root, mut reader) = (self.root.clone(), Reader::new(vec![self.file.clone()]));
        for change in self.overrides.iter().chain(more) {
            let at = Pos {
                file: reader.files.len() as u32,
                line: 0,
                column: 0,
            };
            reader.files.push(File {
                name: change.to_string().into(),
                text: None,
            });
            if let Err(note) = change.apply(&mut root, scenario::SCENARIO, at) {
                reader.add_at(at, note);
            }
        }
        (root, reader)
    }

    /// The file's own values, unchecked, for handing them to real Kubernetes.
    pub fn as_written(&self) -> serde_json::Value {
        self.root.to_json()
    }

    pub fn sweep_defaults(&self) -> Result<SweepDefaults, Problems> {
        let (root, reader) = self.overridden(&[]);
        let defaults = scenario::sweep_defaults(&root["sweep"], &reader);
        reader.finish(false).map(|_| defaults)
    }

    /// Changes with the scenario's values and with the files that it has read, but not with comments or their place on disk.
    pub fn fingerprint(&self) -> io::Result<String> {
        let mut hash = Fnv(0xcbf2_9ce4_8422_2325);
        io::copy(
            &mut self.overridden(&[]).0.to_string().as_bytes(),
            &mut hash,
        )?;
        let inventories = self
            .inventories
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let traces = self.traces.0.lock().unwrap_or_else(PoisonError::into_inner);
        for file in inventories
            .iter()
            .flat_map(|(_, inventory)| &inventory.files)
            .chain(traces.iter().map(|(path, _)| path))
        {
            io::copy(&mut fs::File::open(file)?, &mut hash)?;
        }
        Ok(format!("{:016x}", hash.0))
    }

    /// The file's name without its folder and extension.
    pub(crate) fn default_name(&self) -> String {
        Path::new(&*self.file.name)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    /// Scenarios written on Windows have backslashes.
    fn resolve(&self, name: &str) -> PathBuf {
        let folder = self
            .path
            .as_deref()
            .and_then(Path::parent)
            .filter(|_| name != "-")
            .unwrap_or(Path::new(""));
        Some(folder.join(name))
            .filter(|path| path.exists())
            .unwrap_or_else(|| folder.join(name.replace('\\', "/")))
    }

    pub(crate) fn inventory(
        &self,
        imports: &Node,
        reader: &Reader,
    ) -> Result<Arc<Inventory>, Problems> {
        let named = |node: &Node| {
            Some(Import {
                path: self.resolve(&reader.text(node)?),
                location: reader.location(node.at),
            })
        };
        let given = self.manifests.iter().map(|path| Import {
            path: path.clone(),
            location: None,
        });
        let imports: Vec<_> = reader
            .list(imports)
            .iter()
            .filter_map(named)
            .chain(given)
            .collect();
        let key = imports.iter().map(|import| import.path.clone()).collect();
        self.inventories
            .get(key, || read_imports(&imports, self.path.as_deref()))
    }

    pub(crate) fn trace(
        &self,
        name: &str,
        location: Option<Location>,
    ) -> Result<Arc<Trace>, Problems> {
        let path = self.resolve(name);
        self.traces.get(path.clone(), || {
            let text =
                fs::File::open(&path).and_then(|file| text::read_all(file, limits::TRACE_BYTES));
            let unreadable = |error| {
                Note::error(format!("cannot read {}: {error}", path.display()))
                    .help("the path is relative to the scenario")
                    .at(location)
            };
            trace::read(
                &text.map_err(unreadable)?,
                &path.display().to_string().into(),
            )
        })
    }
}

struct Fnv(u64);

impl io::Write for Fnv {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = bytes.iter().fold(self.0, |hash, byte| {
            (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01b3)
        });
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Tells scenarios from the manifests beside them. It goes by the text, so that a broken scenario is still found.
pub fn looks_like_scenario(path: &Path) -> io::Result<bool> {
    const OWN_KEYS: [&str; 6] = [
        "duration",
        "nodePools",
        "timeline",
        "expect",
        "failures",
        "import",
    ];
    let start = text::read_all(fs::File::open(path)?.take(1 << 20), u64::MAX)?;
    if let Ok(source) = Source::from_text(&start, "") {
        return Ok(OWN_KEYS.iter().any(|key| source.root[*key].is_given())
            && source.root["metrics"].is_null());
    }
    let lines = || {
        start.lines().filter(|line| {
            !line.trim().is_empty()
                && !line.trim_start().starts_with(['#', '{', '}', '[', ']'])
                && !line.starts_with("---")
        })
    };
    let indent = |line: &str| line.len() - line.trim_start().len();
    let top = lines().next().map_or(0, indent);
    let keys: Vec<_> = lines()
        .filter(|line| indent(line) <= top)
        .filter_map(|line| Some(line.split_once(':')?.0.trim().trim_matches('"')))
        .collect();
    Ok(keys.iter().any(|key| OWN_KEYS.contains(key)))
}
