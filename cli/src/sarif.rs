//! Findings as a SARIF 2.1.0 log, for code scanning.

use std::collections::BTreeSet;

use drainplan_core::catalog;
use drainplan_core::report::{Finding, Severity, Unchecked};
use drainplan_core::snapshot::Location;
use serde_json::{Value, json};

pub fn log(findings: &[Finding], unchecked: &[Unchecked]) -> Value {
    let used: BTreeSet<&str> = findings.iter().map(|finding| &*finding.id).collect();
    let rules = catalog::entries().into_iter().filter(|entry| used.contains(entry.id)).map(|entry| {
        json!({
            "id": entry.id,
            "shortDescription": {"text": entry.plain_cause()},
            "help": {"text": entry.remedy},
            "defaultConfiguration": {"level": level(entry.severity)},
        })
    });
    let doubts = unchecked.iter().map(
        |doubt| json!({"level": "warning", "descriptor": {"id": doubt.id}, "message": {"text": plain(&doubt.message)}}),
    );
    json!({
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "drainplan", "version": env!("CARGO_PKG_VERSION"), "rules": Value::from_iter(rules)}},
            "invocations": [{"executionSuccessful": true, "toolExecutionNotifications": Value::from_iter(doubts)}],
            "results": Value::from_iter(findings.iter().map(result)),
        }],
    })
}

fn result(finding: &Finding) -> Value {
    let remedy = format!("Remedy: {}", finding.remedy);
    let lines = [&finding.title].into_iter().chain(&finding.details).chain(&finding.chain).chain([&remedy]);
    let text = lines.map(|line| plain(line)).collect::<Vec<_>>().join("\n");
    let mut result = json!({
        "ruleId": finding.id,
        "level": level(finding.severity),
        "message": {"text": text},
        "locations": Value::from_iter(finding.location.iter().map(place)),
    });
    if let Some(source) = finding.location.as_ref().and_then(|location| location.source.as_ref()) {
        result["properties"] = json!({"source": source});
    }
    result
}

fn place(location: &Location) -> Value {
    let encoded = location.file.trim_start_matches("./").bytes().map(|byte| match byte {
        b'\\' if cfg!(windows) => "/".to_owned(),
        _ if byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    });
    let uri: String = encoded.collect();
    json!({"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": location.line.max(1)}}})
}

/// In a SARIF message, square brackets make a link and braces a placeholder.
fn plain(text: &str) -> String {
    text.replace('[', "\\[").replace(']', "\\]").replace('{', "{{").replace('}', "}}")
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info => "note",
    }
}
