//! DefaultPreemption (`framework/preemption`, `framework/plugins/defaultpreemption`).

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::cycle::{Cycle, Site};
use super::diagnosis::{Diagnosis, tally};
use super::{Decision, Ties};
use crate::model::{BudgetId, NodeId, PodId, World};

const NOT_HELPFUL: &str = "Preemption is not helpful for scheduling";
const NO_VICTIMS: &str = "No preemption victims found for incoming pod";
const MOST_ROUNDS: u32 = 8;

/// Decides for a pod that fits nowhere. No pod's priority is below `floor`.
pub(super) fn post_filter(cycle: &Cycle, diagnosis: &Diagnosis, floor: i32, ties: Ties) -> Decision {
    let why = |outcome: Option<&str>| diagnosis.unschedulable(cycle, outcome);
    if cycle.spec.never_preempts {
        return Decision::Unschedulable(why(Some("not eligible due to preemptionPolicy=Never.")));
    }
    let is_clearing = |node: NodeId| lower(cycle, node).iter().any(|&id| cycle.world.pods[id].is_terminating());
    if let Some(node) = cycle.pod.nominated.filter(|node| diagnosis.resolvable.contains(node) && is_clearing(*node)) {
        let why = why(Some("not eligible due to a terminating pod on the nominated node."));
        return Decision::Preempt { node, victims: Vec::new(), why };
    }

    let enough = (diagnosis.resolvable.len() / 10).max(100);
    let (mut candidates, mut reasons, mut without_victims) = (Vec::<Candidate>::new(), Vec::new(), 0);
    for &node in &diagnosis.resolvable {
        let lower = if floor < cycle.spec.priority { lower(cycle, node) } else { Vec::new() };
        if lower.is_empty() {
            without_victims += 1;
            continue;
        }
        match cycle.first_misfits(node, &lower).as_slice() {
            [] => candidates.push(Candidate::new(cycle, node, lower, ties)),
            misfits => reasons.extend(misfits.iter().map(|misfit| (misfit.reason(cycle.world.version), 1))),
        }
        if candidates.len() >= enough && candidates.iter().any(|candidate| candidate.violations == 0) {
            break;
        }
    }
    let best = ties.best(cycle, candidates.iter().map(|candidate| (candidate.harm(cycle.world), candidate.node)));
    let Some(Candidate { node, mut victims, .. }) = candidates.into_iter().find(|found| Some(found.node) == best)
    else {
        let unhelped = diagnosis.total - diagnosis.resolvable.len();
        reasons.extend([(NOT_HELPFUL.into(), unhelped), (NO_VICTIMS.into(), without_victims)]);
        return Decision::Unschedulable(why(Some(&tally(diagnosis.total, reasons))));
    };
    victims.retain(|&id| !cycle.world.pods[id].is_terminating());
    Decision::Preempt { node, victims, why: why(None) }
}

pub(super) fn lower(cycle: &Cycle, node: NodeId) -> Vec<PodId> {
    let site = Site::new(cycle.world, cycle.id, node);
    site.pods().filter(|&id| cycle.world.pods[id].spec.priority < cycle.spec.priority).collect()
}

struct Candidate {
    node: NodeId,
    victims: Vec<PodId>,
    /// How many of them a budget would have protected from an eviction.
    violations: usize,
}

