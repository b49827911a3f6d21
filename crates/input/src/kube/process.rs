//! The control plane's own pods, which show its version, its flags and where it runs.

use evictsim_model::{Component, Name, Version};

use super::Meta;
use crate::syntax::Node;

/// One of the control plane's own pods.
#[derive(Clone)]
pub struct Process {
    pub component: Component,
    pub node: Option<Name>,
    pub version: Option<Version>,
    pub flags: Vec<(Name, Name)>,
    pub is_unready: bool,
}

/// Known by their names in the system's namespaces, so that an application's own etcd is not taken
/// for one.
pub fn read(meta: &Meta, spec: &Node, node: &Option<Name>, is_unready: bool) -> Option<Process> {
    if meta.namespace != "kube-system" && !meta.namespace.starts_with("openshift-") {
        return None;
    }
    let names = [
        node.as_ref()
            .and_then(|node| static_pod_name(&meta.name, node)),
        meta.labels.get("component").map(Name::as_str),
    ];
    let component = *Component::ALL
        .iter()
        .find(|component| names.contains(&Some(component.name())))?;
    let containers = spec["containers"].items();
    let version = containers
        .first()
        .and_then(|container| Version::parse(container["image"].text()?.rsplit(':').next()?));
    Some(Process {
        component,
        node: node.clone(),
        version: version.filter(|_| component != Component::Etcd),
        flags: flags(containers),
        is_unready,
    })
}

/// A mirror pod's name without its node's, and without what OpenShift and kOps add.
fn static_pod_name<'a>(pod: &'a str, node: &str) -> Option<&'a str> {
    let name = pod.strip_suffix(node)?.strip_suffix('-')?;
    Some(
        name.trim_start_matches("openshift-")
            .trim_end_matches("-manager-main"),
    )
}

/// Each name with its value. They may be in a shell script, so they are split at white space.
pub fn flags(containers: &[Node]) -> Vec<(Name, Name)> {
    let mut words = containers
        .iter()
        .flat_map(|container| [&container["command"], &container["args"]])
        .flat_map(Node::items)
        .filter_map(Node::text)
        .flat_map(|text| text.split_whitespace())
        .peekable();
    let mut flags = Vec::new();
    while let Some(word) = words.next() {
        if let Some(flag) = word.strip_prefix("--") {
            let (name, value) = flag.split_once('=').unwrap_or_else(|| {
                let value = words.next_if(|next| !next.starts_with('-'));
                (flag, value.unwrap_or("true"))
            });
            flags.push((name.into(), value.trim_matches(['"', '\'']).into()));
        }
    }
    flags
}
