//! kubectl's flags as switches and fields. The core checks what is typed, as kubectl would.

use drainplan_core::drain::{DrainCommand, DrainOptions, DryRun};
use leptos::prelude::*;

use crate::app::parse_setting;
use crate::ui::{Bound, DurationField, Segments, Switch, TextField, bind};

/// `selector` is the nodes' `--selector`, where the tab has one.
#[component]
pub fn FlagFields(options: Bound<DrainOptions>, #[prop(optional)] selector: Option<Bound<String>>) -> impl IntoView {
    let dry_runs = [(DryRun::None, "none"), (DryRun::Client, "client"), (DryRun::Server, "server")];
    view! {
        <Switch label="--ignore-daemonsets" hint="Leave DaemonSet pods running" value=bind!(options.ignore_daemonsets) />
        <Switch label="--delete-emptydir-data" hint="Evict pods with emptyDir; its data is lost" value=bind!(options.delete_emptydir_data) />
        <Switch label="--force" hint="Evict pods that nothing will re-create" value=bind!(options.force) />
        <Switch label="--disable-eviction" hint="Delete pods, bypassing their PDBs" value=bind!(options.disable_eviction) />
        <div class="pair">
            <DurationField label="--timeout" placeholder="no limit" value=bind!(options.timeout) />
            {flag_field(options, ("--grace-period", "-1"), "each pod's own", |options| number(options.grace_period))}
        </div>
        <details class="more-flags" open=untrack(|| uses_rare_flags(&options.get(), selector))>
            <summary>"More flags"</summary>
            <div class="stack">
                {selector.map(|value| view! {
                    <TextField label="--selector" placeholder="nodes by label, e.g. pool=web" value check=check("--selector") />
                })}
                {flag_field(options, ("--pod-selector", ""), "every pod", |options| options.pod_selector.clone())}
                {flag_field(options, ("--skip-wait-for-delete-timeout", "0"), "seconds", |options| {
                    number(Some(options.skip_wait_for_delete_timeout).filter(|seconds| *seconds > 0))
                })}
                <div class="field">
                    <span class="field-label mono">"--dry-run"</span>
                    <Segments label="--dry-run" value=bind!(options.dry_run) options=dry_runs.map(|(run, name)| (run, name.to_owned())).to_vec() />
                </div>
            </div>
        </details>
    }
}

fn uses_rare_flags(options: &DrainOptions, selector: Option<Bound<String>>) -> bool {
    selector.is_some_and(|selector| !selector.get().is_empty())
        || !options.pod_selector.is_empty()
        || options.skip_wait_for_delete_timeout > 0
        || options.dry_run != DryRun::None
}

fn number(number: Option<u32>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

/// A field whose text is that flag's value. An empty one stands for `unset`.
fn flag_field(
    options: Bound<DrainOptions>,
    (flag, unset): (&'static str, &'static str),
    placeholder: &'static str,
    show: fn(&DrainOptions) -> String,
) -> AnyView {
    let set = move |text: String| {
        if let Ok(changed) = with_flag(options.get(), flag, if text.is_empty() { unset } else { &text }) {
            options.set(changed);
        }
    };
    let value = Bound::new(move || options.with(show), set);
    view! { <TextField label=flag placeholder value check=check(flag) /> }.into_any()
}

fn check(flag: &'static str) -> Callback<String, Result<(), String>> {
    Callback::new(move |text: String| match text.is_empty() {
        true => Ok(()),
        false => with_flag(DrainOptions::default(), flag, &text).map(drop),
    })
}

fn with_flag(options: DrainOptions, flag: &str, value: &str) -> Result<DrainOptions, String> {
    let mut command = DrainCommand::default();
    command.options = options;
    command.overlay(&[format!("{flag}={value}")]).map(|command| command.options).map_err(|error| error.to_string())
}

/// `flags`, with each one that differs between `from` and `to` as it is in `to`.
pub fn with_changes(flags: &DrainOptions, from: &DrainOptions, to: &DrainOptions) -> DrainOptions {
    // Field by field through JSON, so that no flag can be forgotten here.
    let [mut changed, from, to] = [flags, from, to].map(|flags| serde_json::json!(flags));
    for (name, value) in to.as_object().into_iter().flatten().filter(|(name, value)| from[name] != **value) {
        changed[name] = value.clone();
    }
    parse_setting(Some(&changed))
}

/// Adds the flag that would lift a finding.
pub fn flag_button(flag: String, options: Bound<DrainOptions>) -> impl IntoView {
    let label = flag.clone();
    let add = move |_| {
        let mut command = DrainCommand::default();
        command.options = options.get();
        if let Ok(command) = command.overlay(std::slice::from_ref(&flag)) {
            options.set(command.options);
        }
    };
    view! { <button class="button small one-shot" on:click=add>"Add "<code>{label}</code></button> }
}