impl Candidate {
    /// Spares as many of `victims` as it can: those that budgets protect first, then the more important.
    fn new(cycle: &Cycle, node: NodeId, mut victims: Vec<PodId>, ties: Ties) -> Self {
        let world = cycle.world;
        victims.sort_by_key(|&id| (Reverse(world.pods[id].spec.priority), world.pods[id].created, ties.among_pods(id)));
        let mut spent = FxHashMap::<BudgetId, u32>::default();
        let mut overspends = |id: PodId| {
            let mut overspent = false;
            for &budget in &world.pods[id].budgets {
                let spent = spent.entry(budget).or_default();
                *spent += 1;
                // Here, unlike in the eviction API, an empty selector selects nothing.
                let selects = world.budgets[budget].selector.as_ref().is_some_and(|selector| !selector.0.is_empty());
                overspent |= selects && *spent > world.budgets[budget].status.disruptions_allowed;
            }
            overspent
        };
        let (protected, others): (Vec<PodId>, Vec<PodId>) = victims.iter().partition(|&&id| overspends(id));
        for &id in protected.iter().chain(&others) {
            victims.retain(|&other| other != id);
            if !cycle.fits(node, &victims) {
                victims.push(id);
            }
        }
        Self { node, violations: protected.iter().filter(|id| victims.contains(id)).count(), victims }
    }

    /// Upstream's order of preference; less is better. A pod's creation stands for its start.
    fn harm(&self, world: &World) -> impl Ord + use<> {
        let victims = || self.victims.iter().map(|&id| &world.pods[id]);
        let top = victims().map(|pod| (pod.spec.priority, Reverse(pod.created))).max();
        let sum: i64 = victims().map(|pod| i64::from(pod.spec.priority) - i64::from(i32::MIN)).sum();
        (self.violations, top.map(|(priority, _)| priority), sum, self.victims.len(), top.map(|(_, start)| start))
    }
}

/// The lowest priority of any pod so far. It spares most pods a search of the whole cluster for victims.
#[derive(Clone, Debug, Default)]
pub(super) struct PriorityFloor {
    pods_seen: usize,
    lowest: i32,
}

impl PriorityFloor {
    pub fn of(&mut self, world: &World) -> i32 {
        let new = (self.pods_seen..world.pods.len()).map(|index| world.pods[PodId(index as u32)].spec.priority);
        *self = Self { lowest: new.fold(self.lowest, i32::min), pods_seen: world.pods.len() };
        self.lowest
    }
}

/// How often each pod has preempted a replacement younger than itself.
///
/// A nomination holds one node, so under a rule about zones a victim's replacement can land next door, in the way again.
/// The real scheduler then preempts for ever. Here it stops after some rounds, so that the run ends.
#[derive(Clone, Debug, Default)]
pub(super) struct PreemptionRounds(FxHashMap<PodId, u32>);

