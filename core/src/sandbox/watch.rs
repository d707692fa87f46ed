//! `kubectl get --watch`: a row again whenever it changes.

use std::collections::BTreeMap;

use super::Sandbox;
use super::call::Call;
use super::columns::Row;
use super::resources::Item;
use super::table;
use crate::grammar::flags::Parsed;

#[derive(Clone)]
pub(super) struct Watch {
    parsed: Parsed,
    /// Each object's last row, by its key.
    rows: BTreeMap<String, (Item, Row)>,
    /// The widest cell so far in each column, since later rows line up with the earlier ones.
    widest: Vec<String>,
    events_seen: usize,
}

impl Watch {
    /// Of a call whose first table has been printed.
    pub fn new(sandbox: &Sandbox, call: &Call) -> Self {
        let mut watch = Self { parsed: call.parsed.clone(), rows: BTreeMap::new(), widest: Vec::new(), events_seen: 0 };
        watch.look(sandbox);
        watch
    }

    pub fn news(&mut self, sandbox: &Sandbox) -> Vec<String> {
        if self.events_seen == sandbox.sim.log.len() { Vec::new() } else { self.look(sandbox) }
    }

    fn look(&mut self, sandbox: &Sandbox) -> Vec<String> {
        self.events_seen = sandbox.sim.log.len();
        let call = Call { command: "get", parsed: self.parsed.clone(), files: &[] };
        let mut earlier = std::mem::take(&mut self.rows);
        let mut changed = Vec::new();
        for item in sandbox.find_to_show(&call).map(|found| found.items).unwrap_or_default() {
            let Ok(row) = sandbox.row(&call, &item, false) else { continue };
            if earlier.remove(&item.key()).is_none_or(|(_, last)| differs(&last, &row)) {
                changed.push(row.clone());
            }
            self.rows.insert(item.key(), (item, row));
        }
        // An object that has gone is printed one last time.
        changed.extend(earlier.into_values().map(|(_, last)| last));
        let with_headings = self.widest.is_empty() && !call.switch("no-headers").unwrap_or(false);
        let lines = table::lines(&changed, with_headings);
        for cells in lines.iter().map(|line| line.split('\t').collect::<Vec<_>>()) {
            self.widest.resize(cells.len(), String::new());
            let wider = self.widest.iter_mut().zip(cells).filter(|(widest, cell)| cell.len() > widest.len());
            wider.for_each(|(widest, cell)| *widest = cell.to_owned());
        }
        let all = [vec![self.widest.join("\t")], lines].concat();
        table::align(&all.join("\n"), 6, 3).lines().skip(1).map(str::to_owned).collect()
    }
}

/// The passing of time is no change.
fn differs(one: &Row, other: &Row) -> bool {
    let is_time = |heading: &str| ["AGE", "DURATION", "LAST SEEN", "FIRST SEEN"].contains(&heading);
    let head = |cell: &str| cell.split(" (").next().map(str::to_owned);
    one.iter().zip(other).any(|((heading, one), (_, other))| !is_time(heading) && head(one) != head(other))
}
