//! Cuts a pod, laid out as kubectl does, into what is its own and what its siblings have too. Nothing is parsed here.

use memchr::memmem;

use crate::snapshot::objects::PodStatus;

/// Stands for the node that a DaemonSet's pod is pinned to.
pub(super) const PIN: &str = "(node)";
/// Admission ends this volume's name with five random characters. The volume is not kept.
pub(super) const TOKEN_VOLUME: &str = "kube-api-access-";
const UNREAD_STATUS: [&str; 7] =
    ["hostIP", "hostIPs", "observedGeneration", "podIP", "podIPs", "qosClass", "startTime"];
const NEVER_PROBED: &str = "\n    - lastProbeTime: null\n      ";

/// The marks around a spec and its `nodeName`.
pub(super) struct Layout {
    opens: &'static str,
    closes: &'static str,
    /// A line break, and the indentation of the spec's fields.
    margin: &'static str,
    node_name: &'static str,
    token: &'static str,
}

pub(super) const YAML: Layout = Layout {
    opens: "\n  spec:",
    closes: "\n  status:\n",
    margin: "\n    ",
    node_name: "\n    nodeName: ",
    token: "name: kube-api-access-",
};

pub(super) const JSON: Layout = Layout {
    opens: "\n            \"spec\": {",
    closes: "\n            },\n",
    margin: "\n                ",
    node_name: "\n                \"nodeName\": ",
    token: "\"name\": \"kube-api-access-",
};

pub(super) struct Parts<'a> {
    /// Up to the spec's first field.
    pub head: &'a str,
    /// The line of `nodeName`, from the break before it.
    pub node: &'a str,
    /// From the end of the spec.
    pub tail: &'a str,
    /// The spec's other fields, before and after `nodeName`.
    fields: [&'a str; 2],
}

impl Layout {
    pub fn cut<'a>(&self, item: &'a str) -> Option<Parts<'a>> {
        let (head, rest) = item.split_at(find(item, self.opens)? + self.opens.len());
        let (spec, tail) = rest.split_at(find(rest, self.closes)?);
        let (before, rest) = spec.split_at(find(spec, self.node_name)?);
        let (node, after) = rest.split_at(find(&rest[1..], "\n")? + 1);
        let is_field = |text: &str| text.strip_prefix(self.margin).is_some_and(|it| it.starts_with(starts_key));
        (is_field(before) && is_field(after)).then_some(Parts { head, node, tail, fields: [before, after] })
    }

    /// Appends the spec as the pod's siblings have it. True if its node was taken out for [`PIN`].
    pub fn shared_spec(&self, parts: &Parts, node: &str, text: &mut String) -> Option<bool> {
        let [before, after] = parts.fields;
        let pin = find(before, "key: metadata.name\n").or_else(|| find(before, "\"key\": \"metadata.name\""));
        let pin = pin.and_then(|key| Some(key + find(&before[key..], node)?));
        let pieces = pin.map_or([before, "", "", after], |at| [&before[..at], PIN, &before[at + node.len()..], after]);
        for mut piece in pieces {
            while let Some(at) = find(piece, self.token) {
                let (kept, rest) = piece.split_at(at + self.token.len());
                text.push_str(kept);
                let (suffix, rest) = rest.split_at_checked(5)?;
                if !suffix.bytes().all(|it| it.is_ascii_alphanumeric())
                    || rest.starts_with(|it| it != '\n' && it != '"')
                {
                    return None;
                }
                piece = rest;
            }
            text.push_str(piece);
        }
        Some(pin.is_some())
    }
}

/// What is read of a YAML pod outside its spec.
pub(super) struct Texts {
    /// The pod with only what is its own.
    pub own: String,
    /// The rest of its metadata.
    pub metadata: String,
    /// A status with only the names and sizes of the containers that `own` leaves out.
    pub sizes: String,
}

