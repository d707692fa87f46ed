//! Slim copies of Kubernetes objects (api `core/v1`, `apps/v1`, `batch/v1`, `policy/v1`), under their own field names.
//!
//! A field that is not declared here is never kept. Each struct writes back as a trimmed object that reads the same.

/// Declares structs whose fields are all optional, and are written only when set.
macro_rules! objects {
    ($($(#[$meta:meta])* struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty),* $(,)? })*) => {$(
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        $(#[$meta])*
        pub(crate) struct $name {
            $(#[serde(skip_serializing_if = "super::is_unset")] $(#[$field_meta])* pub $field: $type,)*
        }
    )*};
}

mod cluster;
mod metadata;
mod pod;
mod scalar;
mod workload;

pub(crate) use self::{cluster::*, metadata::*, pod::*, scalar::*, workload::*};

fn is_unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
