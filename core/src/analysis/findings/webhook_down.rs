//! Webhooks that fail closed and lose their last ready pod, and what stops meanwhile.

use std::collections::{BTreeMap, BTreeSet};

use super::Check;
use crate::analysis::availability::ReadyCounts;
use crate::analysis::chain::Chain;
use crate::analysis::refusals::{Wait, waits};
use crate::analysis::services::{service_counts, workloads_behind};
use crate::engine::Sim;
use crate::engine::admission::Denier;
use crate::model::{Called, Labels, Millis, Name, Pod, ServiceId, Webhook, WebhookId, WorkloadKind, World};
use crate::report::words::{agree, count, list, time};
use crate::report::{Class, Cure, Finding, Rule, Severity, Subject};

pub(super) const CHECK: Check = Check { rules: &[&WEBHOOK_LOCKOUT, &WEBHOOK_DOWN], find: |run| find(run.sim) };

const WEBHOOK_LOCKOUT: Rule = Rule {
    id: "webhook-lockout",
    severity: Severity::Error,
    class: Class::Outage,
    cause: "A webhook with `failurePolicy: Fail` loses its last pod, and is itself called for the replacement.",
    remedy: "Exclude the webhook's own namespace with a `namespaceSelector`, and run two replicas under a PDB. Once it is locked out, only editing or deleting its configuration lets pods in.",
    label: "webhook locked out",
    cures: &[Cure::AddBudget, Cure::RestartFirst, Cure::MoreReplicas],
    ..Rule::DEFAULT
};

const WEBHOOK_DOWN: Rule = Rule {
    id: "webhook-down",
    severity: Severity::Error,
    class: Class::Outage,
    cause: "A webhook with `failurePolicy: Fail` has no ready pod, so pods cannot be created or evicted. A warning if the input does not show which pods it is called for.",
    remedy: "Run two replicas of the webhook on different nodes, under a PDB; or cordon the node and restart it first.",
    label: "webhook down",
    cures: &[Cure::AddBudget, Cure::RestartFirst, Cure::MoreReplicas, Cure::Uncordon, Cure::SpareNodes],
    ..Rule::DEFAULT
};

pub(crate) fn find(sim: &Sim) -> Vec<Finding> {
    if sim.world.admission.fail_closed().next().is_none() {
        return Vec::new();
    }
    let emptied = service_counts(sim).into_iter().filter(|(_, counts)| counts.before() > 0 && counts.lowest() == 0);
    let outages = emptied.map(|(service, counts)| Outage {
        sim,
        service,
        counts,
        webhooks: sim.world.webhooks_behind(service).collect(),
    });
    let mut found: Vec<Finding> = outages.filter(|it| !it.webhooks.is_empty()).filter_map(|it| it.finding()).collect();
    found.sort_by_key(|finding| !finding.is(&WEBHOOK_LOCKOUT));
    found
}

struct Outage<'a> {
    sim: &'a Sim,
    service: ServiceId,
    counts: ReadyCounts,
    webhooks: Vec<(WebhookId, &'a Webhook)>,
}

/// How far a webhook's outage reaches.
struct Reach {
    namespaces: BTreeSet<Name>,
    called: Called,
    /// It is called for a pod that has no particular label.
    is_general: bool,
}

