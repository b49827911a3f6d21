//! Templates as integers, so that an attempt never compares a label.
//!
//! Each template has a [`Footprint`] as soon as it is known, and [`Constraints`] once a pod of it
//! may be placed. Templates keep coming during a run, and a new one can bear on an old one through
//! its affinity terms. So can the first soft taint, or a new image. Any of those raises the
//! catalog's version, and constraints of an earlier version are compiled again before they are
//! used.

mod compiled;
mod compiler;
mod footprints;
mod neighbours;
mod node_needs;

use std::sync::Arc;

use evictsim_model::{PodSpec, PodTemplate, Scenario, Selector};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub use self::compiled::{
    ClassId, Constraints, Footprint, NodeNeeds, SoftSpread, UsualSpread, WeightedCount,
};
use self::compiler::Compiler;
use self::footprints::Footprints;
pub use self::footprints::NewCounter;
use self::neighbours::NeighbourTerms;
use crate::kernel::read_ahead::fetch;
use crate::kernel::table::Table;
use crate::placement::capacity::Capacity;
use crate::placement::node_queries::QueryId;
use crate::placement::pod_counts::CounterId;
use crate::placement::resources::{Requests, RequestsId};
use crate::placement::rules::Rule;
use crate::placement::view::View;
use crate::state::{Api, MatcherIndex, PodMatcher, TemplateId};

#[derive(Clone, Default)]
pub struct Catalog {
    footprints: Footprints,
    constraints: Table<TemplateId, Option<Arc<Constraints>>>,
    neighbours: NeighbourTerms,
    /// By their positions in the scenario.
    services: MatcherIndex<usize>,
    requests: Table<RequestsId, Requests>,
    request_ids: FxHashMap<Requests, RequestsId>,
    node_needs: FxHashMap<Arc<PodSpec>, NodeNeeds>,
    classes: FxHashMap<Class, ClassId>,
    lowest_priority: Option<i32>,
    has_soft_taints: bool,
    version: u32,
}

/// All that decides where a pod fits, and whom it may preempt.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Class {
    admission: QueryId,
    requests: RequestsId,
    priority: i32,
    never_preempts: bool,
    rules: Vec<Rule>,
}

impl Catalog {
    pub fn new(scenario: &Scenario) -> Catalog {
        let mut catalog = Catalog::default();
        for (position, service) in scenario.services.iter().enumerate() {
            let matcher = PodMatcher::within(&service.namespace, service.selector.clone());
            catalog.services.add(matcher, position);
        }
        catalog
    }

    #[inline]
    pub fn template_count(&self) -> usize {
        self.footprints.of.len()
    }

    #[inline]
    pub fn footprint(&self, template: TemplateId) -> &Footprint {
        &self.footprints.of[template]
    }

    /// Shows the first of each kind of counter that counts a template's pods. Most have no other.
    #[inline(always)]
    pub fn for_first_counters(&self, template: TemplateId, meet: impl Fn(CounterId)) {
        let Some(footprint) = self.footprints.of.get(template) else {
            return;
        };
        if let Some(counter) = footprint.while_active.first() {
            meet(*counter);
        }
        if let Some(counter) = footprint.while_present.first() {
            meet(*counter);
        }
    }

    #[inline(always)]
    pub fn read_ahead(&self, template: TemplateId, is_to_be_placed: bool) {
        self.footprints.of.fetch_whole(template);
        if is_to_be_placed && let Some(Some(constraints)) = self.constraints.get(template) {
            fetch::<Constraints>(constraints);
        }
    }

    #[inline]
    pub fn requests(&self, footprint: &Footprint) -> &Requests {
        &self.requests[footprint.requests]
    }

    /// Every size of request that a template has.
    pub fn sizes(&self) -> &Table<RequestsId, Requests> {
        &self.requests
    }

    /// A template's constraints, if they are compiled and still hold.
    #[inline]
    pub fn constraints(&self, template: TemplateId) -> Option<&Arc<Constraints>> {
        let compiled = self.constraints.get(template)?.as_ref();
        compiled.filter(|constraints| constraints.version == self.version)
    }

    /// Whether there can be a pod for it to preempt.
    pub fn outranks_any(&self, priority: i32) -> bool {
        self.lowest_priority.is_some_and(|lowest| lowest < priority)
    }

    pub fn has_soft_taints(&self) -> bool {
        self.has_soft_taints
    }

    pub fn note_soft_taints(&mut self) {
        self.has_soft_taints = true;
        self.note_new_kind_of_node();
    }

