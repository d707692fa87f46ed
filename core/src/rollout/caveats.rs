//! What the input could not settle about a rollout, and what was assumed.

use super::baseline::{Change, Ground};
use super::{Rollout, settings};
use crate::analysis::caveats as shared;
use crate::cluster::Scope;
use crate::model::{Fate, WorkloadKind};
use crate::report::words::count;
use crate::report::{Assumed, Unchecked, Unknown};
use crate::snapshot::GET_EVERYTHING;

pub(super) fn unchecked(rollout: &Rollout) -> Vec<Unchecked> {
    let (baseline, sim) = (&rollout.baseline, &rollout.sim);
    let (live, coverage) = (baseline.live(), &*baseline.cluster.coverage);
    let mut found = Vec::from_iter(sim.cut_short());
    found.extend(shared::version::of_max_unavailable(sim.world.version, &rollout.next));
    found.extend(shared::version::unchecked(sim));
    let mut doubt = |applies: bool, what: Unknown, message: String, command: Option<&str>| {
        found.extend(applies.then(|| Unchecked { command: command.map(Into::into), ..Unchecked::new(what, message) }));
    };
    let damaged = "Part of the input was cut off or could not be read, so this answer is incomplete.";
    doubt(coverage.damaged, Unknown::IncompleteInput, damaged.into(), Some(GET_EVERYTHING));
    let get = settings::kubectl(live, "get", " -o yaml");
    let inferred =
        format!("Only the pods of {} are in the input, so its strategy and `minReadySeconds` are unknown.", live.key());
    doubt(rollout.is_strategy_assumed(), Unknown::Strategy, inferred, Some(&get));
    let incomparable = "The present template is not in the input as written, so the manifest is taken to change it.";
    doubt(
        baseline.manifest().is_some_and(|manifest| !manifest.comparable),
        Unknown::Template,
        incomparable.into(),
        Some(&get),
    );
    if let Some(owner) = live.parent.map(|owner| &sim.world.workloads[owner]) {
        let message =
            format!("{} {} owns it, and may revert the change or pace it itself.", owner.kind.name(), owner.name);
        doubt(true, Unknown::Operator, message, None);
    }
    if rollout.refusal.is_some() || sim.new_pods().next().is_none() {
        return found;
    }
    let roomless = "The cluster's own nodes were not used, so their room, taints and health were not checked.";
    doubt(baseline.ground == Ground::MadeUp, Unknown::Nodes, roomless.into(), Some(GET_EVERYTHING));
    let named = "Nodes are missing from the input, so each is taken to be up, and to have room for a new pod.";
    doubt(baseline.ground == Ground::Named, Unknown::Nodes, named.into(), Some("kubectl get nodes -o yaml"));
    let mut shared_claims = rollout.next.template.spec.claims.iter().filter(|_| rollout.peak_extra() > 0);
    if let Some(claim) = shared_claims.find(|claim| sim.world.claim(&live.namespace, claim).is_none()) {
        let message =
            format!("The claim {claim} is not in the input. If it is ReadWriteOnce, the surge may stall on it.");
        doubt(true, Unknown::AccessMode, message, Some("kubectl get pv,pvc -A -o yaml"));
    }
    if baseline.is_made_up() {
        return found;
    }
    if let Some(scope) = &coverage.partial {
        let rest = match coverage.scope {
            Scope::OneNode { .. } => "The workload may have many more pods: give the size of the fleet.",
            _ => "Other pods use room that looks free here.",
        };
        doubt(true, Unknown::PartialInput, format!("The input shows {scope}. {rest}"), Some(GET_EVERYTHING));
    }
    if let Some(autoscaler) = coverage.node_autoscaler.filter(|_| live.kind != WorkloadKind::DaemonSet) {
        let is_waiting = sim.world.pods_of(baseline.id).any(|pod| sim.unschedulable().contains_key(&pod));
        doubt(is_waiting, Unknown::NodeAutoscaler, shared::of_autoscaler(autoscaler).message, None);
    }
    found.extend(shared::of_webhooks(sim, coverage));
    found.extend(shared::of_placement(sim, coverage).into_iter().filter(|doubt| !doubt.is(Unknown::Nodes)));
    found
}

pub(super) fn assumed(rollout: &Rollout) -> Vec<Assumed> {
    let (baseline, sim) = (&rollout.baseline, &rollout.sim);
    let mut found = shared::assumed_times(sim);
    if !baseline.is_made_up() {
        found.extend(shared::assumed_admission(sim, &baseline.cluster.coverage));
    }
    let mut assume =
        |applies: bool, id: &str, message: String| found.extend(applies.then(|| Assumed::new(id, message)));
    let nodes = count(sim.world.nodes.len(), "healthy node");
    assume(baseline.is_made_up(), "nodes", format!("It runs on {nodes} with room to spare, spread over 3 zones."));
    let is_restart = matches!(baseline.change, Change::Restart);
    let restart = "The change leaves the pods' needs as they are, as `kubectl rollout restart` does.";
    assume(is_restart && baseline.ground != Ground::Sketch, "restart", restart.into());
    let stays_broken = "Its pods are failing in the input, and a restart does not cure them.";
    assume(is_restart && baseline.live().template.fate != Fate::Healthy, "unreadyPodsRecover", stays_broken.into());
    let keeps =
        baseline.manifest().is_some_and(|it| !it.replicas_given) && rollout.next.kind != WorkloadKind::DaemonSet;
    assume(keeps, "replicas", format!("The manifest sets no `replicas`, so they stay at {}.", rollout.next.replicas));
    let quick = "The control plane takes no time, and pulling the image is part of the start-up time.";
    assume(sim.new_pods().next().is_some(), "controlPlane", quick.into());
    found.extend(shared::assumed_of_new_pods(sim));
    found.extend(shared::version::assumed(sim.world.version));
    found
}
