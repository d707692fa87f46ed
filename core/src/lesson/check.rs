//! A check looks at the cluster as `kubectl get` would, and never at what was typed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::analysis::availability::ready_counts;
use crate::engine::Sim;
use crate::engine::log::Change;
use crate::model::{Millis, NodeId, World};
use crate::report::NodeOutcome;
use crate::sandbox::{Object, Sandbox};

/// So many objects must be in such a state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields, expecting = "a check")]
#[non_exhaustive]
pub struct Check {
    /// What it asks for, in the learner's words.
    pub says: String,
    get: String,
    with: BTreeMap<String, String>,
    without: BTreeMap<String, String>,
    new: Option<bool>,
    drain: Option<NodeOutcome>,
    kept_ready: Option<u32>,
    /// `None` is at least one.
    count: Option<usize>,
}

/// Where a step began.
#[derive(Clone)]
pub(super) struct Mark {
    world: World,
    now: Millis,
    events: usize,
}

impl Mark {
    pub fn of(sim: &Sim) -> Self {
        Self { world: sim.world.clone(), now: sim.now, events: sim.log.len() }
    }

    fn is_before(&self, object: Object) -> bool {
        match object {
            Object::Node(id) => self.world.nodes.get(id).is_none(),
            Object::Pod(id) => self.world.pods.get(id).is_none(),
            Object::Workload(id) => self.world.workloads.get(id).is_none(),
            Object::Budget(id) => self.world.budgets.get(id).is_none(),
            Object::Event(at) => at >= self.events,
            Object::Named => false,
        }
    }

    /// How the node's latest real drain since then has ended. One that is still at it is stuck.
    fn drain_of(&self, sim: &Sim, node: NodeId) -> Option<NodeOutcome> {
        sim.log[self.events..].iter().rev().find_map(|event| match event.change {
            Change::NodeDrainStarted(id, own)
                if own == node && sim.drains[id].options.dry_run == Default::default() =>
            {
                sim.drains[id].visits.iter().rfind(|visit| visit.node == node).map(|visit| visit.outcome())
            }
            _ => None,
        })
    }

    /// A workload that was made anew since then started from none.
    fn fewest_ready(&self, sim: &Sim, object: Object) -> Option<u32> {
        let Object::Workload(id) = object else { return None };
        let at_first = self.world.workloads.get(id).map_or(0, |_| self.world.counts(id).ready);
        let steps = ready_counts(sim).remove(&id).map_or(Vec::new(), |counts| counts.0);
        let later = steps.into_iter().skip(1).filter(|&(at, _)| at >= self.now);
        later.map(|(_, count)| count).chain([at_first]).min()
    }
}

impl Check {
    /// The error is a fault in the lesson.
    pub(super) fn holds(&self, sandbox: &Sandbox, since: &Mark) -> Result<bool, Error> {
        let (sim, mut count) = (&sandbox.sim, 0);
        for (object, row) in sandbox.rows(&self.get)? {
            let mut fits = self.new.is_none_or(|new| new == since.is_before(object));
            for (columns, equal) in [(&self.with, true), (&self.without, false)] {
                for (heading, value) in columns {
                    let (_, cell) = row.iter().find(|(own, _)| own == heading).ok_or_else(|| {
                        let headings: Vec<&str> = row.iter().map(|(heading, _)| &**heading).collect();
                        Error::new(format!("there is no column {heading}, only {}", headings.join(", ")))
                    })?;
                    fits &= (cell == value) == equal;
                }
            }
            fits &= match (self.drain, object) {
                (None, _) => true,
                (outcome, Object::Node(node)) => since.drain_of(sim, node) == outcome,
                _ => return Err(Error::new("`drain` is only for nodes")),
            };
            if let Some(least) = self.kept_ready {
                fits &=
                    since.fewest_ready(sim, object).ok_or_else(|| Error::new("`keptReady` is only for workloads"))?
                        >= least;
            }
            count += usize::from(fits);
        }
        Ok(self.count.map_or(count > 0, |wanted| count == wanted))
    }
}
