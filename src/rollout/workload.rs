//! The three ways in: a workload of the cluster, a manifest, or a few numbers.

use drainplan_core::rollout::{Request, Source, Target};
use leptos::prelude::*;

use super::queries::Targets;
use crate::app::{use_app, use_stored};
use crate::input::AttachBox;
use crate::ui::{Bound, NumberField, Section, Segments, Select};
use crate::worker::{Reply, use_query};

pub type Choices = Reply<(Source, Vec<Target>)>;

const SKETCHES: [(&str, &str); 3] =
    [("daemonset/agent", "DaemonSet"), ("deployment/app", "Deployment"), ("statefulset/db", "StatefulSet")];

/// The request once there is something to roll, and the workloads on offer. One that is not on offer gives way to the first.
pub fn use_choice(request: Bound<Request>) -> (Memo<Option<Request>>, Choices) {
    let app = use_app();
    let source = Memo::new(move |_| request.with(|request| request.source));
    let has_input = move |source: &Source| match source {
        Source::Cluster => app.has_cluster(),
        Source::Manifest => app.attached(Request::FROM),
        Source::Numbers => false,
    };
    let targets = use_query(move || Some(source.get()).filter(has_input).map(Targets));
    let asked = Memo::new(move |_| {
        let request = request.get();
        if request.source == Source::Numbers {
            return Some(request);
        }
        request.among(&targets.get().filter(|offer| offer.0 == request.source && has_input(&offer.0))?.1)
    });
    (asked, targets)
}

#[component]
pub fn WorkloadFields(request: Bound<Request>, targets: Choices, desired: Memo<Option<u32>>) -> impl IntoView {
    let app = use_app();
    // What was tried on each workload, the latest last.
    let set_aside = use_stored::<Vec<Request>>("other-rollouts");
    let turn_to = move |fresh: Request| {
        let (present, mut others) = (request.get(), set_aside.write());
        others.retain(|other| !is_for(other, &present));
        others.push(present);
        request.set(others.iter().rfind(|other| is_for(other, &fresh)).cloned().unwrap_or(fresh));
    };
    let turn_to_source = move |source: Source| {
        let latest = set_aside.read().iter().rfind(|other| other.source == source).cloned();
        turn_to(latest.unwrap_or_else(|| Request::usual(source)));
    };
    let source = Bound::new(move || request.with(|it| it.source), turn_to_source);
    let sources = [(Source::Cluster, "Cluster"), (Source::Manifest, "Manifest"), (Source::Numbers, "Numbers")];
    let has_choice = Memo::new(move |_| targets.get().is_some_and(|offer| !offer.1.is_empty()));
    let picker = move || {
        let target = Bound::new(
            move || {
                let own = request.get().target;
                let is_own = |it: &&Target| (&it.workload, &it.namespace) == (&own.workload, &own.namespace);
                targets.get().and_then(|offer| offer.1.iter().find(is_own).cloned()).unwrap_or_default()
            },
            move |it: Target| request.set(request.get().choosing(&it)),
        );
        let name = |it: &Target| format!("{} ({})", it.workload, it.namespace.as_deref().unwrap_or_default());
        let options =
            Memo::new(move |_| targets.get().iter().flat_map(|it| &it.1).map(|it| (it.clone(), name(it))).collect());
        view! { <Select label="Workload to roll" value=target options /> }
    };
    let daemon = Memo::new(move |_| request.with(Request::is_of_daemon_set));
    let size = move || match daemon.get() {
        true => {
            let nodes = Bound::new(
                move || request.get().target.nodes.or_else(|| desired.get()).unwrap_or(100),
                move |it| request.update(|request| request.target.nodes = Some(it)),
            );
            view! { <NumberField label="Nodes" value=nodes min=1 max=20_000 /> }
        }
        false => {
            let replicas = Bound::new(
                move || request.get().target.replicas.or_else(|| desired.get()).unwrap_or(1).max(1),
                move |it| request.update(|request| request.target.replicas = Some(it)),
            );
            view! { <NumberField label="Replicas" value=replicas min=1 max=5000 /> }
        }
    };
    let lacks_nodes = Memo::new(move |_| app.nodes().is_empty());
    let change = || attach(Request::TO, "New manifest", "Without one, it is a restart.");
    let fields = move || {
        match source.get() {
        Source::Cluster if !app.has_cluster() => {
            view! { <button class="button" on:click=move |_| app.show(crate::drain::TAB.id)>"Paste a cluster"</button> }
                .into_any()
        }
        Source::Cluster => view! { <Show when=move || has_choice.get()>{picker()} <Show when=move || lacks_nodes.get()>{size}</Show> {change()}</Show> }.into_any(),
        Source::Manifest => view! {
            {attach(Request::FROM, "Present manifest", "A DaemonSet, Deployment or StatefulSet.")}
            <Show when=move || has_choice.get()>{picker()} {size} {change()}</Show>
        }
        .into_any(),
        Source::Numbers => {
            let kind = Bound::new(
                move || request.get().target.workload,
                move |name: String| turn_to(request.get().aimed_at(&name, None)),
            );
            let kinds = SKETCHES.map(|(name, kind)| (name.to_owned(), kind.to_owned())).to_vec();
            view! { <div class="pair"><Select label="Kind" value=kind options=kinds /> {size}</div> }.into_any()
        }
    }
    };
    view! {
        <Section title="Workload">
            <Segments label="Start from" value=source options=sources.map(|(source, name)| (source, name.to_owned())).to_vec() />
            {fields}
        </Section>
    }
}

fn is_for(one: &Request, other: &Request) -> bool {
    let workload = |it: &Request| (it.source, it.target.workload.clone(), it.target.namespace.clone());
    workload(one) == workload(other)
}

fn attach(name: &'static str, label: &'static str, placeholder: &'static str) -> impl IntoView {
    let app = use_app();
    view! {
        <div class="field">
            <span class="field-label" aria-hidden="true" hidden=move || app.attached(name)>{label}</span>
            <AttachBox name label placeholder />
        </div>
    }
}
