//! A scenario while it is being put together from imports and from its own keys.

use std::ops::Range;
use std::sync::Arc;

use evictsim_model::words::grouped;
use evictsim_model::{
    Host, Location, Name, NodeSpec, Note, PodSpec, PodTemplate, Pool, Scenario, Workload,
    WorkloadName, limits,
};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::directory::{Directory, Positions};
use crate::kube::{Caveats, Inventory};
use crate::reader::Reader;

pub struct Draft<'a> {
    pub reader: &'a Reader,
    pub inventory: &'a Inventory,
    /// Its templates have not been through admission yet.
    pub scenario: Scenario,
    pub caveats: Caveats,
    /// For each workload.
    pub origins: Vec<Origin>,
    /// Whether the scenario names a version. If it does not, the fields of a dump's pods are taken
    /// to work.
    pub states_version: bool,
    /// Whether it gives `podStartup`, and `podShutdown`. They come before what a dump shows.
    pub states_startup: bool,
    pub states_shutdown: bool,
    /// Whether a flag or a profile says how long new pods bear a lost node.
    pub states_tolerations: bool,
    /// Workloads with a change that their autoscalers have answered before time zero.
    pub retuned: FxHashSet<usize>,
    /// Whether a pool's `autoscale` is for a real autoscaler, and not the plain one.
    pub has_real_autoscaler: bool,
    ids: FxHashSet<WorkloadName>,
    node_names: Directory<NodeSpec, Name>,
    node_pools: Directory<NodeSpec, Option<usize>>,
    host_names: Directory<Host, Name>,
    pool_names: Directory<Pool, Name>,
    /// By the last part of the name, which every way to write it ends in.
    workload_names: Directory<Workload, Name>,
    pods: u64,
}

pub struct Origin {
    /// The templates that are this workload's own.
    pub templates: Range<usize>,
    pub location: Option<Location>,
    pub is_imported: bool,
}

impl<'a> Draft<'a> {
    pub fn new(inventory: &'a Inventory, reader: &'a Reader) -> Draft<'a> {
        Draft {
            reader,
            inventory,
            scenario: Scenario::default(),
            caveats: Caveats::default(),
            origins: Vec::new(),
            states_version: false,
            states_startup: false,
            states_shutdown: false,
            states_tolerations: false,
            retuned: FxHashSet::default(),
            has_real_autoscaler: false,
            ids: FxHashSet::default(),
            node_names: Directory::by(|node| node.name.clone()),
            node_pools: Directory::by(|node| node.pool),
            host_names: Directory::by(|host| host.name.clone()),
            pool_names: Directory::by(|pool| pool.name.clone()),
            workload_names: Directory::by(|workload| last_part(&workload.id.name).into()),
            pods: 0,
        }
    }

    /// Of the nodes at time zero, and of the hosts.
    pub fn machine_names(&self) -> impl Iterator<Item = &Name> + Clone {
        let nodes = self.scenario.nodes.iter().map(|node| &node.name);
        nodes.chain(self.scenario.hosts.iter().map(|host| &host.name))
    }

    pub fn node_called(&self, name: &str) -> Option<usize> {
        self.node_names.first(&self.scenario.nodes, name)
    }

    /// Only for when every node has its pool.
    pub fn nodes_in(&self, pool: usize) -> Positions {
        self.node_pools.find(&self.scenario.nodes, pool)
    }

    pub fn retain_nodes(&mut self, keep: impl FnMut(&NodeSpec) -> bool) {
        self.scenario.nodes.retain(keep);
        self.node_names.forget();
        self.node_pools.forget();
    }

    pub fn host_called(&self, name: &str) -> Option<usize> {
        self.host_names.first(&self.scenario.hosts, name)
    }

    pub fn pool_called(&self, name: &str) -> Option<usize> {
        self.pool_names.first(&self.scenario.pools, name)
    }

    pub fn workload_called(&self, name: &str) -> Result<usize, Note> {
        let workloads = &self.scenario.workloads;
        let mut found = self.workload_names.find(workloads, last_part(name));
        found.retain(|position| workloads[*position].id.goes_by(name));
        match found[..] {
            [position] => Ok(position),
            // The scenario has the words for none, and for several.
            _ => self.scenario.workload_called(name),
        }
    }

    pub fn add_template(&mut self, template: PodTemplate) -> usize {
        self.scenario.templates.push(template);
        self.scenario.templates.len() - 1
    }

    /// The templates added since the last workload are this one's.
    pub fn add_workload(
        &mut self,
        workload: Workload,
        location: Option<Location>,
        is_imported: bool,
    ) {
        if !self.ids.insert(workload.id.clone()) {
            let note = Note::error(format!("there are two workloads called {}", workload.id));
            self.reader.add(
                note.help("rename one; to change an imported workload, use `edits`")
                    .at(location.clone()),
            );
        }
        self.count_pods(workload.replicas.into(), &location);
        self.push_workload(workload, location, is_imported);
    }

    /// As `add_workload`, with no checks.
    pub fn push_workload(
        &mut self,
        workload: Workload,
        location: Option<Location>,
        is_imported: bool,
    ) {
        let first = self.origins.last().map_or(0, |origin| origin.templates.end);
        self.origins.push(Origin {
            templates: first..self.scenario.templates.len(),
            location,
            is_imported,
        });
        self.scenario.workloads.push(workload);
    }

    pub fn count_pods(&mut self, more: u64, location: &Option<Location>) {
        let was_within = self.pods <= limits::PODS;
        self.pods = self.pods.saturating_add(more);
        if was_within && self.pods > limits::PODS {
            self.reader
                .add(past_limit(limits::PODS, "pods").at(location.clone()));
        }
    }
}

fn last_part(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}

pub fn past_limit(limit: u64, what: &str) -> Note {
    Note::error(format!(
        "this takes the scenario past the limit of {} {what}",
        grouped(limit)
    ))
    .help("check the counts for a slip")
}

/// Changes specs so that those which were shared still are.
#[derive(Default)]
pub struct Rewriter(FxHashMap<*const PodSpec, Rewritten>);

struct Rewritten {
    /// Held so that its address is not used again.
    _old: Arc<PodSpec>,
    new: Arc<PodSpec>,
}

impl Rewriter {
    /// `change` must be the same for every call.
    pub fn rewrite(&mut self, spec: &mut Arc<PodSpec>, change: impl FnOnce(&mut PodSpec)) {
        if let Some(own) = Arc::get_mut(spec) {
            return change(own);
        }
        let rewritten = self.0.entry(Arc::as_ptr(spec)).or_insert_with(|| {
            let mut new = PodSpec::clone(spec);
            change(&mut new);
            Rewritten {
                _old: spec.clone(),
                new: Arc::new(new),
            }
        });
        *spec = rewritten.new.clone();
    }
}
