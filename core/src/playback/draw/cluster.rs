//! The cluster view: totals, the tray of Pending pods, and nodes by zone.

use std::collections::BTreeMap;

use super::grid::{GAP, Grid};
use super::look::{Legend, Look};
use super::node::{Naming, PADDING, Painter, Plan, Tiles};
use super::route::{Spot, arrow, route};
use super::svg::{NORMAL, Rect, SMALL, Svg, fit};
use super::{Layer, MARGIN, View, fleet};
use crate::model::{Millis, NodeId, PodId, millis};
use crate::playback::frame::{Load, Presence, has_size, seat};
use crate::playback::history::{BEFORE, FOREVER};
use crate::playback::{Pick, Playback};
use crate::report::words;

const MOST_BOXES: usize = 9;
const MOST_LINKS: usize = 6;
const TRAY_PLACES: usize = 24;

pub(super) fn draw(playback: &Playback, view: &View) -> Layer {
    let (at, room) = (millis(view.at).clamp(BEFORE, FOREVER - 1), view.pixels() - 2 * MARGIN);
    let featured = playback.featured_nodes(at, MOST_BOXES);
    let names_zones = featured.len() < playback.nodes.len();
    let (selected, tiles) = (view.selected, BTreeMap::new());
    let mut painter = Painter { playback, at, selected, names_zones, svg: Svg::default(), tiles };
    let mut y = totals(&mut painter, room);
    y += caveat(&mut painter.svg, playback, y, room);
    if names_zones {
        y = fleet::draw(&mut painter, &featured, Rect::new(MARGIN, y, room, 0));
    }
    y = tray(&mut painter, Rect::new(MARGIN, y, room, 0));
    y = nodes(&mut painter, &featured, Rect::new(MARGIN, y, room, 0));
    // The selection's nodes come last, so that the others stay where they are.
    let mut extra = selected_nodes(playback, view.selected);
    extra.retain(|node| !featured.contains(node));
    y = nodes(&mut painter, &extra, Rect::new(MARGIN, y, room, 0));
    links(&mut painter);

    let mut looks = playback.looks();
    looks.extend(painter.tiles.values().map(|(_, look)| *look));
    let mut svg = painter.svg;
    let mut legend = Legend::new(&mut svg, MARGIN, y - 4, room);
    looks.into_iter().for_each(|look| legend.look(look));
    if playback.history.lives.values().any(|life| life.successor.is_some()) {
        legend.entry("", "replaced by", |svg, at| link(svg, "tie", &[(at.x, at.y + 7), (at.right(), at.y + 7)]));
    }
    let height = legend.bottom();
    Layer { svg, height }
}

fn totals(painter: &mut Painter, room: i32) -> i32 {
    let playback = painter.playback;
    let (mut present, mut open, mut pods) = (0, 0, 0);
    let (mut cpu, mut memory) = (Load::default(), Load::default());
    for state in playback.nodes.iter().map(|&node| playback.history.node_state(node, painter.at)) {
        present += usize::from(state.presence == Presence::Present);
        pods += state.pods.max(0) as usize;
        if state.takes_pods() {
            open += 1;
            if has_size(state.node) {
                (cpu, memory) = (cpu.plus(state.cpu), memory.plus(state.memory));
            }
        }
    }
    let (pods, nodes) = (words::count(pods, "pod"), words::count(present, "node"));
    let counts = format!("{pods} on {nodes}, {open} schedulable");
    painter.svg.text("heading", MARGIN, 22, &fit(&counts, NORMAL, room));
    let Some((cpu, memory)) = cpu.percent().zip(memory.percent()) else { return 40 };
    let load = format!("Schedulable nodes: {cpu}% of CPU and {memory}% of memory requested");
    if room < 680 {
        painter.svg.text(
            "note",
            MARGIN,
            40,
            &fit(&format!("{cpu}% of their CPU and {memory}% of memory requested"), SMALL, room),
        );
        return 56;
    }
    painter.svg.text("quiet end", MARGIN + room, 22, &load);
    40
}

/// Says so if the nodes may be fuller than they look. Returns the height taken.
pub(super) fn caveat(svg: &mut Svg, playback: &Playback, y: i32, room: i32) -> i32 {
    let Some(scope) = &playback.scope else { return 0 };
    svg.text("doubt", MARGIN, y, &fit(&format!("Nodes may be fuller: the input shows {scope}."), SMALL, room));
    18
}

/// Drawn only if some pod is Pending at some time. Returns the top of whatever comes next.
fn tray(painter: &mut Painter, area: Rect) -> i32 {
    let (playback, at) = (painter.playback, painter.at);
    if playback.pending.is_empty() {
        return area.y;
    }
    let waiting: Vec<PodId> =
        playback.pending.iter().filter(|(from, to, _)| (*from..*to).contains(&at)).map(|(.., pod)| *pod).collect();
    let mut seats = seat(playback.pending.iter().copied().take(50 * TRAY_PLACES).collect());
    seats.retain(|seat| seat.place < TRAY_PLACES);
    let tiles = Tiles::new(seats, area.width - 2 * PADDING, true);
    let area = Rect { height: 38 + tiles.height(), ..area };
    painter.svg.rect("tray", area, 8);
    let mut shown = 0;
    for (pod, place) in tiles.occupied(at, area.x + PADDING, area.y + 30).filter(|(pod, _)| waiting.contains(pod)) {
        painter.tile(pod, Spot { tile: place, within: area, in_tray: true });
        shown += 1;
    }
    let count = match waiting.len() {
        0 => "no pod is waiting for a node".into(),
        all if all > shown => format!("{} without a node, {shown} shown", words::count(all, "pod")),
        all => format!("{} without a node", words::count(all, "pod")),
    };
    painter.svg.text("heading", area.x + PADDING, area.y + 16, "Pending");
    painter.svg.text("note", area.x + PADDING + 58, area.y + 16, &count);
    area.bottom() + GAP
}

