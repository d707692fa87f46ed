//! The waits of pods that do not exist yet, because admission refuses them.

use std::collections::BTreeMap;

use super::critical::{Blocker, covered};
use super::history::FOREVER;
use super::{Pick, Playback};
use crate::analysis::refusals::Wait;
use crate::model::{Millis, PodId, seconds};
use crate::report::words::count;

impl Playback {
    /// Those of a pod's replacement, in order.
    pub(super) fn refusals_after(&self, lost: PodId) -> impl Iterator<Item = &Wait> {
        self.refusals.iter().filter(move |wait| wait.refused.lost == Some(lost))
    }

    /// One for each cause, with the time for which it holds any pod back.
    pub(super) fn refusal_blockers(&self) -> Vec<(Millis, Blocker)> {
        let mut by_cause = BTreeMap::<_, Vec<&Wait>>::new();
        for wait in &self.refusals {
            by_cause.entry(&wait.refused.denial.by).or_default().push(wait);
        }
        let blocker = |waits: Vec<&Wait>| {
            let (world, first) = (&self.history.world, waits[0]);
            let ends = waits.iter().map(|wait| Some((wait.from, wait.until?))).collect::<Option<Vec<_>>>();
            let lost = ends.map(covered);
            let blocker = Blocker {
                title: format!("{} refused by {}", count(waits.len(), "new pod"), first.refused.denial.by.name(world)),
                seconds: lost.map(seconds),
                critical: false,
                pick: first
                    .refused
                    .lost
                    .map_or(Pick::Workload(world.top(first.refused.controller).0), |pod| Pick::Pod(pod.0)),
                at: seconds(first.from),
            };
            (lost.unwrap_or(FOREVER), blocker)
        };
        by_cause.into_values().map(blocker).collect()
    }
}
