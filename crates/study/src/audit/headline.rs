//! A loss in a few words, and an audit in a sentence or two.

use evictsim_model::words::{counted, listed};
use evictsim_model::{Component, Metric};

use super::{Loss, Outcome};

pub fn of_loss(loss: &Loss, lost_components: &[Component]) -> String {
    let harm = harm(loss);
    if !lost_components.is_empty() {
        let held = match lost_components {
            [Component::Etcd] => "etcd's quorum".into(),
            _ => format!(
                "the only control plane ({})",
                loss.control_plane_lost.join(", ")
            ),
        };
        let harm = harm.map(|harm| format!(": {harm}")).unwrap_or_default();
        return format!("it holds {held}, so nothing would be moved{harm}");
    }
    if loss.workloads.is_empty() {
        return "no workload is touched".into();
    }
    match harm {
        Some(harm) if loss.unsettled => format!("it never settles; when cut off, {harm}"),
        Some(harm) => harm,
        None if loss.unsettled => "it never settles".into(),
        None => format!(
            "nothing goes dark, and all is whole again in {}",
            loss.metrics.show(Metric::RecoverySeconds)
        ),
    }
}

/// How many workloads meet each bad outcome, if any does.
fn harm(loss: &Loss) -> Option<String> {
    let mut parts = Vec::new();
    for alike in loss.workloads.chunk_by(|a, b| a.outcome == b.outcome) {
        let worst = &alike[0];
        let fate = match worst.outcome {
            Outcome::StaysDark => "dark for good".into(),
            Outcome::GoesDark => {
                format!(
                    "dark for up to {}",
                    worst.metrics.show(Metric::DowntimeSeconds)
                )
            }
            Outcome::StaysShort => "short for good".into(),
            Outcome::Recovers => continue,
        };
        parts.push(format!("{} {fate}", counted(alike.len(), "workload")));
    }
    (!parts.is_empty()).then(|| listed(parts, 3))
}

/// `losses` are worst first.
pub fn of_audit(losses: &[Loss], harmed_anyway: usize) -> String {
    let all = losses.len();
    let anyway = match harmed_anyway {
        0 => String::new(),
        count => format!(
            "With no loss at all, harm comes to {}: see the hazards. ",
            counted(count, "workload")
        ),
    };
    let harmful: Vec<_> = losses.iter().filter(|loss| loss.is_harmful()).collect();
    match harmful.first() {
        None if harmed_anyway > 0 => {
            format!("{anyway}None of the {all} losses adds darkness or a lasting shortage.")
        }
        None => format!(
            "Any one of the {all} losses can be borne: nothing goes dark, and everything recovers."
        ),
        Some(worst) => format!(
            "{anyway}The worst loss is {}: {}. {} of {all} losses leave something dark, short or \
             unmanaged.",
            worst.lose,
            worst.finding,
            harmful.len()
        ),
    }
}
