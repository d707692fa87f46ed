//! A DaemonSet's check-up: each weakness of its spec, with what it costs on this fleet.

use super::Rollout;
use super::baseline::Ground;
use crate::engine::{Eligibility, Sim, SyncFailure};
use crate::model::*;
use crate::report::chain::Chain;
use crate::report::words::{agree, count, list, time};
use crate::report::{Finding, Severity, Subject};

const SLOW: Millis = 60 * SECOND;
const LARGE_FLEET: u32 = 50;

pub(super) fn all(rollout: &Rollout) -> Vec<Finding> {
    if rollout.next.kind != WorkloadKind::DaemonSet || rollout.baseline.ground == Ground::Sketch {
        return Vec::new();
    }
    let checkup = Checkup { rollout, spec: &rollout.next.template.spec, duty: Duty::of(&rollout.next) };
    let checks: [fn(&Checkup) -> Option<Finding>; 13] = [
        probe,
        startup,
        shutdown,
        requests,
        priority,
        untolerated,
        unselected,
        missing,
        host_port,
        budget,
        image,
        outdated,
        one_by_one,
    ];
    let mut found: Vec<Finding> = checks.into_iter().filter_map(|check| check(&checkup)).collect();
    Finding::rank(&mut found);
    found
}

pub(super) fn lacks_probe(rollout: &Rollout) -> bool {
    let mut containers = rollout.next.template.spec.containers.iter();
    rollout.baseline.ground != Ground::Sketch && containers.all(|it| it.readiness_probe.or(it.startup_probe).is_none())
}

struct Checkup<'a> {
    rollout: &'a Rollout,
    spec: &'a PodSpec,
    duty: Duty,
}

/// What an agent does for its node, going by its names and mounts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Duty {
    Network,
    Storage,
    Logs,
    Metrics,
    Unknown,
}

impl Duty {
    fn of(workload: &Workload) -> Self {
        const SIGNS: [(Duty, &str); 4] = [
            (Duty::Storage, "csi longhorn openebs portworx /var/lib/kubelet/plugins"),
            (
                Duty::Network,
                "cni calico cilium flannel weave antrea ovn multus kube-proxy kube-router aws-node dns netd",
            ),
            (Duty::Logs, "fluent fluentd promtail filebeat vector log logs logger logging"),
            (Duty::Metrics, "exporter metrics otel datadog telegraf cadvisor"),
        ];
        let spec = &workload.template.spec;
        let names = spec.containers.iter().map(|it| &it.image).chain(&spec.host_paths).chain([&workload.name]);
        let words = |text: &str| format!("-{}-", text.replace(['/', '.', ':', '_'], "-").trim_matches('-'));
        let text: String = names.filter(|name| !name.starts_with("/var/log")).map(|name| words(name)).collect();
        let found = SIGNS.iter().find(|(_, signs)| signs.split(' ').any(|sign| text.contains(&words(sign))));
        found.map_or(Self::Unknown, |(duty, _)| *duty)
    }
}

impl Checkup<'_> {
    /// A finding about a gap in the agent's service, which weighs as much as the agent does.
    fn gap(&self, id: &str, title: impl Into<String>, why: impl Into<String>, remedy: &str) -> Finding {
        let (severity, cost) = match self.duty {
            Duty::Network => (
                Severity::Warning,
                " It looks like a network agent: without it, pods on the node may lose their network.",
            ),
            Duty::Storage => (
                Severity::Warning,
                " It looks like a storage agent: without it, the node cannot mount or release volumes.",
            ),
            Duty::Logs => (Severity::Info, " It looks like a log shipper, so a gap only delays logs."),
            Duty::Metrics => (Severity::Info, " It looks like a metrics agent, so a gap only loses samples."),
            Duty::Unknown => (Severity::Info, ""),
        };
        Finding::new(id, severity, title, remedy).detail(why.into() + cost)
    }

    fn sim(&self) -> &Sim {
        &self.rollout.sim
    }

    fn fleet(&self) -> String {
        count(self.rollout.desired() as usize, "node")
    }

    /// The input's nodes that the new template passes over for one of these reasons.
    fn passed_over(&self, reasons: &[Eligibility]) -> Vec<(NodeId, &Node)> {
        let is_judged = self.rollout.baseline.ground == Ground::Input;
        let spec = &self.rollout.workload().template.spec;
        let nodes = self.sim().world.live_nodes().filter(|(_, node)| is_judged && node.health == Health::Ready);
        nodes.filter(|(_, node)| reasons.contains(&Eligibility::of(spec, node))).collect()
    }
}

