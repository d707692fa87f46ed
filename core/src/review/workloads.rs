//! What a change does to workloads: their replicas and their room.

use super::replicas::{drops_replicas, fewer_replicas, lower_minimum, old_manifest, overrides_autoscaler, renumbered};
use super::{Change, differences, rollouts};
use crate::analysis::caveats;
use crate::analysis::chain::Chain;
use crate::cluster::{Cluster, Manifests, WorkloadManifest};
use crate::engine::Sim;
use crate::model::*;
use crate::report::words::{agree, count, list};
use crate::report::{Assumed, Class, Finding, Rule, Severity, Subject, Unchecked, Unknown};
use crate::rollout::Provided;

pub(super) const RULES: &[&Rule] = &[&PODS_PENDING, &WORKLOAD_REMOVED, &KEEPS_APART];

/// Settles what the input leaves open about each manifest, before any is applied.
pub(super) fn prepare(change: &mut Change, manifests: &mut Manifests) {
    let world = change.before().world.clone();
    let live =
        |own: &Workload| world.workload_named(&own.kind, &own.namespace, &own.name).map(|id| &world.workloads[id]);
    let is_job = |it: &WorkloadManifest| it.workload.kind == WorkloadKind::Job;
    if manifests.workloads.iter().any(is_job) {
        let message = "The Jobs among the manifests have ended by the next drain. One that changes is made anew, as a hook is: the API server refuses an update of its template.";
        change.assumed.push(Assumed::new("jobs", message));
        manifests.workloads.retain(|it| !is_job(it));
    }
    let mut unknown = Vec::new();
    for WorkloadManifest { workload: own, comparable, namespace_given, .. } in &mut manifests.workloads {
        match live(own) {
            Some(live) if !*comparable && differences::of_template(&live.template, &own.template).is_empty() => {
                own.template = live.template.clone();
                unknown.push(own.key());
            }
            None if !*namespace_given => change.unchecked.extend(namesake(&world, own)),
            _ => {}
        }
    }
    if !unknown.is_empty() {
        let message = format!(
            "The present template of {} is not in the input as written, so a change of environment or command, and its rollout, would not show.",
            list(unknown)
        );
        change
            .unchecked
            .push(Unchecked::new(Unknown::Template, message).settled_by("kubectl get deploy,sts,ds -A -o yaml"));
    }
}

fn namesake(world: &World, own: &Workload) -> Option<Unchecked> {
    let (_, other) =
        world.workloads.iter().find(|(_, it)| it.kind == own.kind && it.name == own.name && !it.missing)?;
    let message = format!(
        "The manifest of {} names no namespace, so it is taken as new in `default`. If {} is meant, give the namespace: `-n {}`.",
        own.name,
        other.key(),
        other.namespace
    );
    Some(Unchecked::new(Unknown::Namespace, message))
}

/// The pods that the change makes. `sim` is the changed cluster, at rest.
pub(super) fn examine_pods(change: &mut Change, sim: &Sim) {
    let (before, new) = (change.before().clone(), &sim.before);
    let made: Vec<PodId> =
        new.pods.ids().skip(before.world.pods.len()).filter(|&pod| new.pods[pod].is_active()).collect();
    caveats::of_pods(sim, &before.coverage, &made).into_iter().for_each(|doubt| change.doubt(doubt));
    let is_made_up = change.default_nodes.is_some();
    for &pod in made.iter().filter(|&&pod| new.pods[pod].controller.is_none() && new.pods[pod].node.is_none()) {
        change.findings.push(stays_pending(sim, pod, format!("the pod {} stays", new.pods[pod].key()), is_made_up));
    }
}

pub(super) fn examine(change: &mut Change, sim: &Sim, id: WorkloadId, manifests: &Manifests, provided: &Provided) {
    let (before, is_made_up) = (change.before().clone(), change.default_nodes.is_some());
    let (old, new) = (&before.world, &sim.before);
    let own = &new.workloads[id];
    let was = old.workloads.get(id);
    if own.missing {
        change.findings.extend(was.filter(|was| !was.missing).map(removed));
        return;
    }
    let manifest = manifests.workloads.iter().find(|it| it.workload.is(&own.kind, &own.namespace, &own.name));
    let rolls = was.is_some_and(|was| was.template.digest != own.template.digest);
    let edited = |name: &Name| {
        manifests
            .config_maps
            .iter()
            .any(|map| (&map.name, &map.namespace, map.changed) == (name, &own.namespace, Some(true)))
    };
    let rereads = was.is_some() && own.template.spec.config_maps.iter().any(edited);
    let is_changed = change.objects.iter().any(|object| object.is_of(own));
    let misfit = (is_made_up && is_changed).then(|| misfit(&before, id)).flatten();
    let can_roll = own.rolls() && misfit.is_none();
    let stalls = can_roll && (rolls || rereads) && rollouts::started(change, id, own, provided, rolls);
    if let Some(was) = was.filter(|was| can_roll && !rolls && was.source == Source::Input) {
        rollouts::next(change, id, was, own);
    }
    let earlier = old_manifest(&before.snapshot, own);
    let found = [
        manifest.and_then(|manifest| overrides_autoscaler(was, own, manifest)).filter(|_| {
            let was_so = was.is_some_and(|was| was.autoscaler.is_some() && was.replicas == own.replicas);
            !was_so || earlier.map_or(is_changed, |earlier| earlier.spec.replicas.is_none())
        }),
        manifest.and_then(|manifest| drops_replicas(earlier?.spec.replicas?, own, manifest)),
        was.and_then(|was| renumbered(was, own)),
        was.and_then(|was| fewer_replicas(was, own)),
        was.and_then(|was| lower_minimum(was, own)),
        keeps_apart(was, own),
        pending(old, sim, id, is_made_up).filter(|_| !stalls && misfit.is_none()),
    ];
    change.unchecked.extend(misfit.or_else(|| needs_real_nodes(was.filter(|_| is_made_up && rolls)?, own)));
    change.findings.extend(found.into_iter().flatten().map(|finding| finding.about([Subject::workload(new, id)])));
}

