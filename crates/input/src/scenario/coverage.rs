//! Figures that would cover less than they seem to.

use evictsim_model::words::listed;
use evictsim_model::{
    Action, Controller, Fold, Labels, Metric, Name, Note, Scenario, Subject, Workload,
};

const NAMES_SHOWN: usize = 4;

pub fn warnings(scenario: &Scenario) -> impl Iterator<Item = Note> {
    let warnings = [
        unpriced(scenario),
        no_services(scenario),
        fewer_than_needed(scenario),
        nothing_to_measure(
            "load",
            Metric::needs_load,
            |own| own.load.is_some(),
            scenario,
        ),
        nothing_to_measure(
            "gang",
            Metric::needs_gang,
            |own| own.gang.is_some(),
            scenario,
        ),
    ];
    warnings.into_iter().flatten()
}

fn expects(scenario: &Scenario, is_meant: impl Fn(Metric) -> bool) -> bool {
    let mut of_the_cluster = (scenario.expectations.iter()).filter(|own| own.workload.is_none());
    of_the_cluster.any(|own| matches!(own.subject, Subject::Metric(metric) if is_meant(metric)))
}

fn unpriced(scenario: &Scenario) -> Option<Note> {
    let Scenario { pools, hosts, .. } = scenario;
    if !scenario.has_prices() {
        return expects(scenario, |metric| metric == Metric::Cost).then(|| {
            Note::warning("nothing has a price, so `cost` is 0")
                .help("give pools or hosts a `price`")
        });
    }
    let mut has_unpriced_node = vec![false; pools.len()];
    for node in &scenario.nodes {
        if let Some(pool) = node.pool {
            has_unpriced_node[pool] |= scenario.prices.of(&node.labels).is_none();
        }
    }
    let free_pools = (0..pools.len())
        .filter(|pool| has_unpriced_machines(*pool, has_unpriced_node[*pool], scenario));
    let free_pools = free_pools.map(|pool| &pools[pool]);
    let is_priced_by_a_pool = |labels: &Labels| {
        let mut priced = pools.iter().filter(|pool| pool.price.is_some());
        priced.any(|pool| (pool.host_labels.as_ref()).is_some_and(|own| labels.contains_all(own)))
    };
    let free_hosts = hosts
        .iter()
        .filter(|host| host.price.is_none() && !is_priced_by_a_pool(&host.labels));
    let free_nodes = scenario
        .nodes
        .iter()
        .filter(|node| node.pool.is_none() && scenario.price_of(node).is_none());
    let parts = [
        named("pool", free_pools.map(|pool| &pool.name).collect()),
        named("host", free_hosts.map(|host| &host.name).collect()),
        named("node", free_nodes.map(|node| &node.name).collect()),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| {
        Note::warning(format!(
            "`cost` leaves out what has no price: {}",
            parts.join("; ")
        ))
        .help("give each pool, host or instance type a `price`, which may be 0")
    })
}

/// Whether it has, or could get, a machine of a cloud that has no price.
fn has_unpriced_machines(position: usize, has_unpriced_node: bool, scenario: &Scenario) -> bool {
    let pool = &scenario.pools[position];
    let mut node_pools = scenario.karpenter.iter().flat_map(|own| &own.node_pools);
    let new: Vec<_> = match node_pools.find(|own| own.pool == position) {
        Some(own) => own
            .offerings
            .iter()
            .map(|offering| &offering.labels)
            .collect(),
        None => vec![&pool.labels],
    };
    let is_unpriced = |labels: &&Labels| scenario.prices.of(labels).is_none();
    pool.host_labels.is_none()
        && pool.price.is_none()
        && (has_unpriced_node || new.iter().any(is_unpriced))
}

/// `key` is what a workload must have for some metrics to be measured.
fn nothing_to_measure(
    key: &str,
    needs_it: fn(Metric) -> bool,
    has_it: fn(&Workload) -> bool,
    scenario: &Scenario,
) -> Option<Note> {
    let expectation = scenario.expectations.iter().find(|own| {
        let is_covered = match own.workload {
            Some(index) => has_it(&scenario.workloads[index]),
            None => scenario.workloads.iter().any(has_it),
        };
        !is_covered && matches!(own.subject, Subject::Metric(metric) if needs_it(metric))
    })?;
    let note = Note::error(format!(
        "this expectation is about a {key}, and there is none"
    ));
    Some((note.help(format!("give the workload a `{key}`"))).at(expectation.location.clone()))
}

/// A workload that has all that it wants is up, whatever its `needed`.
fn fewer_than_needed(scenario: &Scenario) -> Option<Note> {
    let workloads = &scenario.workloads;
    let at_zero = workloads.iter().map(|own| (own, own.replicas));
    let scaled = scenario.timeline.iter().filter_map(|step| {
        let Action::Scale { workload, replicas } = step.action else {
            return None;
        };
        Some((&workloads[workload], replicas))
    });
    let mut sizes = at_zero.chain(scaled);
    let (workload, replicas) = sizes.find(|(own, replicas)| (1..own.needed).contains(replicas))?;
    let (id, needed) = (&workload.id, workload.needed);
    let message = format!(
        "{id} needs {needed} pods but is scaled to {replicas}, and counts as up while it has those"
    );
    Some(Note::warning(message).help("give it more replicas, or lower `needed`"))
}

fn named(kind: &str, names: Vec<&Name>) -> Option<String> {
    let plural = if names.len() == 1 { "" } else { "s" };
    (!names.is_empty()).then(|| format!("the {kind}{plural} {}", listed(names, NAMES_SHOWN)))
}

fn no_services(scenario: &Scenario) -> Option<Note> {
    let workloads = &scenario.workloads;
    let is_of_services = |metric: Metric| matches!(metric.fold(), Fold::Worst | Fold::Pooled);
    let has_job = (workloads.iter())
        .any(|own| matches!(own.controller, Controller::Job(_)) && own.gang.is_none());
    let help = if expects(scenario, is_of_services) {
        "give the expectation a `workload`, or expect `failedJobs`"
    } else if has_job {
        "go by each Job's own figures, and by `failedJobs`"
    } else {
        return None;
    };
    (!workloads.iter().any(|own| own.is_service())).then(|| {
        Note::warning(
            "the cluster's `uptime`, `availability` and `recoverySeconds` cover no workload, since \
             they leave out Jobs and DaemonSets",
        )
        .help(help)
    })
}
