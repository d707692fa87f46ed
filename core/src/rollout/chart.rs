//! Old, new and unavailable pods over time, thinned to what a chart can show.

use serde::{Deserialize, Serialize};

use super::watch::Counts;
use super::{Outcome, Rollout};
use crate::model::{Millis, SECOND, seconds};
use crate::playback::Window;

const COLUMNS: Millis = 400;
const MOST_TICKS: f64 = 6.0;

/// Times are in seconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Chart {
    /// From each moment on: new Ready pods, those unavailable, old Ready pods, and extra ones that are not Ready.
    /// The first entry is from before the change, and its time is where the chart starts.
    pub steps: Vec<(f64, [u32; 4])>,
    /// Where it ends.
    pub end: f64,
    /// The time between labels on its axis.
    pub tick: f64,
    /// Moments to point out.
    pub marks: Vec<(f64, String)>,
}

impl Rollout {
    /// Where moments are merged, the one with the most unavailable stands for them.
    #[doc(hidden)]
    pub fn chart(&self) -> Chart {
        let (last_change, outcome) = (self.counts[self.counts.len() - 1].0, self.outcome());
        let last_progress =
            self.counts.windows(2).rfind(|pair| pair[0].1.new != pair[1].1.new).map_or(0, |pair| pair[1].0);
        let undone = self.undo.as_ref().map(|undo| undo.at);
        let length = match self.options.crash_after {
            // A crash loop has no end, and shows nothing new after its worst moment.
            Some(_) if !self.is_undone() => last_progress.max(self.peak(|it| it.unavailable).1) * 3 / 2 + 30 * SECOND,
            _ if outcome == Outcome::Complete => last_change,
            _ => last_change * 3 / 2 + 30 * SECOND,
        };
        let length = length.max(self.taken.max(undone).unwrap_or(0)).max(5 * SECOND);
        let (end, column) = (length + length / 12, (length / COLUMNS).max(1));
        let mut steps = vec![(seconds(-length / 25), layers(&self.first()))];
        let shown = &self.counts[1..self.counts.partition_point(|(at, _)| *at <= end).max(1)];
        for merged in shown.chunk_by(|one, other| one.0 / column == other.0 / column) {
            let worst = merged.iter().max_by_key(|(_, it)| (it.unavailable, it.pods));
            let last = merged.last().filter(|&last| Some(last) != worst);
            steps.extend(worst.into_iter().chain(last).map(|(at, counts)| (seconds(*at), layers(counts))));
        }
        let last_word = match outcome {
            Outcome::Complete => (self.taken.filter(|&taken| taken > 0), "Done"),
            Outcome::Stalled => (Some(last_progress.max(undone.unwrap_or(0))), "No more progress"),
            _ => (None, ""),
        };
        let marks =
            [(self.canary.as_ref().and_then(|canary| canary.promoted), "Canary passes"), (undone, "Undo"), last_word];
        let mut marks: Vec<(f64, String)> =
            marks.into_iter().filter_map(|(at, name)| Some((seconds(at?), name.into()))).collect();
        marks.dedup_by(|later, earlier| later.0 == earlier.0);
        let tick = Window { from: 0.0, to: seconds(end) }.step(MOST_TICKS);
        Chart { steps, end: seconds(end), tick, marks }
    }
}

impl Chart {
    /// The time that it covers.
    pub fn window(&self) -> Window {
        Window { from: self.steps.first().map_or(-1.0, |(at, _)| *at), to: self.end }
    }

    /// The counts at a moment.
    pub fn at(&self, seconds: f64) -> [u32; 4] {
        let step = self.steps.iter().rfind(|(from, _)| *from <= seconds).or(self.steps.first());
        step.map(|(_, layers)| *layers).unwrap_or_default()
    }
}

fn layers(counts: &Counts) -> [u32; 4] {
    let extra = counts.pods.saturating_sub(counts.ready + counts.unavailable);
    [counts.new_ready, counts.unavailable, counts.ready - counts.new_ready, extra]
}
