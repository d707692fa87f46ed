//! `kubectl drain`'s command line (kubectl `pkg/cmd/drain/drain.go`).

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{DrainOptions, DryRun};
use crate::Error;
use crate::grammar::aim::{Environment, TARGET_FLAGS, quote_to_expand};
use crate::grammar::flags::{self, Flag, FlagError, Given};
use crate::grammar::{Aim, format_duration, quote, selector, shell};
use crate::model::seconds;

const FLAGS: &[Flag] = &[
    Flag::value("selector", "SELECTOR").short('l').help("Pick the nodes by label, in place of names"),
    Flag::switch("ignore-daemonsets").help("Leave DaemonSet pods in place"),
    Flag::switch("delete-emptydir-data").help("Evict pods with emptyDir volumes, whose data is lost"),
    Flag::switch("force").help("Evict pods that have no controller, and so never come back"),
    Flag::switch("disable-eviction").help("Delete pods, bypassing their PDBs"),
    Flag::value("grace-period", "SECONDS").help("Time for each pod to stop; if negative, the pod's own"),
    Flag::value("timeout", "DURATION").help("Give up on a node after this long; 0 is never"),
    Flag::value("skip-wait-for-delete-timeout", "SECONDS")
        .help("Skip pods this far past the end of their grace period"),
    Flag::value("pod-selector", "SELECTOR").help("Look only at pods with these labels"),
    Flag::optional("dry-run", "client").help("none, client (only kubectl's checks) or server (PDBs are asked too)"),
    Flag::value("chunk-size", "COUNT"),
    Flag::switch("delete-local-data"),
];

/// The nodes to drain, and the flags to drain them with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[non_exhaustive]
pub struct DrainCommand {
    /// Node names, in the order to take them.
    pub nodes: Vec<String>,
    /// `--selector`, which picks nodes in place of names. Empty if not given.
    pub selector: String,
    /// The other flags.
    pub options: DrainOptions,
    /// Flags such as `--context`, by name and value. They change no answer, and are kept for the line to copy.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub target: Vec<(String, String)>,
    #[serde(skip_serializing_if = "Environment::is_empty")]
    pub(crate) environment: Environment,
    /// Remarks on how it was written, such as the use of a flag that no longer exists.
    #[serde(skip)]
    pub notes: Vec<String>,
}

impl DrainCommand {
    /// Reads the words that follow `kubectl drain`.
    pub fn from_args(args: &[String]) -> Result<Self, Error> {
        Self::default().overlay(args)?.complete()
    }

    /// Lays more words over this command: their flags win, and their nodes are added. It may still name no node.
    pub fn overlay(self, args: &[String]) -> Result<Self, Error> {
        Ok(self.with(flags::parse(args, FLAGS)?)?)
    }

    /// Every flag that is accepted, kubectl's global ones last.
    pub fn flags() -> impl Iterator<Item = Flag> {
        FLAGS.iter().chain(flags::GLOBAL).copied()
    }

    pub(crate) fn with(mut self, parsed: flags::Parsed) -> Result<Self, FlagError> {
        for given in &parsed.flags {
            self.set(given)?;
        }
        for word in &parsed.positional {
            let name = ["node/", "nodes/", "no/"].iter().find_map(|kind| word.strip_prefix(kind)).unwrap_or(word);
            if ["true", "false", "none", "client", "server"].contains(&name) && !parsed.flags.is_empty() {
                self.notes.push(format!("kubectl reads {name:?} as a node's name. As a flag's value, it needs \"=\"."));
            }
            if !self.nodes.iter().any(|earlier| earlier == name) {
                self.nodes.push(name.into());
            }
        }
        if !self.nodes.is_empty() && !self.selector.is_empty() {
            return Err(Error::new("cannot specify both a node name and a --selector option").into());
        }
        selector::parse(&self.selector)?;
        selector::parse(&self.options.pod_selector).map_err(|error| {
            Error::new(format!("--pod-selector=<pod_selector> must be a valid label selector\n{error}"))
        })?;
        Ok(self)
    }