fn nodes(painter: &mut Painter, nodes: &[NodeId], area: Rect) -> i32 {
    let playback = painter.playback;
    let zones = if painter.names_zones { [(None, nodes.to_vec())].into() } else { by_zone(playback, nodes) };
    let grid = Grid::new(&zones.values().map(Vec::len).collect::<Vec<_>>(), area.width);
    let naming = naming(playback, nodes);
    let plan = |&node: &NodeId| Plan::new(playback, node, naming, grid.box_width);
    let plans: Vec<Vec<Plan>> = zones.values().map(|nodes| nodes.iter().map(plan).collect()).collect();
    let heights: Vec<Vec<i32>> = plans.iter().map(|plans| plans.iter().map(Plan::height).collect()).collect();
    let heading = if zones.keys().any(Option::is_some) { 22 } else { 0 };
    let mut bottom = area.y;
    for ((zone, plans), (title, boxes)) in zones.keys().zip(&plans).zip(grid.place(&heights, area.x, area.y, heading)) {
        if heading > 0 {
            let zone = zone.map_or("No zone".into(), |zone| format!("Zone {zone}"));
            painter.svg.text("zone", title.x + 2, title.y + 9, &fit(&zone, NORMAL, title.width));
        }
        for (plan, area) in plans.iter().zip(boxes) {
            painter.node(plan, area);
            bottom = bottom.max(area.bottom() + GAP);
        }
    }
    bottom
}

pub(super) fn by_zone<'a>(playback: &'a Playback, nodes: &[NodeId]) -> BTreeMap<Option<&'a str>, Vec<NodeId>> {
    let mut zones: BTreeMap<_, Vec<NodeId>> = BTreeMap::new();
    for &node in nodes {
        zones.entry(playback.history.world.nodes[node].zone().map(|zone| &**zone)).or_default().push(node);
    }
    zones
}

/// As many names as leave the fullest box readable.
fn naming(playback: &Playback, nodes: &[NodeId]) -> Naming {
    let history = &playback.history;
    let most = |counts: &dyn Fn(PodId) -> bool| {
        let on = |node| history.residents(node).filter(|&pod| !history.is_fixture(pod) && counts(pod)).count();
        nodes.iter().copied().map(on).max().unwrap_or(0)
    };
    match (most(&|_| true), most(&|pod| playback.is_involved(pod))) {
        (0..=12, _) => Naming::All,
        (_, 0..=32) => Naming::Touched,
        _ => Naming::None,
    }
}

fn selected_nodes(playback: &Playback, selected: Option<Pick>) -> Vec<NodeId> {
    let history = &playback.history;
    if let Some(Pick::Node(node)) = selected {
        return vec![NodeId(node)];
    }
    let Some(pod) = selected.and_then(Pick::pod).map(PodId) else { return Vec::new() };
    let kin = [history.world.pods[pod].replaces, Some(pod), history.successor(pod)];
    let mut nodes: Vec<NodeId> = kin.into_iter().filter_map(|pod| history.world.pods[pod?].node).collect();
    nodes.sort();
    nodes.dedup();
    nodes
}

/// Ties replacements to the pods that they replace: all if they are few, else those under way, and the selection's.
fn links(painter: &mut Painter) {
    let pods = &painter.playback.history.world.pods;
    let selected = painter.selected.and_then(Pick::pod).map(PodId);
    let tie = |(&new, &(to, look)): (&PodId, &(Spot, Look))| {
        let old = pods[new].replaces?;
        Some((painter.tiles.get(&old)?.0, to, look, selected == Some(new) || selected == Some(old)))
    };
    let mut ties: Vec<_> = painter.tiles.iter().filter_map(tie).collect();
    ties.retain(|(from, .., is_selected)| *is_selected || from.tile.width > from.tile.height);
    if ties.len() > MOST_LINKS {
        ties.retain(|&(.., look, is_selected)| is_selected || !matches!(look, Look::Replaced | Look::Gone));
    }
    if ties.len() > MOST_LINKS || ties.iter().any(|tie| tie.3) {
        ties.retain(|tie| tie.3);
    }
    for (from, to, look, is_selected) in ties {
        let class = match look {
            _ if is_selected => "tie chosen",
            Look::Replaced | Look::Gone => "tie settled",
            Look::Pending => "tie unplaced",
            _ => "tie",
        };
        // The lane follows from the tile's row, so that a way stays put while others come and go.
        link(&mut painter.svg, class, &route(from, to, ((from.tile.y - from.within.y) / 24).unsigned_abs() as usize));
    }
}

fn link(svg: &mut Svg, class: &str, corners: &[(i32, i32)]) {
    svg.path(class, format_args!("{}", arrow(corners)));
}

impl Playback {
    pub(super) fn moment_in_words(&self, at: Millis) -> String {
        match at {
            ..0 => "before".into(),
            _ if at >= self.end() => "once settled".into(),
            _ => format!("after {}", words::time(at)),
        }
    }
}
