//! What the fuzzer feeds. Each target may refuse its input, and must not panic or hang.

use std::io::Write;

use evictsim_input::{Axis, Overlay, Override, Source};
use evictsim_model::{
    Action, Failure, FailureSource, Scenario, Span, Taint, Version, parse_quantity, show_quantity,
};
use evictsim_study::explain::{Subject, explain};
use tempfile::NamedTempFile;

const BASE: &str = "duration: 10m
nodePools: [{name: w, zones: [a, b], perZone: 2, allocatable: {cpu: 4, memory: 8Gi}}]
workloads: [{name: web, replicas: 3, requests: {cpu: 1}}]
timeline: [{at: 1s, action: crash, zone: a, for: 7m}]
";

const NODE_POOL: &str = "[{apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: w}}]";

const CLUSTER: &str = "kind: List
items:
- {kind: Node, metadata: {name: n, labels: {disk: ssd}}, status: {allocatable: {cpu: 4}}}
- kind: Deployment
  metadata: {name: shop}
  spec:
    replicas: 2
    selector: {matchLabels: {app: shop}}
    template:
      metadata: {labels: {app: shop}}
      spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}]}
- kind: PodDisruptionBudget
  metadata: {name: shop}
  spec: {minAvailable: 1, selector: {matchLabels: {app: shop}}}
";

const MOST_OBJECTS: u64 = 300;
const LONGEST_RUN: Span = Span::secs(1800);
const SHORTEST_CALM: Span = Span::secs(5);

pub type Target = fn(&[u8]);

pub const TARGETS: [(&str, Target); 10] = [
    ("values", values),
    ("selectors", selectors),
    ("paths", paths),
    ("traces", traces),
    ("profiles", profiles),
    ("scenarios", scenarios),
    ("dumps", dumps),
    ("changes", changes),
    ("catalogues", catalogues),
    ("waivers", waivers),
];

/// Quantities, durations, taints and versions. What is printed must read back the same.
fn values(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for resource in ["cpu", "memory"] {
        if let Ok(amount) = parse_quantity(resource, &text) {
            assert!(amount >= 0 && !show_quantity(resource, amount).is_empty());
        }
    }
    if let Ok(span) = text.parse::<Span>() {
        assert!(
            (Span::ZERO..=Span::AGES).contains(&span) && span.to_string().parse::<Span>().is_ok()
        );
    }
    if let Ok(taint) = text.parse::<Taint>() {
        assert_eq!(taint.to_string().parse(), Ok(taint));
    }
    Version::parse(&text);
}

/// The constraints of a pod, in YAML, through to its placement.
fn selectors(bytes: &[u8]) {
    let pod = format!(
        "{{name: pod, replicas: 5, labels: {{tier: 1}}, {}}}",
        String::from_utf8_lossy(bytes)
    );
    play(
        Source::from_text(BASE, "base")
            .and_then(|source| source.variant(&[("workloads.1", &pod)]))
            .ok(),
    );
}

fn paths(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if !text.contains("..") || text.len() < 14 {
        drop(text.parse::<Axis>());
    }
    if let Some(change) = text
        .parse::<Override>()
        .ok()
        .filter(|_| !names_a_file(&text))
    {
        play(
            Source::from_text(BASE, "base")
                .and_then(|source| source.scenario(&[change]))
                .ok(),
        );
    }
}

fn file_of(bytes: &[u8]) -> NamedTempFile {
    let mut file = NamedTempFile::new().expect("a scratch file");
    file.write_all(bytes).expect("room for it");
    file
}

fn traces(bytes: &[u8]) {
    let file = file_of(bytes);
    let keys = [
        "action: crash",
        "action: reclaim",
        "action: reclaim, replay: resample",
    ];
    let failure = format!(
        "{{{}, trace: {:?}}}",
        keys[bytes.len() % keys.len()],
        file.path()
    );
    play(
        Source::from_text(BASE, "base")
            .and_then(|source| source.variant(&[("failures.0", &failure)]))
            .ok(),
    );
    if let Ok(read) = evictsim_input::read_history(file.path(), &Default::default()) {
        let _ = evictsim_study::history::describe(&evictsim_study::history::History {
            file: "trace",
            traced: &read.traced,
            knows_its_fleet: read.knows_its_fleet,
            keys: Default::default(),
            notes: &read.notes,
        });
    }
}

