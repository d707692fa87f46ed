//! Karpenter's NodePools, and what it knows of each of its nodes (kubernetes-sigs/karpenter, `pkg/apis/v1`).

use super::*;

pub(crate) const NODE_POOL: &str = "karpenter.sh/nodepool";
pub(crate) const DISRUPTED: &str = "karpenter.sh/disrupted";
/// So many changes of a pool's budgets are followed, in search of one that allows something.
const MOST_CHANGES: usize = 2000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Karpenter {
    /// In the order that they are tried. With the input's come those that only a node's label names.
    pub pools: Vec<NodePool>,
    /// The workload of Karpenter, or of cluster-autoscaler. One that the input lacks is taken to be up.
    pub controller: Option<WorkloadId>,
}

impl Karpenter {
    pub fn pool_of(&self, node: &Node) -> Option<&NodePool> {
        self.pools.iter().find(|pool| pool.owns(node))
    }

    pub fn has_pools(&self) -> bool {
        self.pools.iter().any(|pool| pool.source == Source::Input)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct NodePool {
    pub name: Name,
    /// An assumed pool has every node of a cluster without Karpenter, to show what Karpenter would do there.
    pub source: Source,
    pub is_ready: bool,
    /// It has `spec.replicas`, and so never grows for a pod.
    pub is_static: bool,
    pub labels: Labels,
    pub requirements: Selector,
    pub taints: Vec<Taint>,
    pub limits: Vec<PoolLimit>,
    /// Only those that apply to drift.
    pub budgets: Vec<NodeBudget>,
}

#[derive(Clone, Debug)]
pub(crate) struct PoolLimit {
    /// A resource, or `nodes`.
    pub resource: Name,
    pub most: i64,
    /// What the pool's status counts beyond the nodes of the input.
    pub unseen: i64,
}

impl PoolLimit {
    /// How much of it a node of this capacity takes.
    pub fn share(&self, capacity: &Resources) -> i64 {
        if &*self.resource == "nodes" { 1 } else { capacity.get(&self.resource) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct NodeBudget {
    pub nodes: IntOrPercent,
    /// With none, it always applies.
    pub window: Option<BudgetWindow>,
}

#[derive(Clone, Debug)]
pub(crate) struct BudgetWindow {
    pub schedule: Schedule,
    pub text: Name,
    pub seconds: i64,
}

impl BudgetWindow {
    /// Whether it is open at a time, and when that may next change.
    fn at(&self, time: i64) -> (bool, Option<i64>) {
        match self.schedule.next_after(time - self.seconds) {
            Some(start) if start <= time => (true, Some(start + self.seconds)),
            start => (false, start),
        }
    }
}

/// Times are seconds since 1970.
impl NodePool {
    pub fn owns(&self, node: &Node) -> bool {
        match self.source {
            Source::Assumed => node.source != Source::Assumed,
            Source::Input | Source::Inferred => node.labels.get(NODE_POOL) == Some(&self.name),
        }
    }

    /// How many of its `nodes` may be disrupted at once.
    pub fn allowance(&self, nodes: u32, time: i64) -> u32 {
        let active = self.budgets.iter().filter(|budget| budget.window.as_ref().is_none_or(|it| it.at(time).0));
        active.map(|budget| budget.nodes.rounded_up(nodes)).min().unwrap_or(u32::MAX)
    }

    /// The first time, from `time` on, at which it allows more than `in_use`.
    pub fn next_opening(&self, nodes: u32, in_use: u32, time: i64) -> Option<i64> {
        let is_tight = |budget: &&NodeBudget| budget.nodes.rounded_up(nodes) <= in_use;
        let windows: Vec<&BudgetWindow> =
            self.budgets.iter().filter(is_tight).map(|budget| budget.window.as_ref()).collect::<Option<_>>()?;
        let mut time = time;
        for _ in 0..MOST_CHANGES {
            match windows.iter().map(|it| it.at(time)).filter(|(is_open, _)| *is_open).filter_map(|it| it.1).max() {
                Some(end) => time = end,
                None => return Some(time),
            }
        }
        None
    }

    /// Whether its budgets allow no drift at any time.
    pub fn is_frozen(&self) -> bool {
        self.next_opening(1, 0, 0).is_none()
    }
}

/// What Karpenter knows of a node.
#[derive(Clone, Debug, Default)]
pub(crate) struct NodeClaim {
    /// What counts against its pool's limits.
    pub capacity: Resources,
    pub termination_grace: Option<Millis>,
    pub do_not_disrupt: bool,
    pub is_starting: bool,
    pub drifted_since: Option<Millis>,
}

/// A pod's `karpenter.sh/do-not-disrupt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DoNotDisrupt {
    Always,
    /// From the pod's start.
    For(Millis),
}

impl Pod {
    /// Until when its annotation keeps Karpenter from evicting it, if it does so `now`.
    pub fn protected_until(&self, now: Millis) -> Option<Millis> {
        let until = match self.spec.do_not_disrupt.filter(|_| self.is_active())? {
            DoNotDisrupt::Always => Millis::MAX,
            DoNotDisrupt::For(time) => self.created.saturating_add(time),
        };
        (until > now).then_some(until)
    }
}

impl Node {
    pub fn is_disrupted(&self) -> bool {
        self.taints.iter().any(|taint| &*taint.key == DISRUPTED)
    }

    pub fn capacity(&self) -> &Resources {
        self.claim.as_ref().map_or(&self.allocatable, |claim| &claim.capacity)
    }
}
