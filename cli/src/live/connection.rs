//! kubectl's flags that pick a cluster and a user. All are passed on: to drop one would be to read another cluster.

use clap::{ArgMatches, Command};
use drainplan_core::drain::DrainCommand;
use drainplan_core::grammar::Flag;

use crate::kubectl_flags::{arg, words};

const NAMES: [&str; 19] = [
    "as",
    "as-group",
    "as-uid",
    "cache-dir",
    "certificate-authority",
    "client-certificate",
    "client-key",
    "cluster",
    "context",
    "disable-compression",
    "insecure-skip-tls-verify",
    "kubeconfig",
    "password",
    "request-timeout",
    "server",
    "tls-server-name",
    "token",
    "user",
    "username",
];

/// A subcommand's `KubectlFlags` sees these too, and keeps them in the command that it prints.
pub struct Connection {
    pub words: Vec<String>,
    /// The subcommand's own `-n`, if it has one.
    pub namespace: Option<String>,
}

impl Connection {
    pub fn context(&self) -> Option<String> {
        let given = self.words.iter().rev().find_map(|word| word.strip_prefix("--context="));
        given.filter(|name| !name.is_empty()).map(str::to_owned)
    }
}

fn flags() -> impl Iterator<Item = Flag> {
    DrainCommand::flags().filter(|flag| NAMES.contains(&flag.name))
}

impl clap::Args for Connection {
    fn augment_args(command: Command) -> Command {
        command.args(flags().map(|flag| {
            let help = match flag.name {
                "context" => "kubectl's context [default: the current one]",
                "kubeconfig" => "kubectl's configuration file. Its other connection flags, such as --as, work too",
                _ => return arg(flag),
            };
            arg(flag).help(help).hide(false).help_heading("Input")
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Connection {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let namespace = matches.try_get_one::<String>("namespace").ok().flatten().cloned();
        Ok(Self { words: flags().flat_map(|flag| words(flag, matches)).collect(), namespace })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|connection| *self = connection)
    }
}
