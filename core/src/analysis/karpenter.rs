//! What stops Karpenter from replacing nodes, in a run or as the cluster stands.

use std::collections::{BTreeMap, BTreeSet};

use super::chain::Chain;
use super::findings::named;
use crate::cluster::Cluster;
use crate::engine::Sim;
use crate::engine::karpenter::Obstacle;
use crate::model::*;
use crate::report::words::{agree, count, duration, list};
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(crate) const RULES: &[&Rule] = &[&DRIFT_BLOCKED, &DRIFT_BLOCKED_BY_PDB, &DRIFT_NO_ROOM, &DRIFT_SCHEDULE];

pub(crate) const DRIFT_BLOCKED: Rule = Rule {
    id: "drift-blocked",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "Karpenter never replaces a node: for `do-not-disrupt`, a node budget at zero, or because the node is not its own.",
    remedy: "Remove the annotation for the maintenance, or drain the node yourself.",
    ..Rule::DEFAULT
};

pub(crate) const DRIFT_BLOCKED_BY_PDB: Rule = Rule {
    id: "drift-blocked-by-pdb",
    severity: Severity::Error,
    class: Class::Hold,
    cause: "Karpenter does not begin on a node while a PDB of one of its pods allows no disruption, or two select the pod.",
    remedy: "Let the PDB allow a disruption, or drain the node yourself.",
    cures: &[Cure::OneBudget, Cure::AlwaysAllow, Cure::MoreReplicas, Cure::LooserBudget],
    ..Rule::DEFAULT
};

const DRIFT_NO_ROOM: Rule = Rule {
    id: "drift-no-room",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "Karpenter does not begin on a node while one of its pods would fit no other node, old or new.",
    remedy: "Raise the NodePool's limits, or let it make the node that the pod needs.",
    ..Rule::DEFAULT
};

pub(crate) const DRIFT_SCHEDULE: Rule = Rule {
    id: "drift-schedule",
    severity: Severity::Info,
    class: Class::Procedure,
    cause: "A NodePool's budget allows no drift at some times. A warning if the plan waits for it.",
    remedy: "Start outside those hours, early enough to finish.",
    ..Rule::DEFAULT
};

impl Cluster {
    /// What would stop or delay Karpenter, were all its nodes to drift now. Nothing is played, so a lack of room does not show.
    pub fn drift_findings(&self) -> Vec<Finding> {
        standing(self)
    }
}

fn standing(cluster: &Cluster) -> Vec<Finding> {
    let (sim, world) = (Sim::new(cluster), &cluster.world);
    let mut obstacles = Vec::new();
    let mut schedules = Vec::new();
    for pool in world.karpenter.pools.iter().filter(|pool| pool.source != Source::Assumed) {
        let nodes: Vec<NodeId> = world.live_nodes().filter(|(_, node)| pool.owns(node)).map(|(id, _)| id).collect();
        let frozen = pool.is_frozen().then(|| Obstacle::Frozen(pool.name.clone()));
        let lasts = |obstacle: &Obstacle| match *obstacle {
            Obstacle::PodAnnotated(pod) => world.pods[pod].protected_until(0) == Some(Millis::MAX),
            _ => *obstacle != Obstacle::Uninitialized,
        };
        for &node in &nodes {
            let own = world.drift_obstacles(node, 0).into_iter().filter(lasts);
            obstacles.extend(own.chain(frozen.clone()).map(|obstacle| (node, obstacle)));
        }
        schedules.extend(schedule(pool).filter(|_| !nodes.is_empty()));
    }
    [findings(&sim, obstacles), schedules].concat()
}

/// The times at which a pool allows no drift, if it allows some at others.
pub(crate) fn schedule(pool: &NodePool) -> Option<Finding> {
    let closed =
        pool.budgets.iter().filter(|budget| budget.nodes.is_zero()).filter_map(|budget| budget.window.as_ref());
    let times: Vec<String> = closed.map(window).collect();
    (!times.is_empty() && !pool.is_frozen())
        .then(|| Finding::new(&DRIFT_SCHEDULE, format!("NodePool {} allows no drift {}", pool.name, list(times))))
}