fn probe(it: &Checkup) -> Option<Finding> {
    let why = format!(
        "A pod counts as Ready once it runs, so a version that does not work reaches all {} unchecked.",
        it.fleet()
    );
    let remedy = "Add a readiness probe that passes only when the agent does its job, and a `minReadySeconds`.";
    lacks_probe(it.rollout).then(|| it.gap("no-probe", "No readiness or startup probe", why, remedy))
}

fn startup(it: &Checkup) -> Option<Finding> {
    let pace = Some(it.rollout.pace()).filter(|pace| pace.startup >= SLOW)?;
    let why = format!(
        "Starting takes {} of the rollout, in {}.",
        time(pace.waves * pace.startup),
        count(pace.waves as usize, "wave")
    );
    let remedy = "Shorten the probes' initial delay, pull the image beforehand, or use `maxSurge`.";
    Some(it.gap("slow-startup", format!("A pod takes {} to start", time(pace.startup)), why, remedy))
}

fn shutdown(it: &Checkup) -> Option<Finding> {
    let pace =
        Some(it.rollout.pace()).filter(|pace| pace.stops > 0 && (pace.grace > SLOW || pace.shutdown >= SLOW / 2))?;
    let why = format!(
        "The new pod is made only once the old one is gone, so stopping can take {} of the rollout.",
        time(pace.stops.saturating_mul(pace.grace))
    );
    let remedy = "Have the agent exit on SIGTERM, and shorten its preStop hook and `terminationGracePeriodSeconds`.";
    Some(it.gap("slow-shutdown", format!("A pod may take {} to stop", time(pace.grace)), why, remedy))
}

fn requests(it: &Checkup) -> Option<Finding> {
    let lacking = [("CPU", it.spec.requests.cpu), ("memory", it.spec.requests.memory)];
    let lacking: Vec<&str> = lacking.into_iter().filter(|(_, amount)| *amount == 0).map(|(name, _)| name).collect();
    let why = format!("Nothing is set aside for it on its {}, so a busy node starves it first.", it.fleet());
    let title = format!("No {} request", lacking.join(" or "));
    (!lacking.is_empty()).then(|| it.gap("no-requests", title, why, "Request what it uses on a busy node."))
}

fn priority(it: &Checkup) -> Option<Finding> {
    let why =
        "Another pod can take its room between the old pod and the new one, and it cannot preempt to get that back.";
    let remedy = "Set `priorityClassName`: `system-node-critical` if the node cannot work without it.";
    (it.spec.priority_class.is_none() && it.spec.priority <= 0)
        .then(|| it.gap("no-priority-class", "No priority class", why, remedy))
}

fn untolerated(it: &Checkup) -> Option<Finding> {
    let nodes = it.passed_over(&[Eligibility::NoScheduleTaint, Eligibility::NoExecuteTaint]);
    let spec = &it.rollout.workload().template.spec;
    let mut taints: Vec<String> = Vec::new();
    for taint in nodes.iter().flat_map(|(_, node)| &node.taints) {
        if taint.effect != TaintEffect::PreferNoSchedule
            && !spec.tolerates(taint)
            && !taints.contains(&taint.to_string())
        {
            taints.push(taint.to_string());
        }
    }
    let why = format!("It does not tolerate {}, on {}.", list(&taints), list(nodes.iter().map(|(_, node)| &node.name)));
    let title = format!("It misses {} for want of a toleration", count(nodes.len(), "node"));
    let finding = it.gap(
        "untolerated-nodes",
        title,
        why,
        "If it belongs there, add the toleration; `operator: Exists` covers every taint.",
    );
    (!nodes.is_empty()).then(|| finding.about(nodes.iter().take(50).map(|&(id, _)| Subject::node(&it.sim().world, id))))
}

