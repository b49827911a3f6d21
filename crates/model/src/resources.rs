//! Amounts of CPU, memory and the other resources of a node.

use std::fmt;

use crate::{Name, show_quantity};

/// Millicores of CPU and whole units of the rest. What is absent is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Resources {
    pub cpu: i64,
    pub memory: i64,
    pub pods: i64,
    /// Sorted by name, and never zero.
    other: Vec<(Name, i64)>,
}

impl Resources {
    /// The kubelet's default `maxPods`.
    pub const DEFAULT_PODS: i64 = 110;

    /// What a node with these amounts can hold. If they give no pod count, it is the default.
    pub fn of_node(amounts: &[(Name, i64)]) -> Resources {
        let mut resources = Resources {
            pods: Resources::DEFAULT_PODS,
            ..Resources::default()
        };
        resources.set_all(amounts);
        resources
    }

    pub fn get(&self, resource: &str) -> i64 {
        match resource {
            "cpu" => self.cpu,
            "memory" => self.memory,
            "pods" => self.pods,
            _ => self
                .other
                .iter()
                .find(|(name, _)| name == resource)
                .map_or(0, |(_, amount)| *amount),
        }
    }

    pub fn set(&mut self, resource: &str, amount: i64) {
        match resource {
            "cpu" => self.cpu = amount,
            "memory" => self.memory = amount,
            "pods" => self.pods = amount,
            _ => {
                self.other.retain(|(name, _)| name != resource);
                if amount != 0 {
                    self.other.push((resource.into(), amount));
                    self.other.sort();
                }
            }
        }
    }

    /// Of two amounts of one resource, the later counts.
    pub fn set_all(&mut self, amounts: &[(Name, i64)]) {
        for (resource, amount) in amounts {
            self.set(resource, *amount);
        }
    }

    /// Everything besides CPU, memory and the pod count.
    pub fn other(&self) -> &[(Name, i64)] {
        &self.other
    }

    /// The amounts that are not zero.
    pub fn iter(&self) -> impl Iterator<Item = (&str, i64)> {
        let other = self
            .other
            .iter()
            .map(|(name, amount)| (name.as_str(), *amount));
        [
            ("cpu", self.cpu),
            ("memory", self.memory),
            ("pods", self.pods),
        ]
        .into_iter()
        .chain(other)
        .filter(|(_, amount)| *amount != 0)
    }

    pub fn add(&mut self, more: &Resources) {
        self.combine(more, i64::saturating_add);
    }

    pub fn subtract(&mut self, less: &Resources) {
        self.combine(less, i64::saturating_sub);
    }

    pub fn raise_to(&mut self, floor: &Resources) {
        self.combine(floor, i64::max);
    }

    pub fn fits_in(&self, room: &Resources) -> bool {
        self.iter()
            .all(|(resource, amount)| amount <= room.get(resource))
    }

    fn combine(&mut self, with: &Resources, how: fn(i64, i64) -> i64) {
        for (resource, amount) in with.iter() {
            self.set(resource, how(self.get(resource), amount));
        }
    }
}

impl fmt::Display for Resources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self
            .iter()
            .map(|(resource, amount)| format!("{} {resource}", show_quantity(resource, amount)));
        f.write_str(&crate::words::listed(parts, 8))
    }
}
