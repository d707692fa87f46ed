//! The operations that fixes are tried against.

use std::rc::Rc;

use super::{Fix, FixSearch, Fixes};
use crate::analysis::runs::Ending;
use crate::analysis::{caveats, findings};
use crate::cluster::Cluster;
use crate::drain::{Drain, DrainCommand, DryRun};
use crate::engine::Sim;
use crate::grammar::Aim;
use crate::report::{Finding, State};

pub(crate) trait Operation {
    /// Whether all its nodes are cordoned at the start, so that a fix may as well cordon them sooner.
    fn cordons_first(&self) -> bool;

    fn attempt(&self, cluster: &Cluster) -> Option<Attempt>;

    /// The same for far less, where only the end is asked for.
    fn ending(&self, cluster: &Cluster) -> Option<Ending>;

    /// The cluster that it is aimed at, which its fixes must change and no other.
    fn aim(&self) -> Aim;

    /// The same operation with more flags and, unless `order` is empty, its nodes in that order.
    fn varied(&self, flags: &[String], order: &[String]) -> Option<Rc<dyn Operation>>;
}

pub(crate) struct Attempt {
    pub ending: Ending,
    pub state: State,
    pub headline: String,
    pub findings: Vec<Finding>,
    /// Its nodes in turn; empty if the user has no say in that.
    pub order: Vec<String>,
    pub sim: Sim,
}

impl Drain {
    /// Tries fixes for the drain's findings. It plays the drain some hundreds of times.
    pub fn fixes(&self) -> Fixes {
        self.fix_search().finish()
    }

    /// The same, a step at a time.
    #[doc(hidden)]
    pub fn fix_search(&self) -> FixSearch {
        // A dry run shows too little to prove anything.
        let attempt = (self.command.options.dry_run == DryRun::None).then(|| self.attempt());
        FixSearch::new(&self.cluster, Rc::new(self.command.clone()), attempt)
    }

    fn attempt(&self) -> Attempt {
        let Cluster { world, coverage, .. } = &self.cluster;
        let findings = findings::findings(&self.sim, coverage);
        let verdict = self.judge(&findings, &caveats::unchecked(&self.sim, coverage), None);
        Attempt {
            ending: self.ending(),
            state: verdict.state,
            headline: verdict.headline,
            findings,
            order: self.kubectl().nodes.iter().map(|&node| world.nodes[node].name.to_string()).collect(),
            sim: self.sim.clone(),
        }
    }
}

impl DrainCommand {
    /// The command with a fix's flags and order. Its edits are for [`Cluster::edited`].
    pub fn with_fix(&self, fix: &Fix) -> Self {
        self.overlaid(&fix.flags, &fix.order).unwrap_or_else(|| self.clone())
    }

    fn overlaid(&self, flags: &[String], order: &[String]) -> Option<Self> {
        let mut command = self.clone().overlay(flags).ok()?;
        if !order.is_empty() {
            (command.nodes, command.selector) = (order.to_vec(), String::new());
        }
        Some(command)
    }
}

impl Operation for DrainCommand {
    fn cordons_first(&self) -> bool {
        true
    }

    fn attempt(&self, cluster: &Cluster) -> Option<Attempt> {
        Some(Drain::run(cluster, self).ok()?.attempt())
    }

    fn ending(&self, cluster: &Cluster) -> Option<Ending> {
        Self::ending(self, cluster)
    }

    fn aim(&self) -> Aim {
        Self::aim(self)
    }

    fn varied(&self, flags: &[String], order: &[String]) -> Option<Rc<dyn Operation>> {
        Some(Rc::new(self.overlaid(flags, order)?))
    }
}
