//! One finding of the list: a line and its remedy, which unfold into its causes, fixes and waiver.

use drainplan_core::check::CheckFinding;
use drainplan_core::fix::Fix;
use drainplan_core::report::Severity;
use leptos::prelude::*;

use super::queries::FixesOf;
use super::{Overview, waivers};
use crate::fix::hand_over;
use crate::report::Explanation;
use crate::ui::{CopyBlock, Mark, NodeName, Prose, State, capitalised};
use crate::worker::use_query;

/// The map has the rest.
const NODES_LISTED: usize = 40;

pub fn row(overview: Overview, found: Memo<Option<CheckFinding>>) -> AnyView {
    let open = RwSignal::new(false);
    let whole = move |found: CheckFinding| {
        let state = State::from(found.finding.severity);
        let label = match found.finding.severity {
            Severity::Error => "Error:",
            Severity::Warning => "Warning:",
            Severity::Info => "Note:",
        };
        let (id, subject, owner, reach) =
            (found.finding.id.clone(), found.subject().to_owned(), found.owner.clone(), found.reach());
        let (title, remedy) = (capitalised(&found.finding.title), found.finding.remedy.clone());
        let name = format!("Show me the drain of {subject}");
        let show = found.shown_on.clone().or(found.nodes.first().cloned()).map(|node| {
            view! { <button class="button small" aria-label=name on:click=move |_| overview.show_drain(&node)>"Show me"</button> }
        });
        let reach_class = if found.blocks.is_empty() { "reach muted" } else { "reach blocks" };
        view! {
            <li class=format!("ranked-row {}", state.class()) data-finding=id data-subject=subject>
                <span class="team">{owner}</span>
                <div class="what">
                    <h3>
                        <button aria-expanded=move || open.get().to_string() on:click=move |_| open.update(|open| *open = !*open)>
                            <Mark state label />
                            <span><Prose text=title /></span>
                        </button>
                    </h3>
                    <p class="muted"><Prose text=remedy /></p>
                </div>
                <span class=reach_class>{reach}</span>
                <span class="go">{show}</span>
                {move || open.get().then(|| untrack(|| body(overview, found.clone())))}
            </li>
        }
    };
    (move || found.get().map(whole)).into_any()
}

fn body(overview: Overview, found: CheckFinding) -> AnyView {
    let list = |class: &'static str, lines: Vec<String>| {
        let items: Vec<_> = lines.into_iter().map(|text| view! { <li><Prose text /></li> }).collect();
        (!items.is_empty()).then(|| view! { <ol class=class>{items}</ol> })
    };
    let node = |name: &String| {
        let (own, name) = (name.clone(), name.clone());
        view! { <button class="button small" on:click=move |_| overview.show_drain(&own)><NodeName name /></button> }
    };
    let nodes: Vec<_> = found.nodes.iter().take(NODES_LISTED).map(node).collect();
    let (chain, details) = (list("chain", found.finding.chain.clone()), list("details", found.finding.details.clone()));
    let patch = found.patch.clone().map(|text| view! { <CopyBlock text what="the patch" /> });
    let fixes =
        (found.shown_on.is_some() && found.finding.severity > Severity::Info).then(|| fixes(overview, found.clone()));
    let (id, waiver) = (found.finding.id.clone(), waivers::of_finding(overview, &found));
    view! {
        <div class="finding-body">
            {chain}
            {details}
            <div class="row">{nodes}</div>
            {patch}
            {fixes}
            <div class="row"><Explanation id />{waiver}</div>
        </div>
    }
    .into_any()
}

fn fixes(overview: Overview, found: CheckFinding) -> AnyView {
    let reply = use_query(move || Some(FixesOf(overview.settings.read().profile.clone(), found.clone())));
    (move || match reply.get() {
        None => view! { <p class="muted">{reply.error().unwrap_or("Trying fixes…".into())}</p> }.into_any(),
        Some(fixes) if fixes.is_empty() => {
            view! { <p class="muted">"No change that can be simulated removes this."</p> }.into_any()
        }
        Some(fixes) => {
            let offers: Vec<AnyView> = fixes.iter().map(offer).collect();
            view! { <ul class="fixes" aria-label="Fixes that were tried, and work">{offers}</ul> }.into_any()
        }
    })
    .into_any()
}

fn offer(fix: &Fix) -> AnyView {
    let (kind, caption, cost, outcome) = (fix.kind.clone(), fix.caption(), fix.cost.clone(), fix.headline.clone());
    let (state, ways) = (State::from(fix.state), hand_over(fix));
    view! {
        <li class="fix" data-fix=kind>
            <p class="fix-title"><Prose text=caption /></p>
            <p class="muted"><Prose text=cost /></p>
            <p class="fix-outcome"><Mark state label="Then:" /><span><Prose text=outcome /></span></p>
            {ways}
        </li>
    }
    .into_any()
}
