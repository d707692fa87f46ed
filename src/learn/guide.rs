//! One step of a lesson: the situation, a prediction, the commands, the checks, and then the reveal.

use drainplan_core::lesson::{Question, Step};
use leptos::html;
use leptos::prelude::*;

use super::course::{self, Opened};
use super::desk::Desk;
use super::terminal::Runnable;
use super::{Place, Stored, go};
use crate::ui::{Bound, Glyph, Icon, Mark, Notice, Paragraphs, Prose, State};

/// `current` is `step`, kept within the lesson.
#[component]
pub fn Guide(
    desk: Desk,
    stored: RwSignal<Stored>,
    opened: Opened,
    current: Memo<usize>,
    step: Bound<usize>,
) -> impl IntoView {
    let (memory, lesson) = (desk.memory, opened.lesson.clone());
    let has_passed = Memo::new(move |_| desk.screen.with(|screen| screen.passed && screen.step == current.get()));
    let id = lesson.id.clone();
    Effect::new(move || {
        if has_passed.get() {
            _ = memory.passed.write().get_mut(current.get_untracked()).map(|passed| *passed = true);
            let is_finished =
                !memory.passed.read_untracked().contains(&false) && !memory.finished.read_untracked().contains(&id);
            memory.finished.write().extend(is_finished.then(|| id.clone()));
        }
    });
    let stop = |(index, own): (usize, &Step)| {
        let is_done = move || memory.passed.read().get(index) == Some(&true);
        let name = format!("Step {}: {}", index + 1, own.title);
        view! {
            <button
                class:done=is_done
                title=own.title.clone()
                aria-label=move || format!("{name}{}", if is_done() { ", done" } else { "" })
                aria-current=move || (current.get() == index).then_some("step")
                on:click=move |_| step.set(index)
            >
                {move || if is_done() { "✓".into() } else { (index + 1).to_string() }}
            </button>
        }
    };
    let stops = lesson.steps.iter().enumerate().map(stop).collect_view();
    let goal = lesson.goal.clone();
    let heading = NodeRef::<html::H2>::new();
    let page = move || {
        let index = current.get();
        let onward = match index + 1 < lesson.steps.len() {
            true => {
                let next = move |_| {
                    step.set(index + 1);
                    request_animation_frame(move || _ = heading.try_get_untracked().flatten().map(|it| it.focus()));
                };
                view! { <button class="button primary" on:click=next>"Next step"<Icon glyph=Glyph::Arrow /></button> }
                    .into_any()
            }
            false => ending(stored, &opened),
        };
        let own = &lesson.steps[index];
        view! {
            <h2 node_ref=heading tabindex="-1"><Prose text=own.title.clone() /></h2>
            {body(desk, index, own, has_passed, onward)}
        }
    };
    view! {
        <section class="card guide" aria-label="Lesson">
            <div class="guide-head stack">
                <p class="muted"><Prose text=goal /></p>
                <nav class="stops" aria-label="Steps">{stops}</nav>
            </div>
            <div class="card-body stack">{page}</div>
        </section>
    }
}

