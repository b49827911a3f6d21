//! Persistent volumes, their claims and their drivers.

use evictsim_model::{
    LEGACY_ZONE_LABEL, Name, NodeSelector, NodeTerm, Requirement, Selector, SelectorOperator,
    Volume, VolumePin, ZONE_LABEL,
};

use super::{Meta, placement};
use crate::reader::Reader;
use crate::syntax::Node;

/// Sources that are mounted with no attachment.
const UNATTACHED: [&str; 6] = [
    "local",
    "hostPath",
    "nfs",
    "cephfs",
    "glusterfs",
    "azureFile",
];

#[derive(Clone)]
pub struct Claim {
    pub name: Name,
    pub volume: Option<Name>,
    pub is_shared: bool,
    pub is_for_one_pod: bool,
}

#[derive(Clone)]
pub struct ImportedVolume {
    /// As it is if its driver attaches volumes.
    pub volume: Volume,
    pub csi_driver: Option<Name>,
}

#[derive(Clone)]
pub struct CsiDriver {
    pub attaches: bool,
}

pub fn driver(spec: &Node, reader: &Reader) -> CsiDriver {
    CsiDriver {
        attaches: reader.boolean(&spec["attachRequired"]).unwrap_or(true),
    }
}

pub fn claim(name: Name, spec: &Node, reader: &Reader) -> Claim {
    let modes = reader.texts(&spec["accessModes"]);
    let volume = reader.text(&spec["volumeName"]);
    Claim {
        name,
        volume,
        is_shared: modes.iter().any(|mode| mode.ends_with("Many")),
        is_for_one_pod: modes.iter().any(|mode| mode == "ReadWriteOncePod"),
    }
}

pub fn volume(meta: &Meta, spec: &Node, reader: &Reader) -> ImportedVolume {
    let zones = meta
        .labels
        .get(ZONE_LABEL)
        .or(meta.labels.get(LEGACY_ZONE_LABEL));
    let by_label = zones.map(|zones| within_zones(zones));
    let any_of = placement::node_terms(&spec["nodeAffinity"]["required"], reader).or(by_label);
    let volume = Volume {
        name: meta.name.clone(),
        single_attach: !claim(meta.name.clone(), spec, reader).is_shared
            && UNATTACHED.iter().all(|source| spec[*source].is_null()),
        pin: any_of.map_or(VolumePin::Anywhere, |terms| {
            VolumePin::To(NodeSelector {
                any_of: Some(terms),
                ..NodeSelector::default()
            })
        }),
    };
    ImportedVolume {
        volume,
        csi_driver: reader.text(&spec["csi"]["driver"]),
    }
}

/// Older volumes give their zones as a label, with two underscores between several.
fn within_zones(zones: &str) -> Vec<NodeTerm> {
    let terms = [ZONE_LABEL, LEGACY_ZONE_LABEL].map(|key| NodeTerm {
        labels: Selector::from_iter([Requirement {
            key: key.into(),
            operator: SelectorOperator::In,
            values: zones.split("__").map(Name::from).collect(),
        }]),
        name: Vec::new(),
    });
    terms.into()
}
