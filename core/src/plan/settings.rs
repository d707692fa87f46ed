//! A plan's settings, in words.

use super::{DrainPods, OnFailure, PlanOptions, Procedure, Profile, Work};
use crate::drain::DrainOptions;
use crate::report::words::{count, duration};

const WORK: &str = "Each node is";
pub(super) const FLAGS: &str = "Flags";
pub(super) const GRACE: &str = "Grace period";
pub(super) const LIMIT: &str = "Limit per node";
pub(super) const FAILURE: &str = "If a drain fails";
pub(super) const BATCH: &str = "Nodes at once";
pub(super) const SPARES: &str = "Added first";

const KARPENTER: [(&str, &str); 6] = [
    (WORK, "tainted but not cordoned, drained, then deleted"),
    (BATCH, "as many as the NodePool's budgets allow"),
    (SPARES, "the nodes that its pods need"),
    (GRACE, "each pod's own"),
    (LIMIT, "its terminationGracePeriod, if it has one"),
    (FAILURE, "try again; at the limit, delete the remaining pods"),
];

/// One of a plan's settings, in words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setting {
    /// What it is called.
    pub label: &'static str,
    /// Its value.
    pub value: String,
    /// It is the profile's, and no source confirms it.
    pub assumed: bool,
    /// It differs from the profile's.
    pub changed: bool,
}

impl PlanOptions {
    /// The flags and procedure in words, each marked if it is assumed or was changed.
    pub fn settings(&self) -> Vec<Setting> {
        let profile = Profile::named(&self.profile).unwrap_or(&Profile::all()[0]);
        let own = describe(profile, profile.flags(), &profile.procedure);
        let setting = |(label, value): (&'static str, String)| {
            let is_own = own.iter().any(|own| (own.0, &own.1) == (label, &value));
            let assumed = is_own && profile.assumed.contains(&label);
            Setting { label, value, assumed, changed: !is_own && !profile.id.is_empty() }
        };
        let mut settings: Vec<Setting> =
            describe(profile, self.flags.clone(), &self.procedure).into_iter().map(setting).collect();
        if !self.new_node.trim().is_empty() && self.procedure.work == Work::Replace {
            settings.push(Setting { label: "New nodes", value: self.new_node.clone(), assumed: false, changed: false });
        }
        settings
    }
}

fn describe(profile: &Profile, flags: DrainOptions, procedure: &Procedure) -> Vec<(&'static str, String)> {
    if !profile.runs_kubectl() {
        return KARPENTER.map(|(label, value)| (label, value.into())).into();
    }
    let flags = profile.in_effect(flags);
    let words = DrainOptions { grace_period: None, timeout: None, ..flags.clone() }.words();
    let when = |condition: bool, text: &str| if condition { text.to_owned() } else { String::new() };
    let failure = [
        when(procedure.tries > 1, &format!("after {} tries, ", procedure.tries)),
        match procedure.on_failure {
            OnFailure::Stop => "stop",
            OnFailure::Continue => "go on",
            OnFailure::Delete if flags.timeout.is_none() => "keep trying",
            OnFailure::Delete => "delete the remaining pods",
        }
        .into(),
        when(procedure.release_failed, ", and uncordon it"),
    ];
    let work = [
        match procedure.drain_pods {
            DrainPods::Always => "drained, then ",
            DrainPods::Auto => "drained unless it is the only one, then ",
            DrainPods::Never => "not drained, but ",
        }
        .into(),
        profile.participle(procedure).into(),
        when(procedure.pause > 0.0, &format!(" after {}", duration(procedure.pause))),
        when(procedure.cordon_first, "; all are cordoned first"),
        when(procedure.drain_first, "; none returns until all are drained"),
    ];
    let spares = match (procedure.spares, procedure.spares_per_zone) {
        (0, 0) => "no node".into(),
        (spares, 0) => count(spares as usize, "node"),
        (_, each) => format!("up to {} per zone", count(each as usize, "node")),
    };
    let wait = match procedure.wait {
        true => format!("wait up to {} for workloads to recover", duration(procedure.wait_limit)),
        false => "no wait".into(),
    };
    let mut settings = vec![
        (WORK, work.concat()),
        (BATCH, format!("{}{}", profile.batch_size(procedure), when(procedure.by_zone, ", zone by zone"))),
        (SPARES, spares),
        ("Between batches", wait),
        (FLAGS, if words.is_empty() { "none".into() } else { words.join(" ") }),
        (GRACE, flags.grace_period.map_or("each pod's own".into(), |seconds| duration(seconds.into()))),
        (LIMIT, flags.timeout.map_or("none".into(), duration)),
        (FAILURE, failure.concat()),
    ];
    let period = procedure.period.unwrap_or(profile.period());
    settings.extend((period > 0.0).then(|| ("Lock period", duration(period))));
    settings
}
