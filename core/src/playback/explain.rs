//! A selection, explained with the numbers of one moment.

use serde::{Deserialize, Serialize};

use super::history::{BEFORE, Span, Stage};
use super::{Pick, Playback, clock};
use crate::engine::log::{Change, Event, Refusal};
use crate::grammar::quantity;
use crate::model::{BudgetId, Millis, NodeId, PodId, WorkloadId, millis, seconds};
use crate::report::words;

const MOST_EVENTS: usize = 8;
const MOST_LISTED: usize = 4;

/// What something is doing at one moment, and why.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// What sort of thing it is, such as `Pod`.
    pub kind: String,
    /// Its name.
    pub name: String,
    /// Its state, then the causes.
    pub sentences: Vec<String>,
    /// A label, a value, and what the value names.
    pub facts: Vec<(String, String, Option<Pick>)>,
    /// What happens to it over the whole run, by seconds.
    pub events: Vec<(f64, String)>,
}

impl Explanation {
    fn new(kind: &str, name: impl Into<String>) -> Self {
        Self { kind: kind.into(), name: name.into(), ..Self::default() }
    }

    fn say(&mut self, sentence: impl Into<String>) {
        self.sentences.push(sentence.into());
    }

    fn fact(&mut self, label: &str, value: impl ToString, pick: Option<Pick>) {
        self.facts.push((label.into(), value.to_string(), pick));
    }
}

impl Playback {
    /// `None` if the run has no such thing. A wait is explained at the nearest moment within it.
    pub fn explain(&self, pick: Pick, seconds: f64) -> Option<Explanation> {
        let at = millis(seconds).clamp(BEFORE, self.end());
        self.knows(pick).then(|| match pick {
            Pick::Pod(pod) => self.explain_pod(PodId(pod), at),
            Pick::Wait(pod, span) => self.explain_wait(PodId(pod), span as usize, at),
            Pick::Node(node) => self.explain_node(NodeId(node), at),
            Pick::Workload(workload) => self.explain_workload(WorkloadId(workload), at),
            Pick::Budget(budget) => self.explain_budget(BudgetId(budget), at),
        })
    }

    pub(super) fn knows(&self, pick: Pick) -> bool {
        let world = &self.history.world;
        match pick {
            Pick::Pod(pod) => world.pods.get(PodId(pod)).is_some(),
            Pick::Wait(pod, span) => self.history.spans(PodId(pod)).get(span as usize).is_some(),
            Pick::Node(node) => world.nodes.get(NodeId(node)).is_some(),
            Pick::Workload(workload) => world.workloads.get(WorkloadId(workload)).is_some(),
            Pick::Budget(budget) => world.budgets.get(BudgetId(budget)).is_some(),
        }
    }

    fn explain_pod(&self, id: PodId, at: Millis) -> Explanation {
        let (history, world) = (&self.history, &self.history.world);
        let pod = &world.pods[id];
        let mut it = Explanation::new("Pod", pod.key());
        match history.stage(id, at) {
            Some(stage) => self.describe(&mut it, id, &stage, at),
            None => it.say("It has not been created yet."),
        }
        for wait in self.refusals_after(id).filter(|wait| wait.from <= at) {
            let length = wait.until.map_or(String::new(), |until| format!(" for {}", words::time(until - wait.from)));
            it.say(format!("Its replacement is refused{length}. The API server says: {}", wait.refused.denial.message));
        }
        if let Some(objection) = self.kubectl.objections.get(&id) {
            it.say(format!("It makes the drain fail: {}.", objection.clause()));
        } else if let Some(why) = self.kubectl.skipped.get(&id).filter(|_| !history.lives.contains_key(&id)) {
            it.say(format!("kubectl leaves it in place, because {why}."));
        }
        if let Some(node) = history.node_of(id, at) {
            it.fact("Node", &world.nodes[node].name, Some(Pick::Node(node.0)));
        }
        if let Some(owner) = world.top_of_pod(id) {
            let workload = &world.workloads[owner];
            it.fact(workload.kind.name(), &workload.name, Some(Pick::Workload(owner.0)));
        }
        for budget in &pod.budgets {
            it.fact("PDB", &world.budgets[*budget].name, Some(Pick::Budget(budget.0)));
        }
        for (label, other) in [("Replaces", pod.replaces), ("Replaced by", history.successor(id))] {
            if let Some(other) = other {
                it.fact(label, &world.pods[other].name, Some(Pick::Pod(other.0)));
            }
        }
        let (cpu, memory) = (quantity::cpu(pod.spec.requests.cpu), quantity::bytes(pod.spec.requests.memory));
        it.fact("Requests", format!("{cpu} CPU, {memory} memory"), None);
        it.events = self.list(history.pod_events(id).filter(|event| !matches!(event.change, Change::PodAvailable(_))));
        it
    }

    fn explain_wait(&self, pod: PodId, index: usize, at: Millis) -> Explanation {
        let span = &self.history.spans(pod)[index];
        let mut it = self.explain_pod(pod, at.min(span.to - 1).max(span.from));
        it.kind = "Wait of".into();
        it.sentences.insert(0, self.length_in_words(pod, index, span));
        it
    }

