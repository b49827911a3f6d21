//! What can be said of a field.

use crate::kube::{Caveat, assumed, unmodelled};
use crate::shape::{Field, Shape};
use crate::syntax::Node;

/// The fields of one type, in parts so that types can share some.
pub type Table = &'static [&'static [Row]];

/// Whether a field's value could change an outcome. It is given the field, which may be null, and
/// the map that holds it.
pub type Test = fn(&Node, &Node) -> bool;

pub struct Row {
    /// With spaces between them. `*` stands for any key.
    keys: &'static str,
    /// What a manifest is held to.
    pub shape: Shape,
    pub fate: Fate,
}

pub enum Fate {
    Modelled,
    /// A map, or a list of maps, whose own fields have these fates.
    Within(Table),
    Noted(Caveat, Test, Occasion),
    Harmless,
}

/// What else it takes for a field to matter.
#[derive(Clone, Copy)]
pub enum Occasion {
    Any,
    /// Some volume is not in the input, and has to be imagined.
    NewVolume,
    /// There are more volumes than the field's value.
    MoreVolumes,
}

impl Row {
    const fn new(keys: &'static str, fate: Fate) -> Row {
        Row {
            keys,
            shape: Shape::Any,
            fate,
        }
    }

    pub const fn of(self, shape: Shape) -> Row {
        Row { shape, ..self }
    }

    pub const fn on(self, occasion: Occasion) -> Row {
        let Fate::Noted(caveat, test, _) = self.fate else {
            panic!("only a note has an occasion");
        };
        Row {
            fate: Fate::Noted(caveat, test, occasion),
            ..self
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.keys.split_ascii_whitespace()
    }

    pub fn has(&self, key: &str) -> bool {
        self.keys().any(|own| own == key || own == "*")
    }
}

pub fn rows(table: Table) -> impl Iterator<Item = &'static Row> {
    table.iter().copied().flatten()
}

pub const fn modelled(keys: &'static str) -> Row {
    Row::new(keys, Fate::Modelled)
}

/// A modelled field that a scenario's `workloads` have too.
pub const fn shared(field: Field) -> Row {
    modelled(field.key).of(field.shape)
}

pub const fn within(keys: &'static str, table: Table) -> Row {
    Row::new(keys, Fate::Within(table))
}

pub const fn warns(keys: &'static str, test: Test, message: &'static str) -> Row {
    Row::new(keys, Fate::Noted(unmodelled(message), test, Occasion::Any))
}

pub const fn assumes(keys: &'static str, test: Test, message: &'static str) -> Row {
    Row::new(keys, Fate::Noted(assumed(message), test, Occasion::Any))
}

/// The reason is for whoever reads the table.
pub const fn harmless(keys: &'static str, _reason: &'static str) -> Row {
    Row::new(keys, Fate::Harmless)
}