    /// Takes from a typed line what it leaves to the shell, and says what is not taken.
    fn in_shell(mut self, line: &shell::Command) -> Self {
        for (name, value) in line.variables.iter().filter_map(|variable| variable.split_once('=')) {
            match name {
                "KUBECONFIG" => self.environment.kubeconfig = Some(value.into()),
                _ => self.notes.push(format!("The variable {name} is left out of the command.")),
            }
        }
        let flags = self.target.iter().map(|(name, value)| (format!("--{name}"), value));
        for (name, value) in flags.chain(self.environment.kubeconfig.iter().map(|path| ("KUBECONFIG".into(), path))) {
            let expands = value.contains(['$', '`', '~']) && line.expanded.iter().any(|word| word.ends_with(value));
            match quote_to_expand(value) {
                _ if !expands => {}
                Some(_) => self.environment.expanded.push(value.clone()),
                None => self.notes.push(format!(
                    "The value of {name} is now quoted, so a shell will not expand it. Only `~/` and `$NAME` are kept."
                )),
            }
        }
        self
    }

    /// The cluster that it is aimed at.
    pub fn aim(&self) -> Aim {
        Aim { flags: self.target.clone(), environment: self.environment.clone() }
    }

    /// Whether it has node names or a selector.
    pub fn picks_nodes(&self) -> bool {
        !self.nodes.is_empty() || !self.selector.is_empty()
    }

    /// The command itself, or kubectl's complaint that it picks no nodes.
    pub fn complete(self) -> Result<Self, Error> {
        if !self.picks_nodes() {
            return Err(Error::new("USAGE: drain NODE [flags]\nName a node, or pick nodes with --selector."));
        }
        Ok(self)
    }

    fn set(&mut self, given: &Given) -> Result<(), FlagError> {
        let options = &mut self.options;
        // A negative count is kubectl's way to say "unset".
        let count = || Ok::<_, FlagError>(u32::try_from(given.integer()?.min(u32::MAX.into())).ok());
        match given.flag.name {
            "selector" => self.selector.clone_from(&given.value),
            "ignore-daemonsets" => options.ignore_daemonsets = given.boolean()?,
            "delete-emptydir-data" => options.delete_emptydir_data = given.boolean()?,
            "force" => options.force = given.boolean()?,
            "disable-eviction" => options.disable_eviction = given.boolean()?,
            "grace-period" => options.grace_period = count()?,
            "skip-wait-for-delete-timeout" => options.skip_wait_for_delete_timeout = count()?.unwrap_or(0),
            "pod-selector" => options.pod_selector.clone_from(&given.value),
            "dry-run" => options.dry_run = dry_run(given)?,
            "timeout" => match given.duration()? {
                ..0 => return Err(given.invalid("a negative timeout would expire before the first eviction")),
                time => options.timeout = (time > 0).then(|| seconds(time)),
            },
            "chunk-size" => _ = count()?,
            "delete-local-data" => {
                options.delete_emptydir_data = given.boolean()?;
                self.notes.push("kubectl 1.31 removed --delete-local-data; read as --delete-emptydir-data.".into());
            }
            "namespace" => self.notes.push("--namespace has no effect: a drain takes pods of every namespace.".into()),
            name if TARGET_FLAGS.contains(&name) && !(name == "server" && given.value.contains('@')) => {
                self.target.push((name.into(), given.value.clone()));
            }
            name => self.notes.push(format!("--{name} does not change the answer, and is left out of the command.")),
        }
        Ok(())
    }
}

