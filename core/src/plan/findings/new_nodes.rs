//! What goes with an old node, and what its successor lacks.

use std::collections::{BTreeMap, BTreeSet};

use super::Check;
use crate::analysis::chain::Chain;
use crate::analysis::findings::{named, subjects};
use crate::engine::packing::SHAPE;
use crate::engine::scheduler::selects_node;
use crate::model::*;
use crate::plan::{Plan, Work};
use crate::report::words::{agree, count, list};
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check {
    rules: &[&LOCAL_VOLUME_LOST, &HAND_SET_LABEL, &FITS_NO_NEW_NODE, &NODES_NEEDED],
    find: |plan| {
        [local_volumes(plan), too_large(plan), nodes_needed(plan)].into_iter().flatten().chain(hand_set(plan)).collect()
    },
};

const LOCAL_VOLUME_LOST: Rule = Rule {
    id: "local-volume-lost",
    severity: Severity::Error,
    class: Class::DataLoss,
    cause: "A volume is on a node that is deleted or reimaged. A warning if the plan stops before it gets to any.",
    remedy: "Back up or move the data first. Then delete each claim as its node goes, so that the pod gets a new volume.",
    ..Rule::DEFAULT
};

fn local_volumes(plan: &Plan) -> Option<Finding> {
    let (run, world) = (&plan.run, &plan.cluster.world);
    let (mut claims, mut pods, mut is_done) = (BTreeSet::new(), Vec::new(), false);
    // Karpenter never gets to a node that it is kept from.
    let turns = run.turns.iter().filter(|turn| run.work() != Work::Reboot && turn.obstacle.is_none());
    for turn in turns {
        let node = &world.nodes[turn.node];
        let mut twin = run.successors.like(node, SHAPE);
        // Only its identity counts here, and not its size or the labels set by hand.
        twin.labels =
            node.labels.iter().chain(twin.labels.iter().filter(|(_, value)| &**value == SHAPE)).cloned().collect();
        for (id, pod) in node.pods.iter().map(|&id| (id, &world.pods[id])) {
            for name in &pod.spec.claims {
                if let Some(Binding::Bound(volume)) = world.claim(&pod.namespace, name).map(|claim| &claim.binding)
                    && volume.is_on(node)
                    && !volume.is_on(&twin)
                    && world.live_nodes().filter(|(_, other)| volume.is_on(other)).nth(1).is_none()
                {
                    claims.insert(format!("{}/{name} is on {}.", pod.namespace, node.name));
                    pods.push(id);
                    is_done |= turn.done;
                }
            }
        }
    }
    pods.dedup();
    pods.first()?;
    let (many, goes) = (claims.len(), if is_done { agree(claims.len(), "goes", "go") } else { "would go" });
    let title = format!(
        "the {} of {} {goes} with {}",
        agree(many, "local volume", "local volumes"),
        named(world, &pods),
        agree(many, "its node", "their nodes")
    );
    let severity = if is_done { Severity::Error } else { Severity::Warning };
    Some(Finding::new(&LOCAL_VOLUME_LOST, title).severity(severity).about(subjects(world, &pods)).details(claims))
}

const HAND_SET_LABEL: Rule = Rule {
    id: "hand-set-label",
    severity: Severity::Warning,
    class: Class::Risk,
    cause: "Pods select a label that only some nodes of a pool have. It was probably set by hand, so new nodes are taken to lack it.",
    remedy: "Put the label in a pool's own settings first, or set it on the new nodes as they join.",
    ..Rule::DEFAULT
};

/// The nodes that have a label, and the workloads there that select it.
#[derive(Default)]
struct LabelUse {
    nodes: BTreeSet<NodeId>,
    owners: BTreeSet<WorkloadId>,
}

