//! The figures that every form of a rollout's report shares.

use super::{Outcome, RolloutReport};
use crate::report::words::{count, duration, thousands};

impl RolloutReport {
    /// The headings of [`RolloutReport::history`].
    #[doc(hidden)]
    pub const HISTORY_COLUMNS: [&str; 3] = ["Revision", "Images", "Part"];

    /// The figures that matter most, each with a label, a value and a note. None for a change that is refused.
    pub fn figures(&self) -> Vec<[String; 3]> {
        let fleet = count(self.desired as usize, if self.kind == "DaemonSet" { "node" } else { "replica" });
        let (total, note) = match (self.outcome, self.seconds, self.slowest_seconds) {
            (Outcome::Rejected, ..) => return Vec::new(),
            (_, Some(time), Some(slowest)) => {
                (duration(time), format!("{} if pods use their whole grace period", duration(slowest)))
            }
            (_, Some(time), None) => (duration(time), "until the last pod is available".into()),
            (Outcome::Manual, ..) => {
                ("By hand".into(), format!("{} of {fleet} updated", thousands(self.updated as usize)))
            }
            _ if self.unchecked.iter().any(|gap| gap.is(crate::report::Unknown::TooLong)) => {
                ("Unknown".into(), "past a limit".into())
            }
            _ => match self.not_undone {
                Some(left) => {
                    ("Never ends".into(), format!("{} of {fleet} still on the new version", thousands(left as usize)))
                }
                None => ("Never ends".into(), format!("{} of {fleet} updated", thousands(self.updated as usize))),
            },
        };
        let mut figures = vec![
            ["Total time".into(), total, note],
            ["Peak unavailable".into(), thousands(self.peak_unavailable as usize), format!("of {fleet}")],
            [
                "Peak extra pods".into(),
                thousands(self.peak_extra as usize),
                format!("{} at most", count(self.max_pods as usize, "pod")),
            ],
        ];
        figures.extend(self.recovery_seconds.map(|time| ["Recovery".into(), duration(time), "from the undo".into()]));
        figures.extend(self.waves.map(|waves| ["Waves".into(), thousands(waves as usize), "one after another".into()]));
        if self.outcome == Outcome::Stalled {
            figures.push(["Old pods serving".into(), thousands(self.old_ready as usize), "once it has stopped".into()]);
        }
        figures
    }
}
