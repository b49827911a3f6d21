//! Tainting, draining and deleting a node, after `core/scaledown/actuation`.

use std::collections::BTreeMap;

use evictsim_model::{Controller, Effect, Span, TO_BE_DELETED, Taint, Time};

use super::blockers::Judge;
use super::census::Register;
use super::task::{Task, flags};
use crate::component::Control;
use crate::control::watch::PodWatch;
use crate::kernel::chance::Purpose;
use crate::state::{Client, NodeEvent, NodeId, PodId, PodRef, ProviderOrder, Release};

const TAINT: Taint = Taint::bare(TO_BE_DELETED, Effect::NoSchedule);
/// `DefaultEvictionRetryTime` and `DefaultPodEvictionHeadroom`, and the pause in
/// `waitPodsToDisappear`; all in `drain.go`.
const RETRY: Span = Span::secs(10);
const HEADROOM: Span = Span::secs(30);
const POLL: Span = Span::secs(5);

const POD_ORDER: Purpose = Purpose::named("scale-down eviction order");

#[derive(Clone, Default)]
pub struct Deletions {
    under_way: BTreeMap<NodeId, Deletion>,
    pub last_start: Option<Time>,
}

#[derive(Clone, Copy)]
pub struct Doomed {
    pub node: NodeId,
    pub is_empty: bool,
}

#[derive(Clone)]
struct Deletion {
    is_empty: bool,
    stage: Stage,
    /// When the stage began.
    since: Time,
    /// Those that it has to see gone.
    pods: Vec<PodRef>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Tainted,
    Evicting,
    AwaitingPods,
}

enum Next {
    After(Span),
    Delete,
    GiveUp,
}

impl Deletions {
    /// Goes on with the deletions that a dump caught.
    pub fn found_at_start(register: &Register, cx: &mut Control<Task>) -> Deletions {
        let mut deletions = Deletions::default();
        let nodes = cx.api.registered_nodes().filter(|node| {
            node.has_taint(TO_BE_DELETED, Effect::NoSchedule) && register.group_of(node).is_some()
        });
        for node in nodes.map(|node| node.id).collect::<Vec<_>>() {
            let is_empty = false;
            deletions.begin(Doomed { node, is_empty }, cx);
        }
        deletions
    }

    pub fn has(&self, node: NodeId) -> bool {
        self.under_way.contains_key(&node)
    }

    pub fn draining(&self) -> impl Iterator<Item = NodeId> {
        let occupied = self.under_way.iter().filter(|(_, own)| !own.is_empty);
        occupied.map(|(node, _)| *node)
    }

    /// Takes as many as may be under way at once, and tells whether that is any.
    pub fn start(&mut self, due: &[Doomed], cx: &mut Control<Task>) -> bool {
        let down = &flags(&cx.api).down;
        let before = self.under_way.len();
        for &doomed in due {
            if self.under_way.len() >= down.parallelism as usize
                || !doomed.is_empty && self.draining().count() >= down.drain_parallelism as usize
            {
                break;
            }
            self.last_start = Some(cx.now());
            let decided = cx
                .api
                .log_node(doomed.node, NodeEvent::Condemned(Release::Unneeded));
            let cx = &mut cx.because(decided);
            cx.api.add_taint(doomed.node, TAINT);
            if down.cordons {
                cx.api.set_cordon(doomed.node, true);
            }
            self.begin(doomed, cx);
        }
        self.under_way.len() > before
    }

    fn begin(&mut self, Doomed { node, is_empty }: Doomed, cx: &mut Control<Task>) {
        let deletion = Deletion {
            is_empty,
            stage: Stage::Tainted,
            since: cx.now(),
            pods: Vec::new(),
        };
        self.under_way.insert(node, deletion);
        let delay = flags(&cx.api).down.delay_after_taint;
        cx.set_timer(cx.now() + delay, Task::Delete(node));
    }

