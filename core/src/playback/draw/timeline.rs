//! The timeline: kubectl's work, the critical path, then each workload's ready count over its pods.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::look::{Legend, Look};
use super::svg::{NORMAL, Rect, SMALL, STRONG, Svg, fit, fit_name, width};
use super::{Layer, MARGIN, View, axis};
use crate::model::{Millis, PodId, seconds};
use crate::playback::frame::outcome_word;
use crate::playback::history::{FOREVER, Span, Stage};
use crate::playback::lanes::{Group, Interest, Lane};
use crate::playback::{Pick, Playback, Scale};
use crate::report::availability::ReadyCounts;
use crate::report::{NodeOutcome, words};

const ROW: i32 = 22;
const BAR: i32 = 16;
const HEADER: i32 = 36;
/// Rows of pods that are open at first, and workloads that are listed at first.
const OPEN_ROWS: usize = 26;
const LISTED: usize = 14;
/// A workload with more lanes than this shows a few in full, and the rest as bands.
const FULL_LANES: usize = 12;
const MOST_BANDS: usize = 60;

pub(super) fn scale(playback: &Playback, view: &View) -> Scale {
    let window = view.window.map_or(playback.whole, |window| window.within(playback.whole));
    Scale { window, left: (view.pixels() * 3 / 10).clamp(116, 320), right: view.pixels() - MARGIN }
}

pub(super) fn draw(playback: &Playback, view: &View, scale: Scale) -> Layer {
    let mut painter = Painter { playback, view, scale, svg: Svg::default(), y: 6, rows: BTreeMap::new() };
    painter.kubectl();
    painter.critical_path();
    painter.y += if painter.y > 6 { 6 } else { -7 };
    painter.groups();
    painter.connect_critical_waits();
    let mut svg = Svg::default();
    axis::lines(&mut svg, playback, &scale, painter.y);
    svg.append(&painter.svg);
    svg.path("rule", format_args!("M0 {}.5H{}", painter.y, view.pixels()));
    let height = legend(&mut svg, playback, painter.y + 10, view.pixels());
    Layer { svg, height }
}

fn legend(svg: &mut Svg, playback: &Playback, y: i32, width: i32) -> i32 {
    let mut legend = Legend::new(svg, MARGIN, y, width - 2 * MARGIN);
    legend.entry("replaced", "ready", |svg, at| svg.rect("thread", Rect::new(at.x, at.y + 5, at.width, 4), 2));
    for look in playback.looks().into_iter().filter(|look| ![Look::Ready, Look::Replaced, Look::Gone].contains(look)) {
        legend.look(look);
    }
    if playback.groups.iter().any(|group| !group.outages().is_empty()) {
        legend.entry("", "no replica ready", |svg, at| svg.rect("outage", at, 0));
    }
    if !playback.chain.is_empty() {
        legend.entry("", "sets the total time", |svg, at| svg.rect("critical", at, 3));
    }
    legend.bottom()
}

struct Painter<'a> {
    playback: &'a Playback,
    view: &'a View,
    scale: Scale,
    svg: Svg,
    /// The top of the next row.
    y: i32,
    /// The middle of each pod's row.
    rows: BTreeMap<PodId, i32>,
}

