//! Pod objects, and the pod specs inside other objects.

use std::sync::Arc;

use evictsim_model::words::closest;
use evictsim_model::{Component, Demand, HostPort, Name, PodSpec, Severity, Version};

use super::{Inventory, Meta, placement, shared, unmodelled};
use crate::reader::Reader;
use crate::syntax::Node;

pub const MIRROR: &str = "kubernetes.io/config.mirror";
pub const DELETION_COST: &str = "controller.kubernetes.io/pod-deletion-cost";
/// The first three are modelled, and the rest are disks that a pod names without a claim.
pub const VOLUME_SOURCES: &[&str] = &[
    "persistentVolumeClaim",
    "emptyDir",
    "ephemeral",
    "awsElasticBlockStore",
    "gcePersistentDisk",
    "azureDisk",
    "cinder",
    "rbd",
    "iscsi",
    "vsphereVolume",
];

/// A spec as written, before the rules of any version or of admission.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ParsedSpec {
    pub spec: PodSpec,
    /// The demand where `spec.resources` is not understood, if it has that.
    pub without_pod_resources: Option<Demand>,
    /// The demand where sidecars are plain init containers too, if it has any.
    pub without_sidecars: Option<Demand>,
}

#[derive(Clone)]
pub struct ImportedPod {
    pub meta: Meta,
    /// Without its node, so that like pods share it.
    pub spec: Arc<ParsedSpec>,
    pub node: Option<Name>,
    /// The node that its affinity names, if it is a daemon pod.
    pub target: Option<Name>,
    pub claims: Vec<Name>,
    pub deletion_cost: i32,
    pub is_mirror: bool,
    pub is_terminating: bool,
    pub is_finished: bool,
    pub is_started: bool,
    /// Whether the dump shows it failing to become Ready.
    pub is_unready: bool,
    /// Seconds since 1970.
    pub started_at: Option<i64>,
}

/// One of the control plane's own pods.
#[derive(Clone)]
pub struct Process {
    pub component: Component,
    pub node: Option<Name>,
    pub version: Option<Version>,
    pub flags: Vec<(Name, Name)>,
    pub is_unready: bool,
}

impl Inventory {
    pub(super) fn add_pod(&mut self, meta: &Meta, object: &Node, reader: &Reader) -> bool {
        let (metadata, status) = (&object["metadata"], &object["status"]);
        let (mut parsed, claims) = self.read_spec(meta, object, &object["spec"], reader);
        let is_daemon = meta
            .owner
            .as_ref()
            .is_some_and(|(kind, _)| kind == "DaemonSet");
        let names_node = |terms: &mut Vec<evictsim_model::NodeTerm>| {
            is_daemon && terms.iter().all(|term| !term.name.is_empty())
        };
        let target = parsed
            .spec
            .node_selector
            .any_of
            .take_if(names_node)
            .and_then(|terms| terms.first()?.name.first()?.values.first().cloned());
        let node = parsed.spec.node_name.take();
        let ready = reader
            .list(&status["conditions"])
            .iter()
            .find(|condition| condition["type"].is("Ready"));
        let is_started = status["phase"].is("Running") || status["phase"].is("Unknown");
        let mut containers = ["containerStatuses", "initContainerStatuses"]
            .into_iter()
            .flat_map(|key| status[key].items());
        let is_stuck = containers.any(|container| {
            container["state"]["waiting"]["reason"]
                .text()
                .is_some_and(|why| why.contains("BackOff") || why.contains("Err"))
        });
        let is_finished = status["phase"].is("Succeeded") || status["phase"].is("Failed");
        if !is_finished {
            let is_unready = ready.is_some_and(|ready| ready["status"].is("False"));
            self.processes
                .extend(process(meta, &object["spec"], node.clone(), is_unready));
        }
        let pod = ImportedPod {
            spec: self.share(parsed),
            node,
            target,
            claims,
            deletion_cost: metadata["annotations"][DELETION_COST]
                .text()
                .and_then(|cost| cost.parse().ok())
                .unwrap_or(0),
            is_mirror: metadata["annotations"][MIRROR].is_given()
                || meta.owner.as_ref().is_some_and(|(kind, _)| kind == "Node"),
            is_terminating: metadata["deletionTimestamp"].is_given(),
            is_finished,
            is_started,
            is_unready: is_stuck
                || is_started
                    && ready.is_some_and(|ready| {
                        !ready["status"]
                            .text()
                            .is_some_and(|text| text.eq_ignore_ascii_case("true"))
                    }),
            started_at: status["startTime"]
                .text()
                .and_then(|text| text.parse::<jiff::Timestamp>().ok())
                .map(|at| at.as_second()),
            meta: meta.clone(),
        };
        self.pods.put(meta, pod)
    }

