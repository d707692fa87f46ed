//! Waiving a finding, and the file that the command line reads too.

use drainplan_core::check::CheckFinding;
use drainplan_core::waiver::{Waiver, Waivers};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::HtmlInputElement;

use super::{Overview, now};
use crate::ui::{TextField, download};

/// The waivers in force, with buttons that open and save their file.
pub fn file(overview: Overview) -> AnyView {
    let (input, error) = (NodeRef::<leptos::html::Input>::new(), RwSignal::new(None::<String>));
    let waivers = Memo::new(move |_| overview.settings.read().waivers.clone());
    let unused = overview.part(|report| report.unused_waivers.clone());
    let open = move |input: HtmlInputElement| {
        let Some(file) = input.files().and_then(|files| files.get(0)).map(gloo::file::File::from) else { return };
        input.set_value("");
        spawn_local(async move {
            let text = gloo::file::futures::read_as_text(&file).await.map_err(|error| error.to_string());
            let read = text.and_then(|text| text.parse::<Waivers>().map_err(|error| error.to_string()));
            error.try_set(read.as_ref().err().map(|cause| format!("{}: {cause}", file.name())));
            if let Ok(read) = read {
                overview
                    .settings
                    .try_update(|settings| read.waivers.into_iter().for_each(|it| settings.waivers.add(it)));
            }
        });
    };
    let row = move |waiver: Waiver| {
        let standing = match (waiver.has_expired(now()), unused.read().contains(&waiver)) {
            (true, _) => format!("expired after {}", waiver.expiry),
            (false, true) => "matches no finding".to_owned(),
            (false, false) => format!("until {}", waiver.expiry),
        };
        let (subject, note) = (waiver.subject.clone(), format!("{}, {standing}", waiver.finding));
        view! { <li class="row"><span class="grow small">{subject}<span class="sub">{note}</span></span>{remove(overview, waiver)}</li> }
    };
    view! {
        <p class="muted small">"Unfold a finding to waive it. The file is the one that "<code>"drainplan check --waivers"</code>" reads."</p>
        <ul class="stack">{move || waivers.get().waivers.into_iter().map(row).collect_view()}</ul>
        <div class="row">
            <button class="button small" on:click=move |_| input.get().iter().for_each(|input| input.click())>"Open waivers"</button>
            <button class="button small" disabled=move || waivers.read().waivers.is_empty() on:click=move |_| download("waivers.yaml", &waivers.read().to_yaml())>
                "Save waivers"
            </button>
            <input node_ref=input type="file" hidden on:change:target=move |event| open(event.target()) />
        </div>
        {move || error.get().map(|error| view! { <p class="field-error" role="alert">{error}</p> })}
    }
    .into_any()
}

fn remove(overview: Overview, waiver: Waiver) -> AnyView {
    let label = format!("Remove the waiver of {}", waiver.subject);
    let remove = move |_| overview.settings.write().waivers.waivers.retain(|other| *other != waiver);
    view! { <button class="button small one-shot" aria-label=label on:click=remove>"Remove"</button> }.into_any()
}

/// A finding's waiver, or the form that gives it one.
pub fn of_finding(overview: Overview, found: &CheckFinding) -> AnyView {
    if let Some(waiver) = found.waiver.clone().filter(|waiver| !waiver.has_expired(now())) {
        let text = format!("Waived until {}: {}", waiver.expiry, waiver.reason);
        return view! { <span>{text}</span>{remove(overview, waiver)} }.into_any();
    }
    let expired = found.waiver.as_ref().map(|waiver| format!("Its waiver expired after {}.", waiver.expiry));
    let (reason, expiry, error) =
        (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(None::<String>));
    let (id, subject) = (found.finding.id.clone(), found.subject().to_owned());
    let waive = move |event: SubmitEvent| {
        event.prevent_default();
        match Waiver::new(&id, &subject, &reason.get(), &expiry.get()) {
            Ok(waiver) if waiver.has_expired(now()) => error.set(Some("That date has passed.".into())),
            Ok(waiver) => overview.settings.write().waivers.add(waiver),
            Err(cause) => error.set(Some(crate::ui::capitalised(&format!("{cause}.")))),
        }
    };
    view! {
        <span>{expired}</span>
        <details class="waive">
            <summary class="link">"Waive"</summary>
            <form class="row" on:submit=waive>
                <TextField label="Reason" value=reason />
                <TextField label="Expiry" value=expiry placeholder="YYYY-MM-DD" />
                <button class="button" type="submit">"Waive until then"</button>
                {move || error.get().map(|error| view! { <p class="field-error" role="alert">{error}</p> })}
            </form>
        </details>
    }
    .into_any()
}
