//! What the input says of operators, beyond their pods and budgets.

use super::build::namespace_of;
use super::{Cluster, Coverage, Scope};
use crate::Error;
use crate::model::{Budget, CustomResource, OperatorInput};
use crate::snapshot::Snapshot;

pub(super) fn input(snapshot: &Snapshot, coverage: &Coverage) -> OperatorInput {
    let is_whole = coverage.partial.is_none();
    let mut input = OperatorInput {
        shows_namespaces: !coverage.damaged && (is_whole || matches!(coverage.scope, Scope::OneNamespace { .. })),
        shows_cluster: !coverage.damaged && is_whole,
        lists_webhooks: coverage.lists_webhooks,
        ..OperatorInput::default()
    };
    for kind in snapshot.notes.listed.iter().filter(|kind| kind.is_operators()) {
        input.resources.entry(kind.name()).or_default();
    }
    for (kind, raw) in snapshot.objects.of_operators() {
        input.resources.entry(kind.name()).or_default().push(CustomResource {
            namespace: namespace_of(&raw.metadata, None),
            name: raw.metadata.name.name(),
            fields: raw.fields.clone(),
        });
    }
    input
        .resources
        .values_mut()
        .for_each(|all| all.sort_by(|a, b| (&a.namespace, &a.name).cmp(&(&b.namespace, &b.name))));
    input
}

impl Cluster {
    /// Says so if `namespace/name` is no budget that could be assumed to let go.
    pub fn check_budget(&self, key: &str) -> Result<(), Error> {
        let budgets = || self.world.budgets.iter().map(|(_, budget)| budget);
        let Some(budget) = budgets().find(|budget| budget.key() == key) else {
            let keys: Vec<String> = budgets().map(Budget::key).collect();
            let near = crate::grammar::near(key, keys.iter().map(String::as_str)).join(" or ");
            let hint =
                if near.is_empty() { "write it as NAMESPACE/NAME".into() } else { format!("did you mean {near}?") };
            return Err(Error::new(format!("PDB {key:?} is not in the input; {hint}")));
        };
        match budget.pods.iter().find_map(|&pod| self.agenda.operators.actor_of(pod)) {
            Some(actor) => Err(Error::new(format!(
                "PDB {key} is over pods of {}, which is simulated, so it cannot be assumed to let go",
                actor.name
            ))),
            None => Ok(()),
        }
    }
}
