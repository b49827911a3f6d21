//! The search itself.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use evictsim_engine::Simulation;
use evictsim_model::Problems;
use evictsim_model::words::{counted, listed};

use super::patches::one_for_each_object;
use super::proposals::{Measure, Patient, Proposal, looser_budget, obstacle};
use super::result::{FixSearch, Patch, Price, TriedFix, Unmended};
use super::trials::{State, Trials};
use super::{nodes, words};
use crate::Advice;
use crate::audit::result::AuditResult;
use crate::audit::standing::Standing;

/// Past this, a batch that does harm is dropped whole and not halved.
const MOST_TRIALS: u32 = 60;

struct Search<'a> {
    trials: &'a Trials<'a>,
    /// The workloads and budgets that are to be helped.
    subjects: &'a [&'a str],
    /// With the patches that are kept so far.
    state: Rc<State>,
    kept: Vec<(Measure, Vec<Proposal>)>,
    /// Each subject's first proposal that was dropped.
    dropped: BTreeMap<String, Dropped>,
}

struct Dropped {
    measure: Measure,
    proposal: Proposal,
    /// Empty if it only failed to help.
    harmed: Vec<String>,
}

/// An audit that cannot try them still stands, with a warning.
pub fn add_to(result: &mut AuditResult, subjects: &BTreeSet<String>, trials: &Trials) {
    let subjects: Vec<_> = subjects.iter().map(String::as_str).collect();
    match search(&subjects, trials) {
        Ok((fixes, summary)) => (result.fixes, result.fix_search) = (fixes, Some(summary)),
        Err(problems) => result
            .warnings
            .push(format!("no fixes could be tried: {problems}")),
    }
}

/// The fixes come by the harm that each removes, the most first.
fn search(subjects: &[&str], trials: &Trials) -> Result<(Vec<TriedFix>, FixSearch), Problems> {
    let start = Rc::new(trials.run(&[], &[])?);
    let mut search = Search {
        trials,
        subjects,
        state: Rc::clone(&start),
        kept: Vec::new(),
        dropped: BTreeMap::new(),
    };
    let mut ranked = Vec::new();
    let is_wanted = |measure: &&Measure| **measure != Measure::SpreadForLuck || trials.minds_luck;
    for &measure in Measure::ALL.iter().filter(is_wanted) {
        let before = Rc::clone(&search.state);
        search.try_batch(measure, search.proposals(measure))?;
        if search.kept.last().is_some_and(|(own, _)| *own == measure) {
            ranked.push(search.describe_last(&before, &start)?);
        }
    }
    let with_nodes = search.add_nodes(&start)?;
    let unmended = search.unmended(with_nodes.as_ref().map(|(fix, _)| fix));
    ranked.extend(with_nodes);
    ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let patches = search.patches_with(&[]);
    let (removed, _) = words::removed(subjects, &start, &search.state);
    let summary = FixSearch {
        finding: match patches.len() {
            0 => "No patch was found to help.".into(),
            1 => format!("With that patch: {removed}, and nothing is worse."),
            count => format!("With all {count} patches together: {removed}, and nothing is worse."),
        },
        trials: trials.count.get(),
        patches,
        price: price(&start, &search.state),
        unmended,
        folder: None,
    };
    Ok((ranked.into_iter().map(|(fix, _)| fix).collect(), summary))
}

fn price(before: &State, after: &State) -> Price {
    Price {
        cpu_millis: after.requests.cpu - before.requests.cpu,
        memory_bytes: after.requests.memory - before.requests.memory,
        pods: after.pods - before.pods,
        ..Price::default()
    }
}

fn patches_of(proposals: &[Proposal]) -> Vec<Patch> {
    one_for_each_object(proposals.iter().flat_map(|own| &own.patches))
}

