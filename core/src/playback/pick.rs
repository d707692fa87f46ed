//! What can be selected.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::report::{Subject, SubjectKind};

/// A selection. Ids are those of [`Subject::id`]. In a picture it is the attribute `data-pick`, such as `pod-12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
#[non_exhaustive]
pub enum Pick {
    /// A pod.
    Pod(u32),
    /// A node.
    Node(u32),
    /// A workload.
    Workload(u32),
    /// A PodDisruptionBudget.
    Budget(u32),
    /// A pod, and which stretch of its life.
    Wait(u32, u32),
}

impl Pick {
    /// The pod that is selected, or whose wait is.
    pub fn pod(self) -> Option<u32> {
        match self {
            Self::Pod(pod) | Self::Wait(pod, _) => Some(pod),
            _ => None,
        }
    }
}

impl From<&Subject> for Pick {
    fn from(subject: &Subject) -> Self {
        match subject.kind {
            SubjectKind::Pod => Self::Pod(subject.id),
            SubjectKind::Node | SubjectKind::Pool => Self::Node(subject.id),
            SubjectKind::Workload => Self::Workload(subject.id),
            SubjectKind::Budget => Self::Budget(subject.id),
        }
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pod(id) => write!(f, "pod-{id}"),
            Self::Node(id) => write!(f, "node-{id}"),
            Self::Workload(id) => write!(f, "workload-{id}"),
            Self::Budget(id) => write!(f, "budget-{id}"),
            Self::Wait(pod, span) => write!(f, "wait-{pod}-{span}"),
        }
    }
}

impl FromStr for Pick {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut words = text.split('-');
        let kind = words.next();
        let ids: Option<Vec<u32>> = words.map(|word| word.parse().ok()).collect();
        match (kind, ids.as_deref()) {
            (Some("pod"), Some(&[id])) => Ok(Self::Pod(id)),
            (Some("node"), Some(&[id])) => Ok(Self::Node(id)),
            (Some("workload"), Some(&[id])) => Ok(Self::Workload(id)),
            (Some("budget"), Some(&[id])) => Ok(Self::Budget(id)),
            (Some("wait"), Some(&[pod, span])) => Ok(Self::Wait(pod, span)),
            _ => Err(Error::new(format!("{text:?} names no pod, node, workload, budget or wait"))),
        }
    }
}

impl From<Pick> for String {
    fn from(pick: Pick) -> Self {
        pick.to_string()
    }
}

impl TryFrom<String> for Pick {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pick_survives_being_an_attribute() {
        for pick in [Pick::Pod(0), Pick::Node(7), Pick::Workload(3), Pick::Budget(1), Pick::Wait(12, 2)] {
            assert_eq!(pick.to_string().parse(), Ok(pick));
        }
        assert!(["", "pod", "pod-x", "wait-1", "pod-1-2"].iter().all(|text| text.parse::<Pick>().is_err()));
    }
}
