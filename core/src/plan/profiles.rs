//! The settings of programs that drain nodes.

use super::settings::{BATCH, FAILURE, FLAGS, GRACE, LIMIT, SPARES};
use super::{DrainPods, OnFailure, Procedure, Work};
use crate::Error;
use crate::drain::DrainOptions;
use crate::grammar::near;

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
    switches: Switches,
    grace_period: Option<u32>,
    timeout: Option<f64>,
    skip_wait: u32,
    /// The labels of the settings that its source does not confirm.
    pub(super) assumed: &'static [&'static str],
    pub(super) order: Order,
    pub(super) ways: Ways,
    /// What it calls a node's failure to drain.
    pub(super) failure: Option<&'static str>,
}

/// The flags that lift kubectl's refusals.
#[derive(Clone, Copy, Debug)]
struct Switches {
    force: bool,
    ignore_daemonsets: bool,
    delete_emptydir_data: bool,
}

impl Switches {
    const NONE: Self = Self { force: false, ignore_daemonsets: false, delete_emptydir_data: false };
    const ALL: Self = Self { force: true, ignore_daemonsets: true, delete_emptydir_data: true };
}

/// The order in which a drainer takes the nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Given,
    /// One that cannot be foreseen.
    Own,
    ZoneThenAge,
}

/// What a drainer does that no procedure around `kubectl drain` would. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ways {
    /// Each node tries for a lock only this often.
    pub period: f64,
    /// After an error it waits this long and goes round again, until its limit.
    pub retry_pause: Option<f64>,
    /// A pod that comes back is an error too.
    pub wants_empty: bool,
    /// A replaced node keeps its name, and the spares are drained and deleted at the end.
    pub reimages: bool,
    /// It does not wait for the pods of an unreachable node.
    pub skips_dead_nodes: bool,
}

impl Ways {
    pub const NONE: Self =
        Self { period: 0.0, retry_pause: None, wants_empty: false, reimages: false, skips_dead_nodes: false };
}

const PLAIN: Profile = Profile {
    id: "",
    title: "Node by node",
    summary: "Cordon, drain, maintain and uncordon each node in turn.",
    source: "",
    procedure: Procedure::PLAIN,
    switches: Switches::NONE,
    grace_period: None,
    timeout: None,
    skip_wait: 0,
    assumed: &[],
    order: Order::Given,
    ways: Ways::NONE,
    failure: None,
};
const SURGE: Procedure = Procedure { work: Work::Replace, spares: 1, ..Procedure::PLAIN };
const MANAGED: Profile =
    Profile { procedure: SURGE, switches: Switches::ALL, assumed: &[FLAGS, GRACE], order: Order::Own, ..PLAIN };

/// A new drainer goes at the end, so that a verdict for each of [`PROFILES`] still lines up with this list.
static ALL: &[Profile] = &[PLAIN, KUBECTL, HOSTFILE, KURED, EKS, AKS, GKE, PALETTE, KARPENTER, CLUSTER_API, OPENSHIFT];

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
    switches: Switches { ignore_daemonsets: true, ..Switches::NONE },
    grace_period: Some(2400),
    ..PLAIN
};

const KURED: Profile = Profile {
    id: "kured",
    title: "kured",
    summary: "Each node tries for a lock once an hour, and the one that has it drains without limit and reboots. A node that fails to drain is not rebooted.",
    source: "kubereboot/kured, cmd/kured/main.go",
    procedure: Procedure { on_failure: OnFailure::Continue, release_failed: true, ..Procedure::PLAIN },
    assumed: &[FAILURE],
    ways: Ways { period: 3600.0, ..Ways::NONE },
    ..MANAGED
};

const EKS: Profile = Profile {
    id: "eks",
    title: "EKS node group",
    summary: "Adds new nodes, cordons all the old ones, and replaces them in random order, each once it is empty. A forced update deletes the pods at the limit.",
    source: "Amazon EKS User Guide, managed node update behavior",
    procedure: Procedure { spares: 0, spares_per_zone: 2, cordon_first: true, pause: 60.0, ..SURGE },
    timeout: Some(900.0),
    failure: Some("PodEvictionFailure"),
    ways: Ways { retry_pause: Some(20.0), wants_empty: true, ..Ways::NONE },
    ..MANAGED
};

