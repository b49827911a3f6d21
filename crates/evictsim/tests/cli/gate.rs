//! `audit` as the judge of a change: what fails it, its scope, and its waivers.

use serde_json::{Value, json};

use crate::dumps::{controller, node, pod};
use crate::support::{Desk, repository};

pub const ZONE: &str = "topology.kubernetes.io/zone";
const GATE: &str = "audit -f dump.json --fail-on goes-dark --fail-on stays-short";

/// Three zones of one node, with four cores each. `web` has a pod on each by a hard spread, and
/// `solo` has one pod, which is an old finding.
pub fn shop() -> Vec<Value> {
    let mut items = vec![web(3), controller("Deployment", "solo", 1)];
    items.push(pod("solo-a", "Deployment/solo", "a"));
    for name in ["a", "b", "c"] {
        let mut node = node(name, &format!("z{name}"));
        node["metadata"]["labels"]["kubernetes.io/hostname"] = name.into();
        let mut pod = pod(&format!("web-{name}"), "Deployment/web", name);
        pod["spec"]["topologySpreadConstraints"] = spread_of_web();
        items.extend([node, pod]);
    }
    items
}

fn spread_of_web() -> Value {
    json!([{"maxSkew": 1, "topologyKey": ZONE, "whenUnsatisfiable": "DoNotSchedule",
        "nodeTaintsPolicy": "Honor", "labelSelector": {"matchLabels": {"app": "web"}}}])
}

pub fn web(replicas: u32) -> Value {
    let mut web = controller("Deployment", "web", replicas);
    web["spec"]["template"]["spec"]["topologySpreadConstraints"] = spread_of_web();
    web
}

pub fn desk_of(items: &[Value]) -> Desk {
    let dump = json!({"kind": "List", "items": items});
    Desk::with(&[("dump.json", &dump.to_string())])
}

fn with_change(change: &Value) -> Desk {
    let desk = desk_of(&shop());
    desk.write("pr.json", change.to_string());
    desk
}

fn patch_of_pods(name: &str, spec: Value) -> Value {
    json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name},
        "spec": {"template": {"spec": spec}}})
}

fn new_image(name: &str) -> Value {
    patch_of_pods(name, json!({"containers": [{"name": "app", "image": "2"}]}))
}

#[test]
fn a_harmless_change_passes_in_spite_of_old_findings_on_every_seed() {
    for name in ["web", "solo"] {
        let desk = with_change(&new_image(name));
        desk.run(GATE).exits(1);
        for seed in 1..=4 {
            desk.run(&format!("{GATE} --patch pr.json --seed {seed}"))
                .exits(0)
                .prints("The change makes nothing worse.");
        }
    }
}

#[test]
fn a_harmful_change_fails_and_names_its_cause() {
    let desk = with_change(&patch_of_pods("web", json!({"nodeSelector": {ZONE: "zb"}})));
    desk.run(&format!("{GATE} --patch pr.json"))
        .exits(1)
        .prints("sets its node selector to topology.kubernetes.io/zone=zb")
        .says("not met, by Deployment/default/web.");
    let result = desk.json("audit -f dump.json --patch pr.json");
    let change = &result["changes"][0];
    assert_eq!(
        ["workload", "before", "after", "worse"].map(|key| change[key].to_string()),
        [
            "\"Deployment/default/web\"",
            "\"recovers\"",
            "\"staysDark\"",
            "true"
        ]
    );
}

#[test]
fn a_constraint_that_is_taken_away_fails_though_the_pods_still_fall_apart() {
    let desk = with_change(&controller("Deployment", "web", 3));
    for seed in 1..=4 {
        desk.run(&format!("{GATE} --apply pr.json --seed {seed}"))
            .exits(1)
            .prints("it was safe by its constraints")
            .prints("removes its spread");
    }
}

#[test]
fn a_workload_that_takes_the_room_of_another_is_named() {
    let mut hog = controller("DaemonSet", "hog", 0);
    let container = &mut hog["spec"]["template"]["spec"]["containers"][0];
    container["resources"]["requests"]["cpu"] = "3".into();
    with_change(&hog)
        .run(&format!("{GATE} --apply pr.json"))
        .exits(1)
        .prints("solo is dark for good")
        .prints("the change is to DaemonSet/default/hog");
}

