//! `--live`: the input, from the user's own kubectl. It only lists, and only the kinds that the core reads.

mod connection;
mod failure;
mod kubectl;

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use drainplan_core::cluster::Assumptions;
use drainplan_core::grammar::parse_duration;
use drainplan_core::snapshot::{Reader, Resource};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

use self::connection::Connection;
use self::failure::Failure;
use self::kubectl::{Call, Kubectl};
use crate::Result;
use crate::output::remark;

/// Calls in flight. Together they finish sooner, and so show the cluster at more nearly one moment.
const AT_ONCE: usize = 4;

#[derive(clap::Args)]
pub struct LiveArgs {
    /// Give up on a call to kubectl that prints nothing for this long
    #[arg(long, value_name = "DURATION", default_value = "2m", value_parser = timeout)]
    live_timeout: Duration,
    #[command(flatten)]
    connection: Connection,
}

/// What asking the cluster shows beyond its objects.
pub struct Listed {
    /// The context's name, if it has one.
    pub context: Option<String>,
    now: String,
    has_all_pods: bool,
}

impl Listed {
    pub fn assumptions(&self) -> Assumptions {
        let mut assumptions = Assumptions::default();
        assumptions.now = Some(self.now.clone());
        // The input itself says which kinds were forbidden or failed, and that outweighs this.
        assumptions.complete = self.has_all_pods;
        assumptions
    }
}

/// How the calls for several resources went.
#[derive(Default)]
struct Outcomes {
    listed: Vec<Resource>,
    forbidden: Vec<Resource>,
    failed: Vec<Resource>,
}

impl LiveArgs {
    pub fn list(&self, reader: &mut Reader) -> Result<Listed> {
        let style = ProgressStyle::with_template("{spinner} {wide_msg} {elapsed}")?;
        let progress = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(Duration::from_millis(120));
        progress.set_message("Asking kubectl what the cluster has");
        let kubectl = Kubectl::new(&self.connection, self.live_timeout, progress)?;

        let (served, undiscovered) = discover(&kubectl)?;
        let everywhere = list_all(&kubectl, &served, &["--all-namespaces".into()], reader)?;
        // With no namespace given, kubectl takes the context's.
        let namespace: Vec<String> = self.connection.namespace.iter().map(|it| format!("--namespace={it}")).collect();
        let again: Vec<Resource> = everywhere.forbidden.iter().copied().filter(|it| it.is_namespaced()).collect();
        let in_one = list_all(&kubectl, &again, &namespace, reader)?;
        let now = OffsetDateTime::now_utc().replace_nanosecond(0)?.format(&Rfc3339)?;

        if in_one.forbidden.contains(&Resource::PODS) {
            let place = self.connection.namespace.as_deref().unwrap_or("the context's namespace");
            return Err(format!(
                "this user may list pods neither in all namespaces nor in {place}. Name a namespace where they may with -n."
            )
            .into());
        }
        reader.end();
        let absent = Resource::all().filter(|it| !served.contains(it) && !undiscovered.contains(it));
        absent.chain(everywhere.listed.iter().copied()).for_each(|resource| reader.note_listed(resource));
        let failed = [undiscovered, everywhere.failed, in_one.failed].concat();
        failed.iter().for_each(|resource| reader.note_failed(*resource));
        let altogether: Vec<Resource> =
            everywhere.forbidden.iter().copied().filter(|it| !in_one.listed.contains(it)).collect();
        reader.note_forbidden(&altogether, &in_one.listed);
        Ok(Listed { context: kubectl.context.clone(), now, has_all_pods: everywhere.listed.contains(&Resource::PODS) })
    }
}

/// The resources that the cluster has, and those of which it failed to say.
fn discover(kubectl: &Kubectl) -> Result<(Vec<Resource>, Vec<Resource>)> {
    let (names, outcome) = kubectl.start(&["api-resources", "--verbs=list", "--output=name"])?.text()?;
    let names: BTreeSet<&str> = names.lines().map(str::trim).collect();
    if !names.contains("pods") {
        return Err(outcome.err().map_or("kubectl api-resources does not list pods".into(), |it| kubectl.explain(&it)));
    }
    // One broken API, most often the metrics server's, fails the call although the rest is listed.
    let complaint = outcome.err().map(|failure| failure.said).unwrap_or_default();
    let is_undiscovered = |it: &Resource| !it.group().is_empty() && complaint.contains(&format!(" {}/", it.group()));
    let (served, others): (Vec<_>, Vec<_>) = Resource::all().partition(|it| names.contains(&*it.name()));
    Ok((served, others.into_iter().filter(is_undiscovered).collect()))
}

fn list_all(kubectl: &Kubectl, resources: &[Resource], scope: &[String], reader: &mut Reader) -> Result<Outcomes> {
    let start = |resource: &Resource| {
        let name = resource.name();
        let scope = scope.iter().map(String::as_str).filter(|_| resource.is_namespaced());
        kubectl.start(&["get", &name].into_iter().chain(scope).chain(["--output=json"]).collect::<Vec<_>>())
    };
    let (mut outcomes, mut calls, mut waiting) = (Outcomes::default(), VecDeque::<Call>::new(), resources.iter());
    for (done, &resource) in resources.iter().enumerate() {
        for next in waiting.by_ref().take(AT_ONCE - calls.len()) {
            calls.push_back(start(next)?);
        }
        let Some(call) = calls.pop_front() else { break };
        let step = format!("Listing {} ({} of {})", resource.name(), done + 1, resources.len());
        kubectl.progress.set_message(step.clone());
        let mut is_begun = false;
        let outcome = call.stream(|bytes| {
            if !std::mem::replace(&mut is_begun, true) {
                reader.begin_listing(resource);
            }
            reader.feed(bytes);
            kubectl.progress.set_message(format!("{step}: {} objects so far", reader.objects_read()));
        })?;
        match outcome {
            Ok(()) if is_begun => outcomes.listed.push(resource),
            Ok(()) => outcomes.failed.push(resource),
            Err(failure) => sort(failure, resource, kubectl, &mut outcomes)?,
        }
    }
    Ok(outcomes)
}

/// A failure of one kind is noted, and one that every other call would share ends the run.
fn sort(failure: Failure, resource: Resource, kubectl: &Kubectl, outcomes: &mut Outcomes) -> Result<()> {
    if failure.is_forbidden() {
        outcomes.forbidden.push(resource);
    } else if failure.is_of_connection() || resource == Resource::PODS {
        return Err(kubectl.explain(&failure));
    } else {
        kubectl.progress.suspend(|| remark("kubectl", &failure.said));
        outcomes.failed.push(resource);
    }
    Ok(())
}

fn timeout(text: &str) -> std::result::Result<Duration, String> {
    let seconds = parse_duration(text).map_err(|error| error.to_string())?;
    Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero()).ok_or("it must be more than 0".into())
}
