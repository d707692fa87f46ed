//! Why kubectl failed, judged by what it wrote to standard error.

pub struct Failure {
    words: String,
    /// kubectl's own words, without its log lines unless they are all that there is.
    pub said: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Login,
    Certificate,
    NoCluster,
    Unreachable,
}

/// In the order to try them: a failed login plugin, for one, is also reported as "Unable to connect".
const SIGNS: [(Cause, &[&str]); 4] = [
    (
        Cause::Login,
        &[
            "You must be logged in",
            "Unauthorized",
            "provide credentials",
            "getting credentials",
            "failed to refresh token",
            "Please enter Username",
            "tls: expired certificate",
        ],
    ),
    (Cause::Certificate, &["x509:", "tls: failed to verify"]),
    (
        Cause::NoCluster,
        &["localhost:8080", "context was not found", "Error in configuration", "error loading config", "error: stat "],
    ),
    (
        Cause::Unreachable,
        &["Unable to connect", "The connection to the server", "dial tcp", "Client.Timeout", "deadline exceeded"],
    ),
];

impl Failure {
    pub fn new(words: &str, lines: &[String]) -> Self {
        let mut own: Vec<&str> =
            lines.iter().map(String::as_str).filter(|line| !line.is_empty() && !is_log(line)).collect();
        if own.is_empty() {
            own.extend(lines.last().map(String::as_str));
        }
        Self { words: words.to_owned(), said: own.join("\n") }
    }

    pub fn is_forbidden(&self) -> bool {
        self.said.contains("(Forbidden)") || self.said.contains(" is forbidden")
    }

    /// Whether kubectl did not get as far as an answer from the server. A server's own error may quote any of the signs.
    pub fn is_of_connection(&self) -> bool {
        self.cause().is_some()
    }

    pub fn explain(&self, context: Option<&str>) -> String {
        let cluster = context.map_or("the cluster".to_owned(), |name| format!("the cluster of the context {name}"));
        self.quoted_after(&match self.cause() {
            Some(Cause::Login) => {
                format!("kubectl is not logged in to {cluster}, or its login has expired. Log in, and try again.")
            }
            Some(Cause::Certificate) => format!("kubectl does not trust the certificate of {cluster}."),
            Some(Cause::NoCluster) => {
                "kubectl's configuration leads to no cluster. Check --context, --kubeconfig and KUBECONFIG.".to_owned()
            }
            Some(Cause::Unreachable) => format!("kubectl cannot reach {cluster}. Check the network or VPN."),
            None => format!("kubectl {} failed.", self.words),
        })
    }

    pub fn quoted_after(&self, message: &str) -> String {
        if self.said.is_empty() { message.to_owned() } else { format!("{message}\nkubectl said: {}", self.said) }
    }

    fn cause(&self) -> Option<Cause> {
        if self.said.contains("Error from server") && !self.said.contains("(Unauthorized)") {
            return None;
        }
        let is_unknown_context = self.said.contains("context \"") && self.said.contains("does not exist");
        let shown = SIGNS.iter().find(|(_, signs)| signs.iter().any(|sign| self.said.contains(sign)));
        shown.map(|(cause, _)| *cause).or(is_unknown_context.then_some(Cause::NoCluster))
    }
}

/// A login plugin prints an address or a code, and waits for the user. That cannot wait for the call to end.
pub fn asks_to_sign_in(line: &str) -> bool {
    let line = line.to_lowercase();
    let is_request = ["browser", "sign in", "visit", "enter the code", "log in"].iter().any(|it| line.contains(it));
    (is_request || line.trim_start().starts_with("http")) && !line.starts_with("error")
}

/// klog's `E0112 08:30:00.123456 …`.
fn is_log(line: &str) -> bool {
    line.starts_with(['I', 'W', 'E']) && line.get(1..5).is_some_and(|date| date.bytes().all(|it| it.is_ascii_digit()))
}
