//! Operations that finish with the likely shutdown times, and fail if pods use their whole grace periods.

use super::holds::TIMEOUT;
use crate::engine::Sim;
use crate::model::{PodId, millis};
use crate::report::words::time;
use crate::report::{Class, Finding, Rule, Severity, Subject, SubjectKind};

pub(crate) const RULES: &[&Rule] = &[&TIMEOUT_AT_WORST, &FAILS_AT_WORST];

const TIMEOUT_AT_WORST: Rule = Rule {
    id: "timeout-at-worst",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "It finishes with the likely shutdown times, and times out if pods use their whole grace periods.",
    remedy: "Raise --timeout, or set the shutdown time if you know it.",
    ..Rule::DEFAULT
};

const FAILS_AT_WORST: Rule = Rule {
    id: "fails-at-worst",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "It finishes with the likely shutdown times. If pods use their whole grace periods it gets stuck, however long the timeout.",
    remedy: "Fix the cause that it names, or set the shutdown time if you know it.",
    label: "may hang",
    ..Rule::DEFAULT
};

/// `failures` are the findings of the slowest run, which does not finish.
pub(crate) fn finding(slowest: &Sim, failures: &[Finding], timeout: Option<f64>) -> Finding {
    let stops = |it: &&Finding| matches!(it.class(), Class::Refusal | Class::Hold | Class::Stall) && !it.is(&TIMEOUT);
    let Some(cause) = failures.iter().find(stops) else {
        let limit = timeout.map_or(String::new(), |timeout| format!(" of {}", time(millis(timeout))));
        return Finding::new(
            &TIMEOUT_AT_WORST,
            format!("the timeout{limit} is too short if pods use their whole grace periods"),
        );
    };
    // The pods that the slowest run makes are not those of the run on show.
    let is_shared = |it: &&Subject| it.kind != SubjectKind::Pod || !slowest.is_new(PodId(it.id));
    let title = format!("if pods use their whole grace periods, {}", cause.title);
    let finding = Finding { chain: cause.chain.clone(), ..Finding::new(&FAILS_AT_WORST, title) };
    finding
        .detail("With the likely shutdown times it finishes. In the slower run, a longer timeout would not help.")
        .remedy(&cause.remedy)
        .about(cause.subjects.iter().filter(is_shared).cloned())
}
