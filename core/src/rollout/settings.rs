//! The settings that pace a rollout: changed by options, shown, and written as a patch.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::RolloutOptions;
use crate::Error;
use crate::grammar::{int_or_percent, quote};
use crate::model::IntOrPercent::Int;
use crate::model::*;

/// The settings in force in a run. Times are in seconds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Settings {
    /// `RollingUpdate`, `Recreate` or `OnDelete`.
    pub strategy: String,
    /// As written, where it applies.
    pub max_unavailable: Option<String>,
    /// As written, where it applies.
    pub max_surge: Option<String>,
    /// Those two as numbers of pods.
    pub budget: (u32, u32),
    /// A StatefulSet's.
    pub partition: Option<u32>,
    /// `minReadySeconds`.
    pub min_ready: f64,
    /// The time from binding to Ready.
    pub startup: f64,
    /// The time to stop.
    pub shutdown: f64,
    /// All that in a line.
    pub summary: String,
}

impl Settings {
    pub(super) fn of(workload: &Workload, desired: u32, startup: Millis, shutdown: Millis) -> Self {
        let (surge, unavailable) = workload.rollout_budget(desired);
        let mut settings = Self {
            strategy: strategy_name(workload.strategy).into(),
            budget: (unavailable, surge),
            min_ready: seconds(workload.min_ready),
            startup: seconds(startup),
            shutdown: seconds(shutdown),
            summary: summary(workload),
            ..Self::default()
        };
        match workload.strategy {
            Strategy::Rolling { max_unavailable, max_surge } => {
                settings.max_unavailable = Some(max_unavailable.to_string());
                settings.max_surge = Some(max_surge.to_string());
            }
            Strategy::Ordered { partition } => settings.partition = partition.or(Some(0)),
            Strategy::Recreate | Strategy::OnDelete => {}
        }
        settings
    }
}

impl Workload {
    /// Its surge and its unavailable pods, as numbers.
    pub(super) fn rollout_budget(&self, desired: u32) -> (u32, u32) {
        if self.kind == WorkloadKind::DaemonSet { self.daemon_budget(desired) } else { self.surge_and_unavailable() }
    }
}

/// `maxUnavailable 10%, minReadySeconds 30`.
pub(super) fn summary(workload: &Workload) -> String {
    let mut parts = Vec::new();
    match workload.strategy {
        Strategy::Rolling { max_unavailable, max_surge } => {
            let shown = |count: IntOrPercent| !count.is_zero() || workload.kind == WorkloadKind::Deployment;
            parts.extend(shown(max_unavailable).then(|| format!("maxUnavailable {max_unavailable}")));
            parts.extend((shown(max_surge) || parts.is_empty()).then(|| format!("maxSurge {max_surge}")));
        }
        Strategy::Ordered { partition } => {
            parts.push(if workload.stateful.parallel { "Parallel" } else { "OrderedReady" }.into());
            parts.extend(partition.filter(|&from| from > 0).map(|from| format!("partition {from}")));
        }
        other => parts.push(strategy_name(other).into()),
    }
    parts.extend((workload.min_ready > 0).then(|| format!("minReadySeconds {}", workload.min_ready / SECOND)));
    parts.join(", ")
}

