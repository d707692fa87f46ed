//! The operations that fixes are tried against.

use super::search::Search;
use super::{Fix, Fixes};
use crate::analysis::{caveats, findings};
use crate::cluster::Cluster;
use crate::drain::{Drain, DrainCommand, DryRun};
use crate::engine::Sim;
use crate::grammar::Aim;
use crate::report::{Finding, State};

pub(crate) trait Operation: Sized {
    /// Whether all its nodes are cordoned at the start, so that a fix may as well cordon them sooner.
    const CORDONS_FIRST: bool;

    fn attempt(&self, cluster: &Cluster) -> Option<Attempt>;

    /// The cluster that it is aimed at, which its fixes must change and no other.
    fn aim(&self) -> Aim;

    /// The same operation with more flags and, unless `order` is empty, its nodes in that order.
    fn with(&self, flags: &[String], order: &[String]) -> Option<Self>;
}

pub(crate) struct Attempt {
    pub completes: bool,
    pub state: State,
    pub headline: String,
    pub findings: Vec<Finding>,
    /// Its nodes in turn; empty if the user has no say in that.
    pub order: Vec<String>,
    pub sim: Sim,
}

pub(crate) fn search(cluster: &Cluster, operation: &impl Operation) -> Fixes {
    let mut fixes = Search::new(cluster, operation).map(|search| search.fixes()).unwrap_or_default();
    let all = fixes.findings.iter_mut().flat_map(|entry| &mut entry.fixes).chain(&mut fixes.together);
    all.for_each(|fix| operation.aim().steps(&mut fix.preparation));
    fixes
}

/// The fixes for the first finding of which `part` gives a part.
pub(crate) fn search_one(
    cluster: &Cluster,
    operation: &impl Operation,
    part: impl Fn(&Sim, &Finding) -> Option<Finding>,
) -> Vec<Fix> {
    Search::new(cluster, operation).map(|search| search.fixes_of_part(part)).unwrap_or_default()
}

impl Drain {
    /// Tries fixes for the drain's findings. It plays the drain some dozens of times.
    pub fn fixes(&self) -> Fixes {
        // A dry run shows too little to prove anything.
        if self.command.options.dry_run != DryRun::None {
            return Fixes::default();
        }
        search(&self.cluster, &self.command)
    }
}

impl DrainCommand {
    /// The command with a fix's flags and order. Its edits are for [`Cluster::edited`].
    pub fn with_fix(&self, fix: &Fix) -> Self {
        self.with(&fix.flags, &fix.order).unwrap_or_else(|| self.clone())
    }
}

impl Operation for DrainCommand {
    const CORDONS_FIRST: bool = true;

    fn attempt(&self, cluster: &Cluster) -> Option<Attempt> {
        let drain = Drain::run(cluster, self).ok()?;
        let findings = findings::findings(&drain.sim, &cluster.coverage);
        let verdict = drain.judge(&findings, &caveats::unchecked(&drain.sim, &cluster.coverage), None);
        let completes = drain.kubectl().exit_code() == Some(0);
        let order = drain.kubectl().nodes.iter().map(|&node| cluster.world.nodes[node].name.to_string()).collect();
        Some(Attempt { completes, state: verdict.state, headline: verdict.headline, findings, order, sim: drain.sim })
    }

    fn aim(&self) -> Aim {
        Self::aim(self)
    }

    fn with(&self, flags: &[String], order: &[String]) -> Option<Self> {
        let mut command = self.clone().overlay(flags).ok()?;
        if !order.is_empty() {
            (command.nodes, command.selector) = (order.to_vec(), String::new());
        }
        Some(command)
    }
}
