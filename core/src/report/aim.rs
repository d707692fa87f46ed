//! Aiming the commands of a report at one cluster.

use super::{Preparation, Unchecked};
use crate::grammar::Aim;

impl Aim {
    /// Aims the commands of some steps, and those that revert them.
    pub fn steps(&self, steps: &mut [Preparation]) {
        let commands = steps.iter_mut().flat_map(|step| step.commands.iter_mut().chain(&mut step.revert));
        commands.for_each(|command| *command = self.commands(command));
    }

    /// Aims the commands that would settle what was not checked.
    pub fn unchecked(&self, unchecked: &mut [Unchecked]) {
        let commands = unchecked.iter_mut().flat_map(|gap| &mut gap.command);
        commands.for_each(|command| *command = self.commands(command));
    }
}
