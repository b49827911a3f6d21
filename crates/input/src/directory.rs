//! Finds the members of a list by a key, so that naming each of many costs no walk over them all.

use std::cell::{Cell, RefCell};
use std::hash::Hash;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub type Positions = SmallVec<[usize; 2]>;

/// It is filled when it is first asked, and catches up with members added at the end.
pub struct Directory<T, K> {
    key_of: fn(&T) -> K,
    positions: RefCell<FxHashMap<K, Positions>>,
    entered: Cell<usize>,
}

impl<T, K: Hash + Eq> Directory<T, K> {
    pub fn by(key_of: fn(&T) -> K) -> Self {
        Directory {
            key_of,
            positions: RefCell::default(),
            entered: Cell::new(0),
        }
    }

    /// For a list that has lost members.
    pub fn forget(&mut self) {
        *self = Directory::by(self.key_of);
    }

    /// In order.
    pub fn find(&self, list: &[T], key: impl Into<K>) -> Positions {
        let mut positions = self.positions.borrow_mut();
        let entered = self.entered.replace(list.len());
        for (position, member) in list.iter().enumerate().skip(entered) {
            let key = (self.key_of)(member);
            positions.entry(key).or_default().push(position);
        }
        positions.get(&key.into()).cloned().unwrap_or_default()
    }

    pub fn first(&self, list: &[T], key: impl Into<K>) -> Option<usize> {
        self.find(list, key).first().copied()
    }
}
