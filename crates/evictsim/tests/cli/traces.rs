//! Outage histories as people export them.

use serde_json::Value;

use crate::support::{Desk, Output};

const PLAIN: &str = "node,start,end\n";

/// Nodes `w-a-0` to `w-b-1` for a day, and a failure with these keys beside its trace.
fn desk(trace: &str, keys: &str) -> Desk {
    let scenario = format!(
        "duration: 1d
nodePools: [{{name: w, zones: [a, b], perZone: 2, allocatable: {{cpu: 4}}}}]
failures: [{{action: crash, trace: t.csv, {keys}}}]
expect: [{{metric: nodesDownPeak, max: 4}}]"
    );
    Desk::with(&[("s.yaml", &scenario), ("t.csv", trace)])
}

fn replay(trace: &str, keys: &str) -> Output {
    desk(trace, keys).run("run s.yaml --events -")
}

/// Such as `w-a-0 0-600, w-b-0 300-900`.
fn outages(output: &Output) -> String {
    let mut outages: Vec<String> = Vec::new();
    for event in output
        .out
        .lines()
        .map(|line| line.parse::<Value>().unwrap())
    {
        let (node, time) = (
            event["node"].as_str().unwrap_or(""),
            event["t"].as_f64().unwrap(),
        );
        if event["event"] == "node-down" {
            outages.push(format!("{node} {time}-"));
        } else if event["event"] == "node-up" {
            let open = outages.iter_mut().rfind(|own| own.starts_with(node));
            *open.unwrap() += &time.to_string();
        }
    }
    outages.join(", ")
}

#[track_caller]
fn reads_quietly(trace: &str, keys: &str, expected: &str) {
    let output = replay(trace, keys).exits(0);
    assert_eq!(
        (&*outages(&output), &*output.err),
        (expected, ""),
        "{trace}"
    );
}

#[track_caller]
fn refuses(trace: &str, place: &str, cause: &str) {
    replay(trace, "")
        .exits(2)
        .says(&format!("t.csv:{place}"))
        .says(cause);
}

#[track_caller]
fn warns(trace: &str, keys: &str, cause: &str) {
    replay(trace, keys).exits(0).says("warning").says(cause);
}

#[test]
fn a_column_goes_by_the_words_of_its_title() {
    for trace in [
        "name,node_id,start,end\nINC-1,w-b-1,0,600",
        "Name,Instance ID,start,end\nw-b-1,i-0a,0,600",
        "Name,Instance,From,To\nDisk failure,w-b-1,0,600",
        "HostName,node_type,startedAt,endedAt,time to repair\nw-b-1,m5,0,600,600",
        "node,outage_start,outage_end,stop reason,assigned to\nw-b-1,0,600,fan,ops",
        "# columns: node, start, end\n#,name,start,end\n1,w-b-1,0,600",
        "# node,start,end\nw-b-1,0,600\nnode,start,end",
        "node,start,end,note\nw-b-1,0,600",
    ] {
        reads_quietly(trace, "", "w-b-1 0-600");
    }
}

#[test]
fn two_columns_that_fit_are_refused_until_the_scenario_chooses() {
    let ids = "Host,Machine,start,end\n1,w-b-1,0,600";
    refuses(ids, "1:2", "`Host` and `Machine` could each be the node");
    reads_quietly(ids, "columns: {node: machine}", "w-b-1 0-600");
    reads_quietly(ids, "columns: {ignore: Host}", "w-b-1 0-600");

    let both = "node,start (planned),end (planned),actual_start,actual_end\nx,0,600,100,3700";
    refuses(both, "1:4", "could each be the start");
    reads_quietly(
        both,
        "columns: {start: actual_start, end: actual_end}",
        "w-a-0 100-3700",
    );

    let apart = "node,start,start time,end,end time\nx,2024-01-31,10:00,2024-01-31,12:00";
    refuses(apart, "1:3", "could each be the start");
    let joined = "columns: {start: [start, start time], end: [end, end time]}";
    reads_quietly(apart, joined, "w-a-0 0-7200");
}

#[test]
fn the_title_that_fits_best_is_taken_and_its_rival_is_told() {
    for (trace, taken) in [
        ("host,node,start,end\nx,w-b-1,0,600", "`node`"),
        ("Host #,Machine,start,end\n1,w-b-1,0,600", "`Machine`"),
        (
            "instance_id,hostname,start,end\ni-1,w-b-1,0,600",
            "`hostname`",
        ),
        (
            "node,planned start,Start Time,end\nw-b-1,9,0,600",
            "`Start Time`",
        ),
        ("node,start,end users,to\nw-b-1,0,12,600", "`to`"),
        ("node,start,end,old zone,new zone\nw-b-1,0,600,a,b", "none"),
    ] {
        let output = replay(trace, "").exits(0);
        assert_eq!(outages(&output), "w-b-1 0-600");
        output.says(&format!("and {taken} is taken"));
    }
}

