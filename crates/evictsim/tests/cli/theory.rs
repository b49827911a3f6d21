//! Random failures, held to what probability says.

use crate::support::Desk;

/// Forty nodes, each down a tenth of the time.
fn fleet(between: &str, lasting: &str) -> Desk {
    let pool = "nodePools: [{name: w, perZone: 40, racks: 8, allocatable: {cpu: 1}}]";
    Desk::with(&[(
        "s.yaml",
        &format!(
            "duration: 200d\n{pool}\n\
             failures: [{{action: crash, between: {between}, for: {lasting}}}]"
        ),
    )])
}

#[test]
fn mean_nodes_down_is_n_times_repair_over_the_whole_cycle() {
    let cases = [
        ("{exponential: 9h}", "1h"),
        (
            "{weibull: {shape: 2, scale: 10.155h}}",
            "{uniform: {min: 0s, max: 2h}}",
        ),
        (
            "{exponential: 9h}",
            "{lognormal: {median: 0.60653h, sigma: 1}}",
        ),
    ];
    for (between, lasting) in cases {
        let mean = fleet(between, lasting).json("run s.yaml")["metrics"]["nodesDownMean"]
            .as_f64()
            .unwrap();
        assert!(
            (mean / 4.0 - 1.0).abs() < 0.04,
            "{mean} for {between} and {lasting}"
        );
    }
}

fn most_down_at_once(sets: &str) -> u64 {
    let result = fleet("{exponential: 200d}", "1h").json(&format!("run s.yaml {sets}"));
    result["metrics"]["nodesDownPeak"].as_u64().unwrap()
}

#[test]
fn racks_fail_as_a_whole_and_bursts_take_their_size() {
    assert_eq!(most_down_at_once("--set failures.0.per=rack"), 5);
    let bursts = "--set 'failures.0.burst={chance: 1, size: 3}' --set failures.0.for=1s";
    assert_eq!(most_down_at_once(bursts), 3);
}

#[test]
fn the_spares_needed_match_the_binomial_answer() {
    // Ten pods need ten nodes. Each node is down one day in ten, so the uptime is
    // P(Binomial(n, 0.1) <= n - 10): 0.889 for 12 nodes, 0.966 for 13 and 0.991 for 14.
    let scenario = "duration: 3000d
nodePools: [{name: w, perZone: 10, allocatable: {cpu: 1}}]
workloads: [{name: web, replicas: 10, needed: 10, requests: {cpu: 1}}]
failures: [{action: crash, between: {exponential: 45d}, for: {exponential: 5d}}]
expect: [{metric: uptime, min: 0.93}]";
    let plan = Desk::with(&[("s.yaml", scenario)])
        .json("plan s.yaml --minimize nodePools.w.perZone=10..16 --seeds 8");
    assert_eq!(plan["minimum"], 13);
    for (nodes, binomial) in [(12, 0.889), (13, 0.966), (14, 0.991)] {
        let uptime = plan["trials"][nodes - 10]["goals"][0]["mean"]
            .as_f64()
            .unwrap();
        assert!(
            (uptime - binomial).abs() < 0.012,
            "{uptime} on {nodes} nodes"
        );
    }
}

#[test]
fn a_trace_reads_the_same_from_a_spreadsheet() {
    let desk = Desk::with(&[(
        "s.yaml",
        "duration: 1h\nnodePools: [{name: w, perZone: 3, allocatable: {cpu: 1}}]\n\
         failures: [{action: crash, trace: t.csv}]",
    )]);
    let traces = [
        "node,start,end\nx,0,600\ny,300,900\nx,500,1200\n",
        "\u{feff}End;Node;Start;Note\r\n600;\"x\";0;disk\r\n900; y ;300;\r\n1200;x;500;\r\n;;;\r\n",
        "node,start,end\nx,2025-03-01T00:00:00Z,2025-03-01T01:10:00+01:00\n\
         y,2025-03-01T00:05:00Z,2025-03-01T00:15:00Z\n\
         x,2025-03-01T00:08:20Z,2025-03-01T00:20:00Z\n",
    ];
    for trace in traces {
        desk.write("t.csv", trace);
        let metrics = &desk.json("run s.yaml")["metrics"];
        assert_eq!(
            [
                &metrics["nodeOutages"],
                &metrics["nodesDownPeak"],
                &metrics["nodesDownMean"]
            ]
            .map(|value| value.as_f64().unwrap()),
            [2.0, 2.0, 0.5],
            "{trace}"
        );
    }
}
