use std::collections::BTreeMap;

use drainplan_core::Error;
use drainplan_core::cluster::*;
use drainplan_core::fix::{Edit, Editable};
use drainplan_core::report::{Assumed, Preparation};
use drainplan_core::snapshot::{Problem, Snapshot};

use super::Data;

implements!(Assumptions: Data + Default);
fields!(Assumptions {
    complete: bool,
    all_pods: Option<bool>,
    all_budgets: bool,
    now: Option<String>,
    startup: Option<f64>,
    workload_startup: BTreeMap<String, f64>,
    shutdown: Option<f64>,
    unready_pods_recover: bool,
    operators_replace_pods: bool,
    node_arrival: f64,
});
const _: f64 = Assumptions::DEFAULT_SHUTDOWN;
const _: fn(&Assumptions) -> Result<(), Error> = Assumptions::check;

implements!(Cluster: Clone);
const _: fn(&Cluster, &str) -> Result<(), Error> = Cluster::check_workload;
const _: fn(&Cluster) -> Summary = Cluster::summary;
const _: fn(&Snapshot, &Assumptions) -> Cluster = Cluster::new;
const _: fn(&Cluster) -> Vec<NodeSummary> = Cluster::nodes;
const _: fn(&Cluster, &str) -> Editable = Cluster::editable;
const _: fn(&Cluster, &[Edit]) -> Result<Cluster, Error> = Cluster::edited;
const _: fn(&Cluster) -> &[Preparation] = Cluster::preparation;

implements!(NodeSummary: Data);
fields!(NodeSummary { name: String, zone: Option<String>, pods: usize, cordoned: bool, ready: bool });

implements!(Scope: Data + Default + Eq);
const _: Scope = Scope::Whole;
const _: Scope = Scope::NoPods;
variant!(Scope::OneNode { node: String, namespace: Option<String> });
variant!(Scope::OneNamespace { namespace: String });
variant!(Scope::Partial { evidence: String });
const _: fn(&Scope) -> Option<String> = Scope::phrase;

implements!(Summary: Data + Default);
fields!(Summary {
    nodes: usize,
    pods: usize,
    namespaces: usize,
    workloads: usize,
    budgets: usize,
    budgets_known: bool,
    scope: Scope,
    looks_like: Scope,
    damaged: bool,
    problems: Vec<Problem>,
    more_problems: usize,
    passed_over: BTreeMap<String, usize>,
    missing: Vec<String>,
    command: Option<String>,
    assumed: Vec<Assumed>,
    now: Option<String>,
});
const _: fn(&Summary) -> String = Summary::line;
