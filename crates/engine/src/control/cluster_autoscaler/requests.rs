//! What it has asked of each group, and the back-off that follows when that does not come. After
//! `clusterstate/clusterstate.go` and `utils/backoff/exponential_backoff.go`.

use evictsim_model::{ClusterAutoscaler, HealthFlags, Span, Time};

use super::census::{Census, GroupCensus};
use crate::control::watch::Clock;
use crate::state::{Client, ProviderOrder, Release, ScalerEvent};

#[derive(Clone)]
pub struct Requests {
    groups: Vec<Dealings>,
    pub last_order: Option<Time>,
}

/// So many more nodes for one group, for the sake of so many pods.
#[derive(Clone, Copy)]
pub struct Growth {
    pub group: usize,
    pub by: u32,
    pub pods: u32,
}

#[derive(Clone, Copy, Default)]
struct Dealings {
    request: Option<Request>,
    backoff: Option<Backoff>,
    /// The refused machines that the last scan left, and that are therefore no news.
    refusals_known: usize,
}

#[derive(Clone, Copy)]
struct Request {
    size: u32,
    deadline: Time,
}

#[derive(Clone, Copy)]
struct Backoff {
    began: Time,
    length: Span,
}

impl Backoff {
    /// A failure during a back-off restarts it, and one after it doubles it.
    fn after(last: Option<Backoff>, now: Time, flags: &HealthFlags) -> Backoff {
        let length = match last.filter(|last| now <= last.began + flags.backoff_reset) {
            None => flags.initial_backoff,
            Some(last) if now < last.end() => last.length,
            Some(last) => (last.length * 2).min(flags.longest_backoff),
        };
        Backoff { began: now, length }
    }

    fn end(self) -> Time {
        self.began + self.length
    }
}

impl Requests {
    pub fn new(flags: &ClusterAutoscaler) -> Requests {
        Requests {
            groups: vec![Dealings::default(); flags.groups.len()],
            last_order: None,
        }
    }

    pub fn size_of(&self, group: usize) -> u32 {
        self.groups[group].request.map_or(0, |request| request.size)
    }

    pub fn is_backing_off(&self, group: usize, clock: &mut Clock) -> bool {
        let backoff = self.groups[group].backoff;
        backoff.is_some_and(|backoff| !clock.has_reached(backoff.end()))
    }

    /// Each order puts the deadline off for all that is still open.
    pub fn order(&mut self, orders: &[Growth], flags: &ClusterAutoscaler, api: &mut Client) {
        for &Growth { group, by, pods } in orders {
            self.groups[group].request = Some(Request {
                size: self.size_of(group) + by,
                deadline: api.now() + flags.health.provision_time,
            });
            self.last_order = Some(api.now());
            let decided = api.log_scaler(ScalerEvent::Grew { group, by, pods });
            api.because(decided)
                .ask_provider(ProviderOrder::GrowGroup { group, by });
        }
    }

    /// Closes the requests that are met, have timed out or were refused.
    pub fn update(
        &mut self,
        census: &mut Census,
        flags: &ClusterAutoscaler,
        clock: &mut Clock,
        api: &mut Client,
    ) {
        let is_halted = census.is_halted(flags);
        for (group, counted) in census.groups.iter_mut().enumerate() {
            let dealings = &mut self.groups[group];
            if let Some(size) = dealings.time_out(counted, clock) {
                dealings.back_off(group, false, flags, api);
                if flags.version.goes_by_requests() {
                    give_up(size, counted, api);
                }
            }
            if dealings.take_refusals(counted, is_halted) {
                dealings.back_off(group, true, flags, api);
            }
            let is_counted_on = dealings.request.is_some();
            if flags.version.goes_by_requests()
                && (!is_counted_on || self.is_backing_off(group, clock))
            {
                counted.upcoming = 0;
            }
        }
    }
}

impl Dealings {
    /// Gives the size of a request whose deadline has passed.
    fn time_out(&mut self, counted: &GroupCensus, clock: &mut Clock) -> Option<u32> {
        let provisioned = counted.buckets.total() - counted.buckets.starting;
        self.request.take_if(|_| provisioned >= counted.target);
        let late = self.request.take_if(|own| clock.has_reached(own.deadline));
        late.map(|request| request.size)
    }

    /// Tells whether the cloud has newly refused a part of an open request.
    fn take_refusals(&mut self, counted: &GroupCensus, is_halted: bool) -> bool {
        let refused = counted.refused.len();
        let news = refused.saturating_sub(self.refusals_known) as u32;
        self.refusals_known = if is_halted { refused } else { 0 };
        let Some(request) = self.request.as_mut().filter(|_| news > 0) else {
            return false;
        };
        request.size = request.size.saturating_sub(news);
        self.request.take_if(|request| request.size == 0);
        true
    }

    fn back_off(
        &mut self,
        group: usize,
        was_refused: bool,
        flags: &ClusterAutoscaler,
        api: &mut Client,
    ) {
        let backoff = Backoff::after(self.backoff, api.now(), &flags.health);
        self.backoff = Some(backoff);
        api.log_scaler(ScalerEvent::BackedOff {
            group,
            until: backoff.end(),
            was_refused,
        });
    }
}

/// Takes a request off the target, as far as its machines have not registered.
fn give_up(size: u32, counted: &mut GroupCensus, api: &mut Client) {
    for _ in 0..size {
        let Some(node) = counted.unregistered.pop().or_else(|| counted.overdue.pop()) else {
            return;
        };
        api.ask_provider(ProviderOrder::Terminate(node, Release::NeverCame));
        counted.target -= 1;
    }
}
