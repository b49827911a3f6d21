//! What the input shows of the Cluster Autoscaler and of Karpenter. None of it is an error until
//! the scenario turns that autoscaler on.

use std::collections::BTreeMap;

use evictsim_model::{Location, Name, Scaler, Span, Version};
use jiff::Timestamp;

use super::node::is_true;
use super::node_pool::{self, ImportedNodePool};
use super::{Meta, process};
use crate::reader::Reader;
use crate::syntax::Node;

const STATUS_MAP: &str = "cluster-autoscaler-status";
const PRIORITY_MAP: &str = "cluster-autoscaler-priority-expander";

#[derive(Clone, Default)]
pub struct Scalers {
    /// The first of each.
    pub signs: BTreeMap<Scaler, Sign>,
    pub process: Option<AutoscalerProcess>,
    /// From its status.
    pub groups: Vec<GroupLimits>,
    /// The text of the priority expander's list, and where that is.
    pub priorities: Option<(Name, Option<Location>)>,
    pub node_pools: BTreeMap<Name, ImportedNodePool>,
    /// The zones of each EC2NodeClass's subnets.
    pub subnets: BTreeMap<Name, Vec<Name>>,
    /// By the name of their node.
    pub claims: BTreeMap<Name, ImportedClaim>,
    /// Those that have no node yet.
    pub claims_on_their_way: usize,
}

/// An object that shows an autoscaler to be there.
#[derive(Clone)]
pub struct Sign {
    pub subject: String,
    pub location: Option<Location>,
}

/// How the Cluster Autoscaler is started.
#[derive(Clone)]
pub struct AutoscalerProcess {
    pub version: Option<Version>,
    pub flags: Vec<(Name, Name)>,
    pub location: Option<Location>,
    is_of_deployment: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GroupLimits {
    pub name: Name,
    pub min: u32,
    pub max: u32,
    /// How many machines it is to have now, if that is known.
    pub target: Option<u32>,
    /// Its status says that it is unhealthy, or backing off.
    pub is_ailing: bool,
}

#[derive(Clone)]
pub struct ImportedClaim {
    pub created: Option<Timestamp>,
    pub is_drifted: bool,
    /// Its own `expireAfter`, which a later change to its NodePool does not reach.
    pub life: Option<Span>,
}

impl Sign {
    /// Which autoscaler an image is of.
    pub fn in_image(image: &str) -> Option<Scaler> {
        let name = image
            .split('@')
            .next()?
            .rsplit('/')
            .next()?
            .split(':')
            .next()?;
        let is_autoscaler = name.starts_with("cluster-autoscaler") && !name.contains("operator");
        if is_autoscaler {
            Some(Scaler::ClusterAutoscaler)
        } else {
            let is_karpenter = ["karpenter", "karpenter-controller"].contains(&name)
                || name == "controller" && image.contains("karpenter");
            is_karpenter.then_some(Scaler::Karpenter)
        }
    }
}

impl Scalers {
    /// Tells whether the object is one that is read here.
    pub(super) fn add(&mut self, kind: &str, group: &str, object: &Node, reader: &Reader) -> bool {
        let Some(name) = object["metadata"]["name"].text() else {
            return false;
        };
        match (group, kind, name.as_str()) {
            ("karpenter.sh", "NodePool", _) => {
                self.node_pools
                    .insert(name.clone(), node_pool::read(object, reader));
            }
            ("karpenter.sh", "NodeClaim", _) => self.add_claim(object),
            ("karpenter.k8s.aws", "EC2NodeClass", _) => {
                let subnets = object["status"]["subnets"].items().iter();
                let zones = subnets.filter_map(|own| own["zone"].text().cloned());
                self.subnets.insert(name.clone(), zones.collect());
                return true;
            }
            ("", "ConfigMap", STATUS_MAP) => {
                let status = object["data"]["status"].text();
                self.groups = status.map_or_else(Vec::new, |text| groups_in_status(text));
            }
            ("", "ConfigMap", PRIORITY_MAP) => {
                let text = object["data"]["priorities"].text();
                self.priorities = text.map(|own| (own.clone(), reader.location(object.at)));
                return true;
            }
            _ => return false,
        }
        self.note_sign(kind, group, object, reader)
    }

