//! What a pod requests in all (component-helpers `resource/helpers.go`, `pkg/apis/core/v1/defaults.go`, 1.34).

use std::collections::BTreeMap;

use crate::model::{Amounts, ContainerRole, Resources};
use crate::snapshot::objects::{Amount, Container, PodSpec, Text};

/// What scoring counts for a container that requests no CPU, and no memory.
const UNSET_SCORES: (i64, i64) = (100, 200 << 20);

pub(super) fn of_pod(spec: &PodSpec) -> Resources {
    Resources { pods: 1, ..total(spec, of_container) }
}

pub(super) fn as_scored(spec: &PodSpec) -> (i64, i64) {
    let total = total(spec, |container| {
        let mut requests = Resources { cpu: UNSET_SCORES.0, memory: UNSET_SCORES.1, ..Resources::default() };
        set_all(&mut requests, &container.resources.limits);
        set_all(&mut requests, &container.resources.requests);
        requests
    });
    (total.cpu, total.memory)
}

/// A limit with no request is the request.
pub(super) fn of_container(container: &Container) -> Resources {
    let mut requests = resources(&container.resources.limits);
    set_all(&mut requests, &container.resources.requests);
    requests
}

pub(super) fn resources(amounts: &BTreeMap<Text, Amount>) -> Resources {
    let mut resources = Resources::default();
    set_all(&mut resources, amounts);
    resources
}

pub(super) fn is_sidecar(init_container: &Container) -> bool {
    init_container.restart_policy == "Always"
}

fn total(spec: &PodSpec, of: impl Fn(&Container) -> Resources) -> Resources {
    let init_role = |container| if is_sidecar(container) { ContainerRole::Sidecar } else { ContainerRole::Init };
    let init = spec.init_containers.iter().map(|container| (init_role(container), of(container)));
    let mut running = Resources::at_peak(init.chain(spec.containers.iter().map(|it| (ContainerRole::Main, of(it)))));

    let containers = || spec.containers.iter().chain(&spec.init_containers).map(|container| &container.resources);
    for (name, limit) in &spec.resources.limits {
        if !containers().any(|it| it.requests.contains_key(name) || it.limits.contains_key(name)) {
            set(&mut running, name, limit);
        }
    }
    set_all(&mut running, &spec.resources.requests);
    running.add(&resources(&spec.overhead));
    running
}

fn set_all(resources: &mut Resources, amounts: &BTreeMap<Text, Amount>) {
    amounts.iter().for_each(|(name, amount)| set(resources, name, amount));
}

fn set(resources: &mut Resources, name: &Text, amount: &Amount) {
    resources.set(&name.name(), in_model_units(name, amount));
}

/// Also under a quota's names for the resources, such as `limits.cpu`.
pub(super) fn amounts(raw: &BTreeMap<Text, Amount>) -> Amounts {
    raw.iter().map(|(name, amount)| (name.name(), in_model_units(name, amount))).collect()
}

fn in_model_units(name: &str, amount: &Amount) -> i64 {
    if matches!(name, "cpu" | "requests.cpu" | "limits.cpu") { amount.millis() } else { amount.units() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cpu_is_summed_as_the_scheduler_sums_it() {
        let cpu = |amount: &str| format!("resources: {{requests: {{cpu: {amount}}}}}");
        let (one, two, three) = (cpu("1"), cpu("2"), cpu("3"));
        let cases = [
            (format!("containers: [{{{one}}}, {{{two}}}]"), 3000),
            ("containers: [{resources: {limits: {cpu: 0.5}}}]".to_owned(), 500),
            ("containers: [{resources: {limits: {cpu: 1}, requests: {cpu: 0}}}]".to_owned(), 0),
            (format!("containers: [{{{one}}}]\ninitContainers: [{{{three}}}]"), 3000),
            (format!("containers: [{{{one}}}]\ninitContainers: [{{restartPolicy: Always, {one}}}, {{{three}}}]"), 4000),
            (format!("containers: [{{{one}}}]\ninitContainers: [{{{three}}}, {{restartPolicy: Always, {one}}}]"), 3000),
            (format!("containers: [{{{one}}}]\n{two}\noverhead: {{cpu: 250m}}"), 2250),
            (format!("containers: [{{{one}}}]\nresources: {{limits: {{cpu: 4}}}}"), 1000),
            ("containers: [{}]\nresources: {limits: {cpu: 4}}".to_owned(), 4000),
        ];
        for (spec, millis) in cases {
            assert_eq!(of_pod(&serde_yaml::from_str(&spec).unwrap()).cpu, millis, "{spec}");
        }
    }
}