impl Painter<'_> {
    /// Nodes that are drained side by side take a row each.
    fn kubectl(&mut self) {
        const MOST_ROWS: usize = 8;
        let mut rows: Vec<Millis> = Vec::new();
        for visit in &self.playback.kubectl.visits {
            let row = rows.iter().position(|&free| free <= visit.from).unwrap_or(rows.len()).min(MOST_ROWS - 1);
            rows.resize(rows.len().max(row + 1), 0);
            rows[row] = visit.to;
            let Some(bar) = self.bar(visit.from, visit.to, self.y + row as i32 * ROW) else { continue };
            let name = &self.playback.history.world.nodes[visit.node].name;
            let label = match visit.outcome {
                Some(outcome) if visit.to == visit.from => format!("{name} {}", outcome_word(outcome)),
                Some(outcome) => {
                    format!("{name} {} after {}", outcome_word(outcome), words::time(visit.to - visit.from))
                }
                None => format!("draining {name}"),
            };
            let class = if visit.outcome == Some(NodeOutcome::Drained) { "visit" } else { "visit unready" };
            self.svg.open_pick(class, Pick::Node(visit.node.0), self.view.selected, Some(seconds(visit.from)), &label);
            self.svg.rect("box", bar, 3);
            let end = if visit.to == FOREVER { self.endless(bar, "never returns") } else { bar.right() };
            let is_alone = self.playback.kubectl.visits.len() == 1;
            if !self.label(bar.x + 7, end, bar, &[&label, name]) && is_alone {
                self.svg.text("note", bar.right() + 6, bar.centre().1, &fit(&label, SMALL, self.scale.right - end - 6));
            }
            self.svg.close();
        }
        if !rows.is_empty() {
            self.svg.text("heading", MARGIN, self.y + ROW / 2, "kubectl drain");
            self.y += rows.len() as i32 * ROW + 2;
        }
    }

    fn critical_path(&mut self) {
        let playback = self.playback;
        if playback.chain.is_empty() {
            return;
        }
        self.svg.text("heading", MARGIN, self.y + ROW / 2, "Critical path");
        let mut reached = i32::MIN;
        for link in &playback.chain {
            let Some(bar) = self.bar(link.from, link.to, self.y).filter(|bar| bar.right() > reached) else { continue };
            reached = bar.right();
            let span = &playback.history.spans(link.pod)[link.span];
            let look = Look::of(&span.stage, true);
            let is_retry = look == Look::Waiting && link.from > span.from.max(0);
            let owner = playback.owner_name(link.pod);
            let label = if is_retry { "next retry".into() } else { format!("{owner} {}", playback.doing(span)) };
            self.svg.open_pick(
                look.class(),
                Pick::Wait(link.pod.0, link.span as u32),
                None,
                Some(seconds(link.from)),
                &label,
            );
            let start = look.draw(&mut self.svg, bar);
            let end = if link.to == FOREVER { self.endless(bar, "never ends") } else { bar.right() };
            self.label(start, end, bar, &[&label, if is_retry { "retry" } else { owner }]);
            self.svg.close();
        }
        self.y += ROW + 2;
    }

    fn groups(&mut self) {
        let (groups, view) = (&self.playback.groups, self.view);
        if groups.is_empty() {
            self.svg.text("quiet", MARGIN, self.y + 30, "No pod is touched.");
            self.y += 56;
        }
        let rows = |group: &Group| if group.lanes.len() > FULL_LANES { FULL_LANES } else { group.pods().count() };
        let all_fit = groups.iter().map(|group| rows(group) + 1).sum::<usize>() <= OPEN_ROWS;
        let listed = LISTED.saturating_add((view.more as usize).saturating_mul(50));
        let listed = if groups.len() <= listed.saturating_add(2) { groups.len() } else { listed };
        let mut used = 0;
        for (index, group) in groups.iter().enumerate() {
            let fits = all_fit || index == 0 || (group.interest < Interest::Quiet && used + rows(group) <= OPEN_ROWS);
            used += if fits { rows(group) } else { 0 };
            let holds_selection = self.selected_pod().is_some_and(|pod| group.pods().any(|other| other == pod));
            let chosen = view.opened.iter().rfind(|(id, _)| *id == group.id()).map(|(_, open)| *open);
            if index < listed || holds_selection || view.selected == Some(group.pick()) {
                self.group(group, holds_selection || chosen.unwrap_or(fits));
            }
        }
        if listed < groups.len() {
            self.more(&groups[listed..]);
        }
    }

    fn more(&mut self, hidden: &[Group]) {
        let down = hidden.iter().filter(|group| !group.outages().is_empty()).count();
        let failing = hidden.iter().filter(|group| group.interest == Interest::Fails).count();
        let mut label = format!("Show {}", words::count(hidden.len(), "more workload"));
        for (count, what) in [(failing, "blocked or stuck"), (down, "with an outage")].into_iter().filter(|it| it.0 > 0)
        {
            _ = write!(label, ", {count} {what}");
        }
        self.svg.0.push_str(r#"<g role="option" aria-selected="false" data-more="">"#);
        self.svg.rect("band", Rect::new(0, self.y, self.view.pixels(), HEADER), 0);
        self.svg.path("rule", format_args!("M0 {}.5H{}", self.y, self.view.pixels()));
        self.svg.text("action", MARGIN, self.y + HEADER / 2, &fit(&label, NORMAL, self.scale.right - MARGIN));
        self.svg.close();
        self.y += HEADER;
    }

    fn group(&mut self, group: &Group, open: bool) {
        let (top, behind) = (self.y, std::mem::take(&mut self.svg));
        self.header(group, open);
        if open {
            self.lanes(group);
            self.y += 6;
        }
        let rows = std::mem::replace(&mut self.svg, behind);
        for (from, to) in group.outages() {
            if let Some(bar) = self.bar(from, to, 0) {
                self.svg.rect("outage", Rect::new(bar.x, top + 1, bar.width, self.y - top - 1), 0);
            }
        }
        self.svg.path("rule", format_args!("M0 {top}.5H{}", self.view.pixels()));
        self.svg.append(&rows);
    }

    fn header(&mut self, group: &Group, open: bool) {
        let (name, namespace) = self.playback.title(group);
        let (summary, middle) = (group.summary(), self.y + HEADER / 2);
        let label = format!("{name} {namespace}: {summary}, {}", if open { "open" } else { "folded" });
        self.svg.open_pick(if open { "group open" } else { "group" }, group.pick(), self.view.selected, None, &label);
        self.svg.rect("hit", Rect::new(0, self.y + 1, self.scale.left - 4, HEADER - 1), 0);
        let chevron = if open { "m-1 -2l4 4l4 -4" } else { "m1 -4l4 4l-4 4" };
        self.svg.path("chevron", format_args!("M{MARGIN} {middle}{chevron}"));
        let (x, end) = (MARGIN + 16, self.scale.left - 12);
        let is_roomy = end - x >= 190;
        let room = end - x - if is_roomy { width(&summary, SMALL) + 10 } else { 0 };
        let name = fit_name(name, STRONG, room);
        let after_name = x + width(&name, STRONG) + 4;
        let class = if group.outages().is_empty() { "note" } else { "alarm" };
        self.svg.text("strong", x, middle - if is_roomy { 0 } else { 7 }, &name);
        if is_roomy {
            self.svg.text("note", after_name, middle, &fit(namespace, SMALL, x + room - after_name));
            self.svg.text(&format!("{class} end"), end, middle, &summary);
        } else {
            self.svg.text(class, x, middle + 8, &fit(&summary, SMALL, room + 10));
        }
        self.svg.close();
        if let Some(ready) = &group.ready {
            self.ready_count(ready, group.replicas);
        }
        self.y += HEADER;
    }

    fn ready_count(&mut self, ReadyCounts(counts): &ReadyCounts, replicas: u32) {
        let most = counts.iter().map(|(_, count)| *count).fold(replicas.max(1), u32::max);
        let floor = self.y + HEADER - 6;
        let y = |count: u32| floor - (i64::from(count) * i64::from(HEADER - 13) / i64::from(most)) as i32;
        // The stretches that are in view: left, right and count.
        let mut steps: Vec<(i32, i32, u32)> = Vec::new();
        let changes = || counts.iter().skip(1).map(|(at, _)| self.scale.pixel(seconds(*at)));
        let stretches = [self.scale.left].into_iter().chain(changes()).zip(changes().chain([self.scale.right]));
        for ((left, right), &(_, count)) in stretches.zip(counts) {
            match steps.last_mut() {
                Some(last) if last.2 == count => last.1 = right,
                _ if left < right => steps.push((left, right, count)),
                _ => {}
            }
        }
        let mut line = format!("M{} {}", self.scale.left, y(steps.first().map_or(0, |step| step.2)));
        for (_, right, count) in &steps {
            _ = write!(line, "V{}H{right}", y(*count));
        }
        self.svg.path("count-area", format_args!("{line}V{floor}H{}z", self.scale.left));
        self.svg.path("count-line", format_args!("{line}"));
        for (left, right, count) in steps {
            let (long, short) = (format!("{count} of {replicas} ready"), count.to_string());
            let text = [long, short].into_iter().find(|text| width(text, SMALL) + 10 <= right - left);
            let middle = if floor - y(count) >= 14 { floor - 7 } else { y(count) - 8 };
            self.svg.text(if count == 0 { "alarm" } else { "count" }, left + 6, middle, &text.unwrap_or_default());
        }
    }

    fn lanes(&mut self, group: &Group) {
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
            self.svg.open_pick("", Pick::Pod(first.0), None, None, name);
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
        }
    }

    fn pod_name(&mut self, id: PodId, is_replacement: bool) {
        let world = &self.playback.history.world;
        let (pod, middle) = (&world.pods[id], self.y + ROW / 2);
        let node = pod.node.map_or("no node", |node| &world.nodes[node].name);
        let selected = self.selected_pod().filter(|&pod| pod == id).and(self.view.selected);
        let label = format!("{}{}, {node}", if is_replacement { "replacement " } else { "" }, pod.name);
        self.svg.open_pick(if selected.is_some() { "current" } else { "" }, Pick::Pod(id.0), selected, None, &label);
        self.svg.rect("hit", Rect::new(0, self.y, self.view.pixels(), ROW), 0);
        let (mut x, end) = (MARGIN + if self.scale.left < 200 { 0 } else { 16 }, self.scale.left - 12);
        if is_replacement {
            self.svg.path("chevron", format_args!("M{} {}v6h7m-2.5 -2.5l2.5 2.5l-2.5 2.5", x + 2, middle - 6));
            x += 15;
        }
        let node = if end - x < 170 { String::new() } else { fit_name(node, SMALL, (end - x) * 2 / 5) };
        let room = end - x - width(&node, SMALL) - 6;
        self.svg.text("name", x, middle, &self.playback.pod_label(id, NORMAL, room));
        self.svg.text("note end", end, middle, &node);
        self.svg.close();
    }

    fn span(&mut self, pod: PodId, index: usize, span: &Span) {
        let playback = self.playback;
        let Some(bar) = self.bar(span.from, span.to, self.y).filter(|_| span.stage != Stage::Gone) else { return };
        let look = Look::of(&span.stage, playback.history.is_new(pod));
        let never_ends = playback.never_ends(pod, span);
        if !span.stage.is_wait() && !never_ends {
            self.svg.open(if look == Look::Ready { "replaced" } else { look.class() });
            self.svg.rect("thread", Rect::new(bar.x, bar.centre().1 - 2, bar.width, 4), 2);
            return self.svg.close();
        }
        let (doing, length) = (playback.doing(span), words::time(span.length()));
        let label = if span.is_endless() { doing.clone() } else { format!("{doing} · {length}") };
        let at = Some(seconds(span.from.max(0)));
        self.svg.open_pick(look.class(), Pick::Wait(pod.0, index as u32), self.view.selected, at, &label);
        let start = look.draw(&mut self.svg, bar);
        if playback.is_critical(pod, index) {
            self.svg.rect("critical", bar, 3);
        }
        let end = if never_ends { self.endless(bar, "never ends") } else { bar.right() };
        self.label(start, end, bar, &[&label, &doing, if span.is_endless() { look.word() } else { &length }]);
        self.svg.close();
    }

    fn objection(&mut self, pod: PodId) {
        let Some(objection) = self.playback.kubectl.objections.get(&pod) else { return };
        let Some(bar) = self.bar(objection.at, FOREVER, self.y) else { return };
        let text = fit(&objection.reason, SMALL, bar.width - 26);
        let bar = Rect { width: width(&text, SMALL) + 24, ..bar };
        self.svg.open("blocks inert");
        let start = Look::Blocks.draw(&mut self.svg, bar);
        self.svg.text("label", start, bar.centre().1, &text);
        self.svg.close();
    }

    fn connect_critical_waits(&mut self) {
        for pair in self.playback.chain.windows(2) {
            let (Some(&from), Some(&to)) = (self.rows.get(&pair[0].pod), self.rows.get(&pair[1].pod)) else { continue };
            let at = seconds(pair[0].to);
            if from != to && pair[0].to == pair[1].from && self.scale.shows(at, at) {
                let edge = (to - from).signum() * BAR / 2;
                self.svg.path("handover", format_args!("M{} {}V{}", self.scale.pixel(at), from + edge, to - edge));
            }
        }
    }

    /// A bar in the row that starts at `top`, unless it is out of view.
    fn bar(&self, from: Millis, to: Millis, top: i32) -> Option<Rect> {
        let (from, to) = (seconds(from), seconds(to));
        let (left, right) = (self.scale.pixel(from), self.scale.pixel(to));
        self.scale.shows(from, to).then(|| Rect::new(left, top + (ROW - BAR) / 2, (right - left).max(3), BAR))
    }

    /// Ends a bar in an arrow off the edge. Returns where its other words must stop.
    fn endless(&mut self, bar: Rect, words: &str) -> i32 {
        let (right, middle) = (bar.right(), bar.centre().1);
        self.svg.path("arrow", format_args!("M{} {}l10 {half}l-10 {half}z", right - 2, bar.y - 2, half = BAR / 2 + 2));
        if width(words, NORMAL) + 30 > bar.width {
            return right;
        }
        self.svg.text("label loud end", right - 8, middle, words);
        right - width(words, NORMAL) - 12
    }

    /// Writes the first of the wordings that fits, if any does.
    fn label(&mut self, start: i32, end: i32, bar: Rect, wordings: &[&str]) -> bool {
        let fitting = wordings.iter().find(|text| start + width(text, SMALL) + 3 <= end);
        fitting.map(|text| self.svg.text("label", start, bar.centre().1, text)).is_some()
    }

    fn selected_pod(&self) -> Option<PodId> {
        self.view.selected?.pod().map(PodId)
    }
}
