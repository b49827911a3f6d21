//! A pass of a pod autoscaler in words.

use evictsim_engine::{Evidence, Ground, Weighing};
use evictsim_model::words::{counted, trimmed};
use evictsim_model::{AutoscalerFlags, PodAutoscaler};

/// It follows "the autoscaler of X".
pub fn phrase(weighing: &Weighing, spec: &PodAutoscaler, flags: AutoscalerFlags) -> String {
    let Weighing { from, to, .. } = *weighing;
    let deed = if from == to {
        format!("stays at {from}")
    } else {
        format!("goes from {from} to {to}")
    };
    format!("{deed}: {}", ground(weighing, spec, flags))
}

fn ground(weighing: &Weighing, spec: &PodAutoscaler, flags: AutoscalerFlags) -> String {
    let Evidence {
        ratio,
        measured,
        unmeasured,
    } = weighing.evidence;
    let reading = format!(
        "usage is {}% of the target over {}",
        trimmed(ratio * 100.0, 0),
        counted(measured, "measured pod")
    );
    let proposal = weighing.proposal.unwrap_or(weighing.to);
    let asks = format!("{reading}, which asks for {proposal}");
    match weighing.ground {
        Ground::Off => "a workload that was scaled to 0 is left alone".into(),
        Ground::OutOfBounds => format!("its bounds are {} and {}", spec.min, spec.max),
        Ground::NoMetric => "it has no metric of CPU that can be worked out".into(),
        Ground::NoSamples => "no Ready pod has a sample of its usage".into(),
        Ground::NoRequests => "a container has no CPU request to measure usage against".into(),
        Ground::Tolerated => format!("{reading}, which is within the tolerance"),
        Ground::GapsCancel => format!(
            "{reading}, but it counts {} with no sample or not yet Ready as {}, which cancels that",
            counted(unmeasured, "pod"),
            if ratio > 1.0 { "idle" } else { "busy" }
        ),
        Ground::OtherMetric => {
            format!("{reading}, but it does not shrink while another metric fails")
        }
        Ground::Stabilized if proposal > weighing.to => {
            format!("{asks}, but the lowest proposal within its scaleUp window holds")
        }
        Ground::Stabilized => {
            let window = spec.behavior.as_ref().and_then(|own| own.down.window);
            let window = window.unwrap_or(flags.downscale_window);
            format!("{asks}, but the highest proposal of the last {window} holds")
        }
        Ground::Limited if spec.behavior.is_none() => {
            format!("{asks}, but one step goes no further than to twice the replicas, or to 4")
        }
        Ground::Limited => format!("{asks}, but its policies allow no more just now"),
        Ground::AtMax => format!("{asks}, but its maximum is {}", spec.max),
        Ground::AtMin => format!("{asks}, but its minimum is {}", spec.min),
        Ground::Followed => asks,
    }
}
