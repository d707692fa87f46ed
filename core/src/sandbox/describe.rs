//! `kubectl describe` (kubectl `pkg/describe`): its lines, in its order, for the fields that are modelled.

use super::Sandbox;
use super::call::{Call, Failure, Outcome};
use super::columns::{NONE, or_none, pairs, roles};
use super::pod_status::{ContainerView, State};
use super::resources::{Item, Object};
use super::table::align;
use super::types::Resource;
use crate::grammar::quantity::{cpu, exact};
use crate::model::*;
use crate::rollout::settings::strategy_name;
use crate::snapshot::objects::Terminated;

const MOST_OBJECTS: usize = 50;

impl Sandbox {
    pub(super) fn describe(&mut self, call: &Call) -> Outcome {
        let mut found = self.find_to_show(call)?;
        // A name that is not there is taken for the start of names.
        if let ([kind, start], true) = (call.words(), found.items.is_empty()) {
            found.items = self.list(Resource::named(kind)?, Some(call.namespace()));
            found.items.retain(|item| item.name.starts_with(start));
            found.missing.retain(|_| found.items.is_empty());
        }
        let texts =
            found.items.iter().take(MOST_OBJECTS).map(|item| self.description(item)).collect::<Outcome<Vec<_>>>()?;
        match texts.is_empty() {
            true => self.say_none_found(call, &found),
            false => self.say(texts.join("\n\n\n")),
        }
        if found.items.len() > MOST_OBJECTS {
            self.print(super::Voice::Aside, &format!("Those are the first {MOST_OBJECTS} of {}.", found.items.len()));
        }
        self.for_each(found, |_, _| Ok(()))
    }

    fn description(&self, item: &Item) -> Outcome<String> {
        let world = &self.sim.world;
        let head = format!("Name:\t{}\nNamespace:\t{}\n", item.name, item.namespace);
        let text = match item.object {
            Object::Node(id) => self.describe_node(&world.nodes[id]),
            Object::Pod(id) => head + &self.describe_pod(id),
            Object::Workload(id) => head + &self.describe_workload(id),
            Object::Budget(id) => head + &describe_budget(&world.budgets[id]),
            Object::Named | Object::Event(_) => match self.quota(item).filter(|_| item.resource == super::types::QUOTA)
            {
                Some(quota) => head + &describe_quota(quota),
                None => {
                    return Err(Failure::unsupported(format!(
                        "The sandbox has only get for {}.",
                        item.resource.plural()
                    )));
                }
            },
        };
        Ok(align(text.trim_end(), 0, 2))
    }

    fn describe_node(&self, node: &Node) -> String {
        let taints = or_none(node.taints.iter().map(Taint::to_string).collect::<Vec<_>>().join("\n\t"));
        let (name, roles, labels) = (&node.name, roles(node), pairs(&node.labels, "\n\t"));
        let mut text = format!(
            "Name:\t{name}\nRoles:\t{roles}\nLabels:\t{labels}\nTaints:\t{taints}\nUnschedulable:\t{}\n",
            node.unschedulable
        );
        let ready = readiness(node);
        text += &format!("Conditions:\n  Type\tStatus\n  ----\t------\n  Ready\t{ready}\n");
        let room = &node.allocatable;
        if node.is_known() {
            text += &format!("Allocatable:\n{}  pods:\t{}\n", amounts(room, "  "), room.pods);
        }
        let share = |amount: String, part: i64, whole: i64| match whole {
            ..=0 => amount,
            _ => format!("{amount} ({}%)", i128::from(part) * 100 / i128::from(whole)),
        };
        let shares =
            |it: &Resources| (share(cpu(it.cpu), it.cpu, room.cpu), share(exact(it.memory), it.memory, room.memory));
        let pods = node.pods.iter().map(|&id| &self.sim.world.pods[id]).filter(|pod| !pod.is_finished());
        let mut rows: Vec<String> = (pods.map(|pod| (pod, shares(&pod.spec.requests))))
            .map(|(pod, (cpu, memory))| format!("  {}\t{}\t{cpu}\t{memory}\n", pod.namespace, pod.name))
            .collect();
        rows.sort();
        text += &format!(
            "Non-terminated Pods: ({} in total)\n  Namespace\tName\tCPU Requests\tMemory Requests\n",
            rows.len()
        );
        text += &format!("  ---------\t----\t------------\t---------------\n{}", rows.concat());
        let (cpu, memory) = shares(&node.requested);
        text + &format!(
            "Allocated resources:\n  Resource\tRequests\n  --------\t--------\n  cpu\t{cpu}\n  memory\t{memory}"
        )
    }

