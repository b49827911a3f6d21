//! Every action: its spelling, its keys, and how those are read.
//!
//! To add one, give it a [`Verb`]; the compiler then asks for its row in [`Verb::rules`]. A key
//! that no other action has also goes in the shape of a step.

use evictsim_model::words::suggestion;
use evictsim_model::{
    Action, Amount, Drain, FIXED_HOST_LABELS, Fault, MachineKind, Market, NodeAction, Note, Outage,
    Reclaim, Rolling, Span, Stock, Toleration, Upgrade, spelled,
};

use super::load;
use super::pools::MOST_NODES;
use super::workloads::MOST_PODS;
use crate::draft::Draft;
use crate::kube::tolerations::toleration;
use crate::reader::Reader;
use crate::syntax::Node;

spelled! {
    pub enum Verb {
        Disconnect = "disconnect",
        Crash = "crash",
        NotReady = "not-ready",
        Pressure = "pressure",
        Recover = "recover",
        Taint = "taint",
        Untaint = "untaint",
        Cordon = "cordon",
        Uncordon = "uncordon",
        Drain = "drain",
        DeleteNode = "delete-node",
        Reclaim = "reclaim",
        Shutdown = "shutdown",
        RemoveWorker = "remove-worker",
        ReplaceWorker = "replace-worker",
        Upgrade = "upgrade",
        Drift = "drift",
        Scale = "scale",
        Load = "load",
        Rollout = "rollout",
        Tolerate = "tolerate",
        Untolerate = "untolerate",
        ForceDelete = "force-delete",
        StopManager = "stop-controller-manager",
        StartManager = "start-controller-manager",
        Resize = "resize",
        Rebalance = "rebalance",
        AssignHost = "assign-host",
        LabelHost = "label-host",
        AttachHost = "attach-host",
        ReloadHost = "reload-host",
        OutOfStock = "out-of-stock",
        InStock = "in-stock",
    }
}

type Keys = &'static [&'static str];

pub struct Rules {
    /// Neither list has the keys that choose nodes.
    pub needs: Keys,
    pub may_have: Keys,
    pub reading: Reading,
}

/// Each function gives `None` only after an error has been noted.
#[derive(Clone, Copy)]
pub enum Reading {
    /// It chooses nodes, and a failure can do it too.
    Fails(fn(&Node, &Reader) -> Option<Outage>),
    /// It chooses nodes.
    OnNodes(fn(&Node, &Reader) -> Option<NodeAction>),
    Single(fn(&Entry) -> Option<Action>),
    /// It is one action for each host of a group.
    PerHost(fn(&Entry) -> Option<Vec<Action>>),
}