#[test]
fn a_title_that_is_missing_is_named() {
    let trace = "box,opened,end\nx,0,600";
    refuses(trace, "1:1", "`box`, `opened` and `end`");
    reads_quietly(trace, "columns: {node: box, start: opened}", "w-a-0 0-600");
    let slip = replay(trace, "columns: {node: box, start: opend}");
    slip.exits(2).says("did you mean `opened`?");
}

#[test]
fn a_column_that_is_passed_over_and_matters_is_told() {
    warns(
        "name,host,start,end\nw-b-1,i-0a,0,600",
        "",
        "`name` names nodes",
    );
    warns("node,rack,start,end\nx,r1,0,600", "", "`rack` is not used");
    warns("node,zone,start,end\nx,east,0,600", "", "(`east`)");
    warns(
        "node,zone,start,end\nw-a-0,b,0,600",
        "",
        "w-a-0 is in a, not b",
    );
    warns(
        "node,zone,start,end\nx,a,0,6\nx,b,9,12",
        "",
        "taken to stay in `a`",
    );
    let clock = "node,start,time,end\nx,2024-01-31,22:00,2024-02-01";
    warns(clock, "", "times of day in `time`");
    reads_quietly(
        "node,rack,start,end\nx,r1,0,600",
        "columns: {ignore: rack}",
        "w-a-0 0-600",
    );
}

#[test]
fn a_stand_in_is_of_the_machines_own_zone() {
    let trace = "node,AZ,start,end\nz,,0,60\nx,b,0,600\ny,b,0,600\n";
    reads_quietly(trace, "", "w-a-0 0-60, w-b-0 0-600, w-b-1 0-600");
    let crowded = replay(&format!("{trace}v,b,0,600"), "");
    crowded
        .exits(2)
        .says("3 machines in zone b, but only 2 nodes");
}

#[test]
fn no_row_is_lost_or_shifted_in_silence() {
    let header = "ticket,node,start,end\n";
    let tickets = format!("{header}#101,w-b-0,0,600\n102,w-b-1,9,99\n# a comment, 1");
    reads_quietly(&tickets, "", "w-b-0 0-600, w-b-1 9-99");
    warns(
        &format!("{header}#INC-1,x,0,600"),
        "",
        "taken for a comment",
    );
    reads_quietly(&format!("{PLAIN}# x,0,600\ny,1,2"), "", "w-a-0 1-2");
    refuses(
        &format!("{header}1,x,0,600\ny,300,900"),
        "3:4",
        "fewer cells",
    );
    warns(
        "id,node,start,end,cost\nx,1,300,900",
        "",
        "may be read shifted",
    );
    refuses(
        &format!("{PLAIN}x,0,6\nnode,end,start\ny,9,9"),
        "3:2",
        "not a time",
    );
}

#[test]
fn quotes_are_read_as_they_were_meant_or_refused() {
    let header = "node,start,end,note\n";
    for row in [
        "w-b-1, 0, 600, \"disk, replaced\"",
        "=\"w-b-1\",=\"0\",600,",
        "'w-b-1,0,600,19\" rack",
        "w-b-1,0,600,\"two\nlines, \"\"quoted\"\"\"",
    ] {
        reads_quietly(&format!("{header}{row}\n"), "", "w-b-1 0-600");
    }
    for rest in ["y,7,9,fan\n", "y,7,9,\"fan\nz,7,9,\n", "\n"] {
        refuses(
            &format!("{header}x,0,6,\"disk\n{rest}"),
            "2:4",
            "never closed",
        );
    }
    refuses(
        &format!("{PLAIN}\"w-a-0,w-a-1\",0,600"),
        "2:1",
        "several names",
    );
}

