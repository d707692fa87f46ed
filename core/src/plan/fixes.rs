//! A plan as something that fixes are tried against.

use super::{Plan, PlanOptions};
use crate::cluster::Cluster;
use crate::drain::DrainCommand;
use crate::fix::{self, Attempt, Fix, Fixes, Operation};
use crate::grammar::Aim;

impl Plan {
    /// Tries fixes for the plan's findings. It plays the plan some dozens of times.
    pub fn fixes(&self) -> Fixes {
        fix::search(&self.cluster, &self.options)
    }
}

impl PlanOptions {
    /// The plan with a fix's flags and order. Its edits are for [`Cluster::edited`].
    pub fn with_fix(&self, fix: &Fix) -> Self {
        self.with(&fix.flags, &fix.order).unwrap_or_else(|| self.clone())
    }
}

impl Operation for PlanOptions {
    const CORDONS_FIRST: bool = false;

    fn attempt(&self, cluster: &Cluster) -> Option<Attempt> {
        let plan = Plan::run(cluster, self).ok()?;
        let findings = plan.findings();
        let verdict = plan.judge(&findings, &plan.unchecked(), None);
        Some(Attempt {
            completes: plan.completes(),
            state: verdict.state,
            headline: verdict.headline,
            findings,
            order: if plan.profile.picks_order() { Vec::new() } else { plan.names() },
            sim: plan.run.sim,
        })
    }

    fn aim(&self) -> Aim {
        Aim::at_context(&self.context)
    }

    fn with(&self, flags: &[String], order: &[String]) -> Option<Self> {
        let command = DrainCommand { options: self.flags.clone(), ..DrainCommand::default() };
        let nodes = if order.is_empty() { &self.nodes } else { order };
        Some(Self { flags: command.overlay(flags).ok()?.options, nodes: nodes.to_vec(), ..self.clone() })
    }
}
