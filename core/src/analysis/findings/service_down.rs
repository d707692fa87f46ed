//! Where a Service and its workloads part ways: one is down and the other is not.

use super::{Aftermath, Check, Hit};
use crate::analysis::availability::ReadyCounts;
use crate::analysis::services::{awaited_label, hosts, is_per_member, serves, workloads_behind};
use crate::model::ServiceId;
use crate::report::words::{agree, list, time};
use crate::report::{Class, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&SERVICE_DOWN, &SERVICE_STAYS_UP], find };

const SERVICE_DOWN: Rule = Rule {
    id: "service-down",
    severity: Severity::Error,
    class: Class::Outage,
    cause: "A Service has no ready pod, though its workload has. A warning if a failover would move the label that it selects.",
    remedy: "Move the Service to another member before you drain, or announce the downtime.",
    label: "Service down",
    no_cure: Some("The Service selects only some of the workload's pods, so more replicas or a PDB do not keep it up."),
    ..Rule::DEFAULT
};

const SERVICE_STAYS_UP: Rule = Rule {
    id: "service-stays-up",
    severity: Severity::Info,
    class: Class::Risk,
    cause: "A workload has no ready replica for a time, but pods of the same image keep each of its Services up.",
    remedy: "Nothing, unless the workload does something that the others behind its Service do not.",
    ..Rule::DEFAULT
};

fn find(run: &Aftermath) -> Vec<Finding> {
    let emptied = run.services.iter().filter(|(_, counts)| counts.before() > 0 && counts.lowest() == 0);
    let mut found: Vec<Finding> = emptied.filter_map(|(&id, counts)| down(run, id, counts)).collect();
    let backed_up: Vec<&Hit> = run.hits.iter().filter(|hit| hit.is_backed_up).collect();
    if !backed_up.is_empty() {
        let predicate = agree(
            backed_up.len(),
            "has no ready replica for a time, but its Service stays up",
            "have no ready replica for a time, but their Services stay up",
        );
        found.push(run.about_outages(&SERVICE_STAYS_UP, &backed_up, predicate));
    }
    found
}

fn down(run: &Aftermath, id: ServiceId, counts: &ReadyCounts) -> Option<Finding> {
    let (sim, world) = (run.sim, &run.sim.world);
    let behind = workloads_behind(sim, id);
    let is_told = behind.iter().all(|&own| run.hits.iter().any(|hit| hit.workload == own && hit.is_down()));
    if is_told || !serves(sim, id) || is_per_member(sim, id) {
        return None;
    }
    let (name, label) = (world.network[id].key(), awaited_label(sim, id).filter(|_| counts.after() == 0));
    let finding = match (counts.time_below(1), label) {
        (Some(length), _) => {
            Finding::new(&SERVICE_DOWN, format!("the Service {name} has no ready pod for about {}", time(length)))
        }
        (None, Some(label)) => {
            Finding::new(&SERVICE_DOWN, format!("the Service {name} has no ready pod until a failover"))
                .severity(Severity::Warning)
                .detail(format!(
                    "It selects the label {label}, which new pods lack. When another pod gets it is not simulated."
                ))
        }
        (None, None) => {
            Finding::new(&SERVICE_DOWN, format!("the Service {name} loses its last ready pod, and gets none back"))
        }
    };
    let owners = list(behind.iter().map(|&own| world.workloads[own].key()));
    let hosts = hosts(world, id);
    Some(
        finding
            .detail(format!("It selects only part of {owners}, whose other pods stay up."))
            .details((!hosts.is_empty()).then(|| format!("It serves {}.", list(hosts))))
            .about(behind.into_iter().map(|own| Subject::workload(world, own)))
            .at(counts.below(1).first().map_or(0, |&(from, _)| from)),
    )
}
