//! The settings of programs that drain nodes.

use super::{DrainPods, OnFailure, PlanOptions, Procedure, Work};
use crate::Error;
use crate::drain::DrainOptions;
use crate::grammar::near;
use crate::report::words::{count, duration};

/// A program that drains nodes.
#[derive(Debug)]
#[non_exhaustive]
pub struct Profile {
    /// What `--profile` calls it.
    pub id: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// How it works, in a sentence or two.
    pub summary: &'static str,
    /// Where its settings are documented.
    pub source: &'static str,
    pub(super) procedure: Procedure,
    /// `--force`, `--ignore-daemonsets` and `--delete-emptydir-data`.
    switches: [bool; 3],
    grace_period: Option<u32>,
    timeout: Option<f64>,
    skip_wait: u32,
    /// The labels of the settings that its source does not confirm.
    assumed: &'static [&'static str],
    /// It takes the nodes in an order of its own.
    pub(super) picks_order: bool,
    /// What it calls a node's failure to drain.
    pub(super) failure: Option<&'static str>,
}

const FLAGS: &str = "Flags";
const GRACE: &str = "Grace period";
const LIMIT: &str = "Limit per node";
const FAILURE: &str = "If a drain fails";
const BATCH: &str = "Nodes at once";
const SPARES: &str = "Added first";

const PLAIN: Profile = Profile {
    id: "",
    title: "Node by node",
    summary: "Cordon, drain, maintain and uncordon each node in turn.",
    source: "",
    procedure: Procedure::PLAIN,
    switches: [false; 3],
    grace_period: None,
    timeout: None,
    skip_wait: 0,
    assumed: &[],
    picks_order: false,
    failure: None,
};
const SURGE: Procedure = Procedure { work: Work::Replace, spares: 1, ..Procedure::PLAIN };
const MANAGED: Profile =
    Profile { procedure: SURGE, switches: [true; 3], assumed: &[FLAGS, GRACE], picks_order: true, ..PLAIN };

/// A new drainer goes at the end, so that a verdict for each of [`PROFILES`] still lines up with this list.
static ALL: &[Profile] = &[PLAIN, KUBECTL, HOSTFILE, KURED, EKS, AKS, GKE, PALETTE];

/// The first eight of [`Profile::all`]. Its length is part of its type, so it never gains a drainer.
pub static PROFILES: [Profile; 8] = [PLAIN, KUBECTL, HOSTFILE, KURED, EKS, AKS, GKE, PALETTE];

const KUBECTL: Profile = Profile {
    id: "kubectl",
    title: "kubectl",
    summary: "One kubectl drain of all the nodes: it cordons them all, then drains them one by one, past any failure.",
    source: "kubernetes/kubectl, pkg/drain",
    procedure: Procedure { cordon_first: true, drain_first: true, on_failure: OnFailure::Continue, ..Procedure::PLAIN },
    ..PLAIN
};

const HOSTFILE: Profile = Profile {
    id: "hostfile",
    title: "Hostfile pipeline",
    summary: "Cordons and drains each host in turn, with three tries, and uncordons them all at the end.",
    source: "a common Jenkins job",
    procedure: Procedure {
        drain_first: true,
        tries: 3,
        on_failure: OnFailure::Continue,
        release_failed: true,
        ..Procedure::PLAIN
    },
    switches: [false, true, false],
    grace_period: Some(2400),
    ..PLAIN
};

const KURED: Profile = Profile {
    id: "kured",
    title: "kured",
    summary: "Reboots one node at a time, and waits for a drain without limit. A node that fails to drain is not rebooted.",
    source: "kubereboot/kured, cmd/kured/main.go",
    procedure: Procedure { on_failure: OnFailure::Continue, release_failed: true, ..Procedure::PLAIN },
    assumed: &[FAILURE],
    ..MANAGED
};

const EKS: Profile = Profile {
    id: "eks",
    title: "EKS node group",
    summary: "Adds new nodes, cordons all the old ones, and replaces them in random order. A forced update deletes the pods at the limit.",
    source: "Amazon EKS User Guide, managed node update behavior",
    procedure: Procedure { spares: 0, spares_per_zone: 2, cordon_first: true, pause: 60.0, ..SURGE },
    timeout: Some(900.0),
    failure: Some("PodEvictionFailure"),
    ..MANAGED
};

