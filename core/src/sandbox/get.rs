//! `kubectl get` (kubectl `pkg/cmd/get`).

use std::cmp::Ordering;

use serde_json::{Value, json};

use super::call::{Call, Failure, Outcome};
use super::columns::Row;
use super::commands::Command;
use super::json_path::{Path, Template, text};
use super::process::Wait;
use super::resources::{Found, Item, Object, Unnamed};
use super::types::EVENT;
use super::watch::Watch;
use super::{Sandbox, Voice, fields, table};
use crate::Error;
use crate::grammar::{quantity, shell};

const FORMATS: &str = "custom-columns,custom-columns-file,go-template,go-template-file,json,jsonpath,jsonpath-as-json,\
    jsonpath-file,name,template,templatefile,wide,yaml";

impl Sandbox {
    pub(super) fn get(&mut self, call: &Call) -> Outcome {
        let mut found = self.find_to_show(call)?;
        if call.switch("ignore-not-found")? {
            found.missing.clear();
        }
        if let Some(path) = call.value("sort-by") {
            found.items = self.sorted(found.items, &Path::relaxed(path)?)?;
        }
        let output = call.value("output").unwrap_or_default();
        let (format, argument) = output.split_once('=').unwrap_or((output, ""));
        match format {
            "" | "wide" | "custom-columns" => self.print_tables(call, &found)?,
            _ if call.switch("watch")? => return Err(Failure::unsupported("The sandbox watches only tables.")),
            "name" => found.items.iter().for_each(|item| self.say(item.to_string())),
            "yaml" | "json" | "jsonpath" => self.print_fields(call, &found, format, argument)?,
            _ if FORMATS.split(',').any(|known| known == format) => {
                return Err(Failure::unsupported(
                    "The sandbox has -o wide, name, yaml, json, jsonpath and custom-columns.",
                ));
            }
            _ => {
                return Err(Failure::error(format!(
                    "unable to match a printer suitable for the output format {output:?}, allowed formats are: {FORMATS}"
                )));
            }
        }
        self.for_each(found, |_, _| Ok(()))
    }

    fn print_tables(&mut self, call: &Call, found: &Found) -> Outcome {
        let watches = call.switch("watch")?;
        if watches && (found.resources.len() > 1 || found.resources.is_empty()) {
            return Err(Failure::error("you may only specify a single resource type"));
        }
        let mut tables = Vec::new();
        for items in found.items.chunk_by(|a, b| a.resource == b.resource) {
            let rows = items.iter().map(|item| self.row(call, item, found.resources.len() > 1));
            let lines = table::lines(&rows.collect::<Outcome<Vec<Row>>>()?, !call.switch("no-headers")?);
            tables.push(table::align(&lines.join("\n"), 6, 3));
        }
        match tables.is_empty() {
            true if watches || call.switch("ignore-not-found")? => {}
            true => self.say_none_found(call, found),
            false => self.say(tables.join("\n\n")),
        }
        if found.resources.contains(&EVENT) {
            self.print(Voice::Aside, "Only the scheduler's and the controllers' events, since the sandbox began.");
        }
        if watches && found.missing.is_empty() {
            self.wait_for(Wait::Watch(Box::new(Watch::new(self, call))), None);
        }
        Ok(())
    }

    fn print_fields(&mut self, call: &Call, found: &Found, format: &str, template: &str) -> Outcome {
        let mut objects: Vec<Value> = found.items.iter().map(|item| self.fields(item)).collect();
        let names_one = matches!(call.words(), [word] if word.contains('/'))
            || call.words().len() == 2 && !call.words()[0].contains([',', '/']);
        let whole = match (names_one, objects.len()) {
            (true, 0) => return Ok(()),
            (true, _) => objects.remove(0),
            (false, _) => json!({ "apiVersion": "v1", "kind": "List", "items": objects }),
        };
        if format == "jsonpath" {
            let printed = Template::parse(template)?.print(&whole)?;
            printed.lines().for_each(|line| self.say(line));
            return Ok(());
        }
        self.say(fields::written(whole, format)?);
        self.print(Voice::Aside, "Only the fields that the sandbox keeps.");
        Ok(())
    }

    fn sorted(&self, items: Vec<Item>, path: &Path) -> Outcome<Vec<Item>> {
        let key = |item: Item| {
            let object = self.sort_fields(&item);
            let values =
                path.find(&object).ok_or_else(|| Failure::unsupported("The sandbox does not keep that field."))?;
            Ok((values.first().map(|value| text(value)), item))
        };
        let mut keyed = items.into_iter().map(key).collect::<Outcome<Vec<_>>>()?;
        keyed.sort_by(|(one, _), (other, _)| compare(one.as_deref(), other.as_deref()));
        Ok(keyed.into_iter().map(|(_, item)| item).collect())
    }

    /// The objects that `kubectl get ARGUMENTS` would list, with the columns of `-o wide` unless it asks for its own.
    pub(crate) fn rows(&self, arguments: &str) -> Result<Vec<(Object, Row)>, Error> {
        let words = shell::split(&format!("get -o wide {arguments}"))?;
        let Some((command, args)) = Command::find(&words) else { return Ok(Vec::new()) };
        let call = command.call(&args, &[])?;
        let row = |item: &Item| Ok((item.object, self.row(&call, item, false)?));
        Ok(self.find_to_show(&call)?.items.iter().map(row).collect::<Outcome<_>>()?)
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
        let (coverage, counts) = (&self.cluster.coverage, self.cluster.snapshot.objects.counts());
        let mut kinds = found.resources.iter().filter_map(|resource| resource.kind);
        if let Some(kind) = kinds.find(|kind| !coverage.complete && !counts.contains_key(kind)) {
            return self.print(Voice::Aside, &format!("The input has no {}. The cluster may have some.", kind.name()));
        }
        match found.resources.iter().all(|it| !it.is_namespaced()) || call.value("all-namespaces").is_some() {
            true => self.print(Voice::Err, "No resources found"),
            false => self.print(Voice::Err, &format!("No resources found in {} namespace.", call.namespace())),
        }
    }
}

/// Numbers and quantities by their size, and before any other text.
fn compare(one: Option<&str>, other: Option<&str>) -> Ordering {
    let key = |text: Option<&str>| text.map(|text| quantity::parse_milli(text).map_err(|_| text.to_owned()));
    key(one).cmp(&key(other))
}
