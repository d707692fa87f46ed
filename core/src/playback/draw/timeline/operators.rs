//! The timeline's row for each operator: its switchovers, releases and migrations.

use std::collections::BTreeMap;

use super::{Painter, ROW};
use crate::engine::log::Change;
use crate::engine::operators::Deed;
use crate::model::{Millis, seconds};
use crate::playback::Pick;
use crate::playback::draw::MARGIN;
use crate::playback::draw::svg::{NORMAL, SMALL, fit, width};
use crate::report::words;

const MOST_ROWS: usize = 4;

impl Painter<'_> {
    pub fn operators(&mut self) {
        let mut by_operator = BTreeMap::<&str, Vec<(&Deed, Millis)>>::new();
        for event in &self.playback.history.log {
            if let Change::Operated(deed) = &event.change {
                by_operator.entry(deed.operator).or_default().push((deed, event.at));
            }
        }
        for (operator, mut deeds) in by_operator {
            deeds.sort_by_key(|(deed, _)| deed.began);
            self.svg.text("heading", MARGIN, self.y + ROW / 2, &fit(operator, NORMAL, self.scale.left - MARGIN - 12));
            let mut rows: Vec<Vec<(&Deed, Millis)>> = Vec::new();
            for (deed, end) in deeds {
                let is_free = |row: &Vec<(&Deed, Millis)>| row.last().is_none_or(|&(_, last)| last <= deed.began);
                let row = rows.iter().position(is_free).unwrap_or(rows.len()).min(MOST_ROWS - 1);
                rows.resize(rows.len().max(row + 1), Vec::new());
                rows[row].push((deed, end));
            }
            for row in rows {
                for (index, &(deed, end)) in row.iter().enumerate() {
                    let limit =
                        row.get(index + 1).map_or(self.scale.right, |(next, _)| self.scale.pixel(seconds(next.began)));
                    self.deed(deed, end, limit);
                }
                self.y += ROW;
            }
            self.y += 2;
        }
    }

    /// Its words go beside a bar that is too short for them, as far as `limit`.
    fn deed(&mut self, deed: &Deed, end: Millis, limit: i32) {
        let Some(bar) = self.bar(deed.began, end, self.y) else { return };
        let named = format!("{} {}", self.playback.owner_name(deed.pod), deed.label);
        let timed = format!("{named} · {}", words::time(end - deed.began));
        let wordings = [&timed, &named, deed.label];
        self.svg.open_pick("visit", Pick::Pod(deed.pod.0), None, Some(seconds(end)), &deed.says);
        self.svg.rect("box", bar, 3);
        if !self.label(bar.x + 7, bar.right(), bar, &wordings)
            && let Some(text) = wordings[1..].iter().find(|text| bar.right() + width(text, SMALL) + 12 <= limit)
        {
            self.svg.text("note", bar.right() + 5, bar.centre().1, text);
        }
        self.svg.close();
    }
}
