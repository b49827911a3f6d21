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

impl Meta {
    pub(super) fn key(&self) -> [Name; 3] {
        [self.kind.clone(), self.namespace.clone(), self.name.clone()]
    }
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
        let place = *self.places.entry(meta.key()).or_insert(self.items.len());
        let is_new = place == self.items.len();
        if is_new {
            self.items.push(item)
        } else {
            self.items[place] = item
        }
        is_new
    }

    pub fn of(&self, meta: &Meta) -> Option<&T> {
        self.places
            .get(&meta.key())
            .map(|place| &self.items[*place])
    }

    pub(super) fn of_mut(&mut self, meta: &Meta) -> Option<&mut T> {
        self.items.get_mut(*self.places.get(&meta.key())?)
    }

    /// Things that have no namespace are in `default`.
    pub fn get(&self, kind: &str, namespace: &str, name: &str) -> Option<&T> {
        self.places
            .get(&[kind.into(), namespace.into(), name.into()])
            .map(|place| &self.items[*place])
    }
}
