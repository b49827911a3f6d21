//! A change to the cluster: manifests to apply, and then patches.

use std::path::{Path, PathBuf};

use evictsim_model::words::listed;
use evictsim_model::{Name, Note, Problems, Spelled, WorkloadName};

use super::files::{Import, read_objects};
use super::kinds::Kind;
use super::strategic_merge::{Lists, is_deletion, merge, without_directives};
use super::{Inventory, group_of, numbers};
use crate::reader::{File, Reader};
use crate::syntax::{Node, Pos};

/// It is read once, and can be laid over a cluster many times.
#[derive(Clone, Default)]
pub struct Overlay {
    manifests: Vec<Node>,
    patches: Vec<Node>,
    /// Of the objects that name none.
    namespace: Option<Name>,
    /// Its positions count these from 1, since 0 is the scenario's.
    files: Vec<File>,
    notes: Vec<Note>,
    opened: Vec<PathBuf>,
}

/// A patch of no imported object. It may be of one that the scenario describes.
pub struct Unmatched {
    pub id: WorkloadName,
    pub patch: Node,
}

impl Overlay {
    /// Each path is a file, a folder or `-`.
    pub fn read(
        manifests: &[PathBuf],
        patches: &[PathBuf],
        namespace: Option<&str>,
    ) -> Result<Overlay, Problems> {
        let mut reader = Reader::new(vec![named("")]);
        let mut overlay = Overlay {
            namespace: namespace.map(Name::from),
            ..Overlay::default()
        };
        for path in manifests {
            let objects = overlay.objects_in(path, &mut reader);
            overlay.manifests.extend(objects);
        }
        // A folder of fixes is empty if there were none to propose.
        let is_empty = |path: &Path| path.read_dir().is_ok_and(|mut own| own.next().is_none());
        for path in patches {
            if is_empty(path) {
                reader.add(Note::warning(format!("{} has no patches", path.display())));
                continue;
            }
            let objects = overlay.objects_in(path, &mut reader);
            overlay.patches.extend(objects);
        }
        overlay.files = reader.files[1..].to_vec();
        overlay.notes = reader.finish(false)?;
        Ok(overlay)
    }

    fn objects_in(&mut self, path: &Path, reader: &mut Reader) -> Vec<Node> {
        let import = Import {
            path: path.into(),
            location: None,
        };
        let mut objects = Vec::new();
        let mut take = |object: &Node, list_kind: Option<&str>, _: &Reader| {
            gather(object, list_kind, &mut objects);
        };
        let opened = read_objects(&[import], None, &mut take, reader);
        self.opened.extend(opened.into_iter().chain([path.into()]));
        // A gate must not pass because the command that renders the change has failed.
        if objects.is_empty() && !reader.has_errors() {
            let name = &reader.files[reader.files.len() - 1].name;
            let note = Note::error(format!("the change in {name} has no objects"));
            reader.add(note.help("check that the command which wrote it succeeded"));
        }
        objects
    }

    /// With these patches after its own.
    pub fn with(&self, patches: &[serde_json::Value]) -> Overlay {
        let mut overlay = self.clone();
        overlay.files.push(named("a proposed fix"));
        let at = Pos::whole(overlay.files.len() as u32);
        let patches = patches.iter().map(|own| Node::from_json(own, at));
        overlay.patches.extend(patches);
        overlay
    }

    pub fn is_empty(&self) -> bool {
        self.manifests.is_empty() && self.patches.is_empty() && self.notes.is_empty()
    }

    /// Each file and folder.
    pub fn paths_read(&self) -> &[PathBuf] {
        &self.opened
    }

    pub(crate) fn files_after(&self, scenario: File) -> Vec<File> {
        [scenario].into_iter().chain(self.files.clone()).collect()
    }
}

fn named(name: &str) -> File {
    File {
        name: name.into(),
        text: None,
    }
}

/// Takes the objects out of lists, and gives each the kind that its list implies.
fn gather(object: &Node, list_kind: Option<&str>, objects: &mut Vec<Node>) {
    let kind = object["kind"].text().map(Name::as_str);
    if object.has_key("items") && kind.is_none_or(|kind| kind.ends_with("List")) {
        for item in object["items"].items() {
            gather(item, kind, objects);
        }
    } else if object.is_given() && kind != Some("Kustomization") {
        let mut object = object.clone();
        let implied = list_kind.and_then(|kind| kind.strip_suffix("List"));
        if let Some(implied) = implied.filter(|own| !own.is_empty() && kind.is_none()) {
            object.set("kind", Node::scalar(implied, object.at));
        }
        objects.push(object);
    }
}

impl Inventory {
    pub fn change(&mut self, overlay: &Overlay, reader: &Reader) -> Vec<Unmatched> {
        reader.add_all(overlay.notes.iter().cloned());
        self.is_applying = true;
        let namespace = overlay.namespace.as_ref();
        let of_manifests = namespace
            .cloned()
            .or_else(|| self.common_namespace(&overlay.manifests, reader));
        for manifest in &overlay.manifests {
            let mut manifest = manifest.clone();
            let namespace = self.namespace_for(&manifest, of_manifests.as_ref());
            make_manifest(&mut manifest, &namespace);
            self.add(&manifest, None, reader);
        }
        let patches = overlay.patches.iter();
        let unmatched = patches.filter_map(|patch| self.patch(patch, namespace, reader));
        unmatched.collect()
    }