    pub(super) fn share(&mut self, parsed: ParsedSpec) -> Arc<ParsedSpec> {
        shared(&mut self.specs, parsed, |parsed| Arc::new(parsed.clone()))
    }

    /// Also gives the names of the claims that it uses. `object` is what holds it.
    pub(super) fn read_spec(
        &mut self,
        meta: &Meta,
        object: &Node,
        node: &Node,
        reader: &Reader,
    ) -> (ParsedSpec, Vec<Name>) {
        let is_from_cluster = object["status"].is_given() && !object["status"].entries().is_empty();
        if !is_from_cluster {
            check_typing(object, node, reader);
        }
        let mut spec = placement::read(reader.section(node), reader);
        let (containers, inits): (Vec<_>, Vec<_>) = (
            reader.sections(&node["containers"]).collect(),
            reader.sections(&node["initContainers"]).collect(),
        );
        if containers.is_empty() {
            reader.error(
                object,
                format!("{} has no containers", meta.id()),
                "check the indentation of its pod spec; a patch must be applied first",
            );
        }
        let is_sidecar = |init: &&Node| init["restartPolicy"].is("Always");
        let with_overhead = |mut demand: Demand| {
            for (resource, amount) in reader.quantities(&node["overhead"]) {
                let mut overhead = Demand::default();
                overhead.set(&resource, amount);
                demand.add(&overhead);
            }
            demand
        };
        let of_containers = demand(&containers, &inits, is_sidecar, reader);
        let mut whole = of_containers.clone();
        let limits = reader
            .quantities(&node["resources"]["limits"])
            .into_iter()
            .filter(|(resource, _)| of_containers.requests.get(resource) == 0);
        limits
            .chain(reader.quantities(&node["resources"]["requests"]))
            .for_each(|(resource, amount)| whole.set(&resource, amount));
        let without_pod_resources = (whole != of_containers).then(|| with_overhead(of_containers));
        let without_sidecars = inits
            .iter()
            .any(is_sidecar)
            .then(|| with_overhead(demand(&containers, &inits, |_| false, reader)));
        spec.demand = with_overhead(whole);
        spec.containers = (containers.len() + inits.len()) as u32;
        spec.images = containers
            .iter()
            .chain(&inits)
            .map(|container| tagged(reader.text(&container["image"]).unwrap_or_default()))
            .collect();
        spec.host_network = reader.boolean(&node["hostNetwork"]).unwrap_or(false);
        let ports = containers
            .iter()
            .copied()
            .chain(inits.iter().copied().filter(is_sidecar))
            .flat_map(|container| reader.sections(&container["ports"]));
        spec.host_ports = ports
            .filter_map(|port| host_port(port, spec.host_network, reader))
            .collect();
        spec.gated = !reader.list(&node["schedulingGates"]).is_empty();
        let volumes: Vec<_> = reader.sections(&node["volumes"]).collect();
        let has_volume = |source: &str| {
            volumes
                .iter()
                .any(|volume| volume.entries().iter().any(|(key, _)| key.text == source))
        };
        spec.has_empty_dir = has_volume("emptyDir");
        let caveats = [
            (
                node["schedulerName"]
                    .text()
                    .is_some_and(|name| !matches!(name.as_str(), "" | "default-scheduler")),
                "other schedulers are not modelled: the default one places these pods",
            ),
            (
                !node["resourceClaims"].items().is_empty(),
                "resourceClaims are not modelled: these pods are placed as if they had none",
            ),
            (
                node["runtimeClassName"].is_given() && meta.kind != "Pod",
                "a RuntimeClass's overhead and node selector count only where a pod in the input shows them",
            ),
            (
                node["activeDeadlineSeconds"].is_given(),
                "activeDeadlineSeconds is not modelled",
            ),
            (
                spec.gated,
                "nothing lifts a scheduling gate here, so these pods stay Pending",
            ),
            (
                VOLUME_SOURCES[3..].iter().any(|source| has_volume(source)),
                "a disk that a pod names without a claim is not modelled",
            ),
        ];
        for (_, message) in caveats.into_iter().filter(|(applies, _)| *applies) {
            self.caveats
                .add(unmodelled(message), || meta.id(), &meta.location);
        }
        let claims = volumes
            .iter()
            .filter_map(|volume| reader.text(&volume["persistentVolumeClaim"]["claimName"]))
            .collect();
        (
            ParsedSpec {
                spec,
                without_pod_resources,
                without_sidecars,
            },
            claims,
        )
    }
}

