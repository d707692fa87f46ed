//! A large cluster at a glance: a cell for each node, filled as far as the node is.

use super::cluster::by_zone;
use super::grid::GAP;
use super::look::Look;
use super::node::{NEARLY_FULL, Painter, node_class};
use super::svg::{NORMAL, Rect, SMALL, fit, fit_name};
use crate::model::NodeId;
use crate::playback::Pick;
use crate::playback::frame::NodeState;
use crate::report::words;

const MOST_CELLS: usize = 600;
const MOST_ZONES: usize = 12;
const PITCH: i32 = 15;

/// Returns the top of whatever comes next.
pub(super) fn draw(painter: &mut Painter, featured: &[NodeId], area: Rect) -> i32 {
    let playback = painter.playback;
    // Once a cell stands for several nodes, half as many cells say as much, and are quicker to paint.
    let each = Some(playback.nodes.len()).filter(|&all| all > MOST_CELLS).map_or(1, |all| all.div_ceil(MOST_CELLS / 2));
    let mut zones = by_zone(playback, &playback.nodes);
    if zones.len() > MOST_ZONES {
        zones = [(None, playback.nodes.clone())].into();
    }
    let indent = if zones.keys().any(Option::is_some) { (area.width / 4).min(104) } else { 0 };
    let columns = ((area.width - indent + 3) / PITCH).max(1);
    let mut y = area.y;
    for (zone, nodes) in zones {
        if indent > 0 {
            painter.svg.text("zone", area.x + 2, y + 6, &fit_name(zone.unwrap_or("no zone"), NORMAL, indent - 8));
        }
        for (nodes, index) in nodes.chunks(each).zip(0..) {
            let place = Rect::new(area.x + indent + index % columns * PITCH, y + index / columns * PITCH, 12, 12);
            cell(painter, nodes, place);
        }
        y += (nodes.len().div_ceil(each) as i32 + columns - 1) / columns * PITCH + 6;
    }
    let cell = if each == 1 { "A cell is a node".into() } else { format!("A cell is the busiest of {each} nodes") };
    let below = words::count(featured.len(), "node");
    let note = format!("{cell}, filled as far as its CPU or memory. Below: {below}, and any that you select.");
    painter.svg.text("note", area.x + 2, y + 6, &fit(&note, SMALL, area.width));
    y + 12 + GAP
}

fn cell(painter: &mut Painter, nodes: &[NodeId], place: Rect) {
    let (playback, at) = (painter.playback, painter.at);
    // Where nodes are drained, a tick on one that merely took in a pod would read as done.
    let calm = u8::from(!playback.kubectl.visits.is_empty());
    let activity = |node: NodeId| {
        let looks = playback.history.movers_on(node).iter().filter(|&&pod| playback.history.arrival(pod) <= at);
        looks
            .filter_map(|&pod| playback.look(pod, at))
            .max_by_key(|&look| urgency(look))
            .filter(|&it| urgency(it) > calm)
    };
    let describe = |&node: &NodeId| (node, playback.history.node_state(node, at), activity(node));
    let busiest = |(node, state, look): &(NodeId, NodeState, Option<Look>)| {
        (painter.selected == Some(Pick::Node(node.0)), !state.takes_pods(), look.map(urgency), state.percent())
    };
    let Some((node, state, look)) = nodes.iter().map(describe).max_by_key(busiest) else { return };
    let percent = state.percent().unwrap_or(0).clamp(0, 100);
    let label = format!("{}: {}, {percent}% full", state.node.name, state.condition());
    let svg = &mut painter.svg;
    match look.filter(|_| state.takes_pods()) {
        Some(look) => {
            svg.open_pick(look.class(), Pick::Node(node.0), None, None, &format!("{label}, a pod {}", look.word()));
            look.draw(svg, place);
        }
        None => {
            svg.open_pick(node_class(&state), Pick::Node(node.0), None, None, &label);
            svg.rect("cell", place, 2);
            let height = place.height * percent / 100;
            let class = if percent >= NEARLY_FULL { "level tight" } else { "level" };
            svg.rect(class, Rect { y: place.bottom() - height, height, ..place }, 1);
            if !state.takes_pods() {
                svg.path("slash", format_args!("M{} {}l12 -12", place.x, place.bottom()));
            }
        }
    }
    if painter.selected == Some(Pick::Node(node.0)) {
        svg.rect("ring", place.grown(2), 4);
    }
    svg.close();
}

/// Which of a node's pods speaks for it.
fn urgency(look: Look) -> u8 {
    match look {
        Look::Ready | Look::Gone | Look::Finished => 0,
        Look::Replaced => 1,
        Look::Terminating => 2,
        Look::Starting | Look::Pending | Look::Volume => 3,
        Look::Waiting | Look::Blocks | Look::Unready | Look::NotAdmitted => 4,
    }
}
