//! The Pod Security Standards (pod-security-admission `policy`, 1.34), in its order and with its messages.
//!
//! Not checked: AppArmor and seccomp set by annotation, and the `host` of a probe or a hook.

use std::collections::BTreeSet;

use super::{Denial, Denier, forbidden};
use crate::model::{Container, ContainerRole, Name, Pod, PodSpec, SecurityContext, SecurityLevel, SecurityPolicy};

const DEFAULT_CAPABILITIES: &[&str] = &[
    "AUDIT_WRITE",
    "CHOWN",
    "DAC_OVERRIDE",
    "FOWNER",
    "FSETID",
    "KILL",
    "MKNOD",
    "NET_BIND_SERVICE",
    "SETFCAP",
    "SETGID",
    "SETPCAP",
    "SETUID",
    "SYS_CHROOT",
];
const SE_LINUX_TYPES: &[&str] = &["container_t", "container_init_t", "container_kvm_t", "container_engine_t"];
/// Each with the minor version from which it is allowed.
const SAFE_SYSCTLS: &[(&str, u32)] = &[
    ("kernel.shm_rmid_forced", 0),
    ("net.ipv4.ip_local_port_range", 0),
    ("net.ipv4.tcp_syncookies", 0),
    ("net.ipv4.ping_group_range", 0),
    ("net.ipv4.ip_unprivileged_port_start", 0),
    ("net.ipv4.ip_local_reserved_ports", 27),
    ("net.ipv4.tcp_keepalive_time", 29),
    ("net.ipv4.tcp_fin_timeout", 29),
    ("net.ipv4.tcp_keepalive_intvl", 29),
    ("net.ipv4.tcp_keepalive_probes", 29),
    ("net.ipv4.tcp_rmem", 32),
    ("net.ipv4.tcp_wmem", 32),
];

pub(super) fn check(pod: &Pod, policy: SecurityPolicy) -> Result<(), Denial> {
    let it = Inspection { spec: &pod.spec, minor: policy.minor.unwrap_or(u32::MAX) };
    let is_restricted = policy.level == SecurityLevel::Restricted;
    let restricts = |since: u32| is_restricted && it.minor >= since;
    // From 1.25 a Windows pod is spared the checks of what only Linux has, and so the baseline ones that they replace.
    let is_linux = !pod.spec.admission.security.is_windows || it.minor < 25;
    let checks: [(bool, Check); 17] = [
        (true, Inspection::app_armor),
        (!restricts(22), Inspection::baseline_capabilities),
        (true, Inspection::host_namespaces),
        (!is_restricted, Inspection::host_paths),
        (true, Inspection::host_ports),
        (true, Inspection::privileged),
        (true, Inspection::proc_mount),
        (true, Inspection::se_linux),
        (it.minor >= 19 && !is_restricted, Inspection::forbidden_seccomp),
        (true, Inspection::sysctls),
        (true, Inspection::host_process),
        (restricts(8) && is_linux, Inspection::privilege_escalation),
        (restricts(22) && is_linux, Inspection::restricted_capabilities),
        (is_restricted, Inspection::restricted_volumes),
        (is_restricted, Inspection::run_as_non_root),
        (restricts(23), Inspection::run_as_user),
        (restricts(19) && is_linux, Inspection::required_seccomp),
    ];
    let violations: Vec<String> =
        checks.into_iter().filter(|(applies, _)| *applies).filter_map(|(_, check)| check(&it)).collect();
    match violations.is_empty() {
        true => Ok(()),
        false => Err(forbidden(
            pod,
            Denier::PodSecurity,
            &format!("violates PodSecurity \"{policy}\": {}", violations.join(", ")),
        )),
    }
}

type Check<'a> = fn(&Inspection<'a>) -> Option<String>;

struct Inspection<'a> {
    spec: &'a PodSpec,
    minor: u32,
}

