//! The ways in which a number may be spelt.

/// Up to here a float holds every whole number.
const LARGEST_EXACT: f64 = (1u64 << 53) as f64;

/// A whole number, with underscores, a base (`0x1f`) or an exponent (`1e+06`, as Helm prints it).
pub fn whole(text: &str) -> Option<i128> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let text = text.replace('_', "").to_ascii_lowercase();
    for (prefix, base) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if text.trim_start_matches(['+', '-']).starts_with(prefix) {
            return i128::from_str_radix(&text.replacen(prefix, "", 1), base).ok();
        }
    }
    text.parse().ok().or_else(|| {
        let number: f64 = text.parse().ok()?;
        (number.fract() == 0.0 && number.abs() <= LARGEST_EXACT).then_some(number as i128)
    })
}

/// What YAML 1.1 makes of a whole number with a leading zero.
pub fn octal(text: &str) -> Option<i128> {
    if !text.trim_start_matches(['+', '-']).starts_with('0') {
        return None;
    }
    i128::from_str_radix(&text.replace('_', ""), 8).ok()
}

/// What to write in place of a number that has a comma, such as `0,5` or `1,000m`.
pub fn advice_on_comma(text: &str) -> Option<String> {
    let (before, after) = text.split_once(',')?;
    let decimals = after.bytes().take_while(u8::is_ascii_digit).count();
    if !is_digits(before) || decimals == 0 {
        return None;
    }
    let (with_point, joined) = (text.replace(',', "."), text.replace(',', ""));
    let spelling = if after.contains([',', '.']) {
        format!("`{joined}`")
    } else if decimals == 3 && before != "0" {
        format!("`{joined}`, or `{with_point}` if those are decimals")
    } else {
        format!("`{with_point}`")
    };
    Some(format!("a number cannot have a comma: write {spelling}"))
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
