//! How an operation ends over its seeded runs.

use serde::{Deserialize, Serialize};

use super::{Assumed, Unchecked, Unknown};

/// How many runs are played, where the work allows.
pub(crate) const USUAL_RUNS: u32 = 32;
/// How many differences a sentence names.
const MOST_TOLD: usize = 4;

/// Counts of simulated runs that vary ties, the order of evictions and each pod's times. They are not probabilities.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct Odds {
    /// How many were played, the one that is reported included.
    pub runs: u32,
    /// In how many the operation completes.
    pub completes: u32,
    /// What happens in some of them and not in others, the gravest first.
    pub differences: Vec<Difference>,
    /// The worst run, for [`crate::cluster::Assumptions::run`], unless the one that is reported is as bad.
    pub bad_run: Option<u32>,
    /// Whether there would have been more runs, had each been less work.
    pub capped: bool,
    /// More runs are still to come, in an answer that fills in.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
}

/// Something that happens in some runs only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Difference {
    /// What happens, as a clause: "shop/api stays Pending".
    pub what: String,
    /// In how many runs.
    pub runs: u32,
}

impl Odds {
    /// Whether the runs differ in a node's outcome or in who is left short.
    pub fn differ(&self) -> bool {
        self.may_complete_or_not() || !self.differences.is_empty()
    }

    fn may_complete_or_not(&self) -> bool {
        (1..self.runs).contains(&self.completes)
    }

    /// "completes in 27 of 32 runs; in 5, shop/api stays Pending".
    pub(crate) fn counts(&self) -> String {
        let lead = match self.completes {
            0 => format!("fails in all {} runs", self.runs),
            all if all == self.runs => format!("completes in all {all} runs"),
            some => format!("completes in {some} of {} runs", self.runs),
        };
        let told = self.differences.iter().take(MOST_TOLD).map(|it| format!("; in {}, {}", it.runs, it.what));
        let rest = self.differences.len().saturating_sub(MOST_TOLD);
        std::iter::once(lead).chain(told).chain((rest > 0).then(|| format!("; and {rest} more"))).collect()
    }

    /// `subject` opens the sentence: "The drain".
    pub(crate) fn doubt(&self, subject: &str) -> Option<Unchecked> {
        let message = || format!("{subject} {}. That depends on where pods land, and in which order.", self.counts());
        self.differ().then(|| Unchecked { run: self.bad_run, ..Unchecked::new(Unknown::Placement, message()) })
    }

    /// What a headline gains.
    pub(crate) fn hedge(&self) -> String {
        match self.differ() {
            true if self.may_complete_or_not() => format!(" It completes in {} of {} runs.", self.completes, self.runs),
            true => " This depends on where the scheduler puts the replacements.".into(),
            false => String::new(),
        }
    }

    pub(crate) fn cap(&self) -> Option<Assumed> {
        let played = if self.runs == 1 { "one run was".into() } else { format!("{} runs were", self.runs) };
        let message = format!(
            "To bound the work, only {played} played of the usual {USUAL_RUNS}. Others are taken to end alike, wherever pods land."
        );
        self.capped.then(|| Assumed::new("runs", message))
    }
}
