//! Command lines as people paste them, and words made safe for a POSIX shell. Nothing is ever expanded.

use super::aim::is_variable_name;
use crate::Error;

const PROGRAMS: [&str; 5] = ["kubectl", "kubectl.exe", "k", "oc", "oc.exe"];

/// Quotes a word so that a shell takes it as text.
pub fn quote(word: &str) -> String {
    // A terminal acts on control characters before the shell sees any quotes.
    let word = word.replace(char::is_control, "\u{fffd}");
    shlex::try_quote(&word).map(String::from).unwrap_or_default()
}

pub(crate) fn split(line: &str) -> Result<Vec<String>, Error> {
    shlex::split(line).ok_or_else(|| Error::new("the command ends inside a quotation, or with a backslash"))
}

/// The words of each command between pipes.
pub(crate) type Pipeline = Vec<Vec<String>>;

/// The pipelines of a line, perhaps after a prompt, of which each runs if the one before succeeds.
pub(crate) fn pipelines(line: &str) -> Result<Vec<Pipeline>, Error> {
    let (mut all, mut pipeline, mut unread) = (Vec::new(), Vec::new(), line.trim().trim_start_matches("$ "));
    loop {
        let (command, rest) = first_command(unread);
        pipeline.push(split(&command)?);
        let operator = unread[..unread.len() - rest.len()].chars().next_back();
        unread = match (operator, rest.chars().next()) {
            (Some('&'), Some('&')) => {
                all.push(std::mem::take(&mut pipeline));
                &rest[1..]
            }
            (Some('|'), next) if next.is_some_and(|next| next != '|') => rest,
            _ if rest.trim().is_empty() => break,
            _ => return Err(Error::new("only | and && join commands here, and there is no redirection")),
        };
    }
    all.push(pipeline);
    Ok(all)
}

/// One call of kubectl.
#[derive(Debug)]
pub(crate) struct Command {
    /// Its arguments.
    pub words: Vec<String>,
    /// The `NAME=value` words that are exported before it, or stand right before it.
    pub variables: Vec<String>,
    /// Those of both in which a shell would expand something.
    pub expanded: Vec<String>,
}

/// Each kubectl command in pasted text. Prompts, other programs and output are passed over.
pub(crate) fn kubectl_commands(text: &str) -> Result<Vec<Command>, Error> {
    let (mut commands, mut exported) = (Vec::new(), Vec::new());
    for line in logical_lines(text) {
        let mut rest = line.trim_matches('`');
        loop {
            let program = around_program(rest);
            let own = assignments(program.map_or(rest, |(before, _)| before), &mut exported);
            let Some((_, arguments)) = program else { break };
            let (command, tail) = first_command(arguments);
            let variables = [exported.clone(), own].concat().join(" ");
            let written = written_words(&variables).into_iter().chain(written_words(&command));
            let expanded = written.filter(|word| word.expands).filter_map(|word| shlex::split(word.text)?.pop());
            commands.push(Command {
                expanded: expanded.collect(),
                words: split(&command)?,
                variables: shlex::split(&variables).unwrap_or_default(),
            });
            rest = tail;
        }
    }
    Ok(commands)
}

/// The assignments in the last command of some text, as written. Those of an `export` go to `exported`.
fn assignments(mut text: &str, exported: &mut Vec<String>) -> Vec<String> {
    let mut last = Vec::new();
    while !text.is_empty() {
        // A prompt may end in `#`, which starts no comment.
        let (command, rest) = first_command(text.split_once("# ").map_or(text, |(_, rest)| rest));
        let words = written_words(&command);
        let is_assignment = |word: &&str| word.split_once('=').is_some_and(|(name, _)| is_variable_name(name));
        last = words.iter().map(|word| word.text).filter(is_assignment).map(String::from).collect();
        if words.iter().any(|word| word.text == "export") {
            exported.append(&mut last);
        }
        text = rest;
    }
    last
}

/// A word with its quotes still on.
struct Written<'a> {
    text: &'a str,
    /// Whether it has a `$`, a backtick or a leading `~` that its quotes leave to the shell.
    expands: bool,
}

fn written_words(command: &str) -> Vec<Written<'_>> {
    let mut words = Vec::new();
    let (mut start, mut open, mut escaped, mut expands) = (0, None, false, false);
    for (at, letter) in command.char_indices().chain([(command.len(), ' ')]) {
        match (open, letter) {
            _ if escaped => escaped = false,
            (None | Some('"'), '\\') => escaped = true,
            (None | Some('"'), '$' | '`') => expands = true,
            (None, '~') => expands |= at == start || command[..at].ends_with(['=', ':']),
            (None, '\'' | '"') => open = Some(letter),
            (None, ' ') => {
                words.extend((at > start).then(|| Written { text: &command[start..at], expands }));
                (start, expands) = (at + 1, false);
            }
            (Some(quote), _) if quote == letter => open = None,
            _ => {}
        }
    }
    words
}

