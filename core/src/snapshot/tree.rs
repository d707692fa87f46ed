//! An object as a tree of values: the slower, more forgiving way in, and the only one for all but plain pods in JSON.

use std::cell::Cell;
use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::glance::open_brackets;
use super::limits;
use super::problem::cause;

/// Fields that refine an answer but decide none. One that cannot be read is left out, and its object is kept.
const MINOR: &[&str] = &[
    "annotations",
    "containerStatuses",
    "creationTimestamp",
    "ephemeralContainers",
    "generation",
    "image",
    "initContainerStatuses",
    "lastHeartbeatTime",
    "lastTransitionTime",
    "lifecycle",
    "livenessProbe",
    "nodeInfo",
    "readinessProbe",
    "reason",
    "resourceVersion",
    "revisionHistoryLimit",
    "sizeLimit",
    "startTime",
    "startupProbe",
    "volumeMounts",
];

/// A value without nulls or `managedFields`, with YAML's merge keys applied, and within the limits.
pub(super) struct Tree(pub Value);

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Branch { room: &Cell::new(limits::OBJECT_VALUES), depth: 0 }.deserialize(deserializer).map(Self)
    }
}

/// Whether YAML is sound and within the limits, and so safe to read in any other way.
pub(crate) fn check_yaml(text: &str) -> Result<(), serde_yaml::Error> {
    check_brackets(text)?;
    serde_yaml::from_str(text).map(|Tree(_)| ())
}

/// The YAML library takes quadratic time over brackets that never close.
pub(super) fn check_brackets(text: &str) -> Result<(), serde_yaml::Error> {
    if open_brackets(text) > limits::OPEN_BRACKETS { Err(too_deep()) } else { Ok(()) }
}

fn too_deep<E: de::Error>() -> E {
    E::custom(format_args!("it is nested deeper than the limit of {} levels", limits::DEPTH))
}

/// Reads a slim struct from a tree, leaving out minor fields that are in the way. An error names the field.
pub(super) fn read<T: DeserializeOwned>(tree: &mut Value) -> Result<T, String> {
    let mut repairs = 0;
    loop {
        let error = match T::deserialize(&*tree) {
            Ok(object) => return Ok(object),
            Err(error) => error,
        };
        let path = culprit(tree, &|part| T::deserialize(part).is_err());
        repairs += 1;
        match path.iter().rfind(|step| MINOR.contains(&step.as_str())) {
            Some(minor) if repairs <= MINOR.len() => remove_everywhere(tree, minor),
            _ if path.is_empty() => return Err(cause(&error)),
            _ => return Err(format!("{}: {}", path.join(".").replace(".[", "["), cause(&error))),
        }
    }
}

/// The path to a field that fails by itself. Every field is optional, so any branch can be tried alone.
fn culprit(tree: &Value, fails: &dyn Fn(&Value) -> bool) -> Vec<String> {
    let alone = |path: &[String], leaf: Value| {
        fails(&path.iter().rev().fold(leaf, |inner, step| match step.starts_with('[') {
            true => Value::Array(vec![inner]),
            false => Value::Object(Map::from_iter([(step.clone(), inner)])),
        }))
    };
    let (mut path, mut node) = (Vec::new(), tree);
    'descend: loop {
        let (empty, children): (Value, Vec<(String, &Value)>) = match node {
            Value::Object(map) => (Map::new().into(), map.iter().map(|(key, child)| (key.clone(), child)).collect()),
            Value::Array(list) => (
                Value::Array(Vec::new()),
                list.iter().enumerate().map(|(n, child)| (format!("[{n}]"), child)).collect(),
            ),
            _ => return path,
        };
        if alone(&path, empty) {
            return path;
        }
        for (step, child) in children {
            path.push(step);
            if alone(&path, child.clone()) {
                node = child;
                continue 'descend;
            }
            path.pop();
        }
        return path;
    }
}

fn remove_everywhere(tree: &mut Value, key: &str) {
    match tree {
        Value::Object(map) => {
            map.remove(key);
            let is_label_set = |name: &str| matches!(name, "labels" | "matchLabels" | "nodeSelector");
            map.iter_mut().filter(|(name, _)| !is_label_set(name)).for_each(|(_, child)| remove_everywhere(child, key));
        }
        Value::Array(list) => list.iter_mut().for_each(|child| remove_everywhere(child, key)),
        _ => {}
    }
}

#[derive(Clone, Copy)]
struct Branch<'a> {
    room: &'a Cell<usize>,
    depth: usize,
}

impl Branch<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        let left = self.room.get().checked_sub(1 + bytes / 64);
        let message =
            || E::custom(format_args!("it expands to more than the limit of {} values", limits::OBJECT_VALUES));
        left.map(|left| self.room.set(left)).ok_or_else(message)
    }

    fn deeper<E: de::Error>(self) -> Result<Self, E> {
        if self.depth == limits::DEPTH {
            return Err(too_deep());
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Branch<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.spend(0)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Branch<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a plain value")
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i128<E>(self, value: i128) -> Result<Value, E> {
        Ok(value.to_string().into())
    }

    fn visit_u128<E>(self, value: u128) -> Result<Value, E> {
        Ok(value.to_string().into())
    }

    /// Tools that hold every number as a float write `3.0` for 3.
    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(if value.fract() == 0.0 && value.abs() < 1e15 { (value as i64).into() } else { value.into() })
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Value, E> {
        self.spend(value.len())?;
        Ok(value.into())
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    /// A YAML tag such as `!vault` is dropped, and its value kept.
    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<Value, A::Error> {
        let (IgnoredAny, value) = tagged.variant()?;
        de::VariantAccess::newtype_variant_seed(value, self.deeper()?)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let (inner, mut list) = (self.deeper()?, Vec::new());
        while let Some(item) = items.next_element_seed(inner)? {
            if !item.is_null() {
                list.push(item);
            }
        }
        Ok(Value::Array(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let (inner, mut map) = (self.deeper()?, Map::new());
        while let Some(key) = entries.next_key::<String>()? {
            self.spend(key.len())?;
            if key == "managedFields" {
                entries.next_value::<IgnoredAny>()?;
                continue;
            }
            match entries.next_value_seed(inner)? {
                // Go writes an empty list as null, and only a list that was cut off has no `items` at all.
                Value::Null if key == "items" => _ = map.insert(key, Value::Array(Vec::new())),
                Value::Null => {}
                merged if key == "<<" => merge(&mut map, merged),
                value => _ = map.insert(key, value),
            }
        }
        Ok(Value::Object(map))
    }
}

fn merge(map: &mut Map<String, Value>, merged: Value) {
    match merged {
        Value::Object(entries) => entries.into_iter().for_each(|(key, value)| _ = map.entry(key).or_insert(value)),
        Value::Array(several) => several.into_iter().for_each(|one| merge(map, one)),
        _ => {}
    }
}

/// A list's items; none if it is no list.
pub(super) fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
