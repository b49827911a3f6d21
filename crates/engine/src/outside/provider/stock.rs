//! What the cloud has no machines of, and the orders that wait for them.

use evictsim_model::{Labels, MachineKind, Market, Span, Stock};

use super::task::Task;
use super::workers::order_from_cloud;
use crate::component::World;
use crate::state::{NodeEvent, NodeId, NodeShape, PoolZone};

#[derive(Clone, Default)]
pub struct Shortages {
    /// The latest last.
    shortages: Vec<(PoolZone, MachineKind, Stock)>,
    /// Machines that the cloud lists, and does not deliver.
    waiting: Vec<NodeId>,
}

impl Shortages {
    pub fn stock_of(&self, place: PoolZone, labels: &Labels) -> Stock {
        let mut latest_first = self.shortages.iter().rev();
        let found = latest_first.find(|(own, kind, _)| *own == place && kind.includes(labels));
        found.map_or(Stock::In, |(_, _, stock)| *stock)
    }

    /// Machines that are already booting are not affected.
    pub fn set(&mut self, market: &Market, stock: Stock, cx: &mut World<Task>) {
        for (index, pool) in cx.scenario().pools.iter().enumerate() {
            for (place, zone) in cx.api.zones_of(index).zip(&pool.zones) {
                if market.pool.is_some_and(|only| only != index)
                    || market.zone.is_some() && market.zone != zone.name
                {
                    continue;
                }
                (self.shortages)
                    .retain(|(own, kind, _)| *own != place || !kind.lies_in(&market.kind));
                if stock != Stock::In || self.shortages.iter().any(|(own, ..)| *own == place) {
                    self.shortages.push((place, market.kind.clone(), stock));
                }
                let is_in_stock = self.stock_of(place, &pool.labels) == Stock::In;
                cx.pools().set_in_stock(place, is_in_stock);
            }
        }
        for node in std::mem::take(&mut self.waiting) {
            self.look_again(node, cx);
        }
    }

    /// The cloud takes the order, and lists the machine, whether it has one or not.
    pub fn order(
        &mut self,
        place: PoolZone,
        shape: &NodeShape,
        takes: Span,
        replaces: Option<NodeId>,
        cx: &mut World<Task>,
    ) -> NodeId {
        let node = order_from_cloud(place, shape, takes, replaces, cx);
        let stock = self.stock_of(place, &shape.labels);
        if stock != Stock::In {
            cx.cancel_timer(Task::Register(node));
            cx.pools()
                .withhold_machine(node, stock == Stock::ReportedOut);
        }
        if stock == Stock::SilentlyOut {
            self.waiting.push(node);
        }
        node
    }

    fn look_again(&mut self, id: NodeId, cx: &mut World<Task>) {
        let node = cx.api.node(id);
        let Some(member) = node.membership else {
            return;
        };
        match self.stock_of(member.place, &node.spec.labels) {
            Stock::SilentlyOut => self.waiting.push(id),
            Stock::ReportedOut => cx.pools().withhold_machine(id, true),
            Stock::In => {
                let resumed = cx.api.log_node(id, NodeEvent::Unstalled);
                let due = cx.now() + member.takes;
                cx.because(resumed).set_timer(due, Task::Register(id));
            }
        }
    }
}
