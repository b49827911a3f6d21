//! Files in, a checked [`Scenario`](evictsim_model::Scenario) out.
//!
//! `syntax` makes trees of text, `kube` reads Kubernetes objects one by one, `dump` works out what
//! they mean together, and `scenario` reads our own format. This crate is internal to evictsim and
//! its API is not promised.

mod axis;
mod catalogue;
mod directory;
mod draft;
mod dump;
mod history;
mod kube;
mod overrides;
mod profile;
mod reader;
mod scenario;
mod shape;
mod source;
mod syntax;
mod trace;
mod waivers;

use std::path::Path;

pub use axis::Axis;
pub use history::{History, HistoryKeys, read_history};
pub use kube::Overlay;
pub use overrides::Override;
pub use scenario::{FORMAT_VERSION, json_schema};
pub use source::{Source, SweepDefaults, looks_like_scenario, read_text};
pub use waivers::read_waivers;

/// Whether a file in a folder is one that we would read.
pub fn has_data_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        ["yaml", "yml", "json"]
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    })
}
