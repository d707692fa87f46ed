//! `kubectl get` (kubectl `pkg/cmd/get`).

use super::call::{Call, Failure, Outcome};
use super::columns::{Row, pairs};
use super::commands::Command;
use super::resources::{Found, Item, NODE, Object, Unnamed};
use super::{Sandbox, Voice};
use crate::Error;
use crate::grammar::shell;

impl Sandbox {
    pub(super) fn get(&mut self, call: &Call) -> Outcome {
        let found = self.find_to_show(call)?;
        let output = call.value("output").unwrap_or_default();
        if !["", "wide", "name"].contains(&output) {
            return Err(Failure::unsupported(
                "The sandbox prints tables, -o wide and -o name. For more, try describe.",
            ));
        }
        let mut tables = Vec::new();
        for items in found.items.chunk_by(|a, b| a.resource == b.resource) {
            tables.push(match output {
                "name" => items.iter().map(Item::to_string).collect::<Vec<_>>().join("\n"),
                _ => self.table(call, items, found.resources.len() > 1)?,
            });
        }
        match tables.is_empty() {
            true if output == "name" => {}
            true => self.say_none_found(call, &found),
            false => self.say(tables.join(if output == "name" { "\n" } else { "\n\n" })),
        }
        self.for_each(found, &mut |_, _| Ok(()))
    }

    /// The objects that `kubectl get ARGUMENTS -o wide` would list, with their columns.
    pub(crate) fn rows(&self, arguments: &str) -> Result<Vec<(Object, Row)>, Error> {
        let words = shell::split(&format!("get {arguments}"))?;
        let Some((command, args)) = Command::find(&words) else { return Ok(Vec::new()) };
        let found = self.find_to_show(&command.call(&args, &[])?)?;
        Ok(found.items.iter().map(|item| (item.object, self.columns(item).concat())).collect())
    }

    pub(super) fn find_to_show(&self, call: &Call) -> Outcome<Found> {
        if call.words().is_empty() {
            let verb = call.command;
            let what = format!("You must specify the type of resource to {verb}.");
            let hint = "Use \"kubectl api-resources\" for a complete list of supported resources.";
            return Err(match verb {
                "get" => Failure::verbatim(format!(
                    "{what} {hint}\n\nerror: Required resource not specified.\nUse \"kubectl explain <resource>\" for a \
                     detailed description of that resource (e.g. kubectl explain pods).\nSee 'kubectl get -h' for help and examples"
                )),
                _ => Failure::error(format!("{what} {hint}")),
            });
        }
        self.find(call, call.words(), Unnamed::Everything)
    }

    pub(super) fn say_none_found(&mut self, call: &Call, found: &Found) {
        if !found.missing.is_empty() {
            return;
        }
        match found.resources == [NODE] || call.value("all-namespaces").is_some() {
            true => self.print(Voice::Err, "No resources found"),
            false => self.print(Voice::Err, &format!("No resources found in {} namespace.", call.namespace())),
        }
    }

    fn table(&self, call: &Call, items: &[Item], with_kind: bool) -> Outcome<String> {
        let (everywhere, with_labels) = (call.switch("all-namespaces")?, call.switch("show-labels")?);
        let mut lines = Vec::new();
        for item in items {
            let [mut row, wide] = self.columns(item);
            if with_kind {
                row[0].1 = item.to_string();
            }
            if everywhere && item.resource != NODE {
                row.insert(0, ("NAMESPACE", item.namespace.to_string()));
            }
            row.extend(wide.into_iter().filter(|_| call.value("output") == Some("wide")));
            row.extend(with_labels.then(|| ("LABELS", pairs(&self.labels(item), ","))));
            let (headings, cells): (Vec<&str>, Vec<String>) = row.into_iter().unzip();
            if lines.is_empty() && !call.switch("no-headers")? {
                lines.push(headings.join("\t"));
            }
            lines.push(cells.join("\t"));
        }
        Ok(align(&lines.join("\n"), 6, 3))
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_within_a_block() {
        assert_eq!(align("NAME\tA\tB\nweb-1\t10\t2", 6, 3), "NAME    A     B\nweb-1   10    2");
        assert_eq!(align("a:\t1\nlonger:\t2\nNext:\nb:\t3", 0, 2), "a:       1\nlonger:  2\nNext:\nb:  3");
    }
}