fn window(window: &BudgetWindow) -> String {
    match window.schedule.daily() {
        Some(from) => format!("from {} to {} UTC", time_of_day(from), time_of_day(from + window.seconds)),
        None => format!("for {} from each `{}` (UTC)", duration(window.seconds as f64), window.text),
    }
}

/// `20:00`, of a time in seconds since 1970.
pub(crate) fn time_of_day(time: i64) -> String {
    format!("{:02}:{:02}", time.rem_euclid(DAY) / 3600, time.rem_euclid(3600) / 60)
}

/// One finding for each cause.
pub(crate) fn findings(sim: &Sim, obstacles: Vec<(NodeId, Obstacle)>) -> Vec<Finding> {
    let world = &sim.world;
    // The pods of one workload, or of one budget, are one cause.
    let first_of = |pod: PodId| world.top_of_pod(pod).and_then(|owner| world.pods_of(owner).next()).unwrap_or(pod);
    let mut causes = BTreeMap::<Obstacle, (Obstacle, BTreeSet<NodeId>, Vec<PodId>)>::new();
    for (node, obstacle) in obstacles {
        let cause = match &obstacle {
            Obstacle::PodAnnotated(pod) => Obstacle::PodAnnotated(first_of(*pod)),
            Obstacle::SeveralBudgets(pod) => Obstacle::SeveralBudgets(first_of(*pod)),
            Obstacle::NoRoom(pod, _) => Obstacle::NoRoom(first_of(*pod), String::new()),
            // An operator may keep a budget for each node.
            Obstacle::Budget(id, _) => {
                let own = &world.budgets[*id];
                let is_alike = |it: &Budget| {
                    own.operator.is_some() && (&it.operator, &it.namespace) == (&own.operator, &own.namespace)
                };
                Obstacle::Budget(world.budgets.iter().find(|(_, it)| is_alike(it)).map_or(*id, |it| it.0), PodId(0))
            }
            other => other.clone(),
        };
        let (_, nodes, pods) = causes.entry(cause).or_insert_with(|| (obstacle.clone(), BTreeSet::new(), Vec::new()));
        nodes.insert(node);
        pods.extend(obstacle.pod());
    }
    causes.into_values().map(|(obstacle, nodes, pods)| finding(sim, &obstacle, &nodes, &pods)).collect()
}

fn finding(sim: &Sim, obstacle: &Obstacle, nodes: &BTreeSet<NodeId>, pods: &[PodId]) -> Finding {
    let world = &sim.world;
    let which =
        if nodes.len() == 1 { list(nodes.iter().map(|&it| &world.nodes[it].name)) } else { count(nodes.len(), "node") };
    let title = format!("Karpenter never replaces {which}: {}", obstacle.cause(world, nodes.len(), pods));
    let finding = Finding::new(obstacle.rule(), title);
    let finding = match obstacle {
        Obstacle::NotManaged => finding.remedy("Choose the nodes by pool, and plan each pool under its own drainer."),
        Obstacle::Frozen(_) => finding.remedy("Change `spec.disruption.budgets` to allow a node for the reason Drifted."),
        Obstacle::NodeAnnotated => finding,
        Obstacle::Uninitialized => finding.remedy("See the conditions of its NodeClaim for what it still lacks."),
        Obstacle::PodAnnotated(_) => finding.detail(
            "The node has no `terminationGracePeriod` to set a deadline. One added to the NodePool applies only to new nodes.",
        ),
        Obstacle::SeveralBudgets(pod) => finding
            .remedy("Narrow or delete PDBs until one selects each pod.")
            .about(world.pods[*pod].budgets.iter().map(|&budget| Subject::budget(world, budget))),
        Obstacle::Budget(id, _) => match &world.budgets[*id].operator {
            Some(operator) => finding
                .detail(format!("{operator} lets a pod go once its node is marked, but Karpenter checks PDBs before it marks a node."))
                .remedy("Cordon each node yourself, so that the operator acts and Karpenter can follow; or drain it with kubectl."),
            None => finding.caused_by(world, Chain::budget(sim, *id)),
        }
        .about([Subject::budget(world, *id)]),
        Obstacle::NoRoom(_, why) => finding.caused_by(world, Chain::of(why.clone())),
        Obstacle::Returns(_) => finding.remedy("Take `nodeName` out of its template."),
        Obstacle::PoolBudgetSpent(_) => finding.remedy("Deal with the nodes that are not Ready or still draining first."),
        Obstacle::ControllerDown => finding
            .caused_by(world, world.karpenter.controller.map(|id| Chain::short(sim, id)).unwrap_or_default())
            .remedy("Run Karpenter on nodes that it does not manage."),
    };
    let owners: BTreeSet<WorkloadId> = pods.iter().filter_map(|&pod| world.top_of_pod(pod)).collect();
    finding
        .about(owners.into_iter().map(|owner| Subject::workload(world, owner)))
        .about(pods.iter().map(|&pod| Subject::pod(world, pod)))
        .about(nodes.iter().map(|&node| Subject::node(world, node)))
}

