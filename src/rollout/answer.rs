//! The answer: a sentence and its figures, the chart, the causes, then the detail and a patch.

use drainplan_core::report::{Finding, spoken_duration};
use drainplan_core::rollout::{Chart, Outcome, Request, RolloutOptions, RolloutReport, Source};
use gloo::timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::{Deserialize, Serialize};

use super::chart::PodChart;
use super::compare::Compared;
use super::queries::{Document, Lines};
use crate::app::{use_app, use_export};
use crate::fix::Applied;
use crate::playback::{ClusterView, Dock, Timeline, provide_player, watch_button};
use crate::report::{AssumedList, Findings, Transcript, UncheckedList};
use crate::ui::{Bound, CopyBlock, CopyLine, Headline, State, Tabs, bind, use_aim};
use crate::worker::{Reply, ask, use_query};

pub type Answered = Reply<(RolloutReport, Chart)>;

/// How long the controls must rest before the slower views follow them.
const REST_MILLISECONDS: u32 = 250;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    #[default]
    Timeline,
    Cluster,
    Output,
    Revisions,
}

#[component]
pub fn Answer(
    request: Bound<Request>,
    asked: Memo<Option<Request>>,
    reply: Answered,
    window: Bound<Option<f64>>,
    view: Bound<View>,
) -> impl IntoView {
    let aim = use_aim();
    for (label, file, markdown) in [("Markdown report", "rollout.md", true), ("JSON report", "rollout.json", false)] {
        use_export(label, file, move || ask(&Document(untrack(|| request.get()), markdown, aim.get_untracked())));
    }
    let headline = Memo::new(move |_| match (reply.get(), reply.error()) {
        (Some(reply), _) => (reply.0.state.into(), reply.0.headline.clone()),
        (_, Some(error)) => (State::Neutral, error),
        _ if asked.read().is_some() => (State::Busy, "Working it out…".into()),
        _ => (State::Neutral, invitation(request.get().source).into()),
    });
    let is_answered = Memo::new(move |_| reply.get().is_some());
    let runs = Memo::new(move |_| reply.get().is_some_and(|it| it.0.outcome != Outcome::Rejected));
    let rested = use_rested(asked);
    let player = provide_player(move || rested.get().filter(|_| runs.get()));
    let options = bind!(request.options);
    let actions = Callback::new(move |finding: Finding| {
        let watch = finding.seconds.and_then(|_| watch_button(player, &finding, move || view.set(View::Timeline)));
        (try_button(&finding, options), watch).into_any()
    });
    let findings = |is_checkup: bool| {
        Memo::new(move |_| {
            let Some(reply) = reply.get() else { return Vec::new() };
            let (run, checkup) = reply.0.findings.split_at(reply.0.findings.len() - reply.0.checkup);
            if is_checkup { checkup } else { run }.to_vec()
        })
    };
    let (findings, checkup) = (findings(false), findings(true));
    let is_sound =
        move || checkup.read().is_empty() && request.with(|it| it.is_of_daemon_set() && it.source != Source::Numbers);
    view! {
        <Headline state=Signal::derive(move || headline.get().0) text=Signal::derive(move || headline.get().1)>
            <Show when=move || runs.get()>
                <dl class="figures">{move || reply.get().map(|it| it.0.figures().into_iter().map(figure).collect_view())}</dl>
            </Show>
        </Headline>
        <Show when=move || request.with(|it| it.source == Source::Cluster)><Applied /></Show>
        <Show when=move || is_answered.get()>
            <Show when=move || runs.get()><PodChart reply options /></Show>
            <Findings findings actions />
            <Compared options rested reply window />
            <Show when=move || runs.get()>{detail(rested, reply, view)}</Show>
            <Findings findings=checkup actions title="Check-up" />
            <Show when=is_sound>
                <section class="card card-head" aria-label="Check-up">
                    <h2>"Check-up"</h2>
                    <span class="muted small">"Nothing amiss in its probes, requests, priority, tolerations, ports or images"</span>
                </section>
            </Show>
            <UncheckedList unchecked=reply.part(|it| &it.0.unchecked) />
            <Show when=move || runs.get()>{patch(reply)}</Show>
            <AssumedList assumed=reply.part(|it| &it.0.assumed) />
        </Show>
    }
}

