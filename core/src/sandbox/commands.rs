//! The commands that the sandbox has, and how a line finds its own (kubectl `pkg/cmd/cmd.go`).

use super::call::{Call, Failure, Outcome, bad_flag};
use super::process::Wait;
use super::{File, PATIENCE, Sandbox, Voice, real_flags};
use crate::drain::DrainCommand;
use crate::grammar::flags::{self, Flag, FlagError, GLOBAL, Takes};
use crate::grammar::{duration, near};

pub(super) struct Command {
    pub name: &'static str,
    usage: &'static str,
    flags: &'static [Flag],
    run: fn(&mut Sandbox, &Call) -> Outcome,
}

const ALL: Flag = Flag::switch("all");
const DRY_RUN: Flag = Flag::optional("dry-run", "client");
const EVERYWHERE: Flag = Flag::switch("all-namespaces").short('A');
const FIELDS: Flag = Flag::value("field-selector", "SELECTOR");
const FILE: Flag = Flag::value("filename", "FILE").short('f');
const IMAGE: Flag = Flag::value("image", "IMAGE");
const LABELS: Flag = Flag::value("selector", "SELECTOR").short('l');
const MANIFEST: Flag = Flag::value("output", "yaml|json").short('o');
const OVERWRITE: Flag = Flag::switch("overwrite");
const REPLICAS: Flag = Flag::value("replicas", "COUNT");
const TIMEOUT: Flag = Flag::value("timeout", "DURATION");
const GET: &[Flag] = &[
    Flag::value("output", "wide|name|yaml|json|jsonpath=…|custom-columns=…").short('o'),
    EVERYWHERE,
    LABELS,
    FIELDS,
    Flag::switch("show-labels"),
    Flag::value("label-columns", "KEY,…").short('L'),
    Flag::value("sort-by", "PATH"),
    Flag::switch("watch").short('w'),
    Flag::switch("no-headers"),
    Flag::switch("ignore-not-found"),
];
const DELETE: &[Flag] = &[
    LABELS,
    FIELDS,
    ALL,
    FILE,
    Flag::value("grace-period", "SECONDS"),
    Flag::switch("force"),
    Flag::optional("cascade", "background"),
    Flag::switch("wait"),
    Flag::switch("ignore-not-found"),
    DRY_RUN,
];
const RUN: &[Flag] =
    &[DRY_RUN, MANIFEST, IMAGE, Flag::value("labels", "KEY=VALUE,…").short('l'), Flag::value("restart", "POLICY")];
const BUDGET: &[Flag] = &[
    Flag::value("selector", "KEY=VALUE,…"),
    Flag::value("min-available", "N"),
    Flag::value("max-unavailable", "N"),
    DRY_RUN,
    MANIFEST,
];
const PATCH: &[Flag] = &[Flag::value("patch", "JSON").short('p'), Flag::value("type", "strategic|merge|json"), DRY_RUN];

const fn command(
    name: &'static str,
    usage: &'static str,
    flags: &'static [Flag],
    run: fn(&mut Sandbox, &Call) -> Outcome,
) -> Command {
    Command { name, usage, flags, run }
}

