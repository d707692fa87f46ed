//! The fixes on offer: under each finding, and as one set that makes everything pass.

use drainplan_core::fix::Fix;
use drainplan_core::report::Finding;
use leptos::prelude::*;

use super::Fixer;
use crate::ui::{CopyBlock, Mark, Prose, State, use_aim, use_fault};

/// Shown only where no single finding's fix says the same.
#[component]
pub fn Together(fixer: Fixer) -> impl IntoView {
    let set = Memo::new(move |_| {
        let found = fixer.found.get()?;
        let mut single = found.findings.iter().flat_map(|entry| &entry.fixes);
        found.together.clone().filter(|set| !single.any(|fix| (&fix.edits, &fix.flags) == (&set.edits, &set.flags)))
    });
    let is_slow = Memo::new(move |_| fixer.found.progress().is_some());
    move || {
        let found = fixer.found.get().unwrap_or_default();
        let limit = found.limit.clone().map(|text| view! { <p class="card-body muted small">{text}</p> });
        let left = found.shortfall().map(|text| view! { <li class="fix muted"><p><Prose text /></p></li> });
        let body = match set.get() {
            _ if is_slow.get() => {
                let progress = move || fixer.found.progress().unwrap_or_default();
                view! {
                    <div class="card-body stack">
                        <span class="muted small">"Trying fixes, each in every run…"</span>
                        <progress aria-label="Fixes tried" value=move || progress().0 max=move || progress().1 />
                    </div>
                }
                .into_any()
            }
            Some(fix) => view! { <ul class="fixes">{offer(fixer, fix)}{left}</ul> }.into_any(),
            None if fixer.on_request.get() => view! {
                <div class="card-body row">
                    <button class="button one-shot" on:click=move |_| fixer.request.run(())>"Look for fixes"</button>
                    <span class="muted small">"Each one is played in full, which takes a while at this size."</span>
                </div>
            }
            .into_any(),
            None => return limit.map(|limit| view! { <div class="card">{limit}</div> }.into_any()),
        };
        Some(
            view! {
                <section class="card together" aria-label=found.heading()>
                    <div class="card-head"><h2>{found.heading()}</h2></div>
                    {body}
                    {limit}
                </section>
            }
            .into_any(),
        )
    }
}

/// A finding's fixes. One that a flag lifts already has that flag's button.
pub fn offers(fixer: Fixer, finding: &Finding) -> impl IntoView + use<> {
    let (title, has_button) = (finding.title.clone(), finding.flag.is_some());
    let entry = Memo::new(move |_| {
        fixer.found.get()?.findings.iter().find(|entry| entry.title == title && !has_button).cloned()
    });
    move || {
        entry.get().map(|entry| match entry.why_none {
            Some(why) => view! { <p class="remedy"><strong>"No fix to apply "</strong>{why}</p> }.into_any(),
            None => {
                let fixes: Vec<_> = entry.fixes.into_iter().map(|fix| offer(fixer, fix)).collect();
                view! { <ul class="fixes" aria-label="Fixes that were tried, and work">{fixes}</ul> }.into_any()
            }
        })
    }
}

fn offer(fixer: Fixer, fix: Fix) -> impl IntoView {
    let tag = match fix.loses {
        Some(loss) => Some(("tag is-fail", loss.label())),
        None => fix.recommended.then_some(("tag is-pass", "recommended")),
    };
    let unsaid = fix.consequences.iter().filter(|title| !fix.headline.contains(*title));
    let also: String = unsaid.map(|title| format!(" Also, {title}.")).collect();
    let (outcome, state) = (format!("{}{also}", fix.headline), State::from(fix.state));
    let (title, cost, commands) = (fix.title.clone(), fix.cost.clone(), hand_over(&fix));
    let fault = use_fault();
    let (kind, label, primary) = (fix.kind.clone(), format!("Apply: {title}"), fix.recommended);
    view! {
        <li class="fix" data-fix=kind>
            <p class="fix-title"><Prose text=title />{tag.map(|(class, text)| view! { <span class=class>{text}</span> })}</p>
            <button
                class="button small one-shot"
                class:primary=primary
                aria-label=label
                disabled=move || fixer.found.is_busy() || fault.read().is_some()
                on:click=move |_| fixer.apply.run(fix.clone())
            >
                "Apply"
            </button>
            <p class="muted"><Prose text=cost /></p>
            <p class="fix-outcome"><Mark state label="Then:" /><span><Prose text=outcome /></span></p>
            {commands}
        </li>
    }
}

/// The two ways to make a fix: commands, and a patch to the manifest.
pub fn hand_over(fix: &Fix) -> AnyView {
    let folded = |title: &'static str, text: String, what: &'static str| {
        view! { <details><summary class="link">{title}</summary><CopyBlock text what /></details> }
    };
    let script = (!fix.preparation.is_empty()).then(|| use_aim().read().commands(&fix.script()));
    let warning = fix.warning.clone().map(
        |text| view! { <p class="fix-outcome"><Mark state=State::Warn label="Warning:" /><span>{text}</span></p> },
    );
    let commands = script.map(|text| folded("Commands", text, "the fix's commands"));
    let patch = fix.patch.clone().map(|text| folded("Patch", text, "the fix's patch"));
    view! { {warning}{commands}{patch} }.into_any()
}