    /// A rendered chart often leaves it to `kubectl -n`, so its new objects belong where its live
    /// ones are.
    fn common_namespace(&self, manifests: &[Node], reader: &Reader) -> Option<Name> {
        let homeless = manifests.iter().filter(|own| lacks_namespace(own));
        let homes: Vec<_> = homeless.map(|own| (own, self.namesakes(own))).collect();
        let mut of_live = homes
            .iter()
            .map(|(_, own)| own)
            .filter(|own| !own.is_empty());
        let mut common = of_live.next()?.clone();
        for homes in of_live {
            common.retain(|own| homes.contains(own));
        }
        let usual = common.iter().find(|own| ***own == "default");
        if let Some(namespace) = usual.or(common.first().filter(|_| common.len() == 1)) {
            return Some((*namespace).clone());
        }
        if let Some((object, _)) = homes.iter().find(|(_, own)| own.len() != 1) {
            let message = "this object names no namespace, and more than one could be meant";
            reader.error(object, message, "give it one, or add `-n NAMESPACE`");
        }
        None
    }

    /// The namespaces that have an object of its kind and name.
    fn namesakes(&self, object: &Node) -> Vec<&Name> {
        let names = object["kind"].text().zip(object["metadata"]["name"].text());
        names.map_or(Vec::new(), |(kind, name)| {
            self.originals.namespaces_of(kind, name)
        })
    }

    /// Failing its own and the usual one, it is that of the one object of its name.
    fn namespace_for(&self, object: &Node, usual: Option<&Name>) -> Name {
        let metadata = &object["metadata"];
        let stated = metadata["namespace"].text().filter(|own| !own.is_empty());
        let namesakes = self.namesakes(object);
        let only = namesakes.first().copied().filter(|_| namesakes.len() == 1);
        let namespace = stated.or(usual).or(only);
        namespace.cloned().unwrap_or("default".into())
    }

    fn patch(&mut self, patch: &Node, usual: Option<&Name>, reader: &Reader) -> Option<Unmatched> {
        let (kind, name) = target_of(patch, reader)?;
        let group = group_of(patch);
        let known = Kind::named(kind).filter(|own| own.is_in(group));
        let Some(known) = known.filter(|own| *own != Kind::Namespace) else {
            self.add_other_patch(patch, kind, reader);
            return None;
        };
        if !known.can_be_patched() || is_deletion(patch) {
            let what = if is_deletion(patch) {
                "deletes"
            } else {
                "changes"
            };
            reader.error(
                patch,
                format!("a patch that {what} a {kind} is not modelled"),
                "leave it out, scale a workload to 0, or change nodes with `--set edits.nodes…`",
            );
            return None;
        }
        let namespace = Some(self.namespace_for(patch, usual)).filter(|_| known.is_namespaced());
        let namespace = namespace.unwrap_or("default".into());
        let Some(mut object) = self.originals.get(kind, &namespace, name, patch.at) else {
            return self.unmatched(patch, [kind, &namespace, name], reader);
        };
        let is_custom = known == Kind::Rollout;
        let lists = if is_custom {
            Lists::Replace
        } else {
            Lists::ByKey
        };
        merge(&mut object, patch, lists);
        make_manifest(&mut object, &namespace);
        self.review(kind, group, &without_directives(patch), &object, reader);
        self.add_known(known, &numbers::in_decimal(&object, reader), reader);
        None
    }

    /// Of a kind of which no original is kept.
    fn add_other_patch(&mut self, patch: &Node, kind: &str, reader: &Reader) {
        if group_of(patch) == "karpenter.sh" {
            let message = format!("a patch of a {kind} is not modelled");
            return reader.error(patch, message, "give the whole object to `--apply`");
        }
        self.add(&without_directives(patch), None, reader);
    }

    fn unmatched(&self, patch: &Node, id: [&Name; 3], reader: &Reader) -> Option<Unmatched> {
        let [kind, namespace, name] = id.map(Name::clone);
        let elsewhere = self.originals.namespaces_of(&kind, &name);
        if elsewhere.is_empty() {
            let id = WorkloadName {
                kind,
                namespace,
                name,
            };
            let patch = patch.clone();
            return Some(Unmatched { id, patch });
        }
        reader.error(
            patch,
            format!("this patch is of {kind}/{namespace}/{name}, which is not in the input"),
            format!("give its namespace: {}", listed(elsewhere, 4)),
        );
        None
    }
}

/// Of the objects for which it matters.
fn lacks_namespace(object: &Node) -> bool {
    let kind = object["kind"].text().and_then(|own| Kind::named(own));
    let namespace = object["metadata"]["namespace"].text();
    kind.is_some_and(|own| own.is_namespaced() && own != Kind::Service)
        && namespace.is_none_or(|own| own.is_empty())
}

/// Its kind and its name.
fn target_of<'p>(patch: &'p Node, reader: &Reader) -> Option<(&'p Name, &'p Name)> {
    let target = patch["kind"].text().zip(patch["metadata"]["name"].text());
    if patch["op"].is_given() && patch["path"].is_given() {
        let help = "write it as a strategic-merge patch, or give `kustomize build` to `--apply`";
        reader.error(patch, "this is a JSON patch, which names no object", help);
    } else if target.is_none() {
        let help = "give it `apiVersion`, `kind` and `metadata.name`";
        reader.error(patch, "this patch does not name its object", help);
    }
    target
}

/// Takes away the marks of a live object, which an edited export still has.
fn make_manifest(object: &mut Node, namespace: &str) {
    // A node is nothing without its status.
    if !object["kind"].is("Node") {
        object.remove("status");
    }
    if let Some(metadata) = object.get_mut("metadata").filter(|own| own.is_map()) {
        metadata.remove("creationTimestamp");
        metadata.set("namespace", Node::scalar(namespace, metadata.at));
    }
}