/// Of two that start alike, the longer comes first.
pub(super) const COMMANDS: &[Command] = &[
    command("get", "TYPE [NAME…]", GET, Sandbox::get),
    command("describe", "TYPE [NAME…]", &[EVERYWHERE, LABELS], Sandbox::describe),
    command("cordon", "NODE…", &[LABELS, DRY_RUN], Sandbox::cordon),
    command("uncordon", "NODE…", &[LABELS, DRY_RUN], Sandbox::cordon),
    command("drain", "NODE…", &[], Sandbox::drain),
    command("scale", "TYPE NAME --replicas=COUNT", &[REPLICAS, LABELS, ALL, DRY_RUN], Sandbox::scale),
    command("delete", "TYPE NAME…", DELETE, Sandbox::delete),
    command("run", "NAME --image=IMAGE", RUN, Sandbox::run_pod),
    command(
        "create deployment",
        "NAME --image=IMAGE",
        &[IMAGE, REPLICAS.short('r'), DRY_RUN, MANIFEST],
        Sandbox::create_deployment,
    ),
    command("create poddisruptionbudget", "NAME --selector=KEY=VALUE", BUDGET, Sandbox::create_budget),
    command("create namespace", "NAME", &[DRY_RUN, MANIFEST], Sandbox::create_namespace),
    command("create", "-f FILE", &[FILE, DRY_RUN], Sandbox::apply),
    command("apply", "-f FILE", &[FILE, DRY_RUN], Sandbox::apply),
    command("label", "TYPE NAME KEY=VALUE… KEY-…", &[OVERWRITE, LABELS, ALL, DRY_RUN], Sandbox::label),
    command("taint", "node NAME KEY=VALUE:EFFECT… KEY-…", &[OVERWRITE, LABELS, ALL, DRY_RUN], Sandbox::taint),
    command("set image", "TYPE/NAME CONTAINER=IMAGE…", &[LABELS, ALL, DRY_RUN], Sandbox::set_image),
    command("patch", "TYPE NAME -p JSON", PATCH, Sandbox::patch),
    command("rollout status", "TYPE/NAME", &[TIMEOUT, Flag::switch("watch").short('w')], Sandbox::rollout_status),
    command("rollout history", "TYPE/NAME", &[], Sandbox::rollout_history),
    command("rollout undo", "TYPE/NAME", &[Flag::value("to-revision", "NUMBER"), DRY_RUN], Sandbox::rollout_undo),
    command("rollout restart", "TYPE/NAME", &[LABELS], Sandbox::rollout_restart),
    command("rollout pause", "deployment/NAME", &[LABELS], Sandbox::rollout_pause),
    command("rollout resume", "deployment/NAME", &[LABELS], Sandbox::rollout_pause),
];

/// Those of kubectl's commands that the sandbox lacks, wholly or in part.
const OTHERS: &str = "annotate api-resources api-versions attach auth autoscale certificate cluster-info completion config \
    cp create debug diff edit events exec explain expose kustomize logs options plugin port-forward proxy replace rollout \
    set top version wait";

const BESIDES: &str = "\
power off|on NODE\tswitch a node's machine off or on
sleep SECONDS\tlet time pass at once
clear\tempty the screen
COMMAND | grep TEXT\talso wc -l, head and tail
COMMAND && COMMAND\tthe second runs if the first succeeds
COMMAND &\tkeep the prompt while it runs; Ctrl-C still ends it";

impl Command {
    pub fn flags(&self) -> Vec<Flag> {
        match self.name {
            "drain" => DrainCommand::flags().filter(|flag| !flag.help.is_empty()).collect(),
            _ => self.flags.to_vec(),
        }
    }

    /// The command that these words of kubectl's name, and the words that are left.
    pub fn find(args: &[String]) -> Option<(&'static Self, Vec<String>)> {
        let verb = verb_position(args);
        let typed = args[verb..].iter().map(|word| match word.as_str() {
            "deploy" => "deployment",
            "pdb" => "poddisruptionbudget",
            "ns" => "namespace",
            word => word,
        });
        let length = |command: &Self| command.name.split(' ').count();
        let command = COMMANDS.iter().find(|it| it.name.split(' ').eq(typed.clone().take(length(it))))?;
        Some((command, [&args[..verb], &args[verb + length(command)..]].concat()))
    }

    pub fn call<'a>(&self, args: &[String], files: &'a [File]) -> Outcome<Call<'a>> {
        let own = if self.name == "drain" { DrainCommand::flags().collect() } else { self.flags() };
        let accepted: Vec<Flag> = own.iter().copied().chain(real_flags::of(self.name)).collect();
        let parsed = flags::parse(args, &accepted).map_err(|error| {
            let needs_help = matches!(error, FlagError::Unknown { near: None, .. });
            let failure = bad_flag(self.name, error);
            if needs_help { failure.adding(self.help()) } else { failure }
        })?;
        match parsed.flags.iter().find(|given| !own.contains(&given.flag) && !GLOBAL.contains(&given.flag)) {
            Some(given) => Err(Failure::unsupported(format!(
                "kubectl has --{}, but the sandbox does not.\n{}",
                given.flag.name,
                self.help()
            ))),
            None => Ok(Call { command: self.name, parsed, files }),
        }
    }

    fn help(&self) -> String {
        let flag = |flag: &Flag| {
            let value = if let Takes::Value(name) = flag.takes { format!("={name}") } else { String::new() };
            let short = flag.short.map(|short| format!("-{short}, ")).unwrap_or_default();
            format!("\n  {short}--{}{value}", flag.name)
        };
        let flags: String = self.flags().iter().map(flag).collect();
        format!("In the sandbox: kubectl {} {}{flags}", self.name, self.usage)
    }
}