#[test]
fn darkness_that_most_placements_bring_is_not_put_down_to_luck() {
    let desk = desk_of(&[
        node("a", "za"),
        node("b", "zb"),
        controller("Deployment", "web", 2),
    ]);
    let mut hog = controller("Deployment", "hog", 1);
    hog["spec"]["template"]["spec"] = json!({"nodeSelector": {ZONE: "zb"}, "priority": 9,
        "containers": [{"name": "app", "resources": {"requests": {"cpu": "4"}}}]});
    desk.write("pr.json", hog.to_string());
    desk.run("audit -f dump.json --apply pr.json -l app=web --fail-on stays-dark")
        .exits(1)
        .prints("the change is to Deployment/default/hog");

    let liking = json!({"weight": 100, "preference": {"matchExpressions":
        [{"key": ZONE, "operator": "In", "values": ["za"]}]}});
    let affinity =
        json!({"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [liking]}});
    desk.write(
        "pr.json",
        patch_of_pods("web", json!({"affinity": affinity})).to_string(),
    );
    desk.run(&format!("{GATE} --patch pr.json"))
        .exits(1)
        .prints("sets its preferred nodes");
}

#[test]
fn a_pod_that_is_missing_today_excuses_no_others() {
    let mut items = shop();
    items[0] = web(12);
    let desk = desk_of(&items);
    desk.write("pr.json", web(20).to_string());
    desk.run(&format!("{GATE} --apply pr.json"))
        .exits(1)
        .prints("it was short of fewer pods");
}

#[test]
fn what_no_gate_judges_gets_a_warning() {
    with_change(&web(0))
        .run(&format!("{GATE} --apply pr.json"))
        .prints("But see its 1 warning.")
        .says("scales Deployment/default/web to zero");
    with_change(&web(1))
        .run(&format!("{GATE} --apply pr.json -l app=solo"))
        .exits(0)
        .says("alters Deployment/default/web, which the scope");
}

#[test]
fn a_chart_with_no_namespace_goes_whole_to_that_of_its_live_objects() {
    let in_namespace = |name: &str| {
        let mut items = shop();
        for item in items.iter_mut().filter(|own| own["kind"] != "Node") {
            item["metadata"]["namespace"] = name.into();
        }
        items
    };
    let chart = json!({"kind": "List", "items": [web(3), controller("Deployment", "new", 1)]});
    let desk = desk_of(&in_namespace("shop"));
    desk.write("pr.json", chart.to_string());
    let command = format!("{GATE} --apply pr.json");
    desk.run(&command).exits(1).says("by Deployment/shop/new.");

    desk.write("more.json", in_namespace("staging")[0].to_string());
    desk.run(&format!("{command} -f more.json"))
        .exits(2)
        .says("add `-n NAMESPACE`");
}

#[test]
fn a_lost_constraint_is_held_to_the_limit_on_downtime_and_can_be_waived() {
    let desk = with_change(&controller("Deployment", "web", 3));
    let command = "audit -f dump.json --apply pr.json";
    desk.run(&format!("{command} --max-downtime 1m")).exits(1);
    desk.run(&format!("{command} --max-downtime 10m")).exits(0);
    for finding in ["goes-dark", "luck"] {
        desk.write(
            "w.yaml",
            format!("- {{workload: web, finding: {finding}, reason: r}}"),
        );
        let output = desk.run(&format!("{command} --fail-on goes-dark --waivers w.yaml"));
        assert!(!output.exits(0).err.contains("unused"));
    }
}

#[test]
fn an_omitted_count_keeps_the_live_one() {
    let mut manifest = web(1);
    with_change(&manifest)
        .run(&format!("{GATE} --apply pr.json"))
        .exits(1)
        .prints("takes its replicas from 3 to 1");
    manifest["spec"].as_object_mut().unwrap().remove("replicas");
    with_change(&manifest)
        .run(&format!("{GATE} --apply pr.json"))
        .exits(0);
}

#[test]
fn new_pods_keep_the_default_toleration_that_the_running_ones_show() {
    let mut items = shop();
    items[2]["spec"]["tolerations"] = json!([{"key": "node.kubernetes.io/unreachable",
        "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 20}]);
    let desk = desk_of(&items);
    desk.write("pr.json", new_image("solo").to_string());
    let command = format!("{GATE} --patch pr.json");
    desk.run(&command).exits(0).prints("not the usual 300 s");
    let flag = "controlPlane.flags.default-unreachable-toleration-seconds=300";
    desk.run(&format!("{command} --set {flag}")).exits(1);
}

#[test]
fn annotations_say_what_a_workload_needs_and_how_long_it_starts() {
    let annotated = |name: &str, annotations: Value| {
        with_change(&json!({"kind": "Deployment",
            "metadata": {"name": name, "annotations": annotations}}))
    };
    let command = format!("{GATE} --patch pr.json");
    annotated("web", json!({"evictsim/needed": "3"}))
        .run(&command)
        .exits(1)
        .prints("sets its needed to 3");
    annotated("solo", json!({"evictsim/startup": "10m"}))
        .run(&command)
        .exits(1)
        .prints("start-up");
    annotated("web", json!({"evictsim/needed": "most"}))
        .run(&command)
        .exits(2)
        .says("pr.json");
}

#[test]
fn a_change_that_reaches_nothing_is_refused() {
    let desk = with_change(&new_image("wbe"));
    desk.run(&format!("{GATE} --patch pr.json"))
        .exits(2)
        .says("wbe");
    for (key, slip) in [("kind", "deployment"), ("apiVersion", "app/v1")] {
        let mut manifest = web(1);
        manifest[key] = slip.into();
        let desk = with_change(&manifest);
        desk.run(&format!("{GATE} --apply pr.json")).exits(2);
    }
    desk.write("empty.yaml", "# nothing was rendered\n---\n");
    desk.run(&format!("{GATE} --apply empty.yaml"))
        .exits(2)
        .says("has no objects");
}

#[test]
fn a_baseline_excuses_what_it_holds_and_nothing_more() {
    let desk = desk_of(&shop());
    desk.run("audit -f dump.json --out accepted").exits(0);
    let command = format!("{GATE} --baseline accepted");
    desk.run(&command).exits(0);
    desk.run(&format!("{command} --set edits.workloads.web.replicas=1"))
        .exits(1)
        .says("by Deployment/default/web.");
    desk.run(&format!("{command} --out accepted"))
        .exits(2)
        .says("would be overwritten");
}

#[test]
fn an_audit_of_the_first_release_serves_as_a_baseline() {
    let fixtures = repository().join("crates/evictsim/tests/fixtures/version-1");
    let command = format!(
        "audit --scenario '{0}/scenario.yaml' --baseline '{0}/audit' --lose zone \
         --fail-on goes-dark --fail-on stays-short",
        fixtures.display()
    );
    let desk = Desk::with(&[]);
    desk.run(&command).exits(0);
    desk.run(&format!("{command} --set workloads.web.replicas=1"))
        .exits(1);
}

#[test]
fn a_scope_gates_on_its_own_workloads_in_the_whole_cluster() {
    let desk = desk_of(&shop());
    desk.run(&format!("{GATE} -l app=web")).exits(0);
    desk.run(&format!("{GATE} -l 'app notin (web)'")).exits(1);
    desk.run(&format!("{GATE} -n default")).exits(1);
    // Its room is taken by a workload outside the scope.
    let crowded = "--set edits.workloads.solo.replicas=9";
    desk.run(&format!("{GATE} -l app=web {crowded}")).exits(1);
    desk.run(&format!("{GATE} -n dfault"))
        .exits(2)
        .says("did you mean `default`?");
}

#[test]
fn a_waiver_holds_for_its_finding_until_its_day() {
    let desk = desk_of(&shop());
    let with = |waiver: &str| {
        desk.write("w.yaml", format!("- {{reason: a cache, {waiver}}}"));
        desk.run(&format!("{GATE} --waivers w.yaml"))
    };
    with("workload: solo, finding: goes-dark, until: 2999-01-01")
        .exits(0)
        .prints("a cache");
    with("workload: solo, finding: goes-dark, until: 2020-01-01")
        .exits(1)
        .says("expired after 2020-01-01");
    with("workload: solo, finding: hazard")
        .exits(1)
        .says("is unused");
    with("workload: web, finding: goes-dark")
        .exits(1)
        .says("is unused");
    with("workload: solo, finding: goes-dark, until: soon")
        .exits(2)
        .says("w.yaml:1");
}

#[test]
fn markdown_and_junit_keep_users_text_as_text() {
    let desk = desk_of(&shop());
    let reason = "<b>|[x](y) @all \\e[2J";
    let waiver = format!("- {{workload: solo, finding: goes-dark, reason: \"{reason}\"}}");
    desk.write("w.yaml", waiver);
    let options = "--set edits.workloads.web.replicas=1 --waivers w.yaml";
    let output = desk.run(&format!("{GATE} {options} --format markdown --junit j.xml"));
    let markdown = output.exits(1).prints("Deployment/default/web").out;
    let outside_code: String = markdown.split('`').step_by(2).collect();
    assert!(markdown.contains("@all") && !markdown.contains('\u{1b}'));
    for raw in ["<b>", "[x]", "@all"] {
        assert!(!outside_code.contains(raw), "{raw} in {markdown}");
    }
    let xml = desk.read("j.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let count = |tag| (document.descendants().filter(|own| own.has_tag_name(tag))).count();
    assert_eq!([count("failure"), count("skipped")], [1, 1], "{xml}");
}

#[test]
fn top_shows_as_many_as_are_asked_for() {
    let scenario = "duration: 1h
nodePools: [{name: w, perZone: 30, allocatable: {cpu: 4}}]
workloads: [{name: web, replicas: 30}]";
    let desk = Desk::with(&[("s.yaml", scenario)]);
    for top in [2, 25] {
        let output = desk.run(&format!("audit --scenario s.yaml --top {top}"));
        let rows = output.out.lines().filter(|own| own.starts_with("  node/"));
        assert_eq!(rows.count(), top);
    }
}

#[cfg(unix)]
#[test]
fn under_kubectls_name_it_calls_itself_a_plugin() {
    let desk = Desk::with(&[]);
    let link = desk.path("kubectl-evictsim");
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_evictsim"), &link).unwrap();
    crate::support::Output::of(std::process::Command::new(link).args(["audit", "--help"]))
        .exits(0)
        .prints("Usage: kubectl evictsim audit");
}