    /// For a node that is gone, by whoever's doing.
    pub fn forget(&mut self, node: NodeId, cx: &mut Control<Task>) {
        if self.under_way.remove(&node).is_some() {
            cx.cancel_timer(Task::Delete(node));
        }
    }

    pub fn proceed(&mut self, node: NodeId, watch: &PodWatch, cx: &mut Control<Task>) {
        let Some(deletion) = self.under_way.get_mut(&node) else {
            return;
        };
        let next = match deletion.stage {
            Stage::Tainted => deletion.check_again(node, watch, &mut cx.api),
            Stage::Evicting => deletion.evict(&mut cx.api),
            Stage::AwaitingPods => deletion.await_pods(&mut cx.api),
        };
        match next {
            Next::After(wait) => cx.set_timer(cx.now() + wait, Task::Delete(node)),
            Next::Delete => cx
                .api
                .ask_provider(ProviderOrder::Terminate(node, Release::Unneeded)),
            Next::GiveUp => {
                self.under_way.remove(&node);
                let given_up = cx.api.log_node(node, NodeEvent::Reprieved);
                let mut api = cx.api.because(given_up);
                api.remove_taint(node, &TAINT);
                if flags(&api).down.cordons {
                    api.set_cordon(node, false);
                }
            }
        }
    }
}

impl Deletion {
    /// Pods may have come while the taint took effect.
    fn check_again(&mut self, node: NodeId, watch: &PodWatch, api: &mut Client) -> Next {
        let flags = flags(api);
        let residents = api.shuffled_pods_on(node, POD_ORDER);
        let mut judge = Judge::new(flags, watch, api, api.now());
        let Ok(pods) = judge.pods_to_move(residents.iter().copied()) else {
            return Next::GiveUp;
        };
        if self.is_empty && !pods.is_empty() {
            return Next::GiveUp;
        }
        let takes_daemons = if self.is_empty {
            flags.down.evicts_daemons_of_empty
        } else {
            flags.down.evicts_daemons_of_occupied
        };
        let is_daemon = |pod: &PodId| {
            *api.controller_of(*pod) == Controller::DaemonSet && !judge.is_ignored(*pod)
        };
        let daemons: Vec<_> = residents.into_iter().filter(is_daemon).collect();
        for pod in daemons.into_iter().filter(|_| takes_daemons) {
            api.try_to_evict(pod);
        }
        self.pods = pods.into_iter().map(|pod| api.reference(pod)).collect();
        self.enter(Stage::Evicting, api.now());
        self.evict(api)
    }

    /// No budget is ever overridden.
    fn evict(&mut self, api: &mut Client) -> Next {
        let mut is_any_refused = false;
        for pod in &self.pods {
            if let Some(pod) = api.find(*pod) {
                is_any_refused |= !api.try_to_evict(pod);
            }
        }
        if !is_any_refused {
            self.enter(Stage::AwaitingPods, api.now());
            self.await_pods(api)
        } else if api.now() + RETRY < self.since + flags(api).down.eviction_time {
            Next::After(RETRY)
        } else {
            Next::GiveUp
        }
    }

    /// A dead node never confirms that its pods are gone.
    fn await_pods(&mut self, api: &mut Client) -> Next {
        let end_of_grace = self.since + flags(api).down.longest_grace;
        for pod in &self.pods {
            if let Some(pod) = api.find(*pod).filter(|_| api.now() >= end_of_grace)
                && api
                    .pod(pod)
                    .node
                    .is_some_and(|node| api.node(node).is_ready())
            {
                api.end_grace(pod);
            }
        }
        self.pods.retain(|pod| api.find(*pod).is_some());
        if self.pods.is_empty() {
            Next::Delete
        } else if api.now() < end_of_grace + HEADROOM {
            Next::After(POLL)
        } else {
            Next::GiveUp
        }
    }

    fn enter(&mut self, stage: Stage, now: Time) {
        self.stage = stage;
        self.since = now;
    }
}
