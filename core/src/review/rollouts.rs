//! The rollouts that a change starts, and what its settings do to the next one.

use super::Change;
use super::references::Need;
use crate::Error;
use crate::drain::Verdict;
use crate::engine::admission::Denier;
use crate::model::{Workload, WorkloadId, WorkloadKind};
use crate::report::words::count;
use crate::report::{Finding, Severity, State, Subject, Unchecked, Unknown};
use crate::rollout::findings::size_changes::SIZE_CHANGES;
use crate::rollout::{Baseline, Outcome, Provided, Rollout, RolloutOptions, RolloutReport, Target};

/// Plays the workload's rollout, and takes its warnings and errors. True if it stalls.
pub(super) fn started(change: &mut Change, id: WorkloadId, own: &Workload, provided: &Provided, rolls: bool) -> bool {
    let report = match provided.baseline(id, &Target::of(own)).and_then(play) {
        Ok(report) => report,
        Err(error) => {
            not_played(change, own, &error);
            return false;
        }
    };
    // A change of replicas has findings of its own here.
    let is_told = |finding: &Finding| finding.is(&SIZE_CHANGES) && own.kind != WorkloadKind::DaemonSet;
    for finding in grave(&report).filter(|finding| !is_told(finding)) {
        let (key, clause) = (own.key(), clause(finding));
        let title = if rolls { format!("as {key} rolls out, {clause}") } else { format!("{clause} of {key}") };
        add(change, id, Finding { title, ..finding.clone() });
    }
    report.unchecked.into_iter().for_each(|doubt| change.doubt(doubt));
    let label = match report.outcome {
        Outcome::Complete if report.updated == 0 && report.desired > 0 => "manual",
        Outcome::Complete => "complete",
        Outcome::Manual => "manual",
        Outcome::Stalled | Outcome::Rejected => "stalled",
    };
    if let Some(object) = change.objects.iter_mut().find(|object| rolls && object.is_of(own)) {
        let RolloutReport { state, headline, seconds, .. } = report;
        object.rollout = Some(Verdict { state, label: label.into(), headline, seconds });
    }
    report.outcome == Outcome::Stalled
}

/// The engine starts any pod that it admits. Where one cannot start, the rollout is told as that of a broken version.
pub(super) fn hold_back(change: &mut Change, needs: &[Need], provided: &Provided) {
    let world = change.after().world.clone();
    for (id, own) in world.workloads.iter().filter(|&(id, _)| world.top(id) == id) {
        let Some(at) = change.objects.iter().position(|it| it.is_of(own) && it.rollout.is_some()) else { continue };
        let Some(played) = change.objects[at].rollout.clone().filter(|it| it.label != "manual") else { continue };
        let need = needs.iter().filter(|need| need.workload == id).max_by_key(|need| need.is_certain);
        let denial = world.admit_template(id).err().filter(|it| !matches!(it.by, Denier::QuotaExceeded(_)));
        let (is_certain, cause) = match (need, denial) {
            (_, Some(denial)) => (true, format!("are refused by {}", denial.by.name(&world))),
            (Some(need), None) => (need.is_certain, format!("cannot start without the {} {}", need.kind, need.name)),
            (None, None) => continue,
        };
        let broken = RolloutOptions { broken: true, ..RolloutOptions::default() };
        let baseline = provided.baseline(id, &Target::of(own));
        let Ok(report) = baseline.and_then(|it| Rollout::run(&it, &broken)).map(|it| it.summary()) else { continue };
        let (left, all) = (report.min_ready, count(report.desired as usize, "pod"));
        let (state, label, would) = match is_certain {
            true => (State::Fail, "stalled".into(), "would"),
            false => (if played.state == State::Fail { State::Fail } else { State::Warning }, played.label, "may"),
        };
        let headline = format!("{} {would} stall with {left} of {all} left to serve: new ones {cause}", own.name);
        change.objects[at].rollout = Some(Verdict { state, label, headline, seconds: None });
    }
}

/// New settings roll nothing by themselves, so a restart stands in for the next change.
pub(super) fn next(change: &mut Change, id: WorkloadId, was: &Workload, own: &Workload) {
    let settings = |it: &Workload| (it.strategy, it.min_ready, it.deadline(), it.paused);
    if settings(was) == settings(own) {
        return;
    }
    let (old, new) = match [change.before(), change.after()]
        .map(|cluster| Baseline::new(cluster, &Target::of(own), None).and_then(play))
    {
        [Ok(old), Ok(new)] => (old, new),
        [Err(error), _] | [_, Err(error)] => return not_played(change, own, &error),
    };
    for finding in grave(&new).filter(|finding| !grave(&old).any(|known| known.id == finding.id)) {
        let title = format!("at the next rollout of {}, {}", own.key(), clause(finding));
        add(change, id, Finding { title, severity: Severity::Warning, ..finding.clone() });
    }
}

/// A waiver names the workload, where a rollout's finding may name only its pods.
fn add(change: &mut Change, id: WorkloadId, finding: Finding) {
    let workload = Subject::workload(&change.after().world, id);
    let is_named = finding.subjects.iter().any(|it| (it.kind, &it.name) == (workload.kind, &workload.name));
    change.findings.push(finding.about((!is_named).then_some(workload)));
}

fn play(baseline: Baseline) -> Result<RolloutReport, Error> {
    Ok(Rollout::run(&baseline, &RolloutOptions::default())?.summary())
}

fn not_played(change: &mut Change, own: &Workload, error: &Error) {
    change
        .unchecked
        .push(Unchecked::new(Unknown::Rollout, format!("The rollout of {} was not played: {error}.", own.key())));
}

/// The check-up is left out: it is of the workload, changed or not.
fn grave(report: &RolloutReport) -> impl Iterator<Item = &Finding> {
    let played = &report.findings[..report.findings.len() - report.checkup];
    played.iter().filter(|finding| finding.severity >= Severity::Warning)
}

fn clause(finding: &Finding) -> String {
    let mut letters = finding.title.chars();
    letters.next().map(|first| first.to_ascii_lowercase()).into_iter().chain(letters).collect()
}
