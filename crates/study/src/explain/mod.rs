//! Why something happened then, or never. The scenario is run again, and the events that really
//! ran are retold.

mod history;
mod line;
mod node;
pub(crate) mod phrases;
mod pod;
mod workload;

use evictsim_engine::WorkloadId;
use evictsim_model::{Note, Scenario};
use serde::Serialize;

use crate::{Advice, FORMAT_VERSION};

/// A misspelt name is compared with at most so many.
const MOST_SUGGESTIONS: usize = 5000;

#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    Workload(&'a str),
    Pod(&'a str),
    Node(&'a str),
}

#[derive(Clone, Debug, Serialize)]
pub struct Explanation {
    pub version: u32,
    pub scenario: String,
    pub seed: u64,
    pub subject: String,
    pub finding: String,
    pub stories: Vec<Story>,
    /// Why things stand as they do at the end.
    pub causes: Vec<Advice>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Story {
    pub title: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Step {
    pub t: f64,
    pub text: String,
}

/// The part of an explanation that depends on its subject.
struct Told {
    subject: String,
    headline: String,
    stories: Vec<Story>,
    causes: Vec<Advice>,
}

pub fn explain(scenario: &Scenario, seed: u64, subject: Subject) -> Result<Explanation, Note> {
    let told = match subject {
        Subject::Workload(name) => {
            let workload = WorkloadId::at(scenario.workload_called(name)?);
            workload::tell(scenario, seed, workload, None)?
        }
        Subject::Pod(name) => {
            let pod = pod::find(scenario, seed, name)?;
            workload::tell(scenario, seed, pod.workload, Some(&pod.name))?
        }
        Subject::Node(name) => node::tell(scenario, seed, name)?,
    };
    Ok(Explanation {
        version: FORMAT_VERSION,
        scenario: scenario.name.clone(),
        seed,
        subject: told.subject,
        finding: told.headline,
        stories: told.stories,
        causes: told.causes,
        warnings: crate::warnings_of(scenario),
        assumptions: crate::assumptions_of(scenario),
    })
}
