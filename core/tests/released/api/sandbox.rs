use std::hash::Hash;

use drainplan_core::cluster::Cluster;
use drainplan_core::drain::DrainOptions;
use drainplan_core::playback::Playback;
use drainplan_core::sandbox::*;

use super::Data;

const _: fn(File) -> (String, String) = |it| it;
const _: f64 = TICK;

implements!(Cascade: Data);
fields!(Cascade { pods: Vec<(u32, String)>, chosen: u32, turns: Vec<Turn> });

implements!(Sandbox: Clone);
const _: fn(&Sandbox, Option<u32>, &DrainOptions) -> Option<Cascade> = Sandbox::cascade;
const _: fn(&Sandbox, &str, &[File]) -> Vec<String> = Sandbox::complete;
const _: fn(&Sandbox) -> Option<u8> = Sandbox::exit_code;
const _: fn(&Sandbox) -> bool = Sandbox::holds_prompt;
const _: fn(&mut Sandbox) = Sandbox::interrupt;
const _: fn(&Sandbox) -> bool = Sandbox::is_running;
const _: fn(&mut Sandbox, &str, &[File]) = Sandbox::run;
const _: fn(&Sandbox) -> Vec<(Voice, String)> = Sandbox::transcript;
const _: fn(&Sandbox) -> bool = Sandbox::is_busy;
const _: fn(&Sandbox) -> bool = Sandbox::is_quiet;
const _: fn(&Cluster) -> Sandbox = Sandbox::new;
const _: fn(&Sandbox) -> Playback = Sandbox::playback;
const _: fn(&Sandbox) -> f64 = Sandbox::seconds;
const _: fn(&mut Sandbox) = Sandbox::settle;
const _: fn(&mut Sandbox, u32) = Sandbox::wait;

implements!(Turn: Data + Copy + Eq);
all_variants!(Turn: Passes, Allowed, Skipped, Blocks);

implements!(Voice: Data + Copy + Eq + Hash);
variants!(Voice: Typed, Out, Err, Aside);
