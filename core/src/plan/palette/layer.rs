//! The drain settings in the YAML of a Palette cluster profile's OS layer.

use serde_yaml::{Mapping, Value};

use super::ID;
use crate::Error;
use crate::grammar::{near, parse_duration, selector};
use crate::plan::{DrainPods, PlanOptions, Profile};

const KEYS: [&str; 10] = [
    "drainPods",
    "podSelector",
    "disableEviction",
    "timeout",
    "gracePeriod",
    "skipWaitForDeleteTimeout",
    "cordon",
    "ignoreDaemonSets",
    "deleteLocalData",
    "force",
];
/// Stands in for a `{{ macro }}`, which Palette fills in before it reads the YAML.
const MACRO: &str = "PALETTE_MACRO";
const LARGEST_LAYER: usize = 1 << 20;

impl PlanOptions {
    /// These options under Palette, with the settings of an OS layer; and remarks on how it was written.
    pub fn with_palette(&self, yaml: &str) -> Result<(Self, Vec<String>), Error> {
        let (mut options, mut notes) = (self.under(Profile::named(ID)?), Vec::new());
        for (key, value) in drain_settings(&parse(yaml)?, &mut notes)? {
            options.set(&key, &value).map_err(|cause| Error::new(format!("pack.drain.{key}: {cause}")))?;
        }
        if !options.procedure.cordon && options.procedure.drain_pods != DrainPods::Never {
            notes.push("cordon: false is taken to matter only where there is no drain, since a drain cordons.".into());
        }
        Ok((options, notes))
    }

    /// The part of an OS layer that gives these options.
    pub fn palette_yaml(&self) -> String {
        let (flags, procedure) = (&self.flags, &self.procedure);
        let drain_pods = match procedure.drain_pods {
            DrainPods::Always => "true",
            DrainPods::Auto => "auto",
            DrainPods::Never => "false",
        };
        let values = [
            drain_pods.to_owned(),
            serde_json::Value::from(flags.pod_selector.as_str()).to_string(),
            flags.disable_eviction.to_string(),
            flags.timeout.unwrap_or(0.0).to_string(),
            flags.grace_period.map_or(-1, i64::from).to_string(),
            flags.skip_wait_for_delete_timeout.to_string(),
            procedure.cordon.to_string(),
            flags.ignore_daemonsets.to_string(),
            flags.delete_emptydir_data.to_string(),
            flags.force.to_string(),
        ];
        KEYS.iter()
            .zip(values)
            .fold("pack:\n  drain:\n".into(), |yaml, (key, value)| format!("{yaml}    {key}: {value}\n"))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        if value.contains(MACRO) {
            return Err("it is a macro, which only Palette can fill in; write its value".into());
        }
        let (flags, procedure) = (&mut self.flags, &mut self.procedure);
        match key {
            "drainPods" if value.eq_ignore_ascii_case("auto") => procedure.drain_pods = DrainPods::Auto,
            "drainPods" => {
                let drains = boolean(value).map_err(|_| format!("{value:?} is not true, false or auto"))?;
                procedure.drain_pods = if drains { DrainPods::Always } else { DrainPods::Never };
            }
            "podSelector" => {
                selector::parse(value).map_err(|error| error.to_string())?;
                flags.pod_selector = value.into();
            }
            "disableEviction" => flags.disable_eviction = boolean(value)?,
            "timeout" => match seconds(value)? {
                ..0 => return Err("it cannot be negative; 0 is no limit".into()),
                time => flags.timeout = (time > 0).then_some(time.into()),
            },
            "gracePeriod" => flags.grace_period = u32::try_from(seconds(value)?).ok(),
            "skipWaitForDeleteTimeout" => flags.skip_wait_for_delete_timeout = seconds(value)?.max(0) as u32,
            "cordon" => procedure.cordon = boolean(value)?,
            "ignoreDaemonSets" => flags.ignore_daemonsets = boolean(value)?,
            "deleteLocalData" => flags.delete_emptydir_data = boolean(value)?,
            _ => flags.force = boolean(value)?,
        }
        Ok(())
    }
}

fn parse(yaml: &str) -> Result<Mapping, Error> {
    if yaml.len() > LARGEST_LAYER {
        return Err(Error::new("this is over 1 MiB, so it is not an OS layer"));
    }
    let yaml = yaml.replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
    let unfenced: String =
        yaml.split_inclusive('\n').map(|line| if line.trim().starts_with("```") { "\n" } else { line }).collect();
    let mut pieces = unfenced.split("{{");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once("}}") {
            Some((_, rest)) => plain.extend([MACRO, rest]),
            None => plain.extend(["{{", piece]),
        }
    }
    let invalid = |error| Error::new(format!("the OS layer is not valid YAML: {error}"));
    let plain = plain.trim_end().trim_end_matches("\n---");
    crate::snapshot::check_yaml(plain).map_err(invalid)?;
    let mut layer: Value = serde_yaml::from_str(plain).map_err(invalid)?;
    layer.apply_merge().map_err(invalid)?;
    match layer {
        Value::Mapping(layer) => Ok(layer),
        Value::Null => Err(Error::new("the OS layer is empty; it should have pack.drain, or at least pack")),
        _ => Err(Error::new("this is not an OS layer, which is a YAML mapping with the key pack")),
    }
}

