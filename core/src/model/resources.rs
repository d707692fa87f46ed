//! Amounts of resources, and counts that may be percentages.

use std::fmt;

use super::{ContainerRole, Name};

/// CPU in millicores, the rest in whole units. A pod's request counts one of `pods`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Resources {
    pub cpu: i64,
    pub memory: i64,
    pub ephemeral_storage: i64,
    pub pods: i64,
    /// Huge pages and extended resources, sorted by name.
    pub extended: Vec<(Name, i64)>,
}

impl Resources {
    /// The most that a pod's containers need at one time. Init containers run in turn, beside the sidecars before them.
    pub fn at_peak(containers: impl IntoIterator<Item = (ContainerRole, Self)>) -> Self {
        let (mut main, mut sidecars, mut init_peak) = (Self::default(), Self::default(), Self::default());
        for (role, mut amount) in containers {
            match role {
                ContainerRole::Main => main.add(&amount),
                ContainerRole::Sidecar => sidecars.add(&amount),
                ContainerRole::Init => {
                    amount.add(&sidecars);
                    init_peak.combine(&amount, i64::max);
                }
            }
        }
        main.add(&sidecars);
        main.combine(&init_peak, i64::max);
        main
    }

    pub fn get(&self, name: &str) -> i64 {
        match name {
            "cpu" => self.cpu,
            "memory" => self.memory,
            "ephemeral-storage" => self.ephemeral_storage,
            "pods" => self.pods,
            other => self.extended(other),
        }
    }

    pub fn set(&mut self, name: &Name, amount: i64) {
        match &**name {
            "cpu" => self.cpu = amount,
            "memory" => self.memory = amount,
            "ephemeral-storage" => self.ephemeral_storage = amount,
            "pods" => self.pods = amount,
            _ => match self.extended.binary_search_by(|(known, _)| known.cmp(name)) {
                Ok(at) => self.extended[at].1 = amount,
                Err(at) => self.extended.insert(at, (name.clone(), amount)),
            },
        }
    }

    pub fn extended(&self, name: &str) -> i64 {
        self.extended.iter().find(|(other, _)| **other == *name).map_or(0, |(_, amount)| *amount)
    }

    pub fn add(&mut self, other: &Self) {
        self.combine(other, i64::saturating_add);
    }

    pub fn subtract(&mut self, other: &Self) {
        self.combine(other, i64::saturating_sub);
    }

    /// Applies `operation` to each resource, a missing one counting as zero.
    pub fn combine(&mut self, other: &Self, operation: impl Fn(i64, i64) -> i64) {
        self.cpu = operation(self.cpu, other.cpu);
        self.memory = operation(self.memory, other.memory);
        self.ephemeral_storage = operation(self.ephemeral_storage, other.ephemeral_storage);
        self.pods = operation(self.pods, other.pods);
        for (name, amount) in &other.extended {
            match self.extended.binary_search_by(|(own, _)| own.cmp(name)) {
                Ok(at) => self.extended[at].1 = operation(self.extended[at].1, *amount),
                Err(at) => self.extended.insert(at, (name.clone(), operation(0, *amount))),
            }
        }
    }
}

/// apimachinery's `IntOrString`, where the string is a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum IntOrPercent {
    Int(u32),
    Percent(u32),
}

impl IntOrPercent {
    pub fn rounded_up(self, total: u32) -> u32 {
        self.scaled(total, 99)
    }

    pub fn rounded_down(self, total: u32) -> u32 {
        self.scaled(total, 0)
    }

    pub fn is_zero(self) -> bool {
        matches!(self, Self::Int(0) | Self::Percent(0))
    }

    fn scaled(self, total: u32, bias: u64) -> u32 {
        match self {
            Self::Int(count) => count,
            Self::Percent(percent) => {
                ((u64::from(percent) * u64::from(total) + bias) / 100).min(i32::MAX as u64) as u32
            }
        }
    }
}

impl fmt::Display for IntOrPercent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(count) => write!(f, "{count}"),
            Self::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}
