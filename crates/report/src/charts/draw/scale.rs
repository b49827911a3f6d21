//! A vertical axis for a metric. Availability goes by its nines, since on an even scale 99.9% and
//! 99.999% look alike, and one is a hundred times the other's downtime.

use evictsim_model::Metric;

use super::{Axis, Tick, Unit};

/// Shares go by nines if one of them, short of all, reaches this.
const TWO_NINES: f64 = 0.99;
const MOST_NINES: f64 = 9.0;
/// Up to so many nines get ticks between them too.
const FEW_NINES: f64 = 2.0;

pub struct Scale {
    pub axis: Axis,
    /// On an axis of nines, where 100% stands: apart, above all else.
    all: Option<f64>,
}

fn nines(share: f64) -> f64 {
    (-(1.0 - share).log10()).clamp(0.0, MOST_NINES)
}

impl Scale {
    /// With no metric, the values are counts.
    pub fn of(metric: Option<Metric>, values: impl IntoIterator<Item = f64>) -> Scale {
        let mut values: Vec<_> = values.into_iter().collect();
        let unit = metric.map_or(Unit::Count, Unit::of);
        let is_of_nines =
            unit == Unit::Share && !matches!(metric, Some(Metric::Goodput | Metric::Recovered));
        if is_of_nines && values.iter().any(|value| (TWO_NINES..1.0).contains(value)) {
            return Scale::of_nines(&values);
        }
        values.extend((unit != Unit::Share).then_some(0.0));
        Scale {
            axis: Axis::around(unit, values, 5),
            all: None,
        }
    }

    fn of_nines(shares: &[f64]) -> Scale {
        const ROUNDING: f64 = 1e-6;
        let places = shares
            .iter()
            .filter(|share| **share < 1.0)
            .map(|share| nines(*share));
        let low = (places.clone().fold(MOST_NINES, f64::min) - ROUNDING)
            .floor()
            .max(0.0);
        let high = (places.fold(0.0, f64::max) - ROUNDING)
            .ceil()
            .max(low + 1.0);
        let steps: &[f64] = if high - low <= FEW_NINES {
            &[1.0, 0.5, 0.2]
        } else {
            &[1.0]
        };
        let missing = (low as i32..=high as i32)
            .flat_map(|power| steps.iter().map(move |step| step / 10f64.powi(power)));
        let tick = |missing: f64| Tick {
            value: -missing.log10(),
            label: Unit::Share.tick(1.0 - missing).label,
        };
        let mut ticks: Vec<_> = missing
            .map(tick)
            .filter(|own| own.value <= high + ROUNDING)
            .collect();
        let all = high + (high - low) / 5.0;
        if shares.iter().any(|share| *share >= 1.0) {
            ticks.push(Tick {
                value: all,
                label: "100%".into(),
            });
        }
        Scale {
            axis: Axis::with_ticks(ticks),
            all: Some(all),
        }
    }

    /// Where a value stands on the axis.
    pub fn place(&self, value: f64) -> f64 {
        match self.all {
            Some(all) if value >= 1.0 => all,
            Some(_) => nines(value),
            None => value,
        }
    }

    /// For the end of the axis's title.
    pub fn remark(&self) -> &'static str {
        self.all.map_or("", |_| ", on a scale of nines")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_nine_is_one_step_and_all_stands_above_them() {
        let scale = Scale::of(Some(Metric::Uptime), [0.95, 0.9995, 1.0]);
        let labels: Vec<_> = scale.axis.ticks.iter().map(|tick| &tick.label).collect();
        assert_eq!(labels, ["90%", "99%", "99.9%", "99.99%", "100%"]);
        assert!((scale.place(0.999) - 3.0).abs() < 1e-9 && scale.place(1.0) > 4.0);
    }
}
