//! `kubectl label` and `kubectl taint` (kubectl `pkg/cmd/label`, `pkg/cmd/taint`).

use super::Sandbox;
use super::call::{Call, Failure, Outcome};
use super::resources::{Item, Object, Unnamed};
use super::types::{NAMESPACE, NODE, Resource};
use crate::grammar::selector::{is_label_key, is_label_value};
use crate::model::{Labels, Taint, TaintEffect};

const LABEL_VALUE: &str = "a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', \
    and must start and end with an alphanumeric character (e.g. 'MyValue',  or 'my_value',  or '12345', regex used for \
    validation is '(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?')";

enum TaintChange<'a> {
    Add(Taint),
    Remove(&'a str, Option<TaintEffect>),
}

impl Sandbox {
    pub(super) fn label(&mut self, call: &Call) -> Outcome {
        let (targets, changes) = split_changes(call, "label")?;
        let changes = changes.iter().map(|word| label_change(word)).collect::<Outcome<Vec<_>>>()?;
        let (found, overwrite) = (self.find(call, targets, Unnamed::NeedsSelector)?, call.switch("overwrite")?);
        self.for_each(found, |sandbox, item| sandbox.label_one(item, &changes, overwrite))
    }

    pub(super) fn taint(&mut self, call: &Call) -> Outcome {
        let (targets, changes) = split_changes(call, "taint")?;
        let changes = changes.iter().map(|word| taint_change(call, word)).collect::<Outcome<Vec<_>>>()?;
        if let Some(kind) = targets.first().and_then(|word| word.split('/').next())
            && Resource::named(kind)? != NODE
        {
            return Err(Failure::error(format!("invalid resource type {kind}, only node types are supported")));
        }
        let (found, overwrite) = (self.find(call, targets, Unnamed::NeedsSelector)?, call.switch("overwrite")?);
        self.for_each(found, |sandbox, item| sandbox.taint_one(item, &changes, overwrite))
    }

    fn label_one(&mut self, item: &Item, changes: &[(&str, Option<&str>)], overwrite: bool) -> Outcome {
        let before = self.known_labels(item)?;
        let mut labels = before.clone();
        for &(key, value) in changes {
            match (before.get(key), value) {
                (Some(old), Some(new)) if **old != *new && !overwrite => {
                    return Err(Failure::error(format!(
                        "'{key}' already has a value ({old}), and --overwrite is false"
                    )));
                }
                (_, Some(value)) => labels = labels.with(key, value),
                (Some(_), None) => labels = labels.without(key),
                (None, None) => self.say(format!("label {key:?} not found.")),
            }
        }
        let done = match labels.iter().count() < before.iter().count() {
            _ if labels == before => "not labeled",
            true => "unlabeled",
            false => "labeled",
        };
        self.set_labels(item, labels)?;
        self.say(format!("{item} {done}"));
        Ok(())
    }

    pub(super) fn set_labels(&mut self, item: &Item, labels: Labels) -> Outcome {
        match item.object {
            Object::Node(id) => self.sim.edit_node(id, |node| node.labels = labels),
            Object::Pod(id) => self.sim.label_pod(id, labels),
            Object::Workload(id) if self.sim.world.top(id) == id => self.sim.label_workload(id, labels),
            Object::Budget(id) => self.sim.label_budget(id, labels),
            Object::Named if item.resource == NAMESPACE => self.sim.set_namespace(&item.name, &labels),
            _ => return Err(Failure::unsupported(format!("The sandbox does not label {}.", item.resource.plural()))),
        }
        Ok(())
    }

    fn taint_one(&mut self, item: &Item, changes: &[TaintChange], overwrite: bool) -> Outcome {
        let Object::Node(id) = item.object else { return Ok(()) };
        let mut taints = self.sim.world.nodes[id].taints.clone();
        for change in changes {
            let (key, effect) = match change {
                TaintChange::Add(taint) => (&*taint.key, Some(taint.effect)),
                TaintChange::Remove(key, effect) => (*key, *effect),
            };
            let count = taints.len();
            taints.retain(|taint| *taint.key != *key || effect.is_some_and(|effect| effect != taint.effect));
            match (change, taints.len() < count) {
                (TaintChange::Add(_), true) if !overwrite => {
                    let clash = format!("already has {key} taint(s) with same effect(s) and --overwrite is false");
                    return Err(Failure::error(format!("node {} {clash}", item.name)));
                }
                (TaintChange::Add(taint), _) => taints.insert(0, taint.clone()),
                (TaintChange::Remove(..), true) => {}
                (TaintChange::Remove(..), false) => {
                    let effect = effect.map(|effect| format!(":{effect:?}")).unwrap_or_default();
                    return Err(Failure::error(format!("taint \"{key}{effect}\" not found")));
                }
            }
        }
        let adds = changes.iter().filter(|change| matches!(change, TaintChange::Add(_))).count();
        let done = match adds {
            _ if overwrite => "modified",
            0 => "untainted",
            _ if adds < changes.len() => "modified",
            _ => "tainted",
        };
        self.sim.edit_node(id, |node| node.taints = taints);
        self.say(format!("{item} {done}"));
        Ok(())
    }
}

/// The words that name objects, and those that say what to change.
pub(super) fn split_changes<'a>(call: &'a Call, noun: &str) -> Outcome<(&'a [String], &'a [String])> {
    let is_change = |word: &String| word.contains(['=', ':']) || word.ends_with('-');
    let at = call.words().iter().position(is_change);
    Ok(call.words().split_at(at.ok_or_else(|| Failure::error(format!("at least one {noun} update is required")))?))
}

/// A key, and its value unless it is to be removed.
pub(super) fn label_change(word: &str) -> Outcome<(&str, Option<&str>)> {
    match (word.split_once('='), word.strip_suffix('-')) {
        (Some((key, value)), _) if is_label_key(key) && is_label_value(value) => Ok((key, Some(value))),
        (Some((key, value)), _) if is_label_key(key) && !value.contains('=') => {
            Err(Failure::error(format!("invalid label value: {word:?}: {LABEL_VALUE}")))
        }
        (None, Some(key)) => Ok((key, None)),
        _ => Err(Failure::error(format!("invalid label spec: {word}"))),
    }
}

fn taint_change<'a>(call: &Call, word: &'a str) -> Outcome<TaintChange<'a>> {
    let spec = word.strip_suffix('-').unwrap_or(word);
    let (pair, effect) = spec.split_once(':').map_or((spec, None), |(pair, effect)| (pair, Some(effect)));
    let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
    let effect = match effect {
        None => None,
        Some("NoSchedule") => Some(TaintEffect::NoSchedule),
        Some("PreferNoSchedule") => Some(TaintEffect::PreferNoSchedule),
        Some("NoExecute") => Some(TaintEffect::NoExecute),
        Some(other) => return Err(call.misuse(&format!("invalid taint effect: {other}, unsupported taint effect"))),
    };
    match effect {
        _ if spec != word => Ok(TaintChange::Remove(key, effect)),
        Some(effect) if is_label_key(key) && is_label_value(value) => {
            Ok(TaintChange::Add(Taint { key: key.into(), value: value.into(), effect }))
        }
        _ => Err(call.misuse(&format!("invalid taint spec: {word}"))),
    }
}