    /// Tells whether the object is one of an autoscaler.
    pub(super) fn note_sign(
        &mut self,
        kind: &str,
        group: &str,
        object: &Node,
        reader: &Reader,
    ) -> bool {
        let name = object["metadata"]["name"].text().map_or("?", |name| name);
        let scaler = match (group, kind, name) {
            ("karpenter.sh", ..) => Scaler::Karpenter,
            (_, "ClusterAutoscaler" | "MachineAutoscaler", _) | (_, "ConfigMap", STATUS_MAP) => {
                Scaler::ClusterAutoscaler
            }
            _ => return false,
        };
        self.signs.entry(scaler).or_insert_with(|| Sign {
            subject: format!("{kind}/{name}"),
            location: reader.location(object.at),
        });
        true
    }

    /// Its Deployment counts before its pods, and of two the later.
    pub(super) fn note_process(&mut self, meta: &Meta, spec: &Node) {
        let is_of_deployment = meta.kind == "Deployment";
        let is_wanted = is_of_deployment
            || meta.kind == "Pod"
                && self
                    .process
                    .as_ref()
                    .is_none_or(|own| !own.is_of_deployment);
        for container in spec["containers"].items().iter().filter(|_| is_wanted) {
            if let Some(image) = container["image"].text()
                && image.contains("cluster-autoscaler")
                && Sign::in_image(image) == Some(Scaler::ClusterAutoscaler)
            {
                let tagged = image.split('@').next().unwrap_or_default();
                self.process = Some(AutoscalerProcess {
                    version: tagged.rsplit(':').next().and_then(Version::parse),
                    flags: process::flags(std::slice::from_ref(container)),
                    location: meta.location.clone(),
                    is_of_deployment,
                });
            }
        }
    }

    fn add_claim(&mut self, object: &Node) {
        let status = &object["status"];
        let Some(node) = status["nodeName"].text() else {
            self.claims_on_their_way += 1;
            return;
        };
        let mut conditions = status["conditions"].items().iter();
        let claim = ImportedClaim {
            created: object["metadata"]["creationTimestamp"].parse(),
            life: match &object["spec"]["expireAfter"] {
                never if never.is("Never") => Some(Span::AGES),
                life => life.parse(),
            },
            is_drifted: conditions.any(|own| own["type"].is("Drifted") && is_true(&own["status"])),
        };
        self.claims.insert(node.clone(), claim);
    }
}

/// The status is YAML from 1.30, and a text for people before that. In both, a group's name comes
/// before its two limits.
fn groups_in_status(text: &str) -> Vec<GroupLimits> {
    let mut groups: Vec<GroupLimits> = Vec::new();
    for line in text.lines().map(|line| line.trim_start_matches([' ', '-'])) {
        if let Some(name) = line.strip_prefix("name:").or(line.strip_prefix("Name:")) {
            let name = name.trim().trim_matches(['"', '\'']).into();
            groups.push(GroupLimits {
                name,
                ..GroupLimits::default()
            });
        } else if let Some(group) = groups.last_mut() {
            group.min = number_after("minSize", line).unwrap_or(group.min);
            group.max = number_after("maxSize", line).unwrap_or(group.max);
            group.target = number_after("cloudProviderTarget", line).or(group.target);
            group.is_ailing |= line.contains("Unhealthy") || line.contains(" Backoff");
        }
    }
    groups
}

fn number_after(key: &str, line: &str) -> Option<u32> {
    let (_, rest) = line.split_once(key)?;
    let rest = rest.trim_start_matches([':', '=', ' ']);
    rest.split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_forms_of_the_status_give_the_groups() {
        let new = "clusterWide:\n  health:\n    status: Healthy\nnodeGroups:\n- name: a\n  health:\n    \
                   cloudProviderTarget: 3\n    minSize: 1\n    maxSize: 5\n";
        let old = "NodeGroups:\n  Name:        a\n  Health:      Healthy (ready=3 \
                   cloudProviderTarget=3 (minSize=1, maxSize=5))\n";
        for text in [new, old] {
            let group = &groups_in_status(text)[0];
            let read = (&*group.name, group.min, group.max, group.target);
            assert_eq!(read, ("a", 1, 5, Some(3)));
        }
    }
}
