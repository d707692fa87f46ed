//! Findings that someone has accepted, for a reason and until a date.
//!
//! ```
//! use drainplan_core::waiver::Waivers;
//!
//! let waivers: Waivers = "
//! waivers:
//! - finding: brief-outage
//!   subject: shop/admin
//!   reason: Nobody uses it at night.
//!   expiry: 2027-03-31
//! ".parse()?;
//! assert_eq!(waivers.to_yaml().parse(), Ok(waivers));
//! # Ok::<(), drainplan_core::Error>(())
//! ```

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Error;
use crate::report::{Finding, Subject, SubjectKind};
use crate::snapshot::objects::Time;

const FIELDS: [&str; 4] = ["finding", "subject", "reason", "expiry"];
const DAY: i64 = 86_400;

/// The contents of a file of waivers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Waivers {
    /// In the file's order.
    pub waivers: Vec<Waiver>,
}

/// One accepted finding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Waiver {
    /// The finding's id.
    pub finding: String,
    /// What it is about, as `namespace/name`; or `namespace/*` for all of a namespace.
    pub subject: String,
    /// Why it is accepted.
    pub reason: String,
    /// The last day on which it holds, in UTC: `2027-03-31`.
    pub expiry: String,
}

impl Waiver {
    /// Fails if a field is empty, or the expiry is not a date.
    pub fn new(finding: &str, subject: &str, reason: &str, expiry: &str) -> Result<Self, Error> {
        let values = [finding, subject, reason, expiry].map(|value| value.trim().to_owned());
        if let Some((field, _)) = FIELDS.iter().zip(&values).find(|(_, value)| value.is_empty()) {
            return Err(Error::new(format!("the {field} is missing")));
        }
        let [finding, subject, reason, expiry] = values;
        let waiver = Self { finding, subject, reason, expiry };
        match waiver.end() {
            Some(_) => Ok(waiver),
            None => Err(Error::new(format!("the expiry {:?} is not a date such as 2027-03-31", waiver.expiry))),
        }
    }

    /// `now` is in seconds since 1970.
    pub fn has_expired(&self, now: i64) -> bool {
        self.end().is_none_or(|end| end <= now)
    }

    /// Whether it is about this finding, expired or not. A finding about several workloads needs them all named.
    pub fn covers(&self, finding: &Finding) -> bool {
        let names = |subject: &Subject| match self.subject.strip_suffix("/*") {
            Some(namespace) => subject.name.split_once('/').is_some_and(|(own, _)| own == namespace),
            None => subject.name == self.subject,
        };
        let workloads: Vec<&Subject> = finding.subjects.iter().filter(|it| it.kind == SubjectKind::Workload).collect();
        self.finding == finding.id
            && if workloads.len() > 1 { workloads.into_iter().all(names) } else { finding.subjects.iter().any(names) }
    }

    fn end(&self) -> Option<i64> {
        Some(Time::parse(&format!("{}T00:00:00Z", self.expiry))?.0 + DAY)
    }

    fn read(entry: &Value) -> Result<Self, Error> {
        let expected = "finding, subject, reason and expiry";
        let fields = entry.as_object().ok_or_else(|| Error::new(format!("it must have the fields {expected}")))?;
        if let Some(key) = fields.keys().find(|key| !FIELDS.contains(&key.as_str())) {
            return Err(Error::new(format!("there is no field {key:?}, only {expected}")));
        }
        let [finding, subject, reason, expiry] = FIELDS.map(|field| match &entry[field] {
            Value::String(text) => text.clone(),
            Value::Null => String::new(),
            other => other.to_string(),
        });
        Self::new(&finding, &subject, &reason, &expiry)
    }
}

impl Waivers {
    /// The waiver of a finding that lasts longest. It may have expired.
    pub fn of(&self, finding: &Finding) -> Option<&Waiver> {
        self.waivers.iter().filter(|waiver| waiver.covers(finding)).max_by_key(|waiver| waiver.end())
    }

    /// Adds a waiver, in place of any of the same finding and subject.
    pub fn add(&mut self, waiver: Waiver) {
        self.waivers.retain(|old| (&old.finding, &old.subject) != (&waiver.finding, &waiver.subject));
        self.waivers.push(waiver);
    }

    /// The text of the file.
    pub fn to_yaml(&self) -> String {
        serde_yaml::to_string(self).expect("text and lists can always be written")
    }
}

/// YAML or JSON: a list, by itself or under `waivers`.
impl std::str::FromStr for Waivers {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let tree: Value = serde_yaml::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| Error::new(format!("the waivers are not valid YAML: {error}")))?;
        let entries = match tree.get("waivers").unwrap_or(&tree) {
            Value::Array(entries) => entries.as_slice(),
            Value::Null => &[],
            _ => return Err(Error::new("this is not a file of waivers: it has no list under `waivers`")),
        };
        let read = |(entry, number): (&Value, usize)| {
            Waiver::read(entry).map_err(|cause| Error::new(format!("waiver {number}: {cause}")))
        };
        Ok(Self { waivers: entries.iter().zip(1..).map(read).collect::<Result<_, _>>()? })
    }
}