/// Each key that has a value, wherever a release of Palette or a partial copy puts it.
fn drain_settings(layer: &Mapping, notes: &mut Vec<String>) -> Result<Vec<(String, String)>, Error> {
    let stray = ["drain"].iter().chain(&KEYS).find(|key| layer.contains_key(**key));
    let pack = match (layer.get("pack"), stray) {
        (Some(_), Some(key)) => {
            return Err(Error::new(format!("{key} is beside pack, where Palette ignores it; indent it")));
        }
        (Some(pack), None) => section("pack", pack)?,
        (None, Some(_)) => {
            notes.push("In the OS layer, these settings belong under pack.drain.".into());
            Some(layer)
        }
        (None, None) => return Err(Error::new("this is not an OS layer: it has no key pack")),
    };
    let drain =
        pack.and_then(|pack| pack.get("drain")).map(|drain| section("pack.drain", drain)).transpose()?.flatten();
    let mut found: Vec<(String, String)> = Vec::new();
    for (in_drain, section) in [(true, drain), (false, pack)] {
        for (key, value) in section.into_iter().flatten() {
            let key = scalar(key).unwrap_or_default();
            if !KEYS.contains(&key.as_str()) {
                check_unknown(&key, value, in_drain)?;
                continue;
            }
            if found.iter().any(|(earlier, _)| *earlier == key) {
                return Err(Error::new(format!("{key} is under both pack and pack.drain; keep the one in pack.drain")));
            }
            if !in_drain && layer.contains_key("pack") {
                notes.push(format!("pack.{key} is read as pack.drain.{key}, which is where Palette now looks for it."));
            }
            let not_plain = || Error::new(format!("pack.drain.{key} must be one plain value, not a list or a mapping"));
            if !value.is_null() {
                let value = scalar(value).ok_or_else(not_plain)?;
                found.push((key, value));
            }
        }
    }
    if found.is_empty() {
        notes.push("The OS layer sets nothing under pack.drain, so Palette's defaults apply.".into());
    }
    Ok(found)
}

/// `pack` has keys of its own, but a slip for one of ours would silently bring back its default.
fn check_unknown(key: &str, value: &Value, in_drain: bool) -> Result<(), Error> {
    let is_slip = |known: &&str| {
        let distance = || strsim::osa_distance(&known.to_lowercase(), &key.to_lowercase());
        key.len() <= 2 * known.len() && distance() <= (known.len() / 4).max(1)
    };
    let holds_settings = value.as_mapping().is_some_and(|inner| KEYS.iter().any(|known| inner.contains_key(known)));
    let (place, close) = match in_drain {
        true => ("pack.drain", near(key, KEYS).first().copied()),
        false if key == "drain" => return Ok(()),
        false if holds_settings && key.to_lowercase().contains("drain") => ("pack", Some("drain")),
        false => ("pack", KEYS.into_iter().chain(["drain"]).find(is_slip)),
    };
    match close {
        Some(close) => Err(Error::new(format!("{place} has no key {key:?}; did you mean {close}?"))),
        None if in_drain => Err(Error::new(format!("{place} has no key {key:?}, only {}", KEYS.join(", ")))),
        None => Ok(()),
    }
}

fn section<'a>(name: &str, value: &'a Value) -> Result<Option<&'a Mapping>, Error> {
    match value {
        Value::Mapping(section) => Ok(Some(section)),
        Value::Null => Ok(None),
        _ => Err(Error::new(format!("{name} must hold keys, each on its own line and with a space after its colon"))),
    }
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::Bool(value) => Some(value.to_string()),
        Value::Number(value) => Some(value.to_string()),
        Value::String(value) => Some(value.trim().into()),
        _ => None,
    }
}

/// Go's YAML libraries take YAML 1.1's words too.
fn boolean(value: &str) -> Result<bool, String> {
    match value.to_lowercase().as_str() {
        "true" | "yes" | "on" => Ok(true),
        "false" | "no" | "off" => Ok(false),
        _ => Err(format!("{value:?} is not true or false")),
    }
}

fn seconds(value: &str) -> Result<i32, String> {
    let time = value.parse().ok().or_else(|| parse_duration(value).ok());
    let whole = time.filter(|time: &f64| time.fract() == 0.0 && time.abs() <= i32::MAX.into());
    whole.map(|time| time as i32).ok_or_else(|| format!("{value:?} is not a whole number of seconds"))
}
