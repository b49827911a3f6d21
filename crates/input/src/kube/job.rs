//! What a Job does about lost pods. Manifests and a scenario's `workloads` write it alike.

use evictsim_model::{Exit, FailureAction, FailurePolicy, JOB_NAME_LABELS, JobSpec, Labels, Name};

use crate::reader::Reader;
use crate::syntax::Node;

/// After any of these, a Job makes no more pods.
const ENDS: [&str; 4] = ["Complete", "Failed", "SuccessCriteriaMet", "FailureTarget"];

pub fn spec(spec: &Node, status: &Node, reader: &Reader) -> JobSpec {
    let replacement = reader.one_of(
        &spec["podReplacementPolicy"],
        "a pod replacement policy",
        &["TerminatingOrFailed", "Failed"],
    );
    let failure_policy = failure_policy(&spec["podFailurePolicy"], reader);
    if failure_policy.is_some() && replacement == Some("TerminatingOrFailed") {
        reader.refused(
            &spec["podReplacementPolicy"],
            "with a podFailurePolicy Kubernetes takes only `podReplacementPolicy: Failed`, which \
             is used here",
            "remove this",
        );
    }
    let unlimited = spec["backoffLimitPerIndex"].is_given().then_some(u32::MAX);
    JobSpec {
        backoff_limit: reader
            .integer(&spec["backoffLimit"], 0..=u32::MAX)
            .or(unlimited)
            .unwrap_or(JobSpec::default().backoff_limit),
        failed: reader
            .integer(&status["failed"], 0..=i32::MAX as u32)
            .unwrap_or(0),
        waits_for_terminal: replacement == Some("Failed") || failure_policy.is_some(),
        failure_policy,
    }
}

/// As `generateSelector`, in `pkg/registry/batch/job`, adds them to the template.
pub fn name_labels(name: &Name) -> Labels {
    let keys = JOB_NAME_LABELS.into_iter();
    keys.map(|key| (key.into(), name.clone())).collect()
}

pub fn has_ended(status: &Node) -> bool {
    status["conditions"].items().iter().any(|condition| {
        condition["status"].is("True") && ENDS.iter().any(|end| condition["type"].is(end))
    })
}

/// Whether it is the manifest of a hook, or of a Job that deletes itself.
pub fn is_taken_as_finished(job: &Node) -> bool {
    let annotations = &job["metadata"]["annotations"];
    let signs = [
        &annotations["helm.sh/hook"],
        &annotations["argocd.argoproj.io/hook"],
        &job["spec"]["ttlSecondsAfterFinished"],
    ];
    job["status"].entries().is_empty() && signs.into_iter().any(Node::is_given)
}

/// The first rule that matches decides, as in `pkg/controller/job/pod_failure_policy.go`.
fn failure_policy(policy: &Node, reader: &Reader) -> Option<FailurePolicy> {
    let rules = reader.sections(&reader.section(policy)["rules"]);
    let rules: Vec<Rule> = rules.filter_map(|rule| Rule::read(rule, reader)).collect();
    let decide = |is_disrupted, exit| {
        let first = rules.iter().find(|rule| rule.matches(is_disrupted, exit));
        first.map_or(FailureAction::Count, |rule| rule.action)
    };
    policy.is_given().then(|| FailurePolicy::new(decide))
}

struct Rule {
    action: FailureAction,
    test: Test,
}

enum Test {
    CodeIn(Vec<i32>),
    CodeNotIn(Vec<i32>),
    Disrupted,
}

impl Rule {
    /// `None` for a rule on conditions that no pod gets here.
    fn read(rule: &Node, reader: &Reader) -> Option<Rule> {
        let action = reader.choice(&rule["action"], "a pod failure action")?;
        let codes = reader.section(&rule["onExitCodes"]);
        if codes.is_given() {
            let test = code_test(codes, reader);
            return Some(Rule { action, test });
        }
        let mut conditions = reader.sections(&rule["onPodConditions"]);
        conditions.any(is_disruption).then_some(Rule {
            action,
            test: Test::Disrupted,
        })
    }

    fn matches(&self, is_disrupted: bool, exit: Exit) -> bool {
        match &self.test {
            Test::CodeIn(codes) => exit.code().is_some_and(|code| codes.contains(&code)),
            Test::CodeNotIn(codes) => exit.code().is_some_and(|code| !codes.contains(&code)),
            Test::Disrupted => is_disrupted,
        }
    }
}

fn code_test(node: &Node, reader: &Reader) -> Test {
    reader.assume(
        "for a Job's rules on exit codes, every container exits with 143 when it is stopped, and \
         with 255 when its machine loses power",
    );
    let codes = reader.list(&node["values"]).iter();
    let codes = codes.filter_map(|code| reader.integer(code, i32::MIN..=i32::MAX));
    match reader.one_of(&node["operator"], "an operator", &["In", "NotIn"]) {
        Some("NotIn") => Test::CodeNotIn(codes.collect()),
        _ => Test::CodeIn(codes.collect()),
    }
}

fn is_disruption(condition: &Node) -> bool {
    let status = &condition["status"];
    condition["type"].is("DisruptionTarget") && !status.is("False") && !status.is("Unknown")
}
