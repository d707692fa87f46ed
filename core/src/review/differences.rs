//! How two versions of an object differ, a phrase each.

use crate::grammar::quantity;
use crate::model::*;
use crate::report::words::{count, time};

/// `replicas 3 → 2`, unless they are equal.
pub(super) fn arrow(what: &str, old: String, new: String) -> Option<String> {
    (old != new).then(|| format!("{what} {old} → {new}").trim_start().to_owned())
}

pub(super) fn of_new(workload: &Workload) -> Vec<String> {
    let replicas = (workload.kind != WorkloadKind::DaemonSet).then(|| count(workload.replicas as usize, "replica"));
    replicas.into_iter().collect()
}

pub(super) fn of_workload(old: &Workload, new: &Workload) -> Vec<String> {
    let field = |what, of: fn(&Workload) -> String| arrow(what, of(old), of(new));
    let replicas = field("replicas", |it| it.replicas.to_string()).map(|arrow| match old.source {
        Source::Input => arrow,
        _ => format!(
            "replicas {}; the input has {} of it, and not its spec",
            new.replicas,
            count(old.replicas as usize, "pod")
        ),
    });
    let mut found = Vec::from_iter(replicas);
    if old.template.digest != new.template.digest {
        let seen = of_template(&old.template, &new.template);
        found.extend(seen.is_empty().then(|| "its pod template".to_owned()));
        found.extend(seen);
    }
    // The settings of a workload that only its pods speak of are not known.
    if old.source == Source::Input {
        found.extend(field("strategy", |it| strategy(it.strategy)));
        found.extend(field("minReadySeconds", |it| (it.min_ready / SECOND).to_string()));
        found.extend(field("progressDeadlineSeconds", |it| (it.deadline() / SECOND).to_string()));
        found.extend(field("paused", |it| it.paused.to_string()));
        found.extend(field("first ordinal", |it| it.stateful.first_ordinal.to_string()));
    }
    found
}

/// Whether nothing differs but images, and what the model does not hold.
pub(super) fn only_rolls(old: &Workload, new: &Workload) -> bool {
    old.replicas == new.replicas && beyond_images(&old.template, &new.template).is_empty()
}

pub(super) fn of_template(old: &Template, new: &Template) -> Vec<String> {
    let images = new.spec.containers.iter().filter_map(|container| {
        image(
            &container.name,
            &old.spec.containers.iter().find(|it| it.name == container.name)?.image,
            &container.image,
        )
    });
    images.chain(beyond_images(old, new)).collect()
}

fn beyond_images(old: &Template, new: &Template) -> Vec<String> {
    let (was, is) = (&*old.spec, &*new.spec);
    let mut found = Vec::new();
    for container in &is.containers {
        let probes = |it: &Container| (it.startup_probe, it.readiness_probe);
        match was.containers.iter().find(|it| it.name == container.name) {
            Some(earlier) if probes(earlier) == probes(container) => {}
            Some(_) => found.push(format!("changes the probes of {}", container.name)),
            None => found.push(format!("adds the container {}", container.name)),
        }
    }
    let dropped = was.containers.iter().filter(|it| !is.containers.iter().any(|kept| kept.name == it.name));
    found.extend(dropped.map(|it| format!("drops the container {}", it.name)));
    let field = |what, of: fn(&PodSpec) -> String| arrow(what, of(was), of(is));
    found.extend(field("CPU request", |it| quantity::cpu(it.requests.cpu)));
    found.extend(field("memory request", |it| quantity::bytes(it.requests.memory)));
    found.extend(field("priority", |it| it.priority.to_string()));
    found.extend(field("grace period", |it| time(it.grace())));
    found.extend(field("preStop sleep", |it| time(it.pre_stop_sleep)));
    let empty_dirs = |spec: &PodSpec| Vec::from_iter(spec.empty_dirs.iter().map(|it| (it.name.clone(), it.in_memory)));
    let parts = [
        part("required anti-affinity", &was.pod_anti_affinity, &is.pod_anti_affinity),
        part("required pod affinity", &was.pod_affinity, &is.pod_affinity),
        part("preferred pod placement", &was.preferred_pod_affinity, &is.preferred_pod_affinity),
        part("topology spread", &was.topology_spread, &is.topology_spread),
        part("a node selector", &was.node_selector.0, &is.node_selector.0),
        part("node affinity", was.node_affinity.as_deref().unwrap_or(&[]), is.node_affinity.as_deref().unwrap_or(&[])),
        part("host ports", &was.host_ports, &is.host_ports),
        part("emptyDir volumes", &empty_dirs(was), &empty_dirs(is)),
        part("hostPath volumes", &was.host_paths, &is.host_paths),
        part("volume claims", &was.claims, &is.claims),
        part("ephemeral volumes", &was.ephemeral_volumes, &is.ephemeral_volumes),
        part("nodeName", was.node_name.as_slice(), is.node_name.as_slice()),
        part("a priority class", was.priority_class.as_slice(), is.priority_class.as_slice()),
        part("another scheduler", was.other_scheduler.as_slice(), is.other_scheduler.as_slice()),
        part("an annotation against eviction", was.do_not_evict.as_slice(), is.do_not_evict.as_slice()),
        part("finalizers", &was.finalizers, &is.finalizers),
        part("extended resources", &was.requests.extended, &is.requests.extended),
    ];
    found.extend(parts.into_iter().flatten());
    let own = |spec: &PodSpec| -> Vec<Toleration> {
        spec.tolerations.iter().filter(|it| !it.key.starts_with("node.kubernetes.io/")).cloned().collect()
    };
    found.extend(part("tolerations", &own(was), &own(is)));
    found.extend((old.labels != new.labels).then(|| "changes its pods' labels".to_owned()));
    found
}

pub(super) fn of_budget(old: &Budget, new: &Budget) -> Vec<String> {
    let field = |what, of: fn(&Budget) -> String| arrow(what, of(old), of(new));
    let fields = [
        field("", |it| it.rule.to_string()),
        field("selector", |it| it.selector.as_ref().map_or("none".into(), |selector| format!("{{{selector}}}"))),
        field("unhealthy pods", |it| if it.always_allow { "AlwaysAllow" } else { "IfHealthyBudget" }.into()),
    ];
    fields.into_iter().flatten().collect()
}

/// A list whose order means nothing.
fn part<T: PartialEq>(what: &str, old: &[T], new: &[T]) -> Option<String> {
    let verb = match (old.iter().all(|it| new.contains(it)), new.iter().all(|it| old.contains(it))) {
        (true, true) => return None,
        (true, false) => "adds",
        (false, true) => "drops",
        (false, false) => "changes",
    };
    Some(format!("{verb} {what}"))
}

/// Without the registry and path, where those stay.
fn image(container: &str, old: &str, new: &str) -> Option<String> {
    let (old, new) = match (old.rsplit_once('/'), new.rsplit_once('/')) {
        (Some((path, old)), Some((same, new))) if path == same => (old, new),
        _ => (old, new),
    };
    arrow("image", old.into(), new.into()).map(|arrow| format!("{arrow} in the container {container}"))
}

fn strategy(strategy: Strategy) -> String {
    match strategy {
        Strategy::Rolling { max_unavailable, max_surge } => {
            format!("maxUnavailable {max_unavailable}, maxSurge {max_surge}")
        }
        Strategy::Ordered { partition } => format!("partition {}", partition.unwrap_or(0)),
        Strategy::Recreate => "Recreate".into(),
        Strategy::OnDelete => "OnDelete".into(),
    }
}
