//! Seeded runs, and versions of Kubernetes.

use serde_json::Value;

use crate::support::run;

fn drain(case: &str, more: &str) -> Value {
    run(&format!("drain --ignore-daemonsets --timeout=23s --complete -o json -f ../tight/{case}/cluster.yaml {more}"))
        .json()
}

fn doubt<'a>(report: &'a Value, id: &str) -> Option<&'a Value> {
    report["unchecked"].as_array().unwrap().iter().find(|it| it["id"] == id)
}

#[test]
fn runs_that_agree_add_nothing() {
    let report = drain("tight-3", "node-4");
    assert_eq!((&report["odds"]["runs"], &report["odds"]["completes"]), (&32.into(), &32.into()));
    assert_eq!(doubt(&report, "placement"), None);
}

#[test]
fn runs_that_differ_are_counted_and_a_bad_one_can_be_played() {
    let report = drain("tight-10", "node-2");
    assert_eq!(report, drain("tight-10", "node-2"));
    let placement = doubt(&report, "placement").unwrap();
    assert!(placement["message"].as_str().unwrap().contains("completes in all 32 runs; in "), "{placement}");

    let bad = drain("tight-10", &format!("node-2 --run {}", placement["run"]));
    let pending = |report: &Value| report["pending"].as_array().unwrap().len();
    assert!(pending(&bad) > pending(&report));
    assert_eq!(bad["odds"]["differences"], report["odds"]["differences"]);
}

#[test]
fn the_version_decides_whether_a_jobs_pod_is_held() {
    let report = |version| {
        let file = "job-parallel-holds-pod/cluster.yaml";
        run(&format!(
            "drain node-1 --ignore-daemonsets --complete -o json --shutdown 2s -f {file} --kubernetes {version}"
        ))
        .json()
    };
    let (old, recorded, patched) = (report("1.29"), report("1.34"), report("1.34.9"));
    assert!(old["seconds"].as_f64() < recorded["seconds"].as_f64());
    assert_eq!([&old, &recorded, &patched].map(|it| doubt(it, "version").is_some()), [false, false, true]);
    let assumed = report("1.31")["assumed"].to_string();
    assert!(assumed.contains("The lab lacks Kubernetes 1.31. Its 1.32 stands in"), "{assumed}");
    run("drain node-1 -f no-room/cluster.yaml --kubernetes latest").is_refused("latest");
}