/// kubectl's global flags may come before the verb.
fn verb_position(args: &[String]) -> usize {
    let mut at = 0;
    while let Some(name) = args.get(at).and_then(|word| word.strip_prefix('-')) {
        let is_it = |flag: &&Flag| name.strip_prefix('-') == Some(flag.name) || name.chars().map(Some).eq([flag.short]);
        at += 1 + usize::from(GLOBAL.iter().find(is_it).is_some_and(|flag| matches!(flag.takes, Takes::Value(_))));
    }
    at.min(args.len())
}

impl Sandbox {
    pub(super) fn execute(&mut self, words: &[String], files: &[File]) -> Outcome {
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => Ok(()),
            ["help"] | ["kubectl" | "k"] | ["kubectl" | "k", "help" | "--help" | "-h"] => {
                let lines = COMMANDS.iter().map(|command| format!("kubectl {} {}\n", command.name, command.usage));
                let besides = super::table::align(BESIDES, 0, 3);
                self.print(
                    Voice::Aside,
                    &format!("{}{besides}\nAdd --help to see a command's flags.", lines.collect::<String>()),
                );
                Ok(())
            }
            ["kubectl" | "k", ..] => self.kubectl(&words[1..], files),
            ["power", state @ ("off" | "on"), node] => self.power(node, state == "on"),
            ["power", ..] => Err(Failure::unsupported("Usage: power off NODE, or power on NODE")),
            ["clear"] => {
                self.clear();
                Ok(())
            }
            ["sleep", time] => self.sleep(time),
            ["sleep", ..] => self.sleep(""),
            [program, ..] => {
                let is_verb = Command::find(words).is_some() || !near(program, ["kubectl"]).is_empty();
                Err(match is_verb {
                    true => Failure::verbatim(format!("{program}: command not found"))
                        .adding("Commands start with kubectl, or k for short."),
                    false => Failure::unsupported(format!("The sandbox has no {program}. Type help for the list.")),
                })
            }
        }
    }

    fn kubectl(&mut self, args: &[String], files: &[File]) -> Outcome {
        let (command, args) = Command::find(args).ok_or_else(|| unknown(&args[verb_position(args)..]))?;
        if args.iter().any(|word| word == "--help" || word == "-h") {
            self.print(Voice::Aside, &command.help());
            return Ok(());
        }
        if ["create", "apply"].contains(&command.name) && args.first().is_some_and(|word| !word.starts_with('-')) {
            return Err(not_simulated());
        }
        let call = command.call(&args, files)?;
        // A drain has dry runs of its own.
        match if command.name == "drain" { None } else { call.dry_run()? } {
            Some(dry_run) if call.value("output").is_none() => {
                // kubectl taint does not say that its run was dry.
                let suffix = if command.name == "taint" { "" } else { dry_run.suffix() };
                self.rehearse(suffix, |fork| (command.run)(fork, &call));
                Ok(())
            }
            _ => (command.run)(self, &call),
        }
    }

    fn sleep(&mut self, time: &str) -> Outcome {
        let time = duration::parse(time).or_else(|_| duration::parse(&format!("{time}s"))).ok();
        let time = time.filter(|time| (0..=PATIENCE).contains(time));
        let until =
            self.sim.now + time.ok_or_else(|| Failure::unsupported("Usage: sleep SECONDS, for up to an hour"))?;
        self.wait_for(Wait::Sleep(until), None);
        while self.sim.now < until {
            self.tick();
        }
        Ok(())
    }
}

fn supported() -> String {
    format!("The sandbox has: {}.", COMMANDS.iter().map(|command| command.name).collect::<Vec<_>>().join(", "))
}

fn not_simulated() -> Failure {
    Failure::unsupported(format!("That command is not simulated. {}", supported()))
}

fn unknown(words: &[String]) -> Failure {
    let verb = words.first().map_or("", String::as_str);
    let names = || COMMANDS.iter().map(|command| command.name);
    if verb.is_empty() || OTHERS.split(' ').any(|other| other == verb) {
        return not_simulated();
    }
    let verbs = names().filter_map(|name| name.split(' ').next()).chain(OTHERS.split(' '));
    let mut close: Vec<&str> = verbs.filter(|it| strsim::levenshtein(verb, it) <= 2 || it.starts_with(verb)).collect();
    close.dedup();
    let error = format!("unknown command {verb:?} for \"kubectl\"");
    match close.is_empty() {
        true => Failure::error(error).adding(supported()),
        false => Failure::error(format!("{error}\n\nDid you mean this?\n\t{}", close.join("\n\t"))),
    }
}