    /// Some node differs from the rest in a way that until now could be left unscored.
    pub fn note_new_kind_of_node(&mut self) {
        self.node_needs.clear();
        self.version += 1;
    }

    /// Takes the templates that the API has gained.
    pub fn add_templates(&mut self, capacity: &mut Capacity, view: &View, api: &Api) {
        for index in self.template_count()..api.templates().count() {
            let template = api.template(TemplateId::at(index));
            let requests = self.requests_id(requests_of(&template.spec, capacity, view, api));
            let id = self.footprints.add(template, requests);
            if self
                .neighbours
                .add(id, api.templates(), &mut self.footprints)
            {
                self.version += 1;
            }
            let priority = template.spec.priority();
            self.lowest_priority = Some(priority.min(self.lowest_priority.unwrap_or(priority)));
        }
    }

    /// The counters that this makes must then be filled: see [`Catalog::take_new_counters`].
    pub fn compile(&mut self, id: TemplateId, view: &mut View, api: &Api) -> Arc<Constraints> {
        let template = api.template(id);
        let siblings = self.siblings_of(template, api.scenario);
        let mut constraints = self.unrelated_constraints(id, &template.spec, view);
        let mut compiler = Compiler {
            template,
            constraints: &mut constraints,
            footprints: &mut self.footprints,
            view,
            api,
        };
        compiler.add_ports();
        for constraint in &template.spec.spread {
            compiler.add_spread(constraint);
        }
        if template.spec.spread.is_empty() {
            compiler.add_default_spread(siblings);
        }
        compiler.add_affinity();
        compiler.add_anti_affinity();
        compiler.add_preferred_affinity();
        compiler.add_terms_of_neighbours(&mut self.neighbours);
        constraints.usual_spread = UsualSpread::of(&constraints);
        constraints.class = self.class_of(&constraints);
        Arc::clone(self.constraints.entry(id).insert(Arc::new(constraints)))
    }

    pub fn take_new_counters(&mut self) -> Vec<NewCounter> {
        std::mem::take(&mut self.footprints.new_counters)
    }

    /// The part of a template's constraints that has nothing to do with other pods.
    fn unrelated_constraints(
        &mut self,
        id: TemplateId,
        spec: &Arc<PodSpec>,
        view: &mut View,
    ) -> Constraints {
        let known_needs = self.node_needs.entry(Arc::clone(spec));
        let node = *known_needs
            .or_insert_with(|| node_needs::needs_of(spec, self.has_soft_taints, &mut view.queries));
        let footprint = self.footprint(id);
        Constraints {
            class: ClassId::default(),
            requests_id: footprint.requests,
            requests: self.requests(footprint).clone(),
            priority: footprint.priority,
            never_preempts: spec.never_preempts,
            node,
            rules: Vec::new(),
            soft_spread: SmallVec::new(),
            spread_needs_keys: !spec.spread.is_empty(),
            affinities: Vec::new(),
            usual_spread: None,
            version: self.version,
        }
    }

    /// What a pod's owner and all the Services that select it have in common.
    fn siblings_of(&self, template: &PodTemplate, scenario: &Scenario) -> Selector {
        let services = self.services.matching(template);
        services.fold(template.owner_selector.clone(), |siblings, service| {
            siblings.and(&scenario.services[service].selector)
        })
    }

    fn requests_id(&mut self, requests: Requests) -> RequestsId {
        let id = self.request_ids.entry(requests);
        *id.or_insert_with_key(|requests| self.requests.push(requests.clone()))
    }

    fn class_of(&mut self, constraints: &Constraints) -> ClassId {
        let class = Class {
            admission: constraints.node.admission,
            requests: constraints.requests_id,
            priority: constraints.priority,
            never_preempts: constraints.never_preempts,
            rules: constraints.rules.clone(),
        };
        let next = ClassId::at(self.classes.len());
        *self.classes.entry(class).or_insert(next)
    }
}

fn requests_of(spec: &PodSpec, capacity: &mut Capacity, view: &View, api: &Api) -> Requests {
    let given = &spec.demand.requests;
    let other = given.other().iter();
    let skips_empty = api
        .scenario
        .control_plane
        .version
        .balance_skips_empty_requests();
    Requests {
        cpu: given.cpu,
        memory: given.memory,
        scored_cpu: spec.demand.scored_cpu,
        scored_memory: spec.demand.scored_memory,
        other: other
            .map(|(name, amount)| (capacity.resource_id(name, &view.order, api), *amount))
            .collect(),
        is_scored_for_balance: given.cpu > 0 || given.memory > 0 || !skips_empty,
    }
}
