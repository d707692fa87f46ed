//! Why something is stuck once a run has settled, from the symptom down to the root.

use super::look_up;
use super::refusals::standing;
use crate::engine::admission::{Denial, Denier};
use crate::engine::log::Change;
use crate::engine::{Sim, SyncFailure};
use crate::model::*;
use crate::report::words::{agree, count, list};
use crate::report::{Finding, Subject};

#[derive(Clone, Debug, Default)]
pub(crate) struct Chain {
    pub links: Vec<String>,
    /// The Pending pod at its root, if that is what the root is.
    pub unplaced: Option<PodId>,
}

impl Chain {
    pub fn of(link: impl Into<String>) -> Self {
        Self { links: vec![link.into()], unplaced: None }
    }

    pub fn because(mut self, cause: Self) -> Self {
        self.links.extend(cause.links);
        Self { unplaced: cause.unplaced, ..self }
    }

    /// Why a pod that exists is not Ready.
    pub fn unready(sim: &Sim, id: PodId) -> Self {
        let (world, pod) = (&sim.world, &sim.world.pods[id]);
        let name = match pod.replaces.filter(|_| sim.is_new(id)).map(|old| &world.pods[old].name) {
            Some(old) if *old == pod.name => format!("the new {old}"),
            Some(old) => format!("{}, which replaces {old},", pod.name),
            None => pod.name.to_string(),
        };
        if pod.is_terminating() {
            return Self::terminating(sim, id);
        }
        let Some(node) = pod.node.map(|node| &world.nodes[node]) else {
            return Self::of(format!("{name} is Pending")).because(Self::unplaced(sim, id));
        };
        let complaint = pod.complaint.as_ref().map_or(String::new(), |complaint| format!(" ({complaint})"));
        Self::of(match (pod.fate, volume_wait(sim, id)) {
            _ if pod.is_finished() => format!("{name} was refused by the kubelet of {}{complaint}", node.name),
            _ if node.health != Health::Ready => format!("{name} is on {}, which is not Ready", node.name),
            (_, Some((claim, holder))) => {
                format!(
                    "{name} waits for the ReadWriteOnce volume {claim}, which {} holds on another node",
                    world.pods[holder].name
                )
            }
            (Fate::CrashesAfter(_), _) => format!("{name} crashes again and again"),
            _ if !sim.is_new(id) => {
                let symptom = format!("{name} is not Ready in the input{complaint}, and is assumed to stay so");
                return Self::of(symptom).because(Self::of(look_up::unready(pod)));
            }
            _ => {
                let siblings = pod
                    .controller
                    .and_then(|owner| sim.before.workloads.get(owner))
                    .into_iter()
                    .flat_map(|it| &it.pods);
                let broken = siblings.map(|&other| &sim.before.pods[other]).find(|other| other.broken);
                let cause = broken.map(|other| Self::of(format!("in {}, {}", other.name, look_up::unready(other))));
                let symptom = format!("{name} never becomes Ready, as its template's other pods do not");
                return Self::of(symptom).because(cause.unwrap_or_default());
            }
        })
    }

    /// Why the scheduler finds no node for a pod.
    pub fn unplaced(sim: &Sim, id: PodId) -> Self {
        let pod = &sim.world.pods[id];
        match (sim.unschedulable().get(&id), &pod.spec.node_name, &pod.complaint) {
            (Some(why), ..) => {
                let causes: Vec<String> = why.causes.iter().cloned().chain(sim.why_no_node(id)).collect();
                Self { links: vec![causes.join("; ")], unplaced: Some(id) }
            }
            (_, Some(node), _) => Self::of(format!("it names the node {node}, which does not exist")),
            (_, _, Some(message)) => Self::of(format!("the scheduler says: {message}")),
            _ => Self::of("it has a scheduling gate"),
        }
    }

    /// Why a deleted pod does not go away.
    pub fn terminating(sim: &Sim, id: PodId) -> Self {
        let pod = &sim.world.pods[id];
        let dead = pod.node.map(|node| &sim.world.nodes[node]).filter(|node| node.health != Health::Ready);
        Self::of(format!("{} never finishes terminating", pod.name)).because(Self::of(match dead {
            _ if !pod.spec.finalizers.is_empty() => format!("the finalizer {} holds it", list(&pod.spec.finalizers)),
            Some(node) => format!("{} is not Ready, so no kubelet confirms that it has stopped", node.name),
            None => "it was already long past its grace period in the input".into(),
        }))
    }

