//! The texts by which the draws of steps and failures are keyed.
//!
//! A comparison of two scenarios measures luck unless what they share draws alike in both. So an
//! entry goes by its `name`, or else by what it does and to which nodes. Its place in the file, its
//! times, its rates and how many nodes it takes are left out, since those are what people vary.

use evictsim_model::{Name, Pool, Target};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::syntax::Node;

/// Such as `crash zone=a pool=general`, for a step or a failure. Results hang on the wording.
pub fn describe(entry: &Node, target: &Target, pools: &[Pool]) -> String {
    let mut parts: Vec<String> = ["action", "condition", "taint"]
        .into_iter()
        .filter_map(|key| Some(entry[key].text()?.trim().to_string()))
        .collect();
    if let Some(nodes) = &target.nodes {
        let mut nodes = nodes.clone();
        nodes.sort();
        parts.push(format!("nodes={}", nodes.join(",")));
    }
    if let Some(zone) = &target.zone {
        parts.push(format!("zone={zone}"));
    }
    if let Some(pool) = target.pool {
        parts.push(format!("pool={}", pools[pool].name));
    }
    for (key, value) in target.selector.iter() {
        parts.push(format!("selector={key}={value}"));
    }
    parts.join(" ")
}

/// Gives each entry of one list an identity of its own, so that like entries draw independently.
pub struct Identities {
    /// A name belongs to the first entry that has it, even if an earlier one is described so.
    unclaimed_names: FxHashSet<Name>,
    taken: FxHashSet<Name>,
    /// For each name or description, the last number that was tried.
    numbers: FxHashMap<Name, u32>,
}

impl Identities {
    pub fn of(list: &Node) -> Identities {
        let names: FxHashSet<Name> = list
            .items()
            .iter()
            .filter_map(|entry| entry["name"].text().cloned())
            .collect();
        Identities {
            unclaimed_names: names.clone(),
            taken: names,
            numbers: FxHashMap::default(),
        }
    }

    /// The second and later of those alike get their number: `crash`, then `crash #2`.
    pub fn claim(&mut self, name: Option<Name>, description: Name) -> Name {
        let base = match name {
            Some(name) if self.unclaimed_names.remove(&name) => return name,
            Some(name) => name,
            None => description,
        };
        let number = self.numbers.entry(base.clone()).or_insert(1);
        let mut identity = base.clone();
        while !self.taken.insert(identity.clone()) {
            *number += 1;
            identity = format!("{base} #{number}").into();
        }
        identity
    }
}

#[cfg(test)]
mod tests {
    use evictsim_model::Scenario;

    use crate::Source;

    fn read(more: &str) -> Scenario {
        let text = format!(
            "duration: 1h\n\
             nodePools:\n\
             - {{name: x, perZone: 3, allocatable: {{cpu: 4}}}}\n\
             - {{name: w, zones: [a, b], perZone: 3, allocatable: {{cpu: 4}}}}\n\
             {more}"
        );
        let source = Source::from_text(&text, "test").unwrap();
        source.scenario(&[]).unwrap()
    }

    fn of_steps(steps: &[&str]) -> Vec<String> {
        let steps = read(&format!("timeline: [{}]", steps.join(", "))).timeline;
        steps.iter().map(|step| step.identity.to_string()).collect()
    }

    fn of_failures(failures: &[&str]) -> Vec<String> {
        let failures = read(&format!("failures: [{}]", failures.join(", "))).failures;
        failures.iter().map(|it| it.identity.to_string()).collect()
    }

    #[test]
    fn a_step_goes_by_what_it_does_and_to_which_nodes() {
        let identities = of_steps(&[
            "{at: 1m, action: crash, pool: w, zone: a, selector: {os: linux}, count: 1}",
            "{at: 1m, action: pressure, condition: DiskPressure, nodes: [x-1, x-0], count: 1}",
            "{at: 1m, action: taint, taint: 'k=v:NoExecute', percent: 50}",
            "{at: 1m, action: drain, name: upgrade, count: 1}",
        ]);
        let expected = [
            "crash zone=a pool=w selector=os=linux",
            "pressure DiskPressure nodes=x-0,x-1",
            "taint k=v:NoExecute",
            "upgrade",
        ];
        assert_eq!(identities, expected);
    }

    #[test]
    fn neither_times_nor_counts_nor_other_steps_change_it() {
        let before = of_steps(&["{at: 1m, action: crash, pool: w, count: 1}"]);
        let after = of_steps(&[
            "{at: 1m, action: cordon, pool: w, count: 1}",
            "{at: 1m, action: crash, pool: w}",
            "{at: 9m, action: crash, pool: w, percent: 50, for: 1m}",
        ]);
        assert_eq!(before[0], after[2]);
    }

    #[test]
    fn steps_that_are_alike_are_numbered() {
        let unnamed = "{at: 1m, action: crash, count: 1}";
        let named = "{at: 1m, action: crash, count: 1, name: n}";
        assert_eq!(
            of_steps(&[unnamed, named, unnamed, named, unnamed]),
            ["crash", "n", "crash #2", "n #2", "crash #3"]
        );
    }

    #[test]
    fn a_name_is_never_taken_by_a_description() {
        let identities = of_steps(&[
            "{at: 1m, action: crash, count: 1}",
            "{at: 1m, action: cordon, count: 1, name: crash}",
            "{at: 1m, action: cordon, count: 1, name: 'crash #2'}",
        ]);
        assert_eq!(identities, ["crash #3", "crash", "crash #2"]);
    }

    #[test]
    fn a_failure_goes_by_what_fails_and_not_by_how_often() {
        let identities = of_failures(&[
            "{action: crash, pool: x, between: 1h, for: 1m}",
            "{action: crash, pool: w, between: 1h, for: 1m}",
            "{action: crash, pool: w, between: {exponential: 9h}, for: 5m, count: 2}",
            "{action: pressure, condition: PIDPressure, per: zone, between: 1h, for: 1m}",
            "{action: crash, name: hardware, between: 1h, for: 1m}",
        ]);
        let expected = [
            "crash pool=x per=node",
            "crash pool=w per=node",
            "crash pool=w per=node #2",
            "pressure PIDPressure per=zone",
            "hardware",
        ];
        assert_eq!(identities, expected);
    }

    #[test]
    fn a_trace_does_not_go_by_its_file() {
        let file = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../fuzz/seeds/traces/seconds"
        );
        let failure = format!("{{action: crash, pool: w, trace: '{file}'}}");
        assert_eq!(of_failures(&[&failure]), ["crash pool=w trace"]);
    }
}
