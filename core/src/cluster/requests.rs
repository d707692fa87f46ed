//! What a pod requests in all (component-helpers `resource/helpers.go`, `pkg/apis/core/v1/defaults.go`, 1.34).

use std::collections::BTreeMap;

use crate::model::Resources;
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
    let (mut running, mut init_peak) = (Resources::default(), Resources::default());
    for container in &spec.init_containers {
        let mut request = of(container);
        request.add(&running);
        match is_sidecar(container) {
            true => running = request,
            false => init_peak.combine(&request, i64::max),
        }
    }
    spec.containers.iter().for_each(|container| running.add(&of(container)));
    running.combine(&init_peak, i64::max);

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
    match &**name {
        "cpu" => resources.cpu = amount.millis(),
        "memory" => resources.memory = amount.units(),
        "ephemeral-storage" => resources.ephemeral_storage = amount.units(),
        "pods" => resources.pods = amount.units(),
        other => match resources.extended.binary_search_by(|(known, _)| (**known).cmp(other)) {
            Ok(at) => resources.extended[at].1 = amount.units(),
            Err(at) => resources.extended.insert(at, (name.name(), amount.units())),
        },
    }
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
