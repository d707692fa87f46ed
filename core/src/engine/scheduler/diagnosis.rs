//! What is said when no node fits (`FitError` in `framework/types.go`).

use std::collections::BTreeMap;
use std::mem::discriminant;

use super::Unschedulable;
use super::cycle::{Cycle, Rejection};
use super::misfit::Misfit;
use crate::model::{NodeId, World};

/// Each node's first failing filter.
pub(super) struct Diagnosis<'w> {
    pub total: usize,
    /// The nodes where taking pods away might help.
    pub resolvable: Vec<NodeId>,
    groups: Vec<Group<'w>>,
}

/// Nodes that fail alike, and the one of them that comes closest.
struct Group<'w> {
    nodes: usize,
    closest: NodeId,
    misfit: Misfit<'w>,
}

impl<'w> Diagnosis<'w> {
    pub fn new(cycle: &Cycle<'w>) -> Self {
        let mut diagnosis = Self { total: 0, resolvable: Vec::new(), groups: Vec::new() };
        for (id, _) in cycle.world.live_nodes() {
            let misfits = cycle.first_misfits(id, &[]);
            diagnosis.total += 1;
            diagnosis.resolvable.extend(misfits.iter().all(Misfit::is_resolvable).then_some(id));
            misfits.into_iter().for_each(|misfit| diagnosis.record(id, misfit));
        }
        // What might be mended comes first, and the cordon, which is no news, last.
        let is_plain = |misfit: &Misfit| matches!(misfit, Misfit::Cordoned | Misfit::NotNamed);
        let is_barred = |misfit: &Misfit| matches!(misfit, Misfit::Taint(_) | Misfit::NodeAffinity);
        diagnosis.groups.sort_by_key(|group| (is_plain(&group.misfit), is_barred(&group.misfit), !group.nodes));
        diagnosis
    }

    /// `preemption` is what came of trying it, unless it succeeded.
    pub fn unschedulable(&self, cycle: &Cycle, preemption: Option<&str>) -> Unschedulable {
        if self.total == 0 {
            let (message, causes) = ("no nodes available to schedule pods".into(), vec!["there are no nodes".into()]);
            return Unschedulable { message, causes, ..Unschedulable::default() };
        }
        let mut message =
            tally(self.total, self.groups.iter().map(|group| (group.misfit.reason(cycle.world.version), group.nodes)));
        message.extend(preemption.map(|outcome| format!(" no new claims to deallocate, preemption: {outcome}")));
        let cause = |group: &Group| {
            let node = &cycle.world.nodes[group.closest];
            let subject = if group.nodes == 1 { node.name.to_string() } else { format!("{} nodes", group.nodes) };
            format!("{subject} {}", group.misfit.words(cycle, node, group.nodes))
        };
        let telling =
            self.groups.iter().filter(|group| self.groups.len() == 1 || !matches!(group.misfit, Misfit::NotNamed));
        let misfits = || self.groups.iter().map(|group| group.misfit);
        let is_only_pod_affinity =
            misfits().any(|it| it.is_pod_affinity()) && misfits().all(|it| it.is_pod_affinity() || !it.is_resolvable());
        Unschedulable { message, causes: telling.map(cause).collect(), is_only_pod_affinity, awaits_flush: false }
    }

    fn record(&mut self, node: NodeId, misfit: Misfit<'w>) {
        let is_alike =
            |other: &Misfit| discriminant(other) == discriminant(&misfit) && other.subject() == misfit.subject();
        let Some(group) = self.groups.iter_mut().find(|group| is_alike(&group.misfit)) else {
            return self.groups.push(Group { nodes: 1, closest: node, misfit });
        };
        group.nodes += 1;
        if let (Misfit::Insufficient { free, .. }, Misfit::Insufficient { free: most, .. }) = (misfit, group.misfit)
            && free > most
        {
            (group.closest, group.misfit) = (node, misfit);
        }
    }
}

pub(super) fn rejected(world: &World, Rejection { reason, cause }: Rejection) -> Unschedulable {
    let total = world.live_nodes().count();
    Unschedulable {
        message: format!("0/{total} nodes are available: {reason}. not found"),
        causes: vec![cause],
        ..Unschedulable::default()
    }
}

/// `0/3 nodes are available: 1 reason, 2 reason.`, sorted as text with the counts, as upstream does.
pub(super) fn tally(total: usize, reasons: impl IntoIterator<Item = (String, usize)>) -> String {
    let mut counts = BTreeMap::<String, usize>::new();
    for (reason, nodes) in reasons.into_iter().filter(|(_, nodes)| *nodes > 0) {
        *counts.entry(reason).or_default() += nodes;
    }
    let mut entries: Vec<String> = counts.into_iter().map(|(reason, nodes)| format!("{nodes} {reason}")).collect();
    entries.sort();
    format!("0/{total} nodes are available: {}.", entries.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scheduler::fixture::*;
    use crate::model::{PodSpec, ZONE};

    #[test]
    fn the_message_is_the_schedulers_and_the_causes_do_the_sums() {
        let mut world = nodes(&["a", "a", "a"]);
        cordon(&mut world, 0);
        running(&mut world, 1, "", cpu(900));
        running(&mut world, 2, "", cpu(700));
        let pod = pending(&mut world, "", cpu(500));
        let why = refusal(&world, pod);
        assert_eq!(
            why.message,
            "0/3 nodes are available: 1 node(s) were unschedulable, 2 Insufficient cpu. no new claims to deallocate, \
             preemption: 0/3 nodes are available: 1 Preemption is not helpful for scheduling, \
             2 No preemption victims found for incoming pod."
        );
        assert_eq!(why.causes, ["2 nodes lack 500m CPU (most free: 300m)", "n000 is cordoned"]);
    }

    #[test]
    fn entries_sort_as_text() {
        let reasons = [("b".to_owned(), 2), ("a".to_owned(), 10), ("C".to_owned(), 2)];
        assert_eq!(tally(12, reasons), "0/12 nodes are available: 10 a, 2 C, 2 b.");
    }

    #[test]
    fn a_pinned_pod_speaks_only_of_its_node() {
        let mut world = nodes(&["a", "a", "a"]);
        let pod = pending(&mut world, "", cpu(2000));
        world.pods[pod].pinned = Some(NodeId(1));
        let why = refusal(&world, pod);
        assert!(why.message.contains("1 Insufficient cpu, 2 node(s) didn't satisfy plugin(s) [NodeAffinity]. "));
        assert!(why.message.ends_with("3 Preemption is not helpful for scheduling."));
        assert_eq!(why.causes, ["n001 lacks 2 CPU (1 free of 1)"]);
    }

    #[test]
    fn a_broken_spread_names_the_empty_domain() {
        let mut world = nodes(&["a", "b"]);
        cordon(&mut world, 0);
        running(&mut world, 1, "app=web", cpu(0));
        let pod = pending(&mut world, "app=web", PodSpec { topology_spread: vec![spread(ZONE, "app=web")], ..cpu(0) });
        let cause = &refusal(&world, pod).causes[0];
        assert_eq!(cause, "n001 would break the spread by zone (2 pods in b against 0 in a; maxSkew is 1)");
    }
}
