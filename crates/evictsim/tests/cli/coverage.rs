//! How often intervals hold a mean that theory gives, and how often a plan is wrong. With
//! `--nocapture` these print the figures of `docs/validation.md`.
//!
//! A failure's name keys its draws, so each name gives an independent sample.

use crate::support::{Desk, column};

const SAMPLES: usize = 400;

fn desk(nodes: u32, between: &str, lasting: &str) -> Desk {
    Desk::with(&[(
        "s.yaml",
        &format!(
            "duration: 1d
nodePools: [{{name: w, perZone: {nodes}, allocatable: {{cpu: 1}}}}]
workloads: [{{name: web, nodeSelector: {{kubernetes.io/hostname: w-0}}, startup: 0s, tolerations: [{{operator: Exists}}]}}]
failures: [{{name: f, action: crash, between: {{exponential: {between}}}, for: {lasting}, steady: true}}]
expect: [{{metric: nodeOutages, max: 0}}]"
        ),
    )])
}

/// For each figure, the share of samples whose interval does not shut out the known value.
fn coverages<const N: usize>(desk: &Desk, seeds: u32, known: [(&str, f64); N]) -> [f64; N] {
    desk.run(&format!(
        "sweep s.yaml --vary failures.0.name=1..{SAMPLES} --seeds {seeds} --out {seeds}"
    ))
    .exits(0);
    let summary = desk.read(&format!("{seeds}/summary.csv"));
    known.map(|(figure, value)| {
        let [lows, highs] = ["low", "high"].map(|end| column(&summary, &format!("{figure}_{end}")));
        let bounds: Vec<_> = lows
            .iter()
            .zip(&highs)
            .map(|(low, high)| (low.parse().ok(), high.parse().ok()))
            .collect();
        let holds = |(low, high): &&(Option<f64>, Option<f64>)| {
            low.is_none_or(|low| low <= value) && high.is_none_or(|high| value <= high)
        };
        let share = bounds.iter().filter(holds).count() as f64 / SAMPLES as f64;
        let open = bounds.iter().filter(|(_, high)| high.is_none()).count();
        println!("{figure} on {seeds} seeds: {share}, with no upper bound in {open}");
        share
    })
}

#[test]
fn common_outages_are_covered_and_not_by_being_wide() {
    for seeds in [8, 20] {
        let [share] = coverages(
            &desk(4, "9h", "{exponential: 1h}"),
            seeds,
            [("nodesDownMean", 0.4)],
        );
        assert!((0.92..0.99).contains(&share), "{share}");
    }
}

#[test]
fn an_outage_that_most_samples_never_see_is_covered() {
    let (cycle, hour) = (45.0 + 1.0 / 24.0, 1.0 / 24.0);
    let none_down = (1.0 - hour / cycle) * (-1.0f64 / 45.0).exp();
    let known = [
        ("nodeOutages", (1.0 + hour) / cycle),
        ("uptime", 1.0 - hour / cycle),
        ("passedShare", none_down),
    ];
    let shares = coverages(&desk(1, "45d", "1h"), 20, known);
    assert!(shares.iter().all(|share| *share >= 0.95), "{shares:?}");
}

#[test]
fn a_long_tail_of_lengths_is_covered() {
    let mean = 10.0 * (1.5f64 * 1.5 / 2.0).exp() / 1440.0;
    let desk = desk(1, "2d", "{lognormal: {median: 10m, sigma: 1.5}}");
    for (seeds, least) in [(20, 0.88), (100, 0.93)] {
        let [share] = coverages(&desk, seeds, [("nodesDownMean", mean / (2.0 + mean))]);
        assert!(share >= least, "{share} on {seeds} seeds");
    }
}

#[test]
fn no_bound_leaves_its_metrics_range_and_a_sweep_says_what_seeds_it_lacks() {
    let desk = desk(1, "45d", "1h");
    desk.run("sweep s.yaml --vary failures.0.name=1..20 --seeds 40 --out r")
        .says("too seldom")
        .prints("seeds would give one");
    let summary = desk.read("r/summary.csv");
    let numbers = |name| {
        column(&summary, name)
            .into_iter()
            .map(|own| own.parse::<f64>().unwrap())
    };
    assert!(numbers("uptime_high").all(|high| high <= 1.0));
    assert!(
        numbers("nodeOutages_low")
            .chain(numbers("darkSeconds_low"))
            .all(|low| low >= 0.0)
    );
}

#[test]
fn spending_more_seeds_does_not_spoil_a_plans_confidence() {
    // A run passes with a chance of e^(-1/4.48), which is 80%: just what is asked.
    let plan = desk(1, "4.481d", "1s").json(
        "plan s.yaml --minimize failures.0.name=1..128 --objective nodeHours --share 80% --max-seeds 320",
    );
    let trials = plan["trials"].as_array().unwrap();
    let count = |verdict| {
        trials
            .iter()
            .filter(|own| own["verdict"] == verdict)
            .count()
    };
    println!(
        "of {}: {} pass, {} fail",
        trials.len(),
        count("pass"),
        count("fail")
    );
    assert!(trials.len() == 128 && count("pass") <= 6 && count("fail") <= 6);
}
