//! Whole jobs, each from reading its files to having its result, as the command line does them.

use std::hint::black_box;
use std::path::{Path, PathBuf};

use evictsim::AuditOptions;
use evictsim_checks::Referee;
use evictsim_engine::Simulation;
use evictsim_input::Source;
use evictsim_model::{Domain, Problems, Scenario};
use evictsim_study::audit::Audit;
use evictsim_study::sweep::{Grid, Shard};

use crate::{Cost, inputs};

pub struct Case {
    pub name: &'static str,
    /// Writes its input into the scratch folder. That is not measured.
    pub prepare: fn(&Path),
    pub run: fn(&str, &Path),
}

const fn kept(name: &'static str) -> Case {
    Case {
        name,
        prepare: |_| {},
        run: |name, _| play(&read(&stored(name), &[])),
    }
}

const fn generated(name: &'static str, prepare: fn(&Path)) -> Case {
    Case {
        name,
        prepare,
        run: |name, folder| play(&read(&folder.join(name).with_extension("json"), &[])),
    }
}

const fn custom(name: &'static str, run: fn(&str, &Path)) -> Case {
    Case {
        name,
        prepare: |_| {},
        run,
    }
}

pub const CASES: &[Case] = &[
    kept("peer-1000"),
    kept("peer-5000"),
    kept("zone-5000"),
    kept("year-5000"),
    custom("ten-years-5000", |_, _| {
        play(&read(
            &stored("year-5000"),
            &[("duration", "3650d"), ("expect", "[]")],
        ))
    }),
    kept("ten-quiet-years"),
    kept("autoscale-100d"),
    custom("cluster-autoscaler-100d", |_, _| {
        play(&read(
            &stored("autoscale-100d"),
            &[("clusterAutoscaler", "{}")],
        ))
    }),
    custom("karpenter-100d", |_, _| {
        play(&read(&stored("autoscale-100d"), &[("karpenter", "{}")]))
    }),
    kept("zone-50000"),
    custom("sweep-1000-one-thread", |_, _| sweep(1000, 1)),
    custom("sweep-1000-two-threads", |_, _| sweep(1000, 2)),
    custom("sweep-5000-two-threads", |_, _| sweep(5000, 2)),
    custom("reference-peer-1000", |_, _| with_reference()),
    kept("pending-and-flapping"),
    kept("preemption-when-full"),
    kept("one-pod-workloads"),
    kept("dead-for-a-year"),
    kept("shrinking-2000"),
    generated("many-shapes", inputs::many_shapes),
    generated("many-taints", inputs::many_taints),
    generated("every-pod-differs", inputs::every_pod_differs),
    Case {
        name: "inspect-dump-5000",
        prepare: |folder| inputs::dump(folder, 5000, false),
        run: |_, folder| inspect(&folder.join(inputs::DUMP)),
    },
    Case {
        name: "inspect-yaml-5000",
        prepare: |folder| inputs::yaml_dump(folder, 5000),
        run: |_, folder| inspect(&folder.join(inputs::YAML_DUMP)),
    },
    custom("audit-5000", |_, _| audit_5000(AuditOptions::default())),
    custom("audit-5000-with-fixes", |_, folder| {
        audit_5000(AuditOptions::default().fix(folder.join("fixes")))
    }),
    Case {
        name: "audit-dump-1000",
        prepare: |folder| inputs::dump(folder, 1000, false),
        run: |_, folder| audit(folder),
    },
    Case {
        name: "hosts-20000",
        prepare: inputs::many_hosts,
        run: |_, folder| {
            assert_eq!(
                evictsim_study::hosts::hosts(&read(&folder.join("hosts.json"), &[]), 1)
                    .unwrap()
                    .host_shortfall,
                0
            )
        },
    },
];

pub fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("scenarios")
        .join(name)
        .with_extension("yaml")
}

pub fn read(path: &Path, settings: &[(&str, &str)]) -> Scenario {
    Source::from_file(path)
        .and_then(|source| source.variant(settings))
        .unwrap_or_else(|problems| panic!("{problems}"))
}

fn cluster(dump: &Path) -> Scenario {
    Source::from_manifests(&[dump.into()])
        .scenario(&[])
        .unwrap()
}

fn inspect(dump: &Path) {
    let cluster = cluster(dump);
    assert_eq!(cluster.pods.len(), 150_000);
    black_box(evictsim_study::inspect::inspect(&cluster));
}

fn use_threads(threads: usize) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
    pool.build_global().unwrap();
}

fn audit_5000(options: AuditOptions) {
    use_threads(1);
    let cluster = evictsim::Scenario::load(stored("audit-5000")).unwrap();
    assert!(cluster.audit(&options).unwrap().losses().count() > 5000);
}

fn play(scenario: &Scenario) {
    let result = evictsim_study::run::run(scenario, scenario.seed, None).unwrap();
    assert!(result.passed(), "{:?}", result.expectations);
}

fn sweep(seeds: u64, threads: usize) {
    use_threads(threads);
    let source = Source::from_file(&stored("month-100")).unwrap();
    let grid = Grid {
        axes: Vec::new(),
        seeds,
        workloads: Vec::new(),
    };
    grid.run(
        &|settings| source.variant(settings),
        Shard::WHOLE,
        0,
        |_| Ok::<_, Problems>(()),
    )
    .unwrap();
}

/// The reference makes again every decision after time zero, which is a quarter of them all.
fn with_reference() {
    let mut referee = Referee::default();
    Simulation::new(&read(&stored("peer-1000"), &[]), 1)
        .run(&mut referee)
        .unwrap();
    assert!(referee.choices > 9000);
}

fn audit(folder: &Path) {
    assert_eq!(
        Audit::new(&cluster(&folder.join(inputs::DUMP)), &[Domain::Node], 1)
            .unwrap()
            .run_by_workload(&|| {})
            .unwrap()
            .losses
            .len(),
        1000
    );
}

const CHARTED_NODES: [u32; 6] = [200, 500, 1000, 5000, 20_000, 50_000];

/// The work of `peer-5000` at the size that `name` gives.
pub fn run_scaled(name: &str) {
    let nodes: u32 = name.parse().expect("a case, or a number of nodes");
    let lost = (nodes / 3).to_string();
    let kept = (nodes - nodes / 3).to_string();
    let workloads = (nodes * 3 / 10).to_string();
    let sizes = [
        ("nodePools.kept.perZone", &*kept),
        ("nodePools.lost.perZone", &*lost),
        ("workloads.app.count", &*workloads),
        ("duration", "12h"),
        ("expect", "[{metric: pendingAtEnd, max: 0}]"),
    ];
    play(&read(&stored("peer-5000"), &sizes));
}

pub fn draw_chart(measure: impl Fn(&str) -> Cost) {
    let points: Vec<_> = CHARTED_NODES
        .iter()
        .map(|nodes| (f64::from(*nodes), measure(&nodes.to_string()).cpu))
        .collect();
    let chart = evictsim_report::charts::cost_against_size(
        "Placing 30 pods a node, then losing a third of the nodes",
        &[("evictsim", &points)],
    );
    std::fs::write(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/cost-against-size.svg"),
        chart,
    )
    .unwrap();
    println!("nodes and CPU seconds: {points:.3?}");
}
