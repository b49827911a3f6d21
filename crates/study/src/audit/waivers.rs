//! What each waiver is good for.

use evictsim_model::words::listed;
use evictsim_model::{FailOn, Note, Scenario, Waiver, WorkloadName};
use serde::{Deserialize, Serialize};

use super::result::AuditResult;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WaiverUse {
    pub workload: String,
    #[serde(with = "super::spelling")]
    pub finding: FailOn,
    pub reason: String,
    pub until: Option<String>,
    pub status: WaiverStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WaiverStatus {
    Used,
    Unused,
    Expired,
}

fn is_for(waiver: &Waiver, subject: &str) -> bool {
    let mut parts = subject.splitn(3, '/');
    let id = (parts.next().zip(parts.next()).zip(parts.next())).map(|((kind, namespace), name)| {
        WorkloadName {
            kind: kind.into(),
            namespace: namespace.into(),
            name: name.into(),
        }
    });
    subject == waiver.workload || id.is_some_and(|id| id.goes_by(&waiver.workload))
}

/// A waiver frees its subject from the gate that it names, and from any other for just that
/// finding.
pub fn excuses(waiver: &Waiver, subject: &str, finding: FailOn, gate: FailOn) -> bool {
    !waiver.has_expired && [finding, gate].contains(&waiver.finding) && is_for(waiver, subject)
}

/// A name that two workloads go by would waive one that nobody has looked at.
pub fn check(waivers: &[Waiver], scenario: &Scenario) -> Result<(), Note> {
    for waiver in waivers {
        let ids = scenario.workloads.iter().map(|own| &own.id);
        let named: Vec<_> = ids.filter(|id| id.goes_by(&waiver.workload)).collect();
        if named.len() > 1 {
            let note = Note::error(format!(
                "more than one workload goes by `{}`",
                waiver.workload
            ));
            let help = format!("write it as Kind/namespace/name: {}", listed(named, 5));
            return Err(note.help(help).at(waiver.location.clone()));
        }
    }
    Ok(())
}

/// Notes in the result what has become of each, but for those of workloads outside its scope.
pub fn review(waivers: &[Waiver], scenario: &Scenario, result: &mut AuditResult) {
    let workloads = scenario.workloads.iter().filter(|own| own.is_out_of_scope);
    let budgets = scenario.budgets.iter().filter(|own| own.is_out_of_scope);
    let others: Vec<_> = (workloads.map(|own| own.id.to_string()))
        .chain(budgets.map(|own| format!("PodDisruptionBudget/{}/{}", own.namespace, own.name)))
        .collect();
    let findings = result.findings();
    let mut uses = Vec::new();
    for waiver in waivers {
        let is_met = |(subject, finding): &(String, FailOn)| {
            waiver.finding.is_failed_by(*finding) && is_for(waiver, subject)
        };
        let status = match findings.iter().any(is_met) {
            false if others.iter().any(|own| is_for(waiver, own)) => continue,
            _ if waiver.has_expired => WaiverStatus::Expired,
            true => WaiverStatus::Used,
            false => WaiverStatus::Unused,
        };
        result
            .warnings
            .extend(warning(waiver, status).map(|own| own.to_string()));
        uses.push(WaiverUse {
            workload: waiver.workload.to_string(),
            finding: waiver.finding,
            reason: waiver.reason.to_string(),
            until: waiver.until.clone(),
            status,
        });
    }
    result.waivers = uses;
}

fn warning(waiver: &Waiver, status: WaiverStatus) -> Option<Note> {
    let which = format!("the waiver of {} for {}", waiver.finding, waiver.workload);
    let note = match status {
        WaiverStatus::Used => return None,
        WaiverStatus::Unused => {
            Note::warning(format!("{which} is unused: there is no such finding"))
                .help("remove it, or check the name")
        }
        WaiverStatus::Expired => {
            let until = waiver.until.as_deref().unwrap_or_default();
            Note::warning(format!(
                "{which} expired after {until}, and excuses nothing"
            ))
            .help("renew it or remove it")
        }
    };
    Some(note.at(waiver.location.clone()))
}
