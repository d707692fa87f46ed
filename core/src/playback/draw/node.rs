//! One node's box: its state in words, its load, and its pods as tiles.

use std::collections::BTreeMap;

use super::look::Look;
use super::route::Spot;
use super::svg::{Rect, SMALL, STRONG, Svg, fit, fit_name, width};
use crate::grammar::quantity;
use crate::model::{Health, Millis, NodeId, PodId};
use crate::playback::frame::{Load, NodeState, Presence, Seat, seat};
use crate::playback::history::BEFORE;
use crate::playback::{Pick, Playback};
use crate::report::{NodeOutcome, words};

pub(super) const PADDING: i32 = 12;
/// Name, condition and the two meters.
const TOP: i32 = 92;
const STRIP_LABEL: i32 = 76;
/// From this percentage a node counts as nearly full.
pub(super) const NEARLY_FULL: i32 = 90;

/// Which tiles are large enough to carry a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    All,
    Touched,
    None,
}

/// Tiles of one size, in rows.
pub(super) struct Tiles {
    seats: Vec<Seat>,
    columns: i32,
    pitch: (i32, i32),
}

impl Tiles {
    const GAP: i32 = 4;

    pub fn new(seats: Vec<Seat>, room: i32, named: bool) -> Self {
        let columns = ((room + Self::GAP) / if named { 124 } else { 18 }).max(1);
        Self { seats, columns, pitch: if named { ((room + Self::GAP) / columns, 24) } else { (18, 18) } }
    }

    pub fn height(&self) -> i32 {
        self.seats.iter().map(|seat| seat.place as i32 / self.columns + 1).max().unwrap_or(0) * self.pitch.1
    }

    pub fn occupied(&self, at: Millis, x: i32, y: i32) -> impl Iterator<Item = (PodId, Rect)> {
        let (across, down) = self.pitch;
        self.seats.iter().filter(move |seat| (seat.from..seat.to).contains(&at)).map(move |seat| {
            let (column, row) = (seat.place as i32 % self.columns, seat.place as i32 / self.columns);
            (seat.pod, Rect::new(x + column * across, y + row * down, across - Self::GAP, down - Self::GAP))
        })
    }
}

/// A node's tiles, laid out for the whole run so that its box never changes size.
pub(super) struct Plan {
    pub node: NodeId,
    named: Tiles,
    plain: Tiles,
    strip: Tiles,
    /// DaemonSet pods that the run touches.
    named_strip: Tiles,
}

impl Plan {
    pub fn new(playback: &Playback, node: NodeId, naming: Naming, box_width: i32) -> Self {
        let history = &playback.history;
        let mut stays: [Vec<_>; 4] = Default::default();
        for pod in history.residents(node) {
            let is_named = naming == Naming::All || (naming == Naming::Touched && playback.is_involved(pod));
            let kind = match history.is_fixture(pod) {
                true => 2 + usize::from(history.lives.contains_key(&pod)),
                false => usize::from(!is_named),
            };
            stays[kind].push((history.arrival(pod), history.departure(pod), pod));
        }
        let ([named, plain, strip, named_strip], room) = (stays.map(seat), box_width - 2 * PADDING);
        Self {
            node,
            named: Tiles::new(named, room, true),
            plain: Tiles::new(plain, room, false),
            strip: Tiles::new(strip, room - STRIP_LABEL, false),
            named_strip: Tiles::new(named_strip, room, true),
        }
    }

    pub fn height(&self) -> i32 {
        TOP + self.named.height() + self.plain.height() + 8 + self.strip_height()
    }

    fn strip_height(&self) -> i32 {
        if self.fixtures().count() == 0 { 0 } else { self.strip.height().max(18) + self.named_strip.height() + 14 }
    }

    fn fixtures(&self) -> impl Iterator<Item = PodId> {
        self.strip.seats.iter().chain(&self.named_strip.seats).map(|seat| seat.pod)
    }
}

/// Draws nodes and tiles at one moment, and remembers where each tile went.
pub(super) struct Painter<'a> {
    pub playback: &'a Playback,
    pub at: Millis,
    pub selected: Option<Pick>,
    /// Whether each box says its zone, for want of headings.
    pub names_zones: bool,
    pub svg: Svg,
    pub tiles: BTreeMap<PodId, (Spot, Look)>,
}

