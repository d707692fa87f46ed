use drainplan_core::Error;
use drainplan_core::cluster::Cluster;
use drainplan_core::drain::DrainOptions;
use drainplan_core::lesson::*;
use drainplan_core::sandbox::{File, Sandbox, Voice};

use super::Data;

const _: &str = INTERRUPT;
const _: usize = MOST_BYTES;

implements!(Action: Data);
const _: fn(String, Vec<File>) -> Action = Action::Run;
const _: Action = Action::Interrupt;
const _: fn(u32) -> Action = Action::Wait;
const _: Action = Action::Settle;
const _: fn(usize) -> Action = Action::Begin;

implements!(Check: Data + Default);
fields!(Check { says: String });

implements!(Lesson: Data + Default);
fields!(Lesson {
    id: String,
    title: String,
    minutes: u32,
    short_path: bool,
    flowchart: bool,
    goal: String,
    steps: Vec<Step>,
});
const _: fn(&Lesson) -> Result<(), Error> = Lesson::rehearse;
const _: fn(&Lesson) -> Vec<File> = Lesson::files;
const _: fn(&str) -> Result<Lesson, Error> = Lesson::parse;
const _: fn(&Lesson) -> Result<String, Error> = Lesson::trimmed;

implements!(Question: Data + Default);
fields!(Question { ask: String, choices: Vec<String>, answer: usize });

implements!(Screen: Data + Default);
fields!(Screen {
    lines: Vec<(Voice, String)>,
    seconds: f64,
    running: bool,
    holds_prompt: bool,
    busy: bool,
    quiet: bool,
    checks: Vec<bool>,
    passed: bool,
    events: usize,
    actions: usize,
    step: usize,
    flags: DrainOptions,
});

implements!(Sitting: Clone);
const _: fn(&mut Sitting, &[Action]) = Sitting::follow;
const _: fn(&Cluster) -> Sitting = Sitting::free;
const _: fn(&Lesson) -> Result<Sitting, Error> = Sitting::new;
const _: fn(&Sitting) -> &Sandbox = Sitting::sandbox;
const _: fn(&Sitting) -> Screen = Sitting::screen;

implements!(Step: Data + Default);
fields!(Step {
    title: String,
    fresh: bool,
    text: String,
    question: Option<Question>,
    commands: Vec<String>,
    solution: Vec<String>,
    mistake: Vec<String>,
    checks: Vec<Check>,
    explanation: String,
});
const _: fn(&Step) -> Vec<&String> = |it| Step::answer(it).collect();
