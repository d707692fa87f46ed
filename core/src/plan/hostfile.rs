//! Hostfiles: a node on each line, as MPI and Jenkins jobs have them.

use rustc_hash::FxHashMap;

use crate::Error;
use crate::cluster::NodeSummary;
use crate::grammar::near;
use crate::report::words::count;

/// How many unknown names an error spells out.
const MOST_NAMED: usize = 5;

/// The nodes that a hostfile names, in its order and once each. Only a line's first word counts, in any case.
pub fn read_hostfile(text: &str, nodes: &[NodeSummary]) -> Result<Vec<String>, Error> {
    let mut listed: FxHashMap<&str, bool> = nodes.iter().map(|node| (node.name.as_str(), false)).collect();
    let (mut names, mut unknown) = (Vec::new(), Vec::new());
    let text = text.replace(['\u{feff}', '\u{200b}'], "").replace("\r\n", "\n");
    for (line, number) in text.split(['\n', '\r']).zip(1usize..) {
        let Some(word) = line.split('#').next().and_then(|line| line.split_whitespace().next()) else { continue };
        let name = if listed.contains_key(word) { word.to_owned() } else { word.to_lowercase() };
        match listed.get_mut(name.as_str()).map(|seen| std::mem::replace(seen, true)) {
            Some(false) => names.push(name),
            Some(true) => {}
            None => unknown.push((number, word)),
        }
    }
    let complaint = |&(number, word): &(usize, &str)| {
        let close = near(word, nodes.iter().map(|node| node.name.as_str()));
        let hint = if close.is_empty() { String::new() } else { format!("; did you mean {}?", close.join(" or ")) };
        let word: String = word.chars().take(253).collect();
        format!("line {number} of the hostfile: node {word:?} is not in the input{hint}")
    };
    let mut complaints: Vec<String> = unknown.iter().take(MOST_NAMED).map(complaint).collect();
    if unknown.len() > MOST_NAMED {
        complaints.push(format!("and {}", count(unknown.len() - MOST_NAMED, "more line")));
    }
    match (complaints.is_empty(), names.is_empty()) {
        (false, _) => Err(Error::new(complaints.join("\n"))),
        (_, true) => Err(Error::new("the hostfile names no node")),
        _ => Ok(names),
    }
}
