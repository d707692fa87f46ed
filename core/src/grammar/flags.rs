//! Flags as kubectl reads them (spf13 `pflag`), with its messages.

use super::{duration, near};
use crate::Error;
use crate::model::Millis;

/// A flag that a kubectl command accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flag {
    /// Its name, without the dashes.
    pub name: &'static str,
    /// Its one-letter form.
    pub short: Option<char>,
    /// How it takes its value.
    pub takes: Takes,
    /// What it does. Empty for a flag that is accepted, but not worth showing.
    pub help: &'static str,
}

/// How a flag takes its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// After `=` or as the next word, whatever that is. The text names the value, for help.
    Value(&'static str),
    /// Only after `=`. The text is the value of the bare flag.
    Optional(&'static str),
}

impl Flag {
    pub(crate) const fn switch(name: &'static str) -> Self {
        Self::optional(name, "true")
    }

    pub(crate) const fn optional(name: &'static str, bare: &'static str) -> Self {
        Self { name, short: None, takes: Takes::Optional(bare), help: "" }
    }

    pub(crate) const fn value(name: &'static str, placeholder: &'static str) -> Self {
        Self { name, short: None, takes: Takes::Value(placeholder), help: "" }
    }

    pub(crate) const fn short(self, short: char) -> Self {
        Self { short: Some(short), ..self }
    }

    pub(crate) const fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }
}

/// The flags that every kubectl command has (`kubectl options`).
pub(crate) const GLOBAL: &[Flag] = &[
    Flag::value("as", "USER"),
    Flag::value("as-group", "GROUP"),
    Flag::value("as-uid", "UID"),
    Flag::value("cache-dir", "PATH"),
    Flag::value("certificate-authority", "PATH"),
    Flag::value("client-certificate", "PATH"),
    Flag::value("client-key", "PATH"),
    Flag::value("cluster", "NAME"),
    Flag::value("context", "NAME"),
    Flag::switch("disable-compression"),
    Flag::switch("insecure-skip-tls-verify"),
    Flag::value("kubeconfig", "PATH"),
    Flag::value("kuberc", "PATH"),
    Flag::value("log-flush-frequency", "DURATION"),
    Flag::switch("match-server-version"),
    Flag::value("namespace", "NAME").short('n'),
    Flag::value("password", "PASSWORD"),
    Flag::value("profile", "NAME"),
    Flag::value("profile-output", "PATH"),
    Flag::value("request-timeout", "DURATION"),
    Flag::value("server", "URL").short('s'),
    Flag::value("tls-server-name", "NAME"),
    Flag::value("token", "TOKEN"),
    Flag::value("user", "NAME"),
    Flag::value("username", "NAME"),
    Flag::value("v", "LEVEL").short('v'),
    Flag::value("vmodule", "PATTERNS"),
    Flag::switch("warnings-as-errors"),
];

/// A command's words, sorted into flags and the rest. Both keep their order, so that the later flag can win.
#[derive(Clone, Debug, Default)]
pub(crate) struct Parsed {
    pub positional: Vec<String>,
    pub flags: Vec<Given>,
}

#[derive(Clone, Debug)]
pub(crate) struct Given {
    pub flag: Flag,
    pub value: String,
}

/// What is wrong with a command's flags, in kubectl's words.
#[derive(Clone, Debug)]
pub(crate) enum FlagError {
    /// There is no such flag. `near` is the one that was probably meant.
    Unknown { message: String, near: Option<String> },
    /// A flag has no value, or one of the wrong type.
    BadValue(String),
    /// The flags can be read, and the command does not accept them.
    Refused(Error),
}

impl FlagError {
    pub fn unknown(name: &str, own: &[Flag]) -> Self {
        let near = near(name, own.iter().map(|flag| flag.name)).first().map(|name| name.to_string());
        Self::Unknown { message: format!("unknown flag: --{name}"), near }
    }
}

