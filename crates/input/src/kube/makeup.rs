//! What a pod's demand is made up of. Admission works on single containers, so the sum does not
//! tell what it added.

use evictsim_model::{CpuBounds, Demand, Name, parse_quantity};

use crate::reader::Reader;
use crate::syntax::Node;

/// Sorted by resource, each once.
type Amounts = Vec<(Name, i64)>;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Makeup {
    containers: Vec<Container>,
    /// Requests of the pod as a whole.
    whole: Amounts,
    runtime_class: Option<Name>,
    overhead: Amounts,
    cpu_limit: Option<i64>,
}

#[derive(Clone, PartialEq, Eq)]
struct Container {
    name: Option<Name>,
    role: Role,
    requests: Amounts,
    cpu_limit: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Main,
    Sidecar,
    Init,
}

impl Makeup {
    pub fn read(spec: &Node, reader: &Reader) -> Makeup {
        let main = spec["containers"].items().iter();
        let init = spec["initContainers"].items().iter();
        let roles = main.map(|node| (node, Role::Main)).chain(init.map(|node| {
            let is_sidecar = node["restartPolicy"].is("Always");
            (
                node,
                if is_sidecar {
                    Role::Sidecar
                } else {
                    Role::Init
                },
            )
        }));
        let containers = roles.map(|(node, role)| Container {
            name: node["name"].text().cloned(),
            role,
            requests: amounts(
                &[&node["resources"]["limits"], &node["resources"]["requests"]],
                reader,
            ),
            cpu_limit: cpu_limit(node),
        });
        Makeup {
            containers: containers.collect(),
            whole: amounts(&[&spec["resources"]["requests"]], reader),
            runtime_class: spec["runtimeClassName"].text().cloned(),
            overhead: amounts(&[&spec["overhead"]], reader),
            cpu_limit: cpu_limit(spec),
        }
    }

    pub fn containers(&self) -> u32 {
        self.containers.len() as u32
    }

    /// This template, with what admission did to `pod` when that was made from `former`. Unless
    /// it `is_certain` that it was, a request that differs is put down to an older template.
    pub fn admitted(&self, former: &Makeup, pod: &Makeup, is_certain: bool) -> Makeup {
        let mut admitted = self.clone();
        let mut is_injected = vec![true; pod.containers.len()];
        for (index, before) in former.containers.iter().enumerate() {
            let Some(place) = pod.place_of(before, index) else {
                continue;
            };
            is_injected[place] = false;
            if let Some(own) = self.place_of(before, index) {
                admitted.containers[own].follow(before, &pod.containers[place], is_certain);
            }
        }
        for (container, is_injected) in pod.containers.iter().zip(is_injected) {
            if is_injected && self.place_by_name(container).is_none() {
                admitted.containers.push(container.clone());
            }
        }
        if admitted.containers.len() > self.containers.len() {
            // The order of init containers decides their peak.
            let place_in_pod = |own: &Container| pod.place_by_name(own).unwrap_or(usize::MAX);
            admitted.containers.sort_by_key(place_in_pod);
        }
        let has_its_class = [former, pod].map(|other| other.runtime_class == self.runtime_class);
        if self.overhead.is_empty() && has_its_class.contains(&true) {
            admitted.overhead.clone_from(&pod.overhead);
        }
        admitted
    }

    fn place_by_name(&self, other: &Container) -> Option<usize> {
        let mut containers = self.containers.iter();
        containers.position(|own| own.name.is_some() && own.name == other.name)
    }

    /// Of the container that goes by the name of another, or else is the first, as that is.
    fn place_of(&self, other: &Container, index: usize) -> Option<usize> {
        let is_placed_alike = index == 0 || other.name.is_none();
        self.place_by_name(other)
            .or((is_placed_alike && index < self.containers.len()).then_some(index))
    }

    /// What the pod as a whole states comes first.
    pub fn cpu(&self) -> CpuBounds {
        let lasting = || self.containers.iter().filter(|own| own.role != Role::Init);
        let sum = |of: fn(&Container) -> Option<i64>| {
            lasting().try_fold(0, |sum: i64, own| Some(sum.saturating_add(of(own)?)))
        };
        CpuBounds {
            request: amount_of("cpu", &self.whole).or_else(|| sum(|own| own.request("cpu"))),
            limit: self.cpu_limit.or_else(|| sum(|own| own.cpu_limit)),
            is_divided: self.cpu_limit.is_none() && lasting().count() > 1,
        }
    }

    pub fn cpu_request_of(&self, container: &Name) -> Option<i64> {
        let mut containers = self.containers.iter();
        containers
            .find(|own| own.name.as_ref() == Some(container))?
            .request("cpu")
    }

    pub fn demand(&self) -> Demand {
        let mut together = Demand::default();
        let mut sidecars = Demand::default();
        let mut peak = Demand::default();
        for container in &self.containers {
            let mut own = Demand::of_container(&container.requests);
            match container.role {
                Role::Main => together.add(&own),
                Role::Sidecar => sidecars.add(&own),
                Role::Init => {
                    own.add(&sidecars);
                    peak.raise_to(&own);
                }
            }
        }
        together.add(&sidecars);
        together.raise_to(&peak);
        together.set_all(&self.whole);
        let mut overhead = Demand::default();
        overhead.set_all(&self.overhead);
        together.add(&overhead);
        together
    }
}

impl Container {
    /// Takes the requests that `before` was given on becoming `after`, unless it has others.
    fn follow(&mut self, before: &Container, after: &Container, is_certain: bool) {
        if self.cpu_limit.or(before.cpu_limit).is_none() {
            self.cpu_limit = after.cpu_limit;
        }
        for (resource, amount) in &after.requests {
            let own = self.request(resource);
            if own == before.request(resource) && (own.is_none() || is_certain) {
                set(&mut self.requests, resource.clone(), *amount);
            }
        }
    }

    fn request(&self, resource: &str) -> Option<i64> {
        amount_of(resource, &self.requests)
    }
}

fn amount_of(resource: &str, amounts: &Amounts) -> Option<i64> {
    (amounts.iter()).find_map(|(own, amount)| (own == resource).then_some(*amount))
}

/// A mistake in it is noted where the requests are read.
fn cpu_limit(holder: &Node) -> Option<i64> {
    parse_quantity("cpu", holder["resources"]["limits"]["cpu"].text()?).ok()
}

/// Of two amounts of one resource, the later counts.
fn amounts(maps: &[&Node], reader: &Reader) -> Amounts {
    let mut amounts = Amounts::new();
    for (resource, amount) in maps.iter().flat_map(|map| reader.quantities(map)) {
        set(&mut amounts, resource, amount);
    }
    amounts
}

fn set(amounts: &mut Amounts, resource: Name, amount: i64) {
    match amounts.binary_search_by(|(own, _)| own.cmp(&resource)) {
        Ok(place) => amounts[place].1 = amount,
        Err(place) => amounts.insert(place, (resource, amount)),
    }
}
