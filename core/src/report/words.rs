//! Numbers and lists as a sentence says them.

use crate::model::{Millis, seconds};

/// Seconds as people say them: `45 s`, `1 min 40 s`, `2 h 5 min`.
#[doc(hidden)]
pub fn duration(seconds: f64) -> String {
    let whole = seconds.round().max(0.0) as u64;
    let minutes = (whole + 30) / 60;
    let pair = |major: u64, major_unit: &str, minor: u64, minor_unit: &str| match minor {
        0 => format!("{major} {major_unit}"),
        _ => format!("{major} {major_unit} {minor} {minor_unit}"),
    };
    match whole {
        0..60 => format!("{whole} s"),
        60..3600 => pair(whole / 60, "min", whole % 60, "s"),
        3600..172_800 => pair(minutes / 60, "h", minutes % 60, "min"),
        _ => pair(minutes / 1440, "days", minutes % 1440 / 60, "h"),
    }
}

pub(crate) fn time(millis: Millis) -> String {
    duration(seconds(millis))
}

/// An estimate, with no more precision than it has.
pub(crate) fn roughly(millis: Millis) -> String {
    let step = match millis {
        ..30_000 => 1000,
        30_000..600_000 => 5000,
        _ => 60_000,
    };
    time((millis + step / 2) / step * step)
}

/// `1 pod`, `2,400 pods`, `3 classes`.
#[doc(hidden)]
pub fn count(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(count), agree(count, "", if noun.ends_with('s') { "es" } else { "s" }))
}

/// `2,400`.
#[doc(hidden)]
pub fn thousands(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// `3,750 of 5,000`.
pub(crate) fn share(part: u32, whole: u32) -> String {
    format!("{} of {}", thousands(part as usize), thousands(whole as usize))
}

/// The form of a word that goes with one thing, or with several.
pub(crate) fn agree<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

/// `a`, `a and b`, `a, b and c`, `a, b, c and 4 more`.
pub(crate) fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<T> = items.into_iter().collect();
    let names: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match names.as_slice() {
        [] => String::new(),
        [only] => (*only).into(),
        [first @ .., last] if names.len() <= 4 => format!("{} and {last}", first.join(", ")),
        _ => format!("{} and {} more", names[..3].join(", "), names.len() - 3),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_read_as_spoken() {
        let said = [0.2, 59.6, 100.0, 3600.0, 7500.0, 180_000.0].map(duration);
        assert_eq!(said, ["0 s", "1 min", "1 min 40 s", "1 h", "2 h 5 min", "2 days 2 h"]);
    }

    #[test]
    fn large_counts_have_separators() {
        assert_eq!([count(1, "pod"), count(150_020, "pod"), count(2, "class")], ["1 pod", "150,020 pods", "2 classes"]);
    }

    #[test]
    fn long_lists_are_cut_short() {
        assert_eq!(list(["a", "b", "c"]), "a, b and c");
        assert_eq!(list(["a", "b", "c", "d", "e"]), "a, b, c and 2 more");
    }
}
