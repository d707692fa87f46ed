//! The end of a chain: what someone at a hanging drain would look up next, and the command for it.

use crate::grammar::quote;
use crate::model::{Exit, Pod};
use crate::report::words::count;

const PULL_FAILURES: [&str; 4] = ["ErrImagePull", "ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName"];

/// Why a pod of the input is not Ready, as far as its status says.
pub(crate) fn unready(pod: &Pod) -> String {
    let describe = command(pod, "describe pod", "");
    let Some(trouble) = &pod.trouble else {
        return format!("its events say which probe or volume holds it up: {describe}");
    };
    // A status that was saved without its container's name can be of the only one.
    let mut named =
        pod.spec.containers.iter().filter(|it| it.name == trouble.container || trouble.container.is_empty());
    let container = named.next().filter(|_| named.next().is_none());
    let which = container.map_or("a container".into(), |container| format!("the container {}", container.name));
    let logs = container.map_or("--all-containers".into(), |container| format!("-c {}", quote(&container.name)));
    let logs = command(pod, "logs", &format!(" {logs} --previous"));
    match (trouble.waiting.as_deref(), &trouble.last_exit) {
        (Some(reason), _) if PULL_FAILURES.contains(&reason) => {
            let image = container.map_or("its image".into(), |container| format!("the image {}", container.image));
            format!("{which} cannot pull {image} ({reason}); see {describe}")
        }
        (waiting @ (Some("CrashLoopBackOff") | None), exit) => {
            let state = waiting.map_or(String::new(), |reason| format!(" is in {reason}, and"));
            let exit = exit.as_ref().map_or(String::new(), |Exit { code, reason }| {
                format!(
                    ", last with exit code {code}{}",
                    reason.as_ref().map_or(String::new(), |it| format!(" ({it})"))
                )
            });
            format!("{which}{state} has stopped {}{exit}; see {logs}", count(pod.restarts.max(1) as usize, "time"))
        }
        (Some(reason), _) => format!("{which} cannot start ({reason}); see {describe}"),
    }
}

/// A command about a pod, between backticks.
fn command(pod: &Pod, verb: &str, flags: &str) -> String {
    format!("`kubectl -n {} {verb} {}{flags}`", quote(&pod.namespace), quote(&pod.name))
}
