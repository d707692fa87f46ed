//! One node's box: its state in words, its load, and its pods as tiles.

use std::collections::BTreeMap;

use super::look::Look;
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
        let columns = ((room + Self::GAP) / if named { 116 } else { 18 }).max(1);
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
}

impl Plan {
    pub fn new(playback: &Playback, node: NodeId, naming: Naming, box_width: i32) -> Self {
        let history = &playback.history;
        let mut stays: [Vec<_>; 3] = Default::default();
        for pod in history.residents(node) {
            let is_named = naming == Naming::All || (naming == Naming::Touched && playback.is_involved(pod));
            let kind = if history.is_fixture(pod) { 2 } else { usize::from(!is_named) };
            stays[kind].push((history.arrival(pod), history.departure(pod), pod));
        }
        let ([named, plain, strip], room) = (stays.map(seat), box_width - 2 * PADDING);
        Self {
            node,
            named: Tiles::new(named, room, true),
            plain: Tiles::new(plain, room, false),
            strip: Tiles::new(strip, room - STRIP_LABEL, false),
        }
    }

    pub fn height(&self) -> i32 {
        TOP + self.named.height() + self.plain.height() + 8 + self.strip_height()
    }

    fn strip_height(&self) -> i32 {
        if self.strip.seats.is_empty() { 0 } else { self.strip.height() + 12 }
    }
}

/// Draws nodes and tiles at one moment, and remembers where each tile went.
pub(super) struct Painter<'a> {
    pub playback: &'a Playback,
    pub at: Millis,
    pub selected: Option<Pick>,
    pub svg: Svg,
    pub tiles: BTreeMap<PodId, (Rect, Look)>,
}

impl Painter<'_> {
    pub fn node(&mut self, plan: &Plan, area: Rect) {
        let history = &self.playback.history;
        let (state, before) = (history.node_state(plan.node, self.at), history.node_state(plan.node, BEFORE));
        let (x, room) = (area.x + PADDING, area.width - 2 * PADDING);
        self.svg.open_pick(node_class(&state), Pick::Node(plan.node.0), self.selected, None, &state.summary());
        self.svg.rect("frame", area, 8);
        self.title(&state, Rect::new(x, area.y + 10, room, 18));
        self.meter("CPU", state.cpu, before.cpu, quantity::cpu, Rect::new(x, area.y + 50, room, 16));
        self.meter("Memory", state.memory, before.memory, quantity::bytes, Rect::new(x, area.y + 67, room, 16));
        let strip = area.bottom() - plan.strip_height();
        if !plan.strip.seats.is_empty() {
            let mirrors = plan.strip.seats.iter().filter(|seat| history.world.pods[seat.pod].spec.mirror).count();
            let label = match mirrors {
                0 => "DaemonSets",
                _ if mirrors == plan.strip.seats.len() => "Mirror pods",
                _ => "DS + mirror",
            };
            self.svg.path("rule", format_args!("M{x} {strip}.5h{room}"));
            self.svg.text("note", x, strip + 15, label);
        }
        self.svg.close();
        self.tiles(&plan.named, x, area.y + TOP);
        self.tiles(&plan.plain, x, area.y + TOP + plan.named.height());
        self.tiles(&plan.strip, x + STRIP_LABEL, strip + 8);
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
        self.svg.text("strong", line.x, middle, &fit_name(&state.node.name, STRONG, room));
        let mut words = vec![state.condition(), words::count(state.pods.max(0) as usize, "pod")];
        let short = |key: &str| key.rsplit('/').next().unwrap_or(key).to_owned();
        let taints: Vec<String> = state.taints().map(|taint| short(&taint.key)).collect();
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

    pub fn tiles(&mut self, tiles: &Tiles, x: i32, y: i32) {
        for (pod, area) in tiles.occupied(self.at, x, y) {
            self.tile(pod, area);
        }
    }

    pub fn tile(&mut self, id: PodId, area: Rect) {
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
            self.svg.text("label", start, area.centre().1, &playback.pod_label(id, SMALL, area.right() - start - 2));
        }
        if is_kin || selected == Some(Pick::Pod(id.0)) {
            self.svg.rect("ring", area.grown(2), 5);
        }
        self.svg.close();
        self.tiles.insert(id, (area, look));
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
    let part = |percent: i32| Rect { width: track.width * percent.clamp(0, 100) / 100, ..track };
    svg.rect("track", track, 3);
    if now < before {
        svg.rect("freed", part(before), 3);
    }
    if now > before {
        svg.rect(if now >= NEARLY_FULL { "added tight" } else { "added" }, part(now), 3);
    }
    svg.rect("load", part(now.min(before)), 3);
}

impl Playback {
    /// Touched by the run, or on a node that is drained.
    pub(super) fn is_involved(&self, pod: PodId) -> bool {
        let node = self.history.world.pods[pod].node;
        self.history.lives.contains_key(&pod) || self.kubectl.visits.iter().any(|visit| Some(visit.node) == node)
    }

    /// A pod's name in `room` pixels. A ReplicaSet's hash is the first thing to go.
    pub(super) fn pod_label(&self, pod: PodId, size: i32, room: i32) -> String {
        let name = &self.history.world.pods[pod].name;
        let owner = self.owner_name(pod);
        match name.strip_prefix(owner).and_then(|rest| rest.rsplit_once('-')) {
            Some((hash, suffix)) if !hash.is_empty() && width(name, size) > room => {
                fit_name(&format!("{owner}…{suffix}"), size, room)
            }
            _ => fit_name(name, size, room),
        }
    }
}
