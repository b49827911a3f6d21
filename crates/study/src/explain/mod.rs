//! Why something happened then, or never. The scenario is run again, and the events that really ran are retold.

mod history;
pub(crate) mod phrases;

use std::collections::BTreeSet;

use evictsim_engine::{
    Cluster, Event, Id, NodeId, Observer, PodEvent, Record, Simulation, Uid, WorkloadId,
};
use evictsim_model::words::suggestion;
use evictsim_model::{Effect, Metric, Note, Scenario, Time};
use rustc_hash::FxHashMap;
use serde::Serialize;

use self::history::{Focus, History, Line, Topic};
use crate::advice::{Advice, causes, untainted};
use crate::meter::Meter;
use crate::{FORMAT_VERSION, show_seconds};

const MOST_STORIES: usize = 3;
/// A longer story loses its middle.
const MOST_STEPS: usize = 80;

pub enum Subject<'a> {
    Workload(&'a str),
    Pod(&'a str),
    Node(&'a str),
}

#[derive(Debug, Serialize)]
pub struct Explanation {
    pub version: u32,
    pub scenario: String,
    pub seed: u64,
    pub subject: String,
    pub finding: String,
    pub stories: Vec<Story>,
    /// Why things stand as they do at the end.
    pub causes: Vec<Advice>,
    pub warnings: Vec<String>,
    pub assumptions: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct Story {
    pub title: String,
    pub steps: Vec<Step>,
}

#[derive(Debug, Serialize)]
pub struct Step {
    pub t: f64,
    pub text: String,
}

pub fn explain(scenario: &Scenario, seed: u64, subject: Subject) -> Result<Explanation, Note> {
    let (warnings, assumptions) = crate::notes_of(scenario);
    let (subject, finding, stories, causes) = match subject {
        Subject::Workload(name) => of_workload(
            scenario,
            seed,
            WorkloadId::at(scenario.workload_called(name)?),
            None,
        )?,
        Subject::Pod(name) => {
            let (workload, name) = find_pod(scenario, seed, name)?;
            of_workload(scenario, seed, workload, Some(&name))?
        }
        Subject::Node(name) => of_node(scenario, seed, name)?,
    };
    Ok(Explanation {
        version: FORMAT_VERSION,
        scenario: scenario.name.clone(),
        seed,
        subject,
        finding,
        stories,
        causes,
        warnings,
        assumptions,
    })
}

/// The subject, the finding, the stories and the causes.
type Parts = (String, String, Vec<Story>, Vec<Advice>);

/// A pod that is made during the run is known only by running it.
fn find_pod(scenario: &Scenario, seed: u64, wanted: &str) -> Result<(WorkloadId, String), Note> {
    #[derive(Default)]
    struct Names(FxHashMap<String, WorkloadId>);

    impl Observer for Names {
        fn start(&mut self, cluster: &Cluster) {
            self.0.extend(
                cluster
                    .live_pods()
                    .map(|(id, pod)| (cluster.pod_name(id), pod.workload)),
            );
        }

        fn observe(&mut self, record: &Record, cluster: &Cluster) {
            if let Event::Pod(pod, PodEvent::Created { .. }) = record.event {
                self.0
                    .insert(cluster.pod_name(pod), cluster.pods[pod].workload);
            }
        }
    }

    let mut names = Names::default();
    Simulation::new(scenario, seed).run(&mut names)?;
    let known: BTreeSet<&str> = names.0.keys().map(String::as_str).collect();
    let matching: Vec<_> = known
        .iter()
        .filter(|name| **name == wanted || name.rsplit('/').next() == Some(wanted))
        .collect();
    match matching[..] {
        [name] => Ok((names.0[*name], name.to_string())),
        [] => Err(
            Note::error(format!("there is no pod `{wanted}` in this run"))
                .help(suggestion(wanted, known.iter().copied().take(5000))),
        ),
        _ => Err(
            Note::error(format!("more than one pod is called `{wanted}`"))
                .help("write it as namespace/name"),
        ),
    }
}

fn of_workload(
    scenario: &Scenario,
    seed: u64,
    workload: WorkloadId,
    pod: Option<&str>,
) -> Result<Parts, Note> {
    let (mut simulation, mut watchers) = (
        Simulation::new(scenario, seed),
        (
            Meter::default(),
            History::new(Focus::Workload(workload), ""),
        ),
    );
    let end = simulation.run(&mut watchers)?.at;
    let (mut meter, history) = watchers;
    meter.close(end);
    let (account, id) = (
        &meter.accounts[workload],
        &scenario.workloads[workload.index()].id,
    );
    let metrics = account.metrics(meter.span());
    let (from, to) = if account.is_short() {
        (account.short_since.unwrap_or(end), end)
    } else {
        account.longest
    };
    let dark = metrics
        .get(Metric::DowntimeSeconds)
        .filter(|seconds| *seconds > 0.0)
        .map_or(String::new(), |seconds| {
            format!(
                " It had no serving pod for {} in all.",
                show_seconds(seconds)
            )
        });
    let finding = match metrics.get(Metric::RecoverySeconds) {
        None => format!(
            "{id} fell short at {} and never recovered: {} of {} pods serve at the end.{dark}",
            show_seconds(from.seconds()),
            account.now.serving,
            account.desired
        ),
        Some(0.0) => format!("{id} never fell short."),
        Some(seconds) => format!(
            "{id} was short for {}, from {} to {}.{dark}",
            show_seconds(seconds),
            show_seconds(from.seconds()),
            show_seconds(to.seconds())
        ),
    };
    // Of a long run with many outages, only the worst is told.
    let window = if scenario.failures.is_empty() || pod.is_some() || from == to {
        (Time::ZERO, end)
    } else {
        (from, to)
    };
    let cluster = simulation.cluster();
    let stories = choose_lines(&history, pod, window)
        .into_iter()
        .map(|(first, alike)| {
            let line = &history.lines[&first];
            let others = if alike > 0 {
                format!(", and {alike} more like it")
            } else {
                String::new()
            };
            let title = format!("{}{others}", pod.unwrap_or(&line.names[0]));
            Story {
                title,
                steps: tell(&history, |entry| {
                    bears_on_line(entry.topic, entry.at, first, line, cluster)
                        && (window.0..=window.1).contains(&entry.at)
                }),
            }
        });
    let stories = stories.filter(|story| !story.steps.is_empty()).collect();
    let causes = if account.is_short() {
        causes(workload, true, &mut simulation)
    } else {
        Vec::new()
    };
    Ok((
        pod.map_or_else(|| id.to_string(), String::from),
        finding,
        stories,
        causes,
    ))
}

/// Those that end badly first, and then the slowest. Each comes with how many others went the same way.
fn choose_lines(
    history: &History,
    pod: Option<&str>,
    (from, to): (Time, Time),
) -> Vec<(Uid, usize)> {
    let shape = |line: &Line| {
        line.shape
            .iter()
            .filter(|(at, _)| (from..=to).contains(at))
            .copied()
            .collect::<Vec<_>>()
    };
    let is_wanted = |line: &Line| {
        pod.map_or(!shape(line).is_empty() || !line.is_serving, |pod| {
            line.names.iter().any(|name| name == pod)
        })
    };
    let mut lines: Vec<_> = history
        .lines
        .iter()
        .filter(|(_, line)| is_wanted(line))
        .collect();
    let back_at = |line: &Line| {
        shape(line)
            .into_iter()
            .rfind(|(_, kind)| *kind == std::mem::discriminant(&PodEvent::Ready(true)))
            .map(|(at, _)| at)
    };
    lines.sort_by_cached_key(|(first, line)| {
        (line.is_serving, std::cmp::Reverse(back_at(line)), **first)
    });
    let mut chosen: Vec<(rustc_hash::FxHashSet<_>, bool, Uid, usize)> = Vec::new();
    for (first, line) in lines {
        let kinds = shape(line).into_iter().map(|(_, kind)| kind).collect();
        match chosen
            .iter_mut()
            .find(|(own, is_serving, ..)| *own == kinds && *is_serving == line.is_serving)
        {
            Some((.., alike)) => *alike += 1,
            None => chosen.push((kinds, line.is_serving, *first, 0)),
        }
    }
    chosen
        .into_iter()
        .take(MOST_STORIES)
        .map(|(.., first, alike)| (first, alike))
        .collect()
}

fn bears_on_line(topic: Topic, at: Time, first: Uid, line: &Line, cluster: &Cluster) -> bool {
    let mut present = line
        .stays
        .iter()
        .filter(|(_, came, left)| *came <= at && left.is_none_or(|left| at <= left))
        .map(|(node, ..)| *node);
    match topic {
        Topic::Line(own) => own == first,
        // How a node that it waited for came to be is part of its story.
        Topic::Node(node) => {
            present.any(|own| own == node)
                || line.pending.is_some()
                    && line
                        .stays
                        .iter()
                        .any(|(own, came, _)| *own == node && at <= *came)
        }
        Topic::Zone(zone) => present.any(|node| cluster.nodes[node].zone == zone),
        Topic::Pool => line
            .pending
            .is_some_and(|(_, until)| until.is_none_or(|until| at <= until)),
        Topic::ControlPlane | Topic::Workload => true,
        Topic::Other => false,
    }
}

/// The chosen entries and all that caused them, in order.
fn tell(history: &History, is_chosen: impl Fn(&history::Entry) -> bool) -> Vec<Step> {
    let mut told = BTreeSet::new();
    for (index, entry) in history
        .entries
        .iter()
        .enumerate()
        .filter(|(_, entry)| is_chosen(entry))
    {
        // A zone's state has every node's fault among its causes, and one of them would mislead.
        let mut next = Some(index);
        while let Some(index) = next.filter(|index| told.insert(*index)) {
            next = history.find(history.entries[index].cause).filter(|cause| {
                match history.entries[*cause].topic {
                    _ if matches!(history.entries[index].topic, Topic::Zone(_)) => false,
                    Topic::Line(_) => history.entries[*cause].topic == entry.topic,
                    _ => true,
                }
            });
        }
    }
    let entries = told.into_iter().map(|index| &history.entries[index]);
    let mut steps: Vec<_> = entries
        .filter_map(|entry| {
            Some(Step {
                t: entry.at.seconds(),
                text: entry.text.clone()?,
            })
        })
        .collect();
    steps.dedup_by(|a, b| a.text == b.text);
    if steps.len() > MOST_STEPS {
        let middle = MOST_STEPS / 2..steps.len() - MOST_STEPS / 2;
        let gap = Step {
            t: steps[middle.start].t,
            text: format!(
                "({} steps are left out here; `run --events` has them all)",
                middle.len()
            ),
        };
        steps.splice(middle, [gap]);
    }
    steps
}

fn of_node(scenario: &Scenario, seed: u64, name: &str) -> Result<Parts, Note> {
    let (mut simulation, mut history) = (
        Simulation::new(scenario, seed),
        History::new(Focus::Node, name),
    );
    simulation.run(&mut history)?;
    let cluster = simulation.cluster();
    let names = cluster.nodes.rows().iter().map(|node| node.name().as_str());
    let id = names.clone().position(|own| own == name).map(NodeId::at);
    let id = id.ok_or_else(|| {
        Note::error(format!("there is no node `{name}` in this run"))
            .help(suggestion(name, names.take(5000)))
    })?;
    let node = &cluster.nodes[id];
    let is_touched = history
        .entries
        .iter()
        .any(|entry| entry.topic == Topic::Node(id));
    let steps = tell(&history, |entry| match entry.topic {
        Topic::Node(own) => own == id,
        Topic::Zone(zone) => zone == node.zone && is_touched,
        Topic::Pool => node.spec.pool.is_some() && is_touched || cluster.is_spare(id),
        Topic::ControlPlane => is_touched,
        _ => false,
    });
    let finding = match (node.registered, node.is_down()) {
        (false, _) => format!("{name} is no node of the cluster at the end."),
        (true, true) => format!(
            "{name} is still down at the end, with Ready={} and {} bound to it.",
            node.ready,
            evictsim_model::words::counted(node.pods.len(), "pod")
        ),
        (true, false) if is_touched => {
            format!(
                "{name} is up at the end{}.",
                if node.cordoned { ", and cordoned" } else { "" }
            )
        }
        (true, false) => format!("Nothing happened to {name}."),
    };
    let is_spared = node.is_down()
        && node
            .taints
            .iter()
            .all(|taint| taint.effect != Effect::NoExecute);
    let stories = (!steps.is_empty()).then(|| Story {
        title: name.into(),
        steps,
    });
    Ok((
        name.into(),
        finding,
        stories.into_iter().collect(),
        is_spared
            .then(|| untainted(node, cluster))
            .into_iter()
            .collect(),
    ))
}