fn hand_set(plan: &Plan) -> Vec<Finding> {
    let (run, world) = (&plan.run, &plan.cluster.world);
    let mut labels = BTreeMap::<&(Name, Name), LabelUse>::new();
    for turn in run.turns.iter().filter(|_| run.work() == Work::Replace) {
        let node = &world.nodes[turn.node];
        for label in run.successors.hand_set(node) {
            let bare = Node { name: node.name.clone(), labels: node.labels.without(&label.0), ..Node::default() };
            let needs_it = |&pod: &PodId| {
                let selects = |node| selects_node(&world.pods[pod].spec, node);
                world.pods[pod].is_active() && selects(node) && !selects(&bare)
            };
            for owner in node.pods.iter().copied().filter(needs_it).filter_map(|pod| world.top_of_pod(pod)) {
                let LabelUse { nodes, owners } = labels.entry(label).or_default();
                nodes.insert(turn.node);
                owners.insert(owner);
            }
        }
    }
    let finding = |((key, value), LabelUse { nodes, owners }): (&(Name, Name), LabelUse)| {
        let who = list(owners.iter().map(|&owner| world.workloads[owner].key()));
        let title = format!(
            "{who} {} the label {key}={value}, which was probably set by hand",
            agree(owners.len(), "needs", "need")
        );
        let on = list(nodes.iter().map(|&node| &world.nodes[node].name));
        Finding::new(&HAND_SET_LABEL, title)
            .detail(format!("It is on {on}, but not on every node of the pool, so the new nodes are taken to lack it."))
            .about(owners.iter().map(|&owner| Subject::workload(world, owner)))
            .about(nodes.iter().map(|&node| Subject::node(world, node)))
    };
    labels.into_iter().map(finding).collect()
}

const FITS_NO_NEW_NODE: Rule = Rule {
    id: "fits-no-new-node",
    severity: Severity::Error,
    class: Class::Pending,
    cause: "A pod fits neither an empty node of the new size, beside its DaemonSet pods, nor a node that stays.",
    remedy: "Choose a larger node, or change what the pod asks for.",
    ..Rule::DEFAULT
};

fn too_large(plan: &Plan) -> Option<Finding> {
    let (homeless, world) = (&plan.run.sizing.as_ref()?.homeless, &plan.run.sim.world);
    let (pods, (_, why)): (Vec<PodId>, _) = (homeless.iter().map(|(pod, _)| *pod).collect(), homeless.first()?);
    let title = format!("{} {} no node of the new size", named(world, &pods), agree(pods.len(), "fits", "fit"));
    let finding = Finding::new(&FITS_NO_NEW_NODE, title).about(subjects(world, &pods));
    Some(match pods.len() {
        1 => finding.caused_by(world, Chain::of(why.clone())),
        _ => finding.details(homeless.iter().map(|(pod, why)| format!("{}: {why}.", world.pods[*pod].key()))),
    })
}

const NODES_NEEDED: Rule = Rule {
    id: "nodes-needed",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "How many nodes of the new size the pods need. A warning if the plan brings fewer.",
    remedy: "Size the pool with room to spare: the scheduler packs less tightly, and the next drain needs room too.",
    ..Rule::DEFAULT
};

fn nodes_needed(plan: &Plan) -> Option<Finding> {
    let (needed, brought) = (plan.run.sizing.as_ref()?.nodes.len(), plan.run.new_count);
    let title = format!(
        "the pods of {} need about {} of the new size",
        count(plan.run.turns.len(), "old node"),
        count(needed, "node")
    );
    let detail = "That is with the largest pods placed first, and the free room of the nodes that stay used up.";
    // Karpenter brings as many as it takes.
    Some(
        match needed > brought && plan.profile.runs_kubectl() {
            true => Finding::new(&NODES_NEEDED, format!("{title}, and the plan brings {brought}"))
                .severity(Severity::Warning)
                .remedy(format!("Bring at least {needed}: add `count={needed}` to the new nodes' size.")),
            false => Finding::new(&NODES_NEEDED, title),
        }
        .detail(detail),
    )
}
