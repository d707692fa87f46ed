//! Every public item of the release, used as another program would use it. If this no longer compiles, neither does
//! that program: undo the change, and leave these files as they are.

#![allow(clippy::type_complexity, reason = "signatures are spelt out in full")]

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// What most types derive.
trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned> Data for T {}

/// Every released type has these, and a private field can take them away.
trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

macro_rules! implements {
    ($type:ty $(: $($bounds:tt)+)?) => {
        const _: () = {
            const fn check<T: $crate::api::AutoTraits $(+ $($bounds)+)?>() {}
            check::<$type>();
        };
    };
}

/// The struct has these fields, of these types. It may gain others.
macro_rules! fields {
    ($name:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        $(const _: fn($name) -> $type = |it| it.$field;)+
    };
}

/// A program can write the struct out, so it may gain no field.
macro_rules! all_fields {
    ($name:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        fields!($name { $($field: $type),+ });
        const _: fn($($type),+) -> $name = |$($field),+| $name { $($field),+ };
    };
}

/// The variant has these fields, and no others.
macro_rules! variant {
    ($name:ident::$variant:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        const _: fn($($type),+) -> $name = |$($field),+| $name::$variant { $($field),+ };
    };
}

/// The enum starts with these variants. Their order shows in `as` and in `Ord`.
macro_rules! variants {
    ($name:ident: $($variant:ident),+) => {
        const _: () = {
            enum Released { $($variant),+ }
            $(assert!($name::$variant as u8 == Released::$variant as u8, "a new variant goes after the released ones");)+
        };
    };
}

/// A program can match the enum with no `_` arm, so it may gain no variant.
macro_rules! all_variants {
    ($name:ident: $($variant:ident),+) => {
        variants!($name: $($variant),+);
        const _: fn($name) = |it| match it { $($name::$variant)|+ => () };
    };
}

mod cluster;
mod drain;
mod fix;
mod grammar;
mod lesson;
mod plan;
mod playback;
mod report;
mod review;
mod rollout;
mod sandbox;
mod scenario;
mod snapshot;

implements!(drainplan_core::Error: Data + Eq + Display + std::error::Error);
