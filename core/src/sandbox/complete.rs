//! What Tab offers.

use super::commands::{COMMANDS, Command};
use super::types::{NODE, RESOURCES, Resource};
use super::{File, Sandbox};
use crate::grammar::flags::Takes;

const MOST_OFFERS: usize = 60;

impl Sandbox {
    /// The words that the last one of `line` may be the start of, in order.
    pub fn complete(&self, line: &str, files: &[File]) -> Vec<String> {
        let (before, start) = line.rsplit_once(' ').unwrap_or(("", line));
        let words: Vec<String> = before.split_whitespace().map(String::from).collect();
        let mut offers = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => owned(["clear", "help", "kubectl", "power", "sleep"]),
            ["power"] => owned(["off", "on"]),
            ["power", _] => self.names(NODE, ""),
            [.., "-n" | "--namespace"] => self.namespaces().iter().map(|name| name.to_string()).collect(),
            [.., "-f" | "--filename"] => files.iter().map(|(name, _)| name.clone()).collect(),
            [.., "-o" | "--output"] => owned(["custom-columns=", "json", "jsonpath=", "name", "wide", "yaml"]),
            ["kubectl" | "k", ..] => self.kubectl_offers(&words[1..], start),
            _ => Vec::new(),
        };
        offers.retain(|offer| offer.starts_with(start));
        offers.sort();
        offers.dedup();
        // The last is kept, so that what all have in common stays true.
        offers.drain(MOST_OFFERS.min(offers.len().saturating_sub(1))..offers.len().saturating_sub(1));
        offers
    }

    fn kubectl_offers(&self, args: &[String], start: &str) -> Vec<String> {
        let typed: String = args.iter().map(|word| format!("{word} ")).collect();
        let verbs = owned(COMMANDS.iter().filter_map(|command| command.name.strip_prefix(&typed)?.split(' ').next()));
        let Some((command, args)) = Command::find(args).filter(|_| verbs.is_empty() || start.starts_with('-')) else {
            return verbs;
        };
        if start.starts_with('-') {
            let equals = |takes| if matches!(takes, Takes::Value(_)) { "=" } else { "" };
            return command.flags().iter().map(|flag| format!("--{}{}", flag.name, equals(flag.takes))).collect();
        }
        let Ok(call) = command.call(&args, &[]) else { return Vec::new() };
        let names =
            |kind: &str| Resource::named(kind).map_or(Vec::new(), |resource| self.names(resource, call.namespace()));
        match (command.name, start.split_once('/'), call.words().first()) {
            ("cordon" | "uncordon" | "drain", ..) => names("node"),
            ("run" | "apply" | "create deployment" | "create poddisruptionbudget" | "create namespace", ..) => {
                Vec::new()
            }
            (_, Some((kind, _)), _) => names(kind).iter().map(|name| format!("{kind}/{name}")).collect(),
            (_, None, Some(kind)) => names(kind),
            (_, None, None) => {
                // Nobody types the longest names.
                RESOURCES.map(|it| if it.singular.len() > 12 { it.short.into() } else { it.plural() }).to_vec()
            }
        }
    }

    fn names(&self, resource: &'static Resource, namespace: &str) -> Vec<String> {
        self.list(resource, Some(namespace)).iter().map(|item| item.name.to_string()).collect()
    }
}

fn owned<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    words.into_iter().map(String::from).collect()
}