fn unselected(it: &Checkup) -> Option<Finding> {
    let nodes = it.passed_over(&[Eligibility::NotSelected]);
    let rule = match it.spec.node_selector.matches(&nodes.first()?.1.labels) {
        true => "Its node affinity".into(),
        false => format!("Its selector `{}`", it.spec.node_selector),
    };
    let title = format!("It leaves out {} by its selector", count(nodes.len(), "node"));
    let finding = Finding::new(
        "unselected-nodes",
        Severity::Info,
        title,
        "If it belongs there, label the nodes or widen the selector.",
    );
    Some(finding.detail(format!("{rule} does not match {}.", list(nodes.iter().map(|(_, node)| &node.name)))))
}

fn missing(it: &Checkup) -> Option<Finding> {
    let (baseline, world) = (&it.rollout.baseline, &it.sim().before);
    let live = Some(baseline.live()).filter(|_| baseline.ground == Ground::Input)?;
    let is_own = |&pod: &PodId| world.pods[pod].controller == Some(baseline.id) && !world.pods[pod].is_finished();
    let bare = world.live_nodes().filter(|(_, node)| !node.pods.iter().any(is_own));
    let nodes: Vec<_> =
        bare.filter(|(_, node)| Eligibility::of(&live.template.spec, node) == Eligibility::ShouldRun).collect();
    let title =
        format!("{} should have its pod, and {} not", count(nodes.len(), "node"), agree(nodes.len(), "does", "do"));
    let why = format!(
        "No pod of it is on {}, which counts against the budget.",
        list(nodes.iter().map(|(_, node)| &node.name))
    );
    let finding = it.gap(
        "missing-daemon-pods",
        title,
        why,
        "Make room there, or give it a priority class so that it can preempt.",
    );
    let pending =
        it.sim().daemon_pods(baseline.id, nodes.first()?.0).find(|&pod| it.sim().world.pods[pod].node.is_none());
    let chain = pending.map(|pod| Chain::unready(it.sim(), pod)).unwrap_or_default();
    Some(Finding { severity: Severity::Warning, ..finding }.caused_by(&it.sim().world, chain))
}

fn host_port(it: &Checkup) -> Option<Finding> {
    let ports = list(it.spec.host_ports.iter().map(|port| port.port.to_string()));
    let title = format!("It holds the host {} {ports}", agree(it.spec.host_ports.len(), "port", "ports"));
    let (severity, why) = match it.rollout.next.rollout_budget(it.rollout.desired()).0 {
        0 => (Severity::Info, "Two of its pods cannot share a node, so it cannot surge: each node has a gap."),
        _ => (
            Severity::Warning,
            "The API accepts `maxSurge` with a host port, but a new pod cannot start while an old one has the port.",
        ),
    };
    let remedy = "Keep `maxSurge: 0`, or drop the host port and use a Service with `internalTrafficPolicy: Local`.";
    (!ports.is_empty()).then(|| Finding::new("host-port", severity, title, remedy).detail(why))
}

