//! The version of Kubernetes, and all that the model does differently by it.

use std::fmt;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version {
    minor: u32,
    patch: u32,
}

const fn v(minor: u32, patch: u32) -> Version {
    Version { minor, patch }
}

/// The control planes that the lab's cases were run on.
const RECORDED: [Version; 3] = [v(29, 4), v(32, 3), v(34, 3)];
const FIRST: Version = v(0, 0);
const LAST: Version = v(u32::MAX, 0);
const NEVER: Range<Version> = FIRST..FIRST;

/// A behaviour that some versions have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    /// While a Job backs off, its evicted pod keeps its finalizer (kubernetes/kubernetes#139428).
    JobHoldsFinalizer,
    /// Queueing hints miss deletions that free a pod from anti-affinity, so it waits five minutes.
    AffinityWaitsForFlush,
    /// A Parallel StatefulSet's update waits for `minReadySeconds`.
    ParallelUpdateWaits,
    /// A StatefulSet's `maxUnavailable` counts with the default feature gates.
    StatefulSetMaxUnavailable,
    /// A DaemonSet's old pods that are not Ready use up its `maxUnavailable`.
    DaemonSetCountsOldUnready,
    InPlaceResize,
    /// The scheduler's message names the taint that a pod does not tolerate.
    MessageNamesTaint,
    /// The scheduler says "volume node affinity conflict".
    MessageSaysVolumeConflict,
    /// kubectl says "cannot delete" twice of a pod with no controller.
    KubectlRepeatsItself,
    /// The balanced-allocation score goes by how much a pod improves a node.
    NewBalanceScore,
    /// kubectl reads the pod again before each retry of its eviction.
    KubectlRereadsPod,
}

struct Row {
    on: Range<Version>,
    /// Where the model may be wrong: the patch that changed it is not known, or the behaviour is not modelled.
    unsure: Range<Version>,
}

impl Switch {
    fn row(self) -> Row {
        let (on, unsure) = match self {
            Self::JobHoldsFinalizer => (v(32, 0)..v(37, 0), v(34, 4)..v(37, 0)),
            Self::AffinityWaitsForFlush => (v(32, 0)..v(37, 0), v(36, 0)..v(37, 0)),
            Self::ParallelUpdateWaits => (v(34, 0)..LAST, NEVER),
            Self::StatefulSetMaxUnavailable => (v(37, 0)..LAST, FIRST..LAST),
            Self::DaemonSetCountsOldUnready => (v(31, 0)..LAST, NEVER),
            Self::InPlaceResize => (v(33, 0)..LAST, NEVER),
            Self::MessageNamesTaint => (FIRST..v(34, 0), NEVER),
            Self::MessageSaysVolumeConflict => (FIRST..v(33, 0), NEVER),
            Self::KubectlRepeatsItself => (v(30, 0)..v(36, 0), NEVER),
            Self::NewBalanceScore => (v(36, 0)..LAST, v(36, 0)..LAST),
            Self::KubectlRereadsPod => (v(35, 0)..LAST, v(35, 0)..LAST),
        };
        Row { on, unsure }
    }
}

impl Version {
    /// `1.32`, `v1.32.3` or `v1.31.4-eks-2d5f260`. With no patch, it is the lab's, or else a late one.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_start_matches(['v', 'V']).strip_prefix("1.")?;
        let numbers = text.split(['-', '+']).next()?;
        let (minor, patch) = numbers.split_once('.').map_or((numbers, None), |(minor, patch)| (minor, Some(patch)));
        let minor = minor.parse().ok().filter(|minor| *minor < 100)?;
        let usual = RECORDED.iter().find(|it| it.minor == minor).map_or(99, |it| it.patch);
        Some(v(minor, patch.map_or(Some(usual), |patch| patch.parse().ok())?))
    }

    pub fn has(self, switch: Switch) -> bool {
        switch.row().on.contains(&self)
    }

    pub fn is_unsure_of(self, switch: Switch) -> bool {
        switch.row().unsure.contains(&self)
    }

    /// The nearest version that the lab has, if it lacks this one.
    pub fn stand_in(self) -> Option<Self> {
        RECORDED.into_iter().min_by_key(|it| it.minor.abs_diff(self.minor)).filter(|it| it.minor != self.minor)
    }
}

impl Default for Version {
    fn default() -> Self {
        RECORDED[RECORDED.len() - 1]
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_kubelets_and_people_write_them() {
        let read = ["1.32", " v1.32.3 ", "v1.31.4-eks-2d5f260", "v1.30.5+k3s1", "v1.29.8-gke.1031000", "1.35"];
        assert_eq!(read.map(Version::parse), [v(32, 3), v(32, 3), v(31, 4), v(30, 5), v(29, 8), v(35, 99)].map(Some));
        assert_eq!(["", "32", "1.", "2.1", "1.32.x", "latest", "1.3200"].map(Version::parse), [None; 7]);
    }

    #[test]
    fn the_nearest_recorded_version_stands_in() {
        let stand_ins = [24, 29, 30, 31, 33, 37].map(|minor| v(minor, 0).stand_in().map(|it| it.minor));
        assert_eq!(stand_ins, [Some(29), None, Some(29), Some(32), Some(32), Some(34)]);
    }

    #[test]
    fn the_default_is_the_public_one() {
        assert_eq!(Version::default().to_string(), crate::report::outcomes::KUBERNETES_VERSION);
    }
}