#[test]
fn a_name_that_may_not_be_one_strange_machine_is_told() {
    for (name, cause) in [
        ("W-B-1.example.com", "resembles w-b-1"),
        ("w_b_01:9100", "resembles w-b-1"),
        ("node/w-b-1", "resembles w-b-1"),
        ("b", "`b` is a zone and no node"),
        ("w", "`w` is a pool and no node"),
        ("gpu-1 gpu-2", "taken as one machine"),
        ("gpu-[1-4]", "taken as one machine"),
        ("ALL", "taken as a machine"),
        ("x.example.com,0,6\nX", "two machines"),
    ] {
        warns(&format!("{PLAIN}{name},0,600"), "", cause);
    }
    for keys in ["zone: a", "nodes: [w-a-0]", "count: 1"] {
        warns(
            &format!("{PLAIN}w-b-0,0,600"),
            keys,
            "outside the failure's nodes (w-b-0)",
        );
    }
}

#[test]
fn numbers_are_in_the_unit_that_is_stated() {
    for (trace, keys) in [
        ("node,start (min),end (min)\nx,10,70", ""),
        ("node,start_ms,endMillis\nx,600000,4200000", ""),
        ("node,start [min],end\nx,10,70", ""),
        ("node,start,end,unit\nx,10,70,Minutes", ""),
        ("node,start,end\nx,10m,1h10m", ""),
        ("node,start (ticks),end (ticks)\nx,10,70", "unit: m"),
    ] {
        reads_quietly(trace, keys, "w-a-0 600-4200");
    }
    warns("node,start (ticks),end (ticks)\nx,10,70", "", "`ticks`");
    warns(
        "node,start,end,unit\nx,10,70,weeks",
        "",
        "`weeks` is no unit",
    );
    refuses(
        "node,start_s,end_s,unit\nx,10,70,h",
        "2:4",
        "not that of the titles",
    );
}

#[test]
fn every_spelling_of_a_date_gives_the_same_two_hours() {
    for (times, keys) in [
        ("1706695200,1706702400", ""),
        ("1706695200000,1706702400000", ""),
        ("1706695200000000000,1706702400000000000", ""),
        (
            "2024-01-31 10:00:00 +0100,2024-01-31 11:00:00 +0000 UTC",
            "",
        ),
        ("2024-01-31 10:00:00 +01:00,2024-01-31 11:00:00 GMT", ""),
        ("2024-01-31 10:00 UTC+1,2024-01-31 06:00:00 -0500 EST", ""),
        ("2024/01/31 10:00,2024/01/31 12:00", ""),
        ("2024-01-31 10:00,2024-01-31T11:00Z", "timezone: '+01:00'"),
        ("45322.25,45322.3333333333", "unit: d"),
        ("2024013123,2024020101", "dateFormat: '%Y%m%d%H'"),
        (
            "31/01/2024 23:00,01/02/2024 01:00",
            "dateFormat: '%d/%m/%Y %H:%M'",
        ),
    ] {
        reads_quietly(&format!("{PLAIN}x,{times}"), keys, "w-a-0 0-7200");
    }
}

#[test]
fn a_timezone_in_a_column_or_a_title_is_used_or_told() {
    let (ten, eleven, noon) = ("2024-01-31 10:00", "2024-01-31 11:00", "2024-01-31 12:00");
    let trace = format!("node,start,end,Time Zone\nx,{ten},{eleven},UTC\ny,{eleven},{noon},+01:00");
    reads_quietly(&trace, "", "w-a-0 0-3600, w-b-0 0-3600");
    warns(
        &trace.replace("+01:00", "Europe/Berlin"),
        "",
        "`Europe/Berlin` is not used",
    );
    let titled = format!("node,start (UTC+1),end (UTC)\nx,{ten},{eleven}");
    reads_quietly(&titled, "", "w-a-0 0-7200");
    warns(&titled.replace("UTC+1", "CET"), "", "`cet`");
    warns(
        &format!("{PLAIN}x,{ten},{eleven}Z"),
        "",
        "no zone though others do",
    );
}

#[test]
fn numbers_that_look_like_dates_are_refused_until_the_scenario_says() {
    for (times, cause) in [
        ("45322.25,45322.5", "`unit: d`"),
        ("20240131,20240201", "%Y%m%d\""),
        ("2024013122,2024020102", "%Y%m%d%H\""),
        ("20240131220000,20240201020000", "dateFormat"),
        ("01/02/2024,02/02/2024", "dateFormat"),
        ("1.7067E+12,1.7068E+12", "rounded"),
    ] {
        refuses(&format!("{PLAIN}x,{times}"), "2:2", cause);
    }
    reads_quietly(
        &format!("{PLAIN}x,45322,45324"),
        "unit: s",
        "w-a-0 45322-45324",
    );
    warns(&format!("{PLAIN}x,45322,45324"), "", "day numbers");
    reads_quietly(&format!("{PLAIN}x,43200,46800"), "", "w-a-0 43200-46800");
}