impl Verb {
    pub fn rules(self) -> Rules {
        use NodeAction::{
            Cordon, DeleteNode, Recover, RemoveWorker, ReplaceWorker, Shutdown, Uncordon,
        };
        use Reading::{Fails, OnNodes, PerHost, Single};
        const DRAIN: Keys = &["for", "timeout", "deleteEmptyDirData", "rolling"];
        const UPGRADE: Keys = &[
            "surge",
            "unavailable",
            "drainTimeout",
            "onTimeout",
            "provider",
        ];
        const MARKET: Keys = &["zone", "pool", "instanceType", "capacityType"];
        const SHORTAGE: Keys = &[
            "for",
            "reported",
            "zone",
            "pool",
            "instanceType",
            "capacityType",
        ];
        const NEW_HOST: Keys = &["labels", "zone", "allocatable"];
        match self {
            Verb::Disconnect => row(&[], &["for"], Fails(|_, _| fault(Fault::Disconnect))),
            Verb::Crash => row(&[], &["for"], Fails(|_, _| fault(Fault::Crash))),
            Verb::NotReady => row(&[], &["for"], Fails(|_, _| fault(Fault::NotReady))),
            Verb::Pressure => row(&["condition"], &["for"], Fails(pressure)),
            Verb::Recover => row(&[], &[], OnNodes(|_, _| Some(Recover))),
            Verb::Taint => row(&["taint"], &["for"], OnNodes(taint)),
            Verb::Untaint => row(&["taint"], &[], OnNodes(untaint)),
            Verb::Cordon => row(&[], &["for"], OnNodes(|_, _| Some(Cordon))),
            Verb::Uncordon => row(&[], &[], OnNodes(|_, _| Some(Uncordon))),
            Verb::Drain => row(&[], DRAIN, OnNodes(drain)),
            Verb::DeleteNode => row(&[], &[], OnNodes(|_, _| Some(DeleteNode))),
            Verb::Reclaim => row(&[], &["for", "notice", "drain"], Fails(reclaim)),
            Verb::Shutdown => row(&[], &["for"], OnNodes(|_, _| Some(Shutdown))),
            Verb::RemoveWorker => row(&[], &[], OnNodes(|_, _| Some(RemoveWorker))),
            Verb::ReplaceWorker => row(&[], &[], OnNodes(|_, _| Some(ReplaceWorker))),
            Verb::Upgrade => row(&[], UPGRADE, OnNodes(upgrade)),
            Verb::Drift => row(&[], &[], OnNodes(|_, _| Some(NodeAction::Drift))),
            Verb::Scale => row(&["workload", "replicas"], &[], Single(scale)),
            Verb::Load => row(&["workload", "cpu"], &["for"], Single(load)),
            Verb::Rollout => row(&["workload"], &["requests"], Single(rollout)),
            Verb::Tolerate => row(&["workload", "toleration"], &[], Single(tolerate)),
            Verb::Untolerate => row(&["workload", "toleration"], &[], Single(untolerate)),
            Verb::ForceDelete => row(&["workload"], &[], Single(force_delete)),
            Verb::StopManager => row(
                &[],
                &["for"],
                Single(|_| Some(Action::StopControllerManager)),
            ),
            Verb::StartManager => row(&[], &[], Single(|_| Some(Action::StartControllerManager))),
            Verb::Resize => row(&["pool", "perZone"], &[], Single(resize)),
            Verb::Rebalance => row(&["pool"], &[], Single(rebalance)),
            Verb::AssignHost => row(&["host", "pool"], &["zone"], PerHost(assign_host)),
            Verb::LabelHost => row(&["host", "labels"], &[], PerHost(label_host)),
            Verb::AttachHost => row(&["host"], NEW_HOST, Single(attach_host)),
            Verb::ReloadHost => row(&["host"], &[], Single(reload_host)),
            Verb::OutOfStock => row(&[], SHORTAGE, Single(out_of_stock)),
            Verb::InStock => row(&[], MARKET, Single(in_stock)),
        }
    }

    /// Notes each key that it needs and that `node` lacks.
    pub fn check_needs(self, node: &Node, reader: &Reader) {
        for key in self.rules().needs {
            if node[*key].is_null() {
                reader.error(node, format!("the action {self} needs `{key}`"), "add it");
            }
        }
    }

    /// `node` is a step of the timeline.
    pub fn read(self, node: &Node, draft: &Draft) -> Option<Vec<Action>> {
        let reader = draft.reader;
        let action = match self.rules().reading {
            Reading::Fails(read) => Action::OnNodes(draft.target(node), read(node, reader)?.into()),
            Reading::OnNodes(read) => Action::OnNodes(draft.target(node), read(node, reader)?),
            Reading::Single(read) => read(&Entry::new(node, draft))?,
            Reading::PerHost(read) => return read(&Entry::new(node, draft)),
        };
        Some(vec![action])
    }
}

fn row(needs: Keys, may_have: Keys, reading: Reading) -> Rules {
    Rules {
        needs,
        may_have,
        reading,
    }
}

impl Rules {
    pub fn has_key(&self, key: &str) -> bool {
        self.needs.contains(&key) || self.may_have.contains(&key)
    }

    pub fn chooses_nodes(&self) -> bool {
        match self.reading {
            Reading::Fails(_) | Reading::OnNodes(_) => true,
            Reading::Single(_) | Reading::PerHost(_) => false,
        }
    }
}

fn fault(fault: Fault) -> Option<Outage> {
    Some(Outage::Fault(fault))
}

fn pressure(node: &Node, reader: &Reader) -> Option<Outage> {
    let condition = reader.choice(&node["condition"], "a pressure condition")?;
    fault(Fault::Pressure(condition))
}

fn reclaim(node: &Node, reader: &Reader) -> Option<Outage> {
    Some(Outage::Reclaim(Reclaim {
        notice: reader
            .span(&node["notice"])
            .unwrap_or(Reclaim::USUAL_NOTICE),
        drain: reader.boolean(&node["drain"]).unwrap_or(true),
    }))
}

