//! The words and table cells that every form of a report shares.

use super::words::duration;
use super::{Availability, State};

/// Text on one line, with nothing left that a terminal or a viewer would act on.
#[doc(hidden)]
pub fn printable(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(['\n', '\t'], " ").replace(|c: char| c.is_control() || reorders(c), "\u{fffd}")
}

impl State {
    /// The state in a word or three.
    pub fn label(self) -> &'static str {
        match self {
            Self::Pass => "Passes",
            Self::Unchecked => "Not fully checked",
            Self::Warning => "Completes, at a cost",
            Self::Fail => "Fails",
        }
    }
}

impl super::Severity {
    /// The severity as a word.
    pub fn label(self) -> &'static str {
        match self {
            Self::Info => "Info",
            Self::Warning => "Warning",
            Self::Error => "Error",
        }
    }
}

impl Availability {
    /// The headings of [`Availability::cells`].
    #[doc(hidden)]
    pub const COLUMNS: [&str; 6] = ["Workload", "Wants", "Before", "Lowest", "After", "Down for"];

    /// Whether it is meant to be up, and at some moment has no ready pod and none that stands in.
    pub fn goes_down(&self) -> bool {
        self.serves && self.lowest == 0 && !self.services_stay_up
    }

    /// Its row in a table.
    #[doc(hidden)]
    pub fn cells(&self) -> [String; 6] {
        let down = match self.seconds_at_zero {
            _ if !self.serves => "interrupted".into(),
            None => "indefinitely".into(),
            Some(seconds) if self.lowest == 0 => duration(seconds),
            Some(_) => "-".into(),
        };
        let [wants, before, lowest, after] =
            [self.replicas, self.before, self.lowest, self.after].map(|count| count.to_string());
        [format!("{} {}", self.kind, self.workload.name), wants, before, lowest, after, down]
    }
}