impl Inspection<'_> {
    fn app_armor(&self) -> Option<String> {
        let who = self.setters(|it| it.app_armor.as_deref() == Some("Unconfined"))?;
        Some(format!("forbidden AppArmor profile ({who} must not set AppArmor profile type to \"Unconfined\")"))
    }

    fn baseline_capabilities(&self) -> Option<String> {
        Some(format!("non-default capabilities ({})", self.added_capabilities(DEFAULT_CAPABILITIES)?))
    }

    fn host_namespaces(&self) -> Option<String> {
        let security = &self.spec.admission.security;
        let all = [
            ("hostNetwork=true", self.spec.host_network),
            ("hostPID=true", security.host_pid),
            ("hostIPC=true", security.host_ipc),
        ];
        let shared: Vec<&str> = all.into_iter().filter_map(|(field, is_set)| is_set.then_some(field)).collect();
        (!shared.is_empty()).then(|| format!("host namespaces ({})", shared.join(", ")))
    }

    fn host_paths(&self) -> Option<String> {
        let volumes = self.spec.admission.security.restricted_volumes.iter().filter(|it| it.kind == "hostPath");
        Some(format!("hostPath volumes ({})", named("volume", volumes.map(|it| &*it.name))?))
    }

    fn host_ports(&self) -> Option<String> {
        let users = || self.containers().filter(|it| !it.host_ports.is_empty());
        let who = named("container", users().map(|it| &*it.name))?;
        let ports = Vec::from_iter(users().flat_map(|it| &it.host_ports).map(u16::to_string).collect::<BTreeSet<_>>());
        let (verb, ending) = (uses(users().count()), if ports.len() == 1 { "" } else { "s" });
        Some(format!("hostPort ({who} {verb} hostPort{ending} {})", ports.join(", ")))
    }

    fn privileged(&self) -> Option<String> {
        let who = self.containers_where(|it| it.privileged)?;
        Some(format!("privileged ({who} must not set securityContext.privileged=true)"))
    }

    fn proc_mount(&self) -> Option<String> {
        let who = self.containers_where(|it| it.proc_mount.is_some())?;
        Some(format!("procMount ({who} must not set securityContext.procMount to \"Unmasked\")"))
    }

    fn se_linux(&self) -> Option<String> {
        let bad_type =
            |it: &SecurityContext| it.se_linux_type.clone().filter(|kind| !SE_LINUX_TYPES.contains(&&**kind));
        let who = self.setters(|it| bad_type(it).is_some() || it.sets_se_linux_user || it.sets_se_linux_role)?;
        let types: BTreeSet<Name> = self.contexts().filter_map(bad_type).collect();
        let faults = [
            named("type", types.iter().map(|kind| &**kind)),
            self.contexts().any(|it| it.sets_se_linux_user).then(|| "user may not be set".to_owned()),
            self.contexts().any(|it| it.sets_se_linux_role).then(|| "role may not be set".to_owned()),
        ];
        let faults = faults.into_iter().flatten().collect::<Vec<_>>().join("; ");
        Some(format!("seLinuxOptions ({who} set forbidden securityContext.seLinuxOptions: {faults})"))
    }

    fn forbidden_seccomp(&self) -> Option<String> {
        let who = self.setters(|it| it.seccomp.as_deref() == Some("Unconfined"))?;
        Some(format!("seccompProfile ({who} must not set securityContext.seccompProfile.type to \"Unconfined\")"))
    }

    fn sysctls(&self) -> Option<String> {
        let is_safe = |name: &&str| SAFE_SYSCTLS.iter().any(|(safe, since)| safe == name && self.minor >= *since);
        let others: Vec<&str> = self.pod().sysctls.iter().map(|name| &**name).filter(|name| !is_safe(name)).collect();
        (!others.is_empty()).then(|| format!("forbidden sysctls ({})", others.join(", ")))
    }

    fn host_process(&self) -> Option<String> {
        let who = self.setters(|it| it.host_process)?;
        Some(format!("hostProcess ({who} must not set securityContext.windowsOptions.hostProcess=true)"))
    }

    fn privilege_escalation(&self) -> Option<String> {
        let who = self.containers_where(|it| it.allow_privilege_escalation != Some(false))?;
        Some(format!(
            "allowPrivilegeEscalation != false ({who} must set securityContext.allowPrivilegeEscalation=false)"
        ))
    }

    fn restricted_capabilities(&self) -> Option<String> {
        let keeping = self.containers_where(|it| !it.drops_all_capabilities);
        let keeping = keeping.map(|who| format!("{who} must set securityContext.capabilities.drop=[\"ALL\"]"));
        let faults: Vec<String> = keeping.into_iter().chain(self.added_capabilities(&["NET_BIND_SERVICE"])).collect();
        (!faults.is_empty()).then(|| format!("unrestricted capabilities ({})", faults.join("; ")))
    }

    fn restricted_volumes(&self) -> Option<String> {
        let volumes = &self.spec.admission.security.restricted_volumes;
        let which = named("volume", volumes.iter().map(|it| &*it.name))?;
        let types = named("restricted volume type", volumes.iter().map(|it| it.kind).collect::<BTreeSet<_>>())?;
        Some(format!("restricted volume types ({which} {} {types})", uses(volumes.len())))
    }

    fn run_as_non_root(&self) -> Option<String> {
        if let Some(who) = self.setters(|it| it.run_as_non_root == Some(false)) {
            return Some(format!("runAsNonRoot != true ({who} must not set securityContext.runAsNonRoot=false)"));
        }
        let who = self.containers_where(|it| it.run_as_non_root.or(self.pod().run_as_non_root).is_none())?;
        Some(format!("runAsNonRoot != true (pod or {who} must set securityContext.runAsNonRoot=true)"))
    }

    fn run_as_user(&self) -> Option<String> {
        Some(format!("runAsUser=0 ({} must not set runAsUser=0)", self.setters(|it| it.runs_as_root)?))
    }

    fn required_seccomp(&self) -> Option<String> {
        self.forbidden_seccomp().or_else(|| {
            let who = self.containers_where(|it| it.seccomp.is_none() && self.pod().seccomp.is_none())?;
            Some(format!(
                "seccompProfile (pod or {who} must set securityContext.seccompProfile.type to \"RuntimeDefault\" or \"Localhost\")"
            ))
        })
    }

    fn added_capabilities(&self, allowed: &[&str]) -> Option<String> {
        let is_forbidden = |name: &&Name| !allowed.contains(&&***name);
        let who = self.containers_where(|it| it.added_capabilities.iter().any(|name| is_forbidden(&name)))?;
        let added = self.containers().flat_map(|it| &it.security.added_capabilities).filter(is_forbidden);
        let added = quoted(added.map(|name| &**name).collect::<BTreeSet<_>>()).join(", ");
        Some(format!("{who} must not include {added} in securityContext.capabilities.add"))
    }

    fn pod(&self) -> &SecurityContext {
        &self.spec.admission.security.context
    }

    /// Init containers first.
    fn containers(&self) -> impl Iterator<Item = &Container> {
        let of = |main: bool| self.spec.containers.iter().filter(move |it| (it.role == ContainerRole::Main) == main);
        of(false).chain(of(true))
    }

    fn contexts(&self) -> impl Iterator<Item = &SecurityContext> {
        std::iter::once(self.pod()).chain(self.containers().map(|it| &it.security))
    }

    /// `containers "a", "b"`, or `None` if there are none.
    fn containers_where(&self, is_bad: impl Fn(&SecurityContext) -> bool) -> Option<String> {
        named("container", self.containers().filter(|it| is_bad(&it.security)).map(|it| &*it.name))
    }

    /// `pod and container "a"`, or `None` if neither does it.
    fn setters(&self, is_bad: impl Fn(&SecurityContext) -> bool) -> Option<String> {
        match (is_bad(self.pod()), self.containers_where(is_bad)) {
            (true, Some(containers)) => Some(format!("pod and {containers}")),
            (true, None) => Some("pod".to_owned()),
            (false, containers) => containers,
        }
    }
}

fn named<'a>(noun: &str, names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    match &quoted(names)[..] {
        [] => None,
        [only] => Some(format!("{noun} {only}")),
        several => Some(format!("{noun}s {}", several.join(", "))),
    }
}

fn quoted<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    names.into_iter().map(|name| format!("\"{name}\"")).collect()
}

fn uses(users: usize) -> &'static str {
    if users == 1 { "uses" } else { "use" }
}
