use std::fmt::{Debug, Display};

use drainplan_core::snapshot::*;

use super::Data;

const _: &str = GET_EVERYTHING;

implements!(Problem: Data + Eq + Display);
fields!(Problem {
    kind: ProblemKind,
    source: String,
    line: Option<usize>,
    object: Option<String>,
    message: String,
    command: Option<String>,
});

implements!(ProblemKind: Data + Copy + Eq);
variants!(ProblemKind: Empty, NotKubernetes, TableOutput, DescribeOutput, TableResponse, HelmTemplate, CutOff, BrokenObject, Forbidden, KubectlError, Limit, NewerScenario);

implements!(Reader: Default);
const _: fn(&mut Reader, &str) = Reader::begin;
const _: fn(&mut Reader) = Reader::end;
const _: fn(&mut Reader, &[u8]) = Reader::feed;
const _: fn(Reader) -> Snapshot = Reader::finish;
const _: fn() -> Reader = Reader::new;
const _: fn(&Reader) -> usize = Reader::objects_read;
const _: fn(Snapshot) -> Reader = Reader::resume;

implements!(Snapshot: Clone + Debug + Default + PartialEq);
const _: fn(&str) -> Snapshot = Snapshot::from_text;
const _: fn(&Snapshot) -> bool = Snapshot::is_damaged;
const _: fn(&Snapshot) -> bool = Snapshot::is_empty;
const _: fn(&Snapshot) -> usize = Snapshot::len;
const _: fn(&Snapshot) -> &[Problem] = Snapshot::problems;