    fn describe_pod(&self, id: PodId) -> String {
        let (world, pod) = (&self.sim.world, &self.sim.world.pods[id]);
        let node = pod.node.map_or(NONE.into(), |node| format!("{}/", world.nodes[node].name));
        let phase =
            if pod.is_terminating() && !pod.is_finished() { "Terminating".into() } else { format!("{:?}", pod.phase) };
        let (priority, labels) = (pod.spec.priority, pairs(&pod.labels, "\n\t"));
        let mut text = format!("Priority:\t{priority}\nNode:\t{node}\nLabels:\t{labels}\nStatus:\t{phase}\n");
        if let Some(deletion) = pod.deletion {
            text += &format!("Termination Grace Period:\t{}s\n", (deletion.deadline - deletion.requested) / SECOND);
        }
        text.extend(
            self.reported(id).and_then(|status| status.reason.given()).map(|reason| format!("Reason:\t{reason}\n")),
        );
        text += &self.controlled_by(pod.controller);
        let has_status = pod.node.is_some() && self.reported(id).is_none_or(|it| it.containers().next().is_some());
        for containers in self.containers(id).chunk_by(|a, b| is_main(a) == is_main(b)) {
            text += if is_main(&containers[0]) { "Containers:\n" } else { "Init Containers:\n" };
            text.extend(containers.iter().map(|container| describe_container(container, has_status)));
        }
        let truth = |holds| if holds { "True" } else { "False" };
        text += "Conditions:\n  Type\tStatus\n";
        text.extend(pod.node.map(|_| format!("  Ready\t{}\n", truth(pod.ready_since.is_some()))));
        text += &format!("  PodScheduled\t{}\n", truth(pod.node.is_some()));
        if !pod.spec.empty_dirs.is_empty() {
            text += "Volumes:\n";
        }
        for volume in &pod.spec.empty_dirs {
            text += &format!(
                "  {}:\n    Type:\tEmptyDir (a temporary directory that shares a pod's lifetime)\n",
                volume.name
            );
        }
        text += &format!("Node-Selectors:\t{}\n", or_none(pod.spec.node_selector.to_string()));
        let mut tolerations = self.tolerations(pod);
        tolerations.sort_by(|a, b| a.key.cmp(&b.key));
        text += &format!(
            "Tolerations:\t{}\n",
            or_none(tolerations.iter().map(toleration).collect::<Vec<_>>().join("\n\t"))
        );
        if let Some(why) = self.sim.unschedulable().get(&id) {
            text += "Events:\n  Type\tReason\tAge\tFrom\tMessage\n  ----\t------\t----\t----\t-------\n";
            text +=
                &format!("  Warning\tFailedScheduling\t{}\tdefault-scheduler\t{}", self.age(pod.created), why.message);
        }
        text
    }

    /// With the two that admission adds, which a spec made from a template does not show.
    pub(super) fn tolerations(&self, pod: &Pod) -> Vec<Toleration> {
        let lacking = [NOT_READY, UNREACHABLE]
            .into_iter()
            .filter(|key| !pod.spec.tolerates(&Taint::new(key, TaintEffect::NoExecute)));
        let added = lacking.map(|key| Toleration {
            key: key.into(),
            value: None,
            effect: Some(TaintEffect::NoExecute),
            toleration_time: Some(DEFAULT_TOLERATION),
        });
        pod.spec.tolerations.iter().cloned().chain(added).collect()
    }

    fn describe_workload(&self, id: WorkloadId) -> String {
        let workload = &self.sim.world.workloads[id];
        let Tally { active, available, .. } = self.tally(id);
        let (desired, updated) = self.desired_and_updated(id);
        let strategy = strategy_name(workload.strategy);
        let mut text = format!("Selector:\t{}\n{}", self.selector(workload), self.controlled_by(workload.parent));
        text += &match workload.kind {
            WorkloadKind::Deployment => format!(
                "Replicas:\t{desired} desired | {updated} updated | {active} total | {available} available | {} unavailable\n\
                 StrategyType:\t{strategy}\nMinReadySeconds:\t{}\n",
                active.saturating_sub(available),
                workload.min_ready / SECOND
            ),
            WorkloadKind::StatefulSet => {
                format!("Replicas:\t{desired} desired | {active} total\nUpdate Strategy:\t{strategy}\n")
            }
            WorkloadKind::DaemonSet => format!(
                "Desired Number of Nodes Scheduled: {desired}\nCurrent Number of Nodes Scheduled: {active}\n\
                 Number of Nodes Scheduled with Up-to-date Pods: {updated}\nNumber of Nodes Scheduled with Available Pods: {available}\n"
            ),
            WorkloadKind::Job => format!("Parallelism:\t{}\n", workload.job.progress.parallelism),
            _ => format!("Replicas:\t{active} current / {desired} desired\n"),
        };
        match workload.strategy {
            Strategy::Rolling { max_unavailable, max_surge } if workload.kind == WorkloadKind::Deployment => {
                text += &format!("RollingUpdateStrategy:\t{max_unavailable} max unavailable, {max_surge} max surge\n");
            }
            Strategy::Ordered { partition: Some(partition) } => text += &format!("  Partition:\t{partition}\n"),
            _ => {}
        }
        let template = &workload.template;
        text += &format!("Pod Template:\n  Labels:\t{}\n  Containers:\n", pairs(&template.labels, "\n\t"));
        for container in template.spec.containers.iter().filter(|container| container.role == ContainerRole::Main) {
            text += &format!("   {}:\n    Image:\t{}\n{}", container.name, container.image, requests(container));
        }
        text += &format!("  Node-Selectors:\t{}", or_none(template.spec.node_selector.to_string()));
        let refused = crate::analysis::refusals::standing(&self.sim, self.sim.world.top(id));
        match refused {
            Some(wait) if wait.refused.controller == id => {
                let (age, source) = (self.age(wait.from), workload.kind.name().to_lowercase());
                text + "\nEvents:\n  Type\tReason\tAge\tFrom\tMessage\n  ----\t------\t----\t----\t-------\n"
                    + &format!(
                        "  Warning\tFailedCreate\t{age}\t{source}-controller\tError creating: {}",
                        wait.refused.denial.message
                    )
            }
            Some(_) if workload.kind == WorkloadKind::Deployment => {
                text + "\nConditions:\n  Type\tStatus\tReason\n  ----\t------\t------\n  ReplicaFailure\tTrue\tFailedCreate"
            }
            Some(_) | None => text,
        }
    }

