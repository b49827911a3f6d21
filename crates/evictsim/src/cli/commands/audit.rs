use std::path::PathBuf;

use evictsim_model::words::listed;
use evictsim_model::{Domain, Span};
use evictsim_report::text;
use evictsim_study::audit::{self, FailOn};

use crate::audit::{AuditOptions, audit};
use crate::caller::Caller;
use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::{ClusterArgs, Seed};

/// Lose each node and zone in turn: which can I not afford to lose?
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  kubectl get nodes,ns,pods,deploy,rs,rc,sts,ds,jobs,hpa,pdb,pc,pv,pvc,csidrivers,svc -A -o json | evictsim audit -f -")]
pub struct Audit {
    #[command(flatten)]
    input: ClusterArgs,
    /// What to lose: node, zone, or each value of a label; repeatable [default: node, and zone if
    /// there are several]
    #[arg(long, value_name = "node|zone|LABEL_KEY")]
    lose: Vec<String>,
    #[command(flatten)]
    seed: Seed,
    /// Exit with 1 if this is found; repeatable. A lost control plane fails all but `hazard`
    #[arg(long, value_enum, value_name = "FINDING")]
    fail_on: Vec<Gate>,
    /// Exit with 1 if a loss leaves a workload dark for longer than this, such as 2m
    #[arg(long, value_name = "DURATION")]
    max_downtime: Option<Span>,
    /// How many losses the text shows
    #[arg(long, value_name = "N", default_value_t = 10)]
    top: usize,
    /// Store the results in this folder, for `report`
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
}

impl Audit {
    pub fn execute(self, console: &Console) -> Verdict {
        let input = self.input.open(console)?;
        let checked = input.checked()?;
        let autoscaled = input.autoscaled(&checked);
        // The parsed files of a large dump take more memory than the audit does.
        drop(input);
        let options = AuditOptions {
            lose: self.lose.iter().map(|name| Domain::named(name)).collect(),
            seed: self.seed.seed,
            gate: self.gate(),
            out: self.out,
        };
        let audit = audit(&checked, autoscaled, &options, console)?;
        console.warn_of_more(audit.warnings());
        console.print(&audit.result, |result| text::audit(result, self.top))?;
        if !audit.passed() {
            let offenders = listed(audit.offenders(), 5);
            console.remark(&format!("The audit's gate is not met, by {offenders}."));
            if options.gate.is_met_with_autoscaler(&audit.result) {
                console.remark("It is met once the autoscaler has acted. To count on that, add `--set nodeAutoscaler=imported`.");
            }
        }
        Ok(audit.passed())
    }

    fn gate(&self) -> audit::Gate {
        let fail_on = self.fail_on.iter().map(|gate| match gate {
            Gate::StaysDark => FailOn::StaysDark,
            Gate::GoesDark => FailOn::GoesDark,
            Gate::StaysShort => FailOn::StaysShort,
            Gate::Overloaded => FailOn::Overloaded,
            Gate::Hazard => FailOn::Hazard,
        });
        audit::Gate {
            fail_on: fail_on.collect(),
            max_downtime: self.max_downtime,
        }
    }
}
