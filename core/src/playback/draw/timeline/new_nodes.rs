//! The nodes that join, each from when it is asked for.

use super::{MARGIN, Painter, ROW};
use crate::model::{Millis, seconds};
use crate::playback::Pick;
use crate::playback::draw::svg::{SMALL, fit};

const MOST_ROWS: usize = 6;

impl Painter<'_> {
    pub(super) fn new_nodes(&mut self) {
        let playback = self.playback;
        let mut rows: Vec<Millis> = Vec::new();
        for (arrival, reason) in &playback.arrivals {
            let node = &playback.history.world.nodes[arrival.node];
            let (from, to) = (arrival.asked, node.created.unwrap_or(arrival.asked));
            let row = rows.iter().position(|&free| free <= from).unwrap_or(rows.len()).min(MOST_ROWS - 1);
            rows.resize(rows.len().max(row + 1), 0);
            rows[row] = to;
            let Some(bar) = self.bar(from, to, self.y + row as i32 * ROW) else { continue };
            let label = format!("{} joins, {reason}", node.name);
            self.svg.open_pick("visit", Pick::Node(arrival.node.0), self.view.selected, Some(seconds(to)), &label);
            self.svg.rect("box", bar, 3);
            if !self.label(bar.x + 7, bar.right(), bar, &[&label, &node.name]) && playback.arrivals.len() == 1 {
                let room = self.scale.right - bar.right() - 6;
                self.svg.text("note", bar.right() + 6, bar.centre().1, &fit(&label, SMALL, room));
            }
            self.svg.close();
        }
        if !rows.is_empty() {
            self.svg.text("heading", MARGIN, self.y + ROW / 2, "New nodes");
            self.y += rows.len() as i32 * ROW + 2;
        }
    }
}
