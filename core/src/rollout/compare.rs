//! Other settings side by side, and the smallest budget that finishes within a window. Every row is a run of its own.

use serde::{Deserialize, Serialize};

use super::{Baseline, Outcome, Rollout, RolloutOptions, settings};
use crate::Error;
use crate::model::{Millis, WorkloadKind, millis, seconds};
use crate::report::words::{duration, thousands, time};

/// What a healthy rollout does under other settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Alternative {
    /// The settings in words.
    pub label: String,
    /// For the answer to a window, what makes it the answer.
    pub note: Option<String>,
    /// The options that give it.
    pub options: RolloutOptions,
    /// How it ends.
    pub outcome: Outcome,
    /// How long it takes, if it completes.
    pub seconds: Option<f64>,
    /// The most replicas, or nodes, without a Ready pod at once.
    pub peak_unavailable: u32,
    /// The most pods above the desired number.
    pub peak_extra: u32,
}

impl Alternative {
    /// The headings of [`Alternative::cells`].
    #[doc(hidden)]
    pub const COLUMNS: [&str; 4] = ["Settings", "Takes", "Most down", "Most extra"];

    /// As a row of a table.
    #[doc(hidden)]
    pub fn cells(&self) -> [String; 4] {
        let label = self.note.as_ref().map_or(self.label.clone(), |note| format!("{} ({note})", self.label));
        let failure = if self.outcome == Outcome::Rejected { "refused" } else { "stalls" };
        [
            label,
            self.seconds.map_or(failure.into(), duration),
            thousands(self.peak_unavailable as usize),
            thousands(self.peak_extra as usize),
        ]
    }

    fn of(rollout: &Rollout) -> Self {
        Self {
            label: settings::summary(&crate::model::Workload { min_ready: 0, ..rollout.next.clone() }),
            note: None,
            options: rollout.options.clone(),
            outcome: rollout.outcome(),
            seconds: rollout.taken.map(seconds),
            peak_unavailable: rollout.peak_unavailable(),
            peak_extra: rollout.peak_extra(),
        }
    }
}

/// Work that can be done a run at a time.
pub struct Comparison {
    baseline: Baseline,
    /// The last is next.
    waiting: Vec<RolloutOptions>,
    search: Option<Search>,
    rows: Vec<Alternative>,
}

/// A bisection: a larger budget is never slower.
struct Search {
    options: RolloutOptions,
    surges: bool,
    window: Millis,
    too_small: u32,
    /// The smallest budget known to do, with its result.
    enough: Option<(u32, Alternative)>,
}

impl Comparison {
    /// The usual settings for the workload's kind, in place of those of `options`. Given a window in seconds, it also
    /// finds the smallest `maxUnavailable` that finishes within it, or, if the flag is set, the smallest `maxSurge`.
    pub fn new(baseline: &Baseline, options: &RolloutOptions, window: Option<(f64, bool)>) -> Result<Self, Error> {
        let budgets: &[(&str, &str)] = match baseline.live().kind {
            WorkloadKind::DaemonSet => &[("1", "0"), ("5%", "0"), ("10%", "0"), ("25%", "0"), ("0", "1"), ("0", "10%")],
            WorkloadKind::Deployment => {
                &[("1", "0"), ("0", "1"), ("10%", "10%"), ("0", "25%"), ("25%", "25%"), ("0", "100%")]
            }
            _ => return Err(Error::new("a StatefulSet updates one pod at a time, so it has no budget to compare")),
        };
        let waiting =
            budgets.iter().rev().map(|(unavailable, surge)| with_budget(options, unavailable, surge)).collect();
        let search = window.map(|(window, surges)| Search {
            options: options.clone(),
            surges,
            window: millis(window),
            too_small: 0,
            enough: None,
        });
        Ok(Self { baseline: baseline.clone(), waiting, search, rows: Vec::new() })
    }

    /// Does one run. False once there is no more to do.
    pub fn step(&mut self) -> Result<bool, Error> {
        if let Some(options) = self.waiting.pop() {
            self.rows.push(Alternative::of(&Rollout::run(&self.baseline, &options)?));
            return Ok(true);
        }
        let Some(mut search) = self.search.take() else { return Ok(false) };
        match search.step(&self.baseline)? {
            Some(answer) => self.rows.push(answer),
            None => self.search = Some(search),
        }
        Ok(true)
    }

    /// The rows so far. The answer to a window comes last.
    pub fn rows(&self) -> &[Alternative] {
        &self.rows
    }
}

impl Search {
    fn step(&mut self, baseline: &Baseline) -> Result<Option<Alternative>, Error> {
        let everything = baseline.cluster.world.nodes.len().max(baseline.live().replicas as usize).max(1) as u32;
        let budget = self.enough.as_ref().map_or(everything, |(enough, _)| self.too_small.midpoint(*enough));
        let (size, window) = (budget.to_string(), time(self.window));
        let (unavailable, surge) = if self.surges { ("0", &*size) } else { (&*size, "0") };
        let row = Alternative::of(&Rollout::run(baseline, &with_budget(&self.options, unavailable, surge))?);
        match (row.seconds.is_some_and(|taken| millis(taken) <= self.window), &self.enough) {
            (true, _) => self.enough = Some((budget, row)),
            (false, Some(_)) => self.too_small = budget,
            (false, None) => return Ok(Some(Alternative { note: Some(format!("even this misses {window}")), ..row })),
        }
        let found = self.enough.take_if(|(enough, _)| *enough - self.too_small <= 1);
        Ok(found.map(|(_, row)| Alternative { note: Some(format!("the smallest that fits {window}")), ..row }))
    }
}

fn with_budget(options: &RolloutOptions, unavailable: &str, surge: &str) -> RolloutOptions {
    options.healthy().with_budget(Some(unavailable.into()), Some(surge.into()))
}
