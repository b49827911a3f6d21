//! Files as people save them, which is not always as plain UTF-8.

use std::fs::File;

use crate::support::{CRASH, Desk, Output, SMALL};

const WARNING: &str = "is not valid UTF-8";
const NODE: &str = "\
kind: Node
metadata: {name: n}
status: {allocatable: {cpu: 4, pods: 9}}
";
const REPLAY: &str = "failures: [{action: crash, trace: t.csv}]\n";

/// As Windows saves it in western Europe.
fn code_page(text: &str) -> Vec<u8> {
    text.chars().map(|c| u8::try_from(c).unwrap()).collect()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[track_caller]
fn warns_once_at(output: Output, place: &str) {
    let output = output.exits(0).says(place);
    assert_eq!(output.err.matches(WARNING).count(), 1, "{}", output.err);
}

#[test]
fn a_byte_order_mark_tells_the_encoding_of_every_kind_of_file() {
    let scenario = format!("name: Zürich\n{SMALL}{REPLAY}import: [n.yaml]\n");
    let files = [
        ("s.yaml", &*scenario),
        ("n.yaml", NODE),
        ("t.csv", "node,start,end\nnœud,60,900\n"),
    ];
    let desk = Desk::with(&files);
    let plain = desk
        .run("run s.yaml --format json")
        .exits(0)
        .prints("Zürich");
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        for (name, text) in files {
            desk.write(name, utf16(&format!("\u{feff}{text}"), unit));
        }
        let marked = desk.run("run s.yaml --format json");
        assert_eq!(marked.out, plain.out);
        assert_eq!(marked.err, plain.err);
    }
}

#[test]
fn comments_in_a_code_page_get_one_warning_and_do_no_harm() {
    let clean = format!("name: Zürich\n{SMALL}{CRASH}");
    let desk = Desk::with(&[("s.yaml", &clean)]);
    let before = desk.json("run s.yaml");
    desk.write(
        "s.yaml",
        [clean.into_bytes(), code_page("# café\n# thé\n")].concat(),
    );
    warns_once_at(desk.run("run s.yaml"), "s.yaml:6:6");
    let piped = File::open(desk.path("s.yaml")).unwrap();
    warns_once_at(
        Output::of(desk.command("run -").stdin(piped)),
        "standard input:6:6",
    );
    let after = desk.json("run s.yaml");
    assert_eq!(after["metrics"], before["metrics"]);
    assert!(after.to_string().contains("Zürich"));
}

#[test]
fn a_dump_is_warned_of_even_where_it_is_not_read() {
    let desk = Desk::with(&[]);
    desk.write("n.yaml", code_page(&format!("{NODE}# café\n")));
    warns_once_at(desk.run("inspect -f n.yaml"), "n.yaml:4:6");
    let padding = " \n".repeat(300_000);
    let object = r#""kind": "ConfigMap", "data": {"a": "café", "b": "thé"}"#;
    desk.write("c.json", code_page(&format!("{{{padding}{object}}}")));
    warns_once_at(desk.run("inspect -f c.json"), "c.json:300001:40");
}

#[test]
fn a_replacement_character_that_is_validly_written_is_no_mistake() {
    let desk = Desk::with(&[("s.yaml", &format!("{SMALL}# \u{fffd}\n"))]);
    assert_eq!(desk.run("run s.yaml").exits(0).err, "");
}

#[test]
fn names_that_differ_only_in_bad_bytes_stay_two() {
    let desk = Desk::with(&[("s.yaml", &format!("{SMALL}{REPLAY}"))]);
    desk.write(
        "t.csv",
        code_page("node,start,end\nhôte,60,600\nhâte,60,600\n"),
    );
    warns_once_at(desk.run("run s.yaml"), "t.csv:2:2");
    assert_eq!(desk.json("run s.yaml")["metrics"]["nodeOutages"], 2);
}

#[test]
fn a_label_that_may_be_another_files_is_refused() {
    let hosts = r#"[{"name": "h", "labels": {"cpu": "4", "memory": "16", "site": "Zürich"}}]"#;
    let scenario = "duration: 1h\nimport: [hosts.json]\n\
                    nodePools: [{name: w, perZone: 1, hostLabels: {site: Zürich}}]\n";
    let desk = Desk::with(&[("hosts.json", hosts)]);
    desk.write("s.yaml", code_page(scenario));
    desk.run("run s.yaml")
        .exits(2)
        .says("s.yaml:3:54")
        .says("whether it is `Zürich`");
    desk.write("hosts.json", code_page(hosts));
    let output = desk.run("run s.yaml").exits(0);
    assert_eq!(output.err.matches(WARNING).count(), 2, "{}", output.err);
    assert_eq!(desk.json("run s.yaml")["metrics"]["hostShortfall"], 0);
}

#[test]
fn a_no_break_space_in_a_code_page_is_not_taken_for_part_of_a_name() {
    let desk = Desk::with(&[("s.yaml", &format!("{SMALL}{REPLAY}"))]);
    desk.write("t.csv", code_page("node,start,end\nw-1\u{a0},60,600\n"));
    desk.run("run s.yaml")
        .exits(2)
        .says("t.csv:2:1")
        .says("whether it is `w-1`");
    desk.write(
        "n.yaml",
        code_page(&format!("{NODE}spec:\n\u{a0}\u{a0}unschedulable: true\n")),
    );
    desk.run("inspect -f n.yaml")
        .exits(2)
        .says("n.yaml:5:1")
        .says("save the file as UTF-8");
}

#[test]
fn an_error_comes_with_the_bad_byte_that_may_be_its_cause() {
    let desk = Desk::with(&[("s.yaml", &format!("{SMALL}{REPLAY}"))]);
    desk.write("t.csv", code_page("node,start,end\nw-1,1\u{a0}000,2000\n"));
    desk.run("run s.yaml")
        .exits(2)
        .says("is not a time")
        .says(WARNING);
}

#[test]
fn what_is_not_text_is_refused_with_what_to_do() {
    let desk = Desk::with(&[("s.yaml", &format!("{SMALL}{REPLAY}"))]);
    let gzip = b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x03\0".to_vec();
    let utf32 = "\u{feff}a: b\n"
        .chars()
        .flat_map(|c| u32::from(c).to_le_bytes());
    for bytes in [gzip, utf16(SMALL, u16::to_le_bytes), utf32.collect()] {
        desk.write("t.csv", bytes);
        for line in ["run t.csv", "inspect -f t.csv", "run s.yaml"] {
            desk.run(line)
                .exits(2)
                .says("t.csv")
                .says("save it as UTF-8");
        }
    }
}

#[test]
fn a_kind_in_full_width_letters_is_not_skipped_in_silence() {
    let desk = Desk::with(&[("n.yaml", &NODE.replace("Node", "Ｎｏｄｅ"))]);
    desk.run("inspect -f n.yaml")
        .says("n.yaml:1:7: skipped an object of the unknown kind");
}

#[test]
fn an_amount_that_was_left_empty_is_warned_of() {
    let desk = Desk::with(&[("s.yaml", &SMALL.replace("{cpu: 1}", "{cpu: }"))]);
    desk.run("run s.yaml").exits(0).says("`cpu` has no amount");
}
