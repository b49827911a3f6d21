//! A scenario as it was written. It can be made into a checked one many times over, with other
//! values each time.

pub(crate) mod document;
mod inputs;
mod recognise;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use evictsim_model::{Location, Note, Problems, Scenario, limits};

pub use self::document::read_text;
pub use self::recognise::looks_like_scenario;
use crate::axis::Axis;
use crate::catalogue::{self, Catalogue};
use crate::kube::{Import, Inventory, Overlay, read_imports};
use crate::overrides::Override;
use crate::profile::{self, Profile};
use crate::reader::{File, Reader};
use crate::scenario;
use crate::syntax::text::{self, BadByte, Decoded};
use crate::syntax::{Node, Pos, Value};
use crate::trace::{self, Layout, Trace};

/// What messages call a scenario that was read from `-`.
const STANDARD_INPUT: &str = "standard input";

pub struct Source {
    pub(crate) root: Node,
    file: File,
    bad_byte: Option<BadByte>,
    path: Option<PathBuf>,
    /// Files from the command line, on top of the scenario's own imports.
    manifests: Vec<PathBuf>,
    overrides: Vec<Override>,
    strict: bool,
    pub(crate) is_implied: bool,
    inventories: Cache<Vec<PathBuf>, Inventory>,
    traces: Cache<(PathBuf, Layout), Trace>,
    profiles: Cache<(PathBuf, profile::Layout), Profile>,
    catalogues: Cache<PathBuf, Catalogue>,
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
    fn entries(&self) -> MutexGuard<'_, Vec<(K, Arc<V>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, key: K, read: impl FnOnce() -> Result<V, Problems>) -> Result<Arc<V>, Problems> {
        let mut entries = self.entries();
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
        let decoded = document::decode(path)?;
        if path == Path::new("-") {
            return Source::parse(&decoded.text, STANDARD_INPUT, decoded.bad_byte);
        }
        Ok(Source {
            path: Some(path.to_path_buf()),
            ..Source::parse(&decoded.text, &path.display().to_string(), decoded.bad_byte)?
        })
    }

    /// File names in it are relative to the present folder.
    pub fn from_text(text: &str, name: &str) -> Result<Source, Problems> {
        Source::parse(text, name, None)
    }

    fn parse(text: &str, name: &str, bad_byte: Option<BadByte>) -> Result<Source, Problems> {
        let may_hold_secrets = ["Secret", "ConfigMap", "containers"]
            .iter()
            .any(|sign| text.contains(sign));
        let file = File {
            name: name.into(),
            text: (!may_hold_secrets).then(|| text.into()),
        };
        let reader = Reader::new(vec![file.clone()]);
        reader.warn_of_bad_byte(0, bad_byte);
        let root = document::parse(text, name, &reader);
        reader.finish(false)?;
        Ok(Source {
            bad_byte,
            ..Source::new(root, file)
        })
    }

    /// A scenario that only imports these files, and in which nothing happens.
    pub fn from_manifests(paths: &[PathBuf]) -> Source {
        let root = Node {
            at: Pos::default(),
            value: Value::Map(Vec::new()),
        };
        let file = File {
            name: "cluster".into(),
            text: None,
        };
        Source {
            is_implied: true,
            manifests: paths.to_vec(),
            ..Source::new(root, file)
        }
    }

    fn new(root: Node, file: File) -> Source {
        Source {
            root,
            file,
            bad_byte: None,
            path: None,
            manifests: Vec::new(),
            overrides: Vec::new(),
            strict: false,
            is_implied: false,
            inventories: Cache(Mutex::default()),
            traces: Cache(Mutex::default()),
            profiles: Cache(Mutex::default()),
            catalogues: Cache(Mutex::default()),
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
        let built = self.build(overrides, None, &Overlay::default());
        built.map(|(scenario, _)| scenario)
    }

    /// As `scenario`, with each override as a path and a value.
    pub fn variant(&self, settings: &[(&str, &str)]) -> Result<Scenario, Problems> {
        self.changed(&Overlay::default(), settings)
    }

    /// As `variant`, with the cluster as a change would leave it.
    pub fn changed(
        &self,
        overlay: &Overlay,
        settings: &[(&str, &str)],
    ) -> Result<Scenario, Problems> {
        let overrides: Vec<_> = settings
            .iter()
            .map(|(path, value)| Override {
                path: path.to_string(),
                value: value.to_string(),
            })
            .collect();
        Ok(self.build(&overrides, None, overlay)?.0)
    }

    /// The scenario, with a workload of no replicas for each pod or workload in `path`; and how
    /// many those are.
    pub fn scenario_with_candidates(&self, path: &Path) -> Result<(Scenario, usize), Problems> {
        let import = Import {
            path: path.into(),
            location: None,
        };
        let candidates = read_imports(&[import], None)?;
        self.build(&[], Some(&candidates), &Overlay::default())
    }

    fn build(
        &self,
        overrides: &[Override],
        candidates: Option<&Inventory>,
        overlay: &Overlay,
    ) -> Result<(Scenario, usize), Problems> {
        let (root, reader) = self.overridden(overrides, overlay);
        let (mut scenario, added) = scenario::read(&root, self, candidates, overlay, &reader);
        scenario.notes = reader.finish(self.strict)?;
        Ok((scenario, added))
    }

    fn overridden(&self, more: &[Override], overlay: &Overlay) -> (Node, Reader) {
        let mut root = self.root.clone();
        let mut reader = Reader::new(overlay.files_after(self.file.clone()));
        reader.warn_of_bad_byte(0, self.bad_byte);
        for change in self.overrides.iter().chain(more) {
            let at = Pos::whole(reader.files.len() as u32);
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
        let (root, reader) = self.overridden(&[], &Overlay::default());
        let defaults = scenario::sweep_defaults(&root["sweep"], &reader);
        reader.finish(false).map(|_| defaults)
    }

    /// Changes with the scenario's values and with the files that it has read, but not with
    /// comments or their place on disk.
    pub fn fingerprint(&self) -> io::Result<String> {
        let mut hash = Fnv(Fnv::OFFSET_BASIS);
        let (root, _) = self.overridden(&[], &Overlay::default());
        write!(hash, "{root}")?;
        let inventories = self.inventories.entries();
        let tables = self.tables_read();
        let imported = inventories
            .iter()
            .flat_map(|(_, inventory)| &inventory.files);
        for file in imported.chain(&tables) {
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
        let named = reader.list(imports).iter().filter_map(|node| {
            Some(Import {
                path: self.resolve(&reader.prose(node)?),
                location: reader.location(node.at),
            })
        });
        let given = self.manifests.iter().map(|path| Import {
            path: path.clone(),
            location: None,
        });
        let imports: Vec<_> = named.chain(given).collect();
        let key = imports.iter().map(|import| import.path.clone()).collect();
        self.inventories
            .get(key, || read_imports(&imports, self.path.as_deref()))
    }

    pub(crate) fn trace(
        &self,
        name: &str,
        layout: Layout,
        location: Option<Location>,
    ) -> Result<Arc<Trace>, Problems> {
        let path = self.resolve(name);
        self.traces.get((path.clone(), layout.clone()), || {
            let decoded = read_table(&path, location)?;
            trace::read(&decoded, path.display().to_string().into(), &layout)
        })
    }

    pub(crate) fn profile(
        &self,
        name: &str,
        layout: profile::Layout,
        location: Option<Location>,
    ) -> Result<Arc<Profile>, Problems> {
        let path = self.resolve(name);
        self.profiles.get((path.clone(), layout.clone()), || {
            let decoded = read_table(&path, location)?;
            profile::read(&decoded, path.display().to_string().into(), &layout)
        })
    }

    pub(crate) fn catalogue(
        &self,
        name: &str,
        location: Option<Location>,
    ) -> Result<Arc<Catalogue>, Problems> {
        let path = self.resolve(name);
        self.catalogues.get(path.clone(), || {
            catalogue::read(
                &read_table(&path, location)?,
                path.display().to_string().into(),
            )
        })
    }

    /// The traces, profiles and catalogues that it has read so far.
    fn tables_read(&self) -> Vec<PathBuf> {
        let (traces, profiles) = (self.traces.entries(), self.profiles.entries());
        let traces = traces.iter().map(|((path, _), _)| path);
        let profiles = profiles.iter().map(|((path, _), _)| path);
        let catalogues = self.catalogues.entries();
        let catalogues = catalogues.iter().map(|(path, _)| path);
        traces.chain(profiles).chain(catalogues).cloned().collect()
    }
}

fn read_table(path: &Path, location: Option<Location>) -> Result<Decoded, Note> {
    let decoded = fs::File::open(path).and_then(|file| text::read_all(file, limits::TRACE_BYTES));
    decoded.map_err(|error| {
        document::unreadable(path, &error, "the path is relative to the scenario").at(location)
    })
}

/// 64-bit FNV-1a. Stored results hold fingerprints, so the hash must never change, as the standard
/// library's may.
struct Fnv(u64);

impl Fnv {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
}

impl Write for Fnv {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for byte in bytes {
            self.0 = (self.0 ^ u64::from(*byte)).wrapping_mul(Fnv::PRIME);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
