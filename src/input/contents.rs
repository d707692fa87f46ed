//! What was read, in full, and the user's corrections to it.

use drainplan_core::cluster::{Scope, Summary};
use leptos::prelude::*;

use super::{Part, Problems, Target};
use crate::app::use_app;
use crate::ui::{Bound, State, Switch, bind, count, thousands};

#[component]
pub fn Contents(summary: Memo<Summary>) -> impl IntoView {
    let app = use_app();
    let assumptions = app.assumptions;
    let looks_whole = move || summary.read().looks_like == Scope::Whole;
    let all_pods = Bound::new(
        move || assumptions.with(|said| said.all_pods.unwrap_or(said.complete || looks_whole())),
        move |all| {
            let mut said = assumptions.write();
            said.all_pods = (all != looks_whole()).then_some(all);
            said.complete &= all;
        },
    );
    let all_budgets = Bound::new(
        move || assumptions.with(|said| said.all_budgets || said.complete),
        move |all| {
            let mut said = assumptions.write();
            said.all_budgets = all;
            said.complete &= all;
        },
    );
    let names = move || match cluster_sources(&app.input.parts.read()).as_slice() {
        [only] if *only == "paste" => "one paste".to_owned(),
        [only] => only.to_string(),
        several => format!("{} files or pastes", several.len()),
    };
    view! {
        {move || figures(&summary.read())}
        <p class="muted small">{move || format!("From {}. {}", names(), remarks(&summary.read()))}</p>
        {move || view! { <Problems problems=summary.get().problems state=State::Warn /> }}
        <section class="stack divided">
            <h3>"Do you know more than the input shows?"</h3>
            <Switch
                label="These are all the pods"
                hint="In every namespace and on every node. Switch it off if you listed only some."
                value=all_pods
            />
            <Switch label="There are no other PDBs" hint="Every PodDisruptionBudget is in the input, if there is any." value=all_budgets />
            <Switch label="This is the whole cluster" hint="A kind that is missing from the input does not exist." value=bind!(assumptions.complete) />
        </section>
    }
}

fn cluster_sources(parts: &[Part]) -> Vec<&str> {
    let of_cluster = parts.iter().filter(|part| !matches!(part.target, Target::Attachment(_)));
    of_cluster.flat_map(|part| &part.sources).map(|source| source.name.as_str()).collect()
}

fn figures(summary: &Summary) -> impl IntoView + use<> {
    let figures = [
        ("Nodes", summary.nodes),
        ("Pods", summary.pods),
        ("Namespaces", summary.namespaces),
        ("Workloads", summary.workloads),
        ("PDBs", summary.budgets),
    ];
    let figure =
        |(name, number): (&'static str, usize)| view! { <div><dt>{name}</dt><dd>{thousands(number)}</dd></div> };
    view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }
}

fn remarks(summary: &Summary) -> String {
    let passed: Vec<_> =
        summary.passed_over.iter().map(|(kind, number)| format!("{} {kind}", thousands(*number))).collect();
    let remarks = [
        summary.now.as_ref().map(|now| format!("Taken to date from {now}.")),
        (!passed.is_empty()).then(|| format!("Passed over, as they bear on no answer: {}.", passed.join(", "))),
        (summary.more_problems > 0)
            .then(|| format!("It has {} beyond those below.", count(summary.more_problems, "problem"))),
    ];
    remarks.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