const WORKLOAD_REMOVED: Rule = Rule {
    id: "workload-removed",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "Only the old manifests have the workload.",
    remedy: "If that is not meant, give the whole new set of manifests, or turn pruning off.",
    ..Rule::DEFAULT
};

fn removed(was: &Workload) -> Finding {
    let title = format!("the {} {} is gone, with its pods", was.kind.name(), was.key());
    Finding::new(&WORKLOAD_REMOVED, title).detail("Only the old manifests have it.")
}

/// Old manifests are known to work somewhere, so if they do not fit the default cluster, it is the one at fault.
fn misfit(before: &Cluster, id: WorkloadId) -> Option<Unchecked> {
    let (world, own) = (&before.world, before.world.workloads.get(id)?);
    let pod = world.pods_of(id).find(|&pod| world.pods[pod].is_active() && world.pods[pod].node.is_none())?;
    let message = format!(
        "Even before the change, {} does not fit the default cluster ({}), so its rollout was not played. Review it over a snapshot.",
        own.key(),
        Chain::unready(&Sim::new(before), pod).links.last()?
    );
    Some(Unchecked::new(Unknown::DefaultCluster, message))
}

/// The default cluster has endless room, no taints, and any label.
fn needs_real_nodes(was: &Workload, own: &Workload) -> Option<Unchecked> {
    let (old, new) = (&*was.template.spec, &*own.template.spec);
    let (had, asks) = (&old.requests, &new.requests);
    let selects_anew = new.node_selector.0.iter().any(|wish| !old.node_selector.0.contains(wish))
        || new.node_affinity.is_some() && new.node_affinity != old.node_affinity;
    let changes = [
        (
            asks.cpu > had.cpu || asks.memory > had.memory || asks.extended.iter().any(|it| !had.extended.contains(it)),
            "asks for more room",
        ),
        (selects_anew, "selects other nodes"),
        (old.tolerations.iter().any(|it| !new.tolerations.contains(it)), "drops a toleration"),
    ];
    let what = list(changes.iter().filter(|(holds, _)| *holds).map(|(_, what)| what));
    let message = format!("{} {what}, which the default cluster cannot judge. Review it over a snapshot.", own.key());
    (!what.is_empty()).then(|| Unchecked::new(Unknown::DefaultCluster, message))
}

const KEEPS_APART: Rule = Rule {
    id: "keeps-apart",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "New required anti-affinity needs a node or zone to spare.",
    remedy: "Keep one to spare, or use preferred anti-affinity or a topology spread constraint.",
    ..Rule::DEFAULT
};

fn keeps_apart(was: Option<&Workload>, own: &Workload) -> Option<Finding> {
    let is_own = |term: &&PodAffinityTerm| term.selector.as_ref().is_some_and(|it| it.matches(&own.template.labels));
    let is_new = |term: &&PodAffinityTerm| was.is_none_or(|was| !was.template.spec.pod_anti_affinity.contains(term));
    let term = own.template.spec.pod_anti_affinity.iter().filter(is_own).find(is_new).filter(|_| own.replicas > 1)?;
    let domain = match &*term.topology_key {
        HOSTNAME => "node".into(),
        ZONE | LEGACY_ZONE => "zone".into(),
        key => format!("{key} domain"),
    };
    let title = format!("{} needs a {domain} for each of its {} replicas, and one to spare", own.key(), own.replicas);
    let detail = format!(
        "Its anti-affinity is required, so a surge needs a further {domain}, as does a replacement that cannot stay in its own."
    );
    Some(Finding::new(&KEEPS_APART, title).detail(detail))
}

fn pending(old: &World, sim: &Sim, id: WorkloadId, is_made_up: bool) -> Option<Finding> {
    let waiting = |world: &World| -> Vec<PodId> {
        let pods = world.workloads.get(id).into_iter().flat_map(|_| world.pods_of(id));
        pods.filter(|&pod| world.pods[pod].is_active() && world.pods[pod].node.is_none()).collect()
    };
    let (world, pods) = (&sim.world, waiting(&sim.world));
    let &last = pods.last().filter(|_| pods.len() > waiting(old).len())?;
    let (many, stay) = (count(pods.len(), "pod"), agree(pods.len(), "stays", "stay"));
    Some(stays_pending(sim, last, format!("{many} of {} {stay}", world.workloads[id].key()), is_made_up))
}

const PODS_PENDING: Rule = Rule {
    id: "pods-pending",
    severity: Severity::Error,
    class: Class::Pending,
    cause: "New pods fit no node. A warning on the default cluster.",
    remedy: "Add a node that it fits, or relax the rule that keeps it off the others.",
    ..Rule::DEFAULT
};

fn stays_pending(sim: &Sim, pod: PodId, lead: String, is_made_up: bool) -> Finding {
    let severity = if is_made_up { Severity::Warning } else { Severity::Error };
    Finding::new(&PODS_PENDING, lead + " Pending").severity(severity).caused_by(&sim.world, Chain::unready(sim, pod))
}
