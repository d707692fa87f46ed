//! Changes made to a cluster before an operation.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::steps;
use crate::Error;
use crate::cluster::Cluster;
use crate::engine::Sim;
use crate::grammar::int_or_percent;
use crate::model::*;

const MOST_ROWS: usize = 50;

/// One change. Objects go by name, so that an edit can be stored with a scenario.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line describes its fields")]
pub enum Edit {
    /// Cordons these nodes.
    Cordon { nodes: Vec<String> },
    /// Uncordons a node.
    Uncordon { node: String },
    /// Adds an empty node with the labels, taints and room of another.
    AddNode { like: String },
    /// Deletes a node; its pods are replaced elsewhere.
    RemoveNode { node: String },
    /// Sets a workload's replicas.
    Scale { workload: Target, replicas: u32 },
    /// `kubectl rollout restart`.
    Restart { workload: Target },
    /// Sets `nodeTaintsPolicy: Honor` on a workload's hard spread constraints.
    HonorTaints { workload: Target },
    /// Sets a Job's `backoffLimit`.
    BackoffLimit { workload: Target, limit: u32 },
    /// Gives a workload a budget with `maxUnavailable: 1`.
    AddBudget { workload: Target },
    /// Sets a budget's one field to a number or a percentage, and clears the other.
    SetBudget { budget: Target, field: BudgetField, value: String },
    /// Sets `unhealthyPodEvictionPolicy: AlwaysAllow`.
    AlwaysAllow { budget: Target },
    /// Deletes a budget.
    DeleteBudget { budget: Target },
}

/// An object in a namespace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Target {
    /// Such as `Deployment`.
    pub kind: String,
    /// Its namespace.
    pub namespace: String,
    /// Its name.
    pub name: String,
}

/// The two ways to state a budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum BudgetField {
    /// `minAvailable`
    MinAvailable,
    /// `maxUnavailable`
    MaxUnavailable,
}

/// The workloads and budgets that can be edited by hand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Editable {
    /// The first few that match.
    pub workloads: Vec<EditableWorkload>,
    /// The first few that match.
    pub budgets: Vec<EditableBudget>,
}

/// A workload whose replicas can be set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EditableWorkload {
    /// The workload.
    pub target: Target,
    /// Its replicas now.
    pub replicas: u32,
}

/// A budget as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EditableBudget {
    /// The budget.
    pub target: Target,
    /// The field that it sets.
    pub field: BudgetField,
    /// That field's value; empty if it sets neither.
    pub value: String,
}

impl Cluster {
    /// The cluster once the edits are made, in order, and all that follows from them has happened.
    pub fn edited(&self, edits: &[Edit]) -> Result<Self, Error> {
        if edits.is_empty() {
            return Ok(self.clone());
        }
        let mut preparation = self.preparation.clone();
        let edited = self.after(|sim| {
            edits.iter().try_for_each(|edit| {
                preparation.push(steps::describe(&sim.world, edit)?);
                edit.apply(sim)?;
                sim.run_until(0);
                Ok::<_, Error>(())
            })
        })?;
        Ok(Self { preparation, ..edited })
    }

    /// The edits that were made, as commands.
    pub fn preparation(&self) -> &[crate::report::Preparation] {
        &self.preparation
    }

    /// What can be edited, among the objects whose `namespace/name` contains `filter`.
    #[doc(hidden)]
    pub fn editable(&self, filter: &str) -> Editable {
        let world = &self.world;
        let workloads =
            world.workloads.iter().filter(|&(id, own)| is_scalable(world, id) && own.key().contains(filter));
        let workloads =
            workloads.map(|(_, own)| EditableWorkload { target: Target::workload(own), replicas: own.replicas });
        let budgets = world.budgets.iter().filter(|(_, budget)| !budget.deleted && budget.key().contains(filter));
        let budgets = budgets.map(|(_, budget)| {
            let (field, value) = BudgetField::of(budget.rule)
                .map_or((BudgetField::MaxUnavailable, String::new()), |(field, value)| (field, value.to_string()));
            EditableBudget { target: Target::budget(budget), field, value }
        });
        Editable { workloads: workloads.take(MOST_ROWS).collect(), budgets: budgets.take(MOST_ROWS).collect() }
    }
}

pub(super) fn is_scalable(world: &World, id: WorkloadId) -> bool {
    use WorkloadKind::*;
    let workload = &world.workloads[id];
    matches!(workload.kind, Deployment | StatefulSet | ReplicaSet | ReplicationController)
        && !workload.missing
        && world.top(id) == id
}

impl Edit {
    /// As many pods as Kubernetes supports in a whole cluster.
    pub const MOST_REPLICAS: u32 = 10_000;

    /// Appends the edit, or puts it in place of the last one if that set the same thing.
    pub fn add_to(self, edits: &mut Vec<Self>) {
        let supersedes = match (edits.last(), &self) {
            (Some(Self::Scale { workload: last, .. }), Self::Scale { workload, .. }) => last == workload,
            (Some(Self::SetBudget { budget: last, .. }), Self::SetBudget { budget, .. }) => last == budget,
            _ => false,
        };
        edits.truncate(edits.len() - usize::from(supersedes));
        edits.push(self);
    }