impl From<Error> for FlagError {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<FlagError> for Error {
    fn from(error: FlagError) -> Self {
        match error {
            FlagError::Unknown { message, near: Some(flag) } => {
                Self::new(format!("{message} (did you mean --{flag}?)"))
            }
            FlagError::Unknown { message, near: None } | FlagError::BadValue(message) => Self::new(message),
            FlagError::Refused(error) => error,
        }
    }
}

/// Knows `own` and, after them, the [`GLOBAL`] flags.
pub(crate) fn parse(args: &[String], own: &[Flag]) -> Result<Parsed, FlagError> {
    let known = || own.iter().chain(GLOBAL).copied();
    let mut parsed = Parsed::default();
    let mut args = args.iter();
    while let Some(arg) = args.next() {
        if arg == "--" {
            parsed.positional.extend(args.by_ref().cloned());
        } else if let Some(long) = arg.strip_prefix("--") {
            let (name, attached) = long.split_once('=').map_or((long, None), |(name, value)| (name, Some(value)));
            let flag = known()
                .find(|flag| flag.name == name.replace('_', "-"))
                .ok_or_else(|| FlagError::unknown(name, own))?;
            let value = value_of(flag, attached, &mut args);
            parsed.flags.push(value.ok_or_else(|| FlagError::BadValue(format!("flag needs an argument: {arg}")))?);
        } else if let Some(letters) = arg.strip_prefix('-').filter(|letters| !letters.is_empty()) {
            for (at, letter) in letters.char_indices() {
                let problem = |what: &str| format!("{what}: '{letter}' in -{}", &letters[at..]);
                let flag = known().find(|flag| flag.short == Some(letter));
                let flag =
                    flag.ok_or_else(|| FlagError::Unknown { message: problem("unknown shorthand flag"), near: None })?;
                let rest = &letters[at + letter.len_utf8()..];
                let glued = matches!(flag.takes, Takes::Value(_)) && !rest.is_empty();
                let attached = rest.strip_prefix('=').or(glued.then_some(rest));
                parsed.flags.push(
                    value_of(flag, attached, &mut args)
                        .ok_or_else(|| FlagError::BadValue(problem("flag needs an argument")))?,
                );
                if attached.is_some() {
                    break;
                }
            }
        } else {
            parsed.positional.push(arg.clone());
        }
    }
    Ok(parsed)
}

fn value_of(flag: Flag, attached: Option<&str>, args: &mut std::slice::Iter<'_, String>) -> Option<Given> {
    let value = match (attached, flag.takes) {
        (Some(value), _) | (None, Takes::Optional(value)) => value,
        (None, Takes::Value(_)) => args.next()?,
    };
    Some(Given { flag, value: value.into() })
}

impl Given {
    pub fn boolean(&self) -> Result<bool, FlagError> {
        match self.value.as_str() {
            "1" | "t" | "T" | "true" | "True" | "TRUE" => Ok(true),
            "0" | "f" | "F" | "false" | "False" | "FALSE" => Ok(false),
            value => Err(self.invalid(format!("strconv.ParseBool: parsing {value:?}: invalid syntax"))),
        }
    }

    /// As in Go's source, so a leading zero means octal.
    pub fn integer(&self) -> Result<i64, FlagError> {
        let value = self.value.to_ascii_lowercase();
        let digits = value.strip_prefix(['+', '-']).unwrap_or(&value);
        let prefixed = |(prefix, radix)| Some((digits.strip_prefix(prefix).filter(|rest| !rest.is_empty())?, radix));
        let (digits, radix) =
            [("0x", 16), ("0b", 2), ("0o", 8), ("0", 8)].into_iter().find_map(prefixed).unwrap_or((digits, 10));
        let sign = if value.starts_with('-') { '-' } else { '+' };
        i64::from_str_radix(&format!("{sign}{}", digits.replace('_', "")), radix).map_err(|error| {
            use std::num::IntErrorKind::{NegOverflow, PosOverflow};
            let is_large = matches!(error.kind(), PosOverflow | NegOverflow);
            let problem = if is_large { "value out of range" } else { "invalid syntax" };
            self.invalid(format!("strconv.ParseInt: parsing {:?}: {problem}", self.value))
        })
    }

    pub fn duration(&self) -> Result<Millis, FlagError> {
        duration::parse(&self.value).map_err(|error| self.invalid(error))
    }

    pub fn invalid(&self, problem: impl std::fmt::Display) -> FlagError {
        let short = self.flag.short.map(|short| format!("-{short}, ")).unwrap_or_default();
        FlagError::BadValue(format!(
            "invalid argument {:?} for \"{short}--{}\" flag: {problem}",
            self.value, self.flag.name
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWN: &[Flag] = &[Flag::switch("all").short('A'), Flag::value("output", "FORMAT").short('o')];

    fn read(line: &str) -> String {
        match parse(&crate::grammar::shell::split(line).unwrap(), OWN) {
            Ok(Parsed { positional, flags }) => {
                let flags = flags.iter().map(|given| format!("{}:{}", given.flag.name, given.value));
                flags.chain(positional).collect::<Vec<_>>().join(" ")
            }
            Err(error) => Error::from(error).to_string(),
        }
    }

    #[test]
    fn flags_are_read_as_pflag_does() {
        for (line, expected) in [
            ("a --all false --output -1 b", "all:true output:-1 a false b"),
            ("-Aowide -o=yaml -o json -A=false", "all:true output:wide output:yaml output:json all:false"),
            ("-n shop - -- --all", "namespace:shop - --all"),
            ("--output", "flag needs an argument: --output"),
            ("-Ao", "flag needs an argument: 'o' in -o"),
            ("-force", "unknown shorthand flag: 'f' in -force"),
            ("--outptu=x", "unknown flag: --outptu (did you mean --output?)"),
        ] {
            assert_eq!(read(line), expected);
        }
    }

    #[test]
    fn integers_are_gos() {
        let integer = |value: &str| Given { flag: OWN[1], value: value.into() }.integer().ok();
        assert_eq!(["0", "-1", "030", "0x1F", "1_000"].map(integer), [0, -1, 24, 31, 1000].map(Some));
        assert_eq!(["", "30s", "09", "--1"].map(integer), [None; 4]);
    }
}
