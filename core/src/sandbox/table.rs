//! Tables, as `kubectl get` lays them out.

use super::Sandbox;
use super::call::{Call, Failure, Outcome};
use super::columns::{NONE, Row, UNKNOWN, or_none};
use super::json_path::{Path, text};
use super::resources::Item;
use crate::model::Labels;

impl Sandbox {
    /// The cells that this call prints for an object.
    pub(super) fn row(&self, call: &Call, item: &Item, with_kind: bool) -> Outcome<Row> {
        let output = call.value("output").unwrap_or_default();
        if let Some(columns) = output.strip_prefix("custom-columns=") {
            return self.custom_row(item, columns);
        }
        let [mut row, wide] = self.columns(item);
        if with_kind && row[0].0 == "NAME" {
            row[0].1 = item.to_string();
        }
        if call.switch("all-namespaces")? && item.resource.is_namespaced() {
            row.insert(0, ("NAMESPACE".into(), item.namespace.to_string()));
        }
        row.extend(wide.into_iter().filter(|_| output == "wide"));
        let labels = self.labels(item);
        for key in call.values("label-columns") {
            let value = labels.as_ref().map_or(UNKNOWN, |labels| labels.get(key).map_or("", |value| value));
            row.push((key.rsplit('/').next().unwrap_or(key).to_uppercase(), value.into()));
        }
        if call.switch("show-labels")? {
            row.push(("LABELS".into(), labels.map_or(UNKNOWN.into(), |labels| sorted_pairs(&labels))));
        }
        Ok(row)
    }

    fn custom_row(&self, item: &Item, columns: &str) -> Outcome<Row> {
        let object = self.fields(item);
        let cell = |column: &str| {
            let (heading, path) = column.split_once(':').ok_or_else(|| {
                Failure::error(format!("unexpected custom-columns spec: {column}, expected <header>:<json-path-expr>"))
            })?;
            let cell = match Path::relaxed(path)?.find(&object) {
                None => UNKNOWN.into(),
                Some(values) if values.is_empty() => NONE.into(),
                Some(values) => values.into_iter().map(text).collect::<Vec<_>>().join(","),
            };
            Ok((heading.to_owned(), cell))
        };
        columns.split(',').map(cell).collect()
    }
}

/// The rows' lines, with tabs between the cells.
pub(super) fn lines(rows: &[Row], with_headings: bool) -> Vec<String> {
    let join = |cells: Vec<&str>| cells.join("\t");
    let headings = rows.first().filter(|_| with_headings).map(|row| join(row.iter().map(|it| &*it.0).collect()));
    headings.into_iter().chain(rows.iter().map(|row| join(row.iter().map(|it| &*it.1).collect()))).collect()
}

/// Pads the cells that end in a tab, as Go's `tabwriter` does. A line without one ends a block.
pub(super) fn align(text: &str, least: usize, padding: usize) -> String {
    let lines: Vec<Vec<&str>> = text.split('\n').map(|line| line.split('\t').collect()).collect();
    let mut aligned = Vec::new();
    for block in lines.chunk_by(|a, b| a.len() > 1 && b.len() > 1) {
        let mut widths = Vec::new();
        for cells in block {
            widths.resize(widths.len().max(cells.len()), least);
            for (width, cell) in widths.iter_mut().zip(&cells[..cells.len() - 1]) {
                *width = (cell.chars().count() + padding).max(*width);
            }
        }
        for cells in block {
            let pad = |(cell, width): (&&str, &usize)| {
                format!("{cell}{}", " ".repeat(width.saturating_sub(cell.chars().count())))
            };
            aligned.push(cells.iter().zip(&widths).map(pad).collect::<String>().trim_end().to_owned());
        }
    }
    aligned.join("\n")
}

/// kubectl sorts whole pairs here, so `app.kubernetes.io/name=web` comes before `app=web`.
fn sorted_pairs(labels: &Labels) -> String {
    let mut pairs: Vec<String> = labels.iter().map(|(key, value)| format!("{key}={value}")).collect();
    pairs.sort();
    or_none(pairs.join(","))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_within_a_block() {
        assert_eq!(align("NAME\tA\tB\nweb-1\t10\t2", 6, 3), "NAME    A     B\nweb-1   10    2");
        assert_eq!(align("a:\t1\nlonger:\t2\nNext:\nb:\t3", 0, 2), "a:       1\nlonger:  2\nNext:\nb:  3");
    }
}
