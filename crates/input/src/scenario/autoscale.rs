//! A workload's `autoscale`.

use std::sync::Arc;

use evictsim_model::{CpuTarget, PodAutoscaler, Workload};

use crate::dump::can_be_autoscaled;
use crate::kube::autoscalers::{self, BEHAVIOR, USUAL_TARGET};
use crate::reader::Reader;
use crate::shape::Shape::{Boolean, Either, Fields, Integer};
use crate::shape::{Field, optional};
use crate::syntax::Node;

pub const AUTOSCALE: Field = optional(
    "autoscale",
    Either(
        &Boolean,
        &Fields(&[&[
            optional("min", Integer, "Default 1."),
            optional("max", Integer, "The most replicas."),
            optional(
                "cpu",
                Integer,
                "The target, in percent of requests. Default 80.",
            ),
            optional("behavior", BEHAVIOR, "As in autoscaling/v2."),
        ]]),
    ),
    "A HorizontalPodAutoscaler. In an edit, `false` removes it.",
);

/// What `node` leaves out stays as the workload has it.
pub fn apply(node: &Node, workload: &mut Workload, reader: &Reader) {
    if node.is_null() {
        return;
    }
    if !node.is_map() && reader.boolean(node) == Some(false) {
        workload.autoscaler = None;
        return;
    }
    if !can_be_autoscaled(workload.controller) {
        let message = format!("{} cannot be autoscaled", workload.id);
        return reader.error(node, message, "only Deployments and StatefulSets can");
    }
    let before = workload.autoscaler.as_deref();
    let Some(max) = autoscalers::replicas(&node["max"], reader).or(before.map(|own| own.max))
    else {
        if node["max"].is_null() {
            reader.error(node, "`autoscale` needs `max`", "give the most replicas");
        }
        return;
    };
    let mut spec = before.cloned().unwrap_or_else(|| PodAutoscaler {
        min: 1,
        max,
        targets: vec![USUAL_TARGET],
        has_other_metrics: false,
        behavior: None,
    });
    let min = autoscalers::replicas(&node["min"], reader).unwrap_or(spec.min);
    (spec.min, spec.max) = autoscalers::bounds(min, max, node, reader);
    if let Some(percent) = autoscalers::percent(&node["cpu"], reader) {
        let request = None;
        spec.targets = vec![CpuTarget::Utilization { percent, request }];
        spec.has_other_metrics = false;
    }
    spec.behavior = autoscalers::behavior(&node["behavior"], reader).or(spec.behavior);
    workload.autoscaler = Some(Arc::new(spec));
}
