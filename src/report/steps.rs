//! A ready count over time, as a small step chart.

use std::fmt::Write;

use leptos::prelude::*;

pub struct Steps<'a> {
    /// Seconds, and the count from then on.
    pub ready: &'a [(f64, u32)],
    /// The count at the top of the chart, unless a higher one is reached.
    pub most: u32,
    pub is_down: bool,
}

/// One time axis for every row, with room to see how each ends.
pub fn span_of<'a>(rows: impl Iterator<Item = &'a [(f64, u32)]>) -> f64 {
    rows.filter_map(<[_]>::last).fold(1.0, |last, step| step.0.max(last)) * 1.15
}

impl Steps<'_> {
    /// In a box 100 wide and 20 high.
    pub fn chart(&self, span: f64) -> impl IntoView + use<> {
        let counts = || self.ready.iter().map(|step| step.1);
        let [before, lowest, after] =
            [counts().next(), counts().min(), counts().next_back()].map(Option::unwrap_or_default);
        let most = counts().fold(self.most.max(1), u32::max);
        let y = |ready: u32| 20.0 - 20.0 * f64::from(ready) / f64::from(most);
        // A short lead-in shows the count before the first change.
        let mut line = format!("M0 {:.1}", y(before));
        for (seconds, ready) in self.ready {
            _ = write!(line, "H{:.1}V{:.1}", 6.0 + 94.0 * seconds / span, y(*ready));
        }
        line.push_str("H100");
        let (label, is_down) = (format!("From {before} ready down to {lowest}, ending at {after}"), self.is_down);
        view! {
            <svg class="steps" class:down=is_down viewBox="0 -1 100 22" preserveAspectRatio="none" role="img" aria-label=label>
                <path d=format!("{line}V20H0z") />
                <path d=line.clone() />
            </svg>
        }
    }
}