impl PreemptionRounds {
    pub fn limit(&mut self, world: &World, pod: PodId, decision: Decision) -> Decision {
        let Decision::Preempt { victims, why, .. } = &decision else { return decision };
        if !victims.iter().any(|&victim| victim > pod && world.pods[victim].replaces.is_some()) {
            return decision;
        }
        let rounds = self.0.entry(pod).or_default();
        if *rounds < MOST_ROUNDS {
            *rounds += 1;
            return decision;
        }
        let mut why = why.clone();
        why.causes.insert(0, "it preempts again and again, but each victim's replacement lands in its way".into());
        Decision::Unschedulable(why)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scheduler::Scheduler;
    use crate::engine::scheduler::fixture::*;
    use crate::model::{Budget, HOSTNAME, PodSpec};

    fn ranked(priority: i32, millis: i64) -> PodSpec {
        PodSpec { priority, ..cpu(millis) }
    }

    fn victims(world: &World, pod: PodId) -> Vec<u32> {
        match Scheduler::default().schedule(world, pod) {
            Decision::Preempt { victims, .. } => victims.iter().map(|id| id.0).collect(),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn the_least_harm_is_chosen() {
        // Each pod's node, priority, CPU and labels, oldest first; then the victims of a pod that needs 500m.
        type Case<'a> = (&'a [(u32, i32, i64, &'a str)], &'a [u32]);
        let cases: [Case; 7] = [
            (&[(0, 1, 500, ""), (0, 2, 500, ""), (1, 9, 1000, "")], &[0]),
            (&[(0, 1, 500, ""), (0, 1, 500, ""), (1, 9, 1000, "")], &[1]),
            (&[(0, 1, 500, "app=db"), (0, 2, 500, ""), (1, 9, 1000, "")], &[1]),
            (&[(0, 1, 1000, "app=db"), (1, 5, 1000, "")], &[1]),
            (&[(0, 1, 1000, "app=db"), (1, 9, 1000, "")], &[0]),
            (&[(0, 1, 1000, ""), (1, 9, 400, ""), (1, 1, 300, ""), (1, 1, 300, "")], &[0]),
            (&[(0, -1, 1000, ""), (1, -1, 1000, "")], &[1]),
        ];
        for (pods, expected) in cases {
            let mut world = nodes(&["a", "a"]);
            world.add_budget(Budget {
                namespace: NAMESPACE.into(),
                selector: Some(selector("app=db")),
                ..Budget::default()
            });
            for &(node, priority, millis, labels) in pods {
                running(&mut world, node, labels, ranked(priority, millis));
            }
            let pod = pending(&mut world, "", ranked(9, 500));
            assert_eq!(victims(&world, pod), expected, "{pods:?}");
        }
    }

    #[test]
    fn a_pod_in_the_way_of_anti_affinity_is_a_victim() {
        let mut world = nodes(&["a"]);
        running(&mut world, 0, "", cpu(0));
        running(&mut world, 0, "app=batch", cpu(0));
        let spec = PodSpec { pod_anti_affinity: vec![pod_term(HOSTNAME, "app=batch")], ..ranked(1, 0) };
        let pod = pending(&mut world, "", spec);
        assert_eq!(victims(&world, pod), [1]);
    }

    #[test]
    fn a_nominated_pod_waits_and_keeps_its_room() {
        let mut world = nodes(&["a"]);
        let victim = running(&mut world, 0, "", cpu(800));
        let pod = pending(&mut world, "", ranked(5, 800));
        world.nominate(pod, Some(NodeId(0)));
        terminate(&mut world, victim);
        assert_eq!(victims(&world, pod), [0; 0]);
        world.remove_pod(victim);
        assert_eq!(reasons(&world, "", ranked(5, 800)), ["Insufficient cpu"]);
        assert_eq!(reasons(&world, "", ranked(6, 800)), [""]);
        assert_eq!(Scheduler::default().schedule(&world, pod), Decision::Bind(NodeId(0)));
    }

    #[test]
    fn endless_preemption_is_stopped() {
        let (mut world, mut scheduler) = (nodes(&["a", "a"]), Scheduler::default());
        let mut rival = running(&mut world, 0, "app=batch", cpu(0));
        let pod =
            pending(&mut world, "", PodSpec { pod_anti_affinity: vec![pod_term("zone", "app=batch")], ..ranked(1, 0) });
        for _ in 0..=MOST_ROUNDS {
            let Decision::Preempt { node, .. } = scheduler.schedule(&world, pod) else { panic!("it gave up early") };
            let heir = running(&mut world, 1 - node.0, "app=batch", cpu(0));
            world.pods[heir].replaces = Some(rival);
            world.remove_pod(std::mem::replace(&mut rival, heir));
        }
        let Decision::Unschedulable(why) = scheduler.schedule(&world, pod) else { panic!("it goes on") };
        assert!(why.causes[0].starts_with("it preempts again and again"));
    }

    #[test]
    fn the_message_says_why_preemption_did_not_help() {
        let mut world = nodes(&["a"]);
        running(&mut world, 0, "", ranked(0, 100));
        running(&mut world, 0, "", ranked(9, 800));
        for (spec, ending) in [
            (ranked(5, 500), "preemption: 0/1 nodes are available: 1 Insufficient cpu."),
            (
                PodSpec { never_preempts: true, ..ranked(5, 200) },
                "preemption: not eligible due to preemptionPolicy=Never.",
            ),
        ] {
            let pod = pending(&mut world, "", spec);
            assert!(refusal(&world, pod).message.ends_with(ending));
        }
    }
}
