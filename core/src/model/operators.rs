//! What the input says of operators, and where each stands on a pod that it holds.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Labels, Name, PodId};

#[derive(Clone, Debug, Default)]
pub(crate) struct OperatorInput {
    /// By kind, each list by namespace and name. A kind that is absent was not asked for.
    pub resources: BTreeMap<&'static str, Vec<CustomResource>>,
    /// Whether the input has every pod of each namespace that it shows.
    pub shows_namespaces: bool,
    pub shows_cluster: bool,
    pub lists_webhooks: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct CustomResource {
    pub namespace: Name,
    pub name: Name,
    /// By JSON pointer.
    pub fields: Labels,
}

impl CustomResource {
    /// `None` if it is absent or empty.
    pub fn get(&self, pointer: &str) -> Option<&str> {
        self.fields.get(pointer).map(|value| &**value).filter(|value| !value.is_empty())
    }
}

/// An operator's last word on a pod whose eviction was refused.
#[derive(Clone, Debug)]
pub(crate) enum Stance {
    Releases,
    Waits(Arc<OperatorObstacle>),
}

/// What keeps an operator from releasing some pods. If the run is at rest, it never will.
#[derive(Clone, Debug)]
pub(crate) struct OperatorObstacle {
    pub operator: &'static str,
    pub pods: Vec<PodId>,
    /// A clause, to follow "because".
    pub why: String,
    /// The pod that it waits for.
    pub awaited: Option<PodId>,
    pub remedy: String,
}
