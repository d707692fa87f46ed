use std::fmt::Display;

use drainplan_core::Error;
use drainplan_core::fix::*;
use drainplan_core::report::{Preparation, State};

use super::Data;

implements!(BudgetField: Data + Copy + Eq);
variants!(BudgetField: MinAvailable, MaxUnavailable);
const _: fn(BudgetField, &str) -> Result<(), Error> = BudgetField::check;

implements!(Edit: Data);
variant!(Edit::Cordon { nodes: Vec<String> });
variant!(Edit::Uncordon { node: String });
variant!(Edit::AddNode { like: String });
variant!(Edit::RemoveNode { node: String });
variant!(Edit::Scale { workload: Target, replicas: u32 });
variant!(Edit::Restart { workload: Target });
variant!(Edit::HonorTaints { workload: Target });
variant!(Edit::BackoffLimit { workload: Target, limit: u32 });
variant!(Edit::AddBudget { workload: Target });
variant!(Edit::SetBudget { budget: Target, field: BudgetField, value: String });
variant!(Edit::AlwaysAllow { budget: Target });
variant!(Edit::DeleteBudget { budget: Target });
const _: u32 = Edit::MOST_REPLICAS;
const _: fn(Edit, &mut Vec<Edit>) = Edit::add_to;

implements!(Editable: Data + Default);
fields!(Editable { workloads: Vec<EditableWorkload>, budgets: Vec<EditableBudget> });

implements!(EditableBudget: Data);
fields!(EditableBudget { target: Target, field: BudgetField, value: String });

implements!(EditableWorkload: Data);
fields!(EditableWorkload { target: Target, replicas: u32 });

implements!(FindingFixes: Data);
fields!(FindingFixes { id: String, title: String, fixes: Vec<Fix>, why_none: Option<String> });

implements!(Fix: Data);
fields!(Fix {
    kind: String,
    title: String,
    cost: String,
    loses: Option<Loss>,
    recommended: bool,
    state: State,
    headline: String,
    consequences: Vec<String>,
    remaining: Vec<String>,
    edits: Vec<Edit>,
    flags: Vec<String>,
    order: Vec<String>,
    preparation: Vec<Preparation>,
});
const _: fn(&Fix) -> String = Fix::caption;
const _: fn(&Fix) -> String = Fix::script;

implements!(Fixes: Data + Default);
fields!(Fixes { findings: Vec<FindingFixes>, together: Option<Fix>, unfixed: Vec<String> });
const _: fn(&Fixes) -> String = Fixes::markdown;
const _: fn(&Fixes) -> &'static str = Fixes::heading;
const _: fn(&Fixes) -> Option<String> = Fixes::shortfall;

implements!(Loss: Data + Copy + Eq + PartialOrd + Ord);
variants!(Loss: Availability, Data);
const _: fn(Loss) -> &'static str = Loss::label;

implements!(Target: Data + Eq + Display);
fields!(Target { kind: String, namespace: String, name: String });
