//! Stores a [`FailOn`] as the command line spells it.

use evictsim_model::{FailOn, Spelled};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(finding: &FailOn, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(finding.name())
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<FailOn, D::Error> {
    named(&String::deserialize(deserializer)?)
}

fn named<E: Error>(name: &str) -> Result<FailOn, E> {
    FailOn::named(name).ok_or_else(|| E::unknown_variant(name, FailOn::NAMES))
}

pub mod many {
    use evictsim_model::FailOn;
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(all: &[FailOn], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(all.iter().map(|own| own.name()))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<FailOn>, D::Error> {
        let names = Vec::<String>::deserialize(from)?;
        names.iter().map(|name| super::named(name)).collect()
    }
}
