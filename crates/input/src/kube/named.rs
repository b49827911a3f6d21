//! Objects of one sort, found by kind, namespace and name.

use evictsim_model::Name;
use rustc_hash::FxHashMap;

use super::Meta;

/// Objects by name, in the order first seen. One that comes again replaces the earlier.
#[derive(Clone)]
pub struct Named<T> {
    pub items: Vec<T>,
    places: FxHashMap<[Name; 3], usize>,
}

impl<T> Default for Named<T> {
    fn default() -> Self {
        Named {
            items: Vec::new(),
            places: FxHashMap::default(),
        }
    }
}

impl<T> Named<T> {
    /// Tells whether the name is new.
    pub(super) fn put(&mut self, meta: &Meta, item: T) -> bool {
        let place = *self
            .places
            .entry([meta.kind.clone(), meta.namespace.clone(), meta.name.clone()])
            .or_insert(self.items.len());
        let is_new = place == self.items.len();
        if is_new {
            self.items.push(item)
        } else {
            self.items[place] = item
        }
        is_new
    }

    /// Things that have no namespace are in `default`.
    pub fn get(&self, kind: &str, namespace: &str, name: &str) -> Option<&T> {
        self.places
            .get(&[kind.into(), namespace.into(), name.into()])
            .map(|place| &self.items[*place])
    }
}
