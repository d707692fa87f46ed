//! What is done to the nodes, how many at a time, and in how long.

use drainplan_core::cluster::Assumptions;
use drainplan_core::grammar::format_duration;
use drainplan_core::plan::{OnFailure, PlanOptions, Procedure, Profile, Work};
use leptos::prelude::*;

use crate::app::use_app;
use crate::ui::{Bound, DurationField, NumberField, Section, Segments, Select, Switch, TextField, bind};

#[component]
pub fn ProcedureFields(options: RwSignal<PlanOptions>, runs_kubectl: Memo<bool>) -> impl IntoView {
    move || {
        if runs_kubectl.get() {
            untrack(|| around_kubectl(options).into_any())
        } else {
            untrack(|| drift(options).into_any())
        }
    }
}

/// Karpenter's procedure is in its NodePools.
fn drift(options: RwSignal<PlanOptions>) -> impl IntoView {
    let app = use_app();
    let usual = Assumptions::default().node_arrival;
    let arrival = Bound::new(
        move || Some(app.assumptions.read().node_arrival).filter(|time| *time != usual),
        move |time: Option<f64>| app.assumptions.write().node_arrival = time.unwrap_or(usual),
    );
    view! {
        <Section title="Procedure">
            <div class="pair">
                <DurationField label="Window" placeholder="e.g. 2h" value=bind!(options.window) needs_unit=true />
                <DurationField label="A new node takes" placeholder=format_duration(usual) value=arrival />
            </div>
            <TextField label="The drift begins" placeholder="e.g. 2027-01-02 22:00 UTC" value=bind!(options.start) />
            {new_nodes(options)}
        </Section>
    }
}

fn new_nodes(options: RwSignal<PlanOptions>) -> impl IntoView {
    view! {
        <TextField label="New nodes, if of another size" placeholder="e.g. cpu=4,memory=16Gi,count=8" value=bind!(options.new_node) />
    }
}

fn around_kubectl(options: RwSignal<PlanOptions>) -> impl IntoView {
    let app = use_app();
    let works = [(Work::Reboot, "Reboot"), (Work::Replace, "Replace"), (Work::Remove, "Remove")];
    let failures = [(OnFailure::Stop, "Stop"), (OnFailure::Continue, "Go on"), (OnFailure::Delete, "Delete its pods")];
    let work = bind!(options.procedure.work);
    let maintenance = move || {
        let label = match work.get() {
            Work::Reboot => "A reboot takes",
            Work::Replace => "A new node takes",
            _ => "A removal takes",
        };
        let placeholder = Signal::derive(move || format_duration(work.get().usual_time(&app.assumptions.read())));
        view! { <DurationField label placeholder value=bind!(options.maintenance) /> }
    };
    let per_zone = Memo::new(move |_| options.read().procedure.spares_per_zone > 0);
    let spares = move || {
        match per_zone.get() {
            true => {
                view! { <NumberField label="Spares per zone" value=bind!(options.procedure.spares_per_zone) max=100 /> }
            }
            false => view! { <NumberField label="Spares first" value=bind!(options.procedure.spares) max=1000 /> },
        }
        .into_any()
    };
    let usual_period = Memo::new(move |_| Profile::named(&options.read().profile).map_or(0.0, Profile::period));
    let period = move || {
        let placeholder = format_duration(Some(usual_period.get()).filter(|&period| period > 0.0)?);
        Some(view! { <DurationField label="Lock period" placeholder value=bind!(options.procedure.period) /> })
    };
    let usual_limit = Procedure::default().wait_limit;
    let wait_limit = Bound::new(
        move || Some(options.read().procedure.wait_limit).filter(|limit| *limit != usual_limit),
        move |limit: Option<f64>| options.write().procedure.wait_limit = limit.unwrap_or(usual_limit),
    );
    view! {
        <Section title="Procedure">
            <Segments label="What is done to each node" value=work options=works.map(|(work, name)| (work, name.to_owned())).to_vec() />
            <div class="pair">
                <DurationField label="Window" placeholder="e.g. 2h" value=bind!(options.window) needs_unit=true />
                {maintenance}
                <NumberField label="Nodes at once" value=bind!(options.procedure.at_once) min=1 max=5000 />
                {spares}
                {period}
            </div>
            <Show when=move || work.get() == Work::Replace>{new_nodes(options)}</Show>
            <Switch label="Wait for recovery" hint="Before the next batch, workloads are as ready as at the start" value=bind!(options.procedure.wait) />
            <Switch label="Zone by zone" value=bind!(options.procedure.by_zone) />
            <details class="more-flags">
                <summary>"Failures and cordons"</summary>
                <div class="stack">
                    <div class="pair">
                        <DurationField label="Limit per node" placeholder="none" value=bind!(options.flags.timeout) />
                        <NumberField label="Tries" value=bind!(options.procedure.tries) min=1 max=100 />
                        <Select label="If a drain fails" value=bind!(options.procedure.on_failure) options=failures.map(|(choice, name)| (choice, name.to_owned())).to_vec() />
                        <DurationField label="Wait at most" placeholder=format_duration(usual_limit) value=wait_limit />
                    </div>
                    <Switch label="Uncordon a node that fails" value=bind!(options.procedure.release_failed) />
                    <Switch label="Cordon all first" hint="No pod lands on a node whose turn is still to come" value=bind!(options.procedure.cordon_first) />
                    <Switch label="Drain all first" hint="No node returns until all are drained" value=bind!(options.procedure.drain_first) />
                </div>
            </details>
        </Section>
    }
}