fn invitation(source: Source) -> &'static str {
    let app = use_app();
    match source {
        Source::Manifest if app.attached(Request::FROM) => "That manifest has no DaemonSet, Deployment or StatefulSet.",
        Source::Manifest => "Paste a manifest to see how it would roll out.",
        _ if app.has_cluster() => {
            "This cluster has no DaemonSet, Deployment or StatefulSet. Try a manifest, or a few numbers."
        }
        _ => "Paste a cluster to roll one of its workloads. Or try a manifest, or a few numbers.",
    }
}

/// The request, once it has stood still for a moment. So a slider's every step costs one run and no more.
fn use_rested(asked: Memo<Option<Request>>) -> Memo<Option<Request>> {
    let rested = RwSignal::new(None);
    Effect::new(move || {
        let request = asked.get();
        let pause = if rested.read_untracked().is_some() { REST_MILLISECONDS } else { 0 };
        spawn_local(async move {
            TimeoutFuture::new(pause).await;
            if asked.try_get_untracked().as_ref() == Some(&request) {
                rested.try_set(request);
            }
        });
    });
    Memo::new(move |_| rested.get())
}

fn figure([label, value, note]: [String; 3]) -> impl IntoView {
    view! { <div><dt>{label}</dt><dd>{value}<span class="sub">{note}</span></dd></div> }
}

/// A button that tries a finding's remedy.
fn try_button(finding: &Finding, options: Bound<RolloutOptions>) -> Option<impl IntoView + use<>> {
    let undo_at = match finding.id.as_str() {
        "never-ready" | "crash-caught" | "crash-missed" if untrack(|| options.get()).undo_at.is_none() => {
            Some((finding.seconds? / 60.0 + 1.0).ceil() * 60.0)
        }
        "surge-blocked" => None,
        _ => return None,
    };
    let label = undo_at.map_or("Try without a surge".into(), |at| format!("Undo at {}", spoken_duration(at)));
    let apply = move |_| {
        options.update(|options| match undo_at {
            Some(_) => options.undo_at = undo_at,
            None => (options.max_unavailable, options.max_surge) = (Some("1".into()), Some("0".into())),
        })
    };
    Some(view! { <button class="button small one-shot" on:click=apply>{label}</button> })
}

fn detail(rested: Memo<Option<Request>>, reply: Answered, view: Bound<View>) -> impl IntoView {
    let tabs = vec![
        (View::Timeline, "Timeline"),
        (View::Cluster, "Cluster"),
        (View::Output, "kubectl output"),
        (View::Revisions, "Revisions"),
    ];
    let panel = move || match view.get() {
        View::Timeline => view! { <Timeline /> }.into_any(),
        View::Cluster => view! { <ClusterView /> }.into_any(),
        View::Output => {
            let lines = use_query(move || rested.get().map(Lines));
            view! { <Transcript command=reply.part(|it| &it.0.command) lines=lines.part(|lines| lines) /> }.into_any()
        }
        View::Revisions => {
            let history = reply.part(|it| &it.0.history);
            let row = |[number, images, part]: [String; 3]| view! { <tr><td>{number}</td><td class="mono">{images}</td><td>{part}</td></tr> };
            view! {
                <table class="table revisions" aria-label="Revisions">
                    <thead><tr>{RolloutReport::HISTORY_COLUMNS.map(|column| view! { <th>{column}</th> })}</tr></thead>
                    <tbody>{move || history.get().into_iter().map(row).collect_view()}</tbody>
                </table>
            }
            .into_any()
        }
    };
    view! {
        <section class="card" aria-label="Detail">
            <Tabs label="Views of the rollout" value=view tabs>{panel}<Dock /></Tabs>
        </section>
    }
}

fn patch(reply: Answered) -> impl IntoView {
    let patch = reply.part(|it| &it.0.patch);
    view! {
        <section class="card" aria-label="Patch">
            <div class="card-head">
                <h2>"Patch"</h2>
                <span class="muted small">
                    {move || if patch.read().is_some() { "To give the workload these settings" } else { "No change so far: these are the settings in force" }}
                </span>
            </div>
            <div class="card-body stack">
                <CopyBlock text=reply.part(|it| &it.0.settings_yaml) what="settings for the manifest" />
                <Show when=move || patch.read().is_some()>
                    <CopyLine text=Signal::derive(move || patch.get().unwrap_or_default()) what="patch command" />
                </Show>
                <p class="muted small">"For a pipeline: this timeout gives every pod its whole grace period, and twice its start-up time."</p>
                <CopyLine text=reply.part(|it| &it.0.command) what="status command" />
            </div>
        </section>
    }
}