pub(super) fn overlay(workload: &mut Workload, options: &RolloutOptions) -> Result<(), Error> {
    let (kind, default) = (workload.kind.name(), Strategy::default_for(&workload.kind));
    let other = if workload.kind == WorkloadKind::Deployment { Strategy::Recreate } else { Strategy::OnDelete };
    let count = |text: &Option<String>, field: &str| {
        let parse = |text| int_or_percent::parse(text).map_err(|why| Error::new(format!("{field} {text:?}: {why}")));
        text.as_deref().map(parse).transpose()
    };
    let (unavailable, surge) =
        (count(&options.max_unavailable, "maxUnavailable")?, count(&options.max_surge, "maxSurge")?);
    let is_tuned = unavailable.or(surge).is_some() || options.partition.is_some();
    let rolling = if workload.strategy == other { default } else { workload.strategy };
    let strategy = match options.strategy.as_deref() {
        Some(name) if name.eq_ignore_ascii_case(strategy_name(other)) => other,
        Some(name) if name.eq_ignore_ascii_case(strategy_name(default)) => rolling,
        Some(name) => {
            let other = strategy_name(other);
            return Err(Error::new(format!("a {kind}'s strategy is RollingUpdate or {other}, not {name:?}")));
        }
        None if is_tuned => rolling,
        None => workload.strategy,
    };
    let excludes = |count: Option<IntOrPercent>| {
        count.filter(|count| !count.is_zero() && workload.kind == WorkloadKind::DaemonSet).map(|_| Int(0))
    };
    workload.strategy = match strategy {
        _ if !is_tuned => strategy,
        Strategy::Rolling { max_unavailable, max_surge } if options.partition.is_none() => Strategy::Rolling {
            max_unavailable: unavailable.or(excludes(surge)).unwrap_or(max_unavailable),
            max_surge: surge.or(excludes(unavailable)).unwrap_or(max_surge),
        },
        Strategy::Rolling { .. } => return Err(Error::new(format!("a {kind} has no partition"))),
        Strategy::Ordered { .. } if unavailable.or(surge).is_none() => {
            Strategy::Ordered { partition: options.partition }
        }
        Strategy::Ordered { .. } => {
            return Err(Error::new("a StatefulSet has no maxSurge, and its maxUnavailable is not modelled"));
        }
        _ => {
            return Err(Error::new(format!("{} takes no maxUnavailable, maxSurge or partition", strategy_name(other))));
        }
    };
    workload.min_ready = options.min_ready.map_or(workload.min_ready, millis);
    Ok(())
}

/// The command that gives the live workload these settings.
pub(super) fn patch(workload: &Workload) -> String {
    let block: serde_json::Map<String, Value> = block(workload).into_iter().map(|(key, it)| (key.into(), it)).collect();
    let strategy =
        json!({ "type": strategy_name(workload.strategy), "rollingUpdate": (!block.is_empty()).then_some(block) });
    let spec =
        json!({ "spec": { "minReadySeconds": workload.min_ready / SECOND, workload.strategy_field(): strategy } });
    kubectl(workload, "patch", &format!(" --type merge -p {}", quote(&spec.to_string())))
}

/// The same, for its manifest.
pub(super) fn yaml(workload: &Workload) -> String {
    let (field, name) = (workload.strategy_field(), strategy_name(workload.strategy));
    let mut text = format!("spec:\n  minReadySeconds: {}\n  {field}:\n    type: {name}", workload.min_ready / SECOND);
    for (at, (key, value)) in block(workload).into_iter().enumerate() {
        text += &format!("{}\n      {key}: {value}", if at == 0 { "\n    rollingUpdate:" } else { "" });
    }
    text
}

/// `kubectl -n shop VERB deployment/web REST`.
pub(super) fn kubectl(workload: &Workload, verb: &str, rest: &str) -> String {
    format!("kubectl -n {} {verb} {}{rest}", quote(&workload.namespace), quote(&workload.reference()))
}

pub(crate) fn block(workload: &Workload) -> Vec<(&'static str, Value)> {
    match workload.strategy {
        Strategy::Rolling { max_unavailable, max_surge } => {
            vec![("maxUnavailable", max_unavailable.json()), ("maxSurge", max_surge.json())]
        }
        Strategy::Ordered { partition } => vec![("partition", partition.unwrap_or(0).into())],
        Strategy::Recreate | Strategy::OnDelete => Vec::new(),
    }
}

pub(crate) fn strategy_name(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Rolling { .. } | Strategy::Ordered { .. } => "RollingUpdate",
        Strategy::Recreate => "Recreate",
        Strategy::OnDelete => "OnDelete",
    }
}
