//! The rules that a streak can keep by itself.

use crate::placement::rules::{Overview, Rule, RuleKind};
use crate::placement::topology::KeyId;
use crate::placement::view::View;
use crate::placement::zones::ZoneSet;

/// What the pods' rules come to.
pub struct Limits {
    /// [`KeyId::NODE`] if they do not go by zones.
    pub zone_key: KeyId,
    pub is_one_to_a_node: bool,
    /// A hard spread constraint, and the zones that count for it.
    skew: Option<(Rule, ZoneSet)>,
}

impl Limits {
    /// `None` if the rules ask for anything but one pod to a node, and one spread over zones. Those
    /// must be the zones of the soft spread, if there is one.
    pub fn of(rules: &[Rule], soft_zone_key: KeyId, view: &View) -> Option<Limits> {
        let mut limits = Limits {
            zone_key: soft_zone_key,
            is_one_to_a_node: false,
            skew: None,
        };
        for rule in rules {
            let topology = view.topology(rule.count);
            let has_same_zones = [KeyId::NODE, rule.count.key].contains(&soft_zone_key);
            match rule.kind {
                _ if !topology.is_on_every_node => return None,
                RuleKind::Port | RuleKind::AntiAffinity | RuleKind::Repelled
                    if topology.is_per_node() =>
                {
                    limits.is_one_to_a_node = true;
                }
                RuleKind::Spread { .. } if limits.skew.is_none() && has_same_zones => {
                    let eligible = &view.queries[rule.count.eligible].by_slot;
                    limits.skew = Some((*rule, topology.zones()?.meeting(eligible)));
                    limits.zone_key = rule.count.key;
                }
                _ => return None,
            }
        }
        Some(limits)
    }

    pub fn are_any(&self) -> bool {
        self.is_one_to_a_node || self.skew.is_some()
    }

    #[inline(always)]
    pub fn zones_within_skew(&self, among: ZoneSet, in_zone: &[u32]) -> ZoneSet {
        let Some((rule, counted)) = &self.skew else {
            return among;
        };
        let mut overview = Overview::EMPTY;
        for zone in counted.each() {
            overview.add_domain(in_zone[zone]);
        }
        let bounds = rule.bounds(&overview);
        among.keeping(|zone| bounds.contains(&in_zone[zone]))
    }
}
