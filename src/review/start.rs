//! What the tab shows until it has both sides of a change.

use drainplan_core::review::ReviewOptions;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::use_app;
use crate::input::{Intake, SHOP, Source, example_card, whole_cluster};
use crate::ui::{Mark, State};

/// An id, a title, a story, the present state and the change.
static EXAMPLES: [[&str; 5]; 2] = [
    [
        "shop-change",
        "A pull request against a cluster",
        "A stricter PDB, a smaller mailer and a second cache, laid over the online shop.",
        SHOP,
        include_str!("../../public/changes/shop.yaml"),
    ],
    [
        "chart-change",
        "Two renderings of a chart",
        "With no access to the cluster: one service gains anti-affinity, another a PDB whose selector is wrong.",
        include_str!("../../public/changes/chart-old.yaml"),
        include_str!("../../public/changes/chart-new.yaml"),
    ],
];

#[component]
pub fn Start() -> impl IntoView {
    let (app, options) = (use_app(), super::use_options());
    let card = move |[id, title, story, present, change]: [&'static str; 5]| {
        example_card(id, title, story, move || {
            options.set(ReviewOptions::default());
            spawn_local(async move {
                app.opening(vec![Source::text("present.yaml", present)], whole_cluster()).await;
                app.attach(ReviewOptions::CHANGE, vec![Source::text("change.yaml", change)]);
            });
        })
    };
    let intake = move || view! { <Intake take=move |sources| app.open(sources) /> };
    view! {
        <div class="welcome review-start">
            <div class="welcome-title">
                <h1>"See what a change does to the next drain"</h1>
                <p>"Every node is drained before and after it, and the rollouts that it starts are played."</p>
            </div>
            <section class="card" aria-label="Both sides of the change">
                <ol class="welcome-steps">
                    <li class="stack">
                        <h2>"What there is now"</h2>
                        <Show when=move || app.has_cluster() fallback=intake>
                            <p class="row"><Mark state=State::Pass />"The input that is named above."</p>
                        </Show>
                        <p class="muted small" hidden=move || app.has_cluster()>
                            "A cluster's "<code>"kubectl get"</code>" output, or the old manifests if you have no access to it."
                        </p>
                    </li>
                    <li class="stack">
                        <h2>"The new manifests"</h2>
                        {super::change_box()}
                        <p class="muted small">
                            "Plain YAML, or the output of "<code>"helm template"</code>" or "<code>"kustomize build"</code>"."
                        </p>
                    </li>
                </ol>
            </section>
            // An example would take the place of the user's own input.
            <Show when=move || !app.has_cluster()>
                <section class="stack" aria-label="Examples">
                    <h2 class="muted">"Or try an example"</h2>
                    <ul class="examples">{EXAMPLES.map(card)}</ul>
                </section>
            </Show>
        </div>
    }
}
