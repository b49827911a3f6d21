//! Where a gang's time goes: it works, saves, works on, and when a pod stops it starts again from
//! its last save.

use evictsim_model::{Gang, Span};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub struct GangAccount {
    gang: Gang,
    /// Of the restart that is due before it works again.
    restart_left: Span,
    /// Spent on work and on saving it, since the last finished save.
    into_round: Span,
    is_stopped: bool,
    stops: u64,
    saved: Span,
    lost: Span,
    saving: Span,
    restarting: Span,
    waiting: Span,
}

/// A gang's time in a run. The five parts make up its duration.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GangTime {
    pub kept_seconds: f64,
    pub lost_seconds: f64,
    pub saving_seconds: f64,
    pub restarting_seconds: f64,
    /// For pods.
    pub waiting_seconds: f64,
    pub stops: u64,
    /// By Daly's estimate, for stops that come at random as often as these did.
    pub best_checkpoint_every_seconds: Option<f64>,
}

impl GangAccount {
    pub(super) fn new(gang: Gang) -> GangAccount {
        let none = Span::ZERO;
        GangAccount {
            gang,
            restart_left: none,
            into_round: none,
            is_stopped: false,
            stops: 0,
            saved: none,
            lost: none,
            saving: none,
            restarting: none,
            waiting: none,
        }
    }

    fn unsaved(&self) -> Span {
        self.into_round
            .min(self.gang.checkpoint_every.unwrap_or(Span::AGES))
    }

    /// Work that is not saved yet is not lost either.
    pub(super) fn kept(&self) -> Span {
        self.saved + self.unsaved()
    }

    #[inline(never)]
    pub(super) fn stop(&mut self) {
        self.stops += u64::from(!std::mem::replace(&mut self.is_stopped, true));
        self.lost = self.lost + self.unsaved();
        self.saving = self.saving + (self.into_round - self.unsaved());
        self.into_round = Span::ZERO;
        self.restart_left = self.gang.restart;
    }

    #[inline(never)]
    pub(super) fn book(&mut self, span: Span, is_whole: bool) {
        if !is_whole {
            self.stop();
            self.waiting = self.waiting + span;
            return;
        }
        self.is_stopped = false;
        let restarting = span.min(self.restart_left);
        self.restart_left = self.restart_left - restarting;
        self.restarting = self.restarting + restarting;
        self.into_round = self.into_round + (span - restarting);
        if let Some(every) = self.gang.checkpoint_every {
            let round = every + self.gang.checkpoint_takes;
            let rounds = self.into_round.as_micros() / round.as_micros();
            self.saved = self.saved + every * rounds;
            self.saving = self.saving + self.gang.checkpoint_takes * rounds;
            self.into_round = self.into_round - round * rounds;
        }
    }

    pub fn time(&self) -> GangTime {
        let saving = self.saving + (self.into_round - self.unsaved());
        let whole = self.kept() + self.lost + saving + self.restarting;
        let takes = self.gang.checkpoint_takes.seconds();
        GangTime {
            kept_seconds: self.kept().rounded_seconds(),
            lost_seconds: self.lost.rounded_seconds(),
            saving_seconds: saving.rounded_seconds(),
            restarting_seconds: self.restarting.rounded_seconds(),
            waiting_seconds: self.waiting.rounded_seconds(),
            stops: self.stops,
            best_checkpoint_every_seconds: (self.stops > 0 && takes > 0.0)
                .then(|| best_interval(takes, whole.seconds() / self.stops as f64).round()),
        }
    }
}

/// J. T. Daly, "A higher order estimate of the optimum checkpoint interval for restart dumps",
/// 2006.
fn best_interval(takes: f64, between_stops: f64) -> f64 {
    let ratio = takes / (2.0 * between_stops);
    if ratio >= 1.0 {
        return between_stops;
    }
    (2.0 * takes * between_stops).sqrt() * (1.0 + ratio.sqrt() / 3.0 + ratio / 9.0) - takes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stop_in_the_middle_of_a_save_loses_the_whole_round() {
        let minutes = |count: i64| Span::secs(60 * count);
        let mut account = GangAccount::new(Gang {
            checkpoint_every: Some(minutes(10)),
            checkpoint_takes: minutes(2),
            restart: minutes(5),
        });
        account.book(minutes(23), true);
        account.book(minutes(7), false);
        account.book(minutes(8), true);
        let time = account.time();
        let parts = [time.kept_seconds, time.lost_seconds, time.saving_seconds];
        assert_eq!(parts.map(|own| own / 60.0), [13.0, 10.0, 3.0]);
        assert_eq!(
            (time.restarting_seconds, time.waiting_seconds),
            (300.0, 420.0)
        );
    }
}