impl Painter<'_> {
    pub fn node(&mut self, plan: &Plan, area: Rect) {
        let history = &self.playback.history;
        let (state, before) = (history.node_state(plan.node, self.at), history.node_state(plan.node, BEFORE));
        let (x, room) = (area.x + PADDING, area.width - 2 * PADDING);
        self.svg.open_pick(node_class(&state), Pick::Node(plan.node.0), self.selected, None, &state.summary());
        self.svg.rect("frame", area, 8);
        self.title(&state, Rect::new(x, area.y + 10, room, 18));
        self.meter("CPU", state.cpu, before.cpu, cores, Rect::new(x, area.y + 50, room, 16));
        self.meter("Memory", state.memory, before.memory, quantity::bytes, Rect::new(x, area.y + 67, room, 16));
        let strip = area.bottom() - plan.strip_height();
        if plan.strip_height() > 0 {
            let mirrors = plan.fixtures().filter(|&pod| history.world.pods[pod].spec.mirror).count();
            let label = match mirrors {
                0 => "DaemonSets",
                _ if mirrors == plan.fixtures().count() => "Mirror pods",
                _ => "DS + mirror",
            };
            self.svg.path("rule", format_args!("M{x} {strip}.5h{room}"));
            self.svg.text("note", x, strip + 15, label);
        }
        self.svg.close();
        self.tiles(&plan.named, x, area.y + TOP, area);
        self.tiles(&plan.plain, x, area.y + TOP + plan.named.height(), area);
        self.tiles(&plan.strip, x + STRIP_LABEL, strip + 8, area);
        self.tiles(&plan.named_strip, x, strip + 10 + plan.strip.height().max(18), area);
    }

    fn title(&mut self, state: &NodeState, line: Rect) {
        let middle = line.centre().1;
        let mut room = line.width;
        if let Some(progress) = state.progress() {
            let wide = width(progress, SMALL) + 14;
            self.svg.open(match state.drain {
                Some(Some(NodeOutcome::Drained)) => "good",
                Some(None) => "limit",
                _ => "bad",
            });
            self.svg.rect("flag", Rect::new(line.right() - wide, line.y, wide, line.height), 9);
            self.svg.text("label middle", line.right() - wide / 2, middle, progress);
            self.svg.close();
            room -= wide + 6;
        }
        self.svg.text(
            "strong",
            line.x,
            middle,
            &fit_name(&self.playback.node_names.short(&state.node.name), STRONG, room),
        );
        let mut words = vec![state.condition(), words::count(state.pods.max(0) as usize, "pod")];
        let short = |key: &str| key.rsplit('/').next().unwrap_or(key).to_owned();
        let taints: Vec<String> = state.taints().map(|taint| short(&taint.key)).collect();
        if self.names_zones {
            words.extend(state.node.zone().map(|zone| zone.to_string()));
        }
        if !taints.is_empty() {
            words.push(format!("tainted {}", taints.join(", ")));
        }
        let class = if state.health == Health::Ready { "note" } else { "alarm" };
        self.svg.text(class, line.x, middle + 18, &fit(&words.join(" · "), SMALL, line.width));
    }

    fn meter(&mut self, name: &str, load: Load, before: Load, unit: fn(i64) -> String, line: Rect) {
        let middle = line.centre().1;
        self.svg.text("note", line.x, middle, name);
        let Some(percent) = load.percent() else {
            return self.svg.text("note", line.x + 52, middle, &format!("{} requested", unit(load.requested)));
        };
        let amounts = format!("{} / {}", unit(load.requested), unit(load.allocatable));
        self.svg.text("note end", line.right(), middle, &amounts);
        let track = Rect::new(line.x + 52, middle - 3, line.width - 52 - 98, 6);
        meter(&mut self.svg, track, before.percent().unwrap_or(0), percent);
    }

    fn tiles(&mut self, tiles: &Tiles, x: i32, y: i32, within: Rect) {
        for (pod, tile) in tiles.occupied(self.at, x, y) {
            self.tile(pod, Spot { tile, within, in_tray: false });
        }
    }

    pub fn tile(&mut self, id: PodId, spot: Spot) {
        let area = spot.tile;
        let playback = self.playback;
        let Some(look) = playback.look(id, self.at) else { return };
        let pod = &playback.history.world.pods[id];
        let is_fresh =
            playback.history.span_at(id, self.at).is_some_and(|(_, span)| span.from == playback.step(self.at));
        let is_kin = match self.selected {
            Some(Pick::Workload(workload)) => playback.history.world.top_of_pod(id).is_some_and(|it| it.0 == workload),
            Some(Pick::Budget(budget)) => pod.budgets.iter().any(|it| it.0 == budget),
            _ => false,
        };
        let class = format!("tile {}{}", look.class(), if is_fresh { " fresh" } else { "" });
        let selected = self.selected.and_then(Pick::pod).map(Pick::Pod);
        self.svg.open_pick(&class, Pick::Pod(id.0), selected, None, &format!("{}: {}", pod.key(), look.word()));
        let start = look.draw(&mut self.svg, area);
        if area.width > area.height {
            self.svg.text(
                "label",
                start,
                area.centre().1,
                &fit_name(&playback.short_name(id), SMALL, area.right() - start - 2),
            );
        }
        if is_kin || selected == Some(Pick::Pod(id.0)) {
            self.svg.rect("ring", area.grown(2), 5);
        }
        self.svg.close();
        self.tiles.insert(id, (spot, look));
    }
}

pub(super) fn node_class(state: &NodeState) -> &'static str {
    match state {
        _ if state.presence != Presence::Present => "host absent",
        _ if state.health != Health::Ready => "host down",
        _ if state.cordoned => "host cordoned",
        _ => "host",
    }
}

/// A bar in which what the run has added stands out, and what it has taken away is left in outline.
pub(super) fn meter(svg: &mut Svg, track: Rect, before: i32, now: i32) {
    let x = |percent: i32| track.x + track.width * percent.clamp(0, 100) / 100;
    let part = |from: i32, to: i32| Rect { x: x(from), width: x(to) - x(from), ..track };
    svg.rect("track", track, 2);
    svg.rect("load", part(0, now.min(before)), 2);
    if now < before {
        svg.rect("freed", part(now, before), 2);
    } else if now > before {
        svg.rect(if now >= NEARLY_FULL { "added tight" } else { "added" }, part(before, now), 2);
    }
}

/// `0.25`, `3.92`, `16`: one unit for both sides of a fraction.
pub(super) fn cores(millis: i64) -> String {
    (millis as f64 / 1000.0).to_string()
}

impl Playback {
    /// Touched by the run, or on a node that is drained.
    pub(super) fn is_involved(&self, pod: PodId) -> bool {
        let node = self.history.world.pods[pod].node;
        self.history.lives.contains_key(&pod) || self.kubectl.visits.iter().any(|visit| Some(visit.node) == node)
    }
}