fn taint(node: &Node, reader: &Reader) -> Option<NodeAction> {
    reader.taint(&node["taint"]).map(NodeAction::Taint)
}

/// kubectl's trailing dash is let through.
fn untaint(node: &Node, reader: &Reader) -> Option<NodeAction> {
    let taint = reader.parsed(&node["taint"], "a valid taint", |text| {
        text.trim_end_matches('-').parse()
    });
    taint.map(NodeAction::Untaint)
}

fn drain(node: &Node, reader: &Reader) -> Option<NodeAction> {
    let rolling = reader.section(&node["rolling"]);
    Some(NodeAction::Drain(Drain {
        // To kubectl, a timeout of zero is none.
        timeout: reader
            .span(&node["timeout"])
            .filter(|timeout| *timeout > Span::ZERO),
        delete_empty_dir_data: reader.boolean(&node["deleteEmptyDirData"]).unwrap_or(false),
        rolling: rolling.is_given().then(|| Rolling {
            at_a_time: reader
                .integer(&rolling["atATime"], 1..=MOST_NODES)
                .unwrap_or(1),
            down_for: reader.span(&rolling["downFor"]).unwrap_or_default(),
        }),
    }))
}

fn upgrade(node: &Node, reader: &Reader) -> Option<NodeAction> {
    let usual = Upgrade::defaults(reader.choice(&node["provider"], "a provider"));
    let surge = reader.amount(&node["surge"]);
    let unavailable = reader.amount(&node["unavailable"]);
    if surge.is_some_and(Amount::is_zero) && unavailable.is_some_and(Amount::is_zero) {
        reader.error(
            node,
            "with no surge and no node unavailable, an upgrade cannot begin",
            "raise `surge` or `unavailable`",
        );
    }
    Some(NodeAction::Upgrade(Upgrade {
        surge,
        unavailable: unavailable.unwrap_or(usual.unavailable),
        drain_timeout: (reader.positive_span(&node["drainTimeout"])).unwrap_or(usual.drain_timeout),
        on_timeout: (reader.choice(&node["onTimeout"], "a way to time out"))
            .unwrap_or(usual.on_timeout),
        ..usual
    }))
}

/// A step that chooses no nodes, with the things that it names looked up.
pub struct Entry<'a> {
    node: &'a Node,
    draft: &'a Draft<'a>,
    reader: &'a Reader,
    workload: Option<usize>,
    pool: Option<usize>,
    hosts: Option<Vec<usize>>,
}

