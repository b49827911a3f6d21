//! A length of time that is fixed, or drawn by chance.

use std::ops::RangeInclusive;

use evictsim_model::Distribution;

use crate::reader::Reader;
use crate::shape::Shape::{self, Duration, Either, Fields, Number};
use crate::shape::{optional, required};
use crate::syntax::Node;

const WEIBULL_SHAPES: RangeInclusive<f64> = 0.05..=1000.0;
const SIGMAS: RangeInclusive<f64> = 0.0..=20.0;

pub const DISTRIBUTION: Shape = Either(
    &Duration,
    &Fields(&[&[
        optional("exponential", Duration, "The mean."),
        optional(
            "weibull",
            Fields(&[&[
                required(
                    "shape",
                    Number,
                    "Below 1 for early failures, above for wear.",
                ),
                required("scale", Duration, "A duration."),
            ]]),
            "",
        ),
        optional(
            "lognormal",
            Fields(&[&[
                required("median", Duration, "A duration."),
                required("sigma", Number, "The spread of the logarithm."),
            ]]),
            "",
        ),
        optional(
            "uniform",
            Fields(&[&[
                required("min", Duration, "A duration."),
                required("max", Duration, "A duration."),
            ]]),
            "",
        ),
    ]]),
);

pub fn distribution(node: &Node, reader: &Reader) -> Option<Distribution> {
    if !node.is_map() {
        return reader.span(node).map(Distribution::Fixed);
    }
    let [(kind, given)] = node.entries() else {
        reader.error(
            node,
            "a distribution has one key",
            "write one of exponential, weibull, lognormal and uniform",
        );
        return None;
    };
    if given.is_null() {
        reader.error(
            node,
            format!("`{}` has no value", kind.text),
            "write it as {exponential: 30d}, with a space after the colon",
        );
        return None;
    }
    match kind.text.as_str() {
        "exponential" => Some(Distribution::Exponential {
            mean: reader.span(given)?,
        }),
        "weibull" => Some(Distribution::Weibull {
            scale: reader.span(&reader.section(given)["scale"])?,
            shape: reader.number(&given["shape"], WEIBULL_SHAPES)?,
        }),
        "lognormal" => Some(Distribution::LogNormal {
            median: reader.span(&reader.section(given)["median"])?,
            sigma: reader.number(&given["sigma"], SIGMAS)?,
        }),
        "uniform" => uniform(reader.section(given), reader),
        // The check of the shape tells of an unknown key.
        _ => None,
    }
}

fn uniform(node: &Node, reader: &Reader) -> Option<Distribution> {
    let min = reader.span(&node["min"])?;
    let max = reader.span(&node["max"])?;
    if min > max {
        reader.error(node, "`min` is above `max`", "swap them");
    }
    Some(Distribution::Uniform {
        min,
        max: max.max(min),
    })
}