fn dry_run(given: &Given) -> Result<DryRun, Error> {
    match (given.value.as_str(), given.boolean()) {
        ("none", _) | (_, Ok(false)) => Ok(DryRun::None),
        ("client", _) | (_, Ok(true)) => Ok(DryRun::Client),
        ("server", _) => Ok(DryRun::Server),
        (value, _) => {
            Err(Error::new(format!(r#"Invalid dry-run value ({value}). Must be "none", "server", or "client"."#)))
        }
    }
}

/// Reads a whole line as typed into a shell, or as pasted from a terminal or a runbook.
impl std::str::FromStr for DrainCommand {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let mut commands = shell::kubectl_commands(line)?;
        if commands.is_empty() {
            commands = shell::kubectl_commands(&format!("kubectl {}", line.trim_start()))?;
        }
        commands.retain(|command| command.words.iter().any(|word| word == "drain"));
        let not_a_drain = || Error::new("this is not a drain command, which looks like: kubectl drain NODE [flags]");
        let command = match commands.as_slice() {
            [] => return Err(not_a_drain()),
            [command] => command,
            _ => {
                return Err(Error::new(
                    "there are several drain commands here; give one, which may name several nodes",
                ));
            }
        };
        let mut parsed = flags::parse(&command.words, FLAGS)?;
        // OpenShift's is `oc adm drain`.
        let verb = usize::from(parsed.positional.first().is_some_and(|word| word == "adm"));
        if parsed.positional.get(verb).is_none_or(|word| word != "drain") {
            return Err(not_a_drain());
        }
        parsed.positional.drain(..=verb);
        Self::default().with(parsed)?.in_shell(command).complete()
    }
}

/// The `kubectl drain` line, quoted for a shell.
impl fmt::Display for DrainCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut flags = Vec::new();
        if !self.selector.is_empty() {
            flags.push(format!("-l {}", quote(&self.selector)));
        }
        flags.extend(self.options.words());
        let aim = self.aim();
        flags.extend(aim.words().map(|(_, word)| word));
        let nodes = self.nodes.iter().map(|node| quote(node)).collect();
        let words = match self.nodes.iter().any(|node| node.starts_with('-')) {
            true => [flags, vec!["--".into()], nodes].concat(),
            false => [nodes, flags].concat(),
        };
        aim.prefix().iter().try_for_each(|prefix| write!(f, "{prefix} "))?;
        f.write_str("kubectl drain")?;
        words.iter().try_for_each(|word| write!(f, " {word}"))
    }
}

