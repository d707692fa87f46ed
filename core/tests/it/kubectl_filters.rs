//! Each row of kubectl's filter chain, by the verdict and by kubectl's own words.

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::drain::PodVerdict::{self, Blocks, Evicted, Skipped};
use drainplan_core::drain::{Drain, DrainReport};
use drainplan_core::snapshot::Snapshot;

const MIRROR: &str = "annotations: {kubernetes.io/config.mirror: ''}";
const EMPTY_DIR: &str = "volumes: [{name: scratch, emptyDir: {medium: Memory}}]";
const NO_CONTROLLER: &str =
    "cannot delete cannot delete Pods that declare no controller (use --force to override): shop/p";
const LOCAL_STORAGE: &str = "cannot delete Pods with local storage (use --delete-emptydir-data to override): shop/p";

/// The one pod `shop/p` on `node-1`, beside the DaemonSet `agent`.
#[derive(Clone, Default)]
struct Pod {
    metadata: String,
    spec: &'static str,
    finished: bool,
}

impl Pod {
    fn of(api_version: &str, kind: &str, name: &str) -> Self {
        Self::with(&format!(
            "ownerReferences: [{{apiVersion: {api_version}, kind: {kind}, name: {name}, controller: true}}]"
        ))
    }

    fn with(metadata: &str) -> Self {
        Self { metadata: metadata.into(), ..Self::default() }
    }

    fn drained(&self, flags: &str) -> DrainReport {
        let Self { metadata, spec, finished } = self;
        let status = if *finished {
            "{phase: Succeeded}"
        } else {
            "{phase: Running, conditions: [{type: Ready, status: 'True'}]}"
        };
        let yaml = format!(
            "{{apiVersion: v1, kind: Pod, status: {status}, metadata: {{namespace: shop, name: p, {metadata}}},
               spec: {{nodeName: node-1, containers: [{{name: c, image: i}}], {spec}}}}}\n"
        );
        let daemon_set = "apiVersion: apps/v1
kind: DaemonSet
metadata: {namespace: shop, name: agent}
spec: {selector: {matchLabels: {app: agent}}, template: {metadata: {labels: {app: agent}}, spec: {nodeName: elsewhere}}}
status: {desiredNumberScheduled: 0}
";
        let snapshot = Snapshot::from_text(&format!("{daemon_set}---\n{yaml}"));
        assert_eq!(snapshot.problems(), []);
        let mut assumptions = Assumptions::default();
        assumptions.now = Some("2026-01-01T01:00:00Z".into());
        let command = format!("kubectl drain node-1 --dry-run=client {flags}").parse().unwrap();
        Drain::run(&Cluster::new(&snapshot, &assumptions), &command).unwrap().report()
    }

    /// `says` is kubectl's warning or error about the pod; empty if it has none.
    #[track_caller]
    fn gets(&self, flags: &str, verdict: PodVerdict, says: &str) {
        let report = self.drained(flags);
        let remark =
            report.transcript.iter().find(|line| line.starts_with("Warning: ") || line.starts_with("cannot delete "));
        assert_eq!((report.pods[0].verdict, remark.map_or("", String::as_str)), (verdict, says));
        assert_eq!(report.kubectl_exit_code, Some(u8::from(verdict == Blocks)));
    }
}

#[test]
fn a_pod_long_past_its_deletion_is_skipped_in_silence() {
    let pod = Pod::with("deletionTimestamp: '2026-01-01T00:59:00Z', finalizers: [example.com/hold]");
    pod.gets("--skip-wait-for-delete-timeout=59", Skipped, "");
    pod.gets("--skip-wait-for-delete-timeout=60", Blocks, NO_CONTROLLER);
    pod.gets("", Blocks, NO_CONTROLLER);
}

#[test]
fn a_daemonsets_pod_needs_ignore_daemonsets() {
    let says = "cannot delete DaemonSet-managed Pods (use --ignore-daemonsets to ignore): shop/p";
    Pod::of("apps/v1", "DaemonSet", "agent").gets("--force", Blocks, says);
}

#[test]
fn an_ignored_daemonsets_pod_meets_no_later_filter() {
    let pod = Pod { spec: EMPTY_DIR, ..Pod::of("apps/v1", "DaemonSet", "agent") };
    pod.gets("--ignore-daemonsets", Skipped, "Warning: ignoring DaemonSet-managed Pods: shop/p");
}

#[test]
fn an_orphaned_daemonset_pod_is_not_helped_by_ignore_daemonsets() {
    let says = r#"cannot delete daemonsets.apps "gone" not found: shop/p"#;
    Pod::of("apps/v1", "DaemonSet", "gone").gets("--ignore-daemonsets", Blocks, says);
}

#[test]
fn force_evicts_an_orphaned_daemonset_pod_without_a_warning() {
    Pod::of("apps/v1", "DaemonSet", "gone").gets("--force", Evicted, "");
}

#[test]
fn any_other_controller_will_do_even_a_daemonset_of_another_group() {
    Pod::of("apps.kruise.io/v1alpha1", "DaemonSet", "agent").gets("", Evicted, "");
    Pod::of("apps/v1", "ReplicaSet", "absent").gets("", Evicted, "");
}

#[test]
fn a_mirror_pod_is_skipped_in_silence_in_any_phase() {
    for finished in [false, true] {
        Pod { spec: EMPTY_DIR, finished, ..Pod::with(MIRROR) }.gets("", Skipped, "");
    }
}

#[test]
fn only_an_emptydir_is_local_storage() {
    let pod = Pod { spec: EMPTY_DIR, ..Pod::of("apps/v1", "ReplicaSet", "web") };
    pod.gets("--force", Blocks, LOCAL_STORAGE);
    pod.gets("--delete-emptydir-data", Evicted, "");
    Pod { spec: "volumes: [{name: logs, hostPath: {path: /var/log}}]", ..pod }.gets("", Evicted, "");
}

#[test]
fn a_pod_with_no_controller_needs_force() {
    Pod::default().gets("", Blocks, NO_CONTROLLER);
    Pod::with("ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: x}]").gets("", Blocks, NO_CONTROLLER);
    Pod::default().gets("--force", Evicted, "Warning: deleting Pods that declare no controller: shop/p");
}

#[test]
fn kubectl_names_one_obstacle_and_the_report_all() {
    let pod = Pod { spec: EMPTY_DIR, ..Pod::default() };
    pod.gets("", Blocks, LOCAL_STORAGE);
    pod.gets("--delete-emptydir-data", Blocks, NO_CONTROLLER);
    assert_eq!(pod.drained("").pods[0].needs, ["--delete-emptydir-data", "--force"]);
}

#[test]
fn a_finished_pod_needs_no_flag() {
    for pod in [Pod::default(), Pod::of("apps/v1", "DaemonSet", "agent")] {
        Pod { spec: EMPTY_DIR, finished: true, ..pod }.gets("", Evicted, "");
    }
}

#[test]
fn a_pod_outside_the_pod_selector_is_invisible() {
    let pod = Pod::with("labels: {app: web}");
    pod.gets("--pod-selector=app!=web", Skipped, "");
    pod.gets("--pod-selector=app", Blocks, NO_CONTROLLER);
}
