//! The parts of a `securityContext` that the Pod Security Standards judge.

use super::{Named, Text};

objects! {
    /// Of a pod or of a container; each sets only its own fields.
    struct SecurityContext {
        privileged: bool,
        allow_privilege_escalation: Option<bool>,
        run_as_non_root: Option<bool>,
        run_as_user: Option<i64>,
        capabilities: Capabilities,
        proc_mount: Text,
        seccomp_profile: Profile,
        app_armor_profile: Profile,
        se_linux_options: SeLinuxOptions,
        windows_options: WindowsOptions,
        sysctls: Vec<Named>,
    }

    struct Capabilities {
        add: Vec<Text>,
        drop: Vec<Text>,
    }

    struct Profile {
        r#type: Text,
    }

    struct SeLinuxOptions {
        r#type: Text,
        user: Text,
        role: Text,
    }

    struct WindowsOptions {
        host_process: bool,
    }
}
