//! `evictsim report`, as a user runs it.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

/// With two nodes in a zone, the lost pods find room; with one, they never do.
const SCENARIO: &str = "
duration: 20m
nodePools: [{name: general, zones: [a, b], perZone: 2, allocatable: {cpu: 4, memory: 8Gi}}]
workloads: [{name: web, replicas: 6, requests: {cpu: 1}}]
timeline: [{at: 1m, action: crash, zone: a}]
expect: [{metric: recoverySeconds, max: 10m}]
";
const RUN: &str = "run scenario.yaml --out out";
const PLAN: &str = "plan scenario.yaml --minimize nodePools.general.perZone=1..3 --out out";
const AUDIT: &str = "audit --scenario scenario.yaml --out out";

/// Changes a value of a JSON file, given its key.
type Edit<'a> = &'a dyn Fn(&str, &mut Value);

struct Desk(TempDir);

impl Desk {
    /// A folder in which this command has stored its results.
    fn after(command: &str) -> Desk {
        let desk = Desk(TempDir::new().unwrap());
        fs::write(desk.path("scenario.yaml"), SCENARIO).unwrap();
        desk.succeed(command);
        desk
    }

    fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    fn run(&self, command: &str) -> Output {
        Command::new(env!("CARGO_BIN_EXE_evictsim"))
            .args(command.split(' '))
            .current_dir(&self.0)
            .output()
            .unwrap()
    }

