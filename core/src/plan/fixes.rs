//! A plan as something that fixes are tried against.

use std::rc::Rc;

use super::{Plan, PlanOptions};
use crate::analysis::runs::Ending;
use crate::cluster::Cluster;
use crate::drain::DrainCommand;
use crate::fix::{Attempt, Fix, FixSearch, Fixes, Operation};
use crate::grammar::Aim;

impl Plan {
    /// Tries fixes for the plan's findings. It plays the plan some dozens of times.
    pub fn fixes(&self) -> Fixes {
        self.fix_search().finish()
    }

    /// The same, a step at a time.
    #[doc(hidden)]
    pub fn fix_search(&self) -> FixSearch {
        FixSearch::new(&self.cluster, Rc::new(self.options.clone()), Some(self.attempt()))
    }

    fn attempt(&self) -> Attempt {
        let findings = self.findings();
        let verdict = self.judge(&findings, &self.unchecked(), None);
        Attempt {
            ending: self.ending(),
            state: verdict.state,
            headline: verdict.headline,
            findings,
            order: if self.profile.picks_order() { Vec::new() } else { self.names() },
            sim: self.run.sim.clone(),
        }
    }
}

impl PlanOptions {
    /// The plan with a fix's flags and order. Its edits are for [`Cluster::edited`].
    pub fn with_fix(&self, fix: &Fix) -> Self {
        self.overlaid(&fix.flags, &fix.order).unwrap_or_else(|| self.clone())
    }

    fn overlaid(&self, flags: &[String], order: &[String]) -> Option<Self> {
        let command = DrainCommand { options: self.flags.clone(), ..DrainCommand::default() };
        let nodes = if order.is_empty() { &self.nodes } else { order };
        Some(Self { flags: command.overlay(flags).ok()?.options, nodes: nodes.to_vec(), ..self.clone() })
    }
}

impl Operation for PlanOptions {
    fn cordons_first(&self) -> bool {
        false
    }

    fn attempt(&self, cluster: &Cluster) -> Option<Attempt> {
        Some(Plan::run(cluster, self).ok()?.attempt())
    }

    fn ending(&self, cluster: &Cluster) -> Option<Ending> {
        Self::ending(self, cluster)
    }

    fn aim(&self) -> Aim {
        Aim::at_context(&self.context)
    }

    fn varied(&self, flags: &[String], order: &[String]) -> Option<Rc<dyn Operation>> {
        Some(Rc::new(self.overlaid(flags, order)?))
    }
}
