//! The answer: a sentence, what is new, what changes, and each node before and after.

use drainplan_core::report::Finding;
use drainplan_core::review::{Action, NodeChange, ObjectChange, ReviewReport, Trend};
use leptos::prelude::*;

use crate::app::use_export;
use crate::fix::Applied;
use crate::report::{AssumedList, Findings, UncheckedList};
use crate::ui::{
    Badge, CopyButton, Headline, Mark, NodeName, Prose, State, VirtualList, capitalised, thousands, use_aim,
};
use crate::worker::Reply;

const MOST_LISTED: usize = 100;

#[component]
pub fn Answer(answer: Reply<ReviewReport>) -> impl IntoView {
    let aim = use_aim();
    let aimed = move |report: &ReviewReport| {
        let mut report = report.clone();
        aim.read().unchecked(&mut report.unchecked);
        report
    };
    let export = move |label, file, write: fn(&ReviewReport) -> Result<String, String>| {
        use_export(label, file, move || {
            let report = untrack(|| answer.get().filter(|_| !answer.is_busy()).map(|report| aimed(&report)));
            async move { write(&report.ok_or("The review is not finished.")?) }
        });
    };
    export("Markdown report", "review.md", |report| Ok(report.markdown()));
    export("JSON report", "review.json", |report| serde_json::to_string_pretty(report).map_err(|it| it.to_string()));
    let headline = Memo::new(move |_| match (answer.progress(), answer.get(), answer.error()) {
        (None, Some(report), _) => (report.state.into(), report.headline.clone()),
        (None, _, Some(error)) => (State::Neutral, error),
        _ => (State::Busy, "Playing the rollouts, then draining each node before and after…".into()),
    });
    let under = move || match answer.progress() {
        Some((done, all)) => Some(view! { <progress aria-label="Nodes drained" value=done max=all /> }.into_any()),
        None => answer.get().map(|report| {
            view! {
                <div class="row">
                    <p class="muted small grow">{report.basis.clone()}</p>
                    <span class="muted small">"As a comment"</span>
                    <CopyButton text=aimed(&report).markdown() what="the review as Markdown" />
                </div>
            }
            .into_any()
        }),
    };
    let (resolved, objects) = (answer.part(|report| &report.resolved), answer.part(|report| &report.objects));
    view! {
        <Headline state=Signal::derive(move || headline.get().0) text=Signal::derive(move || headline.get().1)>{under}</Headline>
        <Applied />
        <Findings title="New with this change" findings=answer.part(|report| &report.findings) />
        {move || listing("No longer so", &resolved.read(), gone)}
        {move || listing("What changes", &objects.read(), object)}
        <Nodes nodes=answer.part(|report| &report.nodes) command=answer.part(|report| &report.command) />
        <UncheckedList unchecked=answer.part(|report| &report.unchecked) />
        <AssumedList assumed=answer.part(|report| &report.assumed) />
    }
}

fn listing<T>(title: &'static str, items: &[T], row: fn(&T) -> AnyView) -> Option<AnyView> {
    items.first()?;
    let rest = items.len().checked_sub(MOST_LISTED).filter(|&rest| rest > 0);
    let rest = rest.map(|rest| format!("And {} more, which the JSON report lists.", thousands(rest)));
    let card = view! {
        <section class="card" aria-label=title>
            <div class="card-head"><h2>{title}</h2><span class="muted small">{thousands(items.len())}</span></div>
            <ul class="changes">
                {items.iter().take(MOST_LISTED).map(row).collect_view()}
                {rest.map(|rest| view! { <li class="muted">{rest}</li> })}
            </ul>
        </section>
    };
    Some(card.into_any())
}

fn gone(finding: &Finding) -> AnyView {
    view! { <li class="verdict"><Mark state=State::Pass /><p><Prose text=capitalised(&finding.title) /></p></li> }
        .into_any()
}

fn object(change: &ObjectChange) -> AnyView {
    let ObjectChange { kind, name, action, details, rollout, .. } = change.clone();
    let state = match action {
        Action::Created => State::Pass,
        Action::Removed => State::Warn,
        Action::Rejected => State::Fail,
        _ => State::Info,
    };
    let rollout = rollout.map(|rollout| {
        let state = State::from(rollout.state);
        view! { <div class="verdict"><Mark state /><p><strong>"Rollout: "</strong><Prose text=rollout.headline /></p></div> }
    });
    view! {
        <li class="object">
            <div>
                <span class="name">{name}</span>
                <span class="sub">{kind}" "<span class=format!("tag {}", state.class())>{action.label()}</span></span>
            </div>
            <div>{details.into_iter().map(|text| view! { <p><Prose text /></p> }).collect_view()}{rollout}</div>
        </li>
    }
    .into_any()
}

#[component]
fn Nodes(nodes: Memo<Vec<NodeChange>>, command: Memo<Option<String>>) -> impl IntoView {
    let row = |node: NodeChange| {
        let [name, trend, before, after] = node.cells();
        let class = match node.trend {
            Trend::Worse => "tag is-fail",
            Trend::Better => "tag is-pass",
            _ => "muted",
        };
        view! {
            <span role="cell" class="name"><NodeName name /></span>
            <span role="cell"><span class=class>{trend}</span></span>
            <span role="cell" data-label="Before" title=node.before.headline><Badge state=node.before.state.into()>{before}</Badge></span>
            <span role="cell" data-label="After" title=node.after.headline><Badge state=node.after.state.into()>{after}</Badge></span>
        }
    };
    view! {
        <Show when=move || !nodes.read().is_empty()>
            <section class="card" aria-label="Each node, drained alone">
                <div class="card-head"><h2>"Each node, drained alone"</h2><code class="muted small">{command}</code></div>
                <VirtualList label="Nodes before and after" class="trends" columns=&NodeChange::COLUMNS items=nodes row />
            </section>
        </Show>
    }
}