impl<'a> Entry<'a> {
    fn new(node: &'a Node, draft: &'a Draft<'a>) -> Entry<'a> {
        Entry {
            node,
            draft,
            reader: draft.reader,
            workload: draft.workload(&node["workload"]),
            pool: draft.pool(&node["pool"]),
            hosts: draft.hosts(&node["host"]),
        }
    }

    fn toleration(&self) -> Option<Toleration> {
        let node = self.reader.section(&self.node["toleration"]);
        node.is_map().then(|| toleration(node, self.reader))
    }

    fn stock(&self, stock: Stock) -> Action {
        let market = Market {
            zone: self.draft.zone(&self.node["zone"]),
            pool: self.pool,
            kind: MachineKind {
                instance_type: self.draft.instance_type(&self.node["instanceType"]),
                capacity_type: self
                    .reader
                    .choice(&self.node["capacityType"], "a capacity type"),
            },
        };
        Action::Stock(market, stock)
    }
}

fn scale(step: &Entry) -> Option<Action> {
    let workload = step.workload?;
    let replicas = step.reader.integer(&step.node["replicas"], 0..=MOST_PODS)?;
    let scaled = &step.draft.scenario.workloads[workload];
    if !scaled.controller.has_replicas() {
        step.reader.error(
            &step.node["workload"],
            format!("{} cannot be scaled", scaled.id),
            "only Deployments, StatefulSets and Jobs have replicas",
        );
    }
    Some(Action::Scale { workload, replicas })
}

fn load(step: &Entry) -> Option<Action> {
    Some(Action::Load {
        workload: step.workload?,
        cpu: load::demand(&step.node["cpu"], step.reader)?,
    })
}

fn rollout(step: &Entry) -> Option<Action> {
    let workload = step.workload?;
    let id = &step.draft.scenario.workloads[workload].id;
    if id.revision_label().is_none() {
        step.reader.error(
            &step.node["workload"],
            format!("{id} cannot be rolled out"),
            "only Deployments, StatefulSets and DaemonSets have revisions",
        );
    }
    step.reader.check_units(&step.node["requests"]);
    let requests = step.reader.quantities(&step.node["requests"]);
    let scenario = &step.draft.scenario;
    let spec = &scenario.templates[scenario.workloads[workload].template].spec;
    let cpu = requests.iter().find(|(resource, _)| resource == "cpu");
    if (cpu.zip(spec.cpu.limit)).is_some_and(|((_, cpu), limit)| *cpu > limit) {
        step.reader.refused(
            &step.node["requests"],
            "Kubernetes refuses a request above its limit; here a pod serves no more than before",
            "give the workload the `load.capacity` that it is to have",
        );
    }
    Some(Action::Rollout { workload, requests })
}

fn tolerate(step: &Entry) -> Option<Action> {
    Some(Action::Tolerate {
        workload: step.workload?,
        toleration: step.toleration()?,
    })
}

fn untolerate(step: &Entry) -> Option<Action> {
    step.reader.refused(
        &step.node["action"],
        "Kubernetes forbids removing a toleration from a running pod; here it is removed",
        "on a real cluster, delete the pod instead",
    );
    Some(Action::Untolerate {
        workload: step.workload?,
        toleration: step.toleration()?,
    })
}

fn force_delete(step: &Entry) -> Option<Action> {
    let workload = step.workload?;
    Some(Action::ForceDelete { workload })
}

fn resize(step: &Entry) -> Option<Action> {
    let pool = step.pool?;
    let zones = step.draft.scenario.pools[pool].zones.len().max(1) as u32;
    let per_zone = step
        .reader
        .integer(&step.node["perZone"], 0..=MOST_NODES / zones)?;
    Some(Action::Resize { pool, per_zone })
}

fn rebalance(step: &Entry) -> Option<Action> {
    Some(Action::Rebalance { pool: step.pool? })
}

fn assign_host(step: &Entry) -> Option<Vec<Action>> {
    let hosts = step.hosts.as_ref()?;
    let pool = step.pool?;
    let given = &step.draft.scenario.pools[pool];
    if given.host_labels.is_none() {
        step.reader.error(
            &step.node["pool"],
            format!("pool {} does not take hosts", given.name),
            "give it `hostLabels`",
        );
    }
    let zones = given
        .zones
        .iter()
        .map(|zone| zone.name.as_deref().unwrap_or_default());
    let zone = step
        .reader
        .parsed(&step.node["zone"], "a zone of this pool", |name| {
            let place = zones.clone().position(|own| own == name);
            place.ok_or_else(|| suggestion(name, zones))
        });
    let actions = hosts
        .iter()
        .map(|&host| Action::AssignHost { host, pool, zone });
    Some(actions.collect())
}

fn label_host(step: &Entry) -> Option<Vec<Action>> {
    let reader = step.reader;
    let mut labels = Vec::new();
    for (key, value) in reader.map(&step.node["labels"]) {
        if FIXED_HOST_LABELS.contains(&key.text.as_str()) {
            let message = format!(
                "the host label `{}` is set on attachment, and can be neither edited nor removed",
                key.text
            );
            reader.add_at(
                key.at,
                Note::error(message).help("describe another host instead"),
            );
        }
        labels.push((key.text.clone(), reader.text(value)));
    }
    let actions = step.hosts.as_ref()?.iter().map(|&host| Action::LabelHost {
        host,
        labels: labels.clone(),
    });
    Some(actions.collect())
}

/// The keys that describe a new host are read with `hosts`.
fn attach_host(step: &Entry) -> Option<Action> {
    let hosts = step.hosts.clone()?;
    Some(Action::AttachHost { hosts })
}

fn reload_host(step: &Entry) -> Option<Action> {
    let hosts = step.hosts.clone()?;
    Some(Action::ReloadHost { hosts })
}

fn out_of_stock(step: &Entry) -> Option<Action> {
    Some(
        step.stock(match step.reader.boolean(&step.node["reported"]) {
            Some(true) => Stock::ReportedOut,
            Some(false) | None => Stock::SilentlyOut,
        }),
    )
}

fn in_stock(step: &Entry) -> Option<Action> {
    Some(step.stock(Stock::In))
}
