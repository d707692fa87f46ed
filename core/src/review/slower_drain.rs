//! A drain that a change makes much slower.

use super::Run;
use crate::report::words::duration;
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const RULES: &[&Rule] = &[&SLOWER_DRAIN];

const SLOWER_DRAIN: Rule = Rule {
    id: "slower-drain",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "A drain takes at least twice as long, and a minute more. A warning from 5 minutes more.",
    remedy: "Allow for it in timeouts and windows, or shorten the start-up, the preStop hook or the grace period.",
    ..Rule::DEFAULT
};

pub(super) fn find(before: &Run, after: &Run) -> Option<Finding> {
    let (was, is) =
        before.verdict.seconds.zip(after.verdict.seconds).filter(|_| before.completes && after.completes)?;
    let severity = if is - was >= 300.0 { Severity::Warning } else { Severity::Info };
    let title = format!("it takes {}, where it took {}", duration(is), duration(was));
    (is >= 2.0 * was && is - was >= 60.0).then(|| Finding::new(&SLOWER_DRAIN, title).severity(severity))
}
