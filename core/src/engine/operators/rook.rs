//! Rook Ceph (`pkg/operator/ceph/disruption/clusterdisruption/osd.go`, `cluster/mon/health.go`). At rest one budget lets
//! one OSD go. Once one is down, Rook swaps it for a budget at zero on every other failure domain, until Ceph has recovered.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::intent::{Action, Doubt, Intent, Step};
use super::{Actor, Group, Key, Time, has_label};
use crate::model::*;

pub(super) const ACTOR: Actor = Actor {
    name: "Rook",
    runs_as: &["rook-ceph-operator"],
    times: &[SWAP, RECOVERY, MON],
    scratch: &["ceph-daemons-sock-dir", "activate-osd", "rook-", "devices"],
    is_per_node: true,
    group_of,
    intents: |group| osds(group).into_iter().chain(mons(group)).collect(),
    doubts,
    ..Actor::DEFAULT
};

const SWAP: Time = Time { key: "rook", seconds: 30.0, what: "Rook's swap of its PDBs once an OSD is down" };
const RECOVERY: Time = Time { key: "rook-recovery", seconds: 120.0, what: "Ceph's recovery once its OSDs are back" };
const MON: Time = Time { key: "rook-mon", seconds: 1200.0, what: "Rook's wait before it replaces a Pending mon" };

/// The label `app` of an OSD, and the name of the budget at rest.
const OSD: &str = "rook-ceph-osd";
/// Ceph's types of failure domain, the narrowest first.
const TYPES: [&str; 10] = ["host", "chassis", "rack", "row", "pdu", "pod", "room", "datacenter", "zone", "region"];

fn group_of(_: &World, pod: &Pod) -> Option<Key> {
    (is_osd(pod) || is_mon(pod)).then(|| (pod.namespace.clone(), pod.namespace.clone()))
}

fn is_osd(pod: &Pod) -> bool {
    has_label(pod, "app", OSD)
}

fn is_mon(pod: &Pod) -> bool {
    has_label(pod, "app", "rook-ceph-mon")
}

/// The type of failure domain, if this is the budget of one.
fn type_of(budget: &Budget) -> Option<&'static str> {
    let (kind, _) = budget.name.strip_prefix(OSD)?.strip_prefix('-')?.split_once('-')?;
    TYPES.into_iter().find(|it| *it == kind)
}

/// That of the budgets in the input, else the narrowest among the pools.
fn stated_type(group: &Group) -> Option<&'static str> {
    let before = &group.sim.before;
    let mut budgets = group.first.iter().flat_map(|&pod| &before.pods[pod].budgets);
    budgets.find_map(|&budget| type_of(&before.budgets[budget])).or_else(|| {
        let pools = group.resources("CephBlockPool")?.iter().filter(|pool| pool.namespace == *group.namespace);
        let used: Vec<&str> = pools.map(|pool| pool.get("/spec/failureDomain").unwrap_or(TYPES[0])).collect();
        TYPES.into_iter().find(|kind| used.contains(kind))
    })
}

/// By its label, else by the node that it has in the input.
fn domain(group: &Group, pod: PodId, kind: &str) -> Name {
    let first = &group.world.pods[group.sim.origin(pod).unwrap_or(pod)];
    let by_node = || group.node_of(first).map(|node| node.zone().filter(|_| kind == "zone").unwrap_or(&node.name));
    first.labels.get(&format!("topology-location-{kind}")).or_else(by_node).cloned().unwrap_or_default()
}

fn osds(group: &Group) -> Option<Intent> {
    let pods = || group.pods().filter(|(_, pod)| is_osd(pod));
    let at_rest = group.budgets().find(|(_, budget)| *budget.name == *OSD).map(|(id, _)| id);
    let blocking: Vec<BudgetId> = group.budgets().filter(|(_, it)| type_of(it).is_some()).map(|(id, _)| id).collect();
    let up: BTreeSet<_> =
        pods().filter(|(_, pod)| pod.is_healthy()).filter_map(|(id, _)| group.world.top_of_pod(id)).collect();
    // An OSD that the input shows down under the budget at rest has left the data whole.
    let is_down = |id: PodId, pod: &Pod| {
        !pod.is_healthy()
            && !group.world.top_of_pod(id).is_some_and(|top| up.contains(&top))
            && (group.was_ready(id) || at_rest.is_none() && !had_budget_at_rest(group))
    };
    let kind = stated_type(group).unwrap_or(TYPES[0]);
    match (pods().filter(|&(id, pod)| is_down(id, pod)).last(), at_rest) {
        (Some((down, _)), Some(budget)) => Some(swap(group, down, budget, kind).into()),
        (Some((down, pod)), None) if !blocking.is_empty() => {
            let draining = domain(group, down, kind);
            let why = format!("it lets one {kind} go at a time, and {} of {draining} is not back", pod.name);
            let remedy =
                format!("Bring {draining} back, uncordon it, and let Ceph recover before you drain the next {kind}.");
            let held = pods().filter(|(_, pod)| pod.budgets.iter().any(|it| blocking.contains(it)));
            Some(group.obstacle(held.map(|(id, _)| id), why, remedy).awaiting(down).into())
        }
        (None, None) if !blocking.is_empty() => {
            let selector = Selector(vec![Requirement::equals(&"app".into(), &OSD.into())]);
            let actions = blocking.into_iter().map(Action::DeleteBudget).chain([budget(group, OSD, selector, 1)]);
            let step = Step::new("recovery", pods().last()?.0, actions).after(group, &RECOVERY);
            let says = format!("Ceph in {} recovers, and Rook lets an OSD go again", group.namespace);
            Some(step.releasing(pods().map(|(id, _)| id)).says(says).into())
        }
        (Some(_), None) | (None, _) => None,
    }
}

