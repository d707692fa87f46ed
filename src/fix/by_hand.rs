//! Editing replicas, budgets and nodes by hand.

use drainplan_core::fix::{BudgetField, Edit, Editable, EditableBudget, EditableWorkload};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::use_app;
use crate::ui::{Dialog, SearchBox, Tabs};
use crate::worker::{Query, Session, use_query};

const NODES_SHOWN: usize = 50;

#[derive(Serialize, Deserialize)]
pub struct List(String);

impl Query for List {
    type Answer = Editable;

    fn answer(self, session: &mut Session) -> Result<Editable, String> {
        Ok(session.cluster()?.editable(&self.0))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Replicas,
    Budgets,
    Nodes,
}

#[component]
pub fn HandEdits() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <p class="muted small">"Try other replicas, PDBs or nodes. Your input stays as it is."</p>
        <div><button class="button" on:click=move |_| open.set(true)>"Edit the cluster…"</button></div>
        <Dialog title="Edit the cluster" open><Editor /></Dialog>
    }
}

#[component]
fn Editor() -> impl IntoView {
    let app = use_app();
    let (part, filter) = (RwSignal::new(Part::Replicas), RwSignal::new(String::new()));
    let list = use_query(move || Some(List(filter.get().trim().into())));
    let make = Callback::new(move |edit: Edit| app.edits.update(|edits| edit.add_to(edits)));
    // The rows are drawn again only when other objects are listed, so that a box keeps the focus as it is edited.
    let names = Memo::new(move |_| {
        let list = list.get().unwrap_or_default();
        list.workloads
            .iter()
            .map(|own| own.target.clone())
            .chain(list.budgets.iter().map(|own| own.target.clone()))
            .collect::<Vec<_>>()
    });
    let rows = move || {
        names.track();
        let Editable { workloads, budgets, .. } = untrack(|| list.get()).as_deref().cloned().unwrap_or_default();
        let rows: Vec<AnyView> = match part.get() {
            Part::Replicas => workloads.into_iter().map(|own| workload_row(own, make)).collect(),
            Part::Budgets => budgets.into_iter().map(|own| budget_row(own, make)).collect(),
            Part::Nodes => {
                let (nodes, filter) = (app.nodes(), filter.get());
                let matching = nodes.iter().filter(|node| node.name.contains(filter.trim())).take(NODES_SHOWN);
                matching.map(|node| node_row(node.name.clone(), node.cordoned, make)).collect()
            }
        };
        match rows.is_empty() {
            true => view! { <p class="empty">"Nothing here matches."</p> }.into_any(),
            false => view! { <ul class="editor">{rows}</ul> }.into_any(),
        }
    };
    let tabs = vec![(Part::Replicas, "Replicas"), (Part::Budgets, "PDBs"), (Part::Nodes, "Nodes")];
    view! {
        <SearchBox label="Find by name; the first 50 are listed" value=filter />
        <Tabs label="What to edit" value=part tabs>{rows}</Tabs>
    }
}

fn workload_row(EditableWorkload { target, replicas, .. }: EditableWorkload, make: Callback<Edit>) -> AnyView {
    let (name, kind) = (target.to_string(), target.kind.clone());
    let label = format!("Replicas of {name}");
    let change = move |input: web_sys::HtmlInputElement| {
        if input.report_validity() {
            make.run(Edit::Scale { workload: target.clone(), replicas: input.value_as_number() as u32 });
        }
    };
    view! {
        <li>
            <span class="name">{name}<span class="sub">{kind}</span></span>
            <input type="number" required min=0 max=Edit::MOST_REPLICAS value=replicas aria-label=label on:change:target=move |event| change(event.target()) />
        </li>
    }
    .into_any()
}

fn budget_row(EditableBudget { target, field, value, .. }: EditableBudget, make: Callback<Edit>) -> AnyView {
    let (name, budget) = (target.to_string(), StoredValue::new(target));
    let (field, value, error) = (RwSignal::new(field), RwSignal::new(value), RwSignal::new(None));
    let change = move || {
        let (field, value) = (field.get_untracked(), value.get_untracked().trim().to_owned());
        error.set(field.check(&value).err().map(|error| error.to_string()));
        if error.read_untracked().is_none() {
            make.run(Edit::SetBudget { budget: budget.get_value(), field, value });
        }
    };
    let shown = name.clone();
    let choose = move |index: i32| {
        field.set(if index == 0 { BudgetField::MinAvailable } else { BudgetField::MaxUnavailable });
        change();
    };
    view! {
        <li>
            <span class="name">{shown}</span>
            <select aria-label=format!("Field of {name}") on:change:target=move |event| choose(event.target().selected_index())>
                <option>"minAvailable"</option>
                <option selected={field.get_untracked() == BudgetField::MaxUnavailable}>"maxUnavailable"</option>
            </select>
            <input
                type="text"
                aria-label=format!("Value of {name}")
                value=value.get_untracked()
                on:change:target=move |event| { value.set(event.target().value()); change() }
            />
            <button class="button small" aria-label=format!("Delete {name}") on:click=move |_| make.run(Edit::DeleteBudget { budget: budget.get_value() })>
                "Delete"
            </button>
            {move || error.get().map(|error| view! { <span class="field-error" role="alert">{error}</span> })}
        </li>
    }
    .into_any()
}

fn node_row(node: String, cordoned: bool, make: Callback<Edit>) -> AnyView {
    let cordon = match cordoned {
        true => ("Uncordon", Edit::Uncordon { node: node.clone() }),
        false => ("Cordon", Edit::Cordon { nodes: vec![node.clone()] }),
    };
    let actions = [
        cordon,
        ("Add one like", Edit::AddNode { like: node.clone() }),
        ("Remove", Edit::RemoveNode { node: node.clone() }),
    ];
    let button = |(text, edit): (&'static str, Edit)| {
        let label = format!("{text} {node}");
        view! { <button class="button small" aria-label=label on:click=move |_| make.run(edit.clone())>{text}</button> }
    };
    let buttons: Vec<_> = actions.into_iter().map(button).collect();
    view! { <li><span class="name">{node}</span>{buttons}</li> }.into_any()
}
