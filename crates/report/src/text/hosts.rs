//! Hosts and the pools that took them.

use evictsim_model::words::{counted, listed};
use evictsim_study::hosts::HostsResult;

use super::page::{Page, row};

const MOST_REFUSALS: usize = 25;

pub fn hosts(result: &HostsResult) -> String {
    let mut page = Page::default();
    match result.pools.len() {
        0 => page.line("No pool takes hosts: give one `hostLabels`."),
        _ => page.line(format!(
            "The pools are {} short, with {} left.",
            counted(result.host_shortfall, "worker"),
            counted(result.spares.len(), "spare")
        )),
    }
    for pool in &result.pools {
        let zone = pool
            .zone
            .as_ref()
            .map_or(String::new(), |zone| format!(" in {zone}"));
        let short = if pool.shortfall > 0 {
            format!(", {} short", pool.shortfall)
        } else {
            String::new()
        };
        page.heading(format!(
            "Pool {}{zone}: {} of {}{short}",
            pool.pool,
            pool.assigned.len(),
            counted(pool.wanted, "worker")
        ));
        let mut rows = vec![
            row!["wants", pool.host_labels],
            row![
                "auto assignment",
                if pool.auto_assignment { "on" } else { "off" }
            ],
        ];
        rows.extend(
            (!pool.assigned.is_empty()).then(|| row!["assigned", listed(&pool.assigned, 8)]),
        );
        rows.extend(
            pool.near_misses
                .iter()
                .take(MOST_REFUSALS)
                .map(|miss| row!["near miss", miss]),
        );
        for refusal in pool.refused.iter().take(MOST_REFUSALS) {
            let names = refusal
                .hosts
                .iter()
                .map(String::as_str)
                .chain(std::iter::repeat(""))
                .take(refusal.count);
            rows.push(row![
                "refused",
                format!("{}: {}", listed(names, 3), refusal.reasons.join("; "))
            ]);
        }
        page.table("<<", rows);
        page.more(pool.refused.len(), MOST_REFUSALS);
    }
    page.list("Assumptions", &result.assumptions);
    page.finish()
}
