//! Turns templates into integers once, so that an attempt never compares a label.

use std::hash::Hash;
use std::sync::Arc;

use evictsim_model::{
    HOSTNAME_LABEL, HostPort, Name, NodeSelector, PodSpec, PodTerm, Scenario, Selector,
    SpreadConstraint, Toleration, ZONE_LABEL,
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::capacity::{Shape, ShapeId};
use super::facts::{FactId, Facts, Filters, Question, ignores_cordon};
use super::layout::KeyId;
use super::rules::{Rule, RuleKind};
use super::tally::{Count, TallyId};
use crate::ids::{Id, Table, TemplateId, ids};
use crate::template_index::{PodMatcher, TemplateIndex};

ids! {
    /// Pods of one class fit on the same nodes.
    pub ClassId,
}

/// The weight of an existing pod's required affinity in the score of a pod that it matches.
const HARD_AFFINITY_WEIGHT: i64 = 1;

/// What a pod of some template does to the node that it is on.
#[derive(Clone, Debug, Default)]
pub struct Footprint {
    pub shape: ShapeId,
    pub priority: i32,
    /// Tallies that count it until it is gone.
    pub while_present: SmallVec<[TallyId; 2]>,
    /// Tallies that count it until it is terminating.
    pub while_active: SmallVec<[TallyId; 2]>,
}

/// What a pod asks of a node itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    /// The next three together.
    pub admits: FactId,
    pub cordon: FactId,
    pub taints: FactId,
    pub selector: FactId,
    pub shunned: Option<FactId>,
    pub preferred: Option<FactId>,
    pub images: Option<FactId>,
    pub may_preempt: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct SoftSpread {
    pub count: Count,
    pub max_skew: u32,
    /// The hostname key, for which each node is a domain whatever its label says.
    pub by_node: bool,
}

/// How a pod of some template is placed.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub class: ClassId,
    pub needs: Needs,
    /// In the order of the filters.
    pub rules: Vec<Rule>,
    pub soft_spread: SmallVec<[SoftSpread; 2]>,
    /// The pod's own constraints leave out nodes that lack a key; the system's defaults do not.
    pub spread_needs_keys: bool,
    pub credits: Vec<(i64, Count)>,
}

#[derive(Clone, Default)]
pub struct Catalog {
    pub footprints: Table<TemplateId, Footprint>,
    /// Filled in only for templates from which a pod can come to be scheduled.
    pub profiles: Table<TemplateId, Profile>,
    pub shapes: Table<ShapeId, Shape>,
    pub other_resources: Vec<Name>,
    pub keys: Vec<Name>,
    pub tallies: usize,
    classes: usize,
    lowest_priority: i32,
    has_soft_taints: bool,
}

impl Catalog {
    pub fn compile(scenario: &Scenario, index: &TemplateIndex, facts: &mut Facts) -> Catalog {
        let catalog = Catalog {
            profiles: scenario
                .templates
                .iter()
                .map(|_| Profile::default())
                .collect(),
            tallies: 1,
            lowest_priority: scenario
                .templates
                .iter()
                .map(|template| template.spec.priority())
                .min()
                .unwrap_or(0),
            has_soft_taints: scenario.may_have_taint(evictsim_model::Effect::PreferNoSchedule),
            ..Catalog::default()
        };
        let (tallies, matched, classes, needs, ports) = Default::default();
        let mut compiler = Compiler {
            scenario,
            index,
            facts,
            catalog,
            tallies,
            matched,
            classes,
            needs,
            ports,
        };
        compiler.footprints();
        let mut schedulable = vec![false; scenario.templates.len()];
        let members = scenario
            .workloads
            .iter()
            .flat_map(|workload| &workload.members)
            .filter_map(|member| member.template);
        let imported = scenario
            .pods
            .iter()
            .filter(|pod| {
                pod.node.is_none() || scenario.is_older_revision(pod.workload, pod.template)
            })
            .map(|pod| pod.template);
        scenario
            .workloads
            .iter()
            .map(|workload| workload.template)
            .chain(members)
            .chain(imported)
            .for_each(|index| schedulable[index] = true);
        let services = compiler.service_selectors();
        let templates = || {
            (0..schedulable.len())
                .filter(|index| schedulable[*index])
                .map(TemplateId::at)
        };
        templates().for_each(|template| compiler.own_rules(template, services.get(&template)));
        compiler.rules_of_neighbours(&schedulable);
        templates().for_each(|template| compiler.classify(template));
        compiler.catalog
    }

