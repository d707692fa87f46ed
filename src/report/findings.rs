//! Findings, the gravest first, each with its chain of causes and its remedy.

use drainplan_core::report::{Finding, Severity};
use leptos::prelude::*;

use super::Explanation;
use crate::ui::{Mark, Prose, capitalised, count, use_node_names};

/// How many are listed before "Show more", and how many of those start unfolded.
const LISTED: usize = 8;
const UNFOLDED: usize = 3;

/// `actions` adds buttons beside a finding's title, and `more` adds to its unfolded part.
#[component]
pub fn Findings(
    #[prop(into)] findings: Signal<Vec<Finding>>,
    #[prop(optional, into)] actions: Option<Callback<Finding, AnyView>>,
    #[prop(optional, into)] more: Option<Callback<Finding, AnyView>>,
    #[prop(default = "Findings")] title: &'static str,
) -> impl IntoView {
    let limit = RwSignal::new(LISTED);
    let total = Memo::new(move |_| findings.read().len());
    let keys = Memo::new(move |_| keys(&findings.read(), limit.get()));
    let row = move |key: Key| {
        let finding = Memo::new(move |_| {
            let index = keys.read().iter().position(|other| *other == key)?;
            Some((index, findings.read().get(index)?.clone()))
        });
        move || finding.get().map(|(index, finding)| finding_view(finding, index, actions, more))
    };
    view! {
        <Show when=move || total.get() != 0>
            <section class="card findings" aria-label=title>
                <div class="card-head">
                    <h2>{title}</h2>
                    <span class="muted small">{move || tally(&findings.read())}</span>
                </div>
                <ul><For each=move || keys.get() key=Key::clone children=row /></ul>
                <Show when=move || { total.get() > limit.get() }>
                    <button class="show-more" on:click=move |_| *limit.write() += 50>
                        {move || format!("Show more ({})", total.get().saturating_sub(limit.get()))}
                    </button>
                </Show>
            </section>
        </Show>
    }
}

/// An id, and how many findings above have it too. A row keyed by its place would lose the focus when one above it goes.
type Key = (String, usize);

fn keys(findings: &[Finding], limit: usize) -> Vec<Key> {
    let key = |(index, finding): (usize, &Finding)| {
        (finding.id.clone(), findings[..index].iter().filter(|above| above.id == finding.id).count())
    };
    findings.iter().take(limit).enumerate().map(key).collect()
}

fn tally(findings: &[Finding]) -> String {
    let kinds = [(Severity::Error, "error"), (Severity::Warning, "warning"), (Severity::Info, "note")];
    let counts =
        kinds.map(|(severity, noun)| (findings.iter().filter(|found| found.severity == severity).count(), noun));
    counts
        .iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, noun)| count(*number, noun))
        .collect::<Vec<_>>()
        .join(" · ")
}

fn finding_view(
    finding: Finding,
    index: usize,
    actions: Option<Callback<Finding, AnyView>>,
    more: Option<Callback<Finding, AnyView>>,
) -> impl IntoView {
    let open = RwSignal::new(index < UNFOLDED && finding.severity > Severity::Info);
    let severity = match finding.severity {
        Severity::Error => "Error:",
        Severity::Warning => "Warning:",
        Severity::Info => "Note:",
    };
    let (id, title) = (finding.id.clone(), capitalised(&use_node_names().read().within(&finding.title)));
    let state: crate::ui::State = finding.severity.into();
    let actions = actions.map(|actions| actions.run(finding.clone()));
    view! {
        <li class=format!("finding {}", state.class()) data-finding=id>
            <div class="finding-head">
                <h3>
                    <button aria-expanded=move || open.get().to_string() on:click=move |_| open.update(|open| *open = !*open)>
                        <Mark state label=severity />
                        <span><Prose text=title /></span>
                    </button>
                </h3>
                {actions}
            </div>
            {move || open.get().then(|| untrack(|| body(finding.clone(), more)))}
        </li>
    }
}

fn body(finding: Finding, more: Option<Callback<Finding, AnyView>>) -> impl IntoView {
    let more = more.map(|more| more.run(finding.clone()));
    let Finding { id, details, chain, remedy, .. } = finding;
    let list = |class: &'static str, lines: Vec<String>| {
        let items: Vec<_> = lines.into_iter().map(|text| view! { <li><Prose text /></li> }).collect();
        (!items.is_empty()).then(|| view! { <ol class=class>{items}</ol> })
    };
    view! {
        <div class="finding-body">
            {list("chain", chain)}
            {list("details", details)}
            <p class="remedy">
                <strong>"What to do "</strong>
                <Prose text=remedy />
            </p>
            {more}
            <Explanation id />
        </div>
    }
}
