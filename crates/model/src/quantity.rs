//! Resource quantities, by the grammar of `k8s.io/apimachinery/pkg/api/resource`.

use crate::words::trimmed;

const MALFORMED: &str =
    "a quantity is a number with at most one suffix, such as 2, 500m, 1.5Gi or 512M";
const TOO_LARGE: &str = "the quantity is too large";
/// Any beyond these can only round the result up.
const KEPT_DECIMALS: usize = 18;
/// From 10^-9, by thousands.
const DECIMAL_SUFFIXES: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
/// From 2^10, by 1024s.
const BINARY_SUFFIXES: [&str; 6] = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];

/// Reads a quantity as the scheduler does: millicores for `cpu`, whole units for the rest, rounded
/// up.
pub fn parse_quantity(resource: &str, text: &str) -> Result<i64, String> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let digits_end = unsigned
        .find(|c: char| !c.is_ascii_digit() && c != '.')
        .unwrap_or(unsigned.len());
    let (number, suffix) = unsigned.split_at(digits_end);
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    if text.is_empty() || fraction.contains('.') {
        return Err(MALFORMED.into());
    }
    let Multiplier { twos, tens } = multiplier(suffix).ok_or(MALFORMED)?;

    // The value is mantissa × 10^exponent, in integers, so that rounding up is exact.
    let fraction = fraction.trim_end_matches('0');
    let (kept, dropped) = fraction.split_at(fraction.len().min(KEPT_DECIMALS));
    let mantissa = (whole.bytes().chain(kept.bytes()))
        .try_fold(0u128, |sum, digit| {
            sum.checked_mul(10)?.checked_add(u128::from(digit - b'0'))
        })
        .and_then(|mantissa| {
            mantissa
                .checked_add(u128::from(!dropped.is_empty()))?
                .checked_mul(1 << twos)
        })
        .ok_or(TOO_LARGE)?;
    if mantissa == 0 {
        return Ok(0);
    }
    if text.starts_with('-') {
        return Err("a quantity of a resource cannot be negative".into());
    }
    let exponent = i64::from(tens) - kept.len() as i64 + if resource == "cpu" { 3 } else { 0 };
    let power = u32::try_from(exponent.unsigned_abs())
        .ok()
        .and_then(|exponent| 10u128.checked_pow(exponent));
    let value = match exponent {
        0.. => power
            .and_then(|power| mantissa.checked_mul(power))
            .ok_or(TOO_LARGE)?,
        _ => power.map_or(1, |power| mantissa.div_ceil(power)),
    };
    i64::try_from(value).map_err(|_| TOO_LARGE.into())
}

/// The powers of two and of ten that a suffix stands for.
struct Multiplier {
    twos: u32,
    tens: i32,
}

fn multiplier(suffix: &str) -> Option<Multiplier> {
    if let Some(index) = BINARY_SUFFIXES.iter().position(|known| *known == suffix) {
        let twos = 10 * (index as u32 + 1);
        return Some(Multiplier { twos, tens: 0 });
    }
    let tens = match DECIMAL_SUFFIXES.iter().position(|known| *known == suffix) {
        Some(index) => 3 * index as i32 - 9,
        None => suffix.strip_prefix(['e', 'E'])?.parse().ok()?,
    };
    Some(Multiplier { twos: 0, tens })
}

/// An amount as a person would write it, such as `1.5` cores or `12Gi`.
pub fn show_quantity(resource: &str, amount: i64) -> String {
    if resource == "cpu" {
        return if amount != 0 && amount.abs() < 1000 {
            format!("{amount}m")
        } else {
            trimmed(amount as f64 / 1000.0, 2)
        };
    }
    let is_bytes =
        resource == "memory" || resource.contains("storage") || resource.starts_with("hugepages");
    let mut units = [(50, "Pi"), (40, "Ti"), (30, "Gi"), (20, "Mi"), (10, "Ki")].into_iter();
    match units.find(|(shift, _)| is_bytes && amount.abs() >= 1 << shift) {
        Some((shift, unit)) => format!(
            "{}{unit}",
            trimmed(amount as f64 / (1u64 << shift) as f64, 1)
        ),
        None => amount.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_up_as_the_scheduler_does() {
        for (resource, text, amount) in [
            ("cpu", "0.0001", 1),
            ("cpu", "1.5", 1500),
            ("cpu", "250m", 250),
            ("cpu", "5.", 5000),
            ("cpu", "m", 0),
            ("memory", "100m", 1),
            ("memory", "1.5Gi", 1_610_612_736),
            ("memory", "1E3", 1000),
            ("memory", "1E", 1_000_000_000_000_000_000),
            ("memory", "1e-999", 1),
            ("memory", "1.00000000000000000000001", 2),
        ] {
            assert_eq!(parse_quantity(resource, text), Ok(amount), "{text}");
        }
    }

    #[test]
    fn refuses_what_the_api_server_refuses() {
        for text in [
            "", "1K", "1ki", "1KiB", "1GB", "1e", "1e1.5", "1e3m", "1 Gi", "1.2.3", "-1", "1e999",
            "banana",
        ] {
            assert!(parse_quantity("memory", text).is_err(), "{text}");
        }
    }
}