impl Obstacle {
    pub fn rule(&self) -> &'static Rule {
        use Obstacle::*;
        match self {
            SeveralBudgets(_) | Budget(..) => &DRIFT_BLOCKED_BY_PDB,
            NoRoom(..) => &DRIFT_NO_ROOM,
            NotManaged | Frozen(_) | NodeAnnotated | Uninitialized | PodAnnotated(_) | Returns(_)
            | PoolBudgetSpent(_) | ControllerDown => &DRIFT_BLOCKED,
        }
    }

    pub fn pod(&self) -> Option<PodId> {
        use Obstacle::*;
        match *self {
            PodAnnotated(pod) | SeveralBudgets(pod) | Budget(_, pod) | NoRoom(pod, _) | Returns(pod) => Some(pod),
            NotManaged | Frozen(_) | NodeAnnotated | Uninitialized | PoolBudgetSpent(_) | ControllerDown => None,
        }
    }

    /// As a clause, said of so many nodes and of these pods.
    pub fn cause(&self, world: &World, nodes: usize, pods: &[PodId]) -> String {
        let (it_is, is) = (agree(nodes, "it is", "they are"), agree(pods.len(), "is", "are"));
        let owners: BTreeSet<_> = pods.iter().map(|&pod| world.top_of_pod(pod)).collect();
        let who = match owners.first() {
            Some(&Some(owner)) if pods.len() > 1 && owners.len() == 1 => {
                format!("{} of {}", count(pods.len(), "pod"), world.workloads[owner].key())
            }
            _ => named(world, pods),
        };
        match self {
            Self::NotManaged => format!("{it_is} in no NodePool"),
            Self::Frozen(pool) => format!("the budgets of NodePool {pool} allow no drift at any time"),
            Self::NodeAnnotated => format!("{it_is} marked do-not-disrupt"),
            Self::Uninitialized => format!("{it_is} not initialized"),
            Self::PodAnnotated(_) => format!("{who} {is} marked do-not-disrupt"),
            Self::SeveralBudgets(_) => format!("{who} {is} under more than one PDB"),
            Self::Budget(id, _) => match &world.budgets[*id].operator {
                Some(operator) if pods.len() > 1 => {
                    format!("the PDBs that {operator} keeps for {who} allow no disruption")
                }
                _ => format!("PDB {} allows no disruption", world.budgets[*id].key()),
            },
            Self::NoRoom(..) => format!("{who} would have nowhere to run"),
            Self::Returns(_) => {
                format!("{who} {} on the node again after each eviction", agree(pods.len(), "lands", "land"))
            }
            Self::PoolBudgetSpent(pool) => {
                format!("nodes that are not Ready or still draining use up the budget of NodePool {pool}")
            }
            Self::ControllerDown => "Karpenter has no ready pod".into(),
        }
    }
}