fn had_budget_at_rest(group: &Group) -> bool {
    let before = &group.sim.before;
    group.first.iter().flat_map(|&pod| &before.pods[pod].budgets).any(|&budget| *before.budgets[budget].name == *OSD)
}

fn swap(group: &Group, down: PodId, at_rest: BudgetId, kind: &str) -> Step {
    let mut domains = BTreeMap::<Name, Vec<PodId>>::new();
    for (id, _) in group.pods().filter(|(_, pod)| is_osd(pod)) {
        domains.entry(domain(group, id, kind)).or_default().push(id);
    }
    let draining = domain(group, down, kind);
    let freed = domains.remove(&draining).unwrap_or_default();
    let blocking = domains.iter().map(|(name, pods)| {
        let labels = |key: &str| {
            pods.iter().map(|&pod| group.world.pods[pod].labels.get(key).cloned()).collect::<Option<Vec<_>>>()
        };
        let keys = [&format!("topology-location-{kind}"), "ceph-osd-id", "osd"];
        let (key, mut values) =
            keys.into_iter().find_map(|key| Some((key, labels(key)?))).unwrap_or(("osd", Vec::new()));
        values.dedup();
        let selector = Selector(vec![Requirement { key: key.into(), operator: Operator::In(values) }]);
        budget(group, &format!("{OSD}-{kind}-{name}"), selector, 0)
    });
    let says = format!("Rook lets all OSDs of the {kind} {draining} go, and holds the others until those are back");
    // The step is named after a pod that lasts, since one that is down is soon replaced.
    let named = group.sim.origin(down).unwrap_or(down);
    let step = Step::new("budget swap", named, blocking.chain([Action::DeleteBudget(at_rest)]));
    step.after(group, &SWAP).releasing(freed).says(says)
}

fn budget(group: &Group, name: &str, selector: Selector, most: u32) -> Action {
    Action::CreateBudget(Box::new(Budget {
        namespace: group.namespace.clone(),
        name: name.into(),
        selector: Some(selector),
        rule: BudgetRule::MaxUnavailable(IntOrPercent::Int(most)),
        operator: Some(ACTOR.name.into()),
        ..Budget::default()
    }))
}

/// A mon that is pinned to a cordoned node is replaced in the end. That is played only if another waits for it.
fn mons(group: &Group) -> Option<Intent> {
    let held: Vec<PodId> = group.asked().filter(|(_, pod)| is_mon(pod)).map(|(id, _)| id).collect();
    held.first()?;
    let is_pin = |it: &Requirement| *it.key == *HOSTNAME;
    let is_stranded =
        |pod: &Pod| is_mon(pod) && pod.is_active() && pod.node.is_none() && pod.spec.node_selector.0.iter().any(is_pin);
    let (id, pod) = group.pods().find(|(_, pod)| is_stranded(pod))?;
    let mut spec = pod.spec.clone();
    Arc::make_mut(&mut spec).node_selector.0.retain(|it| !is_pin(it));
    let step = Step::new("mon failover", id, [Action::Respecify(id, spec)]).after(group, &MON).releasing([]);
    let says = format!("Rook gives up on the node of {}, and starts a mon elsewhere", pod.key());
    Some(Step { since: Some(pod.created), ..step.says(says) }.into())
}

fn doubts(group: &Group, pods: &[PodId]) -> Vec<Doubt> {
    let domains: BTreeSet<Name> =
        pods.iter().filter(|&&pod| is_osd(&group.world.pods[pod])).map(|&pod| domain(group, pod, TYPES[0])).collect();
    let message = "Ceph's failure domain is taken to be the host. If its pools use a wider one, the hosts of one domain can go together.";
    let doubt = Doubt::new(message).settled_by("kubectl get cephblockpools.ceph.rook.io -A -o yaml");
    Vec::from_iter(
        (domains.len() > 1 && stated_type(group).is_none() && group.resources("CephBlockPool").is_none())
            .then_some(doubt),
    )
}
