//! The API server's tables (`pkg/printers/internalversion/printers.go`).

use std::collections::BTreeSet;

use super::Sandbox;
use super::resources::{Item, Object};
use crate::engine::Eligibility;
use crate::model::*;
use crate::rollout::status::Observed;

/// Headings and their cells.
pub(crate) type Row = Vec<(String, String)>;

pub(super) const NONE: &str = "<none>";
pub(super) const UNKNOWN: &str = "<unknown>";

macro_rules! row {
    ($($heading:literal: $cell:expr),* $(,)?) => { vec![$(($heading.to_owned(), $cell.to_string())),*] };
}
pub(super) use row;

impl Sandbox {
    /// The usual columns, and those that `-o wide` adds.
    pub(super) fn columns(&self, item: &Item) -> [Row; 2] {
        let (world, age) = (&self.sim.world, self.created(item).map_or(UNKNOWN.into(), |created| self.age(created)));
        let [usual, wide] = match item.object {
            Object::Node(id) => self.node_columns(&world.nodes[id], &age),
            Object::Pod(id) => self.pod_columns(id, &age),
            Object::Workload(id) => self.workload_columns(id, &age),
            Object::Budget(id) => [budget_columns(&world.budgets[id], &age), Vec::new()],
            Object::Event(at) => return [self.event(at).map_or(Vec::new(), |event| event.columns(&age)), Vec::new()],
            Object::Named => self.other_columns(item, &age),
        };
        [[row!["NAME": item.name], usual].concat(), wide]
    }

    /// `None` if the input does not say.
    pub(super) fn created(&self, item: &Item) -> Option<Millis> {
        let world = &self.sim.world;
        match item.object {
            Object::Node(id) => world.nodes[id].created,
            Object::Pod(id) => Some(world.pods[id].created),
            Object::Workload(id) => {
                Some(&world.workloads[id]).filter(|it| it.source == Source::Input).map(|it| it.created)
            }
            Object::Budget(id) => Some(world.budgets[id].created),
            Object::Event(at) => Some(self.sim.log[at].at),
            Object::Named => self.named_created(item),
        }
    }

    pub(super) fn age(&self, created: Millis) -> String {
        age((self.sim.now - created) / SECOND)
    }

    pub(super) fn node_name(&self, node: Option<NodeId>) -> &str {
        node.map_or(NONE, |id| &self.sim.world.nodes[id].name)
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

    fn node_columns(&self, node: &Node, age: &str) -> [Row; 2] {
        let health = if node.health == Health::Ready { "Ready" } else { "NotReady" };
        let known = |cell: &str| if node.is_known() { cell } else { UNKNOWN }.to_owned();
        [
            row![
                "STATUS": known(health) + if node.unschedulable { ",SchedulingDisabled" } else { "" },
                "ROLES": known(&roles(node)),
                "AGE": age,
                "VERSION": node.kubelet_version.as_deref().unwrap_or(UNKNOWN),
            ],
            row![
                "INTERNAL-IP": UNKNOWN, "EXTERNAL-IP": UNKNOWN,
                "OS-IMAGE": UNKNOWN, "KERNEL-VERSION": UNKNOWN, "CONTAINER-RUNTIME": UNKNOWN,
            ],
        ]
    }

    fn pod_columns(&self, id: PodId, age: &str) -> [Row; 2] {
        let (pod, [ready, status, restarts]) = (&self.sim.world.pods[id], self.pod_cells(id));
        let gates = match pod.spec.readiness_gates.len() {
            0 => NONE.into(),
            gates if pod.ready_since.is_some() => format!("{gates}/{gates}"),
            _ => UNKNOWN.into(),
        };
        [
            row!["READY": ready, "STATUS": status, "RESTARTS": restarts, "AGE": age],
            row![
                "IP": if pod.node.is_some() { UNKNOWN } else { NONE }, "NODE": self.node_name(pod.node),
                "NOMINATED NODE": self.node_name(pod.nominated), "READINESS GATES": gates,
            ],
        ]
    }

    fn job_columns(&self, workload: &Workload) -> Row {
        let (job, progress) = (&workload.job, &workload.job.progress);
        if workload.source != Source::Input {
            return row!["STATUS": UNKNOWN, "COMPLETIONS": UNKNOWN, "DURATION": UNKNOWN];
        }
        let status = progress.condition.as_deref().unwrap_or(if job.ended { "Failed" } else { "Running" });
        let completions = match (progress.completions, progress.parallelism) {
            (Some(wanted), _) => wanted.to_string(),
            (None, 0 | 1) => "1".into(),
            (None, parallelism) => format!("1 of {parallelism}"),
        };
        let is_new = workload.created >= 0 || self.age.is_some();
        let duration = match progress.started.or(is_new.then_some(workload.created)) {
            _ if status == "Suspended" => String::new(),
            Some(started) => age((progress.completed.unwrap_or(self.sim.now) - started) / SECOND),
            None => UNKNOWN.into(),
        };
        row!["STATUS": status, "COMPLETIONS": format!("{}/{completions}", progress.succeeded), "DURATION": duration]
    }

    fn workload_columns(&self, id: WorkloadId, age: &str) -> [Row; 2] {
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
            WorkloadKind::Job => self.job_columns(workload),
            _ => row!["DESIRED": desired, "CURRENT": active, "READY": ready],
        };
        usual.extend(row!["AGE": age]);
        let main = spec.containers.iter().filter(|container| container.role == ContainerRole::Main);
        let (names, images): (Vec<&str>, Vec<&str>) = main.map(|it| (&*it.name, &*it.image)).unzip();
        let mut wide = row!["CONTAINERS": names.join(","), "IMAGES": images.join(",")];
        wide.extend((workload.kind != WorkloadKind::StatefulSet).then(|| ("SELECTOR".into(), self.selector(workload))));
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

fn budget_columns(budget: &Budget, age: &str) -> Row {
    let (least, most) = match budget.rule {
        BudgetRule::MinAvailable(least) => (least.to_string(), "N/A".into()),
        BudgetRule::MaxUnavailable(most) => ("N/A".into(), most.to_string()),
        BudgetRule::Neither => ("N/A".into(), "N/A".into()),
    };
    row![
        "MIN AVAILABLE": least, "MAX UNAVAILABLE": most,
        "ALLOWED DISRUPTIONS": budget.status.disruptions_allowed, "AGE": age,
    ]
}

pub(super) fn roles(node: &Node) -> String {
    let roles = node.labels.iter().filter_map(|(key, _)| key.strip_prefix("node-role.kubernetes.io/"));
    let roles: BTreeSet<&str> = roles.chain(node.labels.get("kubernetes.io/role").map(|role| &**role)).collect();
    or_none(Vec::from_iter(roles).join(","))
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