impl Search<'_> {
    fn proposals(&self, measure: Measure) -> Vec<Proposal> {
        let simulation = Simulation::new(&self.state.scenario, self.trials.seed);
        let (cluster, hazards) = (simulation.cluster(), &self.state.result.hazards);
        if measure == Measure::LooserBudget {
            let own = hazards
                .iter()
                .filter(|own| self.subjects.contains(&own.subject()));
            return own
                .filter_map(|hazard| looser_budget(hazard, cluster))
                .collect();
        }
        let of_workload = |id| {
            let name = cluster.workload_spec(id).id.to_string();
            let standing = self
                .state
                .standing(&name)
                .filter(|_| self.subjects.contains(&&*name))?;
            Patient::new(id, standing, hazards, cluster)?.propose(measure)
        };
        cluster.workloads().ids().filter_map(of_workload).collect()
    }

    fn patches_with(&self, more: &[Proposal]) -> Vec<Patch> {
        let kept = self.kept.iter().flat_map(|(_, own)| own);
        one_for_each_object(kept.chain(more).flat_map(|own| &own.patches))
    }

    /// Keeps as much of it as helps and does no harm.
    fn try_batch(&mut self, measure: Measure, mut batch: Vec<Proposal>) -> Result<(), Problems> {
        if batch.is_empty() {
            return Ok(());
        }
        let tried = self.trials.run(&self.patches_with(&batch), &[])?;
        let harmed = tried.worse_than(&self.state);
        let helps = |own: &Proposal| tried.helps(&own.subject, &self.state);
        if harmed.is_empty() && batch.iter().all(helps) {
            self.state = Rc::new(tried);
            match self.kept.last_mut().filter(|(own, _)| *own == measure) {
                Some((_, kept)) => kept.extend(batch),
                None => self.kept.push((measure, batch)),
            }
        } else if harmed.is_empty() {
            let (useful, useless): (Vec<_>, Vec<_>) = batch.into_iter().partition(helps);
            // A state is large, and the next trial makes another.
            drop(tried);
            self.drop_all(measure, useless, &harmed);
            self.try_batch(measure, useful)?;
        } else if batch.len() == 1 || self.trials.count.get() >= MOST_TRIALS {
            self.drop_all(measure, batch, &harmed);
        } else {
            drop(tried);
            let second = batch.split_off(batch.len() / 2);
            self.try_batch(measure, batch)?;
            self.try_batch(measure, second)?;
        }
        Ok(())
    }

    fn drop_all(&mut self, measure: Measure, proposals: Vec<Proposal>, harmed: &[String]) {
        for proposal in proposals {
            self.dropped
                .entry(proposal.subject.clone())
                .or_insert(Dropped {
                    measure,
                    proposal,
                    harmed: harmed.to_vec(),
                });
        }
    }

    /// The measure that was last kept, with the weight of what it removes.
    fn describe_last(&self, before: &State, start: &State) -> Result<(TriedFix, f64), Problems> {
        let (measure, proposals) = &self.kept[self.kept.len() - 1];
        let subjects: Vec<_> = proposals.iter().map(|own| own.subject.as_str()).collect();
        let (removes, weight) = words::removed(&subjects, before, &self.state);
        let patches = patches_of(proposals);
        let works_alone = self.kept.len() == 1 || {
            let alone = self.trials.run(&patches, &[])?;
            subjects.iter().all(|own| alone.helps(own, start)) && alone.worse_than(start).is_empty()
        };
        let fix = TriedFix {
            title: words::title(*measure, proposals),
            kind: measure.name().into(),
            workloads: proposals
                .iter()
                .flat_map(|own| own.workloads.clone())
                .collect(),
            removes,
            price: price(before, &self.state),
            caution: words::caution(*measure).map(String::from),
            works_alone,
            patches,
            options: Vec::new(),
        };
        Ok((fix, weight))
    }

    fn still_harmed(&self) -> impl Iterator<Item = &Standing> {
        let standings = self.state.result.workloads.iter();
        standings.filter(|own| own.harm().is_harmful() && self.subjects.contains(&&*own.workload))
    }

    /// With room too for the replicas that were dropped for the harm that they did without it.
    fn add_nodes(&self, start: &State) -> Result<Option<(TriedFix, f64)>, Problems> {
        let crowded = self.dropped.values().filter(|own| {
            !own.harmed.is_empty()
                && matches!(own.measure, Measure::MoreReplicas | Measure::Headroom)
        });
        let crowded: Vec<_> = crowded.map(|own| own.proposal.clone()).collect();
        if !crowded.is_empty()
            && let Some(found) = self.add_nodes_for(&crowded, start)?
        {
            return Ok(Some(found));
        }
        self.add_nodes_for(&[], start)
    }

    fn add_nodes_for(
        &self,
        crowded: &[Proposal],
        start: &State,
    ) -> Result<Option<(TriedFix, f64)>, Problems> {
        let wants_room = |own: &&Standing| {
            let causes = own.exposures.iter().flat_map(|own| &own.causes);
            causes
                .filter_map(Advice::finding)
                .any(|own| own.fix.wants_capacity())
                || crowded.iter().any(|other| other.subject == own.workload)
        };
        let mut wanting: Vec<_> = self
            .still_harmed()
            .filter(wants_room)
            .map(|own| &*own.workload)
            .collect();
        if wanting.is_empty() {
            return Ok(None);
        }
        let patches = self.patches_with(crowded);
        let Some((spares, state)) = nodes::search(&wanting, &patches, &self.state, self.trials)?
        else {
            return Ok(None);
        };
        wanting.retain(|own| state.helps(own, &self.state));
        let (removes, weight) = words::removed(&wanting, &self.state, &state);
        let works_alone = patches.is_empty() || {
            let alone = self.trials.run(&[], &spares.settings())?;
            wanting.iter().all(|own| alone.helps(own, start))
        };
        let settings = spares.settings().into_iter();
        let then = format!(
            "that counts more replicas for {}: audit again once the nodes are there, for those patches",
            counted(crowded.len(), "workload")
        );
        let fix = TriedFix {
            title: spares.title(),
            kind: "more-nodes".into(),
            workloads: wanting.into_iter().map(String::from).collect(),
            removes,
            price: spares.price(&self.state),
            caution: (!crowded.is_empty()).then_some(then),
            works_alone,
            patches: Vec::new(),
            options: settings
                .map(|(path, value)| format!("--set '{path}={value}'"))
                .collect(),
        };
        Ok(Some((fix, weight)))
    }

    fn unmended(&self, more_nodes: Option<&TriedFix>) -> Vec<Unmended> {
        let workloads = &self.state.scenario.workloads;
        let of = |standing: &Standing| {
            let name = &standing.workload;
            let worst = &standing.exposures[0];
            let workload = workloads.iter().find(|own| own.id.to_string() == *name);
            let needs_nodes = more_nodes.is_some_and(|fix| fix.workloads.contains(name));
            let reason = (needs_nodes.then(|| "it needs the nodes above".into()))
                .or(workload
                    .and_then(obstacle)
                    .filter(|_| worst.harm.is_dark())
                    .map(String::from))
                .or(self.dropped.get(name).map(Dropped::reason));
            Unmended {
                workload: name.clone(),
                harm: worst.harm,
                finding: format!("{} {}", worst.harm, worst.occasion()),
                reason,
                causes: worst.causes.clone(),
            }
        };
        self.still_harmed().map(of).collect()
    }
}

impl Dropped {
    fn reason(&self) -> String {
        let title = words::title(self.measure, std::slice::from_ref(&self.proposal));
        let others: Vec<_> = self
            .harmed
            .iter()
            .filter(|own| **own != self.proposal.subject)
            .collect();
        match (&self.harmed[..], &others[..]) {
            ([], _) => format!("\"{title}\" was tried, and does not help"),
            (_, []) => format!("\"{title}\" was tried, and leaves it worse off in another way"),
            _ => format!("\"{title}\" was tried, and harms {}", listed(others, 2)),
        }
    }
}
