//! The Review tab: new manifests laid over the cluster, or over the old manifests.

mod answer;
mod queries;
mod start;

use drainplan_core::review::ReviewOptions;
use leptos::prelude::*;

use crate::app::{Tab, use_app, use_carried};
use crate::drain::FlagFields;
use crate::input::{AssumptionFields, AttachBox};
use crate::share::Needs;
use crate::ui::{Bound, NumberField, Results, Section, Switch, TextField, bind};
use crate::worker::use_long_query;

pub const TAB: Tab = Tab {
    id: "review",
    title: "Review",
    needs_cluster: false,
    share: |_| Needs::cluster().and(ReviewOptions::CHANGE),
    view: || view! { <ReviewTab /> }.into_any(),
    queries: |registry| registry.add::<queries::Advance>(),
};

fn use_options() -> RwSignal<ReviewOptions> {
    use_carried(TAB.id, |old: &ReviewOptions| {
        let mut new = ReviewOptions::default();
        new.drain.options = old.drain.options.clone();
        new.drain.options.pod_selector.clear();
        new
    })
}

#[component]
fn ReviewTab() -> impl IntoView {
    let app = use_app();
    let has_both = move || app.has_cluster() && app.attached(ReviewOptions::CHANGE);
    view! { <Show when=has_both fallback=start::Start><Workspace /></Show> }
}

#[component]
fn Workspace() -> impl IntoView {
    let (app, options) = (use_app(), use_options());
    let answer = use_long_query(move || Some(queries::Advance(options.get())));
    let size = Bound::new(
        move || options.read().default_nodes.unwrap_or(0),
        move |nodes| options.write().default_nodes = Some(nodes).filter(|&nodes| nodes > 0),
    );
    view! {
        <div class="workspace review">
            <aside class="sidebar" aria-label="The change, and how nodes are drained">
                <Section title="Change">
                    {change_box()}
                    <TextField label="Namespace" placeholder="default" hint="For manifests that name none" value=bind!(options.namespace) />
                    <Show when=move || app.nodes().is_empty()>
                        <NumberField label="Nodes in the default cluster" hint="0 is as many as the old manifests need" value=size max=ReviewOptions::MOST_NODES />
                        <Switch label="Prune" hint="Delete what only the old manifests have" value=bind!(options.prune) />
                    </Show>
                </Section>
                <Section title="Flags">
                    <FlagFields options=bind!(options.drain.options) selector=bind!(options.drain.selector) />
                </Section>
                <Section title="Assumptions" folded=true><AssumptionFields /></Section>
            </aside>
            <Results busy=move || answer.is_busy()>
                <answer::Answer answer />
            </Results>
        </div>
    }
}

fn change_box() -> impl IntoView {
    view! { <AttachBox name=ReviewOptions::CHANGE label="New manifests" placeholder="What the pull request would apply, rendered." /> }
}
