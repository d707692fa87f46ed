//! What Add more did, what else it could have meant, and the way back.

use drainplan_core::snapshot::Addition;
use leptos::prelude::*;

use super::{Parts, Target};
use crate::app::use_app;
use crate::ui::{Notice, Prose, State, count, thousands};

/// How many absent objects are named.
const NAMED: usize = 3;

/// The latest addition, and the input whose last part it is.
#[derive(Clone)]
pub struct Added {
    pub parts: Parts,
    pub addition: Addition,
}

#[component]
pub fn AddedNotice() -> impl IntoView {
    let input = use_app().input;
    move || {
        let Added { parts, addition } = input.added.get().filter(|added| added.parts == input.parts.get())?;
        Some(notice(&parts.last()?.target, addition))
    }
}

fn notice(target: &Target, addition: Addition) -> impl IntoView + use<> {
    let app = use_app();
    let Addition { added, replaced, kept, absent, has_pods, budgets_only_in, .. } = addition;
    let done = format!("Added {}, and replaced {}.", count(added, "object"), thousands(replaced));
    let (done, may_replace) = match target {
        Target::Update => (format!("{done} Removed {}: {}.", count(absent.len(), "object"), named(&absent)), false),
        Target::Instead => {
            (format!("The new input stands alone. {} of the earlier one went.", count(kept, "object")), false)
        }
        Target::Cluster | Target::Afresh | Target::Attachment(_) => (done, true),
    };
    let retake = move |target: Target| move |_| app.take_last_as(Some(target.clone()));
    let remove = (may_replace && !absent.is_empty()).then(|| {
        let text =
            format!("It lacks {} that you had: {}. Deleted since?", count(absent.len(), "object"), named(&absent));
        question(text, "Remove what it lacks", retake(Target::Update))
    });
    let instead = (may_replace && has_pods && kept > absent.len()).then(|| {
        let text = format!("The answer also rests on {} from the earlier input.", count(kept, "object"));
        question(text, "Replace the earlier input", retake(Target::Instead))
    });
    let budgets = move || {
        let namespace = budgets_only_in.as_ref().filter(|_| !app.knows_budgets())?;
        let text = format!("Its PDBs are all in `{namespace}`, so those of other namespaces are still not checked.");
        Some(question(text, "No other namespace has any", move |_| app.assumptions.write().all_budgets = true))
    };
    view! {
        <section aria-label="Added">
            <Notice state=State::Info>
                <div class="row">
                    <strong class="grow" role="status">{done}</strong>
                    <button class="button small one-shot" on:click=move |_| app.take_last_as(None)>"Undo the addition"</button>
                    <button class="button quiet small one-shot" on:click=move |_| app.input.added.set(None)>"Dismiss"</button>
                </div>
                {remove}
                {instead}
                {budgets}
            </Notice>
        </section>
    }
}

/// kubectl's empty list does not say what was asked for, so only the user can.
#[component]
pub fn NothingAdded() -> impl IntoView {
    let app = use_app();
    let confirm = move |_| {
        app.assumptions.write().all_budgets = true;
        app.input.refusal.set(None);
        app.input.adding.set(false);
    };
    let ask = move || question("Was it the output of `kubectl get pdb -A`?".into(), "Yes, there are no PDBs", confirm);
    view! {
        <Notice state=State::Info>
            <p role="status">"Nothing was added: its lists are empty, or hold only kinds that bear on no answer."</p>
            {move || (!app.knows_budgets()).then(ask)}
        </Notice>
    }
}

fn question(text: String, answer: &'static str, act: impl Fn(leptos::ev::MouseEvent) + 'static) -> AnyView {
    view! {
        <div class="row">
            <span><Prose text /></span>
            <button class="button small one-shot" on:click=act>{answer}</button>
        </div>
    }
    .into_any()
}

fn named(objects: &[String]) -> String {
    let more = if objects.len() > NAMED { ", …" } else { "" };
    format!("{}{more}", objects[..objects.len().min(NAMED)].join(", "))
}
