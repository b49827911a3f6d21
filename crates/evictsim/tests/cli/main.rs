//! The program, used as its users use it.

mod arrays;
mod audit;
mod budgets;
mod docs;
mod dumps;
mod encodings;
mod explain;
mod fields;
mod files;
mod findings;
mod hosts;
mod inspect;
mod metrics;
mod mistakes;
mod model;
mod plan;
mod pods;
mod releases;
mod results;
mod run;
mod suite;
mod supply;
mod support;
mod sweep;
mod theory;
mod verdicts;
