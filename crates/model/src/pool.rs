//! Node pools, and what supplies them with machines.

use std::fmt;

use crate::{
    HOSTNAME_LABEL, Labels, Name, NodeSpec, Resources, Span, Taint, ZONE_LABEL, parse_quantity,
    spelled,
};

#[derive(Clone, Debug, Default)]
pub struct Pool {
    pub name: Name,
    pub zones: Vec<PoolZone>,
    /// What a new node of the pool is like, but for its name and zone.
    pub labels: Labels,
    pub taints: Vec<Taint>,
    pub allocatable: Option<Resources>,
    /// What of those the scenario itself says. It holds for a replacement too.
    pub stated: StatedShape,
    pub racks: Option<Racks>,
    /// Set on a pool that takes its nodes from the hosts.
    pub host_labels: Option<Labels>,
    /// From the request for a machine to its node's registration.
    pub provisioning: Span,
    /// The same for a machine that a real autoscaler or an upgrade asks for, if the scenario says.
    pub boot: Option<Span>,
    pub repair: Option<Repair>,
    /// The plain autoscaler's settings.
    pub autoscale: Option<Autoscale>,
    pub scaler: Option<Scaler>,
    /// Of one node for one hour.
    pub price: Option<f64>,
}

/// How long a cloud's machine takes to register, where the scenario does not say.
pub const USUAL_BOOT: Span = Span::secs(180);

spelled! {
    /// A real autoscaler. It learns that the cloud has no machines only by asking for some.
    pub enum Scaler {
        ClusterAutoscaler = "Cluster Autoscaler",
        Karpenter = "Karpenter",
    }
}

#[derive(Clone, Debug, Default)]
pub struct StatedShape {
    pub labels: Labels,
    pub taints: Vec<Taint>,
    pub allocatable: Vec<(Name, i64)>,
}

#[derive(Clone, Debug, Default)]
pub struct PoolZone {
    pub name: Option<Name>,
    pub size: u32,
    /// Labels that follow the zone, such as its region.
    pub labels: Labels,
}

/// Deals each zone's nodes out over racks in turn.
#[derive(Clone, Debug)]
pub struct Racks {
    pub label: Name,
    pub per_zone: u32,
}

