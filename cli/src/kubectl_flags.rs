//! kubectl drain's flags. clap lists them in help and completions and sets them apart from ours; the core reads them.

use clap::{Arg, ArgAction, ArgMatches, Command};
use drainplan_core::drain::DrainCommand;
use drainplan_core::grammar::{Flag, Takes};

use crate::Result;

/// Flatten it last: it gives way to a subcommand's own flag of the same name.
pub struct KubectlFlags {
    words: Vec<String>,
}

impl KubectlFlags {
    /// `base`, with these flags laid over it and these nodes added.
    pub fn over(&self, base: DrainCommand, nodes: &[String]) -> Result<DrainCommand> {
        Ok(base.overlay(&[&self.words[..], &["--".into()], nodes].concat())?)
    }
}

/// Kept apart from the ids of our own flags.
fn id(flag: Flag) -> String {
    format!("kubectl {}", flag.name)
}

/// The flag as it was given, once for each time.
pub fn words(flag: Flag, matches: &ArgMatches) -> impl Iterator<Item = String> {
    let values = matches.try_get_many::<String>(&id(flag)).ok().flatten().into_iter().flatten();
    values.map(move |value| format!("--{}={value}", flag.name))
}

pub fn arg(flag: Flag) -> Arg {
    let arg = Arg::new(&*id(flag).leak()).long(flag.name).short(flag.short).action(ArgAction::Append);
    let arg = arg.help(flag.help).hide(flag.help.is_empty()).help_heading("kubectl drain's flags");
    match flag.takes {
        Takes::Value(name) => arg.value_name(name).allow_hyphen_values(true),
        Takes::Optional(bare) => {
            let name = if bare == "true" { "BOOL" } else { "MODE" };
            arg.value_name(name).num_args(0..=1).require_equals(true).default_missing_value(bare)
        }
    }
}

impl clap::Args for KubectlFlags {
    fn augment_args(command: Command) -> Command {
        DrainCommand::flags().fold(command, |command, flag| {
            let clashes = |own: &Arg| {
                own.get_long() == Some(flag.name) || flag.short.is_some_and(|short| own.get_short() == Some(short))
            };
            if command.get_arguments().any(clashes) { command } else { command.arg(arg(flag)) }
        })
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for KubectlFlags {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        Ok(Self { words: DrainCommand::flags().flat_map(|flag| words(flag, matches)).collect() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