    pub(super) fn apply(&self, sim: &mut Sim) -> Result<(), Error> {
        let world = &sim.world;
        match self {
            Self::Cordon { nodes } => {
                let nodes = nodes.iter().map(|name| find_node(world, name)).collect::<Result<Vec<_>, _>>()?;
                nodes.into_iter().for_each(|node| sim.cordon(node));
            }
            Self::Uncordon { node } => sim.uncordon(find_node(world, node)?),
            Self::AddNode { like } => {
                sim.add_node(crate::model::Node {
                    spare: true,
                    ..world.nodes[find_node(world, like)?].like(&spare_name(world))
                });
            }
            Self::RemoveNode { node } => sim.remove_node(find_node(world, node)?),
            Self::Scale { replicas, .. } if *replicas > Self::MOST_REPLICAS => {
                return Err(Error::new(format!("{replicas} replicas is over the limit of {}", Self::MOST_REPLICAS)));
            }
            Self::Scale { workload, replicas } => sim.scale(workload.find_workload(world)?, *replicas),
            Self::Restart { workload } => sim.restart(workload.find_workload(world)?),
            Self::HonorTaints { workload } => sim.edit_template(workload.find_workload(world)?, |template| {
                let constraints = &mut Arc::make_mut(&mut template.spec).topology_spread;
                constraints.iter_mut().for_each(|constraint| constraint.honor_taints |= constraint.required);
            }),
            Self::BackoffLimit { workload, limit } => {
                sim.edit_workload(workload.find_workload(world)?, |job| job.job.backoff_limit = Some(*limit));
            }
            Self::AddBudget { workload } => {
                let own = &world.workloads[workload.find_workload(world)?];
                let (namespace, name, selector) = (own.namespace.clone(), own.name.clone(), own.selector.clone());
                let rule = BudgetRule::MaxUnavailable(IntOrPercent::Int(1));
                sim.create_budget(Budget { namespace, name, selector, rule, ..Budget::default() });
            }
            Self::SetBudget { budget, field, value } => {
                let (id, rule) = (budget.find_budget(world)?, field.rule(value)?);
                sim.set_budget(id, world.budgets[id].selector.clone(), rule, world.budgets[id].always_allow);
            }
            Self::AlwaysAllow { budget } => {
                let id = budget.find_budget(world)?;
                sim.set_budget(id, world.budgets[id].selector.clone(), world.budgets[id].rule, true);
            }
            Self::DeleteBudget { budget } => sim.delete_budget(budget.find_budget(world)?),
        }
        Ok(())
    }
}

pub(super) fn find_node(world: &World, name: &str) -> Result<NodeId, Error> {
    world
        .node_named(name)
        .ok_or_else(|| Error::new(format!("an edit names the node {name:?}, which is not in the cluster")))
}

fn spare_name(world: &World) -> String {
    (1..).map(|number| format!("spare-{number}")).find(|name| world.node_named(name).is_none()).unwrap_or_default()
}

impl Target {
    pub(crate) fn workload(workload: &Workload) -> Self {
        Self {
            kind: workload.kind.name().into(),
            namespace: workload.namespace.to_string(),
            name: workload.name.to_string(),
        }
    }

    pub(crate) fn budget(budget: &Budget) -> Self {
        Self {
            kind: "PodDisruptionBudget".into(),
            namespace: budget.namespace.to_string(),
            name: budget.name.to_string(),
        }
    }

    pub(super) fn find_workload(&self, world: &World) -> Result<WorkloadId, Error> {
        let is_it = |own: &Workload| {
            *own.name == self.name && *own.namespace == self.namespace && own.kind.name() == self.kind && !own.missing
        };
        world.workloads.iter().find(|(_, own)| is_it(own)).map(|(id, _)| id).ok_or_else(|| self.not_found())
    }

    pub(super) fn find_budget(&self, world: &World) -> Result<BudgetId, Error> {
        world.budget_named(&self.namespace, &self.name).ok_or_else(|| self.not_found())
    }

    fn not_found(&self) -> Error {
        Error::new(format!("an edit names the {} {self}, which is not in the cluster", self.kind))
    }
}

/// `namespace/name`.
impl std::fmt::Display for Target {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.namespace, self.name)
    }
}

impl BudgetField {
    /// Whether the API would take this as the field's value; if not, why.
    pub fn check(self, value: &str) -> Result<(), Error> {
        self.rule(value).map(drop)
    }

    pub(super) fn of(rule: BudgetRule) -> Option<(Self, IntOrPercent)> {
        match rule {
            BudgetRule::MinAvailable(value) => Some((Self::MinAvailable, value)),
            BudgetRule::MaxUnavailable(value) => Some((Self::MaxUnavailable, value)),
            BudgetRule::Neither => None,
        }
    }

    pub(super) fn rule(self, value: &str) -> Result<BudgetRule, Error> {
        match (self, int_or_percent::parse(value)?) {
            (_, IntOrPercent::Percent(101..)) => Err(Error::new(format!("{value} must not be greater than 100%"))),
            (Self::MinAvailable, value) => Ok(BudgetRule::MinAvailable(value)),
            (Self::MaxUnavailable, value) => Ok(BudgetRule::MaxUnavailable(value)),
        }
    }
}
