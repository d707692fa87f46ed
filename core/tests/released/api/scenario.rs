use std::collections::BTreeMap;
use std::fmt::Debug;

use drainplan_core::Error;
use drainplan_core::cluster::{Assumptions, Cluster};
use drainplan_core::fix::Edit;
use drainplan_core::scenario::*;
use drainplan_core::snapshot::Snapshot;
use serde_json::Value;

use super::Data;

const _: usize = LINK_LIMIT;
const _: fn(&str) -> bool = is_link;
const _: fn(&str) -> Result<String, Error> = link_to_file;

implements!(Contents: Data);
fields!(Contents { objects: Vec<(String, usize)>, included: Vec<String>, left_out: Vec<String> });

implements!(Operation: Clone + Debug + Default + PartialEq);
fields!(Operation { name: String, settings: Value, attachments: BTreeMap<String, Snapshot> });
const _: fn(&str) -> Operation = Operation::drain;
const _: fn(&Operation) -> Option<&str> = Operation::drain_command;
const _: fn(&str, Value) -> Operation = Operation::new;

implements!(Scenario: Clone + Debug + Default + PartialEq);
fields!(Scenario { input: Snapshot, edits: Vec<Edit>, assumptions: Assumptions, operation: Operation, view: Value });
const _: fn(&Scenario) -> Contents = Scenario::contents;
const _: fn(&str) -> Result<Scenario, Error> = Scenario::from_file;
const _: fn(&Scenario) -> String = Scenario::to_file;
const _: fn(&Snapshot) -> Result<Option<Scenario>, Error> = Scenario::within;
const _: fn(&str) -> Result<Scenario, Error> = Scenario::from_link;
const _: fn(&Scenario) -> Option<String> = Scenario::to_link;
const _: fn(&Scenario) -> Result<Cluster, Error> = Scenario::cluster;
const _: fn(Snapshot) -> Scenario = Scenario::new;
