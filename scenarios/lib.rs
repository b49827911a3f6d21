//! The example scenarios, built in so that an installed program has them.

/// The theme, the name and the text of each.
pub const EXAMPLES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/examples.rs"));

/// What `evictsim new` writes.
pub const STARTER: &str = include_str!("starter.yaml");
