//! What carries news from the machines to the API. These see both.

pub mod kubelet;
pub mod processes;
