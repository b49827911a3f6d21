//! One attempt to place one pod, as upstream's `CycleState` holds it.

use std::sync::Arc;

use evictsim_model::VolumePin;
use smallvec::SmallVec;

use super::cache::Cache;
use super::capacity::SheetId;
use super::catalog::Constraints;
use super::node_queries::QueryId;
use super::rules::{Overview, Rule};
use crate::state::{Api, NodeId, PodId, TemplateId};

/// It holds until the cache next changes.
pub struct Cycle {
    pub pod: PodId,
    pub constraints: Arc<Constraints>,
    /// The only node that it may have.
    pub(super) target: Option<NodeId>,
    /// Where each of its pinned volumes can be used.
    pub(super) volumes: SmallVec<[QueryId; 2]>,
    /// One for each of its rules.
    pub(super) overviews: SmallVec<[Overview; 2]>,
    pub(super) sheet: SheetId,
}

impl Cycle {
    /// Brings up to date all that the filters will read about this pod.
    #[inline(always)]
    pub(super) fn begin(pod: PodId, cache: &mut Cache, api: &Api) -> Cycle {
        Cycle::begin_as(pod, api.pod(pod).template, cache, api)
    }

    /// The same, were the pod made from this template.
    #[inline(always)]
    pub(super) fn begin_as(
        pod: PodId,
        template: TemplateId,
        cache: &mut Cache,
        api: &Api,
    ) -> Cycle {
        let constraints = cache.constraints(template, api);
        cache.view.order.refresh();
        let mut cycle = Cycle {
            pod,
            target: api.target_of(pod),
            volumes: SmallVec::new(),
            overviews: SmallVec::new(),
            sheet: cache
                .capacity
                .sheet_for(constraints.requests_id, &cache.view.order),
            constraints,
        };
        if api.has_volumes() {
            cycle.find_volumes(cache, api);
        }
        if !cycle.constraints.rules.is_empty() {
            cycle.gather_overviews(cache, api);
        }
        cycle
    }

    /// Whether the pod is tied to nodes by something that others of its template are not.
    pub fn has_ties_of_its_own(&self, api: &Api) -> bool {
        self.target.is_some() || api.uses_volumes(self.pod)
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = (&Rule, &Overview)> {
        self.constraints.rules.iter().zip(&self.overviews)
    }

    #[inline(never)]
    fn find_volumes(&mut self, cache: &mut Cache, api: &Api) {
        for volume in api.volumes_of(self.pod) {
            if let VolumePin::To(selector) = &api.volume(volume).pin {
                self.volumes.push(cache.view.queries.selector_id(selector));
            }
        }
    }

    #[inline(never)]
    fn gather_overviews(&mut self, cache: &mut Cache, api: &Api) {
        for rule in &self.constraints.rules {
            cache.view.prepare(rule.count, api);
            self.overviews.push(rule.overview(&cache.view));
        }
        Overview::share_totals(&mut self.overviews);
    }
}
