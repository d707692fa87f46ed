//! What can befall a new pod in a rollout just as in a drain.

use super::Check;
use crate::analysis::findings::{other_architecture, scheduler_waits, volume_left_behind};
use crate::report::Finding;
use crate::rollout::Rollout;

pub(super) const CHECK: Check = Check { rules: &[], find };

fn find(rollout: &Rollout) -> Vec<Finding> {
    let sim = &rollout.sim;
    let single = [volume_left_behind::find(sim), scheduler_waits::find(sim)];
    single.into_iter().flatten().chain(other_architecture::find(sim)).collect()
}