    fn controlled_by(&self, owner: Option<WorkloadId>) -> String {
        let owner = owner.map(|id| &self.sim.world.workloads[id]);
        owner.map(|owner| format!("Controlled By:\t{}/{}\n", owner.kind.name(), owner.name)).unwrap_or_default()
    }
}

fn describe_budget(budget: &Budget) -> String {
    let rule = match budget.rule {
        BudgetRule::MinAvailable(least) => format!("Min available:\t{least}\n"),
        BudgetRule::MaxUnavailable(most) => format!("Max unavailable:\t{most}\n"),
        BudgetRule::Neither => String::new(),
    };
    let selector = budget.selector.as_ref().map_or("<unset>".into(), |selector| or_none(selector.to_string()));
    let BudgetStatus { disruptions_allowed, current_healthy, desired_healthy, expected_pods, .. } = budget.status;
    format!(
        "{rule}Selector:\t{selector}\nStatus:\n    Allowed disruptions:\t{disruptions_allowed}\n    \
         Current:\t{current_healthy}\n    Desired:\t{desired_healthy}\n    Total:\t{expected_pods}"
    )
}

fn requests(container: &Container) -> String {
    let amounts = amounts(&container.requests, "      ");
    if amounts.is_empty() { amounts } else { format!("    Requests:\n{amounts}") }
}

fn amounts(resources: &Resources, indent: &str) -> String {
    let both = [("cpu", resources.cpu, cpu(resources.cpu)), ("memory", resources.memory, exact(resources.memory))];
    both.iter()
        .filter(|(_, amount, _)| *amount != 0)
        .map(|(name, _, text)| format!("{indent}{name}:\t{text}\n"))
        .collect()
}

/// An amount of a resource, also under a quota's name for it.
pub(super) fn amount(resource: &str, size: i64) -> String {
    match resource.rsplit('.').next() {
        Some("cpu") => cpu(size),
        _ => exact(size),
    }
}

pub(super) fn readiness(node: &Node) -> &'static str {
    match node.health {
        Health::Ready => "True",
        Health::NotReady => "False",
        Health::Unreachable => "Unknown",
    }
}

fn is_main(container: &ContainerView) -> bool {
    container.spec.role == ContainerRole::Main
}

fn describe_container(container: &ContainerView, has_status: bool) -> String {
    let exit = |exit: &Terminated| {
        let reason = exit.reason.given().map(|reason| format!("      Reason:\t{reason}\n")).unwrap_or_default();
        format!("Terminated\n{reason}      Exit Code:\t{}\n", exit.exit_code)
    };
    let state = container.state.map(|state| match state {
        State::Waiting(reason) => format!("Waiting\n      Reason:\t{reason}\n"),
        State::Running => "Running\n".into(),
        State::Terminated(terminated) => exit(terminated),
    });
    let status = [
        state.map(|state| format!("    State:\t{state}")),
        container.last_exit.map(|last| format!("    Last State:\t{}", exit(last))),
        container.ready.map(|ready| format!("    Ready:\t{}\n", if ready { "True" } else { "False" })),
        container.restarts.map(|restarts| format!("    Restart Count:\t{restarts}\n")),
    ];
    let status: String = status.into_iter().flatten().filter(|_| has_status).collect();
    format!("  {}:\n    Image:\t{}\n{status}{}", container.spec.name, container.spec.image, requests(container.spec))
}

fn toleration(it: &Toleration) -> String {
    let value =
        it.value.as_ref().filter(|value| !value.is_empty()).map(|value| format!("={value}")).unwrap_or_default();
    let effect = it.effect.map(|effect| format!(":{effect:?}")).unwrap_or_default();
    let operator = if it.value.is_none() { " op=Exists" } else { "" };
    let time = it.toleration_time.map(|time| format!(" for {}s", time / SECOND)).unwrap_or_default();
    format!("{}{value}{effect}{operator}{time}", it.key).trim_start().to_owned()
}

fn describe_quota(quota: &Quota) -> String {
    let row =
        |(name, hard): (&Name, &i64)| format!("{name}\t{}\t{}\n", amount(name, quota.used(name)), amount(name, *hard));
    format!("Resource\tUsed\tHard\n--------\t----\t----\n{}", quota.hard.iter().map(row).collect::<String>())
}
