//! A cluster for old manifests to run on, for a reviewer who has no snapshot.

use std::convert::Infallible;

use super::{ReviewOptions, apply};
use crate::Error;
use crate::cluster::{Assumptions, Cluster, Manifests, WorkloadManifest};
use crate::model::*;
use crate::rollout::fleet::{ZONES, suited};
use crate::snapshot::Snapshot;

/// The old manifests, running. Nodes are made up unless the input has some.
pub(super) fn provide(
    cluster: &Cluster,
    new: &Snapshot,
    namespace: Option<&str>,
    size: Option<u32>,
) -> Result<Cluster, Error> {
    let most = ReviewOptions::MOST_NODES;
    if let Some(size) = size.filter(|size| !(1..=most).contains(size)) {
        return Err(Error::new(format!("the default cluster must have from 1 to {most} nodes, not {size}")));
    }
    let old = cluster.snapshot.as_written().placed_in(namespace).with_stand_ins(true);
    let Manifests { workloads: written, autoscalers, .. } = cluster.manifests(&old, None);
    let running = if cluster.nodes().is_empty() {
        let Manifests { workloads: next, autoscalers: next_autoscalers, .. } = cluster.manifests(new, None);
        // A new application has only its own manifests to go by.
        let needed = if written.is_empty() { needed(&next, &next_autoscalers) } else { needed(&written, &autoscalers) };
        let size = size.unwrap_or(needed.min(most));
        let assumptions = Assumptions { complete: true, all_pods: None, ..Assumptions::clone(&cluster.assumptions) };
        Cluster::with_nodes(&old, &assumptions, nodes(written.iter().chain(&next), size))
    } else {
        Cluster::new(&old, &cluster.assumptions)
    };
    let Ok(running) = running.after(|sim| {
        for Workload { kind, namespace, name, .. } in
            written.iter().filter(|it| !it.replicas_given).map(|it| &it.workload)
        {
            sim.world.workload_named(kind, namespace, name).into_iter().for_each(|id| apply::autoscale(sim, id));
        }
        Ok::<_, Infallible>(())
    });
    Ok(running)
}

/// The old manifests are taken to work where they run: pods that keep apart have a node each, and one to surge onto.
fn needed(old: &[WorkloadManifest], autoscalers: &[(WorkloadKind, Name, Name, Autoscaler)]) -> u32 {
    let replicas = |own: &Workload| {
        let its = autoscalers.iter().filter(|(_, namespace, name, _)| (namespace, name) == (&own.namespace, &own.name));
        its.map(|(.., autoscaler)| autoscaler.least()).fold(own.replicas, u32::max)
    };
    let apart = old.iter().map(|it| &it.workload).filter(|it| it.template.spec.keeps_apart());
    apart.map(|it| replicas(it).saturating_add(1)).fold(ZONES.len() as u32, u32::max)
}

/// One pool of `size` nodes, and another for each set of pods that asks for labels which rule out the others.
fn nodes<'a>(workloads: impl Iterator<Item = &'a WorkloadManifest>, size: u32) -> Vec<Node> {
    const MOST_POOLS: usize = 8;
    let mut pools: Vec<Vec<&PodSpec>> = vec![Vec::new()];
    let (daemons, others): (Vec<_>, Vec<_>) =
        workloads.map(|it| &it.workload).partition(|it| it.kind == WorkloadKind::DaemonSet);
    let (pinned, others): (Vec<_>, Vec<_>) = others.into_iter().partition(|it| !it.template.spec.hosts().is_empty());
    for workload in others.into_iter().chain(daemons) {
        let spec = &*workload.template.spec;
        match pools.iter().position(|pool| can_share(pool, spec)) {
            Some(at) => pools[at].push(spec),
            None if workload.kind != WorkloadKind::DaemonSet && pools.len() < MOST_POOLS => pools.push(vec![spec]),
            None => {}
        }
    }
    let pools = pools.iter().flat_map(|pool| std::iter::repeat_n(pool, size as usize));
    let mut nodes: Vec<Node> =
        pools.zip(1..).map(|(pool, number)| suited(plain(number), pool.iter().copied())).collect();
    // A host name stands for one node, and not for a pool.
    for spec in pinned.iter().map(|it| &*it.template.spec) {
        for host in spec.hosts().into_iter().take(size as usize) {
            let at = nodes.iter().position(|node| node.name == *host).unwrap_or_else(|| {
                let labels = plain(nodes.len() + 1).labels.with(HOSTNAME, host);
                nodes.push(Node { name: host.clone(), labels, ..Node::default() });
                nodes.len() - 1
            });
            nodes[at] = suited(nodes[at].clone(), [spec]);
        }
    }
    nodes
}

fn can_share(pool: &[&PodSpec], spec: &PodSpec) -> bool {
    let all = || pool.iter().copied().chain([spec]);
    let (without, with) = (suited(plain(1), pool.iter().copied()), suited(plain(1), all()));
    let accepts = |spec: &PodSpec| {
        let term = spec.node_affinity.iter().flatten().next();
        spec.node_selector.matches(&with.labels) && term.is_none_or(|term| term.expressions.matches(&with.labels))
    };
    all().all(accepts) && [ZONE, HOSTNAME].iter().all(|key| with.labels.get(key) == without.labels.get(key))
}

fn plain(number: usize) -> Node {
    let name = format!("node-{number}");
    let labels = Labels::default().with(ZONE, ZONES[(number - 1) % ZONES.len()]).with(HOSTNAME, &name);
    Node { name: name.into(), labels: labels.with("kubernetes.io/os", "linux"), ..Node::default() }
}

impl PodSpec {
    /// The hosts that it is tied to by name, if any.
    fn hosts(&self) -> Vec<&Name> {
        let term = self.node_affinity.iter().flatten().next();
        let wishes = self.node_selector.0.iter().chain(term.into_iter().flat_map(|term| &term.expressions.0));
        let listed = wishes.filter(|wish| *wish.key == *HOSTNAME).flat_map(|wish| match &wish.operator {
            Operator::In(hosts) => hosts.as_slice(),
            _ => &[],
        });
        self.node_name.iter().chain(listed).collect()
    }

    /// Whether no two such pods may share a node.
    fn keeps_apart(&self) -> bool {
        !self.host_ports.is_empty() || !self.pod_anti_affinity.is_empty()
    }
}
