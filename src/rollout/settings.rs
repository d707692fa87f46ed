//! The settings to try, and what may go wrong. A control shows the workload's own value until it is moved.

use drainplan_core::report::spoken_duration;
use drainplan_core::rollout::{Request, RolloutOptions, Settings};
use leptos::prelude::*;

use super::answer::Answered;
use crate::ui::{Bound, DurationField, Section, Segments, Slider, TextField, bind, count};

/// A count's slider ends here, so that each step of it can be reached. A larger budget is a percentage.
const MOST_BY_COUNT: u32 = 100;

#[derive(Clone, Copy)]
struct Form {
    options: Bound<RolloutOptions>,
    /// Those of the last answer, which outlast a request that is refused.
    settings: Memo<Settings>,
    desired: Memo<u32>,
    daemon: Memo<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Rolling,
    Surge,
    /// `Recreate` or `OnDelete`.
    Other,
}

#[component]
pub fn SettingFields(request: Bound<Request>, reply: Answered) -> impl IntoView {
    let options = bind!(request.options);
    let form = Form {
        options,
        settings: Memo::new(move |last: Option<&Settings>| {
            reply.get().map(|it| it.0.settings.clone()).or(last.cloned()).unwrap_or_default()
        }),
        desired: Memo::new(move |last| reply.get().map(|it| it.0.desired).or(last.copied()).unwrap_or(1)),
        daemon: Memo::new(move |_| request.with(Request::is_of_daemon_set)),
    };
    let stateful = Memo::new(move |_| request.with(|it| it.target.workload.starts_with("statefulset/")));
    let other = move || if form.daemon.get() || stateful.get() { "OnDelete" } else { "Recreate" };
    let mode = Bound::new(move || form.mode(), move |mode| form.set_mode(mode, other()));
    let modes = Memo::new(move |_| {
        let rolling: &[_] = if form.daemon.get() {
            &[(Mode::Rolling, "In place"), (Mode::Surge, "Surge")]
        } else {
            &[(Mode::Rolling, "RollingUpdate")]
        };
        rolling.iter().chain(&[(Mode::Other, other())]).map(|&(mode, name)| (mode, name.to_owned())).collect()
    });
    let budgets = move || match (mode.get(), form.daemon.get(), stateful.get()) {
        (Mode::Other, ..) => ().into_any(),
        (_, _, true) => form.partition().into_any(),
        (mode, true, _) => form.budget(mode == Mode::Surge).into_any(),
        _ => (form.budget(false), form.budget(true)).into_any(),
    };
    let min_ready = Bound::new(
        move || options.get().min_ready.unwrap_or(form.settings.read().min_ready) as u32,
        move |seconds| options.update(|options| options.min_ready = Some(seconds.into())),
    );
    let is_tuned = move || options.with(|options| *options != options.without_settings());
    view! {
        <Section title="Strategy">
            <Segments label="Strategy" value=mode options=modes />
            {budgets}
            <Slider
                label="minReadySeconds"
                value=min_ready
                max=Signal::derive(move || min_ready.get().max(300))
                shown=Signal::derive(move || spoken_duration(min_ready.get().into()))
            />
            <div class="pair">
                <DurationField label="A pod starts in" value=bind!(options.startup) placeholder=form.time(|it| it.startup) />
                <DurationField label="A pod stops in" value=bind!(options.shutdown) placeholder=form.time(|it| it.shutdown) />
            </div>
            <Show when=is_tuned>
                <button class="button small" on:click=move |_| options.set(options.get().without_settings())>"Reset the strategy"</button>
            </Show>
        </Section>
        <Section title="What if it goes wrong">{mishaps(options)}</Section>
        <Show when=move || form.daemon.get()>{untrack(|| canary(options))}</Show>
    }
}

impl Form {
    fn time(self, of: fn(&Settings) -> f64) -> Signal<String> {
        Signal::derive(move || spoken_duration(of(&self.settings.read())))
    }

    /// `maxSurge` or `maxUnavailable` as written: its number, and whether that is a percentage.
    fn amount(self, surge: bool) -> (u32, bool) {
        let (options, settings) = (self.options.get(), self.settings.get());
        let text = if surge {
            options.max_surge.or(settings.max_surge)
        } else {
            options.max_unavailable.or(settings.max_unavailable)
        };
        let text = text.unwrap_or_default();
        (text.trim_end_matches('%').parse().unwrap_or(0), text.ends_with('%'))
    }

    fn set_amount(self, surge: bool, (number, is_percent): (u32, bool)) {
        let text = Some(format!("{number}{}", if is_percent { "%" } else { "" }));
        self.options.update(|options| {
            let (this, other) = match surge {
                true => (&mut options.max_surge, &mut options.max_unavailable),
                false => (&mut options.max_unavailable, &mut options.max_surge),
            };
            *this = text;
            if self.daemon.get() {
                *other = Some("0".into());
            }
            options.strategy = None;
        });
    }

