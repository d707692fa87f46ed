//! The API server's tables (`pkg/printers/internalversion/printers.go`).

use super::Sandbox;
use super::resources::{Item, Object};
use crate::engine::Eligibility;
use crate::model::*;
use crate::rollout::status::Observed;

/// Headings and their cells.
pub(crate) type Row = Vec<(&'static str, String)>;

pub(super) const NONE: &str = "<none>";
const UNKNOWN: &str = "<unknown>";

macro_rules! row {
    ($($heading:literal: $cell:expr),* $(,)?) => { vec![$(($heading, $cell.to_string())),*] };
}

/// A pod's `STATUS`.
#[derive(Clone, Copy)]
pub(super) enum PodStatus<'a> {
    /// The reason why its containers wait.
    Waiting(&'a str),
    Other(&'a str),
}

impl<'a> PodStatus<'a> {
    fn word(self) -> &'a str {
        let (Self::Waiting(word) | Self::Other(word)) = self;
        word
    }
}

impl Sandbox {
    /// The usual columns, and those that `-o wide` adds.
    pub(super) fn columns(&self, item: &Item) -> [Row; 2] {
        let world = &self.sim.world;
        let [usual, wide] = match item.object {
            Object::Node(id) => self.node_columns(&world.nodes[id]),
            Object::Pod(id) => self.pod_columns(&world.pods[id]),
            Object::Workload(id) => self.workload_columns(id),
            Object::Budget(id) => [self.budget_columns(&world.budgets[id]), Vec::new()],
        };
        [[row!["NAME": item.name], usual].concat(), wide]
    }

    pub(super) fn age(&self, created: Millis) -> String {
        age((self.sim.now - created) / SECOND)
    }

    pub(super) fn node_name(&self, node: Option<NodeId>) -> &str {
        node.map_or(NONE, |id| &self.sim.world.nodes[id].name)
    }

    /// A silent kubelet leaves its last report standing.
    pub(super) fn looks_ready(&self, pod: &Pod) -> bool {
        pod.ready_since.is_some() || pod.phase == Phase::Running && pod.fate == Fate::Healthy && self.is_unheard_of(pod)
    }

    pub(super) fn pod_status<'a>(&self, pod: &'a Pod) -> PodStatus<'a> {
        use PodStatus::{Other, Waiting};
        let world = &self.sim.world;
        let failing =
            self.sim.now - pod.created >= self.sim.timing.startup(world, pod.controller.map(|id| world.top(id)));
        match (pod.phase, pod.fate, &pod.complaint) {
            (Phase::Succeeded, ..) => Other("Completed"),
            (Phase::Failed, _, complaint) => Other(complaint.as_deref().unwrap_or("Error")),
            _ if pod.is_terminating() => Other("Terminating"),
            (Phase::Pending, ..) if pod.node.is_none() || self.is_unheard_of(pod) => Other("Pending"),
            (_, Fate::NeverStarts | Fate::NeverReady, Some(complaint)) => Waiting(complaint),
            (_, Fate::NeverStarts, None) if failing => Waiting("ImagePullBackOff"),
            (Phase::Pending, ..) => Waiting("ContainerCreating"),
            (Phase::Unknown, ..) => Other("Unknown"),
            (_, Fate::NeverReady, None) if super::apply::fate(&pod.spec) == Fate::NeverReady => {
                Waiting("CrashLoopBackOff")
            }
            (Phase::Running, ..) => Other("Running"),
        }
    }

    /// A ReplicaSet's has the hash that tells it from its siblings.
    pub(super) fn selector(&self, workload: &Workload) -> String {
        let mut selector = workload.selector.clone().unwrap_or_default();
        let key = Name::from("pod-template-hash");
        let hash = workload.template.labels.get(&key).filter(|_| selector.0.iter().all(|it| it.key != key));
        selector
            .0
            .extend(hash.filter(|_| workload.kind == WorkloadKind::ReplicaSet).map(|it| Requirement::equals(&key, it)));
        or_none(selector.to_string())
    }

    fn is_unheard_of(&self, pod: &Pod) -> bool {
        pod.node.is_some_and(|node| self.sim.world.nodes[node].health != Health::Ready)
    }

    fn node_columns(&self, node: &Node) -> [Row; 2] {
        let health = if node.health == Health::Ready { "Ready" } else { "NotReady" };
        [
            row![
                "STATUS": format!("{health}{}", if node.unschedulable { ",SchedulingDisabled" } else { "" }),
                "ROLES": roles(node),
                "AGE": node.created.map_or(UNKNOWN.into(), |created| self.age(created)),
                "VERSION": node.kubelet_version.as_deref().unwrap_or_default(),
            ],
            row![
                "INTERNAL-IP": NONE, "EXTERNAL-IP": NONE,
                "OS-IMAGE": UNKNOWN, "KERNEL-VERSION": UNKNOWN, "CONTAINER-RUNTIME": UNKNOWN,
            ],
        ]
    }

    fn pod_columns(&self, pod: &Pod) -> [Row; 2] {
        let containers = pod.spec.containers.iter().filter(|it| it.role != ContainerRole::Init).count();
        [
            row![
                "READY": format!("{}/{containers}", if self.looks_ready(pod) { containers } else { 0 }),
                "STATUS": self.pod_status(pod).word(),
                "RESTARTS": pod.restarts,
                "AGE": self.age(pod.created),
            ],
            row![
                "IP": NONE, "NODE": self.node_name(pod.node),
                "NOMINATED NODE": self.node_name(pod.nominated), "READINESS GATES": NONE,
            ],
        ]
    }

    fn budget_columns(&self, budget: &Budget) -> Row {
        let (least, most) = match budget.rule {
            BudgetRule::MinAvailable(least) => (least.to_string(), "N/A".into()),
            BudgetRule::MaxUnavailable(most) => ("N/A".into(), most.to_string()),
            BudgetRule::Neither => ("N/A".into(), "N/A".into()),
        };
        row![
            "MIN AVAILABLE": least, "MAX UNAVAILABLE": most,
            "ALLOWED DISRUPTIONS": budget.status.disruptions_allowed, "AGE": self.age(budget.created),
        ]
    }

    fn workload_columns(&self, id: WorkloadId) -> [Row; 2] {
        let workload = &self.sim.world.workloads[id];
        let Tally { active, ready, available } = self.tally(id);
        let (desired, updated) = self.desired_and_updated(id);
        let (share, spec) = (format!("{ready}/{desired}"), &workload.template.spec);
        let mut usual = match workload.kind {
            WorkloadKind::Deployment => row!["READY": share, "UP-TO-DATE": updated, "AVAILABLE": available],
            WorkloadKind::StatefulSet => row!["READY": share],
            WorkloadKind::DaemonSet => row![
                "DESIRED": desired, "CURRENT": active, "READY": ready, "UP-TO-DATE": updated,
                "AVAILABLE": available, "NODE SELECTOR": or_none(spec.node_selector.to_string()),
            ],
            // Completions are not modelled, so a Job shows only what is known.
            WorkloadKind::Job => row!["ACTIVE": active, "FAILED": workload.job.failures],
            _ => row!["DESIRED": desired, "CURRENT": active, "READY": ready],
        };
        usual.push(("AGE", self.age(workload.created)));
        let main = spec.containers.iter().filter(|container| container.role == ContainerRole::Main);
        let (names, images): (Vec<&str>, Vec<&str>) = main.map(|it| (&*it.name, &*it.image)).unzip();
        let mut wide = row!["CONTAINERS": names.join(","), "IMAGES": images.join(",")];
        wide.extend((workload.kind != WorkloadKind::StatefulSet).then(|| ("SELECTOR", self.selector(workload))));
        [usual, wide]
    }

    /// Pods that the input leaves out are taken to be up to date, each on a node of its own.
    pub(super) fn desired_and_updated(&self, id: WorkloadId) -> (u32, u32) {
        let (world, Observed { desired, updated, .. }) = (&self.sim.world, Observed::of(&self.sim, id));
        let unseen: u32 = world.family(id).map(|own| own.unseen).sum();
        (desired + if world.workloads[id].kind == WorkloadKind::DaemonSet { unseen } else { 0 }, updated + unseen)
    }

    /// A DaemonSet's status counts nodes, each by its oldest pod, and only those that should have one.
    pub(super) fn tally(&self, id: WorkloadId) -> Tally {
        let (sim, own) = (&self.sim, &self.sim.world.workloads[id]);
        if own.kind != WorkloadKind::DaemonSet {
            return sim.world.counts(id);
        }
        let nodes =
            sim.world.live_nodes().filter(|(node, _)| sim.daemon_eligibility(id, *node) == Eligibility::ShouldRun);
        let oldest = nodes.filter_map(|(node, _)| sim.daemon_pods(id, node).next());
        let unseen = Tally { active: own.unseen, ready: own.unseen_ready, available: own.unseen_ready };
        oldest.fold(unseen, |sum, pod| sum.plus(Tally { active: 1, ..Tally::of(&sim.world.pods[pod]) }))
    }
}

