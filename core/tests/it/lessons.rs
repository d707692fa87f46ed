//! The lessons, their format, and their commands against what real kubectl printed (`lab/lessons`).

use std::fs;
use std::path::{Path, PathBuf};

use drainplan_core::lesson::{Action, INTERRUPT, Lesson, Sitting};
use drainplan_core::sandbox::Voice;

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
    assert_eq!(lessons.len(), 10);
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
    for lesson in lessons().into_iter().chain([read("lab/lessons/tour.yaml")]) {
        let Ok(recording) = fs::read_to_string(root().join(format!("lab/lessons/{}.txt", lesson.id))) else {
            differences.push(format!("{} is not recorded", lesson.id));
            continue;
        };
        let (recording, printed) = (format!("\n{recording}"), play(&lesson));
        let real: Vec<_> = recording.split("\n$ ").skip(1).map(|it| it.split_once('\n').unwrap_or((it, ""))).collect();
        assert!(real.iter().map(|it| it.0).eq(printed.iter().map(|it| &it.0)), "record {} again", lesson.id);
        for ((command, real), (_, printed)) in real.into_iter().zip(printed) {
            if !agree(command, real, &printed) {
                differences.push(format!("{}: {command}\n--- kubectl\n{real}\n--- sandbox\n{printed}", lesson.id));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

/// Each command with its output, in the recordings' form.
fn play(lesson: &Lesson) -> Vec<(String, String)> {
    let mut sandbox = Sitting::new(lesson).unwrap().sandbox().clone();
    let (start, mut printed) = (sandbox.clone(), Vec::new());
    for step in &lesson.steps {
        if step.fresh {
            sandbox = start.clone();
        }
        let mut lines = step.answer().peekable();
        while let Some(line) = lines.next() {
            let from = sandbox.transcript().len() + 1;
            sandbox.run(line, &lesson.files());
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
            printed.push((line.clone(), output.map(|(_, text)| text + "\n").collect::<String>() + &ending));
        }
    }
    printed
}

fn agree(command: &str, real: &str, printed: &str) -> bool {
    let verb = command.split(' ').nth(1).unwrap_or_default();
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
    for lines in [&mut real, &mut printed] {
        lines.sort();
        // How often an eviction is retried depends on how long pods take to start.
        if lines.iter().any(|line| line.contains(&"retry".into())) {
            lines.dedup_by(|line, earlier| line == earlier && (line.contains(&"evicting".into())));
        }
    }
    real == printed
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
