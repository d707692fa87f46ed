use std::hash::Hash;

use drainplan_core::report::*;

use super::Data;

const _: u32 = SCHEMA_VERSION;
const _: fn(&str) -> String = printable;
const _: fn(usize, &str) -> String = spoken_count;
const _: fn(f64) -> String = spoken_duration;
const _: fn(usize) -> String = thousands;

implements!(Assumed: Data);
fields!(Assumed { id: String, message: String, workload: Option<String> });

implements!(Availability: Data);
fields!(Availability {
    workload: Subject,
    kind: String,
    serves: bool,
    replicas: u32,
    before: u32,
    lowest: u32,
    after: u32,
    seconds_at_zero: Option<f64>,
    ready: Vec<(f64, u32)>,
});
const _: [&str; 6] = Availability::COLUMNS;
const _: fn(&Availability) -> [String; 6] = Availability::cells;

implements!(Finding: Data);
fields!(Finding {
    id: String,
    severity: Severity,
    title: String,
    details: Vec<String>,
    chain: Vec<String>,
    remedy: String,
    flag: Option<String>,
    subjects: Vec<Subject>,
    unplaced: Option<Subject>,
    seconds: Option<f64>,
});

implements!(Line: Data);
fields!(Line { seconds: f64, text: String, stderr: bool, pod: Option<u32>, endless: bool });

implements!(NodeFit: Data);
fields!(NodeFit { node: String, reasons: Vec<String>, details: Vec<String> });

implements!(NodeOutcome: Data + Copy + Eq);
variants!(NodeOutcome: Drained, Refused, Stuck, NotDrained, NotReached);

implements!(Preparation: Data);
fields!(Preparation { title: String, commands: Vec<String>, revert: Vec<String> });
const _: fn(&[Preparation]) -> Vec<String> = Preparation::revert_all;
const _: fn(&[Preparation], &[String]) -> String = Preparation::script;

implements!(Severity: Data + Copy + Eq + PartialOrd + Ord);
all_variants!(Severity: Info, Warning, Error);
const _: fn(Severity) -> &'static str = Severity::label;

implements!(State: Data + Copy + Eq + PartialOrd + Ord);
all_variants!(State: Pass, Unchecked, Warning, Fail);
const _: fn(State) -> &'static str = State::label;

implements!(Subject: Data + Eq);
fields!(Subject { kind: SubjectKind, id: u32, name: String });

implements!(SubjectKind: Data + Copy + Eq + Hash);
variants!(SubjectKind: Pod, Node, Workload, Budget);

implements!(Unchecked: Data);
fields!(Unchecked { id: String, message: String, command: Option<String> });
