//! The program, used as its users use it.

mod audit;
mod docs;
mod dumps;
mod explain;
mod hosts;
mod inspect;
mod mistakes;
mod model;
mod plan;
mod results;
mod run;
mod suite;
mod support;
mod sweep;
mod theory;
