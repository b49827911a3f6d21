use std::path::PathBuf;

use evictsim_model::words::listed;
use evictsim_model::{Domain, Metric, Span};
use evictsim_report::store::{Folder, Kind, Results};
use evictsim_report::text;
use evictsim_study::audit::{self, AuditResult, Loss, Outcome};

use crate::console::{Console, Verdict};
use crate::inputs::{ClusterArgs, Seed, command_line};

/// Lose each node and zone in turn: which can I not afford to lose?
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  kubectl get nodes,pods,deploy,rs,sts,ds,jobs,pdb,pc,pv,pvc,svc -A -o json | evictsim audit -f -"
)]
pub struct Audit {
    #[command(flatten)]
    input: ClusterArgs,
    /// What to lose: node, zone, or each value of a label; repeatable [default: node, and zone if there are several]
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
    /// A workload that never serves again
    StaysDark,
    /// A workload with no serving pod, even for a while
    GoesDark,
    /// A workload that never gets all its pods back
    StaysShort,
    /// Any hazard
    Hazard,
}

impl Audit {
    pub fn execute(self, console: &Console) -> Verdict {
        let scenario = self.input.load(console)?;
        let is_first = |(index, name): &(usize, &String)| !self.lose[..*index].contains(name);
        let domains: Vec<_> = self
            .lose
            .iter()
            .enumerate()
            .filter(is_first)
            .map(|(_, name)| Domain::named(name))
            .collect();
        let audit =
            audit::Audit::new(&scenario, &domains, self.seed.seed.unwrap_or(scenario.seed))?;
        let folder = self
            .out
            .as_deref()
            .map(|out| {
                Folder::create(
                    out,
                    Kind::Audit,
                    &scenario.name,
                    &self.input.paths(),
                    &command_line(),
                )
            })
            .transpose()?;
        let bar = console.progress(Some(audit.losses() as u64), "losses");
        let result = audit.run(&|| bar.inc(1))?;
        drop(bar);
        folder
            .map(|folder| folder.finish(&Results::Audit(result.clone()), |_| Ok(())))
            .transpose()?;
        console.warn_of_more(&scenario, &result.warnings);
        console.print(&result, |result| text::audit(result, self.top))?;
        let offenders = listed(self.offenders(&result), 5);
        if !offenders.is_empty() {
            console.remark(&format!("The audit's gate is not met, by {offenders}."));
        }
        Ok(offenders.is_empty())
    }

    fn offenders<'a>(&'a self, result: &'a AuditResult) -> impl Iterator<Item = &'a String> {
        let gates = |gate| self.fail_on.contains(&gate);
        let judges_losses =
            self.max_downtime.is_some() || self.fail_on.iter().any(|gate| *gate != Gate::Hazard);
        let fails = move |loss: &&Loss| {
            judges_losses
                && (!loss.control_plane_lost.is_empty() || loss.count(Outcome::StaysDark) > 0)
                || gates(Gate::GoesDark) && loss.count(Outcome::GoesDark) > 0
                || gates(Gate::StaysShort) && loss.unrecovered() > 0
                || self.max_downtime.is_some_and(|most| {
                    loss.metrics.or_infinity(Metric::DowntimeSeconds) > most.seconds()
                })
        };
        let hazards = result
            .hazards
            .iter()
            .filter(move |_| gates(Gate::Hazard))
            .map(|hazard| &hazard.subject);
        result
            .losses
            .iter()
            .filter(fails)
            .map(|loss| &loss.lose)
            .chain(hazards)
    }
}
