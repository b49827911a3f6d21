//! How far each upgrade got, in a sentence.

use evictsim_engine::{Cluster, Event, Record, UpgradeEvent};
use evictsim_model::Time;
use evictsim_model::words::{counted, listed};

use super::refusals::Refusals;
use crate::explain::phrases::upgrade_failure;
use crate::show_seconds;

/// The headline tells of so many.
const UPGRADES_SHOWN: usize = 2;

#[derive(Default)]
pub struct Upgrades {
    /// By their numbers.
    all: Vec<Progress>,
}

#[derive(Default)]
struct Progress {
    began: Time,
    nodes: u32,
    done: u32,
    forced: Vec<String>,
    finished: Option<Time>,
    /// Where and why.
    stopped: Option<String>,
}

impl Upgrades {
    #[inline]
    pub fn observe(&mut self, record: &Record, refusals: &Refusals, cluster: &Cluster) {
        if let Event::Upgrade(number, event) = record.event {
            self.follow(number as usize, event, record.at, refusals, cluster);
        }
    }

    fn follow(
        &mut self,
        number: usize,
        event: UpgradeEvent,
        now: Time,
        refusals: &Refusals,
        cluster: &Cluster,
    ) {
        self.all
            .resize_with(self.all.len().max(number + 1), Progress::default);
        let progress = &mut self.all[number];
        match event {
            UpgradeEvent::Began { nodes } => (progress.began, progress.nodes) = (now, nodes),
            UpgradeEvent::Retired(_) => progress.done += 1,
            UpgradeEvent::Forced(node) => {
                progress.forced.push(cluster.node(node).name().to_string())
            }
            UpgradeEvent::Finished => progress.finished = Some(now),
            UpgradeEvent::Stopped(node, why) => {
                let refusal = refusals.on(node, cluster).map(|own| format!(", as {own}"));
                let (name, why) = (cluster.node(node).name(), upgrade_failure(why));
                progress.stopped = Some(format!("{name}: {why}{}", refusal.unwrap_or_default()));
            }
        }
    }

    /// Those that did not finish come first.
    pub fn sentences(&self) -> Vec<String> {
        let mut all: Vec<_> = self.all.iter().collect();
        all.sort_by_key(|own| (own.finished.is_some(), own.forced.is_empty()));
        all.into_iter()
            .take(UPGRADES_SHOWN)
            .map(Progress::sentence)
            .collect()
    }
}

impl Progress {
    fn sentence(&self) -> String {
        let (done, nodes) = (self.done, counted(self.nodes, "node"));
        let forced = match &self.forced[..] {
            [] => String::new(),
            names => format!(", and had to force the drain of {}", listed(names, 3)),
        };
        match (self.finished, &self.stopped) {
            (Some(end), _) => format!(
                "The upgrade of {nodes} took {}{forced}.",
                show_seconds((end - self.began).seconds())
            ),
            (None, Some(stop)) => {
                format!("The upgrade stopped with {done} of {nodes} done, at {stop}.")
            }
            (None, None) => format!(
                "The upgrade had not finished at the end, with {done} of {nodes} done{forced}."
            ),
        }
    }
}
