//! What the Pod Security Standards look at in a pod, and the level that a namespace enforces.

use super::{Labels, Name};

/// Of a pod or of a container.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SecurityContext {
    pub privileged: bool,
    pub allow_privilege_escalation: Option<bool>,
    pub run_as_non_root: Option<bool>,
    /// `runAsUser: 0`.
    pub runs_as_root: bool,
    pub added_capabilities: Vec<Name>,
    pub drops_all_capabilities: bool,
    /// Unless it is `Default`.
    pub proc_mount: Option<Name>,
    pub seccomp: Option<Name>,
    pub app_armor: Option<Name>,
    pub se_linux_type: Option<Name>,
    pub sets_se_linux_user: bool,
    pub sets_se_linux_role: bool,
    pub host_process: bool,
    pub sysctls: Vec<Name>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PodSecurity {
    pub context: SecurityContext,
    pub host_pid: bool,
    pub host_ipc: bool,
    pub is_windows: bool,
    /// Volumes of types that `restricted` forbids, `hostPath` among them.
    pub restricted_volumes: Vec<RestrictedVolume>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RestrictedVolume {
    pub name: Name,
    pub kind: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum SecurityLevel {
    Baseline,
    Restricted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SecurityPolicy {
    pub level: SecurityLevel,
    /// The minor version that the standard is pinned to; `None` is `latest`.
    pub minor: Option<u32>,
}

impl SecurityPolicy {
    pub const LABEL: &str = "pod-security.kubernetes.io/enforce";

    /// What a namespace with these labels enforces. A level that cannot be read counts as the strictest.
    pub fn of(labels: &Labels) -> Option<Self> {
        let level = match &**labels.get(Self::LABEL)? {
            "privileged" => return None,
            "baseline" => SecurityLevel::Baseline,
            _ => SecurityLevel::Restricted,
        };
        let version = labels.get("pod-security.kubernetes.io/enforce-version");
        Some(Self { level, minor: version.and_then(|version| version.strip_prefix("v1.")?.parse().ok()) })
    }
}

/// `restricted:latest`.
impl std::fmt::Display for SecurityPolicy {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let level = if self.level == SecurityLevel::Baseline { "baseline" } else { "restricted" };
        match self.minor {
            Some(minor) => write!(f, "{level}:v1.{minor}"),
            None => write!(f, "{level}:latest"),
        }
    }
}
