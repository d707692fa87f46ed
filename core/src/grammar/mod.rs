//! Parsers for the small languages of Kubernetes and its command line.

pub(crate) mod aim;
pub(crate) mod cron;
pub(crate) mod duration;
pub(crate) mod flags;
pub(crate) mod int_or_percent;
mod node_names;
pub(crate) mod quantity;
pub(crate) mod selector;
pub(crate) mod shell;

pub use self::aim::Aim;
pub use self::flags::{Flag, Takes};
#[doc(hidden)]
pub use self::node_names::NodeNames;
pub use self::shell::quote;
use crate::Error;
use crate::model::{millis, seconds};

/// Reads a Go duration such as `1m30s`, or one in words such as `1 hour 30 min`, as seconds. Nothing that a user sets
/// can be negative, so that is an error.
pub fn parse_duration(text: &str) -> Result<f64, Error> {
    match duration::parse(text.trim()).or_else(|error| duration::parse_spoken(text).ok_or(error))? {
        ..0 => Err(Error::new(format!("the duration {text:?} is negative"))),
        time => Ok(seconds(time)),
    }
}

/// Writes seconds as Go does: `1m30s`.
pub fn format_duration(seconds: f64) -> String {
    duration::format(millis(seconds))
}

/// Whether a namespace can have this name, which is so of a DNS label.
pub(crate) fn is_namespace(name: &str) -> bool {
    let is_inner = |letter: u8| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == b'-';
    name.len() <= 63 && name.bytes().all(is_inner) && !name.starts_with('-') && !name.ends_with('-')
}

/// Up to three candidates that `name` may be a slip for, the likeliest first.
pub(crate) fn near<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    // Edit distance is quadratic, and no Kubernetes name is longer.
    let name: String = name.to_lowercase().chars().take(253).collect();
    let score = |candidate: &'a str| {
        let lower = candidate.to_lowercase();
        let distance = strsim::osa_distance(&name, &lower);
        let is_part = name.len().min(lower.len()) >= 3 && (lower.contains(&name) || name.starts_with(&lower));
        (is_part || distance <= name.len().div_ceil(3)).then_some((!is_part, distance, candidate))
    };
    let mut scored: Vec<_> = candidates.into_iter().filter_map(score).collect();
    scored.sort();
    scored.dedup();
    scored.into_iter().take(3).map(|(_, _, candidate)| candidate).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn slips_find_their_names() {
        let names = ["node-1", "node-2", "ip-10-0-1-7.ec2.internal", "control-plane"];
        assert_eq!(near("Node1", names), ["node-1", "node-2"]);
        assert_eq!(near("ip-10-0-1-7", names), ["ip-10-0-1-7.ec2.internal"]);
        assert_eq!(near("database", names), [""; 0]);
    }

    #[test]
    fn a_users_duration_is_never_negative() {
        assert_eq!(parse_duration(" 1m30s "), Ok(90.0));
        assert_eq!(parse_duration("-5s").unwrap_err().to_string(), r#"the duration "-5s" is negative"#);
    }

    #[test]
    fn a_users_duration_may_be_in_words() {
        let read = ["30 minutes", "1 Hour 30 min", "1h 30m", "1.5 hrs", "2 hours and 1 second"].map(parse_duration);
        assert_eq!(read, [1800.0, 5400.0, 5400.0, 5400.0, 7201.0].map(Ok));
        for unclear in ["30", "1 30 min", "1 h 30", "minutes", "3 months"] {
            assert!(parse_duration(unclear).is_err(), "{unclear}");
        }
    }

    proptest! {
        #[test]
        fn no_parser_panics(text in r#"[-+0-9.eEinumkKMGhsµ%]{0,45}|[a-c(),=!<> /0-9]{0,20}|[-k \\'"“–;&|#\n`]{0,20}|\PC{0,20}"#) {
            let _ = (quantity::parse_milli(&text), duration::parse(&text), selector::parse(&text));
            let _ = (int_or_percent::parse(&text), shell::kubectl_commands(&text), near(&text, ["node-1"]));
        }

        #[test]
        fn a_duration_survives_being_written(time in -9_000_000_000_000i64..9_000_000_000_000) {
            prop_assert_eq!(duration::parse(&duration::format(time)), Ok(time));
        }

        #[test]
        fn a_quoted_word_stays_one_word(word in r#"[ -~“”–]{0,20}"#) {
            let commands = shell::kubectl_commands(&format!("kubectl {} last", quote(&word)));
            let words: Vec<_> = commands.unwrap().into_iter().map(|command| command.words).collect();
            prop_assert_eq!(words, vec![vec![word, "last".to_owned()]]);
        }
    }
}
