//! Aiming the commands of a report at one cluster.

use super::{Finding, Preparation, Unchecked};
use crate::grammar::Aim;

impl Aim {
    /// Aims the commands of some steps, and those that revert them.
    pub fn steps(&self, steps: &mut [Preparation]) {
        let commands = steps.iter_mut().flat_map(|step| step.commands.iter_mut().chain(&mut step.revert));
        commands.for_each(|command| *command = self.commands(command));
    }

    /// Aims the commands that the findings' causes end in.
    pub fn findings(&self, findings: &mut [Finding]) {
        for cause in findings.iter_mut().flat_map(|finding| &mut finding.chain) {
            let aimed = |(at, piece): (usize, &str)| if at % 2 == 1 { self.commands(piece) } else { piece.into() };
            *cause = cause.split('`').enumerate().map(aimed).collect::<Vec<_>>().join("`");
        }
    }

    /// Aims the commands that would settle what was not checked.
    pub fn unchecked(&self, unchecked: &mut [Unchecked]) {
        let commands = unchecked.iter_mut().flat_map(|gap| &mut gap.command);
        commands.for_each(|command| *command = self.commands(command));
    }
}
