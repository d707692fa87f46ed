//! How far a version that does not work gets.

use crate::engine::log::Change;
use crate::model::*;
use crate::report::words::{agree, time};
use crate::report::{Class, Finding, Rule, Severity, Subject};
use crate::rollout::checkup::lacks_probe;
use crate::rollout::settings::kubectl;
use crate::rollout::{Outcome, Rollout};

pub(crate) const NEVER_READY: Rule = Rule {
    id: "never-ready",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "The broken version's reach. Nothing rolls back by itself.",
    remedy: "`kubectl rollout undo`.",
    ..Rule::DEFAULT
};

pub(super) fn find(rollout: &Rollout) -> Option<Finding> {
    let fate = rollout.options.mishap().filter(|_| rollout.rolls())?;
    let (sim, next) = (&rollout.sim, &rollout.next);
    let (at, pod) = sim.log.iter().find_map(|event| match event.change {
        Change::PodFailedToStart(pod) | Change::PodUnready(pod)
            if sim.world.pods[pod].revision == next.template.digest =>
        {
            Some((event.at, pod))
        }
        _ => None,
    })?;
    let (reached, down) = (rollout.share(rollout.peak(|counts| counts.new).0), rollout.peak_unavailable());
    let undo = match rollout.is_undone() {
        true => "Undo as soon as you can, and mend the version before you try again.".into(),
        false => format!("Run `{}`.", kubectl(next, "rollout undo", "")),
    };
    let mut finding = match fate {
        Fate::CrashesAfter(after) => crash(rollout, after, &reached, &undo),
        _ => Finding::new(&NEVER_READY, format!("The broken version reaches {reached}")).remedy(undo),
    };
    finding = finding.detail(match down {
        0 => "Nothing goes down: the old pods stay until new ones are available.".into(),
        _ => format!("At worst, {} {} no Ready pod.", rollout.share(down), agree(down as usize, "has", "have")),
    });
    if rollout.canary.as_ref().is_some_and(|canary| canary.promoted.is_none()) {
        finding = finding.detail("The canary fails, so the rest of the fleet is left alone.");
    }
    if !rollout.is_undone() {
        finding = finding.detail(match next.kind {
            WorkloadKind::Deployment if !next.has_deadline() => {
                "Nothing rolls back by itself, and its progress deadline is turned off.".into()
            }
            WorkloadKind::Deployment => {
                "Nothing rolls back by itself: the progress deadline only sets a condition.".into()
            }
            _ => format!("Nothing rolls back by itself, and a {} has no deadline.", next.kind.name()),
        });
    }
    if lacks_probe(rollout) && fate == Fate::NeverReady {
        finding = finding.detail(format!(
            "It has no readiness probe, so only a container that fails to start is caught like this. One that runs but does not work counts as Ready, and is everywhere in {}.",
            time(rollout.pace().total())
        ));
    }
    let severity =
        if rollout.is_undone() && rollout.outcome() == Outcome::Complete { Severity::Warning } else { Severity::Error };
    Some(finding.severity(severity).about([Subject::pod(&sim.world, pod)]).at(at))
}

pub(crate) const CRASH_CAUGHT: Rule = Rule {
    id: "crash-caught",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "The crash comes within `minReadySeconds` or a canary's bake, so the rollout stops at its first wave.",
    remedy: "Undo.",
    ..Rule::DEFAULT
};

pub(crate) const CRASH_MISSED: Rule = Rule {
    id: "crash-missed",
    severity: Severity::Error,
    class: Class::Outage,
    cause: "The crash comes later, so the rollout goes on.",
    remedy: "Undo, and raise `minReadySeconds`; the finding says what that costs.",
    ..Rule::DEFAULT
};

fn crash(rollout: &Rollout, after: Millis, reached: &str, undo: &str) -> Finding {
    let min_ready = rollout.next.min_ready;
    let title = format!("The crashing version reaches {reached}");
    if after <= min_ready {
        let why = format!(
            "`minReadySeconds` catches it: the crash comes {} after Ready, within {}.",
            time(after),
            time(min_ready)
        );
        return Finding::new(&CRASH_CAUGHT, title).remedy(undo).detail(why);
    }
    if rollout.canary.as_ref().is_some_and(|canary| canary.promoted.is_none()) {
        let why = format!("The bake catches it: the crash comes {} after Ready.", time(after));
        return Finding::new(&CRASH_CAUGHT, title).remedy(undo).detail(why);
    }
    let (needed, pace) = (after / SECOND + 1, rollout.pace());
    let cost = time(pace.waves * (needed * SECOND - min_ready));
    let remedy = format!(
        "{undo} Next time, `minReadySeconds: {needed}` would stop it at the first wave, and add {cost} to a healthy rollout."
    );
    Finding::new(&CRASH_MISSED, title).remedy(remedy).detail(format!(
        "A pod counts as available {}, and crashes {} after Ready. By then the rollout has moved on.",
        if min_ready == 0 { "as soon as it is Ready".into() } else { format!("after {}", time(min_ready)) },
        time(after)
    ))
}