/// Joins what sh, PowerShell or cmd would continue, and lines of flags that have lost their backslash.
fn logical_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut continued = false;
    for line in text.replace(['\u{feff}', '\u{200b}'], "").split(['\r', '\n']).map(str::trim) {
        let unmarked = line.strip_suffix('\\').or(line.strip_suffix(" `")).or(line.strip_suffix(" ^"));
        let content = unmarked.unwrap_or(line);
        match lines.last_mut() {
            _ if line.is_empty() => continue,
            Some(last) if continued || line.starts_with("--") || line.starts_with(['–', '—']) => {
                last.push(' ');
                last.push_str(content.strip_prefix("> ").unwrap_or(content));
            }
            _ => lines.push(content.into()),
        }
        continued = unmarked.is_some();
    }
    lines
}

/// What stands before the first kubectl of a line, and after it.
fn around_program(line: &str) -> Option<(&str, &str)> {
    let mut unread = line;
    while !unread.is_empty() {
        let (word, rest) = unread.split_once(char::is_whitespace).unwrap_or((unread, ""));
        let program = word.rsplit(['/', '\\', '$', '#', '>', '%', '`']).next().unwrap_or(word);
        if PROGRAMS.contains(&program) && !word.starts_with("KUBECONFIG=") {
            return Some((&line[..line.len() - unread.len()], rest));
        }
        unread = rest;
    }
    None
}

/// Cuts at the first operator outside quotes, and undoes a word processor's quotes, dashes and spaces.
fn first_command(line: &str) -> (String, &str) {
    let mut command = String::new();
    // The open quote, and whether it was a curly one.
    let mut open: Option<(char, bool)> = None;
    let mut escaped = false;
    for (at, typed) in line.char_indices() {
        let rest = &line[at + typed.len_utf8()..];
        let starts_word = command.is_empty() || command.ends_with(' ');
        let plain = if escaped || matches!(open, Some((_, false))) { typed } else { straighten(typed) };
        match (open, plain) {
            _ if escaped => escaped = false,
            (None | Some(('"', _)), '\\') => escaped = true,
            (Some((quote, _)), _) if plain == quote => open = None,
            (Some(_), _) => {}
            (None, '\'' | '"') => open = Some((plain, plain != typed)),
            (None, ';' | '|' | '&') => return (command, rest),
            (None, '#') if starts_word => return (command, ""),
            (None, '>') if starts_word => return (command, rest),
            (None, '1' | '2') if starts_word && rest.starts_with('>') => return (command, rest),
            // One long dash stands for two short ones, unless a one-letter flag follows.
            (None, '-') if starts_word && matches!(typed, '–' | '—') => {
                if rest.chars().take(2).filter(char::is_ascii_alphabetic).count() == 2 {
                    command.push('-');
                }
            }
            (None, _) => {}
        }
        command.push(plain);
    }
    (command, "")
}

fn straighten(typed: char) -> char {
    match typed {
        '‘' | '’' => '\'',
        '“' | '”' | '„' => '"',
        '‐' | '‑' | '–' | '—' | '−' => '-',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(text: &str) -> Vec<Vec<String>> {
        kubectl_commands(text).unwrap().into_iter().map(|command| command.words).collect()
    }

    #[test]
    fn a_pasted_command_reads_like_a_clean_one() {
        for text in [
            "kubectl drain n --force -l 'a in (b)'",
            "\u{feff}me@box:~/k8s$ sudo /usr/bin/kubectl drain n --force -l \"a in (b)\"\r\n",
            "[root@box ~]# k drain n \\\r\n>   --force \\ \n  -l 'a in (b)' # tonight",
            "PS C:\\Users\\me> kubectl.exe drain n `\n --force -l 'a in (b)'",
            "```sh\nkubectl drain n\n  --force -l 'a in (b)'\n```",
            "`kubectl drain n --force -l 'a in (b)'`",
            "kubectl\u{a0}drain n —force –l “a in (b)”",
            "kubectl drain n --force -l ‘a in (b)’ 2>&1 | tee log",
            "$ kubectl drain n --force -l 'a in (b)'; reboot\nerror: the pod's budget",
        ] {
            assert_eq!(words(text), [["drain", "n", "--force", "-l", "a in (b)"]], "{text}");
        }
    }

    #[test]
    fn several_commands_are_told_apart() {
        let commands = words("kubectl cordon a && kubectl drain 'a;b'\nk uncordon a");
        assert_eq!(commands, [["cordon", "a"], ["drain", "a;b"], ["uncordon", "a"]]);
        assert!(kubectl_commands("kubectl drain 'a").is_err());
    }

    #[test]
    fn quoting_disarms_a_word() {
        assert_eq!(["node-1", "$(id)", "", "a\nb"].map(quote), ["node-1", "'$(id)'", "''", "'a\u{fffd}b'"]);
    }
}
