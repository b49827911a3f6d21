//! Which node autoscaler has which pool: `nodeAutoscaler`, `clusterAutoscaler` and `karpenter`.

mod flags;
mod groups;
mod instance_types;
mod karpenter;
mod offerings;

use evictsim_model::{NODE_POOL_LABEL, NodeSpec, Note, Scaler, spelled};

pub use self::flags::CLUSTER_AUTOSCALER;
pub use self::karpenter::KARPENTER;
use crate::draft::Draft;
use crate::kube::Sign;
use crate::source::Source;
use crate::syntax::Node;

const KARPENTER_LABELS: [&str; 2] = [NODE_POOL_LABEL, "karpenter.sh/provisioner-name"];

spelled! {
    pub enum Selection {
        None = "none",
        Plain = "plain",
        ClusterAutoscaler = "cluster-autoscaler",
        Karpenter = "karpenter",
        /// Those that have a key, and those that the input shows.
        Imported = "imported",
    }
}

/// What the scenario says before its pools are read.
#[derive(Clone, Copy)]
pub struct Wanted {
    selection: Option<Selection>,
    cluster_autoscaler: bool,
    karpenter: bool,
}

impl Wanted {
    pub fn read(root: &Node, draft: &mut Draft) -> Wanted {
        let selection = draft
            .reader
            .choice(&root["nodeAutoscaler"], "a node autoscaler");
        let is_on = |own: Selection, key: &str| match selection {
            None | Some(Selection::Imported) => root[key].is_given(),
            Some(selection) => selection == own,
        };
        let wanted = Wanted {
            selection,
            cluster_autoscaler: is_on(Selection::ClusterAutoscaler, "clusterAutoscaler"),
            karpenter: is_on(Selection::Karpenter, "karpenter"),
        };
        draft.has_real_autoscaler = wanted.cluster_autoscaler || wanted.karpenter;
        wanted
    }
}

/// Once the pools and the workloads are known.
pub fn read(root: &Node, wanted: Wanted, source: &Source, draft: &mut Draft) {
    let types = instance_types::read(&root["instanceTypes"], source, draft);
    let takes_imported = wanted.selection == Some(Selection::Imported);
    let is_shown = |scaler| takes_imported && sign_of(scaler, draft).is_some();
    let has_autoscaler = wanted.cluster_autoscaler || is_shown(Scaler::ClusterAutoscaler);
    let has_karpenter = wanted.karpenter || is_shown(Scaler::Karpenter);
    if has_karpenter {
        karpenter::read(&root["karpenter"], &types, !has_autoscaler, draft);
    }
    if has_autoscaler {
        groups::read(&root["clusterAutoscaler"], draft);
    }
    for pool in &mut draft.scenario.pools {
        pool.autoscale
            .take_if(|_| pool.scaler.is_some() || wanted.selection == Some(Selection::None));
        if let Some(sizes) = pool.autoscale {
            draft.reader.assume(format!(
                "pool {} has a plain autoscaler, from {} to {} nodes a zone, and a new node takes {}",
                pool.name,
                sizes.min,
                sizes.max,
                sizes.boot.unwrap_or(pool.provisioning)
            ));
        }
    }
    let pools = &draft.scenario.pools;
    if pools.iter().any(|pool| pool.scaler.is_some()) {
        draft.reader.assume(
            "the cloud fills every order unless the scenario says otherwise, but a zone that is \
             down takes orders and delivers nothing",
        );
    }
    if pools
        .iter()
        .any(|pool| pool.scaler.is_some() && pool.boot.is_none())
    {
        draft.reader.add_all(
            draft
                .scenario
                .assumption_of_boot([&NodeSpec::default()].into_iter()),
        );
    }
    if wanted.selection.is_none() && pools.iter().all(|pool| pool.autoscale.is_none()) {
        warn_of_idle(
            [
                (Scaler::ClusterAutoscaler, has_autoscaler),
                (Scaler::Karpenter, has_karpenter),
            ],
            draft,
        );
    }
}

fn warn_of_idle(are_on: [(Scaler, bool); 2], draft: &mut Draft) {
    let mut idle = are_on.into_iter().filter(|(_, is_on)| !is_on);
    let Some((scaler, sign)) = idle.find_map(|(own, _)| Some((own, sign_of(own, draft)?))) else {
        return;
    };
    let message = format!(
        "{scaler} is in the input ({}) and is not on, so it adds no node for a Pending pod",
        sign.subject
    );
    let note = Note::warning(message)
        .help("turn it on with `nodeAutoscaler: imported`, or say `nodeAutoscaler: none`")
        .at(sign.location);
    draft.reader.add(note.clone());
    draft.scenario.warning_of_idle_autoscaler = Some(note);
}

fn sign_of(scaler: Scaler, draft: &Draft) -> Option<Sign> {
    let of_workload = || {
        let index = workload_of(scaler, draft)?;
        Some(Sign {
            subject: draft.scenario.workloads[index].id.to_string(),
            location: draft.origins[index].location.clone(),
        })
    };
    let is_marked = |node: &&NodeSpec| match scaler {
        Scaler::Karpenter => KARPENTER_LABELS
            .iter()
            .any(|key| node.labels.get(key).is_some()),
        Scaler::ClusterAutoscaler => node
            .taints
            .iter()
            .any(|own| own.key.contains("ClusterAutoscaler")),
    };
    let of_node = || {
        let nodes = draft.inventory.nodes.items.iter();
        let node = nodes.map(|node| &node.spec).find(is_marked)?;
        let (subject, location) = (format!("Node/{}", node.name), None);
        Some(Sign { subject, location })
    };
    let of_object = draft.inventory.scalers.signs.get(&scaler).cloned();
    of_object.or_else(of_workload).or_else(of_node)
}

/// The imported workload that an autoscaler runs as.
fn workload_of(scaler: Scaler, draft: &Draft) -> Option<usize> {
    let scenario = &draft.scenario;
    let its_own = (0..scenario.workloads.len()).filter(|index| {
        let template = &scenario.templates[scenario.workloads[*index].template];
        let mut images = template.spec.images.iter();
        draft.origins[*index].is_imported && images.any(|own| Sign::in_image(own) == Some(scaler))
    });
    // One that is scaled to zero counts too, and then never runs.
    its_own.min_by_key(|index| scenario.workloads[*index].replicas == 0)
}
