//! What only some drainers do: wait for a lock or a schedule, and chase a pod that comes back.

use std::collections::BTreeSet;

use super::Check;
use crate::analysis::karpenter::{schedule, time_of_day};
use crate::engine::Sim;
use crate::model::*;
use crate::plan::run::Turn;
use crate::plan::{Phase, Plan};
use crate::report::words::{agree, count, list, time};
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check {
    rules: &[&KEEPS_RETURNING, &LOCK_PERIOD],
    find: |plan| schedules(plan).into_iter().chain(period(plan)).collect(),
};

const KEEPS_RETURNING: Rule = Rule {
    id: "keeps-returning",
    severity: Severity::Error,
    class: Class::Stall,
    cause: "EKS evicts until a node is empty, and a pod that tolerates the cordon keeps landing on it.",
    remedy: "Narrow the pod's tolerations, scale it to zero for the update, or force the update.",
    no_cure: Some("The cause is in the pod's own template, which only its owner can safely change."),
    ..Rule::DEFAULT
};

pub(in crate::plan) fn keeps_returning(sim: &Sim, turn: &Turn) -> Option<Finding> {
    let world = &sim.world;
    let owners: BTreeSet<WorkloadId> = turn.returned.iter().filter_map(|&pod| world.top_of_pod(pod)).collect();
    let who = list(owners.iter().map(|&owner| world.workloads[owner].key()));
    let title = format!("{who} {} coming back to the node, so it is never empty", agree(owners.len(), "keeps", "keep"));
    let detail =
        format!("Its replacements tolerate the cordon, and land there {}.", count(turn.returned.len(), "time"));
    let finding = Finding::new(&KEEPS_RETURNING, title).detail(detail).at(world.pods[*turn.returned.first()?].created);
    Some(finding.about(owners.into_iter().map(|owner| Subject::workload(world, owner))))
}

const LOCK_PERIOD: Rule = Rule {
    id: "lock-period",
    severity: Severity::Info,
    class: Class::Procedure,
    cause: "Each node tries for kured's lock only once a period, so the lock is often free and unused.",
    remedy: "Give kured a shorter `--period`, such as 5m.",
    ..Rule::DEFAULT
};

fn period(plan: &Plan) -> Option<Finding> {
    let period = Some(plan.run.period).filter(|&period| period > 0)?;
    let waits = plan.run.turns.iter().flat_map(|turn| &turn.stretches).filter(|(phase, ..)| *phase == Phase::Waiting);
    let idle: Millis = waits.filter_map(|&(_, from, until)| Some(until? - from)).sum();
    let title = format!("{} of the plan is spent waiting for a node to try for the lock", time(idle));
    let detail = format!(
        "Each node tries once in a period of {}, at a random moment. This is the average wait; at worst each node waits a whole period.",
        time(period)
    );
    Some(Finding::new(&LOCK_PERIOD, title).detail(detail))
}

fn schedules(plan: &Plan) -> Vec<Finding> {
    let (run, world) = (&plan.run, &plan.cluster.world);
    let Some(drift) = &run.sim.karpenter.drift else { return Vec::new() };
    let finding = |pool: &NodePool| {
        run.turns.iter().find(|turn| pool.owns(&world.nodes[turn.node]))?;
        let mut finding = schedule(pool)?;
        // A wait that no node's turn follows costs nothing.
        let pauses =
            drift.pauses.iter().filter(|it| it.pool == pool.name && run.ended.is_none_or(|end| it.until < end));
        let (waited, first) =
            (pauses.clone().map(|pause| pause.until - pause.from).sum(), pauses.map(|it| it.from).min());
        let start = format!("The plan starts at {} UTC", time_of_day(run.start));
        let Some(first) = first else { return Some(finding.detail(format!("{start}, and does not have to wait."))) };
        finding.title += &format!(", so the plan waits {}", time(waited));
        let detail = format!("{start}, and waits from {} UTC.", time_of_day(run.start + first / SECOND));
        Some(finding.severity(Severity::Warning).detail(detail).at(first))
    };
    world.karpenter.pools.iter().filter_map(finding).collect()
}
