//! A check in Prometheus's text format, for a nightly job.

use std::collections::BTreeMap;

use super::{CheckFinding, CheckReport};
use crate::report::{Severity, State, printable};

impl CheckReport {
    /// Gauges for a Pushgateway, or for the node exporter's textfile collector.
    pub fn prometheus(&self) -> String {
        let one = |value: usize| BTreeMap::from([(String::new(), value)]);
        let word = |severity: Severity| severity.label().to_lowercase();
        let of_severity = |severity: Severity| {
            let number = self.findings.iter().filter(|it| it.finding.severity == severity).count();
            (labels(&[("severity", &word(severity))]), number)
        };
        let of_finding = |it: &CheckFinding| {
            let severity = word(it.finding.severity);
            let pairs =
                [("id", &*it.finding.id), ("severity", &severity), ("owner", &it.owner), ("subject", it.subject())];
            (labels(&pairs), it.nodes.len())
        };
        let blocked = self.nodes.iter().filter(|node| node.state == Some(State::Fail)).count();
        let grave = self.findings.iter().filter(|it| it.finding.severity > Severity::Info);
        let severities = [Severity::Error, Severity::Warning, Severity::Info];
        [
            gauge("ready", "1 if no finding is an error.", one((self.state != State::Fail).into())),
            gauge("nodes", "Nodes that were drained in simulation.", one(self.nodes.len())),
            gauge("blocked_nodes", "Nodes whose drain would not finish.", one(blocked)),
            gauge("findings", "Findings that are not waived.", severities.map(of_severity).into()),
            gauge("finding_nodes", "Nodes that each error and warning affects.", grave.map(of_finding).collect()),
            gauge("waived_findings", "Findings under a waiver in force.", one(self.waived.len())),
            gauge("unchecked", "Things that the input could not settle.", one(self.unchecked.len())),
        ]
        .concat()
    }
}

fn gauge(name: &str, help: &str, samples: BTreeMap<String, usize>) -> String {
    let lines: String = samples.iter().map(|(labels, value)| format!("drainplan_{name}{labels} {value}\n")).collect();
    format!("# HELP drainplan_{name} {help}\n# TYPE drainplan_{name} gauge\n{lines}")
}

fn labels(pairs: &[(&str, &str)]) -> String {
    let escaped = |value: &str| printable(value).replace('\\', "\\\\").replace('"', "\\\"");
    let pairs: Vec<String> = pairs.iter().map(|(name, value)| format!("{name}=\"{}\"", escaped(value))).collect();
    format!("{{{}}}", pairs.join(","))
}