    /// Adds the template `edited`, which differs from `original` only in its tolerations.
    pub fn add_edited(
        &mut self,
        edited: TemplateId,
        original: TemplateId,
        spec: &PodSpec,
        facts: &mut Facts,
    ) {
        *self.footprints.entry(edited) = self.footprints[original].clone();
        let mut profile = Profile {
            needs: self.needs(spec, facts),
            class: ClassId::at(self.classes),
            ..self.profiles[original].clone()
        };
        self.classes += 1;
        let hard = profile
            .rules
            .iter_mut()
            .filter(|rule| matches!(rule.kind, RuleKind::Spread { .. }))
            .map(|rule| &mut rule.count);
        let counts = hard.chain(profile.soft_spread.iter_mut().map(|soft| &mut soft.count));
        let constraints = [true, false]
            .into_iter()
            .flat_map(|hard| spec.spread.iter().filter(move |own| own.hard == hard));
        counts.zip(constraints).for_each(|(count, constraint)| {
            count.eligible = facts.id(eligibility(constraint, spec))
        });
        *self.profiles.entry(edited) = profile;
    }

    fn needs(&self, spec: &PodSpec, facts: &mut Facts) -> Needs {
        let tolerations = timeless(&spec.tolerations);
        let (uncordoned, selector) = (!ignores_cordon(&tolerations), spec.node_selector.clone());
        let mut passes = |filters| facts.id(Question::Passes(filters));
        Needs {
            cordon: passes(Filters {
                uncordoned,
                ..Filters::default()
            }),
            taints: passes(Filters {
                tolerations: Some(tolerations.clone()),
                ..Filters::default()
            }),
            selector: passes(Filters {
                selector: selector.clone(),
                ..Filters::default()
            }),
            admits: passes(Filters {
                uncordoned,
                tolerations: Some(tolerations.clone()),
                selector,
                has_labels: Vec::new(),
            }),
            shunned: self
                .has_soft_taints
                .then(|| facts.id(Question::Shunned(tolerations))),
            preferred: (!spec.preferred_nodes.is_empty())
                .then(|| facts.id(Question::Preferred(spec.preferred_nodes.clone()))),
            images: spec
                .images
                .iter()
                .any(|image| facts.knows_image(image))
                .then(|| facts.id(Question::Images(spec.images.clone()))),
            may_preempt: !spec.never_preempts && spec.priority() > self.lowest_priority,
        }
    }
}

/// The scheduler ignores seconds, so lists that differ only in them share their facts.
fn timeless(tolerations: &[Toleration]) -> Vec<Toleration> {
    tolerations
        .iter()
        .map(|toleration| Toleration {
            seconds: None,
            is_default: false,
            ..toleration.clone()
        })
        .collect()
}

/// The nodes whose pods and domains count for a spread constraint.
fn eligibility(constraint: &SpreadConstraint, spec: &PodSpec) -> Question {
    Question::Passes(Filters {
        uncordoned: false,
        tolerations: constraint
            .honors_taints
            .then(|| timeless(&spec.tolerations)),
        selector: if constraint.honors_affinity {
            spec.node_selector.clone()
        } else {
            NodeSelector::default()
        },
        has_labels: spec
            .spread
            .iter()
            .filter(|own| own.hard == constraint.hard)
            .map(|own| own.topology_key.clone())
            .collect(),
    })
}

fn position_in(names: &mut Vec<Name>, name: &str) -> usize {
    names
        .iter()
        .position(|known| known == name)
        .unwrap_or_else(|| {
            names.push(name.into());
            names.len() - 1
        })
}

