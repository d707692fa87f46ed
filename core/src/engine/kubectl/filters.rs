//! Which pods kubectl evicts, leaves or refuses over (kubectl `pkg/drain/filters.go`).

use super::DrainOptions;
use crate::model::{Millis, PodId, SECOND, Selector, WorkloadId, WorkloadKind, World};

/// The one status that kubectl gives a pod: that of the last filter to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Blocks(Blocker),
    Skipped(Skip),
    Evict,
    /// With a warning, since nothing will bring it back.
    EvictUnmanaged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Blocker {
    DaemonSet,
    MissingDaemonSet(WorkloadId),
    LocalStorage,
    NoController,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Skip {
    NotSelected,
    LongDeleted,
    DaemonSet,
    Mirror,
}

impl Status {
    /// The filters, in upstream's order.
    pub fn of(world: &World, id: PodId, options: &DrainOptions, selector: &Selector, now: Millis) -> Self {
        let pod = &world.pods[id];
        let running = !pod.is_finished();
        if !selector.matches(&pod.labels) {
            return Self::Skipped(Skip::NotSelected);
        }
        if skip_wait_from(world, id, options).is_some_and(|moment| now >= moment) {
            return Self::Skipped(Skip::LongDeleted);
        }
        if let Some(owner) = pod.controller.filter(|&id| running && world.workloads[id].kind == WorkloadKind::DaemonSet)
        {
            match world.workloads[owner].missing {
                true if options.force => {}
                true => return Self::Blocks(Blocker::MissingDaemonSet(owner)),
                false if options.ignore_daemonsets => return Self::Skipped(Skip::DaemonSet),
                false => return Self::Blocks(Blocker::DaemonSet),
            }
        }
        if pod.spec.mirror {
            return Self::Skipped(Skip::Mirror);
        }
        if running && !pod.spec.empty_dirs.is_empty() && !options.delete_emptydir_data {
            return Self::Blocks(Blocker::LocalStorage);
        }
        match running && pod.controller.is_none() {
            true if options.force => Self::EvictUnmanaged,
            true => Self::Blocks(Blocker::NoController),
            false => Self::Evict,
        }
    }

    pub fn evicts(self) -> bool {
        matches!(self, Self::Evict | Self::EvictUnmanaged)
    }

    pub fn blocker(self) -> Option<Blocker> {
        if let Self::Blocks(blocker) = self { Some(blocker) } else { None }
    }
}

impl Blocker {
    /// Everything that blocks a pod: what kubectl would name, then what it would name once that flag was given, and so on.
    pub fn all(world: &World, id: PodId, options: &DrainOptions, now: Millis) -> Vec<Self> {
        let (mut options, mut found) = (options.clone(), Vec::new());
        while let Some(blocker) = Status::of(world, id, &options, &Selector::default(), now).blocker() {
            blocker.lift(&mut options);
            found.push(blocker);
        }
        found
    }

    pub fn flag(self) -> &'static str {
        match self {
            Self::DaemonSet => "--ignore-daemonsets",
            Self::LocalStorage => "--delete-emptydir-data",
            Self::MissingDaemonSet(_) | Self::NoController => "--force",
        }
    }

    pub fn lift(self, options: &mut DrainOptions) {
        match self {
            Self::DaemonSet => options.ignore_daemonsets = true,
            Self::LocalStorage => options.delete_emptydir_data = true,
            Self::MissingDaemonSet(_) | Self::NoController => options.force = true,
        }
    }
}

/// When `--skip-wait-for-delete-timeout` starts to hold: more than so many whole seconds after the grace period's end.
pub(super) fn skip_wait_from(world: &World, id: PodId, options: &DrainOptions) -> Option<Millis> {
    let seconds = Millis::from(options.skip_wait_for_delete_timeout);
    world.pods[id].deletion.filter(|_| seconds > 0).map(|deletion| deletion.deadline + (seconds + 1) * SECOND)
}
