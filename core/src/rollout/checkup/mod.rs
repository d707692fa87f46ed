//! A DaemonSet's check-up: each weakness of its spec, with what it costs on this fleet.

mod pod;
mod reach;
mod updates;

use super::Rollout;
use super::baseline::Ground;
use crate::engine::{Eligibility, Sim};
use crate::model::*;
use crate::report::words::count;
use crate::report::{Finding, Rule, Severity, rule};

type Check = rule::Check<fn(&Checkup) -> Vec<Finding>>;

const CHECKS: &[Check] = &[pod::CHECK, reach::CHECK, updates::CHECK];

pub(crate) fn rules() -> Vec<&'static Rule> {
    Check::rules_of(CHECKS)
}

pub(super) fn all(rollout: &Rollout) -> Vec<Finding> {
    if rollout.next.kind != WorkloadKind::DaemonSet || rollout.baseline.ground == Ground::Sketch {
        return Vec::new();
    }
    let checkup = Checkup { rollout, spec: &rollout.next.template.spec, duty: Duty::of(&rollout.next) };
    let mut found: Vec<Finding> = CHECKS.iter().flat_map(|check| (check.find)(&checkup)).collect();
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
    fn gap(&self, rule: &'static Rule, title: impl Into<String>, why: impl Into<String>) -> Finding {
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
        Finding::new(rule, title).severity(severity).detail(why.into() + cost)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duty_goes_by_whole_words() {
        let duty = |name: &str| Duty::of(&Workload { name: name.into(), ..Workload::default() });
        let names = ["ebs-csi-node", "kube-proxy", "fluent-bit", "node-exporter", "catalog"];
        assert_eq!(names.map(duty), [Duty::Storage, Duty::Network, Duty::Logs, Duty::Metrics, Duty::Unknown]);
    }
}