impl Outage<'_> {
    fn finding(&self) -> Option<Finding> {
        let (sim, world) = (self.sim, &self.sim.world);
        let (creation, eviction) = (self.reach(|it| it.sees_creation), self.reach(|it| it.sees_eviction));
        let (reach, verb) = match (&creation, &eviction) {
            (Some(reach), Some(other)) if reach.namespaces == other.namespaces => (reach, "created or evicted"),
            (Some(reach), _) => (reach, "created"),
            (None, reach) => (reach.as_ref()?, "evicted"),
        };
        let stops = reach.clause(verb);
        let behind = workloads_behind(sim, self.service);
        let server = Some(list(behind.iter().map(|&id| world.workloads[id].key()))).filter(|names| !names.is_empty());
        let server = server.unwrap_or_else(|| world.network[self.service].key());
        let is_ours = |wait: &Wait| self.webhooks.iter().any(|(id, _)| wait.refused.denial.by == Denier::Webhook(*id));
        let held: Vec<Wait> = waits(sim).into_iter().filter(is_ours).collect();
        let own = held.iter().find(|wait| wait.until.is_none() && behind.contains(&world.top(wait.refused.controller)));

        let finding = match (self.counts.time_below(1), own) {
            (None, Some(wait)) => {
                let is_race = world.workloads[wait.refused.controller].kind == WorkloadKind::ReplicaSet;
                let verb = if is_race { "can lock" } else { "locks" };
                Finding::new(
                    &WEBHOOK_LOCKOUT,
                    format!("the webhook {server} {verb} out its own replacement, and then {stops}"),
                )
                .details(is_race.then(|| RACE.to_owned()))
                .caused_by(world, Chain::refused(world, wait.refused.controller, &wait.refused.denial))
            }
            (Some(_), _) if self.races_with_itself() => {
                let title = format!("the webhook {server} can lock out its own replacements, and then {stops}");
                Finding::new(&WEBHOOK_LOCKOUT, title).detail(RACE)
            }
            (Some(length), _) => {
                let title = format!("for {} {stops}, while the webhook {server} is down", time(length));
                Finding::new(&WEBHOOK_DOWN, title)
            }
            (None, None) => {
                let short = behind.iter().find(|&&id| world.counts(id).ready < sim.before.counts(id).ready);
                Finding::new(&WEBHOOK_DOWN, format!("the webhook {server} goes down and stays down, so {stops}"))
                    .caused_by(world, short.map_or_else(Chain::default, |&id| Chain::short(sim, id)))
            }
        };
        let is_sure = reach.called == Called::Yes;
        let details = [
            Some(self.settings()),
            Some(format!("It is called in {}.", list(&reach.namespaces))).filter(|_| reach.namespaces.len() > 2),
            (!is_sure).then(|| "Its matchConditions, or labels of namespaces that are not in the input, decide which pods it is called for. The run lets them all through.".into()),
            waiting(world, &held),
        ];
        Some(
            finding
                .severity(if is_sure { Severity::Error } else { Severity::Warning })
                .details(details.into_iter().flatten())
                .about(behind.iter().map(|&id| Subject::workload(world, id)))
                .at(self.counts.below(1).first().map_or(0, |&(from, _)| from)),
        )
    }

    fn settings(&self) -> String {
        let names: BTreeSet<&Name> = self.webhooks.iter().map(|(_, webhook)| &webhook.name).collect();
        let (have, key) = (agree(names.len(), "has", "have"), self.sim.world.network[self.service].key());
        format!("{} {have} `failurePolicy: Fail`, and the Service {key} has no ready pod.", list(names))
    }

    /// Whether it is called for its own pods, and they all leave with no replacement created before that moment.
    fn races_with_itself(&self) -> bool {
        let (world, service) = (&self.sim.world, &self.sim.world.network[self.service]);
        let pods = self.sim.before.endpoints(self.service).into_iter().chain(self.sim.new_pods());
        let pods: Vec<&Pod> =
            pods.map(|id| &world.pods[id]).filter(|pod| service.selects(&pod.namespace, &pod.labels)).collect();
        let is_called = |pod: &Pod| {
            self.webhooks
                .iter()
                .any(|(_, it)| it.sees_creation && it.is_called(world, &pod.namespace, &pod.labels) == Called::Yes)
        };
        let deleted = |pod: &Pod| pod.deletion.map(|deletion| deletion.requested);
        let is_race = |from: Millis| {
            pods.iter().any(|pod| deleted(pod) == Some(from) && is_called(pod))
                && pods.iter().all(|pod| {
                    deleted(pod).is_some_and(|at| at <= from) || (pod.created >= from && pod.replaces.is_some())
                })
        };
        self.counts.below(1).into_iter().any(|(from, _)| is_race(from))
    }

    /// The namespaces in which the webhooks that `sees` accepts are called. `None` if there are none.
    fn reach(&self, sees: fn(&Webhook) -> bool) -> Option<Reach> {
        let world = &self.sim.world;
        let mut labels: BTreeMap<&Name, Vec<&Labels>> =
            world.namespaces.keys().map(|name| (name, Vec::new())).collect();
        for (_, workload) in world.workloads.iter() {
            labels.entry(&workload.namespace).or_default().push(&workload.template.labels);
        }
        let mut reach = Reach { namespaces: BTreeSet::new(), called: Called::No, is_general: false };
        for (_, webhook) in self.webhooks.iter().filter(|(_, webhook)| sees(webhook)) {
            let is_general = webhook.object_selector.matches(&Labels::default());
            for (&namespace, templates) in &labels {
                let called = webhook.is_called_in(world, namespace);
                let has_pods = is_general
                    || (webhook.sees_creation && templates.iter().any(|it| webhook.object_selector.matches(it)));
                if called != Called::No && has_pods {
                    reach.namespaces.insert(namespace.clone());
                    (reach.called, reach.is_general) = (reach.called.max(called), reach.is_general || is_general);
                }
            }
        }
        (!reach.namespaces.is_empty()).then_some(reach)
    }
}

const RACE: &str =
    "It is a race: the replacement gets in only if it is created before the old pod has left the Service.";

impl Reach {
    fn clause(&self, verb: &str) -> String {
        let places = match self.namespaces.len() {
            1 | 2 => list(&self.namespaces),
            many => count(many, "namespace"),
        };
        match (self.called, self.is_general) {
            (Called::Yes, true) => format!("no pod can be {verb} in {places}"),
            (Called::Yes, false) => format!("some pods cannot be {verb} in {places}"),
            (Called::Perhaps | Called::No, _) => format!("pods may fail to be {verb} in up to {places}"),
        }
    }
}

/// The replacements that wait for it and then get in. A controller's back-off makes that longer than the outage.
fn waiting(world: &World, held: &[Wait]) -> Option<String> {
    let passing: Vec<&Wait> = held.iter().filter(|wait| wait.until.is_some()).collect();
    let longest = passing.iter().filter_map(|wait| Some(wait.until? - wait.from)).max()?;
    let owners: BTreeSet<String> =
        passing.iter().map(|wait| world.workloads[world.top(wait.refused.controller)].key()).collect();
    Some(format!(
        "{} of {} {} up to {}, with the controller's back-off. The API server says: {}",
        count(passing.len(), "new pod"),
        list(owners),
        agree(passing.len(), "waits", "wait"),
        time(longest),
        passing[0].refused.denial.message
    ))
}
