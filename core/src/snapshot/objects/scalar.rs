//! The leaves of an object: text, times, amounts, digests and label sets.

use std::fmt;
use std::ops::Deref;

use serde::de::{self, Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use crate::grammar::quantity;
use crate::model::{Labels, Name};

/// A string. A number or a boolean that lost its quotes is read as it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Text(Name);

impl Text {
    pub fn name(&self) -> Name {
        self.0.clone()
    }

    /// The text, unless it is empty.
    pub fn given(&self) -> Option<Name> {
        (!self.is_empty()).then(|| self.name())
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        *self.0 == **other
    }
}

impl From<Name> for Text {
    fn from(name: Name) -> Self {
        Self(name)
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Scalar(|text| Ok(text.into())))
    }
}

/// Reads any scalar through its text.
pub(super) struct Scalar<T>(pub fn(&str) -> Result<T, &'static str>);

impl<T> Visitor<'_> for Scalar<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a single value")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        (self.0)(text).map_err(E::custom)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<T, E> {
        self.visit_str(if value { "true" } else { "false" })
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<T, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<T, E> {
        self.visit_str(&value.to_string())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<T, E> {
        self.visit_str(&value.to_string())
    }
}

/// Seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Time(pub i64);

impl Time {
    /// The years 0 to 9999, which an offset can carry a time out of.
    const WRITABLE: std::ops::Range<i64> = -62_167_219_200..253_402_300_800;

    /// RFC 3339; also with an offset such as `+0100`, or with none, which YAML takes for UTC.
    pub fn parse(text: &str) -> Option<Self> {
        let parse = |text: &str| OffsetDateTime::parse(text, &Rfc3339).ok();
        let with_colon = || {
            let (hours, minutes) = text.split_at_checked(text.len().checked_sub(2)?)?;
            parse(&format!("{hours}:{minutes}"))
        };
        let time = parse(text).or_else(|| parse(&format!("{text}Z"))).or_else(with_colon)?.unix_timestamp();
        Self::WRITABLE.contains(&time).then_some(Self(time))
    }

    pub fn rfc3339(self) -> Option<String> {
        OffsetDateTime::from_unix_timestamp(self.0).ok()?.format(&Rfc3339).ok()
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rfc3339().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer
            .deserialize_any(Scalar(|text| Self::parse(text).ok_or("expected a time such as 2026-01-12T08:30:00Z")))
    }
}

/// A quantity of some resource.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Amount {
    text: Text,
    millis: i64,
    units: i64,
}

impl Amount {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn millis(&self) -> i64 {
        self.millis
    }

    pub fn units(&self) -> i64 {
        self.units
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.text.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Scalar(|text| {
            match (quantity::parse_milli(text.trim()), quantity::parse_units(text.trim())) {
                (Ok(millis @ 0..), Ok(units)) => Ok(Self { text: text.into(), millis, units }),
                _ => Err("expected a quantity such as 500m, 2 or 512Mi"),
            }
        }))
    }
}

/// A count or a percentage as it was written, so that one which the API would refuse can be shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a whole number or a percentage")]
pub(crate) enum IntOrString {
    Int(i32),
    String(String),
}

/// Stands for the content of a template or a ConfigMap. A stored scenario has serial numbers instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digest(pub u64);

impl Digest {
    const OF_CONTENT: u64 = 1 << 63;
    /// How many serial numbers one saving can give.
    pub const SERIES: u64 = 10_000_000;

    pub fn of_content(hash: u64) -> Self {
        Self(hash | Self::OF_CONTENT)
    }

    /// Which saving gave this serial number, or `None` for a true digest. Only two of a kind can be compared.
    pub fn series(self) -> Option<u64> {
        (self.0 & Self::OF_CONTENT == 0).then_some(self.0 / Self::SERIES)
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Digest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Scalar(|text| text.parse().map(Self).map_err(|_| "expected a serial number")))
    }
}

/// Label sets are read straight into the model's type, which pods then share with the snapshot.
pub(super) mod label_set {
    use super::*;

    pub fn serialize<S: Serializer>(labels: &Labels, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(labels.iter().map(|(key, value)| (key, value)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Labels, D::Error> {
        deserializer.deserialize_map(LabelSet)
    }

    struct LabelSet;

    impl<'de> Visitor<'de> for LabelSet {
        type Value = Labels;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a map")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Labels, A::Error> {
            let entry = || entries.next_entry().transpose();
            std::iter::from_fn(entry).map(|entry| entry.map(|(Text(key), Text(value))| (key, value))).collect()
        }
    }
}
