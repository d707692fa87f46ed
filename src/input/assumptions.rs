//! What a snapshot cannot say, for the user to set.

use drainplan_core::cluster::Assumptions;
use drainplan_core::report::spoken_duration;
use leptos::prelude::*;

use crate::app::use_app;
use crate::ui::{Bound, DurationField, Switch, TextField, bind};

#[component]
pub fn AssumptionFields() -> impl IntoView {
    let assumptions = use_app().assumptions;
    let usual = Assumptions::default().node_arrival;
    let node_arrival = Bound::new(
        move || Some(assumptions.read().node_arrival).filter(|seconds| *seconds != usual),
        move |seconds| assumptions.write().node_arrival = seconds.unwrap_or(usual),
    );
    // What the user has said of the input's scope is not among these fields, and stays.
    let reset = move || {
        let (said, mut reset) = (assumptions.read(), Assumptions::default());
        (reset.complete, reset.all_pods, reset.all_budgets) = (said.complete, said.all_pods, said.all_budgets);
        reset
    };
    let shutdown = format!("{} + preStop", spoken_duration(Assumptions::DEFAULT_SHUTDOWN));
    view! {
        {text_field("Kubernetes version", "as the newest node has", |it| &mut it.kubernetes)}
        <div class="pair">
            <DurationField label="Pods start in" placeholder="as in the input" value=bind!(assumptions.startup) />
            <DurationField label="Pods stop in" placeholder=shutdown value=bind!(assumptions.shutdown) />
        </div>
        <DurationField label="An autoscaler adds a node in" placeholder=spoken_duration(usual) value=node_arrival />
        <Switch
            label="Unready pods recover"
            hint="Otherwise they stay as they are"
            value=bind!(assumptions.unready_pods_recover)
        />
        <Switch
            label="Operators replace their pods"
            hint="For pods owned by a custom resource"
            value=bind!(assumptions.operators_replace_pods)
        />
        <DurationField
            label="Other operators let go after"
            hint="For a PDB at zero whose operator is not simulated"
            placeholder="not assumed"
            value=bind!(assumptions.operators_let_go)
        />
        {text_field("The input was taken at", "its newest timestamp", |it| &mut it.now)}
        <Show when=move || *assumptions.read() != reset()>
            <button class="button small" on:click=move |_| assumptions.set(reset())>"Reset assumptions"</button>
        </Show>
    }
}

fn text_field(
    label: &'static str,
    placeholder: &'static str,
    field: fn(&mut Assumptions) -> &mut Option<String>,
) -> impl IntoView {
    let assumptions = use_app().assumptions;
    let given = |text: String| Some(text).filter(|text| !text.is_empty());
    let value = Bound::new(
        move || field(&mut assumptions.get()).take().unwrap_or_default(),
        move |text| *field(&mut assumptions.write()) = given(text),
    );
    let check = Callback::new(move |text: String| {
        let mut tried = Assumptions::default();
        *field(&mut tried) = given(text);
        tried.check().map_err(|error| error.to_string())
    });
    view! { <TextField label placeholder value check /> }
}
