//! Which of a node's pods would have to move, and whether one of them keeps it. After
//! `simulator/drain.go` and `simulator/drainability/rules`.

use evictsim_model::{ClusterAutoscaler, Controller, Span, Time};
use rustc_hash::FxHashMap;

use crate::control::watch::{PodWatch, grace_of};
use crate::state::{Api, PodId};

/// `PodLongTerminatingExtraThreshold`, in `utils/drain/drain.go`.
const OVERDUE_AFTER: Span = Span::secs(30);

/// From when a terminating pod is taken to be stuck. The grace period counts twice, since the
/// deletion's timestamp already includes it.
pub fn overdue_at(pod: PodId, watch: &PodWatch, api: &Api) -> Option<Time> {
    Some(watch.end_of_grace(pod, api)? + grace_of(pod, api) + OVERDUE_AFTER)
}

/// Judges pods for one scan, in which each budget's allowance is used up as pods are moved.
pub struct Judge<'a, 's> {
    flags: &'s ClusterAutoscaler,
    watch: &'a PodWatch,
    api: &'a Api<'s>,
    now: Time,
    allowances: FxHashMap<u32, i64>,
}

/// A pod keeps its node.
pub struct Blocked {
    /// It will stop doing so with nothing else changing.
    pub is_for_now: bool,
}

impl<'a, 's> Judge<'a, 's> {
    pub fn new(
        flags: &'s ClusterAutoscaler,
        watch: &'a PodWatch,
        api: &'a Api<'s>,
        now: Time,
    ) -> Judge<'a, 's> {
        Judge {
            flags,
            watch,
            api,
            now,
            allowances: FxHashMap::default(),
        }
    }

    /// Whether it is as good as not there.
    pub fn is_ignored(&self, pod: PodId) -> bool {
        self.api.pod(pod).terminal
            || self.api.spec_of(pod).priority() < self.flags.priority_cutoff
            || overdue_at(pod, self.watch, self.api).is_some_and(|at| at <= self.now)
    }

    pub fn must_move(&self, pod: PodId) -> bool {
        !self.api.is_fixture(pod) && !self.is_ignored(pod)
    }

    pub fn pods_to_move(
        &mut self,
        pods: impl Iterator<Item = PodId>,
    ) -> Result<Vec<PodId>, Blocked> {
        let pods: Vec<_> = pods.filter(|pod| self.must_move(*pod)).collect();
        for pod in &pods {
            self.check(*pod)?;
        }
        Ok(pods)
    }

    /// Takes the pods off their budgets' allowances, and tells whether that overdraws one.
    pub fn spend_on(&mut self, pods: &[PodId]) -> bool {
        let mut is_overdrawn = false;
        for budget in pods.iter().flat_map(|pod| self.api.budgets_of(*pod)) {
            let allowance = self.allowance(*budget);
            *allowance -= 1;
            is_overdrawn |= *allowance < 0;
        }
        is_overdrawn
    }

    fn check(&mut self, pod: PodId) -> Result<(), Blocked> {
        let (api, down) = (self.api, &self.flags.down);
        let hints = api.spec_of(pod).hints;
        if hints.safe_to_evict == Some(true) {
            return Ok(());
        }
        let workload = api.workload_spec(api.pod(pod).workload);
        let budgets = api.budgets_of(pod);
        let is_blocked = workload.controller == Controller::Bare
            || down.skips_custom_controllers && workload.is_operated()
            || hints.safe_to_evict == Some(false)
            || down.skips_local_storage && hints.has_local_data
            || budgets.iter().any(|budget| *self.allowance(*budget) < 1);
        if is_blocked {
            return Err(Blocked { is_for_now: false });
        }
        if down.skips_system_pods && workload.id.namespace == "kube-system" && budgets.is_empty() {
            return self.check_system_pod(pod);
        }
        Ok(())
    }

    /// A pod that is there at time zero is taken to be old.
    fn check_system_pod(&self, pod: PodId) -> Result<(), Blocked> {
        let created = self.api.pod(pod).created;
        let is_old = created < self.api.scenario.start();
        match self.flags.version.patience_with_system_pods() {
            Some(patience) if is_old || self.now >= created + patience => Ok(()),
            patience => Err(Blocked {
                is_for_now: patience.is_some(),
            }),
        }
    }

    fn allowance(&mut self, budget: u32) -> &mut i64 {
        let allowance = self.allowances.entry(budget);
        allowance.or_insert_with(|| self.api.budget_status(budget).allowed.into())
    }
}
