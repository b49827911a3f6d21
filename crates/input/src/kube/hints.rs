//! The annotations and volumes by which pods and nodes speak to node autoscalers.

use evictsim_model::{AutoscalerHints, Span};

use crate::syntax::Node;

pub const SAFE_TO_EVICT: &str = "cluster-autoscaler.kubernetes.io/safe-to-evict";
pub const SAFE_VOLUMES: &str = "cluster-autoscaler.kubernetes.io/safe-to-evict-local-volumes";
pub const SCALE_UP_DELAY: &str = "cluster-autoscaler.kubernetes.io/pod-scale-up-delay";
pub const SCALE_DOWN_DISABLED: &str = "cluster-autoscaler.kubernetes.io/scale-down-disabled";
pub const DO_NOT_DISRUPT: &str = "karpenter.sh/do-not-disrupt";

/// Changes the hints for which there is an annotation. A value that the autoscaler would not
/// understand counts as none, as it does there.
pub fn annotate(hints: &mut AutoscalerHints, annotations: &Node) {
    if annotations[SAFE_TO_EVICT].is_given() {
        hints.safe_to_evict = annotations[SAFE_TO_EVICT].parse();
    }
    if annotations[SCALE_UP_DELAY].is_given() {
        hints.scale_up_delay = annotations[SCALE_UP_DELAY].parse().unwrap_or_default();
    }
    let protection = &annotations[DO_NOT_DISRUPT];
    if protection.is("true") {
        hints.do_not_disrupt = Span::AGES;
    } else if protection.is_given() {
        hints.do_not_disrupt = protection.parse().unwrap_or_default();
    }
}

/// `HasBlockingLocalStorage`, in the Cluster Autoscaler's `utils/drain`. `pod` may be a template.
pub fn has_local_data(pod: &Node) -> bool {
    let safe = pod["metadata"]["annotations"][SAFE_VOLUMES].text();
    let is_safe =
        |volume: &Node| safe.is_some_and(|own| own.split(',').any(|name| volume["name"].is(name)));
    pod["spec"]["volumes"].items().iter().any(|volume| {
        let is_on_disk = volume.has_key("emptyDir") && !volume["emptyDir"]["medium"].is("Memory");
        (is_on_disk || volume.has_key("hostPath")) && !is_safe(volume)
    })
}
