//! Which counters count the pods of which templates.
//!
//! Either can come first. A new counter finds the templates that it counts, and a new template
//! finds the counters that count it.

use evictsim_model::{HostPort, PodTemplate};
use rustc_hash::FxHashMap;

use super::compiled::Footprint;
use crate::kernel::table::Table;
use crate::placement::pod_counts::CounterId;
use crate::placement::resources::RequestsId;
use crate::state::{MatcherIndex, PodMatcher, TemplateId, Templates};

/// Spread leaves out terminating pods. Affinity and host ports count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Counted {
    WhilePresent,
    WhileActive,
}

/// A counter that has yet to be told of the pods which were there before it.
#[derive(Clone)]
pub struct NewCounter {
    pub id: CounterId,
    /// In order.
    pub templates: Vec<TemplateId>,
}

#[derive(Clone, Default)]
pub struct Footprints {
    pub of: Table<TemplateId, Footprint>,
    pub new_counters: Vec<NewCounter>,
    counters_made: usize,
    by_matcher: FxHashMap<(PodMatcher, Counted), CounterId>,
    matchers: MatcherIndex<(CounterId, Counted)>,
    ports: FxHashMap<u16, PortUse>,
}

/// All that has to do with one port number.
#[derive(Clone, Default)]
struct PortUse {
    users: Vec<(HostPort, TemplateId)>,
    /// Each counts the pods that clash with its port.
    counters: Vec<(HostPort, CounterId)>,
}

impl Footprints {
    /// Takes the next template.
    pub fn add(&mut self, template: &PodTemplate, requests: RequestsId) -> TemplateId {
        let id = self.of.push(Footprint {
            requests,
            priority: template.spec.priority(),
            ..Footprint::default()
        });
        let footprint = &mut self.of[id];
        for (counter, counted) in self.matchers.matching(template) {
            enrol(footprint, counter, counted);
        }
        for port in &template.spec.host_ports {
            let port_use = self.ports.entry(port.port).or_default();
            port_use.users.push((port.clone(), id));
            for (wanted, counter) in &port_use.counters {
                if wanted.clashes_with(port) && !footprint.while_present.contains(counter) {
                    enrol(footprint, *counter, Counted::WhilePresent);
                }
            }
        }
        id
    }

    pub fn counter_matching(
        &mut self,
        matcher: Option<PodMatcher>,
        counted: Counted,
        templates: &Templates,
    ) -> CounterId {
        let Some(matcher) = matcher else {
            return CounterId::NO_POD;
        };
        let key = (matcher, counted);
        if let Some(counter) = self.by_matcher.get(&key) {
            return *counter;
        }
        let counter = self.new_counter(templates.matching(&key.0), counted);
        self.matchers.add(key.0.clone(), (counter, counted));
        self.by_matcher.insert(key, counter);
        counter
    }

    pub fn counter_clashing_with(&mut self, port: &HostPort) -> CounterId {
        let port_use = self.ports.entry(port.port).or_default();
        if let Some((_, counter)) = port_use.counters.iter().find(|(own, _)| own == port) {
            return *counter;
        }
        let users = port_use.users.iter();
        let clashing = users.filter(|(other, _)| port.clashes_with(other));
        let mut templates: Vec<_> = clashing.map(|(_, template)| *template).collect();
        templates.dedup();
        let counter = self.new_counter(templates, Counted::WhilePresent);
        let port_use = self.ports.entry(port.port).or_default();
        port_use.counters.push((port.clone(), counter));
        counter
    }

    /// A counter of just these templates, until others are enrolled.
    pub fn new_counter(&mut self, templates: Vec<TemplateId>, counted: Counted) -> CounterId {
        self.counters_made += 1;
        let id = CounterId::at(self.counters_made);
        for template in &templates {
            enrol(&mut self.of[*template], id, counted);
        }
        self.new_counters.push(NewCounter { id, templates });
        id
    }
}

pub fn enrol(footprint: &mut Footprint, counter: CounterId, counted: Counted) {
    match counted {
        Counted::WhilePresent => footprint.while_present.push(counter),
        Counted::WhileActive => footprint.while_active.push(counter),
    }
}