pub(super) fn roles(node: &Node) -> String {
    let roles = node.labels.iter().filter_map(|(key, _)| key.strip_prefix("node-role.kubernetes.io/"));
    or_none(roles.collect::<Vec<_>>().join(","))
}

pub(super) fn pairs(labels: &Labels, separator: &str) -> String {
    or_none(labels.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(separator))
}

pub(super) fn or_none(text: String) -> String {
    if text.is_empty() { NONE.into() } else { text }
}

/// apimachinery's `HumanDuration`.
fn age(seconds: i64) -> String {
    let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
    let two = |major, major_unit, minor, minor_unit| match minor {
        0 => format!("{major}{major_unit}"),
        _ => format!("{major}{major_unit}{minor}{minor_unit}"),
    };
    match () {
        _ if minutes < 2 => format!("{}s", seconds.max(0)),
        _ if minutes < 10 => two(minutes, 'm', seconds % 60, 's'),
        _ if hours < 3 => format!("{minutes}m"),
        _ if hours < 8 => two(hours, 'h', minutes % 60, 'm'),
        _ if days < 2 => format!("{hours}h"),
        _ if days < 8 => two(days, 'd', hours % 24, 'h'),
        _ if days < 2 * 365 => format!("{days}d"),
        _ => two(days / 365, 'y', if days < 8 * 365 { days % 365 } else { 0 }, 'd'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ages_lose_precision_as_they_grow() {
        let ages = [119, 120, 125, 601, 3 * 3600 + 60, 47 * 3600, 49 * 3600, 9 * 86_400, 800 * 86_400].map(age);
        assert_eq!(ages, ["119s", "2m", "2m5s", "10m", "3h1m", "47h", "2d1h", "9d", "2y70d"]);
    }
}