    fn length_in_words(&self, pod: PodId, index: usize, span: &Span) -> String {
        let from = clock(seconds(span.from.max(0)));
        if span.is_endless() {
            return format!("From {from}{}.", if self.never_ends(pod, span) { ", and it never ends" } else { " on" });
        }
        let critical = if self.is_critical(pod, index) { ", on the critical path" } else { "" };
        format!("{}, from {from} to {}{critical}.", words::time(span.length()), clock(seconds(span.to)))
    }

    fn describe(&self, it: &mut Explanation, id: PodId, stage: &Stage, at: Millis) {
        let world = &self.history.world;
        let pod = &world.pods[id];
        match stage {
            Stage::Ready => it.say("It is Ready."),
            Stage::Warming => it.say("It is Ready, and counts as available once minReadySeconds have passed."),
            Stage::Starting => it.say("It has a node and is starting, so it is not Ready yet."),
            Stage::Unready => it.say(format!("It is not Ready{}.", parenthesis(pod.complaint.as_deref()))),
            Stage::Finished => it.say("It has finished, and holds no room."),
            Stage::Gone if pod.controller.is_none() => it.say("It is gone, and no controller brings it back."),
            Stage::Gone => it.say("It is gone."),
            Stage::Pending => self.describe_pending(it, id, at),
            Stage::WaitsForVolume { claim, holder } => {
                it.say(format!(
                    "It cannot start while {} holds its ReadWriteOnce claim {claim}.",
                    world.pods[*holder].name
                ));
                it.fact("Waits for", &world.pods[*holder].name, Some(Pick::Pod(holder.0)));
            }
            Stage::Terminating(cause) => self.describe_terminating(it, id, cause.map(|it| self.cause_words(it)), at),
            Stage::Refused(Refusal::Budget(budget, _)) => {
                let who = if self.kubectl.is_karpenter {
                    "Karpenter tries again within ten"
                } else {
                    "kubectl tries again every five"
                };
                it.say(format!("Its eviction was refused, and {who} seconds."));
                self.describe_budget(it, *budget, at);
                if self.history.budget_status(*budget, at).disruptions_allowed > 0 {
                    it.say("That goes to the first pod to be tried again.");
                }
            }
            Stage::Refused(Refusal::Operator(veto)) => it.say(format!(
                "{} refuses its eviction and moves it, while kubectl tries again every five seconds.",
                veto.operator
            )),
            Stage::Refused(Refusal::NamespaceTerminating) => {
                it.say("Its eviction is refused, because its namespace is being deleted.")
            }
            Stage::Refused(Refusal::SeveralBudgets | Refusal::Webhook(_)) => {
                it.say("Its eviction fails, and kubectl does not try again.")
            }
        }
    }

    fn describe_pending(&self, it: &mut Explanation, id: PodId, at: Millis) {
        let Some(why) = self.history.unschedulable(id, at) else {
            return it.say(format!("It is Pending{}.", parenthesis(self.history.world.pods[id].complaint.as_deref())));
        };
        it.say(format!(
            "It is Pending: {}.",
            if why.causes.is_empty() { "it fits on no node".into() } else { why.causes.join("; ") }
        ));
        it.say(format!("The scheduler says: `{}`", why.message));
    }

    fn describe_terminating(&self, it: &mut Explanation, id: PodId, cause: Option<String>, at: Millis) {
        let pod = &self.history.world.pods[id];
        it.say(cause.map_or("It was already terminating in the input.".into(), |it| {
            format!("It was {it}, and is shutting down.")
        }));
        if let Some(deletion) = pod.deletion {
            it.fact("Grace period", words::time(deletion.deadline - deletion.requested), None);
        }
        if pod.spec.pre_stop_sleep > 0 {
            it.fact("preStop sleep", words::time(pod.spec.pre_stop_sleep), None);
        }
        if !pod.spec.finalizers.is_empty() {
            it.say(format!(
                "Its object stays until these finalizers are removed: {}.",
                words::list(&pod.spec.finalizers)
            ));
        }
        if pod.node.is_some_and(|node| self.history.node_state(node, at).health != crate::model::Health::Ready) {
            it.say("Its node is down, so no kubelet confirms that it has stopped.");
        }
    }

