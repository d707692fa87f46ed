//! The parts of a pod's spec that only admission reads.

use super::requests;
use super::selectors::names;
use crate::model::{AdmissionSpec, PodSecurity, RestrictedVolume, SecurityContext};
use crate::snapshot::objects as raw;

pub(super) fn of_pod(spec: &raw::PodSpec) -> AdmissionSpec {
    let restricted =
        |volume: &raw::Volume| Some(RestrictedVolume { name: volume.name.name(), kind: volume.restricted_type()? });
    AdmissionSpec {
        service_account: spec.service_account_name.given().or(spec.service_account.given()),
        runtime_class: spec.runtime_class_name.given(),
        has_deadline: spec.active_deadline_seconds.is_some(),
        pod_requests: requests::amounts(&spec.resources.requests),
        pod_limits: requests::amounts(&spec.resources.limits),
        overhead: requests::resources(&spec.overhead),
        security: PodSecurity {
            context: context(&spec.security_context),
            host_pid: spec.host_pid,
            host_ipc: spec.host_ipc,
            is_windows: spec.os.name == "windows",
            restricted_volumes: spec.volumes.iter().filter_map(restricted).collect(),
        },
    }
}

pub(super) fn context(raw: &raw::SecurityContext) -> SecurityContext {
    SecurityContext {
        privileged: raw.privileged,
        allow_privilege_escalation: raw.allow_privilege_escalation,
        run_as_non_root: raw.run_as_non_root,
        runs_as_root: raw.run_as_user == Some(0),
        added_capabilities: names(&raw.capabilities.add),
        drops_all_capabilities: raw.capabilities.drop.iter().any(|name| *name == "ALL"),
        proc_mount: raw.proc_mount.given().filter(|mode| **mode != *"Default"),
        seccomp: raw.seccomp_profile.r#type.given(),
        app_armor: raw.app_armor_profile.r#type.given(),
        se_linux_type: raw.se_linux_options.r#type.given(),
        sets_se_linux_user: !raw.se_linux_options.user.is_empty(),
        sets_se_linux_role: !raw.se_linux_options.role.is_empty(),
        host_process: raw.windows_options.host_process,
        sysctls: raw.sysctls.iter().map(|sysctl| sysctl.name.name()).collect(),
    }
}
