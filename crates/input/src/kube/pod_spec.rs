//! The spec of a pod, or of the template in another object.

use std::sync::Arc;

use evictsim_model::{Demand, HostPort, Name, PodSpec};

use super::{Inventory, Makeup, Meta, hints, hooks, placement};
use crate::reader::Reader;
use crate::syntax::Node;

/// A spec as written, before the rules of any version or of admission.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ParsedSpec {
    pub spec: PodSpec,
    /// The demand where `spec.resources` is not understood, if it has that.
    pub without_pod_resources: Option<Demand>,
    /// The demand where sidecars are plain init containers too, if it has any.
    pub without_sidecars: Option<Demand>,
}

impl Inventory {
    pub(super) fn share_spec(&mut self, parsed: ParsedSpec) -> Arc<ParsedSpec> {
        if let Some(held) = self.specs.get(&parsed) {
            return held.clone();
        }
        // A clone has no spare capacity.
        let held = Arc::new(parsed.clone());
        self.specs.insert(held.clone());
        held
    }

    /// `pod` is the object itself, or its template.
    pub(super) fn read_spec(
        &mut self,
        meta: &Meta,
        object: &Node,
        pod: &Node,
        reader: &Reader,
    ) -> ParsedSpec {
        let node = &pod["spec"];
        let mut spec = placement::read(reader.section(node), reader);
        let containers = Containers {
            main: reader.sections(&node["containers"]).collect(),
            init: reader.sections(&node["initContainers"]).collect(),
        };
        if containers.main.is_empty() {
            reader.error(
                object,
                format!("{} has no containers", meta.id()),
                "check the indentation of its pod spec; a patch must be applied first",
            );
        }
        let of_containers = containers.demand(is_sidecar, reader);
        let whole = with_pod_resources(&of_containers, &node["resources"], reader);
        let without_pod_resources =
            (whole != of_containers).then(|| with_overhead(of_containers, node, reader));
        let has_sidecars = containers.init.iter().any(|init| is_sidecar(init));
        let without_sidecars =
            has_sidecars.then(|| with_overhead(containers.demand(|_| false, reader), node, reader));
        spec.demand = with_overhead(whole, node, reader);
        spec.cpu = Makeup::read(node, reader).cpu();
        spec.containers = (containers.main.len() + containers.init.len()) as u32;
        spec.images = containers.images(reader);
        spec.host_network = reader.boolean(&node["hostNetwork"]).unwrap_or(false);
        spec.host_ports = containers.host_ports(spec.host_network, reader);
        spec.pre_stop_seconds = containers.pre_stop_seconds();
        spec.gated = !reader.list(&node["schedulingGates"]).is_empty();
        spec.has_empty_dir = reader
            .sections(&node["volumes"])
            .any(|volume| volume.has_key("emptyDir"));
        hints::annotate(&mut spec.hints, &pod["metadata"]["annotations"]);
        spec.hints.has_local_data = hints::has_local_data(pod);
        self.scalers.note_process(meta, node);
        ParsedSpec {
            spec,
            without_pod_resources,
            without_sidecars,
        }
    }
}

pub fn claim_names(spec: &Node, reader: &Reader) -> Vec<Name> {
    reader
        .sections(&spec["volumes"])
        .filter_map(|volume| reader.text(&volume["persistentVolumeClaim"]["claimName"]))
        .collect()
}

struct Containers<'a> {
    main: Vec<&'a Node>,
    init: Vec<&'a Node>,
}

impl Containers<'_> {
    /// The larger of what runs together and what the hungriest init container needs beside the
    /// sidecars before it.
    fn demand(&self, is_sidecar: fn(&Node) -> bool, reader: &Reader) -> Demand {
        let mut together = Demand::default();
        let mut peak = Demand::default();
        for init in &self.init {
            let mut during = together.clone();
            during.add(&container_demand(init, reader));
            if is_sidecar(init) {
                together = during;
            } else {
                peak.raise_to(&during);
            }
        }
        for container in &self.main {
            together.add(&container_demand(container, reader));
        }
        together.raise_to(&peak);
        together
    }

    /// The hooks of a pod's containers all begin together.
    fn pre_stop_seconds(&self) -> u32 {
        let all = self.main.iter().chain(&self.init);
        all.filter_map(|container| hooks::seconds(&container["lifecycle"]["preStop"]))
            .max()
            .unwrap_or(0)
    }

    fn images(&self, reader: &Reader) -> Vec<Name> {
        let all = self.main.iter().chain(&self.init);
        all.map(|container| tagged(reader.text(&container["image"]).unwrap_or_default()))
            .collect()
    }

    fn host_ports(&self, host_network: bool, reader: &Reader) -> Vec<HostPort> {
        let sidecars = self.init.iter().filter(|init| is_sidecar(init));
        self.main
            .iter()
            .chain(sidecars)
            .flat_map(|container| reader.sections(&container["ports"]))
            .filter_map(|port| host_port(port, host_network, reader))
            .collect()
    }
}

fn is_sidecar(init: &Node) -> bool {
    init["restartPolicy"].is("Always")
}

/// A limit stands for a request that is left out.
fn container_demand(container: &Node, reader: &Reader) -> Demand {
    let resources = reader.section(&container["resources"]);
    let mut demand = Demand::of_container(&reader.quantities(&resources["limits"]));
    demand.set_all(&reader.quantities(&resources["requests"]));
    demand
}

fn with_pod_resources(of_containers: &Demand, resources: &Node, reader: &Reader) -> Demand {
    let mut limits = reader.quantities(&resources["limits"]);
    limits.retain(|(resource, _)| of_containers.requests.get(resource) == 0);
    let mut demand = of_containers.clone();
    demand.set_all(&limits);
    demand.set_all(&reader.quantities(&resources["requests"]));
    demand
}

fn with_overhead(mut demand: Demand, spec: &Node, reader: &Reader) -> Demand {
    for (resource, amount) in reader.quantities(&spec["overhead"]) {
        let mut overhead = Demand::default();
        overhead.set(&resource, amount);
        demand.add(&overhead);
    }
    demand
}

fn tagged(image: Name) -> Name {
    if image.rfind(':') > image.rfind('/') {
        image
    } else {
        format!("{image}:latest").into()
    }
}

fn host_port(port: &Node, host_network: bool, reader: &Reader) -> Option<HostPort> {
    let mut number = port_number(&port["hostPort"], reader);
    if number.is_none() && host_network {
        number = port_number(&port["containerPort"], reader);
    }
    Some(HostPort {
        port: number?,
        protocol: reader.text(&port["protocol"]).unwrap_or("TCP".into()),
        address: reader
            .text(&port["hostIP"])
            .filter(|address| !matches!(address.as_str(), "" | "0.0.0.0")),
    })
}

/// Zero is none.
fn port_number(node: &Node, reader: &Reader) -> Option<u16> {
    reader
        .integer(node, 0..=u16::MAX)
        .filter(|number| *number > 0)
}
