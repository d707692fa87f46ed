//! Who does the draining, and under Palette its OS layer.

use std::collections::BTreeSet;

use drainplan_core::plan::{DrainPods, PlanOptions, Profile};
use leptos::prelude::*;

use super::Plans;
use super::text_box::TextBox;
use crate::app::{use_app, use_draft};
use crate::ui::{Bound, Prose, Section, Segments, Select, bind};

#[component]
pub fn Drainer(plans: Plans) -> impl IntoView {
    let options = plans.options;
    let chosen = Bound::new(move || options.read().profile.clone(), move |id: String| plans.turn_to(&id));
    let choices: Vec<_> =
        Profile::all().iter().map(|profile| (profile.id.to_owned(), profile.title.to_owned())).collect();
    let is_palette = Memo::new(move |_| chosen.get() == "palette");
    view! {
        <Section title="Drainer">
            <div class="unlabelled"><Select label="Drainer" value=chosen options=choices /></div>
            {move || implied(plans)}
            {move || about(options)}
            {move || is_palette.get().then(|| untrack(|| palette(options)))}
        </Section>
    }
}

/// Offers the drainer that the chosen nodes' pools imply, if they all imply one.
fn implied(plans: Plans) -> Option<impl IntoView> {
    let (options, nodes) = (plans.options.get(), use_app().nodes());
    let named: BTreeSet<&String> = options.nodes.iter().collect();
    let chosen = nodes.iter().filter(|node| match named.is_empty() {
        true => options.all || node.pool.as_ref() == Some(&options.pool),
        false => named.contains(&node.name),
    });
    let mut ids = chosen.map(|node| node.profile.as_deref());
    let id = ids.next()?.filter(|id| ids.all(|other| other == Some(id)) && *id != options.profile)?;
    let profile = Profile::named(id).ok()?;
    Some(view! {
        <p class="small">
            "Going by their labels, these nodes have a drainer of their own. "
            <button class="link one-shot" on:click=move |_| plans.turn_to(profile.id)>{format!("Use {}", profile.title)}</button>
        </p>
    })
}

/// What the profile does, and which of its settings are assumed or were changed.
fn about(options: RwSignal<PlanOptions>) -> Option<impl IntoView> {
    let profile = Profile::named(&options.read().profile).ok()?;
    let settings = options.read().settings();
    let is_changed = settings.iter().any(|setting| setting.changed);
    let marked = settings.into_iter().filter(|setting| setting.assumed || setting.changed).map(|setting| {
        let (class, mark) = if setting.assumed { ("tag is-unchecked", "assumed") } else { ("tag is-info", "changed") };
        view! { <li><span class=class>{mark}</span><span><Prose text=format!("{}: {}", setting.label, setting.value) /></span></li> }
    });
    let reset = move |_| options.update(|options| *options = options.under(profile));
    Some(view! {
        <div class="profile-notes">
            <p>{profile.summary}</p>
            <ul>{marked.collect_view()}</ul>
            <p hidden=profile.source.is_empty()>"Source: "{profile.source}"."</p>
            <button class="link one-shot" hidden=!is_changed on:click=reset>"Back to its own settings"</button>
        </div>
    })
}

fn palette(options: RwSignal<PlanOptions>) -> impl IntoView {
    let layer = Memo::new(move |_| options.read().palette_yaml());
    let draft = use_draft("OS layer", layer, layer.into());
    let read = move |yaml: String| {
        let mut changed = options.get_untracked();
        let (read, notes) = changed.with_palette(&yaml).map_err(|error| error.to_string())?;
        (changed.procedure.drain_pods, changed.procedure.cordon) = (read.procedure.drain_pods, read.procedure.cordon);
        changed.flags = read.flags;
        options.set(changed);
        Ok(notes)
    };
    let choices = [(DrainPods::Auto, "auto"), (DrainPods::Always, "true"), (DrainPods::Never, "false")];
    view! {
        <div class="field">
            <span class="field-label mono">"drainPods"</span>
            <Segments label="drainPods" value=bind!(options.procedure.drain_pods) options=choices.map(|(choice, name)| (choice, name.to_owned())).to_vec() />
        </div>
        <TextBox label="OS layer" placeholder="Paste the OS layer's YAML" rows=12 draft read=Callback::new(read) />
    }
}
