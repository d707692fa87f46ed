//! Durations as Go reads and writes them (`time.ParseDuration`), to the millisecond.

use super::quantity::split_digits;
use crate::Error;
use crate::model::Millis;

/// Rounds away from zero, because to kubectl a timeout of zero means no limit.
pub(crate) fn parse(text: &str) -> Result<Millis, Error> {
    let invalid = || Error::new(format!("time: invalid duration {text:?}"));
    let mut rest = text.strip_prefix(['+', '-']).unwrap_or(text);
    match rest {
        "0" => return Ok(0),
        "" => return Err(invalid()),
        _ => {}
    }
    let mut nanos: u128 = 0;
    while !rest.is_empty() {
        let (whole, tail) = split_digits(rest);
        let (fraction, tail) = tail.strip_prefix('.').map_or(("", tail), split_digits);
        if whole.is_empty() && fraction.is_empty() {
            return Err(invalid());
        }
        let (unit, tail) = tail.split_at(tail.find(|c: char| c == '.' || c.is_ascii_digit()).unwrap_or(tail.len()));
        let unit = nanos_in(unit, text)?;
        let whole: u64 = format!("0{whole}").parse().map_err(|_| invalid())?;
        let fraction: u128 = format!("{fraction:0<18.18}").parse().map_err(|_| invalid())?;
        nanos += u128::from(whole) * unit + fraction * unit / 10u128.pow(18);
        if nanos > i64::MAX as u128 {
            return Err(invalid());
        }
        rest = tail;
    }
    let size = nanos.div_ceil(1_000_000) as Millis;
    Ok(if text.starts_with('-') { -size } else { size })
}

/// Numbers, each with its unit as a word or a letter.
pub(crate) fn parse_spoken(text: &str) -> Option<Millis> {
    let text = text.to_lowercase().replace(" and ", " ");
    let (mut rest, mut go) = (text.trim(), String::new());
    while !rest.is_empty() {
        let (number, tail) = rest.split_at(rest.find(|c: char| c != '.' && !c.is_ascii_digit())?);
        let tail = tail.trim_start();
        let (unit, tail) = tail.split_at(tail.find(|c: char| !c.is_alphabetic()).unwrap_or(tail.len()));
        go += number;
        go += match unit {
            "s" | "sec" | "secs" | "second" | "seconds" => "s",
            "m" | "min" | "mins" | "minute" | "minutes" => "m",
            "h" | "hr" | "hrs" | "hour" | "hours" => "h",
            _ => return None,
        };
        rest = tail.trim_start();
    }
    parse(&go).ok()
}

/// `500ms`, `1.5s`, `1m0s`, `1h0m0s`.
pub(crate) fn format(time: Millis) -> String {
    let sign = if time < 0 { "-" } else { "" };
    let size = time.unsigned_abs();
    let (hours, minutes, seconds) = (size / 3_600_000, size / 60_000 % 60, (size % 60_000) as f64 / 1000.0);
    match size {
        1..1000 => format!("{sign}{size}ms"),
        0 | 1000..60_000 => format!("{sign}{seconds}s"),
        60_000..3_600_000 => format!("{sign}{minutes}m{seconds}s"),
        _ => format!("{sign}{hours}h{minutes}m{seconds}s"),
    }
}

fn nanos_in(unit: &str, text: &str) -> Result<u128, Error> {
    match unit {
        "ns" => Ok(1),
        "us" | "µs" | "μs" => Ok(1000),
        "ms" => Ok(1_000_000),
        "s" => Ok(1_000_000_000),
        "m" => Ok(60_000_000_000),
        "h" => Ok(3_600_000_000_000),
        "" => Err(Error::new(format!("time: missing unit in duration {text:?}"))),
        _ => Err(Error::new(format!("time: unknown unit {unit:?} in duration {text:?}"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_come_back_in_their_normal_form() {
        let cases = [("0", "0s"), ("60s", "1m0s"), ("1.5h", "1h30m0s"), ("1500ms", "1.5s"), ("-.5s", "-500ms")];
        for (text, normal) in cases.into_iter().chain([("1h30m5s", "1h30m5s"), ("1µs", "1ms")]) {
            assert_eq!(format(parse(text).unwrap()), normal);
        }
    }

    #[test]
    fn mistakes_get_gos_messages() {
        for (text, message) in [
            ("30", r#"time: missing unit in duration "30""#),
            ("1d", r#"time: unknown unit "d" in duration "1d""#),
            ("", r#"time: invalid duration """#),
            ("s", r#"time: invalid duration "s""#),
            ("9999999h", r#"time: invalid duration "9999999h""#),
        ] {
            assert_eq!(parse(text), Err(Error::new(message)));
        }
    }
}
