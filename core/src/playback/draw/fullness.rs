//! Before and after: how full each node starts and ends.

use std::cmp::Reverse;

use super::look::Legend;
use super::node::{NEARLY_FULL, cores, meter};
use super::svg::{NORMAL, Rect, SMALL, Svg, fit, fit_name, width};
use super::{Layer, MARGIN, View};
use crate::grammar::quantity;
use crate::model::NodeId;
use crate::playback::frame::{Load, NodeState};
use crate::playback::history::{BEFORE, FOREVER};
use crate::playback::{Pick, Playback};
use crate::report::words;

const MOST_ROWS: usize = 30;
const ROW: i32 = 40;

pub(super) fn draw(playback: &Playback, view: &View) -> Layer {
    let history = &playback.history;
    let states = |&node: &NodeId| (node, history.node_state(node, BEFORE), history.node_state(node, FOREVER - 1));
    let mut rows: Vec<(NodeId, NodeState, NodeState)> = playback.nodes.iter().map(states).collect();
    let is_changed = |node: NodeId| !history.movers_on(node).is_empty() || history.node_events(node).next().is_some();
    rows.sort_by_key(|(node, _, after)| (after.drain.is_none(), !is_changed(*node), Reverse(after.percent())));

    let (full, left) = (view.pixels(), (view.pixels() * 3 / 10).clamp(116, 320));
    let column = (full - MARGIN - left + 20) / 2;
    let mut svg = Svg::default();
    svg.text("heading", MARGIN, 20, "Node");
    for (x, name) in [(left, "CPU"), (left + column, "Memory")] {
        let title = if column > 200 { format!("{name} requested, before → after") } else { name.into() };
        svg.text("heading", x, 20, &title);
    }
    let mut y = 38;
    for (node, before, after) in rows.iter().take(MOST_ROWS) {
        svg.path("rule", format_args!("M0 {y}.5H{full}"));
        svg.open_pick("", Pick::Node(node.0), view.selected, None, &after.summary());
        svg.rect("hit", Rect::new(0, y + 1, full, ROW - 1), 0);
        svg.text(
            "name",
            MARGIN,
            y + 13,
            &fit_name(&playback.node_names.short(&after.node.name), NORMAL, left - MARGIN - 8),
        );
        let pods = if before.pods == after.pods { String::new() } else { format!("{} → ", before.pods) };
        let state = after.progress().map_or_else(|| after.condition(), String::from);
        let note = format!("{pods}{} · {state}", words::count(after.pods.max(0) as usize, "pod"));
        svg.text("note", MARGIN, y + 28, &fit(&note, SMALL, left - MARGIN - 8));
        change(&mut svg, before.cpu, after.cpu, cores, Rect::new(left, y, column - 20, ROW));
        change(&mut svg, before.memory, after.memory, quantity::bytes, Rect::new(left + column, y, column - 20, ROW));
        svg.close();
        y += ROW;
    }
    svg.path("rule", format_args!("M0 {y}.5H{full}"));
    if let Some(rest) = rows.get(MOST_ROWS..).filter(|rest| !rest.is_empty()) {
        let changed = rest.iter().filter(|(node, ..)| is_changed(*node)).count();
        let fullest = rest.iter().filter_map(|(.., after)| after.percent()).max();
        let fullest = fullest.map(|percent| format!("; the fullest ends at {percent}%")).unwrap_or_default();
        let note = format!("{}, {changed} of them changed{fullest}", words::count(rest.len(), "more node"));
        svg.text("quiet", MARGIN, y + 20, &fit(&note, NORMAL, full - 2 * MARGIN));
        y += 26;
    }
    y += super::cluster::caveat(&mut svg, playback, y + 20, full - 2 * MARGIN) * 3 / 2;
    let mut legend = Legend::new(&mut svg, MARGIN, y + 10, full - 2 * MARGIN);
    let tight = format!("added, ending at {NEARLY_FULL}% or more");
    for (class, word) in [("load", "stays"), ("freed", "freed"), ("added", "added"), ("added tight", &tight)] {
        legend.entry("", word, |svg, at| svg.rect(class, Rect::new(at.x, at.y + 3, at.width, 8), 3));
    }
    let height = legend.bottom();
    Layer { svg, height }
}

fn change(svg: &mut Svg, before: Load, after: Load, unit: fn(i64) -> String, area: Rect) {
    let arrow = |from: String, to: String| if from == to { to } else { format!("{from} → {to}") };
    let Some((from, to)) = before.percent().zip(after.percent()) else {
        let amounts = arrow(unit(before.requested), unit(after.requested));
        return svg.text("name", area.x, area.centre().1, &fit(&amounts, NORMAL, area.width + 16));
    };
    let percents = arrow(format!("{from}%"), format!("{to}%"));
    let free = format!("{} free", unit(after.allocatable.saturating_sub(after.requested).max(0)));
    svg.text(if to >= NEARLY_FULL { "alarm" } else { "label" }, area.x, area.y + 13, &percents);
    if width(&percents, NORMAL) + width(&free, SMALL) + 12 <= area.width {
        svg.text("note end", area.right(), area.y + 13, &free);
    }
    meter(svg, Rect::new(area.x, area.y + 23, area.width, 8), from, to);
}
