//! Labelled controls. Each changes its value as the user types or drags.

use drainplan_core::grammar::{format_duration, parse_duration};
use leptos::prelude::*;

use super::{Bound, Glyph, Icon, report_fault};

/// A label that starts with `--` is a flag, and is set as code.
fn label_view(label: &'static str, hint: Option<&'static str>) -> impl IntoView {
    view! {
        <span class="field-label" class:mono=label.starts_with("--")>{label}</span>
        {hint.map(|hint| view! { <span class="field-hint">{hint}</span> })}
    }
}

#[component]
pub fn Switch(
    label: &'static str,
    #[prop(into)] value: Bound<bool>,
    #[prop(optional)] hint: Option<&'static str>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <input
                type="checkbox"
                role="switch"
                aria-label=label
                aria-description=hint
                prop:checked=move || value.get()
                on:change:target=move |event| value.set(event.target().checked())
            />
            {label_view(label, hint)}
        </label>
    }
}

/// Text that `check` refuses stays in the box, with the reason. The value is then what it was before the typing:
/// `2m` for a number must not leave 2 behind.
#[component]
pub fn TextField(
    label: &'static str,
    #[prop(into)] value: Bound<String>,
    #[prop(optional)] hint: Option<&'static str>,
    #[prop(optional, into)] placeholder: Signal<String>,
    #[prop(optional, into)] check: Option<Callback<String, Result<(), String>>>,
) -> impl IntoView {
    let typed = RwSignal::new(untrack(|| value.get()));
    let error = RwSignal::new(None::<String>);
    // What the typed text became: `90s` may come back as `1m30s`, which must not disturb the typing.
    let accepted = StoredValue::new(typed.get_untracked());
    let before = StoredValue::new(accepted.get_value());
    report_fault(label, move || error.read().is_some());
    Effect::new(move || {
        let value = value.get();
        if value != accepted.get_value() {
            accepted.set_value(value.clone());
            before.set_value(value.clone());
            typed.set(value);
            error.set(None);
        }
    });
    let input = move |text: String| {
        let trimmed = text.trim().to_owned();
        typed.set(text);
        error.set(check.and_then(|check| check.run(trimmed.clone()).err()));
        value.set(if error.read_untracked().is_none() { trimmed } else { before.get_value() });
        accepted.set_value(untrack(|| value.get()));
    };
    view! {
        <label class="field">
            {label_view(label, hint)}
            <input
                type="text"
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
                aria-label=label
                aria-description=hint
                aria-invalid=move || error.read().is_some().then_some("true")
                placeholder=placeholder
                prop:value=typed
                on:focus=move |_| before.set_value(accepted.get_value())
                on:input:target=move |event| input(event.target().value())
            />
            {move || error.get().map(|error| view! { <span class="field-error" role="alert">{error}</span> })}
        </label>
    }
}

/// A whole number from `min` to `max`.
#[component]
pub fn NumberField(
    label: &'static str,
    #[prop(into)] value: Bound<u32>,
    #[prop(optional)] min: u32,
    max: u32,
    #[prop(optional)] hint: Option<&'static str>,
) -> impl IntoView {
    let parse = move |text: &str| text.parse().ok().filter(|number| (min..=max).contains(number));
    let text = Bound::new(move || value.get().to_string(), move |text| value.set(parse(&text).unwrap_or(min)));
    let check = Callback::new(move |text: String| {
        parse(&text).map(drop).ok_or_else(|| format!("Give a whole number from {min} to {max}."))
    });
    view! { <TextField label value=text check nostrip:hint=hint /> }
}

/// `shown` is the value in words, with its unit.
#[component]
pub fn Slider(
    label: &'static str,
    #[prop(into)] value: Bound<u32>,
    #[prop(optional)] min: u32,
    #[prop(into)] max: Signal<u32>,
    #[prop(into)] shown: Signal<String>,
) -> impl IntoView {
    view! {
        <label class="slider">
            {label_view(label, None)}
            <span class="slider-value">{shown}</span>
            <input
                type="range"
                aria-label=label
                aria-valuetext=shown
                min=min
                max=max
                prop:value=move || { max.track(); value.get() }
                on:input:target=move |event| value.set(event.target().value_as_number() as u32)
            />
        </label>
    }
}

#[component]
pub fn Select<T: Clone + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    #[prop(into)] value: Bound<T>,
    #[prop(into)] options: Signal<Vec<(T, String)>>,
    #[prop(optional)] hint: Option<&'static str>,
) -> impl IntoView {
    let choose = move |index: i32| {
        if let Some((choice, _)) = options.with_untracked(|options| options.get(index as usize).cloned()) {
            value.set(choice);
        }
    };
    let option = move |(choice, text): (T, String)| {
        view! { <option prop:selected=move || value.get() == choice>{text}</option> }
    };
    view! {
        <label class="field">
            {label_view(label, hint)}
            <select aria-label=label on:change:target=move |event| choose(event.target().selected_index())>
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}

#[component]
pub fn SearchBox(label: &'static str, #[prop(into)] value: Bound<String>) -> impl IntoView {
    view! {
        <div class="search">
            <Icon glyph=Glyph::Search />
            <input
                type="search"
                spellcheck="false"
                autocomplete="off"
                aria-label=label
                placeholder=label
                prop:value=move || value.get()
                on:input:target=move |event| value.set(event.target().value())
            />
        </div>
    }
}

/// Seconds, typed as kubectl takes them (`1m30s`) or as a bare number. An empty box is `None`.
#[component]
pub fn DurationField(
    label: &'static str,
    #[prop(into)] value: Bound<Option<f64>>,
    #[prop(optional)] hint: Option<&'static str>,
    #[prop(optional, into)] placeholder: Signal<String>,
    /// For a time that people think of in minutes or hours, where a bare number could mean either.
    #[prop(optional)]
    needs_unit: bool,
) -> impl IntoView {
    let seconds = move |text: &str| seconds(text, needs_unit);
    let text = Bound::new(
        move || value.get().map(format_duration).unwrap_or_default(),
        move |text| value.set(seconds(&text).unwrap_or_default()),
    );
    let check = Callback::new(move |text: String| seconds(&text).map(drop));
    view! { <TextField label value=text placeholder check nostrip:hint=hint /> }
}

fn seconds(text: &str, needs_unit: bool) -> Result<Option<f64>, String> {
    let is_bare = text.chars().all(|letter| letter.is_ascii_digit() || letter == '.');
    if is_bare && needs_unit && text.parse().is_ok_and(|number: f64| number > 0.0) {
        return Err(format!("Add a unit: {text} min or {text} h."));
    }
    let parsed = (!text.is_empty()).then(|| parse_duration(&format!("{text}{}", if is_bare { "s" } else { "" })));
    parsed.transpose().map_err(|_| "Give a time such as 45s, 5m or 1h30m.".into())
}