/// A manifest has not been through an API server, so a slip in a key that we read would go unnoticed.
fn check_typing(object: &Node, spec: &Node, reader: &Reader) {
    for field in placement::CONSTRAINTS {
        field
            .shape
            .check(&spec[field.key], Severity::Refused, reader);
    }
    let in_pod = [
        "tolerations",
        "nodeSelector",
        "affinity",
        "topologySpreadConstraints",
        "priorityClassName",
        "initContainers",
    ];
    let containers = spec["containers"].items().iter();
    let inner = containers.flat_map(|container| {
        [
            (container, &["resources"][..]),
            (&container["resources"], &["requests", "limits"][..]),
        ]
    });
    for (node, known) in [(spec, &in_pod[..]), (&object["spec"], &["replicas"][..])]
        .into_iter()
        .chain(inner)
    {
        for (key, _) in node
            .entries()
            .iter()
            .filter(|(key, _)| !known.contains(&key.text.as_str()))
        {
            if let Some(meant) = closest(&key.text, known.iter().copied())
                .filter(|meant| meant.len().abs_diff(key.text.len()) <= 1)
            {
                let note = evictsim_model::Note::new(
                    Severity::Refused,
                    format!("unknown key `{}`, which is ignored", key.text),
                );
                reader.add_at(key.at, note.help(format!("did you mean `{meant}`?")));
            }
        }
    }
    let misplaced = object["spec"].entries().iter().filter(|(key, _)| {
        object["spec"]["template"].is_given() && in_pod.contains(&key.text.as_str())
    });
    for (key, _) in misplaced {
        let note =
            evictsim_model::Note::new(Severity::Refused, format!("`{}` is ignored here", key.text));
        reader.add_at(key.at, note.help("move it under spec.template.spec"));
    }
}

/// The larger of what runs together and what the hungriest init container needs beside the sidecars before it.
fn demand(
    containers: &[&Node],
    inits: &[&Node],
    is_sidecar: fn(&&Node) -> bool,
    reader: &Reader,
) -> Demand {
    let of = |container: &Node| {
        let resources = reader.section(&container["resources"]);
        Demand::of_container(
            &[
                reader.quantities(&resources["limits"]),
                reader.quantities(&resources["requests"]),
            ]
            .concat(),
        )
    };
    let (mut together, mut peak) = (Demand::default(), Demand::default());
    for init in inits {
        let mut during = together.clone();
        during.add(&of(init));
        if is_sidecar(init) {
            together = during
        } else {
            peak.raise_to(&during)
        }
    }
    containers
        .iter()
        .for_each(|container| together.add(&of(container)));
    together.raise_to(&peak);
    together
}

fn tagged(image: Name) -> Name {
    if image.rfind(':') > image.rfind('/') {
        image
    } else {
        format!("{image}:latest").into()
    }
}

fn host_port(port: &Node, host_network: bool, reader: &Reader) -> Option<HostPort> {
    let number = |key: &str| {
        reader
            .integer(&port[key], 0..=u16::MAX)
            .filter(|number| *number > 0)
    };
    Some(HostPort {
        port: number("hostPort").or_else(|| host_network.then(|| number("containerPort"))?)?,
        protocol: reader.text(&port["protocol"]).unwrap_or("TCP".into()),
        address: reader
            .text(&port["hostIP"])
            .filter(|address| !matches!(address.as_str(), "" | "0.0.0.0")),
    })
}

/// Known by their names in the system's namespaces, so that an application's own etcd is not taken for one.
fn process(meta: &Meta, spec: &Node, node: Option<Name>, is_unready: bool) -> Option<Process> {
    if meta.namespace != "kube-system" && !meta.namespace.starts_with("openshift-") {
        return None;
    }
    let is_named = |component: &Component| {
        let static_pod = |node: &Name| {
            meta.name
                .strip_suffix(node.as_str())
                .and_then(|name| name.strip_suffix('-'))
        };
        let name = node.as_ref().and_then(static_pod).map(|name| {
            name.trim_start_matches("openshift-")
                .trim_end_matches("-manager-main")
        });
        name == Some(component.name())
            || meta
                .labels
                .get("component")
                .is_some_and(|label| label == component.name())
    };
    let component = Component::ALL.iter().copied().find(is_named)?;
    let containers = spec["containers"].items();
    let words = containers.iter().flat_map(|container| {
        container["command"]
            .items()
            .iter()
            .chain(container["args"].items())
    });
    let mut words = words
        .filter_map(Node::text)
        .flat_map(|text| text.split_whitespace())
        .peekable();
    let mut flags = Vec::new();
    while let Some(word) = words.next() {
        if let Some(flag) = word.strip_prefix("--") {
            let (name, value) = flag.split_once('=').unwrap_or_else(|| {
                (
                    flag,
                    words
                        .next_if(|next| !next.starts_with('-'))
                        .unwrap_or("true"),
                )
            });
            flags.push((name.into(), value.trim_matches(['"', '\'']).into()));
        }
    }
    let version = containers
        .first()
        .and_then(|container| Version::parse(container["image"].text()?.rsplit(':').next()?));
    Some(Process {
        component,
        node,
        version: version.filter(|_| component != Component::Etcd),
        flags,
        is_unready,
    })
}