const AKS: Profile = Profile {
    id: "aks",
    title: "AKS",
    summary: "Adds one surge node, and replaces the nodes one at a time. The upgrade stops at a drain that times out.",
    source: "AKS documentation, rolling upgrades of node pools",
    timeout: Some(1800.0),
    ..MANAGED
};

const GKE: Profile = Profile {
    id: "gke",
    title: "GKE surge upgrade",
    summary: "Adds a node, drains an old one for up to an hour, then deletes whatever is left on it.",
    source: "GKE documentation, node upgrade strategies",
    procedure: Procedure { on_failure: OnFailure::Delete, ..SURGE },
    timeout: Some(3600.0),
    assumed: &[FLAGS, LIMIT, BATCH, SPARES],
    ..MANAGED
};

const PALETTE: Profile = Profile {
    id: super::palette::ID,
    title: "Palette edge",
    summary: "Follows pack.drain in the OS layer, from Palette 4.5.15 with agent 4.5.11. Changing it reboots nothing: it applies at the next reboot or repave.",
    source: "Palette documentation, skip node draining and the BYOOS pack",
    procedure: Procedure { drain_pods: DrainPods::Auto, ..Procedure::PLAIN },
    switches: [true; 3],
    grace_period: Some(60),
    timeout: Some(60.0),
    skip_wait: 60,
    assumed: &[FAILURE, BATCH],
    ..PLAIN
};

impl Profile {
    /// Every drainer, the plain procedure first. Later releases may add to its end.
    pub fn all() -> &'static [Self] {
        ALL
    }

    /// The profile with this id. `default` and the empty id are the plain procedure.
    pub fn named(id: &str) -> Result<&'static Self, Error> {
        let id = if id == "default" { "" } else { id };
        let ids = || ALL[1..].iter().map(|profile| profile.id);
        ALL.iter().find(|profile| profile.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
            let hint = near(id, ids()).first().map_or(String::new(), |close| format!(" Did you mean {close}?"));
            Error::new(format!("there is no profile {id:?}, only {}.{hint}", ids().collect::<Vec<_>>().join(", ")))
        })
    }

    /// The flags that each drain gets: Palette leaves its own pods out, whatever the selector.
    pub(super) fn in_effect(&self, mut flags: DrainOptions) -> DrainOptions {
        if self.id == super::palette::ID {
            flags.pod_selector = super::palette::protecting(&flags.pod_selector);
        }
        flags
    }

    pub(super) fn flags(&self) -> DrainOptions {
        let [force, ignore_daemonsets, delete_emptydir_data] = self.switches;
        DrainOptions {
            force,
            ignore_daemonsets,
            delete_emptydir_data,
            grace_period: self.grace_period,
            timeout: self.timeout,
            skip_wait_for_delete_timeout: self.skip_wait,
            ..DrainOptions::default()
        }
    }
}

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
        let profile = Profile::named(&self.profile).unwrap_or(&ALL[0]);
        let own = describe(&profile.in_effect(profile.flags()), &profile.procedure);
        let setting = |((label, value), (_, own)): ((&'static str, String), (_, String))| Setting {
            label,
            assumed: value == own && profile.assumed.contains(&label),
            changed: value != own && !profile.id.is_empty(),
            value,
        };
        describe(&profile.in_effect(self.flags.clone()), &self.procedure).into_iter().zip(own).map(setting).collect()
    }
}

fn describe(flags: &DrainOptions, procedure: &Procedure) -> [(&'static str, String); 8] {
    let words = DrainOptions { grace_period: None, timeout: None, ..flags.clone() }.words();
    let when = |condition: bool, text: &str| if condition { text.to_owned() } else { String::new() };
    let failure = [
        when(procedure.tries > 1, &format!("after {} tries, ", procedure.tries)),
        match procedure.on_failure {
            OnFailure::Stop => "stop",
            OnFailure::Continue => "go on",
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
        procedure.work.participle().into(),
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
    [
        ("Each node is", work.concat()),
        (BATCH, format!("{}{}", procedure.at_once, when(procedure.by_zone, ", zone by zone"))),
        (SPARES, spares),
        ("Between batches", wait),
        (FLAGS, if words.is_empty() { "none".into() } else { words.join(" ") }),
        (GRACE, flags.grace_period.map_or("each pod's own".into(), |seconds| duration(seconds.into()))),
        (LIMIT, flags.timeout.map_or("none".into(), duration)),
        (FAILURE, failure.concat()),
    ]
}