#[test]
fn the_result_says_how_the_trace_was_read() {
    let desk = desk(
        "Host,start (min),end (min),note\nx,10,70,\nw-a-0,20,30,fan",
        "",
    );
    let result = desk.json("run s.yaml");
    assert_eq!(result["warnings"].as_array().unwrap().len(), 0);
    for fact in [
        "node from `Host`, start from `start (min)`, end from `end (min)`",
        "its times are minutes; not read: `note`",
        "2 outages, and spans 10m to 1h10m",
        "2 machines: 1 known to the cluster, and 1 mapped",
        "stands for 2 of 4 nodes",
    ] {
        assert!(result["assumptions"].to_string().contains(fact), "{fact}");
    }
}

#[test]
fn a_trace_that_does_not_cover_the_question_is_told() {
    warns(&format!("{PLAIN}x,90000,93600"), "", "1 of 1 row");
    let desk = desk(&format!("{PLAIN}x,0,43200\ny,43200,86400"), "");
    let run = |line: &str| desk.run(line).exits(0);
    run("run s.yaml --set duration=10d").says("covers 1d of the run's 10d");
    assert_eq!(
        run("run s.yaml --set duration=10d --set failures.0.covers=10d").err,
        ""
    );
    run("run s.yaml --set nodePools.w.perZone=100").says("stands for 2 of 200 nodes");
    for line in [
        "plan s.yaml --minimize nodePools.w.perZone=2..3 --seeds 59 --share 95%",
        "sweep s.yaml --seeds 5 --out out",
    ] {
        run(line).says("every seed replays the same outages");
    }
    run("test s.yaml --seeds 5 --format json").prints("every seed replays");
    assert_eq!(
        run("plan s.yaml --minimize nodePools.w.perZone=2..3").err,
        ""
    );
}

#[test]
fn the_keys_of_a_trace_need_one() {
    let drawn = "failures=[{action: crash, between: 1h, for: 1m, unit: m}]";
    let output = desk(PLAIN, "").run(&format!("run s.yaml --set '{drawn}'"));
    output.exits(2).says("`unit` is for a trace");
}

#[test]
fn an_offset_in_a_title_comes_before_a_column_of_them() {
    let hour = "w-b-1,2024-01-31 10:00,2024-01-31 11:00";
    let sites = format!(
        "node,start_utc,end_utc,site_timezone\n{hour},+01:00\nw-a-1,2024-01-31 10:00,2024-01-31 11:00,-05:00"
    );
    let output = replay(&sites, "").exits(0);
    assert_eq!(outages(&output).matches(" 0-3600").count(), 2);
    reads_quietly(
        &format!("node,start UTC+1,end UTC\n{hour}"),
        "",
        "w-b-1 0-7200",
    );
    let named = format!("node,start,end,tz\n{hour},America/New_York");
    warns(
        &named,
        "timezone: '+01:00'",
        "`America/New_York` is not used",
    );
}

#[test]
fn only_a_unit_that_stands_alone_in_its_brackets_counts() {
    let unix = "node,start (US/Eastern),end (US/Eastern)\nw-b-1,1706695200,1706698800";
    reads_quietly(unix, "", "w-b-1 0-3600");
    reads_quietly(
        "node,start (min since launch),end\nw-b-1,1,2",
        "",
        "w-b-1 60-120",
    );
    warns(
        "node,start (5 min),end\nw-b-1,1,2",
        "",
        "`5 min` in this title",
    );
    warns(
        "node,week_start,week_end\nw-b-1,1,2",
        "",
        "`week` in this title",
    );
}

#[test]
fn what_is_not_read_and_would_change_the_outages_is_told() {
    for (trace, cause) in [
        ("node,start,end,uom\nx,10,70,min", "`uom` holds units"),
        (
            "node,state,start,end\nx,up,0,6\nx,down,6,9",
            "working machines",
        ),
        (
            "node,location,start,end\nx,b,0,600",
            "`location` is not used",
        ),
        (
            "device,replacement host,start,end\nw-a-0,w-a-1,0,6",
            "`device` names nodes",
        ),
        ("nodes,start,end\n3,0,600", "if they are counts"),
        ("x,0,100\nnode,start,end\ny,0,600", "above the header"),
    ] {
        warns(trace, "", cause);
    }
    refuses("node,start,end\nx,0,NULL", "2:3", "leave the cell empty");
}
