//! The stories of a workload's pods, or of one of them.

use std::cmp::Reverse;

use evictsim_engine::{Simulation, Uid, WorkloadId};
use evictsim_model::{Metric, Note, Scenario, Time, Workload};
use rustc_hash::FxHashSet;

use super::history::{Entry, Focus, History, Topic};
use super::line::{EventKind, Line};
use super::{Step, Story, Told};
use crate::causes::Inquiry;
use crate::finding::Waiting;
use crate::meter::{Account, Meter, Stretch};
use crate::verdict::{Origin, Outcome, Verdict, too_few};
use crate::{Metrics, show_seconds};

const MOST_STORIES: usize = 3;

/// Lines of pods that went the same way, which are told once.
struct Alike {
    /// The first pod of the line that stands for them.
    first: Uid,
    others: usize,
    kinds: FxHashSet<EventKind>,
    ends_serving: bool,
}

/// With a `pod`, only its line is told.
pub fn tell(
    scenario: &Scenario,
    seed: u64,
    workload: WorkloadId,
    pod: Option<&str>,
) -> Result<Told, Note> {
    let mut simulation = Simulation::new(scenario, seed);
    let mut observers = (Meter::default(), History::new(Focus::Workload(workload)));
    let end = simulation.run(&mut observers)?.at;
    let (mut meter, history) = observers;
    meter.close(end);
    let account = &meter.accounts[workload];
    let worst = if account.is_short() {
        Stretch {
            start: account.short_since.unwrap_or(end),
            end,
        }
    } else {
        account.longest
    };
    // Of a long run with many outages, only the worst is told.
    let window = if scenario.failures.is_empty() || pod.is_some() || worst.is_empty() {
        Stretch {
            start: Time::ZERO,
            end,
        }
    } else {
        worst
    };
    let cluster = simulation.cluster();
    let spec = cluster.workload_spec(workload);
    let lines = choose_lines(&history, pod, window);
    let of_lines = lines
        .iter()
        .map(|alike| story(alike, &history, pod, window));
    let of_controllers = pod.is_none().then(|| controllers(&history, window));
    let stories = (of_controllers.into_iter().flatten().chain(of_lines))
        .filter(|story| !story.steps.is_empty())
        .collect();
    let mut inquiry = Inquiry::new(Waiting::LengthenDuration);
    let causes = inquiry.advice_on(workload, account, &mut simulation);
    let metrics = meter.metrics_of(account);
    let mut sentences = vec![headline(spec, account, &metrics, worst)];
    sentences.extend(load_and_rollout(account, &metrics));
    Ok(Told {
        subject: pod.map_or_else(|| spec.id.to_string(), String::from),
        headline: sentences.join(" "),
        stories,
        causes,
    })
}

fn controllers(history: &History, window: Stretch) -> [Story; 2] {
    let story = |title: &str, topic| Story {
        title: title.into(),
        steps: history.tell(|entry| entry.topic == topic && window.contains(entry.at)),
    };
    let mut autoscaler = story("Its autoscaler", Topic::Autoscaler);
    if let Some(text) = history
        .opening
        .clone()
        .filter(|_| window.start == Time::ZERO)
    {
        autoscaler.steps.insert(0, Step { t: 0.0, text });
    }
    [autoscaler, story("Its rollout", Topic::Rollout)]
}

fn load_and_rollout(account: &Account, metrics: &Metrics) -> Vec<String> {
    let mut sentences = Vec::new();
    if metrics.get(Metric::OverloadSeconds).is_positive() {
        sentences.push(format!(
            "It was overloaded for {}, and {} of its demand was served.",
            metrics.show(Metric::OverloadSeconds),
            metrics.show(Metric::ServedShare)
        ));
    }
    if account.rolling_since.is_some() {
        sentences.push("Its rollout did not finish.".into());
    } else if let Some(took) = account.longest_rollout {
        sentences.push(format!(
            "It was rolled out in {}.",
            show_seconds(took.seconds())
        ));
    }
    sentences
}

fn headline(workload: &Workload, account: &Account, metrics: &Metrics, worst: Stretch) -> String {
    let id = &workload.id;
    let Some(verdict) = Verdict::on(account) else {
        return format!("{id} never fell short.");
    };
    let start = show_seconds(worst.start.seconds());
    if verdict.origin == Origin::ScaleUp && !account.is_short() {
        let wait = metrics.show(Metric::RecoverySeconds);
        return format!(
            "{id} lost no pod. Its scale-up at {start} had its new pods Ready in {wait}."
        );
    }
    let shortage = if account.has_failed {
        format!("{id} fell short at {start}, and failed for good.")
    } else if account.is_short() {
        format!(
            "{id} fell short at {start} and never recovered: {} of {} pods serve at the end.",
            account.pods.serving(),
            account.desired
        )
    } else {
        format!(
            "{id} was short for {}, from {start} to {}.",
            metrics.show(Metric::RecoverySeconds),
            show_seconds(worst.end.seconds())
        )
    };
    if verdict.outcome <= Outcome::GoesDark {
        let (too_few, dark) = (too_few(verdict.needed), metrics.show_darkness());
        format!("{shortage} It had {too_few} for {dark} in all.")
    } else {
        shortage
    }
}

/// Those that end badly first, and then the slowest.
fn choose_lines(history: &History, pod: Option<&str>, window: Stretch) -> Vec<Alike> {
    let mut lines: Vec<_> = history.lines.iter().collect();
    lines.retain(|(_, line)| match pod {
        Some(pod) => line.names.iter().any(|name| name == pod),
        None => !line.is_serving || line.kinds_in(window).next().is_some(),
    });
    lines.sort_by_cached_key(|(first, line)| {
        (
            line.is_serving,
            Reverse(line.last_ready_in(window)),
            **first,
        )
    });
    let mut groups: Vec<Alike> = Vec::new();
    for (&first, line) in lines {
        let kinds = line.kinds_in(window).collect();
        let ends_serving = line.is_serving;
        match groups
            .iter_mut()
            .find(|own| own.kinds == kinds && own.ends_serving == ends_serving)
        {
            Some(alike) => alike.others += 1,
            None => groups.push(Alike {
                first,
                others: 0,
                kinds,
                ends_serving,
            }),
        }
    }
    groups.truncate(MOST_STORIES);
    groups
}

fn story(alike: &Alike, history: &History, pod: Option<&str>, window: Stretch) -> Story {
    let line = &history.lines[&alike.first];
    let name = pod.unwrap_or(&line.names[0]);
    Story {
        title: match alike.others {
            0 => name.into(),
            others => format!("{name}, and {others} more like it"),
        },
        steps: history
            .tell(|entry| window.contains(entry.at) && bears_on_line(entry, alike.first, line)),
    }
}

fn bears_on_line(entry: &Entry, first: Uid, line: &Line) -> bool {
    match entry.topic {
        Topic::Line(own) => own == first,
        // How a node that it waited for came to be is part of its story.
        Topic::Node(node) => line.is_on(node, entry.at) || line.waited_for(node, entry.at),
        Topic::Zone(zone) => line.is_in(zone, entry.at),
        Topic::Pool(_) | Topic::Scaler => line.is_pending_at_or_after(entry.at),
        Topic::ControlPlane | Topic::Workload => true,
        Topic::Autoscaler | Topic::Rollout | Topic::Decision | Topic::Other => false,
    }
}
