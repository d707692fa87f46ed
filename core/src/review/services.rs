//! Services that a change removes, or leaves with no pod to send to.

use super::{Action, Change, ObjectChange};
use crate::model::{Service, ServiceId, Workload, WorkloadId, World};
use crate::report::words::list;
use crate::report::{Class, Finding, Rule, Severity, Subject, Unchecked, Unknown};

pub(super) const RULES: &[&Rule] = &[&SERVICE_UNSERVED, &SERVICE_REMOVED];

const SERVICE_UNSERVED: Rule = Rule {
    id: "service-unserved",
    severity: Severity::Error,
    class: Class::Outage,
    cause: "A Service that had pods selects none after the change, or none with the port that it names.",
    remedy: "Make its selector and target ports match the labels and ports of the pods.",
    ..Rule::DEFAULT
};

const SERVICE_REMOVED: Rule = Rule {
    id: "service-removed",
    severity: Severity::Warning,
    class: Class::Outage,
    cause: "A Service is gone, and its pods stay. An error if an Ingress still sends to it.",
    remedy: "Keep it until its callers use another.",
    ..Rule::DEFAULT
};

pub(super) fn examine(change: &mut Change) {
    let (old, new) = (change.before().world.clone(), change.after().world.clone());
    for (id, was) in old.network.services() {
        if new.network.service_named(&was.namespace, &was.name).is_none() {
            change.findings.extend(removed(&old, &new, id));
            change.objects.push(ObjectChange::new("Service", was.key(), Action::Removed, Vec::new()));
        }
    }
    // Every Service of a cluster is looked at only where the change has an object in its namespace.
    let is_near = |service: &Service, objects: &[ObjectChange]| {
        objects.iter().any(|it| it.name.split_once('/').is_some_and(|(namespace, _)| *namespace == *service.namespace))
    };
    for (id, is) in new.network.services() {
        let earlier = old.network.service_named(&is.namespace, &is.name);
        let (action, details) = match earlier {
            Some(earlier) => (Action::Changed, differences(&old.network[earlier], is)),
            None => (Action::Created, Vec::new()),
        };
        if earlier.is_none() || !details.is_empty() {
            change.objects.push(ObjectChange::new("Service", is.key(), action, details));
        }
        let Some(fault) = is_near(is, &change.objects).then(|| fault(&new, id)).flatten() else { continue };
        match earlier {
            Some(earlier) if is_served(&old, earlier) => {
                let finding = Finding::new(&SERVICE_UNSERVED, format!("the Service {} {fault}", is.key()));
                let detail = "Its callers get errors, however healthy the pods are.";
                change.findings.push(finding.detail(detail).about(subjects(&old, &behind(&old, earlier))));
            }
            Some(earlier) if old.network[earlier].selector == is.selector => {}
            Some(_) | None => {
                let message = format!("The Service {} {fault}, unless its pods come from elsewhere.", is.key());
                change.unchecked.push(Unchecked::new(Unknown::NotPlayed, message));
            }
        }
    }
}

fn differences(was: &Service, is: &Service) -> Vec<String> {
    let parts =
        [(was.selector != is.selector, "selector"), (was.ports != is.ports, "ports"), (was.kind != is.kind, "type")];
    parts.iter().filter(|(differs, _)| *differs).map(|(_, what)| format!("changes its {what}")).collect()
}

/// The top-most workloads whose template or pods it selects.
fn behind(world: &World, id: ServiceId) -> Vec<WorkloadId> {
    let service = &world.network[id];
    let selects = |it: &Workload| !it.missing && service.selects(&it.namespace, &it.template.labels);
    let by_template = world.workloads.iter().filter(|&(id, it)| selects(it) && world.top(id) == id).map(|(id, _)| id);
    let pods = world.endpoints(id).into_iter().filter(|&pod| world.pods[pod].is_active());
    let mut found: Vec<WorkloadId> = by_template.chain(pods.filter_map(|pod| world.top_of_pod(pod))).collect();
    found.sort_unstable();
    found.dedup();
    found
}

fn is_served(world: &World, id: ServiceId) -> bool {
    world.network[id].selector.is_some() && fault(world, id).is_none()
}

/// Why no pod gets its traffic. A target port that is a number needs no declaring.
fn fault(world: &World, id: ServiceId) -> Option<String> {
    let (service, workloads) = (&world.network[id], behind(world, id));
    let selector = service.selector.as_ref()?;
    if workloads.is_empty() {
        let has_bare_pod = world.endpoints(id).into_iter().any(|pod| world.pods[pod].is_active());
        return (!has_bare_pod).then(|| format!("selects no pod with {selector}"));
    }
    let ports =
        || workloads.iter().flat_map(|&it| &world.workloads[it].template.spec.containers).flat_map(|it| &it.ports);
    let named = service.ports.iter().map(|port| &port.target).filter(|target| target.parse::<u16>().is_err());
    let lacking =
        list(named.filter(|target| !target.is_empty() && !ports().any(|port| port.name.as_ref() == Some(*target))));
    (!lacking.is_empty()).then(|| format!("sends to the port {lacking}, which none of its pods has"))
}

fn subjects(world: &World, workloads: &[WorkloadId]) -> Vec<Subject> {
    workloads.iter().map(|&id| Subject::workload(world, id)).collect()
}

fn removed(old: &World, new: &World, id: ServiceId) -> Option<Finding> {
    let was = &old.network[id];
    let staying: Vec<WorkloadId> = behind(old, id).into_iter().filter(|&it| !new.workloads[it].missing).collect();
    let near = new.network.ingresses.iter().filter(|it| it.namespace == was.namespace);
    let senders = list(near.filter(|it| it.routes.iter().any(|route| route.service == was.name)).map(|it| &it.name));
    let finding =
        Finding::new(&SERVICE_REMOVED, format!("the Service {} is gone", was.key())).about(subjects(old, &staying));
    match senders.is_empty() {
        true => (!staying.is_empty())
            .then(|| finding.detail("Its pods stay, and whatever calls them by this name gets errors.")),
        false => Some(finding.severity(Severity::Error).detail(format!("The Ingress {senders} still sends to it."))),
    }
}
