//! Resource quantities (apimachinery `pkg/api/resource`).

use crate::Error;

const FORMAT: &str = "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";
const SUFFIX: &str = "unable to parse quantity's suffix";
const BINARY: [&str; 6] = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const DECIMAL: [&str; 10] = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];

/// In thousandths, rounded away from zero: how CPU is counted.
pub(crate) fn parse_milli(text: &str) -> Result<i64, Error> {
    parse(text, 3)
}

/// In whole units, rounded away from zero: how everything else is counted.
pub(crate) fn parse_units(text: &str) -> Result<i64, Error> {
    parse(text, 0)
}

/// `250m`, `2`, `1500m`.
pub(crate) fn cpu(millis: i64) -> String {
    if millis % 1000 == 0 { (millis / 1000).to_string() } else { format!("{millis}m") }
}

/// `512Mi`, `1.5Gi`, `3.72Gi`: rounded down to two decimals.
pub(crate) fn bytes(count: i64) -> String {
    let mut units = BINARY.iter().zip(1..7).map(|(suffix, power)| (suffix, 1i128 << (10 * power))).rev();
    match units.find(|(_, size)| i128::from(count).abs() >= *size) {
        Some((suffix, size)) => format!("{}{suffix}", (i128::from(count) * 100 / size) as f64 / 100.0),
        None => count.to_string(),
    }
}

/// `1536Mi`, `2G`, `3`: a whole number, with the suffix that makes it shortest, as the API server prints it.
pub(crate) fn exact(count: i64) -> String {
    let binary = BINARY.iter().zip(1..).map(|(suffix, power)| (*suffix, 1i64 << (10 * power)));
    let decimal = DECIMAL[3..].iter().zip(0..).map(|(suffix, power)| (*suffix, 1000i64.pow(power)));
    let (suffix, size) =
        binary.chain(decimal).filter(|(_, size)| count % size == 0).max_by_key(|(_, size)| *size).unwrap_or(("", 1));
    if count == 0 { "0".into() } else { format!("{}{suffix}", count / size) }
}

fn parse(text: &str, scale: i64) -> Result<i64, Error> {
    if text.is_empty() {
        return Err(Error::new(FORMAT));
    }
    let (whole, rest) = split_digits(text.strip_prefix(['+', '-']).unwrap_or(text));
    let (fraction, suffix) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    let (twos, tens) = powers(suffix)?;

    // Nineteen digits times the largest binary suffix still fit; the rest can only round up.
    let digits = format!("{whole}{fraction}");
    let digits = digits.trim_start_matches('0');
    let (kept, dropped) = digits.split_at(digits.len().min(19));
    let mantissa = (kept.parse::<u128>().unwrap_or(0) + u128::from(dropped.bytes().any(|digit| digit != b'0'))) << twos;
    let exponent = tens + scale + dropped.len() as i64 - fraction.len() as i64;
    let power = 10u128.pow(exponent.unsigned_abs().min(38) as u32);
    let size = if exponent < 0 { mantissa.div_ceil(power) } else { mantissa.saturating_mul(power) };
    let size = i64::try_from(size).unwrap_or(i64::MAX);
    Ok(if text.starts_with('-') { -size } else { size })
}

/// The powers of two and of ten that a suffix stands for.
fn powers(suffix: &str) -> Result<(usize, i64), Error> {
    if let Some(at) = DECIMAL.iter().position(|known| *known == suffix) {
        return Ok((0, at as i64 * 3 - 9));
    }
    if let Some(at) = BINARY.iter().position(|known| *known == suffix) {
        return Ok((10 * (at + 1), 0));
    }
    if let Some(Ok(exponent)) = suffix.strip_prefix(['e', 'E']).map(str::parse::<i32>) {
        return Ok((0, exponent.into()));
    }
    let number = suffix.trim_start_matches(|letter| "eEinumkKMGTP".contains(letter));
    let (_, rest) = split_digits(number.strip_prefix(['+', '-']).unwrap_or(number));
    Err(Error::new(if rest.is_empty() { SUFFIX } else { FORMAT }))
}

/// The leading digits, and what follows them.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_are_exact_and_round_up() {
        for (text, milli) in [("1", 1000), ("0.1", 100), (".5", 500), ("1.", 1000), ("1n", 1), ("-1.0001", -1001)] {
            assert_eq!(parse_milli(text), Ok(milli), "{text}");
        }
        let units = [
            ("1.5Gi", 3 << 29),
            ("129e6", 129_000_000),
            ("1E", 10i64.pow(18)),
            ("1E3", 1000),
            ("100m", 1),
            ("Ki", 0),
            ("9Ei", i64::MAX),
            ("1e999", i64::MAX),
            ("1e-999", 1),
            ("1.00000000000000000000001", 2),
        ];
        for (text, units) in units {
            assert_eq!(parse_units(text), Ok(units), "{text}");
        }
    }

    #[test]
    fn mistakes_get_kubernetes_messages() {
        for (text, message) in [("1K", SUFFIX), ("1ki", SUFFIX), ("", FORMAT), ("1GB", FORMAT), ("1 Gi", FORMAT)] {
            assert_eq!(parse_units(text), Err(Error::new(message)), "{text}");
        }
    }

    #[test]
    fn amounts_are_written_for_people() {
        assert_eq!([0, 3, 3 << 29, 2_000_000_000].map(exact), ["0", "3", "1536Mi", "2G"]);
        assert_eq!([250, 2000, 1500].map(cpu), ["250m", "2", "1500m"]);
        assert_eq!([0, 512 << 20, 3 << 29, 4_000_000_000].map(bytes), ["0", "512Mi", "1.5Gi", "3.72Gi"]);
    }
}
