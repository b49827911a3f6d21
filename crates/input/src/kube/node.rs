//! Node objects.

use evictsim_model::{
    HOSTNAME_LABEL, Labels, Name, NodeSpec, Note, Pressure, Resources, Taint, Version,
    parse_quantity,
};
use jiff::Timestamp;

use super::{Caveats, Meta, assumed, hints};
use crate::reader::Reader;
use crate::syntax::Node;

#[derive(Clone)]
pub struct ImportedNode {
    pub spec: NodeSpec,
    pub version: Option<Version>,
    /// The machine's own size, where the dump shows it.
    pub capacity: Option<Resources>,
    pub created: Option<Timestamp>,
    /// The latest moment that its object tells of.
    pub last_heard: Option<Timestamp>,
}

pub fn read(meta: &Meta, object: &Node, caveats: &mut Caveats, reader: &Reader) -> ImportedNode {
    let (spec, status) = (&object["spec"], &object["status"]);
    let annotations = &object["metadata"]["annotations"];
    let amounts = reader.quantities(if status["allocatable"].is_given() {
        &status["allocatable"]
    } else {
        &status["capacity"]
    });
    if amounts.is_empty() {
        let note = Note::error(format!("node {} has no `status.allocatable`", meta.name));
        reader.add(
            note.help("dump it with `kubectl get nodes -o json`, or describe it under `nodePools`")
                .at(meta.location.clone()),
        );
    } else if amounts.iter().all(|(resource, _)| resource != "pods") {
        caveats.add(
            assumed("a node that gives no pod count takes 110"),
            || meta.name.to_string(),
            &meta.location,
        );
    }
    let ready = condition(status, "Ready", reader);
    let images = reader.sections(&status["images"]).flat_map(|image| {
        let size = reader
            .integer(&image["sizeBytes"], 0..=i64::MAX)
            .unwrap_or(0);
        reader
            .texts(&image["names"])
            .into_iter()
            .map(move |name| (name, size))
    });
    let spec = NodeSpec {
        name: meta.name.clone(),
        labels: Labels::default()
            .with(HOSTNAME_LABEL, &meta.name)
            .overlaid(&meta.labels),
        taints: reader
            .sections(&spec["taints"])
            .filter_map(|taint| read_taint(taint, reader))
            .collect(),
        allocatable: Resources::of_node(&amounts),
        cordoned: reader.boolean(&spec["unschedulable"]).unwrap_or(false),
        ready: ready
            .filter(|ready| !is_true(ready))
            .and_then(|ready| reader.choice(ready, "a condition's status"))
            .unwrap_or_default(),
        pressures: [Pressure::Memory, Pressure::Disk, Pressure::Pid]
            .map(|pressure| condition(status, pressure.name(), reader).is_some_and(is_true)),
        network_unavailable: condition(status, "NetworkUnavailable", reader).is_some_and(is_true),
        scale_down_disabled: annotations[hints::SCALE_DOWN_DISABLED].is("true"),
        do_not_disrupt: annotations[hints::DO_NOT_DISRUPT].is("true"),
        pool: None,
        images: images.collect(),
    };
    let created = object["metadata"]["creationTimestamp"].parse();
    let conditions = status["conditions"].items().iter();
    let heartbeats = conditions.filter_map(|own| own["lastHeartbeatTime"].parse());
    ImportedNode {
        spec,
        capacity: capacity(&status["capacity"]),
        created,
        last_heard: heartbeats.chain(created).max(),
        version: status["nodeInfo"]["kubeletVersion"]
            .text()
            .and_then(|text| Version::parse(text)),
    }
}

/// It decides little, so an amount that cannot be read is no error.
fn capacity(node: &Node) -> Option<Resources> {
    let amounts = node.entries().iter().map(|(key, value)| {
        Some((
            key.text.clone(),
            parse_quantity(&key.text, value.text()?).ok()?,
        ))
    });
    let amounts: Vec<_> = amounts.collect::<Option<_>>()?;
    (!amounts.is_empty()).then(|| Resources::of_node(&amounts))
}

/// The `status` of a node's or a pod's condition of this type.
pub fn condition<'a>(status: &'a Node, kind: &str, reader: &Reader) -> Option<&'a Node> {
    let mut conditions = reader.list(&status["conditions"]).iter();
    Some(&conditions.find(|condition| condition["type"].is(kind))?["status"])
}

/// A tool that rewrites YAML may make a boolean of `True`.
pub fn is_true(status: &Node) -> bool {
    status
        .text()
        .is_some_and(|text| text.eq_ignore_ascii_case("true"))
}

pub fn read_taint(taint: &Node, reader: &Reader) -> Option<Taint> {
    if taint["key"].is_null() || taint["effect"].is_null() {
        reader.error(
            taint,
            "a taint needs a key and an effect",
            "add the missing one",
        );
    }
    let value: Name = reader.text(&taint["value"]).unwrap_or_default();
    Some(Taint {
        key: reader.text(&taint["key"])?,
        value,
        effect: reader.choice(&taint["effect"], "a taint's effect")?,
    })
}
