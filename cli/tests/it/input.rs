//! `-f`: files, folders and standard input.

use std::fs;
use std::io::Write;

use crate::support::{command, finish, recording, run};

const DRAIN: &str = "drain node-1 --ignore-daemonsets -o json";

#[test]
fn standard_input_in_any_saved_form_reads_like_the_file() {
    let (clean, yaml) = (run(&format!("{DRAIN} -f no-room/cluster.yaml")), recording("no-room"));
    let powershell: Vec<u8> =
        format!("\u{feff}{}", yaml.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [yaml.as_bytes(), &powershell] {
        assert_eq!(finish(&mut command(&format!("{DRAIN} -f -")), bytes), clean);
    }
}

#[test]
fn a_folder_is_searched_for_yaml_and_json_but_not_in_hidden_places() {
    let folder = tempfile::tempdir().unwrap();
    for (path, content) in [("a/b/Cluster.YML", "no-room"), (".git/old.yaml", "gpu"), ("notes.txt", "gpu")] {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, recording(content)).unwrap();
    }
    let from_folder = finish(command(DRAIN).arg("-f").arg(folder.path()), b"");
    assert_eq!(from_folder.stdout, run(&format!("{DRAIN} -f no-room/cluster.yaml")).stdout);
    assert!(from_folder.stderr.starts_with("warning: Not read") && from_folder.stderr.contains("notes.txt"));
    assert!(!from_folder.stderr.contains("old.yaml"));
}

#[test]
fn a_compressed_file_is_read_by_name_in_a_folder_and_from_standard_input() {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(recording("no-room").as_bytes()).unwrap();
    let (packed, folder) = (encoder.finish().unwrap(), tempfile::tempdir().unwrap());
    let file = folder.path().join("cluster.yaml.gz");
    fs::write(&file, &packed).unwrap();
    let clean = run(&format!("{DRAIN} -f no-room/cluster.yaml"));
    assert_eq!(finish(command(DRAIN).arg("-f").arg(&file), b""), clean);
    assert_eq!(finish(command(DRAIN).arg("-f").arg(folder.path()), b""), clean);
    assert_eq!(finish(&mut command(&format!("{DRAIN} -f -")), &packed), clean);
}

#[cfg(unix)]
#[test]
fn a_save_that_fails_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let program = command(&format!("{DRAIN} -f no-room/cluster.yaml --save"));
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$@\"", "sh"]).arg(program.get_program());
    limited.args(program.get_args()).arg(folder.path().join("saved.json"));
    let output = limited.current_dir(program.get_current_dir().unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot save"), "{output:?}");
    assert_eq!((output.status.code(), fs::read_dir(folder.path()).unwrap().count()), (Some(2), 0));
}

#[test]
fn files_add_up() {
    let budget = "apiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {namespace: shop, name: all}\n\
                  spec: {maxUnavailable: 0, selector: {}}\n";
    let run = finish(&mut command(&format!("{DRAIN} -f no-room/cluster.yaml --filename -")), budget.as_bytes());
    assert_eq!(run.json()["nodes"][0]["outcome"], "stuck");
}

#[test]
fn input_that_cannot_be_used_is_refused_by_name() {
    run(DRAIN).is_refused("kubectl get pods,nodes");
    run(&format!("{DRAIN} -f absent.yaml")).is_refused("cannot read absent.yaml");
    let empty = tempfile::tempdir().unwrap();
    finish(command(DRAIN).arg("-f").arg(empty.path()), b"").is_refused("has no .yaml, .yml or .json file");
    let table = b"NAME    READY   STATUS    RESTARTS   AGE\nweb-1   1/1     Running   0          3d\n";
    finish(&mut command(&format!("{DRAIN} -f -")), table).is_refused("table output");
}

#[test]
fn a_cut_off_file_gets_a_warning_and_no_all_clear() {
    let yaml = recording("no-room");
    let cut = &yaml[..yaml.rfind("\n- apiVersion").unwrap()];
    let run = finish(&mut command(&format!("{DRAIN} --complete --fail-on unchecked -f -")), cut.as_bytes());
    assert!(
        run.status == 1 && run.stderr.starts_with("warning: standard input") && run.stderr.contains("cut off"),
        "{run:?}"
    );
}
