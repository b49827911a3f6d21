use std::path::PathBuf;

use evictsim_model::words::listed;
use evictsim_model::{Domain, FailOn, Span};
use evictsim_report::{junit, markdown, text};
use evictsim_study::audit::Comparison;

use crate::audit::{AuditOptions, Request};
use crate::caller::Caller;
use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::{ClusterArgs, Seed};

/// Lose each node and zone in turn: which can I not afford to lose?
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kubectl get nodes,ns,pods,deploy,rs,rc,sts,ds,jobs,hpa,pdb,pc,pv,pvc,csidrivers,svc -A -o json | evictsim audit -f -
  helm template shop ./chart | evictsim audit -f dump.json --apply - -n shop --fail-on goes-dark")]
pub struct Audit {
    #[command(flatten)]
    input: ClusterArgs,
    /// What to lose: node, zone, or each value of a label; repeatable [default: node, and zone if
    /// there are several]
    #[arg(long, value_name = "node|zone|LABEL_KEY")]
    lose: Vec<String>,
    #[command(flatten)]
    seed: Seed,
    /// Judge the cluster with these manifests applied, and gate only on what gets worse: a file, a
    /// folder or `-`; repeatable
    #[arg(long, value_name = "PATH")]
    apply: Vec<PathBuf>,
    /// The same for strategic-merge patches, which are made after the manifests
    #[arg(long, value_name = "PATH")]
    patch: Vec<PathBuf>,
    /// Compare with the audit that `--out` stored here, and gate only on what is worse
    #[arg(long, value_name = "DIR")]
    baseline: Option<PathBuf>,
    /// Report and gate on this namespace's workloads alone; repeatable
    #[arg(long, short = 'n', value_name = "NAME")]
    namespace: Vec<String>,
    /// Report and gate on the workloads with these labels alone, as in kubectl
    #[arg(long, short = 'l', value_name = "LABELS")]
    selector: Vec<String>,
    /// Let these findings pass: a list of {workload, finding, reason, until}
    #[arg(long, value_name = "FILE")]
    waivers: Vec<PathBuf>,
    /// Write the fixes that help here, as patches
    #[arg(long, value_name = "DIR")]
    fix: Option<PathBuf>,
    /// Exit with 1 if this is found; repeatable. A lost control plane fails all but `hazard`
    #[arg(long, value_enum, value_name = "FINDING")]
    fail_on: Vec<Gate>,
    /// Exit with 1 if a loss leaves a workload dark for longer than this, such as 2m
    #[arg(long, value_name = "DURATION")]
    max_downtime: Option<Span>,
    /// How many losses, workloads and fixes each list shows
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// Write the gate's verdict on each workload as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Store the results in this folder, for `report` and `--baseline`
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Gate {
    /// A workload that ends with fewer serving pods than it needs, or a Job that fails
    StaysDark,
    /// A workload with fewer serving pods than it needs, even for a while
    GoesDark,
    /// A workload that never gets all its pods back
    StaysShort,
    /// A workload whose serving pods cannot carry its load, even for a while
    Overloaded,
    /// Any hazard
    Hazard,
    /// A workload that is dark, or that only the places of its pods keep from being so
    Luck,
}

impl Audit {
    pub fn execute(self, console: &Console) -> Verdict {
        let input = self.input.open(console)?;
        let options = self.options();
        let request = Request::read(&input, &options)?;
        let checked = input.checked()?;
        let junit = self
            .junit
            .as_ref()
            .map(|file| request.guard(&checked).named(file));
        let junit = junit.transpose()?;
        let audit = request.answer(&input, &checked, console)?;
        let result = &audit.result;
        console.warn_of_more(audit.warnings());
        if let Some(permit) = junit {
            permit.stage(junit::audit(result).as_bytes())?.commit()?;
        }
        if console.wants_markdown() {
            console.print(result, |result| markdown::audit(result, self.top))?;
        } else {
            console.print(result, |result| text::audit(result, self.top))?;
        }
        let is_worse = |own: &Comparison| own.worse().next().is_some();
        if !audit.passed() {
            let offenders = listed(audit.offenders(), 5);
            console.remark(&format!("The audit's gate is not met, by {offenders}."));
            if request.gate.is_met_with_autoscaler(result) {
                console.remark(
                    "It is met once the autoscaler has acted. To count on that, add \
                     `--set nodeAutoscaler=imported`.",
                );
            }
        } else if !request.gate.is_set() && result.comparison.as_ref().is_some_and(is_worse) {
            console
                .remark("There is no gate. To fail on such a change, add `--fail-on goes-dark`.");
        }
        Ok(audit.passed())
    }

    fn options(&self) -> AuditOptions {
        let fail_on = self.fail_on.iter().map(|gate| match gate {
            Gate::StaysDark => FailOn::StaysDark,
            Gate::GoesDark => FailOn::GoesDark,
            Gate::StaysShort => FailOn::StaysShort,
            Gate::Overloaded => FailOn::Overloaded,
            Gate::Hazard => FailOn::Hazard,
            Gate::Luck => FailOn::Luck,
        });
        AuditOptions {
            lose: self.lose.iter().map(|name| Domain::named(name)).collect(),
            seed: self.seed.seed,
            fail_on: fail_on.collect(),
            max_downtime: self.max_downtime,
            apply: self.apply.clone(),
            patch: self.patch.clone(),
            baseline: self.baseline.clone(),
            namespaces: self.namespace.clone(),
            selectors: self.selector.clone(),
            waivers: self.waivers.clone(),
            fix: self.fix.clone(),
            out: self.out.clone(),
        }
    }
}