fn profiles(bytes: &[u8]) {
    let file = file_of(bytes);
    let load = format!("{{profile: {:?}, capacity: 1, repeat: daily}}", file.path());
    let settings = [
        ("workloads.web.load", &*load),
        ("workloads.web.autoscale", "{max: 20}"),
    ];
    play(
        Source::from_text(BASE, "base")
            .and_then(|source| source.variant(&settings))
            .ok(),
    );
}

fn scenarios(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if !names_a_file(&text) {
        play(
            Source::from_text(&text, "fuzzed")
                .and_then(|source| source.scenario(&[]))
                .ok(),
        );
    }
}

/// Kubernetes objects, with whichever autoscalers they show turned on.
fn dumps(bytes: &[u8]) {
    let file = file_of(bytes);
    let autoscaler = ["description", "clusterAutoscaler", "karpenter"][bytes.len() % 3];
    let value = if autoscaler == "description" {
        "none"
    } else {
        "{}"
    };
    let source = Source::from_text(BASE, "base").expect("a valid scenario");
    let source = source.importing(&[file.path().into()]);
    play(source.variant(&[(autoscaler, value)]).ok());
}

/// Manifests, and the same as patches, over a dump.
fn changes(bytes: &[u8]) {
    let (file, cluster) = (file_of(bytes), file_of(CLUSTER.as_bytes()));
    let source = Source::from_text(BASE, "base").expect("a valid scenario");
    let source = source.importing(&[cluster.path().into()]);
    let paths = [file.path().into()];
    for overlay in [
        Overlay::read(&paths, &[], None),
        Overlay::read(&[], &paths, None),
    ] {
        play(overlay.and_then(|own| source.changed(&own, &[])).ok());
    }
}

fn catalogues(bytes: &[u8]) {
    let file = file_of(bytes);
    let types = format!("[{:?}]", file.path());
    let settings = [
        ("instanceTypes", &*types),
        ("karpenter", "{}"),
        ("objects", NODE_POOL),
        ("workloads.web.replicas", "20"),
    ];
    let source = Source::from_text(BASE, "base").expect("a valid scenario");
    play(source.variant(&settings).ok());
}

fn waivers(bytes: &[u8]) {
    if let Ok((waivers, _)) = evictsim_input::read_waivers(file_of(bytes).path()) {
        assert!(waivers.iter().all(|waiver| !waiver.reason.is_empty()));
    }
}

/// The fuzzer must not wander over the disk.
fn names_a_file(text: &str) -> bool {
    let keys = ["import", "trace", "profile"];
    keys.iter().any(|key| text.contains(key)) || text.contains('\\') && text.contains('"')
}

/// Pods, nodes and hosts, counting those that the timeline adds.
fn objects_in(scenario: &Scenario) -> u64 {
    let mut size = scenario.hosts.len() as u64;
    for workload in &scenario.workloads {
        let most = workload.autoscaler.as_ref().map_or(1, |own| own.max);
        size += u64::from(workload.replicas.max(most));
    }
    for zone in scenario.pools.iter().flat_map(|pool| &pool.zones) {
        size += u64::from(zone.size);
    }
    for step in &scenario.timeline {
        if let Action::Scale {
            replicas: count, ..
        }
        | Action::Resize {
            per_zone: count, ..
        } = step.action
        {
            size += u64::from(count);
        }
    }
    size
}

fn is_frantic(failure: &Failure) -> bool {
    matches!(&failure.source, FailureSource::Drawn(drawn) if drawn.between.typical() < SHORTEST_CALM)
}

/// Only a small and short run is made, so that slowness means a fault.
fn play(scenario: Option<Scenario>) {
    let Some(mut scenario) = scenario else { return };
    if objects_in(&scenario) > MOST_OBJECTS || scenario.failures.iter().any(is_frantic) {
        return;
    }
    if scenario.duration >= LONGEST_RUN {
        scenario.duration = LONGEST_RUN;
        // Their windows may lie beyond the new end.
        let expectations = &mut scenario.expectations;
        expectations.retain(|own| !matches!(own.subject, evictsim_model::Subject::Pods(..)));
    }
    if evictsim_study::run::run_with_series(&scenario, scenario.seed, None).is_ok()
        && let Some(workload) = scenario.workloads.first()
    {
        let id = workload.id.to_string();
        assert!(explain(&scenario, scenario.seed, Subject::Workload(&id)).is_ok());
    }
}