    fn mode(self) -> Mode {
        let options = self.options.get();
        let is_tuned = options.max_unavailable.is_some() || options.max_surge.is_some() || options.partition.is_some();
        match options.strategy.unwrap_or(self.settings.get().strategy).as_str() {
            "Recreate" | "OnDelete" if !is_tuned => Mode::Other,
            _ if self.daemon.get() && self.amount(true).0 > 0 => Mode::Surge,
            _ => Mode::Rolling,
        }
    }

    /// A DaemonSet's budget keeps its size as it turns from one kind into the other.
    fn set_mode(self, mode: Mode, other: &str) {
        if mode != Mode::Other && self.daemon.get() {
            let (number, is_percent) = self.amount(self.mode() == Mode::Surge);
            return self.set_amount(mode == Mode::Surge, (number.max(1), is_percent));
        }
        self.options.update(|options| {
            (options.max_unavailable, options.max_surge, options.partition) = (None, None, None);
            options.strategy = Some(if mode == Mode::Other { other } else { "RollingUpdate" }.into());
        });
    }

    fn budget(self, surge: bool) -> impl IntoView {
        let amount = Memo::new(move |_| self.amount(surge));
        let (least, noun) = if self.daemon.get_untracked() { (1, "node") } else { (0, "pod") };
        let pods = move || self.settings.with(|it| if surge { it.budget.1 } else { it.budget.0 });
        let number = Bound::new(move || amount.get().0, move |number| self.set_amount(surge, (number, amount.get().1)));
        let unit = Bound::new(
            move || amount.get().1,
            move |is_percent| {
                let number = if is_percent {
                    (pods() * 100 / self.desired.get().max(1)).clamp(pods().min(1), 100)
                } else {
                    pods()
                };
                self.set_amount(surge, (number.max(least), is_percent));
            },
        );
        let max = Signal::derive(move || match amount.get() {
            (number, true) => number.max(100),
            (number, false) => number.max(self.desired.get().clamp(1, MOST_BY_COUNT)),
        });
        let shown = Signal::derive(move || match amount.get() {
            (number, true) => format!("{number}% = {}", count(pods() as usize, noun)),
            (number, false) => count(number as usize, noun),
        });
        let (label, units) =
            if surge { ("maxSurge", "Unit of maxSurge") } else { ("maxUnavailable", "Unit of maxUnavailable") };
        view! {
            <div class="budget">
                <Slider label value=number min=least max shown />
                <Segments label=units value=unit options=vec![(false, "Count".to_owned()), (true, "%".to_owned())] />
            </div>
        }
    }

    fn partition(self) -> impl IntoView {
        let partition = Bound::new(
            move || self.options.get().partition.or(self.settings.read().partition).unwrap_or(0),
            move |partition| self.options.update(|options| options.partition = Some(partition)),
        );
        view! { <Slider label="partition" value=partition max=self.desired shown=Signal::derive(move || partition.get().to_string()) /> }
    }
}

fn mishaps(options: Bound<RolloutOptions>) -> impl IntoView {
    let fate = Bound::new(
        move || options.with(|it| (it.broken, it.crash_after.is_some())),
        move |(broken, crashes): (bool, bool)| {
            options.update(|it| (it.broken, it.crash_after) = (broken, crashes.then_some(60.0)))
        },
    );
    let fates = [((false, false), "Works"), ((true, false), "Never Ready"), ((false, true), "Crashes")];
    let crash_after = Bound::new(
        move || options.get().crash_after.unwrap_or(60.0) as u32,
        move |seconds| options.update(|options| options.crash_after = Some(seconds.into())),
    );
    let after = Signal::derive(move || format!("{} after Ready", spoken_duration(crash_after.get().into())));
    view! {
        <div class="field">
            <span class="field-label">"The new version"</span>
            <Segments label="The new version" value=fate options=fates.map(|(fate, name)| (fate, name.to_owned())).to_vec() />
        </div>
        <Show when=move || fate.get().1><Slider label="It crashes" value=crash_after min=1 max=600_u32 shown=after /></Show>
        <DurationField label="Undo it after" placeholder="never" hint="Runs kubectl rollout undo" value=bind!(options.undo_at) />
    }
}

fn canary(options: Bound<RolloutOptions>) -> impl IntoView {
    let nodes = Bound::new(
        move || options.get().canary.unwrap_or_default(),
        move |text: String| {
            options.update(|options| {
                options.canary = Some(text).filter(|text| !text.is_empty());
                options.bake = options.canary.as_ref().and(options.bake.or(Some(300.0)));
            })
        },
    );
    view! {
        <Section title="Canary" folded=nodes.get().is_empty()>
            <TextField label="First nodes" placeholder="none" hint="A label selector, a count or a percentage" value=nodes />
            <Show when=move || !nodes.get().is_empty()>
                <DurationField label="Bake time" hint="The rest follow if no pod fails meanwhile" value=bind!(options.bake) />
            </Show>
        </Section>
    }
}