const AKS: Profile = Profile {
    id: "aks",
    title: "AKS",
    summary: "Adds surge nodes, drains and reimages as many old ones at a time, and at the end drains the surge nodes. Its guide gives a surge of 1 by default, and its API reference 10%.",
    source: "AKS documentation, rolling upgrades of node pools",
    timeout: Some(1800.0),
    ways: Ways { reimages: true, ..Ways::NONE },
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
    switches: Switches::ALL,
    grace_period: Some(60),
    timeout: Some(60.0),
    skip_wait: 60,
    assumed: &[FAILURE, BATCH],
    ..PLAIN
};

const KARPENTER: Profile = Profile {
    id: "karpenter",
    title: "Karpenter drift",
    summary: "Replaces as many nodes at a time as their NodePool's budgets allow, each once there is room for its pods. It does not begin on a node that a PDB or do-not-disrupt protects.",
    source: "kubernetes-sigs/karpenter 1.13, and recordings of it",
    procedure: Procedure { work: Work::Replace, ..Procedure::PLAIN },
    assumed: &[],
    ..MANAGED
};

const CLUSTER_API: Profile = Profile {
    id: "cluster-api",
    title: "Cluster API",
    summary: "Adds a Machine, then drains an old one without limit. With a nodeDrainTimeout, it deletes the Machine then, with whatever is left on it.",
    source: "kubernetes-sigs/cluster-api, machine deletion process",
    procedure: Procedure { on_failure: OnFailure::Delete, ..SURGE },
    assumed: &[],
    ways: Ways { retry_pause: Some(20.0), skips_dead_nodes: true, ..Ways::NONE },
    ..MANAGED
};

const OPENSHIFT: Profile = Profile {
    id: "openshift",
    title: "MachineConfigPool",
    summary: "OpenShift drains and reboots the nodes by zone, the oldest first. After an hour on one node the pool is Degraded, though it keeps trying.",
    source: "openshift/machine-config-operator, drain_controller.go and node_controller.go",
    procedure: Procedure { drain_pods: DrainPods::Auto, ..Procedure::PLAIN },
    switches: Switches::ALL,
    timeout: Some(3600.0),
    order: Order::ZoneThenAge,
    ways: Ways { retry_pause: Some(60.0), ..Ways::NONE },
    failure: Some("Degraded"),
    ..PLAIN
};

impl Profile {
    /// Whether a plan's flags and procedure apply. Karpenter goes by its NodePools alone.
    pub fn runs_kubectl(&self) -> bool {
        self.id != KARPENTER.id
    }

    /// How often each node tries for its lock, in seconds, unless the plan says. 0 if there is no lock.
    pub fn period(&self) -> f64 {
        self.ways.period
    }

    /// Whether the order that the nodes are given in makes no difference.
    pub(super) fn picks_order(&self) -> bool {
        self.order != Order::Given
    }

    pub(super) fn reimages(&self, procedure: &Procedure) -> bool {
        self.ways.reimages && procedure.work == Work::Replace
    }

    pub(super) fn batch_size(&self, procedure: &Procedure) -> u32 {
        if self.reimages(procedure) { procedure.at_once.max(procedure.spares) } else { procedure.at_once }
    }

    /// "rebooted", "replaced", "reimaged" or "removed".
    pub(super) fn participle(&self, procedure: &Procedure) -> &'static str {
        match self.runs_kubectl() {
            true if self.reimages(procedure) => "reimaged",
            true => procedure.work.participle(),
            false => Work::Replace.participle(),
        }
    }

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

    /// The flags that each drain gets: Palette and Cluster API leave some pods out, whatever the selector.
    pub(super) fn in_effect(&self, mut flags: DrainOptions) -> DrainOptions {
        if self.id == super::palette::ID {
            flags.pod_selector = super::palette::protecting(&flags.pod_selector);
        } else if self.id == CLUSTER_API.id {
            let own = Some(flags.pod_selector.as_str()).filter(|own| !own.is_empty());
            flags.pod_selector = own.into_iter().chain(["cluster.x-k8s.io/drain!=skip"]).collect::<Vec<_>>().join(",");
        }
        flags
    }

    pub(super) fn flags(&self) -> DrainOptions {
        let Switches { force, ignore_daemonsets, delete_emptydir_data } = self.switches;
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
