//! The lessons, their format, and their commands against what real kubectl printed (`lab/lessons`).

use std::fs;
use std::path::{Path, PathBuf};

use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::lesson::{Action, INTERRUPT, Lesson, Sitting};
use drainplan_core::sandbox::{File, Sandbox, Voice};
use drainplan_core::snapshot::Snapshot;
use serde_json::Value;

const FIXTURE: &str = include_str!("../fixtures/lesson-v1.yaml");

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

pub fn read(path: &str) -> Lesson {
    let text = fs::read_to_string(root().join(path)).unwrap();
    Lesson::parse(&text).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn lessons() -> Vec<Lesson> {
    let files = fs::read_dir(root().join("public/lessons")).unwrap();
    files.map(|file| read(&format!("public/lessons/{}", file.unwrap().file_name().display()))).collect()
}

#[test]
fn every_step_is_passed_by_its_answer_and_failed_by_its_mistake() {
    let lessons = lessons();
    assert_eq!(lessons.len(), 13);
    let faults: Vec<String> =
        lessons.iter().filter_map(|it| Some(format!("{}: {}", it.id, it.rehearse().err()?))).collect();
    assert_eq!(faults, [""; 0]);
    assert!(lessons.iter().flat_map(|lesson| &lesson.steps).all(|step| !step.mistake.is_empty()));
    assert!(lessons.iter().all(|lesson| lesson.steps[0].question.is_some()));
    assert_eq!(lessons.iter().filter(|it| it.short_path).map(|it| it.minutes).sum::<u32>(), 45);
}

#[test]
fn the_sandbox_prints_what_kubectl_printed() {
    let mut differences = Vec::new();
    // The lab has no operator to run.
    for lesson in lessons().into_iter().filter(|it| it.id != "operator").chain([read("lab/lessons/tour.yaml")]) {
        differences.extend(compare(&lesson.id, play(&lesson)));
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn on_a_pasted_cluster_too() {
    let file = |name: &str| fs::read_to_string(root().join("lab/lessons").join(name)).unwrap();
    let mut assumptions = Assumptions::default();
    assumptions.complete = true;
    let mut sandbox = Sandbox::new(&Cluster::new(&Snapshot::from_text(&file("pasted-cluster.yaml")), &assumptions));
    let differences = compare("pasted", type_all(&mut sandbox, file("pasted-commands.txt").lines(), &[]));
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

fn compare(id: &str, printed: Vec<(String, String)>) -> Vec<String> {
    let recording = fs::read_to_string(root().join(format!("lab/lessons/{id}.txt"))).expect(id);
    let recording = format!("\n{recording}");
    let real: Vec<_> = recording.split("\n$ ").skip(1).map(|it| it.split_once('\n').unwrap_or((it, ""))).collect();
    assert!(real.iter().map(|it| it.0).eq(printed.iter().map(|it| &it.0)), "record {id} again");
    let differing =
        real.into_iter().zip(printed).filter(|((command, real), (_, printed))| !agree(command, real, printed));
    differing
        .map(|((command, real), (_, printed))| format!("{id}: {command}\n--- kubectl\n{real}\n--- sandbox\n{printed}"))
        .collect()
}

fn play(lesson: &Lesson) -> Vec<(String, String)> {
    let mut sandbox = Sitting::new(lesson).unwrap().sandbox().clone();
    let (start, mut printed) = (sandbox.clone(), Vec::new());
    for step in &lesson.steps {
        if step.fresh {
            sandbox = start.clone();
        }
        printed.extend(type_all(&mut sandbox, step.answer().map(String::as_str), &lesson.files()));
    }
    printed
}

/// Each command with its output, in the recordings' form.
fn type_all<'a>(sandbox: &mut Sandbox, lines: impl Iterator<Item = &'a str>, files: &[File]) -> Vec<(String, String)> {
    let (mut lines, mut printed) = (lines.peekable(), Vec::new());
    while let Some(line) = lines.next() {
        let from = sandbox.transcript().len() + 1;
        sandbox.run(line, files);
        sandbox.settle();
        if lines.next_if(|next| *next == INTERRUPT).is_some() {
            sandbox.interrupt();
        }
        let output = sandbox.transcript().into_iter().skip(from).filter(|(voice, _)| *voice != Voice::Aside);
        let ending = match sandbox.exit_code() {
            Some(0) => String::new(),
            Some(130) => INTERRUPT.into(),
            code => format!("[exit {}]", code.map_or("never".into(), |code| code.to_string())),
        };
        printed.push((line.into(), output.map(|(_, text)| text + "\n").collect::<String>() + &ending));
    }
    printed
}

/// Whether every field of `part` is in `whole`, with the same value.
fn is_within(part: &Value, whole: &Value) -> bool {
    match (part, whole) {
        (Value::Object(fields), _) => fields.iter().all(|(name, field)| is_within(field, &whole[name])),
        (Value::Array(items), Value::Array(all)) => items.iter().all(|item| all.iter().any(|it| is_within(item, it))),
        _ => part == whole,
    }
}

fn agree(command: &str, real: &str, printed: &str) -> bool {
    let verb = command.split(' ').nth(1).unwrap_or_default();
    if verb == "get" && (command.ends_with("-o yaml") || command.ends_with("-o json")) {
        let [real, printed] = [real, printed].map(|text| serde_yaml::from_str::<Value>(text).unwrap_or_default());
        return printed.to_string().len() > 200 && is_within(&printed, &real);
    }
    let (mut real, mut printed) = (words(verb, real), words(verb, printed));
    if verb == "describe" {
        // The sandbox leaves out the lines and columns that it does not model, and adds none.
        let mut lines = real.iter();
        let is_part = |own: &Vec<String>, line: &Vec<String>| {
            let mut rest = line.iter();
            own.first() == line.first() && own.iter().all(|word| rest.any(|other| other == word))
        };
        return printed.len() >= real.len().min(8) && printed.iter().all(|own| lines.any(|line| is_part(own, line)));
    }
    if command.contains("get events") {
        return printed.len() > 1 && printed.iter().all(|line| real.contains(line));
    }
    for lines in [&mut real, &mut printed].into_iter().filter(|_| !command.contains("--sort-by")) {
        lines.sort();
        // How often an eviction is retried depends on how long pods take to start.
        if lines.iter().any(|line| line.contains(&"retry".into())) {
            lines.dedup_by(|line, earlier| line == earlier && (line.contains(&"evicting".into())));
        }
    }
    // A value that the sandbox calls unknown may be anything.
    let is_same = |(real, own): (&Vec<String>, &Vec<String>)| {
        real.len() == own.len() && real.iter().zip(own).all(|(real, own)| own == real || own == "<unknown>")
    };
    real.len() == printed.len() && real.iter().zip(&printed).all(is_same)
}

/// The words of each line, without generated names and ages. kubectl lists a drain's errors and warnings in any order.
fn words(verb: &str, output: &str) -> Vec<Vec<String>> {
    let is_generated = |part: &str| {
        matches!(part.len(), 5 | 7..=10) && part.chars().all(|letter| "bcdfghjklmnpqrstvwxz2456789".contains(letter))
    };
    let is_age = |word: &str| {
        word.starts_with(char::is_numeric)
            && word.ends_with(['s', 'm', 'h', 'd'])
            && word.len() < 6
            && !word.ends_with("0m")
    };
    let mask = |word: &str| match verb {
        "get" | "describe" if is_age(word) => "AGE".to_owned(),
        _ => {
            let parts = word.split_inclusive(|letter: char| !letter.is_alphanumeric());
            parts
                .map(
                    |part| {
                        if is_generated(part.trim_end_matches(|it: char| !it.is_alphanumeric())) { "#" } else { part }
                    },
                )
                .collect()
        }
    };
    let line = |line: &str| {
        let separators: &[char] = if verb == "drain" { &[' ', ',', ';', '[', ']'] } else { &[' '] };
        let mut words: Vec<String> = line.split(separators).filter(|word| !word.is_empty()).map(mask).collect();
        if verb == "drain" {
            words.sort();
        }
        words
    };
    output.lines().map(line).filter(|words| !words.is_empty()).collect()
}

#[test]
fn a_lesson_of_version_1_still_loads() {
    let lesson = Lesson::parse(FIXTURE).unwrap();
    assert_eq!(lesson.rehearse(), Ok(()));
    assert_eq!(Lesson::parse(&format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"))), Ok(lesson));
    assert!(fs::read_to_string(root().join("docs/lessons.md")).unwrap().contains(FIXTURE), "the manual shows it");
}

#[test]
fn a_faulty_lesson_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("version: 1", "version: 2\nvideo: yes", "version 2 of the format"),
        ("version: 1", "", "not a lesson"),
        ("goal:", "gaol:", "unknown field `gaol`"),
        ("id: taints", "id: My lesson", "`id` goes into a link"),
        ("answer: 2", "answer: 3", "step 1 has a question whose `answer`"),
        ("kind: Node", "kind: Service", "at least one Node"),
        ("replicas: 2", "replicas: 2001", "at most 2000 pods"),
        ("replicas: 2", "replicas: 100000", "the limit of 10000 replicas"),
        ("kind: Node", "kind: Nod", "`kind: Node`"),
        ("uncordon node-2", "uncordon node-3", "setup command `kubectl uncordon node-3` fails: "),
        ("NODE: node-2", "HOST: node-2", "there is no column HOST, only NAME, READY"),
        ("get: pods", "get: pdos", "doesn't have a resource type \"pdos\""),
        (
            "taint node node-1 repair=yes:NoExecute",
            "tiant node node-1 a",
            "`kubectl tiant node node-1 a` said: error: unknown command",
        ),
        ("count: 2", "count: 3", "after its own commands, the check"),
        ("repair=yes:NoSchedule", "repair=yes:NoExecute", "its `mistake` passes"),
    ] {
        assert!(FIXTURE.contains(from), "{from}");
        let error = Lesson::parse(&FIXTURE.replace(from, to)).and_then(|lesson| lesson.rehearse()).unwrap_err();
        assert!(error.to_string().contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved_or_copied() {
    for text in [
        format!("```yaml\n{FIXTURE}```\n"),
        format!("---\n{FIXTURE}---\n"),
        FIXTURE.replace("  ", "\u{a0} "),
        format!("\u{200b}{FIXTURE}"),
    ] {
        assert_eq!(Lesson::parse(&text), Lesson::parse(FIXTURE), "{text}");
    }
    assert!(Lesson::parse("apiVersion: v1\nkind: Pod").unwrap_err().to_string().contains("under `cluster`"));
}

#[test]
fn a_file_that_would_take_long_is_refused() {
    let wide = format!("- &a {{title: a, commands: [{}]}}\n{}", "a,".repeat(20_000), "- *a\n".repeat(20_000));
    for (steps, cause) in [
        (wide, "limit"),
        ("[".repeat(500_000), "nested deeper"),
        (format!("{}{}", "[".repeat(200), "]".repeat(200)), "nested deeper"),
        ("- {title: a, commands: [sleep 1h]}\n".repeat(501), "at most 500 commands"),
        ("#".repeat(1 << 20), "at most 1 MiB"),
    ] {
        let (head, _) = FIXTURE.split_once("steps:").unwrap();
        let gap = if steps.starts_with('[') { " " } else { "\n" };
        let error = Lesson::parse(&format!("{head}steps:{gap}{steps}")).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_trimmed_lesson_plays_the_same_and_holds_no_secret_of_its_cluster() {
    for lesson in lessons() {
        assert_eq!(play(&Lesson::parse(&lesson.trimmed().unwrap()).unwrap()), play(&lesson), "{}", lesson.id);
    }
    let leaky = FIXTURE.replace("image: nginx", "image: nginx, env: [{name: TOKEN, value: hunter2}]");
    assert!(!Lesson::parse(&leaky).unwrap().trimmed().unwrap().contains("hunter2"));
}

#[test]
fn a_trimmed_lesson_still_knows_its_own_files() {
    let (_, rest) = FIXTURE.rsplit_once("  ---\n").unwrap();
    let web = rest.split_once("setup:").unwrap().0.replace('\n', "\n  ");
    let lesson = Lesson::parse(&format!("{FIXTURE}files:\n  web.yaml: |\n  {web}")).unwrap();
    let mut sitting = Sitting::new(&Lesson::parse(&lesson.trimmed().unwrap()).unwrap()).unwrap();
    sitting.follow(&[Action::Run("kubectl apply -f web.yaml".into(), lesson.files())]);
    assert_eq!(sitting.screen().lines.pop().unwrap().1, "deployment.apps/web unchanged");
}

#[test]
fn stepping_back_and_carrying_on_give_what_a_replay_gives() {
    let lesson = read("public/lessons/05-budgets.yaml");
    let drain = Action::Run("kubectl drain node-1".into(), Vec::new());
    let mut sitting = Sitting::new(&lesson).unwrap();
    for actions in [
        vec![drain.clone(), Action::Wait(10)],
        vec![drain.clone(), Action::Wait(70), Action::Interrupt],
        vec![drain.clone(), Action::Wait(30)],
        vec![drain.clone(), Action::Wait(900), Action::Begin(1)],
        vec![Action::Begin(2)],
        vec![],
    ] {
        let mut replayed = Sitting::new(&lesson).unwrap();
        replayed.follow(&actions);
        sitting.follow(&actions);
        assert_eq!(sitting.screen(), replayed.screen());
        assert_eq!(sitting.screen().lines.is_empty(), actions.is_empty());
    }
}

#[test]
fn a_check_takes_any_way_to_the_state() {
    let mut sitting = Sitting::new(&read("public/lessons/05-budgets.yaml")).unwrap();
    let mut passes = |lines: &[&str]| {
        let typed = lines.iter().flat_map(|line| [Action::Run(line.to_string(), Vec::new()), Action::Settle]);
        sitting.follow(&[Action::Begin(2)].into_iter().chain(typed).collect::<Vec<_>>());
        sitting.screen().passed
    };
    assert!(passes(&["k rollout restart deploy/ledger"]));
    assert!(!passes(&["k delete pod -l app=ledger"]));
    assert!(!passes(&["k delete deploy ledger", "k create deploy ledger --image=ledger"]));
}

fn enter(lesson: &Lesson, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Action> {
    let action =
        |line: &str| if line == INTERRUPT { Action::Interrupt } else { Action::Run(line.into(), lesson.files()) };
    lines.into_iter().flat_map(|line| [action(line.as_ref()), Action::Settle]).collect()
}

#[test]
fn no_detour_keeps_the_next_step_from_being_passed() {
    let detours = [
        "kubectl drain node-1 --force --ignore-daemonsets --delete-emptydir-data --disable-eviction",
        "kubectl cordon node-2",
        "kubectl uncordon node-1",
        "kubectl delete pdb --all",
        "kubectl scale deployment --all --replicas=3",
        "kubectl rollout pause deployment",
        "kubectl taint node --all stray:NoSchedule",
    ];
    let mut passed_all_the_same = 0;
    for lesson in lessons() {
        let mut sitting = Sitting::new(&lesson).unwrap();
        for (index, pair) in lesson.steps.windows(2).enumerate() {
            for detour in detours {
                let astray =
                    [vec![Action::Begin(index)], enter(&lesson, pair[0].answer()), enter(&lesson, [detour])].concat();
                sitting.follow(&astray);
                passed_all_the_same += usize::from(sitting.screen().passed);
                sitting.follow(&[astray, vec![Action::Begin(index + 1)], enter(&lesson, pair[1].answer())].concat());
                assert!(sitting.screen().passed, "{}, step {}, after {detour}", lesson.id, index + 2);
            }
        }
    }
    assert!(passed_all_the_same > 50, "the detours must reach the next step by way of a pass");
}

#[test]
fn a_step_does_not_pass_in_a_state_that_its_words_do_not_describe() {
    let everything = "kubectl drain node-1 --force --ignore-daemonsets --delete-emptydir-data";
    for (file, step, lines) in [
        ("01-cordon", 0, &["kubectl drain node-1"][..]),
        ("01-cordon", 0, &["kubectl cordon node-1 node-2"]),
        ("01-cordon", 3, &["kubectl uncordon node-1", "kubectl rollout restart deployment web"]),
        ("02-cascade", 0, &[everything, "kubectl drain node-1"]),
        ("06-outage", 0, &["kubectl label node node-2 disk=ssd", "kubectl drain node-1"]),
        ("06-outage", 0, &["kubectl drain node-1 node-2"]),
        ("06-outage", 1, &["kubectl label node node-2 disk=ssd", "kubectl uncordon node-1"]),
        ("10-myths", 0, &[everything, "kubectl drain node-1"]),
        ("10-myths", 1, &[everything]),
        (
            "10-myths",
            3,
            &["kubectl delete pdb logs", "kubectl drain node-2 --ignore-daemonsets --delete-emptydir-data"],
        ),
    ] {
        let lesson = read(&format!("public/lessons/{file}.yaml"));
        let mut sitting = Sitting::new(&lesson).unwrap();
        sitting.follow(&[vec![Action::Begin(step)], enter(&lesson, lines)].concat());
        assert!(!sitting.screen().passed, "{file}, step {}: {lines:?}", step + 1);
    }
}

#[test]
fn an_early_ctrl_c_passes_the_step_that_invites_it() {
    let mut sitting = Sitting::new(&read("public/lessons/05-budgets.yaml")).unwrap();
    let run = |line: &str| Action::Run(line.into(), Vec::new());
    let drain = [run("kubectl uncordon node-1"), run("kubectl drain node-2"), Action::Wait(8), Action::Interrupt];
    sitting.follow(&[&[Action::Begin(1)], &drain[..], &[Action::Settle]].concat());
    assert!(sitting.screen().passed);
}

#[test]
fn a_lesson_as_the_first_release_trimmed_it_still_selects_workloads_by_their_pods_labels() {
    let by_label = FIXTURE.replace(
        "- kubectl uncordon node-2",
        "- kubectl scale deployment -l app=web --replicas=2\n- kubectl uncordon node-2",
    );
    let lesson = Lesson::parse(&by_label).unwrap();
    assert!(lesson.rehearse().unwrap_err().to_string().contains("no objects passed to scale"));
    let mut trimmed: Value = lesson.trimmed().unwrap().parse().unwrap();
    trimmed["cluster"] = trimmed["cluster"].as_str().unwrap().parse::<Value>().unwrap()["items"].to_string().into();
    let old = Lesson::parse(&trimmed.to_string()).unwrap();
    assert_eq!(Lesson::parse(&old.trimmed().unwrap()).unwrap().rehearse(), Ok(()));
}
