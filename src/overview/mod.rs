//! The Overview tab: whether the whole cluster is ready to be drained, and who must fix what.

mod list;
mod map;
mod queries;
mod row;
mod teams;
mod waivers;

use drainplan_core::check::{CheckOptions, CheckReport};
use drainplan_core::cluster::Scope;
use drainplan_core::plan::Profile;
use drainplan_core::waiver::Waivers;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use self::queries::{Advance, Labels, Progress};
use crate::app::{App, Tab, use_app, use_export, use_stored};
use crate::fix::Applied;
use crate::input::AssumptionFields;
use crate::report::{AssumedList, UncheckedList};
use crate::share::Needs;
use crate::ui::{Headline, Results, Section, Select, State, bind};
use crate::worker::{Pace, use_query, use_slices};

pub const TAB: Tab = Tab {
    id: "overview",
    title: "Overview",
    needs_cluster: true,
    share: |_| Needs::cluster(),
    view: || view! { <OverviewTab /> }.into_any(),
    queries: queries::register,
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Settings {
    profile: String,
    owner_label: String,
    waivers: Waivers,
}

/// What the parts of the tab share.
#[derive(Clone, Copy)]
struct Overview {
    app: App,
    settings: RwSignal<Settings>,
    drain: RwSignal<crate::drain::Settings>,
    /// As far as the check has come.
    report: RwSignal<Option<CheckReport>>,
    is_done: RwSignal<bool>,
    search: RwSignal<String>,
    /// The one team whose findings are listed.
    team: RwSignal<Option<String>>,
}

/// A part of a cluster, or a single node, has more to show on the Drain tab.
pub fn suits(app: App) -> bool {
    let input = app.input.overview.read_untracked();
    input.summary.as_ref().is_some_and(|summary| summary.scope == Scope::Whole && summary.nodes > 1)
}

fn now() -> i64 {
    (js_sys::Date::now() / 1000.0) as i64
}

impl Overview {
    fn part<T: Default + PartialEq + Send + Sync + 'static>(self, part: fn(&CheckReport) -> T) -> Memo<T> {
        Memo::new(move |_| self.report.read().as_ref().map(part).unwrap_or_default())
    }

    /// Opens the Drain tab on a node, with the flags that the check used.
    fn show_drain(self, node: &str) {
        let flags = self.report.read_untracked().as_ref().map(|report| report.flags.clone()).unwrap_or_default();
        self.drain.update(|settings| {
            let mut command = settings.command.clone();
            (command.nodes, command.selector, command.options) = (vec![node.into()], String::new(), Default::default());
            settings.command = command.clone().overlay(&flags).unwrap_or(command);
        });
        self.app.show(crate::drain::TAB.id);
    }

    /// Keeps `report` up to date, and gives the reason if there can be none.
    fn fill_in(self) -> RwSignal<Option<String>> {
        let (error, pace) = (RwSignal::new(None), StoredValue::new(Pace::start()));
        let first = move || {
            let Settings { profile, owner_label, waivers } = self.settings.get();
            let mut options = CheckOptions::default();
            (options.owner_label, options.waivers, options.now) = (owner_label, waivers, now());
            self.is_done.set(false);
            Some(Advance { profile, options, wants_report: true })
        };
        use_slices(first, move |query, answer| {
            error.set(answer.as_ref().err().cloned());
            let Progress { is_done, report } = answer.ok()?;
            if report.is_some() {
                self.report.set(report);
            }
            self.is_done.set(is_done);
            (!is_done).then(|| Advance { wants_report: pace.write_value().is_due(), ..query })
        });
        error
    }

    fn offer_exports(self) {
        let aim = crate::ui::use_aim();
        let export = move |label, file, write: fn(&CheckReport) -> Result<String, String>| {
            use_export(label, file, move || {
                let mut report = self.report.get_untracked().filter(|_| self.is_done.get_untracked());
                report.iter_mut().for_each(|report| aim.read_untracked().unchecked(&mut report.unchecked));
                async move { write(&report.ok_or("The check is not finished.")?) }
            });
        };
        export("Markdown report", "check.md", |report| Ok(report.markdown()));
        export("JSON report", "check.json", |report| serde_json::to_string_pretty(report).map_err(|it| it.to_string()));
    }
}

#[component]
fn OverviewTab() -> impl IntoView {
    let settings = use_stored::<Settings>(TAB.id);
    let overview = Overview {
        app: use_app(),
        settings,
        drain: crate::drain::use_settings(),
        report: RwSignal::new(None),
        is_done: RwSignal::new(false),
        search: RwSignal::default(),
        team: RwSignal::default(),
    };
    let error = overview.fill_in();
    overview.offer_exports();

    let headline = Memo::new(move |_| match (error.get(), overview.report.read().as_ref()) {
        (Some(error), _) => (State::Neutral, error),
        (None, Some(report)) if overview.is_done.get() => (report.state.into(), report.headline.clone()),
        (None, _) => (State::Busy, "Draining each node in simulation…".to_owned()),
    });
    let done = overview.part(|report| report.nodes.iter().filter(|node| node.state.is_some()).count());
    let all = overview.part(|report| report.nodes.len());
    let under = move || match overview.is_done.get() || error.read().is_some() {
        true => view! { <p class="muted small">{CheckReport::SCOPE}</p> }.into_any(),
        false => {
            view! { <progress aria-label="Nodes drained" value=move || done.get() max=move || all.get() /> }.into_any()
        }
    };
    let labels = use_query(move || Some(Labels(settings.read_untracked().profile.clone())));
    let groupings = Signal::derive(move || {
        let keys = labels.get().map(|keys| keys.to_vec()).unwrap_or_default();
        let by_label = keys.into_iter().map(|key| (key.clone(), format!("Label {key}")));
        [(String::new(), "Namespace".to_owned())].into_iter().chain(by_label).collect::<Vec<_>>()
    });
    let show_drain = Callback::new(move |node: String| overview.show_drain(&node));
    let drainers: Vec<(String, String)> = Profile::all().iter().map(|it| (it.id.into(), it.title.into())).collect();
    view! {
        <div class="workspace overview">
            <aside class="sidebar" aria-label="Teams and settings">
                <Section title="Teams">
                    <Select label="Group by" value=bind!(settings.owner_label) options=groupings />
                    {teams::teams(overview)}
                </Section>
                <Section title="Drainer" folded=true>
                    <Select label="Drainer" hint="Its flags and time limit are used" value=bind!(settings.profile) options=drainers />
                </Section>
                <Section title="Waivers" folded=true>{waivers::file(overview)}</Section>
                <Section title="Assumptions" folded=true><AssumptionFields /></Section>
            </aside>
            // The rows found so far are true, so they do not fade while the rest come.
            <Results busy=|| false>
                <Headline state=Signal::derive(move || headline.get().0) text=Signal::derive(move || headline.get().1)>{under}</Headline>
                <Applied />
                {list::list(overview)}
                {map::map(overview)}
                <UncheckedList unchecked=overview.part(|report| report.unchecked.clone()) show_drain />
                <AssumedList assumed=overview.part(|report| report.assumed.clone()) />
            </Results>
        </div>
    }
}
