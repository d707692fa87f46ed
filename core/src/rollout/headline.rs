//! A rollout's answer in a sentence.

use super::{Outcome, Rollout, settings};
use crate::cluster::Scope;
use crate::model::WorkloadKind;
use crate::report::words::{count, thousands, time};

pub(super) fn of(rollout: &Rollout) -> String {
    let mut sentence = sentence(rollout);
    if rollout.is_strategy_assumed() {
        let assumed = settings::summary(&rollout.next);
        sentence += &format!(" (if its strategy is the default: {assumed})");
    }
    sentence
}

fn sentence(rollout: &Rollout) -> String {
    let (name, last) = (&rollout.next.name, rollout.last());
    let undo = rollout.undo.as_ref().filter(|_| rollout.is_undone());
    let is_canary_held = rollout.canary.as_ref().is_some_and(|canary| canary.promoted.is_none());
    let taken = rollout.taken.unwrap_or(0);
    let peak = rollout.peak_unavailable();
    let is_some = peak > 1 && peak < rollout.desired();
    let exactly = match peak {
        0 => "none".into(),
        2.. if !is_some => format!("all {}", thousands(peak as usize)),
        _ => thousands(peak as usize),
    };
    let down = if is_some { format!("up to {exactly}") } else { exactly.clone() };
    match (rollout.outcome(), undo) {
        (Outcome::Rejected, _) => format!("The API server would refuse this change to {name}"),
        (Outcome::Manual, _) => format!("{name} would not roll by itself: its strategy is OnDelete"),
        (Outcome::Stalled, _) if rollout.sim.is_cut_short() => {
            format!("The rollout of {name} runs past a limit of the simulation")
        }
        (Outcome::Complete, Some(undo)) => {
            let (reached, at) = (rollout.share(rollout.peak(|counts| counts.new).0), time(undo.at));
            format!(
                "Undone at {at}, {name} would recover in {}; the new version reaches {reached}",
                time(taken - undo.at)
            )
        }
        (Outcome::Stalled, Some(undo)) => {
            format!(
                "Undone at {}, {name} would still not recover: {} down",
                time(undo.at),
                rollout.share(last.unavailable)
            )
        }
        (Outcome::Complete, None) if rollout.desired() == 0 && rollout.first().desired > 0 => {
            let all = count(rollout.first().desired as usize, rollout.unit());
            format!("{name} would go from {all} to none: every pod is deleted, and none replaces it")
        }
        (Outcome::Complete, None) if rollout.sim.new_pods().next().is_none() && !rollout.rolls() => {
            format!("Nothing would roll: the pod template of {name} does not change")
        }
        (Outcome::Complete, None) if rollout.options.crash_after.is_some() && last.new > 0 => {
            let down = rollout.share(rollout.peak_unavailable());
            format!("{name} would roll out in {} and look fine, then crash: {down} down at once", time(taken))
        }
        (Outcome::Complete, None) => {
            let reached = match last.updated {
                updated if updated < last.desired => rollout.share(updated),
                updated => count(updated as usize, rollout.unit()),
            };
            let is_one_node = matches!(rollout.baseline.cluster.coverage.scope, Scope::OneNode { .. });
            let scope = if is_one_node && !rollout.baseline.is_made_up() { " in this input" } else { "" };
            let pace = if is_some || (peak == 1 && last.desired > 1) { " at a time" } else { "" };
            format!("{name} would roll out to {reached}{scope} in {}, with {down} down{pace}", time(taken))
        }
        (Outcome::Stalled, None) if rollout.next.paused => format!("{name} would not roll: it is paused"),
        (Outcome::Stalled, None) if is_canary_held => {
            format!("The canary would stop {name}: the new version reaches only {}", rollout.share(last.new))
        }
        (Outcome::Stalled, None) if last.new > 0 && rollout.peak(|it| it.new_ready + it.unavailable).0 == 0 => {
            format!("{name} would stall before any new pod is Ready, with none down")
        }
        (Outcome::Stalled, None) => {
            let down = if peak == last.unavailable { exactly } else { down };
            format!("{name} would stall with {} updated and {down} down", rollout.share(last.updated))
        }
    }
}

impl Rollout {
    /// What its pods are counted in.
    pub(super) fn unit(&self) -> &'static str {
        if self.next.kind == WorkloadKind::DaemonSet { "node" } else { "replica" }
    }

    /// `2 of 6 nodes`.
    pub(super) fn share(&self, part: u32) -> String {
        format!("{} of {}", thousands(part as usize), count(self.desired() as usize, self.unit()))
    }
}
