//! From a cluster at a moment to a run: what was already under way.

use std::sync::Arc;

use super::dice::Dice;
use super::limits::{Limit, MOST_DAEMONS};
use super::operators::Roster;
use super::placement::are_twins;
use super::scheduler::{Decision, Scheduler, Ties, Unschedulable};
use super::{Assumptions, Sim, Timing, budgets, controllers};
use crate::model::{Fate, Health, NodeId, PodId, Source, TaintEffect, Tally, WorkloadId, WorkloadKind, World};

/// Found once for a cluster, so that starting a run does not scan it.
#[derive(Debug, Default)]
pub(crate) struct Agenda {
    pub(super) daemon_sets: Vec<WorkloadId>,
    pub operators: Roster,
    /// Workloads in the middle of a rollout, or short of pods.
    with_work_left: Vec<WorkloadId>,
    /// Bound pods that are starting or terminating.
    busy: Vec<PodId>,
    tainted: Vec<NodeId>,
    /// Pods with no node, and why, if the scheduler has already failed them.
    unbound: Vec<(PodId, Option<Arc<Unschedulable>>)>,
    /// Pods that the real scheduler failed although the model finds room. The model is what is wrong, so they stay Pending.
    unexplained: Vec<PodId>,
    /// What stopped the cluster from being brought to rest.
    pub(super) unfinished: Option<Limit>,
}

impl Agenda {
    /// Brings a world fresh from the input to rest: counts are taken, and manifests get their pods.
    /// `is_partial` says that the input leaves out pods.
    pub fn prepare(world: &mut World, is_partial: bool, assumptions: &Arc<Assumptions>) -> Self {
        for id in world.workloads.ids() {
            let pods = world.workloads[id].pods.iter().map(|&pod| Tally::of(&world.pods[pod]));
            world.workloads[id].tally = pods.fold(Tally::default(), Tally::plus);
            let workload = &mut world.workloads[id];
            workload.template = controllers::admitted(&workload.kind, workload.template.clone());
        }
        budgets::adopt_statuses(world, is_partial);

        let is_empty = |id| world.family(id).all(|own| own.pods.is_empty() && own.unseen == 0);
        let empty = world
            .workloads
            .iter()
            .filter(|&(id, own)| own.source == Source::Input && world.top(id) == id && is_empty(id));
        let empty: Vec<WorkloadId> = empty.map(|(id, _)| id).collect();
        let empty_daemon_sets = empty.iter().filter(|&&id| world.workloads[id].kind == WorkloadKind::DaemonSet);
        if empty_daemon_sets.count().saturating_mul(world.nodes.len()) > MOST_DAEMONS {
            return Self { unfinished: Some(Limit::Daemons), ..Self::default() };
        }
        let agenda = Self { daemon_sets: daemon_sets(world), ..Self::default() };
        let mut sim = Sim::begin(std::mem::take(world), Arc::new(agenda), assumptions, true);
        sim.ignore_webhooks();
        for id in empty {
            sim.sync_afresh(id);
        }
        let agenda;
        (*world, agenda) = sim.settle();
        agenda
    }

    fn of(world: &World) -> Self {
        let mut agenda = Self { daemon_sets: daemon_sets(world), ..Self::default() };
        agenda.with_work_left = world.workloads.ids().filter(|&id| controllers::has_work_left(world, id)).collect();
        let evicts = |effect| effect == TaintEffect::NoExecute;
        let tainted = world.live_nodes().filter(|(_, node)| node.taints.iter().any(|taint| evicts(taint.effect)));
        agenda.tainted = tainted.map(|(id, _)| id).collect();
        let mut scheduler = Scheduler::default();
        for (id, pod) in world.pods.iter().filter(|(_, pod)| !pod.gone) {
            if let Some(node) = pod.node {
                let starts =
                    pod.is_active() && !pod.available && (pod.ready_since.is_some() || pod.fate == Fate::Healthy);
                if pod.is_terminating() || starts && world.nodes[node].health == Health::Ready {
                    agenda.busy.push(id);
                }
            } else if pod.is_active() && !pod.spec.scheduling_gates {
                if let Some((last, Some(why))) = agenda.unbound.last()
                    && are_twins(&world.pods[*last], pod)
                {
                    agenda.unbound.push((id, Some(why.clone())));
                    continue;
                }
                match scheduler.schedule(world, id) {
                    Decision::Unschedulable(why) => agenda.unbound.push((id, Some(Arc::new(why)))),
                    _ if pod.complaint.is_some() => agenda.unexplained.push(id),
                    _ => agenda.unbound.push((id, None)),
                }
            }
        }
        agenda
    }
}

fn daemon_sets(world: &World) -> Vec<WorkloadId> {
    world.workloads.iter().filter(|(_, workload)| workload.kind == WorkloadKind::DaemonSet).map(|(id, _)| id).collect()
}

impl Sim {
    /// Carries on with what was under way. `vary` sets what it likes before anything moves.
    pub fn from_input(
        world: &World,
        agenda: &Arc<Agenda>,
        assumptions: &Arc<Assumptions>,
        vary: impl FnOnce(&mut Self),
    ) -> Self {
        let mut sim = Self::begin(world.clone(), agenda.clone(), assumptions, false);
        vary(&mut sim);
        for &pod in &agenda.busy {
            sim.resume(pod);
        }
        for &node in &agenda.tainted {
            sim.watch_taints(node, true);
        }
        for &workload in &agenda.with_work_left {
            sim.carry_on(workload);
        }
        sim.react();
        sim
    }

    /// A run in which nothing takes any time, for edits that are made beforehand. [`Sim::settle`] ends it.
    pub fn instant(world: &World, agenda: &Arc<Agenda>, assumptions: &Arc<Assumptions>) -> Self {
        Self::begin(world.clone(), agenda.clone(), assumptions, true)
    }

    /// Pods that are Pending in the input for no reason that the model knows.
    pub fn unexplained(&self) -> &[PodId] {
        &self.agenda.unexplained
    }

    pub fn break_ties(&mut self, ties: Ties) {
        self.placement.scheduler.ties = ties;
    }

    fn begin(world: World, agenda: Arc<Agenda>, assumptions: &Arc<Assumptions>, instant: bool) -> Self {
        let dice = assumptions.run.and_then(Dice::of_run).filter(|_| !instant);
        let mut sim = Self {
            before: world.clone(),
            world,
            now: 0,
            log: Vec::new(),
            drains: Default::default(),
            timing: Timing { assumptions: assumptions.clone(), slowest: false, instant, dice },
            agenda: agenda.clone(),
            timers: Default::default(),
            running: Default::default(),
            stale_budgets: Default::default(),
            controllers: Default::default(),
            placement: Default::default(),
            kubelets: Default::default(),
            operators: Default::default(),
            arrivals: Vec::new(),
            karpenter: Default::default(),
            node_arrival: None,
            changes: 0,
            progressed: 0,
            visits: 0,
        };
        if let Some(dice) = dice {
            sim.placement.scheduler = Scheduler::by_chance(dice, &sim.world);
        }
        for (pod, why) in &agenda.unbound {
            sim.adopt_unbound(*pod, why.clone());
        }
        for &pod in &agenda.unexplained {
            sim.placement.note_pin(&sim.world, pod);
        }
        sim
    }

    pub fn settle(mut self) -> (World, Agenda) {
        self.react();
        self.run_until(0);
        let agenda = match self.limit_reached() {
            None => Agenda { operators: Roster::of(&self.world, &self.timing.assumptions), ..Agenda::of(&self.world) },
            unfinished => Agenda { unfinished, ..Agenda::default() },
        };
        (self.world, agenda)
    }
}
