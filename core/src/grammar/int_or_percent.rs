//! Counts that may be percentages (apimachinery `pkg/util/intstr`).

use super::quantity::split_digits;
use crate::Error;
use crate::model::IntOrPercent;

/// Reads `2` or `25%` as typed into a field or a flag.
pub(crate) fn parse(text: &str) -> Result<IntOrPercent, Error> {
    let text = text.trim();
    text.parse().map_or_else(|_| from_string(text), from_number)
}

/// An object's field that holds a number.
pub(crate) fn from_number(number: i64) -> Result<IntOrPercent, Error> {
    match i32::try_from(number) {
        _ if number < 0 => Err(Error::new("must be greater than or equal to 0")),
        Ok(count) => Ok(IntOrPercent::Int(count.unsigned_abs())),
        Err(_) => Err(Error::new(format!("must be no greater than {}", i32::MAX))),
    }
}

/// An object's field that holds a string, where even `"1"` is invalid.
pub(crate) fn from_string(text: &str) -> Result<IntOrPercent, Error> {
    let (digits, rest) = split_digits(text);
    digits.parse().ok().filter(|_| rest == "%").map(IntOrPercent::Percent).ok_or_else(|| {
        Error::new("a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%', or '93%')")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_counts_and_percentages_pass() {
        assert_eq!(parse("2"), Ok(IntOrPercent::Int(2)));
        assert_eq!(parse("25%"), Ok(IntOrPercent::Percent(25)));
        for text in ["-1", "2.5%", "-5%", "%", "", "3000000000"] {
            assert!(parse(text).is_err(), "{text}");
        }
        assert!(from_string("1").is_err());
    }
}
