//! Holds the reading by indentation to the general parser, on texts that are damaged at random.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{general, pieces};
use crate::kube::Scope;
use crate::syntax::{Mode, Node, Piece, Sink, SyntaxError, Value};

const DUMP: &str = r#"apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"kind":"Pod"}
      kubernetes.io/config.mirror: 'it''s'
    labels:
      "y": né
      empty: ""
    managedFields:
    - fieldsV1:
        .: {}
        k:{"name":"app"}:
          f:image: {}
        ? k:{"long":"key"}
        : .: {}
          f:name: {}
    name: web # the first
  spec:
    containers:
    - args:
      - --port=80
      - - nested
      - |-
        line

        # no comment
      env:
      - name: A
        value: "a\tb"
      ports: []
    nodeName:
    priority: -1
  status:
    conditions:
    - message: one that goes
        on
      status: "True"
    reason: "two
      lines"
- kind: Node

  # a remark
  metadata: {name: n}
kind: List
metadata:
  resourceVersion: ""
---
kind: PodList
items:
  - metadata:
      name: a
  - metadata:
      name: null
---
kind: Deployment
spec:
  replicas: 3
  template:
    spec:
      containers:
        - name: app
          env:
            - name: B
"#;

const SPLINTERS: &[&str] = &[
    " ",
    "  ",
    "\n",
    "\n\n",
    "\r\n",
    "\r",
    "\t",
    "- ",
    "-",
    ": ",
    ":",
    "? ",
    " #",
    "#",
    "\"",
    "'",
    "\\",
    "|",
    ">",
    "{",
    "}",
    "[",
    "]",
    ",",
    "&a ",
    "*a",
    "!!str ",
    "<<: ",
    "***",
    "é",
    "\u{a0}",
    "~",
    "null",
    "\n---\n",
    "\n...\n",
    "\nitems:\n",
    "\n- x: 1\n",
    "\nx: 1\n",
    "%",
    "@",
];

type Parser = fn(&[u8], Sink) -> Result<(), SyntaxError>;

const QUICK: Parser = |text, sink| super::parse(text, 0, Mode::Objects, sink);
const PLAIN: Parser = |text, sink| general::parse(text, 0, Mode::Objects, sink);

/// What a reader can see of a tree, with the place of each key and scalar.
fn seen(node: &Node, scope: Scope) -> String {
    let parts: Vec<_> = match &node.value {
        Value::Null => return "null".into(),
        // The general parser puts an empty block of text at whatever comes next.
        Value::Scalar { text, .. } if text.is_empty() => return "''".into(),
        Value::Scalar { text, quoted } => return format!("{:?} {text:?} {quoted}", node.at),
        Value::List(items) if items.is_empty() => return "[]".into(),
        Value::List(items) => items.iter().map(|own| seen(own, scope)).collect(),
        Value::Map(entries) => (entries.iter())
            .filter_map(|(key, own)| {
                let value = seen(own, scope.of_field(&key.text)?);
                // Items that have been handed over leave either.
                let is_emptied = key.text == "items" && own.is_null();
                Some(format!(
                    "\n{key:?}: {}",
                    if is_emptied { "[]" } else { &value }
                ))
            })
            .collect(),
    };
    format!("{} {} ({})", node.is_map(), node.at.line, parts.join(", "))
}

/// The pieces with a line for each key, or the line of the mistake.
fn reading(text: &str, parser: Parser) -> Result<Vec<String>, u32> {
    let mut pieces = Vec::new();
    let outcome = parser(text.as_bytes(), &mut |piece| match piece {
        Piece::Item(item, kind) => pieces.push(format!("{kind:?} {}", seen(&item, Scope::Object))),
        Piece::Document(own) if own.is_null() => {}
        Piece::Document(own) => pieces.push(seen(&own, Scope::Everything)),
    });
    outcome.map_err(|error| error.at.line)?;
    Ok(pieces
        .iter()
        .flat_map(|own| own.lines())
        .map(String::from)
        .collect())
}

#[test]
fn what_kubectl_prints_needs_no_handing_over() {
    for text in [DUMP.to_string(), DUMP.replace('\n', "\r\n")] {
        let unread = pieces::read(&mut text.as_bytes(), 0, &mut |_| {});
        assert!(unread.unwrap().is_none());
        assert_eq!(reading(&text, QUICK), reading(&text, PLAIN));
        assert!(reading(&text, QUICK).is_ok_and(|lines| lines.len() > 40));
    }
}

#[test]
fn a_mistake_in_text_that_nobody_reads_is_still_one() {
    let unread = "        {\"kind\":\"Pod\"}\n";
    for wrong in [
        format!("{unread}     # a remark\n{unread}"),
        format!("            \n{unread}"),
        "            \n        # a remark\n".to_string(),
    ] {
        let text = DUMP.replace(unread, &wrong);
        assert!(reading(&text, PLAIN).is_err());
        assert_eq!(reading(&text, QUICK), reading(&text, PLAIN));
    }
}

#[test]
fn a_damaged_dump_is_read_or_refused_as_the_general_parser_would() {
    let cases = std::env::var("EVICTSIM_CASES").map_or(2000, |own| own.parse().unwrap());
    let mut refused = 0;
    for seed in 0..cases {
        let mut dice = ChaCha8Rng::seed_from_u64(seed);
        let mut text: Vec<char> = DUMP.chars().collect();
        for _ in 0..dice.random_range(1..=3) {
            let at = dice.random_range(0..text.len() - 8);
            let cut = at..at + [0, 0, 1, 2, 8].choose(&mut dice).unwrap();
            text.splice(cut, SPLINTERS.choose(&mut dice).unwrap().chars());
        }
        let text = String::from_iter(text);
        let expected = reading(&text, PLAIN);
        refused += u64::from(expected.is_err());
        match (reading(&text, QUICK), expected) {
            (Ok(got), Ok(expected)) => {
                let difference = got.iter().zip(&expected).find(|(a, b)| a != b);
                assert!(got == expected, "{difference:?} in {text:?}");
            }
            (got, expected) => assert_eq!(got.err(), expected.err(), "{text:?}"),
        }
    }
    assert!((cases / 10..cases * 9 / 10).contains(&refused));
}
