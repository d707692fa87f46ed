//! Why a pod does not fit a node: in the scheduler's words, and in plain ones.

use super::cycle::Cycle;
use super::filters::spread::Skew;
use crate::grammar::quantity;
use crate::model::{
    HOSTNAME, HostPort, LEGACY_ZONE, Name, Node, NodeSelectorTerm, PodAffinityTerm, PodId, Switch, Taint, Version, ZONE,
};
use crate::report::words::{agree, count};

/// Holds only references and numbers: most are never put into words.
#[derive(Clone, Copy)]
pub(super) enum Misfit<'w> {
    /// The pod names other nodes, so this one is not tried.
    NotNamed,
    Cordoned,
    Taint(&'w Taint),
    NodeAffinity,
    Port {
        port: &'w HostPort,
        holder: PodId,
    },
    Insufficient {
        resource: &'w str,
        request: i64,
        free: i64,
        allocatable: i64,
    },
    ClaimInUse {
        claim: &'w Name,
        holder: PodId,
    },
    AttachLimit {
        driver: &'w Name,
        limit: u32,
    },
    /// For a claim or an ephemeral volume that has no volume yet.
    NoVolume {
        name: &'w Name,
        class: &'w Name,
        /// Where the class makes volumes, if it makes any.
        topologies: Option<&'w [NodeSelectorTerm]>,
    },
    VolumeAffinity {
        claim: &'w Name,
        terms: &'w [NodeSelectorTerm],
    },
    VolumeZone {
        claim: &'w Name,
        place: &'w Name,
    },
    SpreadLabel(&'w Name),
    Spread(Skew<'w>),
    Affinity(&'w PodAffinityTerm),
    AntiAffinity {
        key: &'w Name,
        holder: PodId,
    },
    /// By the anti-affinity of a pod that is there.
    ExistingAntiAffinity {
        key: &'w Name,
        holder: PodId,
    },
}

impl<'w> Misfit<'w> {
    /// The scheduler's own text.
    pub fn reason(&self, version: Version) -> String {
        let text = match self {
            Self::Insufficient { resource: "pods", .. } => return "Too many pods".into(),
            Self::Insufficient { resource, .. } => return format!("Insufficient {resource}"),
            Self::Taint(taint) if version.has(Switch::MessageNamesTaint) => {
                return format!("node(s) had untolerated taint {{{}: {}}}", taint.key, taint.value);
            }
            Self::NotNamed => "didn't satisfy plugin(s) [NodeAffinity]",
            Self::Cordoned => "were unschedulable",
            Self::Taint(_) => "had untolerated taint(s)",
            Self::NodeAffinity => "didn't match Pod's node affinity/selector",
            Self::Port { .. } => "didn't have free ports for the requested pod ports",
            Self::ClaimInUse { .. } => {
                "unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod"
            }
            Self::AttachLimit { .. } => "exceed max volume count",
            Self::NoVolume { .. } => "didn't find available persistent volumes to bind",
            Self::VolumeAffinity { .. } if version.has(Switch::MessageSaysVolumeConflict) => {
                "had volume node affinity conflict"
            }
            Self::VolumeAffinity { .. } => "didn't match PersistentVolume's node affinity",
            Self::VolumeZone { .. } => "had no available volume zone",
            Self::SpreadLabel(_) => "didn't match pod topology spread constraints (missing required label)",
            Self::Spread(_) => "didn't match pod topology spread constraints",
            Self::Affinity(_) => "didn't match pod affinity rules",
            Self::AntiAffinity { .. } => "didn't match pod anti-affinity rules",
            Self::ExistingAntiAffinity { .. } => "didn't satisfy existing pods anti-affinity rules",
        };
        format!("node(s) {text}")
    }

    /// Whether taking pods off the node might help.
    pub fn is_resolvable(&self) -> bool {
        match self {
            Self::Insufficient { resource, request, allocatable, .. } => *resource == "pods" || request <= allocatable,
            Self::Port { .. } | Self::ClaimInUse { .. } | Self::AttachLimit { .. } | Self::Spread(_) => true,
            Self::AntiAffinity { .. } | Self::ExistingAntiAffinity { .. } => true,
            _ => false,
        }
    }

    pub fn is_pod_affinity(&self) -> bool {
        matches!(self, Self::Affinity(_) | Self::AntiAffinity { .. } | Self::ExistingAntiAffinity { .. })
    }

    /// Tells apart misfits of one kind that a summary must not merge.
    pub fn subject(&self) -> &'w str {
        match *self {
            Self::Taint(taint) => &taint.key,
            Self::Insufficient { resource, .. } => resource,
            Self::VolumeAffinity { claim, .. } | Self::VolumeZone { claim, .. } => claim,
            Self::SpreadLabel(key) | Self::AntiAffinity { key, .. } | Self::ExistingAntiAffinity { key, .. } => key,
            Self::AttachLimit { driver, .. } => driver,
            Self::NoVolume { name, .. } => name,
            Self::Spread(skew) => &skew.constraint.topology_key,
            Self::Affinity(term) => &term.topology_key,
            _ => "",
        }
    }

    /// What is wrong with one node, as the rest of a sentence about it.
    pub fn detail(&self, cycle: &Cycle, node: &Node) -> String {
        self.words(cycle, node, 1)
    }

    /// The same for several nodes, of which `node` is the one that comes closest.
    pub fn words(&self, cycle: &Cycle, node: &Node, nodes: usize) -> String {
        let verb = |one, several| agree(nodes, one, several);
        let (is, has, lacks) = (verb("is", "are"), verb("has", "have"), verb("lacks", "lack"));
        let name = |id: PodId| {
            let pod = &cycle.world.pods[id];
            format!("{}{}", pod.key(), if pod.is_terminating() { " (terminating)" } else { "" })
        };
        let holders = |id: PodId| if nodes == 1 { name(id) } else { format!("pods such as {}", name(id)) };
        let beside = |key: &str| match key {
            HOSTNAME => verb("runs", "run").to_owned(),
            _ => format!("{} a {} with", verb("shares", "share"), topology(key)),
        };
        match *self {
            Self::NotNamed => format!("{is} not the node that the pod is for"),
            Self::Cordoned => format!("{is} cordoned"),
            Self::Taint(taint) => format!("{has} the taint {taint}, which the pod does not tolerate"),
            Self::NodeAffinity if !cycle.spec.node_selector.matches(&node.labels) => {
                format!("{} not match the pod's nodeSelector ({})", verb("does", "do"), cycle.spec.node_selector)
            }
            Self::NodeAffinity => {
                let terms = either(cycle.spec.node_affinity.as_deref().unwrap_or_default());
                format!("{} not match the pod's node affinity ({terms})", verb("does", "do"))
            }
            Self::Port { port, holder } => {
                format!("{has} host port {}/{} taken by {}", port.port, port.protocol, holders(holder))
            }
            Self::Insufficient { resource: "pods", allocatable, .. } => {
                format!("{is} full (limit: {})", count(allocatable.max(0) as usize, "pod"))
            }
            Self::Insufficient { resource, request, free, allocatable } => {
                let [request, free, all] = [request, free.max(0), allocatable].map(|size| amount(resource, size));
                let room = if nodes == 1 { format!("{free} free of {all}") } else { format!("most free: {free}") };
                format!("{lacks} {request} {} ({room})", if resource == "cpu" { "CPU" } else { resource })
            }
            Self::ClaimInUse { claim, holder } => {
                format!("cannot mount the ReadWriteOncePod claim {claim} while {} uses it", name(holder))
            }
            Self::AttachLimit { driver, limit } => {
                format!("cannot attach more volumes of {driver} (limit: {limit})")
            }
            Self::NoVolume { name, class, topologies: Some(terms) } => {
                format!("cannot get a new volume for {name}: StorageClass {class} needs {}", either(terms))
            }
            Self::NoVolume { name, class, topologies: None } => {
                format!("{has} no free volume of StorageClass {class} that is large enough for {name}")
            }
            Self::VolumeAffinity { claim, terms } => {
                format!("cannot reach the volume of claim {claim}, which needs {}", either(terms))
            }
            Self::VolumeZone { claim, place } => {
                format!("cannot reach the volume of claim {claim}, which is in {place}")
            }
            Self::SpreadLabel(key) => format!("{lacks} the label {key}, which the pod spreads over"),
            Self::Spread(skew) => skewed(skew),
            Self::Affinity(term) => {
                let wanted = term.selector.as_ref().map_or("a null selector".into(), ToString::to_string);
                format!("{} no pod that matches the pod's affinity ({wanted})", beside(&term.topology_key))
            }
            Self::AntiAffinity { key, holder } => {
                format!("{} {}, which the pod's anti-affinity keeps it away from", beside(key), holders(holder))
            }
            Self::ExistingAntiAffinity { key, holder } => {
                format!("{} {}, whose anti-affinity keeps the pod away", beside(key), holders(holder))
            }
        }
    }
}

fn skewed(Skew { constraint, domain, count: here, least, emptiest }: Skew) -> String {
    let against = match emptiest {
        Some(emptiest) => format!("{least} in {emptiest}"),
        None => format!("0, as there are fewer domains than minDomains {}", constraint.min_domains),
    };
    let (key, here) = (topology(&constraint.topology_key), count(here as usize, "pod"));
    format!(
        "would break the spread by {key} ({here} in {domain} against {against}; maxSkew is {})",
        constraint.max_skew
    )
}

fn topology(key: &str) -> &str {
    match key {
        HOSTNAME => "node",
        ZONE | LEGACY_ZONE => "zone",
        _ => key,
    }
}

fn either(terms: &[NodeSelectorTerm]) -> String {
    let written = |term: &NodeSelectorTerm| {
        let all: Vec<String> = term.expressions.0.iter().chain(&term.fields).map(ToString::to_string).collect();
        if all.is_empty() { "an empty term".into() } else { all.join(",") }
    };
    terms.iter().map(written).collect::<Vec<_>>().join(" or ")
}

fn amount(resource: &str, size: i64) -> String {
    match resource {
        "cpu" => quantity::cpu(size),
        "memory" | "ephemeral-storage" => quantity::bytes(size),
        _ if resource.starts_with("hugepages-") => quantity::bytes(size),
        _ => size.to_string(),
    }
}