fn body(desk: Desk, index: usize, step: &Step, has_passed: Memo<bool>, onward: AnyView) -> AnyView {
    let choices = desk.memory.choices;
    let choice = Memo::new(move |_| choices.read().get(index).copied().flatten());
    let asks = step.question.is_some();
    let is_open = move || !asks || choice.get().is_some();
    let is_revealed = Memo::new(move |_| is_open() && has_passed.get());
    let choose = move |chosen| _ = choices.write().get_mut(index).map(|choice| *choice = Some(chosen));
    let runnable =
        |lines: &[String]| lines.iter().map(|line| view! { <Runnable desk line=line.clone() /> }).collect_view();
    let check = |(at, says): (usize, String)| {
        let holds = Memo::new(move |_| desk.screen.with(|it| it.step == index && it.checks.get(at) == Some(&true)));
        let mark = move || match holds.get() {
            true => view! { <Mark state=State::Pass label="Holds:" /> },
            false => view! { <Mark state=State::Busy label="Not yet:" /> },
        };
        view! { <li>{mark}<span><Prose text=says /></span></li> }
    };
    let (question, explanation) = (step.question.clone(), step.explanation.clone());
    let reveal = move || {
        let text = explanation.clone();
        let verdict = question.as_ref().map(|question| match choice.get() == Some(question.answer - 1) {
            true => "You predicted it.".to_owned(),
            false => format!("Not what you predicted. It is “{}”.", question.choices[question.answer - 1]),
        });
        let is_wrong = question.as_ref().is_some_and(|question| choice.get() != Some(question.answer - 1));
        view! {
            <Notice state=if is_wrong { State::Info } else { State::Pass }>
                <p><strong><Prose text=verdict.unwrap_or("Done.".into()) /></strong></p>
                <Paragraphs text />
            </Notice>
        }
    };
    let ending = NodeRef::<html::Div>::new();
    Effect::new(move || {
        // Only within the guide: on a phone, the page should stay at the prompt.
        if let Some(guide) = ending.get().filter(|_| is_revealed.get()).and_then(|it| it.closest(".guide").ok()?) {
            request_animation_frame(move || guide.set_scroll_top(guide.scroll_height()));
        }
    });
    let (commands, solution) = (runnable(&step.commands), runnable(&step.solution));
    let has_solution = !step.solution.is_empty();
    view! {
        <Paragraphs text=step.text.clone() />
        {step.question.as_ref().map(|question| prediction(question, choice, is_revealed, choose))}
        <div class="stack" hidden=move || !is_open()>
            <div class="runnables" role="group" aria-label="Commands" hidden=step.commands.is_empty()>{commands}</div>
            <ul class="checks" aria-label="Checks">
                {step.checks.iter().map(|check| check.says.clone()).enumerate().map(check).collect_view()}
            </ul>
            // The element is used again for the next step, so `open` is set each time.
            <details class="solution" hidden=!has_solution prop:open=move || false>
                <summary>"Show a solution"</summary>
                <div class="runnables">{solution}</div>
            </details>
        </div>
        <div role="status" aria-label="Result">{move || is_revealed.get().then(&reveal)}</div>
        <div node_ref=ending class="row" hidden=move || !is_revealed.get()>{onward}</div>
    }
    .into_any()
}

fn prediction(
    question: &Question,
    choice: Memo<Option<usize>>,
    is_revealed: Memo<bool>,
    choose: impl Fn(usize) + Copy + 'static,
) -> AnyView {
    let right = question.answer - 1;
    let option = |(index, text): (usize, &String)| {
        let mark = move || match is_revealed.get() {
            true if index == right => Some(view! { <Mark state=State::Pass label="Right" /> }),
            true if choice.get() == Some(index) => Some(view! { <Mark state=State::Fail label="Wrong" /> }),
            _ => None,
        };
        let text = text.clone();
        view! {
            <button
                aria-pressed=move || (choice.get() == Some(index)).to_string()
                aria-disabled=move || is_revealed.get().then_some("true")
                on:click=move |_| if !is_revealed.get_untracked() { choose(index) }
            >
                <span class="grow"><Prose text /></span>
                {mark}
            </button>
        }
    };
    view! {
        <div class="prediction" role="group" aria-label="What will happen?">
            <h3><span>"What will happen?"</span><Prose text=question.ask.clone() /></h3>
            {question.choices.iter().enumerate().map(option).collect_view()}
        </div>
    }
    .into_any()
}

/// Leads to the next lesson, and to the next on the short path where that is another.
fn ending(stored: RwSignal<Stored>, opened: &Opened) -> AnyView {
    let next = course::after(opened).next();
    let on_path =
        course::after(opened).find(|it| it.short_path && opened.lesson.short_path).filter(|it| Some(*it) != next);
    let button = |class: &'static str, label: &'static str, place: Place| {
        view! { <button class=class on:click=move |_| go(stored, place.clone())>{label}</button> }
    };
    let first = match next {
        Some(next) => button("button primary", "Next lesson", Place::Lesson(next.id.clone())),
        None => button("button primary", "Back to the lessons", Place::List),
    };
    (first, on_path.map(|it| button("button", "Next on the short path", Place::Lesson(it.id.clone())))).into_any()
}
