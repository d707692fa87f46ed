//! The parts that every kind of answer is made of.

mod caveats;
mod explanation;
mod findings;
mod fit;
mod services;
mod steps;
mod transcript;
mod workloads;

use drainplan_core::drain::Verdict;
use drainplan_core::report::{self, Severity};

pub use self::caveats::{AssumedList, UncheckedList};
pub use self::explanation::Explanation;
pub use self::findings::Findings;
pub use self::fit::why_unplaced;
pub use self::services::Services;
pub use self::transcript::Transcript;
pub use self::workloads::Workloads;
use crate::ui::State;

/// A verdict is from one run, and a report from several. A badge must say what the answer behind it will.
pub fn as_answered(mut verdict: Verdict, state: report::State, headline: String) -> Verdict {
    if verdict.state != state {
        verdict.label = if state == report::State::Warning { "at risk" } else { "not fully checked" }.into();
    }
    (verdict.state, verdict.headline) = (state, headline);
    verdict
}

impl From<report::State> for State {
    fn from(state: report::State) -> Self {
        match state {
            report::State::Pass => Self::Pass,
            report::State::Unchecked => Self::Unchecked,
            report::State::Warning => Self::Warn,
            report::State::Fail => Self::Fail,
        }
    }
}

impl From<Severity> for State {
    fn from(severity: Severity) -> Self {
        match severity {
            Severity::Info => Self::Info,
            Severity::Warning => Self::Warn,
            Severity::Error => Self::Fail,
        }
    }
}
