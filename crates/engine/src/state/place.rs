//! A part of the world that can fail as a whole, whichever machines are in it at the time.

use evictsim_model::{
    Domain, LEGACY_REGION_LABEL, LEGACY_ZONE_LABEL, Labels, Name, NodeSpec, REGION_LABEL, Target,
    ZONE_LABEL,
};

/// Every part that is given must hold.
#[derive(Clone, Debug)]
pub struct Place {
    zone: Option<Name>,
    pool: Option<usize>,
    labels: Labels,
}

impl Place {
    /// The zone or region that a target takes whole, as far as its pool and its selector go.
    pub fn zone_of(target: &Target) -> Option<Place> {
        let by_label = |key| target.selector.get(key);
        let zone = target.zone.as_ref();
        let zone = zone
            .or(by_label(ZONE_LABEL))
            .or(by_label(LEGACY_ZONE_LABEL));
        match zone {
            Some(zone) => Place::domain_in(target, &Domain::Zone, zone),
            None => {
                by_label(REGION_LABEL).or(by_label(LEGACY_REGION_LABEL))?;
                Place::all_of(target)
            }
        }
    }

    /// A target that names or thins its nodes is no place.
    pub fn all_of(target: &Target) -> Option<Place> {
        (target.nodes.is_none() && target.thinning.is_none()).then(|| Place {
            zone: target.zone.clone(),
            pool: target.pool,
            labels: target.selector.clone(),
        })
    }

    /// The part of one domain that a target takes.
    pub fn domain_in(target: &Target, domain: &Domain, value: &Name) -> Option<Place> {
        let mut place = Place::all_of(target)?;
        match domain {
            Domain::Node => return None,
            Domain::Zone => place.zone = Some(value.clone()),
            Domain::Label(key) => place.labels = place.labels.with(key, value),
        }
        Some(place)
    }

    pub fn holds(&self, node: &NodeSpec) -> bool {
        self.zone
            .as_ref()
            .is_none_or(|zone| node.zone() == Some(zone))
            && self.pool.is_none_or(|pool| node.pool == Some(pool))
            && node.labels.contains_all(&self.labels)
    }

    /// Whether all of this place is in the other.
    pub fn lies_in(&self, other: &Place) -> bool {
        (other.zone.is_none() || other.zone == self.zone)
            && (other.pool.is_none() || other.pool == self.pool)
            && self.labels.contains_all(&other.labels)
    }
}
