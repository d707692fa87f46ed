//! What is not known about admission. A kind that is absent is an assumption, and a doubt only where there is a sign.

use std::collections::BTreeSet;

use crate::analysis::availability::ready_counts;
use crate::cluster::Coverage;
use crate::engine::Sim;
use crate::engine::admission::Backend;
use crate::engine::log::{Cause, Change};
use crate::model::{Called, Labels, Name, Workload, World};
use crate::report::words::{agree, list};
use crate::report::{Assumed, Unchecked, Unknown};

/// Parts of the names under which the servers of webhooks for pods commonly run. `webhooks` is an application's word.
const WEBHOOK_SERVERS: [&str; 6] = ["webhook", "admission", "kyverno", "gatekeeper", "istiod", "-injector"];
const GET_WEBHOOKS: &str =
    "kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations,svc,ns -A -o yaml";

/// A workload that loses its last pod, and may be the server of a webhook that the input does not lead to.
pub(crate) fn of_webhooks(sim: &Sim, coverage: &Coverage) -> Option<Unchecked> {
    let world = &sim.world;
    let untraced: BTreeSet<&Name> = (world.admission.fail_closed())
        .filter(|(_, webhook)| world.backend(webhook) == Backend::Unknown)
        .filter_map(|(_, webhook)| Some(&webhook.service.as_ref()?.namespace))
        .collect();
    if untraced.is_empty() && coverage.lists_webhooks {
        return None;
    }
    let is_suspect = |workload: &Workload| {
        untraced.contains(&workload.namespace)
            || (!coverage.lists_webhooks
                && WEBHOOK_SERVERS.iter().any(|part| workload.name.replace("webhooks", "").contains(part)))
    };
    let down = ready_counts(sim).into_iter().filter(|(_, counts)| counts.before() > 0 && counts.lowest() == 0);
    let suspects: Vec<String> =
        down.map(|(id, _)| &world.workloads[id]).filter(|it| is_suspect(it)).map(Workload::key).collect();
    suspects.first()?;
    let message = format!(
        "{} may serve an admission webhook, and {} no ready pod for a time. If it fails closed, no pod can be created meanwhile.",
        list(&suspects),
        agree(suspects.len(), "has", "have")
    );
    Some(Unchecked::new(Unknown::Webhook, message).settled_by(GET_WEBHOOKS))
}

pub(crate) fn assumed_admission(sim: &Sim, coverage: &Coverage) -> Vec<Assumed> {
    let mut found = Vec::new();
    if sim.new_pods().next().is_some() {
        let mut message = "Admission policies, and webhooks that are up, allow every new pod.".to_owned();
        if !coverage.unlisted.is_empty() {
            let kinds = list_all(coverage.unlisted.iter().map(|kind| kind.name()));
            let resources = coverage.unlisted.iter().map(|kind| kind.short()).collect::<Vec<_>>().join(",");
            message += &format!(
                " The input has no {kinds}, so none is taken to matter. To check, add `kubectl get {resources} -A -o yaml`."
            );
        }
        found.push(Assumed::new("admission", message));
    }
    let watching = eviction_webhooks(sim);
    if !watching.is_empty() && !sim.world.admission.lacks_pod_fields {
        let (sees, allows) = (agree(watching.len(), "sees", "see"), agree(watching.len(), "allows", "allow"));
        found.push(Assumed::new(
            "evictionWebhooks",
            format!("The webhook {} {sees} evictions, and {allows} them while up.", list(watching)),
        ));
    }
    found
}

fn eviction_webhooks(sim: &Sim) -> BTreeSet<&Name> {
    let world: &World = &sim.world;
    let evicted = sim.log.iter().filter_map(|event| match event.change {
        Change::PodTerminating(pod, Cause::Evicted) => Some(&world.pods[pod].namespace),
        _ => None,
    });
    let namespaces: BTreeSet<&Name> = evicted.collect();
    let watching = world.admission.webhooks.iter().filter(|webhook| {
        webhook.sees_eviction
            && namespaces.iter().any(|it| webhook.is_called(world, it, &Labels::default()) != Called::No)
    });
    watching.map(|webhook| &webhook.name).collect()
}

/// `a, b or c`.
fn list_all<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<&str> = names.collect();
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