impl Racks {
    /// The rack of a zone's `index`th node: `a-r0`, or `r0` without zones.
    fn name(&self, zone: &PoolZone, index: u32) -> Name {
        let rack = index % self.per_zone;
        match &zone.name {
            Some(zone) => smol_str::format_smolstr!("{zone}-r{rack}"),
            None => smol_str::format_smolstr!("r{rack}"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Repair {
    pub after: Span,
    pub at_a_time: u32,
    /// From the order for a replacement to its registration, where that is not the pool's
    /// `provisioning`.
    pub boot: Option<Span>,
    /// How long a replaced host takes to be a spare again, if it ever is.
    pub reload: Option<Span>,
    pub method: RepairMethod,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RepairMethod {
    Replace,
    /// The node is drained first, for so long at the most.
    DrainAndReplace(Span),
    /// None begins while a group of more than five nodes has over a fifth of them not ready.
    ReplaceWhileFew,
    /// The same node is restarted, on another host if need be.
    Redeploy,
}

/// Sizes are for each zone.
#[derive(Clone, Copy, Debug)]
pub struct Autoscale {
    pub min: u32,
    pub max: u32,
    pub boot: Option<Span>,
    pub remove_after: Span,
}

impl Pool {
    pub fn time_to_boot(&self) -> Span {
        self.boot.unwrap_or(USUAL_BOOT)
    }

    pub fn is_autoscaled(&self) -> bool {
        self.autoscale.is_some() || self.scaler.is_some()
    }

    /// `general-a-0`, or `general-0` without zones.
    pub fn node_name(&self, zone: &PoolZone, index: u32) -> Name {
        match &zone.name {
            Some(zone) => smol_str::format_smolstr!("{}-{zone}-{index}", self.name),
            None => smol_str::format_smolstr!("{}-{index}", self.name),
        }
    }

    /// The node called `name`, as the `index`th of its zone in this pool, which is at `position`
    /// among the pools.
    pub fn node(&self, position: usize, zone: &PoolZone, index: u32, name: Name) -> NodeSpec {
        NodeSpec {
            labels: self.labels_of_node(zone, index, &name, &self.labels),
            name,
            taints: self.taints.clone(),
            allocatable: self.allocatable.clone().unwrap_or_default(),
            pool: Some(position),
            ..NodeSpec::default()
        }
    }

    /// The labels that go with such a node's name and place, and those of its `kind`.
    pub fn labels_of_node(
        &self,
        zone: &PoolZone,
        index: u32,
        name: &Name,
        kind: &Labels,
    ) -> Labels {
        // In order, which mostly saves sorting them.
        let mut labels = vec![
            (Name::new_static(HOSTNAME_LABEL), name.clone()),
            (
                Name::new_static("kubernetes.io/os"),
                Name::new_static("linux"),
            ),
            (Name::new_static("pool"), self.name.clone()),
        ];
        if let Some(zone) = &zone.name {
            labels.push((Name::new_static(ZONE_LABEL), zone.clone()));
        }
        if let Some(racks) = &self.racks {
            labels.push((racks.label.clone(), racks.name(zone, index)));
        }
        labels.extend(kind.iter().chain(zone.labels.iter()).cloned());
        labels.into_iter().collect()
    }
}

/// Labels that a host gets when it is attached, and that nobody can change.
pub const FIXED_HOST_LABELS: [&str; 3] = ["cpu", "memory", "os"];

/// A machine that can be assigned to a pool.
#[derive(Clone, Debug, Default)]
pub struct Host {
    pub name: Name,
    /// With `os` always present, and `zone` where the host has one.
    pub labels: Labels,
    pub allocatable: Option<Resources>,
    pub price: Option<f64>,
    pub state: HostState,
    /// The pool and the zone of it, by position, in which it already works.
    pub assignment: Option<(usize, usize)>,
}

spelled! {
    #[derive(Default)]
    pub enum HostState {
        #[default]
        Ready = "ready",
        /// Not attached yet.
        Detached = "detached",
        Unresponsive = "unresponsive",
        ReloadRequired = "reload-required",
        /// Part of the location's control plane.
        ControlPlane = "control-plane",
        /// Assigned to a pool that the scenario does not have.
        Elsewhere = "assigned-elsewhere",
    }
}

impl Host {
    /// Completes labels as attachment does. A blank `os` or `zone` is none.
    pub fn attached_labels(labels: &Labels) -> Labels {
        let mut keys = vec!["os", "zone"];
        keys.retain(|key| labels.get(key).is_some_and(|value| value.trim().is_empty()));
        Labels::default()
            .with("os", "RHEL7")
            .overlaid(&labels.without(&keys))
    }

    /// What the `cpu` and `memory` labels suggest. The service's samples show memory in GiB, KiB
    /// and bytes.
    pub fn allocatable_from_labels(&self) -> Option<Resources> {
        const MOST_GIBIBYTES: i64 = 65_536;
        const MOST_KIBIBYTES: i64 = 1_000_000_000;
        let memory = self.labels.get("memory")?;
        let mut resources = Resources::default();
        resources.cpu = parse_quantity("cpu", self.labels.get("cpu")?).ok()?;
        resources.memory = match parse_quantity("memory", memory).ok()? {
            gibibytes @ ..MOST_GIBIBYTES => gibibytes << 30,
            kibibytes @ ..MOST_KIBIBYTES if memory.parse::<u64>().is_ok() => kibibytes << 10,
            bytes => bytes,
        };
        resources.pods = Resources::DEFAULT_PODS;
        Some(resources)
    }
}

/// One way in which a host's labels keep it out of a pool's zone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub key: Name,
    pub wanted: Name,
    pub found: Option<Name>,
}

/// Values are compared as text. A host without a zone may join any.
pub fn mismatches<'a>(
    host: &'a Labels,
    wanted: &'a Labels,
    zone: Option<&'a Name>,
) -> impl Iterator<Item = Mismatch> + 'a {
    // Where the pool's labels ask for this very zone, they tell of it below.
    let zone = zone.filter(|zone| host.get("zone").is_some() && wanted.get("zone") != Some(zone));
    (zone.map(|zone| ("zone", zone)).into_iter())
        .chain(wanted.iter().map(|(key, value)| (key.as_str(), value)))
        .filter(|(key, value)| host.get(key) != Some(value))
        .map(|(key, value)| Mismatch {
            key: key.into(),
            wanted: value.clone(),
            found: host.get(key).cloned(),
        })
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Mismatch { key, wanted, found } = self;
        match found {
            Some(found) if key == "zone" => write!(f, "other zone: it is in {found}, not {wanted}"),
            Some(found) => write!(f, "{key} differs: it has {found}, the pool wants {wanted}"),
            None => write!(f, "lacks {key}: the pool wants {key}={wanted}"),
        }
    }
}
