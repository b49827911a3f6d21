//! What each NodePool could launch for which pod, and what the cloud has lately lacked.

use std::sync::Arc;

use evictsim_model::{
    CapacityType, Labels, Name, NodePool, Offering, Resources, Span, Time, VolumePin, ZONE_LABEL,
    may_schedule,
};
use rustc_hash::FxHashMap;

use super::preferences;
use super::task::settings;
use crate::control::watch::Clock;
use crate::state::{Api, Client, DaemonVerdict, NodeView, PodId, TemplateId};

/// `UnavailableOfferingsTTL`, in the AWS provider's `pkg/cache`.
const LACKING_FOR: Span = Span::secs(180);

/// What the cloud has capacity for or not, whichever NodePool asks.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Market {
    pub instance_type: Name,
    zone: Option<Name>,
    pub capacity_type: CapacityType,
}

impl Market {
    pub fn of(instance_type: Name, labels: &Labels) -> Market {
        Market {
            instance_type,
            zone: labels.get(ZONE_LABEL).cloned(),
            capacity_type: CapacityType::of(labels),
        }
    }

    pub fn of_offering(offering: &Offering) -> Market {
        Market::of(offering.instance_type.clone(), &offering.labels)
    }
}

#[derive(Clone, Default)]
pub struct Menu {
    /// By NodePool and offering: what its daemon pods leave.
    rooms: Arc<[Vec<Resources>]>,
    /// The same way: whether its labels and taints suit a template.
    suits: FxHashMap<TemplateId, Arc<[Vec<bool>]>>,
    /// For each template, those that it is tried as, the strictest first.
    variants: FxHashMap<TemplateId, Arc<[TemplateId]>>,
    /// Until when.
    lacking: FxHashMap<Market, Time>,
}

impl Menu {
    pub fn new(api: &Api) -> Menu {
        let mut menu = Menu::default();
        menu.count_daemons(api);
        menu
    }

    pub fn count_daemons(&mut self, api: &Api) {
        let daemon_sets: Vec<_> = api.daemon_sets().collect();
        let name = Name::default();
        let room = |pool: &NodePool, offering: &Offering| {
            let node = NodeView {
                name: &name,
                labels: &offering.labels,
                taints: &pool.taints,
                cordoned: false,
            };
            let mut room = offering.allocatable.clone();
            for &set in &daemon_sets {
                if api.daemon_verdict_for(set, node) == DaemonVerdict::Create {
                    let template = api.template(api.workload(set).template);
                    room.subtract(&template.spec.demand.footprint());
                }
            }
            room
        };
        self.rooms = by_offering(api, room);
    }

    /// Has to be called for pods before they are asked about.
    pub fn learn(&mut self, pods: impl Iterator<Item = PodId>, api: &mut Client) {
        for pod in pods {
            let own = api.pod(pod).template;
            if self.variants.contains_key(&own) {
                continue;
            }
            let stricter =
                preferences::stricter(api.template(own), settings(api).respects_preferences);
            let workload = api.pod(pod).workload;
            let made = stricter
                .into_iter()
                .map(|template| api.suppose_template(workload, template));
            let variants: Arc<[_]> = made.chain([own]).collect();
            for &variant in variants.iter() {
                let spec = &api.template(variant).spec;
                let suits = |pool: &NodePool, offering: &Offering| {
                    may_schedule(&spec.tolerations, &pool.taints)
                        && spec
                            .node_selector
                            .matches(&Name::default(), &offering.labels)
                };
                self.suits.insert(variant, by_offering(api, suits));
            }
            self.variants.insert(own, variants);
        }
    }

    pub fn variants_of(&self, template: TemplateId) -> &[TemplateId] {
        &self.variants[&template]
    }

    pub fn room(&self, node_pool: usize, offering: u32) -> &Resources {
        &self.rooms[node_pool][offering as usize]
    }

    /// Those of a NodePool's offerings that suit a pod, as `template`, and hold `requests`.
    pub fn holding(
        &self,
        node_pool: usize,
        among: &[u32],
        (pod, template): (PodId, TemplateId),
        requests: &Resources,
        api: &Api,
    ) -> Vec<u32> {
        let (suits, rooms) = (&self.suits[&template][node_pool], &self.rooms[node_pool]);
        let holds = |index: &u32| {
            let room = &rooms[*index as usize];
            suits[*index as usize] && requests.cpu <= room.cpu.max(0) && requests.fits_in(room)
        };
        let mut holding: Vec<_> = among.iter().copied().filter(holds).collect();
        let offerings = &settings(api).node_pools[node_pool].offerings;
        for volume in api.volumes_of(pod) {
            if let VolumePin::To(pin) = &api.volume(volume).pin {
                holding
                    .retain(|own| pin.matches(&Name::default(), &offerings[*own as usize].labels));
            }
        }
        holding
    }

    pub fn note_lacking(&mut self, market: Market, now: Time) {
        self.lacking.insert(market, now + LACKING_FOR);
    }

    /// Forgets the shortages that are over.
    pub fn refresh(&mut self, clock: &mut Clock) {
        self.lacking.retain(|_, until| !clock.has_reached(*until));
    }

    pub fn is_available(&self, offering: &Offering) -> bool {
        self.lacking.is_empty() || !self.lacking.contains_key(&Market::of_offering(offering))
    }
}

fn by_offering<T>(api: &Api, value: impl Fn(&NodePool, &Offering) -> T) -> Arc<[Vec<T>]> {
    let of_pool = |pool: &NodePool| pool.offerings.iter().map(|own| value(pool, own)).collect();
    settings(api).node_pools.iter().map(of_pool).collect()
}
