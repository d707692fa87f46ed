//! What a plan takes for granted, beyond what its drains do.

use super::profiles::Order;
use super::{Plan, Work};
use crate::analysis::karpenter::time_of_day;
use crate::analysis::{caveats, new_nodes};
use crate::model::{NodePool, Source};
use crate::report::words::{duration, list, time};
use crate::report::{Assumed, Unchecked, Unknown};

impl Plan {
    pub(super) fn assumed(&self) -> Vec<Assumed> {
        let (options, title) = (&self.options, self.profile.title);
        let mut found = if self.profile.runs_kubectl() { self.assumed_of_nodes() } else { self.assumed_of_drift() };
        for setting in options.settings().into_iter().filter(|setting| setting.assumed) {
            let message = format!("{}: {}. No source confirms this for {title}.", setting.label, setting.value);
            found.push(Assumed::new("profile", message));
        }
        if self.profile.order == Order::Own && self.run.turns.len() > 1 {
            found
                .push(Assumed::new("order", format!("The nodes go in the order shown, though {title} picks its own.")));
        }
        if self.is_large() {
            let message =
                "The plan is too large to play again with the slowest shutdowns or the scheduler's other choices.";
            found.push(Assumed::new("oneRun", message));
        }
        found.extend(caveats::assumed(&self.run.sim, &self.cluster.coverage));
        found
    }

    fn assumed_of_nodes(&self) -> Vec<Assumed> {
        let work = self.options.procedure.work;
        let origin = if self.options.maintenance.is_some() { "as you set" } else { "a default" };
        let away = time(self.run.maintenance);
        let size = if self.run.successors.size.is_some() { " but for its size," } else { "" };
        let maintenance = match work {
            Work::Reboot => Some(format!("A node is down for {away}: {origin}.")),
            Work::Replace if self.run.reimages() => {
                Some(format!("A surge node takes {away} to join, and a node as long to be reimaged: {origin}."))
            }
            Work::Replace => {
                Some(format!("A new node is like the one that it replaces,{size} and takes {away} to join: {origin}."))
            }
            Work::Remove => None,
        };
        let spares = (self.run.spares > 0 && work != Work::Replace).then(|| {
            let arrival = duration(self.cluster.assumptions.node_arrival);
            format!("Spare nodes are like the first chosen ones, take {arrival} to join, and stay.")
        });
        let maintenance = maintenance.map(|message| Assumed::new("maintenance", message));
        let surge = (self.run.reimages() && self.options.procedure.spares == 1).then(|| {
            Assumed::new("surge", "The pool's maxSurge is 1 node, as AKS's guide has it; its API reference says 10%.")
        });
        maintenance.into_iter().chain(surge).chain(spares.map(|message| Assumed::new("nodeArrival", message))).collect()
    }

    fn assumed_of_drift(&self) -> Vec<Assumed> {
        let mut found = vec![Assumed::new("drift", "The chosen nodes have drifted, and Karpenter disrupts no others.")];
        if self.node_pools().any(|pool| pool.source == Source::Assumed) {
            let message =
                "No node is Karpenter's, so all are taken to be in one NodePool, with no limits and a budget of 10%.";
            found.push(Assumed::new("nodePool", message));
        }
        let has_schedule = self.node_pools().flat_map(|pool| &pool.budgets).any(|budget| budget.window.is_some());
        if has_schedule && self.options.start.trim().is_empty() {
            let origin =
                if self.cluster.coverage.now.is_some() { "the time of the input" } else { "as the input has no time" };
            let message = format!(
                "The drift starts at {} UTC, {origin}. Give the plan a start to change that.",
                time_of_day(self.run.start)
            );
            found.push(Assumed::new("start", message));
        }
        found
    }

    /// The NodePools that a drift needs, and that the input lacks.
    pub(super) fn missing_pools(&self) -> Option<Unchecked> {
        let missing = self.node_pools().filter(|pool| pool.source == Source::Inferred && !self.profile.runs_kubectl());
        let names = Some(list(missing.map(|pool| &pool.name))).filter(|names| !names.is_empty())?;
        let message = format!(
            "The input lacks NodePool {names}, so the drift is played with a budget of 10%, no limits and no terminationGracePeriod."
        );
        Some(Unchecked::new(Unknown::NodePools, message).settled_by(new_nodes::GET_NODE_POOLS))
    }

    fn node_pools(&self) -> impl Iterator<Item = &NodePool> {
        let world = &self.cluster.world;
        world.karpenter.pools.iter().filter(|pool| self.run.turns.iter().any(|turn| pool.owns(&world.nodes[turn.node])))
    }
}