fn intern<K: Hash + Eq, I: Id>(ids: &mut FxHashMap<K, I>, key: K) -> I {
    let next = I::at(ids.len());
    *ids.entry(key).or_insert(next)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Counted {
    WhilePresent,
    WhileActive,
}

struct Compiler<'a, 's> {
    scenario: &'s Scenario,
    index: &'a TemplateIndex<'s>,
    facts: &'a mut Facts,
    catalog: Catalog,
    /// A tally is a set of templates, however it was described.
    tallies: FxHashMap<(Vec<TemplateId>, Counted), TallyId>,
    /// Saves matching a broad selector again for each template that has it.
    matched: FxHashMap<(PodMatcher, Counted), TallyId>,
    classes: FxHashMap<(FactId, ShapeId, i32, bool, Vec<Rule>), ClassId>,
    needs: FxHashMap<*const PodSpec, Needs>,
    ports: FxHashMap<u16, Vec<(TemplateId, &'s HostPort)>>,
}

impl<'s> Compiler<'_, 's> {
    fn footprints(&mut self) {
        let (mut shapes, version) = (FxHashMap::default(), self.scenario.control_plane.version);
        for template in &self.scenario.templates {
            let (demand, names) = (&template.spec.demand, &mut self.catalog.other_resources);
            let (cpu, memory) = (demand.requests.cpu, demand.requests.memory);
            let shape = Shape {
                cpu,
                memory,
                scored_cpu: demand.scored_cpu,
                scored_memory: demand.scored_memory,
                other: demand
                    .requests
                    .other()
                    .iter()
                    .map(|(name, amount)| (position_in(names, name) as u32, *amount))
                    .collect(),
                scores_balance: cpu > 0 || memory > 0 || !version.balance_skips_empty_requests(),
            };
            let shape = *shapes
                .entry(shape)
                .or_insert_with_key(|shape: &Shape| self.catalog.shapes.push(shape.clone()));
            let id = self.catalog.footprints.push(Footprint {
                shape,
                priority: template.spec.priority(),
                ..Footprint::default()
            });
            template
                .spec
                .host_ports
                .iter()
                .for_each(|port| self.ports.entry(port.port).or_default().push((id, port)));
        }
    }

    fn tally_of(&mut self, members: Vec<TemplateId>, counted: Counted) -> TallyId {
        if members.is_empty() {
            return TallyId::default();
        }
        let catalog = &mut self.catalog;
        *self
            .tallies
            .entry((members, counted))
            .or_insert_with_key(|(members, _)| {
                let id = TallyId::at(catalog.tallies);
                catalog.tallies += 1;
                for member in members {
                    match counted {
                        Counted::WhilePresent => catalog.footprints[*member].while_present.push(id),
                        Counted::WhileActive => catalog.footprints[*member].while_active.push(id),
                    }
                }
                id
            })
    }

    fn tally(&mut self, matcher: Option<PodMatcher>, counted: Counted) -> TallyId {
        let Some(key) = matcher.map(|matcher| (matcher, counted)) else {
            return TallyId::default();
        };
        if let Some(id) = self.matched.get(&key) {
            return *id;
        }
        let members = self.index.matching(&key.0);
        let is_broad = members.len() > 1;
        let id = self.tally_of(members, counted);
        if is_broad {
            self.matched.insert(key, id);
        }
        id
    }

    fn count(&mut self, tally: TallyId, key: &str, eligible: FactId) -> Count {
        Count {
            tally,
            key: KeyId::at(position_in(&mut self.catalog.keys, key) + 1),
            eligible,
        }
    }

    fn count_of_term(&mut self, term: &PodTerm, owner: TemplateId) -> Count {
        let tally = self.tally(self.index.matcher(term, owner), Counted::WhilePresent);
        self.count(tally, &term.topology_key, FactId::default())
    }

    /// For each template, the selectors of the Services that select it, as one.
    fn service_selectors(&self) -> FxHashMap<TemplateId, Selector> {
        let mut selectors: FxHashMap<TemplateId, Selector> = FxHashMap::default();
        for service in &self.scenario.services {
            for template in self.index.matching(&PodMatcher::within(
                &service.namespace,
                service.selector.clone(),
            )) {
                let joint = selectors.entry(template).or_default();
                *joint = joint.and(&service.selector);
            }
        }
        selectors
    }

    fn own_rules(&mut self, id: TemplateId, services: Option<&Selector>) {
        let template = &self.scenario.templates[id.index()];
        let spec = &*template.spec;
        let needs = *self
            .needs
            .entry(Arc::as_ptr(&template.spec))
            .or_insert_with(|| self.catalog.needs(spec, self.facts));
        let mut profile = Profile {
            needs,
            spread_needs_keys: !spec.spread.is_empty(),
            ..Profile::default()
        };
        for port in &spec.host_ports {
            let mut clashing: Vec<_> = self.ports[&port.port]
                .iter()
                .filter(|(_, other)| port.clashes_with(other))
                .map(|(id, _)| *id)
                .collect();
            clashing.dedup();
            let count = Count {
                tally: self.tally_of(clashing, Counted::WhilePresent),
                key: KeyId::default(),
                eligible: FactId::default(),
            };
            profile.rules.push(Rule {
                kind: RuleKind::Port,
                count,
            });
        }
        self.spread_rules(id, services, &mut profile);
        // A pod counts for required affinity only if it matches every term.
        let matchers: Option<Vec<_>> = spec
            .affinity
            .iter()
            .map(|term| self.index.matcher(term, id))
            .collect();
        let tally = self.tally(
            matchers.and_then(|matchers| matchers.into_iter().reduce(PodMatcher::and)),
            Counted::WhilePresent,
        );
        let counts_itself = self.catalog.footprints[id].while_present.contains(&tally);
        for term in &spec.affinity {
            let count = self.count(tally, &term.topology_key, FactId::default());
            profile.rules.push(Rule {
                kind: RuleKind::Affinity { counts_itself },
                count,
            });
        }
        for term in &spec.anti_affinity {
            profile.rules.push(Rule {
                kind: RuleKind::AntiAffinity,
                count: self.count_of_term(term, id),
            });
        }
        profile.credits = spec
            .preferred_pods
            .iter()
            .map(|(weight, term)| (*weight, self.count_of_term(term, id)))
            .collect();
        self.catalog.profiles[id] = profile;
    }

    fn spread_rules(&mut self, id: TemplateId, services: Option<&Selector>, profile: &mut Profile) {
        let template = &self.scenario.templates[id.index()];
        let siblings = |selector: Selector| {
            (!selector.is_empty()).then(|| PodMatcher::within(&template.namespace, selector))
        };
        for constraint in &template.spec.spread {
            let selector = constraint.selector_for(&template.labels);
            let counts_itself = selector
                .as_ref()
                .is_some_and(|selector| selector.matches(&template.labels));
            let tally = self.tally(selector.and_then(siblings), Counted::WhileActive);
            let eligible = self.facts.id(eligibility(constraint, &template.spec));
            let (count, max_skew) = (
                self.count(tally, &constraint.topology_key, eligible),
                constraint.max_skew,
            );
            match constraint.hard {
                true => profile.rules.push(Rule {
                    kind: RuleKind::Spread {
                        max_skew,
                        min_domains: constraint.min_domains,
                        counts_itself,
                    },
                    count,
                }),
                false => profile.soft_spread.push(SoftSpread {
                    count,
                    max_skew,
                    by_node: constraint.topology_key == HOSTNAME_LABEL,
                }),
            }
        }
        let selector = services.map_or_else(
            || template.owner_selector.clone(),
            |services| services.and(&template.owner_selector),
        );
        if let Some(matcher) = siblings(selector).filter(|_| template.spec.spread.is_empty()) {
            let tally = self.tally(Some(matcher), Counted::WhileActive);
            for (key, max_skew) in [(HOSTNAME_LABEL, 3), (ZONE_LABEL, 5)] {
                let count = self.count(tally, key, profile.needs.selector);
                profile.soft_spread.push(SoftSpread {
                    count,
                    max_skew,
                    by_node: key == HOSTNAME_LABEL,
                });
            }
        }
    }

    /// The terms of pods that are already there bear on the pods that they match.
    fn rules_of_neighbours(&mut self, schedulable: &[bool]) {
        let mut ids: FxHashMap<(PodMatcher, &Name, Option<i64>), usize> = FxHashMap::default();
        let mut terms = Vec::new();
        for (index, template) in self.scenario.templates.iter().enumerate() {
            let (holder, spec) = (TemplateId::at(index), &template.spec);
            let repelling = spec.anti_affinity.iter().map(|term| (None, term));
            let required = spec
                .affinity
                .iter()
                .map(|term| (Some(HARD_AFFINITY_WEIGHT), term));
            for (weight, term) in repelling.chain(required).chain(
                spec.preferred_pods
                    .iter()
                    .map(|(weight, term)| (Some(*weight), term)),
            ) {
                let Some(matcher) = self.index.matcher(term, holder) else {
                    continue;
                };
                let key = (matcher, &term.topology_key, weight);
                // A template that has the same term twice counts twice, so it starts a second list.
                match ids.get(&key).map(|place| &mut terms[*place]) {
                    Some((_, holders))
                        if <[TemplateId]>::last(Vec::as_slice(holders)) != Some(&holder) =>
                    {
                        holders.push(holder)
                    }
                    _ => {
                        ids.insert(key.clone(), terms.len());
                        terms.push((key, vec![holder]));
                    }
                }
            }
        }
        for ((matcher, key, weight), holders) in terms {
            let tally = self.tally_of(holders, Counted::WhilePresent);
            let count = self.count(tally, key, FactId::default());
            for subject in self
                .index
                .matching(&matcher)
                .into_iter()
                .filter(|subject| schedulable[subject.index()])
            {
                let profile = &mut self.catalog.profiles[subject];
                match weight {
                    Some(weight) => profile.credits.push((weight, count)),
                    None if profile.rules.contains(&Rule {
                        kind: RuleKind::AntiAffinity,
                        count,
                    }) => {}
                    None => profile.rules.push(Rule {
                        kind: RuleKind::Repelled,
                        count,
                    }),
                }
            }
        }
    }

    fn classify(&mut self, id: TemplateId) {
        let (profile, footprint) = (&mut self.catalog.profiles[id], &self.catalog.footprints[id]);
        let key = (
            profile.needs.admits,
            footprint.shape,
            footprint.priority,
            profile.needs.may_preempt,
            profile.rules.clone(),
        );
        profile.class = intern(&mut self.classes, key);
        self.catalog.classes = self.classes.len();
    }
}
