//! The answer about a rollout.

use serde::{Deserialize, Serialize};

use super::baseline::{Change, Ground};
use super::status::Status;
use super::{Alternative, Rollout, Settings, caveats, checkup, findings, headline, pace, settings};
use crate::grammar::duration;
use crate::model::{Millis, Revision, Source, Strategy, seconds};
use crate::report::{Assumed, Finding, Line, SCHEMA_VERSION, Severity, State, Unchecked};

/// How a rollout ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// `kubectl rollout status` would call it done.
    Complete,
    /// It stops short, and stays there.
    Stalled,
    /// The API server would refuse the change.
    Rejected,
    /// `OnDelete`: no pod changes until it is deleted.
    Manual,
}

/// What a rollout would do. Terminating pods count in no figure. After an undo, the outcome is the undo's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RolloutReport {
    /// The version of this format.
    pub schema_version: u32,
    /// The answer at a glance.
    pub state: State,
    /// The answer in a sentence.
    pub headline: String,
    /// `DaemonSet`, `Deployment` or `StatefulSet`.
    pub kind: String,
    /// `namespace/name`.
    pub workload: String,
    /// How it ends.
    pub outcome: Outcome,
    /// Until the last new pod is available; `None` unless complete.
    pub seconds: Option<f64>,
    /// The same if every pod takes its whole grace period to stop, where that differs and no shutdown time was set.
    pub slowest_seconds: Option<f64>,
    /// From an undo until the last restored pod is available.
    pub recovery_seconds: Option<f64>,
    /// Replicas, or nodes that should run the pod.
    pub desired: u32,
    /// Pods on the template in force at the end, ready or not.
    pub updated: u32,
    /// How many times a set of pods is replaced, if the rollout is healthy and goes at the pace of its settings.
    #[serde(default)]
    pub waves: Option<u32>,
    /// Ready pods at the end that do not have the new version.
    #[serde(default)]
    pub old_ready: u32,
    /// After an undo, the pods that still have the new version at the end.
    #[serde(default)]
    pub not_undone: Option<u32>,
    /// The fewest Ready pods at any moment.
    pub min_ready: u32,
    /// The most pods at any moment.
    pub max_pods: u32,
    /// The most replicas, or nodes, without a Ready pod at once.
    pub peak_unavailable: u32,
    /// The most pods above the desired number.
    pub peak_extra: u32,
    /// The settings that were used.
    pub settings: Settings,
    /// `kubectl rollout status`, with a `--timeout` that a healthy rollout stays within.
    pub command: String,
    /// The command that sets the options' settings, if they are not the workload's own.
    pub patch: Option<String>,
    /// The settings as they would stand in the manifest.
    pub settings_yaml: String,
    /// The revisions at the end: each one's number, images and part in this rollout.
    pub history: Vec<[String; 3]>,
    /// Other settings, if a [`super::Comparison`] was added.
    pub alternatives: Vec<Alternative>,
    /// What happens and why, the gravest first; then a DaemonSet's check-up.
    pub findings: Vec<Finding>,
    /// How many of the last findings are the check-up.
    pub checkup: usize,
    /// What the input could not settle.
    pub unchecked: Vec<Unchecked>,
    /// What was taken for granted.
    pub assumed: Vec<Assumed>,
    /// kubectl's lines. Only [`Rollout::report`] has them.
    pub transcript: Vec<String>,
}

impl Rollout {
    /// The whole answer.
    pub fn report(&self) -> RolloutReport {
        RolloutReport { transcript: self.transcript().into_iter().map(|line| line.text).collect(), ..self.summary() }
    }

    /// The answer without the transcript, which has a line for each node.
    pub fn summary(&self) -> RolloutReport {
        let (outcome, taken, pace) = (self.outcome(), self.taken, self.pace());
        let (mut findings, unchecked) = (findings::all(self), caveats::unchecked(self));
        let state = match findings.iter().map(|finding| finding.severity).max() {
            _ if outcome == Outcome::Stalled && self.sim.is_cut_short() => State::Unchecked,
            _ if matches!(outcome, Outcome::Stalled | Outcome::Rejected) => State::Fail,
            _ if outcome == Outcome::Manual => State::Warning,
            Some(Severity::Error) if self.options.crash_after.is_some() && !self.is_undone() => State::Fail,
            Some(Severity::Error | Severity::Warning) => State::Warning,
            _ if !unchecked.is_empty() => State::Unchecked,
            _ => State::Pass,
        };
        let checkup = checkup::all(self);
        let checked = checkup.len();
        findings.extend(checkup);
        let undo = self.undo.as_ref().filter(|_| self.is_undone());
        let plain = taken.filter(|_| self.options == self.options.healthy() && self.canary.is_none());
        // kubectl should stay to see the deadline that a finding tells of.
        let timeout =
            pace.timeout(plain.unwrap_or(pace.total())).max(self.past_deadline().map_or(0, pace::next_minute));
        let timeout = duration::format(timeout);
        let keeps_pace = plain.is_some_and(|time| (time - pace.total()).abs() < pace.startup + pace.min_ready);
        let is_slower = self.sim.timing.assumptions.shutdown.is_none() && pace.slowdown() > 0;
        RolloutReport {
            schema_version: SCHEMA_VERSION,
            state,
            headline: headline::of(self),
            kind: self.next.kind.name().into(),
            workload: self.next.key(),
            outcome,
            seconds: taken.map(seconds),
            slowest_seconds: plain.filter(|_| is_slower).map(|time| seconds(time.saturating_add(pace.slowdown()))),
            recovery_seconds: taken.zip(undo).map(|(end, undo)| seconds(end - undo.at)),
            desired: self.desired(),
            updated: if outcome == Outcome::Rejected { 0 } else { self.last().updated },
            waves: u32::try_from(pace.waves).ok().filter(|&waves| keeps_pace && waves > 0),
            old_ready: self.last().ready.saturating_sub(self.last().new_ready),
            not_undone: undo.map(|_| self.last().new),
            min_ready: self.min_ready(),
            max_pods: self.peak(|counts| counts.pods).0,
            peak_unavailable: self.peak_unavailable(),
            peak_extra: self.peak_extra(),
            settings: Settings::of(&self.next, self.desired(), pace.startup, pace.shutdown),
            command: settings::kubectl(
                &self.next,
                "rollout status",
                &format!(" --timeout={}", without_zeros(&timeout)),
            ),
            patch: self.is_retuned().then(|| settings::patch(&self.next)),
            settings_yaml: settings::yaml(&self.next),
            history: self.workload().history.iter().map(|revision| self.revision_row(revision)).collect(),
            alternatives: Vec::new(),
            findings,
            checkup: checked,
            unchecked,
            assumed: caveats::assumed(self),
            transcript: Vec::new(),
        }
    }