fn budget(it: &Checkup) -> Option<Finding> {
    let world = &it.sim().before;
    let id = *world.pods[world.pods_of(it.rollout.baseline.id).next()?].budgets.first()?;
    let budget = &world.budgets[id];
    let title = format!("The budget {} does nothing for it", budget.name);
    let finding = Finding::new(
        "daemon-budget",
        Severity::Info,
        title,
        "Take its pods out of the budget; `maxUnavailable` paces its rollouts.",
    )
    .detail("A drain skips DaemonSet pods, and a rollout deletes them without asking.")
    .about([Subject::budget(world, id)]);
    let is_shared = budget.pods.iter().any(|&pod| world.pods[pod].controller != Some(it.rollout.baseline.id));
    Some(match is_shared && SyncFailure::of(world, id).is_some() {
        true => Finding { severity: Severity::Warning, ..finding }
            .detail("Its pods also make the budget fail, which blocks every eviction of the others."),
        false => finding,
    })
}

fn image(it: &Checkup) -> Option<Finding> {
    let mut loose: Vec<&Name> =
        it.spec.containers.iter().map(|container| &container.image).filter(|image| !is_pinned(image)).collect();
    loose.sort();
    loose.dedup();
    let why = format!(
        "Each of {} pulls whatever the tag means when its pod starts, so versions drift, and an undo brings back the same image.",
        it.fleet()
    );
    let title = format!("{} {} not pinned", list(&loose), agree(loose.len(), "is", "are"));
    (!loose.is_empty())
        .then(|| Finding::new("unpinned-image", Severity::Warning, title, "Name a version or a digest.").detail(why))
}

fn is_pinned(image: &str) -> bool {
    let tag = image.rsplit('/').next().and_then(|name| name.split_once(':')).map(|(_, tag)| tag);
    image.contains('@')
        || tag.is_some_and(|tag| !["latest", "stable", "main", "master", "edge", "nightly"].contains(&tag))
}

fn outdated(it: &Checkup) -> Option<Finding> {
    let (live, world) = (it.rollout.baseline.live(), &it.sim().before);
    let pods = live.pods.iter().filter(|_| live.strategy == Strategy::OnDelete).map(|&pod| &world.pods[pod]);
    let old = pods.filter(|pod| pod.is_active() && pod.revision != live.template.digest).count();
    let title = format!("{} already {} an outdated pod", it.rollout.share(old as u32), agree(old, "runs", "run"));
    let finding = Finding::new(
        "outdated-pods",
        Severity::Warning,
        title,
        "Delete those pods, or change the strategy to `RollingUpdate`.",
    );
    (old > 0).then(|| finding.detail("With OnDelete, an earlier change never reached them."))
}

fn one_by_one(it: &Checkup) -> Option<Finding> {
    let (desired, pace) = (it.rollout.desired(), it.rollout.pace());
    let (surge, unavailable) = it.rollout.next.rollout_budget(desired);
    if desired < LARGE_FLEET || surge.max(unavailable) != 1 || pace.waves == 0 {
        return None;
    }
    let faster = pace.total() / pace.waves * i64::from(desired.div_ceil(IntOrPercent::Percent(10).rounded_up(desired)));
    let title = format!("A budget of 1 takes {} on {}", time(pace.total()), it.fleet());
    let finding = Finding::new(
        "budget-of-one",
        Severity::Warning,
        title,
        format!("Use a percentage: 10% takes about {}.", time(faster)),
    );
    Some(if surge == 0 {
        finding.detail("One node that is down uses up the whole budget, and stops the rollout.")
    } else {
        finding
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_registrys_port_is_no_tag() {
        assert!(["a:1.2", "host:5000/a:v1", "a@sha256:00", "a:latest@sha256:00"].into_iter().all(is_pinned));
        assert!(!["a", "a:latest", "host:5000/a"].into_iter().any(is_pinned));
    }

    #[test]
    fn a_duty_goes_by_whole_words() {
        let duty = |name: &str| Duty::of(&Workload { name: name.into(), ..Workload::default() });
        let names = ["ebs-csi-node", "kube-proxy", "fluent-bit", "node-exporter", "catalog"];
        assert_eq!(names.map(duty), [Duty::Storage, Duty::Network, Duty::Logs, Duty::Metrics, Duty::Unknown]);
    }
}