impl DrainOptions {
    /// The flags that differ from kubectl's defaults, each quoted for a shell.
    pub fn words(&self) -> Vec<String> {
        let skip_wait = self.skip_wait_for_delete_timeout;
        let words = [
            self.ignore_daemonsets.then(|| "--ignore-daemonsets".into()),
            self.delete_emptydir_data.then(|| "--delete-emptydir-data".into()),
            self.force.then(|| "--force".into()),
            self.disable_eviction.then(|| "--disable-eviction".into()),
            self.grace_period.map(|seconds| format!("--grace-period={seconds}")),
            self.timeout.map(|seconds| format!("--timeout={}", format_duration(seconds))),
            (skip_wait > 0).then(|| format!("--skip-wait-for-delete-timeout={skip_wait}")),
            (!self.pod_selector.is_empty()).then(|| format!("--pod-selector={}", quote(&self.pod_selector))),
            (self.dry_run == DryRun::Client).then(|| "--dry-run=client".into()),
            (self.dry_run == DryRun::Server).then(|| "--dry-run=server".into()),
        ];
        words.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(line: &str) -> String {
        line.parse::<DrainCommand>().map_or_else(|error| error.to_string(), |command| command.to_string())
    }

    #[test]
    fn flags_mean_what_they_do_to_kubectl() {
        for (line, normal) in [
            ("k drain a --force --force=false --grace-period -1 --timeout 0 --chunk-size=9", "a"),
            ("oc adm drain node/a a b --dry-run", "a b --dry-run=client"),
            (
                "drain --dry-run=server --grace-period=0 --timeout=90s a",
                "a --grace-period=0 --timeout=1m30s --dry-run=server",
            ),
            ("kubectl drain -lpool=a --pod-selector 'app in (x)'", "-l 'pool=a' --pod-selector='app in (x)'"),
            ("kubectl --context prod drain a --token=secret -n shop", "a --context=prod"),
            ("kubectl drain a --delete-local-data --ignore-daemonsets", "a --ignore-daemonsets --delete-emptydir-data"),
            ("kubectl cordon a && kubectl drain a --disable-eviction=T", "a --disable-eviction"),
            ("kubectl drain --force -- -a '$(id)'", "--force -- -a '$(id)'"),
        ] {
            assert_eq!(read(line), format!("kubectl drain {normal}"));
        }
    }

    #[test]
    fn what_a_shell_would_expand_still_is() {
        for (line, normal) in [
            ("kubectl drain a --kubeconfig ~/.kube/prod", "kubectl drain a --kubeconfig ~/.kube/prod"),
            ("kubectl drain a --kubeconfig=$HOME/prod", r#"kubectl drain a --kubeconfig="$HOME/prod""#),
            ("kubectl --context $CTX drain a", r#"kubectl drain a --context="$CTX""#),
            ("kubectl drain a --context '$CTX'", "kubectl drain a --context='$CTX'"),
            ("me@box:~$ KUBECONFIG=~/k kubectl drain a", "KUBECONFIG=~/k kubectl drain a"),
            ("[root@box ~]# KUBECONFIG='/my files/a' k drain a", "KUBECONFIG='/my files/a' kubectl drain a"),
            ("export KUBECONFIG=$A\nkubectl cordon a && kubectl drain a", r#"KUBECONFIG="$A" kubectl drain a"#),
            ("KUBECONFIG=/other kubectl cordon a; kubectl drain a", "kubectl drain a"),
        ] {
            assert_eq!(read(line), normal);
            assert_eq!(read(normal), normal);
        }
        let command: DrainCommand = r#"AWS_PROFILE=secret kubectl drain a --context "$(id)""#.parse().unwrap();
        assert_eq!((command.to_string().as_str(), command.notes.len()), ("kubectl drain a --context='$(id)'", 2));
        assert!(!format!("{command:?}").contains("secret"));
    }

    #[test]
    fn mistakes_get_kubectls_messages() {
        for (line, message) in [
            ("kubectl drain --force", "USAGE: drain NODE [flags]"),
            ("kubectl drain a -l b", "cannot specify both a node name and a --selector option"),
            ("kubectl drain a --dry-run=yes", "Invalid dry-run value (yes)."),
            ("kubectl drain a --pod-selector=,", "--pod-selector=<pod_selector> must be a valid label selector"),
            ("kubectl drain a --timeout=30", r#"invalid argument "30" for "--timeout" flag: time: missing unit"#),
            ("kubectl drain a --grace-period=30s", r#"invalid argument "30s" for "--grace-period" flag: strconv"#),
            (
                "kubectl drain a --ignore-daemonset",
                "unknown flag: --ignore-daemonset (did you mean --ignore-daemonsets?)",
            ),
            ("kubectl cordon drain", "this is not a drain command"),
            ("kubectl drain a; kubectl drain b", "there are several drain commands"),
        ] {
            assert!(read(line).starts_with(message), "{}", read(line));
        }
    }

    #[test]
    fn what_is_not_taken_as_written_gets_a_note() {
        let command: DrainCommand =
            "kubectl drain a --delete-local-data --token=secret --dry-run server".parse().unwrap();
        assert_eq!(command.notes.len(), 3);
        assert!(!format!("{command:?}").contains("secret"));
    }

    #[test]
    fn flags_are_laid_over_a_profile() {
        let profile: DrainCommand = "kubectl drain a --force --ignore-daemonsets --timeout=5m".parse().unwrap();
        let command = profile.overlay(&["--force=false".into(), "--timeout=0".into()]).unwrap();
        assert_eq!(command.to_string(), "kubectl drain a --ignore-daemonsets");
    }

    proptest! {
        #[test]
        fn any_name_survives_the_copied_line(name in "[ -.0-~]{1,12}", force: bool) {
            let options = DrainOptions { force, ..DrainOptions::default() };
            let command = DrainCommand { nodes: vec![name], options, ..DrainCommand::default() };
            let read: DrainCommand = command.to_string().parse().unwrap();
            prop_assert_eq!((read.nodes, read.options), (command.nodes, command.options));
        }

        #[test]
        fn no_line_panics(words in r#"( (--?|—)?(l|force|timeout|grace-period|é)?=?[-0-9a-zé'"]{0,4}){0,5}"#) {
            read(&format!("kubectl drain{words}"));
        }
    }
}
