//! Pods by what they do. Each pod is in exactly one state, so a change is one step down and one up.

use evictsim_engine::Pod;

/// What a pod really does, together with what the API says of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PodState {
    /// Not running, and in nobody's count: yet to start, failed, or gone.
    #[default]
    Idle,
    Pending,
    Serving,
    /// Ready to the API, and not running.
    Blackholed,
    RunningUnready,
    RunningTerminating,
    StoppedTerminating,
}

const STATES: usize = PodState::StoppedTerminating as usize + 1;

impl PodState {
    /// Whether any sum over time goes by the number of such pods.
    #[inline]
    pub fn is_booked(self) -> bool {
        match self {
            PodState::Idle | PodState::Pending | PodState::StoppedTerminating => false,
            PodState::Serving
            | PodState::Blackholed
            | PodState::RunningUnready
            | PodState::RunningTerminating => true,
        }
    }

    #[inline]
    pub fn of(pod: &Pod, is_running: bool) -> PodState {
        if pod.terminating {
            return match (pod.gone, is_running) {
                (true, _) => PodState::Idle,
                (false, true) => PodState::RunningTerminating,
                (false, false) => PodState::StoppedTerminating,
            };
        }
        if pod.terminal {
            return PodState::Idle;
        }
        match (pod.ready, is_running) {
            (true, true) => PodState::Serving,
            (true, false) => PodState::Blackholed,
            (false, true) => PodState::RunningUnready,
            (false, false) if pod.node.is_none() => PodState::Pending,
            (false, false) => PodState::Idle,
        }
    }
}

/// How many pods are in each state, and the worst that those counts have been.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    /// The count of idle pods means nothing: a row that no pod has yet is idle too.
    by_state: [u32; STATES],
    pub min_serving: u32,
    pub peak_pending: u32,
}

impl Counts {
    #[inline]
    fn of(&self, state: PodState) -> u32 {
        self.by_state[state as usize]
    }

    #[inline]
    pub fn serving(&self) -> u32 {
        self.of(PodState::Serving)
    }

    #[inline]
    pub fn blackholed(&self) -> u32 {
        self.of(PodState::Blackholed)
    }

    #[inline]
    pub fn pending(&self) -> u32 {
        self.of(PodState::Pending)
    }

    pub fn terminating(&self) -> u32 {
        self.of(PodState::RunningTerminating) + self.of(PodState::StoppedTerminating)
    }

    /// Pods whose containers really run, whatever the API says of them.
    #[inline]
    pub fn running(&self) -> u32 {
        self.serving() + self.of(PodState::RunningUnready) + self.of(PodState::RunningTerminating)
    }

    #[inline]
    pub(super) fn add(&mut self, state: PodState) {
        self.by_state[state as usize] = self.of(state).wrapping_add(1);
    }

    pub(super) fn add_all(&mut self, others: &Counts) {
        for (own, other) in self.by_state.iter_mut().zip(others.by_state) {
            *own = own.wrapping_add(other);
        }
    }

    #[inline]
    pub(super) fn exchange(&mut self, before: PodState, after: PodState) {
        self.by_state[before as usize] = self.of(before).wrapping_sub(1);
        self.add(after);
    }

    pub(super) fn begin_extremes(&mut self) {
        self.min_serving = self.serving();
        self.peak_pending = self.pending();
    }

    #[inline]
    pub(super) fn update_extremes(&mut self) {
        self.min_serving = self.min_serving.min(self.serving());
        self.peak_pending = self.peak_pending.max(self.pending());
    }
}