    /// The arithmetic, and the pods that the budget is waiting for.
    fn describe_budget(&self, it: &mut Explanation, id: BudgetId, at: Millis) {
        let (history, status) = (&self.history, self.history.budget_status(id, at));
        let budget = &history.world.budgets[id];
        it.say(format!(
            "PDB {} ({}) needs {} of {} healthy and has {}, so it allows {}.",
            budget.name,
            budget.rule,
            status.desired_healthy,
            words::count(status.expected_pods as usize, "pod"),
            status.current_healthy,
            words::count(status.disruptions_allowed as usize, "disruption"),
        ));
        if status.sync_failed {
            it.say("Its controller cannot count its pods, so it allows none whatever the numbers.");
        } else if status.expected_pods > 0 && status.desired_healthy >= status.expected_pods {
            it.say("It allows none even when every pod is healthy.");
        }
        let members = history.lives.keys().filter(|&&pod| history.world.pods[pod].budgets.contains(&id));
        let members: std::collections::BTreeSet<PodId> = members.chain(&budget.pods).copied().collect();
        let awaited = members.into_iter().filter_map(|pod| Some((pod, history.stage(pod, at)?)));
        let is_awaited = |stage: &Stage| {
            matches!(stage, Stage::Pending | Stage::Starting | Stage::WaitsForVolume { .. } | Stage::Unready)
        };
        for (pod, stage) in awaited.filter(|(_, stage)| is_awaited(stage)).take(MOST_LISTED) {
            let value = format!("{} ({})", history.world.pods[pod].name, super::draw::Look::of(&stage, false).word());
            it.fact("Waits for", value, Some(Pick::Pod(pod.0)));
        }
    }

    fn explain_budget(&self, id: BudgetId, at: Millis) -> Explanation {
        let history = &self.history;
        let mut it = Explanation::new("PodDisruptionBudget", history.world.budgets[id].key());
        self.describe_budget(&mut it, id, at);
        let is_held =
            |pod: &PodId| matches!(history.stage(*pod, at), Some(Stage::Refused(Refusal::Budget(by, _))) if by == id);
        for pod in history.lives.keys().copied().filter(is_held).take(MOST_LISTED) {
            it.fact("Holds", &history.world.pods[pod].name, Some(Pick::Pod(pod.0)));
        }
        let changes =
            history.log.iter().filter(|event| matches!(event.change, Change::BudgetChanged(it, _) if it == id));
        it.events = self.list(changes);
        it
    }

    fn explain_node(&self, id: NodeId, at: Millis) -> Explanation {
        let state = self.history.node_state(id, at);
        let mut it = Explanation::new("Node", &*state.node.name);
        let condition = state.condition();
        it.say(format!("{}{}.", condition[..1].to_uppercase(), &condition[1..]));
        if !state.node.is_known() {
            it.say("Its size, labels and taints are unknown, so any pod is taken to fit.");
        }
        let residents: Vec<PodId> = self.history.residents(id).collect();
        let arrived = residents.iter().filter(|&&pod| (0..=at).contains(&self.history.arrival(pod))).count();
        let left = residents.iter().filter(|&&pod| self.history.departure(pod) <= at).count();
        if arrived + left > 0 {
            it.say(format!("So far it has lost {} and gained {arrived}.", words::count(left, "pod")));
        }
        it.fact("CPU", state.cpu.in_words(quantity::cpu), None);
        it.fact("Memory", state.memory.in_words(quantity::bytes), None);
        let room = Some(state.node.allocatable.pods).filter(|&room| room > 0 && super::frame::has_size(state.node));
        it.fact("Pods", format!("{}{}", state.pods, room.map(|room| format!(" of {room}")).unwrap_or_default()), None);
        if let Some(zone) = state.node.zone() {
            it.fact("Zone", zone, None);
        }
        for taint in state.taints() {
            it.fact("Taint", taint, None);
        }
        it.events = self.list(self.history.node_events(id));
        it
    }

    fn explain_workload(&self, id: WorkloadId, at: Millis) -> Explanation {
        let world = &self.history.world;
        let workload = &world.workloads[id];
        let mut it = Explanation::new(workload.kind.name(), workload.key());
        let group = self.groups.iter().find(|group| group.workload == Some(id));
        match group.and_then(|group| Some((group, group.ready.as_ref()?))) {
            Some((group, ready)) => {
                let now = ready.0.iter().rfind(|(from, _)| *from <= at).map_or(ready.before(), |(_, count)| *count);
                it.say(format!("{} ready. Over the run: {}.", words::share(now, group.replicas), group.summary()));
                let changes = ready.0.iter().skip(1).take(MOST_EVENTS);
                let said = |count: u32| format!("{} ready", words::thousands(count as usize));
                it.events = changes.map(|(at, count)| (seconds(*at), said(*count))).collect();
            }
            None => it.say("The run does not change how many of its pods are ready."),
        }
        let pods = group.into_iter().flat_map(|group| group.pods()).chain(world.pods_of(id));
        let budgets: std::collections::BTreeSet<_> = pods.flat_map(|pod| &world.pods[pod].budgets).collect();
        for budget in budgets.into_iter().take(MOST_LISTED) {
            it.fact("PDB", &world.budgets[*budget].name, Some(Pick::Budget(budget.0)));
        }
        it
    }

    /// A repeated event is listed once.
    fn list<'a>(&self, events: impl Iterator<Item = &'a Event>) -> Vec<(f64, String)> {
        let mut listed: Vec<(f64, String)> = events.map(|event| (seconds(event.at), self.event_words(event))).collect();
        listed.dedup_by(|later, earlier| later.1 == earlier.1);
        listed.truncate(MOST_EVENTS);
        listed
    }
}

fn parenthesis(text: Option<&str>) -> String {
    text.map(|text| format!(" ({text})")).unwrap_or_default()
}
