//! Slim copies of Kubernetes objects (api `core/v1`, `apps/v1`, `batch/v1`, `policy/v1`), under their own field names.
//!
//! A field that is not declared here is never kept. Each struct writes back as a trimmed object that reads the same.

/// Declares structs whose fields are all optional, and are written only when set.
macro_rules! objects {
    ($($(#[$meta:meta])* struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(remote = "Self", default, rename_all = "camelCase")]
        $(#[$meta])*
        pub(crate) struct $name {
            $(#[serde(skip_serializing_if = "super::is_unset")] $(#[$field_meta])* pub $field: $type,)*
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Self::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::deserialize(super::MapsOnly(deserializer))
            }
        }
    )*};
}

mod admission;
mod cluster;
mod custom;
mod karpenter;
mod metadata;
mod network;
mod pod;
mod pod_status;
mod scalar;
mod security;
mod storage;
mod words;
mod workload;

pub(crate) use self::{
    admission::*, cluster::*, karpenter::*, metadata::*, network::*, pod::*, pod_status::*, scalar::*, security::*,
    storage::*, workload::*,
};

/// Left to itself, serde also fills a struct from a list, so that a stray dash in YAML would be misread in silence.
struct MapsOnly<D>(D);

impl<'de, D: serde::Deserializer<'de>> serde::Deserializer<'de> for MapsOnly<D> {
    type Error = D::Error;

    fn deserialize_any<V: serde::de::Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.0.deserialize_map(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier ignored_any
    }
}

fn is_unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
