//! The teams that have something to fix. Choosing one narrows the list, and offers its part as Markdown.

use leptos::prelude::*;

use super::Overview;
use crate::ui::{CopyButton, Mark, State};

pub fn teams(overview: Overview) -> AnyView {
    let teams = overview.part(|report| {
        let grave = report.owners().into_iter().filter(|(_, [errors, warnings, _])| errors + warnings > 0);
        grave.map(|(name, [errors, warnings, _])| (name.to_owned(), errors, warnings)).collect::<Vec<_>>()
    });
    // Another grouping, or a waiver, may take the chosen team away.
    Effect::new(move || {
        let teams = teams.read();
        if overview.team.get_untracked().is_some_and(|chosen| !teams.iter().any(|(name, ..)| *name == chosen)) {
            overview.team.set(None);
        }
    });
    let row = move |(name, errors, warnings): (String, usize, usize)| {
        let (own, team) = (name.clone(), name.clone());
        let is_chosen = Memo::new(move |_| overview.team.read().as_ref() == Some(&own));
        let choose = move |_| overview.team.set((!is_chosen.get()).then(|| team.clone()));
        let tally = |number: usize, state: State, label: &'static str| {
            (number > 0).then(|| view! { <span class="team-count">{number}<Mark state label /></span> })
        };
        view! {
            <li>
                <button aria-pressed=move || is_chosen.get().to_string() on:click=choose>
                    <span class="clip grow">{name}</span>
                    {tally(errors, State::Fail, "errors")}
                    {tally(warnings, State::Warn, "warnings")}
                </button>
                {move || is_chosen.get().then(|| part(overview))}
            </li>
        }
    };
    view! { <ul class="teams" aria-label="Teams">{move || teams.get().into_iter().map(row).collect_view()}</ul> }
        .into_any()
}

fn part(overview: Overview) -> AnyView {
    let markdown = move || Some(overview.report.read().as_ref()?.of_owner(&overview.team.get()?).ok()?.markdown());
    let (text, busy) =
        (Signal::derive(move || markdown().unwrap_or_default()), Signal::derive(move || !overview.is_done.get()));
    view! {
        <div class="row team-part">
            <span class="muted small grow">"Their part, as Markdown"</span>
            <CopyButton text what="the team's part as Markdown" busy />
        </div>
    }
    .into_any()
}
