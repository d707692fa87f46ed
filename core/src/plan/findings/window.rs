//! Plans that take longer than their window.

use super::Check;
use crate::model::*;
use crate::plan::Plan;
use crate::report::words::{agree, count, time};
use crate::report::{Class, Finding, Rule, Severity};

pub(super) const CHECK: Check =
    Check { rules: &[&WINDOW_OVERRUN, &WINDOW_AT_WORST], find: |plan| Vec::from_iter(overrun(plan)) };

pub(crate) const WINDOW_OVERRUN: Rule = Rule {
    id: "window-overrun",
    severity: Severity::Error,
    class: Class::Procedure,
    cause: "The plan takes longer than the window.",
    remedy: "Take more nodes at once, if that is safe, or split the nodes over several windows.",
    no_cure: Some("It takes a larger batch, or fewer nodes: see the suggestion on batch size."),
    ..Rule::DEFAULT
};

fn overrun(plan: &Plan) -> Option<Finding> {
    let window = millis(plan.options.window?);
    let over = Some(plan.run.ended? - window).filter(|&over| over > 0)?;
    let ends_in_time = |end: &Option<Millis>| end.is_some_and(|end| end <= window);
    let turns = plan.run.turns.iter();
    let done = turns.filter(|turn| turn.done && turn.stretches.iter().all(|(_, _, end)| ends_in_time(end))).count();
    let title = format!("it overruns the window of {} by {}", time(window), time(over));
    let detail = format!(
        "{done} of {} {} done when the window closes.",
        count(plan.run.turns.len(), "node"),
        agree(done, "is", "are")
    );
    Some(Finding::new(&WINDOW_OVERRUN, title).detail(detail).at(window))
}

const WINDOW_AT_WORST: Rule = Rule {
    id: "window-at-worst",
    severity: Severity::Warning,
    class: Class::Procedure,
    cause: "The plan would overrun its window if pods used their whole grace periods.",
    remedy: "Leave more room in the window, or set the shutdown time if you know it.",
    ..Rule::DEFAULT
};

/// `worst` is the length of the slowest run.
pub(super) fn overrun_at_worst(plan: &Plan, worst: Millis) -> Option<Finding> {
    let window = millis(plan.options.window?);
    let title = format!("it overruns the window by {} if pods use their whole grace periods", time(worst - window));
    (plan.run.ended? <= window && worst > window).then(|| Finding::new(&WINDOW_AT_WORST, title))
}
