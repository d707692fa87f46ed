//! The Drain tab: nodes and flags on one side, the answer on the other.

mod answer;
mod command_line;
mod detail;
mod flags;
mod no_nodes;
mod nodes;
mod pods;
mod queries;

use drainplan_core::drain::DrainCommand;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::flags::{FlagFields, flag_button, with_changes};
pub use self::nodes::NodeList;
pub use self::pods::Pods;
use crate::app::{Tab, use_app, use_carried};
use crate::fix::HandEdits;
use crate::input::AssumptionFields;
use crate::share::Needs;
use crate::ui::{Bound, Results, Section, bind};

pub const TAB: Tab = Tab {
    id: "drain",
    title: "Drain",
    needs_cluster: true,
    share: |_| Needs::cluster(),
    view: || view! { <DrainTab /> }.into_any(),
    queries: queries::register,
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(with = "as_line")]
    pub command: DrainCommand,
    view: detail::View,
}

impl Default for Settings {
    fn default() -> Self {
        let mut command = DrainCommand::default();
        // Without it nearly every node of every cluster is refused, and the verdicts say nothing.
        command.options.ignore_daemonsets = true;
        Self { command, view: detail::View::default() }
    }
}

impl Settings {
    /// Aims the command, and with it every other on the page, at this context. An empty one is the current context.
    pub fn set_context(&mut self, context: &str) {
        let target = &mut self.command.target;
        target.retain(|(flag, _)| flag != "context");
        target.extend((!context.is_empty()).then(|| ("context".into(), context.into())));
    }

    fn for_any_cluster(&self) -> Self {
        let mut command = DrainCommand::default();
        command.options = self.command.options.clone();
        command.options.pod_selector.clear();
        Self { command, view: self.view }
    }
}

/// A scenario holds the command as its `kubectl drain` line, which is what the command line reads.
mod as_line {
    use drainplan_core::drain::DrainCommand;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(command: &DrainCommand, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(command)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<DrainCommand, D::Error> {
        let line = String::deserialize(deserializer)?;
        // kubectl needs a node, but the page can be left with none chosen.
        let without_node = |_| {
            let mut command: DrainCommand = format!("{line} any").parse().map_err(Error::custom)?;
            command.nodes.clear();
            Ok(command)
        };
        line.parse().or_else(without_node)
    }
}

pub fn use_settings() -> RwSignal<Settings> {
    use_carried(TAB.id, Settings::for_any_cluster)
}

#[component]
fn DrainTab() -> impl IntoView {
    let app = use_app();
    view! { <Show when=move || !app.nodes().is_empty() fallback=no_nodes::NoNodes><Workspace /></Show> }
}

#[component]
fn Workspace() -> impl IntoView {
    let settings = use_settings();
    choose_known_nodes(settings);
    let command = bind!(settings.command);
    let options = bind!(settings.command.options);
    let answer = answer::use_answer(command);
    let chosen = Bound::new(
        move || match command.get() {
            command if command.selector.is_empty() => command.nodes,
            _ => answer.get().iter().flat_map(|report| &report.nodes).map(|node| node.name.clone()).collect(),
        },
        move |nodes| {
            let command = &mut settings.write().command;
            command.nodes = nodes;
            command.selector.clear();
        },
    );
    let selector = Bound::new(
        move || command.get().selector,
        move |selector| {
            let command = &mut settings.write().command;
            command.selector = selector;
            command.nodes.clear();
        },
    );
    view! {
        <div class="workspace drain">
            <aside class="sidebar" aria-label="Nodes and flags">
                <NodeList chosen options />
                <Section title="Flags"><FlagFields options selector /></Section>
                <Section title="What if" folded=true><HandEdits /></Section>
                <Section title="Assumptions" folded=true><AssumptionFields /></Section>
            </aside>
            <Results busy=move || answer.is_busy()>
                <answer::Answer command answer view=bind!(settings.view) />
            </Results>
        </div>
    }
}

/// The nodes chosen in another cluster may not be in this one. With none left, a hanging drain's is chosen, or the first.
fn choose_known_nodes(settings: RwSignal<Settings>) {
    let known = untrack(|| use_app().nodes());
    let mut command = settings.get_untracked().command;
    command.nodes.retain(|name| known.iter().any(|node| node.name == *name));
    if command.nodes.is_empty() && command.selector.is_empty() {
        let node = known.iter().find(|node| node.hanging.is_some()).or(known.first());
        command.nodes.extend(node.map(|node| node.name.clone()));
        // Without them the answer would be kubectl's refusal, and not why the drain hangs.
        if let Some(in_use) = node.and_then(|node| node.hanging.as_ref()) {
            command.options.force |= in_use.force;
            command.options.delete_emptydir_data |= in_use.delete_emptydir_data;
        }
    }
    settings.write().command = command;
}