    /// What `kubectl rollout status` prints, without its repeats. An undo's line follows, and then a second watch.
    pub fn transcript(&self) -> Vec<Line> {
        let line = |at, text, stderr| Line { seconds: seconds(at), text, stderr, pod: None, endless: false };
        let watch = |statuses: &[(Millis, Status)]| {
            let end = statuses.iter().position(|(_, status)| status.exit_code().is_some());
            let seen = statuses.iter().take(end.map_or(usize::MAX, |end| end + 1));
            seen.map(|&(at, status)| line(at, status.line(&self.next), status.exit_code() == Some(1)))
                .collect::<Vec<_>>()
        };
        let mut lines: Vec<Line> = self.refusal.iter().map(|fault| line(0, fault.message.clone(), true)).collect();
        if let Some(undo) = &self.undo {
            let (Ok(said) | Err(said)) = &undo.said;
            lines.extend(watch(&undo.statuses_before));
            lines.push(line(undo.at, said.clone(), undo.said.is_err()));
        }
        lines.extend(watch(&self.statuses));
        lines
    }

    /// When `kubectl rollout status` first fails on the progress deadline.
    pub(super) fn past_deadline(&self) -> Option<Millis> {
        let earlier = self.undo.iter().flat_map(|undo| &undo.statuses_before);
        earlier.chain(&self.statuses).find(|(_, status)| *status == Status::PastDeadline).map(|&(at, _)| at)
    }

    pub(super) fn peak_unavailable(&self) -> u32 {
        self.peak(|counts| counts.unavailable).0
    }

    pub(super) fn peak_extra(&self) -> u32 {
        self.peak(|counts| counts.pods).0.saturating_sub(self.desired().max(self.first().pods))
    }

    /// Whether the strategy is only the default of a workload that the input leaves out.
    pub(super) fn is_strategy_assumed(&self) -> bool {
        let options = &self.options;
        let is_set = options.strategy.is_some() || options.max_unavailable.is_some() || options.max_surge.is_some();
        self.baseline.live().source != Source::Input && self.baseline.manifest().is_none() && !is_set
    }

    fn is_retuned(&self) -> bool {
        let own = self.baseline.manifest().map_or(self.baseline.live(), |manifest| &manifest.workload);
        let unpartitioned = |strategy| match strategy {
            Strategy::Ordered { partition: None } => Strategy::Ordered { partition: Some(0) },
            other => other,
        };
        let differs =
            unpartitioned(own.strategy) != unpartitioned(self.next.strategy) || own.min_ready != self.next.min_ready;
        differs && self.refusal.is_none()
    }

    fn revision_row(&self, revision: &Revision) -> [String; 3] {
        let is = |template: &crate::model::Template| template.digest == revision.template.digest;
        let new = if matches!(self.baseline.change, Change::Restart) && self.baseline.ground != Ground::Sketch {
            "the restart"
        } else {
            "the new version"
        };
        let part = match (is(&self.workload().template), is(&self.baseline.live().template), is(&self.next.template)) {
            (true, ..) if self.is_undone() => "restored by the undo, and renumbered".into(),
            (true, true, _) => "in force".into(),
            (true, false, _) => format!("{new}, in force"),
            (false, _, true) => format!("{new}, undone"),
            (false, true, _) => "the version before, which an undo restores".into(),
            _ => String::new(),
        };
        [revision.number.to_string(), revision.template.images(), part]
    }
}

/// `1h0m0s` as people write it.
fn without_zeros(whole_minutes: &str) -> &str {
    let minutes = whole_minutes.strip_suffix("0s").unwrap_or(whole_minutes);
    minutes.strip_suffix("0m").filter(|hours| hours.ends_with('h')).unwrap_or(minutes)
}
