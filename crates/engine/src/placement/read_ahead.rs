//! Which of the scheduler's rows are fetched ahead of need. It bears on speed alone.

use super::cache::Cache;
use crate::state::{Api, NodeId, TemplateId};

impl Cache {
    /// Reads ahead what it takes to count pods out, and to place others.
    pub fn read_ahead(&self, api: &Api) {
        let outlook = api.outlook();
        self.placed.fetch_each(&outlook.pods);
        self.assumed.fetch_each(&outlook.receiving);
        // Each loop follows up what the one before it asked for.
        let leaving = || outlook.leaving.iter().map(|pod| api.pod(*pod));
        for pod in leaving() {
            self.catalog
                .read_ahead(pod.template, api.is_soon_replaced(pod));
            pod.node.inspect(|node| self.capacity.rooms.fetch(*node));
        }
        let growing = || {
            outlook
                .growing
                .iter()
                .map(|own| api.workload(*own).template)
        };
        for template in growing() {
            self.catalog.read_ahead(template, true);
        }
        for pod in leaving() {
            self.fetch_counters(pod.template);
        }
        for template in growing() {
            self.fetch_counters(template);
        }
        for pod in leaving() {
            self.fetch_holders(pod.template, pod.node);
        }
        for template in growing() {
            self.fetch_holders(template, None);
        }
    }

    #[inline(always)]
    fn fetch_counters(&self, template: TemplateId) {
        self.catalog.for_first_counters(
            template,
            #[inline(always)]
            |counter| self.view.counters.fetch_whole(counter),
        );
    }

    #[inline(always)]
    fn fetch_holders(&self, template: TemplateId, node: Option<NodeId>) {
        self.catalog.for_first_counters(
            template,
            #[inline(always)]
            |counter| (self.view.counters[counter].holders).read_ahead(node, &self.view.order),
        );
    }
}
