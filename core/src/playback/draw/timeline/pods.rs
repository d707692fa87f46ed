//! The timeline's rows of pods, or bands where there are many.

use super::{BAR, FULL_LANES, Painter, ROW};
use crate::model::{PodId, seconds};
use crate::playback::Pick;
use crate::playback::draw::svg::{ALARM, NORMAL, Rect, SMALL, fit, fit_name, width};
use crate::playback::draw::{Look, MARGIN};
use crate::playback::history::{FOREVER, Span, Stage};
use crate::playback::lanes::{Group, Interest, Lane};
use crate::report::words;

const MOST_BANDS: usize = 60;

impl Painter<'_> {
    pub fn lanes(&mut self, group: &Group) {
        if group.lanes.len() <= FULL_LANES {
            return group.lanes.iter().for_each(|lane| self.lane(lane));
        }
        let selected = group.lanes.iter().find(|lane| self.selected_pod().is_some_and(|pod| lane.pods.contains(&pod)));
        let failing = group.lanes.iter().filter(|lane| lane.interest == Interest::Fails).take(3);
        let mut full: Vec<&Lane> = failing.collect();
        if full.is_empty() {
            full.extend(group.lanes.first());
        }
        self.bands(&group.lanes);
        full.extend(selected.filter(|lane| full.iter().all(|other| other.pods != lane.pods)));
        full.into_iter().for_each(|lane| self.lane(lane));
    }

    /// Each band is the most telling lane of those that it stands for.
    fn bands(&mut self, lanes: &[Lane]) {
        let each = lanes.len().div_ceil(MOST_BANDS);
        let pitch = if lanes.len() <= 30 { 6 } else { 4 };
        let room = self.scale.left - MARGIN - 24;
        self.svg.text("quiet", MARGIN + 16, self.y + 10, &fit(&words::count(lanes.len(), "pod"), NORMAL, room));
        let note = if each == 1 { "a band each".into() } else { format!("a band for every {each}") };
        self.svg.text("note", MARGIN + 16, self.y + 27, &fit(&note, SMALL, room));
        for lane in lanes.chunks(each).filter_map(|lanes| lanes.iter().min_by_key(|lane| lane.interest)) {
            let Some(&first) = lane.pods.first() else { continue };
            let name = &self.playback.history.world.pods[first].name;
            self.svg.open_pick("bands", Pick::Pod(first.0), None, None, name);
            for &pod in &lane.pods {
                for span in self.playback.history.spans(pod).iter().filter(|span| span.stage != Stage::Gone) {
                    let Some(bar) = self.bar(span.from, span.to, 0) else { continue };
                    self.svg.open(Look::of(&span.stage, self.playback.history.is_new(pod)).class());
                    self.svg.rect("thread", Rect::new(bar.x, self.y + 2, bar.width, pitch - 1), 0);
                    self.svg.close();
                }
            }
            self.svg.close();
            self.y += pitch;
        }
        self.y += 6;
    }

    fn lane(&mut self, lane: &Lane) {
        for (generation, &pod) in lane.pods.iter().enumerate() {
            self.pod_name(pod, generation > 0);
            for (index, span) in self.playback.history.spans(pod).iter().enumerate() {
                self.span(pod, index, span);
            }
            self.objection(pod);
            self.rows.insert(pod, self.y + ROW / 2);
            self.y += ROW;
            self.refusals(pod);
        }
    }

    /// A row for the pod that should follow this one, for as long as it is not created.
    fn refusals(&mut self, lost: PodId) {
        let playback = self.playback;
        if playback.refusals_after(lost).next().is_none() {
            return;
        }
        let x = MARGIN + if self.scale.left < 200 { 15 } else { 31 };
        self.svg.text("quiet", x, self.y + ROW / 2, &fit("no pod yet", NORMAL, self.scale.left - 12 - x));
        for wait in playback.refusals_after(lost) {
            let Some(bar) = self.bar(wait.from, wait.until.unwrap_or(FOREVER), self.y) else { continue };
            let doing = format!("refused by {}", wait.refused.denial.by.name(&playback.history.world));
            let label =
                wait.until.map_or(doing.clone(), |until| format!("{doing} · {}", words::time(until - wait.from)));
            self.svg.open_pick(Look::NotAdmitted.class(), Pick::Pod(lost.0), None, Some(seconds(wait.from)), &label);
            let start = Look::NotAdmitted.draw(&mut self.svg, bar);
            let end =
                if wait.until.is_none() && playback.settled { self.endless(bar, "never ends") } else { bar.right() };
            self.label(start, end, bar, &[&label, &doing, "refused"]);
            self.svg.close();
        }
        self.y += ROW;
    }

    fn pod_name(&mut self, id: PodId, is_replacement: bool) {
        let world = &self.playback.history.world;
        let (pod, middle) = (&world.pods[id], self.y + ROW / 2);
        let node = pod.node.map_or("no node", |node| &world.nodes[node].name);
        let selected = self.selected_pod().filter(|&pod| pod == id).and(self.view.selected);
        let label = format!("{}{}, {node}", if is_replacement { "replacement " } else { "" }, pod.name);
        let is_budgeted = pod.budgets.iter().any(|budget| self.view.selected == Some(Pick::Budget(budget.0)));
        self.svg.open_pick(
            if selected.is_some() || is_budgeted { "current" } else { "" },
            Pick::Pod(id.0),
            selected,
            None,
            &label,
        );
        self.svg.rect("hit", Rect::new(0, self.y, self.view.pixels(), ROW), 0);
        let (mut x, end) = (MARGIN + if self.scale.left < 200 { 0 } else { 16 }, self.scale.left - 12);
        if is_replacement {
            self.svg.path("chevron", format_args!("M{} {}v6h7m-2.5 -2.5l2.5 2.5l-2.5 2.5", x + 2, middle - 6));
            x += 15;
        }
        let node = self.playback.node_names.short(node);
        let node = if end - x < 170 { String::new() } else { fit_name(&node, SMALL, (end - x) * 2 / 5) };
        let room = end - x - width(&node, SMALL) - 6;
        let name = if width(&pod.name, NORMAL) <= room { pod.name.to_string() } else { self.playback.short_name(id) };
        self.svg.text("name", x, middle, &fit_name(&name, NORMAL, room));
        self.svg.text("note end", end, middle, &node);
        self.svg.close();
    }

    fn span(&mut self, pod: PodId, index: usize, span: &Span) {
        let playback = self.playback;
        let Some(bar) = self.bar(span.from, span.to, self.y).filter(|_| span.stage != Stage::Gone) else { return };
        let look = Look::of(&span.stage, playback.history.is_new(pod));
        let never_ends = playback.never_ends(pod, span);
        if span.stage == Stage::Ready {
            self.svg.open("replaced");
            self.svg.rect("thread", Rect::new(bar.x, bar.centre().1 - 2, bar.width, 4), 2);
            return self.svg.close();
        }
        let (doing, length) = (playback.doing(span), words::time(span.length()));
        let is_timed = !span.is_endless() && span.from >= 0;
        let label = if !is_timed { doing.clone() } else { format!("{doing} · {length}") };
        let at = Some(seconds(span.from.max(0)));
        self.svg.open_pick(look.class(), Pick::Wait(pod.0, index as u32), self.view.selected, at, &label);
        let start = look.draw(&mut self.svg, bar);
        if playback.is_critical(pod, index) {
            self.svg.rect("critical", bar, 3);
        }
        let end = if never_ends { self.endless(bar, "never ends") } else { bar.right() };
        self.label(start, end, bar, &[&label, &doing, if is_timed { &length } else { look.word() }]);
        self.svg.close();
    }

    fn objection(&mut self, pod: PodId) {
        let Some(objection) = self.playback.kubectl.objections.get(&pod) else { return };
        let Some(bar) = self.bar(objection.at, FOREVER, self.y) else { return };
        let text = fit(&objection.label(), ALARM, bar.width - 28);
        self.svg.open("inert");
        self.svg.rect("paper", Rect { width: width(&text, ALARM) + 28, ..bar }, 3);
        self.svg.text("alarm", bar.x + 22, bar.centre().1, &text);
        self.svg.open(Look::Blocks.class());
        Look::Blocks.draw(&mut self.svg, Rect { width: BAR, ..bar });
        self.svg.close();
        self.svg.close();
    }
}