    /// A missed expectation is a result too.
    fn succeed(&self, command: &str) -> String {
        let output = self.run(command);
        assert!(
            matches!(output.status.code(), Some(0 | 1)),
            "{command}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    fn refuse(&self, command: &str) -> String {
        let output = self.run(command);
        assert_eq!(output.status.code(), Some(2), "{command}");
        String::from_utf8(output.stderr).unwrap()
    }

    /// The names of the charts that this report writes. Each must be a sound SVG and a PNG.
    fn charts(&self, command: &str) -> Vec<String> {
        let written: Value =
            serde_json::from_str(&self.succeed(&format!("{command} --format json"))).unwrap();
        assert_eq!(written["version"], 1);
        let mut names = Vec::new();
        for file in written["charts"].as_array().unwrap() {
            let file = self.path(file.as_str().unwrap());
            if file.extension().unwrap() == "svg" {
                roxmltree::Document::parse(&fs::read_to_string(&file).unwrap()).unwrap();
                let png = fs::read(file.with_extension("png")).unwrap();
                assert!(png.starts_with(b"\x89PNG"));
                names.push(file.file_stem().unwrap().display().to_string());
            }
        }
        names
    }

    fn words_of(&self, chart: &str) -> Vec<String> {
        let svg = self.read(&format!("out/charts/{chart}.svg"));
        let svg = roxmltree::Document::parse(&svg).unwrap();
        svg.descendants()
            .filter(|node| node.has_tag_name("text"))
            .map(|node| node.text().unwrap().trim().into())
            .collect()
    }

    fn says(&self, chart: &str, words: &str) -> bool {
        self.words_of(chart).iter().any(|text| text.contains(words))
    }

    /// Edits every value of the stored results, as a careless hand might.
    fn edit_results(&self, edit: Edit) {
        fn walk(key: &str, value: &mut Value, edit: Edit) {
            match value {
                Value::Array(items) => {
                    for item in items {
                        walk("", item, edit);
                    }
                }
                Value::Object(fields) => {
                    for (key, field) in fields {
                        walk(key, field, edit);
                    }
                }
                _ => {}
            }
            edit(key, value);
        }
        for file in ["out/result.json", "out/series.json"]
            .into_iter()
            .filter(|file| self.path(file).exists())
        {
            let mut value = serde_json::from_str(&self.read(file)).unwrap();
            walk("", &mut value, edit);
            fs::write(self.path(file), value.to_string()).unwrap();
        }
    }
}

#[test]
fn a_run_is_reported_from_its_folder_alone() {
    let desk = Desk::after(RUN);
    fs::remove_file(desk.path("scenario.yaml")).unwrap();
    assert_eq!(
        desk.charts("report out"),
        ["serving", "recovery", "lanes", "nodes", "pending"]
    );
    assert_eq!(
        desk.read("out/serving.svg"),
        desk.read("out/charts/serving.svg")
    );
    assert!(desk.says("serving", "crash: ") && desk.says("recovery", "toleration"));
    let page = desk.read("out/report.html");
    let places = ["was whole again", "<svg", "<table"].map(|text| page.find(text).unwrap());
    assert!(places.is_sorted());
    assert!(page.contains("<pre>evictsim run scenario.yaml --out out</pre>"));
    assert!(
        !page
            .replace("http://www.w3.org/2000/svg", "")
            .contains("://")
    );
}

#[test]
fn a_chart_is_described_and_its_png_is_twice_its_size() {
    let desk = Desk::after(RUN);
    desk.succeed("report out");
    let svg = desk.read("out/charts/serving.svg");
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let root = svg.root_element();
    assert!(
        root.attribute("aria-label")
            .unwrap()
            .starts_with("Serving pods. scenario: ")
    );
    let png = fs::read(desk.path("out/charts/serving.png")).unwrap();
    for (side, offset) in [("width", 16), ("height", 20)] {
        let pixels = u32::from_be_bytes(png[offset..offset + 4].try_into().unwrap());
        assert_eq!(
            pixels,
            2 * root.attribute(side).unwrap().parse::<u32>().unwrap()
        );
    }
}

#[test]
fn the_same_results_give_the_same_bytes() {
    let [first, second] = [(); 2].map(|()| {
        let desk = Desk::after(RUN);
        desk.succeed("report out")
            .lines()
            .map(|file| fs::read(desk.path(file)).unwrap())
            .collect::<Vec<_>>()
    });
    assert!(first.len() == 11 && first == second);
}

#[test]
fn what_never_recovered_is_not_given_a_time() {
    let desk = Desk::after(&format!("{RUN} --set nodePools.general.perZone=1"));
    desk.succeed("report out");
    assert!(desk.says("serving", "never recovered") && desk.says("lanes", "never"));
    assert_eq!(
        desk.words_of("recovery")[2..],
        [
            "Deployment/default/web",
            "4 of 6 serving at the end",
            "never"
        ]
    );
}

#[test]
fn a_sweep_has_the_charts_that_its_settings_allow() {
    assert_eq!(
        Desk::after("sweep scenario.yaml --seeds 3 --out out").charts("report out"),
        ["sweep-distribution"]
    );
    let one = "sweep scenario.yaml --seeds 2 --out out --vary nodePools.general.perZone=1..3";
    let desk = Desk::after(one);
    assert!(!desk.charts("report out").contains(&"sweep-heatmap".into()));
    assert!(desk.says("sweep-recovery", "never"));
    let desk = Desk::after(&format!(
        "{one} --vary workloads.web.replicas=5..7 --vary timeline.0.at=1m,2m"
    ));
    desk.succeed("report out");
    assert!(desk.says("sweep-heatmap", "never") && desk.says("sweep-heatmap", "timeline.0.at=1m"));
    assert!(desk.says("sweep-distribution", "12 of the 18 cells"));
}

#[test]
fn a_plan_marks_its_answer() {
    let desk = Desk::after(PLAN);
    assert_eq!(desk.charts("report out"), ["plan-goal-1"]);
    assert!(desk.says("plan-goal-1", "2: 6m") && desk.says("plan-goal-1", "never"));
    desk.succeed(&format!("{PLAN} --seeds 3"));
    assert_eq!(
        desk.charts("report out --metric cost"),
        ["metric-cost", "plan-goal-1", "plan-seeds"]
    );
    assert!(
        desk.refuse("report out --metric goodput")
            .contains("no goodput")
    );
}

#[test]
fn a_sweep_leads_with_its_goal_and_draws_nothing_that_is_empty() {
    let sweep = "sweep scenario.yaml --vary nodePools.general.perZone=2..4 --seeds 2 --set nodePools.general.price=1";
    let desk = Desk::after(&format!(
        "{sweep} --set duration=30d --set expect.0.metric=availability --set expect.0.max=1 --set expect.0.min=99.99% --out out"
    ));
    assert!(!desk.charts("report out").contains(&"sweep-tradeoff".into()));
    for text in [
        "on a scale of nines",
        "goal: availability",
        "cheapest that passes: 2",
        "mean cost",
        "share of runs",
    ] {
        assert!(desk.says("sweep-availability", text), "{text}");
    }
    desk.succeed(&format!(
        "{sweep} --set timeline.0.action=cordon --out quiet"
    ));
    assert_eq!(desk.charts("report quiet"), [""; 0]);
}

#[test]
fn an_audit_sets_losses_against_workloads() {
    let desk = Desk::after(AUDIT);
    assert_eq!(
        desk.charts("report out"),
        ["audit-losses", "audit-workloads"]
    );
    assert!(
        desk.says("audit-workloads", "zone/a")
            && desk.says("audit-workloads", "Deployment/default/web")
    );
}

#[test]
fn two_runs_are_set_side_by_side() {
    let desk = Desk::after(RUN);
    desk.succeed("run scenario.yaml --set nodePools.general.perZone=1 --out small");
    assert!(desk.charts("report out small").contains(&"b-lanes".into()));
    let page = desk.read("out/report.html");
    assert!(page.contains("no longer recovers") && page.contains("perZone=1 --out small"));
    desk.succeed("report out --compare small");
    assert_eq!(desk.read("out/report.html"), page);
}

#[test]
fn stale_charts_go_and_other_files_stay() {
    let desk = Desk::after(RUN);
    desk.succeed("report out out");
    fs::write(desk.path("out/charts/mine.svg"), "").unwrap();
    desk.succeed("report out");
    let charts = desk.path("out/charts");
    assert_eq!(fs::read_dir(&charts).unwrap().count(), 11);
    desk.succeed(RUN);
    assert_eq!(fs::read_dir(&charts).unwrap().count(), 1);
    assert!(charts.join("mine.svg").exists());
}

#[test]
fn names_stay_text() {
    for (command, chart) in [
        (RUN, "recovery"),
        (PLAN, "plan-goal-1"),
        (AUDIT, "audit-workloads"),
    ] {
        let desk = Desk::after(command);
        desk.edit_results(&|key, value| {
            if value.is_string() && !["phase", "outcome", "safeBy", "aim", "verdict"].contains(&key)
            {
                *value = json!("=<i>&\"'\u{1}]]>");
            }
        });
        desk.charts("report out");
        assert!(desk.says(chart, "=<i>&\"'\\u{1}]]>"), "{chart}");
        let page = desk.read("out/report.html");
        assert!(
            page.contains("=&lt;i&gt;&amp;&quot;")
                && !page.contains("<i>")
                && !page.contains('\u{1}')
        );
    }
}

#[test]
fn absurd_results_still_give_sound_charts() {
    let edits: [Edit; 4] = [
        &|key, value| match value {
            Value::Number(number) if number.is_f64() => {
                *value = json!(if key.len() % 2 == 0 { 1e308 } else { -1e308 })
            }
            Value::Number(_) if key != "version" => *value = json!(u32::MAX),
            _ => {}
        },
        &|key, value| {
            if value.is_number() && key != "version" {
                *value = json!(0);
            }
        },
        &|key, value| match value {
            Value::Array(items) if key != "nodes" => items.truncate(1),
            _ => {}
        },
        &|key, value| match key {
            "metrics" => *value = json!({}),
            "samples" | "waits" | "goals" | "losses" => *value = json!([]),
            _ => {}
        },
    ];
    for (command, edit) in [RUN, PLAN, AUDIT]
        .into_iter()
        .flat_map(|command| edits.map(|edit| (command, edit)))
    {
        let desk = Desk::after(command);
        desk.edit_results(edit);
        desk.charts("report out");
        assert!(desk.read("out/report.html").ends_with("</html>\n"));
    }
}

#[test]
fn a_folder_that_cannot_be_reported_is_refused() {
    let desk = Desk::after(RUN);
    desk.succeed("audit --scenario scenario.yaml --out audit");
    assert!(
        desk.refuse("report nowhere")
            .contains("not a folder of results")
    );
    assert!(
        desk.refuse("report out audit")
            .contains("only runs can be compared")
    );
    fs::write(desk.path("out/series.json"), "{\"version\": 1,").unwrap();
    assert!(desk.refuse("report out").contains("series.json:1:"));
    assert!(!desk.path("out/report.html").exists());
}
