//! Which metrics of a sweep get a chart.

use evictsim_model::{Better, Metric};
use evictsim_study::goal::Goal;
use evictsim_study::sweep::{Column, SweepResult};

const MOST_GOALS: usize = 8;
/// With their titles and the names of their files.
const USUAL: [(Metric, &str, &str); 6] = [
    (Metric::Goodput, "Goodput", "sweep-goodput"),
    (Metric::RecoverySeconds, "Recovery time", "sweep-recovery"),
    (Metric::Availability, "Availability", "sweep-availability"),
    (
        Metric::Uptime,
        "Uptime of the worst workload",
        "sweep-uptime",
    ),
    (Metric::ServedShare, "Demand served", "sweep-served"),
    (Metric::Evictions, "Evictions", "sweep-evictions"),
];

pub struct Topic<'a> {
    pub column: Column,
    pub title: String,
    pub name: String,
    pub goal: Option<&'a Goal>,
}

/// Those that are asked for come first, and then those that have a goal.
pub fn topics<'a>(result: &'a SweepResult, asked: &[Metric]) -> Vec<Topic<'a>> {
    let column_of = |goal: &Goal| Column::of_goal(goal, &result.grid);
    let of_goals = result.goals.iter().filter_map(column_of).take(MOST_GOALS);
    let usual = USUAL.iter().map(|(metric, ..)| Column::of_cluster(*metric));
    let mut columns: Vec<_> = asked.iter().copied().map(Column::of_cluster).collect();
    for column in of_goals.chain(usual) {
        if !columns.iter().any(|own| own.metric == column.metric) && !is_dull(column, result) {
            columns.push(column);
        }
    }
    let of_machines = Column::of_cluster(Metric::NodesDownMean);
    if columns.is_empty() && !is_dull(of_machines, result) {
        columns.push(of_machines);
    }
    let topic = |column: Column| {
        let metric = column.metric;
        let usual = USUAL
            .iter()
            .find(|(own, ..)| Column::of_cluster(*own) == column);
        Topic {
            column,
            title: usual.map_or(column.name(&result.grid), |(_, title, _)| title.to_string()),
            name: match usual.filter(|_| !asked.contains(&metric)) {
                Some((.., name)) => name.to_string(),
                None => format!("metric-{metric}"),
            },
            goal: result
                .goals
                .iter()
                .find(|goal| column_of(goal) == Some(column)),
        }
    };
    columns.into_iter().map(topic).collect()
}

/// Whether no run has it, or every run has it at its best.
pub fn is_dull(column: Column, result: &SweepResult) -> bool {
    let best = Some(f64::from(
        column.metric.better() == Better::Higher && column.metric.is_share(),
    ));
    let mut stats = result.cells.iter().filter_map(|cell| cell.stats_in(column));
    stats.all(|own| own.min == best && own.max == best)
}