pub(super) fn own_yaml(parts: &Parts) -> Option<Texts> {
    const METADATA: &str = "\n  metadata:";
    let (start, metadata) = parts.head.split_at(find(parts.head, METADATA)? + METADATA.len());
    let (mut own, mut shared, mut sizes) = (start.to_owned(), String::new(), String::new());
    for field in blocks(metadata.strip_suffix(YAML.opens)?, false) {
        match key(field)? {
            "name" | "creationTimestamp" => own.push_str(field),
            "managedFields" | "resourceVersion" | "uid" => {}
            _ => shared.push_str(field),
        }
    }
    let (heading, status) = parts.tail.split_at(YAML.closes.len() - 1);
    own.extend([YAML.opens, parts.node, heading]);
    let is_ready = find(status, "\n      status: \"True\"\n      type: Ready\n").is_some();
    for field in blocks(status, false) {
        match key(field).unwrap_or_default() {
            "containerStatuses" | "initContainerStatuses" if is_ready && is_uneventful(field) => {
                add_sizes(field, &mut sizes)
            }
            "conditions" => {
                for entry in blocks(field, true).filter(|entry| is_read_condition(entry)) {
                    own.extend(entry.strip_prefix(NEVER_PROBED).map_or(["", entry], |rest| ["\n    - ", rest]));
                }
            }
            key if UNREAD_STATUS.contains(&key) => {}
            _ => own.push_str(field),
        }
    }
    Some(Texts { own: own + "\n", metadata: shared + "\n", sizes })
}

/// Appends a list of container statuses, less the fields that differ among siblings.
fn add_sizes(statuses: &str, sizes: &mut String) {
    if find(statuses, "esources:").is_none() {
        return;
    }
    let mut is_kept = true;
    for line in statuses.lines().skip(1) {
        let starts_entry = line.starts_with("    - ");
        let field = line.strip_prefix("      ").or(line.strip_prefix("    - "));
        if let Some(field) = field.filter(|field| field.starts_with(starts_key)) {
            is_kept = ["allocatedResources:", "name:", "resources:"].iter().any(|key| field.starts_with(key));
        } else if field.is_none() {
            is_kept = true;
        }
        match is_kept {
            true => sizes.extend([line, "\n"]),
            false if starts_entry => sizes.push_str("    -\n"),
            false => {}
        }
    }
}

/// The fields of `metadata` or `status`, or else a list's heading and entries; each from the line break before it.
fn blocks(mut text: &str, entries: bool) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_inner = |line: &str| {
            line.starts_with("\n     ") || line.starts_with("\n\n") || (!entries && line.starts_with("\n    - "))
        };
        let end = memchr::memchr_iter(b'\n', text.as_bytes()).find(|&at| at > 0 && !is_inner(&text[at..]));
        let block;
        (block, text) = text.split_at(end.unwrap_or(text.len()));
        Some(block).filter(|block| !block.is_empty())
    })
}

fn key(block: &str) -> Option<&str> {
    let text = block.strip_prefix(YAML.margin)?;
    let (key, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    (rest.starts_with(": ") || rest.starts_with(":\n")).then_some(key)
}

fn starts_key(letter: char) -> bool {
    letter.is_ascii_lowercase() || letter == '"'
}

/// No container waits, or has restarted.
fn is_uneventful(statuses: &str) -> bool {
    let mut counts = memmem::find_iter(statuses.as_bytes(), "restartCount");
    find(statuses, "waiting").is_none()
        && find(statuses, "lastState:\n").is_none()
        && counts.all(|at| statuses[at..].starts_with("restartCount: 0\n"))
}

/// kubectl sorts `type` last.
fn is_read_condition(entry: &str) -> bool {
    let last_line = &entry[memchr::memrchr(b'\n', entry.as_bytes()).unwrap_or(0)..];
    let name = last_line.strip_prefix("\n      type: ").filter(|it| it.bytes().all(|it| it.is_ascii_alphabetic()));
    name.is_none_or(PodStatus::keeps_condition)
}

pub(super) fn find(text: &str, mark: &str) -> Option<usize> {
    memmem::find(text.as_bytes(), mark.as_bytes())
}