    /// Why a top-most workload has fewer ready pods than it wants.
    pub fn short(sim: &Sim, id: WorkloadId) -> Self {
        let (world, workload) = (&sim.world, &sim.world.workloads[id]);
        if let Some(wait) = standing(sim, id) {
            return Self::refused(world, wait.refused.controller, &wait.refused.denial);
        }
        let unready = world.pods_of(id).filter(|&pod| !world.pods[pod].is_healthy());
        if let Some(pod) = most_telling(sim, unready) {
            return Self::unready(sim, pod);
        }
        // It may have been refused before the run.
        if let Some(denial) = world
            .admit_template(id)
            .err()
            .filter(|_| workload.serves() && !workload.missing && world.counts(id).active < workload.replicas)
        {
            return Self::refused(world, id, &denial);
        }
        let name = format!("{} {}", workload.kind.name(), workload.name);
        Self::of(match workload.kind {
            _ if world.family(id).any(|own| own.missing) => {
                format!("{name} no longer exists, so nothing makes a new pod")
            }
            WorkloadKind::Job if workload.job.ended => format!("{name} has failed, and makes no more pods"),
            WorkloadKind::Custom(_) => format!("the operator of {name} is assumed to make no new pod"),
            _ => format!(
                "{name} has {} that the input leaves out",
                agree(world.counts(id).active as usize, "a pod", "pods")
            ),
        })
    }

    /// Why a controller cannot create a pod.
    pub fn refused(world: &World, controller: WorkloadId, denial: &Denial) -> Self {
        let maker = &world.workloads[controller];
        let mut chain = Self::of(format!("{} {} cannot create a pod", maker.kind.name(), maker.name));
        if let Denier::Webhook(id) = denial.by {
            chain = chain.because(Self::of(format!(
                "the webhook {} fails closed, and has no ready pod",
                world.admission[id].name
            )));
        }
        chain.because(Self::of(format!("the API server says: {}", denial.message)))
    }

    /// Why a budget allows no disruption.
    pub fn budget(sim: &Sim, id: BudgetId) -> Self {
        let (world, budget) = (&sim.world, &sim.world.budgets[id]);
        let status = budget.status;
        if let Some(SyncFailure(pod)) = SyncFailure::of(world, id) {
            let owner = world.pods[pod].controller.map(|owner| &world.workloads[owner]);
            let owner = owner.map_or(String::new(), |owner| match owner.missing {
                true => format!("{} {} no longer exists", owner.kind.name(), owner.name),
                false => format!("{} {} has no replica count", owner.kind.name(), owner.name),
            });
            return Self::of(format!("{} needs to know how many pods there should be", budget.rule))
                .because(Self::of(owner));
        }
        if status.expected_pods == 0 {
            return Self::of(match budget.rule {
                BudgetRule::Neither => {
                    "it sets neither minAvailable nor maxUnavailable, so it never allows anything".into()
                }
                rule => format!("{rule} counts controllers' replicas, and its pods have no controller"),
            });
        }
        let unready = budget.pods.iter().copied().filter(|&pod| !world.pods[pod].is_healthy());
        let mut owners = budget.pods.iter().filter_map(|&pod| world.top_of_pod(pod));
        match most_telling(sim, unready).filter(|_| !allows_none(status)) {
            Some(pod) => Self::unready(sim, pod),
            None if allows_none(status) => Self::of(format!(
                "{} of {} leaves none to spare, even with all of them Ready",
                budget.rule,
                count(status.expected_pods as usize, "pod")
            )),
            None => match owners.find(|&owner| world.counts(owner).ready < world.workloads[owner].replicas) {
                Some(owner) => Self::short(sim, owner),
                None => Self::of("its status counts pods that are not Ready, and that the input leaves out"),
            },
        }
    }
}

/// Whether a budget would allow nothing even if all its pods were healthy.
pub(crate) fn allows_none(status: BudgetStatus) -> bool {
    status.desired_healthy >= status.expected_pods
}

/// A pod made during the run says more than one that was already unwell, and a stuck deletion says least.
fn most_telling(sim: &Sim, pods: impl Iterator<Item = PodId>) -> Option<PodId> {
    let pods = pods.filter(|&id| sim.is_new(id) || !sim.before.pods[id].is_finished());
    pods.min_by_key(|&id| (sim.world.pods[id].is_terminating(), !sim.is_new(id), sim.world.pods[id].is_finished()))
}

fn volume_wait(sim: &Sim, id: PodId) -> Option<(&Name, PodId)> {
    if sim.world.pods[id].phase != Phase::Pending || sim.world.pods[id].spec.claims.is_empty() {
        return None;
    }
    sim.log.iter().rev().find_map(|event| match &event.change {
        Change::PodWaitsForVolume { pod, claim, holder } if *pod == id && !sim.world.pods[*holder].gone => {
            Some((claim, *holder))
        }
        _ => None,
    })
}

impl Finding {
    pub(crate) fn caused_by(self, world: &World, chain: Chain) -> Self {
        Self { chain: chain.links, unplaced: chain.unplaced.map(|pod| Subject::pod(world, pod)), ..self }
    }
}
