//! The timeline: kubectl's work, the critical path, then each workload's ready count over its pods.

mod axis;
mod new_nodes;
mod operators;
mod pods;
mod workloads;

use std::collections::BTreeMap;

pub(super) use self::axis::head;
use super::look::{Legend, Look};
use super::svg::{NORMAL, Rect, SMALL, Svg, fit, width};
use super::{Layer, MARGIN, View};
use crate::model::{Millis, PodId, seconds};
use crate::playback::critical::Link;
use crate::playback::frame::outcome_word;
use crate::playback::history::FOREVER;
use crate::playback::{Pick, Playback, Scale};
use crate::report::{NodeOutcome, words};

const ROW: i32 = 22;
const BAR: i32 = 16;
/// A workload with more lanes than this shows a few in full, and the rest as bands.
const FULL_LANES: usize = 12;

pub(super) fn scale(playback: &Playback, view: &View) -> Scale {
    let window = view.window.map_or(playback.whole, |window| window.within(playback.whole));
    Scale { window, left: (view.pixels() * 3 / 10).clamp(128, 320), right: view.pixels() - MARGIN }
}

pub(super) fn draw(playback: &Playback, view: &View, scale: Scale) -> Layer {
    let mut painter = Painter { playback, view, scale, svg: Svg::default(), y: 6, rows: BTreeMap::new() };
    painter.kubectl();
    painter.new_nodes();
    painter.operators();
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
    if playback.groups.iter().any(|group| group.lanes.len() > FULL_LANES) {
        legend.entry("", "not yet replaced", |svg, at| svg.rect("thread", Rect::new(at.x, at.y + 5, at.width, 4), 2));
    }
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
            self.svg.text("heading", MARGIN, self.y + ROW / 2, &format!("{} drain", self.playback.kubectl.name()));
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
            let Some((pod, index)) = link.wait else {
                self.svg.rect("box", bar, 3);
                self.label(
                    bar.x + 7,
                    bar.right(),
                    bar,
                    if playback.kubectl.is_karpenter {
                        &["Karpenter waits"]
                    } else {
                        &["kubectl paces its requests", "rate limit"]
                    },
                );
                continue;
            };
            let span = &playback.history.spans(pod)[index];
            let look = Look::of(&span.stage, true);
            let is_retry = look == Look::Waiting && link.from > span.from.max(0);
            let owner = playback.owner_name(pod);
            let label = if is_retry { "next retry".into() } else { format!("{owner} {}", playback.doing(span)) };
            self.svg.open_pick(look.class(), Pick::Wait(pod.0, index as u32), None, Some(seconds(link.from)), &label);
            let start = look.draw(&mut self.svg, bar);
            let end = if link.to == FOREVER { self.endless(bar, "never ends") } else { bar.right() };
            self.label(start, end, bar, &[&label, if is_retry { "retry" } else { owner }]);
            self.svg.close();
        }
        self.y += ROW + 2;
    }

    fn connect_critical_waits(&mut self) {
        let row = |link: &Link| self.rows.get(&link.wait?.0);
        for pair in self.playback.chain.windows(2) {
            let (Some(&from), Some(&to)) = (row(&pair[0]), row(&pair[1])) else { continue };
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
